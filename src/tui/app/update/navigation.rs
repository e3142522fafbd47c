//! Moves the app through the search when the user steps, jumps or plays. `Navigator` works out
//! where each move leads.

use crate::search::Moment;
use crate::tui::app::App;
use crate::tui::app::action::{Navigation, StepDirection};
use crate::tui::app::effect::Effect;

impl App {
    pub(super) fn navigate(&mut self, navigation: Navigation) -> Vec<Effect> {
        // At a puzzle's result, a step forward plays the next move of the solution.
        if navigation == Navigation::Step(StepDirection::Forward)
            && let Some(move_count) = self.playback_length()
        {
            self.display.playback.step(move_count);
            return Vec::new();
        }

        let navigator = self.navigator();
        let effect = match navigation {
            Navigation::Step(direction) => Effect::Jump(navigator.step(direction)),
            Navigation::Round(direction) => Effect::Jump(navigator.round_end(direction)),
            Navigation::StartOrEnd(StepDirection::Back) => Effect::Jump(Moment::Start),
            Navigation::StartOrEnd(StepDirection::Forward) => Effect::Jump(Moment::End),
            Navigation::ToRound(round) => Effect::Jump(Moment::end_of(round)),
            Navigation::ToPick => {
                match self.inspected_node().and_then(|id| navigator.jump_to_pick(id)) {
                    Some(effect) => effect,
                    None => return Vec::new(),
                }
            }
            Navigation::NextTie if self.is_step_hidden() => {
                Effect::note(|lang| lang.reveal_pick_before_tab(self.kind()))
            }
            Navigation::NextTie => navigator.next_tie(),
            Navigation::NextIteration => navigator.next_iteration(),
            Navigation::Speed(direction) => self.player.change_speed(direction),
            // Every jump pauses, so a jump to the current moment does nothing else.
            Navigation::Play if self.player.is_playing() => Effect::Jump(self.target_moment),
            Navigation::Play => {
                self.start_playing();
                return Vec::new();
            }
        };
        vec![effect]
    }

    /// Plays from the current moment, or from the beginning if the result is on screen.
    fn start_playing(&mut self) {
        match self.moment() {
            Moment::End => self.go_to(Moment::Start),
            moment => self.go_to(moment),
        }
        self.player.play();
    }

    /// Shows a moment, with the lists and the narration scrolled back to their usual places.
    pub(super) fn go_to(&mut self, moment: Moment) {
        self.target_moment = moment;
        self.display.reset_scrolling();
    }
}
