//! The lists written beside the picks: open, closed, neighbors and ties.

use std::collections::{HashMap, HashSet};

use super::details::Details;
use crate::grading::answer::model::{ListRole, Mention, NodeList, Says};
use crate::grading::answer::setting::AnswerContext;
use crate::grading::marking::mark::{AnswerPosition, Findings};
use crate::grading::marking::messages::AnswerPart;
use crate::graph::NodeId;
use crate::search::{Moment, Outcome, Phase, Round, ScoredNode, Timeline, View};
use crate::text::name;

/// The point in its round that a list shows. An answer keeps to one for each of its columns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Timing {
    /// Only what the round puts in.
    Gain,
    AfterClosing,
    BeforePicking,
    AfterExpanding,
}

/// The likeliest last.
const TIMINGS: [Timing; 4] =
    [Timing::Gain, Timing::AfterClosing, Timing::BeforePicking, Timing::AfterExpanding];

enum Mismatch {
    Extra(NodeId),
    Missing,
}

pub struct Lists<'a> {
    timeline: &'a Timeline,
    /// The length of the open list after each round, from round 0.
    pub open_counts: Vec<usize>,
}

impl<'a> Lists<'a> {
    pub fn new(timeline: &'a Timeline, rounds: Round) -> Self {
        let mut open_counts = vec![1];
        for round in rounds.so_far() {
            let neighbors = timeline.view(Moment::end_of(round)).neighbors();
            let opened = neighbors
                .iter()
                .filter(|next| matches!(next.outcome, Outcome::Added | Outcome::Reopened));
            open_counts.push(open_counts[open_counts.len() - 1] - 1 + opened.count());
        }
        Self { timeline, open_counts }
    }

    /// A last row for a goal that is never picked shows the round before it.
    fn round(&self, list: &NodeList) -> Round {
        Round(list.round.min(self.open_counts.len() - 1) as u32)
    }

