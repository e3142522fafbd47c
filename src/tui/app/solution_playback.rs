//! A puzzle's solution, played move by move at the result.

use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(900);

#[derive(Default)]
pub struct SolutionPlayback {
    /// How many moves have been made.
    pub shown: usize,
    waited: Duration,
    is_by_hand: bool,
}

impl SolutionPlayback {
    /// It plays once. Returns whether there is a new move to show.
    pub fn tick(&mut self, elapsed: Duration, moves: usize) -> bool {
        self.waited += elapsed;
        let is_due = self.waited >= PAUSE && self.shown < moves && !self.is_by_hand;
        if is_due {
            (self.shown, self.waited) = (self.shown + 1, Duration::ZERO);
        }
        is_due
    }

    /// One more move, or the start again after the last.
    pub fn step(&mut self, moves: usize) {
        (self.shown, self.is_by_hand) = ((self.shown + 1) % (moves + 1), true);
    }
}
