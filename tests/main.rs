//! Tests of the library and of the real program, as one binary so that they link once.

mod answer_styles;
mod architecture;
mod browser;
mod commands;
#[cfg(unix)]
mod completions;
mod engine;
mod examples;
mod exports;
mod generating;
mod graph_engine;
mod graph_files;
mod graph_marking;
mod homework;
mod imports;
mod judged_programs;
mod judging;
mod lessons;
mod manual;
mod map_files;
mod map_forms;
mod marking;
mod mistakes;
mod moving_ai;
mod puzzles;
mod reference;
mod support;
#[cfg(unix)]
mod terminal;
mod tree_search;
mod unclear_maps;
