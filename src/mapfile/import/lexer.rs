//! A lexer that splits pasted source code into words, strings, comments and single characters.
//!
//! The code may be Python, Java, C or JavaScript, and may be incomplete or surrounded by prose, so
//! the lexer never fails and knows no keywords or escape sequences. For example, `{'A': 1.5} # hi`
//! becomes `{`, the string `A`, `:`, a space, the word `1.5`, `}`, a space and a comment.
//!
//! Grids and graphs are read with slightly different rules, which a [`Syntax`] selects.

/// The lexical rules that differ between the readers of grids and of graphs.
#[derive(Clone, Copy)]
pub struct Syntax {
    /// Whether `+` is part of a word, as in `1e+3`.
    allows_plus_in_words: bool,
    /// Whether backticks delimit a string, as in JavaScript.
    has_backtick_strings: bool,
    /// Whether `/* ... */` is a comment.
    has_block_comments: bool,
    /// Whether a `#` directly before `,`, `]` or `}` is a wall instead of the start of a comment.
    allows_hash_as_cell: bool,
    /// Whether the rest of the line is skipped after a quote that does not close. Such a quote is
    /// usually an apostrophe in prose.
    skips_line_after_unclosed_quote: bool,
}

impl Syntax {
    /// The rules for an array that holds a grid.
    pub const GRID_ARRAY: Self = Self {
        allows_plus_in_words: false,
        has_backtick_strings: true,
        has_block_comments: true,
        allows_hash_as_cell: true,
        skips_line_after_unclosed_quote: true,
    };

    /// The rules for a dictionary that holds a graph.
    pub const GRAPH_DICTIONARY: Self = Self {
        allows_plus_in_words: true,
        has_backtick_strings: false,
        has_block_comments: false,
        allows_hash_as_cell: false,
        skips_line_after_unclosed_quote: false,
    };

    fn is_word_char(self, character: char) -> bool {
        character.is_alphanumeric()
            || matches!(character, '_' | '.' | '-')
            || (character == '+' && self.allows_plus_in_words)
    }

    fn is_quote(self, character: char) -> bool {
        matches!(character, '"' | '\'') || (character == '`' && self.has_backtick_strings)
    }

    fn starts_line_comment(self, code: &str) -> bool {
        match code.strip_prefix('#') {
            Some(after) => !(self.allows_hash_as_cell && after.starts_with([',', ']', '}'])),
            None => code.starts_with("//"),
        }
    }
}

/// The category of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind<'a> {
    /// A name or a number, such as `maze`, `math.inf` or `-1.5`.
    Word,
    /// A string or character literal on one line. It holds the text between the quotes.
    Quoted(&'a str),
    /// A quote that does not close on its line, with any text that is skipped after it.
    UnclosedQuote,
    Comment,
    /// Any other single character, including whitespace.
    Char(char),
}

/// A piece of the source code. Every character belongs to exactly one token.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind<'a>,
    /// The token as it is written, including any quotes.
    pub text: &'a str,
    /// The number of the line on which the token begins.
    pub line: usize,
}

/// An iterator over the tokens of some source code.
pub struct Lexer<'a> {
    syntax: Syntax,
    remaining: &'a str,
    line: usize,
}

impl<'a> Lexer<'a> {
    /// `first_line` is the number that the first line of `code` has in its file.
    pub fn new(code: &'a str, first_line: usize, syntax: Syntax) -> Self {
        Self { syntax, remaining: code, line: first_line }
    }

    /// The code that has not been read yet, for looking ahead.
    pub fn remaining(&self) -> &'a str {
        self.remaining
    }

    /// The number of the line on which the next token begins.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The kind and the length in bytes of the next token, which begins with `first`.
    #[inline]
    fn scan_token(&self, first: char) -> (TokenKind<'a>, usize) {
        let code = self.remaining;
        if self.syntax.is_word_char(first) {
            let end = code.find(|character| !self.syntax.is_word_char(character));
            (TokenKind::Word, end.unwrap_or(code.len()))
        } else if self.syntax.is_quote(first) {
            self.scan_quoted(first)
        } else if self.syntax.starts_line_comment(code) {
            (TokenKind::Comment, self.bytes_to_line_end())
        } else if self.syntax.has_block_comments && code.starts_with("/*") {
            (TokenKind::Comment, code.find("*/").map_or(code.len(), |end| end + "*/".len()))
        } else {
            (TokenKind::Char(first), first.len_utf8())
        }
    }

    fn scan_quoted(&self, quote: char) -> (TokenKind<'a>, usize) {
        let quote_length = quote.len_utf8();
        let after_quote = &self.remaining[quote_length..];
        match after_quote.find([quote, '\n']) {
            Some(end) if after_quote[end..].starts_with(quote) => {
                (TokenKind::Quoted(&after_quote[..end]), end + 2 * quote_length)
            }
            _ if self.syntax.skips_line_after_unclosed_quote => {
                (TokenKind::UnclosedQuote, self.bytes_to_line_end())
            }
            _ => (TokenKind::UnclosedQuote, quote_length),
        }
    }

    fn bytes_to_line_end(&self) -> usize {
        self.remaining.find('\n').unwrap_or(self.remaining.len())
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let first = self.remaining.chars().next()?;
        let (kind, length) = self.scan_token(first);
        let (text, remaining) = self.remaining.split_at(length);
        let token = Token { kind, text, line: self.line };

        self.remaining = remaining;
        self.line += text.matches('\n').count();
        Some(token)
    }
}

