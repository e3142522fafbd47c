//! Node names: which ones are valid, how they sort, and the default names for new nodes.

const MAX_NAME_CHARS: usize = 60;
/// These have a meaning in a graph file, so a name cannot contain them.
const RESERVED_SYMBOLS: [&str; 3] = [":", "->", "--"];

/// Whether `text` is a valid node name: one that a file can hold and a screen can show.
pub(crate) fn is_valid_name(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.chars().count())
        && text == text.trim()
        && !text.contains(is_unprintable)
        && !RESERVED_SYMBOLS.iter().any(|symbol| text.contains(symbol))
}

/// Whether a character is invisible, or would disturb the text around it.
fn is_unprintable(character: char) -> bool {
    match character {
        // These are line separators, invisible joiners and controls for the direction of text.
        '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => true,
        // These are the byte order mark and two code points that are not characters.
        '\u{feff}' | '\u{fffe}' | '\u{ffff}' => true,
        _ => character.is_control(),
    }
}

/// A key for natural sort order, which ignores case and compares runs of digits as numbers, so
/// that `N2` comes before `n10`. The name itself is the second part of the key, and breaks ties.
pub(super) fn sort_key(name: &str) -> (String, &str) {
    let lowercase: Vec<char> = name.to_lowercase().chars().collect();
    let mut key = String::new();
    for run in lowercase.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let leading_zeros = run.iter().take_while(|&&digit| digit == '0').count();
            let digits = &run[leading_zeros..];
            // The '0' makes a number sort among other characters as a digit does. The length
            // comes next, because the longer of two numbers is the larger.
            key.push('0');
            key.push(char::from(digits.len() as u8));
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    (key, name)
}

/// The endless sequence of default names: `A` to `Z`, then `A1` to `Z1`, and so on.
pub(crate) fn default_names() -> impl Iterator<Item = String> {
    (0..).flat_map(|suffix| {
        ('A'..='Z').map(
            move |letter| {
                if suffix == 0 { letter.to_string() } else { format!("{letter}{suffix}") }
            },
        )
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_sort_in_natural_order() {
        let sorted =
            ["2", "10", "A", "a", "b", "C", "N", "N02", "N2", "n2", "N2a", "N10", "Na", "北京"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| super::sort_key(name));
        assert_eq!(names, sorted);
    }
}
