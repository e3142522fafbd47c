//! The state machine that runs the three phases in turn, and knows when to stop.

mod phases;

use super::cost::Ticks;
use super::nodes::{List, Node, Nodes, Stamp};
use super::open_list::{Entry, OpenList, Rank};
use super::problem::Problem;
use super::record::Record;
use super::{Algorithm, Ending, Outcome, Path, Round, Rules, Scored, Step};
use crate::grid::{Grid, Map, Pos};

/// What the machine does next.
#[derive(Clone, Copy, Debug)]
enum Next {
    Pick,
    Close(Pos),
    Expand(Pos),
    Report,
    Nothing,
}

/// What a cell gets from the neighbor that it is reached from.
#[derive(Clone, Copy)]
struct Route {
    /// The turn in the neighbor order by which its parent reaches it.
    parent: usize,
    g: Ticks,
    h: Ticks,
    f: Ticks,
}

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
    pub(super) problem: Problem,
    pub(super) nodes: Nodes,
    pub(super) open: OpenList,
    pub(super) record: Record,
    next: Next,
    ending: Option<Ending>,
}

impl Search {
    /// The search gives up after this many rounds: twice the cells of the largest map.
    pub const MAX_ROUNDS: Round = Round((1 << (Stamp::BITS - 3)) - 1);

    /// A search before round 1, with the start in the open list.
    pub fn new(map: &Map, rules: Rules) -> Self {
        Self::of(Problem::new(map, rules))
    }

    pub(super) fn of(problem: Problem) -> Self {
        let (nodes, open) = (Nodes::new(problem.grid()), OpenList::new(&problem));
        let mut search = Self {
            problem,
            nodes,
            open,
            record: Record::default(),
            next: Next::Pick,
            ending: None,
        };
        search.next = search.begin();
        search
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
        if size(map.grid()) == size(self.problem.grid()) {
            let picked = self.rounds().so_far().map(|round| self.record.get(round).pos);
            picked
                .chain(self.open.every_entry().map(|entry| entry.pos))
                .for_each(|pos| self.nodes.forget(pos));
        } else {
            self.nodes = Nodes::new(map.grid());
        }
        self.problem.set_map(map);
        self.record.clear();
        self.ending = None;
        self.next = self.begin();
    }

    /// Leaves the start alone in the open list.
    fn open_only(&mut self, start: Pos, h: Ticks) {
        self.record.largest = [h, 0, h];
        self.nodes.open(start, 0, Stamp::START, 0);
        self.open.begin_with(Entry { rank: self.rank(start), pos: start });
    }

