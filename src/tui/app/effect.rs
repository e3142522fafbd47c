//! What the parts of the app are told, and what they hand back for `App` to carry out.

use std::path::PathBuf;

use super::action::Panel;
use super::camera::Viewport;
use super::dialogs::prompt_purpose::{Leave, PromptPurpose};
use super::document::DocumentState;
use super::request::{Request, Writing};
use crate::graph::NodeId;
use crate::graph_layout::GraphLayout;
use crate::lessons::notes::Notes;
use crate::mapfile::opened::{Opened, Origin};
use crate::mapfile::{AnyFile, Bilingual};
use crate::search::{Moment, Round};
use crate::text::{Lang, Tone, in_both_languages};

/// What a dialog may know.
#[derive(Clone, Copy)]
pub struct DialogContext<'a> {
    pub lang: Lang,
    pub state: &'a DocumentState,
    pub notes: Notes<'a>,
    pub moment: Moment,
    pub viewport: Viewport,
    /// A graph as it is on screen.
    pub plan: Option<&'a GraphLayout>,
}

pub enum Effect {
    Say(Tone, Bilingual),
    /// What an edit was. What it did to the search is added once that is known.
    Tell(Bilingual),
    /// Shows a moment, and stops playing.
    Jump(Moment),
    /// Has the search take this tie in this round.
    Take(Round, NodeId),
    /// One change that can be undone.
    Edit(DocumentState),
    /// The first change of a drag, which is one step in the history even if it changes nothing yet.
    Begin(DocumentState),
    /// More of the last change, as a drag goes on.
    Continue(DocumentState),
    /// A change of the words alone, which leaves nothing to say about the search.
    Rewrite(DocumentState),
    /// Another reading of the same file, which is no edit.
    Reread(Box<AnyFile>),
    BeginEditing,
    /// Takes down the topmost dialog.
    Close,
    Open(Panel),
    /// A prompt, with a suggestion that typing replaces.
    Ask(PromptPurpose, String),
    /// A prompt, with text to go on with.
    AskOn(PromptPurpose, String),
    AskOverwrite(PathBuf, Writing),
    /// Asks first, if there are unsaved edits.
    Leave(Leave),
    LeaveNow(Leave),
    Load(Box<Opened>),
    Save(Option<Leave>),
    /// Saves or exports under the name that was typed.
    WriteAs(String, PromptPurpose),
    Saved(Origin),
    Request(Request),
}

impl Effect {
    pub fn note(message: impl Fn(Lang) -> String) -> Self {
        Self::Say(Tone::Note, in_both_languages(message))
    }

    pub fn warning(message: impl Fn(Lang) -> String) -> Self {
        Self::Say(Tone::Warning, in_both_languages(message))
    }
}
