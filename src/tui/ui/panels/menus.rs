//! The two lists to choose from: the maps, and the rules.

use ratatui::layout::{Position, Rect};

use crate::search::{ProblemKind, Rule};
use crate::text::{pad, strip_control_chars};
use crate::tui::app::App;
use crate::tui::app::dialogs::legend_panel::LegendPanel;
use crate::tui::app::dialogs::notes_panel;
use crate::tui::app::dialogs::prompt_purpose::{NoteEntry, Selection};
use crate::tui::ui::canvas::{Canvas, shorten};
use crate::tui::ui::palette::Paint;

/// The rows under a title, each with the index of its item. They scroll to keep `selected` in sight.
fn rows(area: Rect, selected: usize) -> impl Iterator<Item = (usize, Rect)> {
    let first = (selected + 2).saturating_sub(area.height.into());
    (first..).zip(area.rows().skip(1))
}

pub fn row_at(area: Rect, selected: usize, at: Position) -> Option<usize> {
    rows(area, selected).find(|(_, row)| row.contains(at)).map(|(index, _)| index)
}

fn draw_menu(canvas: &mut Canvas, area: Rect, title: &str, items: &[String], selected: usize) {
    let rest = canvas.write(area, &format!(" {title}"), Paint::Heading);
    let below =
        items.len().saturating_sub(rows(area, selected).last().map_or(0, |(last, _)| last + 1));
    if below > 0 {
        canvas.line(rest, &format!(" ↓{below}"), Paint::Muted);
    }
    for (index, row) in rows(area, selected).take_while(|&(index, _)| index < items.len()) {
        let (mark, paint) =
            if index == selected { ('>', Paint::Active) } else { (' ', Paint::Page) };
        canvas.line(
            row,
            &pad(&shorten(&format!("{mark}{}", items[index]), row.width), row.width.into()),
            paint,
        );
    }
}

pub fn draw_rules(canvas: &mut Canvas, app: &App, area: Rect, selection: Selection) {
    let (lang, rules) = (app.lang, selection.rules(&app.document.current));
    let title = match (&app.document.current.comparison_rules, selection.rival) {
        (None, _) => lang.rules_title(),
        (Some(_), false) => lang.rules_left(),
        (Some(_), true) => lang.rules_right(),
    };
    let item = |&rule: &Rule| {
        let value = match rule {
            Rule::Order if rules.kind != ProblemKind::Graph => {
                rules.order().into_iter().map(|direction| direction.arrow()).collect()
            }
            Rule::Picks if !rules.has_picks() => "-".to_owned(),
            Rule::Picks if rules.kind != ProblemKind::Grid => {
                strip_control_chars(&rules.named_picks)
            }
            Rule::Picks => lang.rounds(crate::search::Round(rules.picks.len() as u32)),
            _ => lang.rule_value(&rules, rule),
        };
        format!("{} {value}", pad(&lang.rule_name(rule), 9))
    };
    draw_menu(
        canvas,
        area,
        &title,
        &Rule::all_for(rules.kind).iter().map(item).collect::<Vec<_>>(),
        selection.row(rules.kind),
    );
}

pub fn draw_legend(canvas: &mut Canvas, app: &App, area: Rect, panel: &LegendPanel) {
    let lang = app.lang;
    let item = |((symbol, count), &meaning): ((&String, &usize), _)| {
        let symbol = if symbol.is_empty() {
            lang.blank_symbol()
        } else {
            shorten(&strip_control_chars(symbol), 7)
        };
        format!("{} {} {}", pad(&symbol, 7), pad(&format!("×{count}"), 7), lang.meaning(meaning))
    };
    let items: Vec<String> = panel
        .doubt
        .symbols()
        .iter()
        .zip(&panel.doubt.counts)
        .zip(&panel.meanings)
        .map(item)
        .collect();
    draw_menu(canvas, area, &lang.legend_panel_title(), &items, panel.row);
}

pub fn draw_notes(canvas: &mut Canvas, app: &App, area: Rect, selected: NoteEntry) {
    let lang = app.lang;
    let item = |entry: NoteEntry| {
        let mark = entry.hidden(app.notes()).map(|_| lang.hidden_mark() + " ").unwrap_or_default();
        format!(
            " {} {mark}{}",
            pad(&entry.name(lang), 14),
            lang.of(&entry.text(&app.document.current.file))
        )
    };
    let items: Vec<String> = notes_panel::entries(app.facts()).into_iter().map(item).collect();
    draw_menu(canvas, area, &lang.notes_title(), &items, selected.row(app.facts()));
}
