//! One cell, in as much detail as it has room for.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, row, width};
use super::palette::Paint;
use super::scene::{Content, Scene, Tile};
use crate::app::camera::Detail;
use crate::app::showing::Theme;
use crate::grid::Endpoint;
use crate::search::Look;
use crate::text::Lang;

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect, detail: Detail, tile: &Tile) {
    fill(canvas, area, tile.paint);
    let mut pen = Pen { style: tile.paint.style(canvas.theme), canvas, area };
    let uses_f = scene.view.is_some_and(|view| view.problem().algorithm.uses_f());
    let lang = scene.app.lang;
    match (detail, &tile.content) {
        (Detail::Glyph | Detail::Blocks(_), _) => pen.glyph(tile),
        (_, Content::Nothing) => pen.unreached(tile, lang),
        (Detail::Numbers, Content::Figures(look)) => pen.figures(tile, *look, uses_f, lang),
        (_, Content::Figures(Look { cell, .. })) => {
            pen.top_row(tile, &if uses_f { cell.f } else { cell.g }.to_string(), lang)
        }
        (_, Content::Value(value, remark)) => {
            pen.top_row(tile, value, lang);
            pen.put(1, 0, remark);
        }
    }
}

/// A wall is colored spaces, or `#` where there is no color.
pub fn fill(canvas: &mut Canvas, area: Rect, paint: Paint) {
    let glyph =
        if paint == Paint::Wall && canvas.theme == Theme::Mono { paint.glyph() } else { ' ' };
    canvas.fill_with(area, glyph, paint.style(canvas.theme));
}

struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    style: Style,
}

impl Pen<'_, '_> {
    fn put(&mut self, line: u16, indent: u16, text: &str) {
        let row = row(self.area, line.into());
        self.canvas.write(
            Rect { x: row.x + indent, width: row.width.saturating_sub(indent), ..row },
            text,
            self.style,
        );
    }

    fn put_bold(&mut self, line: u16, indent: u16, text: &str) {
        Pen {
            canvas: self.canvas,
            area: self.area,
            style: self.style.add_modifier(Modifier::BOLD),
        }
        .put(line, indent, text);
    }

    /// The indent that centers a text.
    fn center(&self, text: &str) -> u16 {
        self.area.width.saturating_sub(width(text)) / 2
    }

    /// Large cells keep their numbers off the edge.
    fn margin(&self) -> u16 {
        u16::from(self.area.height > 3)
    }

    fn glyph(&mut self, tile: &Tile) {
        let first = match (tile.end, tile.roughness) {
            (Some(end), _) => super::scene::end_paint(end).glyph(),
            (_, Some(factor)) => char::from(b'0' + factor),
            _ if tile.paint == Paint::Floor && tile.mark == ' ' => '.',
            _ if tile.paint == Paint::Wall && tile.mark == ' ' => return,
            _ => ' ',
        };
        let mark = if let Paint::Order(_) = tile.paint { tile.paint.glyph() } else { tile.mark };
        self.put(0, 0, &String::from_iter([first, mark]));
    }

    fn unreached(&mut self, tile: &Tile, lang: Lang) {
        let has_mark = tile.mark != ' ';
        let room = self.area.width - u16::from(has_mark && self.area.height == 1);
        let label =
            labels(tile, lang).into_iter().find(|label| width(label) <= room).unwrap_or_default();
        let line = if has_mark && self.area.height == 2 { 1 } else { (self.area.height - 1) / 2 };
        self.put_bold(line, self.center(&label).min(room - width(&label)), &label);
        if has_mark {
            self.put_bold(0, self.area.width - 1 - self.margin(), &tile.mark.to_string());
        }
    }

    /// A number at the left and the mark at the right, with as much of a label as fits between.
    fn top_row(&mut self, tile: &Tile, number: &str, lang: Lang) {
        let (margin, mut right) = (self.margin(), tile.mark.to_string());
        let room = self.area.width.saturating_sub(2 * margin + width(number) + 1);
        let label = labels(tile, lang)
            .into_iter()
            .find(|label| width(label) + u16::from(width(label) > 2) <= room);
        if self.area.height > 3 {
            let label = labels(tile, lang)
                .into_iter()
                .find(|label| width(label) <= self.area.width)
                .unwrap_or_default();
            self.put_bold(1, self.center(&label), &label);
        } else if let Some(label) = label {
            right = label + &right;
        } else if let Some(end) = tile.end {
            right = super::scene::end_paint(end).glyph().to_string();
        }
        self.put(0, self.area.width.saturating_sub(margin + width(&right)), &right);
        self.put_bold(0, margin, number);
    }

    /// F top left, G bottom left, H bottom right, and the arrow to the parent.
    fn figures(&mut self, tile: &Tile, look: Look, uses_f: bool, lang: Lang) {
        let shown =
            |cost: crate::search::Cost| if uses_f { cost.to_string() } else { String::new() };
        let (f, g, h) = (shown(look.cell.f), look.cell.g.to_string(), shown(look.cell.h));
        let (last, full) = (self.area.height - 1, self.area.width);
        // Long numbers need the margins more than the eye does.
        let margin = self.margin().min(full.saturating_sub(width(&g) + width(&h) + 1) / 2);
        self.top_row(tile, &f, lang);
        self.put(last, margin, &g);
        self.put(last, full.saturating_sub(margin + width(&h)), &h);
        if let Some(direction) = look.to_parent() {
            let arrow = direction.arrow().to_string();
            match self.area.height {
                2 => self.put(
                    1,
                    self.center(&arrow).min(full.saturating_sub(width(&h) + 1)).max(width(&g)),
                    &arrow,
                ),
                height => self.put_bold(height / 2, self.center(&arrow), &arrow),
            }
        }
    }
}

/// What to call a cell, from the fullest form to the shortest.
fn labels(tile: &Tile, lang: Lang) -> Vec<String> {
    let cost = tile.roughness.map(|factor| format!("×{factor}")).unwrap_or_default();
    let Some(end) = tile.end else { return vec![cost] };
    let letter = if end == Endpoint::Start { lang.start_letter() } else { lang.goal_letter() };
    let plain = super::scene::end_paint(end).glyph().to_string();
    let labels = [lang.endpoint(end) + &cost, letter + &cost, plain.clone() + &cost, cost, plain];
    labels.into_iter().filter(|label| !label.is_empty()).collect()
}
