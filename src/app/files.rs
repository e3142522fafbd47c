//! Opening, saving and exporting from inside the lesson, without ever losing an edit.

use std::path::{Path, PathBuf};

use super::camera::Camera;
use super::dialog::Dialog;
use super::document::Document;
use super::legend_panel::LegendPanel;
use super::prompt::{Prompt, Purpose};
use super::stepping::Player;
use super::{App, Mode, Request};
use crate::mapfile::disk::{self, Fingerprint, Opened, Origin};
use crate::mapfile::{Bilingual, Hints, Notice};
use crate::report::export::Export;
use crate::scene::Lens;
use crate::search::Moment;
use crate::text::{Lang, Tone, both, clean};

/// A way of leaving the present map.
pub enum Leave {
    Quit,
    For(Box<Opened>),
    ForRecovered,
}

impl App {
    pub(super) fn load(&mut self, Opened { file, origin, mut notices, doubt }: Opened) {
        let name = origin.name();
        self.cursor = file.start.unwrap_or_default();
        self.player = Player::for_area(file.grid.area());
        let revision = self.document.revision + 1;
        self.document = Document::new(file, origin);
        self.document.revision = revision;
        self.searches.clear();
        (self.mode, self.camera, self.hover) = (Mode::Watch, Camera::default(), None);
        (self.showing.hidden, self.showing.better_path, self.showing.overlay) =
            (false, false, None);
        self.showing.fine = false;
        self.show(Moment::Start);
        // The panel offers the other readings itself.
        notices.retain(|notice| !matches!(notice, Notice::OtherReading(_)));
        self.status =
            (!notices.is_empty()).then(|| (Tone::Note, both(|lang| lang.notices(&name, &notices))));
        if let Some(mut panel) = doubt.map(LegendPanel::new) {
            let outcome = panel.show(panel.meanings.clone());
            self.follow_legend(panel, outcome);
        }
    }

    pub(super) fn leave(&mut self, leave: Leave) {
        self.player.pause();
        if self.document.is_dirty() {
            self.dialog = Some(Dialog::Unsaved(leave))
        } else {
            self.leave_now(leave)
        }
    }

    pub(super) fn leave_now(&mut self, leave: Leave) {
        match leave {
            Leave::Quit => self.request = Some(Request::Quit),
            Leave::For(opened) => self.load(*opened),
            Leave::ForRecovered => self.recover(),
        }
    }

    pub(super) fn open_file(&mut self, path: PathBuf) -> Result<(), Bilingual> {
        // Reading a pipe or the keyboard would never end.
        if path == Path::new("-")
            || path.metadata().is_ok_and(|kind| !kind.is_file() && !kind.is_dir())
        {
            return Err(both(|lang| lang.not_a_file(&lang.file_name(&path))));
        }
        let opened = disk::open(&path, &Hints { can_ask: true, ..Hints::default() }, None);
        self.leave(Leave::For(Box::new(
            opened.map_err(|failure| both(|lang| lang.file_error(&failure)))?,
        )));
        Ok(())
    }

