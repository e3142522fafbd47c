//! Converts a grid problem to the equivalent graph problem, in which each node's H can be edited.

use super::graph_error::GraphError;
use crate::graph::{Coordinates, Decimal, Edge, Graph, Node, NodeId};
use crate::grid::{Map, Pos};
use crate::search::{
    Algorithm, GridSpace, Instance, NodeOrder, NodeRef, ProblemKind, RuleSet, Rules, Ties,
};

/// Returns a graph with a node for each free cell and an edge for each move, and its rules.
///
/// Each node has the name, the position and the H of its cell.
pub fn to_graph(map: &Map, rules: &Rules) -> Result<(Graph, Rules), GraphError> {
    // Asking for A* gives the nodes their H even if the rules name an algorithm that has none.
    let space = GridSpace::with_decimal_costs(map, &rules.with_algorithm(Algorithm::AStar));
    let cells = free_cells(map)?;

    let mut nodes = Vec::with_capacity(cells.len());
    for &pos in &cells {
        let h = space.decimal_h(pos);
        if h > Decimal::MAX {
            return Err(GraphError::TooLarge(h.to_string()));
        }
        let at = Coordinates::new(pos.x.into(), pos.y.into());
        nodes.push(Node { h: Some(h), position: at, ..Node::named(&pos.to_string()) });
    }

    let mut edges = Vec::new();
    for &from in &cells {
        for (to, cost) in space.decimal_successors(from) {
            edges.push(Edge::new(node_id(&cells, from), node_id(&cells, to), cost));
        }
    }

    let mut graph = Graph::new(nodes, edges);
    graph.start = Some(node_id(&cells, map.start()));
    graph.goals = vec![node_id(&cells, map.goal())];

    // The picks are the teacher's choices among ties. One that is not a free cell ends the list.
    let picks: Vec<NodeRef> = rules
        .picks
        .iter()
        .take_while(|&&pos| map.grid().is_free(pos))
        .map(|&pos| node_id(&cells, pos).into())
        .collect();
    let rules = Instance::Graph(graph.clone()).with_picks(&to_graph_rules(rules), &picks);
    Ok((graph, rules))
}

/// Returns the free cells in reading order, or an error if they are too many for a graph.
fn free_cells(map: &Map) -> Result<Vec<Pos>, GraphError> {
    let grid = map.grid();
    let cells: Vec<Pos> =
        grid.positions().filter(|&pos| grid.is_free(pos)).take(Graph::MAX_NODES + 1).collect();
    if cells.len() > Graph::MAX_NODES {
        return Err(GraphError::TooManyNodes);
    }
    Ok(cells)
}

/// Finds a cell's node by binary search. A node's id is the index of its cell in `free_cells`.
fn node_id(free_cells: &[Pos], pos: Pos) -> NodeId {
    let index = free_cells.partition_point(|cell| cell.reading_order() < pos.reading_order());
    NodeId(index as u32)
}

/// Keeps those of a grid's rules that also apply to a graph, apart from the picks.
fn to_graph_rules(grid_rules: &Rules) -> Rules {
    let ties = match grid_rules.ties() {
        // A graph has no rows and columns, and so no reading order.
        Ties::Reading => None,
        ties => Some(ties),
    };
    Rules {
        base: grid_rules.base.filter(|&base| base == RuleSet::Simple),
        algorithm: grid_rules.algorithm,
        ties,
        stop: grid_rules.stop,
        update: grid_rules.update,
        // The edges were added in the grid's neighbor order.
        node_order: Some(NodeOrder::File),
        kind: ProblemKind::Graph,
        // These are already part of the graph's edges and H, or do not apply to it. They are
        // listed one by one, so that a new rule is a compile error here until it is handled.
        moves: None,
        corners: None,
        costs: None,
        heuristic: None,
        weight: None,
        order: Vec::new(),
        picks: Vec::new(),
        search_mode: None,
        depth_limit: None,
        named_picks: String::new(),
        takes_any_pick: false,
    }
}
