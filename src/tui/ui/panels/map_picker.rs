//! The menu of maps: the lessons at the left and other maps at the right, each under headings.

use ratatui::layout::{Margin, Position, Rect};

use crate::lessons::built_in::LESSONS;
use crate::lessons::generated::GeneratorKind;
use crate::text::{Lang, clean, pad};
use crate::tui::app::dialogs::map_picker::{Choice, Picker};
use crate::tui::ui::canvas::{Canvas, shorten};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::cut_right;

const LESSONS_WIDTH: u16 = 51;
const OTHERS_WIDTH: u16 = 29;

enum Row<'a> {
    Heading(&'a Choice),
    /// A group of lessons that shows only its heading, with its first row and its last.
    Folded(&'a Choice, usize, usize),
    Item(usize, &'a Choice),
}

fn heading(choice: &Choice, lang: Lang) -> String {
    match choice {
        Choice::Lesson(lesson) => lang.lessons_on(lesson.domain),
        Choice::Nearby(_) | Choice::File => lang.in_this_folder(),
        Choice::BlankGraph | Choice::New(GeneratorKind::Graph) => lang.new_graphs(),
        Choice::New(GeneratorKind::Puzzle) => lang.new_puzzles(),
        Choice::New(_) => lang.new_grids(),
    }
}

/// Every row in sight. A column scrolls to keep the chosen one there.
fn rows(body: Rect, picker: &Picker) -> Vec<(Rect, Row<'_>)> {
    let mut left = body.inner(Margin::new(
        body.width.saturating_sub(LESSONS_WIDTH + OTHERS_WIDTH + 8) / 2,
        u16::from(body.height > 20),
    ));
    let right = cut_right(&mut left, OTHERS_WIDTH);
    let all: Vec<(usize, &Choice)> = picker.choices.iter().enumerate().collect();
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
                rows.extend([Some(Row::Folded(group[0].1, first, last)), None]);
                continue;
            }
            rows.push(Some(Row::Heading(group[0].1)));
            rows.extend(
                group.iter().map(|&(index, choice)| Some(Row::Item(index, choice))).chain([None]),
            );
        }
        let chosen = rows
            .iter()
            .position(|row| matches!(row, Some(Row::Item(index, _)) if *index == picker.row));
        let first = chosen.map_or(0, |chosen| (chosen + 2).saturating_sub(area.height.into()));
        placed.extend(
            area.rows()
                .zip(rows.into_iter().skip(first))
                .filter_map(|(place, row)| Some((place, row?))),
        );
    }
    placed
}

pub fn draw(canvas: &mut Canvas, lang: Lang, body: Rect, picker: &Picker) {
    for (place, row) in rows(body, picker) {
        let (index, choice) = match row {
            Row::Item(index, choice) => (index, choice),
            Row::Folded(choice, first, last) => {
                let rest =
                    canvas.span(place, &format!(" {}", heading(choice, lang)), Paint::Heading);
                canvas.line(rest, &format!("  {}-{}…", first + 1, last + 1), Paint::Page);
                continue;
            }
            Row::Heading(choice) => {
                canvas.line(place, &format!(" {}", heading(choice, lang)), Paint::Heading);
                continue;
            }
        };
        let text = match choice {
            Choice::Lesson(lesson) => format!(
                "{:>2}  {} {}",
                index + 1,
                pad(&lang.of(&lesson.file().about.title), 33),
                lesson.name
            ),
            Choice::Nearby(path) => {
                format!(" {}", clean(&path.file_name().unwrap_or_default().to_string_lossy()))
            }
            Choice::File => format!(" {}…", lang.open_a_file()),
            Choice::BlankGraph => format!(" {}", lang.blank_graph()),
            Choice::New(kind) => format!(" {}…", lang.new_map(*kind)),
        };
        let (mark, paint) =
            if index == picker.row { ('>', Paint::Lit) } else { (' ', Paint::Page) };
        canvas.line(
            place,
            &pad(&shorten(&format!("{mark}{text}"), place.width), place.width.into()),
            paint,
        );
    }
}

pub fn row_at(body: Rect, picker: &Picker, at: Position) -> Option<usize> {
    rows(body, picker).into_iter().find_map(|(place, row)| match row {
        Row::Item(index, _) | Row::Folded(_, index, _) if place.contains(at) => Some(index),
        _ => None,
    })
}
