//! What the app does between the user's actions: it plays, and it computes.
//!
//! A large search is computed in slices of about a millisecond, between frames, so that the screen
//! never stops responding. The event loop calls `advance_searches` for as long as `is_busy` is true.

use std::time::Duration;

use crate::text::{Tone, in_both_languages};
use crate::tui::app::stepping::Navigator;
use crate::tui::app::{App, Mode};

impl App {
    /// Lets time pass for whatever is playing. Returns whether there is something new to draw.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        // The navigator is built from the fields, so that the player can be borrowed beside it.
        let navigator = Navigator {
            sides: self.searches.sides(),
            target_moment: self.target_moment,
            by_neighbor: self.display.by_neighbor,
        };
        if let Some(moment) = self.player.tick(elapsed, navigator) {
            self.go_to(moment);
            return true;
        }

        match self.playback_length() {
            Some(move_count) => self.display.playback.tick(elapsed, move_count),
            None => false,
        }
    }

    /// How long until `tick` has something to do. It is `None` if nothing is playing.
    pub fn time_until_next_tick(&self) -> Option<Duration> {
        let next_move = || self.display.playback.time_until_next_move(self.playback_length()?);
        self.player.time_until_next_step().or_else(next_move)
    }

    /// Whether `advance_searches` has anything left to do.
    pub fn is_busy(&self) -> bool {
        self.searches.is_busy(self.required_analyses())
    }

    /// Computes one slice of the searches and of the analyses that the screen needs.
    pub fn advance_searches(&mut self) {
        let analyses = self.required_analyses();
        let is_dragging = self.is_dragging();

        // Once the search of an edited map ends, there is a report of what the edit changed.
        if let Some(report) = self.searches.work(&self.document.current, analyses, is_dragging) {
            let edit = std::mem::take(&mut self.edit_description);
            let message = in_both_languages(|lang| {
                lang.join_sentences(&[lang.localize(&edit), lang.localize(&report)])
            });
            self.status = Some((Tone::Note, message));
        }

        if let (Mode::Quiz(quiz), Some(timeline)) = (&mut self.mode, self.searches.sides().first())
        {
            self.target_moment = quiz.skip_to_question(timeline, self.target_moment);
        }
    }
}
