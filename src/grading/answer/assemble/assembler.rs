//! The main loop of this stage, which passes each clause on as picks or as a list.

use std::collections::VecDeque;

use super::final_pass;
use super::picks_and_lists::PickSource;
use super::state::Assembler;
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::lines::clause::{AnswerLine, Clause};
use crate::grading::answer::model::{
    Answer, Claim, Detail, ListRole, Mention, ParseError, UnclearLine,
};
use crate::graph::NodeId;

/// A line's wording is compared with that of this many lines below it. No trace by hand is longer,
/// and a program's is then never in memory as lines all at once.
const LOOKAHEAD_LINES: usize = 5000;

/// Combines the lines into an answer. Fails at the first line whose content can have no role.
pub fn assemble(
    lines: impl Iterator<Item = Result<AnswerLine, ParseError>>,
    context: AnswerContext,
) -> Result<Answer, ParseError> {
    let mut assembler = Assembler::new(context);
    let mut waiting = VecDeque::new();
    for line in lines {
        let line = line?;
        assembler.count_wording(&line);
        waiting.push_back(line);
        if waiting.len() > LOOKAHEAD_LINES
            && let Some(oldest) = waiting.pop_front()
        {
            assembler.add_line(oldest)?;
        }
    }
    for line in waiting {
        assembler.add_line(line)?;
    }

    let Assembler { mut answer, state, .. } = assembler;
    final_pass::run(&mut answer, &state, context);
    Ok(answer)
}

impl Assembler<'_> {
    fn add_line(&mut self, line: AnswerLine) -> Result<(), UnclearLine> {
        if line.clauses.is_empty() {
            self.add_nodeless_line(&line)?;
        } else if !self.is_title_with_numbers(&line) {
            self.add_line_with_nodes(line);
        }
        Ok(())
    }

    fn add_line_with_nodes(&mut self, mut line: AnswerLine) {
        attach_costs_to_pick(&mut line, self.context.goal);
        self.answer.facts.append(&mut line.facts);

        // A round number on an earlier line still applies to this one.
        if self.state.pending_round_number().is_none() {
            self.begin_round(None);
        }

        let clauses = std::mem::take(&mut line.clauses);
        let line_has_pick = clauses.iter().any(|clause| clause.role == Some(ListRole::Pick));
        for clause in clauses {
            self.add_clause(clause, &line, line_has_pick);
        }
    }

    fn add_clause(&mut self, mut clause: Clause, line: &AnswerLine, line_has_pick: bool) {
        if clause.round.is_some() {
            self.begin_round(clause.round);
        }
        if clause.role.is_some() {
            self.state.section = None;
        }
        self.collapse_routes(&mut clause);
        if self.earlier_picks_look_like_title(&clause, line) {
            for pick in &mut self.answer.picks {
                pick.is_guess = true;
            }
        }

        let inferred = self.infer_role(&clause, line);
        clause.is_guess |= inferred.is_guess;
        match inferred.role {
            ListRole::Pick => self.add_picks(clause, line, PickSource::Explicit),
            ListRole::Closed if !line_has_pick => self.add_closed(clause, line),
            role => self.add_list(role, clause, line),
        }
    }
}

/// On a line with exactly one pick, a cost is a value of that node rather than the cost of the path.
/// So is a count or a length, unless the pick is the goal.
fn attach_costs_to_pick(line: &mut AnswerLine, goal: NodeId) {
    let mut possible_picks: Vec<&mut Mention> = line
        .clauses
        .iter_mut()
        .filter(|clause| clause.is_pick_or_unlabeled() || clause.role == Some(ListRole::Goal))
        .flat_map(|clause| &mut clause.nodes)
        .collect();
    let [pick] = &mut possible_picks[..] else { return };

    for fact in std::mem::take(&mut line.facts) {
        match fact.claim {
            Claim::Cost(value) => pick.details.push(Detail::unlabeled(value, fact.line)),
            Claim::Count(count) | Claim::Length(count) if pick.id != goal => {
                pick.details.push(Detail::unlabeled(f64::from(count).into(), fact.line));
            }
            Claim::Count(_) | Claim::Length(_) | Claim::NoPath => line.facts.push(fact),
        }
    }
}
