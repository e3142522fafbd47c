//! One board of a puzzle, between a title and a line of figures.

use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;

use crate::puzzle::{Board, Shape};
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

/// One tile's columns.
const TILE: u16 = 3;

pub struct Card {
    pub board: Board,
    pub paint: Paint,
    /// What stands for its paint where there is no color.
    pub mark: char,
    pub title: String,
    /// Ever shorter forms of the last line.
    pub feet: Vec<String>,
    /// A bit for each place whose tile stands out.
    pub counted: u16,
}

/// With this many columns of frame at each side.
pub fn size(shape: Shape, frame: u16) -> Size {
    Size::new(TILE * shape.width as u16 + 2 * frame, shape.height as u16 + 2)
}

/// Writes in the middle of an area's first row, if all of the text fits.
pub fn center(canvas: &mut Canvas, area: Rect, text: &str, paint: Paint) {
    if let Some(spare) = area.width.checked_sub(text_width(text)) {
        let place = Rect { x: area.x + spare / 2, width: text_width(text), ..area };
        canvas.write_styled(place, text, paint.style(canvas.theme).add_modifier(Modifier::BOLD));
    }
}

/// One place of a board, in the middle row of its area. The blank shows what is under it.
pub fn draw_tile(canvas: &mut Canvas, area: Rect, tile: u8, paint: Paint) {
    canvas.fill(area, paint);
    let text = match tile {
        0 if canvas.has_marks => "_".to_owned(),
        0 => String::new(),
        _ => tile.to_string(),
    };
    center(canvas, nth_row(area, usize::from(area.height / 2)), &text, paint);
}

/// Leaves each card the forms that all have room for, so that neighbors read alike.
pub fn match_feet(cards: &mut [Card], room: u16) {
    let first_fit = |card: &Card| card.feet.iter().position(|foot| text_width(foot) <= room);
    let too_long = cards.iter().filter_map(first_fit).max().unwrap_or(0);
    for Card { feet, .. } in cards {
        feet.drain(..too_long.min(feet.len().saturating_sub(1)));
    }
}

impl Card {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, shape: Shape) {
        canvas.fill(area, self.paint);
        center(canvas, area, &self.title, self.paint);
        if canvas.has_marks {
            canvas.line(area, &self.mark.to_string(), self.paint);
        }
        let foot = self.feet.iter().find(|foot| text_width(foot) <= area.width);
        center(
            canvas,
            nth_row(area, shape.height + 1),
            foot.map_or("", String::as_str),
            self.paint,
        );
        let left = area.x + (area.width - size(shape, 0).width) / 2;
        for (place, tile) in shape.tiles(self.board).enumerate() {
            let paint = match tile {
                0 => self.paint,
                _ if self.counted >> place & 1 == 1 => Paint::CountedTile,
                _ => Paint::Tile,
            };
            let pos = shape.pos(place);
            draw_tile(
                canvas,
                Rect::new(left + TILE * pos.x, area.y + 1 + pos.y, TILE, 1),
                tile,
                paint,
            );
        }
    }
}
