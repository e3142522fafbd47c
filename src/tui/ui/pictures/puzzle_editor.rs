//! A puzzle's start and goal side by side, as large as fit, while they are edited.

use ratatui::layout::{Position, Rect, Size};

use super::puzzle_card::{center, draw_tile};
use crate::grid::{Endpoint, Pos};
use crate::puzzle::Puzzle;
use crate::scene::Scene;
use crate::tui::app::App;
use crate::tui::app::editors::Editor;
use crate::tui::app::editors::puzzle_editor::Slot;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;

pub struct PuzzleEditorPicture {
    puzzle: Puzzle,
    /// The start's frame, and the goal's.
    frames: [Rect; 2],
    pitch: Size,
}

impl PuzzleEditorPicture {
    pub fn new(puzzle: Puzzle, place: Rect) -> Self {
        let (across, down) = (puzzle.shape.width as u16, puzzle.shape.height as u16);
        let size = |pitch: Size| {
            Size::new(
                across * pitch.width + 2 - u16::from(pitch.width > 3),
                down * pitch.height + 2,
            )
        };
        let fits = |&pitch: &Size| {
            2 * size(pitch).width + 2 <= place.width && size(pitch).height <= place.height
        };
        let pitch = [Size::new(11, 5), Size::new(7, 3), Size::new(5, 3), Size::new(5, 1)]
            .into_iter()
            .find(fits)
            .unwrap_or(Size::new(3, 1));
        let Size { width, height } = size(pitch);
        let (gap, top) = (
            place.width.saturating_sub(2 * width) / 3,
            place.y + place.height.saturating_sub(height) / 2,
        );
        let frames =
            [0, 1].map(|side| Rect::new(place.x + gap + side * (width + gap), top, width, height));
        Self { puzzle, frames, pitch }
    }

    pub fn slots(&self) -> impl Iterator<Item = (Slot, Rect)> {
        let on = move |end: Endpoint| {
            (0..self.puzzle.shape.places()).map(move |place| {
                let (frame, Pos { x, y }, Size { width, height }) =
                    (self.frames[end as usize], self.puzzle.shape.pos(place), self.pitch);
                (
                    Slot { end, place },
                    Rect::new(frame.x + 1 + x * width, frame.y + 1 + y * height, width, height),
                )
            })
        };
        on(Endpoint::Start).chain(on(Endpoint::Goal))
    }

    pub fn contains(&self, at: Position) -> bool {
        self.slots().any(|(_, area)| area.contains(at))
    }

    pub fn nearest(&self, at: Position) -> Pos {
        let outside =
            |at: u16, from: u16, to: u16| from.saturating_sub(at) + (at + 1).saturating_sub(to);
        let distance =
            |area: Rect| outside(at.x, area.x, area.right()) + outside(at.y, area.y, area.bottom());
        self.slots()
            .min_by_key(|&(_, area)| distance(area))
            .map(|(slot, _)| slot.pos())
            .unwrap_or_default()
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: Option<&Scene>) {
        let Editor::Puzzle(editor) = &app.editor else { return };
        let counted = scene.map_or(0, |scene| scene.counted_tiles(scene.problem().start()));
        for (end, frame) in [Endpoint::Start, Endpoint::Goal].into_iter().zip(self.frames) {
            canvas.fill(frame, Paint::of_endpoint(end));
            center(canvas, frame, &app.lang.board_name(end), Paint::of_endpoint(end));
        }
        for (slot @ Slot { end, place }, area) in self.slots() {
            let tile = self.puzzle.board(end).tile(place);
            let paint = match tile {
                _ if slot == editor.cursor => Paint::Active,
                _ if Some(slot) == editor.held => Paint::Asked,
                0 => Paint::of_endpoint(end),
                _ if end == Endpoint::Start && counted >> place & 1 == 1 && !canvas.has_marks => {
                    Paint::CountedTile
                }
                _ => Paint::Tile,
            };
            let is_roomy = area.width > 3;
            draw_tile(
                canvas,
                Rect { width: area.width - u16::from(is_roomy), ..area },
                tile,
                paint,
            );
            // Half a row and a column of the frame part each tile from the next.
            if area.height > 1 && !canvas.has_marks {
                let last_row = Rect::new(area.x, area.bottom() - 1, area.width - 1, 1);
                canvas.fill_halves(last_row, paint, Paint::of_endpoint(end));
            }
        }
    }
}
