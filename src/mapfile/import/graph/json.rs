//! Parses JSON into a tree of literals, with `serde_json`.
//!
//! Each level is parsed into `RawValue`s, which are slices of the file. That tells on which line a
//! value is, and keeps a number exactly as it was written.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::literal_tree::{Group, Item, MAX_DEPTH, Member};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::line::LineIndex;
use crate::mapfile::{Fault, ReadError};

/// Returns `None` if the text is not valid JSON.
pub fn parse(text: &str) -> Option<Result<Item<'_>, ReadError>> {
    let value: &RawValue = serde_json::from_str(text).ok()?;
    Some(to_item(value.get(), None, 0, &LineIndex::new(text)))
}

/// What is wrong with a text that begins as a JSON object does, if anything.
pub fn syntax_error(text: &str) -> Option<ReadError> {
    if !text.trim_start().strip_prefix('{')?.trim_start().starts_with('"') {
        return None;
    }
    let error = serde_json::from_str::<&RawValue>(text).err()?;
    Some(read_error(&error, error.line()))
}

fn read_error(error: &serde_json::Error, line: usize) -> ReadError {
    let reason = truncate_for_message(&error.to_string());
    let error =
        if error.is_eof() { GraphError::CutShort } else { GraphError::Syntax("JSON", reason) };
    Fault::Graph(error).at(line)
}

/// `name` is the key whose value this is.
fn to_item<'a>(
    json: &'a str,
    name: Option<&str>,
    depth: usize,
    lines: &LineIndex,
) -> Result<Item<'a>, ReadError> {
    let line = lines.line_of(json);
    let invalid = |error| read_error(&error, line);

    let mut entries: Vec<(Option<String>, &RawValue)> = Vec::new();
    if json.starts_with('"') {
        return Ok(Item::Atom(Cow::Owned(serde_json::from_str(json).map_err(invalid)?), line));
    } else if !json.starts_with(['{', '[']) {
        return Ok(Item::Atom(Cow::Borrowed(json), line));
    } else if depth == MAX_DEPTH {
        return Err(Fault::Graph(GraphError::TooDeep).at(line));
    } else if json.starts_with('[') {
        let values: Vec<&RawValue> = serde_json::from_str(json).map_err(invalid)?;
        entries.extend(values.into_iter().map(|value| (None, value)));
    } else {
        let values: BTreeMap<String, &RawValue> = serde_json::from_str(json).map_err(invalid)?;
        entries.extend(values.into_iter().map(|(key, value)| (Some(key), value)));
        // The order of the file matters for the order of a node's neighbors.
        entries.sort_by_key(|(_, value)| value.get().as_ptr());
    }

    let mut members = Vec::with_capacity(entries.len());
    for (key, value) in entries {
        let item = to_item(value.get(), key.as_deref(), depth + 1, lines)?;
        let key = key.map(|key| Item::Atom(Cow::Owned(key), lines.line_of(value.get())));
        members.push(Member { key: key.into_iter().collect(), value: vec![item] });
    }
    let name = name.map(|name| Cow::Owned(name.to_owned()));
    Ok(Item::Group(Box::new(Group { name, members, line })))
}
