//! Builds a graph from the nodes and edges that a reader finds in a file.
//!
//! The readers of all graph formats share this builder. They pass it names and numbers as text. It
//! parses the numbers, enforces the size limits, merges duplicate edges and collects the notices.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::sync::Arc;

use super::graph_error::GraphError;
use super::graph_notice::{Directions, GraphFormat, GraphNotice};
use super::native::graph_statement;
use super::{Fault, ReadError};
use crate::graph::{BoundingBox, Coordinates, Decimal, Edge, Graph, Node, NodeId};
use crate::grid::{Endpoint, truncate_for_message};

/// A graph that is still being read.
#[derive(Default)]
pub struct GraphBuilder {
    /// The number of the line being read. The reader keeps it current, for errors and notices.
    pub line: usize,
    /// Whether an imported file says which way each edge runs, so that there is no need to guess.
    pub knows_directions: bool,
    /// The corners of the picture, if the file gives them.
    pub frame: Option<BoundingBox>,
    nodes: Vec<Node>,
    ids_by_name: HashMap<Arc<str>, NodeId>,
    /// The edges in file order, including duplicates.
    edges: Vec<DeclaredEdge>,
    /// Whether any edge has been given a cost.
    has_costs: bool,
    endpoints: Vec<DeclaredEndpoint>,
    notices: Vec<GraphNotice>,
}

/// The properties of an edge besides its nodes and its cost. The default is directed and open.
#[derive(Clone, Copy, Default)]
pub struct EdgeOptions {
    pub is_two_way: bool,
    pub is_closed: bool,
}

/// An edge as the file gives it.
struct DeclaredEdge {
    edge: Edge,
    is_two_way: bool,
    line: usize,
}

/// The names of an edge's nodes, and its line.
#[derive(Clone, Copy)]
pub struct NamedEdge<'a> {
    pub from: &'a str,
    pub to: &'a str,
    pub line: usize,
}

/// A start or a goal. It refers to its node by name, because the header comes before the nodes.
struct DeclaredEndpoint {
    endpoint: Endpoint,
    name: String,
    line: usize,
}

impl GraphBuilder {
    /// Attaches the current line number to an error.
    pub fn error(&self, error: GraphError) -> ReadError {
        Fault::Graph(error).at(self.line)
    }

    /// Records a notice, unless there is already one of the same variant.
    pub fn add_notice(&mut self, notice: GraphNotice) {
        if !self.notices.iter().any(|earlier| discriminant(earlier) == discriminant(&notice)) {
            self.notices.push(notice);
        }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The number of edges as the file gives them, including duplicates.
    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The edges so far, in file order.
    pub fn named_edges(&self) -> impl Iterator<Item = NamedEdge<'_>> {
        self.edges.iter().map(|DeclaredEdge { edge, line, .. }| NamedEdge {
            from: &self.nodes[edge.from.index()].name,
            to: &self.nodes[edge.to.index()].name,
            line: *line,
        })
    }

    pub fn has_costs(&self) -> bool {
        self.has_costs
    }

    pub fn has_node(&self, name: &str) -> bool {
        self.ids_by_name.contains_key(name)
    }

    /// For formats that list all their nodes before the edges.
    pub fn check_has_node(&self, name: &str) -> Result<(), ReadError> {
        if self.has_node(name) {
            return Ok(());
        }
        Err(self.error(GraphError::NoSuchNode(truncate_for_message(name))))
    }

    /// Returns the node with this name, adding it if the name is new.
    pub fn find_or_add_node(&mut self, name: &str) -> Result<NodeId, ReadError> {
        if let Some(&id) = self.ids_by_name.get(name) {
            return Ok(id);
        }
        if self.nodes.len() == Graph::MAX_NODES {
            return Err(self.error(GraphError::TooManyNodes));
        }

        let name = graph_statement::validate_name(name).map_err(|error| self.error(error))?;
        let node = Node::named(name);
        let id = NodeId(self.nodes.len() as u32);
        self.ids_by_name.insert(node.name.clone(), id);
        self.nodes.push(node);
        Ok(id)
    }

    /// Adds an open edge. It is directed, unless the whole graph is later made undirected.
    pub fn add_edge(&mut self, from: &str, to: &str, cost: Option<&str>) -> Result<(), ReadError> {
        self.add_edge_with_options(from, to, cost, EdgeOptions::default())
    }

    /// Adds an edge, and its nodes if they are new. The default cost is 1.
    pub fn add_edge_with_options(
        &mut self,
        from: &str,
        to: &str,
        cost: Option<&str>,
        options: EdgeOptions,
    ) -> Result<(), ReadError> {
        if self.edges.len() == Graph::MAX_EDGES {
            return Err(self.error(GraphError::TooManyEdges));
        }

        let from = self.find_or_add_node(from)?;
        let to = self.find_or_add_node(to)?;
        self.has_costs |= cost.is_some();
        let cost = match cost {
            Some(text) => self.accept_number(graph_statement::parse_cost(text))?,
            None => Decimal::ONE,
        };
        self.edges.push(DeclaredEdge {
            edge: Edge { from, to, cost, is_closed: options.is_closed },
            is_two_way: options.is_two_way,
            line: self.line,
        });
        Ok(())
    }

    /// Sets a node's H. Setting it again is an error only if the value differs.
    pub fn set_h(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        let id = self.find_or_add_node(name)?;
        let h = self.accept_number(graph_statement::parse_number(value))?;
        let previous = self.nodes[id.index()].h.replace(h);
        if previous.is_some_and(|previous| previous != h) {
            return Err(Fault::Repeated(format!("h({name})")).at(self.line));
        }
        Ok(())
    }

