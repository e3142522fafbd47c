//! Errors and notices about files. An error stops a file from loading. A notice reports a guess or
//! a repair that was made in order to load it.
//!
//! The English is mostly each type's own `Display`, and these files add the Chinese. The matches
//! that translate have no `_` arm, so a new error or notice does not compile until it is translated.

mod errors;
mod graph_errors;
mod notices;
mod puzzle_errors;
