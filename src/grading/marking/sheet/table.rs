//! Finds the reading of a whole table that leaves the fewest wrong fields.
//!
//! A *reading* is one way to understand every row. Whether a wrong number was carried forward, or
//! which tied node a blank stands for, shows only in later rows. So this is a beam search: it goes
//! down the table, extends each reading by every outcome of the next row, and keeps the best few.

use std::collections::HashSet;
use std::rc::Rc;

use super::fault::Fault;
use super::lists::Lists;
use super::method::Method;
use super::row::{RowMarker, RowOutcome};
use crate::grading::form::model::{Column, Form, Row};
use crate::search::{NodeRef, Round};

const MAX_BEAM_WIDTH: usize = 64;
const MIN_BEAM_WIDTH: usize = 4;
/// The beam is narrower for a table with very long lists, so that it holds about this many items.
const ITEMS_IN_BEAM: usize = 2000;

/// How one row of a reading went.
pub struct ReadRow {
    pub pick: NodeRef,
    pub faults: Vec<(Column, Fault)>,
    /// Whether an error of an earlier row has been carried forward to this one.
    pub follows_error: bool,
}

impl ReadRow {
    pub fn fault(&self, column: Column) -> Option<&Fault> {
        self.faults.iter().find(|(other, _)| *other == column).map(|(_, fault)| fault)
    }
}

#[derive(Clone)]
pub struct Reading {
    /// From round 1. The last may be an extra row for the goal.
    pub rows: Vec<Rc<ReadRow>>,
    /// The lists after the last row.
    pub lists: Lists,
    /// The last round, once the search is over.
    pub ends_after: Option<Round>,
    /// The first row that is written after the end.
    pub first_late_row: Option<Round>,
    has_carried_error: bool,
    /// The fields that neither follow nor have the value of the correct search.
    errors: usize,
    /// The fields that do not follow.
    faults: usize,
}

impl Reading {
    /// The reading of no rows.
    pub fn new(method: &Method) -> Self {
        let lists = Lists::new(method);
        Self {
            rows: Vec::new(),
            ends_after: lists.is_over(method).then_some(Round(0)),
            lists,
            first_late_row: None,
            has_carried_error: false,
            errors: 0,
            faults: 0,
        }
    }

    /// The reading of row 1 as the sheet prints it.
    pub fn after_first_row(method: &Method) -> Self {
        let form = Form::default();
        let reader = TableReader { form: &form, method, correct: None, allows_errors: false };
        reader.extend(Self::new(method), Round(1)).swap_remove(0)
    }

    pub fn row(&self, round: Round) -> Option<&ReadRow> {
        self.rows.get(round.0.checked_sub(1)? as usize).map(Rc::as_ref)
    }

    /// Whether a readable field has the value that this reading expects.
    pub fn accepts(&self, round: Round, column: Column) -> bool {
        self.row(round).is_some_and(|row| row.fault(column).is_none())
    }

    pub fn picks(&self) -> Vec<NodeRef> {
        self.rows.iter().map(|row| row.pick).collect()
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_finished(&self, method: &Method) -> bool {
        self.ends_after.is_some() || self.lists.may_end(method)
    }
}

/// The correct search that fits the table best. It follows the picks that are valid ties.
pub fn correct_reading(form: &Form, method: &Method) -> Reading {
    let reader = TableReader { form, method, correct: None, allows_errors: true };
    reader.best(Reading::new(method)).unwrap_or_else(|| Reading::new(method))
}

/// The student's own search, with errors carried forward.
pub fn students_reading(form: &Form, method: &Method, correct: &Reading) -> Reading {
    if !correct.has_errors() {
        return correct.clone();
    }
    let reader = TableReader { form, method, correct: Some(correct), allows_errors: true };
    // The beam may have dropped the correct search, and no student must do worse than by that.
    match reader.best(Reading::new(method)) {
        Some(own) if reader.rank(&own) < reader.rank(correct) => own,
        _ => correct.clone(),
    }
}

/// A reading that goes on from `start` by this method, and has no wrong field, if there is one.
pub fn faultless_reading(form: &Form, method: &Method, mut start: Reading) -> Option<Reading> {
    // The method may have another stop rule than the one that `start` was read with.
    start.ends_after = start.lists.is_over(method).then_some(Round(start.rows.len() as u32));
    TableReader { form, method, correct: None, allows_errors: false }.best(start)
}

struct TableReader<'a> {
    form: &'a Form,
    method: &'a Method,
    /// The correct search. Errors are carried forward only if it is given.
    correct: Option<&'a Reading>,
    allows_errors: bool,
}

