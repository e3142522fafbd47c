//! The key bindings, by topic. `../binding.rs` explains how to read one.
//!
//! | file | keys for |
//! |---|---|
//! | `stepping.rs` | stepping, playing, speed, choosing a tied node, hiding the current step |
//! | `editing.rs` | the cursor, undo and redo, and editing a grid, a graph or a puzzle |
//! | `analysis.rs` | inspecting, pseudocode, the tree, overlays, rules, comparing, starting a quiz |
//! | `view.rs` | zooming, panning, scrolling the lists, language and theme |
//! | `quiz.rs` | answering the quiz |
//! | `practice.rs` | answering in practice, and the panel of skills |
//! | `dialogs.rs` | open panels, prompts and confirmations, and placing a missing start or goal |
//! | `files.rs` | opening, saving, exporting, notes, help, suspending and quitting |

pub mod analysis;
mod contexts;
pub mod dialogs;
pub mod editing;
pub mod files;
pub mod practice;
pub mod quiz;
pub mod stepping;
pub mod view;
