//! Helpers for text that a user typed: normalizing it for a parser, and quoting it in a message.

/// Converts a full-width character or a Chinese punctuation mark to its ASCII equivalent.
///
/// A Chinese input method types `（１，２）` where the user means `(1,2)`. Any other character is
/// returned unchanged.
pub(crate) fn to_halfwidth(character: char) -> char {
    /// Unicode has the full-width forms in the order of ASCII, this many code points later.
    const FULLWIDTH_OFFSET: u32 = 0xFEE0;

    match character {
        '！'..='～' => char::from_u32(character as u32 - FULLWIDTH_OFFSET).unwrap_or(character),
        // These are the ideographic space and the no-break space.
        '\u{3000}' | '\u{a0}' => ' ',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => character,
    }
}

/// Shortens a user's text so that it fits in a message, and adds `...` if anything was cut off.
pub(crate) fn truncate_for_message(text: &str) -> String {
    const MAX_CHARS: usize = 60;

    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
