//! The loop of rejection sampling, and the small helpers that the generators share.

use crate::grading::Misconception;
use crate::grid::generate::SeededRng;
use crate::practice::question::{Answer, Choice, Question};
use crate::search::Cost;

/// Calls `candidates` until it gives a discriminating question. Each call makes one new problem,
/// and returns the questions that could be asked about it.
pub fn sample<Questions: IntoIterator<Item = Question>>(
    rng: &mut SeededRng,
    mut candidates: impl FnMut(&mut SeededRng) -> Questions,
) -> Question {
    loop {
        let mut good: Vec<Question> =
            candidates(rng).into_iter().filter(Question::is_discriminating).collect();
        if !good.is_empty() {
            return good.swap_remove(rng.below(good.len()));
        }
    }
}

/// True with a probability of 1 in `odds`.
pub fn one_in(odds: usize, rng: &mut SeededRng) -> bool {
    rng.below(odds) == 0
}

/// Every cost in a practice problem is a whole number.
pub fn whole(cost: Cost) -> u64 {
    cost.whole().unwrap_or_default()
}

/// An answer for each thing that was found, or the answer "none" if nothing was.
pub fn found_or_nothing(found: impl IntoIterator<Item = Choice>) -> Vec<Answer> {
    let answers: Vec<Answer> = found.into_iter().map(Answer::Choice).collect();
    if answers.is_empty() { vec![Answer::Choice(Choice::Nothing)] } else { answers }
}

/// Flattens the lists of answers that each misconception could give.
pub fn by_misconception(
    lists: impl IntoIterator<Item = (Misconception, Vec<Answer>)>,
) -> Vec<(Misconception, Answer)> {
    let mut pairs = Vec::new();
    for (misconception, answers) in lists {
        pairs.extend(answers.into_iter().map(|answer| (misconception, answer)));
    }
    pairs
}
