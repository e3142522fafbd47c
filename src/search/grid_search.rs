//! The library's public `Search`: a thin wrapper that runs the machine on a grid, and reports
//! positions in place of node ids.

use super::engine::interface::Engine;
use super::engine::machine::{Machine, NextPhase};
use super::instance::Instance;
use super::node_record::Sequence;
use super::problem::Problem;
use super::results::{NodeNeighbor, ScoredNode, SearchEnding};
use super::space::grid::moves::GridSpace;
use super::space::queue::PriorityQueue;
use super::space::traits::SearchableSpace;
use super::{Ending, Neighbor, Path, Round, Rules, Scored, Step};
use crate::graph::NodeId;
use crate::grid::Map;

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
    pub const MAX_ROUNDS: Round = Round((1 << Sequence::BITS) / Sequence::BLOCK_SIZE as u32 - 1);

    /// A search before round 1, with the start in the open list.
    pub fn new(map: &Map, rules: Rules) -> Self {
        let space = GridSpace::new(map, &rules);
        let machine = Machine::new(Problem::new(space, &Instance::Grid(map.clone()), rules));
        Self { ending: machine.ending().map(to_public_ending), machine }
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
        let Machine { problem, nodes, open, record, .. } = &mut self.machine;
        let old_grid = problem.space.grid();
        let is_same_size =
            map.grid().width() == old_grid.width() && map.grid().height() == old_grid.height();
        problem.space.set_map(map);

        if is_same_size {
            // Every reached cell was picked or is still in the queue, so only those need a reset.
            for round in record.rounds().rounds_through() {
                nodes.reset(record.pick(round).id);
            }
            for entry in open.entries() {
                nodes.reset(entry.id);
            }
        } else {
            *nodes = problem.space.new_store();
        }
        self.machine.restart();
        self.ending = self.machine.ending().map(to_public_ending);
    }

    /// Does one phase, and says what it did. After [`Step::Finished`] it returns `None`.
    pub fn step(&mut self) -> Option<Step> {
        let phase = self.machine.step();
        self.update_ending();
        match phase {
            NextPhase::Pick => match self.machine.next_phase {
                NextPhase::Close(current) => Some(Step::Picked { cell: self.scored(current) }),
                // The open list was empty, so the next step reports the ending.
                _ => self.step(),
            },
            NextPhase::Close(current) => Some(Step::Closed { cell: self.scored(current) }),
            NextPhase::Expand(_) => Some(Step::Expanded { neighbors: self.last_neighbors() }),
            NextPhase::ReportEnding => self.ending.clone().map(Step::Finished),
            NextPhase::Finished => None,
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
        self.update_ending();
        self.ending().expect("no search outlasts MAX_ROUNDS")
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
        entries.iter().map(|entry| self.scored(entry.id)).collect()
    }

    fn update_ending(&mut self) {
        if self.ending.is_none() {
            self.ending = self.machine.ending().map(to_public_ending);
        }
    }

    fn scored(&self, id: NodeId) -> Scored {
        to_public_scored(self.machine.scored_node(id))
    }

    fn last_neighbors(&self) -> Vec<Neighbor> {
        let directions = self.machine.problem.space.order();
        let to_public = |neighbor: NodeNeighbor| Neighbor {
            pos: neighbor.id.pos(),
            direction: directions[neighbor.edge_index],
            outcome: neighbor.outcome,
            offer: neighbor.offer.map(to_public_scored),
        };
        self.machine.last_neighbors().into_iter().map(to_public).collect()
    }
}

fn to_public_scored(ScoredNode { id, g, h, f, parent }: ScoredNode) -> Scored {
    Scored { pos: id.pos(), g, h, f, parent: parent.map(NodeId::pos) }
}

fn to_public_ending(ending: &SearchEnding) -> Ending {
    match ending {
        SearchEnding::Found(path) => Ending::Found(Path {
            cells: path.nodes.iter().map(|id| id.pos()).collect(),
            cost: path.cost,
        }),
        SearchEnding::NoPath => Ending::NoPath,
        SearchEnding::Inconclusive(_) => Ending::GaveUp,
    }
}
