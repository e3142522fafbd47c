//! The questions that stand between a key and the loss of somebody's work.

use std::path::PathBuf;

use super::prompt_purpose::Leave;
use crate::text::Lang;
use crate::tui::app::action::DialogInput;
use crate::tui::app::effect::Effect;
use crate::tui::app::request::{Named, Replace, Request, Writing};

pub enum Confirm {
    /// There are unsaved edits, and the teacher is about to leave them.
    Unsaved(Leave),
    /// Whether to delete the edits that were kept from last time.
    Delete,
    Overwrite(PathBuf, Writing),
}

impl Confirm {
    pub fn reply(&self, reply: DialogInput) -> Vec<Effect> {
        let next = match (self, reply) {
            (Self::Unsaved(leave), DialogInput::Accept) => Effect::Save(Some(leave.clone())),
            (Self::Unsaved(leave), DialogInput::Discard) => Effect::LeaveNow(leave.clone()),
            (Self::Delete, DialogInput::Accept) => Effect::Request(Request::DeleteKept),
            (Self::Overwrite(path, writing), DialogInput::Accept) => Effect::Request(
                Request::Write(Named::Path(path.clone()), writing.clone(), Replace::Any),
            ),
            (Self::Overwrite(path, writing), DialogInput::Cancel) => {
                Effect::AskOn(writing.purpose.clone(), path.display().to_string())
            }
            (_, DialogInput::Cancel) => return vec![Effect::Close],
            _ => return Vec::new(),
        };
        vec![Effect::Close, next]
    }

    pub fn question(&self, lang: Lang) -> String {
        match self {
            Self::Unsaved(Leave::Quit) => lang.ask_quit(),
            Self::Unsaved(_) => lang.ask_leave(),
            Self::Delete => lang.ask_delete(),
            Self::Overwrite(path, _) => lang.ask_overwrite(&lang.file_name(path)),
        }
    }
}