impl TableReader<'_> {
    fn best(&self, start: Reading) -> Option<Reading> {
        let longest_list = self.form.rows.values().map(|row| row.list_items().len()).max();
        let width = (ITEMS_IN_BEAM / longest_list.unwrap_or(0).max(1))
            .clamp(MIN_BEAM_WIDTH, MAX_BEAM_WIDTH);

        let rounds = self.form.last_round().rounds_through().skip(start.rows.len());
        let mut beam = vec![start];
        for round in rounds {
            beam = beam.into_iter().flat_map(|reading| self.extend(reading, round)).collect();
            beam.retain(|reading| self.allows_errors || !reading.has_errors());
            // The sort is stable, so the simplest of equally good readings stays in front.
            beam.sort_by_key(|reading| (reading.errors, reading.faults));
            self.keep_best_distinct(&mut beam, width);
        }
        beam.into_iter().min_by_key(|reading| self.rank(reading))
    }

    /// Lower is better. A trace that breaks off counts as one more error.
    fn rank(&self, reading: &Reading) -> (usize, usize) {
        (reading.errors + usize::from(!reading.is_finished(self.method)), reading.faults)
    }

    /// Of readings with the same lists, only the first can end up best.
    fn keep_best_distinct(&self, beam: &mut Vec<Reading>, width: usize) {
        if beam.len() > 1 {
            let mut seen = HashSet::new();
            beam.retain(|reading| {
                seen.len() < width
                    && seen.insert((reading.lists.key(self.method), reading.ends_after))
            });
        }
    }

    /// The readings that go on from this one with each outcome of a round's row.
    fn extend(&self, mut reading: Reading, round: Round) -> Vec<Reading> {
        let blank_row = Row::default();
        let row = self.form.rows.get(&round).unwrap_or(&blank_row);
        if reading.ends_after.is_some() && !self.is_row_for_goal(&reading, round, row) {
            let late_fields = row.readable_columns().count();
            if late_fields > 0 {
                reading.first_late_row.get_or_insert(round);
            }
            reading.errors += late_fields;
            reading.faults += late_fields;
            return vec![reading];
        }

        let carries_errors = self.correct.is_some();
        let marker = RowMarker { form: self.form, round, row, method: self.method, carries_errors };
        let outcomes = marker.outcomes(&std::mem::take(&mut reading.lists));
        outcomes.into_iter().map(|outcome| self.with_row(&reading, round, outcome)).collect()
    }

    /// Under `stop: open` the goal is never picked, but one last row for it is accepted.
    fn is_row_for_goal(&self, reading: &Reading, round: Round, row: &Row) -> bool {
        let lists = &reading.lists;
        let fits =
            |&index: &usize| row.pick.value.is_none_or(|pick| pick == lists.open[index].state);
        reading.ends_after == Some(round.previous())
            && lists.opened_goals(self.method).iter().any(fits)
    }

    fn with_row(&self, reading: &Reading, round: Round, outcome: RowOutcome) -> Reading {
        let RowOutcome { pick, faults, carries_error, lists } = outcome;
        let is_error = |column| !self.correct.is_some_and(|correct| correct.accepts(round, column));

        let mut next = reading.clone();
        next.errors += faults.iter().filter(|(column, _)| is_error(*column)).count();
        next.faults += faults.len();
        next.has_carried_error |= carries_error;
        if lists.is_over(self.method) {
            next.ends_after.get_or_insert(round);
        }
        next.lists = lists;
        next.rows.push(Rc::new(ReadRow { pick, faults, follows_error: reading.has_carried_error }));
        next
    }
}
