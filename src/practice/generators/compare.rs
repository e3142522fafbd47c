//! Asks for the order in which one of A*'s relatives expands the nodes of a graph.

use std::ops::RangeInclusive;

use super::problems::{Searched, nodes_by_name, picks, two_way_graph};
use super::sampling::{by_misconception, sample};
use crate::grading::Misconception;
use crate::graph::Graph;
use crate::grid::generate::SeededRng;
use crate::practice::question::{Answer, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::scene::Overlay;
use crate::search::{Algorithm, Instance, Moment, Outcome, Phase, ProblemKind, Rules, Timeline};
use crate::text::{Lang, in_both_languages, node_name};

/// How many nodes an answer has.
const ORDER_LENGTHS: RangeInclusive<usize> = 5..=7;

/// An algorithm that a question can ask about.
#[derive(Clone, Copy)]
struct Relative {
    algorithm: Algorithm,
    /// Each misconception about it, with the algorithm that such a student really runs.
    confusions: &'static [(Misconception, Algorithm)],
    name: fn(Lang) -> String,
    /// What the question must add, so that it has one answer.
    detail: Option<fn(Lang) -> String>,
    /// Says why it expands the nodes in the given order.
    solution: fn(Lang, &str) -> String,
}

/// A seed chooses by position, so the order is fixed.
const RELATIVES: [Relative; 4] = [
    Relative {
        algorithm: Algorithm::Bfs,
        confusions: &[
            (Misconception::BfsUsesStack, Algorithm::Dfs),
            (Misconception::BfsUsesCosts, Algorithm::Dijkstra),
        ],
        name: |lang| say!(lang, "breadth-first search", "广度优先搜索"),
        detail: Some(alphabetical_order),
        solution: |lang, order| {
            say!(lang, "Level by level, the order is {order}.", "一层一层地扩展，顺序是 {order}。")
        },
    },
    Relative {
        algorithm: Algorithm::Dfs,
        confusions: &[(Misconception::DfsUsesQueue, Algorithm::Bfs)],
        name: |lang| say!(lang, "depth-first search", "深度优先搜索"),
        detail: Some(alphabetical_order),
        solution: |lang, order| {
            say!(lang, "Deepest first, the order is {order}.", "总是先走最深的，顺序是 {order}。")
        },
    },
    Relative {
        algorithm: Algorithm::Dijkstra,
        confusions: &[(Misconception::IgnoresTerrain, Algorithm::Bfs)],
        name: |lang| say!(lang, "uniform-cost search (Dijkstra)", "一致代价搜索（Dijkstra）"),
        detail: None,
        solution: |lang, order| {
            say!(
                lang,
                "By the lowest g, the order is {order}.",
                "每次取 g 最小的，顺序是 {order}。"
            )
        },
    },
    Relative {
        algorithm: Algorithm::Greedy,
        confusions: &[(Misconception::GreedyUsesG, Algorithm::AStar)],
        name: |lang| say!(lang, "greedy search", "贪心搜索"),
        detail: Some(|lang| {
            say!(lang, "The number in each node is its h.", "节点里的数字是它的 h。")
        }),
        solution: |lang, order| {
            say!(
                lang,
                "By the lowest h, the order is {order}.",
                "每次取 h 最小的，顺序是 {order}。"
            )
        },
    },
];

fn alphabetical_order(lang: Lang) -> String {
    say!(lang, "It tries neighbors in alphabetical order.", "邻居按字母顺序尝试。")
}

pub fn generate(rng: &mut SeededRng) -> Question {
    let relative = rng.choose(&RELATIVES);
    sample(rng, |rng| {
        let columns = 3 + rng.below(2);
        question_about(&two_way_graph(columns, 2, rng), relative)
    })
}

fn search_with(graph: &Graph, algorithm: Algorithm) -> Searched {
    let rules = Rules::for_kind(ProblemKind::Graph).with_algorithm(algorithm);
    Searched::new(Instance::Graph(graph.clone()), rules)
}

fn question_about(graph: &Graph, relative: Relative) -> Option<Question> {
    let searched = search_with(graph, relative.algorithm);
    let timeline = &searched.timeline;
    if !ORDER_LENGTHS.contains(&picks(timeline).len()) || !has_only_one_order(timeline) {
        return None;
    }

    let mistaken_orders = relative.confusions.iter().map(|&(misconception, other)| {
        (misconception, ways_to_write_order(&search_with(graph, other).timeline))
    });
    let mut mistaken_answers = by_misconception(mistaken_orders);
    let path = timeline.ending()?.path()?.nodes.clone();
    mistaken_answers.push((Misconception::PathAsOrder, Answer::Sequence(path)));
    let part = Part {
        prompt: in_both_languages(|lang| prompt(lang, timeline, relative)),
        illustration: Illustration::Problem(None),
        form: Form::Sequence(nodes_by_name(graph)),
        right_answers: ways_to_write_order(timeline),
        mistaken_answers,
        objections: Vec::new(),
        solution: in_both_languages(|lang| (relative.solution)(lang, &order_text(timeline))),
        solution_illustration: Illustration::Overlay(Overlay::ClosingOrder),
    };
    Some(Question { skill: Skill::Compare, file: searched.file.clone(), parts: vec![part] })
}

/// Whether every course would give the same order. They differ in how they break ties, and in
/// whether depth-first search goes to a node that is already waiting on its stack.
fn has_only_one_order(timeline: &Timeline) -> bool {
    timeline.rounds().rounds_through().all(|round| {
        let has_tie = timeline.problem().algorithm().picks_by_f()
            && timeline.view(Moment::In(round, Phase::Pick)).tie_count() > 1;
        let neighbors = timeline.view(Moment::end_of(round)).neighbors();
        !has_tie && neighbors.iter().all(|neighbor| neighbor.outcome != Outcome::Rerouted)
    })
}

/// Courses differ on whether the goal counts as expanded, and the start goes without saying. So
/// either may be left out.
fn ways_to_write_order(timeline: &Timeline) -> Vec<Answer> {
    let order = picks(timeline);
    let end = order.len();
    let ranges = [0..end, 0..end - 1, 1..end, 1..end - 1];
    ranges.into_iter().map(|range| Answer::Sequence(order[range].to_vec())).collect()
}

fn prompt(lang: Lang, timeline: &Timeline, relative: Relative) -> String {
    let problem = timeline.problem();
    let start = node_name(problem, problem.start());
    let goal = node_name(problem, timeline.goal());
    let name = (relative.name)(lang);
    let question = say!(
        lang,
        "In which order does {name} expand the nodes, from {start} until it picks {goal}? It expands no node twice.",
        "从 {start} 开始到选出 {goal} 为止，{name}按什么顺序扩展节点？每个节点最多扩展一次。"
    );
    let detail = relative.detail.map_or(String::new(), |detail| detail(lang));
    lang.join_sentences(&[question, detail])
}

/// The order, with the number by which each node was picked if the algorithm has one.
fn order_text(timeline: &Timeline) -> String {
    let problem = timeline.problem();
    let view = timeline.view(Moment::End);
    let mut items = Vec::new();
    for node in picks(timeline).into_iter().filter_map(|id| view.scored_node(id)) {
        let name = node_name(problem, node.id);
        items.push(if problem.algorithm().picks_by_f() {
            format!("{name} ({})", node.f)
        } else {
            name
        });
    }
    items.join(", ")
}
