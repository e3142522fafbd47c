//! Cells that are written row first, or counted from 1.

use crate::grading::answer::model::{Answer, Says};
use crate::grading::misconception::Misconception;
use crate::graph::NodeId;
use crate::grid::Pos;

pub const COORDINATES: [&[Misconception]; 3] = [
    &[Misconception::SwappedXy],
    &[Misconception::CountsFromOne],
    &[Misconception::SwappedXy, Misconception::CountsFromOne],
];

/// The cell that someone with these habits means.
pub fn meant(id: NodeId, habits: &[Misconception]) -> NodeId {
    let [x, y] = [id.pos().x, id.pos().y]
        .map(|at| at.wrapping_sub(habits.contains(&Misconception::CountsFromOne).into()));
    if habits.contains(&Misconception::SwappedXy) { Pos::new(y, x) } else { Pos::new(x, y) }.into()
}

pub fn reread(answer: &Answer, habits: &[Misconception]) -> Answer {
    let mut answer = answer.clone();
    for mention in answer.mentions() {
        mention.id = meant(mention.id, habits);
        for detail in &mut mention.details {
            if let Says::Parent(parent) = &mut detail.says {
                *parent = meant(*parent, habits);
            }
        }
    }
    answer
}
