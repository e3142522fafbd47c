//! Text in columns of a fixed width.

use std::collections::HashSet;

use icu_segmenter::WordSegmenter;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_width::UnicodeWidthStr;

use super::names::plain;

/// Pads text on the right to a number of columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Breaks text between words, into lines of at most `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width.max(2)).word_separator(WordSeparator::Custom(words));
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Unicode lets a line break between any two Chinese characters. A dictionary knows which are one word.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let pieces = WordSeparator::UnicodeBreakProperties.find_words(line);
    if plain(line).is_ascii() {
        return pieces;
    }
    let word_ends: HashSet<usize> =
        WordSegmenter::new_dictionary(Default::default()).segment_str(line).collect();
    let (mut from, mut to) = (0, 0);
    Box::new(pieces.filter_map(move |piece| {
        to += piece.word.len() + piece.whitespace.len();
        word_ends.contains(&to).then(|| Word::from(&line[std::mem::replace(&mut from, to)..to]))
    }))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chinese_line_breaks_between_words() {
        let text = "最短路径被估计得太长，所以搜索一直没有选择它。";
        for width in 8..40 {
            let lines = super::wrap(text, width);
            assert_eq!(lines.concat(), text);
            for word in ["路径", "估计", "所以", "搜索", "一直", "没有", "选择", "它。"]
            {
                assert!(lines.iter().any(|line| line.contains(word)), "{lines:?}");
            }
        }
    }
}
