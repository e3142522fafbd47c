//! The searches behind the screen, worked out in slices so that no key has to wait.

use super::document::DocumentState;
use crate::lessons::notes::Agreement;
use crate::mapfile::Bilingual;
use crate::search::{Distances, HeuristicCheck, NodeEnding, Round, Timeline};
use crate::text::in_both_languages;

/// The rounds in one slice of work.
const SLICE: u32 = 1024;

#[derive(Default)]
pub struct Searches {
    /// None while the map lacks an end, two while comparing, and otherwise one.
    sides: Vec<Timeline>,
    /// True distances for each side, once something has asked for them.
    distances: Vec<Distances>,
    /// Whether the main side's H is admissible and consistent, once something has asked.
    audit: Option<HeuristicCheck>,
    /// How far the main search is the one that the notes are about.
    pub agreement: Agreement,
    /// The rounds in a slice, where a test wants to catch a small search halfway.
    pub slice: Option<u32>,
    is_stale: bool,
    /// The side whose change is to be reported once the searches are made anew.
    edited: Option<usize>,
    change: Option<Change>,
    /// What is no longer needed, and is too large to drop between two frames.
    garbage: Vec<Box<dyn Send>>,
}

/// What the screen needs besides the searches themselves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RequiredAnalyses {
    Nothing,
    Distances,
    Audit,
}

/// An edit's effect, found by comparing the searches before and after it.
struct Change {
    side: usize,
    before: Timeline,
    /// How many rounds are known to be the same.
    same: Round,
    is_reported: bool,
}

impl Searches {
    pub fn sides(&self) -> &[Timeline] {
        &self.sides
    }

    pub fn distances(&self, side: usize) -> Option<&Distances> {
        self.distances.get(side)
    }

    pub fn audit(&self) -> Option<&HeuristicCheck> {
        self.audit.as_ref().filter(|audit| audit.is_done())
    }

    /// Has the searches made anew. A burst of edits then costs only one restart.
    pub fn restart(&mut self) {
        self.is_stale = true;
    }

    /// Restarts, and has `work` say what changed. One drag is compared with what came before it.
    pub fn restart_after_edit(&mut self, side: usize, continues_drag: bool) {
        if !continues_drag {
            self.forget_change();
        }
        (self.is_stale, self.edited) = (true, Some(side));
    }

    pub fn restart_in_silence(&mut self) {
        (self.is_stale, self.edited) = (true, None);
    }

    /// Lets go of everything, for another map.
    pub fn clear(&mut self) {
        let old = std::mem::replace(self, Self { slice: self.slice, ..Self::default() });
        self.garbage.push(Box::new(old));
        self.restart();
    }

    fn forget_change(&mut self) {
        self.garbage.extend(self.change.take().map(|change| Box::new(change) as Box<dyn Send>));
    }

    pub fn take_garbage(&mut self) -> Option<Box<dyn Send>> {
        self.garbage.pop()
    }

    pub fn is_busy(&self, needs: RequiredAnalyses) -> bool {
        let lacks_distances = self.distances.len() < self.sides.len()
            || !self.distances.iter().all(Distances::is_done);
        self.is_stale
            || !self.agreement.is_done()
            || !self.sides.iter().all(Timeline::is_done)
            || self.change.as_ref().is_some_and(|change| !change.is_reported)
            || (needs >= RequiredAnalyses::Distances && lacks_distances)
            || (needs == RequiredAnalyses::Audit
                && !self.sides.is_empty()
                && self.audit().is_none())
    }

    /// Does one slice. Returns the line about the last edit, when that is ready.
    pub fn work(
        &mut self,
        state: &DocumentState,
        needs: RequiredAnalyses,
        dragging: bool,
    ) -> Option<Bilingual> {
        let slice = self.slice.unwrap_or(SLICE);
        if std::mem::take(&mut self.is_stale) {
            self.rebuild(state);
        }
        self.sides.iter_mut().for_each(|timeline| timeline.work(slice));
        self.sides.first().inspect(|main| self.agreement.work(main, slice));
        if needs >= RequiredAnalyses::Distances {
            let lacking = &self.sides[self.distances.len()..];
            self.distances
                .extend(lacking.iter().map(|timeline| Distances::new(timeline.problem())));
            self.distances.iter_mut().for_each(|distances| distances.work(slice));
        }
        if let (RequiredAnalyses::Audit, [main, ..], [distances, ..]) =
            (needs, &self.sides[..], &self.distances[..])
            && distances.is_done()
        {
            self.audit
                .get_or_insert_with(|| HeuristicCheck::new(main.problem(), distances, 1))
                .work(main.problem(), distances, 4 * slice as usize);
        }
        let change = self.change.as_mut()?;
        let report =
            if change.is_reported { None } else { change.compare(&self.sides[change.side], slice) };
        if change.is_reported && !dragging {
            self.forget_change();
        }
        report
    }

    fn rebuild(&mut self, state: &DocumentState) {
        let rules = std::iter::once(state.rules()).chain(state.comparison_rules.clone());
        let sides = state
            .file
            .to_instance()
            .map(|world| rules.map(|rules| Timeline::new(&world, rules)).collect());
        let mut old = std::mem::replace(&mut self.sides, sides.unwrap_or_default());

        self.agreement = Agreement::new(&state.noted, &state.file, &state.rules());

        let side = self.edited.take().filter(|&side| side < self.sides.len().min(old.len()));
        let earlier = self.change.take();
        let (kept, dropped) = if side.is_some() { (earlier, None) } else { (None, earlier) };
        self.change = side.map(|side| {
            let before = kept.map_or_else(|| old.swap_remove(side), |change| change.before);
            Change { side, before, same: Round(0), is_reported: false }
        });
        let distances = std::mem::take(&mut self.distances);
        self.audit = None;
        if !old.is_empty() || !distances.is_empty() || dropped.is_some() {
            self.garbage.push(Box::new((old, distances, dropped)));
        }
    }
}

impl Change {
    fn compare(&mut self, after: &Timeline, slice: u32) -> Option<Bilingual> {
        let shared = self.before.rounds().min(after.rounds());
        for _ in 0..slice {
            if self.same < shared && self.before.same_round(after, self.same.next()) {
                self.same = self.same.next();
                continue;
            }
            let ending = after.ending()?;
            let (new, old) = (
                ending.cost(),
                self.before
                    .ending()
                    .filter(|&old| *old != NodeEnding::GaveUp)
                    .map(NodeEnding::cost),
            );
            let all =
                old.is_some() && self.before.rounds() == after.rounds() && self.same == shared;
            // With no rounds to compare, there is nothing to say about them.
            let is_known = self.same < shared || shared > Round(0);
            self.is_reported = true;
            return Some(in_both_languages(|lang| {
                let rounds = if is_known { lang.unchanged(self.same, all) } else { String::new() };
                let cost = match ending {
                    _ if after.problem().instance().is_known_unsolvable() => String::new(),
                    NodeEnding::GaveUp => lang.now_gives_up(),
                    _ => lang.cost_change(old, new),
                };
                lang.join(&[rounds, cost])
            }));
        }
        None
    }
}
