//! A grid's problem as a graph, whose H can then be edited.

use super::graph_error::GraphError;
use crate::graph::{Coordinates, Decimal, Edge, Graph, Node, NodeId};
use crate::grid::{Map, Pos};
use crate::search::{
    Algorithm, GridSpace, Instance, NodeOrder, NodeRef, ProblemKind, RuleSet, Rules, Ties,
};

/// Each free cell is a node, named and placed as the cell is. The rules that a graph has carry over.
pub fn to_graph(map: &Map, rules: &Rules) -> Result<(Graph, Rules), GraphError> {
    let space = GridSpace::with_decimal_costs(map, &rules.with_algorithm(Algorithm::AStar));
    let cells: Vec<Pos> = map
        .grid()
        .positions()
        .filter(|&pos| map.grid().is_free(pos))
        .take(Graph::MAX_NODES + 1)
        .collect();
    if cells.len() > Graph::MAX_NODES {
        return Err(GraphError::TooManyNodes);
    }
    let id = |pos: Pos| {
        NodeId(cells.partition_point(|cell| cell.reading_order() < pos.reading_order()) as u32)
    };
    let node = |&pos: &Pos| Node {
        h: Some(space.decimal_h(pos)),
        at: Coordinates::new(pos.x.into(), pos.y.into()),
        ..Node::named(&pos.to_string())
    };
    let nodes: Vec<Node> = cells.iter().map(node).collect();
    if let Some(h) = nodes.iter().filter_map(|node| node.h).find(|&h| h > Decimal::MAX) {
        return Err(GraphError::TooLarge(h.to_string()));
    }
    let edges = cells.iter().flat_map(|&from| {
        space.decimal_successors(from).map(move |(to, cost)| Edge::new(id(from), id(to), cost))
    });
    let mut graph = Graph::new(nodes, edges.collect());
    (graph.start, graph.goals) = (Some(id(map.start())), vec![id(map.goal())]);
    let carried = Rules {
        base: rules.base.filter(|&base| base == RuleSet::Simple),
        algorithm: rules.algorithm,
        ties: Some(rules.ties()).filter(|&ties| ties != Ties::Reading),
        stop: rules.stop,
        update: rules.update,
        node_order: Some(NodeOrder::File),
        ..Rules::for_kind(ProblemKind::Graph)
    };
    let picks: Vec<NodeRef> = rules
        .picks
        .iter()
        .take_while(|&&pos| map.grid().is_free(pos))
        .map(|&pos| id(pos).into())
        .collect();
    let rules = Instance::Graph(graph.clone()).with_picks(&carried, &picks);
    Ok((graph, rules))
}
