//! Changing the map, by keyboard and by mouse.

use super::action::{Edit, Pointer};
use super::document::State;
use super::{App, Mode};
use crate::grid::{Cell, Direction, Endpoint, Pos, SizeError};
use crate::mapfile::MapFile;
use crate::text::{Lang, Tone};

/// The left button is down. What it does was settled when it was pressed.
#[derive(Clone, Copy)]
pub struct Drag {
    last: Pos,
    stroke: Stroke,
    /// Whether it has made its one entry in the undo history.
    has_edited: bool,
}

#[derive(Clone, Copy)]
enum Stroke {
    Paint(Cell),
    /// Turns this kind of cell back into floor.
    Erase(Cell),
    Carry(Endpoint),
}

impl App {
    /// Makes one undoable change, if `change` changes anything.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut State)) {
        let continues_drag = self.drag.is_some_and(|drag| drag.has_edited);
        let before = (!continues_drag).then(|| self.document.now.clone());
        change(&mut self.document.now);
        let side = before
            .as_ref()
            .map_or(0, |before| usize::from(before.rival != self.document.now.rival));
        match before {
            Some(before) if before == self.document.now => return,
            Some(before) => self.document.remember(before),
            None => {}
        }
        self.drag.iter_mut().for_each(|drag| drag.has_edited = true);
        self.after_edit(side, continues_drag);
    }

    /// An edit of the words alone, which leaves nothing to say about the search.
    pub(super) fn rewrite(&mut self, change: impl FnOnce(&mut State)) {
        self.edit(change);
        self.searches.restart_in_silence();
    }

    fn after_edit(&mut self, side: usize, continues_drag: bool) {
        self.document.revision += 1;
        self.searches.restart_after_edit(side, continues_drag);
        self.cursor = self.grid().clamp(self.cursor);
        self.hover = None;
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let cursor = self.cursor;
        match edit {
            Edit::ToggleWall => {
                self.brush = Cell::WALL;
                self.stroke(self.stroke_at(cursor), &[cursor]);
            }
            Edit::Brush(digit) => {
                self.brush = Cell::terrain(digit).unwrap_or(Cell::WALL);
                self.stroke(Stroke::Paint(self.brush), &[cursor]);
            }
            Edit::Put(end) => self.edit(|state| put(&mut state.file, end, cursor)),
            Edit::PutMissing => self.put_missing(),
            Edit::ClearWalls => self.edit(|state| state.file.grid.clear_walls()),
            Edit::Undo | Edit::Redo => {
                let State { rival, file, .. } = self.document.now.clone();
                match edit {
                    Edit::Undo if !self.document.undo() => {
                        self.say(Tone::Note, Lang::nothing_to_undo)
                    }
                    Edit::Redo if !self.document.redo() => {
                        self.say(Tone::Note, Lang::nothing_to_redo)
                    }
                    _ => self.after_edit(usize::from(rival != self.document.now.rival), false),
                }
                let now = &self.document.now;
                if (&file.title, &file.notes) != (&now.file.title, &now.file.notes) {
                    self.searches.restart_in_silence();
                }
            }
        }
    }

    /// The cells that share a character of the screen with this one, from the top left.
    fn block_at(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let (across, down) = self.camera.viewport.detail.span();
        (0..down).flat_map(move |dy| (0..across).map(move |dx| Pos::new(pos.x + dx, pos.y + dy)))
    }

    /// Choosing an end for somebody's map must not knock a hole in it.
    fn put_missing(&mut self) {
        let cursor = self.cursor;
        match (self.missing_end(), self.block_at(cursor).find(|&pos| self.grid().is_free(pos))) {
            (Some(end), Some(pos)) => self.edit(|state| put(&mut state.file, end, pos)),
            _ => self.say(Tone::Warning, |lang| lang.is_a_wall(&cursor.to_string())),
        }
    }

    /// An end that the new size cuts off moves to the nearest cell inside.
    pub(super) fn resize(&mut self, width: usize, height: usize) -> Result<(), SizeError> {
        let grid = self.grid().resized(width, height)?;
        self.edit(|State { file, .. }| {
            file.grid = grid;
            for end in [Endpoint::Start, Endpoint::Goal] {
                if let Some(pos) = *file.endpoint(end) {
                    put(file, end, file.grid.clamp(pos));
                }
            }
        });
        Ok(())
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (stride, (dx, dy)) = (self.camera.viewport.detail.span().0 as i16, direction.offset());
        let Pos { x, y } = self.cursor;
        self.cursor = self.grid().clamp(Pos::new(
            x.saturating_add_signed(dx * stride),
            y.saturating_add_signed(dy * stride),
        ));
        self.hover = None;
        self.camera.follows = true;
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Hover(pos) => self.hover = pos,
            Pointer::Press(pos) => self.press_at(self.grid().clamp(pos)),
            Pointer::DragTo(pos) => {
                let Some(drag) = self.drag.as_mut().filter(|drag| drag.last != pos) else { return };
                let (stroke, line) =
                    (drag.stroke, std::mem::replace(&mut drag.last, pos).line_to(pos));
                self.stroke(stroke, &line);
            }
            Pointer::Release => {}
        }
    }

    fn press_at(&mut self, pos: Pos) {
        self.cursor = pos;
        if self.missing_end().is_some() {
            return self.put_missing();
        }
        if let Mode::Quiz(_) = self.mode {
            return self.answer_by_click();
        }
        // Where the two share a place, the goal is on top.
        let ends = self.document.now.file.ends();
        let held =
            ends.into_iter().rfind(|&(_, end)| self.block_at(pos).any(|near| Some(near) == end));
        let stroke = held.map_or(self.stroke_at(pos), |(end, _)| Stroke::Carry(end));
        // The picture must hold still under the hand.
        self.camera.follows &= self.camera.zoom.is_none();
        self.drag = Some(Drag { last: pos, stroke, has_edited: false });
        if held.is_none() {
            self.stroke(stroke, &[pos]);
        }
    }

    fn stroke_at(&self, pos: Pos) -> Stroke {
        if self.grid().get(pos) == Some(self.brush) {
            Stroke::Erase(self.brush)
        } else {
            Stroke::Paint(self.brush)
        }
    }

    fn stroke(&mut self, stroke: Stroke, line: &[Pos]) {
        self.edit(|State { file, .. }| {
            for &pos in line {
                let is_end = Some(pos) == file.start || Some(pos) == file.goal;
                match stroke {
                    Stroke::Paint(cell) if !is_end => file.grid.set(pos, cell),
                    Stroke::Erase(cell) if !is_end && file.grid.get(pos) == Some(cell) => {
                        file.grid.set(pos, Cell::FLOOR)
                    }
                    Stroke::Carry(end) if file.grid.is_free(pos) => *file.endpoint(end) = Some(pos),
                    _ => {}
                }
            }
        });
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }
}

/// Puts an end on a cell, and takes away any wall there.
fn put(file: &mut MapFile, end: Endpoint, pos: Pos) {
    if !file.grid.is_free(pos) {
        file.grid.set(pos, Cell::FLOOR);
    }
    *file.endpoint(end) = Some(pos);
}
