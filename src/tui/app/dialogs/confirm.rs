//! Confirmations: the questions that are asked before an action that could lose the user's work.

use std::path::PathBuf;

use super::prompt_purpose::Leave;
use crate::text::Lang;
use crate::tui::app::action::DialogInput;
use crate::tui::app::effect::Effect;
use crate::tui::app::request::{FileContents, FileName, OverwritePolicy, Request};

/// An open confirmation, with what is needed to go on afterward.
pub enum Confirm {
    /// Whether to save or discard the unsaved edits before leaving the map.
    Unsaved(Leave),
    /// Whether to delete the edits that an earlier run left for recovery.
    DeleteRecovery,
    /// Whether to overwrite this file.
    Overwrite(PathBuf, FileContents),
}

impl Confirm {
    pub(super) fn handle_input(&self, input: DialogInput) -> Vec<Effect> {
        let effect = match (self, input) {
            (Self::Unsaved(leave), DialogInput::Accept) => Effect::Save(Some(leave.clone())),
            (Self::Unsaved(leave), DialogInput::Discard) => {
                Effect::LeaveWithoutAsking(leave.clone())
            }
            (Self::DeleteRecovery, DialogInput::Accept) => Effect::Request(Request::DeleteRecovery),
            (Self::Overwrite(path, contents), DialogInput::Accept) => {
                let name = FileName::Path(path.clone());
                Effect::Request(Request::Write(name, contents.clone(), OverwritePolicy::Any))
            }
            // The user still wants to write the file, so ask for another name.
            (Self::Overwrite(path, contents), DialogInput::Cancel) => {
                Effect::PromptWithPrefix(contents.purpose.clone(), path.display().to_string())
            }
            (_, DialogInput::Cancel) => return vec![Effect::CloseDialog],
            _ => return Vec::new(),
        };
        vec![Effect::CloseDialog, effect]
    }

    pub fn question(&self, lang: Lang) -> String {
        match self {
            Self::Unsaved(Leave::Quit) => lang.ask_quit(),
            Self::Unsaved(_) => lang.ask_save_before_leaving(),
            Self::DeleteRecovery => lang.ask_delete_recovery(),
            Self::Overwrite(path, _) => lang.ask_overwrite(&lang.file_name(path)),
        }
    }
}
