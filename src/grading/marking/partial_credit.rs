//! Counts the wrong rounds of an answer for `score.rs`, so that one error costs one round.
//!
//! This is what teachers call "error carried forward": after an error, the student's later work is
//! checked against their own earlier work. The search is replayed under a rule that lets any open
//! node be picked, so it can follow wrong picks too.
//!
//! An error can often be understood in several ways. A wrong pick may be mistyped, or extra, or
//! come after one that was left out. A wrong number may have been used in later rounds, or not.
//! Each of those is an `Interpretation`. A greedy search goes through the errors from the earliest,
//! and adopts an interpretation whenever it leaves fewer wrong rounds.
//!
//! Rounds in this file are counted from 1, along the answer's own picks.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};

use super::findings::{AnswerPosition, Findings, LoggedFinding, WrongValue};
use super::replay::{Replay, may_omit_goal};
use super::task::MarkingTask;
use crate::grading::answer::model::{Answer, ListRole, Mention};
use crate::graph::NodeId;
use crate::search::{Moment, NodeValue, Perturbation, Phase, Problem, Round, Rules, Timeline};

/// After this many steps of the greedy search, an answer is taken as it stands.
const MAX_STEPS: usize = 6;
/// One step reinterprets at most this many of its round's errors.
const MAX_ERRORS_PER_STEP: usize = 2;

/// How many of an answer's rounds are wrong.
pub struct RoundCount {
    /// Rounds that are missing or extra count as wrong.
    pub wrong: usize,
    pub total: usize,
}

/// Counts under the most generous interpretation that the greedy search finds. `needed_rounds` is
/// how many rounds the right search takes.
pub fn count_rounds(task: &MarkingTask, answer: &Answer, needed_rounds: usize) -> RoundCount {
    let mut interpretation = AnswerInterpretation::as_written(answer);
    let mut tally = interpretation.tally(task, needed_rounds);
    // The errors up to this round have no better interpretation.
    let mut settled_round = 0;

    for _ in 0..MAX_STEPS {
        let error_rounds = tally.errors.iter().map(|error| error.round);
        let Some(round) = error_rounds.filter(|&round| round > settled_round).min() else { break };

        let errors = tally.errors.iter().filter(|error| error.round == round);
        let best = errors
            .take(MAX_ERRORS_PER_STEP)
            .flat_map(|error| interpretation.alternatives(error))
            .map(|alternative| (alternative.tally(task, needed_rounds), alternative))
            .min_by_key(|(tally, _)| tally.rounds.wrong);
        match best {
            Some((best_tally, alternative)) if best_tally.rounds.wrong < tally.rounds.wrong => {
                tally = best_tally;
                interpretation = alternative;
            }
            _ => settled_round = round,
        }
    }
    tally.rounds
}

/// Whether an answer has no errors, except perhaps in which of the open nodes it picks.
pub fn is_right_apart_from_picks(task: &MarkingTask, answer: &Answer) -> bool {
    // The number of needed rounds affects only the count, which is not used here.
    AnswerInterpretation::as_written(answer).tally(task, 0).is_right_apart_from_picks
}

/// One way to understand an answer.
#[derive(Clone)]
struct AnswerInterpretation {
    /// The answer, with any picks that this interpretation corrects.
    answer: Answer,
    /// The student's wrong numbers, built into the search so that later rounds can agree with them.
    perturbation: Perturbation,
    /// The rounds of the errors that have been corrected or built in. They still count as wrong.
    charged_rounds: BTreeSet<usize>,
    /// The nodes whose wrong numbers have been built in, and are not counted again.
    excused_nodes: Vec<NodeId>,
    /// How many picks have been removed as extra. Each counts as a wrong round.
    dropped_picks: usize,
}

/// The outcome of checking one interpretation.
struct Tally {
    rounds: RoundCount,
    /// The errors that could be understood in another way.
    errors: Vec<TraceError>,
    is_right_apart_from_picks: bool,
}

struct TraceError {
    round: usize,
    kind: TraceErrorKind,
}

enum TraceErrorKind {
    /// `expected` should have been picked.
    WrongPick { expected: NodeId },
    /// Each of the `causes` would give `node` the F, G or H that the student wrote.
    WrongValue { node: NodeId, causes: Vec<Perturbation> },
}

impl AnswerInterpretation {
    fn as_written(answer: &Answer) -> Self {
        Self {
            answer: answer.clone(),
            perturbation: Perturbation::default(),
            charged_rounds: BTreeSet::new(),
            excused_nodes: Vec::new(),
            dropped_picks: 0,
        }
    }

