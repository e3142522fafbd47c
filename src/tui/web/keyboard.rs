//! Translates the browser's names of keys into the app's own [`Key`]s.

use crate::grid::Direction;
use crate::tui::app::keys::key::Key;

/// `name` is the `key` of a `KeyboardEvent`. Returns `None` for a key that is left to the browser,
/// such as F5, which reloads, and Shift-Tab, which moves on to the page's buttons.
pub fn translate_key(name: &str, has_ctrl: bool, has_shift: bool) -> Option<Key> {
    let mut characters = name.chars();
    if let (Some(character), None) = (characters.next(), characters.next()) {
        return match (has_ctrl, has_shift) {
            (false, _) => Some(Key::Char(character)),
            (true, false) => Some(Key::Ctrl(character.to_ascii_lowercase())),
            (true, true) => None,
        };
    }

    let arrow = if has_shift { Key::Shift } else { Key::Arrow };
    let key = match name {
        _ if has_ctrl => return None,
        "ArrowLeft" => arrow(Direction::Left),
        "ArrowRight" => arrow(Direction::Right),
        "ArrowUp" => arrow(Direction::Up),
        "ArrowDown" => arrow(Direction::Down),
        "F1" => Key::F(1),
        "F2" => Key::F(2),
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Tab" if !has_shift => Key::Tab,
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Backspace" => Key::Backspace,
        _ => return None,
    };
    Some(key)
}
