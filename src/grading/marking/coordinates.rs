//! Cells that are written row first, or counted from 1.

use crate::grading::answer::model::{Answer, Says};
use crate::grading::misconception::Habit;
use crate::graph::NodeId;
use crate::grid::Pos;

pub const COORDINATES: [&[Habit]; 3] =
    [&[Habit::SwappedXy], &[Habit::CountsFromOne], &[Habit::SwappedXy, Habit::CountsFromOne]];

/// The cell that someone with these habits means.
pub fn meant(id: NodeId, habits: &[Habit]) -> NodeId {
    let [x, y] = [id.pos().x, id.pos().y]
        .map(|at| at.wrapping_sub(habits.contains(&Habit::CountsFromOne).into()));
    if habits.contains(&Habit::SwappedXy) { Pos::new(y, x) } else { Pos::new(x, y) }.into()
}

pub fn reread(answer: &Answer, habits: &[Habit]) -> Answer {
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
