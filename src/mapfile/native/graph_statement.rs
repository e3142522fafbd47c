//! One line of our format, which is also what the lesson's editor takes.

use crate::graph::{Decimal, DecimalError, is_name};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_error::GraphError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement<'a> {
    Edge { from: &'a str, to: &'a str, is_two_way: bool, cost: Option<&'a str>, is_closed: bool },
    H(&'a str, &'a str),
    At(&'a str, &'a str),
    Header(&'a str, &'a str),
}

/// Where one holds another, the longer comes first.
const ARROWS: [(&str, bool); 5] =
    [("<->", true), ("-->", false), ("->", false), ("--", true), ("→", false)];

impl<'a> Statement<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let line = line.trim();
        // A backslash lets a name begin as a comment does.
        let line = line
            .strip_prefix('\\')
            .filter(|rest| rest.trim_start_matches('\\').starts_with('#'))
            .unwrap_or(line);
        // A name may hold a full-width colon.
        let wide = || {
            line.rsplit_once('：').filter(|(_, cost)| Decimal::parse(without_comment(cost)).is_ok())
        };
        let (left, right) = line
            .split_once(':')
            .or_else(wide)
            .map_or((line, None), |(left, right)| (left, Some(right)));
        let has_arrow = left.contains("->") || left.contains("--");
        let call = || Self::call(line).filter(|_| !has_arrow && !line.contains(':'));
        let header = || {
            line.split_once([':', '：'])
                .map(|(name, value)| Self::Header(name.trim(), value.trim()))
        };
        call().or_else(|| Self::edge(left, right.map(without_comment))).or_else(header)
    }

    fn edge(names: &'a str, value: Option<&'a str>) -> Option<Self> {
        let spaced = ARROWS
            .iter()
            .find(|(arrow, _)| arrow.is_ascii() && names.contains(&format!(" {arrow} ")));
        let &(arrow, is_two_way) =
            spaced.or_else(|| ARROWS.iter().find(|(arrow, _)| names.contains(arrow)))?;
        let (from, to) = names.split_once(arrow)?;
        let open = value.and_then(|value| value.strip_suffix("closed"));
        let cost = open
            .map(|cost| cost.trim_end_matches([' ', ',']))
            .map_or(value, |cost| Some(cost).filter(|cost| !cost.is_empty()));
        Some(Self::Edge {
            from: from.trim(),
            to: to.trim(),
            is_two_way,
            cost,
            is_closed: open.is_some(),
        })
    }

    /// `h(A) = 3` or `at(A) = 40,10`
    fn call(line: &'a str) -> Option<Self> {
        let (call, value) = line.rsplit_once(['=', '＝'])?;
        let (function, name) =
            call.trim_end().strip_suffix([')', '）'])?.split_once(['(', '（'])?;
        match function.trim().to_lowercase().as_str() {
            "h" => Some(Self::H(name.trim(), without_comment(value))),
            "at" => Some(Self::At(name.trim(), without_comment(value))),
            _ => None,
        }
    }
}

fn without_comment(value: &str) -> &str {
    value.split_once(" #").map_or(value, |(value, _)| value).trim()
}

/// An H, and whether it had to be rounded.
pub fn amount(text: &str) -> Result<(Decimal, bool), GraphError> {
    Decimal::parse(text).map_err(|bad| match bad {
        DecimalError::NotANumber => GraphError::NotANumber(truncate_for_message(text)),
        DecimalError::Negative => GraphError::Negative(truncate_for_message(text)),
        DecimalError::TooLarge => GraphError::TooLarge(truncate_for_message(text)),
    })
}

/// The same for a cost.
pub fn cost(text: &str) -> Result<(Decimal, bool), GraphError> {
    amount(text).and_then(|cost| {
        if cost.0 == Decimal::INFINITY { Err(GraphError::EndlessCost) } else { Ok(cost) }
    })
}

pub fn name(text: &str) -> Result<&str, GraphError> {
    if is_name(text) { Ok(text) } else { Err(GraphError::Name(truncate_for_message(text))) }
}
