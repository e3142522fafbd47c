//! Splits one line of CSV into its fields, such as `1,"a,b",2` into `1`, `a,b` and `2`.

use csv::{ReaderBuilder, StringRecord};

/// The fields of `line`, without their quotes. If the line has quotes, `delimiter` must be ASCII.
pub fn split(line: &str, delimiter: char) -> StringRecord {
    if !line.contains('"') {
        return line.split(delimiter).collect();
    }

    // The CSV reader only recognizes a quote that is the first character of its field.
    let line =
        line.trim_start_matches(' ').replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter as u8)
        .from_reader(line.as_bytes());
    reader.records().next().and_then(Result::ok).unwrap_or_default()
}
