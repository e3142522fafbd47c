//! Runs the searches for the current document, a slice at a time.
//!
//! A search of a large map takes longer than a frame, and there is no worker thread. The event loop
//! calls `Searches::work` between frames, and each call does a small, bounded amount of work, so a
//! key press never has to wait. The analyses that some screens need are computed in the same way.

mod edit_report;

use super::document::DocumentState;
use crate::lessons::notes::SearchComparison;
use crate::mapfile::Bilingual;
use crate::search::{Distances, HeuristicCheck, Timeline};
use edit_report::EditReport;

/// The number of rounds that one call of `work` runs.
const ROUNDS_PER_SLICE: u32 = 1024;
/// The heuristic check looks at this many nodes for each round of a slice.
const CHECKED_NODES_PER_ROUND: usize = 4;
/// How many examples of each kind of violation the heuristic check keeps.
const MAX_VIOLATIONS_KEPT: usize = 1;

/// The searches on screen, and everything that is derived from them.
#[derive(Default)]
pub struct Searches {
    /// The main search, followed by the one that it is compared with, if any. It is empty while
    /// the map has no start or no goal.
    sides: Vec<Timeline>,
    /// The true distances to the goal for each side. They are computed on demand.
    distances: Vec<Distances>,
    /// Whether the main side's H is admissible and consistent. It is computed on demand.
    heuristic_check: Option<HeuristicCheck>,
    /// How far the main search agrees with the search that the notes were written about.
    pub agreement: SearchComparison,
    /// Overrides `ROUNDS_PER_SLICE`, so that a test can catch a small search halfway.
    pub rounds_per_slice: Option<u32>,
    /// Whether the document has changed since the searches were started.
    is_stale: bool,
    /// The side that an edit has changed. A report on it begins when the searches restart.
    edited_side: Option<usize>,
    edit_report: Option<EditReport>,
    /// Data that is no longer needed, and may be too large to drop between two frames.
    garbage: Vec<Box<dyn Send>>,
}

/// What the screen needs besides the searches. Each variant includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RequiredAnalyses {
    Nothing,
    /// The true distance from each node to the goal.
    Distances,
    /// Whether H is admissible and consistent.
    HeuristicCheck,
}

impl Searches {
    /// The main search, followed by the one that it is compared with, if any.
    pub fn sides(&self) -> &[Timeline] {
        &self.sides
    }

    /// A side's true distances to the goal, if they were required. They may be unfinished.
    pub fn distances(&self, side: usize) -> Option<&Distances> {
        self.distances.get(side)
    }

    /// The check of the main side's heuristic, once it is finished.
    pub fn heuristic_check(&self) -> Option<&HeuristicCheck> {
        self.heuristic_check.as_ref().filter(|check| check.is_done())
    }

    /// Makes the next call of `work` restart the searches. Deferring the restart means that a
    /// burst of edits causes only one.
    pub fn restart(&mut self) {
        self.is_stale = true;
    }

    /// Restarts, and makes `work` report how the edit changed the search on this side.
    ///
    /// Every edit of one mouse drag is compared with the search from before the drag.
    pub fn restart_after_edit(&mut self, side: usize, continues_drag: bool) {
        if !continues_drag {
            self.discard_edit_report();
        }
        self.is_stale = true;
        self.edited_side = Some(side);
    }

    /// Restarts, and cancels the report on the last edit.
    pub fn restart_without_report(&mut self) {
        self.is_stale = true;
        self.edited_side = None;
    }

    /// Discards everything, because another map has been opened.
    pub fn clear(&mut self) {
        let old = std::mem::replace(
            self,
            Self { rounds_per_slice: self.rounds_per_slice, ..Self::default() },
        );
        self.garbage.push(Box::new(old));
        self.restart();
    }

    fn discard_edit_report(&mut self) {
        if let Some(report) = self.edit_report.take() {
            self.garbage.push(Box::new(report));
        }
    }

    /// Hands over a piece of discarded data, for the caller to drop on another thread.
    pub fn take_garbage(&mut self) -> Option<Box<dyn Send>> {
        self.garbage.pop()
    }

