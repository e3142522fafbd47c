//! Exported pictures and pages.

mod browser;
mod contents;
