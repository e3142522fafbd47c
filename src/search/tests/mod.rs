//! Seeded property tests of the parts of the search that are not public. The public API is tested
//! against a reference A* in `tests/engine`.

mod analysis;
mod fresh_search;
mod history;
mod random;

pub(crate) use fresh_search::assert_shows_a_fresh_search;
pub(crate) use random::{random_map, random_problem, random_rules};
