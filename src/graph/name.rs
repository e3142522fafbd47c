//! What a node may be called, and how names sort.

const MAX_NAME: usize = 60;
/// Whether a file can hold it, and a screen can show it.
pub(crate) fn is_name(text: &str) -> bool {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    (1..=MAX_NAME).contains(&text.chars().count())
        && text == text.trim()
        && !text.contains(is_unsafe)
        && ![":", "->", "--"].iter().any(|sign| text.contains(sign))
}

/// Sorts without regard to case, with runs of digits as numbers, and then by code point.
pub(super) fn sort_key(name: &str) -> (String, &str) {
    let lower: Vec<char> = name.to_lowercase().chars().collect();
    let mut key = String::new();
    for run in lower.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            // A number sorts where a digit does, and the longer of two is the larger.
            let digits = &run[run.iter().take_while(|&&digit| digit == '0').count()..];
            key.extend(['0', char::from(digits.len() as u8)].iter().chain(digits));
        } else {
            key.extend(run);
        }
    }
    (key, name)
}

/// `A` to `Z`, then `A1` to `Z1`, and so on.
pub(crate) fn letters() -> impl Iterator<Item = String> {
    (0..).flat_map(|lap| {
        ('A'..='Z')
            .map(move |letter| if lap == 0 { letter.to_string() } else { format!("{letter}{lap}") })
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_sort_as_people_sort_them() {
        let sorted =
            ["2", "10", "A", "a", "b", "C", "N", "N02", "N2", "n2", "N2a", "N10", "Na", "北京"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| super::sort_key(name));
        assert_eq!(names, sorted);
    }
}
