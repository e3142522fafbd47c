//! Draws a grid that is too large to give each cell a character of its own.
//!
//! The grid is divided into square *blocks* of cells, and each block gets one color. The half-block
//! character `▀` shows two blocks at once: the upper one in its text color, and the lower one in
//! its background color.
//!
//! The picture is built in layers, as in the painter's algorithm. For the bottom layer, walls are
//! counted exactly and closed cells are sampled. Sampling would miss thin features, such as the
//! open list, the path and the endpoints, so these are painted on top from their own lists of
//! cells. That keeps them visible at every scale.

use ratatui::layout::Rect;

use super::grid_scale::GridPlacement;
use super::styled_scene::StyledScene;
use crate::graph::NodeId;
use crate::grid::{Cell, Draft, Grid, Pos};
use crate::scene::{NodeRole, Scene};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;

/// An open list that is longer than this is no longer a thin line, so it is sampled as well.
const MAX_LISTED_OPEN_CELLS: usize = 50_000;

/// `block_size` is the number of cells along each side of a block.
pub fn draw(canvas: &mut Canvas, styled: StyledScene, placement: &GridPlacement, block_size: u16) {
    let Some(Draft { grid, .. }) = styled.app.file().draft() else { return };
    let blocks = bottom_layer(styled.scene, grid, placement, block_size);
    let mut image = BlockImage { blocks, placement, block_size, top_layer: 0 };
    paint_thin_features(&mut image, styled);
    image.draw(canvas);
}

/// One block's color. Blocks are ordered by layer first, so the greater one was painted later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    layer: u8,
    paint: Paint,
}

/// The visible blocks, while they are being painted.
struct BlockImage<'a> {
    /// The blocks row by row, with two rows for each row of the screen.
    blocks: Vec<Block>,
    placement: &'a GridPlacement,
    block_size: u16,
    top_layer: u8,
}

impl BlockImage<'_> {
    /// Paints every block that contains one of `cells`, covering all earlier layers.
    fn add_layer(&mut self, paint: Paint, cells: impl IntoIterator<Item = NodeId>) {
        self.top_layer += 1;
        for id in cells {
            let Some((dx, dy)) = self.placement.offset(id.pos()) else { continue };
            let index = self.index(dx / self.block_size, usize::from(dy / self.block_size));
            self.blocks[index] = Block { layer: self.top_layer, paint };
        }
    }

    fn index(&self, column: u16, row: usize) -> usize {
        row * usize::from(self.placement.area.width) + usize::from(column)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = self.placement.area;
        for position in area.positions() {
            let column = position.x - area.x;
            let upper_row = 2 * usize::from(position.y - area.y);
            let upper = self.blocks[self.index(column, upper_row)];
            let lower = self.blocks[self.index(column, upper_row + 1)];
            draw_block_pair(canvas, Rect::new(position.x, position.y, 1, 1), upper, lower);
        }
    }
}

/// Draws two blocks in one character. A glyph can stand for only one, so the greater block wins.
fn draw_block_pair(canvas: &mut Canvas, area: Rect, upper: Block, lower: Block) {
    let top_paint = upper.max(lower).paint;
    if canvas.has_marks || matches!(top_paint, Paint::Start | Paint::Goal) {
        canvas.fill_with(area, top_paint.glyph(), canvas.style(top_paint));
    } else if upper.paint == lower.paint {
        canvas.fill(area, top_paint);
    } else {
        canvas.fill_halves(area, upper.paint, lower.paint);
    }
}

/// Adds the layers above the bottom one, from the least to the most important.
fn paint_thin_features(image: &mut BlockImage, styled: StyledScene) {
    if let Some(scene) = styled.scene {
        paint_open_list_and_paths(image, scene);
    }
    image.add_layer(Paint::InspectedPath, styled.inspected_path());
    for (endpoint, pos) in styled.grid_endpoints() {
        image.add_layer(Paint::of_endpoint(endpoint), [pos.into()]);
    }
    if let Some(scene) = styled.scene {
        image.add_layer(Paint::Role(NodeRole::Current), scene.current());
        image.add_layer(Paint::Asked, scene.asked().iter().copied());
    }
    image.add_layer(Paint::Cursor, styled.cursor());
}

