//! Creates the app, and resets it when another map is opened.

use std::collections::VecDeque;

use crate::graph_layout::LayoutCache;
use crate::mapfile::opened::Opened;
use crate::mapfile::{AnyFile, Bilingual, DraftInstance, Notice};
use crate::search::{Moment, Phase};
use crate::text::{Lang, Tone, in_both_languages};
use crate::tui::app::camera::Camera;
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::legend_panel::LegendPanel;
use crate::tui::app::display_options::DisplayOptions;
use crate::tui::app::document::Document;
use crate::tui::app::editors::Editor;
use crate::tui::app::files::RecoveryState;
use crate::tui::app::node_cursor::NodeCursor;
use crate::tui::app::platform::Platform;
use crate::tui::app::player::Player;
use crate::tui::app::review::Review;
use crate::tui::app::searches::Searches;
use crate::tui::app::{App, Mode};

impl App {
    /// An app that shows this map, before the first step of its search.
    pub fn new(opened: Opened, lang: Lang) -> Self {
        let mut app = Self {
            lang,
            platform: Platform::Terminal,
            document: Document::new(opened.file.clone(), opened.origin.clone()),
            searches: Searches::default(),
            mode: Mode::Watch,
            practice: None,
            display: DisplayOptions::default(),
            camera: Camera::default(),
            player: Player::default(),
            editor: Editor::new(&opened.file, None),
            node_cursor: NodeCursor::default(),
            layout_cache: LayoutCache::default(),
            graph_layout: None,
            edit_description: Bilingual::default(),
            target_moment: Moment::Start,
            dialogs: Vec::new(),
            recovery: RecoveryState::default(),
            review: None,
            requests: VecDeque::new(),
            status: None,
        };
        app.load(opened);
        app
    }

    /// Replaces the map, and resets everything that belonged to the old one.
    pub(super) fn load(&mut self, opened: Opened) {
        let Opened { file, origin, mut notices, ambiguity } = opened;
        let name = origin.name();

        self.mode = first_mode(&file);
        self.editor = Editor::new(&file, None);
        self.player = Player::for_area(file.size());
        self.layout_cache = LayoutCache::default();
        self.camera = Camera::default();
        self.dialogs.clear();

        // The revision keeps counting, so that whoever watches it sees that the map has changed.
        let revision = self.document.revision + 1;
        self.document = Document::new(file, origin);
        self.document.revision = revision;
        self.searches.clear();
        self.display.reset_for_new_map();
        self.go_to(Moment::Start);

        // The legend panel offers the other ways to read the file, so no notice has to.
        notices.retain(|notice| !matches!(notice, Notice::OtherReading(_)));
        self.status = None;
        if !notices.is_empty() {
            let message = in_both_languages(|lang| lang.file_notices(&name, &notices));
            self.status = Some((Tone::Note, message));
        }

        if let Some(ambiguity) = ambiguity {
            let mut panel = LegendPanel::new(ambiguity);
            self.apply_all(panel.try_reading(panel.meanings.clone()));
            self.dialogs.push(Dialog::Legend(panel));
        }
    }

    /// Shows this moment, which may be in the middle of an expansion.
    pub fn jump_to(&mut self, moment: Moment) {
        self.display.by_neighbor = matches!(moment.phase(), Some(Phase::Neighbor(_)));
        self.go_to(moment);
    }

    /// Goes to a student's first mistake. The search repeats the student's choices among ties,
    /// unless `is_strict`, in which case it keeps to its own tie rule.
    pub fn begin_review(&mut self, review: Review, is_strict: bool) {
        if !is_strict {
            self.document.current.set_class_picks(review.picks_so_far());
        }
        self.searches.restart();
        self.go_to(review.moment());
        self.review = Some((review, self.document.current.clone()));
    }

    /// Adds a notice to the end of the status line. An empty notice changes nothing.
    pub fn add_notice(&mut self, notice: impl Fn(Lang) -> String) {
        let (tone, earlier) = self.status.take().unwrap_or((Tone::Note, Bilingual::default()));
        let message =
            in_both_languages(|lang| lang.join_sentences(&[lang.localize(&earlier), notice(lang)]));
        if !message.en.is_empty() {
            self.status = Some((tone, message));
        }
    }
}

/// A graph with no edges has no search to watch, so it opens in the editor.
fn first_mode(file: &AnyFile) -> Mode {
    match &file.instance {
        DraftInstance::Graph(graph)
            if graph.edges().is_empty() && graph.missing_endpoint().is_none() =>
        {
            Mode::Edit
        }
        DraftInstance::Grid(_) | DraftInstance::Graph(_) | DraftInstance::Puzzle(_) => Mode::Watch,
    }
}
