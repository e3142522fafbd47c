//! A file of any kind, as the program holds it.

use super::{About, MapFile};
use crate::graph::Graph;
use crate::grid::{Draft, Endpoint, MapError};
use crate::puzzle::Puzzle;
use crate::search::{Instance, ProblemKind, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnyFile {
    pub instance: DraftInstance,
    pub rules: Rules,
    pub about: About,
}

/// What is searched. A grid or a graph may lack an end.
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
    fn from(world: Instance) -> Self {
        match world {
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
    pub fn draft(&self) -> Option<&Draft> {
        if let DraftInstance::Grid(draft) = &self.instance { Some(draft) } else { None }
    }

    pub fn graph(&self) -> Option<&Graph> {
        if let DraftInstance::Graph(graph) = &self.instance { Some(graph) } else { None }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let DraftInstance::Puzzle(puzzle) = self.instance { Some(puzzle) } else { None }
    }

    pub fn to_map_file(&self) -> Option<MapFile> {
        let Draft { grid, start, goal } = self.draft()?.clone();
        Some(MapFile { grid, start, goal, rules: self.rules.clone(), about: self.about.clone() })
    }

    pub fn missing_end(&self) -> Option<Endpoint> {
        match &self.instance {
            DraftInstance::Grid(draft) => {
                draft.ends().into_iter().find(|(_, pos)| pos.is_none()).map(|(end, _)| end)
            }
            DraftInstance::Graph(graph) => graph.missing_end(),
            DraftInstance::Puzzle(_) => None,
        }
    }

    pub fn to_instance(&self) -> Result<Instance, MapError> {
        match &self.instance {
            DraftInstance::Grid(draft) => draft.map().map(Instance::Grid),
            &DraftInstance::Puzzle(puzzle) => Ok(Instance::Puzzle(puzzle)),
            DraftInstance::Graph(graph) => graph.missing_end().map_or_else(
                || Ok(Instance::Graph(graph.clone())),
                |end| Err(MapError::Missing(end)),
            ),
        }
    }

    /// How many cells, nodes or tiles it has.
    pub fn size(&self) -> usize {
        match &self.instance {
            DraftInstance::Grid(draft) => draft.grid.area(),
            DraftInstance::Graph(graph) => graph.nodes().len(),
            DraftInstance::Puzzle(puzzle) => puzzle.shape.places(),
        }
    }

    /// Whether both hold the same problem under the same rules in force, apart from the picks.
    pub fn same_problem(&self, other: &Self) -> bool {
        let same_body = match (&self.instance, &other.instance) {
            (DraftInstance::Graph(own), DraftInstance::Graph(other)) => own.same_problem(other),
            (own, other) => own == other,
        };
        same_body && self.rules.differences(&other.rules).is_empty()
    }
}
