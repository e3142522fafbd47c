//! Writing to the screen's buffer: clipped, in the theme's colors, and in ASCII if asked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::palette::Paint;
use crate::text::strip_name_marks;
use crate::tui::app::App;
use crate::tui::app::display_options::{DisplayOptions, Theme};

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub ascii: bool,
    pub has_marks: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, showing: &DisplayOptions) -> Self {
        Self { buffer, theme: showing.theme, ascii: showing.ascii, has_marks: showing.has_marks() }
    }

    pub fn fill(&mut self, area: Rect, paint: Paint) {
        self.fill_with(area, ' ', paint.style(self.theme));
    }

    pub fn fill_with(&mut self, area: Rect, glyph: char, style: Style) {
        let glyph = if self.ascii { to_ascii(glyph) } else { glyph };
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_char(glyph).set_style(style);
        }
    }

    /// Writes at the left of `area`'s first row, and returns the rest of that row.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return area;
        }
        let text: String = strip_name_marks(text)
            .chars()
            .map(|c| if self.ascii { to_ascii(c) } else { c })
            .collect();
        let (x, _) = self.buffer.set_stringn(
            area.x,
            area.y,
            text,
            area.width.into(),
            Style::reset().patch(style),
        );
        Rect { x, width: area.right() - x, ..area }
    }

    pub fn span(&mut self, area: Rect, text: &str, paint: Paint) -> Rect {
        self.write(area, text, paint.style(self.theme))
    }

    pub fn line(&mut self, area: Rect, text: &str, paint: Paint) {
        self.span(area, text, paint);
    }

    /// Writes at the right of `area`'s first row, and returns what is left before it.
    pub fn span_right(&mut self, area: Rect, text: &str, paint: Paint) -> Rect {
        let left = area.width.saturating_sub(width(text));
        self.span(Rect { x: area.x + left, width: area.width - left, ..area }, text, paint);
        Rect { width: left, ..area }
    }

    /// Adds to the style of what is already there.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }
}

/// The columns that a text takes.
pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// One row of an area, which is empty past its bottom.
pub fn row(area: Rect, index: usize) -> Rect {
    area.rows().nth(index).unwrap_or_default()
}

/// Text cut to a width, with a sign that it was cut.
pub fn shorten(text: &str, most: u16) -> String {
    if width(text) <= most {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += width(c.encode_utf8(&mut [0; 4]));
        used <= most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Under `--ascii`, spells out what has no stand-in of its own width.
pub fn spelled(app: &App, text: &str) -> String {
    if !app.display.ascii {
        return text.to_owned();
    }
    text.replace("√2", "sqrt(2)").replace("中文", app.lang.choose("Chinese", "中文"))
}

/// Stand-ins for the signs that some East Asian terminals draw twice as wide.
fn to_ascii(c: char) -> char {
    match c {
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
        '…' => '.',
        '≈' => '~',
        '“' | '”' => '"',
        _ => c,
    }
}
