//! Routing: each action goes to the part that owns it, and that part says what should happen.

use std::time::Duration;

use super::action::{
    Action, CameraAction, DisplaySwitch, Navigation, Pointer, QuizInput, StepDirection, Tool,
};
use super::dialogs::Dialog;
use super::dialogs::confirm::Confirm;
use super::dialogs::map_picker::MapPicker;
use super::dialogs::prompt_purpose::{Leave, PromptPurpose};
use super::editors::Editor;
use super::effect::{DialogContext, Effect};
use super::files::RecoveryState;
use super::quiz::{Question, Quiz};
use super::request::{Request, Response};
use super::stepping::Navigator;
use super::{App, Mode, files};
use crate::graph::NodeId;
use crate::lessons::built_in::Lesson;
use crate::lessons::notes::Notes;
use crate::mapfile::opened::Opened;
use crate::search::Moment;
use crate::text::{Lang, Tone, in_both_languages, strip_control_chars};

impl App {
    pub fn update(&mut self, action: Action) {
        if !matches!(action, Action::Pointer(_)) {
            self.editor.let_go();
        }
        if !matches!(
            action,
            Action::Pointer(Pointer::DragTo(_) | Pointer::Hover(_)) | Action::Hover(_)
        ) {
            // A key that follows an edit in the same burst must see the edit's search.
            self.work();
        }
        self.tidy_before(action);
        let effects = self.route(action);
        self.carry_out(effects);
        if matches!(self.mode, Mode::Quiz(_)) {
            self.work();
        }
    }

    fn route(&mut self, action: Action) -> Vec<Effect> {
        let (moment, extent) = (self.moment(), self.extent());
        let (is_quiz, is_editing) = (self.quiz().is_some(), matches!(self.mode, Mode::Edit));
        let (state, agreement) = (&self.document.current, &self.searches.agreement);
        let plan = self.plan.as_deref().filter(|_| self.plan().is_some());
        let notes = Notes { file: &state.file, agreement };
        let facts = DialogContext {
            lang: self.lang,
            state,
            notes,
            moment,
            viewport: self.camera.viewport,
            plan,
        };
        match action {
            Action::Go(go) => return Vec::from_iter(self.go(go)),
            Action::Edit(edit) => return self.editor.apply(edit, facts),
            Action::Pointer(Pointer::Press(pos))
                if is_quiz && state.file.missing_end().is_none() =>
            {
                return self.node_at(pos).map_or(Vec::new(), |node| self.choose(node));
            }
            Action::Choose(node) => return self.choose(node),
            Action::Hover(node) => self.browser.hover = Some(node),
            Action::Cursor(direction) if self.is_browsing() => {
                let view = self.view_options(0).view(&self.searches.sides()[0], self.target_moment);
                match is_quiz {
                    true => self.browser.go_through(&view.open_by_name(), direction),
                    false => {
                        self.browser.walk(&view, direction, self.camera.viewport.tree.is_some())
                    }
                }
                self.display.tree_scroll = 0;
            }
            Action::Pointer(pointer) => {
                let plan = plan.filter(|_| matches!(pointer, Pointer::Press(_)));
                let labels =
                    plan.map(|plan| self.labels(plan, self.scenes().first())).unwrap_or_default();
                self.browser.hover = None;
                let effects = self.editor.point(pointer, facts, &labels, is_editing);
                // The picture must hold still under the hand.
                self.camera.follows &= !self.editor.is_dragging()
                    || (self.camera.viewport.cells.0 >= extent.0
                        && self.camera.viewport.cells.1 >= extent.1);
                return effects;
            }
            Action::Cursor(direction) => {
                let listed = self.listed();
                self.editor.move_cursor(
                    direction,
                    facts,
                    is_editing && state.file.missing_end().is_none(),
                    &listed,
                );
                self.camera.follows = true;
            }
            Action::Quiz(answer) => {
                let chosen = self.chosen().unwrap_or(NodeId(u32::MAX));
                if let (Mode::Quiz(quiz), [timeline, ..]) = (&mut self.mode, self.searches.sides())
                {
                    return quiz.answer(answer, timeline, self.target_moment, chosen);
                }
            }
            Action::Dialog(reply) => {
                return self
                    .dialogs
                    .last_mut()
                    .map_or(Vec::new(), |dialog| dialog.reply(reply, facts));
            }
            Action::Switch(DisplaySwitch::Tree) => {
                let node = self.chosen();
                self.put_cursor(node);
                self.display.switch(DisplaySwitch::Tree);
            }
            Action::Switch(switch) => return Vec::from_iter(self.display.switch(switch)),
            Action::Scroll(list, way) => self.display.scroll(list, way, self.list_size(list)),
            Action::Look(look) => match self.camera.viewport.tree {
                Some(room) => self.display.scroll_tree(look, room),
                None => self.camera.look(look, extent),
            },
            Action::Language => self.lang = self.lang.other(),
            Action::Versus => {
                self.document.toggle_comparison();
                self.searches.restart();
            }
            Action::History(way) => return Vec::from_iter(self.travel(way)),
            Action::Toggle(tool) => return self.toggle(tool),
            Action::Open(panel) => return vec![Effect::Open(panel)],
            Action::Save => return vec![Effect::Save(None)],
            Action::Recover(_) if !self.offers_recovery() => {}
            Action::Recover(true) => return vec![Effect::Leave(Leave::ForRecovered)],
            Action::Recover(false) => self.dialogs.push(Dialog::Confirm(Confirm::Delete)),
            Action::Quit if self.is_quitting() => return vec![Effect::LeaveNow(Leave::Quit)],
            Action::Quit => return vec![Effect::Leave(Leave::Quit)],
            Action::Suspend => return vec![Effect::Request(Request::Suspend)],
            Action::Redraw => return vec![Effect::Request(Request::Redraw)],
        }
        Vec::new()
    }

