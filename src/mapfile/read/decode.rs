//! From bytes to text, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::grid::narrow;
use crate::mapfile::Fault;

pub(crate) const MAX_BYTES: u64 = 64 << 20;

/// Reads all of a text file. Its lines end in `\n`.
pub(crate) fn read_text(source: impl Read, most_bytes: u64) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(Fault::TooLarge);
    }
    let text = decode(&bytes);
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    if is_binary(text) {
        return Err(Fault::Binary);
    }
    if text.trim().is_empty() {
        return Err(Fault::Empty);
    }
    if !text.contains('\r') {
        return Ok(text.to_owned());
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return encoding.decode(bytes).0;
    }
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    strictly(UTF_8).or_else(|| strictly(GB18030)).unwrap_or_else(|| WINDOWS_1252.decode(bytes).0)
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
pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect::<String>().into() }
}
