//! Reports the first pick that is wrong, missing or extra, which the replay has already found.
//!
//! Before it blames the student, it looks for a line that the parser may have misread.

use crate::grading::answer::model::{Answer, Mention};
use crate::grading::marking::coordinates::{COORDINATE_MISTAKES, intended_cell};
use crate::grading::marking::findings::{AnswerPosition, Findings};
use crate::grading::marking::replay::Replay;
use crate::grading::marking::task::MarkingTask;
use crate::grading::misconception::Misconception;
use crate::search::{NodeRef, ProblemData};

/// A hint about coordinates is given if correcting them makes this many more picks right.
const MIN_PICKS_GAINED: usize = 3;

/// Adds a finding unless the replay is complete.
pub fn check(task: &MarkingTask, answer: &Answer, replay: &Replay, findings: &mut Findings) {
    if replay.is_complete {
        return;
    }
    let chosen = answer.picks.get(replay.right_picks).map(|pick| pick.id);
    let coordinate_mistakes = match replay.timeline.problem().data() {
        ProblemData::Grid(_) => likely_coordinate_mistakes(task, &answer.picks, replay.right_picks),
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => &[],
    };

    let position = AnswerPosition::In(replay.wrong_round());
    findings.add_error(position, ambiguous_line(task, answer, replay), |lang| {
        let mut sentences = task.explain_wrong_pick(chosen, replay, lang);
        if coordinate_mistakes.contains(&Misconception::SwappedXy) {
            sentences.push(lang.looks_swapped());
        }
        if coordinate_mistakes.contains(&Misconception::CountsFromOne) {
            sentences.push(lang.looks_counted_from_one());
        }
        lang.join_sentences(&sentences)
    });
}

/// A line that could be read in another way, which would change the first wrong round.
fn ambiguous_line(task: &MarkingTask, answer: &Answer, replay: &Replay) -> Option<usize> {
    let up_to_wrong_pick = answer.picks.iter().take(replay.right_picks + 1);
    if let Some(guessed) = up_to_wrong_pick.rev().find(|pick| pick.is_guess) {
        return Some(guessed.line);
    }

    // The replay may have counted a goal that the answer leaves out.
    let right_picks = replay.right_picks.min(answer.picks.len());
    skipped_line(answer, right_picks)
        .or_else(|| line_with_extra_picks(task, &answer.picks, replay, right_picks))
}

/// A line between the first pick and the wrong one that may hold a pick, but was not read as one.
fn skipped_line(answer: &Answer, right_picks: usize) -> Option<usize> {
    let first_pick = answer.picks[..right_picks].first()?;
    let wrong_line = answer.picks.get(right_picks).map_or(usize::MAX, |pick| pick.line);
    answer.uncertain_lines.iter().copied().find(|&line| first_pick.line < line && line < wrong_line)
}

/// The first line with several picks, if more picks are right when only the first or only the last
/// of each line is taken. The other nodes on a line may then be neighbors or parents.
fn line_with_extra_picks(
    task: &MarkingTask,
    picks: &[Mention],
    replay: &Replay,
    right_picks: usize,
) -> Option<usize> {
    let lines = || picks.chunk_by(|left, right| left.line == right.line);
    let crowded_line = lines().find(|line| line.len() > 1)?;

    let problem = replay.timeline.problem();
    let gets_further = |choose: fn(&[Mention]) -> Option<&Mention>| {
        let one_per_line: Vec<NodeRef> =
            lines().filter_map(choose).map(|pick| problem.node_ref(pick.id)).collect();
        task.replay(&one_per_line).right_picks > right_picks
    };
    if gets_further(|line| line.first()) || gets_further(|line| line.last()) {
        Some(crowded_line[0].line)
    } else {
        None
    }
}

/// The mistakes about coordinates whose correction takes the picks clearly further, if any.
fn likely_coordinate_mistakes(
    task: &MarkingTask,
    picks: &[Mention],
    right_picks: usize,
) -> &'static [Misconception] {
    // Near the end of the answer a smaller gain will do, but there must be some gain.
    let needed = (right_picks + MIN_PICKS_GAINED).min(picks.len()).max(right_picks + 1);
    for mistakes in COORDINATE_MISTAKES {
        let corrected: Vec<NodeRef> =
            picks.iter().map(|pick| intended_cell(pick.id, mistakes).into()).collect();
        if task.replay(&corrected).right_picks >= needed {
            return mistakes;
        }
    }
    &[]
}
