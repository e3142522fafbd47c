//! An A* search that can be run one step at a time, and a terminal program that teaches with it.
//!
//! - [`grid`] has the maps: cells, walls, terrain costs, a start and a goal.
//! - [`mapfile`] reads and writes maps as text.
//! - [`search`] runs A* or a related algorithm on a map, and reports each step.
//!
//! To use the library without the terminal program and its dependencies, depend on this crate with
//! `default-features = false`.
//!
//! # Example
//!
//! This finds a shortest path from `S` to `G` around a wall, and prints each cell that A* picks
//! from the open list. G is the cost from the start, and H is the estimated cost to the goal.
//!
//! ```
//! use astar_lab::mapfile::MapFile;
//! use astar_lab::search::{RuleSet, Rules, Search, Step};
//!
//! let map = "
//!     .......
//!     ...#...
//!     .S.#.G.
//!     ...#...
//!     ......."
//!     .parse::<MapFile>()?
//!     .map()?;
//!
//! let mut search = Search::new(&map, Rules::named(RuleSet::Textbook));
//! while let Some(step) = search.step() {
//!     if let Step::Picked { cell, .. } = step {
//!         println!("pick {}: F {} = G {} + H {}", cell.pos, cell.f, cell.g, cell.h);
//!     }
//! }
//!
//! // The search has finished, so `run` only returns its result.
//! assert_eq!(search.run().cost().and_then(|cost| cost.whole()), Some(8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Only the terminal program uses all of the code. Without the `cli` feature, much would be reported
// as unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The modules are listed in layers: each imports only those above it. The blank lines keep rustfmt
// from sorting them.
pub mod grid;

mod graph;

mod puzzle;

pub mod search;

pub mod mapfile;

#[cfg(feature = "app")]
mod lessons;

#[cfg(feature = "app")]
mod graph_layout;

#[cfg(feature = "app")]
mod scene;

#[cfg(feature = "app")]
#[macro_use]
mod text;

#[cfg(feature = "app")]
mod export;

#[cfg(feature = "app")]
mod grading;

#[cfg(feature = "app")]
mod practice;

#[cfg(feature = "cli")]
mod system;

#[cfg(feature = "app")]
mod tui;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;

// The unit tests of practice borrow the integration tests' reference search, which calls this
// crate by its public name.
#[cfg(all(test, feature = "cli"))]
extern crate self as astar_lab;

#[cfg(all(test, feature = "cli"))]
#[allow(dead_code, unused_imports)]
#[path = "../tests/support"]
mod support {
    pub mod random;
    pub mod reference;
}
