//! Edits a grid with the keyboard and the mouse: paints walls and terrain, and moves the start and
//! the goal. A whole mouse drag is one step in the undo history.

use crate::grid::{Cell, Direction, Draft, Endpoint, Grid, Pos, SizeError};
use crate::mapfile::DraftInstance;
use crate::tui::app::action::{Edit, Pointer};
use crate::tui::app::camera::Viewport;
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::{Effect, InputContext};

/// The cursor, the brush and the state of the mouse on a grid.
pub struct GridEditor {
    pub cursor: Pos,
    /// The cell under the mouse.
    pub hover: Option<Pos>,
    /// The kind of cell that the mouse paints.
    pub brush: Cell,
    drag: Option<GridDrag>,
}

/// A mouse drag in progress.
#[derive(Clone, Copy)]
struct GridDrag {
    last_pos: Pos,
    /// What the drag does, which was decided when the button was pressed.
    stroke: BrushStroke,
    /// Whether the drag has already made its entry in the undo history.
    has_edited: bool,
}

/// What happens to each cell that the brush passes over.
#[derive(Clone, Copy)]
enum BrushStroke {
    Paint(Cell),
    /// Turns this kind of cell back into floor.
    Erase(Cell),
    MoveEndpoint(Endpoint),
}

impl BrushStroke {
    /// The start and the goal are never painted over, and never dragged onto a wall.
    fn apply(self, draft: &mut Draft, pos: Pos) {
        let is_endpoint = Some(pos) == draft.start || Some(pos) == draft.goal;
        match self {
            Self::Paint(cell) if !is_endpoint => draft.grid.set(pos, cell),
            Self::Erase(cell) if !is_endpoint && draft.grid.get(pos) == Some(cell) => {
                draft.grid.set(pos, Cell::FLOOR);
            }
            Self::MoveEndpoint(endpoint) if draft.grid.is_free(pos) => {
                *draft.endpoint_mut(endpoint) = Some(pos);
            }
            _ => {}
        }
    }
}

impl GridEditor {
    pub(super) fn new(cursor: Pos) -> Self {
        Self { cursor, hover: None, brush: Cell::WALL, drag: None }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }

    /// Handles an editing key.
    pub(super) fn apply(
        &mut self,
        edit: Edit,
        draft: &Draft,
        context: InputContext,
    ) -> Vec<Effect> {
        let cursor = self.cursor;
        let state = context.state;
        match edit {
            Edit::ToggleWall => {
                self.brush = Cell::WALL;
                self.draw(state, self.toggling_stroke(&draft.grid, cursor), &[cursor])
            }
            Edit::Digit(digit) => {
                self.brush = Cell::terrain(digit).unwrap_or(Cell::WALL);
                self.draw(state, BrushStroke::Paint(self.brush), &[cursor])
            }
            Edit::Put(endpoint) => {
                vec![Effect::Edit(edited(state, |draft| put_endpoint(draft, endpoint, cursor)))]
            }
            Edit::PutMissing => vec![self.put_missing_endpoint(draft, context)],
            Edit::Clear => vec![Effect::Edit(edited(state, |draft| draft.grid.clear_walls()))],
            _ => Vec::new(),
        }
    }

    /// Puts the missing start or goal at the cursor. It refuses a wall, because completing an
    /// imported map should not change its walls.
    fn put_missing_endpoint(&self, draft: &Draft, context: InputContext) -> Effect {
        let free_cell =
            cells_drawn_at(context.viewport, self.cursor).find(|&pos| draft.grid.is_free(pos));
        match (context.state.file.missing_endpoint(), free_cell) {
            (Some(endpoint), Some(pos)) => {
                Effect::Edit(edited(context.state, |draft| put_endpoint(draft, endpoint, pos)))
            }
            _ => Effect::warning(|lang| lang.is_a_wall(&self.cursor.to_string())),
        }
    }

    /// Moves the cursor by one cell, or by one block of cells if the map is zoomed far out.
    pub(super) fn move_cursor(&mut self, direction: Direction, draft: &Draft, viewport: Viewport) {
        let (block_width, _) = viewport.detail.block_size();
        let stride = block_width as i16;
        let (dx, dy) = direction.offset();

        let x = self.cursor.x.saturating_add_signed(dx * stride);
        let y = self.cursor.y.saturating_add_signed(dy * stride);
        self.cursor = draft.grid.clamp(Pos::new(x, y));
        self.hover = None;
    }

    pub(super) fn handle_pointer(
        &mut self,
        pointer: Pointer,
        draft: &Draft,
        context: InputContext,
    ) -> Vec<Effect> {
        match pointer {
            Pointer::Hover(pos) => self.hover = pos,
            Pointer::Press(pos) => return self.press(draft.grid.clamp(pos), draft, context),
            Pointer::DragTo(pos) => return self.drag_to(pos, context.state),
            Pointer::Release => self.end_drag(),
        }
        Vec::new()
    }

