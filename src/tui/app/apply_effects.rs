//! Carrying out the effects that the parts hand back.

use std::collections::VecDeque;
use std::path::Path;

use super::action::{Panel, StepDirection};
use super::camera::Camera;
use super::dialogs::confirm::Confirm;
use super::dialogs::legend_panel::LegendPanel;
use super::dialogs::prompt::Prompt;
use super::dialogs::prompt_purpose::{Leave, NoteEntry, PromptPurpose, Selection};
use super::dialogs::{Dialog, Help};
use super::display_options::DisplayOptions;
use super::document::Document;
use super::editors::Editor;
use super::effect::Effect;
use super::files::RecoveryState;
use super::node_cursor::NodeCursor;
use super::player::Player;
use super::request::{Named, Replace, Request, Writing};
use super::review::Review;
use super::searches::Searches;
use super::{App, Mode, files};
use crate::export::subject::Export;
use crate::graph_layout::LayoutCache;
use crate::mapfile::opened::Opened;
use crate::mapfile::{Bilingual, Notice};
use crate::scene::ViewOptions;
use crate::search::{Moment, Rule, Timeline};
use crate::text::{Lang, Tone, in_both_languages};

impl App {
    pub fn new(opened: Opened, lang: Lang) -> Self {
        let mut app = Self {
            lang,
            document: Document::new(opened.file.clone(), opened.origin.clone()),
            searches: Searches::default(),
            mode: Mode::Watch,
            display: DisplayOptions::default(),
            camera: Camera::default(),
            player: Player::default(),
            editor: Editor::new(&opened.file, None),
            browser: NodeCursor::default(),
            planner: LayoutCache::default(),
            plan: None,
            told: Bilingual::default(),
            target_moment: Moment::Start,
            dialogs: Vec::new(),
            kept: RecoveryState::default(),
            review: None,
            requests: VecDeque::new(),
            status: None,
        };
        app.load(opened);
        app
    }

    /// Under strict ties the search keeps to its own rule.
    pub fn begin_review(&mut self, review: Review, is_strict: bool) {
        if !is_strict {
            self.document.current.take_picks(review.picks_so_far());
        }
        self.searches.restart();
        self.show(review.moment());
        self.review = Some((review, self.document.current.clone()));
    }

    pub(super) fn carry_out(&mut self, effects: impl IntoIterator<Item = Effect>) {
        effects.into_iter().for_each(|effect| self.apply(effect));
    }

    fn apply(&mut self, effect: Effect) {
        if !matches!(
            effect,
            Effect::Say(..)
                | Effect::Tell(_)
                | Effect::Begin(_)
                | Effect::Edit(_)
                | Effect::Continue(_)
                | Effect::Request(_)
        ) {
            self.player.pause();
        }
        match effect {
            Effect::Say(tone, text) => self.status = Some((tone, text)),
            Effect::Tell(text) if text.en.is_empty() => {}
            Effect::Tell(text) => {
                (self.told, self.status) = (text.clone(), Some((Tone::Note, text)))
            }
            Effect::BeginEditing => self.mode = Mode::Edit,
            Effect::Jump(moment) => self.show(moment),
            Effect::Take(round, id) => {
                if let Some(picks) = self.course().picks_taking(round, id) {
                    self.document.current.take_picks(&picks);
                    self.searches.restart();
                }
            }
            Effect::Edit(state) | Effect::Rewrite(state) if state == self.document.current => {}
            Effect::Edit(state) | Effect::Begin(state) => {
                self.change(false, |document| document.change(state))
            }
            Effect::Continue(state) => self.change(true, |document| document.current = state),
            Effect::Rewrite(state) => {
                self.apply(Effect::Edit(state));
                self.searches.restart_in_silence();
            }
            Effect::Reread(file) => {
                self.editor = Editor::new(&file, None);
                self.document.reread(*file);
                self.searches.restart();
            }
            Effect::Close => drop(self.dialogs.pop()),
            Effect::Open(panel) => self.open(panel),
            Effect::Ask(purpose, text) => {
                self.dialogs.push(Dialog::Prompt(Prompt { purpose, text, is_suggested: true }))
            }
            Effect::AskOn(purpose, text) => {
                self.dialogs.push(Dialog::Prompt(Prompt { purpose, text, is_suggested: false }))
            }
            Effect::AskOverwrite(path, writing) => {
                self.dialogs.push(Dialog::Confirm(Confirm::Overwrite(path, writing)))
            }
            Effect::Leave(leave) if self.document.is_dirty() => {
                self.dialogs = vec![Dialog::Confirm(Confirm::Unsaved(leave))]
            }
            Effect::Leave(leave) | Effect::LeaveNow(leave) => self.apply(match leave {
                Leave::Quit => Effect::Request(Request::Quit),
                Leave::For(opened) => Effect::Load(opened),
                Leave::ForRecovered => Effect::Request(Request::OpenKept),
            }),
            Effect::Load(opened) => self.load(*opened),
            Effect::Save(then) => self.carry_out(files::save(&self.document, then)),
            Effect::WriteAs(name, purpose) => self.carry_out(self.write_as(name, purpose)),
            Effect::Saved(origin) => self.document.mark_saved(origin),
            Effect::Request(request) => self.requests.push_back(request),
        }
    }

