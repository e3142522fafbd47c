//! Turns changes to a graph into effects, and a typed cost, H, name or line into such changes.

use crate::graph::{Decimal, Edge, Graph, GraphChange, NodeId};
use crate::graph_layout::GraphLayout;
use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::native::graph_statement;
use crate::mapfile::native::graph_statement::Statement;
use crate::mapfile::{Bilingual, DraftInstance};
use crate::search::ProblemKind;
use crate::text::{Lang, edge_name, in_both_languages, mark_as_name};
use crate::tui::app::dialogs::prompt_purpose::GraphField;
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{Effect, InputContext};

/// Makes the changes as one undo step, with a status message that describes the last of them.
pub(super) fn edit(context: InputContext, changes: &[GraphChange]) -> Vec<Effect> {
    let Some(graph) = context.state.file.graph() else { return Vec::new() };

    // A change of shape would make the automatic layout move the other nodes, so they are first
    // pinned where they are on screen.
    let Some(layout) =
        context.graph_layout.filter(|_| changes.iter().any(GraphChange::affects_layout))
    else {
        return edit_from(context.state, graph.clone(), changes, Effect::Edit);
    };
    edit_from(context.state, layout.to_pinned_graph(), changes, |mut edited| {
        if let DraftInstance::Graph(graph) = &mut edited.file.instance {
            layout.position_new_nodes(graph);
        }
        Effect::Edit(edited)
    })
}

/// Like `edit`, but applies the changes to `graph` in place of the state's own graph.
/// `make_effect` decides how the new state enters the undo history.
pub(super) fn edit_from(
    state: &DocumentState,
    mut graph: Graph,
    changes: &[GraphChange],
    make_effect: impl FnOnce(DocumentState) -> Effect,
) -> Vec<Effect> {
    let mut description = Bilingual::default();
    for change in changes {
        let before = graph.clone();
        graph.apply(change);
        description = in_both_languages(|lang| lang.describe_graph_change(change, &before, &graph));
    }
    if graph.nodes().len() > Graph::MAX_NODES {
        return vec![Effect::warning(|lang| lang.graph_error(&GraphError::TooManyNodes))];
    }

    let edited = state.with(|state| state.file.instance = DraftInstance::Graph(graph));
    vec![make_effect(edited), Effect::DescribeEdit(description)]
}

/// The change that moves a node by this many characters of the layout.
pub(super) fn move_node(layout: &GraphLayout, node: NodeId, dx: i32, dy: i32) -> GraphChange {
    let tile = layout.tiles[node.index()];
    let top_left = (i32::from(tile.x) + dx, i32::from(tile.y) + dy);
    GraphChange::Move(node, layout.coordinates_for(top_left, tile.size()))
}

/// Whether at least half of the edges run both ways. If so, a new edge does too.
pub(super) fn is_mostly_undirected(graph: &Graph) -> bool {
    let two_way_count = graph.edges().iter().filter(|&&edge| graph.is_two_way(edge)).count();
    2 * two_way_count >= graph.edges().len()
}

impl GraphField {
    /// The question of the prompt for this field.
    pub fn question(self, graph: &Graph, lang: Lang) -> String {
        match self {
            Self::Cost(edge) => lang.ask_edge_cost(&edge_name(graph, edge.from, edge.to)),
            Self::H(node) => lang.ask_h(ProblemKind::Graph, &mark_as_name(graph.name(node))),
            Self::Name(node) => lang.ask_node_name(&mark_as_name(graph.name(node))),
            Self::Line => lang.ask_new_edge(),
        }
    }

    /// The effects of typing `text` for this field, or the reason why it is invalid.
    pub fn accept(self, text: &str, context: InputContext) -> Result<Vec<Effect>, Bilingual> {
        let Some(graph) = context.state.file.graph() else { return Ok(Vec::new()) };
        if text.is_empty() {
            return Ok(Vec::new());
        }
        if let Self::Name(node) = self
            && graph.find_exactly(text).is_some_and(|other| other != node)
        {
            return Err(in_both_languages(|lang| lang.name_taken(&mark_as_name(text))));
        }

        match self.parse(text, graph) {
            Ok(changes) => Ok(edit(context, &changes)),
            Err(error) => Err(in_both_languages(|lang| lang.graph_error(&error))),
        }
    }

    /// The changes that `text` asks for. A cost or an H that stays the same needs none.
    fn parse(self, text: &str, graph: &Graph) -> Result<Vec<GraphChange>, GraphError> {
        Ok(match self {
            Self::Name(node) => {
                vec![GraphChange::Rename(node, graph_statement::validate_name(text)?.to_owned())]
            }
            Self::Cost(edge) => {
                let cost = parse_cost(text)?;
                if cost == edge.cost { Vec::new() } else { vec![GraphChange::SetCost(edge, cost)] }
            }
            Self::H(node) => {
                let h = parse_h(text)?;
                if h == graph.h(node) { Vec::new() } else { vec![GraphChange::SetH(node, h)] }
            }
            Self::Line => parse_line(graph, text)?,
        })
    }
}

/// The changes for one line in the syntax of a graph file, such as `A -> B: 3` or `start: A`.
/// A name that the graph does not have adds a node.
fn parse_line(graph: &Graph, text: &str) -> Result<Vec<GraphChange>, GraphError> {
    let mut changes = Vec::new();
    // New nodes are added to a copy of the graph, in order to learn their ids.
    let mut graph = graph.clone();
    let mut find_or_add = |name: &str| -> Result<NodeId, GraphError> {
        if let Some(node) = graph.find(name) {
            return Ok(node);
        }
        changes.push(GraphChange::AddNode(graph_statement::validate_name(name)?.to_owned(), None));
        Ok(graph.add_node(name))
    };

    let change = match Statement::parse(text) {
        // In `A -> B 3` the colon was forgotten. It must not add a node that is named `B 3`.
        Some(Statement::Edge { to, cost: None, is_closed: false, .. }) if ends_with_number(to) => {
            return Err(GraphError::Line(truncate_for_message(text)));
        }
        Some(Statement::Edge { from, to, is_two_way, cost, is_closed }) => {
            let cost = match cost {
                Some(cost) => parse_cost(cost)?,
                None => Decimal::ONE,
            };
            let edge = Edge { from: find_or_add(from)?, to: find_or_add(to)?, cost, is_closed };
            GraphChange::AddEdge { edge, is_two_way }
        }
        Some(Statement::H(name, h)) => GraphChange::SetH(find_or_add(name)?, parse_h(h)?),
        Some(Statement::Header("start", name)) => {
            GraphChange::SetEndpoint(Endpoint::Start, find_or_add(name)?)
        }
        Some(Statement::Header("goal", name)) => {
            GraphChange::SetEndpoint(Endpoint::Goal, find_or_add(name)?)
        }
        _ => return Err(GraphError::Line(truncate_for_message(text))),
    };
    changes.push(change);
    Ok(changes)
}

fn ends_with_number(name: &str) -> bool {
    name.rsplit_once(' ').is_some_and(|(_, last_word)| Decimal::parse(last_word).is_ok())
}

fn parse_cost(text: &str) -> Result<Decimal, GraphError> {
    let (cost, _was_rounded) = graph_statement::parse_cost(text)?;
    Ok(cost)
}

fn parse_h(text: &str) -> Result<Decimal, GraphError> {
    let (h, _was_rounded) = graph_statement::parse_number(text)?;
    Ok(h)
}