    /// Checks the answer against the student's own search, and counts the wrong rounds.
    fn tally(&self, task: &MarkingTask, needed_rounds: usize) -> Tally {
        let students_task = MarkingTask {
            rules: Rules { takes_any_pick: true, ..task.rules.clone() },
            strict_ties: false,
            perturbation: self.perturbation.clone(),
            ..task.clone()
        };
        let mut findings = Findings::with_log();
        let replay = students_task.run_checks(&mut Cow::Borrowed(&self.answer), &mut findings);
        let log = findings.into_log();
        let is_right_apart_from_picks = log.is_empty() && replay.is_complete;

        let written_rounds = self.answer.picks.len();
        let mut picks = PickChecker {
            replay: &replay,
            written_rounds,
            strict_ties: task.strict_ties,
            overlooked: HashSet::new(),
        };
        let mut errors = picks.find_errors();
        let missing_rounds = picks.count_missing_rounds(needed_rounds);

        let mut wrong_rounds = self.charged_rounds.clone();
        wrong_rounds.extend(errors.iter().map(|error| error.round));
        // From a pick that the search could not follow onward, every round is wrong.
        wrong_rounds.extend(replay.right_picks + 1..=written_rounds);

        for finding in self.findings_that_count(log) {
            let round = match finding.position {
                AnswerPosition::In(round) => round.0 as usize,
                AnswerPosition::Result => written_rounds,
            };
            wrong_rounds.insert(round);
            if let Some(wrong) = finding.wrong_value {
                let causes = self.possible_causes(replay.timeline.problem(), wrong);
                let kind = TraceErrorKind::WrongValue { node: wrong.node.id, causes };
                errors.push(TraceError { round, kind });
            }
        }

        let other_rounds = missing_rounds + self.dropped_picks;
        let rounds = RoundCount {
            wrong: wrong_rounds.len() + other_rounds,
            total: written_rounds + other_rounds,
        };
        Tally { rounds, errors, is_right_apart_from_picks }
    }

    /// Sorts the findings by position, and drops repeats and the wrong values of excused nodes.
    fn findings_that_count(&self, mut findings: Vec<LoggedFinding>) -> Vec<LoggedFinding> {
        findings.sort_by_key(|finding| finding.position);
        let mut seen = HashSet::new();
        findings.retain(|finding| {
            let is_new = seen.insert(finding.key.clone());
            let is_excused = finding
                .wrong_value
                .is_some_and(|wrong| self.excused_nodes.contains(&wrong.node.id));
            is_new && !is_excused
        });
        findings
    }

    /// The ways to extend the perturbation so that a node really has its wrong value. A wrong G
    /// comes from the cost of the step into the node. A wrong F may come from either G or H.
    fn possible_causes(&self, problem: &Problem, wrong: WrongValue) -> Vec<Perturbation> {
        let WrongValue { node, which, written } = wrong;
        let difference = written - which.of(node).to_f64();
        if !difference.is_finite() {
            return Vec::new();
        }

        let state = problem.state(node.id);
        let mut causes = Vec::new();
        if which != NodeValue::H
            && let Some(parent) = node.parent
        {
            let mut wrong_step = self.perturbation.clone();
            wrong_step.edge_cost_errors.push(([problem.state(parent), state], difference));
            causes.push(wrong_step);
        }
        if which != NodeValue::G {
            let mut wrong_h = self.perturbation.clone();
            wrong_h.h_errors.push((state, difference));
            causes.push(wrong_h);
        }
        causes
    }

    /// The other ways to understand an error.
    fn alternatives(&self, error: &TraceError) -> Vec<Self> {
        let round = error.round;
        match &error.kind {
            TraceErrorKind::WrongValue { node, causes } => causes
                .iter()
                .map(|cause| self.with_value_carried_forward(round, *node, cause))
                .collect(),
            TraceErrorKind::WrongPick { .. } if round > self.answer.picks.len() => Vec::new(),
            TraceErrorKind::WrongPick { expected } => vec![
                self.with_pick_replaced(round, *expected),
                self.with_pick_inserted(round, *expected),
                self.with_pick_removed(round),
            ],
        }
    }

    /// The student went on to use the wrong number.
    fn with_value_carried_forward(&self, round: usize, node: NodeId, cause: &Perturbation) -> Self {
        let mut other = self.clone();
        other.perturbation = cause.clone();
        other.excused_nodes.push(node);
        other.charged_rounds.insert(round);
        other
    }

    /// The student meant the right pick, and mistyped it.
    fn with_pick_replaced(&self, round: usize, expected: NodeId) -> Self {
        let mut other = self.clone();
        other.answer.picks[round - 1] = unwritten_pick(expected);
        other.charged_rounds.insert(round);
        other
    }

