//! Gathering a graph from a file's lines, in whatever form they come.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::sync::Arc;

use super::graph_error::{GraphError, GraphForm, GraphNotice, NameSample};
use super::native::graph_statement;
use super::{Fault, ReadError};
use crate::graph::{Coordinates, Decimal, Edge, Graph, Node, NodeId};
use crate::grid::{Endpoint, to_halfwidth, truncate_for_message};

#[derive(Default)]
pub struct GraphBuilder {
    /// The line that is being read, for errors and notices.
    pub line: usize,
    nodes: Vec<Node>,
    ids: HashMap<Arc<str>, NodeId>,
    /// As they are given, each with its line and whether it runs both ways.
    edges: Vec<(Edge, usize, bool)>,
    /// By name, since the header comes before the nodes.
    ends: Vec<(Endpoint, String, usize)>,
    pub remarks: Vec<GraphNotice>,
}

impl GraphBuilder {
    pub fn error(&self, flaw: GraphError) -> ReadError {
        Fault::Graph(flaw).at(self.line)
    }

    /// Only the first remark of each kind is kept.
    pub fn remark(&mut self, remark: GraphNotice) {
        if !self.remarks.iter().any(|earlier| discriminant(earlier) == discriminant(&remark)) {
            self.remarks.push(remark);
        }
    }

    pub fn node(&mut self, name: &str) -> Result<NodeId, ReadError> {
        if let Some(&id) = self.ids.get(name) {
            return Ok(id);
        } else if self.nodes.len() == Graph::MAX_NODES {
            return Err(self.error(GraphError::TooManyNodes));
        }
        let (node, id) = (
            Node::named(graph_statement::name(name).map_err(|flaw| self.error(flaw))?),
            NodeId(self.nodes.len() as u32),
        );
        self.ids.insert(node.name.clone(), id);
        self.nodes.push(node);
        Ok(id)
    }

    fn amount(&mut self, read: Result<(Decimal, bool), GraphError>) -> Result<Decimal, ReadError> {
        let (amount, is_rounded) = read.map_err(|flaw| self.error(flaw))?;
        if is_rounded {
            self.remark(GraphNotice::Rounded(self.line));
        }
        Ok(amount)
    }

    /// An edge that runs one way, unless the form says otherwise.
    pub fn edge(&mut self, from: &str, to: &str, cost: Option<&str>) -> Result<(), ReadError> {
        self.road(from, to, cost, false, false)
    }

    pub fn road(
        &mut self,
        from: &str,
        to: &str,
        cost: Option<&str>,
        is_two_way: bool,
        is_closed: bool,
    ) -> Result<(), ReadError> {
        if self.edges.len() == Graph::MAX_EDGES {
            return Err(self.error(GraphError::TooManyEdges));
        }
        let (from, to) = (self.node(from)?, self.node(to)?);
        let cost =
            cost.map_or(Ok(Decimal::ONE), |cost| self.amount(graph_statement::cost(cost)))?;
        self.edges.push((Edge { from, to, cost, is_closed }, self.line, is_two_way));
        Ok(())
    }

    pub fn h(&mut self, name: &str, h: &str) -> Result<(), ReadError> {
        let (id, h) = (self.node(name)?, self.amount(graph_statement::amount(h))?);
        let old = self.nodes[id.index()].h.replace(h);
        self.once(old.is_some_and(|old| old != h), "h", name)
    }

    pub fn at(&mut self, name: &str, place: &str) -> Result<(), ReadError> {
        let (id, at) = (
            self.node(name)?,
            Coordinates::parse(place)
                .ok_or_else(|| self.error(GraphError::Place(truncate_for_message(place))))?,
        );
        let old = self.nodes[id.index()].at.replace(at);
        self.once(old.is_some_and(|old| old != at), "at", name)
    }

    fn once(&self, is_repeated: bool, what: &str, name: &str) -> Result<(), ReadError> {
        if is_repeated {
            Err(Fault::Repeated(format!("{what}({name})")).at(self.line))
        } else {
            Ok(())
        }
    }

    pub fn end(&mut self, end: Endpoint, name: &str) -> Result<(), ReadError> {
        if end == Endpoint::Start && self.ends.iter().any(|&(other, ..)| other == end) {
            return Err(Fault::Repeated(end.to_string()).at(self.line));
        }
        self.ends.push((end, name.to_owned(), self.line));
        Ok(())
    }

