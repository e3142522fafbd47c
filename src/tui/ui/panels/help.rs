//! The help: the legend, the textbook's words, and every key.

use ratatui::layout::Rect;

use crate::grid::Endpoint;
use crate::scene::{EdgeStyle, NodeRole};
use crate::search::{Outcome, ProblemKind};
use crate::text::{pad, wrap};
use crate::tui::app::App;
use crate::tui::app::action::{Action, QuizInput};
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::keys::key::Key;
use crate::tui::app::keys::keymap::{Binding, GROUPS};
use crate::tui::ui::canvas::{Canvas, spell_out_symbols, text_width};
use crate::tui::ui::palette::Paint;

type HelpLine = Vec<(String, Paint)>;

const KEY_WIDTH: usize = 12;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, scroll: usize) {
    let lines = lines(app, area);
    let first = scroll.min(lines.len().saturating_sub(area.height.into()));
    for (row, line) in area.rows().zip(&lines[first..]) {
        let row = canvas.write(row, " ", Paint::Page);
        line.iter().fold(row, |rest, (text, paint)| canvas.write(rest, text, *paint));
    }
}

/// How many lines do not fit.
pub fn overflow(app: &App, area: Rect) -> usize {
    lines(app, area).len().saturating_sub(area.height.into())
}

fn lines(app: &App, area: Rect) -> Vec<HelpLine> {
    let (lang, room) = (app.lang, usize::from(area.width) - 1);
    let section = |title: String, items: Vec<HelpLine>, item_width: usize| {
        std::iter::once(vec![(title, Paint::Heading)]).chain(in_columns(&items, item_width, room))
    };
    let key_item = |keys: &str, meaning: &str| {
        vec![
            (pad(keys, KEY_WIDTH) + " ", Paint::Text(crate::text::Tone::Current)),
            (spell_out_symbols(app, meaning), Paint::Page),
        ]
    };

    let mut lines: Vec<HelpLine> = section(lang.legend_title(), legend(app), 26).collect();
    lines.push(vec![(lang.words_title(), Paint::Heading)]);
    let term_width = lang
        .glossary(app.kind())
        .iter()
        .map(|(term, _)| usize::from(text_width(term)) + 1)
        .max()
        .unwrap_or(0);
    for (term, meaning) in lang.glossary(app.kind()) {
        for (index, text) in wrap(&meaning, room - term_width).into_iter().enumerate() {
            let term = pad(if index == 0 { &term } else { "" }, term_width);
            lines.push(vec![(term, Paint::Text(crate::text::Tone::Added)), (text, Paint::Page)]);
        }
    }
    for group in GROUPS.iter() {
        // Panels and questions show their own keys in the footer.
        let in_lesson = |binding: &&Binding| {
            binding.contexts.iter().any(|context| {
                let editing = [
                    (ProblemKind::Grid, KeyContext::Edit),
                    (ProblemKind::Graph, KeyContext::EditGraph),
                    (ProblemKind::Puzzle, KeyContext::EditPuzzle),
                ];
                let is_elsewhere =
                    editing.iter().any(|(domain, edit)| edit == context && *domain != app.kind());
                (*context as u8) <= KeyContext::QuizOver as u8
                    && *context != KeyContext::Place
                    && !is_elsewhere
            })
        };
        let items: Vec<HelpLine> = group
            .bindings
            .iter()
            .filter(in_lesson)
            .filter(|binding| applies(binding, app.kind()))
            .map(|binding| key_item(&key_names(binding), &binding.label.phrase(lang, app.kind())))
            .collect();
        if !items.is_empty() {
            lines.extend(section((group.title)(lang), items, 39));
        }
    }
    let mut gestures = lang.gestures(app.kind()).to_vec();
    // The first two are a grid's own.
    match app.kind() {
        ProblemKind::Grid => {}
        ProblemKind::Graph => drop(gestures.splice(..2, lang.graph_gestures())),
        ProblemKind::Puzzle => drop(gestures.splice(..2, lang.puzzle_gestures())),
    }
    lines.extend(section(
        lang.keys_mouse(),
        gestures.iter().map(|(gesture, meaning)| key_item(gesture, meaning)).collect(),
        39,
    ));
    lines
}