    /// Picks up the start or the goal, or else begins to paint or erase.
    fn press(&mut self, pos: Pos, draft: &Draft, context: InputContext) -> Vec<Effect> {
        self.cursor = pos;
        if context.state.file.missing_endpoint().is_some() {
            return vec![self.put_missing_endpoint(draft, context)];
        }

        if let Some(endpoint) = endpoint_drawn_at(draft, context.viewport, pos) {
            let stroke = BrushStroke::MoveEndpoint(endpoint);
            self.drag = Some(GridDrag { last_pos: pos, stroke, has_edited: false });
            return Vec::new();
        }

        let stroke = self.toggling_stroke(&draft.grid, pos);
        self.drag = Some(GridDrag { last_pos: pos, stroke, has_edited: false });
        self.draw(context.state, stroke, &[pos])
    }

    fn drag_to(&mut self, pos: Pos, state: &DocumentState) -> Vec<Effect> {
        let Some(drag) = &mut self.drag else { return Vec::new() };
        if drag.last_pos == pos {
            return Vec::new();
        }

        // A fast drag skips cells, so join its positions with a line.
        let line = drag.last_pos.line_to(pos);
        let stroke = drag.stroke;
        drag.last_pos = pos;
        self.draw(state, stroke, &line)
    }

    /// Erases if the cell already matches the brush, and otherwise paints.
    fn toggling_stroke(&self, grid: &Grid, pos: Pos) -> BrushStroke {
        if grid.get(pos) == Some(self.brush) {
            BrushStroke::Erase(self.brush)
        } else {
            BrushStroke::Paint(self.brush)
        }
    }

    /// Applies a stroke to these cells. It returns no effect if nothing changes.
    fn draw(&mut self, before: &DocumentState, stroke: BrushStroke, cells: &[Pos]) -> Vec<Effect> {
        let after = edited(before, |draft| {
            for &pos in cells {
                stroke.apply(draft, pos);
            }
        });
        if after == *before {
            return Vec::new();
        }

        if let Some(drag) = &mut self.drag {
            if drag.has_edited {
                return vec![Effect::ContinueDrag(after)];
            }
            drag.has_edited = true;
        }
        vec![Effect::Edit(after)]
    }
}

/// The cells that share a position on screen, given the top left one. There is more than one only
/// when the map is zoomed far out.
fn cells_drawn_at(viewport: Viewport, top_left: Pos) -> impl Iterator<Item = Pos> {
    let (columns, rows) = viewport.detail.block_size();
    (0..rows)
        .flat_map(move |dy| (0..columns).map(move |dx| Pos::new(top_left.x + dx, top_left.y + dy)))
}

/// The start or the goal, if one is drawn here. Where both are, the goal is on top.
fn endpoint_drawn_at(draft: &Draft, viewport: Viewport, pos: Pos) -> Option<Endpoint> {
    let is_here =
        |endpoint_pos| cells_drawn_at(viewport, pos).any(|cell| Some(cell) == endpoint_pos);
    if is_here(draft.goal) {
        Some(Endpoint::Goal)
    } else if is_here(draft.start) {
        Some(Endpoint::Start)
    } else {
        None
    }
}

/// The state with its grid resized. A start or goal that is cut off moves to the nearest cell.
pub fn resized(
    state: &DocumentState,
    (width, height): (usize, usize),
) -> Result<DocumentState, SizeError> {
    let Some(draft) = state.file.draft() else { return Ok(state.clone()) };
    let grid = draft.grid.resized(width, height)?;

    Ok(edited(state, |draft| {
        draft.grid = grid;
        for endpoint in [Endpoint::Start, Endpoint::Goal] {
            if let Some(pos) = *draft.endpoint_mut(endpoint) {
                put_endpoint(draft, endpoint, draft.grid.clamp(pos));
            }
        }
    }))
}

/// Puts the start or the goal on a cell, and removes any wall there.
fn put_endpoint(draft: &mut Draft, endpoint: Endpoint, pos: Pos) {
    if !draft.grid.is_free(pos) {
        draft.grid.set(pos, Cell::FLOOR);
    }
    *draft.endpoint_mut(endpoint) = Some(pos);
}

/// A copy of the state with a change made to its grid.
fn edited(state: &DocumentState, change: impl FnOnce(&mut Draft)) -> DocumentState {
    state.with(|state| {
        if let DraftInstance::Grid(draft) = &mut state.file.instance {
            change(draft);
        }
    })
}
