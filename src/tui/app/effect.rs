//! The interface between `App` and its components (the dialogs, the editors, the quiz
//! and practice).
//!
//! A component reads a `InputContext` and returns `Effect`s. It never changes the rest of the app
//! itself: `update/apply_effects.rs` does that.

use std::path::PathBuf;

use super::action::Panel;
use super::camera::Viewport;
use super::dialogs::prompt_purpose::{Leave, PromptPurpose};
use super::document::DocumentState;
use super::platform::Platform;
use super::request::{FileContents, Request};
use crate::graph::NodeId;
use crate::graph_layout::GraphLayout;
use crate::lessons::notes::Notes;
use crate::mapfile::opened::{Opened, Origin};
use crate::mapfile::{AnyFile, Bilingual};
use crate::practice::Skill;
use crate::search::{Moment, Round};
use crate::text::{Lang, Tone, in_both_languages};

/// A read-only view of the app, for a dialog or an editor.
#[derive(Clone, Copy)]
pub struct InputContext<'a> {
    pub lang: Lang,
    pub platform: Platform,
    /// The map and the rules as they are now.
    pub state: &'a DocumentState,
    pub notes: Notes<'a>,
    /// The moment of the search that is on screen.
    pub moment: Moment,
    pub viewport: Viewport,
    /// The graph's layout on screen. It is `None` for other kinds of problem.
    pub graph_layout: Option<&'a GraphLayout>,
}

/// A change that a component asks `App` to make.
pub enum Effect {
    /// Sets the status line.
    SetStatus(Tone, Bilingual),
    /// Describes an edit in the status line. Its effect on the search is added once that is known.
    DescribeEdit(Bilingual),
    /// Shows this moment, and stops playing.
    Jump(Moment),
    /// Makes the search pick this node, of those that tie in this round.
    ChooseTie(Round, NodeId),
    /// Changes the document, as one step that can be undone.
    Edit(DocumentState),
    /// Begins a drag, which is one step to undo even if nothing has changed yet.
    BeginDrag(DocumentState),
    /// Changes the document as a drag goes on, within the same step to undo.
    ContinueDrag(DocumentState),
    /// Changes only the title or the notes, so there is no effect on the search to report.
    EditNotes(DocumentState),
    /// Replaces the map with another way to read the same ambiguous file. This is not an edit.
    Reread(Box<AnyFile>),
    BeginEditing,
    /// Shows the present question of practice.
    ShowPractice,
    /// Goes on to a question on this skill alone, or on any skill if none is given.
    Drill(Option<Skill>),
    /// Goes back to watching the search.
    LeaveMode,
    /// Closes the dialog that is on top.
    CloseDialog,
    Open(Panel),
    /// Opens a prompt with a suggestion, which typing replaces.
    PromptWithSuggestion(PromptPurpose, String),
    /// Opens a prompt with the beginning of its text, which typing continues.
    PromptWithPrefix(PromptPurpose, String),
    /// Asks whether to replace a file.
    ConfirmOverwrite(PathBuf, FileContents),
    /// Leaves the document. If it has unsaved edits, the user is asked first.
    Leave(Leave),
    /// Leaves the document without asking.
    LeaveWithoutAsking(Leave),
    /// Shows another map.
    Load(Box<Opened>),
    /// Saves the document, and then leaves it if that is given.
    Save(Option<Leave>),
    /// Saves or exports under the name that was typed.
    WriteAs(String, PromptPurpose),
    /// Records that the document was saved to this file.
    Saved(Origin),
    /// Passes a request on to the host.
    Request(Request),
}

impl Effect {
    /// Shows a message in the status line.
    pub fn note(message: impl Fn(Lang) -> String) -> Self {
        Self::SetStatus(Tone::Note, in_both_languages(message))
    }

    /// Shows a warning in the status line.
    pub fn warning(message: impl Fn(Lang) -> String) -> Self {
        Self::SetStatus(Tone::Warning, in_both_languages(message))
    }
}
