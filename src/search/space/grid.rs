//! A map as a space: which steps exist under the rules, what they cost, and what H is.

use super::bucket_queue::{BucketQueue, TIE_BITS};
use super::cell_store::CellStore;
use super::traits::{RawEdge, SearchableSpace, Space, Store};
use crate::graph::{Decimal, NodeId};
use crate::grid::{Direction, Grid, Map, Pos};
use crate::search::cost::{EXACT, RawCost};
use crate::search::node_record::{ParentEdge, Sequence};
use crate::search::{Corners, Cost, Costs, Heuristic, Moves, Outcome, Rules, Ties, Weight};

#[derive(Clone, Debug)]
pub(crate) struct GridSpace {
    map: Map,
    order: Vec<Direction>,
    has_terrain: bool,
    /// For each set of free neighbors, the set of directions that can be taken.
    passable: [u8; 256],
    /// For each set of directions, the set of their turns in `order`.
    turns_of: [u8; 256],
    /// For each turn in `order`, its change in x and y, and its cost on plain floor.
    turns: [((i16, i16), RawCost); 8],
    heuristic: Heuristic,
    /// What H counts for each cell of the longer distance to the goal, and of the shorter.
    h_rates: (RawCost, RawCost),
    weight: Weight,
    per_unit: u32,
    pub(crate) straight: RawCost,
    pub(crate) diagonal: RawCost,
    has_diagonals: bool,
    /// Set for a search outward from the goal, which has no cell to stop at.
    backward: bool,
}

impl GridSpace {
    pub(crate) fn new(map: &Map, rules: &Rules) -> Self {
        let prices = match rules.costs().0 {
            Some((straight, diagonal)) => (100, straight * 100, diagonal * 100),
            None => (EXACT.0, EXACT.0, EXACT.1),
        };
        Self::priced(map, rules, prices)
    }

    /// The same in costs that a graph can hold, where √2 is 1.4142.
    pub fn with_decimal_costs(map: &Map, rules: &Rules) -> Self {
        if rules.costs() == Costs::EXACT {
            Self::priced(map, rules, (Decimal::PER_UNIT, 10_000, 14_142))
        } else {
            Self::new(map, rules)
        }
    }

    fn amount(&self, ticks: RawCost) -> Decimal {
        Decimal(ticks * u64::from(Decimal::PER_UNIT / self.per_unit))
    }

    pub fn decimal_h(&self, pos: Pos) -> Decimal {
        let [dx, dy] =
            [pos.x.abs_diff(self.map.goal().x), pos.y.abs_diff(self.map.goal().y)].map(u64::from);
        // A multiple of √2 must be rounded as the diagonals are, or their ties would be lost.
        let (squared, is_rounded) = (dx * dx + dy * dy, self.per_unit == Decimal::PER_UNIT);
        let is_root = is_rounded && self.heuristic == Heuristic::Euclidean;
        let diagonals =
            Some((squared / 2).isqrt()).filter(|count| is_root && 2 * count * count == squared);
        let weighted = |count| count * self.diagonal * u64::from(self.weight.0) / 100;
        self.amount(diagonals.map_or(self.h(pos.into()), weighted))
    }

    pub fn decimal_successors(&self, from: Pos) -> impl Iterator<Item = (Pos, Decimal)> {
        let ways = (0..self.order.len()).filter_map(move |turn| self.edge(from.into(), turn));
        ways.filter_map(|way| Some((way.to.pos(), self.amount(way.cost.ok()?))))
    }

    fn priced(map: &Map, rules: &Rules, (per_unit, straight, diagonal): (u32, u32, u32)) -> Self {
        let (straight, diagonal) = (RawCost::from(straight), RawCost::from(diagonal));
        let (order, heuristic) = (rules.order(), rules.heuristic_in_use());
        let turn = |turn: usize| {
            let direction = order[turn % order.len()];
            (direction.offset(), if direction.is_diagonal() { diagonal } else { straight })
        };
        Self {
            map: map.clone(),
            has_terrain: map.grid().has_terrain(),
            passable: std::array::from_fn(|free| passable(free, rules.corners())),
            turns_of: std::array::from_fn(|set| {
                bits(order.iter().map(|&way| set >> way as usize & 1 == 1))
            }),
            turns: std::array::from_fn(turn),
            h_rates: match heuristic {
                Heuristic::Manhattan => (straight, straight),
                Heuristic::Octile => (straight, diagonal - straight),
                Heuristic::Chebyshev => (straight, 0),
                _ => (0, 0),
            },
            order,
            heuristic,
            weight: rules.weight(),
            per_unit,
            straight,
            diagonal,
            has_diagonals: rules.moves() == Moves::Eight,
            backward: false,
        }
    }

