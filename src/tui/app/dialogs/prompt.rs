//! Questions that take a line of typing. A bad answer leaves the question up, with the reason.

use super::prompt_purpose::{Leave, PromptPurpose};
use crate::graph::Graph;
use crate::grid::{Grid, to_halfwidth, truncate_for_message};
use crate::lessons::generated;
use crate::lessons::generated::{GeneratorKind, MAX_MOVES};
use crate::mapfile::Bilingual;
use crate::mapfile::graph_error::GraphError;
use crate::search::{Moment, Round};
use crate::text::{Tone, in_both_languages, strip_control_chars};
use crate::tui::app::action::DialogInput;
use crate::tui::app::editors::{grid_editor, puzzle_editor};
use crate::tui::app::effect::{DialogContext, Effect};
use crate::tui::app::files;
use crate::tui::app::request::{Named, Request};

/// Longer than any path that a system takes.
const MAX_LENGTH: usize = 4096;

pub struct Prompt {
    pub purpose: PromptPurpose,
    pub text: String,
    /// Whether the text is only a suggestion, which typing replaces.
    pub is_suggested: bool,
}

impl Prompt {
    pub fn asks_for_size(&self) -> bool {
        matches!(self.purpose, PromptPurpose::Resize | PromptPurpose::NewSize(_))
            && !matches!(
                self.purpose,
                PromptPurpose::NewSize(GeneratorKind::Graph | GeneratorKind::Puzzle)
            )
    }

    pub fn asks_for_path(&self) -> bool {
        matches!(self.purpose, PromptPurpose::Open | PromptPurpose::Save(_) | PromptPurpose::Export)
    }

    /// The question, and the end of the answer, which is the part being typed.
    pub fn line(&self, facts: DialogContext) -> String {
        let hidden = self.text.chars().count().saturating_sub(150);
        format!(
            "{} {}_",
            self.label(facts),
            strip_control_chars(&self.text.chars().skip(hidden).collect::<String>())
        )
    }

    fn label(&self, DialogContext { lang, state, .. }: DialogContext) -> String {
        match self.purpose {
            PromptPurpose::Field(field) => {
                state.file.graph().map(|graph| field.question(graph, lang)).unwrap_or_default()
            }
            PromptPurpose::NewSize(GeneratorKind::Graph) => lang.ask_nodes(),
            PromptPurpose::NewSize(GeneratorKind::Puzzle) => lang.ask_moves(),
            PromptPurpose::Board(end) => lang.ask_board(&lang.board_name(end)),
            PromptPurpose::Shuffle => lang.ask_shuffle(),
            PromptPurpose::Round => lang.ask_round(),
            PromptPurpose::Resize | PromptPurpose::NewSize(_) => lang.ask_size(),
            PromptPurpose::Rule(selection) => {
                lang.rule_name(selection.rule) + lang.choose(":", "：")
            }
            PromptPurpose::Seed(..) => lang.ask_seed(),
            PromptPurpose::Text(entry) => lang.ask_text(&entry.name(lang)),
            PromptPurpose::Open => lang.ask_open(),
            PromptPurpose::Save(_) => lang.ask_save(),
            PromptPurpose::Export => lang.ask_export(),
        }
    }

    pub fn paste(&mut self, text: &str) {
        text.chars().take(MAX_LENGTH).for_each(|c| self.edit(DialogInput::Type(c)));
    }

    fn edit(&mut self, reply: DialogInput) {
        match reply {
            DialogInput::Type(c) if self.is_suggested => self.text = c.to_string(),
            DialogInput::Type(c) if self.text.len() < MAX_LENGTH => self.text.push(c),
            DialogInput::Erase => drop(self.text.pop()),
            DialogInput::EraseAll => self.text.clear(),
            DialogInput::Arrow(direction) if self.asks_for_size() => {
                let ((width, height), (dx, dy)) =
                    (Grid::parse_size(&self.text).unwrap_or((1, 1)), direction.offset());
                let nudge = |side: usize, by: i16| {
                    side.saturating_add_signed(by.into()).clamp(1, Grid::MAX_SIDE.into())
                };
                self.text = format!("{}x{}", nudge(width, dx), nudge(height, dy));
            }
            _ => {}
        }
        self.is_suggested = false;
    }
}

