//! A* as a state machine that does one phase a call. Begin with [`Search`].
//!
//! To read the source, begin with `astar.rs`, which is the algorithm. The rest supports it:
//!
//! | module | what it holds |
//! |---|---|
//! | `rules` | the settings that choose a variant of the algorithm |
//! | `space` | grids, graphs and puzzles, behind the one trait that the algorithm uses |
//! | `problem` | a space together with its rules |
//! | `tie_breaking` | the order in which open nodes are picked |
//! | `engine` | the state machine that runs the phases, and its record of each round |
//! | `history` | any earlier moment of a search, reconstructed from that record |
//! | `analysis` | whether the path is a shortest one, and whether H is admissible |

mod analysis;
mod astar;
mod cost;
mod engine;
mod grid_search;
mod history;
mod instance;
mod node_record;
mod node_values;
mod priority;
mod problem;
mod results;
mod rules;
mod space;
mod step;
#[cfg(test)]
pub(crate) mod tests;
mod tie_breaking;

pub use cost::Cost;
pub use grid_search::Search;
pub use rules::Rules;
pub use rules::algorithm::Algorithm;
pub use rules::by_name::RuleError;
pub use rules::rule::Rule;
pub use rules::values::{Corners, Costs, Heuristic, Moves, RuleSet, Stop, Ties, Update, Weight};
pub use step::{Ending, Neighbor, Outcome, Path, Round, Scored, Step};

// These are for the rest of the program, and are not part of the library's API.
#[cfg_attr(not(feature = "app"), expect(unused_imports))]
pub(crate) use {
    analysis::distances::Distances,
    analysis::heuristic_check::{HeuristicCheck, InconsistentEdge, Overestimate},
    analysis::risk::OptimalityRisk,
    analysis::verdict::{SuboptimalCause, Verdict},
    analysis::wrong_pick::WrongPick,
    engine::any_search::AnySearch,
    history::moment::{Moment, Phase},
    history::timeline::Timeline,
    history::view::{NodeEvent, View},
    instance::Instance,
    node_values::{NodeValue, NodeValues, ShownValues},
    priority::Priority,
    problem::Problem,
    problem::iterations::Bound,
    results::{NodeNeighbor, NodePath, NodeRef, ScoredNode, SearchEnding, StateId, StopReason},
    rules::algorithm::{BoundKind, PickOrder},
    rules::values::{NodeOrder, ProblemKind, SearchMode},
    space::data::ProblemData,
    space::grid::moves::GridSpace,
    space::perturbed::Perturbation,
};
