//! Chooses the part of a [`Scene`]'s search tree to draw, and lists it with one row for each node.
//!
//! The whole tree rarely fits, so only part of it is unfolded. A node is *unfolded* if its children
//! are listed, and *folded* if they are only counted. The rows are chosen in three steps:
//!
//! 1. Unfold the node in focus, and then its ancestors while they fit.
//! 2. Spend the remaining rows on nearby nodes, in breadth-first order.
//! 3. List the result with a depth-first, preorder traversal.

use std::collections::{HashMap, VecDeque};

use super::model::Scene;
use crate::graph::NodeId;
use crate::search::{Moment, Outcome, Phase, ScoredNode};

/// One row of the tree.
#[derive(Clone, Copy, Debug)]
pub struct TreeRow {
    pub id: NodeId,
    pub kind: TreeRowKind,
    /// How many levels the row is below the top row.
    pub depth: usize,
    /// The index of the parent's row. It is `None` for the top row.
    pub parent: Option<usize>,
    pub is_last_child: bool,
    /// How many of its children are not listed.
    pub folded_child_count: usize,
}

/// What a row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeRowKind {
    /// A node under its present parent.
    Node,
    /// The position and values that a node had until this round gave it another parent.
    FormerPosition(ScoredNode),
    /// A neighbor of the current node that the current question asks about.
    Asked,
}

/// How much of a search tree may be listed.
#[derive(Clone, Copy)]
pub struct TreeLimits {
    pub rows: usize,
    pub levels: usize,
    /// A node with more children than this lists only some of them.
    pub children: usize,
}

/// The visible part of a search tree.
#[derive(Clone)]
pub struct TreeOutline {
    /// The rows from top to bottom. Each parent comes before its children.
    pub rows: Vec<TreeRow>,
    /// The index of the row that the tree is unfolded around.
    pub focus_row: usize,
    /// Whether the top row has ancestors that are not listed.
    pub has_hidden_ancestors: bool,
}

impl TreeOutline {
    /// Whether every node of the search tree is listed.
    pub fn is_complete(&self) -> bool {
        !self.has_hidden_ancestors && self.rows.iter().all(|row| row.folded_child_count == 0)
    }
}

impl Scene<'_> {
    /// The node that a picture should keep in view.
    ///
    /// This is `preferred` if the search has reached it. Otherwise it is the end of the found path,
    /// the latest pick, or the start: the first of these that exists.
    pub fn focus(&self, preferred: Option<NodeId>) -> NodeId {
        let view = &self.view;
        if let Some(id) = preferred
            && self.problem().contains(id)
            && view.scored_node(id).is_some()
        {
            id
        } else if let Some(&goal) = view.path().and_then(|path| path.nodes.last()) {
            goal
        } else if view.round().0 > 0 {
            view.timeline.pick(view.round())
        } else {
            self.problem().start()
        }
    }

    /// Unfolds the search tree around the node in focus, within the given limits.
    ///
    /// That node and its children are listed even if they need more rows. A node that has no
    /// children is listed with its parent and its siblings.
    pub fn outline(&self, preferred_focus: Option<NodeId>, limits: TreeLimits) -> TreeOutline {
        let focus = self.focus(preferred_focus);
        let mut builder = OutlineBuilder::new(self, limits);
        let focus_to_root = builder.unfold_focus_and_ancestors(focus);
        builder.unfold_nearby_nodes(&focus_to_root);

        let root = focus_to_root.last().copied().unwrap_or(focus);
        let rows = builder.list_rows(root);
        let focus_row =
            rows.iter().position(|row| row.id == focus && row.kind == TreeRowKind::Node);
        TreeOutline {
            rows,
            focus_row: focus_row.unwrap_or(0),
            has_hidden_ancestors: self.view.parent(root).is_some(),
        }
    }

    /// The outline with the most rows for which `fits` returns true, if there is any.
    pub fn largest_outline(
        &self,
        preferred_focus: Option<NodeId>,
        limits: TreeLimits,
        fits: impl Fn(&TreeOutline) -> bool,
    ) -> Option<TreeOutline> {
        let mut rows = limits.rows;
        loop {
            let outline = self.outline(preferred_focus, TreeLimits { rows, ..limits });
            if fits(&outline) {
                return Some(outline);
            }
            // An outline that exceeds its limit has only the rows that are required.
            if outline.rows.len() > rows {
                return None;
            }
            // The steps are coarse for a large tree, so that there are few of them.
            rows = outline.rows.len() - 1 - outline.rows.len() / 16;
        }
    }

    /// Whether a row's G is out of date, because its parent was reopened with a lower G and has not
    /// been expanded again. The tree would otherwise seem to add up wrongly there.
    pub fn has_old_g(&self, row: &TreeRow) -> bool {
        let Some(parent) = self.view.parent(row.id) else { return false };
        let awaits_expansion = match self.view.moment {
            Moment::In(_, Phase::Pick | Phase::Close) => self.current() == Some(parent),
            Moment::In(_, Phase::Neighbor(_) | Phase::Expand) | Moment::Start | Moment::End => {
                false
            }
        };
        row.kind == TreeRowKind::Node && (awaits_expansion || !self.view.is_closed(parent))
    }

    /// The nodes that this round has given another parent, with their previous values and parents.
    fn reparented_nodes(&self) -> Vec<ScoredNode> {
        let Some(current) = self.current() else { return Vec::new() };
        let before_expansion = self.view.timeline.view(Moment::In(self.view.round(), Phase::Close));
        self.view
            .neighbors()
            .into_iter()
            .filter(|neighbor| neighbor.outcome.marks() && neighbor.outcome != Outcome::Added)
            .filter_map(|neighbor| before_expansion.scored_node(neighbor.id))
            .filter(|previous| previous.parent != Some(current))
            .collect()
    }
}

