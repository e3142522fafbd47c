//! How far a student has come with each skill.
//!
//! A skill is *mastered* while its latest answers are all right, there are enough of them, and
//! between them they rule out each of the skill's misconceptions. A wrong answer starts that over.

use std::collections::BTreeSet;

use super::skill::Skill;
use crate::grading::Misconception;
use crate::lessons::built_in::{LESSONS, Lesson};

/// The result of one question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub skill: Skill,
    pub is_right: bool,
    /// The misconceptions that the question tested.
    pub tested: BTreeSet<Misconception>,
    /// The misconception that gives the student's wrong answer, if one does.
    pub misconception: Option<Misconception>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkillRecord {
    pub answered: u32,
    pub right: u32,
    /// The number of right answers since the last wrong one.
    pub streak: u32,
    /// The misconceptions that those answers have ruled out.
    pub ruled_out: BTreeSet<Misconception>,
    /// The latest of the skill's misconceptions that the student has shown.
    pub last_misconception: Option<Misconception>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// These are in the order of `Skill::ALL`.
    records: [SkillRecord; Skill::ALL.len()],
}

impl Progress {
    pub fn record_of(&self, skill: Skill) -> &SkillRecord {
        &self.records[skill as usize]
    }

    pub(super) fn set_record(&mut self, skill: Skill, record: SkillRecord) {
        self.records[skill as usize] = record;
    }

    pub fn add(&mut self, attempt: &Attempt) {
        let record = &mut self.records[attempt.skill as usize];
        record.answered = record.answered.saturating_add(1);
        if attempt.is_right {
            record.right = record.right.saturating_add(1);
            record.streak = record.streak.saturating_add(1);
            record.ruled_out.extend(&attempt.tested);
            return;
        }

        record.streak = 0;
        record.ruled_out.clear();
        if let Some(misconception) = attempt.misconception
            && attempt.skill.misconceptions().contains(&misconception)
        {
            record.last_misconception = Some(misconception);
        }
    }

    /// The skill's misconceptions that the present streak has not ruled out.
    pub fn untested_misconceptions(&self, skill: Skill) -> Vec<Misconception> {
        let ruled_out = &self.record_of(skill).ruled_out;
        let all = skill.misconceptions().iter().copied();
        all.filter(|misconception| !ruled_out.contains(misconception)).collect()
    }

    pub fn is_mastered(&self, skill: Skill) -> bool {
        self.record_of(skill).streak >= skill.required_streak()
            && self.untested_misconceptions(skill).is_empty()
    }

    /// The streak as it is shown, which is never complete before the skill is mastered.
    pub fn shown_streak(&self, skill: Skill) -> u32 {
        let required = skill.required_streak();
        if self.is_mastered(skill) {
            required
        } else {
            self.record_of(skill).streak.min(required - 1)
        }
    }

    /// Whether the student has got the skill wrong, and has not mastered it since.
    pub fn is_weak(&self, skill: Skill) -> bool {
        let record = self.record_of(skill);
        record.right < record.answered && !self.is_mastered(skill)
    }

    pub fn mastered_count(&self) -> usize {
        Skill::ALL.into_iter().filter(|&skill| self.is_mastered(skill)).count()
    }

    /// Whether every skill is mastered.
    pub fn is_ready(&self) -> bool {
        self.mastered_count() == Skill::ALL.len()
    }

    /// The misconception that the student may still have.
    pub fn suspected_misconception(&self, skill: Skill) -> Option<Misconception> {
        if self.is_weak(skill) { self.record_of(skill).last_misconception } else { None }
    }

    /// The lesson that corrects that misconception, or else the one that teaches the skill.
    pub fn lesson_to_revisit(&self, skill: Skill) -> Lesson {
        let name = match self.suspected_misconception(skill) {
            Some(misconception) => misconception.lesson(skill.usual_kind()),
            None => skill.lesson(),
        };
        Lesson::named(name).unwrap_or(LESSONS[0])
    }
}
