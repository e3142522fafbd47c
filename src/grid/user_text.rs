//! Text as people type it.

/// The ASCII twin of a character that a Chinese input method types in its place.
pub(crate) fn to_halfwidth(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '\u{3000}' | '\u{a0}' => ' ',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => c,
    }
}

/// A user's text, cut to a length that a message has room for.
pub(crate) fn truncate_for_message(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    text.char_indices()
        .nth(MAX_CHARS)
        .map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}
