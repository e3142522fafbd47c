//! Worksheets, marking of hand traces, and the judge for programs.

mod answer_styles;
mod earlier_sheets;
mod feedback;
mod graph_marking;
mod grid_marking;
mod homework;
mod judge_processes;
mod judge_scores;
mod judge_starters;
mod judge_verdicts;
mod misconceptions;
mod roster;
mod saved_sheets;
mod sheet_properties;
