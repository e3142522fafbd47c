//! Tests of the library and of the real program, as one binary so that they link once.

mod engine;
mod export;
mod files;
mod grading;
mod repository;
mod support;
mod terminal;
