//! Partial credit. After a slip the search goes on from the student's own state, so that one error
//! costs one round. Where a slip can be understood in several ways, the kindest is taken.

use std::collections::{BTreeSet, HashSet};

use super::findings::{AnswerPosition, Findings, LoggedFinding, WrongValue};
use super::task::MarkingTask;
use crate::grading::answer::model::{Answer, ListRole, Mention};
use crate::graph::NodeId;
use crate::search::{Moment, NodeValue, Perturbation, Phase, Problem, Round, Rules};

/// After this many, an answer is taken as it stands.
const MAX_SLIPS: usize = 6;

/// One way to understand an answer. Rounds are counted from 1, in its own picks.
#[derive(Clone)]
struct Explanation {
    answer: Answer,
    twist: Perturbation,
    /// The rounds of the slips that it has taken on.
    charged: BTreeSet<usize>,
    /// The nodes whose figures are now the student's own.
    excused: Vec<NodeId>,
    /// How many picks it leaves out, as slips of the pen.
    dropped: usize,
}

enum ArithmeticError {
    /// With the node that should have been picked.
    Pick(NodeId),
    /// With the twists that would explain it.
    Figure(NodeId, Vec<Perturbation>),
}

pub struct Tally {
    wrong: usize,
    rounds: usize,
    slips: Vec<(usize, ArithmeticError)>,
    /// Whether all that is written agrees with the picks, right or wrong.
    pub has_true_figures: bool,
}

impl MarkingTask {
    /// The share of an answer's rounds that are right. `needed` is how many the search takes.
    pub fn credit(&self, answer: &Answer, needed: usize) -> f64 {
        let mut reading = Explanation::of(answer);
        let (mut tally, mut done) = (self.tally(&reading, needed), 0);
        for _ in 0..MAX_SLIPS {
            let Some(round) =
                tally.slips.iter().map(|&(round, _)| round).filter(|&round| round > done).min()
            else {
                break;
            };
            let slips = tally.slips.iter().filter(|&&(other, _)| other == round).take(2);
            let others = slips.flat_map(|(_, slip)| reading.mended(round, slip));
            let best = others
                .map(|other| (self.tally(&other, needed), other))
                .min_by_key(|(tally, _)| tally.wrong);
            match best.filter(|(best, _)| best.wrong < tally.wrong) {
                Some(better) => (tally, reading) = better,
                None => done = round,
            }
        }
        1.0 - tally.wrong.clamp(1, tally.rounds.max(1)) as f64 / tally.rounds.max(1) as f64
    }

    /// Whether an answer's only fault is in which open nodes it picks.
    pub fn has_true_figures(&self, answer: &Answer) -> bool {
        self.tally(&Explanation::of(answer), 0).has_true_figures
    }

    fn tally(&self, reading: &Explanation, needed: usize) -> Tally {
        let rules = Rules { takes_any_pick: true, ..self.rules.clone() };
        let own = MarkingTask {
            rules,
            strict_ties: false,
            perturbation: reading.twist.clone(),
            ..self.clone()
        };
        let (mut findings, written) = (Findings::with_log(), reading.answer.picks.len());
        let replay = own.run_checks(&mut reading.answer.clone(), &mut findings);
        let (timeline, problem) = (&replay.timeline, replay.timeline.problem());
        let (mut wrong, mut slips) = (reading.charged.clone(), Vec::new());

        // A node that has been passed over once is one that the student has lost sight of.
        let mut lost = HashSet::new();
        let mut passed_over = |round: usize, pick| {
            let ahead = timeline
                .view(Moment::In(Round(round as u32), Phase::Pick))
                .ahead_of(pick, self.strict_ties);
            let first = ahead.iter().copied().find(|id| !lost.contains(id));
            lost.extend(ahead);
            first
        };
        let last = timeline.rounds().0 as usize;
        for round in 1..=replay.right_picks.min(last) {
            let lowest = passed_over(round, timeline.pick(Round(round as u32)));
            slips.extend(
                lowest.map(|lowest| (round, ArithmeticError::Pick(problem.map_node(lowest)))),
            );
        }
        let next = (replay.right_picks < last).then(|| Round(replay.right_picks as u32 + 1));
        let is_followed = replay.right_picks >= written;
        slips.extend(next.filter(|_| !is_followed).map(|next| {
            (replay.right_picks + 1, ArithmeticError::Pick(problem.map_node(timeline.pick(next))))
        }));
        wrong.extend(slips.iter().map(|&(round, _)| round).chain(replay.right_picks + 1..=written));

        // On a graph, the goal may be left out.
        let goal = next.filter(|_| is_followed && problem.graph().is_some()).and_then(|next| {
            let open = timeline.view(Moment::In(next, Phase::Pick)).open_list(written + 1);
            open.into_iter().find(|&id| problem.is_goal(id))
        });
        let has_ended =
            replay.is_complete || goal.is_some_and(|goal| passed_over(written + 1, goal).is_none());
        let missing = if has_ended {
            0
        } else {
            needed.saturating_sub(written).max(usize::from(is_followed))
        };

        let (mut noted, mut seen) = (findings.into_log(), HashSet::new());
        let has_true_figures = noted.is_empty() && replay.is_complete;
        noted.sort_by_key(|noted| noted.position);
        for LoggedFinding { position: place, key: wording, wrong_value: figure } in noted {
            let round =
                if let AnswerPosition::In(round) = place { round.0 as usize } else { written };
            if seen.insert(wording)
                && figure.is_none_or(|wrong| !reading.excused.contains(&wrong.node.id))
            {
                wrong.insert(round);
                slips.extend(figure.map(|wrong| {
                    (
                        round,
                        ArithmeticError::Figure(
                            wrong.node.id,
                            twists(problem, &reading.twist, wrong),
                        ),
                    )
                }));
            }
        }
        let extra = missing + reading.dropped;
        Tally { wrong: wrong.len() + extra, rounds: written + extra, slips, has_true_figures }
    }
}

