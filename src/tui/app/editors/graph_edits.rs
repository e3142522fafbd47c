//! Turning a change to a graph, or a typed answer, into effects.

use crate::graph::{Decimal, Edge, Graph, GraphChange};
use crate::graph_layout::GraphLayout;
use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::native::graph_statement;
use crate::mapfile::native::graph_statement::Statement;
use crate::mapfile::{Bilingual, DraftInstance};
use crate::search::ProblemKind;
use crate::text::{Lang, edge_name, in_both_languages, mark_as_name};
use crate::tui::app::dialogs::prompt_purpose::Field;
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{DialogContext, Effect};

/// The changes as one edit, with a sentence on the last.
pub fn edit(facts: DialogContext, changes: &[GraphChange]) -> Vec<Effect> {
    let Some(graph) = facts.state.file.graph() else { return Vec::new() };
    let pinned =
        facts.plan.filter(|_| changes.iter().any(GraphChange::reshapes)).map(GraphLayout::pinned);
    edit_from(facts.state, pinned.unwrap_or_else(|| graph.clone()), changes, Effect::Edit)
}

/// The same, beginning from this graph in place of the state's own.
pub fn edit_from(
    state: &DocumentState,
    mut graph: Graph,
    changes: &[GraphChange],
    effect: fn(DocumentState) -> Effect,
) -> Vec<Effect> {
    let mut told = Bilingual::default();
    for change in changes {
        let before = graph.clone();
        graph.apply(change);
        told = in_both_languages(|lang| lang.change(change, &before, &graph));
    }
    if graph.nodes().len() > Graph::MAX_NODES {
        return vec![Effect::warning(|lang| lang.flaw(&GraphError::TooManyNodes))];
    }
    vec![
        effect(state.with(|state| state.file.instance = DraftInstance::Graph(graph))),
        Effect::Tell(told),
    ]
}

impl Field {
    pub fn question(self, graph: &Graph, lang: Lang) -> String {
        match self {
            Self::Cost(edge) => lang.ask_cost(&edge_name(graph, edge.from, edge.to)),
            Self::H(id) => lang.ask_h(ProblemKind::Graph, &mark_as_name(graph.name(id))),
            Self::Name(id) => lang.ask_name(&mark_as_name(graph.name(id))),
            Self::Line => lang.ask_line(),
        }
    }

    pub fn accept(self, text: &str, facts: DialogContext) -> Result<Vec<Effect>, Bilingual> {
        let Some(graph) = facts.state.file.graph().filter(|_| !text.is_empty()) else {
            return Ok(Vec::new());
        };
        let changes = match self {
            Self::Name(id) if graph.find_exactly(text).is_some_and(|other| other != id) => {
                return Err(in_both_languages(|lang| lang.name_taken(&mark_as_name(text))));
            }
            Self::Name(id) => graph_statement::name(text)
                .map(|name| vec![GraphChange::Rename(id, name.to_owned())]),
            Self::Cost(edge) => graph_statement::cost(text).map(|(cost, _)| {
                Vec::from_iter((cost != edge.cost).then_some(GraphChange::Cost(edge, cost)))
            }),
            Self::H(id) => graph_statement::amount(text)
                .map(|(h, _)| Vec::from_iter((h != graph.h(id)).then_some(GraphChange::H(id, h)))),
            Self::Line => line(graph, text),
        };
        changes
            .map(|changes| edit(facts, &changes))
            .map_err(|flaw| in_both_languages(|lang| lang.flaw(&flaw)))
    }
}

/// A name that the graph lacks makes a node.
fn line(graph: &Graph, text: &str) -> Result<Vec<GraphChange>, GraphError> {
    let (mut graph, mut changes) = (graph.clone(), Vec::new());
    let mut node = |name: &str| {
        graph.find(name).map(Ok).unwrap_or_else(|| {
            changes.push(GraphChange::Add(graph_statement::name(name)?.to_owned(), None));
            Ok(graph.add_node(name))
        })
    };
    let change = match Statement::parse(text) {
        // With no colon, the cost would become a part of a new node's name.
        Some(Statement::Edge { to, cost: None, is_closed: false, .. })
            if to.rsplit_once(' ').is_some_and(|(_, last)| Decimal::parse(last).is_ok()) =>
        {
            return Err(GraphError::Line(truncate_for_message(text)));
        }
        Some(Statement::Edge { from, to, is_two_way, cost, is_closed }) => {
            let cost = cost.map_or(Ok((Decimal::ONE, false)), graph_statement::cost)?.0;
            GraphChange::Join {
                edge: Edge { from: node(from)?, to: node(to)?, cost, is_closed },
                is_two_way,
            }
        }
        Some(Statement::H(name, h)) => GraphChange::H(node(name)?, graph_statement::amount(h)?.0),
        Some(Statement::Header("start", name)) => GraphChange::Put(Endpoint::Start, node(name)?),
        Some(Statement::Header("goal", name)) => GraphChange::Put(Endpoint::Goal, node(name)?),
        _ => return Err(GraphError::Line(truncate_for_message(text))),
    };
    changes.push(change);
    Ok(changes)
}
