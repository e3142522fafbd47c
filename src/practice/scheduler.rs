//! Chooses each next question.
//!
//! A skill comes up once the student has had a few questions on each skill before it. Among those
//! that are not mastered the choice is random, so that they are interleaved, and weak skills are
//! favored. A question that went wrong is followed, a little later, by one like it.
//!
//! With a fixed seed none of this applies. The skills take turns, so a whole class sees the same
//! questions.

use std::collections::VecDeque;

use super::generators::{generate, generate_testing};
use super::progress::{Attempt, Progress};
use super::question::Question;
use super::skill::Skill;
use crate::grading::Misconception;
use crate::grid::generate::SeededRng;

/// How many questions a skill has before the next skill comes up.
const QUESTIONS_BEFORE_NEXT_SKILL: u32 = 3;
/// How many times as often a weak skill is chosen as another.
const WEAK_SKILL_WEIGHT: usize = 3;
/// How many other questions come between a wrong answer and the similar question.
const QUESTIONS_BEFORE_RETRY: u64 = 2;

/// A question that is owed to the student after a wrong answer.
struct Retry {
    /// The number that the question will have.
    due: u64,
    skill: Skill,
    misconception: Misconception,
}

pub struct Scheduler {
    seed: u64,
    /// Whether the questions depend on the seed alone, and not on the student's answers.
    is_fixed: bool,
    /// The one skill to ask about, if the student has chosen one.
    drilled_skill: Option<Skill>,
    /// The number of the latest question, from 1.
    question_number: u64,
    retries: VecDeque<Retry>,
    /// Whether the latest question is one of those.
    is_asking_retry: bool,
}

impl Scheduler {
    /// Questions that suit the student's progress.
    pub fn adaptive(seed: u64) -> Self {
        Self {
            seed,
            is_fixed: false,
            drilled_skill: None,
            question_number: 0,
            retries: VecDeque::new(),
            is_asking_retry: false,
        }
    }

    /// Questions that are the same for everyone with this seed.
    pub fn fixed(seed: u64) -> Self {
        Self { is_fixed: true, ..Self::adaptive(seed) }
    }

    /// The seed, if the questions are the same for everyone who has it.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.is_fixed.then_some(self.seed)
    }

    pub fn drilled_skill(&self) -> Option<Skill> {
        self.drilled_skill
    }

    /// Asks about this skill alone from now on, or about all of them if none is given.
    pub fn drill(&mut self, skill: Option<Skill>) {
        self.drilled_skill = skill;
    }

    pub fn question_number(&self) -> u64 {
        self.question_number
    }

    /// Plans a similar question, if this one went wrong.
    pub fn note(&mut self, attempt: &Attempt) {
        // A retry does not earn another, or a student who is stuck would never see a new skill.
        if attempt.is_right || self.is_asking_retry {
            return;
        }
        let shown = attempt.misconception.filter(|shown| attempt.tested.contains(shown));
        if let Some(misconception) = shown.or(attempt.tested.first().copied()) {
            let due = self.question_number + QUESTIONS_BEFORE_RETRY + 1;
            self.retries.push_back(Retry { due, skill: attempt.skill, misconception });
        }
    }

    pub fn next_question(&mut self, progress: &Progress) -> Question {
        let turn = self.question_number as usize % Skill::ALL.len();
        self.question_number += 1;
        // Each question has a generator of its own, so that it does not depend on earlier ones.
        let rng = &mut SeededRng::new(self.seed ^ self.question_number.reverse_bits());

        if self.is_fixed {
            return generate(self.drilled_skill.unwrap_or(Skill::ALL[turn]), rng);
        }
        let retry = self.take_due_retry();
        self.is_asking_retry = retry.is_some();
        if let Some(retry) = retry {
            return generate_testing(retry.skill, retry.misconception, rng);
        }

        let skill = self.drilled_skill.unwrap_or_else(|| choose_skill(progress, rng));
        let untested = progress.untested_misconceptions(skill);
        let answers_to_go =
            skill.required_streak().saturating_sub(progress.record_of(skill).streak);
        // Chance is left to cover the misconceptions, until the streak could end without them.
        if !untested.is_empty() && untested.len() >= answers_to_go as usize {
            generate_testing(skill, rng.choose(&untested), rng)
        } else {
            generate(skill, rng)
        }
    }

    fn take_due_retry(&mut self) -> Option<Retry> {
        let index = self.retries.iter().position(|retry| {
            retry.due <= self.question_number
                && self.drilled_skill.is_none_or(|skill| skill == retry.skill)
        })?;
        self.retries.remove(index)
    }
}

fn choose_skill(progress: &Progress, rng: &mut SeededRng) -> Skill {
    // A skill is listed once for each unit of its weight.
    let mut candidates = Vec::new();
    for skill in Skill::ALL {
        if progress.is_mastered(skill) {
            continue;
        }
        let weight = if progress.is_weak(skill) { WEAK_SKILL_WEIGHT } else { 1 };
        candidates.extend(std::iter::repeat_n(skill, weight));
        if progress.record_of(skill).answered < QUESTIONS_BEFORE_NEXT_SKILL {
            break;
        }
    }
    if candidates.is_empty() { rng.choose(&Skill::ALL) } else { rng.choose(&candidates) }
}
