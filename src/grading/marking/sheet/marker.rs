//! Gives every field of a worksheet its mark, and decides which fields are scored.

use super::diagnosis::Diagnoser;
use super::fault::Explainer;
use super::fields::{FieldId, FieldMark, MarkedField, MarkedSheet};
use super::method::Method;
use super::result::{ResultMarker, mark_other_search, valid_picks};
use super::table::{Reading, correct_reading, students_reading};
use crate::grading::form::model::{Column, Form, Row};
use crate::grading::marking::heuristic_claims::Property;
use crate::grading::marking::task::MarkingTask;
use crate::grading::misconception::Misconception;
use crate::grading::questions::{MAX_ROWS, Questions};
use crate::search::{NodeValue, ProblemKind, Round};
use crate::text::{Lang, in_both_languages};

/// Marks the answers to one sheet.
pub struct SheetMarker {
    task: MarkingTask,
    pub questions: Questions,
    method: Method,
    diagnoser: Diagnoser,
}

impl SheetMarker {
    pub fn new(task: &MarkingTask, questions: Questions) -> Self {
        let task = MarkingTask { rules: task.rules.without_picks(), ..task.clone() };
        Self { method: Method::new(&task), diagnoser: Diagnoser::new(&task), task, questions }
    }

    /// Whether row 1 of a saved answer is the one that this sheet prints.
    pub fn has_printed_row(&self, form: &Form) -> bool {
        // A search with no rounds has no row to print.
        let Some(row) = form.rows.get(&Round(1)).filter(|_| self.questions.rounds > Round(0))
        else {
            return true;
        };
        let first_row = Form { rows: [(Round(1), row.clone())].into(), ..Form::default() };
        let is_readable = |&column: &Column| row.text(column).is_empty() || row.has_value(column);
        Column::ALL.iter().all(is_readable)
            && !correct_reading(&first_row, &self.method).has_errors()
    }

    /// An empty row is usually a round that was left out. But it may be a row that the student
    /// skipped by accident, and it is taken so if that leaves fewer wrong fields.
    pub fn without_skipped_rows(&self, form: Form) -> Form {
        let readable_errors = |form: &Form| {
            let marked = self.mark(form);
            marked.errors().filter(|field| matches!(field.mark, FieldMark::Wrong(_))).count()
        };
        match form.without_gaps() {
            Some(closed_up) if readable_errors(&closed_up) < readable_errors(&form) => closed_up,
            _ => form,
        }
    }

    pub fn mark(&self, form: &Form) -> MarkedSheet {
        let correct = correct_reading(form, &self.method);
        let own = students_reading(form, &self.method, &correct);
        let correct_picks = correct.picks();
        let best_fit = self.task.search_with_picks(&correct_picks);

        let written_picks = form.leading_picks();
        let mut correct_rounds = best_fit.rounds().min(MAX_ROWS);
        if correct.has_errors() {
            // After an error, the best fit may wander through more ties than the tie rule would.
            // The student is not charged for those rounds.
            let by_tie_rule = valid_picks(&self.method, &written_picks, &[]);
            correct_rounds = correct_rounds.min(self.task.search_with_picks(&by_tie_rule).rounds());
        }
        let own_rounds = own.ends_after.unwrap_or(Round(own.rows.len() as u32));
        let last_round = own_rounds.max(correct_rounds);

        let table =
            TableMarker { sheet: self, form, correct: &correct, own: &own, own_rounds, last_round };
        let mut fields = table.fields();

        let along_path = valid_picks(&self.method, &written_picks, form.path.nodes());
        let along_path = self.task.search_with_picks(&along_path);
        let result = ResultMarker { task: &self.task, searches: &[&best_fit, &along_path] };
        let [path, cost] = result.mark(&form.path, &form.cost);
        fields.push(scored(FieldId::Path, &form.path.text, path));
        fields.push(scored(FieldId::Cost, &form.cost.text, cost));
        fields.extend(self.further_questions(form));

        let weights = self.questions.options.weights.clone();
        let ends_early = own.is_finished(&self.method) && own_rounds < last_round;
        MarkedSheet { fields, weights, last_round, ends_early, correct_picks }
    }

    /// The questions about H, and the other algorithms.
    fn further_questions(&self, form: &Form) -> Vec<MarkedField> {
        let mut fields = Vec::new();
        if self.questions.asks_about_h {
            for (id, property, field) in [
                (FieldId::Admissible, Property::Admissible, &form.admissible),
                (FieldId::Consistent, Property::Consistent, &form.consistent),
            ] {
                let mark = match field.value {
                    None => FieldMark::without_value(field, Lang::unreadable_yes_or_no),
                    Some(claimed) => property
                        .refute(&self.task, claimed)
                        .map_or(FieldMark::Right, FieldMark::Wrong),
                };
                fields.push(scored(id, &field.text, mark));
            }
        }
        for other in &form.others {
            let [order, path] = mark_other_search(&self.task, other);
            fields.push(scored(FieldId::OtherOrder(other.algorithm), &other.order.text, order));
            fields.push(scored(FieldId::OtherPath(other.algorithm), &other.path.text, path));
        }
        fields
    }

