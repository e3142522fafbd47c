//! How many nodes a textbook's version of a search must hold at once. Our own search holds more,
//! because it keeps everything for stepping back.
//!
//! Graph search holds both of its lists. Tree search holds its open list, and the ancestors that
//! those nodes need for their paths. For a depth-first search, that is one path and its siblings.

use rustc_hash::FxHashMap;

use crate::graph::NodeId;
use crate::search::engine::interface::Engine;
use crate::search::{Outcome, Round};

/// Follows a tree search from round 1, by counting the references to each node.
#[derive(Debug, Default)]
pub(super) struct TreeMemory {
    /// For each round that has been followed, the most nodes that were held up to its end.
    peaks: Vec<usize>,
    held_count: usize,
    /// For each expanded node that is still held, how many of its children are.
    held_children: FxHashMap<NodeId, usize>,
}

impl TreeMemory {
    /// The most nodes that were held at once, up to the end of a round that has been run.
    pub fn peak(&mut self, engine: &dyn Engine, round: Round) -> usize {
        while self.peaks.len() < round.0 as usize {
            self.follow(engine, Round(self.peaks.len() as u32).next());
        }
        // Before round 1 there is only the start.
        self.peaks[..round.0 as usize].last().copied().unwrap_or(1)
    }

    fn follow(&mut self, engine: &dyn Engine, round: Round) {
        let pick = engine.record().pick(round).id;
        if engine.parent(pick).is_none() {
            self.held_count = 1;
        }
        let neighbors = engine.record().neighbors(engine.problem(), round, |_| false);
        let child_count = neighbors.filter(|neighbor| neighbor.outcome == Outcome::Added).count();
        self.held_count += child_count;
        self.peaks.push(self.held_count.max(self.peaks.last().copied().unwrap_or(0)));

        // A node is dropped once it has no child left, which may leave its parent without one.
        self.held_children.insert(pick, child_count);
        let mut node = pick;
        while self.held_children[&node] == 0 {
            self.held_children.remove(&node);
            self.held_count -= 1;
            let Some(parent) = engine.parent(node) else { break };
            self.held_children.entry(parent).and_modify(|count| *count -= 1);
            node = parent;
        }
    }
}
