//! `Action`: everything that a user can ask for.
//!
//! `keys/groups/` turns keys into actions, `tui/input/mouse.rs` does the same for the mouse, and
//! `App::update` carries them out.

use crate::graph::NodeId;
use crate::grid::{Direction, Endpoint, Pos};
use crate::practice::Choice;
use crate::search::{Outcome, Round};

/// A direction along anything that has an order, such as the steps of a search or a menu's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepDirection {
    Back,
    Forward,
}

impl StepDirection {
    /// Moves an index by `steps`, and keeps it within `0..=last`.
    pub fn shift(self, index: usize, steps: usize, last: usize) -> usize {
        match self {
            Self::Back => index.min(last).saturating_sub(steps),
            Self::Forward => index.saturating_add(steps).min(last),
        }
    }

    /// Moves an index by one among `count` items, and wraps around at either end.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }
}

/// One of the two lists beside the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    Open,
    Closed,
}

/// One thing that the user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Navigate(Navigation),
    Edit(Edit),
    /// `Back` is undo, and `Forward` is redo.
    UndoRedo(StepDirection),
    Switch(DisplaySwitch),
    Camera(CameraAction),
    Scroll(ListKind, StepDirection),
    /// Shows or hides a second search, under other rules, beside the first.
    ToggleComparison,
    /// Switches between English and Chinese.
    SwitchLanguage,
    Pointer(Pointer),
    /// The mouse is over a node of the search tree, a puzzle's board, or a row of a list.
    Hover(NodeId),
    /// The mouse has clicked on one of those.
    ClickNode(NodeId),
    Quiz(QuizInput),
    /// Begins a quiz on a newly generated problem of the same kind.
    AnotherQuiz,
    Practice(PracticeInput),
    /// Comes back to practice from a lesson, or from stepping through a problem.
    ResumePractice,
    Dialog(DialogInput),
    Open(Panel),
    /// Enters a mode, or leaves it if it is the current one.
    ToggleMode(ModeKind),
    MoveCursor(Direction),
    Save,
    /// In a browser, puts the map and the step into a link.
    CopyLink,
    /// In a browser, downloads a copy of the program that opens on this map and step.
    SaveAsPage,
    /// Opens the unsaved edits that an earlier run left behind (`true`), or deletes them (`false`).
    Recover(bool),
    Quit,
    /// Goes back to the shell, as Ctrl-Z does in other programs.
    Suspend,
    Redraw,
}

/// A move through the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    Step(StepDirection),
    /// Moves by a whole round: pick, close and expand.
    Round(StepDirection),
    /// Goes back to the beginning, or forward to the result.
    StartOrEnd(StepDirection),
    /// Goes to the end of this round.
    ToRound(Round),
    /// Goes to the round that picks the inspected node.
    ToPick,
    /// Makes the search pick the next of the nodes that tie in this round.
    NextTie,
    /// Goes to the first pick of the next iteration, or from the last one to the result.
    NextIteration,
    /// Starts or pauses automatic stepping.
    Play,
    Speed(StepDirection),
}

/// A change to the map, made at the cursor. Each kind of problem's editor ignores the edits that
/// do not apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds or removes a grid's wall, closes or opens a graph's edge, or slides a puzzle's tile.
    ToggleWall,
    /// Paints a grid's cell with this terrain cost, or starts typing a graph's edge cost or H.
    Digit(u8),
    /// Moves the start or the goal to the cursor. On a puzzle, it asks for that board.
    Put(Endpoint),
    /// Places whichever of the start and the goal the map still lacks.
    PutMissing,
    /// Clears a grid's walls, or removes a graph's node or edge.
    Clear,
    AddNode,
    /// Asks for a new edge, which is typed as in a graph file.
    TypeEdge,
    /// Changes which way an edge runs.
    ChangeEdgeDirection,
    Rename,
    /// Makes a node one of several goals, or stops it being one.
    ToggleGoal,
    /// Moves a graph's node in the picture.
    MoveNode(Direction),
    /// Selects a puzzle's tile, or swaps it with the tile that was selected.
    Swap,
    Shuffle,
}

/// A change to how the search is shown. See `DisplayOptions` for what each one controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplaySwitch {
    /// Hides the current step, so that the class can be asked first.
    HideStep,
    /// Expands one neighbor a step.
    ByNeighbor,
    /// Shows the pseudocode.
    Pseudocode,
    Overlay,
    /// Shows a path that is shorter than the one found.
    ShorterPath,
    /// Shows the search tree in place of the map.
    Tree,
    Theme,
    /// Shows the next page of a narration that does not fit.
    NextPage,
}

/// A move of the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraAction {
    /// `Forward` zooms in. If a position is given, it becomes the center.
    Zoom(StepDirection, Option<Pos>),
    Pan(Direction),
    /// Pans by this much across and down.
    PanBy(i32, i32),
    /// Goes back to keeping the current node in view.
    Follow,
}

/// A mouse event on the map. The position is a grid's cell, a character of a graph's layout, or a
/// tile of a puzzle that is being edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The position is `None` when the mouse is off the map.
    Hover(Option<Pos>),
    Press(Pos),
    DragTo(Pos),
    Release,
}

/// Input for the quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizInput {
    Type(char),
    Erase,
    /// Moves among the fields for G, H and F.
    Field(StepDirection),
    Submit,
    /// Answers that the search skips this neighbor, for this reason.
    Skip(Outcome),
    /// Gives up, and shows the answer.
    Reveal,
}

/// Input for practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeInput {
    Type(char),
    Erase,
    /// Moves among the fields or the choices.
    Move(Direction),
    /// A click on the field with this index.
    Focus(usize),
    /// A click on a choice. It is the answer, or the next node of a sequence.
    Choose(Choice),
    Submit,
    /// Gives up, and shows the answer.
    Reveal,
    NextQuestion,
    /// Leaves practice for a while, to watch the search of this question's problem.
    StepThrough,
}

/// Input for the dialog that is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogInput {
    Arrow(Direction),
    Page(StepDirection),
    /// A click on a row.
    Row(usize),
    Type(char),
    Erase,
    EraseAll,
    /// Switches to the other search's rules, or to the next way to read an ambiguous file.
    OtherSide,
    Accept,
    /// Goes on without saving.
    Discard,
    /// Shows a note again that an edit has hidden.
    RestoreNote,
    /// Completes the file name that is being typed.
    Complete,
    Cancel,
}

/// A dialog that the user can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Help,
    /// The menu of lessons and of the map files nearby.
    Maps,
    Rules,
    Notes,
    /// The prompt for a round's number, with its first digit if that was already typed.
    Round(Option<char>),
    Resize,
    /// The prompt for a file to open.
    File,
    Export,
    /// The state of each skill in practice.
    Skills,
}

/// A `Mode` that a key turns on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    Edit,
    Inspect,
    Quiz,
}
