//! Checks on the repository itself: the order of imports, and the manual.

mod architecture;
mod import_cycles;
mod manual;
