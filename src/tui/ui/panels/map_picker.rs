//! The menu of maps: the lessons at the left and other maps at the right, each under headings.

use ratatui::layout::{Margin, Position, Rect};

use crate::lessons::built_in::LESSONS;
use crate::lessons::generated::GeneratorKind;
use crate::text::{Lang, pad, strip_control_chars};
use crate::tui::app::dialogs::map_picker::{MapChoice, MapPicker};
use crate::tui::ui::canvas::{Canvas, shorten};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::cut_right;

const LESSONS_WIDTH: u16 = 51;
const OTHERS_WIDTH: u16 = 29;

enum PickerRow<'a> {
    Heading(&'a MapChoice),
    /// A group of lessons that shows only its heading, with its first row and its last.
    Folded(&'a MapChoice, usize, usize),
    Item(usize, &'a MapChoice),
}

fn heading(choice: &MapChoice, lang: Lang) -> String {
    match choice {
        MapChoice::Lesson(lesson) => lang.lessons_on(lesson.domain),
        MapChoice::Nearby(_) | MapChoice::File => lang.in_this_folder(),
        MapChoice::BlankGraph | MapChoice::New(GeneratorKind::Graph) => lang.new_graphs(),
        MapChoice::New(GeneratorKind::Puzzle) => lang.new_puzzles(),
        MapChoice::New(_) => lang.new_grids(),
    }
}

/// Every row in sight. A column scrolls to keep the chosen one there.
fn rows(body: Rect, picker: &MapPicker) -> Vec<(Rect, PickerRow<'_>)> {
    let mut left = body.inner(Margin::new(
        body.width.saturating_sub(LESSONS_WIDTH + OTHERS_WIDTH + 8) / 2,
        u16::from(body.height > 20),
    ));
    let right = cut_right(&mut left, OTHERS_WIDTH);
    let all: Vec<(usize, &MapChoice)> = picker.choices.iter().enumerate().collect();
    let (lessons, others) = all.split_at(LESSONS.len());
    let mut placed = Vec::new();
    for (area, choices) in
        [(Rect { width: left.width.min(LESSONS_WIDTH), ..left }, lessons), (right, others)]
    {
        let mut rows = Vec::new();
        for group in choices.chunk_by(|a, b| heading(a.1, Lang::En) == heading(b.1, Lang::En)) {
            let (first, last) = (group[0].0, group[group.len() - 1].0);
            // Where the lessons would fill the window, only the chosen one's group is unfolded.
            let is_chosen =
                (first..=last).contains(&if picker.row < LESSONS.len() { picker.row } else { 0 });
            if last < LESSONS.len() && !is_chosen && usize::from(area.height) < LESSONS.len() + 6 {
                rows.extend([Some(PickerRow::Folded(group[0].1, first, last)), None]);
                continue;
            }
            rows.push(Some(PickerRow::Heading(group[0].1)));
            rows.extend(
                group
                    .iter()
                    .map(|&(index, choice)| Some(PickerRow::Item(index, choice)))
                    .chain([None]),
            );
        }
        let chosen = rows
            .iter()
            .position(|row| matches!(row, Some(PickerRow::Item(index, _)) if *index == picker.row));
        let first = chosen.map_or(0, |chosen| (chosen + 2).saturating_sub(area.height.into()));
        placed.extend(
            area.rows()
                .zip(rows.into_iter().skip(first))
                .filter_map(|(place, row)| Some((place, row?))),
        );
    }
    placed
}

pub fn draw(canvas: &mut Canvas, lang: Lang, body: Rect, picker: &MapPicker) {
    for (place, row) in rows(body, picker) {
        let (index, choice) = match row {
            PickerRow::Item(index, choice) => (index, choice),
            PickerRow::Folded(choice, first, last) => {
                let rest =
                    canvas.write(place, &format!(" {}", heading(choice, lang)), Paint::Heading);
                canvas.line(rest, &format!("  {}-{}…", first + 1, last + 1), Paint::Page);
                continue;
            }
            PickerRow::Heading(choice) => {
                canvas.line(place, &format!(" {}", heading(choice, lang)), Paint::Heading);
                continue;
            }
        };
        let text = match choice {
            MapChoice::Lesson(lesson) => format!(
                "{:>2}  {} {}",
                index + 1,
                pad(&lang.of(&lesson.file().about.title), 33),
                lesson.name
            ),
            MapChoice::Nearby(path) => {
                format!(
                    " {}",
                    strip_control_chars(&path.file_name().unwrap_or_default().to_string_lossy())
                )
            }
            MapChoice::File => format!(" {}…", lang.open_a_file()),
            MapChoice::BlankGraph => format!(" {}", lang.blank_graph()),
            MapChoice::New(kind) => format!(" {}…", lang.new_map(*kind)),
        };
        let (mark, paint) =
            if index == picker.row { ('>', Paint::Active) } else { (' ', Paint::Page) };
        canvas.line(
            place,
            &pad(&shorten(&format!("{mark}{text}"), place.width), place.width.into()),
            paint,
        );
    }
}

pub fn row_at(body: Rect, picker: &MapPicker, at: Position) -> Option<usize> {
    rows(body, picker).into_iter().find_map(|(place, row)| match row {
        PickerRow::Item(index, _) | PickerRow::Folded(_, index, _) if place.contains(at) => {
            Some(index)
        }
        _ => None,
    })
}
