//! The open and closed lists as a student's program would keep them.
//!
//! The engine decides whether an output is right. This model only explains a wrong one. It exists
//! because the commonest bugs break what the engine relies on: that a node's G, its parent and its
//! place in the queue always belong to the same route.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::state_space::{StateSpace, Step, TOLERANCE};
use super::tie_policy::{TiePolicy, TiedNode};
use crate::puzzle::{Board, Shape};
use crate::search::{ProblemKind, StateId, Stop, Update};

/// A mistake in giving an open node a new route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateBug {
    /// G is lowered, and the node stays where it is in the queue.
    StaleKey,
    /// G is lowered inside a heap's entry, and the heap is not repaired. It may then give any node
    /// that would have come before that entry.
    BrokenHeap,
    /// G is lowered, and the parent stays.
    OldParent,
    /// Every new route is taken. This says what becomes of the node's entry in the queue.
    Overwrites(OldEntry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldEntry {
    IsReplaced,
    /// The new entry is added beside it, so the earlier of the two counts.
    Stays,
    /// No new entry is added.
    IsTheOnlyOne,
}

/// A place in the queue. The lowest is picked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    f: u64,
    path_key: u64,
    tie_key: [u64; 2],
    state: StateId,
}

#[derive(Clone, Copy)]
struct Route {
    g: f64,
    parent: Option<StateId>,
    /// It is `None` once the node is closed.
    entry: Option<Entry>,
    age: u64,
}

pub struct Lists<'a> {
    space: &'a StateSpace,
    bug: Option<UpdateBug>,
    policy: TiePolicy<'a>,
    goal: StateId,
    routes: FxHashMap<StateId, Route>,
    open: BTreeSet<Entry>,
    /// The highest F that was left in the wrong place in a broken heap.
    highest_stale_f: u64,
    /// Counts the routes that have been taken.
    clock: u64,
    has_found_goal: bool,
}

/// A whole number that is the same for costs that differ only by rounding.
fn quantized(cost: f64) -> u64 {
    (cost / TOLERANCE / 10.0).round() as u64
}

impl<'a> Lists<'a> {
    pub fn new(space: &'a StateSpace, bug: Option<UpdateBug>, policy: TiePolicy<'a>) -> Self {
        let mut lists = Self {
            space,
            bug,
            policy,
            goal: space.goal(),
            routes: FxHashMap::default(),
            open: BTreeSet::new(),
            highest_stale_f: 0,
            clock: 0,
            has_found_goal: false,
        };
        lists.offer(space.start(), 0.0, None);
        lists
    }

    /// The policy's own pick, or `None` if the search is over.
    pub fn next_pick(&self) -> Option<StateId> {
        if self.has_found_goal { None } else { Some(self.open.first()?.state) }
    }

    pub fn is_open(&self, state: StateId) -> bool {
        self.entry_of(state).is_some()
    }

    pub fn is_closed(&self, state: StateId) -> bool {
        self.routes.contains_key(&state) && !self.is_open(state)
    }

    fn entry_of(&self, state: StateId) -> Option<Entry> {
        self.routes.get(&state)?.entry
    }

    /// Whether some way of breaking ties picks this node next.
    pub fn can_pick(&self, state: StateId) -> bool {
        let (Some(entry), Some(first)) = (self.entry_of(state), self.open.first()) else {
            return false;
        };
        !self.has_found_goal && entry.f <= first.f.max(self.highest_stale_f)
    }

    /// Closes an open node, and expands it.
    pub fn pick(&mut self, current: StateId) {
        let Some(route) = self.routes.get_mut(&current) else { return };
        let Some(entry) = route.entry.take() else { return };
        let g = route.g;
        self.open.remove(&entry);
        if current == self.goal {
            self.has_found_goal = true;
            return;
        }

        let mut steps = self.space.steps(current);
        let ranks = self.policy.edge_ranks;
        steps.sort_by_key(|step| ranks.get(step.edge_index).copied().unwrap_or(step.edge_index));
        for Step { to, cost, .. } in steps {
            self.offer(to, g + cost, Some(current));
        }
        self.has_found_goal = self.space.rules().stop() == Stop::Open && self.is_open(self.goal);
    }

    fn offer(&mut self, state: StateId, g: f64, mut parent: Option<StateId>) {
        let old = self.routes.get(&state).copied();
        if old.is_some_and(|old| !self.takes_route(g, old)) {
            return;
        }

        self.clock += 1;
        let age = match old {
            Some(old) if !self.policy.renews_age => old.age,
            _ => self.clock,
        };
        let mut entry = self.new_entry(state, parent, g, age);
        if let Some(Route { entry: Some(old_entry), parent: old_parent, .. }) = old {
            self.open.remove(&old_entry);
            // The path that a guess aims at is no part of the program, so it never goes stale.
            let old_entry = Entry { path_key: entry.path_key, ..old_entry };
            match self.bug {
                Some(UpdateBug::StaleKey | UpdateBug::Overwrites(OldEntry::IsTheOnlyOne)) => {
                    entry = old_entry;
                }
                Some(UpdateBug::Overwrites(OldEntry::Stays)) => entry = entry.min(old_entry),
                Some(UpdateBug::BrokenHeap) => {
                    self.highest_stale_f = self.highest_stale_f.max(old_entry.f);
                }
                Some(UpdateBug::OldParent) => parent = old_parent,
                Some(UpdateBug::Overwrites(OldEntry::IsReplaced)) | None => {}
            }
        }
        self.open.insert(entry);
        self.routes.insert(state, Route { g, parent, entry: Some(entry), age });
    }

    fn takes_route(&self, g: f64, old: Route) -> bool {
        let is_cheaper = g < old.g - TOLERANCE;
        let update = self.space.rules().update();
        match (old.entry, self.bug) {
            (None, _) => is_cheaper && update == Update::Reopen,
            (Some(_), Some(UpdateBug::Overwrites(_))) => true,
            (Some(_), _) => is_cheaper && update != Update::Never,
        }
    }

    fn new_entry(&self, state: StateId, parent: Option<StateId>, g: f64, age: u64) -> Entry {
        let rules = self.space.rules();
        let h = self.space.h(state);
        let (ascending_key, row_first_key) = match rules.kind {
            ProblemKind::Grid => {
                let x = u64::from(state.as_node().pos().x);
                let y = u64::from(state.as_node().pos().y);
                (x << 16 | y, y << 16 | x)
            }
            ProblemKind::Graph => (state.0, state.0),
            ProblemKind::Puzzle => {
                let tiles = Shape::EIGHT.tiles(Board(state.0));
                let digits = tiles.fold(0, |number, tile| 10 * number + u64::from(tile));
                (digits, digits)
            }
        };
        let node = TiedNode { state, parent, ascending_key, row_first_key, h: quantized(h), age };
        let f = if rules.algorithm().f_is_h() { h } else { g + h };
        Entry {
            f: quantized(f),
            path_key: self.policy.path_key(&node),
            tie_key: self.policy.key(&node),
            state,
        }
    }

    pub fn parent_of(&self, state: StateId) -> Option<StateId> {
        self.routes.get(&state)?.parent
    }

    /// The path that the parents give, if the goal has been found.
    pub fn path(&self) -> Option<Vec<StateId>> {
        if !self.has_found_goal {
            return None;
        }
        // Overwriting a reopened node can make the parents form a circle.
        let ancestors = std::iter::successors(Some(self.goal), |&state| self.parent_of(state));
        let mut path: Vec<StateId> = ancestors.take(self.routes.len()).collect();
        path.reverse();
        Some(path)
    }
}
