//! Changing a graph, by keyboard and by mouse.

use super::graph_edits;
use crate::graph::{Coordinates, Decimal, Edge, Graph, GraphChange, NodeId, letters};
use crate::graph_layout::{EdgeLabel, GraphElement, GraphLayout, TileDetail};
use crate::grid::{Direction, Endpoint, Pos};
use crate::text::Lang;
use crate::tui::app::action::{Edit, Pointer, StepDirection};
use crate::tui::app::dialogs::prompt_purpose::{Field, PromptPurpose};
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{DialogContext, Effect};

pub struct GraphEditor {
    pub cursor: GraphElement,
    pub hover: Option<Pos>,
    drag: Option<GraphDrag>,
}

/// The left button is down on a node.
struct GraphDrag {
    node: NodeId,
    from: Pos,
    /// The picture when it was pressed, which every later place is held against.
    plan: Box<GraphLayout>,

    /// What it has come to so far.
    change: Option<GraphChange>,
}

impl GraphEditor {
    pub fn at(node: NodeId) -> Self {
        Self { cursor: GraphElement::Node(node), hover: None, drag: None }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    /// Keeps the cursor on something that the graph still has.
    pub fn follow(&mut self, graph: &Graph) {
        let last = NodeId(graph.nodes().len().saturating_sub(1) as u32);
        self.cursor = match self.cursor {
            GraphElement::Edge(from, to) if graph.edge(from, to).is_some() => self.cursor,
            GraphElement::Edge(from, to) if graph.edge(to, from).is_some() => {
                GraphElement::Edge(to, from)
            }
            GraphElement::Edge(id, _) | GraphElement::Node(id) => GraphElement::Node(id.min(last)),
        };
    }

    /// Where there is no picture, the arrows go through `listed`.
    pub fn move_cursor(
        &mut self,
        direction: Direction,
        facts: DialogContext,
        has_edges: bool,
        listed: &[NodeId],
    ) {
        let by_list = || {
            let (way, at) = (
                if direction.offset() < (0, 0) {
                    StepDirection::Back
                } else {
                    StepDirection::Forward
                },
                listed.iter().position(|&id| GraphElement::Node(id) == self.cursor),
            );
            listed
                .get(at.map_or(0, |at| way.cycle(at, listed.len())))
                .map(|&id| GraphElement::Node(id))
        };
        self.cursor = facts
            .plan
            .map_or_else(by_list, |plan| plan.next_to(self.cursor, direction, has_edges))
            .unwrap_or(self.cursor);
        self.hover = None;
    }

    pub fn apply(&mut self, edit: Edit, graph: &Graph, facts: DialogContext) -> Vec<Effect> {
        let (node, edge) = match self.cursor {
            GraphElement::Node(id) => (Some(id), None),
            GraphElement::Edge(from, to) => (None, graph.edge(from, to)),
        };
        let change = match (edit, node, edge) {
            (Edit::AddNode, ..) => self.add(graph, None),
            (Edit::TypeEdge, ..) => {
                let arrow = if is_undirected(graph) { "--" } else { "->" };
                return vec![Effect::AskOn(
                    PromptPurpose::Field(Field::Line),
                    node.map(|id| format!("{} {arrow} ", graph.name(id))).unwrap_or_default(),
                )];
            }
            (Edit::Digit(digit), Some(id), _) => {
                return vec![Effect::AskOn(PromptPurpose::Field(Field::H(id)), digit.to_string())];
            }
            (Edit::Digit(digit), _, Some(edge)) => {
                return vec![Effect::AskOn(
                    PromptPurpose::Field(Field::Cost(edge)),
                    digit.to_string(),
                )];
            }
            (Edit::Rename, Some(id), _) => {
                return vec![Effect::Ask(
                    PromptPurpose::Field(Field::Name(id)),
                    graph.name(id).to_owned(),
                )];
            }
            (Edit::ToggleWall, _, Some(edge)) => GraphChange::Toggle(edge),
            (Edit::Turn, _, Some(edge)) => GraphChange::Turn(edge),
            (Edit::Clear, _, Some(edge)) => GraphChange::Cut(edge),
            (Edit::Clear, ..) if graph.nodes().len() == 1 => {
                return vec![Effect::note(Lang::last_node)];
            }
            (Edit::Clear, Some(id), _) => GraphChange::Remove(id),
            (Edit::Put(end), Some(id), _) => GraphChange::Put(end, id),
            (Edit::PutMissing, Some(id), _) => {
                GraphChange::Put(graph.missing_end().unwrap_or(Endpoint::Goal), id)
            }
            (Edit::AlsoGoal, Some(id), _) => GraphChange::AlsoGoal(id),
            (Edit::Nudge(direction), Some(id), _) => {
                let (Some(plan), (dx, dy)) = (facts.plan, direction.offset()) else {
                    return Vec::new();
                };
                moved(plan, id, (2 * i32::from(dx), dy.into()))
            }
            (_, Some(_), _) => return vec![Effect::note(Lang::choose_an_edge)],
            _ => return vec![Effect::note(Lang::choose_a_node)],
        };
        // Until it has both ends, a graph may as well be placed anew, with its start at the left.
        graph_edits::edit(
            DialogContext { plan: facts.plan.filter(|_| edit != Edit::PutMissing), ..facts },
            &[change],
        )
    }

    fn add(&mut self, graph: &Graph, at: Option<Coordinates>) -> GraphChange {
        self.cursor = GraphElement::Node(NodeId(graph.nodes().len() as u32));
        GraphChange::Add(
            letters().find(|name| graph.find_exactly(name).is_none()).unwrap_or_default(),
            at,
        )
    }

    /// `labels` are the costs on show.
    pub fn point(
        &mut self,
        pointer: Pointer,
        facts: DialogContext,
        labels: &[EdgeLabel],
        is_editing: bool,
    ) -> Vec<Effect> {
        match (pointer, facts.plan) {
            (Pointer::Hover(pos), _) => self.hover = pos,
            (Pointer::Press(pos), Some(plan)) => {
                return self.press(pos, plan, facts, labels, is_editing);
            }
            (Pointer::DragTo(pos), _) => {
                return self.drag.as_mut().map_or(Vec::new(), |drag| drag.go_to(pos, facts.state));
            }
            (Pointer::Release, _) => return self.release(facts.state),
            (Pointer::Press(_), None) => {}
        }
        Vec::new()
    }

    fn press(
        &mut self,
        pos: Pos,
        plan: &GraphLayout,
        facts: DialogContext,
        labels: &[EdgeLabel],
        is_editing: bool,
    ) -> Vec<Effect> {
        let (graph, label) = (&plan.graph, labels.iter().find(|label| label.area.contains(pos)));
        self.drag = None;
        if let Some(node) = plan.node_at(pos) {
            self.cursor = GraphElement::Node(node);
            if graph.missing_end().is_some() {
                return self.apply(Edit::PutMissing, graph, facts);
            }
            self.drag =
                Some(GraphDrag { node, from: pos, plan: Box::new(plan.clone()), change: None });
        } else if let Some(edge) = label
            .map(|label| label.edge)
            .or(plan.edge_at(pos))
            .filter(|_| graph.missing_end().is_none())
        {
            self.cursor = GraphElement::Edge(edge.from, edge.to);
            let is_cost = label.is_some() && !edge.is_closed;
            return if is_cost {
                vec![ask_cost(edge)]
            } else {
                graph_edits::edit(facts, &[GraphChange::Toggle(edge)])
            };
        } else if is_editing {
            let size = (5, plan.tiles[0].height);
            let change = self.add(
                graph,
                Some(plan.place_for(
                    (i32::from(pos.x) - 2, i32::from(pos.y) - i32::from(size.1 / 2)),
                    size,
                )),
            );
            return graph_edits::edit(facts, &[change]);
        }
        Vec::new()
    }

    /// A new edge asks for its cost, and a click on an H for that. Any other click begins editing.
    fn release(&mut self, state: &DocumentState) -> Vec<Effect> {
        let (Some(GraphDrag { node, from, plan, change }), Some(graph)) =
            (self.drag.take(), state.file.graph())
        else {
            return Vec::new();
        };
        let tile = plan.tiles[node.index()];
        let is_on_h = plan.shape != TileDetail::Brief
            && from.y + 1 == tile.y + tile.height
            && from.x > tile.middle().x;
        match change {
            Some(GraphChange::Join { edge, .. }) => {
                self.cursor = GraphElement::Edge(edge.from, edge.to);
                vec![ask_cost(edge)]
            }
            Some(_) => Vec::new(),
            None if is_on_h => {
                vec![Effect::Ask(PromptPurpose::Field(Field::H(node)), graph.h(node).to_string())]
            }
            None => vec![Effect::BeginEditing],
        }
    }
}

impl GraphDrag {
    fn go_to(&mut self, pos: Pos, state: &DocumentState) -> Vec<Effect> {
        let graph = &self.plan.graph;
        let change = match self.plan.node_at(pos).filter(|&other| other != self.node) {
            Some(other) => match graph.edge(self.node, other) {
                Some(edge) => GraphChange::Join { edge, is_two_way: false },
                None => GraphChange::Join {
                    edge: Edge::new(self.node, other, Decimal::ONE),
                    is_two_way: is_undirected(graph),
                },
            },
            None if pos == self.from && self.change.is_none() => return Vec::new(),
            None => moved(
                &self.plan,
                self.node,
                (
                    i32::from(pos.x) - i32::from(self.from.x),
                    i32::from(pos.y) - i32::from(self.from.y),
                ),
            ),
        };
        match self.change.replace(change.clone()) {
            Some(last) if last == change => Vec::new(),
            last => graph_edits::edit_from(
                state,
                self.plan.pinned(),
                &[change],
                if last.is_some() { Effect::Continue } else { Effect::Begin },
            ),
        }
    }
}

fn ask_cost(edge: Edge) -> Effect {
    Effect::Ask(PromptPurpose::Field(Field::Cost(edge)), edge.cost.to_string())
}

fn moved(plan: &GraphLayout, id: NodeId, (dx, dy): (i32, i32)) -> GraphChange {
    let tile = plan.tiles[id.index()];
    GraphChange::Move(
        id,
        plan.place_for((i32::from(tile.x) + dx, i32::from(tile.y) + dy), tile.size()),
    )
}

/// A new edge runs as most of the others do.
fn is_undirected(graph: &Graph) -> bool {
    2 * graph.edges().iter().filter(|&&edge| graph.is_two_way(edge)).count() >= graph.edges().len()
}
