//! Text in columns of a fixed width.

use std::collections::HashSet;
use std::ops::Range;

use icu_segmenter::WordSegmenter;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_width::UnicodeWidthStr;

use super::names::strip_name_marks;

/// Pads text on the right to a number of columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The most columns of a sum that are kept together. What is wider than its line is cut anywhere.
const SUM: usize = 24;

/// Breaks text between words, into lines of at most `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let separator = WordSeparator::Custom(if width < SUM { words } else { words_and_sums });
    let options = Options::new(width.max(2)).word_separator(separator);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Joins the words around each `=`, so that `F = 2+8 = 10` stays on one line.
fn words_and_sums(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut joined: Vec<Range<usize>> = Vec::new();
    let (mut from, mut follows_sign) = (0, false);
    for piece in words(line) {
        let (to, is_sign) = (from + piece.word.len() + piece.whitespace.len(), piece.word == "=");
        match joined.last_mut() {
            Some(sum) if (is_sign || follows_sign) && line[sum.start..to].width() <= SUM => {
                sum.end = to;
            }
            _ => joined.push(from..to),
        }
        (from, follows_sign) = (to, is_sign);
    }
    Box::new(joined.into_iter().map(|range| Word::from(&line[range])))
}

/// Unicode lets a line break between any two Chinese characters. A dictionary knows which are one word.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let pieces = WordSeparator::UnicodeBreakProperties.find_words(line);
    if strip_name_marks(line).is_ascii() {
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
    fn a_sum_stays_on_one_line_and_no_number_is_cut() {
        for text in [
            "#6 joins the open list: G = 1+1 = 2, H = 1+1+1+1+1+1+1+1 = 8, F = 140+253 = 393",
            "#6 加入 OpenList：G = 1+1 = 2，H = 1+1+1+1+1+1+1+1 = 8，F = 140+253 = 393",
        ] {
            for width in 16..80 {
                let lines = super::wrap(text, width);
                let whole = |part: &str| lines.iter().any(|line| line.contains(part));
                assert!(whole("140+253") && whole("393"), "{lines:?}");
                assert!(width < super::SUM || whole("F = 140+253 = 393"), "{lines:?}");
            }
        }
    }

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
