//! Decides which of a lesson's notes are still true after the user changes the problem or the rules.
//!
//! A teacher writes notes about one particular search, such as "round 3 picks B because its F is
//! lowest". After a change, the original search is run next to the current one, and the two are
//! compared round by round. A note on a round is shown if the searches match up to that round. A
//! note on the result is shown if they match to the end. The opening note is shown unless a rule has
//! changed what G, H or F means.

use crate::mapfile::{AnyFile, Bilingual, NoteTime};
use crate::search::{Moment, Phase, Round, Rule, Rules, Timeline};

/// The rules that determine what G, H and F mean.
const SCORING_RULES: [Rule; 5] =
    [Rule::Algorithm, Rule::Moves, Rule::Costs, Rule::Heuristic, Rule::Weight];

/// How many rounds are run and compared at a time when the whole comparison is done at once.
const ROUNDS_PER_BATCH: u32 = 1024;

/// How far the current search matches the original one, which the notes were written about.
///
/// The comparison is incremental, so that the interface stays responsive on a large map.
#[derive(Default)]
pub(crate) struct SearchComparison {
    /// The original search. It is `None` once there is nothing more to compare.
    original: Option<Timeline>,
    /// The time of the last note, not counting the opening one. Later rounds need no comparison.
    last_note: Option<NoteTime>,
    /// The searches are known to match up to and including this round.
    last_matching_round: Round,
    /// Whether the searches are known to match from start to finish.
    matches_completely: bool,
    /// Whether the problem is unchanged, except perhaps for the picks (the choices among ties).
    is_same_problem: bool,
    /// Whether G, H and F mean what they did. The opening note may depend on nothing else.
    has_same_scoring: bool,
}

/// Whether a search that may still be running has a given round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RoundStatus {
    /// The round has been run.
    Available,
    /// The search ended before the round.
    PastEnd,
    /// The search has not gotten that far yet.
    Pending,
}

impl RoundStatus {
    fn of(timeline: &Timeline, round: Round) -> Self {
        if round <= timeline.rounds() {
            Self::Available
        } else if timeline.ending().is_some() {
            Self::PastEnd
        } else {
            Self::Pending
        }
    }
}

impl SearchComparison {
    /// Starts a comparison.
    ///
    /// `original_file` is the file as it was when its notes were written. `rules` are the rules in
    /// effect now, which may differ from those of `current_file`.
    pub fn new(original_file: &AnyFile, current_file: &AnyFile, rules: &Rules) -> Self {
        let is_same_problem = original_file.is_same_problem(current_file);
        let matches_completely =
            is_same_problem && original_file.rules.has_same_value(rules, Rule::Picks);
        let changed_rules = original_file.rules.differences(rules);
        let has_same_scoring = !changed_rules.iter().any(|rule| SCORING_RULES.contains(rule));

        let note_times = current_file.about.notes.keys().copied();
        let last_note = note_times.filter(|&time| time != NoteTime::Start).max();

        let needs_comparison =
            !matches_completely && last_note.is_some() && current_file.to_instance().is_ok();
        let original = if needs_comparison && let Ok(instance) = original_file.to_instance() {
            Some(Timeline::new(&instance, original_file.rules.clone()))
        } else {
            None
        };

        Self {
            original,
            last_note,
            last_matching_round: Round(0),
            matches_completely,
            is_same_problem,
            has_same_scoring,
        }
    }

    /// Runs the whole comparison at once, under the current file's own rules.
    pub fn finished(original_file: &AnyFile, current_file: &AnyFile) -> Self {
        let mut agreement = Self::new(original_file, current_file, &current_file.rules);
        if agreement.is_done() {
            return agreement;
        }
        let Ok(instance) = current_file.to_instance() else { return agreement };

        let mut current = Timeline::new(&instance, current_file.rules.clone());
        while !agreement.is_done() {
            current.work(ROUNDS_PER_BATCH);
            agreement.work(&current, ROUNDS_PER_BATCH);
        }
        agreement
    }

    pub fn is_done(&self) -> bool {
        self.original.is_none()
    }

