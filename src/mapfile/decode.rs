//! Turns a file's bytes into text with `\n` line endings, and rejects files that are not text.
//!
//! The encoding is taken from the first of these that applies: a byte order mark, the pattern of
//! zero bytes that UTF-16 has, valid UTF-8, and a statistical guess among the legacy encodings.
//!
//! The guess is chardetng's. Three checks of our own help it: `detect_utf16`, the search for 起 and
//! 终, and `looks_like_chinese`. Files that earlier releases opened need them, because a map has too
//! little prose for statistics: chardetng alone reads a GBK maze in full-width symbols as Cyrillic.
//! No more such checks should be added. A user can save the file as UTF-8, or give `--lang zh`.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_16BE, UTF_16LE};

use super::Fault;
use crate::grid::to_halfwidth;

/// The size of the largest map file that is read, 64 MiB.
pub(crate) const MAX_BYTES: u64 = 64 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old DOS editors end a file with this character.
const CTRL_Z: char = '\x1a';
/// The control character that begins a terminal's color codes. It may appear in text.
const ESCAPE: char = '\x1b';

/// The first bytes of PNG, JPEG, GIF, TIFF, SVG and binary Netpbm images.
const IMAGE_SIGNATURES: [&[u8]; 13] = [
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF87a",
    b"GIF89a",
    b"II*\0",
    b"MM\0*",
    b"<svg",
    b"P4\n",
    b"P5\n",
    b"P6\n",
    b"P4 ",
    b"P5 ",
    b"P6 ",
];

/// The text of a whole file. Its lines end in `\n`.
pub(crate) struct DecodedText {
    pub text: String,
    /// The name of the encoding that was guessed, if the file is not Unicode.
    pub guessed_encoding: Option<&'static str>,
}

/// Which legacy encodings to prefer for a text that is not Unicode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EncodingHint {
    #[default]
    None,
    Chinese,
}

/// Reads and decodes a file. Fails if it is too large, an image, binary or empty.
pub(crate) fn read_text(
    source: impl Read,
    max_bytes: u64,
    hint: EncodingHint,
) -> Result<DecodedText, Fault> {
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        return Err(Fault::TooLarge);
    }

    let (text, guessed_encoding) = decode(&bytes, hint);
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(CTRL_Z);

    let is_binary = is_binary(text);
    if is_image(&bytes, is_binary) {
        return Err(Fault::Picture);
    }
    if is_binary {
        return Err(Fault::Binary);
    }
    if text.trim().is_empty() {
        return Err(Fault::Empty);
    }
    Ok(DecodedText { text: normalize_line_endings(text), guessed_encoding })
}

/// Returns the text, and the name of the encoding if it is a guess.
pub(crate) fn decode(bytes: &[u8], hint: EncodingHint) -> (Cow<'_, str>, Option<&'static str>) {
    let bom_encoding = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = bom_encoding.or_else(|| detect_utf16(bytes)) {
        let (text, ..) = encoding.decode(bytes);
        return (text, None);
    }
    if let Ok(text) = std::str::from_utf8(bytes) {
        return (text.into(), None);
    }
    let encoding = guess_legacy_encoding(bytes, hint);
    let (text, ..) = encoding.decode(bytes);
    (text, Some(encoding.name()))
}

/// Detects UTF-16 that has no byte order mark.
///
/// In UTF-16, the high byte of every ASCII character is zero. It is the second byte of each pair
/// in little-endian order, and the first in big-endian order.
fn detect_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE_PAIRS: usize = 512;
    let pairs = bytes.chunks_exact(2).take(SAMPLE_PAIRS);
    let pair_count = pairs.len();
    let first_byte_zeros = pairs.clone().filter(|pair| pair[0] == 0).count();
    let second_byte_zeros = pairs.filter(|pair| pair[1] == 0).count();

    // The high byte must be zero in over 1/8 of the pairs, and over 4 times as often as the low byte.
    let is_high_byte =
        |zeros: usize, other_zeros: usize| zeros * 8 > pair_count && zeros > 4 * other_zeros;
    if is_high_byte(second_byte_zeros, first_byte_zeros) {
        Some(UTF_16LE)
    } else if is_high_byte(first_byte_zeros, second_byte_zeros) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Guesses which pre-Unicode encoding the bytes are in, from the lines that are not plain ASCII.
fn guess_legacy_encoding(bytes: &[u8], hint: EncodingHint) -> &'static Encoding {
    const SAMPLE_BYTES: usize = 1 << 16;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();

    // The only Chinese in a map may be the characters for "start" and "goal". Two characters are
    // too few for statistics, so look for them directly.
    for encoding in [GB18030, BIG5] {
        let (text, _, has_errors) = encoding.decode(&sample);
        if !has_errors && text.contains('起') && text.contains(['终', '終']) {
            return encoding;
        }
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_input = sample.len() < SAMPLE_BYTES;
    detector.feed(&sample, is_whole_input);
    // The detector was made for web pages, so it takes its hint as a top-level domain.
    let is_chinese = hint == EncodingHint::Chinese || looks_like_chinese(&sample);
    let country_hint: Option<&[u8]> = if is_chinese { Some(b"cn") } else { None };
    let guess = detector.guess(country_hint, Utf8Detection::Deny);
    // GB18030 is a superset of GBK.
    if guess == GBK { GB18030 } else { guess }
}

/// Whether all non-ASCII bytes form the pairs that encode common Chinese characters in GBK.
///
/// The accented letters of European encodings seldom come in such pairs.
fn looks_like_chinese(bytes: &[u8]) -> bool {
    let is_common_character = |pair: &[u8]| matches!(pair, [0xa1..=0xd7, 0xa1..=0xfe]);
    let mut non_ascii_runs = bytes.split(u8::is_ascii);
    non_ascii_runs.all(|run| run.chunks(2).all(is_common_character))
}

/// Whether the text contains a NUL, or more than 1/16 of its start is unusual control characters.
fn is_binary(text: &str) -> bool {
    const SAMPLE_CHARS: usize = 4096;
    let sample = text.chars().take(SAMPLE_CHARS);
    let is_unusual = |character: &char| {
        character.is_control() && !character.is_whitespace() && *character != ESCAPE
    };
    let unusual_count = sample.clone().filter(is_unusual).count();
    text.contains('\0') || unusual_count * 16 > sample.count()
}

fn is_image(bytes: &[u8], is_binary: bool) -> bool {
    // The signatures of BMP and WebP are plain letters, which a text file could have too.
    let has_weak_signature = bytes.starts_with(b"BM") || bytes.get(8..12) == Some(b"WEBP");
    IMAGE_SIGNATURES.iter().any(|signature| bytes.starts_with(signature))
        || (is_binary && has_weak_signature)
}

fn normalize_line_endings(text: &str) -> String {
    if !text.contains('\r') {
        return text.to_owned();
    }
    // `\r\r\n` results from converting a file to Windows line endings twice.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Replaces full-width characters, such as `Ｓ`, with their ASCII equivalents.
pub(crate) fn to_halfwidth_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().map(to_halfwidth).collect())
    }
}
