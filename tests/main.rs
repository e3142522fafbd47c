//! The integration tests, which use the library's public API or run the real program.
//!
//! They are modules of one test binary, so that they are linked only once.

mod engine;
mod export;
mod files;
mod grading;
mod repository;
mod support;
mod terminal;
