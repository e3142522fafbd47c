//! Corrects grid cells that a student wrote row first, or counted from 1.
//!
//! These two misconceptions change the notation and not the search. They are recognized by
//! correcting every cell of an answer and checking it again.

use crate::grading::answer::model::{Answer, DetailKind};
use crate::grading::misconception::Misconception;
use crate::graph::NodeId;
use crate::grid::Pos;

/// The combinations of misconceptions about coordinates, in the order in which they are tried.
pub const COORDINATE_MISTAKES: [&[Misconception]; 3] = [
    &[Misconception::SwappedXy],
    &[Misconception::CountsFromOne],
    &[Misconception::SwappedXy, Misconception::CountsFromOne],
];

/// The cell that a student with these misconceptions means by the one that they wrote.
pub fn intended_cell(written: NodeId, misconceptions: &[Misconception]) -> NodeId {
    let Pos { mut x, mut y } = written.pos();
    if misconceptions.contains(&Misconception::CountsFromOne) {
        // A 0 wraps around, and so lands outside every grid.
        x = x.wrapping_sub(1);
        y = y.wrapping_sub(1);
    }
    if misconceptions.contains(&Misconception::SwappedXy) {
        std::mem::swap(&mut x, &mut y);
    }
    Pos::new(x, y).into()
}

/// A copy of the answer in which every cell, parents included, is the intended one.
pub fn with_intended_cells(answer: &Answer, misconceptions: &[Misconception]) -> Answer {
    let mut answer = answer.clone();
    for mention in answer.mentions_mut() {
        mention.id = intended_cell(mention.id, misconceptions);
        for detail in &mut mention.details {
            if let DetailKind::Parent(parent) = &mut detail.kind {
                *parent = intended_cell(*parent, misconceptions);
            }
        }
    }
    answer
}
