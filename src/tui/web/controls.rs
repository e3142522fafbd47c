//! Chooses the page's buttons. With a keyboard there are a few, for files and links. On a touch
//! screen there is one for everything that works now, and for each answer and each row of a menu.

use crate::search::{ProblemKind, Timeline};
use crate::text::{node_name, strip_name_marks};
use crate::tui::app::App;
use crate::tui::app::action::{Action, DialogInput, Edit, Panel, PracticeInput, QuizInput};
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::map_picker::MapPicker;
use crate::tui::app::dialogs::prompt::Prompt;
use crate::tui::app::dialogs::prompt_purpose::{GraphField, PromptPurpose};
use crate::tui::app::dialogs::skills_panel::{SkillsItem, SkillsPanel};
use crate::tui::app::editors::Editor;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::ui::panels::{map_picker, menus, skills};

/// More nodes than this are chosen on the map.
const MAX_NODE_BUTTONS: usize = 40;

#[derive(Clone)]
pub struct Button {
    pub label: String,
    /// It is `None` for text that only stands between the buttons.
    pub action: Option<Action>,
    pub is_selected: bool,
}

impl Button {
    fn new(label: impl AsRef<str>, action: Action) -> Self {
        Self { action: Some(action), ..Self::text(label) }
    }

    fn text(label: impl AsRef<str>) -> Self {
        Self { label: strip_name_marks(label.as_ref()), action: None, is_selected: false }
    }
}

type Rows = Vec<Vec<Button>>;

/// How much of the window the buttons take. It is the same from one step to the next, so that the
/// map holds still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelSize {
    /// One slim row.
    Toolbar,
    Small,
    Large,
    /// All of it.
    Full,
}

pub struct Controls {
    pub size: PanelSize,
    /// The answers, a keypad, or the rows of a menu.
    pub choices: Rows,
    /// The buttons that stand for keys, the most useful first.
    pub commands: Vec<Button>,
}

impl Controls {
    pub fn of(app: &App) -> Self {
        let mut commands: Vec<Button> =
            app.key_buttons().into_iter().map(|key| Button::new(key.word, key.action)).collect();
        if !app.platform.is_touch() {
            commands.retain(|button| button.action.is_some_and(is_on_toolbar));
            // The footer's ranks would move "save" to the front after an edit.
            commands.sort_by_key(|button| button.action == Some(Action::Save));
            return Self { size: PanelSize::Toolbar, choices: Vec::new(), commands };
        }

        let choices = match app.dialog() {
            Some(dialog) => dialog_rows(app, dialog),
            None => mode_rows(app, &mut commands),
        };
        let size = match app.key_context() {
            KeyContext::MapPicker | KeyContext::Skills => PanelSize::Full,
            KeyContext::QuizPick | KeyContext::QuizPath | KeyContext::Prompt => PanelSize::Large,
            _ if choices.is_empty() => PanelSize::Small,
            _ => PanelSize::Large,
        };
        Self { size, choices, commands }
    }

    /// Every button, in the order in which the page numbers them.
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.choices.iter().flatten().chain(&self.commands)
    }
}

fn is_on_toolbar(action: Action) -> bool {
    matches!(
        action,
        Action::Open(Panel::File | Panel::Export)
            | Action::Save
            | Action::CopyLink
            | Action::SaveAsPage
    )
}

fn dialog_rows(app: &App, dialog: &Dialog) -> Rows {
    match dialog {
        Dialog::Picker(picker) => picker_rows(app, picker),
        Dialog::Skills(panel) => skill_rows(app, panel),
        Dialog::Rules(selection) => {
            let state = &app.document.current;
            let rules = selection.listed_rules(state);
            let phrases =
                rules.iter().map(|&rule| app.lang.rule_phrase(&selection.rules(state), rule));
            let selected = rules.iter().position(|&rule| rule == selection.rule).unwrap_or(0);
            menu_rows(phrases.collect(), selected)
        }
        Dialog::Legend(panel) => menu_rows(menus::legend_items(app, panel), panel.row),
        Dialog::Notes(entry) => menu_rows(menus::note_items(app), entry.row(app.input_context())),
        Dialog::Prompt(prompt) => prompt_keypad(app, prompt),
        Dialog::Help(_) | Dialog::Confirm(_) => Vec::new(),
    }
}

