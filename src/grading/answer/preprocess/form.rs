//! The lines of an answer that are no part of its trace: who wrote it, for which sheet, and on H.

use super::heuristic_claims;
use super::heuristic_claims::Claims;
use crate::grid::{to_halfwidth, truncate_for_message};
use crate::text::{strip_color_codes, strip_control_chars, strip_name_marks};

/// Each value comes with its line.
#[derive(Debug, Default)]
pub struct SavedForm {
    pub student: Option<String>,
    pub sheet: Option<(usize, String)>,
    /// Whether H is said to be admissible, and consistent. `None` is neither yes nor no.
    pub claims: [Option<(usize, Option<bool>)>; 2],
    /// The text with those lines left blank.
    pub trace: String,
}

#[derive(Clone, Copy, PartialEq)]
enum FormKey {
    Name,
    Class,
    Sheet,
}

fn split(line: &str) -> Option<(FormKey, &str)> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || "\"*#".contains(c));
    let (key, value) = line.split_once([':', '：', '?', '？']).or(line
        .split_once(' ')
        .filter(|(_, number)| number.trim_matches([' ', '#']).parse::<u64>().is_ok()))?;
    let key = match key
        .chars()
        .map(to_halfwidth)
        .collect::<String>()
        .trim_matches([' ', '*'])
        .to_lowercase()
        .as_str()
    {
        "name" | "student" | "姓名" => FormKey::Name,
        "class" | "number" | "班级" | "学号" => FormKey::Class,
        "sheet" | "seed" | "题号" => FormKey::Sheet,
        _ => return None,
    };
    Some((key, value.trim()))
}

impl SavedForm {
    pub fn read(text: &str) -> Self {
        let text = strip_color_codes(text);
        // Without a sheet's form around it, a line that begins with a name may go on to the picks.
        let has_sheet = text.lines().filter_map(split).any(|(key, _)| key == FormKey::Sheet);
        let mut form = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let field = split(line);
            let word = |value: &str| {
                value
                    .chars()
                    .map(to_halfwidth)
                    .collect::<String>()
                    .trim_matches([' ', '#', '.', ',', ';', '"', '*', '\t'])
                    .to_lowercase()
            };
            match field {
                Some((FormKey::Name, name)) if !name.is_empty() => {
                    _ = form.student.get_or_insert(truncate_for_message(&strip_name_marks(
                        &strip_control_chars(name),
                    )))
                }
                Some((FormKey::Sheet, sheet)) => {
                    _ = form.sheet.get_or_insert((number, word(sheet)))
                }
                _ => {}
            }
            let claims =
                if field.is_none() { heuristic_claims::read(line) } else { Claims::default() };
            for (known, said) in form.claims.iter_mut().zip(claims.said) {
                *known = match (*known, said) {
                    (Some((_, Some(one))), Some(Some(other))) if one != other => {
                        Some((number, None))
                    }
                    (Some((_, Some(_))), _) | (_, None) => *known,
                    (_, Some(said)) => Some((number, said)),
                };
            }
            if !claims.is_all && field.is_none_or(|(key, _)| !has_sheet && key != FormKey::Sheet) {
                form.trace += line;
            }
            form.trace.push('\n');
        }
        form
    }
}
