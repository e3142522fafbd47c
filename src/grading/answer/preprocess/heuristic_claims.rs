//! What a line says of H: whether it is admissible, and whether it is consistent.

use crate::grid::to_halfwidth;

/// For each of the two, the ways to name it.
const NAMES: [&[&str]; 2] = [
    &["admissible", "admissibility", "可采纳", "可接纳", "可容许"],
    &["consistent", "consistency", "monotonic", "一致", "相容"],
];
const NEGATIONS: &[&str] = &["not", "isn't", "neither", "nor", "in", "non", "不", "非"];
const VERBS: &[&str] = &["is", "isn't", "是", "不"];
/// What a plain verdict may have beside the name and a negation.
const SMALL_WORDS: &str =
    "h n the this it heuristic is both also so therefore 启 发 函 数 是 的 也 既 又 性 满 足 所 以";

#[derive(Default)]
pub struct Claims {
    /// `Some(None)` is a verdict that is neither yes nor no.
    pub said: [Option<Option<bool>>; 2],
    /// Whether the line begins with a verdict or its question, so that the rest is only a reason.
    pub is_all: bool,
}

pub fn read(line: &str) -> Claims {
    let mut text = line.chars().map(to_halfwidth).collect::<String>().to_lowercase();
    // 一致代价 is the name of a search.
    text = text.replace("一致代价", "").replace(" nor ", ", nor ");
    for link in [" but ", " because ", " since ", "但", "因为"] {
        text = text.replace(link, ",");
    }
    for and in [" and ", "并且", "且", "和"] {
        text = text.replace(and, "&");
    }
    let (mut claims, mut is_first) = (Claims::default(), true);
    for sentence in text.split([',', ';', '.']).filter(|part| part.contains(char::is_alphabetic)) {
        let mut follows_denial = false;
        for clause in sentence.split('&') {
            for (index, names) in NAMES.iter().enumerate() {
                let Some((before, after)) = names.iter().find_map(|name| clause.split_once(name))
                else {
                    continue;
                };
                let verdict = match after.split_once([':', '?', '=']) {
                    Some((_, answer)) => answered(answer, NAMES[1 - index]),
                    // `not A and B` may deny one or both.
                    None if follows_denial && before.trim().is_empty() => Some(None),
                    None => stated(before, after),
                };
                let is_question = verdict.is_none() && after.contains([':', '?']);
                claims.is_all |= is_first && (is_question || verdict.flatten().is_some());
                follows_denial = verdict == Some(Some(false));
                claims.said[index] = clearer(claims.said[index], verdict);
            }
            is_first = false;
        }
        // A question on both may have been left blank.
        if sentence.contains('&') && sentence.trim_end().ends_with('?') {
            return Claims { is_all: true, ..Claims::default() };
        }
    }
    claims
}

fn clearer(first: Option<Option<bool>>, second: Option<Option<bool>>) -> Option<Option<bool>> {
    if first.flatten().is_some() { first } else { second.or(first) }
}

/// English words, and single Chinese characters.
fn words(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_alphabetic() && c != '\'');
    let mut words = Vec::new();
    for mut run in runs {
        while let Some(first) = run.chars().next() {
            let ascii = run.find(|c: char| !c.is_ascii()).unwrap_or(run.len());
            let (word, rest) = run.split_at(ascii.max(first.len_utf8()));
            words.push(word);
            run = rest;
        }
    }
    words
}

/// After a colon or a question mark. A reason may follow, or the other question.
fn answered(answer: &str, other: &[&str]) -> Option<Option<bool>> {
    let answer =
        other.iter().find_map(|name| answer.split_once(name)).map_or(answer, |(own, _)| own);
    Some(match *words(answer).first()? {
        "yes" | "y" | "true" | "是" | "对" | "可" | "一" | "满" | "admissible" | "consistent" => {
            Some(true)
        }
        "no" | "n" | "not" | "false" | "否" | "不" | "inadmissible" | "inconsistent" => {
            Some(false)
        }
        _ => None,
    })
}

/// In a sentence. One with no verb, such as a title, gives no verdict.
fn stated(before: &str, after: &str) -> Option<Option<bool>> {
    let (before, after) = (words(before), words(after));
    let all = || before.iter().chain(&after);
    let is_question = before.first() == Some(&"is") && before.get(1) != Some(&"not");
    let is_small = |word: &str| SMALL_WORDS.split(' ').any(|small| small == word);
    if is_question || !all().all(|word| is_small(word) || NEGATIONS.contains(word)) {
        return all().any(|word| VERBS.contains(word)).then_some(None);
    }
    let negations = all().filter(|word| NEGATIONS.contains(word)).count();
    Some((negations < 2).then_some(negations == 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_verdicts_and_owns_up_to_the_rest() {
        let (yes, no, unclear) = (Some(Some(true)), Some(Some(false)), Some(None));
        for (line, said) in [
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
            assert_eq!(read(line).said, said, "{line}");
        }
    }
}
