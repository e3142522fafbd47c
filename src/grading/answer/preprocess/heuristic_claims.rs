//! Reads what one line says about whether H is admissible and whether it is consistent.
//!
//! The line is split into clauses, and each is searched for the name of a property. The verdict is
//! either the answer to a question (`admissible: yes`), or a plain statement with at most one
//! negation (`H is not consistent`). A more complicated sentence gives an unclear verdict.

use crate::grid::to_halfwidth;

const ADMISSIBLE_NAMES: &[&str] = &["admissible", "admissibility", "可采纳", "可接纳", "可容许"];
const CONSISTENT_NAMES: &[&str] = &["consistent", "consistency", "monotonic", "一致", "相容"];

/// `in` is what remains of `inadmissible` when the property's name is taken out.
const NEGATIONS: &[&str] = &["not", "isn't", "neither", "nor", "in", "non", "不", "非"];
const VERBS: &[&str] = &["is", "isn't", "是", "不"];
/// The words that a plain statement may have besides the property's name and a negation.
const FILLER_WORDS: &str =
    "h n the this it heuristic is both also so therefore 启 发 函 数 是 的 也 既 又 性 满 足 所 以";

/// A student's answer on one property.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeuristicVerdict {
    Yes,
    No,
    /// Something is said, but it is neither yes nor no.
    Unclear,
}

impl HeuristicVerdict {
    pub fn as_bool(self) -> Option<bool> {
        match self {
            Self::Yes => Some(true),
            Self::No => Some(false),
            Self::Unclear => None,
        }
    }

    fn is_definite(self) -> bool {
        self != Self::Unclear
    }
}

#[derive(Clone, Copy)]
enum Property {
    Admissible,
    Consistent,
}

impl Property {
    fn other(self) -> Self {
        match self {
            Self::Admissible => Self::Consistent,
            Self::Consistent => Self::Admissible,
        }
    }

    /// The text before and after this property's name, if the text names it.
    fn split_at_name(self, text: &str) -> Option<(&str, &str)> {
        let names = match self {
            Self::Admissible => ADMISSIBLE_NAMES,
            Self::Consistent => CONSISTENT_NAMES,
        };
        names.iter().find_map(|name| text.split_once(name))
    }
}

/// The verdicts of one line.
#[derive(Default)]
pub struct Claims {
    pub admissible: Option<HeuristicVerdict>,
    pub consistent: Option<HeuristicVerdict>,
    /// Whether the line begins with a verdict or its question. The rest of such a line is only a
    /// reason, so any nodes in it are not part of the trace.
    pub takes_whole_line: bool,
}

impl Claims {
    /// Keeps the first definite verdict on each property.
    fn record(&mut self, property: Property, verdict: HeuristicVerdict) {
        let recorded = match property {
            Property::Admissible => &mut self.admissible,
            Property::Consistent => &mut self.consistent,
        };
        if !recorded.is_some_and(HeuristicVerdict::is_definite) {
            *recorded = Some(verdict);
        }
    }
}

/// Reads the verdicts of a line. Most lines have none.
pub fn read(line: &str) -> Claims {
    // Normalizing is slow, and a line without two letters in a row can name no property.
    let mut pairs = line.chars().zip(line.chars().skip(1));
    if !pairs.any(|(first, second)| first.is_alphabetic() && second.is_alphabetic()) {
        return Claims::default();
    }

    let text = normalize(line);
    let sentences = text.split([',', ';', '.']).filter(|part| part.contains(char::is_alphabetic));

    let mut claims = Claims::default();
    let mut is_first_clause = true;
    for sentence in sentences {
        // This is the worksheet's question about both properties, left without an answer.
        if sentence.contains('&') && sentence.trim_end().ends_with('?') {
            return Claims { takes_whole_line: true, ..Claims::default() };
        }

        let mut follows_denial = false;
        for clause in sentence.split('&') {
            for property in [Property::Admissible, Property::Consistent] {
                let Some((before, after)) = property.split_at_name(clause) else { continue };
                let verdict = parse_verdict(property, before, after, follows_denial);
                follows_denial = verdict == Some(HeuristicVerdict::No);
                if let Some(verdict) = verdict {
                    claims.record(property, verdict);
                }

                let is_open_question = verdict.is_none() && after.contains([':', '?']);
                if is_first_clause
                    && (is_open_question || verdict.is_some_and(HeuristicVerdict::is_definite))
                {
                    claims.takes_whole_line = true;
                }
            }
            is_first_clause = false;
        }
    }
    claims
}