fn paint_open_list_and_paths(image: &mut BlockImage, scene: &Scene) {
    let view = &scene.view;
    if scene.options.overlay.is_none() {
        if view.open_count() <= MAX_LISTED_OPEN_CELLS {
            image.add_layer(Paint::Role(NodeRole::Open), view.open_list(MAX_LISTED_OPEN_CELLS));
        }
        if let Some(path) = view.path() {
            image.add_layer(Paint::Role(NodeRole::Path), path.nodes.iter().copied());
        }
    }
    if let Some(groups) = scene.shorter_path_nodes() {
        for (highlight, nodes) in groups {
            image.add_layer(Paint::of_highlight(highlight), nodes);
        }
    }
}

/// The cells that make up one block. A block at the right or bottom edge may be cut short.
struct BlockCells {
    middle: Pos,
    width: u16,
    height: u16,
    wall_count: u32,
}

/// Colors every block by its walls, its terrain and a sample of its cells.
fn bottom_layer(
    scene: Option<&Scene>,
    grid: &Grid,
    placement: &GridPlacement,
    block_size: u16,
) -> Vec<Block> {
    let (cells_across, cells_down) = placement.visible_cell_counts;
    let first = placement.top_left;
    let right = first.x + cells_across;
    let bottom = first.y + cells_down;
    let samples_open_list = scene.is_some_and(|scene| {
        scene.options.overlay.is_none() && scene.view.open_count() > MAX_LISTED_OPEN_CELLS
    });

    let mut blocks = Vec::new();
    for top in (first.y..bottom).step_by(block_size.into()) {
        let height = block_size.min(bottom - top);
        let walls_by_column = grid.walls_by_column(first.x..right, top..top + height);
        let left_edges = (first.x..).step_by(block_size.into());
        for (left, wall_counts) in left_edges.zip(walls_by_column.chunks(block_size.into())) {
            let width = wall_counts.len() as u16;
            let cells = BlockCells {
                middle: Pos::new(left + (width - 1) / 2, top + (height - 1) / 2),
                width,
                height,
                wall_count: wall_counts.iter().map(|&count| u32::from(count)).sum(),
            };
            let sampled = scene.and_then(|scene| sample_search(scene, &cells, samples_open_list));
            blocks.push(Block { layer: 0, paint: block_paint(grid, &cells, block_size, sampled) });
        }
    }

    // With an odd number of rows of blocks, the lower half of the last screen row is blank.
    blocks.resize(2 * placement.area.area() as usize, Block { layer: 0, paint: Paint::Page });
    blocks
}

/// The search's paint for a few cells in the middle of a block, if it has any.
fn sample_search(scene: &Scene, cells: &BlockCells, samples_open_list: bool) -> Option<Paint> {
    let middle = cells.middle;
    if samples_open_list
        && scene.view.parent(middle.into()).is_some()
        && !scene.view.is_closed(middle.into())
    {
        return Some(Paint::Role(NodeRole::Open));
    }

    // The samples form a 2x2 square, because such a square is never all walls in a maze.
    for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        if dx < cells.width
            && dy < cells.height
            && let Some(highlight) =
                scene.block_highlight(Pos::new(middle.x + dx, middle.y + dy).into())
        {
            return Some(Paint::of_highlight(highlight));
        }
    }
    None
}

/// Combines a block's walls and terrain with the paint that was sampled from the search.
fn block_paint(grid: &Grid, cells: &BlockCells, block_size: u16, sampled: Option<Paint>) -> Paint {
    let cell_count = u32::from(cells.width) * u32::from(cells.height);
    let is_three_quarters_walls = cells.wall_count * 4 >= cell_count * 3;
    let is_three_fifths_walls = cells.wall_count * 5 >= cell_count * 3;
    // A wall halfway across the block is enough to show, so that thin walls do not vanish.
    let has_walls = cells.wall_count * 2 >= u32::from(block_size);
    let is_terrain = grid.get(cells.middle).and_then(Cell::terrain_factor).is_some();

    match sampled {
        _ if is_three_quarters_walls => Paint::Wall,
        Some(Paint::Role(NodeRole::Closed)) if has_walls => Paint::ClosedSomeWalls,
        Some(Paint::Role(NodeRole::Closed)) if is_terrain => Paint::ClosedTerrain,
        Some(paint) => paint,
        None if is_three_fifths_walls => Paint::Wall,
        None if has_walls => Paint::SomeWalls,
        None if is_terrain => Paint::Terrain,
        None => Paint::Floor,
    }
}
