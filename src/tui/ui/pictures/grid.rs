//! Draws a grid: its coordinates, the lines between its cells, the cells, and the cursor.
//!
//! ```text
//!      0       1       2       3
//! 1        │•6   ↓ │+6   ↓ │#######
//!          │ 1   5 │ 2   4 │#######
//!   ───────┼┌start┐┼───────┼#######
//! 2 •6   → │✓4     [*4   ← ]#######
//!    1   5 │ 0   4 [ 1   3 ]#######
//! ```
//!
//! The inside of a cell is drawn by `grid_tile`, and a grid that is too large for that is drawn by
//! `half_blocks`.

use std::collections::HashSet;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::grid_scale::GridPlacement;
use super::styled_scene::StyledScene;
use super::{grid_tile, half_blocks};
use crate::graph::NodeId;
use crate::grid::{Cell, Direction, Endpoint, Pos};
use crate::scene::NodeContent;
use crate::text::Lang;
use crate::tui::app::camera::DetailLevel;
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(canvas: &mut Canvas, styled: StyledScene, placement: &GridPlacement) {
    draw_column_numbers(canvas, placement);
    draw_row_numbers(canvas, placement);
    if let DetailLevel::Blocks(block_size) = placement.scale.detail {
        half_blocks::draw(canvas, styled, placement, block_size);
        return;
    }
    draw_lines(canvas, placement);
    draw_cells(canvas, styled, placement);
    draw_endpoint_captions(canvas, styled, placement);
    draw_cursor(canvas, styled, placement);
}

/// Numbers every column, or only some where the numbers would run together.
fn draw_column_numbers(canvas: &mut Canvas, placement: &GridPlacement) {
    let Pos { x: left, y: top } = placement.top_left;
    let (cells_across, _) = placement.visible_cell_counts;
    let (span_x, _) = placement.scale.detail.block_size();
    let max_label_width = (left + cells_across).saturating_sub(1).to_string().len() as u16;
    let min_interval = ((max_label_width + 1) * span_x).div_ceil(placement.scale.pitch.width);
    let interval = round_interval(min_interval);

    for x in (left..left + cells_across).filter(|x| x % interval == 0) {
        let Some(cell_area) = placement.cell_rect(Pos::new(x, top)) else { continue };
        let label = x.to_string();
        let width = text_width(&label);
        let indent = cell_area.width.saturating_sub(width) / 2;
        let label_area = Rect::new(cell_area.x + indent, placement.area.y - 1, width, 1);
        if label_area.right() <= placement.area.right() {
            canvas.write(label_area, &label, Paint::Muted);
        }
    }
}

/// Numbers every row, or only some where several rows of cells share a row of the screen.
fn draw_row_numbers(canvas: &mut Canvas, placement: &GridPlacement) {
    let Pos { x: left, y: top } = placement.top_left;
    let (_, cells_down) = placement.visible_cell_counts;
    let (_, span_y) = placement.scale.detail.block_size();
    let interval = if span_y == 1 { 1 } else { round_interval(2 * span_y) };

    for y in (top..top + cells_down).filter(|y| y % interval == 0) {
        let Some(cell_area) = placement.cell_rect(Pos::new(left, y)) else { continue };
        let label_area = Rect::new(
            placement.area.x - placement.gutter_width,
            cell_area.y + (cell_area.height - 1) / 2,
            placement.gutter_width - 1,
            1,
        );
        canvas.write_right(label_area, &y.to_string(), Paint::Muted);
    }
}

