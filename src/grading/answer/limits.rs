//! How large an answer may be. The limits are far beyond any trace that is made by hand, and let the
//! output of `trace` through. They bound the time and the memory that marking one file can take.

/// The size limit of an answer file.
pub const MAX_BYTES: u64 = 8 << 20;
/// The most lines that are not blank.
const MAX_LINES: usize = 1_000_000;
/// The tokens of a line take about 200 times as much memory as its text.
const MAX_LINE_BYTES: usize = 1 << 19;
/// The most tokens in all lines together.
const MAX_TOKENS: usize = 5_000_000;
/// The most nodes, values and lists, which stay in memory until the answer is marked.
const MAX_ITEMS: usize = 1_500_000;

/// Whether a text has too many lines, or too long a line, to be worth reading at all.
pub fn has_too_much_text(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.is_empty()).enumerate();
    lines.any(|(index, line)| index == MAX_LINES || line.len() > MAX_LINE_BYTES)
}

/// How much of an answer has been read so far.
#[derive(Default)]
pub struct AmountRead {
    pub tokens: usize,
    pub items: usize,
}

impl AmountRead {
    pub fn is_too_much(&self) -> bool {
        self.tokens > MAX_TOKENS || self.items > MAX_ITEMS
    }
}
