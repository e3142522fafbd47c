//! The parts that the app is made of.

use std::collections::VecDeque;
use std::rc::Rc;

use super::camera::Camera;
use super::dialogs::Dialog;
use super::display_options::DisplayOptions;
use super::document::{Document, DocumentState};
use super::editors::Editor;
use super::files::RecoveryState;
use super::node_cursor::NodeCursor;
use super::player::Player;
use super::quiz::Quiz;
use super::request::Request;
use super::review::Review;
use super::searches::Searches;
use crate::graph_layout::{GraphLayout, LayoutCache};
use crate::mapfile::Bilingual;
use crate::search::Moment;
use crate::text::{Lang, Tone};

pub enum Mode {
    Watch,
    Edit,
    Inspect,
    Quiz(Quiz),
}

pub struct App {
    pub lang: Lang,
    pub document: Document,
    pub searches: Searches,
    pub mode: Mode,
    pub display: DisplayOptions,
    pub camera: Camera,
    pub player: Player,
    pub editor: Editor,
    pub browser: NodeCursor,
    pub planner: LayoutCache,
    /// A graph as it was last laid out. `term` reports it, as it does the viewport.
    pub plan: Option<Rc<GraphLayout>>,
    /// Where the teacher is. A search that ends sooner shows its end, and leaves this alone.
    pub(super) target_moment: Moment,
    /// The last is on top.
    pub(super) dialogs: Vec<Dialog>,
    pub(super) kept: RecoveryState,
    /// With the state that it is about.
    pub(super) review: Option<(Review, DocumentState)>,
    pub(super) requests: VecDeque<Request>,
    /// What the last edit was, until what it did to the search is known.
    pub(super) told: Bilingual,
    /// One line about the last action.
    pub(super) status: Option<(Tone, Bilingual)>,
}
