//! The open and closed lists of a student's search, between two rounds.
//!
//! They say what the student should write next, given what they have written so far. `row.rs` and
//! `list_check.rs` put the student's own picks and numbers into them, right or wrong.

use super::method::Method;
use super::number::Number;
use crate::search::{
    Algorithm, NodeRef, NodeValue, ProblemKind, SearchMode, StateId, Stop, Ties, Update,
};

/// One entry of the open list. In tree search a state can have several.
#[derive(Clone, Debug)]
pub struct Entry {
    pub state: StateId,
    pub g: Number,
    /// After a wrong F in a list, the G of the route and the G that fits that F both follow.
    pub other_g: Option<Number>,
    /// It is false if nothing shows how the student reached the node, so that any G follows.
    pub is_g_known: bool,
    pub f: Number,
    /// The F exactly as the student last listed it. It may be rounded.
    pub listed_f: Option<f64>,
    pub status: Status,
    /// Which of its state's entries this is, from 1.
    occurrence: usize,
    /// The states on the route to it. Only a search that avoids cycles keeps them.
    ancestors: Vec<StateId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open,
    /// It should have been picked, and the student may have lost sight of it. It can still be
    /// picked and listed, but later picks are judged without it.
    PassedOver,
    /// The student put it in a queue or a stack by mistake, so its turn is not known.
    Unranked,
}

impl Entry {
    pub fn node_ref(&self, method: &Method) -> NodeRef {
        NodeRef { state: self.state, occurrence: method.is_tree().then_some(self.occurrence) }
    }

    pub fn with_g(&self, g: Number) -> Self {
        Self { g, ..self.clone() }
    }