    /// Advances the original search and compares it with `current`, for at most `max_rounds` rounds.
    pub fn work(&mut self, current: &Timeline, max_rounds: u32) {
        let Some(original) = &mut self.original else { return };
        original.work(max_rounds);

        for _ in 0..max_rounds {
            let round = self.last_matching_round.next();
            let is_needed =
                self.last_note.is_some_and(|last| NoteTime::In(round, Phase::Pick) <= last);
            match (RoundStatus::of(original, round), RoundStatus::of(current, round)) {
                // A later call continues from here, once both searches have caught up.
                (RoundStatus::Pending, _) | (_, RoundStatus::Pending) => return,
                (RoundStatus::Available, RoundStatus::Available)
                    if is_needed && original.same_round(current, round) =>
                {
                    self.last_matching_round = round;
                }
                // The searches differ or have ended, or there are no more notes to check.
                statuses => {
                    let have_both_ended = statuses == (RoundStatus::PastEnd, RoundStatus::PastEnd);
                    self.matches_completely = have_both_ended && original.same_ending(current);
                    self.original = None;
                    return;
                }
            }
        }
    }

    /// Whether the comparison so far shows that a note at this time is still true.
    fn confirms(&self, time: NoteTime) -> bool {
        match time {
            NoteTime::Start => self.has_same_scoring,
            NoteTime::In(round, _) => self.matches_completely || round <= self.last_matching_round,
            NoteTime::End | NoteTime::Try => self.matches_completely,
        }
    }

    /// Whether a note is hidden, either by a change just made or because the file marks it as stale.
    pub fn hides(&self, file: &AnyFile, time: NoteTime) -> bool {
        !self.confirms(time) || file.about.stale_notes.contains(&time)
    }
}

/// A file's notes, together with the comparison that says which of them may be shown.
#[derive(Clone, Copy)]
pub(crate) struct Notes<'a> {
    pub file: &'a AnyFile,
    pub comparison: &'a SearchComparison,
}

impl<'a> Notes<'a> {
    /// Returns the note to show at a moment of the search, if there is one and it is still true.
    pub fn at(self, moment: Moment) -> Option<&'a Bilingual> {
        let Self { file, comparison: agreement } = self;
        let time = self.time_shown_at(moment)?;
        if file.about.stale_notes.contains(&time) {
            return None;
        }

        // Choosing another of the tied nodes changes nothing until that node is closed, so the
        // note is still true during the pick phase of the first round that differs.
        let first_differing_pick = Moment::In(agreement.last_matching_round.next(), Phase::Pick);
        let is_at_changed_tie = agreement.is_same_problem && moment == first_differing_pick;
        if agreement.confirms(time) || is_at_changed_tie {
            file.about.notes.get(&time)
        } else {
            None
        }
    }

    /// The time of the note that belongs to a moment, whether or not it is still true.
    pub fn time_shown_at(self, moment: Moment) -> Option<NoteTime> {
        let times = match moment {
            Moment::In(round, phase) => {
                NoteTime::In(round, Phase::Pick)..=NoteTime::In(round, phase)
            }
            Moment::Start | Moment::End => NoteTime::of(moment)..=NoteTime::of(moment),
        };
        self.file.about.notes.range(times).next_back().map(|(&time, _)| time)
    }

    /// Returns the note that suggests what to try next, once the result is shown.
    pub fn suggestion(self) -> Option<&'a Bilingual> {
        if self.comparison.hides(self.file, NoteTime::Try) {
            return None;
        }
        self.file.about.notes.get(&NoteTime::Try)
    }
}

impl NoteTime {
    /// Returns the time that a note gets if it is written at this moment.
    pub fn of(moment: Moment) -> Self {
        match moment {
            Moment::Start => Self::Start,
            Moment::In(round, Phase::Neighbor(_)) => Self::In(round, Phase::Expand),
            Moment::In(round, phase) => Self::In(round, phase),
            Moment::End => Self::End,
        }
    }
}

impl AnyFile {
    /// Marks as stale the notes that may have become false, and returns the newly marked ones.
    ///
    /// `original_file` is this file as it was when its notes were written.
    pub(crate) fn mark_stale_notes(&mut self, original_file: &Self) -> Vec<NoteTime> {
        let agreement = SearchComparison::finished(original_file, self);
        let note_times = self.about.notes.keys().copied();
        let newly_stale: Vec<NoteTime> = note_times
            .filter(|&time| !agreement.confirms(time) && !self.about.stale_notes.contains(&time))
            .collect();
        self.about.stale_notes.extend(&newly_stale);
        newly_stale
    }
}
