//! A search as a tree: each node under its parent, unfolded around one node as far as there is room.

use std::collections::{HashMap, VecDeque};

use super::model::Scene;
use crate::graph::NodeId;
use crate::search::{Moment, Outcome, Phase, ScoredNode};

/// One row of the tree.
#[derive(Clone, Copy, Debug)]
pub struct TreeRow {
    pub id: NodeId,
    pub part: TreeRowKind,
    pub depth: usize,
    /// Its parent's row.
    pub parent: Option<usize>,
    pub is_last_child: bool,
    /// How many children are out of sight.
    pub folded: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeRowKind {
    Node,
    /// Where a node was, with the numbers that it had, until this round gave it another parent.
    Left(ScoredNode),
    /// A neighbor that a question is about.
    Asked,
}

/// The rows from the top, each parent before its children.
pub struct TreeOutline {
    pub twigs: Vec<TreeRow>,
    /// The row that it is unfolded around.
    pub focus: usize,
    /// Whether the top row has parents of its own.
    pub is_cut: bool,
}

impl TreeOutline {
    pub fn is_whole(&self) -> bool {
        !self.is_cut && self.twigs.iter().all(|twig| twig.folded == 0)
    }
}

type Children = Vec<(NodeId, TreeRowKind)>;

impl Scene<'_> {
    /// The node that a picture follows, unless it is given one that has been reached.
    pub fn focus(&self, wanted: Option<NodeId>) -> NodeId {
        let view = &self.view;
        let wanted = wanted.filter(|&id| self.problem().contains(id) && view.score(id).is_some());
        let picked = (view.round().0 > 0).then(|| view.timeline.pick(view.round()));
        let end = view.path().and_then(|path| path.nodes.last().copied());
        wanted.or(end).or(picked).unwrap_or(self.problem().start())
    }

    /// The focus, its children and its parent's always show. Then come its other parents, and then
    /// whatever is nearest, up to this many rows and levels.
    pub fn outline(&self, focus: Option<NodeId>, rows: usize, levels: usize) -> TreeOutline {
        let (focus, moved) = (self.focus(focus), self.moved());
        let mut unfolded = HashMap::from([(focus, self.below(focus, &moved))]);
        let (mut used, mut chain) = (1 + unfolded[&focus].len(), vec![focus]);
        for parent in
            self.view.parents(focus).take(levels.saturating_sub(1 + usize::from(used > 1)).max(1))
        {
            let children = self.below(parent, &moved);
            if chain.len() > 1 && used + children.len() > rows {
                break;
            }
            used += children.len();
            unfolded.insert(parent, children);
            chain.push(parent);
        }
        let root = chain[chain.len() - 1];

        // The places that nodes have just left come first, so that they are seen to move.
        let mut waiting = VecDeque::new();
        for left in moved.iter().filter_map(|old| old.parent) {
            let above = std::iter::once(left).chain(self.view.parents(left)).take(levels);
            waiting.extend(above.collect::<Vec<_>>().into_iter().rev());
        }
        let nodes = |children: &Children| -> Vec<NodeId> {
            children
                .iter()
                .filter(|(_, part)| *part == TreeRowKind::Node)
                .map(|&(id, _)| id)
                .collect()
        };
        waiting.extend(chain.iter().flat_map(|id| nodes(&unfolded[id])));
        let mut depths: HashMap<NodeId, usize> = chain.iter().rev().copied().zip(0..).collect();
        while let Some(id) = waiting.pop_front() {
            let above = self.view.parent(id).and_then(|parent| depths.get(&parent));
            let Some(depth) = above.map(|above| above + 1).filter(|_| !depths.contains_key(&id))
            else {
                continue;
            };
            let children = self.below(id, &moved);
            if depth + 1 < levels && used + children.len() <= rows {
                used += children.len();
                waiting.extend(nodes(&children));
                depths.insert(id, depth);
                unfolded.insert(id, children);
            }
        }
        let twigs = self.rows_under(root, &unfolded);
        let focus =
            twigs.iter().position(|twig| (twig.id, twig.part) == (focus, TreeRowKind::Node));
        TreeOutline { focus: focus.unwrap_or(0), twigs, is_cut: self.view.parent(root).is_some() }
    }

    /// The nodes that this round has given another parent, as they were.
    fn moved(&self) -> Vec<ScoredNode> {
        let before = self.view.timeline.view(Moment::In(self.view.round(), Phase::Close));
        let neighbors = self.current().into_iter().flat_map(|_| self.view.neighbors());
        let moved = neighbors.filter(|next| next.outcome.marks() && next.outcome != Outcome::Added);
        moved
            .filter_map(|next| before.score(next.id))
            .filter(|old| old.parent != self.current())
            .collect()
    }

    fn below(&self, id: NodeId, moved: &[ScoredNode]) -> Children {
        let nodes = self.view.children(id).into_iter().map(|child| (child, TreeRowKind::Node));
        let left = moved
            .iter()
            .filter(|old| old.parent == Some(id))
            .map(|&old| (old.id, TreeRowKind::Left(old)));
        let asked = self.asked().iter().filter(|_| self.current() == Some(id));
        nodes.chain(left).chain(asked.map(|&asked| (asked, TreeRowKind::Asked))).collect()
    }

    fn rows_under(&self, root: NodeId, unfolded: &HashMap<NodeId, Children>) -> Vec<TreeRow> {
        let top = TreeRow {
            id: root,
            part: TreeRowKind::Node,
            depth: 0,
            parent: None,
            is_last_child: true,
            folded: 0,
        };
        let (mut twigs, mut stack) = (Vec::new(), vec![top]);
        while let Some(mut twig) = stack.pop() {
            match unfolded.get(&twig.id) {
                _ if twig.part != TreeRowKind::Node => {}
                None => twig.folded = self.view.children(twig.id).len(),
                Some(children) => {
                    stack.extend(children.iter().rev().enumerate().map(|(back, &(id, part))| {
                        TreeRow {
                            id,
                            part,
                            depth: twig.depth + 1,
                            parent: Some(twigs.len()),
                            is_last_child: back == 0,
                            folded: 0,
                        }
                    }))
                }
            }
            twigs.push(twig);
        }
        twigs
    }
}
