//! Converts ratatui's buffer to the JSON that `page/canvas.js` paints.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// For each row, its runs of cells that have the same style and the same width.
pub fn rows_as_json(buffer: &Buffer) -> Value {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    rows.map(|row| visible_cells(row).chunk_by(look_alike).map(run_as_json).collect::<Value>())
        .collect()
}

/// Leaves out the cell that each wide character covers.
fn visible_cells(row: &[Cell]) -> Vec<&Cell> {
    let mut cells = Vec::new();
    let mut x = 0;
    while let Some(cell) = row.get(x) {
        cells.push(cell);
        x += width(cell);
    }
    cells
}

fn width(cell: &Cell) -> usize {
    cell.symbol().width().max(1)
}

fn look_alike(first: &&Cell, second: &&Cell) -> bool {
    first.style() == second.style() && width(first) == width(second)
}

fn run_as_json(cells: &[&Cell]) -> Value {
    let first = cells[0];
    let mut color = css_color(first.fg, "#000000");
    let mut background = css_color(first.bg, "#ffffff");
    if first.modifier.contains(Modifier::REVERSED) {
        std::mem::swap(&mut color, &mut background);
    }
    json!({
        "symbols": cells.iter().map(|cell| cell.symbol()).collect::<Value>(),
        "symbolWidth": width(first),
        "color": color,
        "background": background,
        "isBold": first.modifier.contains(Modifier::BOLD),
        "isUnderlined": first.modifier.contains(Modifier::UNDERLINED),
        "isCrossedOut": first.modifier.contains(Modifier::CROSSED_OUT),
    })
}

/// The themes use only xterm's cube of 6x6x6 colors and its 24 grays. The mono theme has no colors,
/// and gets the default.
fn css_color(color: Color, default: &str) -> String {
    const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let [red, green, blue] = match color {
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Indexed(index @ 16..) => {
            let cube_index = usize::from(index - 16);
            [cube_index / 36, cube_index / 6 % 6, cube_index % 6].map(|level| CUBE_LEVELS[level])
        }
        _ => return default.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
