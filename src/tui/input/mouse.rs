//! Translates mouse events into the app's actions.
//!
//! The layout's hit test tells what is under the pointer. A small state machine, [`MouseState`],
//! remembers what a button was pressed on, because that decides what a later drag means.

use ratatui::layout::Position;

use crate::grid::{Direction, Pos};
use crate::tui::app::App;
use crate::tui::app::action::{
    Action, CameraAction, DialogInput, DisplaySwitch, Navigation, Pointer, StepDirection,
};
use crate::tui::app::keys::context::KeyContext;
use crate::tui::ui::layout::{Layout, Target};

/// Dragging this many rows scrolls as far as one notch of the wheel does.
const ROWS_PER_SCROLL: u16 = 2;

/// One thing that the mouse does.
#[derive(Clone, Copy)]
pub enum MouseInput {
    /// Motion with no button held.
    Move,
    PressLeft,
    PressOther,
    /// A finger has begun to move. Where there is nothing to drag, it scrolls.
    Swipe,
    /// Motion with a button held.
    Drag,
    Release,
    /// `Back` is upward, and `Forward` is downward.
    Wheel(StepDirection),
}

/// What the user is in the middle of doing with the mouse.
#[derive(Clone, Copy, Default)]
pub enum MouseState {
    #[default]
    Idle,
    /// The left button was pressed on a cell of the pane with this index.
    DraggingCells { pane: usize },
    /// The left button was pressed on the progress bar.
    DraggingProgressBar,
    /// A finger or another button is held on something that may scroll.
    Scrolling { target: Option<Target>, anchor: Position },
    /// Another button was pressed on the map. Motion is measured from the screen position `anchor`.
    Panning { anchor: Position },
    /// A button was released over this cell. Staying on the cell does not count as hovering.
    ReleasedOver(Pos),
}

impl MouseState {
    /// Handles one mouse event. Returns whether the screen may have changed.
    pub fn handle(
        &mut self,
        app: &mut App,
        layout: &Layout,
        input: MouseInput,
        pointer: Position,
    ) -> bool {
        let target = layout.target_at(app, pointer);

        let action = match input {
            MouseInput::Move => self.hover(app, target),
            MouseInput::PressLeft => return self.click(app, target),
            MouseInput::Swipe if can_be_dragged(app, target) => return self.click(app, target),
            MouseInput::PressOther if cell_of(target).is_some() => {
                *self = Self::Panning { anchor: pointer };
                None
            }
            MouseInput::PressOther | MouseInput::Swipe => {
                *self = Self::Scrolling { target, anchor: pointer };
                None
            }
            MouseInput::Drag => self.drag(app, layout, pointer),
            MouseInput::Release => {
                *self = cell_of(target).map_or(Self::Idle, Self::ReleasedOver);
                Some(Action::Pointer(Pointer::Release))
            }
            MouseInput::Wheel(scroll) => wheel_action(app, target, scroll),
        };

        let Some(action) = action else { return false };
        app.update(action);
        true
    }

    /// Handles motion with no button held. There is an action only if the hovered item changes.
    fn hover(&mut self, app: &App, target: Option<Target>) -> Option<Action> {
        let cell = cell_of(target);
        if let Self::ReleasedOver(released_cell) = *self
            && cell == Some(released_cell)
        {
            return None;
        }
        *self = Self::Idle;

        match target {
            Some(Target::Node(id)) if app.node_cursor.hover == Some(id) => None,
            Some(Target::Node(id)) => Some(Action::Hover(id)),
            _ if cell == app.editor.hover() && app.node_cursor.hover.is_none() => None,
            _ => Some(Action::Pointer(Pointer::Hover(cell))),
        }
    }

    /// Handles a press of the left button. Returns whether it hit something that can be clicked.
    fn click(&mut self, app: &mut App, target: Option<Target>) -> bool {
        *self = Self::Idle;
        match target {
            Some(Target::Cell(pane, cell)) => {
                *self = Self::DraggingCells { pane };
                app.update(Action::Pointer(Pointer::Press(cell)));
            }
            Some(Target::Progress(round)) if !app.is_asking() => {
                *self = Self::DraggingProgressBar;
                app.update(Action::Navigate(Navigation::ToRound(round)));
            }
            Some(Target::Node(id)) if app.dialog().is_none() => app.update(Action::ClickNode(id)),
            Some(Target::List(_, Some(id))) if app.is_asking() => app.update(Action::ClickNode(id)),
            Some(Target::DialogRow(row)) => app.update(Action::Dialog(DialogInput::Row(row))),
            Some(Target::Key(key)) => app.press(key),
            Some(Target::AnswerButton(input)) => app.update(Action::Practice(input)),
            Some(Target::Narration) => app.update(Action::Switch(DisplaySwitch::NextPage)),
            _ => return false,
        }
        true
    }

