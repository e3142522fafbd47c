//! Asks what one expansion does with each neighbor: which numbers it gets, or why it is skipped.

use super::problems::Searched;
use super::sampling::{one_in, sample, whole};
use crate::grading::Misconception;
use crate::grid::generate::SeededRng;
use crate::mapfile::Bilingual;
use crate::practice::question::{Answer, Choice, Field, Form, Illustration, Part, Question};
use crate::practice::skill::Skill;
use crate::search::{
    Moment, NodeNeighbor, NodeValue, Outcome, Phase, ProblemKind, Round, ScoredNode, Timeline, View,
};
use crate::text::{Lang, in_both_languages, node_name};

/// More neighbors than this would take too long.
const MAX_NEIGHBORS: usize = 4;

/// One neighbor of an expansion, with the search as it was just before that neighbor's turn.
pub struct NeighborStep<'a> {
    pub before: View<'a>,
    /// The moment at which the neighbor has been dealt with.
    pub moment: Moment,
    pub current: ScoredNode,
    pub neighbor: NodeNeighbor,
}

impl<'a> NeighborStep<'a> {
    /// The steps of one round's expansion, in order.
    pub fn all_in(timeline: &'a Timeline, round: Round) -> Vec<Self> {
        let mut steps = Vec::new();
        let mut previous = Moment::In(round, Phase::Close);
        loop {
            let moment = timeline.after(previous, true);
            let view = timeline.view(moment);
            let (Some(current), Some(neighbor)) = (view.current(), view.neighbors().pop()) else {
                return steps;
            };
            steps.push(Self { before: timeline.view(previous), moment, current, neighbor });
            previous = moment;
        }
    }

    /// The G that each misconception about the cost so far would give the neighbor.
    pub fn mistaken_costs(&self) -> Vec<(Misconception, u64)> {
        let Some(offer) = self.neighbor.offer else { return Vec::new() };
        let step_cost = whole(offer.g) - whole(self.current.g);
        vec![
            (Misconception::HInG, whole(self.current.f) + step_cost),
            (Misconception::LastEdge, step_cost),
            (Misconception::IgnoresTerrain, whole(self.current.g) + 1),
        ]
    }

    /// What the search did with the neighbor, in the narration's words.
    pub fn solution(&self) -> Bilingual {
        in_both_languages(|lang| {
            let sentence = lang.narrate_neighbor(&self.before, self.current, &self.neighbor);
            sentence.text + lang.choose(".", "。")
        })
    }
}

pub fn generate(rng: &mut SeededRng) -> Question {
    let is_grid = one_in(3, rng);
    sample(rng, |rng| {
        let searched = Searched::random(is_grid, rng);
        // In round 1, G is the cost of one edge and nothing is closed, so there is less to get wrong.
        let rounds = searched.timeline.rounds().rounds_through().skip(1);
        rounds.filter_map(|round| question_about(&searched, round)).collect::<Vec<_>>()
    })
}

fn question_about(searched: &Searched, round: Round) -> Option<Question> {
    let steps = NeighborStep::all_in(&searched.timeline, round);
    let adds_a_node = steps.iter().any(|step| step.neighbor.outcome == Outcome::Added);
    if !adds_a_node || steps.len() > MAX_NEIGHBORS {
        return None;
    }
    let parts = steps.iter().map(part_about).collect();
    Some(Question { skill: Skill::Expand, file: searched.file.clone(), parts })
}

fn part_about(step: &NeighborStep) -> Part {
    let problem = step.before.problem();
    let mut skips = vec![Choice::Skip(Outcome::Closed), Choice::Skip(Outcome::Kept)];
    if problem.kind() == ProblemKind::Grid {
        skips.push(Choice::Skip(Outcome::Wall));
    }
    let fields = [NodeValue::G, NodeValue::H, NodeValue::F].map(Field::Value).to_vec();

    let right_answer = match step.neighbor.offer {
        Some(offer) if step.neighbor.outcome.marks() => numbers(step, whole(offer.g)),
        _ => Answer::Choice(Choice::Skip(step.neighbor.outcome)),
    };
    Part {
        prompt: in_both_languages(|lang| prompt(lang, step)),
        illustration: Illustration::Before(step.moment),
        form: Form::Numbers(fields, skips),
        right_answers: vec![right_answer],
        mistaken_answers: mistaken_answers(step),
        objections: Vec::new(),
        solution: step.solution(),
        solution_illustration: Illustration::At(step.moment),
    }
}

fn mistaken_answers(step: &NeighborStep) -> Vec<(Misconception, Answer)> {
    let Some(offer) = step.neighbor.offer else { return Vec::new() };
    let right_numbers = numbers(step, whole(offer.g));
    let kept = Answer::Choice(Choice::Skip(Outcome::Kept));

    let mut answers = Vec::new();
    match step.neighbor.outcome {
        Outcome::Closed => return vec![(Misconception::RevisitsClosed, right_numbers)],
        Outcome::Kept => answers.push((Misconception::Overwrites, right_numbers)),
        Outcome::Improved => answers.push((Misconception::NoUpdate, kept.clone())),
        _ => {}
    }

    // A student with the wrong G still compares it with an open neighbor's old G.
    let old_g = step.before.scored_node(offer.id).map(|old| whole(old.g));
    for (misconception, g) in step.mistaken_costs() {
        let is_no_better = old_g.is_some_and(|old_g| old_g <= g);
        answers.push((misconception, if is_no_better { kept.clone() } else { numbers(step, g) }));
    }
    answers
}

/// The G, H and F of the neighbor, if it has this G.
fn numbers(step: &NeighborStep, g: u64) -> Answer {
    let h = whole(step.before.problem().h(step.neighbor.id));
    Answer::Numbers(vec![g, h, g + h])
}

fn prompt(lang: Lang, step: &NeighborStep) -> String {
    let problem = step.before.problem();
    let current = node_name(problem, step.current.id);
    let name = node_name(problem, step.neighbor.id);
    let question = say!(
        lang,
        "A* expands {current}. Give {name} its new numbers, or say why it is skipped.",
        "A* 正在扩展 {current}。给出 {name} 的新数值，或说明为什么跳过它。"
    );
    if problem.kind() != ProblemKind::Grid {
        return question;
    }
    let goal = node_name(problem, step.before.timeline.goal());
    let rules = say!(
        lang,
        "A step costs 1, and H is the Manhattan distance to {goal}.",
        "每步代价为 1，H 是到 {goal} 的曼哈顿距离。"
    );
    lang.join_sentences(&[question, rules])
}
