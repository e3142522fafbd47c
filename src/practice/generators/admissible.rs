//! Asks which node's H is above its true cost to the goal, if any is.

use super::problems::{Searched, inner_nodes, nodes_by_name, one_way_graph, true_costs};
use super::sampling::{by_misconception, found_or_nothing, one_in, sample, whole};
use crate::grading::Misconception;
use crate::graph::{Decimal, Graph, NodeId};
use crate::grid::generate::SeededRng;
use crate::practice::question::{Choice, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::scene::Overlay;
use crate::search::{Algorithm, Instance, NodePath, ProblemKind, Rules};
use crate::text::{Lang, in_both_languages, name_list, node_name};

/// A larger excess would be seen without any arithmetic.
const MAX_EXCESS: usize = 2;

pub fn generate(rng: &mut SeededRng) -> Question {
    let overestimates = one_in(2, rng);
    sample(rng, |rng| {
        let mut graph = one_way_graph(rng);
        let mut candidates = inner_nodes(&graph);
        candidates.extend(graph.start);
        let changed = rng.choose(&candidates);

        let true_cost = true_costs(&graph)[changed.index()];
        let h = if overestimates {
            true_cost + 1 + rng.below(MAX_EXCESS) as u64
        } else {
            true_cost - rng.below(2) as u64
        };
        graph.set_h(changed, Decimal::whole(h));
        question_about(&graph, changed)
    })
}

/// `changed` is the one node whose H may be too high.
fn question_about(graph: &Graph, changed: NodeId) -> Option<Question> {
    let searched = Searched::of_graph(graph);
    let problem = searched.timeline.problem();
    let true_costs = true_costs(graph);
    let h = |id| whole(problem.h(id));
    let true_cost = |id: NodeId| true_costs[id.index()];

    // The goal's H is always 0, so it is not offered.
    let mut nodes = nodes_by_name(graph);
    nodes.retain(|&id| !problem.is_goal(id));
    let nodes_where = |is_suspect: &dyn Fn(NodeId) -> bool| {
        found_or_nothing(nodes.iter().copied().filter(|&id| is_suspect(id)).map(Choice::Node))
    };
    let is_above_shortest_looking_route =
        |id| route_from(graph, id, Algorithm::Bfs).is_some_and(|route| h(id) > whole(route.cost));

    let cheapest_route = route_from(graph, changed, Algorithm::Dijkstra)?;
    let illustration = Illustration::Problem(None);
    let mut choices: Vec<Choice> = nodes.iter().copied().map(Choice::Node).collect();
    choices.push(Choice::Nothing);
    let objection = |&id: &NodeId| {
        let name = node_name(problem, id);
        let text = |lang: Lang| lang.h_is_allowed(ProblemKind::Graph, &name, h(id), true_cost(id));
        (Choice::Node(id), in_both_languages(text))
    };
    let part = Part {
        prompt: in_both_languages(|lang| lang.ask_if_admissible(ProblemKind::Graph)),
        illustration,
        form: Form::OneOf(choices),
        right_answers: nodes_where(&|id| h(id) > true_cost(id)),
        mistaken_answers: by_misconception([
            (Misconception::RejectsEquality, nodes_where(&|id| h(id) >= true_cost(id))),
            (Misconception::FewestEdges, nodes_where(&is_above_shortest_looking_route)),
            (
                Misconception::InconsistentAsInadmissible,
                nodes_where(&|id| problem.inconsistent_edges(id).next().is_some()),
            ),
        ]),
        objections: nodes.iter().map(objection).collect(),
        solution: in_both_languages(|lang| solution(lang, &searched, changed, &cheapest_route)),
        solution_illustration: Illustration::Overlay(Overlay::Heuristic),
    };
    Some(Question { skill: Skill::Admissible, file: searched.file.clone(), parts: vec![part] })
}

/// The route to the goal that an algorithm finds if it starts from this node.
fn route_from(graph: &Graph, from: NodeId, algorithm: Algorithm) -> Option<NodePath> {
    let mut graph = graph.clone();
    graph.start = Some(from);
    let rules = Rules::for_kind(ProblemKind::Graph).with_algorithm(algorithm);
    Searched::new(Instance::Graph(graph), rules).timeline.ending()?.path().cloned()
}

fn solution(lang: Lang, searched: &Searched, changed: NodeId, route: &NodePath) -> String {
    let problem = searched.timeline.problem();
    let h = whole(problem.h(changed));
    let cost = whole(route.cost);
    if h <= cost {
        return lang.why_admissible(ProblemKind::Graph);
    }
    let name = node_name(problem, changed);
    let names = name_list(problem, route.nodes.iter().copied(), route.nodes.len());
    lang.why_not_admissible(ProblemKind::Graph, &name, h, &names, cost)
}

messages! {
    ask_if_admissible() using {H} =>
        "The number in each node is its {H}. At which node, if any, is {H} not admissible?",
        "节点里的数字是它的 {H}。哪个节点的 {H} 不可采纳？若没有，选“没有”。";
    h_is_allowed(name: &str, h: u64, cost: u64) using {H} =>
        "{name} has {H} = {h}, and its true cost is {cost}.",
        "{name} 的 {H} = {h}，实际代价是 {cost}。";
    why_admissible() using {H} =>
        "No {H} is above its node's true cost to the goal. Each node now shows its {H} and then that cost.",
        "所有 {H} 都不超过到终点的实际代价。每个节点现在先显示 {H}，再显示实际代价。";
    why_not_admissible(name: &str, h: u64, route: &str, cost: u64) using {H} =>
        "{name} has {H} = {h}, but the route {route} costs only {cost}. Each node now shows its {H} and then its true cost to the goal.",
        "{name} 的 {H} = {h}，而路线 {route} 的代价只有 {cost}。每个节点现在先显示 {H}，再显示实际代价。";
}
