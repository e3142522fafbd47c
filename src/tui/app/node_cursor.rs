//! The cursor for pictures in which nodes have no position on a map: the search tree, and the
//! boards of a puzzle. The arrow keys move it between parents, children and siblings.

use super::action::StepDirection;
use crate::graph::NodeId;
use crate::grid::Direction;
use crate::search::View;

/// A cursor over the nodes of the main search.
#[derive(Default)]
pub struct NodeCursor {
    pub cursor: NodeId,
    /// The node under the mouse.
    pub hover: Option<NodeId>,
}

impl NodeCursor {
    /// Moves to the previous or the next of these nodes, wrapping around at the ends.
    pub fn move_in_list(&mut self, nodes: &[NodeId], direction: Direction) {
        if let Some(node) = next_in_list(nodes, Some(self.cursor), direction) {
            self.cursor = node;
        }
    }

    /// Moves through the search tree. A cursor that is not on a generated node goes to the start.
    ///
    /// The arrow keys follow the picture, which is either an indented outline with a row for each
    /// node, or a drawing with each parent above its children.
    pub fn move_in_tree(&mut self, view: &View, direction: Direction, is_outline: bool) {
        let node = self.cursor;
        let is_generated = view.problem().contains(node) && view.scored_node(node).is_some();

        self.hover = None;
        self.cursor = if !is_generated {
            view.problem().start()
        } else if is_outline {
            next_in_outline(view, node, direction).unwrap_or(node)
        } else {
            next_in_drawing(view, node, direction).unwrap_or(node)
        };
    }
}

/// The node that an arrow key selects in a list: the previous one for Left or Up, and otherwise the
/// next. It wraps around, and begins at the first node if `current` is not in the list.
pub fn next_in_list(
    nodes: &[NodeId],
    current: Option<NodeId>,
    direction: Direction,
) -> Option<NodeId> {
    let step = match direction {
        Direction::Left | Direction::Up | Direction::UpLeft | Direction::DownLeft => {
            StepDirection::Back
        }
        Direction::Right | Direction::Down | Direction::UpRight | Direction::DownRight => {
            StepDirection::Forward
        }
    };
    let index = match nodes.iter().position(|&node| Some(node) == current) {
        Some(index) => step.cycle(index, nodes.len()),
        None => 0,
    };
    nodes.get(index).copied()
}

fn next_in_outline(view: &View, node: NodeId, direction: Direction) -> Option<NodeId> {
    match direction {
        Direction::Left => view.parent(node),
        Direction::Right => first_child(view, node),
        Direction::Up => sibling(view, node, StepDirection::Back).or(view.parent(node)),
        // Down goes to the next row, which is the next node in depth-first order.
        _ => first_child(view, node).or_else(|| {
            let mut node_and_ancestors = std::iter::once(node).chain(view.ancestors(node));
            node_and_ancestors.find_map(|node| sibling(view, node, StepDirection::Forward))
        }),
    }
}

fn next_in_drawing(view: &View, node: NodeId, direction: Direction) -> Option<NodeId> {
    match direction {
        Direction::Up => view.parent(node),
        Direction::Down => first_child(view, node),
        Direction::Left => sibling(view, node, StepDirection::Back),
        _ => sibling(view, node, StepDirection::Forward),
    }
}

fn first_child(view: &View, node: NodeId) -> Option<NodeId> {
    view.children(node).first().copied()
}

/// The previous or the next child of the same parent.
fn sibling(view: &View, node: NodeId, direction: StepDirection) -> Option<NodeId> {
    let siblings = view.children(view.parent(node)?);
    let index = siblings.iter().position(|&other| other == node)?;
    let sibling = siblings[direction.shift(index, 1, siblings.len() - 1)];
    (sibling != node).then_some(sibling)
}
