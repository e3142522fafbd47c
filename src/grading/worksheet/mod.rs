//! Worksheets: HTML pages of exercises to print or to fill in on screen, and their answer keys.
//!
//! A `Sheet` is one finished search. `exercises_html` and `answer_keys_html` each turn a list of
//! sheets into one file, and `page/` has that file's style sheet and scripts. The names of the form
//! fields and the embedded problem are read back by `check`, and pages that teachers have already
//! handed out must stay readable.

mod answer_key;
mod controls;
mod drawings;
pub mod embedded_problem;
mod exercise;
mod messages;
mod sheet;
pub mod table;

pub use answer_key::{answer_keys_html, is_answer_key, other_search_answer};
pub use controls::SIGN_IN_TAG;
pub use exercise::exercises_html;
pub use sheet::Sheet;
