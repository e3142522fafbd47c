//! A file of any kind, as the program holds it.

use super::{About, MapFile};
use crate::graph::Graph;
use crate::grid::{Draft, Endpoint, MapError};
use crate::puzzle::Puzzle;
use crate::search::{Domain, Rules, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnyFile {
    pub body: Body,
    pub rules: Rules,
    pub about: About,
}

/// What is searched. A grid or a graph may lack an end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Grid(Draft),
    Graph(Graph),
    Puzzle(Puzzle),
}

impl From<MapFile> for AnyFile {
    fn from(file: MapFile) -> Self {
        Self { body: Body::Grid(file.draft()), rules: file.rules, about: file.about }
    }
}

impl From<World> for Body {
    fn from(world: World) -> Self {
        match world {
            World::Grid(map) => Self::Grid(Draft {
                grid: map.grid().clone(),
                start: Some(map.start()),
                goal: Some(map.goal()),
            }),
            World::Graph(graph) => Self::Graph(graph),
            World::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }
    }
}

impl From<Graph> for AnyFile {
    fn from(graph: Graph) -> Self {
        Self { body: Body::Graph(graph), rules: Rules::on(Domain::Graph), about: About::default() }
    }
}

impl From<Puzzle> for AnyFile {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            body: Body::Puzzle(puzzle),
            rules: Rules::on(Domain::Puzzle),
            about: About::default(),
        }
    }
}

impl AnyFile {
    pub fn draft(&self) -> Option<&Draft> {
        if let Body::Grid(draft) = &self.body { Some(draft) } else { None }
    }

    pub fn graph(&self) -> Option<&Graph> {
        if let Body::Graph(graph) = &self.body { Some(graph) } else { None }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Body::Puzzle(puzzle) = self.body { Some(puzzle) } else { None }
    }

    pub fn to_map_file(&self) -> Option<MapFile> {
        let Draft { grid, start, goal } = self.draft()?.clone();
        Some(MapFile { grid, start, goal, rules: self.rules.clone(), about: self.about.clone() })
    }

    pub fn missing_end(&self) -> Option<Endpoint> {
        match &self.body {
            Body::Grid(draft) => {
                draft.ends().into_iter().find(|(_, pos)| pos.is_none()).map(|(end, _)| end)
            }
            Body::Graph(graph) => graph.missing_end(),
            Body::Puzzle(_) => None,
        }
    }

    pub fn world(&self) -> Result<World, MapError> {
        match &self.body {
            Body::Grid(draft) => draft.map().map(World::Grid),
            &Body::Puzzle(puzzle) => Ok(World::Puzzle(puzzle)),
            Body::Graph(graph) => graph
                .missing_end()
                .map_or_else(|| Ok(World::Graph(graph.clone())), |end| Err(MapError::Missing(end))),
        }
    }

    /// How many cells, nodes or tiles it has.
    pub fn size(&self) -> usize {
        match &self.body {
            Body::Grid(draft) => draft.grid.area(),
            Body::Graph(graph) => graph.nodes().len(),
            Body::Puzzle(puzzle) => puzzle.shape.places(),
        }
    }

    /// Whether both hold the same problem under the same rules in force, apart from the picks.
    pub fn same_problem(&self, other: &Self) -> bool {
        let same_body = match (&self.body, &other.body) {
            (Body::Graph(own), Body::Graph(other)) => own.same_problem(other),
            (own, other) => own == other,
        };
        same_body && self.rules.differences(&other.rules).is_empty()
    }
}
