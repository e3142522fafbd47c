//! Finds the misconceptions that explain a worksheet's table.
//!
//! Each misconception is a `Method`. It is named if the table has no wrong field when it is read
//! by that method, under some way of breaking ties. Row 1 is printed, so it is right even for a
//! student who would have done it wrongly. They may go on from it, or work it out again their way.

use std::cell::OnceCell;

use super::method::Method;
use super::table::{Reading, faultless_reading};
use crate::grading::form::model::{Field, Form};
use crate::grading::marking::coordinates::{COORDINATE_MISTAKES, intended_cell};
use crate::grading::marking::task::MarkingTask;
use crate::grading::misconception::Misconception;
use crate::search::{Algorithm, NodeValue, ProblemKind, StateId};

/// A trace that breaks off is explained only if it has errors in this many rounds. Some
/// misconceptions make a search so long that the student gives up.
const MIN_WRONG_ROUNDS_IF_UNFINISHED: usize = 3;

pub struct Diagnoser {
    /// The sheet's task. Breaking a tie in another way than the tie rule is not a misconception.
    task: MarkingTask,
    methods: OnceCell<Methods>,
}

struct Methods {
    correct: Method,
    mistaken: Vec<(Misconception, Method)>,
}

impl Diagnoser {
    pub fn new(task: &MarkingTask) -> Self {
        Self { task: MarkingTask { strict_ties: false, ..task.clone() }, methods: OnceCell::new() }
    }

    /// `wrong_rounds` is the number of rounds that have an error.
    pub fn diagnose(&self, form: &Form, wrong_rounds: usize) -> Vec<Misconception> {
        if wrong_rounds == 0 {
            return Vec::new();
        }
        let Methods { correct, mistaken } = self.methods.get_or_init(|| self.methods());
        let printed_row = Reading::after_first_row(correct);
        let is_explained = |form: &Form, method: &Method, start: Reading| {
            faultless_reading(form, method, start).is_some_and(|reading| {
                reading.is_finished(method) || wrong_rounds >= MIN_WRONG_ROUNDS_IF_UNFINISHED
            })
        };
        if is_explained(form, correct, printed_row.clone()) {
            return Vec::new();
        }

        let mut likely = Vec::new();
        for mistakes in self.coordinate_mistakes() {
            let intended =
                form.with_nodes(|state| StateId::from(intended_cell(state.as_node(), mistakes)));
            if likely.is_empty() && is_explained(&intended, correct, printed_row.clone()) {
                likely.extend(*mistakes);
            }
        }

        let form = without_true_h(form, correct);
        for (misconception, method) in mistaken {
            if !likely.contains(misconception)
                && (is_explained(&form, method, printed_row.clone())
                    || is_explained(&form, method, Reading::after_first_row(method)))
            {
                likely.push(*misconception);
            }
        }
        likely.sort_unstable();
        likely
    }

    fn coordinate_mistakes(&self) -> &'static [&'static [Misconception]] {
        match self.task.rules.kind {
            ProblemKind::Grid => &COORDINATE_MISTAKES,
            ProblemKind::Graph | ProblemKind::Puzzle => &[],
        }
    }

    fn methods(&self) -> Methods {
        let correct = || Method::new(&self.task);
        let mut mistaken = Vec::new();
        for candidate in self.task.mistaken_tasks() {
            mistaken.push((candidate.misconception, Method::new(&candidate.task)));
        }
        mistaken.push((Misconception::LastEdge, Method { forgets_parents_g: true, ..correct() }));

        // A student who picks by G or H alone may still write down every figure correctly.
        if self.task.rules.algorithm() == Algorithm::AStar {
            mistaken
                .push((Misconception::IgnoresG, Method { picks_by: NodeValue::H, ..correct() }));
            mistaken
                .push((Misconception::IgnoresH, Method { picks_by: NodeValue::G, ..correct() }));
        }
        Methods { correct: correct(), mistaken }
    }
}

/// A copy of the form in which every true H is blank. A student may copy H from the sheet, whatever
/// they then do with it.
fn without_true_h(form: &Form, correct: &Method) -> Form {
    let mut form = form.clone();
    for row in form.rows.values_mut() {
        if let (Some(pick), Some(h)) = (row.pick.value, row.h.value)
            && correct.h(pick).matches(h)
        {
            row.h = Field::default();
        }
    }
    form
}
