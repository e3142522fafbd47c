//! Draws the help screen: the keys that a class needs, the colors and symbols, a glossary, every
//! key, and the mouse gestures.
//!
//! The keys come from the key table, so the help always lists what the program really does. Only
//! what applies to the open kind of problem is included. The whole text is built as a list of
//! lines, and the part that the user has scrolled to is drawn.

use ratatui::layout::Rect;

use crate::grid::Endpoint;
use crate::scene::{EdgeStyle, NodeRole};
use crate::search::ProblemKind;
use crate::text::{Tone, pad, wrap};
use crate::tui::app::App;
use crate::tui::app::action::{Action, QuizInput};
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::keys::key::Key;
use crate::tui::app::keys::keymap::{Binding, GROUPS};
use crate::tui::ui::canvas::{Canvas, spell_out_symbols, text_width};
use crate::tui::ui::palette::Paint;

/// The width of a legend item's sample, and of the whole item.
const SAMPLE_WIDTH: usize = 3;
const LEGEND_ITEM_WIDTH: usize = 26;
/// The width of the keys' names in an item about keys, and of the whole item.
const KEY_NAMES_WIDTH: usize = 12;
const KEY_ITEM_WIDTH: usize = 39;

/// A piece of text in one paint.
#[derive(Clone)]
struct HelpSpan {
    text: String,
    paint: Paint,
}

impl HelpSpan {
    fn new(text: String, paint: Paint) -> Self {
        Self { text, paint }
    }
}

/// A whole line of the help, or one of the items that are set side by side to make a line.
type HelpLine = Vec<HelpSpan>;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, scroll: usize) {
    let lines = all_lines(app, area);
    let first_visible = scroll.min(lines.len().saturating_sub(area.height.into()));
    for (row, line) in area.rows().zip(&lines[first_visible..]) {
        let mut rest = canvas.write(row, " ", Paint::Page);
        for span in line {
            rest = canvas.write(rest, &span.text, span.paint);
        }
    }
}

/// How many lines do not fit in the area.
pub fn overflow(app: &App, area: Rect) -> usize {
    all_lines(app, area).len().saturating_sub(area.height.into())
}

fn all_lines(app: &App, area: Rect) -> Vec<HelpLine> {
    let lang = app.lang;
    let width = usize::from(area.width) - 1;

    let all_bindings = GROUPS.iter().flat_map(|group| &group.bindings);
    let is_practicing = app.active_practice().is_some();
    let mut lines = Vec::new();
    if app.platform.is_touch() {
        lines.push(heading(lang.touch_gestures_title()));
        lines.extend(gesture_items(app));
    } else if is_practicing {
        lines.push(heading(lang.keys_practice()));
        lines.extend(in_columns(&key_items(app, all_bindings), KEY_ITEM_WIDTH, width));
    } else {
        lines.push(heading(lang.keys_for_a_class()));
        lines.extend(key_items(app, all_bindings.filter(|binding| binding.is_essential)));
        lines.extend(gesture_items(app).into_iter().take(1));
    }

    lines.extend([HelpLine::new(), heading(lang.legend_title())]);
    lines.extend(in_columns(&legend_items(app), LEGEND_ITEM_WIDTH, width));

    lines.extend([HelpLine::new(), heading(lang.glossary_title())]);
    lines.extend(glossary_lines(app, width));

    if is_practicing || app.platform.is_touch() {
        return lines;
    }
    for group in GROUPS.iter() {
        let items = key_items(app, group.bindings.iter());
        if !items.is_empty() {
            lines.extend([HelpLine::new(), heading((group.title)(lang))]);
            lines.extend(in_columns(&items, KEY_ITEM_WIDTH, width));
        }
    }

    lines.extend([HelpLine::new(), heading(lang.keys_mouse())]);
    lines.extend(in_columns(&gesture_items(app), KEY_ITEM_WIDTH, width));
    lines
}

fn heading(title: String) -> HelpLine {
    vec![HelpSpan::new(title, Paint::Heading)]
}