    /// Has another form's edges run one way or both, as is `given` or else as they seem to.
    pub fn direct(&mut self, form: GraphForm, given: Option<bool>) {
        let pairs: HashSet<_> = self.edges.iter().map(|(edge, ..)| (edge.from, edge.to)).collect();
        let has_direction = matches!(form, GraphForm::Berkeley | GraphForm::AiSpace);
        let is_directed = given.unwrap_or_else(|| {
            has_direction
                || pairs.iter().any(|&(from, to)| from != to && pairs.contains(&(to, from)))
        });
        self.edges.iter_mut().for_each(|(.., is_two_way)| *is_two_way = !is_directed);
        let edges = pairs
            .iter()
            .filter(|&&(from, to)| is_directed || from <= to || !pairs.contains(&(to, from)))
            .count();
        self.remarks
            .insert(0, GraphNotice::Foreign { form, nodes: self.nodes.len(), edges, is_directed });
    }

    pub fn finish(mut self) -> Result<(Graph, Vec<GraphNotice>), ReadError> {
        if self.nodes.is_empty() {
            return Err(Fault::Graph(GraphError::NoNodes).into());
        }
        let edges = self.distinct_edges();
        let mut graph = Graph::new(self.nodes, edges);
        let mut goals = HashSet::new();
        for (end, name, line) in self.ends {
            let id = graph.find(&name).ok_or_else(|| {
                Fault::Graph(GraphError::NoSuchNode(truncate_for_message(&name))).at(line)
            })?;
            match end {
                Endpoint::Start => graph.start = Some(id),
                Endpoint::Goal => graph.goals.extend(goals.insert(id).then_some(id)),
            }
        }
        Ok((graph, self.remarks))
    }

    /// Of two with the same tail and head, the cheaper takes the place of the first.
    fn distinct_edges(&mut self) -> Vec<Edge> {
        let (mut edges, mut places) = (Vec::<Edge>::new(), HashMap::new());
        for (given, line, is_two_way) in std::mem::take(&mut self.edges) {
            for edge in [given].into_iter().chain(is_two_way.then(|| given.reversed())) {
                let place = *places.entry((edge.from, edge.to)).or_insert(edges.len());
                match edges.get_mut(place) {
                    None => edges.push(edge),
                    Some(old) if *old == edge => {}
                    Some(old) => {
                        *old = std::cmp::min_by_key(*old, edge, |edge| (edge.is_closed, edge.cost));
                        let [from, to] =
                            [edge.from, edge.to].map(|id| &self.nodes[id.index()].name);
                        self.remark(GraphNotice::Twice(format!("{from} -> {to}"), line));
                    }
                }
            }
        }
        edges
    }
}

/// What is usually a typo: a node with no H, one with no edge, and two with nearly one name.
pub fn typos(graph: &Graph) -> Vec<GraphNotice> {
    let (mut has_edge, goals) =
        (vec![false; graph.nodes().len()], HashSet::<&NodeId>::from_iter(&graph.goals));
    graph
        .edges()
        .iter()
        .flat_map(|edge| [edge.from, edge.to])
        .for_each(|id| has_edge[id.index()] = true);
    let no_h =
        graph.ids().filter(|id| graph.nodes()[id.index()].h.is_none() && !goals.contains(id));
    let has_any_h = graph.nodes().iter().any(|node| node.h.is_some());
    let no_h = NameSample::of(no_h.map(|id| graph.name(id)))
        .map(|names| if has_any_h { GraphNotice::NoH(names) } else { GraphNotice::NoHAtAll });
    let no_edge =
        NameSample::of(graph.ids().filter(|id| !has_edge[id.index()]).map(|id| graph.name(id)));
    let mut seen = HashMap::new();
    let alike = graph.ids().map(|id| graph.name(id)).find_map(|name| {
        let plain = name.chars().map(to_halfwidth).collect::<String>().to_lowercase();
        let plain = plain.trim_end_matches(['.', ',', ';']).to_owned();
        // Exams often have both a g and a G.
        let other = seen.insert(plain, name).filter(|other| other.len() > 1 || name.len() > 1)?;
        Some(GraphNotice::Alike(other.to_owned(), name.to_owned()))
    });
    no_h.into_iter().chain(no_edge.map(GraphNotice::NoEdge)).chain(alike).collect()
}