fn menu_item(label: &str, index: usize, selected: usize) -> Button {
    let button = Button::new(label.trim(), Action::Dialog(DialogInput::Row(index)));
    Button { is_selected: index == selected, ..button }
}

/// Sets the items of a menu three to a row, so that the longest list of rules needs no scrolling.
fn menu_rows(labels: Vec<String>, selected: usize) -> Rows {
    let items: Vec<Button> =
        labels.iter().enumerate().map(|(index, label)| menu_item(label, index, selected)).collect();
    items.chunks(3).map(<[Button]>::to_vec).collect()
}

fn picker_rows(app: &App, picker: &MapPicker) -> Rows {
    let mut rows = Rows::new();
    let mut last_heading = String::new();
    for (index, choice) in picker.choices.iter().enumerate() {
        let heading = map_picker::heading(choice, app.lang);
        let item = menu_item(&map_picker::item_text(choice, app.lang), index, picker.row);
        match rows.last_mut() {
            _ if heading != last_heading => rows.extend([vec![Button::text(&heading)], vec![item]]),
            Some(row) if row.len() == 1 => row.push(item),
            _ => rows.push(vec![item]),
        }
        last_heading = heading;
    }
    rows
}

/// Each skill has its lesson beside it.
fn skill_rows(app: &App, panel: &SkillsPanel) -> Rows {
    let Some(practice) = &app.practice else { return Vec::new() };
    let summary = skills::summary(app.lang, &practice.progress);
    let mut rows: Rows = summary.into_iter().map(|(text, _)| vec![Button::text(text)]).collect();
    rows.push(vec![Button::text(app.lang.skill_column()), Button::text(app.lang.lesson_column())]);

    let first_skill_row = rows.len();
    for (index, &item) in panel.items.iter().enumerate() {
        let label = skills::item_text(app.lang, &practice.progress, item);
        let button = menu_item(&label, index, panel.selected);
        match item {
            SkillsItem::Practice(_) => rows.push(vec![button]),
            SkillsItem::Lesson(skill, _) => rows[first_skill_row + skill as usize].push(button),
        }
    }
    rows
}

/// The characters besides digits that a prompt's answer may need. It is `None` if the answer is
/// words, which are typed into a text field.
pub fn keypad_symbols(prompt: &Prompt) -> Option<&'static str> {
    match prompt.purpose {
        _ if prompt.asks_for_size() => Some("x"),
        PromptPurpose::Round
        | PromptPurpose::NewSize(_)
        | PromptPurpose::Seed(..)
        | PromptPurpose::Shuffle => Some(""),
        PromptPurpose::Field(GraphField::Cost(_) | GraphField::H(_)) => Some("."),
        PromptPurpose::Board(_) => Some(",/"),
        _ => None,
    }
}

fn prompt_keypad(app: &App, prompt: &Prompt) -> Rows {
    let Some(symbols) = keypad_symbols(prompt) else { return Vec::new() };
    let type_action = |character| Action::Dialog(DialogInput::Type(character));
    let mut last_row = character_buttons(symbols, type_action);
    last_row.push(Button::new(app.lang.erase_button(), Action::Dialog(DialogInput::Erase)));
    vec![character_buttons("12345", type_action), character_buttons("67890", type_action), last_row]
}

fn character_buttons(characters: &str, action: impl Fn(char) -> Action) -> Vec<Button> {
    characters
        .chars()
        .map(|character| Button::new(character.to_string(), action(character)))
        .collect()
}