    /// The status line and the hovered node last until the teacher moves on.
    fn tidy_before(&mut self, action: Action) {
        let only_looks = matches!(
            action,
            Action::Switch(DisplaySwitch::Theme | DisplaySwitch::More)
                | Action::Look(CameraAction::PanBy(..))
                | Action::Pointer(Pointer::Hover(_) | Pointer::DragTo(_) | Pointer::Release)
                | Action::Hover(_)
                | Action::Language
                | Action::Scroll(..)
                | Action::Cursor(_)
                | Action::Redraw
        );
        if !only_looks {
            (self.status, self.display.story_page) = (None, 0);
            if action != Action::Go(Navigation::ToPick) {
                self.editor.end_hover();
                self.browser.hover = None;
            }
        }
    }

    fn go(&mut self, go: Navigation) -> Option<Effect> {
        if let (Navigation::Step(StepDirection::Forward), Some(moves)) = (go, self.film_length()) {
            self.display.film.step(moves);
            return None;
        }
        let course = self.course();
        Some(match go {
            Navigation::Play if self.player.is_playing() => Effect::Jump(self.target_moment),
            Navigation::Play => {
                self.show(
                    Some(course.moment())
                        .filter(|&moment| moment != Moment::End)
                        .unwrap_or(Moment::Start),
                );
                self.player.play();
                return None;
            }
            Navigation::Speed(way) => self.player.change_speed(way),
            Navigation::Step(way) => Effect::Jump(course.step(way)),
            Navigation::Round(way) => Effect::Jump(course.round_end(way)),
            Navigation::Edge(way) => {
                Effect::Jump(if way == StepDirection::Back { Moment::Start } else { Moment::End })
            }
            Navigation::To(round) => Effect::Jump(Moment::end_of(round)),
            Navigation::ToPick => course.to_pick(self.inspected()?)?,
            Navigation::NextTie if self.is_veiled() => {
                Effect::note(|lang| lang.show_before_tab(self.kind()))
            }
            Navigation::NextTie => course.next_tie(),
        })
    }

    /// Enters a mode, or goes back to watching if it is the present one.
    fn toggle(&mut self, tool: Tool) -> Vec<Effect> {
        let moment = self.moment();
        let current = self.main().and_then(|timeline| timeline.view(self.target_moment).current());
        self.player.pause();
        self.camera.follows = true;
        self.put_cursor(current.filter(|_| tool == Tool::Inspect).map(|node| node.id));
        match (tool, std::mem::replace(&mut self.mode, Mode::Watch)) {
            (Tool::Edit, Mode::Edit) | (Tool::Inspect, Mode::Inspect) => {}
            (Tool::Quiz, Mode::Quiz(quiz)) => {
                return self.main().map_or(Vec::new(), |main| quiz.leave(main, moment));
            }
            (Tool::Edit, _) => self.mode = Mode::Edit,
            (Tool::Inspect, _) => self.mode = Mode::Inspect,
            (Tool::Quiz, _) => {
                if self.document.current.comparison_rules.is_some() {
                    self.route(Action::Versus);
                }
                (self.mode, self.display.hidden) = (Mode::Quiz(Quiz::default()), false);
                return vec![Effect::Jump(Quiz::first_moment(moment))];
            }
        }
        Vec::new()
    }