    /// Whether `work` has anything left to do.
    pub fn is_busy(&self, required: RequiredAnalyses) -> bool {
        let lacks_distances = self.distances.len() < self.sides.len()
            || !self.distances.iter().all(Distances::is_done);
        let lacks_heuristic_check = !self.sides.is_empty() && self.heuristic_check().is_none();

        self.is_stale
            || !self.agreement.is_done()
            || !self.sides.iter().all(Timeline::is_done)
            || self.edit_report.as_ref().is_some_and(|report| !report.is_done())
            || (required >= RequiredAnalyses::Distances && lacks_distances)
            || (required == RequiredAnalyses::HeuristicCheck && lacks_heuristic_check)
    }

    /// Does one slice of each unfinished job. Returns the report on the last edit, once, when it is
    /// ready.
    pub fn work(
        &mut self,
        state: &DocumentState,
        required: RequiredAnalyses,
        is_dragging: bool,
    ) -> Option<Bilingual> {
        if self.is_stale {
            self.is_stale = false;
            self.rebuild(state);
        }

        let rounds = self.rounds_per_slice.unwrap_or(ROUNDS_PER_SLICE);
        for timeline in &mut self.sides {
            timeline.work(rounds);
        }
        if let Some(main) = self.sides.first() {
            self.agreement.work(main, rounds);
        }
        if required >= RequiredAnalyses::Distances {
            self.work_on_distances(rounds);
        }
        if required == RequiredAnalyses::HeuristicCheck {
            self.work_on_heuristic_check(rounds);
        }
        self.work_on_edit_report(rounds, is_dragging)
    }

    fn work_on_distances(&mut self, rounds: u32) {
        for timeline in &self.sides[self.distances.len()..] {
            self.distances.push(Distances::new(timeline.problem()));
        }
        for distances in &mut self.distances {
            distances.work(rounds);
        }
    }

    fn work_on_heuristic_check(&mut self, rounds: u32) {
        let (Some(main), Some(distances)) = (self.sides.first(), self.distances.first()) else {
            return;
        };
        if !distances.is_done() {
            return;
        }

        let problem = main.problem();
        let check = self
            .heuristic_check
            .get_or_insert_with(|| HeuristicCheck::new(problem, distances, MAX_VIOLATIONS_KEPT));
        check.work(problem, distances, CHECKED_NODES_PER_ROUND * rounds as usize);
    }

    fn work_on_edit_report(&mut self, rounds: u32, is_dragging: bool) -> Option<Bilingual> {
        let report = self.edit_report.as_mut()?;
        let message =
            if report.is_done() { None } else { report.work(&self.sides[report.side], rounds) };

        // The next edit of a drag needs the search from before the drag, which the report holds.
        if report.is_done() && !is_dragging {
            self.discard_edit_report();
        }
        message
    }

    /// Replaces the searches with new ones for this state, and discards what was derived from them.
    fn rebuild(&mut self, state: &DocumentState) {
        let mut old_sides = std::mem::replace(&mut self.sides, start_searches(state));
        self.agreement =
            SearchComparison::new(&state.file_when_annotated, &state.file, &state.rules());

        let mut old_report = self.edit_report.take();
        if let Some(side) = self.edited_side.take()
            && side < self.sides.len()
            && side < old_sides.len()
        {
            // A report that is still here belongs to an earlier edit of the same drag.
            let before = match old_report.take() {
                Some(report) => report.before,
                None => old_sides.swap_remove(side),
            };
            self.edit_report = Some(EditReport::new(side, before));
        }

        let old_distances = std::mem::take(&mut self.distances);
        self.heuristic_check = None;
        if !old_sides.is_empty() || !old_distances.is_empty() || old_report.is_some() {
            self.garbage.push(Box::new((old_sides, old_distances, old_report)));
        }
    }
}

/// A new search for each side, or none if the map has no start or no goal.
fn start_searches(state: &DocumentState) -> Vec<Timeline> {
    let Ok(instance) = state.file.to_instance() else { return Vec::new() };

    let mut sides = vec![Timeline::new(&instance, state.rules())];
    if let Some(rules) = &state.comparison_rules {
        sides.push(Timeline::new(&instance, rules.clone()));
    }
    sides
}