/// The ways in which a node could truly have had a wrong figure. A wrong F may hide either term.
fn twists(
    problem: &Problem,
    so_far: &Perturbation,
    WrongValue { node, which: figure, written: given }: WrongValue,
) -> Vec<Perturbation> {
    let (by, state) = (given - figure.of(node).to_f64(), problem.state(node.id));
    let step = node
        .parent
        .filter(|_| figure != NodeValue::H)
        .map(|parent| ([problem.state(parent), state], by));
    let in_g = step.map(|step| Perturbation {
        edge_cost_errors: [&so_far.edge_cost_errors[..], &[step]].concat(),
        ..so_far.clone()
    });
    let in_h = (figure != NodeValue::G).then(|| Perturbation {
        h_errors: [&so_far.h_errors[..], &[(state, by)]].concat(),
        ..so_far.clone()
    });
    in_g.into_iter().chain(in_h).filter(|_| by.is_finite()).collect()
}

impl Explanation {
    fn of(answer: &Answer) -> Self {
        Self {
            answer: answer.clone(),
            twist: Perturbation::default(),
            charged: BTreeSet::new(),
            excused: Vec::new(),
            dropped: 0,
        }
    }

    /// The other readings of a slip: a figure that was carried on, or a pick that was mistyped,
    /// left out or one too many.
    fn mended(&self, round: usize, slip: &ArithmeticError) -> Vec<Self> {
        let with = |change: &dyn Fn(&mut Self)| {
            let mut other = self.clone();
            other.charged.insert(round);
            change(&mut other);
            other
        };
        let renumber = |answer: &mut Answer, by: isize| {
            let later = answer.lists.iter_mut().filter(|list| list.round >= round);
            later.for_each(|list| list.round = list.round.saturating_add_signed(by));
        };
        match *slip {
            ArithmeticError::Figure(id, ref twists) => twists
                .iter()
                .map(|twist| {
                    with(&|other| {
                        other.twist = twist.clone();
                        other.excused.push(id);
                    })
                })
                .collect(),
            ArithmeticError::Pick(_) if round > self.answer.picks.len() => Vec::new(),
            ArithmeticError::Pick(right) => vec![
                with(&|other| other.answer.picks[round - 1] = Mention::bare(right, 0)),
                with(&|other| {
                    other.answer.picks.insert(round - 1, Mention::bare(right, 0));
                    renumber(&mut other.answer, 1);
                }),
                with(&|other| {
                    other.answer.picks.remove(round - 1);
                    other
                        .answer
                        .lists
                        .retain(|list| list.round != round || list.role >= ListRole::Path);
                    renumber(&mut other.answer, -1);
                    other.charged.remove(&round);
                    other.dropped += 1;
                }),
            ],
        }
    }
}
