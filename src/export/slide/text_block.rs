//! Sets a slide's text and legend as SVG, from the top down, in a column of a given width.

use unicode_width::UnicodeWidthStr;

use crate::export::svg::{LegendEntry, escape_xml};
use crate::text::{split_at_name_marks, wrap};

/// The fonts differ between machines, so this is a generous width for one column of text, as a
/// fraction of the font size. A Chinese character takes two columns.
const COLUMN_WIDTH: f64 = 0.55;
const LINE_SPACING: f64 = 1.3;

/// Text whose top left corner is at the origin.
pub struct TextBlock {
    width: f64,
    pub height: f64,
    pub elements: String,
}

impl TextBlock {
    pub fn new(width: f64) -> Self {
        Self { width, height: 0.0, elements: String::new() }
    }

    /// Adds wrapped text, with the names of nodes in bold. The attributes are not escaped.
    pub fn add_text(&mut self, text: &str, font_size: f64, attributes: &str) {
        let columns = (self.width / (COLUMN_WIDTH * font_size)) as usize;
        let mut is_in_name = false;
        for line in wrap(text, columns) {
            let mut content = String::new();
            for (run, is_name) in split_at_name_marks(&line, &mut is_in_name) {
                let run = escape_xml(run);
                if is_name {
                    content += &format!("<tspan font-weight=\"bold\">{run}</tspan>");
                } else {
                    content += &run;
                }
            }
            let baseline = self.height + font_size;
            // Without `xml:space`, LibreOffice drops the space before a name.
            self.elements += &format!(
                "<text y=\"{baseline:.1}\" font-size=\"{font_size}\" xml:space=\"preserve\" \
                 {attributes}>{content}</text>\n"
            );
            self.height += LINE_SPACING * font_size;
        }
    }

    /// Adds colored squares, each followed by its name, on as many lines as they need.
    pub fn add_legend(&mut self, entries: &[LegendEntry], font_size: f64) {
        let line_height = 1.5 * font_size;
        let mut x = 0.0;
        for LegendEntry { color, name } in entries {
            let width = font_size * (1.3 + COLUMN_WIDTH * name.width() as f64);
            if x > 0.0 && x + width > self.width {
                x = 0.0;
                self.height += line_height;
            }
            let top = self.height + 0.15 * font_size;
            let name_left = x + 1.3 * font_size;
            let baseline = self.height + font_size;
            self.elements += &format!(
                "<rect x=\"{x:.1}\" y=\"{top:.1}\" width=\"{font_size}\" height=\"{font_size}\" \
                 fill=\"{color}\" stroke=\"#555\"/>\
                 <text x=\"{name_left:.1}\" y=\"{baseline:.1}\" font-size=\"{font_size}\">{name}</text>\n"
            );
            x += width + 0.7 * font_size;
        }
        self.height += line_height;
    }

    /// The text as one element, with its top left corner at this point.
    pub fn placed_at(&self, x: f64, y: f64) -> String {
        format!("<g transform=\"translate({x:.1} {y:.1})\">\n{}</g>\n", self.elements)
    }
}
