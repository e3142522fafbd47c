//! Draws one board of a puzzle as a *card*: a title, the tiles, and a caption with its values.
//!
//! ```text
//! •   #4
//!   2  8  3
//!   1     4
//!   7  6  5
//!  F 5 = 1+4
//! ```

use ratatui::layout::{Rect, Size};

use crate::puzzle::{Board, Shape};
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

const TILE_WIDTH: u16 = 3;
/// The number that a board holds in the position of its blank.
pub const BLANK: u8 = 0;

/// Everything that one card shows.
pub struct Card {
    pub board: Board,
    /// The paint of the frame around the tiles.
    pub paint: Paint,
    /// The character that shows the board's state where there is no color.
    pub mark: char,
    pub title: String,
    /// Forms of the caption from the longest to the shortest. The first that fits is drawn.
    pub captions: Vec<String>,
    /// A bit mask of the positions whose tiles count toward H, and so are highlighted.
    pub counted_tiles: u16,
}

impl Card {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, shape: Shape) {
        canvas.fill(area, self.paint);
        write_centered(canvas, area, &self.title, self.paint);
        if canvas.has_marks {
            canvas.write(area, &self.mark.to_string(), self.paint);
        }
        if let Some(index) = self.first_caption_within(area.width) {
            let caption_row = nth_row(area, shape.height + 1);
            write_centered(canvas, caption_row, &self.captions[index], self.paint);
        }

        let left = area.x + (area.width - size(shape, 0).width) / 2;
        for (position, tile) in shape.tiles(self.board).enumerate() {
            let paint = if tile == BLANK {
                self.paint
            } else if is_counted(self.counted_tiles, position) {
                Paint::CountedTile
            } else {
                Paint::Tile
            };
            let pos = shape.pos(position);
            let tile_area = Rect::new(left + TILE_WIDTH * pos.x, area.y + 1 + pos.y, TILE_WIDTH, 1);
            draw_tile(canvas, tile_area, tile, paint);
        }
    }

    /// The index of the longest caption that fits.
    fn first_caption_within(&self, width: u16) -> Option<usize> {
        self.captions.iter().position(|caption| text_width(caption) <= width)
    }
}

/// The size of a card that has `frame_width` columns of frame on each side of its tiles.
pub fn size(shape: Shape, frame_width: u16) -> Size {
    // The title and the caption take a row each.
    Size::new(TILE_WIDTH * shape.width as u16 + 2 * frame_width, shape.height as u16 + 2)
}

/// Whether a position's bit is set in a mask of the tiles that count toward H.
pub fn is_counted(counted_tiles: u16, position: usize) -> bool {
    (counted_tiles >> position) & 1 == 1
}

/// Drops the forms of caption that are too long for any card, so that all cards use the same form.
pub fn unify_captions(cards: &mut [Card], card_width: u16) {
    let forms_to_drop =
        cards.iter().filter_map(|card| card.first_caption_within(card_width)).max().unwrap_or(0);
    for card in cards {
        // Every card keeps at least its shortest form.
        let shortest_index = card.captions.len().saturating_sub(1);
        card.captions.drain(..forms_to_drop.min(shortest_index));
    }
}

/// Fills an area, and writes a tile's number in its middle. The blank has no number.
pub fn draw_tile(canvas: &mut Canvas, area: Rect, tile: u8, paint: Paint) {
    canvas.fill(area, paint);
    let text = match tile {
        BLANK if canvas.has_marks => "_".to_owned(),
        BLANK => String::new(),
        _ => tile.to_string(),
    };
    write_centered(canvas, nth_row(area, usize::from(area.height / 2)), &text, paint);
}

/// Writes bold text in the middle of an area's first row, but only if all of it fits.
pub fn write_centered(canvas: &mut Canvas, area: Rect, text: &str, paint: Paint) {
    let width = text_width(text);
    if width <= area.width {
        let text_area = Rect { x: area.x + (area.width - width) / 2, width, ..area };
        canvas.write_styled(text_area, text, canvas.bold_style(paint));
    }
}
