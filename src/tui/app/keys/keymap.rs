//! The one table of keys. The dispatch, the footer, the help and `docs/keys.md` all come from it.

use std::sync::LazyLock;

use super::context::KeyContext as In;
use super::key::Key;
use super::key::Key::{
    Arrow, Backspace, Char, Ctrl, Digit, Enter, Esc, F, PageDown, PageUp, Shift, Tab,
};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Direction, Endpoint};
use crate::search::{Outcome, ProblemKind, SearchMode};
use crate::text::Lang;
use crate::text::interface::keys;
use crate::text::interface::keys::KeyLabel;
use crate::tui::app::action::StepDirection::{Back, Forward};
use crate::tui::app::action::{
    Action, CameraAction, DialogInput, DisplaySwitch, Edit, ListKind, Navigation, Panel, QuizInput,
    Tool,
};
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::{App, Mode};

/// Whether the footer offers a binding now, and how soon it gives way: 0 is the last to go.
type Offer = fn(&App) -> Option<u8>;

pub struct Binding {
    pub label: KeyLabel,
    pub contexts: Vec<In>,
    pub keys: Vec<(Key, Action)>,
    /// Other keys for the same, which the footer leaves out.
    pub aliases: Vec<(Key, Action)>,
    pub offer: Offer,
}

pub struct Group {
    pub title: fn(Lang) -> String,
    pub bindings: Vec<Binding>,
}

impl Binding {
    pub fn action_for(&self, key: Key) -> Option<Action> {
        self.keys
            .iter()
            .chain(&self.aliases)
            .find(|(bound, _)| *bound == key)
            .map(|&(_, action)| action)
    }

    fn or(mut self, key: Key) -> Self {
        self.aliases.push((key, self.keys[self.aliases.len() % self.keys.len()].1));
        self
    }

    fn offered(self, offer: Offer) -> Self {
        Self { offer, ..self }
    }
}

fn bind(label: KeyLabel, contexts: &[&[In]], keys: &[(Key, Action)]) -> Binding {
    Binding {
        label,
        contexts: contexts.concat(),
        keys: keys.to_vec(),
        aliases: Vec::new(),
        offer: |_| None,
    }
}

fn arrows(key: fn(Direction) -> Key, action: fn(Direction) -> Action) -> [(Key, Action); 4] {
    [Left, Right, Up, Down].map(|direction| (key(direction), action(direction)))
}

const WATCH: &[In] = &[In::Watch];
const EDIT: &[In] = &[In::Edit];
const EDIT_GRAPH: &[In] = &[In::EditGraph];
const EDIT_PUZZLE: &[In] = &[In::EditPuzzle];
const INSPECT: &[In] = &[In::Inspect];
const PLACE: &[In] = &[In::Place];
const LEGEND: &[In] = &[In::Legend];
const NOTES: &[In] = &[In::Notes];
const RULES: &[In] = &[In::Rules];
/// Wherever the search is on show and free to move.
const LESSON: &[In] = &[In::Watch, In::Edit, In::EditGraph, In::EditPuzzle, In::Inspect];
const QUIZ: &[In] = &[In::QuizPick, In::QuizNeighbor, In::QuizOver];
const PANELS: &[In] = &[In::Help, In::Picker, In::Rules, In::Legend, In::Notes];
const QUESTIONS: &[In] = &[In::Prompt, In::Unsaved, In::Delete, In::Overwrite];

pub static GROUPS: LazyLock<[Group; 9]> = LazyLock::new(|| {
    [
        Group { title: Lang::keys_stepping, bindings: stepping() },
        Group { title: Lang::keys_editing, bindings: editing() },
        Group { title: Lang::keys_editing_graph, bindings: editing_graph() },
        Group { title: Lang::keys_editing_puzzle, bindings: editing_puzzle() },
        Group { title: Lang::keys_asking, bindings: asking() },
        Group { title: Lang::keys_looking, bindings: looking() },
        Group { title: Lang::keys_quiz, bindings: quiz() },
        Group { title: Lang::keys_panels, bindings: panels() },
        Group { title: Lang::keys_files, bindings: files() },
    ]
});

pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|group| &group.bindings)
}

fn watching(app: &App, rank: u8) -> Option<u8> {
    (app.context() == In::Watch).then_some(rank)
}

#[rustfmt::skip]
fn stepping() -> Vec<Binding> {
    let go = Action::Go;
    vec![
        bind(keys::STEP, &[WATCH], &[(Arrow(Left), go(Navigation::Step(Back))), (Arrow(Right), go(Navigation::Step(Forward)))]).offered(|_| Some(0)),
        bind(keys::STEP, &[LESSON, RULES], &[(PageUp, go(Navigation::Step(Back))), (PageDown, go(Navigation::Step(Forward)))])
            .offered(|app| (app.context() != In::Watch).then_some(6)),
        bind(keys::ROUND, &[WATCH], &[(Arrow(Up), go(Navigation::Round(Back))), (Arrow(Down), go(Navigation::Round(Forward)))]).offered(|_| Some(3)),
        bind(keys::ENDS, &[LESSON, RULES], &[(Key::Home, go(Navigation::Edge(Back))), (Key::End, go(Navigation::Edge(Forward)))]),
        bind(keys::GO_TO, &[WATCH], &[(Digit, Action::Open(Panel::Round(None)))]).or(Char('g')),
        bind(keys::PLAY, &[WATCH], &[(Char(' '), go(Navigation::Play))]).or(F(5)).offered(|app| Some(if app.player.is_playing() { 1 } else { 3 })),
        bind(keys::SPEED, &[WATCH], &[(Char('-'), go(Navigation::Speed(Back))), (Char('+'), go(Navigation::Speed(Forward)))]).or(Char('_')).or(Char('='))
            .offered(|app| app.player.is_playing().then_some(1)),
        bind(keys::TIE, &[LESSON], &[(Tab, go(Navigation::NextTie))])
            .offered(|app| watching(app, 1).filter(|_| !app.player.is_playing() && !app.is_veiled() && app.course().ties().len() > 1)),
        bind(keys::FINE, &[LESSON], &[(Char('n'), Action::Switch(DisplaySwitch::Fine))]).offered(|app| watching(app, 9).filter(|_| app.display.fine)),
        bind(keys::HIDE, &[LESSON], &[(Char('.'), Action::Switch(DisplaySwitch::Hide))]).or(Char('h'))
            .offered(|app| watching(app, if app.display.hidden { 1 } else { 6 })),
    ]
}

#[rustfmt::skip]
fn editing() -> Vec<Binding> {
    let edit = Action::Edit;
    vec![
        bind(keys::EDIT, &[WATCH, INSPECT], &[(Char('e'), Action::Toggle(Tool::Edit))]).offered(|app| watching(app, 2)),
        bind(keys::MOVE, &[EDIT, EDIT_GRAPH, EDIT_PUZZLE, INSPECT, PLACE, &[In::QuizPick]], &arrows(Arrow, Action::Cursor))
            .offered(|app| Some(if matches!(app.mode, Mode::Edit) { 5 } else { 1 })),
        bind(keys::PAINT, &[EDIT], &[(Char(' '), edit(Edit::ToggleWall))]).offered(|_| Some(1)),
        bind(keys::BRUSH, &[EDIT], &[(Digit, edit(Edit::Digit(0)))]).offered(|_| Some(3)),
        bind(keys::PUT_ENDS, &[EDIT], &[(Char('s'), edit(Edit::Put(Endpoint::Start))), (Char('g'), edit(Edit::Put(Endpoint::Goal)))]).offered(|_| Some(1)),
        bind(keys::CLEAR, &[EDIT], &[(Char('x'), edit(Edit::Clear))]).offered(|_| Some(2)),
        bind(keys::RESIZE, &[EDIT], &[(Char('z'), Action::Open(Panel::Resize))]).offered(|_| Some(2)),
        bind(keys::UNDO, &[LESSON, PLACE, RULES, NOTES], &[(Char('u'), Action::History(Back))]).offered(|app| app.document.can_undo().then_some(1)),
        bind(keys::REDO, &[LESSON, PLACE, RULES], &[(Ctrl('r'), Action::History(Forward))]).offered(|app| app.document.can_redo().then_some(1)),
        bind(keys::DONE, &[EDIT, EDIT_GRAPH, EDIT_PUZZLE], &[(Esc, Action::Toggle(Tool::Edit))]).or(Char('e')).offered(|_| Some(0)),
    ]
}

