//! The order in which open nodes are picked, and so how a tie is broken.
//!
//! Two open nodes are compared by:
//!
//! 1. F, lowest first. Breadth-first and depth-first search ignore F, so all of their nodes tie.
//! 2. The tie key, lowest first. The `ties` rule says what it is, such as H.
//! 3. When they joined the open list, oldest first. No two nodes joined at the same time.
//!
//! A teacher or a student may choose another of the tied nodes: see `engine/chosen_picks.rs`.

use super::cost::RawCost;
use super::node_record::Sequence;
use super::priority::Priority;
use super::problem::Problem;
use super::space::traits::Space;
use super::{Round, Ties};
use crate::graph::NodeId;

impl<S: Space + ?Sized> Problem<S> {
    /// The priority of an open node. The node with the lowest priority is picked first.
    #[inline(always)]
    pub(super) fn priority(
        &self,
        node: NodeId,
        f: RawCost,
        h: RawCost,
        opened_at: Sequence,
    ) -> Priority {
        let f = if self.algorithm().picks_by_f() { f } else { 0 };
        let tie_key = match self.ties() {
            // The keys are all equal, which leaves the decision to `opened_at`.
            Ties::Oldest => 0,
            Ties::Newest => u64::from(u32::MAX - opened_at.0),
            // These depend on the node itself, which only the space knows about. For `low-h`, the
            // key is H. See `tie_key` in `space/grid/mod.rs` and in `space/graph.rs`.
            Ties::LowH | Ties::Reading | Ties::Name => self.space.tie_key(self.ties(), node, h),
        };
        Priority::new(f, tie_key, self.space.tie_key_bits(), opened_at)
    }

    /// The priority of an open node when depth-first search imitates recursion. The nodes that the
    /// latest round opened are the deepest and come first, in the order of the neighbors.
    pub(super) fn depth_first_priority(&self, opened_in: Round, opened_at: Sequence) -> Priority {
        let tie_key = u64::from(u32::MAX - opened_in.0);
        Priority::new(0, tie_key, self.space.tie_key_bits(), opened_at)
    }

    /// The priority that comes before every node with the same F as this one. It identifies a
    /// group of tied nodes, and it is where the teacher's choice among them is listed.
    pub fn tie_group_priority(&self, priority: Priority) -> Priority {
        let tie_key_bits = self.space.tie_key_bits();
        Priority::new(priority.f(tie_key_bits), 0, tie_key_bits, Sequence::NEVER)
    }
}
