//! Putting the lines together: which cells are picks, and which round each list belongs to.

use std::collections::HashMap;

use super::state::{PickLine, Trace, TraceState, Waiting};
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::lines::clause::{AnswerLine, Clause};
use crate::grading::answer::model::{
    Answer, Claim, Detail, ListRole, MAX_PLAUSIBLE_VALUE, Mention, NodeList, Says, Unclear,
};

pub fn assemble(lines: Vec<AnswerLine>, context: AnswerContext) -> Result<Answer, Unclear> {
    let mut wordings = HashMap::new();
    lines.iter().for_each(|line| *wordings.entry(line.wording).or_insert(0) += 1);
    let mut trace =
        Trace { context, wordings, state: TraceState::default(), answer: Answer::default() };
    for line in lines {
        if line.clauses.is_empty() { trace.take_remark(line)? } else { trace.take_cells(line) }
    }
    Ok(trace.finish())
}

impl Trace<'_> {
    fn begin_round(&mut self, number: Option<u32>) {
        let first_list = self.answer.lists.len();
        let unclaimed = self.state.waiting.as_ref().and_then(|waiting| waiting.details.first());
        self.state.stray = self.state.stray.or(unclaimed.map(|detail| detail.line));
        self.state.waiting = Some(Waiting { number, first_list, details: Vec::new() });
    }

    /// A line with no cells: a heading, a round's number, figures, a result, or nothing.
    fn take_remark(&mut self, line: AnswerLine) -> Result<(), Unclear> {
        if line.starts_with_path_label && line.facts.is_empty() && !line.ends_in_colon {
            return Err(Unclear { line: line.number });
        }
        let is_sure_of_facts = |claim: &Claim| !line.is_prose || matches!(claim, Claim::Cost(_));
        // Above the trace, a cost among other words is the task's.
        let is_task = line.is_prose && self.answer.picks.is_empty();
        self.answer
            .facts
            .extend(line.facts.iter().filter(|fact| is_sure_of_facts(&fact.claim) && !is_task));
        let is_on_top = self.answer.picks.is_empty() && !line.labels.contains(&ListRole::Path);
        self.answer
            .facts
            .iter_mut()
            .rev()
            .take_while(|fact| fact.line == line.number)
            .for_each(|fact| fact.is_guess |= is_on_top);
        if line.facts.is_empty()
            && line.unattached_details.is_empty()
            && (!line.is_prose || line.ends_in_colon)
        {
            match line.labels[..] {
                [] if !line.ends_in_colon => {}
                [.., ListRole::Start | ListRole::Goal] => self.state.section = None,
                _ => {
                    self.state.section = line
                        .labels
                        .iter()
                        .copied()
                        .find(|&role| role == ListRole::Path)
                        .or(line.labels.last().copied())
                }
            }
            self.state.is_in_list &= line.labels.is_empty();
        }
        if line.is_prose {
            self.answer.doubts.extend(line.round.map(|_| line.number));
            return Ok(());
        }
        if line.round.is_some() {
            self.begin_round(line.round);
            self.state.section = self.state.section.filter(|_| !line.labels.is_empty());
        }
        let is_figure = |detail: &Detail| match detail.says {
            Says::Bare(value) => {
                line.unattached_details.len() == 1 && value.sides[1] <= MAX_PLAUSIBLE_VALUE
            }
            _ => true,
        };
        let are_figures = line.unattached_details.iter().any(is_figure);
        let is_in_list = self.state.is_in_list;
        let details = line
            .unattached_details
            .iter()
            .map(|&detail| Detail { is_guess: detail.is_guess || is_in_list, ..detail });
        match (&mut self.state.waiting, self.answer.picks.last_mut()) {
            _ if line.unattached_details.is_empty() => {}
            (Some(waiting), _) if are_figures && waiting.number.is_some() => {
                waiting.details.extend(details)
            }
            (_, Some(pick)) if are_figures => pick.details.extend(details),
            (_, Some(_)) if line.round.is_some() => return Err(Unclear { line: line.number }),
            (_, Some(_)) => self.state.stray = self.state.stray.or(Some(line.number)),
            // A parent is a cell, and so it needs a role.
            _ if line
                .unattached_details
                .iter()
                .any(|detail| matches!(detail.says, Says::Parent(_))) =>
            {
                return Err(Unclear { line: line.number });
            }
            _ => return Ok(()),
        }
        let has_bare =
            line.unattached_details.iter().any(|detail| matches!(detail.says, Says::Bare(_)));
        self.answer.doubts.extend(has_bare.then_some(line.number));
        Ok(())
    }

    fn take_cells(&mut self, mut line: AnswerLine) {
        if self.is_heading_with_numbers(&line) {
            return;
        }
        let mut clauses = std::mem::take(&mut line.clauses);
        // The cost on a pick's line is that cell's, and not the path's.
        let is_pick = |clause: &&mut Clause| {
            matches!(clause.role, None | Some(ListRole::Pick | ListRole::Goal))
        };
        if let [pick] = &mut clauses
            .iter_mut()
            .filter(is_pick)
            .flat_map(|clause| &mut clause.cells)
            .collect::<Vec<_>>()[..]
        {
            line.facts.retain(|fact| {
                let value = match fact.claim {
                    Claim::Cost(value) => value,
                    Claim::Count(count) | Claim::Length(count) if pick.id != self.context.goal => {
                        f64::from(count).into()
                    }
                    _ => return true,
                };
                pick.details.push(Detail {
                    says: Says::Bare(value),
                    line: fact.line,
                    is_guess: false,
                });
                false
            });
        }
        self.answer.facts.append(&mut line.facts);
        if self.state.waiting.as_ref().is_none_or(|waiting| waiting.number.is_none()) {
            self.begin_round(None);
        }
        let has_pick = clauses.iter().any(|clause| clause.role == Some(ListRole::Pick));
        for mut clause in clauses {
            if clause.round.is_some() {
                self.begin_round(clause.round);
            }
            if clause.role.is_some() {
                self.state.section = None;
            }
            if self.follows_a_title(&clause, &line) {
                self.answer.picks.iter_mut().for_each(|pick| pick.is_guess = true);
            }
            let (role, is_guess) = self.role_of(&clause, &line);
            clause.is_guess |= is_guess;
            match role {
                ListRole::Pick => self.add_picks(clause, &line, false),
                ListRole::Closed if !has_pick => self.add_closed(clause, &line),
                _ => self.add_list(role, clause, &line),
            }
        }
    }

    fn add_picks(&mut self, clause: Clause, line: &AnswerLine, is_from_closed: bool) {
        let is_labeled = clause.role.is_some() || clause.round.is_some();
        let is_reworded = self.state.last.is_some_and(|last| last.wording != line.wording);
        let is_numbered =
            self.state.waiting.as_ref().is_some_and(|waiting| waiting.number.is_some());
        for (index, mut cell) in clause.cells.into_iter().enumerate() {
            cell.is_guess |= clause.is_guess;
            // `Pick (4,1)` and then `Expand (4,1)` are one round.
            if let Some(last) = self.answer.picks.last_mut()
                && (last.id, index, is_numbered) == (cell.id, 0, false)
                && (clause.role.is_some() || (is_reworded && !cell.details.is_empty()))
                && (is_reworded || last.line == line.number)
            {
                last.details.append(&mut cell.details);
                continue;
            }
            self.add_pick(cell);
            self.state.last = Some(PickLine {
                indent: line.indent,
                wording: line.wording,
                is_labeled: is_labeled || is_numbered,
                is_from_closed,
            });
        }
        self.state.labeled_lines += usize::from(is_labeled || is_numbered);
        self.state.is_in_list = false;
    }

    fn add_pick(&mut self, mut cell: Mention) {
        if self.answer.picks.is_empty()
            && cell.id != self.context.start
            && let Some(start) = self
                .answer
                .lists
                .pop_if(|list| list.role == ListRole::Start && list.holds_only(self.context.start))
        {
            // `Start (4,1)` just above the other picks is the first of them.
            self.answer.picks.extend(start.cells);
            self.state.numbers.push(None);
        }
        let waiting = self.state.waiting.take();
        self.state.numbers.push(waiting.as_ref().and_then(|waiting| waiting.number));
        if let Some(mut waiting) = waiting {
            let round = self.answer.picks.len() + 1;
            self.answer
                .lists
                .iter_mut()
                .skip(waiting.first_list)
                .for_each(|list| list.round = round);
            cell.details.append(&mut waiting.details);
        }
        if let Some(line) = self.state.stray.take() {
            // No search has such a figure, so the line is reported once the rounds reach it.
            cell.details.push(Detail { says: Says::Bare(f64::NAN.into()), line, is_guess: true });
        }
        self.state.picked.insert(cell.id);
        self.answer.picks.push(cell);
    }

    /// Where a round names no pick, the cell that it closes is its pick.
    fn add_closed(&mut self, mut clause: Clause, line: &AnswerLine) {
        let has_own_picks = self.state.last.is_some_and(|last| !last.is_from_closed);
        let is_new = |cell: &&Mention| !self.state.picked.contains(&cell.id);
        let new: Vec<Mention> = clause.cells.iter().filter(is_new).cloned().collect();
        let is_reworded = self.state.last.is_some_and(|last| last.wording != line.wording);
        match (clause.cells.len(), new.len()) {
            (1, 1) if has_own_picks => {
                self.add_picks(Clause { is_guess: true, ..clause }, line, false)
            }
            _ if has_own_picks => self.add_list(ListRole::Closed, clause, line),
            (1, 0) if is_reworded => self.add_list(ListRole::Closed, clause, line),
            (1, _) => self.add_picks(clause, line, true),
            _ if self.answer.picks.is_empty() => {
                // A closed list that is sorted says nothing about the order of the picks.
                let is_sorted =
                    |key: fn(&Mention) -> (u16, u16)| clause.cells.is_sorted_by_key(key);
                clause.is_guess |= match self.context.problem.graph() {
                    Some(graph) => {
                        clause.cells.is_sorted_by_key(|cell| graph.ranks()[cell.id.index()])
                    }
                    None => {
                        is_sorted(|cell| cell.id.pos().reading_order())
                            || is_sorted(|cell| (cell.id.pos().x, cell.id.pos().y))
                    }
                };
                self.add_picks(clause, line, true)
            }
            _ => {
                self.add_picks(
                    Clause { cells: new, is_guess: clause.is_guess, ..Clause::default() },
                    line,
                    true,
                );
                self.add_list(ListRole::Closed, clause, line);
            }
        }
    }

    fn add_list(&mut self, role: ListRole, mut clause: Clause, line: &AnswerLine) {
        let picks = self.answer.picks.len();
        // A remark may look back at an earlier round.
        let numbered = self
            .state
            .waiting
            .as_ref()
            .and_then(|waiting| waiting.number)
            .filter(|_| role == ListRole::Ties);
        let round = numbered.map_or(picks, |number| picks.min(number as usize));
        let is_unnumbered =
            self.state.waiting.as_ref().is_none_or(|waiting| waiting.number.is_none());
        let is_wrapped = |last: &NodeList| {
            // In a table, the rest of each list is in a row with no round and no pick.
            line.is_row
                && is_unnumbered
                && (last.role, last.round) == (role, round)
                && self.state.waiting.is_some()
                && self.state.last.is_some_and(|last| !last.is_from_closed)
        };
        let goes_on = self.state.is_in_list
            && matches!(clause.role, None | Some(ListRole::Start | ListRole::Goal))
            && !matches!(role, ListRole::Start | ListRole::Goal);
        let mut recent = self.answer.lists.iter_mut().rev().take(3).enumerate();
        let earlier = recent
            .find(|(back, last)| is_wrapped(last) || (*back == 0 && goes_on && last.role == role));
        self.answer
            .doubts
            .extend((clause.is_guess && clause.role.is_none()).then_some(line.number));
        if let Some((_, list)) = earlier {
            list.cells.append(&mut clause.cells);
            list.is_partial |= clause.is_partial;
            list.is_guess |= clause.is_guess;
        } else {
            let Clause { cells, is_partial, is_guess, .. } = clause;
            self.answer.lists.push(NodeList {
                role,
                round,
                cells,
                line: line.number,
                is_partial,
                is_guess,
            });
        }
        self.state.is_in_list = !matches!(role, ListRole::Start | ListRole::Goal);
    }

    fn finish(mut self) -> Answer {
        let is_from_closed = self.state.last.is_some_and(|last| last.is_from_closed);
        self.answer.settle_last_pick(self.context, is_from_closed);
        self.answer.settle_costs();
        self.answer.settle_numbers(&self.state.numbers);
        self.answer
    }
}
