//! A parsed line and its clauses, with the rules that give a clause its role from its own line.

use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Detail, Fact, ListRole, Mention};
use crate::grading::answer::tokenize::token::Notation;

/// One parsed line of an answer.
#[derive(Debug, Default)]
pub struct AnswerLine {
    pub number: usize,
    /// The screen column at which the text begins, after any bullet.
    pub indent: u32,
    pub clauses: Vec<Clause>,
    /// A round's number that has no node after it.
    pub round: Option<u32>,
    /// Values and parents that belong to no node of this line.
    pub unattached_details: Vec<Detail>,
    pub facts: Vec<Fact>,
    /// The labels that have no node after them.
    pub labels: Vec<ListRole>,
    /// Whether it has a word that is not in the vocabulary, or a word about the rules such as `each`.
    pub is_prose: bool,
    pub ends_in_colon: bool,
    /// Whether it begins with `path:` and has some content after that.
    pub starts_with_path_label: bool,
    pub is_table_row: bool,
    /// This is equal for lines that differ only in their nodes, numbers and punctuation.
    pub wording_hash: u64,
}

/// A run of nodes that share a role, such as `open: (5,1) (4,3)`.
#[derive(Debug, Default)]
pub struct Clause {
    /// The round's number that comes directly before it.
    pub round: Option<u32>,
    /// `None` if the line does not say. The role is then inferred from the lines above.
    pub role: Option<ListRole>,
    pub nodes: Vec<Mention>,
    /// On a graph, the indexes of the nodes that a dash or an arrow joins to the one before.
    pub linked: Vec<usize>,
    /// How its last node is written.
    pub notation: Option<Notation>,
    /// Whether the student indicates that nodes are left out, as with `...`.
    pub is_partial: bool,
    pub is_guess: bool,
    /// The labels before the nodes, in order.
    pub labels: Vec<ListRole>,
    /// The labels after the nodes, as in `(4,1) is closed`.
    pub labels_after: Vec<ListRole>,
    /// Whether values come before their nodes, as in `F=6 (4,1)`.
    pub has_values_first: bool,
}

impl AnswerLine {
    /// The number of its lists, nodes, details and facts.
    pub fn item_count(&self) -> usize {
        let mentions = self.clauses.iter().flat_map(|clause| &clause.nodes);
        let in_clauses: usize = mentions.map(|mention| 1 + mention.details.len()).sum();
        let lists = self.clauses.iter().filter(|clause| !clause.is_pick_or_unlabeled()).count();
        in_clauses + lists + self.unattached_details.len() + self.facts.len()
    }

    /// A closed list counts too, because it gives the picks of an answer that names none.
    pub fn may_have_picks(&self) -> bool {
        self.clauses
            .iter()
            .any(|clause| clause.is_pick_or_unlabeled() || clause.role == Some(ListRole::Closed))
    }

    /// Guesses which apparent picks are really the neighbors of the line's first pick. For example,
    /// `1. (4,1), and (5,1) (4,2) go to open` has only one pick.
    pub fn separate_pick_from_neighbors(&mut self, context: AnswerContext) {
        let Some((first_clause, later_clauses)) = self.clauses.split_first_mut() else { return };
        if !first_clause.is_pick_or_unlabeled() {
            return;
        }
        let Some(pick) = first_clause.nodes.first().map(|node| node.id) else { return };
        let are_neighbors =
            |nodes: &[Mention]| nodes.iter().all(|node| context.is_adjacent(pick, node.id));

        let same_round = later_clauses.iter_mut().take_while(|clause| clause.round.is_none());
        for clause in same_round {
            if clause.is_pick_or_unlabeled()
                && (first_clause.round.is_some() || clause.has_list_label_after())
                && are_neighbors(&clause.nodes)
            {
                clause.role = Some(ListRole::Neighbors);
                clause.is_guess = true;
            }
        }

        // The neighbors may also be in the same clause as the pick.
        if first_clause.has_list_label_after()
            && first_clause.nodes.len() > 1
            && are_neighbors(&first_clause.nodes[1..])
        {
            first_clause.labels_after.clear();
            let neighbors = Clause {
                role: Some(ListRole::Neighbors),
                nodes: first_clause.nodes.split_off(1),
                is_guess: true,
                ..Clause::default()
            };
            self.clauses.insert(1, neighbors);
        }
    }
}

impl Clause {
    pub fn is_pick_or_unlabeled(&self) -> bool {
        matches!(self.role, None | Some(ListRole::Pick))
    }

    fn has_list_label_after(&self) -> bool {
        self.labels_after.iter().any(|role| !matches!(role, ListRole::Pick | ListRole::Goal))
    }

    /// Sets the role from the labels. The last label decides, except in a few common phrases.
    pub fn resolve_role(&mut self) {
        let Some(&last) = self.labels.last() else {
            self.role = None;
            return;
        };
        let has = |role| self.labels.contains(&role);

        let role = match last {
            ListRole::Start | ListRole::Goal | ListRole::Walls => last,
            // `pop from open: (4,1)`
            _ if has(ListRole::Pick) && self.nodes.len() == 1 && !has(ListRole::Neighbors) => {
                self.is_guess |= self.labels[0] != ListRole::Pick && last != ListRole::Pick;
                ListRole::Pick
            }
            _ if has(ListRole::Path) => ListRole::Path,
            // `add to open: (5,1) (4,2)`
            ListRole::Open if has(ListRole::Neighbors) => ListRole::Neighbors,
            // `open list after the expansion: (5,1) (4,2)`
            ListRole::Pick => self.last_label_other_than_pick().unwrap_or(ListRole::Pick),
            _ => last,
        };
        self.role = Some(role);

        let has_mixed_labels = self.labels.iter().any(|&label| label != last);
        self.is_guess |= has_mixed_labels && !matches!(role, ListRole::Pick | ListRole::Path);
    }

    pub fn last_label_other_than_pick(&self) -> Option<ListRole> {
        self.labels.iter().copied().rfind(|&role| role != ListRole::Pick)
    }
}
