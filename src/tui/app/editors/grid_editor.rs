//! Changing a grid, by keyboard and by mouse.

use crate::grid::{Cell, Direction, Draft, Endpoint, Grid, Pos, SizeError};
use crate::mapfile::DraftInstance;
use crate::tui::app::action::{Edit, Pointer};
use crate::tui::app::camera::Viewport;
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{DialogContext, Effect};

/// The left button is down. What it does was settled when it was pressed.
#[derive(Clone, Copy)]
struct GridDrag {
    last: Pos,
    stroke: BrushStroke,
    /// Whether it has made its one entry in the undo history.
    has_edited: bool,
}

#[derive(Clone, Copy)]
enum BrushStroke {
    Paint(Cell),
    /// Turns this kind of cell back into floor.
    Erase(Cell),
    Carry(Endpoint),
}

pub struct GridEditor {
    pub cursor: Pos,
    pub hover: Option<Pos>,
    pub brush: Cell,
    drag: Option<GridDrag>,
}

impl GridEditor {
    pub fn at(cursor: Pos) -> Self {
        Self { cursor, hover: None, brush: Cell::WALL, drag: None }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn apply(&mut self, edit: Edit, draft: &Draft, facts: DialogContext) -> Option<Effect> {
        let (cursor, state) = (self.cursor, facts.state);
        match edit {
            Edit::ToggleWall => {
                self.brush = Cell::WALL;
                self.stroke(state, self.stroke_at(&draft.grid, cursor), &[cursor])
            }
            Edit::Digit(digit) => {
                self.brush = Cell::terrain(digit).unwrap_or(Cell::WALL);
                self.stroke(state, BrushStroke::Paint(self.brush), &[cursor])
            }
            Edit::Put(end) => Some(Effect::Edit(changed(state, |draft| put(draft, end, cursor)))),
            Edit::PutMissing => Some(self.put_missing(draft, facts)),
            Edit::Clear => Some(Effect::Edit(changed(state, |draft| draft.grid.clear_walls()))),
            _ => None,
        }
    }

    /// Choosing an end for somebody's map must not knock a hole in it.
    fn put_missing(
        &self,
        draft: &Draft,
        DialogContext { state, viewport, .. }: DialogContext,
    ) -> Effect {
        match (
            state.file.missing_end(),
            block_at(viewport, self.cursor).find(|&pos| draft.grid.is_free(pos)),
        ) {
            (Some(end), Some(pos)) => Effect::Edit(changed(state, |draft| put(draft, end, pos))),
            _ => Effect::warning(|lang| lang.is_a_wall(&self.cursor.to_string())),
        }
    }

    pub fn move_cursor(&mut self, direction: Direction, draft: &Draft, facts: DialogContext) {
        let (stride, (dx, dy), Pos { x, y }) =
            (facts.viewport.detail.span().0 as i16, direction.offset(), self.cursor);
        self.cursor = draft.grid.clamp(Pos::new(
            x.saturating_add_signed(dx * stride),
            y.saturating_add_signed(dy * stride),
        ));
        self.hover = None;
    }

    pub fn point(
        &mut self,
        pointer: Pointer,
        draft: &Draft,
        facts: DialogContext,
    ) -> Option<Effect> {
        match pointer {
            Pointer::Hover(pos) => self.hover = pos,
            Pointer::Press(pos) => return self.press_at(draft.grid.clamp(pos), draft, facts),
            Pointer::DragTo(pos) => {
                let drag = self.drag.as_mut().filter(|drag| drag.last != pos)?;
                let (stroke, line) =
                    (drag.stroke, std::mem::replace(&mut drag.last, pos).line_to(pos));
                return self.stroke(facts.state, stroke, &line);
            }
            Pointer::Release => self.let_go(),
        }
        None
    }

    fn press_at(&mut self, pos: Pos, draft: &Draft, facts: DialogContext) -> Option<Effect> {
        self.cursor = pos;
        if facts.state.file.missing_end().is_some() {
            return Some(self.put_missing(draft, facts));
        }
        // Where the two share a place, the goal is on top.
        let held = draft
            .ends()
            .into_iter()
            .rfind(|&(_, end)| block_at(facts.viewport, pos).any(|near| Some(near) == end));
        let stroke =
            held.map_or(self.stroke_at(&draft.grid, pos), |(end, _)| BrushStroke::Carry(end));
        self.drag = Some(GridDrag { last: pos, stroke, has_edited: false });
        if held.is_none() { self.stroke(facts.state, stroke, &[pos]) } else { None }
    }

    fn stroke_at(&self, grid: &Grid, pos: Pos) -> BrushStroke {
        if grid.get(pos) == Some(self.brush) {
            BrushStroke::Erase(self.brush)
        } else {
            BrushStroke::Paint(self.brush)
        }
    }

    fn stroke(
        &mut self,
        before: &DocumentState,
        stroke: BrushStroke,
        line: &[Pos],
    ) -> Option<Effect> {
        let after = changed(before, |draft| {
            for &pos in line {
                let is_end = Some(pos) == draft.start || Some(pos) == draft.goal;
                match stroke {
                    BrushStroke::Paint(cell) if !is_end => draft.grid.set(pos, cell),
                    BrushStroke::Erase(cell) if !is_end && draft.grid.get(pos) == Some(cell) => {
                        draft.grid.set(pos, Cell::FLOOR)
                    }
                    BrushStroke::Carry(end) if draft.grid.is_free(pos) => {
                        *draft.endpoint(end) = Some(pos)
                    }
                    _ => {}
                }
            }
        });
        let after = Some(after).filter(|after| after != before)?;
        let goes_on =
            self.drag.as_mut().is_some_and(|drag| std::mem::replace(&mut drag.has_edited, true));
        Some(if goes_on { Effect::Continue(after) } else { Effect::Edit(after) })
    }
}

/// The cells that share a character of the screen with this one, from the top left.
fn block_at(viewport: Viewport, pos: Pos) -> impl Iterator<Item = Pos> {
    let (across, down) = viewport.detail.span();
    (0..down).flat_map(move |dy| (0..across).map(move |dx| Pos::new(pos.x + dx, pos.y + dy)))
}

/// An end that the new size cuts off moves to the nearest cell inside.
pub fn resized(
    state: &DocumentState,
    (width, height): (usize, usize),
) -> Result<DocumentState, SizeError> {
    let Some(draft) = state.file.draft() else { return Ok(state.clone()) };
    let grid = draft.grid.resized(width, height)?;
    Ok(changed(state, |draft| {
        draft.grid = grid;
        for end in [Endpoint::Start, Endpoint::Goal] {
            if let Some(pos) = *draft.endpoint(end) {
                put(draft, end, draft.grid.clamp(pos));
            }
        }
    }))
}

/// Puts an end on a cell, and takes away any wall there.
fn put(draft: &mut Draft, end: Endpoint, pos: Pos) {
    if !draft.grid.is_free(pos) {
        draft.grid.set(pos, Cell::FLOOR);
    }
    *draft.endpoint(end) = Some(pos);
}

fn changed(state: &DocumentState, change: impl FnOnce(&mut Draft)) -> DocumentState {
    state.with(|state| {
        if let DraftInstance::Grid(draft) = &mut state.file.instance {
            change(draft);
        }
    })
}
