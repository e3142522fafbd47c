//! A* as a state machine that does one phase a call. Begin with [`Search`].

// The algorithm is in `machine`. The rest of this group serves it.
mod any;
mod choices;
mod cost;
mod facts;
mod figures;
mod known;
mod machine;
mod problem;
mod public;
mod rank;
mod record;
mod rules;
mod setting;
mod space;
mod step;
mod world;

// Looking back at a search.
mod audit;
mod distances;
mod mistake;
mod moment;
mod open_list;
mod referee;
mod risk;
mod timeline;
mod verdict;
mod view;
mod waiting;

#[cfg(test)]
pub(crate) mod tests;

pub use choices::{
    Algorithm, Corners, Costs, Heuristic, Moves, RuleSet, Stop, Ties, Update, Weight,
};
pub use cost::Cost;
pub use public::Search;
pub use rules::Rules;
pub use setting::{Rule, RuleError};
pub use step::{Ending, Neighbor, Outcome, Path, Round, Scored, Step};

#[cfg_attr(not(feature = "cli"), expect(unused_imports))]
pub(crate) use {
    any::AnySearch,
    audit::{Audit, Fall, Overestimate},
    choices::{Domain, Entries, NodeOrder},
    distances::Distances,
    facts::{Finish, Reached, Route, State, Visit, Wanted},
    figures::{Figure, Figures},
    mistake::Mistake,
    moment::{Moment, Phase},
    problem::Problem,
    rank::Rank,
    risk::Risk,
    space::grid::GridSpace,
    space::twisted::Twist,
    timeline::Timeline,
    verdict::{Cause, Verdict},
    view::{Event, View},
    world::World,
};
