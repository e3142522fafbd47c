//! Draws the three dialogs that are simple menus: the search's rules, the meanings of an imported
//! map's symbols, and a map's notes.
//!
//! ```text
//!  Title ↓2
//!  an item
//! >the selected item
//! ```
//!
//! A menu scrolls to keep the selected item in view, and `↓2` counts the items below the last row.

use ratatui::layout::{Position, Rect};

use crate::search::{ProblemKind, Round, Rule, Rules};
use crate::text::{Lang, pad, strip_control_chars};
use crate::tui::app::App;
use crate::tui::app::dialogs::legend_panel::LegendPanel;
use crate::tui::app::dialogs::notes_panel;
use crate::tui::app::dialogs::prompt_purpose::{NoteEntry, RuleSelection};
use crate::tui::ui::canvas::{Canvas, shorten};
use crate::tui::ui::palette::Paint;

const RULE_NAME_WIDTH: usize = 9;
const SYMBOL_WIDTH: u16 = 7;
const SYMBOL_COUNT_WIDTH: usize = 7;
const NOTE_NAME_WIDTH: usize = 16;

/// Lists each rule of the search with its value.
pub fn draw_rules(canvas: &mut Canvas, app: &App, area: Rect, selection: RuleSelection) {
    let lang = app.lang;
    let title = if app.document.current.comparison_rules.is_none() {
        lang.rules_title()
    } else if selection.is_comparison_side {
        lang.rules_right()
    } else {
        lang.rules_left()
    };

    let rules = selection.rules(&app.document.current);
    let mut items = Vec::new();
    for &rule in Rule::all_for(rules.kind).iter() {
        let name = pad(&lang.rule_name(rule), RULE_NAME_WIDTH);
        items.push(format!("{name} {}", short_rule_value(lang, &rules, rule)));
    }
    draw_menu(canvas, area, &title, &items, selection.row(rules.kind));
}

/// A rule's value in a form that is short enough for the narrow panel.
fn short_rule_value(lang: Lang, rules: &Rules, rule: Rule) -> String {
    match rule {
        Rule::Order => match rules.kind {
            ProblemKind::Grid | ProblemKind::Puzzle => {
                rules.order().into_iter().map(|direction| direction.arrow()).collect()
            }
            ProblemKind::Graph => lang.rule_value(rules, rule),
        },
        Rule::Picks if !rules.has_picks() => "-".to_owned(),
        Rule::Picks => match rules.kind {
            ProblemKind::Grid => lang.round_count(Round(rules.picks.len() as u32)),
            ProblemKind::Graph | ProblemKind::Puzzle => strip_control_chars(&rules.named_picks),
        },
        _ => lang.rule_value(rules, rule),
    }
}

/// Lists each symbol of an imported map, how often it occurs, and what it is taken to mean.
pub fn draw_legend(canvas: &mut Canvas, app: &App, area: Rect, panel: &LegendPanel) {
    let lang = app.lang;
    let symbols = panel.ambiguous_map.symbols();

    let mut items = Vec::new();
    for ((symbol, count), &meaning) in
        symbols.iter().zip(&panel.ambiguous_map.symbol_counts).zip(&panel.meanings)
    {
        let symbol_text = if symbol.is_empty() {
            lang.blank_symbol()
        } else {
            shorten(&strip_control_chars(symbol), SYMBOL_WIDTH)
        };
        items.push(format!(
            "{} {} {}",
            pad(&symbol_text, SYMBOL_WIDTH.into()),
            pad(&format!("×{count}"), SYMBOL_COUNT_WIDTH),
            lang.symbol_meaning(meaning)
        ));
    }
    draw_menu(canvas, area, &lang.legend_panel_title(), &items, panel.row);
}

/// Lists the map's title and each of its notes.
pub fn draw_notes(canvas: &mut Canvas, app: &App, area: Rect, selected: NoteEntry) {
    let lang = app.lang;
    let mut items = Vec::new();
    for entry in notes_panel::entries(app.input_context()) {
        let name = pad(&entry.name(lang), NOTE_NAME_WIDTH);
        let is_hidden = entry.hidden_note_time(app.notes()).is_some();
        let hidden_mark = if is_hidden { lang.hidden_mark() + " " } else { String::new() };
        items.push(format!(" {name} {hidden_mark}{}", lang.localize(&entry.text(app.file()))));
    }
    draw_menu(canvas, area, &lang.notes_title(), &items, selected.row(app.input_context()));
}

/// The index of the item whose row contains this position. It may be past the last item.
pub fn row_at(area: Rect, selected: usize, position: Position) -> Option<usize> {
    visible_rows(area, selected).find(|(_, row)| row.contains(position)).map(|(index, _)| index)
}

/// Draws one item across the whole of its row.
pub fn draw_item(canvas: &mut Canvas, row: Rect, text: &str, is_selected: bool) {
    let (mark, paint) = if is_selected { ('>', Paint::Active) } else { (' ', Paint::Page) };
    let line = shorten(&format!("{mark}{text}"), row.width);
    canvas.write(row, &pad(&line, row.width.into()), paint);
}

fn draw_menu(canvas: &mut Canvas, area: Rect, title: &str, items: &[String], selected: usize) {
    let after_title = canvas.write(area, &format!(" {title}"), Paint::Heading);
    let visible_end = visible_rows(area, selected).last().map_or(0, |(index, _)| index + 1);
    let items_below = items.len().saturating_sub(visible_end);
    if items_below > 0 {
        canvas.write(after_title, &format!(" ↓{items_below}"), Paint::Muted);
    }

    for (index, row) in visible_rows(area, selected) {
        let Some(item) = items.get(index) else { break };
        draw_item(canvas, row, item, index == selected);
    }
}

/// The rows below the title, each with the index of its item, scrolled so that `selected` shows.
fn visible_rows(area: Rect, selected: usize) -> impl Iterator<Item = (usize, Rect)> {
    // Without scrolling, it would take the title's row and every row through the selected one.
    let rows_needed = 1 + (selected + 1);
    let first_visible = rows_needed.saturating_sub(area.height.into());
    (first_visible..).zip(area.rows().skip(1))
}
