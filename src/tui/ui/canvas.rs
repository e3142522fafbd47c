//! Writes text into ratatui's screen buffer, and measures text in terminal columns.
//!
//! All drawing goes through [`Canvas`], which clips to the screen, applies the theme, and replaces
//! symbols under `--ascii`. Writing returns the unused part of the row, so that the next piece of
//! text can continue from there.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::palette::Paint;
use crate::text::strip_name_marks;
use crate::tui::app::App;
use crate::tui::app::display_options::{DisplayOptions, Theme};

/// The screen buffer, together with the options that affect everything drawn in it.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    /// Whether symbols are replaced with ASCII characters.
    pub ascii: bool,
    /// Whether a node's state is shown by a mark, such as `•` for open, and not by color alone.
    pub has_marks: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, options: &DisplayOptions) -> Self {
        Self { buffer, theme: options.theme, ascii: options.ascii, has_marks: options.has_marks() }
    }

    /// The style of a paint in the current theme.
    pub fn style(&self, paint: Paint) -> Style {
        paint.style(self.theme)
    }

    pub fn bold_style(&self, paint: Paint) -> Style {
        self.style(paint).add_modifier(Modifier::BOLD)
    }

    /// The background color of a paint in the current theme.
    pub fn background(&self, paint: Paint) -> Color {
        self.style(paint).bg.unwrap_or_default()
    }

    /// Fills an area with spaces.
    pub fn fill(&mut self, area: Rect, paint: Paint) {
        self.fill_with(area, ' ', self.style(paint));
    }

    pub fn fill_with(&mut self, area: Rect, glyph: char, style: Style) {
        let glyph = self.displayed_char(glyph);
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_char(glyph).set_style(style);
        }
    }

    /// Gives the upper and lower half of each character in an area different background colors.
    pub fn fill_halves(&mut self, area: Rect, upper: Paint, lower: Paint) {
        let style = Style::new().fg(self.background(upper)).bg(self.background(lower));
        self.fill_with(area, '▀', style);
    }

    /// Writes at the left of `area`'s first row, and returns the part of `area` after the text.
    pub fn write(&mut self, area: Rect, text: &str, paint: Paint) -> Rect {
        self.write_styled(area, text, self.style(paint))
    }

    /// Like [`Self::write`], for text that needs more than a paint, such as bold or an underline.
    pub fn write_styled(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return area;
        }
        let text: String =
            strip_name_marks(text).chars().map(|glyph| self.displayed_char(glyph)).collect();
        let style = Style::reset().patch(style);
        let (end_x, _) = self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
        Rect { x: end_x, width: area.right() - end_x, ..area }
    }

    /// Writes at the right of `area`'s first row, and returns the part of `area` before the text.
    pub fn write_right(&mut self, area: Rect, text: &str, paint: Paint) -> Rect {
        let indent = area.width.saturating_sub(text_width(text));
        self.write(Rect { x: area.x + indent, width: area.width - indent, ..area }, text, paint);
        Rect { width: indent, ..area }
    }

    /// Draws the cursor as brackets just outside an area, which leaves its contents readable.
    pub fn draw_cursor_around(&mut self, area: Rect) {
        let style = self.style(Paint::Cursor);
        self.fill_with(Rect { x: area.x - 1, width: 1, ..area }, '[', style);
        self.fill_with(Rect { x: area.right(), width: 1, ..area }, ']', style);
    }

    /// Adds to the style of what is already drawn in an area.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    fn displayed_char(&self, glyph: char) -> char {
        if self.ascii { to_ascii(glyph) } else { glyph }
    }
}

/// The number of terminal columns that a text takes. A Chinese character takes two.
pub fn text_width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// One row of an area, or an empty rectangle if `index` is past the last row.
pub fn nth_row(area: Rect, index: usize) -> Rect {
    area.rows().nth(index).unwrap_or_default()
}

/// Cuts a text that is wider than `max_width`, and ends it with an ellipsis.
pub fn shorten(text: &str, max_width: u16) -> String {
    if text_width(text) <= max_width {
        return text.to_owned();
    }

    let mut shortened = String::new();
    let mut used_width = text_width("…");
    for character in text.chars() {
        used_width += text_width(&character.to_string());
        if used_width > max_width {
            break;
        }
        shortened.push(character);
    }
    shortened.push('…');
    shortened
}

/// Under `--ascii`, spells out the symbols that have no replacement of the same width.
///
/// This changes the text's width, so it has to happen before the text is measured or wrapped.
pub fn spell_out_symbols(app: &App, text: &str) -> String {
    if !app.display.ascii {
        return text.to_owned();
    }
    text.replace("√2", "sqrt(2)").replace("中文", app.lang.choose("Chinese", "中文"))
}

/// Replaces the symbols that some East Asian terminals draw twice as wide as other terminals do.
fn to_ascii(glyph: char) -> char {
    match glyph {
        '→' => '>',
        '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '↘' | '↖' => '\\',
        '↗' | '↙' => '/',
        '│' => '|',
        '─' | '·' | '–' => '-',
        '»' => '>',
        '↺' => '@',
        '┼' | '├' | '┤' | '┬' | '┴' | '┌' | '┐' | '└' | '┘' => '+',
        '━' => '=',
        '✓' | '×' => 'x',
        '•' => ':',
        '★' => 'E',
        '●' => '*',
        '○' => '.',
        '…' => '.',
        '≈' => '~',
        '“' | '”' => '"',
        _ => glyph,
    }
}