impl Prompt {
    pub fn reply(&mut self, reply: DialogInput, facts: DialogContext) -> Vec<Effect> {
        match reply {
            DialogInput::Complete if self.asks_for_path() => {
                vec![Effect::Request(Request::Complete(self.text.clone()))]
            }
            DialogInput::Accept => {
                self.accept(facts).unwrap_or_else(|why| vec![Effect::Say(Tone::Warning, why)])
            }
            _ => {
                self.edit(reply);
                Vec::new()
            }
        }
    }

    fn accept(
        &self,
        facts @ DialogContext { state, lang, .. }: DialogContext,
    ) -> Result<Vec<Effect>, Bilingual> {
        let text = self.text.trim();
        let number = || {
            text.chars().map(to_halfwidth).collect::<String>().parse::<u64>().map_err(|_| {
                in_both_languages(|lang| lang.not_a_number(&truncate_for_message(text)))
            })
        };
        let size = || {
            Grid::parse_size(text)
                .ok_or_else(|| in_both_languages(|lang| lang.bad_size(&truncate_for_message(text))))
        };
        let too_large = |error| in_both_languages(|lang| lang.size_error(&error));
        let closing = |effects: Vec<Effect>| [Effect::Close].into_iter().chain(effects).collect();
        let effect = match self.purpose {
            PromptPurpose::Round | PromptPurpose::Open | PromptPurpose::Board(_)
                if text.is_empty() =>
            {
                return Ok(vec![Effect::Close]);
            }
            PromptPurpose::Save(_) | PromptPurpose::Export if text.is_empty() => {
                return Ok(Vec::new());
            }
            PromptPurpose::Field(field) => return field.accept(text, facts).map(closing),
            PromptPurpose::Board(end) => {
                return puzzle_editor::type_board(state, end, text).map(closing);
            }
            PromptPurpose::Shuffle => return puzzle_editor::shuffle(state, number()?).map(closing),
            // It stays up until the file has opened.
            PromptPurpose::Open => {
                return Ok(vec![Effect::Request(Request::Open(Named::Typed(text.to_owned())))]);
            }
            PromptPurpose::Save(_) | PromptPurpose::Export => {
                Effect::WriteAs(text.to_owned(), self.purpose.clone())
            }
            PromptPurpose::Round => {
                Effect::Jump(Moment::end_of(Round(number()?.try_into().unwrap_or(u32::MAX))))
            }
            PromptPurpose::Resize => {
                Effect::Edit(grid_editor::resized(state, size()?).map_err(too_large)?)
            }
            PromptPurpose::Rule(selection) => selection.set(state, text)?,
            PromptPurpose::NewSize(GeneratorKind::Empty) => {
                let mut file =
                    generated::generate(GeneratorKind::Empty, size()?, 0).map_err(too_large)?;
                file.about.seed = None;
                Effect::Leave(Leave::for_unsaved("map", file))
            }
            PromptPurpose::NewSize(GeneratorKind::Graph) => match usize::try_from(number()?) {
                Ok(nodes @ ..=Graph::MAX_NODES) => Effect::Ask(
                    PromptPurpose::Seed(GeneratorKind::Graph, (nodes, 1)),
                    String::new(),
                ),
                _ => return Err(in_both_languages(|lang| lang.flaw(&GraphError::TooManyNodes))),
            },
            PromptPurpose::NewSize(GeneratorKind::Puzzle) => match usize::try_from(number()?) {
                Ok(moves @ ..=MAX_MOVES) => Effect::Ask(
                    PromptPurpose::Seed(GeneratorKind::Puzzle, (moves, moves)),
                    String::new(),
                ),
                _ => return Err(in_both_languages(|lang| lang.too_many_moves(MAX_MOVES))),
            },
            PromptPurpose::NewSize(kind) => {
                let (width, height) = size()?;
                Grid::new(width, height).map_err(too_large)?;
                Effect::Ask(PromptPurpose::Seed(kind, (width, height)), String::new())
            }
            PromptPurpose::Seed(kind, size) if text.is_empty() => {
                Effect::Request(Request::Seed(kind, size))
            }
            PromptPurpose::Seed(kind, size) => files::generated(kind, size, number()?),
            PromptPurpose::Text(entry) => Effect::Rewrite(
                state.with(|state| entry.write(state, lang, &strip_control_chars(text))),
            ),
        };
        Ok(vec![Effect::Close, effect])
    }
}
