//! The lines of an answer that are no part of its trace: who wrote it, for which sheet, and on H.

use crate::grid::{cut, narrow};
use crate::text::{clean, plain};

/// Each value comes with its line.
#[derive(Debug, Default)]
pub struct Form {
    pub student: Option<String>,
    pub sheet: Option<(usize, String)>,
    /// Whether H is said to be admissible, and consistent. `None` is neither yes nor no.
    pub claims: [Option<(usize, Option<bool>)>; 2],
    /// The text with those lines left blank.
    pub trace: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Name,
    Class,
    Sheet,
    Claim(usize),
}

fn split(line: &str) -> Option<(Key, &str)> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || "\"*#".contains(c));
    let (key, value) = line
        .split_once([':', '：', '?', '？'])
        .or(line.split_once(' ').filter(|(_, number)| number.trim().parse::<u64>().is_ok()))?;
    let key = match key
        .chars()
        .map(narrow)
        .collect::<String>()
        .trim_matches([' ', '*'])
        .to_lowercase()
        .as_str()
    {
        "name" | "student" | "姓名" => Key::Name,
        "class" | "number" | "班级" | "学号" => Key::Class,
        "sheet" | "seed" | "题号" => Key::Sheet,
        "admissible" | "is h admissible" | "可采纳" | "h 可采纳吗" => Key::Claim(0),
        "consistent" | "is h consistent" | "一致" | "h 一致吗" => Key::Claim(1),
        _ => return None,
    };
    Some((key, value.trim()))
}

impl Form {
    pub fn read(text: &str) -> Self {
        // Without a sheet's form around it, a line that begins with a name may go on to the picks.
        let has_sheet = text.lines().filter_map(split).any(|(key, _)| key == Key::Sheet);
        let mut form = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let field = split(line);
            let word = |value: &str| {
                value
                    .chars()
                    .map(narrow)
                    .collect::<String>()
                    .trim_matches([' ', '#', '.', ',', ';', '"', '*', '\t'])
                    .to_lowercase()
            };
            match field {
                Some((Key::Name, name)) if !name.is_empty() => {
                    _ = form.student.get_or_insert(cut(&plain(&clean(name))))
                }
                Some((Key::Sheet, sheet)) => _ = form.sheet.get_or_insert((number, word(sheet))),
                Some((Key::Claim(index), claim)) if !claim.is_empty() => {
                    form.claims[index] = Some((number, yes_or_no(&word(claim))))
                }
                _ => {}
            }
            if field.is_none_or(|(key, _)| !has_sheet && matches!(key, Key::Name | Key::Class)) {
                form.trace += line;
            }
            form.trace.push('\n');
        }
        form
    }
}

/// A reason may follow.
fn yes_or_no(claim: &str) -> Option<bool> {
    match claim.split([' ', ',', ';', '.', '(', ':']).next()? {
        "yes" | "y" | "true" | "是" | "是的" | "对" | "可采纳" | "一致" => Some(true),
        "no" | "n" | "not" | "false" | "否" | "不" | "不是" | "不可采纳" | "不一致" => {
            Some(false)
        }
        _ => None,
    }
}