    /// The space in which G is every cell's true cost to the map's goal.
    pub(crate) fn backward(map: &Map, rules: &Rules) -> Self {
        Self { backward: true, ..Self::new(&map.reversed(), rules) }
    }

    pub(crate) fn set_map(&mut self, map: &Map) {
        if map.grid() != self.grid() {
            self.has_terrain = map.grid().has_terrain();
        }
        self.map = map.clone();
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn grid(&self) -> &Grid {
        self.map.grid()
    }

    pub fn order(&self) -> &[Direction] {
        &self.order
    }

    pub fn has_terrain(&self) -> bool {
        self.has_terrain
    }

    /// What a straight and a diagonal step cost on plain floor.
    pub fn step_costs(&self) -> (Cost, Cost) {
        (self.cost(self.straight), self.cost(self.diagonal))
    }

    pub fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    /// One bit for each direction in `Direction::ALL` that no wall, corner or edge blocks.
    #[inline(always)]
    fn passable(&self, from: Pos) -> u8 {
        self.passable[usize::from(self.grid().free_neighbors(from))]
    }

    /// Where a turn inside the map leads, and what the step costs.
    #[inline]
    fn take_way(&self, from: Pos, turn: usize) -> (Pos, RawCost) {
        let ((dx, dy), stride) = self.turns[turn];
        let to = Pos::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        if !self.has_terrain {
            return (to, stride);
        }
        let entered = if self.backward { from } else { to };
        (to, stride * RawCost::from(self.grid().factor(entered)))
    }

    /// H for a cell `dx` columns and `dy` rows from the goal.
    #[inline(always)]
    pub(crate) fn h_across(&self, dx: u64, dy: u64) -> RawCost {
        if self.heuristic == Heuristic::Euclidean {
            return self.euclidean(dx * dx + dy * dy);
        }
        let plain = dx.max(dy) * self.h_rates.0 + dx.min(dy) * self.h_rates.1;
        if self.weight == Weight::ONE { plain } else { plain * u64::from(self.weight.0) / 100 }
    }

    /// The weight goes under the root, so that H is rounded down only once.
    #[inline(never)]
    fn euclidean(&self, squared_distance: u64) -> RawCost {
        let scale = u128::from(self.straight) * u128::from(self.weight.0);
        ((scale * scale * u128::from(squared_distance)).isqrt() / 100) as RawCost
    }
}

impl Space for GridSpace {
    fn start(&self) -> NodeId {
        self.map.start().into()
    }

    fn goals(&self) -> Vec<NodeId> {
        vec![self.map.goal().into()]
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        node == self.map.goal().into() && !self.backward
    }

    #[inline]
    fn h(&self, node: NodeId) -> RawCost {
        let (pos, goal) = (node.pos(), self.map.goal());
        self.h_across(pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into())
    }

    #[inline]
    fn degree(&self, _: NodeId) -> usize {
        self.order.len()
    }

    fn edge(&self, from: NodeId, turn: usize) -> Option<RawEdge> {
        let (from, direction) = (from.pos(), self.order[turn]);
        let to = Some(from.step(direction)).filter(|&to| self.grid().contains(to))?;
        let cost = match self.passable(from) >> direction as usize & 1 {
            1 => Ok(self.take_way(from, turn).1),
            _ if self.grid().is_free(to) => Err(Outcome::Corner),
            _ => Err(Outcome::Wall),
        };
        Some(RawEdge { to: to.into(), cost })
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        let source = |(turn, direction): (usize, &Direction)| {
            let from = node.pos().step(direction.opposite());
            self.grid().is_free(from).then_some(ParentEdge { id: from.into(), edge_index: turn })
        };
        self.order.iter().enumerate().filter_map(source).collect()
    }

