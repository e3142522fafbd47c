//! `App`: the whole state of the interactive screen.

use std::collections::VecDeque;
use std::rc::Rc;

use super::camera::Camera;
use super::dialogs::Dialog;
use super::display_options::DisplayOptions;
use super::document::{Document, DocumentState};
use super::editors::Editor;
use super::files::RecoveryState;
use super::node_cursor::NodeCursor;
use super::platform::Platform;
use super::player::Player;
use super::practice::Practice;
use super::quiz::Quiz;
use super::request::Request;
use super::review::Review;
use super::searches::Searches;
use crate::graph_layout::{GraphLayout, LayoutCache};
use crate::mapfile::Bilingual;
use crate::search::Moment;
use crate::text::{Lang, Tone};

/// What the keys are being used for.
pub enum Mode {
    /// Stepping through the search.
    Watch,
    /// Changing the map.
    Edit,
    /// Moving a cursor over the nodes, to have each one explained.
    Inspect,
    /// Answering a question before each step is shown.
    Quiz(Quiz),
    /// Answering the questions of `App::practice`.
    Practice,
}

/// Everything that the screen is drawn from. `update/` changes it, and `queries.rs` reads it.
pub struct App {
    pub lang: Lang,
    pub platform: Platform,
    /// The map and its rules, with the undo history.
    pub document: Document,
    /// The search of the document, and a second one when two rule sets are compared.
    pub searches: Searches,
    pub mode: Mode,
    /// It outlasts its mode, so that a student can step through a problem and come back.
    pub practice: Option<Practice>,
    pub display: DisplayOptions,
    pub camera: Camera,
    /// Steps forward by itself while the search is playing.
    pub player: Player,
    /// The editor for this kind of problem. It owns the cursor on the map in every mode.
    pub editor: Editor,
    /// The cursor in the pictures that are not maps: the search tree and a puzzle's boards.
    pub node_cursor: NodeCursor,
    pub layout_cache: LayoutCache,
    /// The layout in which the graph was last drawn. The event loop stores it after each frame,
    /// as it does the viewport.
    pub graph_layout: Option<Rc<GraphLayout>>,
    /// The moment that the user has stepped to. If an edit makes the search end sooner, its end is
    /// shown and this stays as it is, so that undoing the edit comes back to the same step.
    pub(super) target_moment: Moment,
    /// The open dialogs, as a stack: the last one is on top and gets the keys.
    pub(super) dialogs: Vec<Dialog>,
    /// The unsaved edits that earlier runs left behind.
    pub(super) recovery: RecoveryState,
    /// A student's mistake that is being shown, and the document state that it applies to.
    pub(super) review: Option<(Review, DocumentState)>,
    /// The requests that the host has not taken yet.
    pub(super) requests: VecDeque<Request>,
    /// A description of the last edit, held until its effect on the search is known.
    pub(super) edit_description: Bilingual,
    /// The status line: a message about the last action.
    pub(super) status: Option<(Tone, Bilingual)>,
}
