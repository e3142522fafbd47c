//! Checks on the repository itself: the direction of imports, and the links in the manual.

mod architecture;
mod import_cycles;
mod manual;