    /// Sets where a node is drawn. Setting it again is an error only if the value differs.
    pub fn set_position(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        let id = self.find_or_add_node(name)?;
        let Some(position) = Coordinates::parse(value) else {
            return Err(self.error(GraphError::Place(truncate_for_message(value))));
        };
        let previous = self.nodes[id.index()].position.replace(position);
        if previous.is_some_and(|previous| previous != position) {
            return Err(Fault::Repeated(format!("at({name})")).at(self.line));
        }
        Ok(())
    }

    /// Marks a node as the start or as a goal. A graph may have several goals, but only one start.
    pub fn add_endpoint(&mut self, endpoint: Endpoint, name: &str) -> Result<(), ReadError> {
        let is_second_start = endpoint == Endpoint::Start
            && self.endpoints.iter().any(|earlier| earlier.endpoint == Endpoint::Start);
        if is_second_start {
            return Err(Fault::Repeated(endpoint.to_string()).at(self.line));
        }
        self.endpoints.push(DeclaredEndpoint { endpoint, name: name.to_owned(), line: self.line });
        Ok(())
    }

    /// Decides which edges of an imported graph run both ways, and reports the import.
    ///
    /// The user's choice in `is_directed` comes first, and then what the file says. Otherwise the
    /// graph is directed if some edge is listed in both directions, which an undirected graph would
    /// not need.
    pub fn choose_edge_direction(&mut self, form: GraphFormat, is_directed: Option<bool>) {
        let node_pairs: HashSet<(NodeId, NodeId)> =
            self.edges.iter().map(|declared| (declared.edge.from, declared.edge.to)).collect();
        if is_directed.is_some() || !self.knows_directions {
            let is_directed = is_directed.unwrap_or_else(|| {
                node_pairs.iter().any(|&(from, to)| from != to && node_pairs.contains(&(to, from)))
            });
            for declared in &mut self.edges {
                declared.is_two_way = !is_directed;
            }
        }

        let two_way_count = self.edges.iter().filter(|declared| declared.is_two_way).count();
        let directions = match two_way_count {
            0 => Directions::OneWay,
            count if count == self.edges.len() => Directions::TwoWay,
            _ => Directions::Mixed,
        };
        // An undirected edge that is listed in both directions counts once.
        let is_counted = |&&(from, to): &&(NodeId, NodeId)| {
            directions != Directions::TwoWay || from <= to || !node_pairs.contains(&(to, from))
        };
        let edges = node_pairs.iter().filter(is_counted).count();
        let nodes = self.nodes.len();
        self.notices.insert(0, GraphNotice::Foreign { form, nodes, edges, directions });
    }

    /// Returns the graph and the notices. Fails if there are no nodes, or an endpoint names none.
    pub fn finish(mut self) -> Result<(Graph, Vec<GraphNotice>), ReadError> {
        if self.nodes.is_empty() {
            return Err(Fault::Graph(GraphError::NoNodes).into());
        }
        let edges = self.take_distinct_edges();
        let mut graph = Graph::new(self.nodes, edges);
        graph.frame = self.frame;

        let mut seen_goals = HashSet::new();
        for DeclaredEndpoint { endpoint, name, line } in self.endpoints {
            let Some(id) = graph.find(&name) else {
                let error = GraphError::NoSuchNode(truncate_for_message(&name));
                return Err(Fault::Graph(error).at(line));
            };
            match endpoint {
                Endpoint::Start => graph.start = Some(id),
                Endpoint::Goal => {
                    if seen_goals.insert(id) {
                        graph.goals.push(id);
                    }
                }
            }
        }
        Ok((graph, self.notices))
    }

    /// Returns the value of a parsed number, and records a notice if it had to be rounded.
    fn accept_number(
        &mut self,
        parsed: Result<(Decimal, bool), GraphError>,
    ) -> Result<Decimal, ReadError> {
        let (value, is_rounded) = parsed.map_err(|error| self.error(error))?;
        if is_rounded {
            self.add_notice(GraphNotice::Rounded(self.line));
        }
        Ok(value)
    }

    /// Turns the declared edges into directed edges, with at most one from any node to another.
    ///
    /// Among duplicates, an open edge wins over a closed one, and then the cheaper edge wins. The
    /// winner takes the position of the first duplicate, which matters for the neighbor order.
    fn take_distinct_edges(&mut self) -> Vec<Edge> {
        let mut edges: Vec<Edge> = Vec::new();
        let mut index_by_nodes = HashMap::new();
        for declared in std::mem::take(&mut self.edges) {
            let directed_edges: &[Edge] = if declared.is_two_way {
                &[declared.edge, declared.edge.reversed()]
            } else {
                &[declared.edge]
            };
            for &edge in directed_edges {
                let index = *index_by_nodes.entry((edge.from, edge.to)).or_insert(edges.len());
                match edges.get_mut(index) {
                    None => edges.push(edge),
                    Some(earlier) if *earlier == edge => {}
                    Some(earlier) => {
                        if (edge.is_closed, edge.cost) < (earlier.is_closed, earlier.cost) {
                            *earlier = edge;
                        }
                        self.report_duplicate(edge, declared.line);
                    }
                }
            }
        }
        edges
    }

    fn report_duplicate(&mut self, edge: Edge, line: usize) {
        let from = &self.nodes[edge.from.index()].name;
        let to = &self.nodes[edge.to.index()].name;
        self.add_notice(GraphNotice::Twice(format!("{from} -> {to}"), line));
    }
}
