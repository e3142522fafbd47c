//! Marks one row of the table, and works out the lists that it leaves.
//!
//! A row can often be understood in several ways. A blank pick may be any of the tied nodes. A wrong
//! field may be a slip of the pen that goes no further, or the student may go on to use it. Each way
//! gives its own `RowOutcome`, and `table.rs` keeps those that fit the later rows.

use super::fault::{Fault, PickProblem, WrongNumber};
use super::list_check::ListCheck;
use super::lists::{Entry, Lists};
use super::method::Method;
use super::number::Number;
use crate::grading::answer::model::WrittenValue;
use crate::grading::form::model::{Column, Form, Row};
use crate::search::{NodeRef, NodeValue, Round, StateId};

/// One way to understand a row.
#[derive(Clone)]
pub struct RowOutcome {
    /// The node that the row is taken to pick.
    pub pick: NodeRef,
    /// The fields that can be read and are wrong.
    pub faults: Vec<(Column, Fault)>,
    /// Whether a wrong field of this row is carried forward into `lists`.
    pub carries_error: bool,
    pub lists: Lists,
}

/// A row whose pick has been decided, and taken from the open list.
struct Picked {
    entry: Entry,
    outcome: RowOutcome,
}

pub struct RowMarker<'a> {
    pub form: &'a Form,
    pub round: Round,
    pub row: &'a Row,
    pub method: &'a Method,
    /// If this is false, the search goes on correctly whatever the student writes.
    pub carries_errors: bool,
}

