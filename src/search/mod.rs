//! A* as a state machine that does one phase a call. Begin with [`Search`].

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

pub use cost::Cost;
pub use grid_search::Search;
pub use rules::Rules;
pub use rules::by_name::{Rule, RuleError};
pub use rules::values::{
    Algorithm, Corners, Costs, Heuristic, Moves, RuleSet, Stop, Ties, Update, Weight,
};
pub use step::{Ending, Neighbor, Outcome, Path, Round, Scored, Step};
#[cfg_attr(not(feature = "cli"), expect(unused_imports))]
pub(crate) use {
    analysis::distances::Distances, analysis::heuristic_check::HeuristicCheck,
    analysis::heuristic_check::InconsistentEdge, analysis::heuristic_check::Overestimate,
    analysis::risk::OptimalityRisk, analysis::verdict::SuboptimalCause, analysis::verdict::Verdict,
    analysis::wrong_pick::WrongPick, engine::any_search::AnySearch, history::moment::Moment,
    history::moment::Phase, history::timeline::Timeline, history::view::NodeEvent,
    history::view::View, instance::Instance, node_values::NodeValue, node_values::ShownValues,
    priority::Priority, problem::Problem, results::NodeEnding, results::NodeNeighbor,
    results::NodePath, results::NodeRef, results::ScoredNode, results::StateId,
    rules::values::NodeOrder, rules::values::ProblemKind, rules::values::SearchMode,
    space::data::ProblemData, space::grid::moves::GridSpace, space::perturbed::Perturbation,
};
