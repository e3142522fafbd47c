//! A lesson's notes, which show only while they are sure to be true.

use super::{Bilingual, MapFile, NoteTime};
use crate::search::{Moment, Phase, Round, Timeline};

/// A file's notes, for as far into the search as they still hold.
pub(crate) struct Notes<'a> {
    written_for: &'a MapFile,
    holds_until: Moment,
}

impl<'a> Notes<'a> {
    pub fn new(written_for: &'a MapFile, now: &MapFile, timeline: &Timeline) -> Self {
        let holds_until =
            if written_for.notes.is_empty() || now.stale_notes || !written_for.same_problem(now) {
                Moment::Start
            } else {
                first_own_pick(written_for, timeline)
                    .map_or(Moment::End, |round| Moment::In(round, Phase::Pick))
            };
        Self { written_for, holds_until }
    }

    pub fn at(&self, moment: Moment) -> Option<&'a Bilingual> {
        let time = match moment {
            Moment::Start => NoteTime::Start,
            Moment::In(round, _) => NoteTime::In(round),
            Moment::End => NoteTime::End,
        };
        self.written_for.notes.get(&time).filter(|_| moment <= self.holds_until)
    }
}

/// The first round in which the teacher took another cell than the file's search does.
fn first_own_pick(file: &MapFile, timeline: &Timeline) -> Option<Round> {
    let picks = &file.rules.picks;
    if *picks == timeline.problem().rules.picks {
        return None;
    }
    let listed =
        timeline.rounds().so_far().zip(picks).find(|&(round, &pick)| timeline.pick(round) != pick);
    let later = timeline.overruled().iter().find(|round| round.0 as usize > picks.len());
    listed.map(|(round, _)| round).or(later.copied())
}

impl MapFile {
    /// This file, ready to save. It says so if it has changed since its notes were written.
    pub(crate) fn changed_from(mut self, original: &Self) -> Self {
        let has_later_notes = self.notes.keys().any(|&time| time != NoteTime::Start);
        self.stale_notes |= has_later_notes
            && (!original.same_problem(&self) || original.rules.picks != self.rules.picks);
        self
    }
}