    pub(super) fn show(&mut self, moment: Moment) {
        self.target_moment = moment;
        self.display.rewind();
    }

    /// Changes the document, and has the searches follow.
    fn change(&mut self, continues_drag: bool, change: impl FnOnce(&mut Document)) {
        let rival = self.document.current.comparison_rules.clone();
        change(&mut self.document);
        self.document.revision += 1;
        self.searches.restart_after_edit(
            usize::from(rival != self.document.current.comparison_rules),
            continues_drag,
        );
        self.editor.follow(&self.document.current.file);
        self.told = Bilingual::default();
    }

    /// Undoes, or redoes.
    pub(super) fn travel(&mut self, way: StepDirection) -> Option<Effect> {
        let before = self.document.current.file.clone();
        match way {
            StepDirection::Back if !self.document.can_undo() => {
                return Some(Effect::note(Lang::nothing_to_undo));
            }
            StepDirection::Forward if !self.document.can_redo() => {
                return Some(Effect::note(Lang::nothing_to_redo));
            }
            StepDirection::Back => self.change(false, Document::undo),
            StepDirection::Forward => self.change(false, Document::redo),
        }
        let now = &self.document.current.file;
        if (&before.about.title, &before.about.notes) != (&now.about.title, &now.about.notes) {
            self.searches.restart_in_silence();
        }
        None
    }

    fn open(&mut self, panel: Panel) {
        match panel {
            Panel::Help => self.dialogs.push(Dialog::Help(Help::default())),
            Panel::Rules => {
                self.dialogs.push(Dialog::Rules(Selection { rule: Rule::Base, rival: false }))
            }
            Panel::Notes => self.dialogs.push(Dialog::Notes(NoteEntry::first(self.facts()))),
            Panel::Maps => self.apply(Effect::Request(Request::ListMaps)),
            Panel::Round(digit) => {
                self.apply(Effect::AskOn(PromptPurpose::Round, String::from_iter(digit)))
            }
            Panel::Resize => self.apply(Effect::Ask(
                PromptPurpose::Resize,
                format!("{}x{}", self.extent().0, self.extent().1),
            )),
            Panel::File => self.apply(Effect::Ask(PromptPurpose::Open, String::new())),
            Panel::Export => {
                self.apply(files::ask_for_name(&self.document.origin, PromptPurpose::Export, "svg"))
            }
        }
    }

    fn load(&mut self, Opened { file, origin, mut notices, ambiguity: doubt }: Opened) {
        let (name, revision) = (origin.name(), self.document.revision + 1);
        (self.editor, self.planner) = (Editor::new(&file, None), LayoutCache::default());
        self.player = Player::for_area(file.size());
        let is_blank = file
            .graph()
            .is_some_and(|graph| graph.edges().is_empty() && graph.missing_end().is_none());
        self.document = Document::new(file, origin);
        self.document.revision = revision;
        self.searches.clear();
        (self.mode, self.camera, self.dialogs) =
            (if is_blank { Mode::Edit } else { Mode::Watch }, Camera::default(), Vec::new());
        self.display.begin_map();
        self.show(Moment::Start);
        // The panel offers the other readings itself.
        notices.retain(|notice| !matches!(notice, Notice::OtherReading(_)));
        self.status = (!notices.is_empty())
            .then(|| (Tone::Note, in_both_languages(|lang| lang.notices(&name, &notices))));
        if let Some(mut panel) = doubt.map(LegendPanel::new) {
            self.carry_out(panel.show(panel.meanings.clone()));
            self.dialogs.push(Dialog::Legend(panel));
        }
    }

    fn write_as(&self, name: String, purpose: PromptPurpose) -> Vec<Effect> {
        let writing = match purpose {
            PromptPurpose::Save(then) => files::saving(&self.document.current, then),
            _ => match self.export(Path::new(name.trim_matches(['\'', '"']))) {
                Ok(text) => Writing { text, purpose, hidden: Vec::new() },
                Err(why) => {
                    return vec![Effect::Say(Tone::Warning, why), Effect::Ask(purpose, name)];
                }
            },
        };
        vec![Effect::Request(Request::Write(Named::Typed(name), writing, Replace::None))]
    }

    fn export(&self, path: &Path) -> Result<String, Bilingual> {
        let is_ready =
            |timeline: &&Timeline| timeline.is_done() && !self.searches.is_busy(self.needs());
        let timeline =
            self.main().filter(is_ready).ok_or_else(|| in_both_languages(Lang::still_working))?;
        let lens = ViewOptions { shows_shorter: false, inspected: None, ..self.view_options(0) };
        let export = Export {
            timeline,
            lang: self.lang,
            title: self.document.title(self.lang),
            notes: self.notes(),
            view_options: lens,
            is_tree: self.camera.viewport.tree.is_some(),
        };
        export.render(path, self.target_moment, Moment::Start)
    }

    /// Adds to the status line, unless there is nothing to say.
    pub fn add_notice(&mut self, notice: impl Fn(Lang) -> String) {
        let (tone, earlier) = self.status.take().unwrap_or((Tone::Note, Bilingual::default()));
        let text = in_both_languages(|lang| lang.join(&[lang.of(&earlier), notice(lang)]));
        self.status = (!text.en.is_empty()).then_some((tone, text));
    }
}
