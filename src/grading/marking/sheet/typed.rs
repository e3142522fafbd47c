//! Copies a typed answer into the fields of a worksheet, so that the same rubric can score it.
//!
//! What the sheet does not ask for, such as parents and closed lists, is left out. So is an open
//! list that is abbreviated, or that shows only what its round adds.

use std::collections::BTreeMap;

use crate::grading::answer::model::{
    Answer, Claim, DetailKind, ListRole, Mention, NodeList, WrittenValue,
};
use crate::grading::form::model::{Field, Form, ListItem, Row, WrittenCost, WrittenPath};
use crate::grading::form::nodes::short_name;
use crate::grading::marking::layout::{Layout, Timing, unlabeled_numbers};
use crate::grading::marking::messages::format_number;
use crate::grading::marking::task::MarkingTask;
use crate::grading::questions::{MAX_ROWS, Questions};
use crate::search::{Instance, NodeValue, Round, StateId};

pub struct Transcriber<'a> {
    pub answer: &'a Answer,
    /// The task whose nodes the answer refers to. For a puzzle, it is a graph of boards.
    pub task: &'a MarkingTask,
    pub instance: &'a Instance,
    pub layout: Layout,
    pub questions: &'a Questions,
}

impl Transcriber<'_> {
    /// The form with the table, the path and the cost.
    pub fn form(&self) -> Form {
        let mut rows = BTreeMap::new();
        for (round, pick) in MAX_ROWS.rounds_through().zip(&self.answer.picks) {
            rows.insert(round, self.row(pick));
        }
        if self.questions.has_open_list {
            self.add_open_lists(&mut rows);
        }
        Form { rows, path: self.path(), cost: self.cost(), ..Form::default() }
    }

    fn state(&self, mention: &Mention) -> StateId {
        self.task.state_of(self.instance, mention.id)
    }

    fn name(&self, state: StateId) -> String {
        short_name(self.instance, state.into())
    }

    fn row(&self, pick: &Mention) -> Row {
        let figure = |which| match self.value(pick, ListRole::Pick, which) {
            Some(value) => Field::new(number_text(value), value),
            None => Field::default(),
        };
        let state = self.state(pick);
        Row {
            pick: Field::new(self.name(state), state),
            f: figure(NodeValue::F),
            g: figure(NodeValue::G),
            h: figure(NodeValue::H),
            open_list: Field::default(),
        }
    }

    /// One of the values that are written beside a node, if the sheet asks for it.
    fn value(&self, mention: &Mention, role: ListRole, which: NodeValue) -> Option<WrittenValue> {
        if !self.questions.shown_values.has(which) {
            return None;
        }
        for detail in &mention.details {
            if let DetailKind::Labeled(label, value) = detail.kind
                && label == which
            {
                return Some(value);
            }
        }
        let has_meaning = |column| self.layout.meanings.get(column) == Some(&which);
        let numbers = unlabeled_numbers(mention, role);
        numbers.iter().find(|(column, _)| has_meaning(column)).map(|&(_, value)| value)
    }

    /// A sheet's list shows the end of its round, which is also the beginning of the next.
    fn add_open_lists(&self, rows: &mut BTreeMap<Round, Row>) {
        let mut seen_in_round = BTreeMap::new();
        for list in self.answer.lists.iter().filter(|list| list.role == ListRole::Open) {
            let column = seen_in_round.entry(list.round).or_insert(0);
            let timing = self.layout.open_list_timings.get(*column).copied();
            *column += 1;

            let mut round = Round(list.round as u32);
            let mut items = self.items(list);
            match timing.unwrap_or(Timing::AfterExpanding) {
                _ if list.is_partial => continue,
                Timing::AdditionsOnly => continue,
                Timing::AfterExpanding => {}
                Timing::BeforePicking => round = round.previous(),
                Timing::AfterClosing => {
                    if let Some(row) = rows.get(&round)
                        && let Some(state) = row.pick.value
                    {
                        items.push(ListItem { state, f: row.f.value });
                    }
                    round = round.previous();
                }
            }
            if let Some(row) = rows.get_mut(&round)
                && row.open_list.is_blank()
            {
                row.open_list = Field::new(self.list_text(&items), items);
            }
        }
    }

    fn items(&self, list: &NodeList) -> Vec<ListItem> {
        let item = |mention| ListItem {
            state: self.state(mention),
            f: self.value(mention, ListRole::Open, NodeValue::F),
        };
        list.nodes.iter().map(item).collect()
    }

    fn list_text(&self, items: &[ListItem]) -> String {
        let text = |item: &ListItem| match item.f {
            Some(f) => format!("{}:{}", self.name(item.state), number_text(f)),
            None => self.name(item.state),
        };
        if items.is_empty() {
            "none".to_owned()
        } else {
            items.iter().map(text).collect::<Vec<_>>().join(", ")
        }
    }

    /// Some students write a path in every round, so the last one is taken.
    fn path(&self) -> Field<WrittenPath> {
        let is_path = |list: &&NodeList| list.role == ListRole::Path && !list.nodes.is_empty();
        if let Some(list) = self.answer.lists.iter().rfind(is_path) {
            let nodes: Vec<StateId> =
                list.nodes.iter().map(|mention| self.state(mention)).collect();
            let names: Vec<String> = nodes.iter().map(|&state| self.name(state)).collect();
            Field::new(names.join(", "), WrittenPath::Nodes(nodes))
        } else if self.answer.facts.iter().any(|fact| matches!(fact.claim, Claim::NoPath)) {
            Field::new("none".to_owned(), WrittenPath::NoPath)
        } else {
            Field::default()
        }
    }

    /// A path's length is taken for its cost if no cost is given.
    fn cost(&self) -> Field<WrittenCost> {
        let mut cost = None;
        for fact in &self.answer.facts {
            match fact.claim {
                Claim::Cost(value) => cost = Some(value),
                Claim::Length(length) => cost = cost.or(Some(f64::from(length).into())),
                Claim::Count(_) | Claim::NoPath => {}
            }
        }
        match cost {
            Some(value) => Field::new(number_text(value), WrittenCost::Number(value)),
            None => Field::default(),
        }
    }
}

/// A number, or the two sides of an equation that does not hold.
fn number_text(value: WrittenValue) -> String {
    let [lowest, highest] = value.extremes.map(format_number);
    if lowest == highest { lowest } else { format!("{lowest} = {highest}") }
}
