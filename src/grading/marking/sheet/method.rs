//! The way in which a search is done by hand: its state space, its rules, and any misconception.

use super::number::Number;
use super::state_space::StateSpace;
use crate::grading::marking::task::MarkingTask;
use crate::search::{Algorithm, NodeValue, SearchMode, StateId, Stop, Ties, Update};

pub struct Method {
    pub space: StateSpace,
    pub algorithm: Algorithm,
    pub search_mode: SearchMode,
    pub update: Update,
    pub stop: Stop,
    pub ties: Ties,
    /// Whether a tie must be broken as the tie rule breaks it.
    pub strict_ties: bool,
    /// Whether an open neighbor takes every new route, as it does in recursive depth-first search.
    pub reroutes: bool,
    /// The value that decides the pick. Anything but F is a misconception.
    pub picks_by: NodeValue,
    /// The misconception that G is the cost of the last edge alone.
    pub forgets_parents_g: bool,
}

impl Method {
    pub fn new(task: &MarkingTask) -> Self {
        // Some algorithms override a rule, so the rules in effect are read from a real problem.
        let search = task.search();
        let problem = search.problem();
        Self {
            space: StateSpace::new(task),
            algorithm: problem.algorithm(),
            search_mode: task.rules.search_mode(),
            update: problem.update_rule(),
            stop: problem.stop_rule(),
            ties: problem.ties(),
            strict_ties: task.strict_ties,
            reroutes: problem.reroutes(),
            picks_by: NodeValue::F,
            forgets_parents_g: false,
        }
    }

    pub fn is_tree(&self) -> bool {
        self.search_mode != SearchMode::Graph
    }

    pub fn is_goal(&self, state: StateId) -> bool {
        self.space.facts(state).is_goal
    }

    pub fn h(&self, state: StateId) -> Number {
        Number::Exact(self.space.facts(state).h)
    }

    pub fn f(&self, g: Number, h: Number) -> Number {
        if self.algorithm.f_is_h() { h } else { g.plus(h) }
    }

    /// The G that gives a state this F, if F says anything about G.
    pub fn g_from_f(&self, state: StateId, f: Number) -> Option<Number> {
        if self.algorithm.f_is_h() { None } else { f.minus(self.h(state)) }
    }

    /// The H that gives this F with this G.
    pub fn h_from_f(&self, f: Number, g: Number) -> Option<Number> {
        if self.algorithm.f_is_h() { Some(f) } else { f.minus(g) }
    }
}
