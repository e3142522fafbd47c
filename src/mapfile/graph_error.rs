//! The errors that are specific to graph files, with their English messages.

use super::graph_notice::NameSample;

/// What is wrong with a graph. A variant that holds a string holds the text to quote in its message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphError {
    #[error(
        "\"{0}\" is not an edge, an h or a place; write \"A -> B: 5\", \"h(A) = 3\" or \"at(A) = 40,10\""
    )]
    Line(String),
    #[error(
        "\"{0}\" cannot be a name, which has 1 to 60 characters, and no :, ->, -- or control character"
    )]
    Name(String),
    #[error("\"{0}\" is not a number")]
    NotANumber(String),
    #[error(
        "other numbers have a decimal comma, so {0} could mean thousands; write it without the point"
    )]
    PointAmongCommas(String),
    #[error("{0} is negative; A* needs costs and h of 0 or more, or a longer path could cost less")]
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
    #[error("a line of a table of h is a name and a number, and \"{0}\" is not")]
    TableLine(String),
    #[error("this row has {found} costs, but the matrix has {expected} columns")]
    Ragged { found: usize, expected: usize },
    /// Holds the name of the format, and the text or the reason that its parser gave.
    #[error("this cannot be read as {0}: {1}")]
    Syntax(&'static str, String),
    #[error("the file ends before its last bracket is closed")]
    CutShort,
    #[error("this is nested too deeply to be a graph")]
    TooDeep,
    #[error("this edge has no cost, but it has {0}; if that is its cost, write weight=NUMBER")]
    UnknownCost(String),
    /// Each pair is a number of nodes and a number of edges.
    #[error(
        "this line announces {} nodes and {} edges, but {} nodes and {} edges follow",
        claimed[0], claimed[1], found[0], found[1]
    )]
    WrongCounts { claimed: [usize; 2], found: [usize; 2] },
    #[error("this looks like a graph, in a form that cannot be read; write it like this:")]
    UnknownForm,
    /// Holds the names of the tables or columns.
    #[error(
        "the numbers in {0} could be costs or h; if they are h, name them h, or else write the graph like this:"
    )]
    UnusedNumbers(NameSample),
    #[error(
        "\"{0}\" would be a node, but does not look like the others; write the graph like this:"
    )]
    OddNode(String),
    #[error(
        "each pair seems to have its cost first, and then its node; write the graph like this:"
    )]
    CostFirst,
    #[error(
        "this is a Berkeley test, but not a graph test; if it has a maze, copy that to a file of its own"
    )]
    NotAGraphTest,
    #[error("the header says that this is not a grid")]
    NotAGrid,
}

impl GraphError {
    /// Whether the message ends by introducing an example of our own format.
    pub fn needs_example(&self) -> bool {
        matches!(
            self,
            Self::UnknownForm | Self::UnusedNumbers(_) | Self::OddNode(_) | Self::CostFirst
        )
    }
}
