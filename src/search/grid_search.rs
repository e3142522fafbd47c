//! The library's search: the machine on a grid, speaking of cells.

use super::engine::interface::Engine;
use super::engine::machine::{Machine, NextPhase};
use super::instance::Instance;
use super::node_record::Sequence;
use super::problem::Problem;
use super::results::{NodeEnding, NodeNeighbor, ScoredNode};
use super::space::grid::moves::GridSpace;
use super::space::queue::PriorityQueue;
use super::space::traits::SearchableSpace;
use super::{Ending, Neighbor, Path, Round, Rules, Scored, Step};
use crate::graph::NodeId;
use crate::grid::{Grid, Map};

/// A search that does one phase a call. It can be stopped, cloned and resumed at any point.
///
/// ```
/// use astar_lab::mapfile::MapFile;
/// use astar_lab::search::{Rules, Search, Step};
///
/// let map = "S.#.\n...G".parse::<MapFile>()?.map()?;
/// let mut search = Search::new(&map, Rules::default());
/// while let Some(step) = search.step() {
///     match step {
///         Step::Picked { cell, .. } => println!("pick {} with F {}", cell.pos, cell.f),
///         Step::Finished(ending) => assert_eq!(ending.cost().unwrap().to_string(), "4"),
///         _ => {}
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    machine: Machine<GridSpace>,
    ending: Option<Ending>,
}

impl Search {
    /// The search gives up after this many rounds: twice the cells of the largest map.
    pub const MAX_ROUNDS: Round = Round((1 << Sequence::BITS) / Sequence::BLOCK as u32 - 1);

    /// A search before round 1, with the start in the open list.
    pub fn new(map: &Map, rules: Rules) -> Self {
        let machine = Machine::new(Problem::new(
            GridSpace::new(map, &rules),
            &Instance::Grid(map.clone()),
            rules,
        ));
        Self { ending: machine.ending().map(ending), machine }
    }

    /// Begins again on another map, under the same rules. On a grid of the same size it uses the
    /// same memory, which makes many short searches much faster.
    ///
    /// ```
    /// # use astar_lab::{mapfile::MapFile, search::{Rules, Search}};
    /// let mut search = Search::new(&"S#G".parse::<MapFile>()?.map()?, Rules::default());
    /// assert!(search.run().path().is_none());
    /// search.restart(&"S.G".parse::<MapFile>()?.map()?);
    /// assert!(search.run().path().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restart(&mut self, map: &Map) {
        let size = |grid: &Grid| (grid.width(), grid.height());
        let is_same_size = size(map.grid()) == size(self.machine.problem.space.grid());
        let Machine { problem, store: known, open, record, .. } = &mut self.machine;
        problem.space.set_map(map);
        if is_same_size {
            let picked = record.rounds().so_far().map(|round| record.get(round).id);
            picked.chain(open.entries().map(|entry| entry.id)).for_each(|id| known.forget(id));
        } else {
            *known = problem.space.store();
        }
        self.machine.begin_again();
        self.ending = self.machine.ending().map(ending);
    }

    /// Does one phase, and says what it did. After [`Step::Finished`] it returns `None`.
    pub fn step(&mut self) -> Option<Step> {
        let phases = self.machine.step();
        self.note_ending();
        let cell = |id| scored(self.machine.score(id));
        match phases {
            (NextPhase::Pick, NextPhase::Close(current)) => {
                Some(Step::Picked { cell: cell(current) })
            }
            // There was nothing left to pick.
            (NextPhase::Pick, _) => self.step(),
            (NextPhase::Close(current), _) => Some(Step::Closed { cell: cell(current) }),
            (NextPhase::Expand(_), _) => {
                let neighbor = |NodeNeighbor { id, edge_index: turn, outcome, offer }| {
                    let direction = self.machine.problem.space.order()[turn];
                    Neighbor { pos: id.pos(), direction, outcome, offer: offer.map(scored) }
                };
                let neighbors = self.machine.last_neighbors().into_iter().map(neighbor).collect();
                Some(Step::Expanded { neighbors })
            }
            (NextPhase::Report, _) => self.ending.clone().map(Step::Finished),
            (NextPhase::Nothing, _) => None,
        }
    }

    /// Runs to the end.
    ///
    /// ```
    /// # use astar_lab::{mapfile::MapFile, search::{Ending, Rules, Search}};
    /// let map = "S#G".parse::<MapFile>()?.map()?;
    /// assert_eq!(Search::new(&map, Rules::default()).run(), &Ending::NoPath);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run(&mut self) -> &Ending {
        self.machine.run_for(u32::MAX);
        self.note_ending();
        self.ending().expect("no search outlasts MAX_ROUNDS")
    }

    fn note_ending(&mut self) {
        if self.ending.is_none() {
            self.ending = self.machine.ending().map(ending);
        }
    }

    /// The number of picks so far.
    pub fn rounds(&self) -> Round {
        self.machine.record.rounds()
    }

    /// How the search ended, once it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The open list as it is now, in the order of the tie rule.
    ///
    /// ```
    /// # use astar_lab::{mapfile::MapFile, search::{Rules, Search}};
    /// let map = "S.G".parse::<MapFile>()?.map()?;
    /// let open = Search::new(&map, Rules::default()).open_list();
    /// assert_eq!((open.len(), open[0].pos), (1, map.start()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open_list(&self) -> Vec<Scored> {
        let mut entries = self.machine.open_entries();
        entries.sort_unstable();
        entries.iter().map(|entry| scored(self.machine.score(entry.id))).collect()
    }
}

fn scored(ScoredNode { id, g, h, f, parent }: ScoredNode) -> Scored {
    Scored { pos: id.pos(), g, h, f, parent: parent.map(NodeId::pos) }
}

fn ending(finish: &NodeEnding) -> Ending {
    match finish {
        NodeEnding::Found(path) => Ending::Found(Path {
            cells: path.nodes.iter().map(|id| id.pos()).collect(),
            cost: path.cost,
        }),
        NodeEnding::NoPath => Ending::NoPath,
        NodeEnding::GaveUp => Ending::GaveUp,
    }
}
