//! Draws the lines from a node to its children.

use ratatui::layout::Rect;

use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;

/// Draws the row of lines, such as `┌───┬─┴─┐`, right below a parent. It must have a child.
pub fn draw(canvas: &mut Canvas, parent_area: Rect, children: &[Rect]) {
    let middle_x = |area: Rect| area.x + area.width / 2;
    let parent_x = middle_x(parent_area);
    let child_xs: Vec<u16> = children.iter().map(|&child| middle_x(child)).collect();
    let left = child_xs[0].min(parent_x);
    let right = child_xs[child_xs.len() - 1].max(parent_x);

    for x in left..=right {
        let goes_up = x == parent_x;
        let goes_down = child_xs.contains(&x);
        let [left_end, middle, right_end] = match (goes_up, goes_down) {
            (true, true) => ['├', '┼', '┤'],
            (true, false) => ['└', '┴', '┘'],
            (false, true) => ['┌', '┬', '┐'],
            (false, false) => ['─', '─', '─'],
        };
        let glyph = if left == right {
            '│'
        } else if x == left {
            left_end
        } else if x == right {
            right_end
        } else {
            middle
        };
        let area = Rect::new(x, parent_area.bottom(), 1, 1);
        canvas.fill_with(area, glyph, canvas.style(Paint::Edge));
    }
}
