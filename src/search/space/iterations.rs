//! The bounds of depth-limited search, iterative deepening and IDA*.
//!
//! An *iteration* is a depth-first tree search that *cuts* every neighbor beyond its bound. When its
//! open list is empty, the next iteration begins at a new root of the same `TreeSpace`. So the
//! nodes of one iteration have consecutive ids, and no node belongs to two.

use crate::graph::NodeId;
use crate::search::Round;
use crate::search::cost::RawCost;
use crate::search::rules::algorithm::BoundKind;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Iteration {
    pub root: NodeId,
    pub first_round: Round,
    /// A depth or an F, as the kind of bound says.
    pub bound: u64,
    /// The first of the cut nodes that exceed the bound least. Its value is the next bound.
    pub lowest_cut: Option<NodeId>,
}

#[derive(Clone, Copy, Debug)]
struct BoundedNode {
    g: RawCost,
    /// Its depth or its F, which is compared with the bound.
    value: u64,
    is_cut: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Iterations {
    pub kind: BoundKind,
    /// The largest G of any node, cut or not.
    pub largest_g: RawCost,
    /// The iterations so far. There is always at least one.
    list: Vec<Iteration>,
    /// One for each node, from the first root on.
    nodes: Vec<BoundedNode>,
}

impl Iterations {
    pub fn new(kind: BoundKind, root: NodeId, start_h: RawCost) -> Self {
        let (value, bound) = match kind {
            BoundKind::FixedDepth(limit) => (0, limit.into()),
            BoundKind::Depth => (0, 0),
            BoundKind::F => (start_h, start_h),
        };
        Self {
            kind,
            largest_g: 0,
            list: vec![Iteration { root, first_round: Round(1), bound, lowest_cut: None }],
            nodes: vec![BoundedNode { g: 0, value, is_cut: false }],
        }
    }

    /// Records the tree's newest node, and decides whether it is cut.
    pub fn add_child(&mut self, parent: NodeId, child: NodeId, cost: RawCost, h: RawCost) {
        let parent = self.node(parent);
        let g = parent.g + cost;
        let value = match self.kind {
            BoundKind::FixedDepth(_) | BoundKind::Depth => parent.value + 1,
            BoundKind::F => g.saturating_add(h),
        };
        self.largest_g = self.largest_g.max(g);
        let is_cut = value > self.latest().bound;
        self.nodes.push(BoundedNode { g, value, is_cut });

        if is_cut && self.next_bound(self.latest()).is_none_or(|lowest| value < lowest) {
            let last = self.list.len() - 1;
            self.list[last].lowest_cut = Some(child);
        }
    }

    /// Begins another iteration at the tree's newest node. Returns false if there is none to begin.
    pub fn begin_next(&mut self, root: NodeId, first_round: Round) -> bool {
        match (self.kind, self.next_bound(self.latest())) {
            (BoundKind::FixedDepth(_), _) | (_, None) => false,
            (BoundKind::Depth | BoundKind::F, Some(bound)) => {
                self.list.push(Iteration { root, first_round, bound, lowest_cut: None });
                self.nodes.push(self.nodes[0]);
                true
            }
        }
    }

    pub fn list(&self) -> &[Iteration] {
        &self.list
    }

    pub fn latest(&self) -> Iteration {
        self.list[self.list.len() - 1]
    }

    /// The lowest value that an iteration has cut, if it has cut any.
    pub fn next_bound(&self, iteration: Iteration) -> Option<u64> {
        Some(self.node(iteration.lowest_cut?).value)
    }

    pub fn is_cut(&self, node: NodeId) -> bool {
        let index = node.index().checked_sub(self.list[0].root.index());
        index.and_then(|index| self.nodes.get(index)).is_some_and(|node| node.is_cut)
    }

    fn node(&self, node: NodeId) -> BoundedNode {
        self.nodes[node.index() - self.list[0].root.index()]
    }
}
