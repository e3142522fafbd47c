//! The contents of a map file of any kind: a grid, a graph or a puzzle.
//!
//! The readers produce an `AnyFile`, the editors change it, and `to_instance` turns it into
//! something that can be searched.

use super::{About, MapFile};
use crate::graph::Graph;
use crate::grid::{Draft, Endpoint, MapError};
use crate::puzzle::Puzzle;
use crate::search::{Instance, ProblemKind, Rules};

/// A problem with its rules and its metadata.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnyFile {
    pub instance: DraftInstance,
    pub rules: Rules,
    pub about: About,
}

/// Like `Instance`, except that a grid or a graph may still lack its start or its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DraftInstance {
    Grid(Draft),
    Graph(Graph),
    Puzzle(Puzzle),
}

impl From<MapFile> for AnyFile {
    fn from(file: MapFile) -> Self {
        Self { instance: DraftInstance::Grid(file.draft()), rules: file.rules, about: file.about }
    }
}

impl From<Instance> for DraftInstance {
    fn from(instance: Instance) -> Self {
        match instance {
            Instance::Grid(map) => Self::Grid(Draft {
                grid: map.grid().clone(),
                start: Some(map.start()),
                goal: Some(map.goal()),
            }),
            Instance::Graph(graph) => Self::Graph(graph),
            Instance::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }
    }
}

impl From<Graph> for AnyFile {
    fn from(graph: Graph) -> Self {
        Self {
            instance: DraftInstance::Graph(graph),
            rules: Rules::for_kind(ProblemKind::Graph),
            about: About::default(),
        }
    }
}

impl From<Puzzle> for AnyFile {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            instance: DraftInstance::Puzzle(puzzle),
            rules: Rules::for_kind(ProblemKind::Puzzle),
            about: About::default(),
        }
    }
}

impl AnyFile {
    /// Returns the grid with its start and goal, if the file holds a grid.
    pub fn draft(&self) -> Option<&Draft> {
        if let DraftInstance::Grid(draft) = &self.instance { Some(draft) } else { None }
    }

    pub fn graph(&self) -> Option<&Graph> {
        if let DraftInstance::Graph(graph) = &self.instance { Some(graph) } else { None }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let DraftInstance::Puzzle(puzzle) = self.instance { Some(puzzle) } else { None }
    }

    /// Converts the file to the public type, which can only hold a grid.
    pub fn to_map_file(&self) -> Option<MapFile> {
        let Draft { grid, start, goal } = self.draft()?.clone();
        Some(MapFile { grid, start, goal, rules: self.rules.clone(), about: self.about.clone() })
    }

    /// Returns the first of the start and the goal that has not been set.
    pub fn missing_endpoint(&self) -> Option<Endpoint> {
        match &self.instance {
            DraftInstance::Grid(draft) => {
                let (endpoint, _) = draft.endpoints().into_iter().find(|(_, pos)| pos.is_none())?;
                Some(endpoint)
            }
            DraftInstance::Graph(graph) => graph.missing_endpoint(),
            DraftInstance::Puzzle(_) => None,
        }
    }

    /// Returns the instance to search, or an error if the start or the goal is missing or invalid.
    pub fn to_instance(&self) -> Result<Instance, MapError> {
        match &self.instance {
            DraftInstance::Grid(draft) => draft.to_map().map(Instance::Grid),
            DraftInstance::Graph(graph) => match graph.missing_endpoint() {
                Some(endpoint) => Err(MapError::Missing(endpoint)),
                None => Ok(Instance::Graph(graph.clone())),
            },
            DraftInstance::Puzzle(puzzle) => Ok(Instance::Puzzle(*puzzle)),
        }
    }

    /// Returns the number of cells in a grid, nodes in a graph, or squares on a puzzle's board.
    pub fn size(&self) -> usize {
        match &self.instance {
            DraftInstance::Grid(draft) => draft.grid.area(),
            DraftInstance::Graph(graph) => graph.nodes().len(),
            DraftInstance::Puzzle(puzzle) => puzzle.shape.slot_count(),
        }
    }

    /// Whether both files hold the same problem under the same effective rules.
    ///
    /// This ignores the picks (the teacher's choices among ties) and where nodes are drawn.
    pub fn is_same_problem(&self, other: &Self) -> bool {
        let is_same_instance = match &self.instance {
            DraftInstance::Graph(graph) => {
                other.graph().is_some_and(|other_graph| graph.is_same_problem(other_graph))
            }
            DraftInstance::Grid(_) | DraftInstance::Puzzle(_) => self.instance == other.instance,
        };
        is_same_instance && self.rules.differences(&other.rules).is_empty()
    }
}
