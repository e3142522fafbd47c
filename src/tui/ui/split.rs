//! Splits a rectangle of the screen by cutting strips off its sides.
//!
//! Each function returns the strip and shrinks `area` to what remains. A strip is never larger
//! than the area that it is cut from.

use ratatui::layout::Rect;

pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let strip = Rect { height: rows.min(area.height), ..*area };
    area.y = strip.bottom();
    area.height -= strip.height;
    strip
}

pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    area.height -= rows;
    Rect { y: area.bottom(), height: rows, ..*area }
}

pub fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    area.width -= columns;
    Rect { x: area.right(), width: columns, ..*area }
}
