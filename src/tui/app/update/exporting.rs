//! Turns the document into the text of a file, once the user has typed a name to save or export
//! it under. The host does the writing.

use std::path::Path;

use crate::export::subject::Export;
use crate::mapfile::Bilingual;
use crate::scene::ViewOptions;
use crate::search::Moment;
use crate::text::{Lang, Tone, in_both_languages};
use crate::tui::app::dialogs::prompt_purpose::PromptPurpose;
use crate::tui::app::effect::Effect;
use crate::tui::app::request::{FileContents, FileName, OverwritePolicy, Request};
use crate::tui::app::{App, files};

impl App {
    /// Asks the host to write the file. If an export fails, says why and asks for the name again.
    pub(super) fn write_as(&self, name: String, purpose: PromptPurpose) -> Vec<Effect> {
        let contents = match purpose {
            PromptPurpose::Save(then) => files::contents_to_save(&self.document.current, then),
            _ => match self.export(Path::new(name.trim_matches(['\'', '"']))) {
                Ok(text) => FileContents { text, purpose, stale_notes: Vec::new() },
                Err(message) => {
                    return vec![
                        Effect::SetStatus(Tone::Warning, message),
                        Effect::PromptWithSuggestion(purpose, name),
                    ];
                }
            },
        };
        vec![Effect::Request(Request::Write(
            FileName::Typed(name),
            contents,
            OverwritePolicy::None,
        ))]
    }

    /// Renders the main search as it is on screen, in the format that the path's extension names.
    fn export(&self, path: &Path) -> Result<String, Bilingual> {
        let timeline = match self.main_search() {
            Some(timeline) if timeline.is_done() && !self.is_busy() => timeline,
            _ => return Err(in_both_languages(Lang::search_still_running)),
        };
        let export = Export {
            timeline,
            lang: self.lang,
            title: self.document.title(self.lang),
            notes: self.notes(),
            view_options: ViewOptions {
                shows_shorter_path: false,
                inspected: None,
                ..self.view_options(0)
            },
            wants_tree: self.camera.viewport.shows_tree,
        };
        export.render(path, self.target_moment, Moment::Start)
    }
}