    /// Pasted text goes into a prompt, and a dropped file is offered. It is never taken as keys.
    pub fn paste(&mut self, text: &str) {
        let line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.paste(&clean(line)),
            None | Some(Dialog::Picker { .. })
                if line.len() >= text.trim().len() && typed_path(line).is_file() =>
            {
                self.player.pause();
                self.ask(Purpose::Open, typed_path(line).display().to_string());
            }
            _ => {}
        }
    }

    pub(super) fn save(&mut self, then: Option<Leave>) {
        self.player.pause();
        match self.document.origin.clone() {
            Origin::Ours(path, seen) => {
                let prompt = Prompt::typed(Purpose::Save(then), path.display().to_string());
                if seen.is_outdated(&path) && disk::check_writable(&path).is_ok() {
                    self.say(Tone::Warning, Lang::changed_on_disk);
                    self.dialog = Some(Dialog::Overwrite(path, prompt));
                } else {
                    self.write(&path, prompt)
                }
            }
            Origin::Unsaved(_) => self.ask(Purpose::Save(then), self.fresh_name("txt")),
            foreign @ Origin::Foreign(_) => {
                self.ask(Purpose::Save(then), self.fresh_name("txt"));
                self.say(Tone::Note, |lang| lang.foreign_format(&foreign.name()));
            }
        }
    }

    /// A name that no file has yet, beside the map's own file if it has one.
    pub(super) fn fresh_name(&self, extension: &str) -> String {
        let stem = match &self.document.origin {
            Origin::Ours(path, _) | Origin::Foreign(path) => {
                path.with_extension("").display().to_string()
            }
            Origin::Unsaved(name) => name.clone(),
        };
        let mut names = (1..).map(|n| {
            if n == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{n}.{extension}") }
        });
        names.find(|name| !Path::new(name).exists()).unwrap_or_default()
    }

    /// Writes to the name in the prompt, but asks first if a file is there.
    pub(super) fn write_if_free(&mut self, prompt: Prompt) {
        let path = typed_path(&prompt.text);
        match path.metadata() {
            _ if prompt.text.trim().is_empty() => self.dialog = Some(Dialog::Prompt(prompt)),
            Ok(kind) if kind.is_file() && disk::check_writable(&path).is_err() => {
                self.write(&path, prompt)
            }
            Ok(kind) if kind.is_file() => self.dialog = Some(Dialog::Overwrite(path, prompt)),
            Ok(_) => self.ask_again(prompt, both(|lang| lang.not_a_file(&lang.file_name(&path)))),
            Err(_) => self.write(&path, prompt),
        }
    }

    /// Saves or exports. On failure the prompt comes back, so that another name can be tried.
    pub(super) fn write(&mut self, path: &Path, prompt: Prompt) {
        let is_save = matches!(prompt.purpose, Purpose::Save(_));
        let (file, hidden) = is_save.then(|| self.document.now.to_save()).unzip();
        let text = file.map_or_else(|| self.export(path), |file| Ok(file.to_string()));
        let failed = |error| {
            both(|lang| {
                lang.join(&[
                    lang.write_error(path, &error),
                    if is_save { lang.edits_still_here() } else { String::new() },
                ])
            })
        };
        let save =
            |text: String| disk::save(path, &text).map(|()| Fingerprint::of(&text)).map_err(failed);
        match (text.and_then(save), prompt.purpose) {
            (Ok(written), Purpose::Save(then)) => {
                self.document.mark_saved(Origin::Ours(path.to_owned(), written));
                self.say(Tone::Note, |lang| {
                    lang.join(&[
                        lang.saved(&lang.file_name(path)),
                        lang.notes_hidden(hidden.as_deref().unwrap_or_default()),
                    ])
                });
                then.into_iter().for_each(|leave| self.leave_now(leave));
            }
            (Ok(_), _) => self.say(Tone::Note, |lang| lang.wrote(&lang.file_name(path))),
            (Err(why), purpose) => {
                self.ask_again(Prompt { purpose, is_suggested: true, ..prompt }, why)
            }
        }
    }

    fn export(&self, path: &Path) -> Result<String, Bilingual> {
        let timeline = self
            .main()
            .filter(|timeline| timeline.is_done() && !self.is_busy())
            .ok_or_else(|| both(Lang::still_working))?;
        let export = Export {
            timeline,
            lang: self.lang,
            title: self.document.title(self.lang),
            notes: self.notes(),
            lens: Lens { shows_shorter: false, inspected: None, ..self.lens(0) },
        };
        export.render(path, self.wanted, Moment::Start)
    }
}

/// A path as it is typed or dropped into a terminal: perhaps quoted or escaped, perhaps from `~`.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let text = clean(text);
    let plain = text.trim().trim_matches(['\'', '"']);
    // On Windows a backslash parts folders.
    let is_escaped = cfg!(unix) && text.contains('\\') && !Path::new(plain).exists();
    let words = shlex::split(&text).filter(|_| is_escaped).map(|words| words.join(" "));
    let text = words.as_deref().unwrap_or(plain);
    let from_home = text.strip_prefix("~/").zip(std::env::home_dir());
    from_home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}
