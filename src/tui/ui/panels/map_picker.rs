//! Draws the menu of maps in two columns, with a heading for each kind of problem.
//!
//! ```text
//!  Grids                        Graphs
//! > 1  A wall in the way        12  A* on a graph
//!   2  No way through               A new graph…
//!      A new grid…
//!                               Your files
//!                                   Open a file…
//! ```

use ratatui::layout::{Margin, Position, Rect};

use super::menus::draw_item;
use crate::text::{Lang, strip_control_chars};
use crate::tui::app::dialogs::map_picker::{MapChoice, MapPicker};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::cut_right;

const COLUMN_WIDTH: u16 = 40;
/// An area with more rows than this leaves one blank at its top and at its bottom.
const MAX_HEIGHT_WITHOUT_MARGIN: u16 = 20;

/// A choice together with its index in the picker.
#[derive(Clone, Copy)]
struct Item<'a> {
    index: usize,
    choice: &'a MapChoice,
}

enum PickerRow<'a> {
    /// The heading of the group that starts with this item.
    Heading(Item<'a>),
    Item(Item<'a>),
    Blank,
}

pub fn draw(canvas: &mut Canvas, lang: Lang, area: Rect, picker: &MapPicker) {
    for (row_area, row) in visible_rows(area, picker) {
        match row {
            PickerRow::Heading(first) => {
                let text = format!(" {}", heading(first.choice, lang));
                canvas.write(row_area, &text, Paint::Heading);
            }
            PickerRow::Item(item) => {
                draw_item(
                    canvas,
                    row_area,
                    &item_text(item.choice, lang),
                    item.index == picker.row,
                );
            }
            PickerRow::Blank => {}
        }
    }
}

/// The index of the choice at this position.
pub fn row_at(area: Rect, picker: &MapPicker, position: Position) -> Option<usize> {
    for (row_area, row) in visible_rows(area, picker) {
        if let PickerRow::Item(item) = row
            && row_area.contains(position)
        {
            return Some(item.index);
        }
    }
    None
}

/// The visible rows of both columns, each with its area on the screen.
fn visible_rows(area: Rect, picker: &MapPicker) -> Vec<(Rect, PickerRow<'_>)> {
    let margin_x = area.width.saturating_sub(2 * COLUMN_WIDTH) / 2;
    let margin_y = if area.height > MAX_HEIGHT_WITHOUT_MARGIN { 1 } else { 0 };
    let mut left_column = area.inner(Margin::new(margin_x, margin_y));
    let half_width = left_column.width / 2;
    let right_column = cut_right(&mut left_column, half_width);

    let items: Vec<Item> =
        picker.choices.iter().enumerate().map(|(index, choice)| Item { index, choice }).collect();
    let (left_items, right_items) = items.split_at(picker.left_column_length);
    let mut rows = visible_column_rows(left_column, left_items, picker.row);
    rows.extend(visible_column_rows(right_column, right_items, picker.row));
    rows
}

/// Groups a column's items under their headings, and scrolls it so that the selected item and the
/// row below it are in view.
fn visible_column_rows<'a>(
    area: Rect,
    items: &[Item<'a>],
    selected: usize,
) -> Vec<(Rect, PickerRow<'a>)> {
    let share_heading = |first: &Item, second: &Item| {
        heading(first.choice, Lang::En) == heading(second.choice, Lang::En)
    };
    let mut rows = Vec::new();
    for group in items.chunk_by(share_heading) {
        rows.push(PickerRow::Heading(group[0]));
        rows.extend(group.iter().copied().map(PickerRow::Item));
        rows.push(PickerRow::Blank);
    }

    let selected_row =
        rows.iter().position(|row| matches!(row, PickerRow::Item(item) if item.index == selected));
    let first_visible = selected_row.map_or(0, |row| (row + 2).saturating_sub(area.height.into()));
    area.rows().zip(rows.into_iter().skip(first_visible)).collect()
}

/// The heading of the group that a choice belongs to.
pub fn heading(choice: &MapChoice, lang: Lang) -> String {
    match choice {
        MapChoice::Lesson(lesson) => lang.kind_heading(lesson.kind),
        MapChoice::NewOfKind(kind) => lang.kind_heading(*kind),
        MapChoice::Nearby(_) | MapChoice::File => lang.your_files_heading(),
        MapChoice::Practice => lang.on_your_own_heading(),
        MapChoice::BlankGraph | MapChoice::New(_) => lang.start_from_heading(),
    }
}

pub fn item_text(choice: &MapChoice, lang: Lang) -> String {
    let text = match choice {
        MapChoice::Lesson(lesson) => {
            return format!(
                "{:>2}  {}",
                lesson.number(),
                lang.localize(&lesson.file().about.title)
            );
        }
        MapChoice::Nearby(path) => {
            strip_control_chars(&path.file_name().unwrap_or_default().to_string_lossy())
        }
        MapChoice::File => lang.open_a_file() + "…",
        MapChoice::NewOfKind(kind) => lang.new_problem(*kind) + "…",
        MapChoice::Practice => lang.practice_menu_item(),
        MapChoice::BlankGraph => lang.blank_graph(),
        MapChoice::New(kind) => lang.generator_name(*kind) + "…",
    };
    format!("    {text}")
}
