//! Makes text from files and from other programs safe to print on a terminal.

/// Removes ANSI escape sequences, such as color codes, and ends every line with a newline.
///
/// Each line is handled separately, so an unterminated sequence swallows only its own line.
pub fn strip_color_codes(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", anstream::adapter::strip_str(line))).collect()
}

/// Removes the characters that could control a terminal or reorder a line. A tab becomes a space.
pub fn strip_control_chars(text: &str) -> String {
    text.chars()
        .map(|character| if character == '\t' { ' ' } else { character })
        .filter(|&character| is_safe_to_print(character))
        .collect()
}

fn is_safe_to_print(character: char) -> bool {
    // These are Unicode's bidirectional embeddings, overrides and isolates.
    let changes_direction = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_noncharacter = matches!(character, '\u{fffe}' | '\u{ffff}');
    !character.is_control() && !changes_direction && !is_noncharacter
}