#[rustfmt::skip]
fn editing_graph() -> Vec<Binding> {
    let key = |label, key, edit| bind(label, &[EDIT_GRAPH], &[(key, Action::Edit(edit))]);
    vec![
        key(keys::CLOSE_ROAD, Char(' '), Edit::ToggleWall).offered(|app| app.editor.node().is_none().then_some(1)),
        key(keys::NUMBER, Digit, Edit::Digit(0)).offered(|_| Some(1)),
        key(keys::ADD_NODE, Char('+'), Edit::AddNode).or(Char('=')).offered(|_| Some(3)),
        key(keys::ADD_EDGE, Char('j'), Edit::TypeEdge).offered(|app| Some(if app.editor.node().is_some() { 1 } else { 4 })),
        key(keys::REMOVE, Char('x'), Edit::Clear).offered(|_| Some(1)),
        bind(keys::PUT_ENDS, &[EDIT_GRAPH], &[(Char('s'), Action::Edit(Edit::Put(Endpoint::Start))), (Char('g'), Action::Edit(Edit::Put(Endpoint::Goal)))])
            .offered(|app| app.editor.node().map(|_| 1)),
        key(keys::ALSO_GOAL, Char('*'), Edit::AlsoGoal).offered(|app| app.editor.node().map(|_| 6)),
        key(keys::TURN, Char('d'), Edit::Turn).offered(|app| app.editor.node().is_none().then_some(2)),
        key(keys::RENAME, Char('z'), Edit::Rename).offered(|app| app.editor.node().map(|_| 4)),
        bind(keys::NUDGE_NODE, &[EDIT_GRAPH], &arrows(Shift, |way| Action::Edit(Edit::Nudge(way)))),
    ]
}

#[rustfmt::skip]
fn editing_puzzle() -> Vec<Binding> {
    let key = |label, key, edit| bind(label, &[EDIT_PUZZLE], &[(key, Action::Edit(edit))]);
    vec![
        key(keys::SLIDE, Char(' '), Edit::ToggleWall).offered(|_| Some(1)),
        key(keys::SWAP, Char('x'), Edit::Swap).offered(|_| Some(1)),
        key(keys::SHUFFLE, Char('z'), Edit::Shuffle).offered(|_| Some(1)),
        bind(keys::TYPE_BOARD, &[EDIT_PUZZLE], &[(Char('s'), Action::Edit(Edit::Put(Endpoint::Start))), (Char('g'), Action::Edit(Edit::Put(Endpoint::Goal)))])
            .offered(|_| Some(2)),
    ]
}

#[rustfmt::skip]
fn asking() -> Vec<Binding> {
    vec![
        bind(keys::INSPECT, &[WATCH, EDIT, EDIT_GRAPH, EDIT_PUZZLE], &[(Char('i'), Action::Toggle(Tool::Inspect))]).offered(|app| watching(app, 8)),
        bind(keys::ITS_ROUND, &[LESSON], &[(Enter, Action::Go(Navigation::ToPick))]).offered(|app| app.inspected().map(|_| 1)),
        bind(keys::DONE, &[INSPECT], &[(Esc, Action::Toggle(Tool::Inspect))]).or(Char('i')).offered(|_| Some(0)),
        bind(keys::CODE, &[LESSON], &[(Char('c'), Action::Switch(DisplaySwitch::Code))]).offered(|app| watching(app, if app.display.code_switched { 2 } else { 5 })),
        bind(keys::TREE, &[WATCH, INSPECT, QUIZ], &[(Char('s'), Action::Switch(DisplaySwitch::Tree))])
            .offered(|app| watching(app, if app.wants_tree() { 1 } else if app.kind() == ProblemKind::Grid { 9 } else { 4 })),
        bind(keys::OVERLAY, &[LESSON], &[(Char('o'), Action::Switch(DisplaySwitch::Overlay))]).offered(|app| app.overlay().map(|_| 1)),
        bind(keys::BETTER, &[LESSON], &[(Char('b'), Action::Switch(DisplaySwitch::Better))])
            .offered(|app| app.searches.sides().iter().find_map(|side| app.better_path(side)).map(|_| 1)),
        bind(keys::RULES, &[LESSON], &[(Char('r'), Action::Open(Panel::Rules))])
            .offered(|app| watching(app, if app.document.current.comparison_rules.is_some() { 2 } else { 7 })),
        bind(keys::VERSUS, &[LESSON], &[(Char('v'), Action::Versus)])
            .offered(|app| watching(app, if app.document.current.comparison_rules.is_some() { 1 } else { 8 })),
        bind(keys::QUIZ, &[LESSON], &[(Char('a'), Action::Toggle(Tool::Quiz))]).offered(|app| watching(app, 8)),
    ]
}

