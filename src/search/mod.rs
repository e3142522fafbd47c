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
    analysis::distances::Distances, analysis::heuristic_check::Audit,
    analysis::heuristic_check::Fall, analysis::heuristic_check::Overestimate,
    analysis::mistake::Mistake, analysis::risk::Risk, analysis::verdict::Cause,
    analysis::verdict::Verdict, engine::any_search::AnySearch, history::moment::Moment,
    history::moment::Phase, history::timeline::Timeline, history::view::Event, history::view::View,
    instance::World, node_values::Figure, node_values::Figures, priority::Priority,
    problem::Problem, results::Finish, results::Reached, results::Route, results::State,
    results::Visit, results::Wanted, rules::values::Domain, rules::values::Entries,
    rules::values::NodeOrder, space::grid::GridSpace, space::perturbed::Twist,
};
