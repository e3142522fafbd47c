//! The panels and questions that take over the keyboard for a while.

use std::path::{Path, PathBuf};

use super::action::{Panel, Reply, Way};
use super::files::Leave;
use super::legend_panel::{LegendPanel, Outcome};
use super::notes_panel::{self, Entry};
use super::picker::{Choice, Picker};
use super::prompt::{Prompt, Purpose};
use super::rules_panel::Selection;
use super::{App, Request};
use crate::grid::Direction;
use crate::mapfile::disk::Opened;
use crate::mapfile::generated::{EXERCISE_SIZE, Kind};
use crate::mapfile::{NoteTime, folder};
use crate::search::Moment;
use crate::text::{Tone, clean};

pub enum Dialog {
    Help {
        scroll: usize,
    },
    Picker(Picker),
    Rules(Selection),
    Legend(LegendPanel),
    Notes(Entry),
    Prompt(Prompt),
    /// There are unsaved edits, and the teacher is about to leave them.
    Unsaved(Leave),
    /// Whether to delete the edits that were kept from last time.
    Delete,
    /// A file is in the way of the answer to this prompt.
    Overwrite(PathBuf, Prompt),
}

impl App {
    pub(super) fn open_panel(&mut self, panel: Panel) {
        self.player.pause();
        let size = format!("{}x{}", self.grid().width(), self.grid().height());
        match panel {
            Panel::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Panel::Maps => {
                let (lesson, nearby) =
                    (self.document.origin.lesson(), folder::maps_in(Path::new("")));
                self.dialog =
                    Some(Dialog::Picker(Picker::new(lesson, self.moment() == Moment::End, nearby)))
            }
            Panel::Rules => self.dialog = Some(Dialog::Rules(Selection::default())),
            Panel::Notes => {
                let hidden =
                    self.entries().into_iter().find(|&entry| self.hidden_note(entry).is_some());
                self.dialog =
                    Some(Dialog::Notes(hidden.unwrap_or(Entry::Note(NoteTime::of(self.moment())))))
            }
            Panel::Round(digit) => {
                self.dialog =
                    Some(Dialog::Prompt(Prompt::typed(Purpose::Round, String::from_iter(digit))))
            }
            Panel::Resize => self.ask(Purpose::Resize, size),
            Panel::File => self.ask(Purpose::Open, String::new()),
            Panel::Export => self.ask(Purpose::Export, self.fresh_name("svg")),
        }
    }

    /// Each dialog is taken down here, and puts itself back up if it is not done.
    pub(super) fn reply(&mut self, reply: Reply) {
        let Some(dialog) = self.dialog.take() else { return };
        match (dialog, reply) {
            (Dialog::Prompt(prompt), _) => self.reply_to_prompt(prompt, reply),
            (Dialog::Overwrite(path, prompt), Reply::Accept) => self.write(&path, prompt),
            (Dialog::Overwrite(_, prompt), Reply::Cancel) => {
                self.dialog = Some(Dialog::Prompt(prompt))
            }
            (Dialog::Legend(mut panel), _) => {
                let outcome = panel.reply(reply);
                self.follow_legend(panel, outcome)
            }
            (_, Reply::Cancel) => {}
            (Dialog::Help { scroll }, _) => self.scroll_help(scroll, reply),
            (Dialog::Picker(mut picker), _) => match picker.reply(reply) {
                Some(choice) => self.choose(choice),
                None => self.dialog = Some(Dialog::Picker(picker)),
            },
            (Dialog::Notes(entry), _) => self.reply_to_notes(entry, reply),
            (Dialog::Rules(selection), _) => self.reply_to_rules(selection, reply),
            (Dialog::Unsaved(leave), Reply::Accept) => self.save(Some(leave)),
            (Dialog::Unsaved(leave), Reply::Discard) => self.leave_now(leave),
            (Dialog::Delete, Reply::Accept) => self.delete_kept_edits(),
            (dialog, _) => self.dialog = Some(dialog),
        }
    }

    /// The map is read anew, which is no edit.
    pub(super) fn follow_legend(&mut self, panel: LegendPanel, outcome: Outcome) {
        match outcome {
            Outcome::Done => {
                let legend = panel.doubt.legend(&panel.meanings);
                return self.say(Tone::Note, |lang| lang.legend_chosen(&clean(&legend)));
            }
            Outcome::Shows(file) => {
                self.cursor = file.start.unwrap_or_default();
                self.document.reread(*file);
                self.searches.restart();
            }
            Outcome::Nothing => {}
        }
        self.dialog = Some(Dialog::Legend(panel));
    }

    fn reply_to_notes(&mut self, entry: Entry, reply: Reply) {
        let entries = self.entries();
        let row = entries.iter().position(|&other| other == entry).unwrap_or(0);
        let row = match (reply, self.hidden_note(entry)) {
            (Reply::Accept, _) => {
                let text = self.lang.of(&entry.text(&self.document.now.file));
                self.dialog = Some(Dialog::Prompt(Prompt::typed(Purpose::Text(entry), text)));
                return;
            }
            (Reply::BringBack, Some(time)) => {
                self.rewrite(|state| notes_panel::vouch_for(state, time));
                (row + 1).min(entries.len() - 1)
            }
            (Reply::Arrow(Direction::Up), _) => Way::Back.cycle(row, entries.len()),
            (Reply::Arrow(Direction::Down), _) => Way::Forward.cycle(row, entries.len()),
            (Reply::Row(row), _) if row < entries.len() => row,
            _ => row,
        };
        self.dialog = Some(Dialog::Notes(entries[row]));
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Lesson(lesson) => {
                self.leave(Leave::For(Box::new(Opened::unsaved(lesson.name, lesson.file()))))
            }
            Choice::Nearby(path) => {
                self.open_file(path).unwrap_or_else(|why| self.status = Some((Tone::Warning, why)))
            }
            Choice::File => self.open_panel(Panel::File),
            Choice::New(Kind::Exercise) => {
                self.ask(Purpose::Seed(Kind::Exercise, EXERCISE_SIZE), String::new())
            }
            Choice::New(kind) => self.ask(
                Purpose::NewSize(kind),
                if kind == Kind::Empty { "7x5" } else { "21x13" }.to_owned(),
            ),
        }
    }

    fn scroll_help(&mut self, scroll: usize, reply: Reply) {
        let (way, lines) = match reply {
            Reply::Arrow(Direction::Up) => (Way::Back, 1),
            Reply::Arrow(Direction::Down) => (Way::Forward, 1),
            Reply::Page(way) => (way, 12),
            _ => (Way::Forward, 0),
        };
        self.dialog = Some(Dialog::Help {
            scroll: way.shift(scroll, lines, self.camera.viewport.help_overflow),
        });
    }

    pub(super) fn quit(&mut self) {
        if matches!(self.dialog, Some(Dialog::Unsaved(Leave::Quit))) {
            self.request = Some(Request::Quit);
        } else {
            self.leave(Leave::Quit);
        }
    }
}