#[rustfmt::skip]
fn looking() -> Vec<Binding> {
    let look = Action::Look;
    let scroll = |list, back, forward| [(Char(back), Action::Scroll(list, Back)), (Char(forward), Action::Scroll(list, Forward))];
    vec![
        bind(keys::ZOOM, &[LESSON, PLACE, QUIZ], &[(Char('<'), look(CameraAction::Zoom(Back, None))), (Char('>'), look(CameraAction::Zoom(Forward, None)))])
            .offered(|app| (app.camera.viewport.tree.is_none() && (app.camera.zoom.is_some() || app.camera.viewport.fit != Default::default())).then_some(2)),
        bind(keys::PAN, &[WATCH, EDIT, INSPECT, PLACE, QUIZ], &arrows(Shift, |way| Action::Look(CameraAction::Pan(way)))),
        bind(keys::FOLLOW, &[LESSON], &[(Char('f'), look(CameraAction::Follow))]).offered(|app| (!app.camera.follows || app.display.tree_scroll != 0).then_some(1)),
        bind(keys::SCROLL_OPEN, &[LESSON, QUIZ], &scroll(ListKind::Open, '[', ']')),
        bind(keys::SCROLL_CLOSED, &[LESSON, QUIZ], &scroll(ListKind::Closed, '{', '}')),
        bind(keys::MORE, &[LESSON, PLACE, QUIZ, RULES], &[(Char('/'), Action::Switch(DisplaySwitch::More))]),
        bind(keys::LANGUAGE, &[LESSON, PLACE, QUIZ, PANELS], &[(Char('l'), Action::Language)]).or(F(2))
            .offered(|app| watching(app, 6).or((app.context() == In::Help).then_some(2))),
        bind(keys::THEME, &[LESSON, PLACE, QUIZ, PANELS], &[(Char('t'), Action::Switch(DisplaySwitch::Theme))]),
    ]
}

#[rustfmt::skip]
fn quiz() -> Vec<Binding> {
    const NEIGHBOR: &[In] = &[In::QuizNeighbor];
    let skip = |label, key, outcome| bind(label, &[NEIGHBOR], &[(Char(key), Action::Quiz(QuizInput::Skip(outcome)))]).offered(|_| Some(1));
    vec![
        bind(keys::ANSWER, &[&[In::QuizPick], NEIGHBOR], &[(Enter, Action::Quiz(QuizInput::Submit))])
            .offered(|app| Some(if app.context() == In::QuizPick { 1 } else { 4 })),
        skip(keys::IS_WALL, 'w', Outcome::Wall).offered(|app| app.file().draft().map(|_| 1)),
        skip(keys::IS_BLOCKED, 'b', Outcome::Blocked).offered(|app| app.file().graph()?.edges().iter().any(|edge| edge.is_closed).then_some(1)),
        skip(keys::IS_CLOSED, 'c', Outcome::Closed).offered(|app| (!app.file().rules.is_tree()).then_some(1)),
        skip(keys::IS_OPEN, 'o', Outcome::Kept).offered(|app| (!app.file().rules.is_tree()).then_some(1)),
        skip(keys::IS_ON_ROUTE, 'r', Outcome::Cycle).offered(|app| (app.file().rules.search_mode() == SearchMode::Acyclic).then_some(1)),
        skip(keys::IS_CORNER, 'k', Outcome::Corner).offered(|app| app.main()?.problem().has_diagonals().then_some(1)),
        bind(keys::FIELD, &[NEIGHBOR], &[(Arrow(Left), Action::Quiz(QuizInput::Field(Back))), (Arrow(Right), Action::Quiz(QuizInput::Field(Forward)))]).offered(|_| Some(3)),
        bind(keys::RUB_OUT, &[NEIGHBOR], &[(Backspace, Action::Quiz(QuizInput::Erase))]),
        bind(keys::SHOW_ME, &[&[In::QuizPick], NEIGHBOR], &[(Tab, Action::Quiz(QuizInput::Reveal))]).offered(|_| Some(2)),
        bind(keys::DONE, &[QUIZ], &[(Esc, Action::Toggle(Tool::Quiz))]).or(Char('a')).offered(|_| Some(0)),
    ]
}