/// Each kind of world has its own reasons to skip a neighbor.
fn applies(binding: &Binding, domain: ProblemKind) -> bool {
    match binding.keys[0].1 {
        Action::Quiz(QuizInput::Skip(Outcome::Wall | Outcome::Corner)) => {
            domain == ProblemKind::Grid
        }
        Action::Quiz(QuizInput::Skip(Outcome::Blocked)) => domain == ProblemKind::Graph,
        Action::Quiz(QuizInput::Skip(Outcome::Cycle)) => domain != ProblemKind::Grid,
        _ => true,
    }
}

/// A binding's keys, with as many of their aliases as fit.
fn key_names(binding: &Binding) -> String {
    if let [(Key::Shift(_), _), ..] = binding.keys[..] {
        return "Shift-←→↑↓".to_owned();
    }
    let names = |keys: &[(Key, _)]| {
        keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    };
    let all = format!("{} {}", names(&binding.keys), names(&binding.aliases));
    if usize::from(text_width(&all)) <= KEY_WIDTH && binding.keys.len() == 1 {
        all
    } else {
        names(&binding.keys)
    }
}

fn legend(app: &App) -> Vec<HelpLine> {
    let lang = app.lang;
    let item = |sample: String, paint, meaning: String| {
        vec![(pad(&sample, 3), paint), (format!(" {meaning}"), Paint::Page)]
    };
    let swatch = |paint: Paint, meaning| {
        let has_marks = app.display.has_marks();
        item(format!(" {}", if has_marks { paint.glyph() } else { ' ' }), paint, meaning)
    };
    let roles = [
        NodeRole::Open,
        NodeRole::Added,
        NodeRole::Improved,
        NodeRole::Tied,
        NodeRole::Current,
        NodeRole::Closed,
        NodeRole::Path,
    ];
    let mut items: Vec<HelpLine> =
        roles.map(|role| swatch(Paint::Role(role), lang.role(app.kind(), role))).into();
    if app.kind() == ProblemKind::Puzzle {
        items.push(item(" 8".to_owned(), Paint::CountedTile, lang.counted(app.kind())));
        return items;
    }
    if app.kind() == ProblemKind::Graph {
        items.extend([
            item(" »".to_owned(), Paint::Start, lang.endpoint(Endpoint::Start)),
            item(" ★".to_owned(), Paint::Goal, lang.endpoint(Endpoint::Goal)),
            item("━━━".to_owned(), Paint::ParentEdge, lang.parent_edge()),
            item(" ×5".to_owned(), Paint::of_edge(EdgeStyle::Closed), lang.closed_road()),
        ]);
        return items;
    }
    items.extend([
        item(
            format!(" {}", lang.letter(Endpoint::Start)),
            Paint::Start,
            lang.endpoint(Endpoint::Start),
        ),
        item(
            format!(" {}", lang.letter(Endpoint::Goal)),
            Paint::Goal,
            lang.endpoint(Endpoint::Goal),
        ),
        swatch(Paint::Wall, lang.wall()),
        item("×5".to_owned(), Paint::Terrain, lang.terrain()),
        item(" ←".to_owned(), Paint::Role(NodeRole::Open), lang.parent_arrow()),
        swatch(Paint::InspectedPath, lang.chain()),
        swatch(Paint::ShorterPath, lang.better()),
    ]);
    items
}

/// Items side by side, running down each column.
fn in_columns(items: &[HelpLine], item_width: usize, room: usize) -> Vec<HelpLine> {
    let rows = items.len().div_ceil((room / item_width).max(1));
    let padded = |item: &HelpLine| {
        let used: usize = item.iter().map(|(text, _)| usize::from(text_width(text))).sum();
        item.iter()
            .cloned()
            .chain([(" ".repeat(item_width.saturating_sub(used)), Paint::Page)])
            .collect::<HelpLine>()
    };
    (0..rows).map(|row| items.iter().skip(row).step_by(rows).flat_map(padded).collect()).collect()
}
