//! Asks which open node A* picks next.

use super::problems::Searched;
use super::sampling::{by_misconception, one_in, sample};
use crate::grading::Misconception;
use crate::grid::generate::SeededRng;
use crate::mapfile::Bilingual;
use crate::practice::question::{Answer, Choice, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::search::{Moment, NodeValue, Phase, Problem, Round, ScoredNode};
use crate::text::{Lang, Terms, in_both_languages, name_list, node_name};

/// With fewer open nodes, a guess is right too often.
const MIN_OPEN_NODES: usize = 4;
/// More than this do not fit in one row of buttons.
const MAX_OPEN_NODES: usize = 8;

pub fn generate(rng: &mut SeededRng) -> Question {
    let is_grid = one_in(3, rng);
    sample(rng, |rng| {
        let searched = Searched::random(is_grid, rng);
        let rounds = searched.timeline.rounds().rounds_through();
        rounds.filter_map(|round| question_about(&searched, round)).collect::<Vec<_>>()
    })
}

fn question_about(searched: &Searched, round: Round) -> Option<Question> {
    let timeline = &searched.timeline;
    let problem = timeline.problem();
    let moment = Moment::In(round, Phase::Pick);
    let view = timeline.view(moment);
    let open: Vec<ScoredNode> =
        view.open_by_name().into_iter().filter_map(|id| view.scored_node(id)).collect();
    if !(MIN_OPEN_NODES..=MAX_OPEN_NODES).contains(&open.len()) {
        return None;
    }
    let right_answers = lowest(&open, NodeValue::F);
    // Fewer than half of the choices may be right.
    if 2 * right_answers.len() >= open.len() {
        return None;
    }

    let last_pick = timeline.pick(round.previous());
    let mut neighbors = open.clone();
    neighbors.retain(|node| problem.successors(last_pick).any(|(id, _)| id == node.id));

    let part = Part {
        prompt: in_both_languages(|lang| lang.ask_next_pick(problem.kind(), round)),
        illustration: Illustration::Before(moment),
        form: Form::OneOf(open.iter().map(|node| Choice::Node(node.id)).collect()),
        right_answers,
        mistaken_answers: by_misconception([
            (Misconception::IgnoresG, lowest(&open, NodeValue::H)),
            (Misconception::IgnoresH, lowest(&open, NodeValue::G)),
            (Misconception::OnlyNeighbors, lowest(&neighbors, NodeValue::F)),
        ]),
        objections: open.iter().map(|&node| objection(problem, node)).collect(),
        solution: in_both_languages(|lang| solution(lang, problem, &open)),
        solution_illustration: Illustration::At(moment),
    };
    Some(Question { skill: Skill::Pick, file: searched.file.clone(), parts: vec![part] })
}

/// The nodes that tie for the lowest value.
fn tied_for_lowest(nodes: &[ScoredNode], value: NodeValue) -> Vec<ScoredNode> {
    let minimum = nodes.iter().map(|&node| value.of(node)).min();
    nodes.iter().copied().filter(|&node| Some(value.of(node)) == minimum).collect()
}

fn lowest(nodes: &[ScoredNode], value: NodeValue) -> Vec<Answer> {
    let tied = tied_for_lowest(nodes, value);
    tied.iter().map(|node| Answer::Choice(Choice::Node(node.id))).collect()
}

fn objection(problem: &Problem, node: ScoredNode) -> (Choice, Bilingual) {
    let ScoredNode { id, f, g, h, .. } = node;
    let name = node_name(problem, id);
    let text = in_both_languages(|lang| {
        let Terms { F, .. } = lang.terms(problem.kind());
        say!(lang, "{name} has {F} = {g}+{h} = {f}.", "{name} 的 {F} = {g}+{h} = {f}。")
    });
    (Choice::Node(id), text)
}

fn solution(lang: Lang, problem: &Problem, open: &[ScoredNode]) -> String {
    let Terms { F, G, H, .. } = lang.terms(problem.kind());
    let tied = tied_for_lowest(open, NodeValue::F);
    let ScoredNode { id, f, g, h, .. } = tied[0];
    if tied.len() > 1 {
        let names = name_list(problem, tied.iter().map(|node| node.id), MAX_OPEN_NODES);
        return say!(
            lang,
            "{names} tie for the lowest {F} = {G} + {H} = {f}, so any of them is right.",
            "{names} 的 {F} = {G} + {H} = {f} 并列最小，选哪个都对。"
        );
    }
    let name = node_name(problem, id);
    say!(
        lang,
        "{name} has the lowest {F} = {G} + {H} = {g}+{h} = {f}.",
        "{name} 的 {F} 最小：{G} + {H} = {g}+{h} = {f}。"
    )
}

messages! {
    ask_next_pick(round: Round) using {node} =>
        "A* begins round {round}. Which open {node} does it pick?",
        "A* 开始第 {round} 轮。它会选出哪个{node}？";
}
