//! Draws a puzzle's start and goal side by side, as large as they fit. The editor and practice
//! use this picture. The solution to a question also shows what each tile adds to H.
//!
//! ```text
//!      start              goal
//!   2    8    3       1    2    3
//!   1    6    4       8         4
//!   7         5       7    6    5
//! ```

use ratatui::layout::{Position, Rect, Size};

use super::puzzle_card::{BLANK, draw_tile, is_counted, write_centered};
use crate::grid::{Endpoint, Pos};
use crate::puzzle::{Puzzle, Shape};
use crate::scene::Scene;
use crate::tui::app::App;
use crate::tui::app::editors::Editor;
use crate::tui::app::editors::puzzle_editor::Slot;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;

/// The sizes of slot to try, largest first. Each includes a column of gap after the tile.
const ROOMY_SLOT_SIZES: [Size; 4] =
    [Size::new(11, 5), Size::new(7, 3), Size::new(5, 3), Size::new(5, 1)];
/// The size that is used if no other fits. It leaves no gap between tiles.
const MIN_SLOT_SIZE: Size = Size::new(3, 1);
const MIN_GAP_BETWEEN_BOARDS: u16 = 2;

/// Where the two boards are on the screen.
pub struct PuzzleEditorPicture {
    puzzle: Puzzle,
    start_frame: Rect,
    goal_frame: Rect,
    /// The size of one position on a board.
    slot_size: Size,
}

impl PuzzleEditorPicture {
    pub fn new(puzzle: Puzzle, bounds: Rect) -> Self {
        let both_boards_fit = |&slot_size: &Size| {
            let frame = frame_size(puzzle.shape, slot_size);
            2 * frame.width + MIN_GAP_BETWEEN_BOARDS <= bounds.width
                && frame.height <= bounds.height
        };
        let slot_size = ROOMY_SLOT_SIZES.into_iter().find(both_boards_fit).unwrap_or(MIN_SLOT_SIZE);

        // The spare columns are shared equally before, between and after the boards.
        let Size { width, height } = frame_size(puzzle.shape, slot_size);
        let gap = bounds.width.saturating_sub(2 * width) / 3;
        let top = bounds.y + bounds.height.saturating_sub(height) / 2;
        let start_frame = Rect::new(bounds.x + gap, top, width, height);
        let goal_frame = Rect::new(start_frame.x + width + gap, top, width, height);
        Self { puzzle, start_frame, goal_frame, slot_size }
    }

    /// Every position on the start board and then on the goal board, with its area on the screen.
    pub fn slots(&self) -> impl Iterator<Item = (Slot, Rect)> {
        [Endpoint::Start, Endpoint::Goal]
            .into_iter()
            .flat_map(|end| {
                (0..self.puzzle.shape.slot_count()).map(move |place| Slot { endpoint: end, place })
            })
            .map(|slot| (slot, self.slot_area(slot)))
    }

    pub fn contains(&self, position: Position) -> bool {
        self.slots().any(|(_, area)| area.contains(position))
    }

    /// The slot that is nearest to a screen position, in the form that the editor takes.
    pub fn nearest(&self, position: Position) -> Pos {
        self.slots()
            .min_by_key(|&(_, area)| manhattan_distance(position, area))
            .map(|(slot, _)| slot.pos())
            .unwrap_or_default()
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: Option<&Scene>) {
        let Editor::Puzzle(editor) = &app.editor else { return };
        for endpoint in [Endpoint::Start, Endpoint::Goal] {
            let frame = self.frame(endpoint);
            let paint = Paint::of_endpoint(endpoint);
            canvas.fill(frame, paint);
            write_centered(canvas, frame, &app.lang.board_name(endpoint), paint);
        }

        let counted_tiles = scene.map_or(0, |scene| scene.counted_tiles(scene.problem().start()));
        let is_practice = app.active_practice().is_some();
        for (slot, area) in self.slots() {
            let tile = self.puzzle.board(slot.endpoint).tile(slot.place);
            let frame_paint = Paint::of_endpoint(slot.endpoint);
            let counts_toward_h =
                slot.endpoint == Endpoint::Start && is_counted(counted_tiles, slot.place);
            let paint = if slot == editor.cursor && !is_practice {
                Paint::Active
            } else if Some(slot) == editor.held {
                Paint::Asked
            } else if tile == BLANK {
                frame_paint
            } else if counts_toward_h && !canvas.has_marks {
                Paint::CountedTile
            } else {
                Paint::Tile
            };

            // The frame shows between the tiles: in a column at the right, and in half a row below.
            let tile_area = Rect { width: area.width - gap_after_tile(self.slot_size), ..area };
            draw_tile(canvas, tile_area, tile, paint);
            if is_practice
                && counts_toward_h
                && area.height > 1
                && let Some(heuristic) = app.file().rules.tile_measure()
            {
                let term = self.puzzle.h_term(heuristic, tile, slot.place);
                canvas.write_right(tile_area, &format!("+{term}"), paint);
            }
            if area.height > 1 && !canvas.has_marks {
                let last_row = Rect::new(area.x, area.bottom() - 1, area.width - 1, 1);
                canvas.fill_halves(last_row, paint, frame_paint);
            }
        }
    }

    fn frame(&self, endpoint: Endpoint) -> Rect {
        match endpoint {
            Endpoint::Start => self.start_frame,
            Endpoint::Goal => self.goal_frame,
        }
    }

    fn slot_area(&self, slot: Slot) -> Rect {
        let frame = self.frame(slot.endpoint);
        let Pos { x, y } = self.puzzle.shape.pos(slot.place);
        let Size { width, height } = self.slot_size;
        Rect::new(frame.x + 1 + x * width, frame.y + 1 + y * height, width, height)
    }
}

/// The size of a board with a border of one character all around it.
fn frame_size(shape: Shape, slot_size: Size) -> Size {
    // The gap after the last tile of a row doubles as the right border.
    let width = shape.width as u16 * slot_size.width + 2 - gap_after_tile(slot_size);
    Size::new(width, shape.height as u16 * slot_size.height + 2)
}

fn gap_after_tile(slot_size: Size) -> u16 {
    if slot_size.width > MIN_SLOT_SIZE.width { 1 } else { 0 }
}

/// The distance from a position to the nearest character of an area, which is 0 inside the area.
fn manhattan_distance(position: Position, area: Rect) -> u16 {
    let dx = area.x.saturating_sub(position.x) + (position.x + 1).saturating_sub(area.right());
    let dy = area.y.saturating_sub(position.y) + (position.y + 1).saturating_sub(area.bottom());
    dx + dy
}
