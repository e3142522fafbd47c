//! A helper that shows how a graph was read, by converting it to our own format.

use crate::support::run_with_input;

/// What `convert` printed.
pub struct Converted {
    /// The lines below the header, joined by `|`.
    pub body: String,
    /// The notices about how the input was read.
    pub notices: String,
}

pub fn convert(text: &str, flags: &[&str]) -> Converted {
    let output = run_with_input(&[&["convert", "-"], flags].concat(), text);
    let (_header, body) = output.stdout.split_once("\n\n").expect(&output.stderr);
    Converted { body: body.trim_end().replace('\n', "|"), notices: output.stderr }
}

/// Checks that a text gives this graph, with a notice that has this phrase.
#[track_caller]
pub fn assert_reads(text: &str, flags: &[&str], expected: &str, phrase: &str) {
    let Converted { body, notices } = convert(text, flags);
    assert_eq!(body, expected, "{text}\n{notices}");
    assert!(notices.contains(phrase), "{text}\n{notices}");
}

/// Checks that a text is refused in both languages, in English with these phrases.
#[track_caller]
pub fn assert_refuses(text: &str, flags: &[&str], phrases: &[&str]) {
    let output = run_with_input(&[&["convert", "-"], flags].concat(), text);
    assert_eq!(output.status, 2, "{text}\n{}{}", output.stdout, output.stderr);
    output.assert_refused(phrases);
    run_with_input(&[&["convert", "-", "--lang", "zh"], flags].concat(), text)
        .assert_refused(&["错误"]);
}
