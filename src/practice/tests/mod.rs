//! Tests of practice that need no screen. `src/tui/tests/practice.rs` has the others.

mod mastery;
mod questions;
mod reference;
mod storage;
mod student;