    fn view(&self, round: Round, timing: Timing) -> View<'a> {
        self.timeline.view(match timing {
            _ if round == Round(0) => Moment::Start,
            Timing::BeforePicking => Moment::In(round, Phase::Pick),
            Timing::AfterClosing => Moment::In(round, Phase::Close),
            Timing::Gain | Timing::AfterExpanding => Moment::end_of(round),
        })
    }

    pub fn check(&self, lists: &[&NodeList], details: &mut Details, findings: &mut Findings) {
        // The first open list of each round is one column, the second another, and so on.
        let (mut seen, mut columns) =
            (HashMap::new(), std::collections::BTreeMap::<_, Vec<&NodeList>>::new());
        for &list in lists {
            match list.role {
                ListRole::Open | ListRole::Closed => {
                    let index = seen
                        .entry((list.role, list.round))
                        .and_modify(|index| *index += 1)
                        .or_insert(0);
                    columns.entry((list.role, *index)).or_default().push(list);
                }
                ListRole::Neighbors | ListRole::Ties => {
                    self.check_around_pick(list, details, findings)
                }
                _ => {}
            }
        }
        for column in columns.values() {
            let fitting =
                |timing| column.iter().filter(|list| self.compare(list, timing).is_none()).count();
            let usual = TIMINGS
                .into_iter()
                .max_by_key(|&timing| fitting(timing))
                .unwrap_or(Timing::AfterExpanding);
            column.iter().for_each(|list| self.check_list(list, usual, details, findings));
        }
    }

    fn check_list(
        &self,
        list: &NodeList,
        usual: Timing,
        details: &mut Details,
        findings: &mut Findings,
    ) {
        let (round, is_open) = (self.round(list), list.role == ListRole::Open);
        let (problem, place) =
            (self.timeline.problem(), AnswerPosition::In(Round(list.round.max(1) as u32)));
        findings.checked.insert(if is_open { AnswerPart::Open } else { AnswerPart::Closed });
        let mut timings = std::iter::once(usual).chain(TIMINGS.into_iter().rev());
        let Some(timing) = timings.find(|&timing| self.compare(list, timing).is_none()) else {
            return findings.fault(place, list.is_guess.then_some(list.line), |lang| {
                match self.compare(list, usual) {
                    Some(Mismatch::Extra(id)) => lang.not_in_list(is_open, &name(problem, id)),
                    _ => lang.missing_from_list(problem, is_open, &self.missing(list, usual)),
                }
            });
        };
        // The first and the last round are often written in a way of their own.
        if timing != usual && round > Round(1) && round < self.timeline.rounds() {
            findings.doubt(place, list.line);
        }
        let view = self.view(round, timing);
        for (mention, cell) in
            list.cells.iter().filter_map(|mention| Some((mention, view.score(mention.id)?)))
        {
            // Of a node's entries, one must be its true one. The others may be those that it beat.
            let entries = || list.cells.iter().filter(|other| other.id == mention.id);
            let is_spare = || {
                view.is_closed(mention.id)
                    || (!says(mention, cell) && entries().any(|other| says(other, cell)))
            };
            let cell = beaten(&view, mention).filter(|_| is_open && is_spare()).unwrap_or(cell);
            details.check(mention, cell, (list.role, place), list.is_guess, findings);
        }
    }
    /// The cells that a round puts in a list.
    fn gain(view: &View, role: ListRole) -> Vec<NodeId> {
        match view.current() {
            Some(current) if role == ListRole::Closed => vec![current.id],
            Some(_) => view
                .neighbors()
                .iter()
                .filter(|next| next.outcome.marks())
                .map(|next| next.id)
                .collect(),
            None => (role == ListRole::Open).then(|| view.problem().start()).into_iter().collect(),
        }
    }

    /// It takes time in step with what was written, however long the true list is.
    fn compare(&self, list: &NodeList, timing: Timing) -> Option<Mismatch> {
        let (round, is_open) = (self.round(list), list.role == ListRole::Open);
        let view = self.view(round, timing);
        let gain = (timing == Timing::Gain).then(|| Self::gain(&view, list.role));
        let belongs = |id: NodeId| match &gain {
            Some(gain) => gain.contains(&id),
            None => {
                view.problem().contains(id)
                    && view.score(id).is_some()
                    && view.is_closed(id) != is_open
            }
        };
        let mut count = match (&gain, timing) {
            (Some(gain), _) => gain.len(),
            _ if !is_open => view.closed_count(),
            (_, Timing::AfterExpanding) => self.open_counts[round.0 as usize],
            _ => {
                self.open_counts[round.previous().0 as usize]
                    - usize::from(timing == Timing::AfterClosing && round > Round(0))
            }
        };
        let mut written: HashSet<NodeId> = list.cells.iter().map(|cell| cell.id).collect();
        // In a row of its own, a goal that is never picked may be in either list.
        let goal = self.timeline.goal();
        let is_either = |id| list.round > round.0 as usize && id == goal;
        if is_either(goal) {
            written.remove(&goal);
            count -= usize::from(belongs(goal));
        }
        let is_beaten = |cell: &Mention| is_open && gain.is_none() && beaten(&view, cell).is_some();
        let extra = list
            .cells
            .iter()
            .find(|cell| !belongs(cell.id) && !is_either(cell.id) && !is_beaten(cell));
        written.retain(|&id| belongs(id));
        extra
            .map(|cell| Mismatch::Extra(cell.id))
            .or((written.len() < count && !list.is_partial).then_some(Mismatch::Missing))
    }

    fn missing(&self, list: &NodeList, timing: Timing) -> Vec<NodeId> {
        let view = self.view(self.round(list), timing);
        let mut cells = match (timing, list.role) {
            (Timing::Gain, role) => Self::gain(&view, role),
            (_, ListRole::Open) => view.open_list(usize::MAX),
            _ => view.closed_list().collect(),
        };
        let written: HashSet<NodeId> = list.cells.iter().map(|cell| cell.id).collect();
        cells.retain(|id| !written.contains(id));
        cells
    }

    /// Neighbors and ties need not be listed in full.
    fn check_around_pick(&self, list: &NodeList, details: &mut Details, findings: &mut Findings) {
        let (round, place) =
            (self.round(list), AnswerPosition::In(Round(list.round.max(1) as u32)));
        let (before, after) =
            (self.view(round, Timing::BeforePicking), self.view(round, Timing::AfterExpanding));
        let (neighbors, start) = (after.neighbors(), before.problem().start());
        let Some(current) = before.current().or(before.score(start)) else { return };
        findings
            .checked
            .extend((list.role == ListRole::Neighbors).then_some(AnswerPart::Neighbors));
        for mention in &list.cells {
            let id = mention.id;
            let neighbor = neighbors.iter().find(|next| next.id == id);
            let is_there = match list.role {
                ListRole::Ties => before.current().is_some() && before.judge_pick(id).is_none(),
                // Some look at the goal's neighbors before they stop.
                _ if before.problem().is_goal(current.id) => {
                    (id == current.id
                        || AnswerContext::new(before.problem()).is_beside(current.id, id))
                        && before.problem().contains(id)
                }
                _ => neighbor.is_some() || id == current.id,
            };
            if !is_there {
                // A wrong list of neighbors may be a right list of something else.
                findings.doubt(place, mention.line);
                continue;
            }
            // A neighbor that keeps its route may be given with either route's figures.
            let offer =
                neighbor.filter(|_| list.role == ListRole::Neighbors).and_then(|next| next.offer);
            let known = [after.score(id), offer, before.score(id)].into_iter().flatten();
            match known.clone().find(|&cell| details.fit(mention, cell)).or(known.clone().next()) {
                Some(cell) => {
                    details.check(mention, cell, (list.role, place), list.is_guess, findings)
                }
                None if mention.details.is_empty() => {}
                None => findings.doubt(place, mention.line),
            }
        }
    }
}

/// The route that an entry stands for, if a better one has beaten it. Many courses on graphs leave
/// such entries in the open list.
fn beaten(view: &View, mention: &Mention) -> Option<ScoredNode> {
    let best = view.problem().graph().and_then(|_| view.score(mention.id))?;
    view.offers(mention.id)
        .into_iter()
        .find(|&offer| offer != best && offer.g >= best.g && says(mention, offer))
}

/// Whether all that is written about a node could be said of these numbers.
pub fn says(mention: &Mention, node: ScoredNode) -> bool {
    mention.details.iter().all(|detail| match detail.says {
        Says::Figure(figure, value) => figure.of(node).agrees_with(value.sides[1]),
        Says::Bare(value) => {
            [node.f, node.g, node.h].iter().any(|cost| cost.agrees_with(value.sides[1]))
        }
        Says::Parent(parent) => node.parent == Some(parent),
    })
}