impl RowMarker<'_> {
    /// Every way to understand the row, the simplest first. The open list must not be empty.
    pub fn outcomes(&self, lists: &Lists) -> Vec<RowOutcome> {
        let picks = self.possible_picks(lists);
        let is_wrong_pick = picks.iter().all(|picked| picked.outcome.has_fault(Column::Pick));
        match self.form.earlier_copy_of(self.round) {
            // Tree search may pick the start again, but never with a G of 0.
            Some(earlier) if is_wrong_pick || earlier == Round(1) => {
                self.outcomes_of_copy(lists, earlier)
            }
            _ => self.outcomes_of(picks),
        }
    }

    fn outcomes_of(&self, picks: Vec<Picked>) -> Vec<RowOutcome> {
        let mut outcomes = Vec::new();
        for picked in picks {
            for Picked { entry, mut outcome } in self.mark_figures(picked) {
                outcome.lists.expand(self.method, &entry);
                outcomes.extend(self.mark_list(&entry, outcome));
            }
        }
        outcomes
    }

    /// Nothing in a copied row was worked out, so none of it follows. Only a figure can be right, by
    /// happening to be that of the correct search.
    fn outcomes_of_copy(&self, lists: &Lists, earlier: Round) -> Vec<RowOutcome> {
        let without_carrying = Self { carries_errors: false, ..*self };
        let mut outcomes = without_carrying.outcomes_of(without_carrying.possible_picks(lists));
        for outcome in &mut outcomes {
            let is_right_anyway = outcome.faults.is_empty();
            for column in self.row.readable_columns() {
                let is_figure = matches!(column, Column::Value(_));
                if !is_right_anyway && !is_figure && !outcome.has_fault(column) {
                    outcome.faults.push((column, Fault::RepeatedRow(earlier)));
                }
            }
        }

        // A single copy may have been written in addition to the rounds, and not in place of one.
        let has_copy_beside = [self.round.previous(), self.round.next()]
            .into_iter()
            .any(|round| self.form.earlier_copy_of(round).is_some());
        if self.carries_errors && !has_copy_beside {
            let faults =
                self.row.readable_columns().map(|column| (column, Fault::RepeatedRow(earlier)));
            outcomes.push(RowOutcome {
                pick: outcomes[0].pick,
                faults: faults.collect(),
                carries_error: true,
                lists: lists.clone(),
            });
        }
        outcomes
    }

    fn possible_picks(&self, lists: &Lists) -> Vec<Picked> {
        let mut allowed = lists.allowed_picks(self.method);
        let Some(written) = self.row.pick.value else {
            // A node that another row picks is the least likely one for this row.
            allowed.sort_by_key(|&index| self.form.has_pick(lists.open[index].state));
            return allowed.into_iter().map(|index| self.take(lists.clone(), index)).collect();
        };

        let entries = (0..lists.open.len()).filter(|&index| lists.open[index].state == written);
        let (right, wrong): (Vec<usize>, Vec<usize>) = entries.partition(|&index| {
            allowed.contains(&index)
                || (self.carries_errors && lists.is_lowest_as_listed(self.method, index))
        });
        if right.is_empty() {
            return self.wrong_picks(lists, written, &allowed, &wrong);
        }

        let mut picks: Vec<Picked> =
            right.iter().map(|&index| self.take(lists.clone(), index)).collect();
        // In tree search, the F shows when a student took the wrong entry of the right node.
        for index in wrong {
            if self.carries_errors
                && let Some(f) = self.row.f.value
                && lists.open[index].f.matches(f)
                && let Some(fault) = wrong_value(written, NodeValue::F, picks[0].entry.f, f)
            {
                let mut picked = self.take_out_of_turn(lists, index);
                picked.outcome.faults.push((Column::Value(NodeValue::F), fault));
                picks.push(picked);
            }
        }
        picks
    }

    /// `entries` are the places of the written node in the open list.
    fn wrong_picks(
        &self,
        lists: &Lists,
        written: StateId,
        allowed: &[usize],
        entries: &[usize],
    ) -> Vec<Picked> {
        // The student may have made a right pick, and only written it down wrongly.
        let mut picks: Vec<Picked> =
            allowed.iter().map(|&index| self.take(lists.clone(), index)).collect();
        if self.carries_errors {
            picks.extend(entries.iter().map(|&index| self.take_out_of_turn(lists, index)));
            if entries.is_empty() {
                picks.push(self.take_unlisted(lists, written));
            }
        }

        let fault = Fault::Pick {
            written,
            problem: self.pick_problem(lists, written, allowed[0], entries),
            allowed: allowed.iter().map(|&index| lists.open[index].state).collect(),
        };
        for picked in &mut picks {
            picked.outcome.faults.push((Column::Pick, fault.clone()));
        }
        picks
    }

    fn pick_problem(
        &self,
        lists: &Lists,
        written: StateId,
        best: usize,
        entries: &[usize],
    ) -> PickProblem {
        let method = self.method;
        let lowest_f = lists.open[best].f;
        match entries.iter().map(|&index| lists.open[index].f).min_by_key(|f| f.key()) {
            Some(_) if !method.algorithm.picks_by_f() => PickProblem::OutOfTurn(method.algorithm),
            Some(f) if lowest_f.is_below(f) => PickProblem::NotLowest { f, lowest_f },
            Some(_) => PickProblem::NotTheTieRule,
            None if method.space.is_off_the_map(written) => PickProblem::OffTheMap,
            None if method.space.is_wall(written) => PickProblem::Wall,
            None if lists.closed_g(written).is_some() => PickProblem::AlreadyPicked,
            None => PickProblem::NotOpen,
        }
    }

    fn take(&self, mut lists: Lists, index: usize) -> Picked {
        let entry = lists.take(self.method, index);
        let pick = entry.node_ref(self.method);
        Picked {
            entry,
            outcome: RowOutcome { pick, faults: Vec::new(), carries_error: false, lists },
        }
    }

    fn take_out_of_turn(&self, lists: &Lists, index: usize) -> Picked {
        let mut lists = lists.clone();
        // With both lists written down, it is known that the student still sees the better nodes.
        if !lists.is_written || self.row.open_list.value.is_none() {
            lists.pass_over_those_ahead_of(self.method, index);
        }
        let mut picked = self.take(lists, index);
        picked.outcome.carries_error = true;
        // The student may have missed the node at first, and reached it later by another route.
        if picked.entry.listed_f.is_none() {
            picked.entry.other_g = self.written_route(&picked.outcome.lists, picked.entry.state);
        }
        picked
    }

    /// The row's G, if it is the G of some node that has been picked, plus the step from there.
    fn written_route(&self, lists: &Lists, state: StateId) -> Option<Number> {
        let written = self.row.g.value?;
        lists.routes_to(self.method, state).into_iter().find(|g| g.matches(written))
    }

    /// Picks a node that is not open, by the route to it that fits the row best.
    fn take_unlisted(&self, lists: &Lists, state: StateId) -> Picked {
        let cheapest = || lists.routes_to(self.method, state).first().copied();
        let g = self.written_route(lists, state).or_else(cheapest);

        let mut lists = lists.clone();
        let g = g.unwrap_or(Number::Exact(self.method.space.zero()));
        lists.open.push(lists.new_entry(self.method, state, g, None));
        let index = lists.open.len() - 1;
        let mut picked = self.take(lists, index);
        picked.outcome.carries_error = true;
        picked
    }

    /// Marks F, G and H. There is one result for each G from which the student may go on.
    fn mark_figures(&self, picked: Picked) -> Vec<Picked> {
        let Picked { entry, mut outcome } = picked;
        let mut add_fault = |which, expected, written| {
            if let Some(fault) = wrong_value(entry.state, which, expected, written) {
                outcome.faults.push((Column::Value(which), fault));
            }
        };

        let mut possible_gs = vec![entry.g];
        possible_gs.extend(entry.other_g);
        let mut wrong_g = None;
        if let Some(written) = self.row.g.value {
            if !entry.is_g_known {
                possible_gs = vec![Number::Carried(written.highest())];
            } else if let Some(&g) = possible_gs.iter().find(|g| g.matches(written)) {
                possible_gs = vec![g];
            } else {
                add_fault(NodeValue::G, entry.g, written);
                wrong_g = entry.g.wrong_side(written).map(Number::Carried);
            }
        }
        if let Some(written) = self.row.h.value {
            add_fault(NodeValue::H, self.method.h(entry.state), written);
        }
        if let Some(written) = self.row.f.value
            && !self.f_follows(&entry, written)
        {
            add_fault(NodeValue::F, entry.f, written);
        }

        let with_g = |g, carries_error| Picked {
            entry: entry.with_g(g),
            outcome: RowOutcome { carries_error, ..outcome.clone() },
        };
        let mut results: Vec<Picked> =
            possible_gs.into_iter().map(|g| with_g(g, outcome.carries_error)).collect();
        if let Some(g) = wrong_g
            && self.carries_errors
        {
            results.push(with_g(g, true));
        }
        results
    }

    /// Whether an F is a right sum, even if it is not the one in the open list.
    fn f_follows(&self, entry: &Entry, written: WrittenValue) -> bool {
        let true_h = self.method.h(entry.state);
        if self.method.f(entry.g, true_h).matches(written) {
            return true;
        }

        // An F that was never listed is first worked out in this row, from the row's G and H.
        let is_about_entry = self.row.pick.value.is_none_or(|state| state == entry.state);
        let as_written = |which, otherwise| match self.row.value(which).value {
            Some(value) => Number::Carried(value.highest()),
            None => otherwise,
        };
        let sum =
            self.method.f(as_written(NodeValue::G, entry.g), as_written(NodeValue::H, true_h));
        self.carries_errors && is_about_entry && entry.listed_f.is_none() && sum.matches(written)
    }

    /// Marks the open list. `outcome` has the lists that the student should have after the round.
    fn mark_list(&self, pick: &Entry, mut outcome: RowOutcome) -> Vec<RowOutcome> {
        let Some(items) = &self.row.open_list.value else { return vec![outcome] };
        // The last list may be blank, and many students put a dash there.
        if items.is_empty() && outcome.lists.is_over(self.method) {
            return vec![outcome];
        }

        let expected = std::mem::take(&mut outcome.lists);
        let check = ListCheck::new(items, &expected, self.method);
        let fault = check.fault();
        let is_wrong = fault.is_some();
        outcome.faults.extend(fault.map(|fault| (Column::OpenList, fault)));

        let mut outcomes = Vec::new();
        if is_wrong || !self.carries_errors {
            outcomes.push(RowOutcome { lists: expected.clone(), ..outcome.clone() });
        }
        if self.carries_errors && !check.lacks_more_than_half() {
            for &cause in check.possible_causes() {
                let lists = check.carried_forward(pick, cause);
                let carries_error = outcome.carries_error || is_wrong;
                outcomes.push(RowOutcome { lists, carries_error, ..outcome.clone() });
            }
        }
        outcomes
    }
}

impl RowOutcome {
    fn has_fault(&self, column: Column) -> bool {
        self.faults.iter().any(|(other, _)| *other == column)
    }
}

fn wrong_value(
    state: StateId,
    which: NodeValue,
    expected: Number,
    written: WrittenValue,
) -> Option<Fault> {
    let written = expected.wrong_side(written)?;
    Some(Fault::Value(WrongNumber { state, which, expected, written }))
}
