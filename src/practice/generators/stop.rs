//! Asks whether the search may stop, and then for the path and its cost.

use super::problems::{Searched, nodes_by_name, picks};
use super::sampling::{by_misconception, one_in, sample, whole};
use crate::grading::Misconception;
use crate::graph::NodeId;
use crate::grid::generate::SeededRng;
use crate::mapfile::Bilingual;
use crate::practice::question::{Answer, Choice, Field, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::search::{Moment, NodePath, Phase, Problem, ProblemKind, Round, Timeline, View};
use crate::text::{in_both_languages, name_list, node_name};

const KIND: ProblemKind = ProblemKind::Graph;

pub fn generate(rng: &mut SeededRng) -> Question {
    let may_stop = one_in(2, rng);
    sample(rng, |rng| question_about(&Searched::random(false, rng), may_stop))
}

fn question_about(searched: &Searched, may_stop: bool) -> Option<Question> {
    let timeline = &searched.timeline;
    let problem = timeline.problem();
    let path = timeline.ending()?.path()?;
    let last_pick = Moment::In(timeline.rounds(), Phase::Pick);
    let last_view = timeline.view(last_pick);

    let has_side_branch = picks(timeline).len() > path.nodes.len();
    let leaves_nodes_open = last_view.open_count() > 1;
    if !has_side_branch || !leaves_nodes_open || has_equally_cheap_route(&last_view, path) {
        return None;
    }

    let decision =
        if may_stop { goal_is_picked(timeline) } else { goal_is_only_open(timeline, path)? };
    let goal = node_name(problem, timeline.goal());
    let path_part = Part {
        prompt: in_both_languages(|lang| {
            let news =
                if may_stop { String::new() } else { lang.later_picks(timeline.rounds(), &goal) };
            lang.join_sentences(&[news, lang.ask_found_path()])
        }),
        illustration: Illustration::At(last_pick),
        form: Form::Sequence(nodes_by_name(searched.file.graph()?)),
        right_answers: in_either_direction(&path.nodes),
        mistaken_answers: by_misconception([(
            Misconception::ClosedListAsPath,
            in_either_direction(&picks(timeline)),
        )]),
        objections: Vec::new(),
        solution: path_solution(problem, path),
        solution_illustration: Illustration::At(Moment::End),
    };
    let edge_count = path.nodes.len() as u64 - 1;
    let cost_part = Part {
        prompt: in_both_languages(|lang| lang.ask_path_cost(&names_along(problem, path))),
        form: Form::Numbers(vec![Field::Cost], Vec::new()),
        right_answers: vec![Answer::Numbers(vec![whole(path.cost)])],
        mistaken_answers: vec![(Misconception::IgnoresTerrain, Answer::Numbers(vec![edge_count]))],
        ..path_part.clone()
    };
    let parts = vec![decision, path_part, cost_part];
    Some(Question { skill: Skill::Stop, file: searched.file.clone(), parts })
}

/// Whether another path is as cheap. A student who gave that one would hardly be wrong.
fn has_equally_cheap_route(view: &View, path: &NodePath) -> bool {
    let problem = view.problem();
    path.nodes.iter().filter_map(|&id| view.scored_node(id)).any(|node| {
        problem.predecessors(node.id).any(|(other, cost)| {
            let other_g = view.scored_node(other).map(|other| other.g.saturating_add(cost));
            Some(other) != node.parent && other_g == Some(node.g)
        })
    })
}

/// The question at the last round, whose answer is yes.
fn goal_is_picked(timeline: &Timeline) -> Part {
    let goal = node_name(timeline.problem(), timeline.goal());
    let solution = in_both_languages(|lang| lang.why_it_may_stop(KIND, &goal));
    decision(timeline, timeline.rounds(), Choice::Yes, solution)
}

/// The question at a round when the goal is open with a G that is still going to fall.
fn goal_is_only_open(timeline: &Timeline, path: &NodePath) -> Option<Part> {
    let problem = timeline.problem();
    let (round, early_goal) = timeline.rounds().rounds_through().find_map(|round| {
        let goal = timeline.view(Moment::In(round, Phase::Pick)).scored_node(timeline.goal())?;
        (goal.g > path.cost).then_some((round, goal))
    })?;
    let goal = node_name(problem, early_goal.id);
    let solution = in_both_languages(|lang| {
        lang.why_it_goes_on(KIND, &goal, whole(early_goal.g), whole(path.cost))
    });
    Some(decision(timeline, round, Choice::No, solution))
}

fn decision(timeline: &Timeline, round: Round, right: Choice, solution: Bilingual) -> Part {
    let problem = timeline.problem();
    let picked = node_name(problem, timeline.pick(round));
    let goal = node_name(problem, timeline.goal());
    let illustration = Illustration::At(Moment::In(round, Phase::Pick));
    Part {
        prompt: in_both_languages(|lang| lang.ask_if_it_may_stop(&goal, round, &picked)),
        illustration,
        form: Form::OneOf(vec![Choice::Yes, Choice::No]),
        right_answers: vec![Answer::Choice(right)],
        mistaken_answers: vec![
            (Misconception::EarlyStop, Answer::Choice(Choice::Yes)),
            (Misconception::LateStop, Answer::Choice(Choice::No)),
        ],
        objections: Vec::new(),
        solution,
        solution_illustration: illustration,
    }
}

/// Following the parents gives a path from the goal backward, so either direction is accepted.
fn in_either_direction(nodes: &[NodeId]) -> Vec<Answer> {
    let reversed = nodes.iter().rev().copied().collect();
    vec![Answer::Sequence(nodes.to_vec()), Answer::Sequence(reversed)]
}

fn names_along(problem: &Problem, path: &NodePath) -> String {
    name_list(problem, path.nodes.iter().copied(), path.nodes.len())
}

fn path_solution(problem: &Problem, path: &NodePath) -> Bilingual {
    let totals = problem.costs_along(path);
    let steps: Vec<String> =
        totals.windows(2).map(|pair| pair[1].saturating_sub(pair[0]).to_string()).collect();
    in_both_languages(|lang| {
        lang.path_and_its_cost(&names_along(problem, path), &steps.join("+"), whole(path.cost))
    })
}

messages! {
    ask_if_it_may_stop(goal: &str, round: Round, picked: &str) =>
        "A* has a route to the goal {goal}. Round {round} picks {picked}. May the search stop now?",
        "A* 已经有一条通往终点 {goal} 的路线。第 {round} 轮选出 {picked}。现在可以停止搜索吗？";
    why_it_may_stop(goal: &str) using {F, open_list} =>
        "{goal} is picked, so no open node has a lower {F}, and no cheaper path is left.",
        "{goal} 已被选出，{open_list:#}中没有 {F} 更小的节点，不会再有更便宜的路径。";
    why_it_goes_on(goal: &str, early_g: u64, cost: u64) using {G, open_list} =>
        "{goal} is only open, with {G} {early_g}. The search goes on, and finds a path that costs {cost}.",
        "{goal} 只是在 {open_list:#}中，{G} = {early_g}。继续搜索会找到代价为 {cost} 的路径。";
    later_picks(round: Round, goal: &str) =>
        "The search goes on, and round {round} picks {goal}.",
        "搜索继续，第 {round} 轮选出 {goal}。";
    ask_found_path() =>
        "Which path has it found? Give the nodes in order, with both ends.",
        "它找到的路径是什么？按顺序给出各个节点，包括两端。";
    ask_path_cost(names: &str) => "What does the path {names} cost?", "路径 {names} 的代价是多少？";
    path_and_its_cost(names: &str, sum: &str, cost: u64) =>
        "The parents give the path {names}, which costs {sum} = {cost}.",
        "沿父节点得到路径 {names}，代价是 {sum} = {cost}。";
}
