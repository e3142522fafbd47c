//! Recognizes pasted text where the terminal does not mark it.
//!
//! On Windows, crossterm reports a paste or a dropped file as one key press for each character.
//! Those would run as commands. Nobody types as fast as they arrive, so a burst of characters is
//! turned back into a paste.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The longest pause inside a paste. A held key repeats no faster than every 30 ms.
const MAX_GAP: Duration = Duration::from_millis(12);
/// Two keys can be hit at once by accident, but hardly three.
const MIN_LENGTH: usize = 3;

/// Returns `first` together with the burst that it begins, if any, as a paste or as it came.
///
/// `next_within` returns the next event if one arrives within the given time.
pub fn with_burst(
    first: Event,
    mut next_within: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let Some(character) = typed_character(&first) else { return Ok(vec![first]) };
    let mut text = String::from(character);
    let mut burst = vec![first];
    let mut after_burst = None;

    while let Some(event) = next_within(MAX_GAP)? {
        let is_release = matches!(event, Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }));
        if let Some(character) = typed_character(&event) {
            text.push(character);
        } else if !is_release {
            after_burst = Some(event);
            break;
        }
        burst.push(event);
    }

    // The repeats of a held key can arrive together on a busy machine.
    let is_held_key = text.chars().all(|other| other == character);
    if text.chars().count() >= MIN_LENGTH && !is_held_key {
        burst = vec![Event::Paste(text)];
    }
    burst.extend(after_burst);
    Ok(burst)
}

/// The character of a key press that could be a part of a text.
fn typed_character(event: &Event) -> Option<char> {
    let Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press, .. }) = *event else {
        return None;
    };
    // Ctrl together with Alt is AltGr, which types a backslash on many keyboards.
    let is_shortcut =
        modifiers.contains(KeyModifiers::CONTROL) != modifiers.contains(KeyModifiers::ALT);
    match code {
        // A line feed arrives as Ctrl-Enter.
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(character) if !is_shortcut => Some(character),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    /// What the program receives if Windows reports these keys, with this pause before each.
    fn received(keys: &[KeyEvent], pause_in_ms: u64) -> Vec<Event> {
        let mut queue = VecDeque::new();
        for &key in keys {
            queue.push_back((Duration::from_millis(pause_in_ms), Event::Key(key)));
            let release = KeyEvent { kind: KeyEventKind::Release, ..key };
            queue.push_back((Duration::ZERO, Event::Key(release)));
        }

        let mut events = Vec::new();
        while let Some((_, first)) = queue.pop_front() {
            let next_within = |timeout| match queue.front() {
                Some(&(pause, _)) if pause <= timeout => {
                    Ok(queue.pop_front().map(|(_, next)| next))
                }
                _ => Ok(None),
            };
            events.extend(with_burst(first, next_within).unwrap());
        }
        events.retain(|event| !event.is_key_release());
        events
    }

    fn keys_of(text: &str) -> Vec<KeyEvent> {
        let key = |character| match character {
            '\n' => KeyEvent::from(KeyCode::Enter),
            '\\' => KeyEvent::new(KeyCode::Char('\\'), KeyModifiers::CONTROL | KeyModifiers::ALT),
            _ => KeyEvent::from(KeyCode::Char(character)),
        };
        text.chars().map(key).collect()
    }

    #[test]
    fn a_burst_of_characters_is_one_paste() {
        for text in [r"D:\AI\quiz\q1.txt", "\"D:\\课件\\a b.txt\"", "e\nq\nq\n"] {
            for pause in [0, 5] {
                assert_eq!(received(&keys_of(text), pause), [Event::Paste(text.to_owned())]);
            }
        }
    }

    #[test]
    fn typing_two_keys_at_once_and_a_held_key_stay_keys() {
        for (text, pause) in [("4,1,3\n", 40), ("er", 0), ("++++++", 0)] {
            let keys = keys_of(text);
            assert_eq!(
                received(&keys, pause),
                keys.into_iter().map(Event::Key).collect::<Vec<_>>()
            );
        }
    }

    #[test]
    fn a_key_that_is_no_text_ends_a_burst_and_is_kept() {
        let quit = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
        for key in [quit, KeyEvent::from(KeyCode::Right)] {
            let keys = [keys_of("a.txt"), vec![key]].concat();
            assert_eq!(received(&keys, 0), [Event::Paste("a.txt".to_owned()), Event::Key(key)]);
        }
    }
}