/// A row directly below an unfolded node, before its position in the list is known.
#[derive(Clone, Copy)]
struct Child {
    id: NodeId,
    kind: TreeRowKind,
}

/// Keeps track of which nodes are unfolded and how many rows they take.
struct OutlineBuilder<'a> {
    scene: &'a Scene<'a>,
    limits: TreeLimits,
    /// The nodes that this round has given another parent, as they were before.
    reparented: Vec<ScoredNode>,
    /// The children of each unfolded node.
    unfolded: HashMap<NodeId, Vec<Child>>,
    /// For each node that has more children than are listed, how many are left out.
    unlisted_counts: HashMap<NodeId, usize>,
    /// The top row plus the children of all unfolded nodes.
    row_count: usize,
}

impl<'a> OutlineBuilder<'a> {
    fn new(scene: &'a Scene<'a>, limits: TreeLimits) -> Self {
        Self {
            scene,
            limits,
            unlisted_counts: HashMap::new(),
            reparented: scene.reparented_nodes(),
            unfolded: HashMap::new(),
            row_count: 1,
        }
    }

    /// Returns the nodes that it unfolded, from `focus` up to the one in the top row.
    fn unfold_focus_and_ancestors(&mut self, focus: NodeId) -> Vec<NodeId> {
        let children = self.children_of(focus, None);
        let is_leaf = children.is_empty();
        let levels_used = if is_leaf { 1 } else { 2 };
        self.unfold(focus, children);

        let max_ancestors = self.limits.levels.saturating_sub(levels_used);
        let mut focus_to_root = vec![focus];
        for ancestor in self.scene.view.ancestors(focus).take(max_ancestors) {
            let children = self.children_of(ancestor, focus_to_root.last().copied());
            let is_required = is_leaf && focus_to_root.len() == 1;
            if !is_required && !self.has_room_for(&children) {
                break;
            }
            self.unfold(ancestor, children);
            focus_to_root.push(ancestor);
        }
        focus_to_root
    }

    /// Unfolds more nodes while they fit, breadth first from those that are already unfolded.
    fn unfold_nearby_nodes(&mut self, focus_to_root: &[NodeId]) {
        // The former parents go first, so that the user sees where a node has moved from.
        let mut queue = self.paths_to_former_parents();
        for id in focus_to_root {
            queue.extend(node_ids(&self.unfolded[id]));
        }

        // This holds the depth of every unfolded node, and of no other.
        let mut depths = HashMap::new();
        for (depth, &id) in focus_to_root.iter().rev().enumerate() {
            depths.insert(id, depth);
        }

        while let Some(id) = queue.pop_front() {
            if depths.contains_key(&id) {
                continue;
            }
            // A node has no row unless its parent is unfolded.
            let Some(parent) = self.scene.view.parent(id) else { continue };
            let Some(&parent_depth) = depths.get(&parent) else { continue };

            let depth = parent_depth + 1;
            let children = self.children_of(id, None);
            if depth + 1 < self.limits.levels && self.has_room_for(&children) {
                queue.extend(node_ids(&children));
                depths.insert(id, depth);
                self.unfold(id, children);
            }
        }
    }

