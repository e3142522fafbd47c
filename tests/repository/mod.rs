//! Checks on the repository itself: the direction of imports, and the links and examples in the manual.

mod architecture;
mod import_cycles;
mod manual;
#[cfg(unix)]
mod manual_examples;
