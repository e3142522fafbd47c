//! Questions that take a line of typing. A bad answer leaves the question up, with the reason.

use super::App;
use super::action::Reply;
use super::dialog::Dialog;
use super::files::Leave;
use super::notes_panel::Entry;
use super::rules_panel::Selection;
use crate::grid::{Grid, cut, narrow};
use crate::mapfile::disk::Opened;
use crate::mapfile::generated::{self, Kind};
use crate::mapfile::{Bilingual, folder};
use crate::search::{Moment, Round};
use crate::text::{Lang, Tone, both, clean};

/// Longer than any path that a system takes.
const MAX_LENGTH: usize = 4096;

pub enum Purpose {
    Round,
    Resize,
    Rule(Selection),
    NewSize(Kind),
    Seed(Kind, (usize, usize)),
    Open,
    Text(Entry),
    /// With what to do once the map is saved.
    Save(Option<Leave>),
    Export,
}

pub struct Prompt {
    pub purpose: Purpose,
    pub text: String,
    /// Whether the text is only a suggestion, which typing replaces.
    pub is_suggested: bool,
}

impl Prompt {
    pub fn typed(purpose: Purpose, text: String) -> Self {
        Self { purpose, text, is_suggested: false }
    }

    pub fn asks_for_size(&self) -> bool {
        matches!(self.purpose, Purpose::Resize | Purpose::NewSize(_))
    }

    pub fn asks_for_path(&self) -> bool {
        matches!(self.purpose, Purpose::Open | Purpose::Save(_) | Purpose::Export)
    }

    pub fn label(&self, lang: Lang) -> String {
        match self.purpose {
            Purpose::Round => lang.ask_round(),
            Purpose::Resize | Purpose::NewSize(_) => lang.ask_size(),
            Purpose::Rule(selection) => lang.rule_name(selection.rule()) + lang.choose(":", "："),
            Purpose::Seed(..) => lang.ask_seed(),
            Purpose::Text(entry) => lang.ask_text(&entry.name(lang)),
            Purpose::Open => lang.ask_open(),
            Purpose::Save(_) => lang.ask_save(),
            Purpose::Export => lang.ask_export(),
        }
    }

    pub fn paste(&mut self, text: &str) {
        text.chars().take(MAX_LENGTH).for_each(|c| self.edit(Reply::Type(c)));
    }

    fn edit(&mut self, reply: Reply) {
        match reply {
            Reply::Type(c) if self.is_suggested => self.text = c.to_string(),
            Reply::Type(c) if self.text.len() < MAX_LENGTH => self.text.push(c),
            Reply::Erase => drop(self.text.pop()),
            Reply::EraseAll => self.text.clear(),
            Reply::Arrow(direction) if self.asks_for_size() => {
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

impl App {
    pub(super) fn ask(&mut self, purpose: Purpose, suggestion: String) {
        self.dialog =
            Some(Dialog::Prompt(Prompt { purpose, text: suggestion, is_suggested: true }));
    }

    pub(super) fn reply_to_prompt(&mut self, mut prompt: Prompt, reply: Reply) {
        match prompt.purpose {
            Purpose::Rule(selection) => self.dialog = Some(Dialog::Rules(selection)),
            Purpose::Text(entry) => self.dialog = Some(Dialog::Notes(entry)),
            _ => {}
        }
        match reply {
            Reply::Cancel => {}
            Reply::Complete if prompt.asks_for_path() => {
                let (text, names) =
                    folder::complete(&super::files::typed_path(&prompt.text).to_string_lossy());
                if names.len() != 1 {
                    self.say(Tone::Note, |lang| lang.names_that_fit(&names));
                }
                self.dialog = Some(Dialog::Prompt(Prompt::typed(prompt.purpose, text)));
            }
            Reply::Accept if matches!(prompt.purpose, Purpose::Save(_) | Purpose::Export) => {
                self.write_if_free(prompt)
            }
            Reply::Accept => self.accept(&prompt).unwrap_or_else(|why| self.ask_again(prompt, why)),
            _ => {
                prompt.edit(reply);
                self.dialog = Some(Dialog::Prompt(prompt));
            }
        }
    }

    pub(super) fn ask_again(&mut self, prompt: Prompt, why: Bilingual) {
        self.status = Some((Tone::Warning, why));
        self.dialog = Some(Dialog::Prompt(prompt));
    }

    fn accept(&mut self, prompt: &Prompt) -> Result<(), Bilingual> {
        let text = prompt.text.trim();
        let number = || {
            text.chars()
                .map(narrow)
                .collect::<String>()
                .parse::<u64>()
                .map_err(|_| both(|lang| lang.not_a_number(&cut(text))))
        };
        let size = || Grid::parse_size(text).ok_or_else(|| both(|lang| lang.bad_size(&cut(text))));
        let too_large = |error| both(|lang| lang.size_error(&error));
        match prompt.purpose {
            Purpose::Round | Purpose::Open if text.is_empty() => {}
            Purpose::Round => {
                let moment = Moment::end_of(Round(number()?.try_into().unwrap_or(u32::MAX)));
                self.jump(moment);
            }
            Purpose::Resize => {
                size().and_then(|(width, height)| self.resize(width, height).map_err(too_large))?
            }
            Purpose::Rule(selection) => self
                .set_rule(selection, text)
                .map_err(|error| both(|lang| lang.rule_error(&error)))?,
            Purpose::NewSize(Kind::Empty) => {
                let mut file = generated::generate(Kind::Empty, size()?, 0).map_err(too_large)?;
                file.seed = None;
                self.leave(Leave::For(Box::new(Opened::unsaved("map", file))));
            }
            Purpose::NewSize(kind) => {
                let (width, height) = size()?;
                Grid::new(width, height).map_err(too_large)?;
                self.ask(Purpose::Seed(kind, (width, height)), String::new());
            }
            Purpose::Seed(kind, size) => {
                let seed = if text.is_empty() { generated::fresh_seed() } else { number()? };
                let file = generated::generate(kind, size, seed).map_err(too_large)?;
                self.leave(Leave::For(Box::new(Opened::unsaved(format!("{kind}-{seed}"), file))));
            }
            Purpose::Text(entry) => {
                let lang = self.lang;
                self.rewrite(|state| entry.write(state, lang, &clean(text)))
            }
            Purpose::Open => self.open_file(super::files::typed_path(text))?,
            Purpose::Save(_) | Purpose::Export => {}
        }
        Ok(())
    }
}