    /// Handles motion with a button held.
    fn drag(&mut self, app: &App, layout: &Layout, pointer: Position) -> Option<Action> {
        match *self {
            Self::DraggingCells { pane } => {
                let cell = layout.panes.get(pane)?.picture.nearest_map_pos(pointer);
                Some(Action::Pointer(Pointer::DragTo(cell)))
            }
            Self::DraggingProgressBar => {
                // Only the column matters, so the pointer may stray above or below the bar.
                let on_bar = Position::new(pointer.x, layout.progress.y);
                match layout.target_at(app, on_bar) {
                    Some(Target::Progress(round)) => {
                        Some(Action::Navigate(Navigation::ToRound(round)))
                    }
                    _ => None,
                }
            }
            Self::Panning { anchor } => self.pan(layout, anchor, pointer),
            Self::Scrolling { target, anchor } => {
                // Over the map, the wheel would zoom.
                if pointer.y.abs_diff(anchor.y) < ROWS_PER_SCROLL || cell_of(target).is_some() {
                    return None;
                }
                *self = Self::Scrolling { target, anchor: pointer };
                // The contents follow the pointer, so dragging upward shows what is below.
                let is_upward = pointer.y < anchor.y;
                wheel_action(
                    app,
                    target,
                    if is_upward { StepDirection::Forward } else { StepDirection::Back },
                )
            }
            Self::Idle | Self::ReleasedOver(_) => None,
        }
    }

    /// Moves the map along with the pointer.
    ///
    /// The camera moves only in whole steps. The anchor advances by just those steps, so that the
    /// rest of the motion counts toward the next event.
    fn pan(&mut self, layout: &Layout, anchor: Position, pointer: Position) -> Option<Action> {
        // One step covers `step_size` characters of the screen, and this many cells of the map.
        let (step_size, (cells_across, cells_down)) = layout.panes[0].picture.pan_step();
        let step_width = i32::from(step_size.width);
        let step_height = i32::from(step_size.height);
        let steps_x = (i32::from(pointer.x) - i32::from(anchor.x)) / step_width;
        let steps_y = (i32::from(pointer.y) - i32::from(anchor.y)) / step_height;

        let anchor_x = i32::from(anchor.x) + steps_x * step_width;
        let anchor_y = i32::from(anchor.y) + steps_y * step_height;
        *self = Self::Panning { anchor: Position::new(anchor_x as u16, anchor_y as u16) };

        if steps_x == 0 && steps_y == 0 {
            return None;
        }
        // For the map to follow the pointer, the camera has to move the opposite way.
        Some(Action::Camera(CameraAction::PanBy(
            -steps_x * i32::from(cells_across),
            -steps_y * i32::from(cells_down),
        )))
    }
}

/// While a question is asked, a swipe across the map must not count as its answer.
fn can_be_dragged(app: &App, target: Option<Target>) -> bool {
    matches!(target, Some(Target::Cell(..) | Target::Progress(_))) && !app.is_asking()
}

/// The cell under the pointer, if the pointer is on the map.
fn cell_of(target: Option<Target>) -> Option<Pos> {
    match target {
        Some(Target::Cell(_, cell)) => Some(cell),
        _ => None,
    }
}

/// What the wheel does over `target`.
fn wheel_action(app: &App, target: Option<Target>, scroll: StepDirection) -> Option<Action> {
    let direction = match scroll {
        StepDirection::Back => Direction::Up,
        StepDirection::Forward => Direction::Down,
    };
    match target {
        Some(Target::Cell(_, cell)) => zoom_action(app, cell, scroll),
        Some(Target::Node(_)) if app.camera.viewport.shows_tree => {
            Some(Action::Camera(CameraAction::Pan(direction)))
        }
        Some(Target::Node(_)) => None,
        Some(Target::List(list, _)) => Some(Action::Scroll(list, scroll)),
        Some(Target::Narration) => Some(Action::Switch(DisplaySwitch::NextPage)),
        _ if is_scrollable_dialog(app.key_context()) => {
            Some(Action::Dialog(DialogInput::Arrow(direction)))
        }
        _ => None,
    }
}

/// Scrolling up zooms in around `cell`, and scrolling down zooms out.
fn zoom_action(app: &App, cell: Pos, scroll: StepDirection) -> Option<Action> {
    let zoom = match scroll {
        StepDirection::Back => StepDirection::Forward,
        // The wheel never zooms out from the automatic zoom level. Otherwise an accidental swipe on
        // a touchpad would shrink the cells and hide their numbers in the middle of a lesson.
        StepDirection::Forward if app.camera.zoom.is_none() => return None,
        StepDirection::Forward => StepDirection::Back,
    };
    Some(Action::Camera(CameraAction::Zoom(zoom, Some(cell))))
}

/// Whether the open dialog treats the wheel as the up and down arrow keys.
fn is_scrollable_dialog(context: KeyContext) -> bool {
    matches!(
        context,
        KeyContext::Help
            | KeyContext::MapPicker
            | KeyContext::Rules
            | KeyContext::Legend
            | KeyContext::Notes
            | KeyContext::Skills
    )
}
