//! Places the nodes of a search tree from left to right, for a drawing with the root at the top.
//!
//! This is the method of Reingold and Tilford. Each subtree is laid out by itself, and is summed
//! up by its *contour*: how far it reaches to the left and to the right at each level. Sibling
//! subtrees are then pushed together until their contours nearly touch, and their parent is
//! centered over them.

use super::tree_rows::TreeOutline;

/// The horizontal extent of one level of a subtree, measured from the center of its root.
#[derive(Clone, Copy)]
struct Extent {
    left: i32,
    right: i32,
}

impl Extent {
    fn centered(width: i32) -> Self {
        Self { left: -(width / 2), right: width - width / 2 }
    }

    fn shifted(self, shift: i32) -> Self {
        Self { left: self.left + shift, right: self.right + shift }
    }
}

/// The room that one row of an outline needs, in any unit.
#[derive(Clone, Copy)]
pub struct NodeWidth {
    pub own: i32,
    /// For a note below a node whose children are not drawn. It is 0 if there is none.
    pub below: i32,
}

/// Where the nodes of a tree go, from 0 at the left.
pub struct TreeColumns {
    /// The left side of each row of the outline.
    pub lefts: Vec<i32>,
    pub total_width: i32,
}

impl TreeOutline {
    /// `gap` is the least room between two nodes of one level.
    pub fn columns(&self, widths: &[NodeWidth], gap: i32) -> TreeColumns {
        let mut children = vec![Vec::new(); self.rows.len()];
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(parent) = row.parent {
                children[parent].push(index);
            }
        }

        // A parent's row comes before its children's, so going backward places the children first.
        let mut contours: Vec<Vec<Extent>> = vec![Vec::new(); self.rows.len()];
        let mut offsets_from_parent = vec![0; self.rows.len()];
        for index in (0..self.rows.len()).rev() {
            let mut below = Vec::new();
            for &child in &children[index] {
                offsets_from_parent[child] = append_subtree(&mut below, &contours[child], gap);
            }
            // The first child is at 0.
            let middle = children[index].last().map_or(0, |&last| offsets_from_parent[last] / 2);
            for &child in &children[index] {
                offsets_from_parent[child] -= middle;
            }
            if below.is_empty() && widths[index].below > 0 {
                below.push(Extent::centered(widths[index].below));
            }
            contours[index] = vec![Extent::centered(widths[index].own)];
            contours[index].extend(below.into_iter().map(|extent| extent.shifted(-middle)));
        }

        let left = contours[0].iter().map(|extent| extent.left).min().unwrap_or(0);
        let right = contours[0].iter().map(|extent| extent.right).max().unwrap_or(0);
        let mut centers: Vec<i32> = Vec::new();
        for (row, offset) in self.rows.iter().zip(offsets_from_parent) {
            centers.push(row.parent.map_or(-left, |parent| centers[parent] + offset));
        }
        let lefts = centers.iter().zip(widths).map(|(center, width)| center - width.own / 2);
        TreeColumns { lefts: lefts.collect(), total_width: right - left }
    }
}

/// Puts a subtree as near as it can go to the right of its earlier siblings, whose joint contour
/// is `siblings`. Returns the position of its root.
fn append_subtree(siblings: &mut Vec<Extent>, subtree: &[Extent], gap: i32) -> i32 {
    let shared_levels = siblings.iter().zip(subtree);
    let shift =
        shared_levels.map(|(earlier, own)| earlier.right + gap - own.left).max().unwrap_or(0);
    for (level, extent) in subtree.iter().enumerate() {
        match siblings.get_mut(level) {
            Some(joint) => joint.right = extent.right + shift,
            None => siblings.push(extent.shifted(shift)),
        }
    }
    shift
}
