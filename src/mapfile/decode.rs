//! From bytes to text, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_16BE, UTF_16LE};

use super::Fault;
use crate::grid::to_halfwidth;

pub(crate) const MAX_BYTES: u64 = 64 << 20;

/// How the files of common kinds of picture begin.
const PICTURES: [&[u8]; 13] = [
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

/// A whole file. Its lines end in `\n`.
pub(crate) struct DecodedText {
    pub text: String,
    /// The encoding that was guessed, where it is not Unicode.
    pub guessed: Option<&'static str>,
}

pub(crate) fn read_text(source: impl Read, most_bytes: u64) -> Result<DecodedText, Fault> {
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(Fault::TooLarge);
    }
    let (text, guessed) = decode(&bytes);
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let is_binary = is_binary(text);
    let has_short_mark = bytes.starts_with(b"BM") || bytes.get(8..12) == Some(b"WEBP");
    if PICTURES.iter().any(|mark| bytes.starts_with(mark)) || (is_binary && has_short_mark) {
        return Err(Fault::Picture);
    }
    if is_binary {
        return Err(Fault::Binary);
    }
    if text.trim().is_empty() {
        return Err(Fault::Empty);
    }
    if !text.contains('\r') {
        return Ok(DecodedText { text: text.to_owned(), guessed });
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Ok(DecodedText { text, guessed })
}

fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return (encoding.decode(bytes).0, None);
    }
    if let Ok(text) = std::str::from_utf8(bytes) {
        return (text.into(), None);
    }
    let encoding = detect(bytes);
    (encoding.decode(bytes).0, Some(encoding.name()))
}

/// Which of the encodings from before Unicode these bytes are in.
fn detect(bytes: &[u8]) -> &'static Encoding {
    const ENOUGH: usize = 1 << 16;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(ENOUGH).collect();
    // A map may have two Chinese characters in all, which is too few for statistics.
    let has_ends = |encoding: &&'static Encoding| {
        let (text, _, has_errors) = encoding.decode(&sample);
        !has_errors && text.contains('起') && text.contains(['终', '終'])
    };
    if let Some(encoding) = [GB18030, BIG5].into_iter().find(has_ends) {
        return encoding;
    }
    // Common Chinese comes in pairs of high bytes, and accented letters seldom do.
    let mut high_runs = sample.split(u8::is_ascii);
    let is_paired =
        high_runs.all(|run| run.chunks(2).all(|pair| matches!(pair, [0xa1..=0xd7, 0xa1..=0xfe])));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < ENOUGH);
    let guess = detector.guess(is_paired.then_some(b"cn"), Utf8Detection::Deny);
    if guess == GBK { GB18030 } else { guess }
}

/// In UTF-16, ASCII has a zero in every second byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(512);
    let zeros = |at: usize| pairs().filter(|pair| pair[at] == 0).count();
    match (zeros(0), zeros(1)) {
        (low, high) if high > 4 * low && high * 8 > pairs().count() => Some(UTF_16LE),
        (high, low) if high > 4 * low && high * 8 > pairs().count() => Some(UTF_16BE),
        _ => None,
    }
}

fn is_binary(text: &str) -> bool {
    let sample = || text.chars().take(4096);
    let odd = sample().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\x1b').count();
    text.contains('\0') || odd * 16 > sample().count()
}

/// The text with full-width characters as their ASCII twins.
pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.chars().map(to_halfwidth).collect::<String>().into()
    }
}
