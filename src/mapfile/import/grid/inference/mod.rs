//! Infers what each symbol in a table of cells means: wall, floor, terrain, start or goal.
//!
//! An *interpretation* assigns one meaning to every symbol. `choose` is the entry point. It starts
//! from the user's legend and the conventional meanings (`guesser`), and asks `ranking` for
//! alternatives. These are scored by how such symbols are usually used (`priors`) and by how much
//! the result looks like a maze (`evidence`). `unsupported` recognizes files that are not maps.

pub mod choose;
pub mod evidence;
mod guesser;
mod priors;
mod ranking;
mod unsupported;
