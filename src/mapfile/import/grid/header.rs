//! Finding the `name: value` lines at the top of a file.

use super::plain_text::rows;
use crate::grid::{Pos, truncate_for_message};
use crate::mapfile::import::csv_line;
use crate::mapfile::line::{Line, lines};
use crate::mapfile::native::header::{Name, VERSION_NAME};
use crate::mapfile::{Fault, MapFile, Notice, ReadError, decode};

/// Far more than any lesson has notes. What lies past it is refused as a grid.
const MAX_LINES: usize = 100_000;

pub(super) struct Header<'a> {
    pub has_version: bool,
    /// The lines that give the start and the goal.
    pub end_lines: [Option<usize>; 2],
    /// The text below the header.
    pub rest: &'a str,
    pub next_line: usize,
}

pub(super) fn read<'a>(
    text: &'a str,
    file: &mut MapFile,
    notices: &mut Vec<Notice>,
) -> Result<Header<'a>, ReadError> {
    let mut header = Header { has_version: false, end_lines: [None; 2], rest: text, next_line: 1 };
    let filled = lines(text, 1).filter(|line| !line.is_blank());
    let is_version = |line: &Line| {
        decode::narrowed(line.text).trim_start_matches([' ', '"']).starts_with(VERSION_NAME)
    };
    let version_line = filled.clone().take(4).find(is_version);
    let sample = version_line.or(filled.clone().next()).map_or("", |line| line.text);
    let padding = sample.chars().last().filter(|last| rows::DELIMITERS.contains(last));

    let mut stale_lines = Vec::new();
    for line in filled.take(MAX_LINES) {
        // Spares the work on a huge line that is no header's.
        if !line.text.contains([':', '：']) && version_line.is_none() {
            break;
        }
        let plain = unquoted(line.text, padding);
        let Some((written, value)) = split(&plain, version_line.is_some()) else {
            if version_line.is_none_or(|version| version.number <= line.number) {
                break;
            }
            notices.push(Notice::Title(truncate_for_message(plain.trim())));
            continue;
        };
        let value = value.trim_start_matches(|c| Some(c) == padding).trim();
        match Name::parse(&written) {
            // It speaks of notes that may come after it.
            Some(Name::StaleNotes) => stale_lines.push((line.number, written, value.to_owned())),
            Some(name) => {
                set(file, name, &written, value).map_err(|fault| fault.at(line.number))?;
                header.has_version |= name == Name::Version;
                if let Name::End(end) = name {
                    header.end_lines[end as usize] = Some(line.number);
                }
            }
            None => file.about.unknown.push((written, value.to_owned())),
        }
        header.next_line = line.number + 1;
    }
    for (line, written, value) in stale_lines {
        set(file, Name::StaleNotes, &written, &value).map_err(|fault| fault.at(line))?;
    }

    let consumed: usize = text.split_inclusive('\n').take(header.next_line - 1).map(str::len).sum();
    header.rest = &text[consumed..];
    notices.extend(file.about.unknown_names());
    Ok(header)
}

fn set(file: &mut MapFile, name: Name, written: &str, value: &str) -> Result<(), Fault> {
    let Name::End(end) = name else { return file.about.set(&mut file.rules, name, written, value) };
    let bad = || Fault::BadValue {
        name: truncate_for_message(written),
        value: truncate_for_message(value),
        example: "1,2",
    };
    file.endpoint(end)
        .replace(Pos::parse(value).ok_or_else(bad)?)
        .map_or(Ok(()), |_| Err(Fault::Repeated(truncate_for_message(written))))
}

/// A line as it was before a spreadsheet quoted it, or padded it with empty cells.
fn unquoted(line: &str, padding: Option<char>) -> String {
    if padding.is_none() && !line.starts_with('"') {
        return line.to_owned();
    }
    let delimiter = padding.unwrap_or(',');
    let cells =
        csv_line::split(line, delimiter).iter().collect::<Vec<_>>().join(&delimiter.to_string());
    cells.trim_end_matches(delimiter).to_owned()
}

/// The name and the value, unless the line looks more like a row or like source code.
fn split(line: &str, has_version: bool) -> Option<(String, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let name = decode::narrowed(name).trim().to_owned();
    let is_name = name.starts_with(char::is_alphabetic)
        && name.ends_with(char::is_alphanumeric)
        && !name.contains("..")
        && name.chars().all(|c| c.is_alphanumeric() || " ._-".contains(c));
    let is_prose = name.chars().any(|c| c.is_alphabetic() && !"SGXOAB".contains(c));
    let is_code = !has_version && value.contains(['[', '{']);
    (Name::parse(&name).is_some() || (is_name && is_prose && !is_code)).then_some((name, value))
}