    /// On this node of the main search, or else on the start, whichever picture is on show.
    fn put_cursor(&mut self, node: Option<NodeId>) {
        self.editor = Editor::new(self.file(), node.map(|id| self.place(id)));
        self.browser.cursor =
            node.or(self.main().map(|main| main.problem().start())).unwrap_or_default();
    }

    /// A click on a node answers the quiz, and otherwise inspects it.
    fn choose(&mut self, node: NodeId) -> Vec<Effect> {
        match (&self.mode, self.question(), self.main()) {
            (_, Some(Question::Pick(_)), Some(main)) => {
                // On the map, a node stands for its best entry.
                self.put_cursor(Some(self.view_of(main).representative(node, None)));
                return self.route(Action::Quiz(QuizInput::Submit));
            }
            (Mode::Watch | Mode::Inspect, ..) => {
                self.player.pause();
                self.put_cursor(Some(node));
                self.mode = Mode::Inspect;
            }
            _ => {}
        }
        Vec::new()
    }

    /// Pasted text goes into a prompt, and a dropped file is offered. It is never taken as keys.
    pub fn paste(&mut self, text: &str) {
        let line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        match self.dialogs.last_mut() {
            Some(Dialog::Prompt(prompt)) => prompt.paste(&strip_control_chars(line)),
            None | Some(Dialog::Picker(_)) if line.len() >= text.trim().len() => {
                self.requests.push_back(Request::Dropped(line.to_owned()))
            }
            _ => {}
        }
    }

    /// Lets time pass. Returns whether there is something new to draw.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let course = Navigator {
            sides: self.searches.sides(),
            wanted: self.target_moment,
            is_fine: self.display.fine,
        };
        let has_played =
            self.player.tick(elapsed, course).map(|moment| self.show(moment)).is_some();
        has_played || self.film_length().is_some_and(|moves| self.display.film.tick(elapsed, moves))
    }

    /// Whether `work` has anything to do.
    pub fn is_busy(&self) -> bool {
        self.searches.is_busy(self.needs())
    }

    /// Does a millisecond or so of whatever is left to work out.
    pub fn work(&mut self) {
        let (needs, dragging) = (self.needs(), self.is_dragging());
        if let Some(report) = self.searches.work(&self.document.current, needs, dragging) {
            let told = std::mem::take(&mut self.told);
            self.status = Some((
                Tone::Note,
                in_both_languages(|lang| lang.join(&[lang.of(&told), lang.of(&report)])),
            ));
        }
        if let (Mode::Quiz(quiz), [timeline, ..]) = (&mut self.mode, self.searches.sides()) {
            self.target_moment = quiz.settle(timeline, self.target_moment);
        }
    }

    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front().or_else(|| self.searches.take_garbage().map(Request::Discard))
    }

    pub fn receive(&mut self, response: Response) {
        let effects = match response {
            Response::Maps(nearby) => {
                let picker = MapPicker::new(
                    Lesson::from_origin(&self.document.origin),
                    self.moment() == Moment::End,
                    nearby,
                );
                return self.dialogs.push(Dialog::Picker(picker));
            }
            Response::Opened(Ok(opened)) => vec![Effect::Leave(Leave::For(opened))],
            Response::Opened(Err(why)) => vec![Effect::Say(Tone::Warning, why)],
            Response::Dropped(path) => {
                vec![Effect::Close, Effect::Ask(PromptPurpose::Open, path.display().to_string())]
            }
            Response::Completed(text, names) => {
                if let Some(Dialog::Prompt(prompt)) = self.dialogs.last_mut() {
                    (prompt.text, prompt.is_suggested) = (text, false);
                }
                Vec::from_iter(
                    (names.len() != 1).then(|| Effect::note(|lang| lang.names_that_fit(&names))),
                )
            }
            Response::FreshName(purpose, name) => vec![Effect::Ask(purpose, name)],
            Response::Written(path, writing, result) => files::written(path, writing, result),
            Response::Seed(kind, size, seed) => vec![files::generated(kind, size, seed)],
            Response::KeptCount(count) => return self.kept = RecoveryState { count, fault: None },
            Response::Kept(Err(why)) => return self.kept.fault = Some(why),
            Response::Kept(Ok(opened)) => {
                self.carry_out([Effect::Load(Box::new(Opened::unsaved("recovered", opened.file)))]);
                self.document.mark_unsaved();
                vec![Effect::note(Lang::recovered)]
            }
            Response::CannotKeep(folder, error) => {
                vec![Effect::warning(|lang| lang.cannot_keep(&lang.write_error(&folder, &error)))]
            }
        };
        self.carry_out(effects);
    }
}
