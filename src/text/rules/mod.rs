//! The rules of a search in words: their names, what each one does, and how to follow them by hand.

mod algorithms;
mod heuristic;
mod instructions;
mod movement;
mod names;
mod search_loop;
mod words;
