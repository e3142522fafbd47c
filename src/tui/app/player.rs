//! Automatic playing: turns elapsed time into steps of the search, at an adjustable speed.
//!
//! Each tick adds `elapsed * rate` to an accumulator. Its whole part is the number of steps to take
//! now, and its fraction carries over, so the speed does not depend on the frame rate.

use std::time::Duration;

use super::action::StepDirection;
use super::effect::Effect;
use super::stepping::Navigator;
use crate::search::{Moment, Round};
use crate::text::Lang;

/// The slow speeds, in steps per second.
const STEP_SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// The fast speeds, in whole rounds per second.
const ROUND_SPEEDS: [f64; 13] =
    [10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7];
/// The index of one step per second.
const LESSON_SPEED: usize = 1;

/// A large map begins at the fastest speed that takes at least this long to visit every cell.
const MIN_SECONDS_FOR_WHOLE_MAP: f64 = 50.0;
/// A longer tick counts as this long, so that a suspended program resumes where it stopped.
const MAX_TICK_SECONDS: f64 = 0.25;
/// The shortest time between two frames.
const FRAME_TIME: Duration = Duration::from_millis(33);

/// Whether the search is playing, and how fast.
#[derive(Default)]
pub struct Player {
    /// An index into `STEP_SPEEDS` followed by `ROUND_SPEEDS`.
    speed: usize,
    /// Elapsed time not yet used for a step, as a fraction of a step. It is `None` while paused.
    progress: Option<f64>,
}

impl Player {
    /// A paused player whose speed suits a map with this many cells or nodes.
    pub fn for_area(area: usize) -> Self {
        let round_speed =
            ROUND_SPEEDS.iter().rposition(|&rate| rate * MIN_SECONDS_FOR_WHOLE_MAP <= area as f64);
        let speed = match round_speed {
            Some(index) => STEP_SPEEDS.len() + index,
            None => LESSON_SPEED,
        };
        Self { speed, progress: None }
    }

    pub fn is_playing(&self) -> bool {
        self.progress.is_some()
    }

    pub fn pause(&mut self) {
        self.progress = None;
    }

    /// Starts playing. The first step comes after half of the usual wait.
    pub fn play(&mut self) {
        self.progress = Some(0.5);
    }

    /// Selects the next slower or faster speed, and returns a message that names it.
    pub fn change_speed(&mut self, direction: StepDirection) -> Effect {
        let fastest = STEP_SPEEDS.len() + ROUND_SPEEDS.len() - 1;
        self.speed = direction.shift(self.speed, 1, fastest);
        Effect::note(|lang| lang.play_speed(&self.describe(lang)))
    }

    /// Accounts for elapsed time. Returns the moment to show, if a step is due.
    pub fn tick(&mut self, elapsed: Duration, mut navigator: Navigator) -> Option<Moment> {
        let progress = self.progress? + elapsed.as_secs_f64().min(MAX_TICK_SECONDS) * self.rate();
        self.progress = Some(progress.fract());
        let due = progress as u32;
        if due == 0 {
            return None;
        }

        if self.counts_rounds()
            && let Some(timeline) = navigator.longest_search()
        {
            let Round(current_round) = timeline.round_of(navigator.moment());
            let target_round = Round(current_round.saturating_add(due));
            navigator.target_moment = timeline.nearest(Moment::end_of(target_round));
        } else {
            for _ in 0..due {
                navigator.target_moment = navigator.step(StepDirection::Forward);
            }
        }

        if navigator.moment() == Moment::End || navigator.sides.is_empty() {
            self.pause();
        }
        Some(navigator.target_moment)
    }

    /// Whether the speed is measured in rounds, and not in steps.
    fn counts_rounds(&self) -> bool {
        self.speed >= STEP_SPEEDS.len()
    }

    /// The speed in steps or rounds per second.
    fn rate(&self) -> f64 {
        if self.counts_rounds() {
            ROUND_SPEEDS[self.speed - STEP_SPEEDS.len()]
        } else {
            STEP_SPEEDS[self.speed]
        }
    }

    /// The speed in words.
    pub fn describe(&self, lang: Lang) -> String {
        if self.counts_rounds() {
            lang.rounds_per_second(self.rate())
        } else {
            lang.steps_per_second(self.rate())
        }
    }

    /// The time until `tick` should be called again, or `None` while paused.
    pub fn time_until_next_step(&self) -> Option<Duration> {
        let remaining = (1.0 - self.progress?).max(0.0);
        let seconds = (remaining / self.rate()).min(MAX_TICK_SECONDS);
        Some(Duration::from_secs_f64(seconds).max(FRAME_TIME))
    }
}
