//! Edits a graph with the keyboard and the mouse.
//!
//! This file decides which `GraphChange` a key or a click means, or which prompt it opens.
//! `graph_drag.rs` follows a drag, and `graph_edits.rs` turns changes into effects.

use super::graph_drag::GraphDrag;
use super::graph_edits;
use crate::graph::{Coordinates, Edge, Graph, GraphChange, NodeId, default_names};
use crate::graph_layout::{EdgeLabel, GraphElement, GraphLayout};
use crate::grid::{Direction, Endpoint, Pos};
use crate::text::Lang;
use crate::tui::app::action::{Edit, Pointer};
use crate::tui::app::dialogs::prompt_purpose::{GraphField, PromptPurpose};
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{Effect, InputContext};
use crate::tui::app::node_cursor::next_in_list;

/// A character is about twice as tall as it is wide, so a sideways step is two columns.
const COLUMNS_PER_STEP: i32 = 2;
/// The width that is assumed for a new node's tile, in order to center it on a click.
const NEW_TILE_WIDTH: u16 = 5;

/// The cursor and the state of the mouse on a graph.
pub struct GraphEditor {
    pub cursor: GraphElement,
    /// The character of the layout that is under the mouse.
    pub hover: Option<Pos>,
    drag: Option<GraphDrag>,
}

impl GraphEditor {
    pub(super) fn new(node: NodeId) -> Self {
        Self { cursor: GraphElement::Node(node), hover: None, drag: None }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }

    /// Keeps the cursor on a node or an edge that the graph still has.
    pub(super) fn keep_cursor_valid(&mut self, graph: &Graph) {
        let last_node = NodeId(graph.nodes().len().saturating_sub(1) as u32);
        self.cursor = match self.cursor {
            GraphElement::Edge(from, to) if graph.edge(from, to).is_some() => self.cursor,
            GraphElement::Edge(from, to) if graph.edge(to, from).is_some() => {
                GraphElement::Edge(to, from)
            }
            GraphElement::Edge(node, _) | GraphElement::Node(node) => {
                GraphElement::Node(node.min(last_node))
            }
        };
    }

    /// Moves the cursor to the nearest node or edge in a direction. If the graph is not drawn, the
    /// cursor cycles through `fallback_nodes` instead.
    pub(super) fn move_cursor(
        &mut self,
        direction: Direction,
        layout: Option<&GraphLayout>,
        can_select_edges: bool,
        fallback_nodes: &[NodeId],
    ) {
        let next = match layout {
            Some(layout) => layout.nearest_in_direction(self.cursor, direction, can_select_edges),
            None => next_in_list(fallback_nodes, self.selected_node(), direction)
                .map(GraphElement::Node),
        };
        self.cursor = next.unwrap_or(self.cursor);
        self.hover = None;
    }

    fn selected_node(&self) -> Option<NodeId> {
        match self.cursor {
            GraphElement::Node(node) => Some(node),
            GraphElement::Edge(..) => None,
        }
    }

    /// Handles an editing key.
    pub(super) fn apply(
        &mut self,
        edit: Edit,
        graph: &Graph,
        context: InputContext,
    ) -> Vec<Effect> {
        if edit == Edit::AddNode {
            let change = self.add_node(graph, None);
            return graph_edits::edit(context, &[change]);
        }
        if edit == Edit::TypeEdge {
            return vec![ask_for_edge(graph, self.selected_node())];
        }

        match self.cursor {
            GraphElement::Node(node) => edit_node(edit, node, graph, context),
            GraphElement::Edge(from, to) => match graph.edge(from, to) {
                Some(edge) => edit_edge(edit, edge, context),
                None if edit == Edit::Clear && graph.nodes().len() == 1 => {
                    vec![Effect::note(Lang::cannot_remove_last_node)]
                }
                None => vec![Effect::note(Lang::choose_a_node)],
            },
        }
    }

    /// The change that adds a node with the first unused name. The cursor moves to that node.
    fn add_node(&mut self, graph: &Graph, position: Option<Coordinates>) -> GraphChange {
        self.cursor = GraphElement::Node(NodeId(graph.nodes().len() as u32));
        let name =
            default_names().find(|name| graph.find_exactly(name).is_none()).unwrap_or_default();
        GraphChange::AddNode(name, position)
    }

    /// Handles the mouse. `labels` are the cost labels that are on screen.
    pub(super) fn handle_pointer(
        &mut self,
        pointer: Pointer,
        context: InputContext,
        labels: &[EdgeLabel],
        is_editing: bool,
    ) -> Vec<Effect> {
        match pointer {
            Pointer::Hover(pos) => {
                self.hover = pos;
                Vec::new()
            }
            Pointer::Press(pos) => self.press(pos, context, labels, is_editing),
            Pointer::DragTo(pos) => match &mut self.drag {
                Some(drag) => drag.move_to(pos, context.state),
                None => Vec::new(),
            },
            Pointer::Release => self.release(context.state),
        }
    }

