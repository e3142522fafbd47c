//! Playing: how fast, and how much of a step time has paid for.

use std::time::Duration;

use super::action::StepDirection;
use super::effect::Effect;
use super::stepping::Navigator;
use crate::search::{Moment, Round};
use crate::text::Lang;

/// Slow speeds count steps a second, and the fast ones whole rounds.
const STEP_SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const ROUND_SPEEDS: [f64; 13] =
    [10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7];
const FRAME: Duration = Duration::from_millis(33);

#[derive(Default)]
pub struct Player {
    speed: usize,
    /// While playing: the part of a step or round that time has already paid for.
    credit: Option<f64>,
}

impl Player {
    /// A step a second for a lesson, and a search in some seconds for a large map.
    pub fn for_area(area: usize) -> Self {
        let fast = ROUND_SPEEDS.iter().rposition(|&rounds| rounds * 50.0 <= area as f64);
        Self { speed: fast.map_or(1, |fast| STEP_SPEEDS.len() + fast), credit: None }
    }

    pub fn is_playing(&self) -> bool {
        self.credit.is_some()
    }

    pub fn pause(&mut self) {
        self.credit = None;
    }

    pub fn play(&mut self) {
        self.credit = Some(0.5);
    }

    pub fn change_speed(&mut self, way: StepDirection) -> Effect {
        self.speed = way.shift(self.speed, 1, STEP_SPEEDS.len() + ROUND_SPEEDS.len() - 1);
        Effect::note(|lang| lang.speed_is(&self.describe(lang)))
    }

    /// Lets time pass. Returns the moment to show, if it is time for another.
    pub fn tick(&mut self, elapsed: Duration, course: Navigator) -> Option<Moment> {
        // After a suspension, playing goes on from where it was.
        let credit = self.credit? + elapsed.as_secs_f64().min(0.25) * self.rate();
        self.credit = Some(credit.fract());
        let count = Some(credit as u32).filter(|&count| count > 0)?;
        let course = match course.leader().filter(|_| self.counts_rounds()) {
            Some(leader) => {
                let round = Round(leader.round_of(course.moment()).0.saturating_add(count));
                Navigator { wanted: leader.nearest(Moment::end_of(round)), ..course }
            }
            None => (0..count).fold(course, |course, _| Navigator {
                wanted: course.step(StepDirection::Forward),
                ..course
            }),
        };
        if course.moment() == Moment::End || course.sides.is_empty() {
            self.pause();
        }
        Some(course.wanted)
    }

    fn counts_rounds(&self) -> bool {
        self.speed >= STEP_SPEEDS.len()
    }

    fn rate(&self) -> f64 {
        if self.counts_rounds() {
            ROUND_SPEEDS[self.speed - STEP_SPEEDS.len()]
        } else {
            STEP_SPEEDS[self.speed]
        }
    }

    pub fn describe(&self, lang: Lang) -> String {
        if self.counts_rounds() {
            lang.rounds_a_second(self.rate())
        } else {
            lang.steps_a_second(self.rate())
        }
    }

    /// How long until playing has something new to show.
    pub fn wait(&self) -> Option<Duration> {
        self.credit
            .map(|credit| Duration::from_secs_f64((1.0 - credit).max(0.0) / self.rate()).max(FRAME))
    }
}
