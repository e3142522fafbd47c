//! What can be wrong in a row of the table, and how that is explained to the student.

use super::number::Number;
use crate::grading::form::nodes::short_name;
use crate::grading::marking::messages::format_number;
use crate::search::{Algorithm, Instance, NodeValue, ProblemKind, Round, StateId};
use crate::text::{Lang, Symbols, Terms};

/// The most nodes that one sentence names.
const MAX_NAMED: usize = 8;

#[derive(Clone, Debug)]
pub enum Fault {
    /// `allowed` are the nodes that could have been picked. There is at least one.
    Pick {
        written: StateId,
        problem: PickProblem,
        allowed: Vec<StateId>,
    },
    Value(WrongNumber),
    List {
        missing: Vec<(StateId, Number)>,
        extra: Vec<StateId>,
        wrong_f: Vec<WrongNumber>,
    },
    /// The row is a copy of this earlier one.
    RepeatedRow(Round),
}

#[derive(Clone, Copy, Debug)]
pub enum PickProblem {
    OffTheMap,
    Wall,
    NotOpen,
    AlreadyPicked,
    NotLowest { f: Number, lowest_f: Number },
    NotTheTieRule,
    OutOfTurn(Algorithm),
}

#[derive(Clone, Copy, Debug)]
pub struct WrongNumber {
    pub state: StateId,
    pub which: NodeValue,
    pub expected: Number,
    pub written: f64,
}

/// Puts faults into words.
pub struct Explainer<'a> {
    pub instance: &'a Instance,
    pub kind: ProblemKind,
    /// Whether an open list has an F beside each node.
    pub lists_f: bool,
    pub lang: Lang,
}

impl Explainer<'_> {
    pub fn explain(&self, fault: &Fault) -> String {
        let lang = self.lang;
        match fault {
            Fault::Pick { written, problem, allowed } => {
                let names = self.join(allowed.iter().map(|&state| self.name(state)));
                let reason = self.wrong_pick(*written, *problem, allowed[0]);
                lang.join_sentences(&[reason, lang.could_pick(&names)])
            }
            Fault::Value(number) => self.wrong_number(number),
            Fault::List { missing, extra, wrong_f } => self.wrong_list(missing, extra, wrong_f),
            Fault::RepeatedRow(round) => {
                say!(lang, "This row is a copy of row {round}.", "这一行照抄了第 {round} 行。")
            }
        }
    }

    fn wrong_pick(&self, written: StateId, problem: PickProblem, right: StateId) -> String {
        let lang = self.lang;
        let name = self.name(written);
        let right = self.name(right);
        match problem {
            PickProblem::OffTheMap => lang.off_the_map(&name),
            PickProblem::Wall => lang.is_a_wall(&name),
            PickProblem::NotOpen => lang.not_in_list(self.kind, true, &name),
            PickProblem::AlreadyPicked => lang.already_picked(&name),
            PickProblem::NotLowest { f, lowest_f } => {
                lang.has_higher_f(self.kind, &name, &f, &right, &lowest_f)
            }
            PickProblem::NotTheTieRule => lang.not_the_tie_rule(&name, &right),
            PickProblem::OutOfTurn(Algorithm::Bfs) => lang.joined_earlier(self.kind, &right, &name),
            PickProblem::OutOfTurn(_) => say!(
                lang,
                "Depth-first search comes to {right} before {name}.",
                "深度优先搜索先轮到 {right}，再轮到 {name}。"
            ),
        }
    }

    fn wrong_number(&self, number: &WrongNumber) -> String {
        let symbol = Symbols::of(self.kind).for_value(number.which);
        let written = format_number(number.written);
        self.lang.has_other_value(&self.name(number.state), symbol, &number.expected, &written)
    }

    fn wrong_list(
        &self,
        missing: &[(StateId, Number)],
        extra: &[StateId],
        wrong_f: &[WrongNumber],
    ) -> String {
        let Terms { open_list, .. } = self.lang.terms(self.kind);
        let lang = self.lang;
        let mut sentences = Vec::new();
        if !missing.is_empty() {
            let entries = self.join(missing.iter().map(|&(state, f)| {
                if self.lists_f { format!("{}:{f}", self.name(state)) } else { self.name(state) }
            }));
            sentences.push(say!(
                lang,
                "The open list lacks {entries}.",
                "{open_list:#}中少了 {entries}。"
            ));
        }
        if !extra.is_empty() {
            let names = self.join(extra.iter().map(|&state| self.name(state)));
            sentences.push(say!(
                lang,
                "The open list has too much: take out {names}.",
                "{open_list:#}中多了 {names}。"
            ));
        }
        sentences.extend(wrong_f.iter().take(MAX_NAMED).map(|number| self.wrong_number(number)));
        lang.join_sentences(&sentences)
    }

    fn name(&self, state: StateId) -> String {
        short_name(self.instance, state.into())
    }

    fn join(&self, items: impl Iterator<Item = String>) -> String {
        let mut items: Vec<String> = items.collect();
        if items.len() > MAX_NAMED {
            items.truncate(MAX_NAMED);
            items.push("...".to_owned());
        }
        items.join(", ")
    }
}
