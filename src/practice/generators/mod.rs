//! Makes the questions, by rejection sampling: generate a random problem, search it, and try again
//! until there is something to ask that a misconception would get wrong.
//!
//! Whatever should be equally frequent, such as yes and no, is decided before the sampling begins.
//! Otherwise the kind of question that is easier to find would come up more often.
//!
//! A seed must give the same questions in every release, so the order in which random numbers are
//! drawn must not change. `../tests/questions.rs` checks a sample.

mod admissible;
mod compare;
mod consistent;
mod expand;
mod pick;
mod problems;
mod puzzle;
mod sampling;
mod stop;
mod update;

use super::question::Question;
use super::skill::Skill;
use crate::grading::Misconception;
use crate::grid::generate::SeededRng;

pub fn generate(skill: Skill, rng: &mut SeededRng) -> Question {
    match skill {
        Skill::Pick => pick::generate(rng),
        Skill::Expand => expand::generate(rng),
        Skill::Update => update::generate(rng),
        Skill::Stop => stop::generate(rng),
        Skill::Admissible => admissible::generate(rng),
        Skill::Consistent => consistent::generate(rng),
        Skill::Compare => compare::generate(rng),
        Skill::Puzzle => puzzle::generate(rng),
    }
}

/// A question that tests `misconception`, if that is one of the skill's.
pub fn generate_testing(
    skill: Skill,
    misconception: Misconception,
    rng: &mut SeededRng,
) -> Question {
    let can_be_tested = skill.misconceptions().contains(&misconception);
    loop {
        let question = generate(skill, rng);
        if !can_be_tested || question.tested_misconceptions().contains(&misconception) {
            return question;
        }
    }
}
