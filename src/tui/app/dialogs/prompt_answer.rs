//! Interprets the line that was typed into a prompt: returns its effects, or why it is invalid.

use super::prompt_purpose::{Leave, PromptPurpose};
use crate::graph::Graph;
use crate::grid::{Grid, SizeError, to_halfwidth, truncate_for_message};
use crate::lessons::generated;
use crate::lessons::generated::{GeneratorKind, MAX_PUZZLE_MOVES};
use crate::mapfile::Bilingual;
use crate::mapfile::graph_error::GraphError;
use crate::search::{Moment, Round};
use crate::text::{in_both_languages, strip_control_chars};
use crate::tui::app::editors::{grid_editor, puzzle_editor};
use crate::tui::app::effect::{Effect, InputContext};
use crate::tui::app::files;
use crate::tui::app::platform::Platform;
use crate::tui::app::request::{FileName, Request};

/// The effects of an answer, which has already been trimmed. They usually begin by closing the
/// prompt.
pub fn accept_answer(
    purpose: &PromptPurpose,
    text: &str,
    context: InputContext,
) -> Result<Vec<Effect>, Bilingual> {
    let InputContext { state, platform, .. } = context;
    let mut effects = match *purpose {
        // An empty answer cancels these prompts.
        PromptPurpose::Round | PromptPurpose::Open | PromptPurpose::Board(_) if text.is_empty() => {
            Vec::new()
        }
        // These stay open until they are given a name.
        PromptPurpose::Save(_) | PromptPurpose::Export if text.is_empty() => return Ok(Vec::new()),
        // This one stays open until the file has loaded, so that a wrong path can be corrected.
        PromptPurpose::Open => {
            return Ok(vec![Effect::Request(Request::Open(FileName::Typed(text.to_owned())))]);
        }
        PromptPurpose::Save(_) | PromptPurpose::Export => {
            vec![Effect::WriteAs(text.to_owned(), purpose.clone())]
        }
        PromptPurpose::Field(field) => field.accept(text, context)?,
        PromptPurpose::Board(endpoint) => puzzle_editor::set_board(state, endpoint, text)?,
        PromptPurpose::Shuffle => puzzle_editor::shuffle(state, parse_number(text)?)?,
        PromptPurpose::Round => {
            let round = Round(parse_number(text)?.try_into().unwrap_or(u32::MAX));
            vec![Effect::Jump(Moment::end_of(round))]
        }
        PromptPurpose::Resize => {
            let resized =
                grid_editor::resized(state, parse_size(text, platform)?).map_err(size_message)?;
            vec![Effect::Edit(resized)]
        }
        PromptPurpose::Rule(selection) => vec![selection.set_value(state, text)?],
        PromptPurpose::NewSize(kind) => vec![accept_new_size(kind, text, platform)?],
        // The app has no source of randomness, so it asks the host for a seed.
        PromptPurpose::Seed(kind, size) if text.is_empty() => {
            vec![Effect::Request(Request::Seed(kind, size))]
        }
        PromptPurpose::Seed(kind, size) => {
            vec![files::open_generated(kind, size, parse_number(text)?)]
        }
        PromptPurpose::Text(entry) => {
            let text = strip_control_chars(text);
            vec![Effect::EditNotes(state.with(|state| entry.set_text(state, context.lang, &text)))]
        }
    };

    effects.insert(0, Effect::CloseDialog);
    Ok(effects)
}

/// Checks the size of a new map, and goes on to ask for its seed. An empty grid needs no seed, so
/// it opens at once.
fn accept_new_size(
    kind: GeneratorKind,
    text: &str,
    platform: Platform,
) -> Result<Effect, Bilingual> {
    let size = match kind {
        GeneratorKind::Empty => {
            let mut file =
                generated::generate(kind, parse_size(text, platform)?, 0).map_err(size_message)?;
            file.about.seed = None;
            return Ok(Effect::Leave(Leave::open_unsaved("map", file)));
        }
        // A graph's size is its number of nodes, and the second number is ignored.
        GeneratorKind::Graph => match usize::try_from(parse_number(text)?) {
            Ok(nodes) if nodes <= Graph::MAX_NODES => (nodes, 1),
            _ => return Err(in_both_languages(|lang| lang.graph_error(&GraphError::TooManyNodes))),
        },
        // A puzzle's size is the minimum and the maximum length of its solution.
        GeneratorKind::Puzzle => match usize::try_from(parse_number(text)?) {
            Ok(moves) if moves <= MAX_PUZZLE_MOVES => (moves, moves),
            _ => return Err(in_both_languages(|lang| lang.too_many_moves(MAX_PUZZLE_MOVES))),
        },
        GeneratorKind::Random
        | GeneratorKind::Maze
        | GeneratorKind::Terrain
        | GeneratorKind::Exercise
        | GeneratorKind::Exam => {
            let (width, height) = parse_size(text, platform)?;
            // The grid is built only to find out whether the size is allowed.
            Grid::new(width, height).map_err(size_message)?;
            (width, height)
        }
    };
    Ok(Effect::PromptWithSuggestion(PromptPurpose::Seed(kind, size), String::new()))
}

/// Parses a whole number, which may be written with full-width digits.
fn parse_number(text: &str) -> Result<u64, Bilingual> {
    let digits: String = text.chars().map(to_halfwidth).collect();
    digits
        .parse()
        .map_err(|_| in_both_languages(|lang| lang.not_a_number(&truncate_for_message(text))))
}

/// Parses a width and a height, such as `7x5`.
fn parse_size(text: &str, platform: Platform) -> Result<(usize, usize), Bilingual> {
    let (width, height) = Grid::parse_size(text)
        .ok_or_else(|| in_both_languages(|lang| lang.bad_size(&truncate_for_message(text))))?;
    platform.check_grid_size(width, height)?;
    Ok((width, height))
}

fn size_message(error: SizeError) -> Bilingual {
    in_both_languages(|lang| lang.size_error(&error))
}
