//! Rewords a sentence for a touch screen: "press r" becomes "tap “rules”".
//!
//! This works on finished sentences, because most that name a key are a lesson's notes, which any
//! teacher may write. So a message that names a key always puts "press", or "按", right before it.

use super::key::Key;
use crate::grid::Direction;
use crate::tui::app::App;

/// Each word for pressing a key, with the word for tapping a button.
const VERBS: [(&str, &str); 3] = [("Press ", "Tap "), ("press ", "tap "), ("按 ", "点")];

/// The keys whose names are not the character that they type.
const NAMED_KEYS: [Key; 6] =
    [Key::Arrow(Direction::Right), Key::Home, Key::End, Key::Enter, Key::Char(' '), Key::Ctrl('s')];

impl App {
    /// Returns the text as it is, unless the screen is a touch screen.
    pub fn reword_for_touch(&self, text: &str) -> String {
        if !self.platform.is_touch() {
            return text.to_owned();
        }
        let mut text = text.replace("Click", "Tap").replace("click", "tap");
        for (press, tap) in VERBS {
            let mut pieces = text.split(press);
            let mut reworded = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                reworded += &match self.button_named_at_start(piece) {
                    // Chinese has a space after a Latin letter, but not after a quotation mark.
                    Some((word, rest)) if !press.is_ascii() => {
                        format!("{tap}“{word}”{}", rest.trim_start())
                    }
                    Some((word, rest)) => format!("{tap}“{word}”{rest}"),
                    None => format!("{press}{piece}"),
                };
            }
            text = reworded;
        }
        text
    }

    /// If the text begins with a key's name, returns that key's button and the rest of the text.
    fn button_named_at_start<'a>(&self, text: &'a str) -> Option<(String, &'a str)> {
        let named_key = NAMED_KEYS.into_iter().find(|key| text.starts_with(&key.to_string()));
        let key = named_key.unwrap_or(Key::Char(text.chars().next()?));
        let rest = text.strip_prefix(&key.to_string())?;
        if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) {
            return None;
        }
        let word = match key {
            // "按 f" means "by f".
            Key::Char('f' | 'g' | 'h') => return None,
            Key::Char(digit) if digit.is_ascii_digit() => digit.to_string(),
            _ => self.word_for_key(key)?,
        };
        Some((word, rest))
    }
}
