//! Stage 3: rewrites table rows as labeled tokens, so that later stages can read them like prose.
//!
//! ```text
//! header:  | round | node  | F | open        |
//! row:     | 2     | (4,2) | 6 | (5,1) (4,3) |
//! result:  Round(2) pick Node(4,2) LabeledValue(F, 6) open (5,1) (4,3)
//! ```
//!
//! `header` recognizes the line that names the columns, and `row` applies it to the lines below.
//! Both use `fields` to split a line.

mod fields;
pub mod header;
pub mod row;