    fn count(&self) -> usize {
        self.grid().area()
    }

    fn index(&self, node: NodeId) -> Option<usize> {
        self.grid().contains(node.pos()).then(|| self.grid().index(node.pos()))
    }

    fn node(&self, index: usize) -> NodeId {
        let width = usize::from(self.grid().width());
        Pos::new((index % width) as u16, (index / width) as u16).into()
    }

    fn label(&self, node: NodeId) -> String {
        node.pos().to_string()
    }

    fn cost(&self, ticks: RawCost) -> Cost {
        Cost::new(ticks, self.per_unit)
    }

    fn decimals(&self) -> [usize; 2] {
        let is_fraction = |ticks| self.cost(ticks).whole().is_none();
        let in_h =
            [(1, 0), (1, 1), (2, 1)].iter().any(|&(dx, dy)| is_fraction(self.h_across(dx, dy)));
        [self.has_diagonals && is_fraction(self.diagonal), in_h].map(|has| 2 * usize::from(has))
    }

    fn largest_h(&self) -> RawCost {
        let (right, bottom) = (self.grid().width() - 1, self.grid().height() - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        corners.into_iter().map(|(x, y)| self.h(Pos::new(x, y).into())).max().unwrap_or(0)
    }

    #[inline(always)]
    fn tie_measure(&self, ties: Ties, node: NodeId, h: RawCost) -> u64 {
        if ties == Ties::LowH { h } else { node.0.into() }
    }

    #[inline(always)]
    fn tie_bits(&self) -> u32 {
        TIE_BITS
    }
}

impl SearchableSpace for GridSpace {
    type NodeStorage = CellStore;
    type PriorityQueue = BucketQueue;

    fn store(&self) -> CellStore {
        CellStore::new(self.grid())
    }

    fn queue(&self) -> BucketQueue {
        BucketQueue::new(self.straight, 9 * self.diagonal + self.h_across(1, 1))
    }

    #[inline]
    fn max_degree(&self) -> usize {
        Sequence::BLOCK
    }

    /// No wall or corner is in the way, and the neighbor's G is not already too low to beat. All
    /// eight are tested at once.
    #[inline(always)]
    fn edges_that_may_lower_g(
        &self,
        known: &CellStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<> {
        let g = known.get(from).g;
        let beatable = known.neighbors_above(from.pos(), g + self.straight, g + self.diagonal);
        let mut turns = self.turns_of[usize::from(self.passable(from.pos()) & beatable)];
        std::iter::from_fn(move || {
            let turn = (turns != 0).then_some(turns.trailing_zeros() as usize)?;
            turns &= turns - 1;
            Some(turn)
        })
    }

    #[inline(always)]
    fn follow(&self, from: NodeId, turn: usize) -> Option<(NodeId, RawCost)> {
        let (to, cost) = self.take_way(from.pos(), turn);
        Some((to.into(), cost))
    }

    fn parent(&self, known: &CellStore, node: NodeId) -> ParentEdge {
        let turn = known.turn(node.pos());
        ParentEdge { id: node.pos().step(self.order[turn].opposite()).into(), edge_index: turn }
    }
}

/// The directions that can be taken, given which neighbors are free.
fn passable(free: usize, corners: Corners) -> u8 {
    let is_free = |direction: usize| free >> (direction % 8) & 1 == 1;
    bits(Direction::ALL.into_iter().map(|direction| {
        let way = direction as usize;
        let passes_corner = match corners {
            Corners::Never => is_free(way + 7) && is_free(way + 1),
            Corners::One => is_free(way + 7) || is_free(way + 1),
            Corners::Always => true,
        };
        is_free(way) && (!direction.is_diagonal() || passes_corner)
    }))
}

fn bits(flags: impl Iterator<Item = bool>) -> u8 {
    (0..).zip(flags).fold(0, |bits, (bit, flag)| bits | u8::from(flag) << bit)
}
