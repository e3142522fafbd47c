//! Compares a written open list with the one that the student should have, and carries it forward.

use super::fault::{Fault, WrongNumber};
use super::lists::{Entry, Lists, Status};
use super::method::Method;
use super::number::Number;
use crate::grading::form::model::ListItem;
use crate::search::{NodeValue, StateId, Update};

/// Where a wrong F in a list came from. The list alone does not show it.
#[derive(Clone, Copy)]
pub enum Cause {
    WrongG,
    WrongH,
}

/// A matching between the items of a written list and the entries of the expected one.
pub struct ListCheck<'a> {
    lists: &'a Lists,
    method: &'a Method,
    /// For each expected entry, the item that stands for it.
    listed_as: Vec<Option<ListItem>>,
    /// The items that are neither an entry nor a leftover.
    extra: Vec<ListItem>,
}

impl<'a> ListCheck<'a> {
    pub fn new(items: &[ListItem], lists: &'a Lists, method: &'a Method) -> Self {
        // Breadth-first and depth-first search have no F, so any numbers in their lists are ignored.
        let without_unused_f = |&item: &ListItem| {
            if method.algorithm.picks_by_f() { item } else { ListItem { f: None, ..item } }
        };
        let mut check = Self {
            lists,
            method,
            listed_as: vec![None; lists.open.len()],
            extra: items.iter().map(without_unused_f).collect(),
        };

        // An item with a wrong F may take only an entry that no better item wants.
        check.match_items(|item, entry| has_f(item, entry.f));
        check.match_items(|item, _| !is_leftover(item, lists));
        check.match_items(|_, entry| entry.status != Status::PassedOver);
        check.extra.retain(|item| !is_leftover(item, lists));
        check
    }

    /// Gives each unmatched item the first free entry of its state that `accepts` allows.
    fn match_items(&mut self, accepts: impl Fn(&ListItem, &Entry) -> bool) {
        self.extra.retain(|item| {
            for (entry, listed_as) in self.lists.open.iter().zip(&mut self.listed_as) {
                if entry.state == item.state && listed_as.is_none() && accepts(item, entry) {
                    *listed_as = Some(*item);
                    return false;
                }
            }
            true
        });
    }

    fn pairs(&self) -> impl Iterator<Item = (&Entry, Option<ListItem>)> {
        self.lists.open.iter().zip(self.listed_as.iter().copied())
    }

    fn missing(&self) -> Vec<(StateId, Number)> {
        let mut missing = Vec::new();
        for (entry, item) in self.pairs() {
            if item.is_none() && entry.status != Status::PassedOver {
                missing.push((entry.state, entry.f));
            }
        }
        missing
    }

    fn wrong_f(&self) -> Vec<WrongNumber> {
        let mut wrong = Vec::new();
        for (entry, item) in self.pairs() {
            if let Some(written) = item.and_then(|item| entry.f.wrong_side(item.f?)) {
                let state = entry.state;
                wrong.push(WrongNumber { state, which: NodeValue::F, expected: entry.f, written });
            }
        }
        wrong
    }

    pub fn fault(&self) -> Option<Fault> {
        let missing = self.missing();
        let wrong_f = self.wrong_f();
        let extra: Vec<StateId> = self.extra.iter().map(|item| item.state).collect();
        let is_right = missing.is_empty() && extra.is_empty() && wrong_f.is_empty();
        if is_right { None } else { Some(Fault::List { missing, extra, wrong_f }) }
    }

    /// Such a list is not carried forward. Otherwise a list that was copied down the page, or one
    /// that drops all of its hard nodes, would make the later lists easy to get right.
    pub fn lacks_more_than_half(&self) -> bool {
        2 * self.missing().len() > self.lists.open.len()
    }

    /// The causes that make a difference to what follows.
    pub fn possible_causes(&self) -> &'static [Cause] {
        if self.wrong_f().is_empty() { &[Cause::WrongG] } else { &[Cause::WrongG, Cause::WrongH] }
    }

    /// The lists of a student who goes on from what they wrote. `pick` is this round's.
    pub fn carried_forward(&self, pick: &Entry, cause: Cause) -> Lists {
        let mut lists = self.lists.clone();
        lists.open.clear();
        lists.is_written = true;
        for (entry, item) in self.pairs() {
            if let Some(item) = item {
                self.keep(&mut lists, entry.clone(), item, cause);
            }
        }
        for &item in &self.extra {
            self.add_extra(&mut lists, item, pick);
        }
        lists
    }

    fn keep(&self, lists: &mut Lists, mut entry: Entry, item: ListItem, cause: Cause) {
        if entry.status == Status::PassedOver {
            entry.status = Status::Open;
        }
        entry.listed_f = item.f.map(|f| f.highest());

        if let Some(written) = item.f.and_then(|f| entry.f.wrong_side(f)) {
            entry.f = Number::Carried(written);
            entry.listed_f = Some(written);
            entry.other_g = self.method.g_from_f(entry.state, entry.f);
            match cause {
                Cause::WrongG => {
                    if let Some(other_g) = &mut entry.other_g {
                        std::mem::swap(&mut entry.g, other_g);
                    }
                }
                Cause::WrongH => {
                    if let Some(h) = self.method.h_from_f(entry.f, entry.g) {
                        lists.miscounted_h.push((entry.state, h));
                    }
                }
            }
        }
        lists.open.push(entry);
    }

    fn add_extra(&self, lists: &mut Lists, item: ListItem, pick: &Entry) {
        let method = self.method;
        let f = item.f.map(|f| Number::Carried(f.highest()));
        let g = f.and_then(|f| method.g_from_f(item.state, f));
        let mut entry = lists.new_entry(method, item.state, g.unwrap_or(pick.g), Some(pick));
        entry.is_g_known = g.is_some();
        entry.listed_f = f.map(Number::to_f64);
        match f {
            Some(f) => entry.f = f,
            None => entry.status = Status::Unranked,
        }

        // A node that has been picked is not open, unless the rules open it again.
        let stays_closed = lists
            .closed_g(item.state)
            .is_some_and(|closed_g| method.update != Update::Reopen || !entry.g.is_below(closed_g));
        let is_repeated = lists.open.iter().any(|other| other.state == item.state);
        if !method.is_tree() && (stays_closed || is_repeated) {
            lists.leftovers.push((entry.state, entry.f));
        } else {
            lists.open.push(entry);
        }
    }
}

/// An item without a number has no wrong F. Its list is only unfinished.
fn has_f(item: &ListItem, f: Number) -> bool {
    item.f.is_none_or(|written| f.matches(written))
}

fn is_leftover(item: &ListItem, lists: &Lists) -> bool {
    lists.leftovers.iter().any(|&(state, f)| state == item.state && has_f(item, f))
}
