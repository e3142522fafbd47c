//! Separates an answer's trace from the worksheet's form around it.
//!
//! The form says who wrote the answer and for which sheet, and may have verdicts on H:
//!
//! ```text
//! Name: Student A
//! Sheet: 42
//! admissible: yes, consistent: no
//! ```

use super::heuristic_claims::{self, Claims, HeuristicVerdict};
use crate::grading::answer::trace_table;
use crate::grid::{to_halfwidth, truncate_for_message};
use crate::text::{strip_color_codes, strip_control_chars, strip_name_marks};

/// An answer file, divided into the entries of its form and its trace.
#[derive(Debug, Default)]
pub struct AnswerFile {
    pub student: Student,
    /// The line that identifies the sheet, and the identifier in lowercase.
    pub sheet: Option<(usize, String)>,
    /// The verdicts on whether H is admissible and whether it is consistent, in that order. Each is
    /// a line number with yes or no, or with `None` if the verdict is unclear or contradictory.
    pub heuristic_verdicts: [Option<(usize, Option<bool>)>; 2],
    /// The text with the form's lines left blank.
    pub trace: String,
}

/// Who wrote an answer, as far as it says. Each text is short, and safe to print.
#[derive(Clone, Debug, Default)]
pub struct Student {
    pub name: Option<String>,
    pub class: Option<String>,
    pub number: Option<String>,
}

/// Whether a line says who wrote the answer, or for which sheet.
pub fn is_about_student(line: &str) -> bool {
    FormField::parse(line).is_some()
}

impl AnswerFile {
    /// Reads an answer file. If a field is given twice, the first one counts.
    pub fn read(text: &str) -> Self {
        let text = strip_color_codes(text);
        let lines = text.lines().filter(|line| !line.is_empty());
        let has_sheet =
            lines.filter_map(FormField::parse).any(|field| field.key == FieldKey::Sheet);

        let mut form = Self::default();
        let trace_output_length = trace_table::printed_line_count(&text);
        for (number, line) in (1..).zip(text.lines()) {
            let is_trace_line = if number <= trace_output_length || line.is_empty() {
                true
            } else if let Some(field) = FormField::parse(line) {
                form.record_field(field, number);
                // Outside a worksheet, a line that begins with a name may go on to list the picks.
                !has_sheet
            } else {
                let claims = heuristic_claims::read(line);
                form.record_claims(&claims, number);
                !claims.takes_whole_line
            };

            if is_trace_line {
                form.trace += line;
            }
            form.trace.push('\n');
        }
        form
    }

    fn record_field(&mut self, field: FormField, line: usize) {
        let detail = match field.key {
            FieldKey::Name => &mut self.student.name,
            FieldKey::Class => &mut self.student.class,
            FieldKey::Number => &mut self.student.number,
            FieldKey::Sheet => {
                let sheet = normalize(field.value, &[' ', '#', '.', ',', ';', '"', '*', '\t']);
                self.sheet.get_or_insert((line, sheet));
                return;
            }
        };
        if detail.is_none() && !field.value.is_empty() {
            let text = strip_name_marks(&strip_control_chars(field.value));
            *detail = Some(truncate_for_message(&text));
        }
    }

    /// The first yes or no on each question stands, unless a later line contradicts it.
    fn record_claims(&mut self, claims: &Claims, line: usize) {
        let verdicts = [claims.admissible, claims.consistent];
        for (recorded, verdict) in self.heuristic_verdicts.iter_mut().zip(verdicts) {
            let Some(answer) = verdict.map(HeuristicVerdict::as_bool) else { continue };
            let earlier_answer = recorded.and_then(|(_, answer)| answer);
            match (earlier_answer, answer) {
                (None, _) => *recorded = Some((line, answer)),
                (Some(earlier), Some(later)) if earlier != later => *recorded = Some((line, None)),
                (Some(_), _) => {}
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum FieldKey {
    Name,
    Class,
    Number,
    Sheet,
}

/// A line of the form, such as `Name: Student A` or `Sheet #42`.
struct FormField<'a> {
    key: FieldKey,
    value: &'a str,
}

impl<'a> FormField<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        // The line may begin with a spreadsheet's quote or with Markdown markup.
        let line = line.trim_start_matches(|character: char| {
            character.is_whitespace() || "\"*#".contains(character)
        });
        let (key, value) =
            line.split_once([':', '：', '?', '？']).or_else(|| split_before_number(line))?;

        let key = match normalize(key, &[' ', '*']).as_str() {
            "name" | "student" | "姓名" => FieldKey::Name,
            "class" | "班级" => FieldKey::Class,
            "number" | "student number" | "student id" | "学号" => FieldKey::Number,
            "sheet" | "seed" | "题号" => FieldKey::Sheet,
            _ => return None,
        };
        Some(Self { key, value: value.trim() })
    }
}

/// Splits a line that is one word and a number, which needs no colon.
fn split_before_number(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once(' ')?;
    let is_number = rest.trim_matches([' ', '#']).parse::<u64>().is_ok();
    is_number.then_some((word, rest))
}

/// Converts to half-width lowercase, and trims the `padding` characters from both ends.
fn normalize(text: &str, padding: &[char]) -> String {
    let halfwidth: String = text.chars().map(to_halfwidth).collect();
    halfwidth.trim_matches(padding).to_lowercase()
}