    /// A press on a node begins a drag. A press on a cost asks for a new one, and a press on an
    /// edge closes or reopens it. In edit mode, a press on empty space adds a node.
    fn press(
        &mut self,
        pos: Pos,
        context: InputContext,
        labels: &[EdgeLabel],
        is_editing: bool,
    ) -> Vec<Effect> {
        let Some(layout) = context.graph_layout else { return Vec::new() };
        let graph = &layout.graph;
        let lacks_endpoint = graph.missing_endpoint().is_some();
        self.drag = None;

        if let Some(node) = layout.node_at(pos) {
            self.cursor = GraphElement::Node(node);
            if lacks_endpoint {
                return edit_node(Edit::PutMissing, node, graph, context);
            }
            self.drag = Some(GraphDrag::new(node, pos, layout));
            return Vec::new();
        }

        let label = labels.iter().find(|label| label.area.contains(pos));
        let edge = label.map(|label| label.edge).or(layout.edge_at(pos));
        if let Some(edge) = edge
            && !lacks_endpoint
        {
            self.cursor = GraphElement::Edge(edge.from, edge.to);
            if label.is_some() && !edge.is_closed {
                return vec![ask_for_cost(edge)];
            }
            return graph_edits::edit(context, &[GraphChange::ToggleClosed(edge)]);
        }

        if !is_editing {
            return Vec::new();
        }
        let change = self.add_node(graph, Some(position_centered_on(pos, layout)));
        graph_edits::edit(context, &[change])
    }

    /// A drag that made an edge asks for its cost. A click on a node's H asks for a new H, and any
    /// other click on a node enters edit mode.
    fn release(&mut self, state: &DocumentState) -> Vec<Effect> {
        let Some(drag) = self.drag.take() else { return Vec::new() };
        let Some(graph) = state.file.graph() else { return Vec::new() };

        match drag.change {
            Some(GraphChange::AddEdge { edge, .. }) => {
                self.cursor = GraphElement::Edge(edge.from, edge.to);
                vec![ask_for_cost(edge)]
            }
            Some(_) => Vec::new(),
            None if drag.began_on_h() => {
                let h = graph.h(drag.node).to_string();
                vec![Effect::PromptWithSuggestion(
                    PromptPurpose::Field(GraphField::H(drag.node)),
                    h,
                )]
            }
            None => vec![Effect::BeginEditing],
        }
    }
}

/// Handles an editing key while the cursor is on a node.
fn edit_node(edit: Edit, node: NodeId, graph: &Graph, mut context: InputContext) -> Vec<Effect> {
    let change = match edit {
        Edit::Digit(digit) => {
            return vec![Effect::PromptWithPrefix(
                PromptPurpose::Field(GraphField::H(node)),
                digit.to_string(),
            )];
        }
        Edit::Rename => {
            let name = graph.name(node).to_owned();
            return vec![Effect::PromptWithSuggestion(
                PromptPurpose::Field(GraphField::Name(node)),
                name,
            )];
        }
        Edit::Clear if graph.nodes().len() == 1 => {
            return vec![Effect::note(Lang::cannot_remove_last_node)];
        }
        Edit::Clear => GraphChange::RemoveNode(node),
        Edit::Put(endpoint) => GraphChange::SetEndpoint(endpoint, node),
        Edit::PutMissing => {
            // Without a layout the nodes are not pinned. The graph is then laid out afresh, with
            // its start at the left.
            context.graph_layout = None;
            GraphChange::SetEndpoint(graph.missing_endpoint().unwrap_or(Endpoint::Goal), node)
        }
        Edit::ToggleGoal => GraphChange::ToggleGoal(node),
        Edit::MoveNode(direction) => {
            let Some(layout) = context.graph_layout else { return Vec::new() };
            let (dx, dy) = direction.offset();
            graph_edits::move_node(layout, node, COLUMNS_PER_STEP * i32::from(dx), dy.into())
        }
        _ => return vec![Effect::note(Lang::choose_an_edge)],
    };
    graph_edits::edit(context, &[change])
}

/// Handles an editing key while the cursor is on an edge.
fn edit_edge(edit: Edit, edge: Edge, context: InputContext) -> Vec<Effect> {
    let change = match edit {
        Edit::Digit(digit) => {
            return vec![Effect::PromptWithPrefix(
                PromptPurpose::Field(GraphField::Cost(edge)),
                digit.to_string(),
            )];
        }
        Edit::ToggleWall => GraphChange::ToggleClosed(edge),
        Edit::ChangeEdgeDirection => GraphChange::CycleDirection(edge),
        Edit::Clear => GraphChange::RemoveEdge(edge),
        _ => return vec![Effect::note(Lang::choose_a_node)],
    };
    graph_edits::edit(context, &[change])
}

/// Opens a prompt for an edge. If a node is selected, the line already begins with its name.
fn ask_for_edge(graph: &Graph, from: Option<NodeId>) -> Effect {
    let arrow = if graph_edits::is_mostly_undirected(graph) { "--" } else { "->" };
    let prefix = match from {
        Some(node) => format!("{} {arrow} ", graph.name(node)),
        None => String::new(),
    };
    Effect::PromptWithPrefix(PromptPurpose::Field(GraphField::Line), prefix)
}

fn ask_for_cost(edge: Edge) -> Effect {
    Effect::PromptWithSuggestion(
        PromptPurpose::Field(GraphField::Cost(edge)),
        edge.cost.to_string(),
    )
}

/// The coordinates for a new node whose tile is centered on this character of the layout.
fn position_centered_on(pos: Pos, layout: &GraphLayout) -> Coordinates {
    let height = layout.tiles[0].height;
    let left = i32::from(pos.x) - i32::from(NEW_TILE_WIDTH / 2);
    let top = i32::from(pos.y) - i32::from(height / 2);
    layout.coordinates_for((left, top), (NEW_TILE_WIDTH, height))
}
