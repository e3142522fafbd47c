//! Asks which edge breaks consistency, if any does, or which values of one node's H would keep it.

use super::problems::{Searched, inner_nodes, nodes_by_name, one_way_graph, true_costs};
use super::sampling::{by_misconception, found_or_nothing, one_in, sample, whole};
use crate::grading::Misconception;
use crate::graph::{Decimal, Graph, NodeId};
use crate::grid::generate::SeededRng;
use crate::practice::question::{Answer, Choice, Field, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::search::{Distances, Problem, ProblemKind};
use crate::text::{Lang, in_both_languages, node_name};

const KIND: ProblemKind = ProblemKind::Graph;

/// An edge with the three numbers that consistency compares.
#[derive(Clone, Copy)]
struct EdgeValues {
    from: NodeId,
    to: NodeId,
    from_h: u64,
    cost: u64,
    to_h: u64,
}

impl EdgeValues {
    /// The highest H that is consistent at the edge's tail.
    fn limit(self) -> u64 {
        self.cost + self.to_h
    }
}

pub fn generate(rng: &mut SeededRng) -> Question {
    if one_in(3, rng) {
        return sample(rng, |rng| {
            let graph = one_way_graph(rng);
            range_question(&graph, rng.choose(&inner_nodes(&graph)))
        });
    }

    let is_inconsistent = one_in(2, rng);
    sample(rng, |rng| {
        let mut graph = one_way_graph(rng);
        // Any H up to the true cost is admissible, so only consistency is in doubt.
        let changed = rng.choose(&inner_nodes(&graph));
        let true_cost = true_costs(&graph)[changed.index()];
        graph.set_h(changed, Decimal::whole(rng.below(true_cost as usize + 1) as u64));
        edge_question(&graph, is_inconsistent)
    })
}

fn edges_by_name(graph: &Graph, problem: &Problem) -> Vec<EdgeValues> {
    let mut edges = Vec::new();
    for from in nodes_by_name(graph) {
        for (to, cost) in problem.successors(from) {
            let from_h = whole(problem.h(from));
            let to_h = whole(problem.h(to));
            edges.push(EdgeValues { from, to, from_h, cost: whole(cost), to_h });
        }
    }
    edges
}

fn edge_question(graph: &Graph, is_inconsistent: bool) -> Option<Question> {
    let searched = Searched::of_graph(graph);
    let problem = searched.timeline.problem();
    let broken: Vec<_> = problem.nodes().flat_map(|id| problem.inconsistent_edges(id)).collect();
    if broken.len() != usize::from(is_inconsistent) {
        return None;
    }

    let edges = edges_by_name(graph, problem);
    let as_choice = |edge: &EdgeValues| Choice::Edge(edge.from, edge.to);
    let edges_where = |is_suspect: fn(&&EdgeValues) -> bool| {
        found_or_nothing(edges.iter().filter(is_suspect).map(as_choice))
    };
    let mut choices: Vec<Choice> = edges.iter().map(as_choice).collect();
    choices.push(Choice::Nothing);

    // The solution is about the edge that breaks the rule, or else the one that comes closest.
    let worst = *edges.iter().min_by_key(|edge| edge.limit() as i64 - edge.from_h as i64)?;
    let solution = in_both_languages(|lang| {
        let verdict =
            if is_inconsistent { lang.consistency_rule(KIND) } else { lang.why_consistent(KIND) };
        lang.join_sentences(&[verdict, test_edge(lang, problem, worst)])
    });
    let objection = |edge: &EdgeValues| {
        (as_choice(edge), in_both_languages(|lang| test_edge(lang, problem, *edge)))
    };
    let part = Part {
        prompt: in_both_languages(|lang| lang.ask_if_consistent(KIND)),
        illustration: Illustration::Problem(None),
        form: Form::OneOf(choices),
        right_answers: found_or_nothing(broken.iter().map(|edge| Choice::Edge(edge.from, edge.to))),
        mistaken_answers: by_misconception([
            (Misconception::AdmissibleAsConsistent, vec![Answer::Choice(Choice::Nothing)]),
            (Misconception::ReversedEdge, edges_where(|edge| edge.to_h > edge.cost + edge.from_h)),
            (Misconception::RejectsEquality, edges_where(|edge| edge.from_h >= edge.limit())),
        ]),
        objections: edges.iter().map(objection).collect(),
        solution,
        solution_illustration: Illustration::Edge(worst.from, worst.to),
    };
    Some(Question { skill: Skill::Consistent, file: searched.file.clone(), parts: vec![part] })
}

fn test_edge(lang: Lang, problem: &Problem, edge: EdgeValues) -> String {
    let EdgeValues { from_h, cost, to_h, .. } = edge;
    let from = node_name(problem, edge.from);
    let to = node_name(problem, edge.to);
    if from_h > edge.limit() {
        say!(
            lang,
            "On {from} → {to}, {from_h} is above {cost}+{to_h}.",
            "{from} → {to} 上，{from_h} 大于 {cost}+{to_h}。"
        )
    } else {
        say!(
            lang,
            "On {from} → {to}, {from_h} is not above {cost}+{to_h}.",
            "{from} → {to} 上，{from_h} 不大于 {cost}+{to_h}。"
        )
    }
}

fn range_question(graph: &Graph, node: NodeId) -> Option<Question> {
    let searched = Searched::of_graph(graph);
    let problem = searched.timeline.problem();
    let distances = Distances::finished(problem);
    let (lowest, highest) = problem.safe_range(node, &distances);
    let lowest = whole(lowest);
    let highest = whole(highest?);
    // A range that starts at 0, or that has one value, could be given without understanding.
    if lowest == 0 || lowest == highest {
        return None;
    }

    let edges = edges_by_name(graph, problem);
    let edge_in =
        *edges.iter().find(|edge| edge.to == node && edge.from_h == edge.cost + lowest)?;
    let edge_out = *edges.iter().find(|edge| edge.from == node && edge.limit() == highest)?;
    let true_cost = whole(distances.get(problem, node)?);
    // Against the arrows, the edges out of the node set its lowest H, and those into it its highest.
    let edges_out = edges.iter().filter(|edge| edge.from == node);
    let edges_in = edges.iter().filter(|edge| edge.to == node);
    let reversed_range = vec![
        edges_out.map(|edge| edge.to_h.saturating_sub(edge.cost)).max()?,
        edges_in.map(|edge| edge.from_h + edge.cost).min()?,
    ];
    let name = node_name(problem, node);
    let illustration = Illustration::Problem(Some(node));
    let part = Part {
        prompt: in_both_languages(|lang| lang.ask_safe_range(KIND, &name)),
        illustration,
        form: Form::Numbers(vec![Field::Lowest, Field::Highest], Vec::new()),
        right_answers: vec![Answer::Numbers(vec![lowest, highest])],
        mistaken_answers: vec![
            (Misconception::AdmissibleAsConsistent, Answer::Numbers(vec![0, true_cost])),
            (Misconception::IgnoresIncoming, Answer::Numbers(vec![0, highest])),
            (Misconception::RejectsEquality, Answer::Numbers(vec![lowest + 1, highest - 1])),
            (Misconception::ReversedEdge, Answer::Numbers(reversed_range)),
        ],
        objections: Vec::new(),
        solution: in_both_languages(|lang| explain_range(lang, problem, edge_in, edge_out)),
        solution_illustration: illustration,
    };
    Some(Question { skill: Skill::Consistent, file: searched.file.clone(), parts: vec![part] })
}

/// The edge into the node sets its lowest H, and the edge out of it sets its highest.
fn explain_range(
    lang: Lang,
    problem: &Problem,
    edge_in: EdgeValues,
    edge_out: EdgeValues,
) -> String {
    let before = node_name(problem, edge_in.from);
    let name = node_name(problem, edge_in.to);
    let after = node_name(problem, edge_out.to);
    let lowest = format!("{}-{} = {}", edge_in.from_h, edge_in.cost, edge_in.from_h - edge_in.cost);
    let highest = format!("{}+{} = {}", edge_out.cost, edge_out.to_h, edge_out.limit());
    let limits = say!(
        lang,
        "{before} → {name} needs at least {lowest}, and {name} → {after} allows at most {highest}.",
        "{before} → {name} 要求至少 {lowest}，{name} → {after} 要求至多 {highest}。"
    );
    lang.join_sentences(&[lang.consistency_rule(KIND), limits])
}

messages! {
    ask_if_consistent() using {H} =>
        "The number in each node is its {H}. On which edge, if any, is {H} not consistent?",
        "节点里的数字是它的 {H}。哪条边上 {H} 不一致？若没有，选“没有”。";
    consistency_rule() using {H} =>
        "Along an edge, {H} may fall by at most its cost.",
        "沿一条边，{H} 的降幅不能超过边的代价。";
    why_consistent() using {H} =>
        "Along no edge does {H} fall by more than the cost. This one comes closest.",
        "没有哪条边上 {H} 的降幅超过代价。最接近的是这一条。";
    ask_safe_range(name: &str) using {H} =>
        "The number in each node is its {H}. If only the {H} of {name} changes, how low and how high can it be while {H} stays consistent?",
        "节点里的数字是它的 {H}。只改 {name} 的 {H}，要使 {H} 保持一致，它的最小值和最大值是多少？";
}
