//! Stage 3: rewrites table rows as labeled tokens.

pub mod header;
pub mod row;
