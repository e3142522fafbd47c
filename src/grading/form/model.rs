//! A filled-in worksheet, field by field.

use std::collections::BTreeMap;

use crate::grading::answer::model::WrittenValue;
use crate::search::{Algorithm, NodeValue, Round, ShownValues, StateId};

#[derive(Clone, Debug, Default)]
pub struct Form {
    /// The rows in which something is written.
    pub rows: BTreeMap<Round, Row>,
    pub path: Field<WrittenPath>,
    pub cost: Field<WrittenCost>,
    pub admissible: Field<bool>,
    pub consistent: Field<bool>,
    /// One for each algorithm of `--also`, in the sheet's order.
    pub others: Vec<OtherSearch>,
}

impl Form {
    /// The last row that has a readable node or number. Any rows after it are ignored.
    pub fn last_round(&self) -> Round {
        let last = self.rows.iter().rfind(|(_, row)| row.readable_columns().next().is_some());
        last.map_or(Round(0), |(&round, _)| round)
    }

    /// The picks from round 1 up to the first that is blank or cannot be parsed.
    pub fn leading_picks(&self) -> Vec<StateId> {
        (1..).map_while(|round| self.rows.get(&Round(round))?.pick.value).collect()
    }

    pub fn has_pick(&self, state: StateId) -> bool {
        self.rows.values().any(|row| row.pick.value == Some(state))
    }

    /// The first earlier round whose row has the same text in every field.
    pub fn earlier_copy_of(&self, round: Round) -> Option<Round> {
        let texts = |row| Column::ALL.map(|column| Row::text(row, column));
        let row = self.rows.get(&round)?;
        let (&earlier, _) =
            self.rows.range(..round).find(|(_, other)| texts(other) == texts(row))?;
        Some(earlier)
    }

    /// A copy in which the rows have moved up over those that have nothing readable, or `None` if
    /// the table has no such gap.
    pub fn without_gaps(&self) -> Option<Self> {
        let later_rows = self.rows.range(Round(2)..).map(|(_, row)| row);
        let written = later_rows.filter(|row| row.readable_columns().next().is_some());
        let mut rows: BTreeMap<Round, Row> = (2..).map(Round).zip(written.cloned()).collect();
        if let Some(first_row) = self.rows.get(&Round(1)) {
            rows.insert(Round(1), first_row.clone());
        }
        let closed_up = Self { rows, ..self.clone() };
        (closed_up.last_round() < self.last_round()).then_some(closed_up)
    }

    /// A copy in which every node of the table is replaced.
    pub fn with_nodes(&self, replace: impl Fn(StateId) -> StateId) -> Self {
        let mut form = self.clone();
        for row in form.rows.values_mut() {
            row.pick.value = row.pick.value.map(&replace);
            for item in row.open_list.value.iter_mut().flatten() {
                item.state = replace(item.state);
            }
        }
        form
    }
}

/// What is written in one field. It has no value if it is blank, or if it cannot be parsed.
#[derive(Clone, Debug)]
pub struct Field<T> {
    pub text: String,
    pub value: Option<T>,
}

impl<T> Field<T> {
    pub fn new(text: String, value: T) -> Self {
        Self { text, value: Some(value) }
    }

    pub fn parse(text: &str, parser: impl FnOnce(&str) -> Option<T>) -> Self {
        let text = text.trim();
        Self { text: text.to_owned(), value: if text.is_empty() { None } else { parser(text) } }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }
}

// A derived `Default` would require one for `T` too.
impl<T> Default for Field<T> {
    fn default() -> Self {
        Self { text: String::new(), value: None }
    }
}

impl Field<WrittenPath> {
    /// The nodes of the path, if it has any that can be read.
    pub fn nodes(&self) -> &[StateId] {
        match &self.value {
            Some(WrittenPath::Nodes(nodes)) => nodes,
            Some(WrittenPath::NoPath) | None => &[],
        }
    }
}

/// A column of the table, after the round's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Pick,
    Value(NodeValue),
    OpenList,
}

impl Column {
    pub const ALL: [Self; 5] = [
        Self::Pick,
        Self::Value(NodeValue::F),
        Self::Value(NodeValue::G),
        Self::Value(NodeValue::H),
        Self::OpenList,
    ];

    pub fn shown(values: ShownValues, has_open_list: bool) -> Vec<Self> {
        let mut columns = vec![Self::Pick];
        columns.extend(values.list().iter().map(|&which| Self::Value(which)));
        if has_open_list {
            columns.push(Self::OpenList);
        }
        columns
    }
}

/// One round of the table.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub pick: Field<StateId>,
    pub f: Field<WrittenValue>,
    pub g: Field<WrittenValue>,
    pub h: Field<WrittenValue>,
    /// The open list as it stands after the round.
    pub open_list: Field<Vec<ListItem>>,
}

impl Row {
    pub fn value(&self, which: NodeValue) -> &Field<WrittenValue> {
        match which {
            NodeValue::F => &self.f,
            NodeValue::G => &self.g,
            NodeValue::H => &self.h,
        }
    }

    /// The items of the open list. There are none if it is blank or cannot be parsed.
    pub fn list_items(&self) -> &[ListItem] {
        self.open_list.value.as_deref().unwrap_or_default()
    }

    pub fn text(&self, column: Column) -> &str {
        match column {
            Column::Pick => &self.pick.text,
            Column::Value(which) => &self.value(which).text,
            Column::OpenList => &self.open_list.text,
        }
    }

    /// Whether a field could be parsed.
    pub fn has_value(&self, column: Column) -> bool {
        match column {
            Column::Pick => self.pick.value.is_some(),
            Column::Value(which) => self.value(which).value.is_some(),
            Column::OpenList => self.open_list.value.is_some(),
        }
    }

    /// The columns that have a node or a number. A dash for an empty list has neither.
    pub fn readable_columns(&self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(|&column| {
            self.has_value(column) && (column != Column::OpenList || !self.list_items().is_empty())
        })
    }
}

/// One entry of a written open list, such as `B:20`.
#[derive(Clone, Copy, Debug)]
pub struct ListItem {
    pub state: StateId,
    pub f: Option<WrittenValue>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WrittenPath {
    /// There is at least one node.
    Nodes(Vec<StateId>),
    NoPath,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrittenCost {
    Number(WrittenValue),
    NoPath,
}

/// The answer for one algorithm of `--also`.
#[derive(Clone, Debug)]
pub struct OtherSearch {
    pub algorithm: Algorithm,
    /// The nodes in the order in which they are picked.
    pub order: Field<Vec<StateId>>,
    pub path: Field<WrittenPath>,
}