/// Sets the items in as many columns as fit. They run down each column in turn.
fn in_columns(items: &[HelpLine], item_width: usize, width: usize) -> Vec<HelpLine> {
    let column_count = (width / item_width).max(1);
    let row_count = items.len().div_ceil(column_count);

    let mut lines = vec![HelpLine::new(); row_count];
    for (index, item) in items.iter().enumerate() {
        let used_width: usize = item.iter().map(|span| usize::from(text_width(&span.text))).sum();
        let padding = " ".repeat(item_width.saturating_sub(used_width));
        let line = &mut lines[index % row_count];
        line.extend_from_slice(item);
        line.push(HelpSpan::new(padding, Paint::Page));
    }
    lines
}

/// A sample of each color and symbol, with its meaning.
fn legend_items(app: &App) -> Vec<HelpLine> {
    let lang = app.lang;
    let item = |sample: &str, paint: Paint, meaning: String| {
        vec![
            HelpSpan::new(pad(sample, SAMPLE_WIDTH), paint),
            HelpSpan::new(format!(" {meaning}"), Paint::Page),
        ]
    };
    let color_item = |paint: Paint, meaning: String| {
        let mark = if app.display.has_marks() { paint.glyph() } else { ' ' };
        item(&format!(" {mark}"), paint, meaning)
    };
    let endpoint_item = |endpoint: Endpoint, symbol: &str| {
        item(&format!(" {symbol}"), Paint::of_endpoint(endpoint), lang.endpoint_name(endpoint))
    };

    let sides = app.searches.sides();
    let mut items = Vec::new();
    for role in NodeRole::ALL {
        // A map that lacks its start or its goal has no search, and shows no roles.
        if let Some(side) = sides.iter().find(|side| role.is_possible_in(side.problem())) {
            items.push(color_item(Paint::Role(role), lang.role_label(side.problem(), role)));
        }
    }
    match app.kind() {
        ProblemKind::Grid => items.extend([
            endpoint_item(Endpoint::Start, &lang.endpoint_letter(Endpoint::Start)),
            endpoint_item(Endpoint::Goal, &lang.endpoint_letter(Endpoint::Goal)),
            color_item(Paint::Wall, lang.wall_label()),
            item("×5", Paint::Terrain, lang.terrain_example_label()),
            item(" ←", Paint::Role(NodeRole::Open), lang.parent_arrow_label()),
            color_item(Paint::InspectedPath, lang.parent_chain_label()),
            color_item(Paint::ShorterPath, lang.shorter_path_label()),
        ]),
        ProblemKind::Graph => items.extend([
            endpoint_item(Endpoint::Start, "»"),
            endpoint_item(Endpoint::Goal, "★"),
            item("━━━", Paint::ParentEdge, lang.parent_edge_label()),
            item(" ×5", Paint::of_edge(EdgeStyle::Blocked), lang.closed_edge_label()),
        ]),
        ProblemKind::Puzzle => {
            items.push(item(" 8", Paint::CountedTile, lang.counted_tile_label(app.kind())))
        }
    }
    items
}

/// The textbook's terms, each with its meaning wrapped beside it.
fn glossary_lines(app: &App, width: usize) -> Vec<HelpLine> {
    let glossary = app.lang.glossary(app.kind());
    let term_width =
        glossary.iter().map(|(term, _)| usize::from(text_width(term)) + 1).max().unwrap_or(0);

    let mut lines = Vec::new();
    for (term, meaning) in &glossary {
        for (index, text) in wrap(meaning, width - term_width).into_iter().enumerate() {
            let padded_term = pad(if index == 0 { term } else { "" }, term_width);
            lines.push(vec![
                HelpSpan::new(padded_term, Paint::Text(Tone::Added)),
                HelpSpan::new(text, Paint::Page),
            ]);
        }
    }
    lines
}

fn key_items<'a>(app: &App, bindings: impl Iterator<Item = &'a Binding>) -> Vec<HelpLine> {
    let kind = app.kind();
    let mut items = Vec::new();
    for binding in bindings {
        let has_listed_context = binding.contexts.iter().any(|&context| is_listed(context, app));
        let leads_nowhere = binding.keys[0].1 == Action::ResumePractice && app.practice.is_none();
        if has_listed_context
            && binding.is_offered_on(app.platform)
            && !leads_nowhere
            && !is_impossible_answer(binding, kind)
        {
            items.push(key_item(
                app,
                &key_names(binding),
                &binding.label.help_text(app.lang, kind),
            ));
        }
    }
    items
}

