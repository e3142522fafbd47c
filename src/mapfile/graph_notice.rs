//! The notices that are specific to graph files, with their English messages.

use std::fmt;

use crate::grid::truncate_for_message;

/// The formats from which a graph can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    /// One edge per line.
    EdgeList,
    /// One node per line, followed by its H and its edges.
    Adjacency,
    /// An adjacency matrix with the names of its nodes.
    Matrix,
    /// An adjacency matrix without names.
    NumberedMatrix,
    /// An adjacency matrix whose labels are numbers, and could be the first node's costs too.
    MatrixWithGuessedLabels,
    /// A dictionary literal in source code.
    Dictionary,
    /// A test case from UC Berkeley's AI course.
    Berkeley,
    /// The XML of the AIspace search tool.
    AiSpace,
    /// The language of Graphviz.
    Dot,
    GraphMl,
    /// JSON with a list of nodes and a list of links.
    NodeLink,
    /// The format of the DIMACS shortest-path challenge.
    Dimacs,
}

/// Which way the edges of an imported graph run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directions {
    OneWay,
    TwoWay,
    /// The file has edges of both kinds.
    Mixed,
}

/// A guess that was made in reading a graph, or something in it that is probably a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphNotice {
    /// The graph was imported from another format, and has this many nodes and edges.
    Foreign { form: GraphFormat, nodes: usize, edges: usize, directions: Directions },
    /// The costs were taken from the attributes or columns with these names.
    CostFrom(NameSample),
    /// H was taken from the attributes, columns or tables with these names.
    HFrom(NameSample),
    /// Some edges have no cost. The first of them is on this line.
    NoCost(usize),
    /// The attributes, columns or tables with these names hold values that were not used.
    Unused(NameSample),
    /// Numbers were rounded to four decimals. The first of them is on this line.
    Rounded(usize),
    /// An edge is given twice with different costs. Holds the edge and the line that repeats it.
    Twice(String, usize),
    /// These nodes have no H, although others do.
    NoH(NameSample),
    /// No node has an H.
    NoHAtAll,
    /// These nodes have no edges.
    NoEdge(NameSample),
    /// Two names differ only in case, character width or trailing punctuation.
    Alike(String, String),
    /// A title that ends on this line was skipped.
    Title(usize),
    /// The edge on this line has no cost, but its second name ends in a number.
    CostInName(usize),
    /// Several dictionaries have the shape of a graph. The one that was read begins on this line.
    OneOfSeveral(usize),
    /// This line was taken to give the number of nodes and of edges.
    Counts(usize),
    /// Numbers such as `2,5` were taken to have a decimal comma.
    DecimalCommas,
    /// The file was read as a grid, but it could also be a graph.
    CouldBeGraph,
}

/// The start of a list of names that may be too long to show in full.
///
/// It displays as the names, followed by the number of those left out, as in `(+12)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameSample {
    shown: Vec<String>,
    total: usize,
}

impl NameSample {
    const MAX_SHOWN: usize = 8;

    /// Returns `None` if there are no names.
    pub fn of<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let shown = names.clone().take(Self::MAX_SHOWN).map(truncate_for_message).collect();
        let total = names.count();
        if total == 0 { None } else { Some(Self { shown, total }) }
    }

    pub fn one(name: &str) -> Self {
        Self { shown: vec![truncate_for_message(name)], total: 1 }
    }
}

impl fmt::Display for NameSample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown.join(", "))?;
        if self.total > self.shown.len() {
            write!(f, " (+{})", self.total - self.shown.len())?;
        }
        Ok(())
    }
}

impl fmt::Display for GraphNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign { form, nodes, edges, directions } => {
                let form = match form {
                    GraphFormat::EdgeList => "a list of edges",
                    GraphFormat::Adjacency => "lines of a node, its h and its edges",
                    GraphFormat::Matrix => "a matrix",
                    GraphFormat::NumberedMatrix => "a matrix whose nodes are numbered from 0",
                    GraphFormat::MatrixWithGuessedLabels => {
                        "a matrix whose first row and column are taken as node names, not as costs"
                    }
                    GraphFormat::Dictionary => "a dictionary in source code",
                    GraphFormat::Berkeley => "a Berkeley test",
                    GraphFormat::AiSpace => "AIspace XML",
                    GraphFormat::Dot => "DOT",
                    GraphFormat::GraphMl => "GraphML",
                    GraphFormat::NodeLink => "node-link JSON",
                    GraphFormat::Dimacs => "DIMACS",
                };
                let directions = match directions {
                    Directions::OneWay => "one way (--undirected changes this)",
                    Directions::TwoWay => "both ways (--directed changes this)",
                    Directions::Mixed => "one way or both ways, as the file says",
                };
                write!(
                    f,
                    "read as {form}, with {nodes} nodes and {edges} edges that run {directions}"
                )
            }
            Self::CostFrom(names) => write!(f, "took the costs from {names}"),
            Self::HFrom(names) => write!(f, "took h from {names}"),
            Self::NoCost(line) => write!(f, "an edge with no cost, as on line {line}, costs 1"),
            Self::Unused(names) => write!(f, "did not use the values in {names}"),
            Self::Rounded(line) => write!(f, "rounded to four decimals, first on line {line}"),
            Self::Twice(edge, line) => {
                write!(f, "line {line} gives {edge} again at another cost, and the cheaper is kept")
            }
            Self::NoH(names) => write!(f, "no h for {names}, so it is 0"),
            Self::NoHAtAll => f.write_str("no h is given, so every h is 0"),
            Self::Alike(first, second) => write!(f, "\"{first}\" and \"{second}\" are two nodes"),
            Self::Title(line) => write!(f, "skipped the title, down to line {line}"),
            Self::NoEdge(names) => write!(f, "no edge at {names}"),
            Self::CostInName(line) => {
                write!(f, "the number on line {line} is part of a name; a cost goes after a colon")
            }
            Self::OneOfSeveral(line) => {
                write!(f, "of several dictionaries, took the edges from line {line}")
            }
            Self::Counts(line) => write!(f, "line {line} gives the counts"),
            Self::DecimalCommas => f.write_str("a comma in a number is a decimal point"),
            Self::CouldBeGraph => f.write_str(
                "but it could also be a graph; --kind graph reads it so, and --kind grid as now",
            ),
        }
    }
}
