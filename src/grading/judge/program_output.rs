//! What a program printed: its picks, and then its path.

use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::NodeRef;
use crate::text::strip_color_codes;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProgramOutput {
    pub picks: Vec<NodeId>,
    /// None is `no path`.
    pub path: Option<Vec<NodeId>>,
    /// The first line that is none of ours, such as a remark for debugging.
    pub passed_over: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// With the last line, if anything was printed.
    NoResult(Option<String>),
    BadLine(usize, String),
    AfterResult(usize, String),
}

impl ProgramOutput {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let (mut reply, mut has_result, mut last) = (Self::default(), false, None);
        let text = strip_color_codes(text);
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            last = Some(line);
            let (word, rest) = first_word(line);
            let bad = || Unreadable::BadLine(number, line.to_owned());
            let is_no_path = word == "no" && first_word(rest.trim_start()).0 == "path";
            // A line such as `path cost: 8` is a remark.
            let is_ours = matches!(word.as_str(), "pick" | "path")
                && !rest.trim_start().starts_with(char::is_alphabetic);
            if !is_ours && !is_no_path {
                reply.passed_over.get_or_insert_with(|| line.to_owned());
            } else if word == "pick" {
                if has_result {
                    return Err(Unreadable::AfterResult(number, line.to_owned()));
                }
                // Figures may follow the cell.
                let cell = rest.split_inclusive(')').next().and_then(cells);
                reply.picks.extend(cell.filter(|cells| cells.len() == 1).ok_or_else(bad)?);
            } else {
                let path = || cells(rest).filter(|cells| !cells.is_empty()).ok_or_else(bad);
                let path = (!is_no_path).then(path).transpose()?;
                // A remark may say the same as the result.
                if has_result && path != reply.path {
                    return Err(Unreadable::AfterResult(number, line.to_owned()));
                }
                (reply.path, has_result) = (path, true);
            }
        }
        has_result.then_some(reply).ok_or(Unreadable::NoResult(last.map(str::to_owned)))
    }

    pub fn wanted(&self) -> Vec<NodeRef> {
        self.picks.iter().copied().map(NodeRef::from).collect()
    }

    /// The same, with each cell read in another way.
    pub fn reread(&self, meant: impl Fn(NodeId) -> NodeId) -> Self {
        let all = |cells: &Vec<NodeId>| cells.iter().copied().map(&meant).collect();
        Self { picks: all(&self.picks), path: self.path.as_ref().map(all), passed_over: None }
    }
}

/// In lower case, with what follows it.
fn first_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    (word.to_lowercase(), rest)
}

/// Pairs of numbers, between whatever brackets and arrows a language prints a list with.
fn cells(text: &str) -> Option<Vec<NodeId>> {
    let text = text.replace("->", " ");
    let numbers = text.split(|c: char| c.is_whitespace() || ":,;()[]{}→".contains(c));
    let numbers = numbers.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let numbers: Vec<i16> = numbers.collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    // A negative number wraps, which lands outside every grid.
    Some(pairs.iter().map(|&[x, y]| Pos::new(x as u16, y as u16).into()).collect())
}

/// A cell as the program wrote it.
pub fn written(cell: NodeId) -> String {
    format!("({},{})", cell.pos().x as i16, cell.pos().y as i16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_cells_as_languages_print_them() {
        let cells = vec![Pos::new(0, 0).into(), Pos::new(1, 12).into()];
        let whole = ProgramOutput { picks: cells.clone(), path: Some(cells), passed_over: None };
        for text in [
            "pick (0,0)\npick (1,12)\npath: (0,0) (1,12)\n",
            "\u{feff}pick (0, 0)\r\n\r\nPick: (1, 12) F=3\r\nPath: [(0, 0), (1, 12)]",
            "pick 0 0\npick 1,12\npath (0,0) -> (1,12) ",
        ] {
            assert_eq!(ProgramOutput::read(text), Ok(whole.clone()), "{text}");
        }
        assert_eq!(
            written(ProgramOutput::read("path: (-1,2)").unwrap().path.unwrap()[0]),
            "(-1,2)"
        );
    }

    #[test]
    fn passes_over_remarks() {
        let reply =
            ProgramOutput::read("picked well\nNo path found.\npath cost: 8\nno pathos").unwrap();
        assert_eq!((reply.path, reply.passed_over.as_deref()), (None, Some("picked well")));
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
        let late = Unreadable::AfterResult(2, "no path".to_owned());
        assert_eq!(ProgramOutput::read("path: (0,0)\nno path"), Err(late));
        assert_eq!(ProgramOutput::read(""), Err(Unreadable::NoResult(None)));
    }
}
