//! The rules of a search in words: their names, what each one does, and how to follow them by hand.

mod algorithms;
mod explanations;
mod instructions;
mod names;
mod phrases;
