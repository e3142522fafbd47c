//! Adds a clause whose role is known to the answer, and decides which round it belongs to.

use super::state::{Assembler, PickLine};
use crate::grading::answer::lines::clause::{AnswerLine, Clause};
use crate::grading::answer::model::{Detail, ListRole, Mention, NodeList};
use crate::search::ProblemData;

/// How many of the latest lists a table row can continue, one for each column of lists.
const MAX_WRAPPED_LISTS: usize = 3;

/// Why a node is taken as a pick.
#[derive(Clone, Copy, PartialEq)]
pub enum PickSource {
    /// It is written as a pick.
    Explicit,
    /// It is new in a closed list.
    ClosedList,
}

impl Assembler<'_> {
    /// Adds each node of the clause as the pick of one round.
    pub fn add_picks(&mut self, clause: Clause, line: &AnswerLine, source: PickSource) {
        let has_label = clause.role.is_some();
        let is_numbered = self.state.pending_round_number().is_some();
        let is_labeled = has_label || is_numbered || clause.round.is_some();
        let is_reworded = self.state.differs_from_last_pick_line(line);

        for (index, mut node) in clause.nodes.into_iter().enumerate() {
            node.is_guess |= clause.is_guess;

            // `Pick (4,1)` followed by `Expand (4,1)` describes one round, not two.
            let may_restate_pick = index == 0
                && !is_numbered
                && (has_label || (is_reworded && !node.details.is_empty()));
            if may_restate_pick
                && let Some(last_pick) = self.answer.picks.last_mut()
                && last_pick.id == node.id
                && (is_reworded || last_pick.line == line.number)
            {
                last_pick.details.append(&mut node.details);
                continue;
            }

            self.add_pick(node);
            if !is_labeled && self.state.labeled_pick_lines == 1 {
                self.state.unmarked_picks.push(self.answer.picks.len() - 1);
            }
            self.state.last_pick_line = Some(PickLine {
                indent: line.indent,
                wording_hash: line.wording_hash,
                is_labeled,
                is_from_closed: source == PickSource::ClosedList,
            });
        }

        if is_labeled {
            self.state.labeled_pick_lines += 1;
            // Between two marked picks, unmarked nodes may have been the first one's neighbors.
            for index in std::mem::take(&mut self.state.unmarked_picks) {
                self.answer.picks[index].is_guess = true;
            }
        }
        self.state.is_in_list = false;
    }

    /// Adds one pick, which completes the pending round.
    fn add_pick(&mut self, mut pick: Mention) {
        if self.answer.picks.is_empty() && pick.id != self.context.start {
            self.promote_start_to_pick();
        }

        self.state.round_numbers.push(self.state.pending_round_number());
        if let Some(mut pending) = self.state.pending_round.take() {
            let round = self.answer.picks.len() + 1;
            for list in self.answer.lists.iter_mut().skip(pending.first_list_index) {
                list.round = round;
            }
            pick.details.append(&mut pending.details);
        }

        if let Some(line) = self.state.stray_line.take() {
            // NaN equals no value of any search, so marking reports the line when it gets this far.
            pick.details
                .push(Detail { is_guess: true, ..Detail::unlabeled(f64::NAN.into(), line) });
        }

        self.state.picked.insert(pick.id);
        self.answer.picks.push(pick);
    }

    /// Takes a `Start (4,1)` directly above the other picks as the first pick.
    fn promote_start_to_pick(&mut self) {
        let start = self.context.start;
        let names_start =
            |list: &mut NodeList| list.role == ListRole::Start && list.holds_only(start);
        if let Some(list) = self.answer.lists.pop_if(names_start) {
            self.answer.picks.extend(list.nodes);
            self.state.round_numbers.push(None);
        }
    }

    /// Adds a closed list from a line that has no labeled pick. If the answer does not name its
    /// picks, the nodes that are new in the list are the picks.
    pub fn add_closed(&mut self, mut clause: Clause, line: &AnswerLine) {
        let is_new = |node: &&Mention| !self.state.picked.contains(&node.id);
        let new_nodes: Vec<Mention> = clause.nodes.iter().filter(is_new).cloned().collect();
        let is_single_node = clause.nodes.len() == 1;

        if self.state.is_last_pick_explicit() {
            if is_single_node && !new_nodes.is_empty() {
                // `Close (4,2)` may be another way to say `Pick (4,2)`.
                clause.is_guess = true;
                self.add_picks(clause, line, PickSource::Explicit);
            } else {
                self.add_list(ListRole::Closed, clause, line);
            }
        } else if is_single_node {
            if new_nodes.is_empty() && self.state.differs_from_last_pick_line(line) {
                self.add_list(ListRole::Closed, clause, line);
            } else {
                self.add_picks(clause, line, PickSource::ClosedList);
            }
        } else if self.answer.picks.is_empty() {
            // A closed list that is sorted says nothing about the order of the picks.
            clause.is_guess |= self.is_sorted(&clause.nodes);
            self.add_picks(clause, line, PickSource::ClosedList);
        } else {
            let picks = Clause { nodes: new_nodes, is_guess: clause.is_guess, ..Clause::default() };
            self.add_picks(picks, line, PickSource::ClosedList);
            self.add_list(ListRole::Closed, clause, line);
        }
    }

    /// Whether the nodes are in order of their names, or of their rows or columns.
    fn is_sorted(&self, nodes: &[Mention]) -> bool {
        match self.context.problem.data() {
            ProblemData::Graph(graph) => {
                nodes.is_sorted_by_key(|node| graph.name_ranks()[node.id.index()])
            }
            ProblemData::Grid(_) | ProblemData::Puzzle(_) => {
                let positions = || nodes.iter().map(|node| node.id.pos());
                positions().is_sorted_by_key(|pos| pos.reading_order())
                    || positions().is_sorted_by_key(|pos| (pos.x, pos.y))
            }
        }
    }

    /// Adds the clause as a new list, or appends it to a list that it continues.
    pub fn add_list(&mut self, role: ListRole, clause: Clause, line: &AnswerLine) {
        if clause.is_guess && clause.role.is_none() {
            self.answer.uncertain_lines.push(line.number);
        }

        let round = self.round_of_list(role);
        if let Some(list) = self.continued_list(role, round, &clause, line) {
            list.nodes.extend(clause.nodes);
            list.is_partial |= clause.is_partial;
            list.is_guess |= clause.is_guess;
        } else {
            self.answer.lists.push(NodeList {
                role,
                round,
                nodes: clause.nodes,
                line: line.number,
                is_partial: clause.is_partial,
                is_guess: clause.is_guess,
            });
        }
        self.state.is_in_list = !role.is_endpoint();
    }

    /// A list belongs to the round of the last pick, but a note on ties may name an earlier round.
    fn round_of_list(&self, role: ListRole) -> usize {
        let last_round = self.answer.picks.len();
        match self.state.pending_round_number() {
            Some(number) if role == ListRole::Ties => last_round.min(number as usize),
            _ => last_round,
        }
    }

    /// The earlier list that this clause is the rest of, if there is one.
    fn continued_list(
        &mut self,
        role: ListRole,
        round: usize,
        clause: &Clause,
        line: &AnswerLine,
    ) -> Option<&mut NodeList> {
        // A label such as `goal` can mark one node in the middle of a list.
        let continues_last_list = self.state.is_in_list
            && clause.role.is_none_or(ListRole::is_endpoint)
            && !role.is_endpoint()
            && self.answer.lists.last().is_some_and(|last| last.role == role);
        if continues_last_list {
            return self.answer.lists.last_mut();
        }

        // In a table, long lists wrap into a row that has no round number and no pick.
        let is_wrapped_row = line.is_table_row
            && self.state.pending_round.as_ref().is_some_and(|pending| pending.number.is_none())
            && self.state.is_last_pick_explicit();
        if !is_wrapped_row {
            return None;
        }
        let mut recent_lists = self.answer.lists.iter_mut().rev().take(MAX_WRAPPED_LISTS);
        recent_lists.find(|list| list.role == role && list.round == round)
    }
}
