//! Pads and wraps text to a width, measured in terminal columns. A Chinese character takes two.
//!
//! The `textwrap` crate does the wrapping. This module tells it where a line may break: never
//! inside a Chinese word, and not inside a short equation.

use std::ops::Range;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_width::UnicodeWidthStr;

/// The widest piece of an equation that is kept on one line.
const MAX_EQUATION_WIDTH: usize = 24;

/// A line must have room for one Chinese character.
const MIN_LINE_WIDTH: usize = 2;

/// The pieces of a line that must not be broken, in the form that `textwrap` asks for.
type Words<'a> = Box<dyn Iterator<Item = Word<'a>> + 'a>;

/// Pads text on the right with spaces, up to `width` columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Breaks text between words, into lines of at most `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    // A piece that is wider than the line is cut anywhere, even inside a number. So equations are
    // kept together only on lines that are sure to hold them.
    let split = if width < MAX_EQUATION_WIDTH { split_words } else { split_words_and_equations };
    let options =
        Options::new(width.max(MIN_LINE_WIDTH)).word_separator(WordSeparator::Custom(split));
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Splits a line into words, but joins those around each `=`, so that `F = 2+8 = 10` is one piece.
fn split_words_and_equations(line: &str) -> Words<'_> {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    let mut follows_equals_sign = false;
    for word in split_words(line) {
        let end = start + byte_length(&word);
        let is_equals_sign = word.word == "=";
        let continues_equation = is_equals_sign || follows_equals_sign;
        match pieces.last_mut() {
            Some(last)
                if continues_equation && line[last.start..end].width() <= MAX_EQUATION_WIDTH =>
            {
                last.end = end;
            }
            _ => pieces.push(start..end),
        }
        start = end;
        follows_equals_sign = is_equals_sign;
    }
    Box::new(pieces.into_iter().map(|range| Word::from(&line[range])))
}

/// Splits a line into words.
///
/// Unicode's rules allow a break between any two Chinese characters. Of those breaks, this keeps
/// only the ones where a dictionary says that a word ends.
#[cfg(feature = "cli")]
fn split_words(line: &str) -> Words<'_> {
    use std::collections::HashSet;

    use icu_segmenter::WordSegmenter;

    use super::names::strip_name_marks;

    let fragments = WordSeparator::UnicodeBreakProperties.find_words(line);
    if strip_name_marks(line).is_ascii() {
        return fragments;
    }

    let word_ends: HashSet<usize> =
        WordSegmenter::new_dictionary(Default::default()).segment_str(line).collect();
    let mut words = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for fragment in fragments {
        end += byte_length(&fragment);
        if word_ends.contains(&end) {
            words.push(Word::from(&line[start..end]));
            start = end;
        }
    }
    Box::new(words.into_iter())
}

/// The browser version keeps every break, because the dictionary would triple the page's size.
#[cfg(not(feature = "cli"))]
fn split_words(line: &str) -> Words<'_> {
    WordSeparator::UnicodeBreakProperties.find_words(line)
}

/// The number of bytes in a word and in the whitespace after it.
fn byte_length(word: &Word) -> usize {
    word.word.len() + word.whitespace.len()
}

#[cfg(test)]
mod tests {
    use super::{MAX_EQUATION_WIDTH, wrap};

    #[test]
    fn an_equation_stays_on_one_line_and_no_number_is_cut() {
        for text in [
            "#6 joins the open list: G = 1+1 = 2, H = 1+1+1+1+1+1+1+1 = 8, F = 140+253 = 393",
            "#6 加入 OpenList：G = 1+1 = 2，H = 1+1+1+1+1+1+1+1 = 8，F = 140+253 = 393",
        ] {
            for width in 16..80 {
                let lines = wrap(text, width);
                let is_unbroken = |part: &str| lines.iter().any(|line| line.contains(part));
                assert!(is_unbroken("140+253") && is_unbroken("393"), "{lines:?}");
                assert!(
                    width < MAX_EQUATION_WIDTH || is_unbroken("F = 140+253 = 393"),
                    "{lines:?}"
                );
            }
        }
    }

    #[test]
    fn a_chinese_line_breaks_between_words() {
        let text = "最短路径被估计得太长，所以搜索一直没有选择它。";
        for width in 8..40 {
            let lines = wrap(text, width);
            assert_eq!(lines.concat(), text);
            for word in ["路径", "估计", "所以", "搜索", "一直", "没有", "选择", "它。"]
            {
                assert!(lines.iter().any(|line| line.contains(word)), "{lines:?}");
            }
        }
    }
}