    /// The value that decides when it is picked.
    pub fn priority(&self, method: &Method) -> Number {
        match method.picks_by {
            NodeValue::F => self.f,
            NodeValue::G => self.g,
            NodeValue::H => method.h(self.state),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Lists {
    /// Oldest first.
    pub open: Vec<Entry>,
    /// Each pick, with the G from which it was expanded.
    closed: Vec<(StateId, Number)>,
    /// Entries that may stand in a written list with this F, but are not open. Most were beaten by
    /// a better route.
    pub leftovers: Vec<(StateId, Number)>,
    /// The H that the student seems to use for a state, where it is not the true one.
    pub miscounted_h: Vec<(StateId, Number)>,
    /// Whether the student wrote this open list down.
    pub is_written: bool,
    pub has_picked_goal: bool,
}

/// Picking a node.
impl Lists {
    /// The lists before round 1.
    pub fn new(method: &Method) -> Self {
        let mut lists = Self::default();
        let g = Number::Exact(method.space.zero());
        lists.open.push(lists.new_entry(method, method.space.start(), g, None));
        lists
    }

    /// Whether the stop rule has ended the search, or nothing is left to pick.
    pub fn is_over(&self, method: &Method) -> bool {
        self.has_picked_goal || self.open.is_empty() || !self.opened_goals(method).is_empty()
    }

    /// Whether a trace may end here.
    pub fn may_end(&self, method: &Method) -> bool {
        self.is_over(method) || self.open.iter().all(|entry| entry.status == Status::PassedOver)
    }

    /// The places of the goals that have ended the search by being opened.
    pub fn opened_goals(&self, method: &Method) -> Vec<usize> {
        if method.stop == Stop::Closed || self.has_picked_goal {
            return Vec::new();
        }
        (0..self.open.len()).filter(|&index| method.is_goal(self.open[index].state)).collect()
    }

    /// The places of the entries that may be picked, with the tie rule's choice first.
    pub fn allowed_picks(&self, method: &Method) -> Vec<usize> {
        // Many students write one more row, for the goal that has ended the search.
        let opened_goals = self.opened_goals(method);
        if !opened_goals.is_empty() {
            return opened_goals;
        }

        let mut best = None;
        for index in self.ranked() {
            if best.is_none_or(|best| self.is_ahead(method, index, best)) {
                best = Some(index);
            }
        }
        let mut allowed: Vec<usize> = (0..self.open.len())
            .filter(|&index| best.is_none_or(|best| !self.is_ahead(method, best, index)))
            .collect();
        allowed.sort_by_cached_key(|&index| {
            (self.open[index].status != Status::Open, self.tie_order(method, index))
        });
        allowed
    }

    /// Whether an entry has the lowest F by the student's own numbers, whose rounding can turn two
    /// close values into a tie.
    pub fn is_lowest_as_listed(&self, method: &Method, index: usize) -> bool {
        let Some(f) = self.open[index].listed_f else { return false };
        let listed =
            |other: usize| self.open[other].listed_f.unwrap_or(self.open[other].f.to_f64());
        let is_beaten_by = |other: usize| {
            let wins_tie =
                method.strict_ties && self.tie_order(method, other) < self.tie_order(method, index);
            listed(other) < f || (listed(other) == f && wins_tie)
        };
        !self.ranked().any(is_beaten_by)
    }

    /// The places of the entries that a pick is compared with.
    fn ranked(&self) -> impl Iterator<Item = usize> {
        (0..self.open.len()).filter(|&index| self.open[index].status == Status::Open)
    }

    /// Whether one entry must be picked before another.
    fn is_ahead(&self, method: &Method, index: usize, other_index: usize) -> bool {
        let wins_tie = || self.tie_order(method, index) < self.tie_order(method, other_index);
        if !method.algorithm.picks_by_f() {
            return self.open[other_index].status != Status::Unranked && wins_tie();
        }
        let priority = self.open[index].priority(method);
        let other_priority = self.open[other_index].priority(method);
        priority.is_below(other_priority)
            || (method.strict_ties && !other_priority.is_below(priority) && wins_tie())
    }

    /// The sort key of `search/tie_breaking.rs`, without its F.
    fn tie_order(&self, method: &Method, index: usize) -> (i64, usize) {
        let state = self.open[index].state;
        match method.ties {
            Ties::Oldest => (0, index),
            Ties::Newest => (0, usize::MAX - index),
            Ties::LowH => (method.h(state).key(), index),
            Ties::Reading | Ties::Name => (method.space.rank(state), index),
        }
    }

    /// Marks every entry that should have been picked before this one.
    pub fn pass_over_those_ahead_of(&mut self, method: &Method, index: usize) {
        let ahead: Vec<usize> =
            self.ranked().filter(|&other| self.is_ahead(method, other, index)).collect();
        for other in ahead {
            self.open[other].status = Status::PassedOver;
        }
    }

    /// Removes an entry from the open list.
    pub fn take(&mut self, method: &Method, index: usize) -> Entry {
        let entry = self.open.remove(index);
        if !method.is_tree() {
            self.open.retain(|other| other.state != entry.state);
        }
        entry
    }

    /// The G from which a state was last expanded, if it has been picked.
    pub fn closed_g(&self, state: StateId) -> Option<Number> {
        self.closed.iter().rfind(|(closed, _)| *closed == state).map(|&(_, g)| g)
    }

    /// The G of each route to a state from a node that has been picked, lowest first.
    pub fn routes_to(&self, method: &Method, state: StateId) -> Vec<Number> {
        let mut routes = Vec::new();
        for &(parent, g) in &self.closed {
            for &(successor, cost) in &method.space.facts(parent).successors {
                if successor == state {
                    routes.push(g.plus(Number::Exact(cost)));
                }
            }
        }
        routes.sort_by_key(|g| g.key());
        routes
    }
}

/// Expanding a node.
impl Lists {
    /// Closes a pick that has been taken from the open list, and relaxes its edges.
    pub fn expand(&mut self, method: &Method, pick: &Entry) {
        self.is_written = false;
        self.closed.push((pick.state, pick.g));
        let facts = method.space.facts(pick.state);
        if facts.is_goal {
            self.has_picked_goal = true;
            self.leftovers.push((pick.state, pick.f));
        }

        let mut successors = facts.successors.clone();
        // Recursion takes the first neighbor first, so that one must end up on top of the stack.
        if method.reroutes {
            successors.reverse();
        }
        for (state, cost) in successors {
            let is_on_route = state == pick.state || pick.ancestors.contains(&state);
            if method.search_mode == SearchMode::Acyclic && is_on_route {
                continue;
            }
            let step = Number::Exact(cost);
            let g = if method.forgets_parents_g { step } else { pick.g.plus(step) };
            let offer = self.new_entry(method, state, g, Some(pick));
            if facts.is_goal {
                // A goal is not expanded, but some students list its neighbors before they stop.
                self.leftovers.push((state, offer.f));
            } else if method.is_tree() {
                self.open.push(offer);
            } else {
                self.relax(method, offer);
            }
        }
    }

    pub fn new_entry(
        &self,
        method: &Method,
        state: StateId,
        g: Number,
        parent: Option<&Entry>,
    ) -> Entry {
        let miscounted = self.miscounted_h.iter().rfind(|(other, _)| *other == state);
        let h = miscounted.map_or_else(|| method.h(state), |&(_, h)| h);

        let mut ancestors = Vec::new();
        if let Some(parent) = parent
            && method.search_mode == SearchMode::Acyclic
        {
            ancestors = [&parent.ancestors[..], &[parent.state]].concat();
        }
        let earlier_entries = self.open.iter().filter(|entry| entry.state == state).count()
            + self.closed.iter().filter(|(closed, _)| *closed == state).count();
        Entry {
            state,
            g,
            other_g: None,
            is_g_known: true,
            f: method.f(g, h),
            listed_f: None,
            status: Status::Open,
            occurrence: earlier_entries + 1,
            ancestors,
        }
    }

    /// Gives a node the offered route if the rules of graph search say so.
    fn relax(&mut self, method: &Method, offer: Entry) {
        let is_same_node = |old: &Entry| old.state == offer.state;
        let open_index =
            self.open.iter().position(|old| is_same_node(old) && old.status != Status::PassedOver);

        if let Some(index) = open_index {
            let old = &self.open[index];
            let beaten = (old.state, old.f);
            if method.reroutes {
                self.leftovers.push(beaten);
                self.open.remove(index);
                self.open.push(offer);
            } else if method.update != Update::Never && offer.g.is_below(old.g) {
                self.leftovers.push(beaten);
                self.open[index] = offer;
            } else {
                self.reject(method, &offer);
            }
        } else if self
            .closed_g(offer.state)
            .is_none_or(|closed_g| method.update == Update::Reopen && offer.g.is_below(closed_g))
        {
            // A node that was passed over may have been missed, and is then new to the student. Its
            // old entry stays too, in case it was not.
            let was_passed_over = self.open.iter().any(is_same_node);
            let status = if was_passed_over { Status::PassedOver } else { Status::Open };
            self.open.push(Entry { status, ..offer });
        }
    }

    /// On a graph, many courses add every route to an open node, and skip the beaten ones later.
    fn reject(&mut self, method: &Method, offer: &Entry) {
        match method.space.kind() {
            ProblemKind::Graph => self.leftovers.push((offer.state, offer.f)),
            ProblemKind::Grid | ProblemKind::Puzzle => {}
        }
    }
}

/// Equal for two sets of lists from which the same rows follow.
#[derive(PartialEq, Eq, Hash)]
pub struct ListsKey {
    open: Vec<(StateId, [i64; 3], u8, Vec<StateId>)>,
    /// The closed list, the leftovers and the miscounted H values.
    others: [Vec<(StateId, i64)>; 3],
}

impl Lists {
    pub fn key(&self, method: &Method) -> ListsKey {
        let mut open = Vec::new();
        for entry in &self.open {
            let numbers = [entry.f, entry.g, entry.other_g.unwrap_or(entry.g)].map(Number::key);
            open.push((entry.state, numbers, entry.status as u8, entry.ancestors.clone()));
        }
        let order_matters =
            method.strict_ties || matches!(method.algorithm, Algorithm::Bfs | Algorithm::Dfs);
        if !order_matters {
            open.sort_unstable();
        }

        let others = [&self.closed, &self.leftovers, &self.miscounted_h].map(|list| {
            let mut keys: Vec<_> =
                list.iter().map(|&(state, value)| (state, value.key())).collect();
            keys.sort_unstable();
            keys
        });
        ListsKey { open, others }
    }
}