fn key_item(app: &App, keys: &str, meaning: &str) -> HelpLine {
    vec![
        HelpSpan::new(pad(keys, KEY_NAMES_WIDTH) + " ", Paint::Text(Tone::Current)),
        HelpSpan::new(spell_out_symbols(app, meaning), Paint::Page),
    ]
}

/// Whether the help lists the keys of a context.
fn is_listed(context: KeyContext, app: &App) -> bool {
    // Most other keys do nothing in practice, or something else.
    if app.active_practice().is_some() {
        return matches!(context, KeyContext::PracticeQuestion | KeyContext::PracticeResult);
    }
    let edit_context = match app.kind() {
        ProblemKind::Grid => KeyContext::EditGrid,
        ProblemKind::Graph => KeyContext::EditGraph,
        ProblemKind::Puzzle => KeyContext::EditPuzzle,
    };
    match context {
        KeyContext::Watch
        | KeyContext::Inspect
        | KeyContext::QuizPick
        | KeyContext::QuizNumbers
        | KeyContext::QuizPath
        | KeyContext::QuizOver => true,
        KeyContext::PracticeQuestion | KeyContext::PracticeResult => false,
        KeyContext::EditGrid | KeyContext::EditGraph | KeyContext::EditPuzzle => {
            context == edit_context
        }
        // Dialogs and prompts show their own keys in the footer.
        KeyContext::PlaceEndpoint
        | KeyContext::Help
        | KeyContext::MapPicker
        | KeyContext::Rules
        | KeyContext::Legend
        | KeyContext::Notes
        | KeyContext::Skills
        | KeyContext::Prompt
        | KeyContext::ConfirmUnsaved
        | KeyContext::ConfirmDelete
        | KeyContext::ConfirmOverwrite => false,
    }
}

/// Whether a binding answers the quiz with a reason to skip a neighbor that this kind never has.
fn is_impossible_answer(binding: &Binding, kind: ProblemKind) -> bool {
    let (_, action) = binding.keys[0];
    matches!(action, Action::Quiz(QuizInput::Skip(reason)) if !kind.can_have(reason))
}

/// The names of a binding's keys. A single key is followed by its aliases if they all fit.
fn key_names(binding: &Binding) -> String {
    if let Some((Key::Shift(_), _)) = binding.keys.first() {
        return "Shift-←→↑↓".to_owned();
    }
    let join_names = |keys: &[(Key, Action)]| {
        keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    };
    let names = join_names(&binding.keys);
    let with_aliases = format!("{names} {}", join_names(&binding.aliases));
    if binding.keys.len() == 1 && usize::from(text_width(&with_aliases)) <= KEY_NAMES_WIDTH {
        with_aliases
    } else {
        names
    }
}

fn gesture_items(app: &App) -> Vec<HelpLine> {
    // The list of gestures starts with this many that apply only to grids.
    const GRID_GESTURE_COUNT: usize = 2;

    let lang = app.lang;
    let all_gestures = lang.mouse_gestures(app.kind());
    let (grid_gestures, common_gestures) = all_gestures.split_at(GRID_GESTURE_COUNT);
    let mut gestures = match app.kind() {
        ProblemKind::Grid => grid_gestures.to_vec(),
        ProblemKind::Graph => lang.graph_gestures().to_vec(),
        ProblemKind::Puzzle => lang.puzzle_gestures().to_vec(),
    };
    if app.platform.is_touch() {
        // Nothing can be edited in practice.
        if app.active_practice().is_some() {
            gestures.clear();
        }
        gestures.extend(lang.touch_gestures());
    } else {
        gestures.extend_from_slice(common_gestures);
    }
    let item = |(gesture, meaning): &(String, String)| {
        key_item(app, &app.reword_for_touch(gesture), meaning)
    };
    gestures.iter().map(item).collect()
}
