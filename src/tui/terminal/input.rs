//! Turning the terminal's events into keys and actions.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use crate::grid::{Direction, Pos};
use crate::tui::app::App;
use crate::tui::app::action::{
    Action, CameraAction, DialogInput, DisplaySwitch, Navigation, Pointer, StepDirection,
};
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::keys::key::Key;
use crate::tui::ui::layout::{Layout, Target};

/// What a held mouse button has hold of.
#[derive(Clone, Copy, Default)]
pub enum Input {
    #[default]
    Nothing,
    /// The cells of this pane.
    Cells(usize),
    Progress,
    /// The map, by this place.
    Map(Position),
    /// Nothing, but it was let go over this cell. Resting there is not pointing at it.
    Left(Pos),
}

/// Tells the app how much room there is, and returns the layout that follows from that.
pub fn fit(app: &mut App, area: Rect) -> Option<Layout> {
    let first = Layout::new(app, area)?;
    (app.camera.viewport, app.plan) = (first.viewport(app), first.panes[0].picture.plan());
    app.camera.keep_in_sight(app.focus());
    let layout = Layout::new(app, area)?;
    app.camera.viewport = layout.viewport(app);
    Some(layout)
}

impl Input {
    /// Returns whether the screen may have changed. The event loop notices a resize for itself.
    pub fn handle(&mut self, app: &mut App, event: Event, area: Rect) -> bool {
        let layout = fit(app, area);
        match event {
            // Windows also reports keys being let go.
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                keys(key).for_each(|key| app.press(key))
            }
            Event::Mouse(mouse) => {
                return layout.is_some_and(|layout| self.mouse(app, &layout, mouse));
            }
            Event::Paste(text) => app.paste(&text),
            _ => return false,
        }
        true
    }

    fn mouse(&mut self, app: &mut App, layout: &Layout, mouse: MouseEvent) -> bool {
        let at = Position::new(mouse.column, mouse.row);
        let target = layout.target(app, at);
        let cell = if let Some(Target::Cell(_, pos)) = target { Some(pos) } else { None };
        let action = match (mouse.kind, *self) {
            (MouseEventKind::Moved, Self::Left(pos)) if cell == Some(pos) => None,
            (MouseEventKind::Moved, _) => {
                *self = Self::Nothing;
                match target {
                    Some(Target::Node(id)) => {
                        (app.browser.hover != Some(id)).then_some(Action::Hover(id))
                    }
                    _ => (cell != app.editor.hover() || app.browser.hover.is_some())
                        .then_some(Action::Pointer(Pointer::Hover(cell))),
                }
            }
            (MouseEventKind::Down(MouseButton::Left), _) => return self.click(app, target),
            (MouseEventKind::Down(_), _) => {
                *self = cell.map_or(Self::Nothing, |_| Self::Map(at));
                None
            }
            (MouseEventKind::Drag(_), Self::Cells(pane)) => layout
                .panes
                .get(pane)
                .map(|pane| Action::Pointer(Pointer::DragTo(pane.picture.nearest(at)))),
            (MouseEventKind::Drag(_), Self::Progress) => {
                match layout.target(app, Position { y: layout.progress.y, ..at }) {
                    Some(Target::Progress(round)) => Some(Action::Go(Navigation::To(round))),
                    _ => None,
                }
            }
            (MouseEventKind::Drag(_), Self::Map(from)) => self.pan(layout, from, at),
            (MouseEventKind::Up(_), _) => {
                *self = cell.map_or(Self::Nothing, Self::Left);
                Some(Action::Pointer(Pointer::Release))
            }
            (MouseEventKind::ScrollUp, _) => wheel(app, target, StepDirection::Back),
            (MouseEventKind::ScrollDown, _) => wheel(app, target, StepDirection::Forward),
            _ => None,
        };
        action.map(|action| app.update(action)).is_some()
    }

    fn click(&mut self, app: &mut App, target: Option<Target>) -> bool {
        *self = Self::Nothing;
        match target {
            Some(Target::Cell(pane, pos)) => {
                *self = Self::Cells(pane);
                app.update(Action::Pointer(Pointer::Press(pos)));
            }
            Some(Target::Progress(round)) if app.quiz().is_none() => {
                *self = Self::Progress;
                app.update(Action::Go(Navigation::To(round)));
            }
            Some(Target::Node(id)) if app.dialog().is_none() => app.update(Action::Choose(id)),
            Some(Target::List(_, Some(id))) if app.quiz().is_some() => {
                app.update(Action::Choose(id))
            }
            Some(Target::Row(row)) => app.update(Action::Dialog(DialogInput::Row(row))),
            Some(Target::Key(key)) => app.press(key),
            _ => return false,
        }
        true
    }

    /// Moves the map with the hand by whole cells, and keeps the rest of the motion for later.
    fn pan(&mut self, layout: &Layout, from: Position, to: Position) -> Option<Action> {
        let (pitch, (span_x, span_y)) = layout.panes[0].picture.stride();
        let pitches =
            |from: u16, to: u16, pitch: u16| (i32::from(to) - i32::from(from)) / i32::from(pitch);
        let (dx, dy) = (pitches(from.x, to.x, pitch.width), pitches(from.y, to.y, pitch.height));
        let moved =
            |from: u16, by: i32, pitch: u16| (i32::from(from) + by * i32::from(pitch)) as u16;
        *self = Self::Map(Position::new(
            moved(from.x, dx, pitch.width),
            moved(from.y, dy, pitch.height),
        ));

        ((dx, dy) != (0, 0)).then(|| {
            Action::Look(CameraAction::PanBy(-dx * i32::from(span_x), -dy * i32::from(span_y)))
        })
    }
}

