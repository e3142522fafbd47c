//! Finds out what an edit did to the search, by comparing the searches before and after it.
//!
//! The result is a line for the status bar. It says how many rounds stayed the same, and how the
//! cost of the path changed. The rounds are compared a slice at a time, as the new search runs.

use crate::mapfile::Bilingual;
use crate::search::{Round, SearchEnding, Timeline};
use crate::text::in_both_languages;

/// A comparison in progress.
pub struct EditReport {
    /// The side that was edited.
    pub side: usize,
    /// That side's search before the edit.
    pub before: Timeline,
    /// The two searches are known to be the same up to and including this round.
    last_same_round: Round,
    is_done: bool,
}

impl EditReport {
    pub fn new(side: usize, before: Timeline) -> Self {
        Self { side, before, last_same_round: Round(0), is_done: false }
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Compares up to `max_rounds` more rounds. Returns the message once there are no more equal
    /// rounds and the new search has ended.
    pub fn work(&mut self, after: &Timeline, max_rounds: u32) -> Option<Bilingual> {
        let last_shared_round = self.before.rounds().min(after.rounds());

        for _ in 0..max_rounds {
            let round = self.last_same_round.next();
            if self.last_same_round < last_shared_round && self.before.same_round(after, round) {
                self.last_same_round = round;
            } else {
                let ending = after.ending()?;
                self.is_done = true;
                return Some(self.message(after, ending, last_shared_round));
            }
        }
        None
    }

    fn message(
        &self,
        after: &Timeline,
        ending: &SearchEnding,
        last_shared_round: Round,
    ) -> Bilingual {
        // The old search has no result if it was inconclusive, or if it had not yet ended.
        let old_result = self.before.ending().filter(|old| old.stop_reason().is_none());
        let are_all_rounds_same = old_result.is_some()
            && self.before.rounds() == after.rounds()
            && self.last_same_round == last_shared_round;

        in_both_languages(|lang| {
            let about_rounds = if last_shared_round > Round(0) {
                lang.unchanged_rounds(self.last_same_round, are_all_rounds_same)
            } else {
                String::new()
            };
            let about_cost = if after.problem().instance().is_known_unsolvable() {
                // The puzzle editor's own message has already said why there is no path.
                String::new()
            } else if let Some(reason) = ending.stop_reason() {
                lang.search_now_stops(reason)
            } else {
                lang.cost_change(old_result.map(SearchEnding::cost), ending.cost())
            };
            lang.join_sentences(&[about_rounds, about_cost])
        })
    }
}