/// Rounds the interval between two numbered columns or rows up to a round number.
fn round_interval(min_interval: u16) -> u16 {
    const INTERVALS: [u16; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
    const MAX_INTERVAL: u16 = 2000;
    INTERVALS.into_iter().find(|&interval| interval >= min_interval).unwrap_or(MAX_INTERVAL)
}

fn draw_lines(canvas: &mut Canvas, placement: &GridPlacement) {
    let GridPlacement { area, scale, .. } = *placement;
    if !scale.has_vertical_lines() || area.is_empty() {
        return;
    }
    let style = canvas.style(Paint::GridLine);
    // There is no line after the last column of cells.
    let lined_area = Rect { width: area.width - 1, ..area };

    for (row_number, row) in (1..).zip(lined_area.rows()) {
        let is_line = scale.has_horizontal_lines && row_number % scale.pitch.height == 0;
        let (filler, separator) = if is_line { ('─', '┼') } else { (' ', '│') };
        canvas.fill_with(row, filler, style);
        for x in (row.x + scale.pitch.width - 1..row.right()).step_by(scale.pitch.width.into()) {
            canvas.fill_with(Rect { x, width: 1, ..row }, separator, style);
        }
    }
}

fn draw_cells(canvas: &mut Canvas, styled: StyledScene, placement: &GridPlacement) {
    let scale = placement.scale;
    let inspected_path: HashSet<Pos> = styled
        .inspected_path()
        .into_iter()
        .map(NodeId::pos)
        .filter(|&pos| placement.is_visible(pos))
        .collect();

    for pos in placement.positions() {
        let Some(area) = placement.cell_rect(pos) else { continue };
        let mut tile = styled.cell_tile(pos);
        if inspected_path.contains(&pos) && !matches!(tile.content, NodeContent::PathSteps(_)) {
            tile.mark = Paint::InspectedPath.glyph();
            if tile.endpoint.is_none() {
                tile.paint = Paint::InspectedPath;
            }
        }
        grid_tile::draw(canvas, styled, area, scale, &tile);

        if tile.paint == Paint::Wall {
            join_walls(canvas, styled, placement, pos, area);
        } else if scale.has_vertical_lines() && !scale.has_horizontal_lines && area.height > 1 {
            // There is no room for a line between the rows of cells, so an underline replaces it.
            canvas.restyle(nth_row(area, 1), Style::new().add_modifier(Modifier::UNDERLINED));
        }
    }
}

/// Fills the lines between a wall and the walls right of it and below it, to make one solid shape.
fn join_walls(
    canvas: &mut Canvas,
    styled: StyledScene,
    placement: &GridPlacement,
    pos: Pos,
    area: Rect,
) {
    let has_wall_toward = |direction| {
        let neighbor = pos.step(direction);
        placement.is_visible(neighbor) && styled.cell(neighbor) == Some(Cell::WALL)
    };
    let has_wall_right = has_wall_toward(Direction::Right);
    let has_wall_below = has_wall_toward(Direction::Down);
    let lines = placement.scale.line_thickness();

    if has_wall_right {
        grid_tile::fill(canvas, Rect { x: area.right(), width: lines.width, ..area }, Paint::Wall);
    }
    if has_wall_below {
        let line_below = Rect { y: area.bottom(), height: lines.height, ..area };
        grid_tile::fill(canvas, line_below, Paint::Wall);
    }
    if has_wall_right && has_wall_below && has_wall_toward(Direction::DownRight) {
        let crossing = Rect::new(area.right(), area.bottom(), lines.width, lines.height);
        grid_tile::fill(canvas, crossing, Paint::Wall);
    }
}

/// Names the start and the goal on the line above their cells, or else on the line below.
fn draw_endpoint_captions(canvas: &mut Canvas, styled: StyledScene, placement: &GridPlacement) {
    // If one endpoint is right above the other, the line between them can hold only one caption.
    let mut used_line = None;
    for (endpoint, pos) in styled.grid_endpoints() {
        let Some(area) = placement.cell_rect(pos) else { continue };
        if !grid_tile::needs_caption(area, placement.scale, &styled.cell_tile(pos)) {
            continue;
        }

        let above = Rect { y: area.y - 1, height: 1, ..area };
        let below = Rect { y: area.bottom(), height: 1, ..area };
        let is_free =
            |line: &Rect| placement.area.contains(line.as_position()) && Some(*line) != used_line;
        if let Some(line) = [above, below].into_iter().find(is_free) {
            let corners = if line == above { ['┌', '┐'] } else { ['└', '┘'] };
            draw_caption(canvas, styled.app.lang, line, endpoint, corners);
            used_line = Some(line);
        }
    }
}

/// Centers an endpoint's name on a line, or its letter if the name is too long.
///
/// The line keeps its background, so that the caption does not look like a part of a cell. Two
/// corners point at the cell that is meant, if there is room for them.
fn draw_caption(
    canvas: &mut Canvas,
    lang: Lang,
    area: Rect,
    endpoint: Endpoint,
    [left_corner, right_corner]: [char; 2],
) {
    let names = [lang.endpoint_name(endpoint), lang.endpoint_letter(endpoint)];
    let name = names.into_iter().find(|name| text_width(name) <= area.width).unwrap_or_default();
    let width = text_width(&name);
    let style =
        canvas.style(Paint::of_endpoint_label(endpoint)).bg(canvas.background(Paint::GridLine));

    canvas.fill_with(area, '─', style);
    if width + 2 <= area.width {
        canvas.fill_with(Rect { width: 1, ..area }, left_corner, style);
        canvas.fill_with(Rect { x: area.right() - 1, width: 1, ..area }, right_corner, style);
    }
    canvas.write_styled(Rect { x: area.x + (area.width - width) / 2, width, ..area }, &name, style);
}

/// Puts brackets on the lines beside the cell, or recolors the cell if there are no lines.
fn draw_cursor(canvas: &mut Canvas, styled: StyledScene, placement: &GridPlacement) {
    let Some(id) = styled.app.inspected_node().or(styled.cursor()) else { return };
    let Some(area) = placement.cell_rect(id.pos()) else { return };
    if placement.scale.has_vertical_lines() {
        canvas.draw_cursor_around(area);
    } else {
        canvas.restyle(area, canvas.style(Paint::Cursor));
    }
}
