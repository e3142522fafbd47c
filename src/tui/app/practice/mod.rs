//! Practice on the interactive screen: the present question, and how far the student is with it.
//!
//! The questions and the student's progress come from `crate::practice`. The question's problem is
//! opened like any other map, so the usual pictures draw it. A right answer leads to the question's
//! next part. The last right answer, or the first wrong one, ends the question and shows why.

pub mod buttons;
mod draft_answer;
mod sentences;
mod state;

pub use state::Practice;
