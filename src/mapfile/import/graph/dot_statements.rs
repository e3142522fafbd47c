//! Cuts a DOT file into its top-level statements, and has the `graphviz-rust` crate parse each.
//!
//! The crate could take the whole file, but it keeps no line numbers, has no limit on nesting, and
//! needs about a hundred times the text's size in memory. It also lacks a few spellings that
//! Graphviz allows, so those are rewritten on the way: `北京` becomes `"北京"`, and `{A B}` becomes
//! `subgraph {A B}`.

use std::iter::Peekable;

use graphviz_rust::dot_structures::{Graph, Stmt};

use crate::grid::truncate_for_message;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::{Fault, ReadError};

/// The crate backtracks at each level of subgraphs, and real files have two or three.
const MAX_DEPTH: usize = 6;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

/// A name, a number, a string, an arrow or a punctuation mark.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    line: usize,
}

impl Token<'_> {
    fn is(self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    fn is_arrow(self) -> bool {
        self.is("->") || self.is("--")
    }

    /// Whether this is a keyword or what DOT calls an ID: a name, a number or a string.
    fn is_word(self) -> bool {
        !self.is_arrow()
            && self.text.starts_with(|first| is_word_char(first) || "\"<-".contains(first))
    }
}

struct Tokens<'a> {
    remaining: &'a str,
    line: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let (length, is_ignored) = scan(self.remaining)?;
            let (text, remaining) = self.remaining.split_at(length);
            let token = Token { text, line: self.line };
            self.remaining = remaining;
            self.line += text.matches('\n').count();
            if !is_ignored {
                return Some(token);
            }
        }
    }
}

fn is_word_char(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '.'
}

/// The length of the first token, and whether it is only a space, a comment or a Markdown fence.
fn scan(text: &str) -> Option<(usize, bool)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    let end_in_rest = |end: Option<usize>| first.len_utf8() + end.unwrap_or(rest.len());

    Some(if first.is_whitespace() {
        (first.len_utf8(), true)
    } else if first == '#' || text.starts_with("//") || text.starts_with("```") {
        (end_in_rest(rest.find('\n')), true)
    } else if text.starts_with("/*") {
        (end_in_rest(rest.find("*/").map(|end| end + 2)), true)
    } else if text.starts_with("->") || text.starts_with("--") {
        (2, false)
    } else if first == '"' {
        (end_in_rest(string_length(rest)), false)
    } else if first == '<' {
        (end_in_rest(html_length(rest)), false)
    } else if is_word_char(first) || first == '-' {
        (end_in_rest(rest.find(|character| !is_word_char(character))), false)
    } else {
        (first.len_utf8(), false)
    })
}