/// The quiz's keypad takes some of its buttons from `commands`.
fn mode_rows(app: &App, commands: &mut Vec<Button>) -> Rows {
    let mut take = |is_wanted: fn(QuizInput) -> bool| -> Vec<Button> {
        let is_taken = |button: &mut Button| matches!(button.action, Some(Action::Quiz(input)) if is_wanted(input));
        commands.extract_if(.., is_taken).collect()
    };
    match (app.key_context(), app.main_search()) {
        (KeyContext::PracticeQuestion, _) => practice_rows(app),
        (KeyContext::EditGrid, _) => brush_rows(app),
        (KeyContext::QuizPick, Some(timeline)) => node_rows(app, timeline),
        (KeyContext::QuizPath, Some(timeline)) => {
            let mut first_row = take(|input| matches!(input, QuizInput::Erase));
            first_row.extend(take(|input| matches!(input, QuizInput::Submit)));
            [vec![first_row], node_rows(app, timeline)].concat()
        }
        (KeyContext::QuizNumbers, _) => {
            let type_action = |character| Action::Quiz(QuizInput::Type(character));
            let mut last_row = character_buttons(".", type_action);
            last_row.push(Button::new("∞", type_action('i')));
            last_row.extend(take(|input| matches!(input, QuizInput::Erase)));
            last_row.extend(take(|input| matches!(input, QuizInput::Field(_))));
            last_row.extend(take(|input| matches!(input, QuizInput::Submit)));
            vec![
                take(|input| matches!(input, QuizInput::Skip(_))),
                character_buttons("12345", type_action),
                character_buttons("67890", type_action),
                last_row,
            ]
        }
        _ => Vec::new(),
    }
}

fn practice_rows(app: &App) -> Rows {
    let Some(practice) = app.active_practice() else { return Vec::new() };
    let mut rows = Rows::new();
    for row in practice.button_rows(app.lang) {
        // Text in the middle of a row, such as "or skip:", begins a new one.
        for part in row.chunk_by(|_, next| next.input.is_some()) {
            let buttons: Vec<Button> = part
                .iter()
                .map(|button| Button {
                    action: button.input.map(Action::Practice),
                    is_selected: button.is_selected,
                    ..Button::text(&button.label)
                })
                .collect();
            let is_keypad = matches!(part[0].input, Some(PracticeInput::Type(_)));
            rows.extend(if is_keypad { keypad_rows(&buttons) } else { even_rows(&buttons) });
        }
    }
    rows
}

/// Sets ten digits in two rows, and ends each row with one of the two buttons that follow them.
fn keypad_rows(buttons: &[Button]) -> Rows {
    let (digits, others) = buttons.split_at(10);
    digits
        .chunks(5)
        .zip(others)
        .map(|(row, last)| [row, std::slice::from_ref(last)].concat())
        .collect()
}

/// Sets buttons in rows of about equal length.
fn even_rows(buttons: &[Button]) -> Rows {
    const MAX_ROW_LENGTH: usize = 6;
    let row_count = buttons.len().div_ceil(MAX_ROW_LENGTH).max(1);
    buttons.chunks(buttons.len().div_ceil(row_count).max(1)).map(<[Button]>::to_vec).collect()
}

/// What a tap on the grid paints: a wall, or a cost from 1 to 9.
fn brush_rows(app: &App) -> Rows {
    let Editor::Grid(editor) = &app.editor else { return Vec::new() };
    let mut buttons = Vec::new();
    for digit in 0..10 {
        let label = if digit == 0 { app.lang.wall_label() } else { digit.to_string() };
        let is_selected = editor.brush.factor().unwrap_or(0) == digit;
        buttons
            .push(Button { is_selected, ..Button::new(label, Action::Edit(Edit::Digit(digit))) });
    }
    even_rows(&buttons)
}

/// The nodes that can be the pick, or be on the path. A grid's cells are large enough to tap.
fn node_rows(app: &App, timeline: &Timeline) -> Rows {
    let view = app.view_of(timeline);
    if app.kind() == ProblemKind::Grid || view.open_count() + view.closed_count() > MAX_NODE_BUTTONS
    {
        return Vec::new();
    }
    let mut nodes = view.open_by_name();
    if app.key_context() == KeyContext::QuizPath {
        nodes.extend(view.closed_list());
        nodes.sort();
    }
    let button = |id| Button::new(node_name(timeline.problem(), id), Action::ClickNode(id));
    even_rows(&nodes.into_iter().map(button).collect::<Vec<_>>())
}
