//! Parses what a student's program prints: optionally its picks, and then its path or `no path`.
//!
//! ```text
//! pick (0,0)
//! pick (1,0)
//! path: (0,0) (1,0)
//! ```
//!
//! Case and punctuation are flexible, so that a list can be printed as any language prints it, as
//! in `Path: [(0, 0), (1, 0)]`. Other lines, such as debugging output, are ignored.

use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::NodeRef;
use crate::text::strip_color_codes;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// What may stand between numbers, besides whitespace and `->`.
const SEPARATORS: &str = ":,;()[]{}→";

/// A program's answer for one map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProgramOutput {
    pub picks: Vec<NodeId>,
    /// `None` stands for `no path`.
    pub path: Option<Vec<NodeId>>,
    /// The first line that is neither a pick nor a result.
    pub first_ignored_line: Option<String>,
}

/// Why an output could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// There is neither a path nor `no path`. Holds the last line, if anything was printed.
    NoResult(Option<String>),
    /// The number and the text of a pick or a path whose cells cannot be read.
    BadLine(usize, String),
    /// The number and the text of a pick, or of a different result, that follows the result.
    AfterResult(usize, String),
}

/// A line, classified by its first word.
enum OutputLine<'a> {
    /// Holds the text after `pick`.
    Pick(&'a str),
    /// Holds the text after `path`.
    Path(&'a str),
    NoPath,
    Other,
}

impl ProgramOutput {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let text = strip_color_codes(text);
        let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines().map(str::trim);
        let mut output = Self::default();
        let mut has_result = false;
        let mut last_line = None;

        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            last_line = Some(line);
            let bad_line = || Unreadable::BadLine(number, line.to_owned());
            let after_result = || Unreadable::AfterResult(number, line.to_owned());
            let path = match classify(line) {
                OutputLine::Other => {
                    output.first_ignored_line.get_or_insert_with(|| line.to_owned());
                    continue;
                }
                OutputLine::Pick(_) if has_result => return Err(after_result()),
                OutputLine::Pick(rest) => {
                    output.picks.push(parse_pick(rest).ok_or_else(bad_line)?);
                    continue;
                }
                OutputLine::Path(rest) => Some(parse_path(rest).ok_or_else(bad_line)?),
                OutputLine::NoPath => None,
            };

            // A second result is allowed if it is the same, since it may be debugging output.
            if has_result && path != output.path {
                return Err(after_result());
            }
            output.path = path;
            has_result = true;
        }

        if has_result {
            Ok(output)
        } else {
            Err(Unreadable::NoResult(last_line.map(str::to_owned)))
        }
    }

    /// The picks, in the form that a replay takes.
    pub fn pick_refs(&self) -> Vec<NodeRef> {
        self.picks.iter().copied().map(NodeRef::from).collect()
    }

    /// The picks and the path, with `convert` applied to each cell.
    pub fn map_cells(&self, convert: impl Fn(NodeId) -> NodeId) -> Self {
        let convert_all = |cells: &[NodeId]| cells.iter().copied().map(&convert).collect();
        Self {
            picks: convert_all(&self.picks),
            path: self.path.as_deref().map(convert_all),
            first_ignored_line: None,
        }
    }
}

fn classify(line: &str) -> OutputLine<'_> {
    let (first_word, rest) = split_first_word(line);
    let (second_word, _) = split_first_word(rest.trim_start());
    // A line with another word after its keyword, such as `path cost: 8`, is only a comment.
    match (first_word.as_str(), second_word.as_str()) {
        ("pick", "") => OutputLine::Pick(rest),
        ("path", "") => OutputLine::Path(rest),
        ("no", "path") => OutputLine::NoPath,
        _ => OutputLine::Other,
    }
}

/// The letters at the start of the text, in lowercase, and what follows them.
fn split_first_word(text: &str) -> (String, &str) {
    let end = text.find(|character: char| !character.is_alphabetic()).unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    (word.to_lowercase(), rest)
}

/// Reads exactly one cell. Anything after its closing parenthesis, such as `F=3`, is ignored.
fn parse_pick(text: &str) -> Option<NodeId> {
    let cell_text = text.split_inclusive(')').next()?;
    match parse_cells(cell_text)?[..] {
        [cell] => Some(cell),
        _ => None,
    }
}

fn parse_path(text: &str) -> Option<Vec<NodeId>> {
    parse_cells(text).filter(|cells| !cells.is_empty())
}

/// Reads pairs of numbers. It fails if there is anything else in the text, except separators.
fn parse_cells(text: &str) -> Option<Vec<NodeId>> {
    let text = text.replace("->", " ");
    let numbers: Vec<i16> = text
        .split(|character: char| character.is_whitespace() || SEPARATORS.contains(character))
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;

    let (pairs, left_over) = numbers.as_chunks();
    if !left_over.is_empty() {
        return None;
    }
    // A negative number wraps around, and so lands outside every grid.
    Some(pairs.iter().map(|&[x, y]| Pos::new(x as u16, y as u16).into()).collect())
}

/// A cell as the program wrote it, with negative coordinates restored.
pub fn format_cell(cell: NodeId) -> String {
    format!("({},{})", cell.pos().x as i16, cell.pos().y as i16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_cells_as_languages_print_them() {
        let cells = vec![Pos::new(0, 0).into(), Pos::new(1, 12).into()];
        let expected =
            ProgramOutput { picks: cells.clone(), path: Some(cells), first_ignored_line: None };
        for text in [
            "pick (0,0)\npick (1,12)\npath: (0,0) (1,12)\n",
            "\u{feff}pick (0, 0)\r\n\r\nPick: (1, 12) F=3\r\nPath: [(0, 0), (1, 12)]",
            "pick 0 0\npick 1,12\npath (0,0) -> (1,12) ",
        ] {
            assert_eq!(ProgramOutput::read(text), Ok(expected.clone()), "{text}");
        }
        assert_eq!(
            format_cell(ProgramOutput::read("path: (-1,2)").unwrap().path.unwrap()[0]),
            "(-1,2)"
        );
    }

    #[test]
    fn ignores_other_lines() {
        let output =
            ProgramOutput::read("picked well\nNo path found.\npath cost: 8\nno pathos").unwrap();
        assert_eq!(
            (output.path, output.first_ignored_line.as_deref()),
            (None, Some("picked well"))
        );
        assert_eq!(ProgramOutput::read("No path found\nno path").unwrap().path, None);
        assert_eq!(
            ProgramOutput::read("\x1b[1;32mpath:\x1b[0m (0,1)"),
            ProgramOutput::read("path: (0,1)")
        );
        assert_eq!(
            ProgramOutput::read("path: [(0, 1)]\npath: (0,1)"),
            ProgramOutput::read("path: (0,1)")
        );
    }

    #[test]
    fn names_the_line_that_it_cannot_read() {
        for line in ["pick", "pick (1)", "pick 1 2 3 4", "path:", "path: (1,2) (3", "path: (1.5,2)"]
        {
            let error = Unreadable::BadLine(2, line.to_owned());
            assert_eq!(ProgramOutput::read(&format!("\n{line}\nno path")), Err(error));
        }
        let after_result = Unreadable::AfterResult(2, "no path".to_owned());
        assert_eq!(ProgramOutput::read("path: (0,0)\nno path"), Err(after_result));
        assert_eq!(ProgramOutput::read(""), Err(Unreadable::NoResult(None)));
    }
}