#[rustfmt::skip]
fn panels() -> Vec<Binding> {
    let reply = Action::Dialog;
    let pair = |a, b| [(Arrow(a), reply(DialogInput::Arrow(a))), (Arrow(b), reply(DialogInput::Arrow(b)))];
    let cancel = |label, contexts| bind(label, &[contexts], &[(Esc, reply(DialogInput::Cancel))]).offered(|_| Some(0));
    vec![
        bind(keys::CHOOSE, &[&[In::Picker], RULES, LEGEND, NOTES], &pair(Up, Down)).offered(|_| Some(1)),
        bind(keys::COLUMN, &[&[In::Picker]], &pair(Left, Right)).offered(|_| Some(2)),
        bind(keys::LESSON_NUMBER, &[&[In::Picker]], &[(Digit, reply(DialogInput::Type('1')))]).offered(|_| Some(1)),
        bind(keys::SCROLL, &[&[In::Help]], &pair(Up, Down)).offered(|app| (app.camera.viewport.help_overflow > 0).then_some(1)),
        bind(keys::PAGE, &[&[In::Help]], &[(PageUp, reply(DialogInput::Page(Back))), (PageDown, reply(DialogInput::Page(Forward)))]).or(Arrow(Left)).or(Arrow(Right))
            .offered(|app| (app.camera.viewport.help_overflow > 0).then_some(1)),
        bind(keys::VALUE, &[RULES, LEGEND], &pair(Left, Right)).offered(|_| Some(1)),
        bind(keys::TYPE_VALUE, &[RULES], &[(Enter, reply(DialogInput::Accept))]).offered(|_| Some(2)),
        bind(keys::SIDE, &[RULES], &[(Tab, reply(DialogInput::OtherSide))]).offered(|app| app.document.current.comparison_rules.as_ref().map(|_| 1)),
        bind(keys::OTHER_READING, &[LEGEND], &[(Tab, reply(DialogInput::OtherSide))])
            .offered(|app| matches!(app.dialog(), Some(Dialog::Legend(panel)) if panel.doubt.readings.len() > 1).then_some(1)),
        bind(keys::TAKE_READING, &[LEGEND], &[(Enter, reply(DialogInput::Accept))]).or(Esc).offered(|_| Some(0)),
        bind(keys::WRITE, &[NOTES], &[(Enter, reply(DialogInput::Accept))]).offered(|_| Some(0)),
        bind(keys::BRING_BACK, &[NOTES], &[(Char('b'), reply(DialogInput::BringBack))])
            .offered(|app| matches!(app.dialog(), Some(Dialog::Notes(entry)) if entry.hidden(app.notes()).is_some()).then_some(0)),
        bind(keys::NUDGE, &[&[In::Prompt]], &arrows(Arrow, |way| Action::Dialog(DialogInput::Arrow(way))))
            .offered(|app| matches!(app.dialog(), Some(Dialog::Prompt(prompt)) if prompt.asks_for_size()).then_some(1)),
        bind(keys::COMPLETE, &[&[In::Prompt]], &[(Tab, reply(DialogInput::Complete))])
            .offered(|app| matches!(app.dialog(), Some(Dialog::Prompt(prompt)) if prompt.asks_for_path()).then_some(1)),
        bind(keys::ERASE, &[&[In::Prompt]], &[(Backspace, reply(DialogInput::Erase)), (Ctrl('u'), reply(DialogInput::EraseAll))]),
        bind(keys::ACCEPT, &[&[In::Prompt, In::Picker]], &[(Enter, reply(DialogInput::Accept))]).offered(|_| Some(0)),
        bind(keys::PUT_MISSING, &[PLACE], &[(Enter, Action::Edit(Edit::PutMissing))]).or(Char(' ')).offered(|_| Some(0)),
        bind(keys::OVERWRITE, &[&[In::Overwrite]], &[(Char('y'), reply(DialogInput::Accept))]).offered(|_| Some(0)),
        bind(keys::SAVE_FIRST, &[&[In::Unsaved]], &[(Char('s'), reply(DialogInput::Accept))]).offered(|_| Some(0)),
        bind(keys::DELETE, &[&[In::Delete]], &[(Char('y'), reply(DialogInput::Accept))]).offered(|_| Some(0)),
        bind(keys::DISCARD, &[&[In::Unsaved]], &[(Char('d'), reply(DialogInput::Discard))])
            .offered(|app| (!app.is_quitting()).then_some(0)),
        cancel(keys::CLOSE_HELP, &[In::Help]).or(Char('?')).or(F(1)).or(Enter),
        cancel(keys::CLOSE_MAPS, &[In::Picker]).or(Char('m')),
        cancel(keys::CLOSE_NOTES, NOTES).or(Char('w')),
        cancel(keys::CLOSE_RULES, RULES).or(Char('r')),
        bind(keys::REFUSE, &[&[In::Delete, In::Overwrite]], &[(Char('n'), reply(DialogInput::Cancel)), (Esc, reply(DialogInput::Cancel))]).offered(|_| Some(0)),
        cancel(keys::CANCEL, &[In::Prompt, In::Unsaved]),
    ]
}

