//! Infers the role of a clause from its own labels and from the lines above it.
//!
//! The rules are heuristics, and are tried in order. A node with no evidence for any other role is
//! a pick. This file also recognizes titles that only appear to name nodes.

use super::state::Assembler;
use crate::grading::answer::lines::clause::{AnswerLine, Clause};
use crate::grading::answer::model::{Detail, ListRole, MAX_PLAUSIBLE_VALUE, NodeList};
use crate::grading::answer::tokenize::token::Notation;
use crate::graph::NodeId;

/// A coordinate that is outside the map and at least this large is taken for a year.
const MIN_YEAR: u16 = 1900;

/// The role of a clause, and whether it is only a guess.
pub struct InferredRole {
    pub role: ListRole,
    pub is_guess: bool,
}

impl InferredRole {
    fn certain(role: ListRole) -> Self {
        Self { role, is_guess: false }
    }

    fn guess(role: ListRole) -> Self {
        Self { role, is_guess: true }
    }
}

impl Assembler<'_> {
    /// Whether the line is a date or a class number, in which two numbers only look like a cell.
    pub fn is_title_with_numbers(&self, line: &AnswerLine) -> bool {
        let [Clause { role: None, nodes, notation: Some(notation), .. }] = &line.clauses[..] else {
            return false;
        };
        let is_surely_node = match notation {
            Notation::Bracketed(_) | Notation::Labeled | Notation::Entry(_) => true,
            Notation::Comma => !line.is_prose,
            Notation::OtherSeparator | Notation::Guessed => false,
        };
        if is_surely_node {
            return false;
        }

        let first = nodes[0].id;
        let is_off_map = nodes.iter().all(|node| !self.context.problem.contains(node.id));
        let has_year_as_coordinate = is_off_map && first.pos().x.max(first.pos().y) >= MIN_YEAR;
        let has_year_as_value = nodes
            .iter()
            .flat_map(|node| &node.details)
            .filter_map(Detail::unlabeled_value)
            .any(|value| value.highest() > MAX_PLAUSIBLE_VALUE);
        let is_unlikely_first_pick =
            self.answer.picks.is_empty() && nodes.len() == 1 && first != self.context.start;

        has_year_as_value
            || has_year_as_coordinate
            || (self.has_unique_wording(line) && (is_off_map || is_unlikely_first_pick))
    }

    /// Whether the trace seems to begin only at this clause. The picks so far then came from a title
    /// such as `S to G`, or from a header such as `F G`.
    pub fn earlier_picks_look_like_title(&self, clause: &Clause, line: &AnswerLine) -> bool {
        let start = self.context.start;
        let picks = &self.answer.picks;
        let (Some(first), Some(last)) = (picks.first(), picks.last()) else { return false };

        let begins_trace = clause.is_pick_or_unlabeled()
            && clause.nodes.first().is_some_and(|node| node.id == start);
        let are_on_one_earlier_line = first.line == last.line && last.line < line.number;
        let name_only_endpoints = picks[1..].iter().all(|pick| pick.id == self.context.goal);
        begins_trace
            && are_on_one_earlier_line
            && (first.id != start || (name_only_endpoints && clause.nodes.len() > 2))
    }

    pub fn infer_role(&self, clause: &Clause, line: &AnswerLine) -> InferredRole {
        let Some(first) = clause.nodes.first() else {
            let role = clause.role.unwrap_or(ListRole::Open);
            return InferredRole { role, is_guess: self.looks_like_comment(line) };
        };
        if clause.is_pick_or_unlabeled() && self.repeats_all_picks(clause) {
            return InferredRole::certain(ListRole::Closed);
        }
        match clause.role {
            Some(label) => self.infer_labeled_role(label, clause, first.id, line),
            None => self.infer_unlabeled_role(clause, first.id, line),
        }
    }

    /// A clause has the role of its label, with three exceptions.
    fn infer_labeled_role(
        &self,
        label: ListRole,
        clause: &Clause,
        first_node: NodeId,
        line: &AnswerLine,
    ) -> InferredRole {
        let is_comment = self.looks_like_comment(line);
        if label.is_endpoint() {
            // `1. Start (4,1)` and `9. Goal (0,3)` are the first and the last pick.
            let is_numbered = self.state.pending_round_number().is_some();
            let is_goal = first_node == self.context.goal;
            let fits_as_pick = if self.answer.picks.is_empty() { !is_goal } else { is_goal };
            if is_numbered && fits_as_pick && !is_comment {
                return InferredRole::certain(ListRole::Pick);
            }
            // In `path: (4,1) (4,2) goal (0,3)`, the goal is part of the list.
            if let Some(list) = self.current_list()
                && list.line == line.number
            {
                return InferredRole::certain(list.role);
            }
        }

        // A second list of picks is a summary of the first.
        if label == ListRole::Pick && self.starts_over(clause) {
            return InferredRole::guess(ListRole::Closed);
        }
        InferredRole { role: label, is_guess: is_comment && label != ListRole::Pick }
    }

    fn infer_unlabeled_role(
        &self,
        clause: &Clause,
        first_node: NodeId,
        line: &AnswerLine,
    ) -> InferredRole {
        let is_numbered = self.state.pending_round_number().is_some();
        let current_list = self.current_list();
        if let Some(list) = current_list
            && list.line == line.number
        {
            return InferredRole::certain(list.role);
        }

        match self.state.section {
            None | Some(ListRole::Pick) => {}
            Some(role @ (ListRole::Path | ListRole::Closed)) => return InferredRole::certain(role),
            // A clause with its own round number is no longer part of the section.
            Some(_) if is_numbered && clause.round.is_some() => {}
            Some(role) => return InferredRole::guess(role),
        }

        if self.starts_over(clause) {
            return InferredRole { role: ListRole::Path, is_guess: !self.joins_endpoints(clause) };
        }
        if is_numbered {
            return InferredRole::certain(ListRole::Pick);
        }
        if current_list.is_some_and(|list| self.is_unfinished_path(list)) {
            return InferredRole::certain(ListRole::Path);
        }

        // Where picks are labeled, indented or annotated nodes are something else.
        if let Some(pick_line) = self.state.last_pick_line
            && pick_line.is_labeled
        {
            if line.indent > pick_line.indent {
                return InferredRole::guess(
                    current_list.map_or(ListRole::Neighbors, |list| list.role),
                );
            }
            if self.is_note_on_neighbor(clause, first_node) {
                return InferredRole::guess(ListRole::Neighbors);
            }
        }

        let is_guess = self.looks_like_comment(line) || self.state.labeled_pick_lines > 1;
        InferredRole { role: ListRole::Pick, is_guess }
    }

    fn looks_like_comment(&self, line: &AnswerLine) -> bool {
        line.is_prose && self.has_unique_wording(line)
    }

    /// The list that the last nodes belonged to, if the next ones could continue it.
    fn current_list(&self) -> Option<&NodeList> {
        if self.state.is_in_list { self.answer.lists.last() } else { None }
    }

    /// Whether the clause lists exactly the picks so far, of which there are at least three.
    fn repeats_all_picks(&self, clause: &Clause) -> bool {
        let picks = &self.answer.picks;
        picks.len() > 2
            && clause.nodes.iter().map(|node| node.id).eq(picks.iter().map(|pick| pick.id))
    }

    /// Whether the clause runs from the start to the goal, or back, with other nodes in between.
    fn joins_endpoints(&self, clause: &Clause) -> bool {
        let [first, _, .., last] = &clause.nodes[..] else { return false };
        let start = self.context.start;
        let goal = self.context.goal;
        (first.id == start && last.id == goal) || (first.id == goal && last.id == start)
    }

    /// Whether the clause goes over the search again, instead of continuing the picks so far.
    fn starts_over(&self, clause: &Clause) -> bool {
        let Some(last_pick) = self.answer.picks.last() else { return false };
        let start = self.context.start;
        let goal = self.context.goal;

        let begins_at_start = clause.nodes.first().is_some_and(|first| first.id == start);
        self.joins_endpoints(clause) || (last_pick.id == goal && begins_at_start && start != goal)
    }

    /// Whether the list is a path that has not reached the goal yet or, written backward, the start.
    fn is_unfinished_path(&self, list: &NodeList) -> bool {
        let endpoints = [self.context.start, self.context.goal];
        let is_finished = matches!(&list.nodes[..], [_, .., last] if endpoints.contains(&last.id));
        list.role == ListRole::Path && !is_finished
    }

    /// Whether the clause is a note such as `(5,1) is a wall` or `(4,2) goes to open`.
    fn is_note_on_neighbor(&self, clause: &Clause, first_node: NodeId) -> bool {
        match clause.labels_after.first() {
            Some(ListRole::Walls | ListRole::Neighbors | ListRole::Open) => true,
            // Of a node that has not been picked yet, `is closed` announces the pick.
            Some(ListRole::Closed) => self.state.picked.contains(&first_node),
            _ => false,
        }
    }
}
