//! What is wrong with a graph's file, and what its reader decided for itself.

use std::fmt;

/// Three lines of our format, to copy.
pub const EXAMPLE: [&str; 3] = ["A -- B: 140", "B -> C: 99.5", "h(A) = 220"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphError {
    #[error(
        "\"{0}\" is not an edge, an H or a place; write \"A -> B: 5\", \"h(A) = 3\" or \"at(A) = 40,10\""
    )]
    Line(String),
    #[error(
        "\"{0}\" cannot be a name, which has 1 to 60 characters, and no :, ->, -- or control character"
    )]
    Name(String),
    #[error("\"{0}\" is not a number")]
    NotANumber(String),
    #[error("{0} is negative; A* needs costs and H of 0 or more, or a longer path could cost less")]
    Negative(String),
    #[error("{0} is above the limit of 1000000000")]
    TooLarge(String),
    #[error("an edge cannot cost inf; leave it out, or write \"closed\" after its cost")]
    EndlessCost,
    #[error("\"{0}\" is not a place; write it like 40,10")]
    Place(String),
    #[error("the graph has no node \"{0}\"")]
    NoSuchNode(String),
    #[error("the graph has more nodes than the limit of 100000")]
    TooManyNodes,
    #[error("the graph has more edges than the limit of 1000000")]
    TooManyEdges,
    #[error("the graph has no nodes")]
    NoNodes,
    #[error("a line of a table of H is a name and a number, and \"{0}\" is not")]
    TableLine(String),
    #[error("this row has {found} costs, but the matrix has {expected} columns")]
    Ragged { found: usize, expected: usize },
    #[error("this is not a whole AIspace graph: {0}")]
    Xml(String),
    #[error("this looks like a graph, in a form that cannot be read; write it like this:")]
    UnknownForm,
    #[error("the header says that this is not a grid")]
    NotAGrid,
}

/// The forms in which other people's graphs come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphForm {
    EdgeList,
    Adjacency,
    Matrix,
    Dictionary,
    Berkeley,
    AiSpace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphNotice {
    Foreign {
        form: GraphForm,
        nodes: usize,
        edges: usize,
        is_directed: bool,
    },
    /// With the first line that was.
    Rounded(usize),
    /// The first edge that is given at two costs, and its second line.
    Twice(String, usize),
    NoH(NameSample),
    NoHAtAll,
    NoEdge(NameSample),
    /// Two names that differ only in case, width or punctuation.
    Alike(String, String),
    /// With its last line.
    Title(usize),
    /// A line whose last name ends in a number.
    CostInName(usize),
    /// The first lines of the edges and of the H that were taken.
    OneOfSeveral(usize, Option<usize>),
    /// It opens as a grid.
    CouldBeGraph,
}

/// The first few of some names, and how many there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameSample(pub Vec<String>, pub usize);

impl NameSample {
    pub fn of<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        Some(Self(names.clone().take(8).map(str::to_owned).collect(), names.count()))
            .filter(|names| names.1 > 0)
    }
}

impl fmt::Display for NameSample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(", "))?;
        if self.1 > self.0.len() { write!(f, " (+{})", self.1 - self.0.len()) } else { Ok(()) }
    }
}

impl fmt::Display for GraphNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign { form, nodes, edges, is_directed } => {
                let form = match form {
                    GraphForm::EdgeList => "a list of edges",
                    GraphForm::Adjacency => "lines of a node, its H and its edges",
                    GraphForm::Matrix => "a matrix",
                    GraphForm::Dictionary => "a dictionary in source code",
                    GraphForm::Berkeley => "a Berkeley test",
                    GraphForm::AiSpace => "AIspace XML",
                };
                let (way, flag) = if *is_directed {
                    ("one way", "undirected")
                } else {
                    ("both ways", "directed")
                };
                write!(
                    f,
                    "read as {form}, with {nodes} nodes and {edges} edges that run {way} (--{flag} changes this)"
                )
            }
            Self::Rounded(line) => write!(f, "rounded to four decimals, first on line {line}"),
            Self::Twice(edge, line) => {
                write!(f, "line {line} gives {edge} again at another cost, and the cheaper is kept")
            }
            Self::NoH(names) => write!(f, "no H for {names}, so it is 0"),
            Self::NoHAtAll => f.write_str("no H is given, so every H is 0"),
            Self::Alike(a, b) => write!(f, "\"{a}\" and \"{b}\" are two nodes"),
            Self::Title(line) => write!(f, "skipped the title, down to line {line}"),
            Self::NoEdge(names) => write!(f, "no edge at {names}"),
            Self::CostInName(line) => {
                write!(f, "the number on line {line} is part of a name; a cost goes after a colon")
            }
            Self::OneOfSeveral(edges, None) => {
                write!(f, "of several dictionaries, took the edges from line {edges}")
            }
            Self::OneOfSeveral(edges, Some(h)) => write!(
                f,
                "of several dictionaries, took the edges from line {edges} and H from line {h}"
            ),
            Self::CouldBeGraph => f.write_str(
                "but it could also be a graph; --kind graph reads it so, and --kind grid as now",
            ),
        }
    }
}
