//! Asks whether an open node takes a new route, and if it does, for its new numbers and parent.

use super::expand::NeighborStep;
use super::problems::Searched;
use super::sampling::{one_in, sample, whole};
use crate::grading::Misconception;
use crate::graph::NodeId;
use crate::grid::generate::SeededRng;
use crate::practice::question::{Answer, Choice, Field, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::search::{NodeValue, ProblemKind};
use crate::text::{in_both_languages, node_name};

pub fn generate(rng: &mut SeededRng) -> Question {
    let is_updated = one_in(2, rng);
    sample(rng, |rng| {
        let searched = Searched::random(false, rng);
        let mut questions = Vec::new();
        for round in searched.timeline.rounds().rounds_through() {
            for step in NeighborStep::all_in(&searched.timeline, round) {
                if let Some(parts) = parts_about(&step, is_updated) {
                    let file = searched.file.clone();
                    questions.push(Question { skill: Skill::Update, file, parts });
                }
            }
        }
        questions
    })
}

fn parts_about(step: &NeighborStep, is_updated: bool) -> Option<Vec<Part>> {
    let id = step.neighbor.id;
    let old = step.before.scored_node(id)?;
    let offer = step.neighbor.offer?;
    // Courses differ on what an equally cheap route does, so that is never asked.
    if step.before.is_closed(id) || offer.g == old.g || (offer.g < old.g) != is_updated {
        return None;
    }

    let problem = step.before.problem();
    let current = node_name(problem, step.current.id);
    let name = node_name(problem, id);
    let decision = Part {
        prompt: in_both_languages(|lang| lang.ask_if_updated(ProblemKind::Graph, &current, &name)),
        illustration: Illustration::Before(step.moment),
        form: Form::OneOf(vec![Choice::Yes, Choice::No]),
        right_answers: vec![Answer::Choice(if is_updated { Choice::Yes } else { Choice::No })],
        mistaken_answers: vec![
            (Misconception::NoUpdate, Answer::Choice(Choice::No)),
            (Misconception::Overwrites, Answer::Choice(Choice::Yes)),
        ],
        objections: Vec::new(),
        solution: step.solution(),
        solution_illustration: Illustration::At(step.moment),
    };
    if !is_updated {
        return Some(vec![decision]);
    }

    let numbers = |g: u64| Answer::Numbers(vec![g, g + whole(old.h)]);
    let mistaken_costs = step.mistaken_costs().into_iter();
    let new_numbers = Part {
        prompt: in_both_languages(|lang| lang.ask_new_values(ProblemKind::Graph, &name)),
        form: Form::Numbers(
            vec![Field::Value(NodeValue::G), Field::Value(NodeValue::F)],
            Vec::new(),
        ),
        right_answers: vec![numbers(whole(offer.g))],
        mistaken_answers: mistaken_costs.map(|(mistake, g)| (mistake, numbers(g))).collect(),
        ..decision.clone()
    };

    let node_answer = |id: NodeId| Answer::Choice(Choice::Node(id));
    let new_parent = Part {
        prompt: in_both_languages(|lang| lang.ask_new_parent(&name)),
        form: Form::OneOf(problem.successors(id).map(|(other, _)| Choice::Node(other)).collect()),
        right_answers: vec![node_answer(step.current.id)],
        mistaken_answers: vec![(Misconception::OldParent, node_answer(old.parent?))],
        ..decision.clone()
    };
    Some(vec![decision, new_numbers, new_parent])
}

messages! {
    ask_if_updated(current: &str, name: &str) using {G, open_list} =>
        "A* expands {current} and reaches {name}, which is already open. Does its {G} change?",
        "A* 扩展 {current} 时遇到已在 {open_list:#}中的 {name}。它的 {G} 是否改变？";
    ask_new_values(name: &str) using {F, G} =>
        "What are the new {G} and {F} of {name}?",
        "{name} 新的 {G} 和 {F} 是多少？";
    ask_new_parent(name: &str) =>
        "After this step, which node is the parent of {name}?",
        "这一步之后，{name} 的父节点是哪个？";
}