    /// Does one phase, and says what it did. After [`Step::Finished`] it returns `None`.
    pub fn step(&mut self) -> Option<Step> {
        let done = self.next;
        self.next = self.advance(done);
        match (done, self.next) {
            (Next::Pick, Next::Close(current)) => Some(Step::Picked { cell: self.score(current) }),
            // There was nothing left to pick.
            (Next::Pick, _) => self.step(),
            (Next::Close(current), _) => Some(Step::Closed { cell: self.score(current) }),
            (Next::Expand(_), _) => {
                let is_closed = |pos| self.nodes.get(pos).list() == List::Closed;
                let neighbors = self.record.neighbors(&self.problem, self.rounds(), is_closed);
                Some(Step::Expanded { neighbors: neighbors.map(|(_, next)| next).collect() })
            }
            (Next::Report, _) => self.ending.clone().map(Step::Finished),
            (Next::Nothing, _) => None,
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
        self.run_for(u32::MAX);
        self.ending().expect("no search outlasts MAX_ROUNDS")
    }

    /// Runs for at most this many whole rounds.
    pub(crate) fn run_for(&mut self, rounds: u32) {
        let last = Round(self.rounds().0.saturating_add(rounds));
        let mut next = self.next;
        while self.ending.is_none() && !(matches!(next, Next::Pick) && self.rounds() >= last) {
            next = self.advance(next);
        }
        self.next = next;
    }

    /// Does one phase, and returns the one after it.
    #[inline(always)]
    fn advance(&mut self, phase: Next) -> Next {
        match phase {
            Next::Pick => self.pick(),
            Next::Close(current) => self.close(current),
            Next::Expand(current) => self.expand(current),
            Next::Report | Next::Nothing => Next::Nothing,
        }
    }

    fn end(&mut self, ending: Ending) -> Next {
        self.ending = Some(ending);
        Next::Report
    }

    /// Follows the parents back from the goal. After a reopening this can cost less than its G.
    fn follow_parents(&self) -> Ending {
        let (mut pos, mut cost) = (self.problem.map().goal(), 0);
        let mut cells = vec![pos];
        while let Some(parent) = self.parent(pos) {
            cost += self.problem.take_way(parent, self.nodes.get(pos).turn).1;
            pos = parent;
            cells.push(pos);
        }
        cells.reverse();
        Ending::Found(Path { cells, cost: self.problem.cost(cost) })
    }

    /// The turns in the neighbor order that are worth a look: no wall or corner is in the way, and
    /// the neighbor's G is not already too low to beat. All eight are tested at once.
    #[inline(always)]
    fn free_edges_that_may_lower_g(&self, from: Pos) -> impl Iterator<Item = usize> + use<> {
        let (g, problem) = (self.nodes.get(from).g, &self.problem);
        let beatable = self.nodes.neighbors_above(from, g + problem.straight, g + problem.diagonal);
        problem.in_order(problem.passable(from) & beatable)
    }

    /// Gives a cell its new route, and its place in the open list. An open cell keeps its age.
    #[inline(always)]
    fn put_in_open(&mut self, pos: Pos, known: Node, Route { parent, g, h, f }: Route) {
        let (outcome, age) = match known.list() {
            List::Open => (Outcome::Improved, known.age),
            List::Neither => (Outcome::Added, Stamp::new(self.rounds(), parent)),
            List::Closed => (Outcome::Reopened, Stamp::new(self.rounds(), parent)),
        };
        self.nodes.open(pos, g, age, parent);
        self.record.add_mark(parent, outcome, [f, g, h]);
        // Under greedy, G has no say in the order, so an improved cell's entry still holds.
        if !(outcome == Outcome::Improved && self.problem.algorithm() == Algorithm::Greedy) {
            self.open.push(Entry { rank: Rank::of(&self.problem, pos, f, h, age), pos });
        }
    }

    /// Takes the next pick, and notes it in the record. The teacher may choose among its ties.
    #[inline(always)]
    fn lowest_f_in_open(&mut self) -> Option<Pos> {
        let lowest = self.open.first(&self.nodes)?;
        let current = self.teachers_pick(lowest).unwrap_or(lowest);
        self.record.add_pick(current, self.nodes.get(current));
        Some(current)
    }

    /// This round's entry in `picks`, for as long as each has been among the ties.
    #[inline]
    fn teachers_pick(&mut self, lowest: Pos) -> Option<Pos> {
        let &wanted = self.problem.rules().picks.get(self.rounds().0 as usize)?;
        if self.record.refused.is_some() || wanted == lowest {
            return None;
        }
        let round = self.rounds().next();
        let is_tied = self.is_tied(wanted, lowest);
        if is_tied {
            self.record.overruled.push(round);
        } else {
            self.record.refused = Some(round);
        }
        is_tied.then_some(wanted)
    }

    fn is_tied(&self, pos: Pos, lowest: Pos) -> bool {
        self.problem.algorithm().uses_f()
            && self.problem.grid().contains(pos)
            && self.nodes.get(pos).list() == List::Open
            && self.score(pos).f == self.score(lowest).f
    }

    /// The cell that the teacher has chosen for the next round, given the one that the tie rule would take.
    pub(crate) fn chosen(&self, lowest: Pos) -> Option<Pos> {
        let wanted = self.problem.rules().picks.get(self.rounds().0 as usize).copied();
        let goes_on = self.ending.is_none() && self.record.refused.is_none();
        wanted.filter(|&wanted| goes_on && self.is_tied(wanted, lowest))
    }

    /// The number of picks so far.
    pub fn rounds(&self) -> Round {
        self.record.rounds()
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
        let mut entries: Vec<Entry> = self.open.entries(&self.problem, &self.nodes).collect();
        entries.sort_unstable();
        entries.iter().map(|entry| self.score(entry.pos)).collect()
    }

    /// A reached cell's place in the pick order, as it is now.
    pub(crate) fn rank(&self, pos: Pos) -> Rank {
        let node = self.nodes.get(pos);
        Rank::new(&self.problem, pos, node.g, node.age)
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The round whose entry in `picks` was not among the ties, with that entry.
    pub(crate) fn refused_pick(&self) -> Option<(Round, Pos)> {
        self.record.refused.map(|round| (round, self.problem.rules().picks[round.0 as usize - 1]))
    }

    pub(super) fn score(&self, pos: Pos) -> Scored {
        self.problem.score(pos, self.nodes.get(pos).g, self.parent(pos))
    }

    /// A reached cell's parent, as it is now. The start has none.
    pub(super) fn parent(&self, pos: Pos) -> Option<Pos> {
        let node = self.nodes.get(pos);
        (node.age > Stamp::START).then(|| pos.step(self.problem.order()[node.turn].opposite()))
    }
}
