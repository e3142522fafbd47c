//! Draws the state of each skill in practice, and the present skill's streak beside a question.
//!
//! ```text
//!  skill to practice     right in a row     lesson to revisit
//!  Pick the next node    ●●●●●●● mastered    1 A wall in the way
//! >Expand a node         ●○○○               12 A* on a graph
//! ```

use ratatui::layout::{Margin, Position, Rect};

use super::menus::draw_item;
use crate::practice::{Progress, Skill};
use crate::text::{Lang, Tone, pad, wrap};
use crate::tui::app::App;
use crate::tui::app::dialogs::skills_panel::{SkillsItem, SkillsPanel};
use crate::tui::app::practice::Practice;
use crate::tui::ui::canvas::{Canvas, nth_row, shorten};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::{cut_right, cut_top};

const MAX_WIDTH: u16 = 80;
const TITLE_WIDTH: usize = 20;
const LEFT_COLUMN_WIDTH: u16 = 39;
/// The headings, the skills, "all skills" and a blank row.
const TABLE_HEIGHT: u16 = Skill::ALL.len() as u16 + 3;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect, panel: &SkillsPanel) {
    let Some(Practice { progress, .. }) = &app.practice else { return };
    let lang = app.lang;
    let (left, right, below) = split(area);

    let heading = format!(" {}{}", pad(&lang.skill_column(), TITLE_WIDTH), lang.streak_label());
    canvas.write(left, &heading, Paint::Heading);
    canvas.write(right, &format!(" {}", lang.lesson_column()), Paint::Heading);
    for (index, &item) in panel.items.iter().enumerate() {
        let row = item_area(area, item);
        let text = shorten(&item_text(lang, progress, item), row.width.saturating_sub(1));
        draw_item(canvas, row, &text, index == panel.selected);
    }

    let mut rows = below.inner(Margin::new(1, 0)).rows();
    for (text, tone) in summary(lang, progress) {
        for (line, row) in wrap(&text, below.width.saturating_sub(2).into()).iter().zip(&mut rows) {
            canvas.write(row, line, Paint::Text(tone));
        }
    }
}

/// The index of the item at this position.
pub fn item_at(area: Rect, panel: &SkillsPanel, position: Position) -> Option<usize> {
    panel.items.iter().position(|&item| item_area(area, item).contains(position))
}

/// Draws the streak of the present question's skill, in the place of the progress bar.
pub fn draw_streak(canvas: &mut Canvas, lang: Lang, practice: &Practice, area: Rect) {
    let skill = practice.question.skill;
    let is_mastered = practice.progress.is_mastered(skill);
    let label = if is_mastered { lang.mastered_label() } else { lang.streak_label() };
    let dots = format!(" {} ", streak_dots(&practice.progress, skill));
    let rest = canvas.write_right(area, &dots, Paint::Text(Tone::Added));
    canvas.write_right(rest, &label, Paint::Muted);
}

/// The two columns of the table, and the area below it.
fn split(area: Rect) -> (Rect, Rect, Rect) {
    let margin_y = if area.height > TABLE_HEIGHT + 6 { 1 } else { 0 };
    let mut below = area.inner(Margin::new(area.width.saturating_sub(MAX_WIDTH) / 2, margin_y));
    let mut left = cut_top(&mut below, TABLE_HEIGHT);
    let right = cut_right(&mut left, below.width.saturating_sub(LEFT_COLUMN_WIDTH));
    (left, right, below)
}

fn item_area(area: Rect, item: SkillsItem) -> Rect {
    let (left, right, _) = split(area);
    match item {
        SkillsItem::Practice(Some(skill)) => nth_row(left, 1 + skill as usize),
        SkillsItem::Practice(None) => nth_row(left, 1 + Skill::ALL.len()),
        SkillsItem::Lesson(skill, _) => nth_row(right, 1 + skill as usize),
    }
}

pub fn item_text(lang: Lang, progress: &Progress, item: SkillsItem) -> String {
    match item {
        SkillsItem::Practice(None) => lang.all_skills(),
        SkillsItem::Practice(Some(skill)) => {
            let state = if progress.is_mastered(skill) {
                lang.mastered_label()
            } else if progress.record_of(skill).answered == 0 {
                lang.not_tried_label()
            } else {
                String::new()
            };
            let title = pad(&lang.skill_title(skill), TITLE_WIDTH);
            format!("{title}{:7} {state}", streak_dots(progress, skill))
        }
        SkillsItem::Lesson(_, lesson) => {
            format!("{:>2} {}", lesson.number(), lang.localize(&lesson.file().about.title))
        }
    }
}

fn streak_dots(progress: &Progress, skill: Skill) -> String {
    let streak = progress.shown_streak(skill);
    (0..skill.required_streak()).map(|index| if index < streak { '●' } else { '○' }).collect()
}

pub fn summary(lang: Lang, progress: &Progress) -> Vec<(String, Tone)> {
    if progress.is_ready() {
        return vec![(lang.ready_for_the_exam(), Tone::Added)];
    }
    let mut paragraphs =
        vec![(lang.skills_summary(progress.mastered_count(), Skill::ALL.len()), Tone::Current)];

    let mut titles = Vec::new();
    for skill in Skill::ALL {
        if let Some(misconception) = progress.suspected_misconception(skill) {
            let title = lang.misconception_title(misconception, skill.usual_kind());
            if !titles.contains(&title) {
                titles.push(title);
            }
        }
    }
    if !titles.is_empty() {
        paragraphs
            .push((lang.mistakes_to_watch(&titles.join(lang.choose("; ", "；"))), Tone::Plain));
    }
    paragraphs
}
