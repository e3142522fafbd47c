//! The successors and the H of any state that a student may name, whether or not a correct search
//! ever reaches it. All of them come from the engine.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::grading::marking::task::MarkingTask;
use crate::puzzle::Board;
use crate::search::{AnySearch, Cost, Instance, ProblemKind, Rules, StateId};

pub struct StateSpace {
    /// The task under graph search, in which a node is the same thing as its state.
    task: MarkingTask,
    /// A search that never runs. It is only asked about its problem.
    search: AnySearch,
    known: RefCell<HashMap<StateId, Rc<StateFacts>>>,
}

pub struct StateFacts {
    pub h: Cost,
    pub is_goal: bool,
    /// In the order in which they are examined, each with the cost of the step.
    pub successors: Vec<(StateId, Cost)>,
}

impl StateSpace {
    pub fn new(task: &MarkingTask) -> Self {
        let rules = Rules { search_mode: None, ..task.rules.without_picks() };
        let task = MarkingTask { rules, ..task.clone() };
        Self { search: task.for_boards(&[]).search(), task, known: RefCell::default() }
    }

    pub fn kind(&self) -> ProblemKind {
        self.task.rules.kind
    }

    pub fn start(&self) -> StateId {
        match self.task.instance {
            Instance::Grid(_) | Instance::Graph(_) => self.search.problem().start().into(),
            Instance::Puzzle(puzzle) => StateId(puzzle.start.0),
        }
    }

    pub fn zero(&self) -> Cost {
        self.search.problem().zero()
    }

    pub fn facts(&self, state: StateId) -> Rc<StateFacts> {
        let mut known = self.known.borrow_mut();
        Rc::clone(known.entry(state).or_insert_with(|| Rc::new(self.look_up(state))))
    }

    /// A cell outside the grid has an H, but nothing leads on from it.
    fn look_up(&self, state: StateId) -> StateFacts {
        let original = &self.task.instance;
        // A puzzle is too large to list, so each board gets a small graph of its own.
        let (board_task, board_search);
        let (task, problem) = match original {
            Instance::Grid(_) | Instance::Graph(_) => (&self.task, self.search.problem()),
            Instance::Puzzle(_) => {
                board_task = self.task.for_boards(&[Board(state.0)]);
                board_search = board_task.search();
                (&board_task, board_search.problem())
            }
        };

        let node = task.node_of(original, state);
        let mut successors = Vec::new();
        if problem.contains(node) {
            for (successor, cost) in problem.successors(node) {
                successors.push((task.state_of(original, successor), cost));
            }
        }
        StateFacts { h: problem.h(node), is_goal: problem.is_goal(node), successors }
    }

    pub fn is_off_the_map(&self, state: StateId) -> bool {
        self.is_grid() && !self.search.problem().contains(state.as_node())
    }

    pub fn is_wall(&self, state: StateId) -> bool {
        self.is_grid() && self.search.problem().is_wall(state.as_node())
    }

    fn is_grid(&self) -> bool {
        match self.kind() {
            ProblemKind::Grid => true,
            ProblemKind::Graph | ProblemKind::Puzzle => false,
        }
    }

    /// The state's place in reading order, or among the names of a graph. A board has neither.
    pub fn rank(&self, state: StateId) -> i64 {
        match &self.task.instance {
            Instance::Grid(_) => state.as_node().0.into(),
            Instance::Graph(graph) => graph.name_ranks()[state.as_node().index()].into(),
            Instance::Puzzle(_) => 0,
        }
    }
}