#[cfg(test)]
mod tests {
    use super::TokenKind::{Char, Comment, Quoted, UnclosedQuote, Word};
    use super::{Lexer, Syntax, TokenKind};

    const GRID: Syntax = Syntax::GRID_ARRAY;
    const GRAPH: Syntax = Syntax::GRAPH_DICTIONARY;

    fn kinds(code: &str, syntax: Syntax) -> Vec<TokenKind<'_>> {
        Lexer::new(code, 1, syntax).map(|token| token.kind).collect()
    }

    fn texts(code: &str, syntax: Syntax) -> Vec<&str> {
        Lexer::new(code, 1, syntax).map(|token| token.text).collect()
    }

    #[test]
    fn code_splits_into_words_strings_comments_and_characters() {
        for syntax in [GRID, GRAPH] {
            assert_eq!(
                kinds("{'A': 1.5} # hi", syntax),
                [Char('{'), Quoted("A"), Char(':'), Char(' '), Word, Char('}'), Char(' '), Comment]
            );
            assert_eq!(kinds("", syntax), []);
        }
    }

    #[test]
    fn a_word_includes_dots_minus_signs_underscores_and_any_letter() {
        for syntax in [GRID, GRAPH] {
            assert_eq!(
                texts("np.inf,-1.5，起点_2", syntax),
                ["np.inf", ",", "-1.5", "，", "起点_2"]
            );
        }
    }

    #[test]
    fn a_plus_sign_is_part_of_a_word_only_in_a_graph() {
        assert_eq!(texts("1e+3", GRAPH), ["1e+3"]);
        assert_eq!(texts("1e+3", GRID), ["1e", "+", "3"]);
    }

    #[test]
    fn a_string_hides_comment_marks_and_other_quotes() {
        for syntax in [GRID, GRAPH] {
            assert_eq!(kinds("\"# it's //\"''", syntax), [Quoted("# it's //"), Quoted("")]);
        }
    }

    #[test]
    fn a_backslash_does_not_escape_a_quote() {
        for syntax in [GRID, GRAPH] {
            assert_eq!(kinds(r"'a\'b", syntax), [Quoted(r"a\"), Word]);
        }
    }

    #[test]
    fn backticks_delimit_a_string_only_in_a_grid() {
        assert_eq!(kinds("`a`", GRID), [Quoted("a")]);
        assert_eq!(kinds("`a`", GRAPH), [Char('`'), Word, Char('`')]);
    }

    #[test]
    fn an_unclosed_quote_skips_the_rest_of_its_line_only_in_a_grid() {
        let code = "it's [\n'";
        assert_eq!(texts(code, GRID), ["it", "'s [", "\n", "'"]);
        assert_eq!(kinds(code, GRID), [Word, UnclosedQuote, Char('\n'), UnclosedQuote]);
        assert_eq!(texts(code, GRAPH), ["it", "'", "s", " ", "[", "\n", "'"]);
        assert_eq!(kinds("'", GRAPH), [UnclosedQuote]);
    }

    #[test]
    fn a_line_comment_stops_before_the_line_break() {
        for syntax in [GRID, GRAPH] {
            assert_eq!(texts("# [\n// ]\n#", syntax), ["# [", "\n", "// ]", "\n", "#"]);
            assert_eq!(kinds("/\n#", syntax), [Char('/'), Char('\n'), Comment]);
        }
    }

    #[test]
    fn a_hash_that_ends_a_cell_is_a_wall_only_in_a_grid() {
        assert_eq!(
            kinds("#,#]#}#)", GRID),
            [Char('#'), Char(','), Char('#'), Char(']'), Char('#'), Char('}'), Comment]
        );
        assert_eq!(kinds("#,#]#}#)", GRAPH), [Comment]);
    }

    #[test]
    fn block_comments_exist_only_in_a_grid() {
        assert_eq!(texts("/*a*/1/*open\n2", GRID), ["/*a*/", "1", "/*open\n2"]);
        assert_eq!(texts("/*a*/", GRAPH), ["/", "*", "a", "*", "/"]);
    }

    #[test]
    fn a_token_has_the_line_on_which_it_begins() {
        let lines: Vec<usize> =
            Lexer::new("a\n/*\n\n*/b", 7, GRID).map(|token| token.line).collect();
        assert_eq!(lines, [7, 7, 8, 10]);
    }

    #[test]
    fn the_lexer_reports_its_position_after_the_last_token() {
        let mut lexer = Lexer::new("\nmaze[5]", 1, GRID);
        assert_eq!(lexer.nth(1).map(|token| token.text), Some("maze"));
        assert_eq!(lexer.remaining(), "[5]");
        assert_eq!(lexer.line(), 2);
    }

    #[test]
    fn the_tokens_of_any_short_text_add_up_to_the_text() {
        let alphabet = ["'", "\"", "`", "#", "/", "*", ",", "+", "\n", "a", "█"];
        for first in alphabet {
            for second in alphabet {
                for third in alphabet {
                    let code = [first, second, third].concat();
                    assert_eq!(texts(&code, GRID).concat(), code);
                    assert_eq!(texts(&code, GRAPH).concat(), code);
                }
            }
        }
    }
}