/// The number of bytes after an opening quote, up to and including the closing one.
fn string_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, byte) in text.bytes().enumerate() {
        if byte == b'"' && !is_escaped {
            return Some(index + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// The number of bytes after a `<`, up to and including the `>` that matches it.
fn html_length(text: &str) -> Option<usize> {
    let mut depth = 1;
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            b'<' => depth += 1,
            b'>' if depth == 1 => return Some(index + 1),
            b'>' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The statements between the braces of a graph.
pub struct Statements<'a> {
    pub is_directed: bool,
    tokens: Peekable<Tokens<'a>>,
    /// The line of the last token that was taken.
    line: usize,
}

impl<'a> Statements<'a> {
    /// Reads an opening such as `digraph G {`. Returns `None` if the text has none.
    pub fn open(text: &'a str) -> Option<Self> {
        let mut tokens = Tokens { remaining: text, line: 1 }.peekable();
        tokens.next_if(|token| token.is("strict"));
        let keyword = tokens.next_if(|token| token.is("graph") || token.is("digraph"))?;
        tokens.next_if(|token| token.is_word());
        let brace = tokens.next_if(|token| token.is("{"))?;
        Some(Self { is_directed: keyword.is("digraph"), tokens, line: brace.line })
    }

    /// Parses the next statement, and returns it with its line. `None` is the end of the graph.
    pub fn parse_next(&mut self) -> Result<Option<(usize, Vec<Stmt>)>, ReadError> {
        while self.tokens.next_if(|token| token.is(";")).is_some() {}
        if self.tokens.next_if(|token| token.is("}")).is_some() {
            return match self.tokens.find(|token| !token.is(";")) {
                Some(extra) => Err(syntax_error(&[extra])),
                None => Ok(None),
            };
        }

        let tokens = self.take_statement()?;
        let wrong_arrow = if self.is_directed { "--" } else { "->" };
        match graphviz_rust::parse(&format!("graph {{ {} }}", respell(&tokens))) {
            Ok(Graph::Graph { stmts, .. }) if !tokens.iter().any(|token| token.is(wrong_arrow)) => {
                Ok(Some((tokens[0].line, stmts)))
            }
            _ => Err(syntax_error(&tokens)),
        }
    }

    /// Takes the tokens of one statement. There is at least one.
    fn take_statement(&mut self) -> Result<Vec<Token<'a>>, ReadError> {
        let mut tokens: Vec<Token> = Vec::new();
        let mut depth: usize = 0;
        while let Some(&next) = self.tokens.peek() {
            if depth == 0 && is_end_of_statement(&tokens, next) {
                return Ok(tokens);
            }
            match next.text {
                "{" | "[" if depth == MAX_DEPTH => {
                    return Err(Fault::Graph(GraphError::TooDeep).at(next.line));
                }
                "{" | "[" => depth += 1,
                "}" | "]" => depth = depth.saturating_sub(1),
                _ => {}
            }
            self.line = next.line;
            tokens.extend(self.tokens.next());
        }

        if depth > 0 {
            return Err(syntax_error(&tokens));
        }
        Err(Fault::Graph(GraphError::CutShort).at(self.line))
    }
}

/// Whether the statement that has these tokens so far ends before `next`. DOT needs no semicolons,
/// so a statement also ends where something complete is followed by a word or a brace.
fn is_end_of_statement(tokens: &[Token], next: Token) -> bool {
    let Some(&last) = tokens.last() else { return false };
    if next.is(";") || next.is("}") {
        return true;
    }
    let is_complete = (last.is_word() || last.is("]") || last.is("}")) && !awaits_brace(tokens);
    is_complete && (next.is_word() || next.is("{"))
}

/// Whether the tokens end in `subgraph` or `subgraph NAME`.
fn awaits_brace(tokens: &[Token]) -> bool {
    match tokens {
        [.., last] if last.is("subgraph") => true,
        [.., keyword, name] => keyword.is("subgraph") && name.is_word(),
        _ => false,
    }
}

/// Writes the tokens in the spelling that the crate accepts.
fn respell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, &token) in tokens.iter().enumerate() {
        if let Some(keyword) = KEYWORDS.into_iter().find(|keyword| token.is(keyword)) {
            text += keyword;
        } else if token.is("{") && !awaits_brace(&tokens[..index]) {
            text += "subgraph {";
        } else if token.text.starts_with('<') {
            text += &format!("\"{}\"", html_to_text(token.text));
        } else if needs_quotes(token) {
            text += &format!("\"{}\"", token.text);
        } else {
            text += token.text;
        }
        text.push(' ');
    }
    text
}

/// Quotes do not change a name, but a compass point, as in `A:port:n`, must have none.
fn needs_quotes(token: Token) -> bool {
    let is_compass_point =
        token.text.len() <= 2 && token.text.chars().all(|letter| "nesw".contains(letter));
    token.is_word() && !token.text.starts_with('"') && !is_compass_point
}

/// The text of a label such as `<<b>A</b><br/>h=3>`, with a line break for each tag.
fn html_to_text(html: &str) -> String {
    let inside = html.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or_default();
    let pieces: Vec<&str> = inside.split(['<', '>']).step_by(2).collect();
    pieces.join("\n").replace(['"', '\\'], "")
}

fn syntax_error(tokens: &[Token]) -> ReadError {
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let error = GraphError::Syntax("DOT", truncate_for_message(&words.join(" ")));
    Fault::Graph(error).at(tokens[0].line)
}