    /// Every misconception that explains the whole table, the likeliest first.
    pub fn diagnose(&self, form: &Form, marked: &MarkedSheet) -> Vec<Misconception> {
        let mut wrong_rounds: Vec<Round> =
            marked.errors().filter_map(|field| field.id.round()).collect();
        wrong_rounds.dedup();
        self.diagnoser.diagnose(form, wrong_rounds.len())
    }
}

fn scored(id: FieldId, text: &str, mark: FieldMark) -> MarkedField {
    MarkedField { id, text: text.to_owned(), mark, is_scored: true }
}

/// Turns the two readings of a table into the marks of its fields.
struct TableMarker<'a> {
    sheet: &'a SheetMarker,
    form: &'a Form,
    correct: &'a Reading,
    own: &'a Reading,
    /// How many rounds the student's trace has.
    own_rounds: Round,
    /// How many rounds are scored, row 1 included.
    last_round: Round,
}

impl TableMarker<'_> {
    fn fields(&self) -> Vec<MarkedField> {
        let blank_row = Row::default();
        let last_row = self.last_round.max(self.form.last_round());
        let mut fields = Vec::new();
        for round in last_row.rounds_through() {
            let row = self.form.rows.get(&round).unwrap_or(&blank_row);
            for column in self.sheet.questions.columns() {
                fields.push(self.field(round, row, column));
            }
        }
        fields
    }

    fn field(&self, round: Round, row: &Row, column: Column) -> MarkedField {
        let is_finished = self.own.is_finished(&self.sheet.method);
        let last_list = if is_finished { self.own_rounds } else { self.last_round };
        let mut is_scored = (Round(2)..=self.last_round).contains(&round)
            && !(column == Column::OpenList && round == last_list);

        let mark = if self.own.row(round).is_some() {
            self.mark_field(round, row, column)
        } else if column == Column::Pick && self.own.first_late_row == Some(round) {
            // All of the rows after the end count as this one wrong pick.
            is_scored = true;
            FieldMark::wrong(|lang| lang.rows_past_end(self.own_rounds))
        } else if column == Column::Pick && round == self.own_rounds.next() && self.breaks_off() {
            FieldMark::wrong(Lang::stops_early)
        } else {
            FieldMark::Blank
        };

        // A row for the goal after the end is accepted, but cannot stand in for a skipped round.
        let is_skipped = is_scored && round > self.own_rounds && mark.earns_credit();
        // The last list is not asked for, and many students write a word such as "done" there.
        let is_remark = column == Column::OpenList
            && round == last_list
            && matches!(mark, FieldMark::Unreadable(_));
        let mark = if is_skipped || is_remark { FieldMark::Blank } else { mark };
        MarkedField {
            id: FieldId::InTable(round, column),
            text: row.text(column).to_owned(),
            mark,
            is_scored,
        }
    }

    /// Whether the trace stops before its search does. On a graph it may leave out the goal.
    fn breaks_off(&self) -> bool {
        let method = &self.sheet.method;
        let lists = &self.own.lists;
        // An empty list is an error of its own, but a student who has one is right to stop.
        let last_list =
            self.form.rows.get(&self.own_rounds).and_then(|row| row.open_list.value.as_ref());
        if self.own.is_finished(method) || last_list.is_some_and(Vec::is_empty) {
            return false;
        }
        let is_goal = |index: usize| method.is_goal(lists.open[index].state);
        match method.space.kind() {
            ProblemKind::Graph => !lists.allowed_picks(method).into_iter().any(is_goal),
            ProblemKind::Grid | ProblemKind::Puzzle => true,
        }
    }

    fn mark_field(&self, round: Round, row: &Row, column: Column) -> FieldMark {
        if row.text(column).is_empty() {
            return FieldMark::Blank;
        }
        let lists_f = self.sheet.questions.shown_values.has(NodeValue::F);
        if !row.has_value(column) {
            let kind = self.sheet.task.rules.kind;
            return FieldMark::Unreadable(in_both_languages(|lang| {
                lang.unreadable_field(kind, column, lists_f)
            }));
        }

        let has_correct_value = self.correct.accepts(round, column);
        if !has_correct_value
            && let Some(own_row) = self.own.row(round)
            && let Some(fault) = own_row.fault(column)
        {
            let task = &self.sheet.task;
            return FieldMark::wrong(|lang| {
                let explainer =
                    Explainer { instance: &task.instance, kind: task.rules.kind, lists_f, lang };
                let reason = explainer.explain(fault);
                if own_row.follows_error { lang.by_own_rows(&reason) } else { reason }
            });
        }

        let lacks_f = lists_f && row.list_items().iter().any(|item| item.f.is_none());
        if column == Column::OpenList && lacks_f {
            FieldMark::Unfinished
        } else if has_correct_value {
            FieldMark::Right
        } else {
            FieldMark::Follows
        }
    }
}
