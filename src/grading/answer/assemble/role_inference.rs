//! The role of cells that their own line does not label, judged by the lines above.

use super::state::Trace;
use crate::grading::answer::lines::clause::{AnswerLine, Clause};
use crate::grading::answer::model::{ListRole, MAX_PLAUSIBLE_VALUE, NodeList, Says};
use crate::grading::answer::tokenize::token::Notation;

impl Trace<'_> {
    fn is_worded_alone(&self, line: &AnswerLine) -> bool {
        self.wordings[&line.wording] == 1
    }

    /// A date or a class that happens to have two numbers side by side.
    pub fn is_heading_with_numbers(&self, line: &AnswerLine) -> bool {
        let [Clause { role: None, cells, spelling: Some(spelling), .. }] = &line.clauses[..] else {
            return false;
        };
        let is_weak = match spelling {
            Notation::Bracketed(_) | Notation::Labeled | Notation::Entry(_) => false,
            Notation::Comma => line.is_prose,
            Notation::OtherSeparator | Notation::Guessed => true,
        };
        let is_off_map = cells.iter().all(|cell| !self.context.problem.contains(cell.id));
        let is_date = cells.iter().flat_map(|cell| &cell.details).any(
            |detail| matches!(detail.says, Says::Bare(value) if value.sides[1] > MAX_PLAUSIBLE_VALUE),
        );
        let is_too_soon =
            self.answer.picks.is_empty() && cells.len() == 1 && cells[0].id != self.context.start;
        is_weak
            && (is_date
                || cells[0].id.pos().x.max(cells[0].id.pos().y) >= 1900 && is_off_map
                || self.is_worded_alone(line) && (is_off_map || is_too_soon))
    }

    /// Whether the trace only begins here, so that `S to G` above was a title, or `F G` a heading.
    pub fn follows_a_title(&self, clause: &Clause, line: &AnswerLine) -> bool {
        let (picks, start, goal) = (&self.answer.picks, self.context.start, self.context.goal);
        let (Some(first), Some(last)) = (picks.first(), picks.last()) else { return false };
        let names_ends = picks[1..].iter().all(|pick| pick.id == goal) && clause.cells.len() > 2;
        matches!(clause.role, None | Some(ListRole::Pick))
            && clause.cells.first().is_some_and(|cell| cell.id == start)
            && (first.line == last.line && last.line < line.number)
            && (first.id != start || names_ends)
    }

    /// A clause's role, and whether that is a guess.
    pub fn role_of(&self, clause: &Clause, line: &AnswerLine) -> (ListRole, bool) {
        let (picks, start, goal) = (&self.answer.picks, self.context.start, self.context.goal);
        let is_odd = line.is_prose && self.is_worded_alone(line);
        let (Some(first), Some(last)) = (clause.cells.first(), clause.cells.last()) else {
            return (clause.role.unwrap_or(ListRole::Open), is_odd);
        };
        let is_numbered =
            self.state.waiting.as_ref().is_some_and(|waiting| waiting.number.is_some());
        let is_whole_way =
            clause.cells.len() > 2 && [(start, goal), (goal, start)].contains(&(first.id, last.id));
        let begins_again = picks.last().is_some_and(|pick| {
            is_whole_way || (pick.id == goal && first.id == start && start != goal)
        });
        let repeats_picks = picks.len() > 2
            && clause.cells.iter().map(|cell| cell.id).eq(picks.iter().map(|pick| pick.id));
        let list = self.answer.lists.last().filter(|_| self.state.is_in_list);
        let is_below =
            self.state.last.is_some_and(|last| last.is_labeled && line.indent > last.indent);
        let is_aside = self.state.last.is_some_and(|last| last.is_labeled)
            && matches!(
                clause.labels_after[..],
                [ListRole::Walls | ListRole::Neighbors | ListRole::Open | ListRole::Closed, ..]
            )
            && (clause.labels_after[0] != ListRole::Closed
                || self.state.picked.contains(&first.id));

        match (clause.role, self.state.section, list) {
            (None | Some(ListRole::Pick), ..) if repeats_picks => (ListRole::Closed, false),
            (Some(ListRole::Start | ListRole::Goal), ..)
                if is_numbered && !is_odd && (first.id == goal) != picks.is_empty() =>
            {
                (ListRole::Pick, false)
            }
            (Some(ListRole::Start | ListRole::Goal), _, Some(list)) if list.line == line.number => {
                (list.role, false)
            }
            (Some(ListRole::Pick), ..) if begins_again => (ListRole::Closed, true),
            (Some(role), ..) => (role, is_odd && role != ListRole::Pick),
            (_, _, Some(list)) if list.line == line.number => (list.role, false),
            (_, Some(role), _)
                if role != ListRole::Pick
                    && (!is_numbered
                        || matches!(role, ListRole::Path | ListRole::Closed)
                        || clause.round.is_none()) =>
            {
                (role, !matches!(role, ListRole::Path | ListRole::Closed))
            }
            _ if begins_again => (ListRole::Path, !is_whole_way),
            _ if is_numbered => (ListRole::Pick, false),
            (_, _, Some(list)) if list.role == ListRole::Path && !self.is_complete(list) => {
                (ListRole::Path, false)
            }
            (_, _, Some(list)) if is_below => (list.role, true),
            _ if is_below || is_aside => (ListRole::Neighbors, true),
            _ => (ListRole::Pick, is_odd || self.state.labeled_lines > 1),
        }
    }

    fn is_complete(&self, path: &NodeList) -> bool {
        let ends = [self.context.start, self.context.goal];
        path.cells.len() > 1 && path.cells.last().is_some_and(|last| ends.contains(&last.id))
    }
}
