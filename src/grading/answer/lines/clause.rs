//! A line as clauses: runs of cells, each under the role that the words around it give.

use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Detail, Fact, ListRole, Mention};
use crate::grading::answer::tokenize::token::Notation;

#[derive(Debug, Default)]
pub struct AnswerLine {
    pub number: usize,
    pub indent: u32,
    pub clauses: Vec<Clause>,
    /// A round's number with no cell after it.
    pub round: Option<u32>,
    /// Numbers and parents on a line with no cell of its own.
    pub unattached_details: Vec<Detail>,
    pub facts: Vec<Fact>,
    /// The roles named on a line with no cell.
    pub labels: Vec<ListRole>,
    /// Whether it has a word that the reader does not know.
    pub is_prose: bool,
    pub ends_in_colon: bool,
    /// Whether it is `path:` and something more.
    pub starts_with_path_label: bool,
    pub is_row: bool,
    /// The same for lines that are worded alike.
    pub wording: u64,
}

#[derive(Debug, Default)]
pub struct Clause {
    pub round: Option<u32>,
    pub role: Option<ListRole>,
    pub cells: Vec<Mention>,
    pub spelling: Option<Notation>,
    pub is_partial: bool,
    pub is_guess: bool,
    /// The labels that lead it, in order.
    pub labels: Vec<ListRole>,
    pub labels_after: Vec<ListRole>,
    /// Whether its numbers come before their cells.
    pub is_prefixed: bool,
}

impl AnswerLine {
    pub fn may_have_picks(&self) -> bool {
        let is_pick = |role| matches!(role, None | Some(ListRole::Pick | ListRole::Closed));
        self.clauses.iter().any(|clause| is_pick(clause.role))
    }

    /// In `1. (4,1), and (5,1) (4,2) go to open`, the cells around the first are its neighbors.
    pub fn separate_pick_from_neighbors(&mut self, context: AnswerContext) {
        let Some((head, rest)) = self.clauses.split_first_mut() else { return };
        let Some(pick) = head
            .cells
            .first()
            .map(|cell| cell.id)
            .filter(|_| matches!(head.role, None | Some(ListRole::Pick)))
        else {
            return;
        };
        let is_beside = |cell: &Mention| context.is_beside(pick, cell.id);
        let is_listed = |clause: &Clause| {
            clause.labels_after.iter().any(|&role| role != ListRole::Pick && role != ListRole::Goal)
        };
        for clause in rest.iter_mut().take_while(|clause| clause.round.is_none()) {
            let is_unnamed = matches!(clause.role, None | Some(ListRole::Pick));
            if is_unnamed
                && (head.round.is_some() || is_listed(clause))
                && clause.cells.iter().all(is_beside)
            {
                (clause.role, clause.is_guess) = (Some(ListRole::Neighbors), true);
            }
        }
        if is_listed(head) && head.cells.len() > 1 && head.cells[1..].iter().all(is_beside) {
            let cells = head.cells.split_off(1);
            head.labels_after.clear();
            self.clauses.insert(
                1,
                Clause {
                    role: Some(ListRole::Neighbors),
                    cells,
                    is_guess: true,
                    ..Clause::default()
                },
            );
        }
    }
}

impl Clause {
    /// The last label decides, but for such phrases as `pop from open` and `add to open`.
    pub fn resolve_role(&mut self) {
        let has = |role| self.labels.contains(&role);
        let last = self.labels.last().copied();
        self.role = match last {
            Some(ListRole::Start | ListRole::Goal | ListRole::Walls) | None => last,
            _ if has(ListRole::Pick) && self.cells.len() == 1 && !has(ListRole::Neighbors) => {
                self.is_guess |= self.labels[0] != ListRole::Pick && last != Some(ListRole::Pick);
                Some(ListRole::Pick)
            }
            _ if has(ListRole::Path) => Some(ListRole::Path),
            Some(ListRole::Open) if has(ListRole::Neighbors) => Some(ListRole::Neighbors),
            Some(ListRole::Pick) => {
                self.labels.iter().copied().rfind(|&role| role != ListRole::Pick).or(last)
            }
            _ => last,
        };
        let is_mixed = self.labels.iter().any(|&label| Some(label) != last);
        self.is_guess |= is_mixed && !matches!(self.role, Some(ListRole::Pick | ListRole::Path));
    }
}
