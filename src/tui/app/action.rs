//! Everything that a user can ask for. Keys and clicks become these.

use crate::graph::NodeId;
use crate::grid::{Direction, Endpoint, Pos};
use crate::search::{Outcome, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepDirection {
    Back,
    Forward,
}

impl StepDirection {
    /// Moves an index by `steps`, within `0..=last`.
    pub fn shift(self, index: usize, steps: usize, last: usize) -> usize {
        match self {
            Self::Back => index.min(last).saturating_sub(steps),
            Self::Forward => index.saturating_add(steps).min(last),
        }
    }

    /// The index beside this one, going round at the ends.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        (index + if self == Self::Forward { 1 } else { count - 1 }) % count
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Navigation),
    Edit(Edit),
    /// Back is undo, and forward is redo.
    History(StepDirection),
    Switch(DisplaySwitch),
    Look(CameraAction),
    Scroll(ListKind, StepDirection),
    Versus,
    Language,
    Pointer(Pointer),
    /// The mouse, over a node of the tree, a board, or a row of a list.
    Hover(NodeId),
    Choose(NodeId),
    Quiz(QuizInput),
    Dialog(DialogInput),
    Open(Panel),
    /// Enters a mode, or leaves it if it is the present one.
    Toggle(Tool),
    Cursor(Direction),
    Save,
    Recover(bool),
    Quit,
    Suspend,
    Redraw,
}

/// Moving through the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    Step(StepDirection),
    Round(StepDirection),
    /// To the beginning, or to the result.
    Edge(StepDirection),
    To(Round),
    /// To the round that picks the inspected cell.
    ToPick,
    NextTie,
    Play,
    Speed(StepDirection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A wall on a grid, a closed road on a graph, and a slide on a puzzle.
    ToggleWall,
    /// On a grid, paints the cursor's cell with this brush. On a graph, begins a cost or an H.
    Digit(u8),
    Put(Endpoint),
    PutMissing,
    /// Clears a grid's walls, or removes a graph's node or edge.
    Clear,
    AddNode,
    TypeEdge,
    Turn,
    Rename,
    AlsoGoal,
    Nudge(Direction),
    /// Takes up a puzzle's tile, or swaps it with the one that was taken up.
    Swap,
    Shuffle,
}

/// Changing how the search is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplaySwitch {
    Hide,
    Fine,
    Code,
    Overlay,
    Better,
    Tree,
    Theme,
    More,
}

/// Moving the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraAction {
    /// Forward is in. It centers on the place, if one is given.
    Zoom(StepDirection, Option<Pos>),
    Pan(Direction),
    PanBy(i32, i32),
    Follow,
}

/// The mouse, over a grid's cell, a character of a graph's plan, or a tile that is being edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Hover(Option<Pos>),
    Press(Pos),
    DragTo(Pos),
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizInput {
    Type(char),
    Erase,
    Field(StepDirection),
    Submit,
    Skip(Outcome),
    Reveal,
}

/// What is said to an open dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogInput {
    Arrow(Direction),
    Page(StepDirection),
    /// A click on a row.
    Row(usize),
    Type(char),
    Erase,
    EraseAll,
    OtherSide,
    Accept,
    Discard,
    BringBack,
    Complete,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Help,
    Maps,
    Rules,
    Notes,
    /// The question for a round's number, with its first digit.
    Round(Option<char>),
    Resize,
    File,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Edit,
    Inspect,
    Quiz,
}
