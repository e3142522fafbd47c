//! Places the boxes of a search tree, with the root at the top.
//!
//! Each leaf gets a column of its own, and each parent is centered over its first and last child.
//! No two subtrees share a column, so boxes cannot overlap.

use super::geometry::{Point, Size};
use crate::scene::{TreeOutline, TreeRow};

/// The space between two boxes.
pub const HORIZONTAL_GAP: f64 = 14.0;
const VERTICAL_GAP: f64 = 44.0;

/// The top left corner of the box for each row of the outline.
pub fn box_corners(outline: &TreeOutline, box_size: Size<f64>) -> Vec<Point> {
    // A tree whose top is cut off needs room above it for the mark that says so.
    let top = if outline.has_hidden_ancestors { VERTICAL_GAP / 2.0 } else { 0.0 };
    let corner = |(row, column): (&TreeRow, f64)| Point {
        x: column * (box_size.width + HORIZONTAL_GAP),
        y: row.depth as f64 * (box_size.height + VERTICAL_GAP) + top,
    };
    outline.rows.iter().zip(columns(&outline.rows)).map(corner).collect()
}

/// The columns of a node's outermost children.
#[derive(Clone, Copy)]
struct ChildSpan {
    first: f64,
    last: f64,
}

/// The column of each row, from 0 at the left. A parent's column may be a fraction.
fn columns(rows: &[TreeRow]) -> Vec<f64> {
    // A parent's row comes before its children's, so going backward places the children first.
    // That also meets the leaves from right to left, so the columns are counted from the right.
    let mut from_right = vec![0.0; rows.len()];
    let mut child_spans: Vec<Option<ChildSpan>> = vec![None; rows.len()];
    let mut leaf_count = 0.0;
    for (index, row) in rows.iter().enumerate().rev() {
        let column = match child_spans[index] {
            Some(span) => (span.first + span.last) / 2.0,
            None => {
                leaf_count += 1.0;
                leaf_count
            }
        };
        from_right[index] = column;

        if let Some(parent) = row.parent {
            let last = child_spans[parent].map_or(column, |span| span.last);
            child_spans[parent] = Some(ChildSpan { first: column, last });
        }
    }
    from_right.into_iter().map(|column| leaf_count - column).collect()
}
