//! The cursor where nodes have no place on a map: in the tree, and among a puzzle's boards.

use super::action::StepDirection;
use crate::graph::NodeId;
use crate::grid::Direction;
use crate::search::View;

#[derive(Default)]
pub struct NodeCursor {
    pub cursor: NodeId,
    pub hover: Option<NodeId>,
}

impl NodeCursor {
    /// Any arrow goes through these nodes, in a circle.
    pub fn go_through(&mut self, nodes: &[NodeId], direction: Direction) {
        let way =
            if direction.offset() < (0, 0) { StepDirection::Back } else { StepDirection::Forward };
        let at = nodes.iter().position(|&id| id == self.cursor);
        self.cursor = nodes
            .get(at.map_or(0, |at| way.cycle(at, nodes.len())))
            .copied()
            .unwrap_or(self.cursor);
    }

    /// The arrows go as the picture lies: parents are above boards, and left of a tree's rows.
    pub fn walk(&mut self, view: &View, direction: Direction, is_in_rows: bool) {
        let is_reached = |&id: &NodeId| view.problem().contains(id) && view.score(id).is_some();
        let from = Some(self.cursor).filter(is_reached);
        let first_child = |id| view.children(id).first().copied();
        let to = from.and_then(|id| match (direction, is_in_rows) {
            (Direction::Left, true) | (Direction::Up, false) => view.parent(id),
            (Direction::Right, true) | (Direction::Down, false) => first_child(id),
            (Direction::Left, false) => sibling(view, id, StepDirection::Back),
            (Direction::Up, true) => sibling(view, id, StepDirection::Back).or(view.parent(id)),
            (_, false) => sibling(view, id, StepDirection::Forward),
            (_, true) => first_child(id).or_else(|| {
                std::iter::once(id)
                    .chain(view.parents(id))
                    .find_map(|id| sibling(view, id, StepDirection::Forward))
            }),
        });
        (self.cursor, self.hover) = (to.or(from).unwrap_or(view.problem().start()), None);
    }
}

fn sibling(view: &View, id: NodeId, way: StepDirection) -> Option<NodeId> {
    let siblings = view.children(view.parent(id)?);
    let at = siblings.iter().position(|&other| other == id)?;
    Some(siblings[way.shift(at, 1, siblings.len() - 1)]).filter(|&other| other != id)
}