fn wheel(app: &App, target: Option<Target>, way: StepDirection) -> Option<Action> {
    let (row, zoom) = if way == StepDirection::Back {
        (Direction::Up, StepDirection::Forward)
    } else {
        (Direction::Down, StepDirection::Back)
    };
    match target {
        // A touchpad's stray scroll must not take the numbers off a lesson.
        Some(Target::Cell(..)) if app.camera.zoom.is_none() && zoom == StepDirection::Back => None,
        Some(Target::Cell(_, pos)) => Some(Action::Look(CameraAction::Zoom(zoom, Some(pos)))),
        Some(Target::Node(_)) => Some(Action::Look(CameraAction::Pan(row)))
            .filter(|_| app.camera.viewport.tree.is_some()),
        Some(Target::List(list, _)) => Some(Action::Scroll(list, way)),
        Some(Target::Story) => Some(Action::Switch(DisplaySwitch::More)),
        _ => matches!(
            app.context(),
            KeyContext::Help
                | KeyContext::Picker
                | KeyContext::Rules
                | KeyContext::Legend
                | KeyContext::Notes
        )
        .then_some(Action::Dialog(DialogInput::Arrow(row))),
    }
}

/// The keys in one event. Esc with a key close behind it arrives as that key with Alt.
fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    // Windows reports AltGr, which types brackets on many keyboards, as Ctrl with Alt.
    let (alt, ctrl) = (held(KeyModifiers::ALT), held(KeyModifiers::CONTROL));
    let is_alt_gr = cfg!(windows) && alt && ctrl;
    let arrow = if held(KeyModifiers::SHIFT) { Key::Shift } else { Key::Arrow };
    let key = match event.code {
        KeyCode::Char('h') if ctrl => Some(Key::Backspace),
        KeyCode::Char('j') if ctrl => Some(Key::Enter),
        KeyCode::Char(c) if ctrl && !is_alt_gr => Some(Key::Ctrl(c.to_ascii_lowercase())),
        KeyCode::Char(c) => Some(Key::Char(c)),
        KeyCode::Left => Some(arrow(Direction::Left)),
        KeyCode::Right => Some(arrow(Direction::Right)),
        KeyCode::Up => Some(arrow(Direction::Up)),
        KeyCode::Down => Some(arrow(Direction::Down)),
        #[cfg(debug_assertions)]
        KeyCode::F(12) if std::env::var_os("ASTAR_LAB_TEST_PANIC").is_some() => {
            panic!("a test asked for this panic")
        }
        KeyCode::F(number) => Some(Key::F(number)),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Backspace => Some(Key::Backspace),
        _ => None,
    };
    (alt && !is_alt_gr).then_some(Key::Esc).into_iter().chain(key)
}
