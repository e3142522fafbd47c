//! A lesson's notes, which show only while they are sure to be true.

use crate::mapfile::{AnyFile, Bilingual, NoteTime};
use crate::search::{Moment, Phase, Round, Rule, Rules, Timeline};

/// How far a search agrees with the one that the notes were written about, worked out in slices.
#[derive(Default)]
pub(crate) struct Agreement {
    /// The search that the notes are about, while there is more of it to compare.
    original: Option<Timeline>,
    /// The last note, past which nothing need be compared.
    last: Option<NoteTime>,
    /// How many rounds are known to be the same.
    same: Round,
    is_whole: bool,
    is_only_picks: bool,
    /// Whether G, H and F mean what they did, which is all that a first note may rest on.
    has_same_figures: bool,
}

impl Agreement {
    /// `noted` is the file as it was when its notes were written. `rules` are those in force now.
    pub fn new(noted: &AnyFile, now: &AnyFile, rules: &Rules) -> Self {
        let figures = [Rule::Algorithm, Rule::Moves, Rule::Costs, Rule::Heuristic, Rule::Weight];
        let is_only_picks = noted.same_problem(now);
        let is_whole = is_only_picks && noted.rules.agrees(rules, Rule::Picks);
        let last =
            now.about.notes.keys().next_back().copied().filter(|&last| last != NoteTime::Start);
        let world = noted
            .to_instance()
            .ok()
            .filter(|_| !is_whole && last.is_some() && now.to_instance().is_ok());
        Self {
            original: world.map(|world| Timeline::new(&world, noted.rules.clone())),
            last,
            same: Round(0),
            is_whole,
            is_only_picks,
            has_same_figures: !noted
                .rules
                .differences(rules)
                .iter()
                .any(|rule| figures.contains(rule)),
        }
    }

    /// The same, worked out at once under the file's own rules.
    pub fn settled(noted: &AnyFile, now: &AnyFile) -> Self {
        let mut agreement = Self::new(noted, now, &now.rules);
        if let Some(world) = now.to_instance().ok().filter(|_| !agreement.is_done()) {
            let mut timeline = Timeline::new(&world, now.rules.clone());
            while !agreement.is_done() {
                timeline.work(1024);
                agreement.work(&timeline, 1024);
            }
        }
        agreement
    }

    pub fn is_done(&self) -> bool {
        self.original.is_none()
    }

    /// Compares at most this many more rounds.
    pub fn work(&mut self, now: &Timeline, rounds: u32) {
        let Some(original) = &mut self.original else { return };
        original.work(rounds);
        for _ in 0..rounds {
            let round = self.same.next();
            let has_round = [&*original, now].map(|timeline| round <= timeline.rounds());
            let has_ended = [&*original, now]
                .map(|timeline| round > timeline.rounds() && timeline.ending().is_some());
            if has_round == [true; 2]
                && Some(NoteTime::In(round)) <= self.last
                && original.same_round(now, round)
            {
                self.same = round;
            } else if (0..2).all(|side| has_round[side] || has_ended[side]) {
                self.is_whole = has_ended == [true; 2] && original.same_ending(now);
                self.original = None;
                return;
            }
        }
    }

    fn holds(&self, time: NoteTime) -> bool {
        match time {
            NoteTime::Start => self.has_same_figures,
            NoteTime::In(round) => self.is_whole || round <= self.same,
            NoteTime::End | NoteTime::Try => self.is_whole,
        }
    }

    /// Whether a note is out of sight, because of a change now or before the last save.
    pub fn hides(&self, file: &AnyFile, time: NoteTime) -> bool {
        !self.holds(time) || file.about.stale_notes.contains(&time)
    }
}

/// A file's notes, with how far they still hold.
#[derive(Clone, Copy)]
pub(crate) struct Notes<'a> {
    pub file: &'a AnyFile,
    pub agreement: &'a Agreement,
}

impl<'a> Notes<'a> {
    pub fn at(self, moment: Moment) -> Option<&'a Bilingual> {
        let Self { file, agreement } = self;
        let time = NoteTime::of(moment);
        // Taking another tie changes nothing until it is closed.
        let is_at_tie =
            agreement.is_only_picks && moment == Moment::In(agreement.same.next(), Phase::Pick);
        let holds = (agreement.holds(time) || is_at_tie) && !file.about.stale_notes.contains(&time);
        file.about.notes.get(&time).filter(|_| holds)
    }

    /// What to try once the result is on show.
    pub fn suggestion(self) -> Option<&'a Bilingual> {
        self.file
            .about
            .notes
            .get(&NoteTime::Try)
            .filter(|_| !self.agreement.hides(self.file, NoteTime::Try))
    }
}

impl NoteTime {
    pub fn of(moment: Moment) -> Self {
        match moment {
            Moment::Start => Self::Start,
            Moment::In(round, _) => Self::In(round),
            Moment::End => Self::End,
        }
    }
}

impl AnyFile {
    /// Marks the notes that may be false since the file was `noted`, and returns those newly marked.
    pub(crate) fn mark_stale_notes(&mut self, noted: &Self) -> Vec<NoteTime> {
        let agreement = Agreement::settled(noted, self);
        let is_new =
            |time: &NoteTime| !agreement.holds(*time) && !self.about.stale_notes.contains(time);
        let stale: Vec<NoteTime> = self.about.notes.keys().copied().filter(is_new).collect();
        self.about.stale_notes.extend(&stale);
        stale
    }
}
