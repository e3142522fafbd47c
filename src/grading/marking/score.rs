//! Scores a typed answer that belongs to no worksheet. A worksheet has `grading/rubric.rs`.
//!
//! The score is the share of the rounds that are right, from 0 to 1:
//!
//! | The answer | Its score |
//! |---|---|
//! | is right | 1 |
//! | has a right trace, but is wrong about whether H is admissible or consistent | loses one round |
//! | is right except for how it writes coordinates | loses one round |
//! | has any other error | loses the rounds that `partial_credit.rs` counts as wrong |
//! | has such an error, and is too long to be done by hand | keeps the rounds before the error |
//!
//! An unreadable answer gets no score.

use super::partial_credit;
use super::task::MarkingTask;
use crate::grading::answer::model::Answer;
use crate::grading::misconception::Misconception;

/// An answer with more picks was not done by hand. It gets no diagnosis, and credit only for
/// the rounds before its first error.
pub const MAX_PICKS_BY_HAND: usize = 1000;

/// The same goes for an answer with more nodes in its lists and values beside its picks.
const MAX_LISTED_BY_HAND: usize = 100 * MAX_PICKS_BY_HAND;

/// What marking has found out about a readable answer.
pub struct Assessment {
    /// The first wrong round of the trace, counted from 1. It is `None` if the trace is right,
    /// whatever the answer claims about H.
    pub first_wrong_round: Option<u32>,
    /// Whether both the trace and the claims about H are right.
    pub is_all_right: bool,
    pub likeliest_misconception: Option<Misconception>,
}

pub fn is_short_enough_to_diagnose(answer: &Answer) -> bool {
    let listed_count: usize = answer.lists.iter().map(|list| list.nodes.len()).sum();
    let detail_count: usize = answer.picks.iter().map(|pick| pick.details.len()).sum();
    answer.picks.len() <= MAX_PICKS_BY_HAND && listed_count + detail_count <= MAX_LISTED_BY_HAND
}

/// The score of an answer that has at least one pick.
///
/// `needed_rounds` returns how many rounds the right search takes. That needs a search of its own,
/// so it is called only for partial credit.
pub fn score_answer(
    task: &MarkingTask,
    answer: &Answer,
    assessment: &Assessment,
    needed_rounds: impl FnOnce() -> usize,
) -> f64 {
    let written_rounds = answer.picks.len() as f64;
    let all_but_one_round = 1.0 - 1.0 / written_rounds;

    let Some(first_wrong_round) = assessment.first_wrong_round else {
        return if assessment.is_all_right { 1.0 } else { all_but_one_round };
    };

    // A mistake about coordinates is one error, however many cells it affects.
    if matches!(
        assessment.likeliest_misconception,
        Some(Misconception::SwappedXy | Misconception::CountsFromOne)
    ) {
        return all_but_one_round;
    }

    if !is_short_enough_to_diagnose(answer) {
        // The wrong round may be the one after the last that is written.
        let total_rounds = written_rounds.max(f64::from(first_wrong_round));
        return f64::from(first_wrong_round - 1) / total_rounds;
    }

    // A wrong answer always loses at least one round, and its score is never negative.
    let count = partial_credit::count_rounds(task, answer, needed_rounds());
    let total_rounds = count.total.max(1);
    let wrong_rounds = count.wrong.clamp(1, total_rounds);
    1.0 - wrong_rounds as f64 / total_rounds as f64
}
