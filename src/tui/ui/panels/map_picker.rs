//! Draws the menu of maps, with the built-in lessons at the left and all other maps at the right.
//!
//! ```text
//!  Lessons on grids                     Your files
//! > 1  A wall in the way    wall         Open a file…
//!   2  No way through       no-path
//!                                       New graphs
//!  Lessons on graphs  12-16…             A blank graph
//! ```
//!
//! In a low window, groups of lessons are folded into one row, as in the last line here.

use ratatui::layout::{Margin, Position, Rect};

use super::menus::draw_item;
use crate::lessons::built_in::LESSONS;
use crate::lessons::generated::GeneratorKind;
use crate::text::{Lang, pad, strip_control_chars};
use crate::tui::app::dialogs::map_picker::{MapChoice, MapPicker};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::cut_right;

const LESSONS_WIDTH: u16 = 51;
const LESSON_TITLE_WIDTH: usize = 33;
const OTHER_MAPS_WIDTH: u16 = 29;
/// The gap between the two columns, in a window that is wide enough.
const COLUMN_GAP: u16 = 8;
/// An area with more rows than this leaves one blank at its top and at its bottom.
const MAX_HEIGHT_WITHOUT_MARGIN: u16 = 20;
/// The rows that the lessons' headings and the blank rows between their groups take.
const LESSON_HEADING_ROWS: usize = 6;

/// A choice together with its index in the picker.
#[derive(Clone, Copy)]
struct Item<'a> {
    index: usize,
    choice: &'a MapChoice,
}

enum PickerRow<'a> {
    /// The heading of the group that starts with this item.
    Heading(Item<'a>),
    /// A group of lessons that shows only its heading and its range of numbers.
    Folded {
        first: Item<'a>,
        last: Item<'a>,
    },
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
            PickerRow::Folded { first, last } => {
                let text = format!(" {}", heading(first.choice, lang));
                let rest = canvas.write(row_area, &text, Paint::Heading);
                let numbers = format!("  {}-{}…", first.index + 1, last.index + 1);
                canvas.write(rest, &numbers, Paint::Page);
            }
            PickerRow::Item(item) => {
                draw_item(canvas, row_area, &item_text(item, lang), item.index == picker.row);
            }
            PickerRow::Blank => {}
        }
    }
}

/// The index of the choice at this position. A folded group stands for its first choice.
pub fn row_at(area: Rect, picker: &MapPicker, position: Position) -> Option<usize> {
    for (row_area, row) in visible_rows(area, picker) {
        if let PickerRow::Item(item) | PickerRow::Folded { first: item, .. } = row
            && row_area.contains(position)
        {
            return Some(item.index);
        }
    }
    None
}

/// The visible rows of both columns, each with its area on the screen.
fn visible_rows(area: Rect, picker: &MapPicker) -> Vec<(Rect, PickerRow<'_>)> {
    let margin_x = area.width.saturating_sub(LESSONS_WIDTH + COLUMN_GAP + OTHER_MAPS_WIDTH) / 2;
    let margin_y = if area.height > MAX_HEIGHT_WITHOUT_MARGIN { 1 } else { 0 };
    let mut left_column = area.inner(Margin::new(margin_x, margin_y));
    let right_column = cut_right(&mut left_column, OTHER_MAPS_WIDTH);
    left_column.width = left_column.width.min(LESSONS_WIDTH);

    let items: Vec<Item> =
        picker.choices.iter().enumerate().map(|(index, choice)| Item { index, choice }).collect();
    let (lessons, other_maps) = items.split_at(LESSONS.len());
    let mut rows = visible_column_rows(left_column, lessons, picker.row);
    rows.extend(visible_column_rows(right_column, other_maps, picker.row));
    rows
}

/// Scrolls one column so that the selected item and the row below it are in view.
fn visible_column_rows<'a>(
    area: Rect,
    items: &[Item<'a>],
    selected: usize,
) -> Vec<(Rect, PickerRow<'a>)> {
    let height = usize::from(area.height);
    let rows = all_column_rows(items, selected, height);
    let selected_row =
        rows.iter().position(|row| matches!(row, PickerRow::Item(item) if item.index == selected));
    let first_visible = selected_row.map_or(0, |row| (row + 2).saturating_sub(height));
    area.rows().zip(rows.into_iter().skip(first_visible)).collect()
}

/// Groups a column's items under their headings.
fn all_column_rows<'a>(items: &[Item<'a>], selected: usize, height: usize) -> Vec<PickerRow<'a>> {
    // If the lessons do not all fit, only the selected lesson's group, or else the first, is open.
    let folds_lessons = height < LESSONS.len() + LESSON_HEADING_ROWS;
    let open_lesson = if selected < LESSONS.len() { selected } else { 0 };
    let share_heading = |first: &Item, second: &Item| {
        heading(first.choice, Lang::En) == heading(second.choice, Lang::En)
    };

    let mut rows = Vec::new();
    for group in items.chunk_by(share_heading) {
        let first = group[0];
        let last = group[group.len() - 1];
        let is_lesson_group = last.index < LESSONS.len();
        if folds_lessons && is_lesson_group && !(first.index..=last.index).contains(&open_lesson) {
            rows.push(PickerRow::Folded { first, last });
        } else {
            rows.push(PickerRow::Heading(first));
            rows.extend(group.iter().copied().map(PickerRow::Item));
        }
        rows.push(PickerRow::Blank);
    }
    rows
}

/// The heading of the group that a choice belongs to.
fn heading(choice: &MapChoice, lang: Lang) -> String {
    match choice {
        MapChoice::Lesson(lesson) => lang.lessons_heading(lesson.kind),
        MapChoice::Nearby(_) | MapChoice::File => lang.your_files_heading(),
        MapChoice::BlankGraph | MapChoice::New(GeneratorKind::Graph | GeneratorKind::Exam) => {
            lang.new_graphs()
        }
        MapChoice::New(GeneratorKind::Puzzle) => lang.new_puzzles(),
        MapChoice::New(
            GeneratorKind::Empty
            | GeneratorKind::Random
            | GeneratorKind::Maze
            | GeneratorKind::Terrain
            | GeneratorKind::Exercise,
        ) => lang.new_grids(),
    }
}

fn item_text(Item { index, choice }: Item, lang: Lang) -> String {
    match choice {
        MapChoice::Lesson(lesson) => {
            let title = pad(&lang.localize(&lesson.file().about.title), LESSON_TITLE_WIDTH);
            format!("{:>2}  {title} {}", index + 1, lesson.name)
        }
        MapChoice::Nearby(path) => {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy();
            format!(" {}", strip_control_chars(&file_name))
        }
        MapChoice::File => format!(" {}…", lang.open_a_file()),
        MapChoice::BlankGraph => format!(" {}", lang.blank_graph()),
        MapChoice::New(kind) => format!(" {}…", lang.generator_name(*kind)),
    }
}
