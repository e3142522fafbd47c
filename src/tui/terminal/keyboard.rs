//! Translates crossterm's key events into the app's own [`Key`]s, hiding the quirks of terminals.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::grid::Direction;
use crate::tui::app::keys::key::Key;

/// Returns the keys that one event stands for, in the order in which they were pressed.
///
/// There can be two, because Esc followed quickly by another key is reported as Alt with that key.
pub fn translate_key_event(event: KeyEvent) -> Vec<Key> {
    let mut keys = Vec::new();
    if event.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr(event.modifiers) {
        keys.push(Key::Esc);
    }
    if let Some(key) = key_without_alt(event) {
        keys.push(key);
    }
    keys
}

/// Windows reports AltGr, which types brackets on many keyboards, as Ctrl together with Alt.
fn is_alt_gr(modifiers: KeyModifiers) -> bool {
    cfg!(windows) && modifiers.contains(KeyModifiers::ALT | KeyModifiers::CONTROL)
}

/// Returns `None` for a key that the app has no use for.
fn key_without_alt(event: KeyEvent) -> Option<Key> {
    let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let arrow = |direction| if has_shift { Key::Shift(direction) } else { Key::Arrow(direction) };

    let key = match event.code {
        // Ctrl-H and Ctrl-J are the ASCII codes for backspace and line feed.
        KeyCode::Char('h') if has_ctrl => Key::Backspace,
        KeyCode::Char('j') if has_ctrl => Key::Enter,
        KeyCode::Char(character) if has_ctrl && !is_alt_gr(event.modifiers) => {
            Key::Ctrl(character.to_ascii_lowercase())
        }
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        // This lets a test check that a panic restores the terminal.
        #[cfg(debug_assertions)]
        KeyCode::F(12) if std::env::var_os("ASTAR_LAB_TEST_PANIC").is_some() => {
            panic!("a test asked for this panic")
        }
        KeyCode::F(number) => Key::F(number),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Tab => Key::Tab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    };
    Some(key)
}
