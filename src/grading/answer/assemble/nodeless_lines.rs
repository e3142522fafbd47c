//! Handles the lines that have no clauses.
//!
//! Such a line may be a heading (`Open list:`), a round's number (`Round 3`), the values of a pick
//! on another line (`F=6 G=1`), a result (`cost 8`), or a comment.

use super::state::Assembler;
use crate::grading::answer::lines::clause::AnswerLine;
use crate::grading::answer::model::{
    Claim, Detail, Fact, ListRole, MAX_PLAUSIBLE_VALUE, UnclearLine,
};

impl Assembler<'_> {
    pub fn add_nodeless_line(&mut self, line: &AnswerLine) -> Result<(), UnclearLine> {
        // The line announces a path, but no path could be read from it.
        if line.starts_with_path_label && line.facts.is_empty() && !line.ends_in_colon {
            return Err(UnclearLine { line: line.number });
        }

        self.add_facts(line);
        let could_be_heading = line.facts.is_empty()
            && line.unattached_details.is_empty()
            && (!line.is_prose || line.ends_in_colon);
        if could_be_heading {
            self.update_section(line);
        }

        if line.is_prose {
            // A numbered sentence may describe a pick in words that the parser does not know.
            if line.round.is_some() {
                self.answer.uncertain_lines.push(line.number);
            }
            return Ok(());
        }

        if line.round.is_some() {
            self.begin_round(line.round);
            if line.labels.is_empty() {
                self.state.section = None;
            }
        }
        self.attach_details(line)
    }

    /// Records what the line says about the result.
    fn add_facts(&mut self, line: &AnswerLine) {
        let is_above_trace = self.answer.picks.is_empty();
        // A sentence above the trace restates the task.
        if line.is_prose && is_above_trace {
            return;
        }

        let may_describe_task = is_above_trace && !line.labels.contains(&ListRole::Path);
        for &fact in &line.facts {
            // In a sentence, only a cost is trusted. A count could be of anything.
            if !line.is_prose || matches!(fact.claim, Claim::Cost(_)) {
                self.answer
                    .facts
                    .push(Fact { is_guess: fact.is_guess || may_describe_task, ..fact });
            }
        }
    }

    /// Begins the section that a heading names. A heading without a known label ends the section.
    fn update_section(&mut self, line: &AnswerLine) {
        let Some(&last_label) = line.labels.last() else {
            if line.ends_in_colon {
                self.state.section = None;
            }
            return;
        };

        self.state.is_in_list = false;
        self.state.section = if last_label.is_endpoint() {
            None
        } else if line.labels.contains(&ListRole::Path) {
            Some(ListRole::Path)
        } else {
            Some(last_label)
        };
    }

    /// Gives the line's details to the pick of a numbered round that has just begun, or else to the
    /// last pick.
    fn attach_details(&mut self, line: &AnswerLine) -> Result<(), UnclearLine> {
        let details = &line.unattached_details;
        if details.is_empty() {
            return Ok(());
        }

        // After a list, the details could also belong to the last node of that list.
        let is_in_list = self.state.is_in_list;
        let attached = details
            .iter()
            .map(|&detail| Detail { is_guess: detail.is_guess || is_in_list, ..detail });

        if could_describe_pick(details)
            && let Some(round) = &mut self.state.pending_round
            && round.number.is_some()
        {
            round.details.extend(attached);
        } else if let Some(pick) = self.answer.picks.last_mut() {
            if could_describe_pick(details) {
                pick.details.extend(attached);
            } else if line.round.is_some() {
                return Err(UnclearLine { line: line.number });
            } else {
                self.state.stray_line.get_or_insert(line.number);
            }
        } else if details.iter().any(Detail::is_parent) {
            // A parent is a node, and no node may be ignored.
            return Err(UnclearLine { line: line.number });
        } else {
            // Numbers above the trace are ignored.
            return Ok(());
        }

        // A number without a label could be a pick that the parser failed to recognize.
        if details.iter().any(|detail| detail.unlabeled_value().is_some()) {
            self.answer.uncertain_lines.push(line.number);
        }
        Ok(())
    }
}

/// Whether the details include one with a label, or are a single number of a plausible size.
fn could_describe_pick(details: &[Detail]) -> bool {
    details.iter().any(|detail| match detail.unlabeled_value() {
        Some(value) => details.len() == 1 && value.highest() <= MAX_PLAUSIBLE_VALUE,
        None => true,
    })
}
