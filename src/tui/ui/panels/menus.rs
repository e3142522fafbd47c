//! Draws the three dialogs that are simple menus: the search's rules, the meanings of an imported
//! map's symbols, and a map's notes.
//!
//! ```text
//!  Title ↓2
//!  an item
//! >the selected item
//! ```
//!
//! A menu scrolls to keep the selected item in view, and `↓2` counts the lines below the last row.

use ratatui::layout::{Position, Rect};

use crate::text::{pad, strip_control_chars, wrap};
use crate::tui::app::App;
use crate::tui::app::dialogs::legend_panel::LegendPanel;
use crate::tui::app::dialogs::notes_panel;
use crate::tui::app::dialogs::prompt_purpose::{NoteEntry, RuleSelection};
use crate::tui::ui::canvas::{Canvas, shorten, spell_out_symbols};
use crate::tui::ui::palette::Paint;

const SYMBOL_WIDTH: u16 = 7;
const SYMBOL_COUNT_WIDTH: usize = 7;
const NOTE_NAME_WIDTH: usize = 16;

/// Lists the rules of the search in plain words.
pub fn draw_rules(canvas: &mut Canvas, app: &App, area: Rect, selection: RuleSelection) {
    let lang = app.lang;
    let title = if app.document.current.comparison_rules.is_none() {
        lang.rules_title()
    } else if selection.is_comparison_side {
        lang.rules_right()
    } else {
        lang.rules_left()
    };
    rules_menu(app, area, selection).draw(canvas, area, &title);
}

/// A phrase that is too long for the narrow panel continues on an indented line.
pub fn rules_menu(app: &App, area: Rect, selection: RuleSelection) -> Menu {
    let state = &app.document.current;
    let rules = selection.rules(state);
    let mut menu = Menu { lines: Vec::new(), selected: 0 };
    for (item, rule) in selection.listed_rules(state).into_iter().enumerate() {
        if rule == selection.rule {
            menu.selected = item;
        }
        let phrase = spell_out_symbols(app, &app.lang.rule_phrase(&rules, rule));
        for (index, line) in wrap(&phrase, area.width.saturating_sub(1).into()).iter().enumerate() {
            menu.lines.push((item, if index == 0 { line.clone() } else { format!("  {line}") }));
        }
    }
    menu
}

/// Lists each symbol of an imported map, how often it occurs, and what it is taken to mean.
pub fn draw_legend(canvas: &mut Canvas, app: &App, area: Rect, panel: &LegendPanel) {
    Menu::new(legend_items(app, panel), panel.row).draw(
        canvas,
        area,
        &app.lang.legend_panel_title(),
    );
}

pub fn legend_items(app: &App, panel: &LegendPanel) -> Vec<String> {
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
    items
}

/// Lists the map's title and each of its notes.
pub fn draw_notes(canvas: &mut Canvas, app: &App, area: Rect, selected: NoteEntry) {
    let menu = Menu::new(note_items(app), selected.row(app.input_context()));
    menu.draw(canvas, area, &app.lang.notes_title());
}

pub fn note_items(app: &App) -> Vec<String> {
    let lang = app.lang;
    let mut items = Vec::new();
    for entry in notes_panel::entries(app.input_context()) {
        let name = pad(&entry.name(lang), NOTE_NAME_WIDTH);
        let is_hidden = entry.hidden_note_time(app.notes()).is_some();
        let hidden_mark = if is_hidden { lang.hidden_mark() + " " } else { String::new() };
        items.push(format!(" {name} {hidden_mark}{}", lang.localize(&entry.text(app.file()))));
    }
    items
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

/// The items of a menu, of which one is selected.
pub struct Menu {
    /// Each line, after the index of its item.
    lines: Vec<(usize, String)>,
    selected: usize,
}

impl Menu {
    /// A menu with one line for each item.
    fn new(items: Vec<String>, selected: usize) -> Self {
        Self { lines: items.into_iter().enumerate().collect(), selected }
    }

    /// The index of the item at this position.
    pub fn item_at(&self, area: Rect, position: Position) -> Option<usize> {
        let &(item, _) = self.lines.get(row_at(area, self.last_selected_line(), position)?)?;
        Some(item)
    }

    fn last_selected_line(&self) -> usize {
        self.lines.iter().rposition(|&(item, _)| item == self.selected).unwrap_or(0)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, title: &str) {
        let after_title = canvas.write(area, &format!(" {title}"), Paint::Heading);
        let rows: Vec<(usize, Rect)> = visible_rows(area, self.last_selected_line()).collect();
        let visible_end = rows.last().map_or(0, |(index, _)| index + 1);
        let lines_below = self.lines.len().saturating_sub(visible_end);
        if lines_below > 0 {
            canvas.write(after_title, &format!(" ↓{lines_below}"), Paint::Muted);
        }

        let mut previous_item = None;
        for (index, row) in rows {
            let Some((item, text)) = self.lines.get(index) else { break };
            draw_item(canvas, row, text, *item == self.selected);
            // Only an item's first line has the mark.
            if previous_item.replace(item) == Some(item) && *item == self.selected {
                canvas.write(row, " ", Paint::Active);
            }
        }
    }
}

/// The rows below the title, each with the index of its item, scrolled so that `selected` shows.
fn visible_rows(area: Rect, selected: usize) -> impl Iterator<Item = (usize, Rect)> {
    // Without scrolling, it would take the title's row and every row through the selected one.
    let rows_needed = 1 + (selected + 1);
    let first_visible = rows_needed.saturating_sub(area.height.into());
    (first_visible..).zip(area.rows().skip(1))
}
