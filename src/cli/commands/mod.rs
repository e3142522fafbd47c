//! The commands. Each file defines the arguments of one command and a `run` function.

pub mod check;
pub mod compare;
pub mod convert;
pub mod export;
pub mod generate;
pub mod heuristic;
pub mod interactive;
pub mod judge;
pub mod maps;
pub mod practice;
pub mod scen;
pub mod shell;
pub mod solve;
pub mod trace;
pub mod worksheet;
