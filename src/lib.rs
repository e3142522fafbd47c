//! An A* engine that runs one phase at a time, and the program that teaches with it.
//!
//! For the engine alone, without the terminal crates, depend on it with
//! `default-features = false`.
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
//! assert_eq!(search.run().cost().and_then(|cost| cost.whole()), Some(8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The timeline, the generators and the lessons serve only the program.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

// Each module imports only those above it.
pub mod grid;

mod graph;

mod puzzle;

pub mod search;

pub mod mapfile;

mod lessons;

#[cfg(feature = "cli")]
mod graph_layout;

#[cfg(feature = "cli")]
mod scene;

#[cfg(feature = "cli")]
#[macro_use]
mod text;

#[cfg(feature = "cli")]
mod export;

#[cfg(feature = "cli")]
mod grading;

#[cfg(feature = "cli")]
mod system;

#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