    /// For each reparented node, the ancestors that it used to have, from the top down.
    fn paths_to_former_parents(&self) -> VecDeque<NodeId> {
        let mut nodes = VecDeque::new();
        for former_parent in self.reparented.iter().filter_map(|previous| previous.parent) {
            let upward: Vec<NodeId> = std::iter::once(former_parent)
                .chain(self.scene.view.ancestors(former_parent))
                .take(self.limits.levels)
                .collect();
            nodes.extend(upward.into_iter().rev());
        }
        nodes
    }

    /// The rows directly below a node: its children, the children that it lost in this round, and
    /// the neighbors that a question asks about.
    ///
    /// If there are too many, those around `needed` are taken.
    fn children_of(&mut self, parent: NodeId, needed: Option<NodeId>) -> Vec<Child> {
        let mut children = Vec::new();
        for id in self.scene.view.children(parent) {
            children.push(Child { id, kind: TreeRowKind::Node });
        }
        for &previous in &self.reparented {
            if previous.parent == Some(parent) {
                children
                    .push(Child { id: previous.id, kind: TreeRowKind::FormerPosition(previous) });
            }
        }
        let asked = self.scene.asked();
        if !asked.is_empty() && self.scene.current() == Some(parent) {
            children.extend(asked.iter().map(|&id| Child { id, kind: TreeRowKind::Asked }));
        }

        let unlisted_count = children.len().saturating_sub(self.limits.children);
        self.unlisted_counts.insert(parent, unlisted_count);
        let needed_index = children.iter().position(|child| Some(child.id) == needed).unwrap_or(0);
        let first = needed_index.saturating_sub(self.limits.children / 2).min(unlisted_count);
        children.into_iter().skip(first).take(self.limits.children).collect()
    }

    fn has_room_for(&self, children: &[Child]) -> bool {
        self.row_count + children.len() <= self.limits.rows
    }

    fn unfold(&mut self, id: NodeId, children: Vec<Child>) {
        self.row_count += children.len();
        self.unfolded.insert(id, children);
    }

    /// Lists `root` and everything that is unfolded below it, in preorder.
    fn list_rows(&self, root: NodeId) -> Vec<TreeRow> {
        let mut rows = Vec::new();
        let mut stack = vec![TreeRow {
            id: root,
            kind: TreeRowKind::Node,
            depth: 0,
            parent: None,
            is_last_child: true,
            folded_child_count: 0,
        }];

        while let Some(mut row) = stack.pop() {
            // The other kinds of row are always leaves, even if their node is unfolded elsewhere.
            if row.kind == TreeRowKind::Node {
                match self.unfolded.get(&row.id) {
                    Some(children) => {
                        row.folded_child_count = self.unlisted_counts[&row.id];
                        push_children(&mut stack, children, rows.len(), row.depth + 1);
                    }
                    None => row.folded_child_count = self.scene.view.children(row.id).len(),
                }
            }
            rows.push(row);
        }
        rows
    }
}

/// Pushes a row for each child in reverse order, so that the first child is popped first.
fn push_children(stack: &mut Vec<TreeRow>, children: &[Child], parent_row: usize, depth: usize) {
    for (index, child) in children.iter().enumerate().rev() {
        stack.push(TreeRow {
            id: child.id,
            kind: child.kind,
            depth,
            parent: Some(parent_row),
            is_last_child: index + 1 == children.len(),
            folded_child_count: 0,
        });
    }
}

/// The children that are nodes of the tree, which are the only ones that can be unfolded.
fn node_ids(children: &[Child]) -> impl Iterator<Item = NodeId> {
    children.iter().filter(|child| child.kind == TreeRowKind::Node).map(|child| child.id)
}
