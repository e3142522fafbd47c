//! A large map in half blocks, each of which stands for a square of cells.
//!
//! Walls are counted exactly, closed cells are sampled, and everything thin (the open list, the
//! path, the ends) is painted on top from its own list, so that it shows at every scale.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid_scale::GridPlacement;
use super::styled_scene::StyledScene;
use crate::graph::NodeId;
use crate::grid::{Cell, Draft, Grid, Pos};
use crate::scene::{NodeRole, Scene};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;

/// A longer open list is no thin line, and is sampled.
const LISTED: usize = 50_000;

pub fn draw(canvas: &mut Canvas, side: StyledScene, board: &GridPlacement, size: u16) {
    let columns = usize::from(board.area.width);
    let Some(Draft { grid, .. }) = side.app.file().draft() else { return };
    let mut blocks = ground(side, grid, board, size);
    // Each block has its paint and its layer, and a later layer covers an earlier one.
    let mut layer = 0;
    let mut cover = |paint: Paint, cells: &mut dyn Iterator<Item = NodeId>| {
        layer += 1;
        for (dx, dy) in cells.filter_map(|id| board.offset(id.pos())) {
            blocks[usize::from(dy / size) * columns + usize::from(dx / size)] = (layer, paint);
        }
    };
    if let Some(Scene { view, .. }) = side.scene.filter(|scene| scene.options.overlay.is_none()) {
        if view.open_count() <= LISTED {
            cover(Paint::Role(NodeRole::Open), &mut view.open_list(LISTED).into_iter());
        }
        cover(
            Paint::Role(NodeRole::Path),
            &mut view.path().into_iter().flat_map(|path| path.nodes.iter().copied()),
        );
    }
    for (tint, nodes) in side.scene.and_then(Scene::shorter_nodes).into_iter().flatten() {
        cover(Paint::of_highlight(tint), &mut nodes.into_iter());
    }
    cover(Paint::InspectedPath, &mut side.chain().into_iter());
    side.ends()
        .for_each(|(end, pos)| cover(Paint::of_endpoint(end), &mut [pos.into()].into_iter()));
    cover(Paint::Role(NodeRole::Current), &mut side.scene.and_then(Scene::current).into_iter());
    cover(Paint::Asked, &mut side.scene.into_iter().flat_map(Scene::asked).copied());
    cover(Paint::Cursor, &mut side.cursor().into_iter());

    let as_glyphs = canvas.has_marks;
    for (index, at) in board.area.positions().enumerate() {
        let first = index / columns * 2 * columns + index % columns;
        let (upper, lower) = (blocks[first], blocks[first + columns]);
        let (place, (_, chief)) = (Rect::new(at.x, at.y, 1, 1), upper.max(lower));
        let background = |paint: Paint| paint.style(canvas.theme).bg.unwrap_or_default();
        if as_glyphs || matches!(chief, Paint::Start | Paint::Goal) {
            canvas.fill_with(place, chief.glyph(), chief.style(canvas.theme));
        } else if upper.1 == lower.1 {
            canvas.fill(place, chief);
        } else {
            canvas.fill_with(
                place,
                '▀',
                Style::new().fg(background(upper.1)).bg(background(lower.1)),
            );
        }
    }
}

/// The lowest layer, two rows of blocks for each row of the screen.
fn ground(side: StyledScene, grid: &Grid, board: &GridPlacement, size: u16) -> Vec<(u8, Paint)> {
    let first = board.first;
    let (right, bottom) = (first.x + board.cells.0, first.y + board.cells.1);
    let mut blocks = Vec::new();
    let is_sampled = side
        .scene
        .is_some_and(|scene| scene.options.overlay.is_none() && scene.view.open_count() > LISTED);
    for top in (first.y..bottom).step_by(size.into()) {
        let height = size.min(bottom - top);
        let walls = grid.walls_by_column(first.x..right, top..top + height);
        for (left, walls) in (first.x..).step_by(size.into()).zip(walls.chunks(size.into())) {
            let (width, count) =
                (walls.len() as u16, walls.iter().map(|&count| u32::from(count)).sum::<u32>());
            let middle = Pos::new(left + (width - 1) / 2, top + (height - 1) / 2);
            // Adjoining samples cannot all fall on the walls of a maze.
            let samples = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .into_iter()
                .filter(|&(dx, dy)| dx < width && dy < height);
            let mut samples = samples.map(|(dx, dy)| Pos::new(middle.x + dx, middle.y + dy));
            let area = u32::from(width) * u32::from(height);
            // Half a line across the block is enough to show, so that thin walls do not vanish.
            let has_walls = count * 2 >= u32::from(size);
            let is_rough = grid.get(middle).and_then(Cell::roughness).is_some();
            let is_open = |&pos: &Pos| {
                side.scene.filter(|_| is_sampled).is_some_and(|scene| {
                    scene.view.parent(pos.into()).is_some() && !scene.view.is_closed(pos.into())
                })
            };
            let open = Some(middle).filter(is_open).map(|_| Paint::Role(NodeRole::Open));
            let paint = match open.or_else(|| {
                samples.find_map(|pos| {
                    side.scene?.rough_highlight(pos.into()).map(Paint::of_highlight)
                })
            }) {
                _ if count * 4 >= 3 * area => Paint::Wall,
                Some(Paint::Role(NodeRole::Closed)) if has_walls => Paint::ClosedSomeWalls,
                Some(Paint::Role(NodeRole::Closed)) if is_rough => Paint::ClosedTerrain,
                Some(paint) => paint,
                None if count * 5 >= 3 * area => Paint::Wall,
                None if has_walls => Paint::SomeWalls,
                None if is_rough => Paint::Terrain,
                None => Paint::Floor,
            };
            blocks.push((0, paint));
        }
    }
    blocks.resize(2 * board.area.area() as usize, (0, Paint::Page));
    blocks
}
