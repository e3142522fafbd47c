//! Writing CSV that is safe to open in a spreadsheet.

use std::io;

use super::markup::printable;
use crate::grid::to_halfwidth;

/// A writer is made for every line, so its buffer is much smaller than the default.
const LINE_BUFFER_BYTES: usize = 256;

/// One line of CSV, with its cells quoted where they need to be.
pub fn csv_line(cells: &[String]) -> io::Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().buffer_capacity(LINE_BUFFER_BYTES).from_writer(Vec::new());
    writer.write_record(cells)?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula (CSV injection).
pub fn escape_csv_formula(text: &str) -> String {
    let text = printable(text);
    let is_formula =
        text.trim_start().starts_with(|first| matches!(to_halfwidth(first), '=' | '+' | '-' | '@'));
    if is_formula { format!("'{text}") } else { text }
}
