//! A line as clauses: runs of cells, each under the role that the words around it give.

use super::model::{Detail, Fact, Mention, Role};
use super::setting::Setting;
use super::tokens::Spelling;

#[derive(Debug, Default)]
pub struct Line {
    pub number: usize,
    pub indent: u32,
    pub clauses: Vec<Clause>,
    /// A round's number with no cell after it.
    pub round: Option<u32>,
    /// Numbers and parents on a line with no cell of its own.
    pub loose: Vec<Detail>,
    pub facts: Vec<Fact>,
    /// The roles named on a line with no cell.
    pub labels: Vec<Role>,
    /// Whether it has a word that the reader does not know.
    pub is_wordy: bool,
    pub ends_in_colon: bool,
    /// Whether it is `path:` and something more.
    pub gives_path: bool,
    pub is_row: bool,
    /// The same for lines that are worded alike.
    pub wording: u64,
}

#[derive(Debug, Default)]
pub struct Clause {
    pub round: Option<u32>,
    pub role: Option<Role>,
    pub cells: Vec<Mention>,
    pub spelling: Option<Spelling>,
    pub is_partial: bool,
    pub is_guess: bool,
    /// The labels that lead it, in order.
    pub labels: Vec<Role>,
    pub labels_after: Vec<Role>,
    /// Whether its numbers come before their cells.
    pub is_prefixed: bool,
}

impl Line {
    pub fn may_have_picks(&self) -> bool {
        let is_pick = |role| matches!(role, None | Some(Role::Pick | Role::Closed));
        self.clauses.iter().any(|clause| is_pick(clause.role))
    }

    /// In `1. (4,1), and (5,1) (4,2) go to open`, the cells around the first are its neighbors.
    pub fn part_pick_from_neighbors(&mut self, setting: Setting) {
        let Some((head, rest)) = self.clauses.split_first_mut() else { return };
        let Some(pick) = head
            .cells
            .first()
            .map(|cell| cell.id)
            .filter(|_| matches!(head.role, None | Some(Role::Pick)))
        else {
            return;
        };
        let is_beside = |cell: &Mention| setting.is_beside(pick, cell.id);
        let is_listed = |clause: &Clause| {
            clause.labels_after.iter().any(|&role| role != Role::Pick && role != Role::Goal)
        };
        for clause in rest.iter_mut().take_while(|clause| clause.round.is_none()) {
            let is_unnamed = matches!(clause.role, None | Some(Role::Pick));
            if is_unnamed
                && (head.round.is_some() || is_listed(clause))
                && clause.cells.iter().all(is_beside)
            {
                (clause.role, clause.is_guess) = (Some(Role::Neighbors), true);
            }
        }
        if is_listed(head) && head.cells.len() > 1 && head.cells[1..].iter().all(is_beside) {
            let cells = head.cells.split_off(1);
            head.labels_after.clear();
            self.clauses.insert(
                1,
                Clause { role: Some(Role::Neighbors), cells, is_guess: true, ..Clause::default() },
            );
        }
    }
}

impl Clause {
    /// The last label decides, but for such phrases as `pop from open` and `add to open`.
    pub fn settle_role(&mut self) {
        let has = |role| self.labels.contains(&role);
        let last = self.labels.last().copied();
        self.role = match last {
            Some(Role::Start | Role::Goal | Role::Walls) | None => last,
            _ if has(Role::Pick) && self.cells.len() == 1 && !has(Role::Neighbors) => {
                self.is_guess |= self.labels[0] != Role::Pick && last != Some(Role::Pick);
                Some(Role::Pick)
            }
            _ if has(Role::Path) => Some(Role::Path),
            Some(Role::Open) if has(Role::Neighbors) => Some(Role::Neighbors),
            Some(Role::Pick) => {
                self.labels.iter().copied().rfind(|&role| role != Role::Pick).or(last)
            }
            _ => last,
        };
        let is_mixed = self.labels.iter().any(|&label| Some(label) != last);
        self.is_guess |= is_mixed && !matches!(self.role, Some(Role::Pick | Role::Path));
    }
}