/// Converts to lowercase, and replaces each word for "and" with `&` and other conjunctions with `,`.
fn normalize(line: &str) -> String {
    let mut text = line.chars().map(to_halfwidth).collect::<String>().to_lowercase();
    // 一致代价 means "uniform cost", although 一致 by itself means "consistent".
    text = text.replace("一致代价", "");
    text = text.replace(" nor ", ", nor ");
    for conjunction in [" but ", " because ", " since ", "但", "因为"] {
        text = text.replace(conjunction, ",");
    }
    for and in [" and ", "并且", "且", "和"] {
        text = text.replace(and, "&");
    }
    text
}

/// The verdict of a clause, given its text `before` and `after` the property's name.
fn parse_verdict(
    property: Property,
    before: &str,
    after: &str,
    follows_denial: bool,
) -> Option<HeuristicVerdict> {
    if let Some((_, answer)) = after.split_once([':', '?', '=']) {
        parse_answer(property, answer)
    } else if follows_denial && before.trim().is_empty() {
        // `not A and B` may deny only A, or both.
        Some(HeuristicVerdict::Unclear)
    } else {
        parse_statement(before, after)
    }
}

/// Reads the answer to a question. Only its first word counts, since a reason may follow.
fn parse_answer(property: Property, text: &str) -> Option<HeuristicVerdict> {
    // The question about the other property may follow on the same line.
    let answer = property.other().split_at_name(text).map_or(text, |(before, _)| before);
    Some(match *words(answer).first()? {
        "yes" | "y" | "true" | "是" | "对" | "可" | "一" | "满" | "admissible" | "consistent" => {
            HeuristicVerdict::Yes
        }
        "no" | "n" | "not" | "false" | "否" | "不" | "inadmissible" | "inconsistent" => {
            HeuristicVerdict::No
        }
        _ => HeuristicVerdict::Unclear,
    })
}

/// Reads a statement such as `H is not consistent`.
fn parse_statement(before: &str, after: &str) -> Option<HeuristicVerdict> {
    let before = words(before);
    let after = words(after);
    let all_words = || before.iter().chain(&after);

    let is_question = before.first() == Some(&"is") && before.get(1) != Some(&"not");
    let is_filler = |word: &str| FILLER_WORDS.split(' ').any(|filler| filler == word);
    let is_plain = all_words().all(|word| is_filler(word) || NEGATIONS.contains(word));
    if is_question || !is_plain {
        // A phrase without a verb, such as a title, gives no verdict at all.
        let has_verb = all_words().any(|word| VERBS.contains(word));
        return has_verb.then_some(HeuristicVerdict::Unclear);
    }

    Some(match all_words().filter(|word| NEGATIONS.contains(word)).count() {
        0 => HeuristicVerdict::Yes,
        1 => HeuristicVerdict::No,
        _ => HeuristicVerdict::Unclear,
    })
}

/// Splits text into English words and single Chinese characters.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut run in text.split(|character: char| !character.is_alphabetic() && character != '\'') {
        while let Some(first) = run.chars().next() {
            let ascii_length =
                run.find(|character: char| !character.is_ascii()).unwrap_or(run.len());
            let (word, rest) = run.split_at(ascii_length.max(first.len_utf8()));
            words.push(word);
            run = rest;
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_a_verdict_an_unclear_verdict_or_none() {
        let yes = Some(HeuristicVerdict::Yes);
        let no = Some(HeuristicVerdict::No);
        let unclear = Some(HeuristicVerdict::Unclear);
        for (line, expected) in [
            ("admissible: yes, consistent: no", [yes, no]),
            ("Admissible? No   Consistent? Yes", [no, yes]),
            ("**Is H admissible?** no, since h(A) is 5.5 and so not admissible", [no, None]),
            ("可采纳：是，一致：否", [yes, no]),
            ("H是否一致：是", [None, yes]),
            ("可采纳性：不满足", [no, None]),
            ("H is admissible and consistent.", [yes, yes]),
            ("h(n) is admissible but not consistent", [yes, no]),
            ("The heuristic is inadmissible and inconsistent", [no, no]),
            ("neither admissible nor consistent", [no, no]),
            ("H 可采纳但不一致", [yes, no]),
            ("not admissible and consistent", [no, unclear]),
            ("I doubt that it is consistent", [None, unclear]),
            ("consistent: maybe", [None, unclear]),
            ("H is not inconsistent", [None, unclear]),
            ("consistent:", [None, None]),
            ("Is H admissible and consistent?", [None, None]),
            ("A* with an admissible heuristic", [None, None]),
            ("不是一致代价搜索", [None, None]),
        ] {
            let claims = read(line);
            assert_eq!([claims.admissible, claims.consistent], expected, "{line}");
        }
    }
}
