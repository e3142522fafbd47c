//! Turns a loaded map into a search, and puts what goes wrong into messages for the command line.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::output::print_notice;
use crate::grading::questions::reason_not_to_grade;
use crate::mapfile::opened::FileError;
use crate::mapfile::{AnyFile, DraftInstance, Fault, ReadError};
use crate::search::{AnySearch, Instance, Rules, SearchEnding, Timeline};
use crate::text::{Lang, mark_label};

/// The problem that a file describes. This fails if the file lacks a start or a goal.
pub fn instance_of(file: &AnyFile, name: &Path, lang: Lang) -> Result<Instance> {
    file.to_instance().map_err(|error| {
        let advice = match file.instance {
            DraftInstance::Graph(_) => lang.hint_give_start_and_goal_names(),
            DraftInstance::Grid(_) | DraftInstance::Puzzle(_) => {
                lang.hint_give_start_and_goal_cells()
            }
        };
        anyhow!("{}{advice}", file_error(name, Fault::Map(error), lang))
    })
}

/// Runs a file's search to its end, and checks whether the path that it found is a shortest one.
pub fn run_search(file: &AnyFile, name: &Path, lang: Lang) -> Result<Timeline> {
    let timeline = Timeline::finished(&instance_of(file, name, lang)?, file.rules.clone());
    report_refused_pick(timeline.search(), lang);
    Ok(timeline)
}

/// Fails if a search under these rules cannot be graded.
pub fn ensure_gradable(rules: &Rules, lang: Lang) -> Result<()> {
    match reason_not_to_grade(rules, lang) {
        Some(reason) => Err(anyhow!(reason)),
        None => Ok(()),
    }
}

/// Says so if the `picks` rule named a node that the search could not pick.
pub fn report_refused_pick(search: &AnySearch, lang: Lang) {
    // An algorithm that has no ties ignores the picks, so it has no tie rule to take over.
    if search.problem().algorithm().picks_by_f()
        && let Some((round, label)) = search.refused_pick()
    {
        let kind = search.problem().kind();
        print_notice(&lang.pick_refused(kind, round, &mark_label(kind, &label)));
    }
}

/// Says so if the search gave up or was cut off, or did not run because the problem is known to
/// have no solution. CSV has no column for that, so it goes to standard error.
pub fn report_early_ending(search: &AnySearch, lang: Lang) {
    let is_unsolvable = search.problem().instance().is_known_unsolvable();
    if is_unsolvable || search.ending().and_then(SearchEnding::stop_reason).is_some() {
        print_notice(&lang.describe_ending(search));
    }
}

/// An error whose message begins with the file's name.
pub fn file_error(name: &Path, error: impl Into<ReadError>, lang: Lang) -> anyhow::Error {
    anyhow!(lang.file_error(&FileError::new(name, error)))
}
