//! Reads the file that a worksheet's Save button writes.
//!
//! ```text
//! name: Student A
//! number: 20260107
//! sheet: 4
//!
//! round | pick | F | G | H | open list
//! 1 | S | 19 | 0 | 19 | B:20, A:28
//! 2 | B | 20 | 6 | 14 | D:25, A:28, C:32
//!
//! path: S-B-D-I-G
//! cost: 39
//! ```
//!
//! Unlike `answer`, which reads free text, this never guesses. A field's position says what it is,
//! and a field that cannot be parsed is a wrong field, which leaves the others as they are.
//!
//! `saved.rs` splits the file into its fields, `fields.rs` parses each of them, and `model.rs` has
//! the result. The page's `formats.js` warns a student about any field that `fields.rs` would refuse.

pub mod fields;
pub mod model;
pub mod nodes;
pub mod saved;
