//! The grid: its coordinates, its lines, its cells and the cursor.

use std::collections::HashSet;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::grid_scale::GridPlacement;
use super::styled_scene::StyledScene;
use super::{grid_tile, half_blocks};
use crate::graph::NodeId;
use crate::grid::{Cell, Direction, Pos};
use crate::scene::NodeContent;
use crate::tui::app::camera::Detail;
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(canvas: &mut Canvas, side: StyledScene, board: &GridPlacement) {
    draw_coordinates(canvas, board);
    if let Detail::Blocks(cells) = board.scale.detail {
        return half_blocks::draw(canvas, side, board, cells);
    }
    draw_lines(canvas, board);
    let chain: HashSet<Pos> = side
        .chain()
        .into_iter()
        .map(NodeId::pos)
        .filter(|&pos| board.offset(pos).is_some())
        .collect();
    for (pos, area) in board.positions().filter_map(|pos| Some((pos, board.rect(pos)?))) {
        let mut tile = side.cell_tile(pos);
        if chain.contains(&pos) && !matches!(tile.content, NodeContent::Paths(_)) {
            tile.mark = Paint::InspectedPath.glyph();
            tile.paint = if tile.end.is_some() { tile.paint } else { Paint::InspectedPath };
        }
        grid_tile::draw(canvas, side, area, board.scale, &tile);
        if tile.paint == Paint::Wall {
            join_walls(canvas, side, board, pos, area);
        } else if board.scale.has_lines() && !board.scale.ruled && area.height > 1 {
            // There is no room for a line between rows.
            canvas.restyle(nth_row(area, 1), Style::new().add_modifier(Modifier::UNDERLINED));
        }
    }
    draw_captions(canvas, side, board);
    if let Some(area) = side.app.inspected().or(side.cursor()).and_then(|id| board.rect(id.pos())) {
        draw_cursor(canvas, board, area);
    }
}

/// Labels every column and row, or every so many where they would crowd.
fn draw_coordinates(canvas: &mut Canvas, board: &GridPlacement) {
    let (Pos { x: left, y: top }, (across, down)) = (board.first, board.cells);
    let ((span_x, span_y), pitch) = (board.scale.detail.span(), board.scale.pitch);
    let round_step = |least: u16| {
        [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
            .into_iter()
            .find(|&step| step >= least)
            .unwrap_or(2000)
    };

    let label_width = (left + across).saturating_sub(1).to_string().len() as u16;
    let step = round_step(((label_width + 1) * span_x).div_ceil(pitch.width));
    for x in (left..left + across).filter(|x| x % step == 0) {
        let (Some(cell), label) = (board.rect(Pos::new(x, top)), x.to_string()) else { continue };
        let place = Rect::new(
            cell.x + cell.width.saturating_sub(text_width(&label)) / 2,
            board.area.y - 1,
            text_width(&label),
            1,
        );
        if place.right() <= board.area.right() {
            canvas.line(place, &label, Paint::Muted);
        }
    }
    let step = if span_y == 1 { 1 } else { round_step(2 * span_y) };
    for y in (top..top + down).filter(|y| y % step == 0) {
        let Some(cell) = board.rect(Pos::new(left, y)) else { continue };
        let place = Rect::new(
            board.area.x - board.gutter,
            cell.y + (cell.height - 1) / 2,
            board.gutter - 1,
            1,
        );
        canvas.write_right(place, &y.to_string(), Paint::Muted);
    }
}

fn draw_lines(canvas: &mut Canvas, board: &GridPlacement) {
    let (area, pitch, style) = (board.area, board.scale.pitch, Paint::GridLine.style(canvas.theme));
    if !board.scale.has_lines() || area.is_empty() {
        return;
    }
    for (index, line) in (1..).zip(Rect { width: area.width - 1, ..area }.rows()) {
        let is_rule = board.scale.ruled && index % pitch.height == 0;
        canvas.fill_with(line, if is_rule { '─' } else { ' ' }, style);
        for x in (line.x + pitch.width - 1..line.right()).step_by(pitch.width.into()) {
            canvas.fill_with(Rect { x, width: 1, ..line }, if is_rule { '┼' } else { '│' }, style);
        }
    }
}

/// Names each end on the line above its tile, or else on the one below.
fn draw_captions(canvas: &mut Canvas, side: StyledScene, board: &GridPlacement) {
    let mut taken = None;
    for (end, pos) in side.ends() {
        let Some(area) = board
            .rect(pos)
            .filter(|&area| grid_tile::needs_caption(area, board.scale, &side.cell_tile(pos)))
        else {
            continue;
        };
        let places = [area.y - 1, area.bottom()].map(|y| Rect { y, height: 1, ..area });
        let is_free =
            |place: &Rect| board.area.contains(place.as_position()) && Some(*place) != taken;
        let Some(place) = places.into_iter().find(is_free) else { continue };
        let names = [side.app.lang.endpoint(end), side.app.lang.letter(end)];
        let name =
            names.into_iter().find(|name| text_width(name) <= place.width).unwrap_or_default();
        canvas.fill(place, Paint::of_endpoint(end));
        canvas.line(
            Rect {
                x: place.x + (place.width - text_width(&name)) / 2,
                width: text_width(&name),
                ..place
            },
            &name,
            Paint::of_endpoint(end),
        );
        taken = Some(place);
    }
}

/// Fills the lines between a wall and the walls right of it and below it, to make one solid shape.
fn join_walls(canvas: &mut Canvas, side: StyledScene, board: &GridPlacement, pos: Pos, area: Rect) {
    let is_wall = |direction| {
        let next = pos.step(direction);
        board.offset(next).is_some() && side.cell(next) == Some(Cell::WALL)
    };
    let (gap_x, gap_y) = (u16::from(board.scale.has_lines()), u16::from(board.scale.ruled));
    let (right, below) = (is_wall(Direction::Right), is_wall(Direction::Down));
    let gaps = [
        (right, Rect { x: area.right(), width: gap_x, ..area }),
        (below, Rect { y: area.bottom(), height: gap_y, ..area }),
        (
            right && below && is_wall(Direction::DownRight),
            Rect::new(area.right(), area.bottom(), gap_x, gap_y),
        ),
    ];
    gaps.into_iter()
        .filter(|(joins, _)| *joins)
        .for_each(|(_, gap)| grid_tile::fill(canvas, gap, Paint::Wall));
}

/// Brackets on the lines at either side, which leave the cell's numbers readable.
fn draw_cursor(canvas: &mut Canvas, board: &GridPlacement, area: Rect) {
    let style = Paint::Cursor.style(canvas.theme);
    if board.scale.has_lines() {
        canvas.fill_with(Rect { x: area.x - 1, width: 1, ..area }, '[', style);
        canvas.fill_with(Rect { x: area.right(), width: 1, ..area }, ']', style);
    } else {
        canvas.restyle(area, style);
    }
}