#[rustfmt::skip]
fn files() -> Vec<Binding> {
    const ANYWHERE: &[&[In]] = &[LESSON, PLACE, QUIZ, PANELS, QUESTIONS];
    vec![
        bind(keys::RECOVER, &[WATCH], &[(Char('y'), Action::Recover(true)), (Char('d'), Action::Recover(false))]),
        bind(keys::SAVE, &[LESSON, PLACE, RULES, NOTES], &[(Ctrl('s'), Action::Save)]).offered(|app| app.document.can_undo().then_some(4).filter(|_| app.document.is_dirty())),
        bind(keys::MAPS, &[LESSON, PLACE, &[In::QuizOver]], &[(Char('m'), Action::Open(Panel::Maps))]).offered(|app| (!matches!(app.mode, Mode::Edit)).then_some(2)),
        bind(keys::OPEN, &[LESSON, PLACE], &[(Ctrl('o'), Action::Open(Panel::File))]),
        bind(keys::NOTES, &[LESSON], &[(Char('w'), Action::Open(Panel::Notes))]),
        bind(keys::EXPORT, &[LESSON], &[(Char('p'), Action::Open(Panel::Export))]),
        bind(keys::SUSPEND, ANYWHERE, &[(Ctrl('z'), Action::Suspend)]),
        bind(keys::REDRAW, ANYWHERE, &[(Ctrl('l'), Action::Redraw)]),
        bind(keys::HELP, &[LESSON, PLACE, QUIZ], &[(Char('?'), Action::Open(Panel::Help))]).or(F(1)).offered(|_| Some(0)),
        bind(keys::QUIT, &[LESSON, PLACE, QUIZ, PANELS, &[In::Unsaved]], &[(Char('q'), Action::Quit)])
            .offered(|app| match app.context() { In::Unsaved => app.is_quitting().then_some(0), In::Watch | In::Place => Some(0), _ => Some(7) }),
        bind(keys::QUIT, ANYWHERE, &[(Ctrl('c'), Action::Quit)])
            .offered(|app| matches!(app.context(), In::Unsaved | In::Delete | In::Overwrite).then_some(0)),
    ]
}