    /// The student made the right pick, and forgot to write it down.
    fn with_pick_inserted(&self, round: usize, expected: NodeId) -> Self {
        let mut other = self.clone();
        other.answer.picks.insert(round - 1, unwritten_pick(expected));
        other.renumber_lists(round, 1);
        other.charged_rounds.insert(round);
        other
    }

    /// The student wrote down a round that they did not carry out.
    fn with_pick_removed(&self, round: usize) -> Self {
        let mut other = self.clone();
        other.answer.picks.remove(round - 1);
        // The round's lists go with it. The roles from `Path` on do not belong to a round.
        other.answer.lists.retain(|list| list.round != round || list.role >= ListRole::Path);
        other.renumber_lists(round, -1);
        other.charged_rounds.remove(&round);
        other.dropped_picks += 1;
        other
    }

    /// Adds `shift` to the round of every list from `first_round` on.
    fn renumber_lists(&mut self, first_round: usize, shift: isize) {
        for list in &mut self.answer.lists {
            if list.round >= first_round {
                list.round = list.round.saturating_add_signed(shift);
            }
        }
    }
}

/// A pick that is on no line of the answer. Real lines are numbered from 1.
fn unwritten_pick(id: NodeId) -> Mention {
    Mention::without_details(id, 0)
}

/// Finds the wrong and missing picks of a replay that was allowed to pick any open node.
struct PickChecker<'a> {
    replay: &'a Replay,
    written_rounds: usize,
    strict_ties: bool,
    /// The nodes that should have been picked in some earlier round. The student has probably lost
    /// sight of them, so passing over them again is not a new error.
    overlooked: HashSet<NodeId>,
}

impl<'a> PickChecker<'a> {
    fn timeline(&self) -> &'a Timeline {
        &self.replay.timeline
    }

    /// The picks that pass over a better node, and then any pick that the search could not follow.
    fn find_errors(&mut self) -> Vec<TraceError> {
        let timeline = self.timeline();
        let wrong_pick = |round: Round, expected: NodeId| TraceError {
            round: round.0 as usize,
            kind: TraceErrorKind::WrongPick { expected: timeline.problem().map_node(expected) },
        };

        let mut errors = Vec::new();
        for round in timeline.rounds().rounds_through().take(self.replay.right_picks) {
            if let Some(better) = self.note_overlooked(round, timeline.pick(round)) {
                errors.push(wrong_pick(round, better));
            }
        }
        if !self.followed_every_pick()
            && let Some(round) = self.next_round()
        {
            errors.push(wrong_pick(round, timeline.pick(round)));
        }
        errors
    }

    /// How many rounds are missing at the end. Call `find_errors` first.
    fn count_missing_rounds(&mut self, needed_rounds: usize) -> usize {
        if self.replay.is_complete || self.omits_only_the_goal() {
            return 0;
        }
        let shortfall = needed_rounds.saturating_sub(self.written_rounds);
        // If the student's own search could go on, it lacks at least one round.
        if self.followed_every_pick() { shortfall.max(1) } else { shortfall }
    }

    /// Whether a goal would be a right next pick, on a problem where it need not be written.
    fn omits_only_the_goal(&mut self) -> bool {
        let timeline = self.timeline();
        if !self.followed_every_pick() || !may_omit_goal(timeline) {
            return false;
        }
        let Some(round) = self.next_round() else { return false };

        let open = timeline.view(Moment::In(round, Phase::Pick)).open_list(self.written_rounds + 1);
        let Some(goal) = open.into_iter().find(|&id| timeline.problem().is_goal(id)) else {
            return false;
        };
        self.note_overlooked(Round(self.written_rounds as u32 + 1), goal).is_none()
    }

    fn followed_every_pick(&self) -> bool {
        self.replay.right_picks >= self.written_rounds
    }

    /// The round after the last pick that the search followed, if the search has such a round.
    fn next_round(&self) -> Option<Round> {
        let round = self.replay.wrong_round();
        (round <= self.timeline().rounds()).then_some(round)
    }

    /// Records the nodes that should have been picked before `pick`, and returns the best of those
    /// that had not been overlooked already.
    fn note_overlooked(&mut self, round: Round, pick: NodeId) -> Option<NodeId> {
        let view = self.timeline().view(Moment::In(round, Phase::Pick));
        let ahead = view.ahead_of(pick, self.strict_ties);
        let newly_overlooked = ahead.iter().copied().find(|id| !self.overlooked.contains(id));
        self.overlooked.extend(ahead);
        newly_overlooked
    }
}
