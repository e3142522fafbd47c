//! Animates a puzzle's solution, one move at a time, once the search has ended.

use std::time::Duration;

const TIME_PER_MOVE: Duration = Duration::from_millis(900);

/// The position in the animation. It runs once by itself, unless the user steps through it.
#[derive(Default)]
pub struct SolutionPlayback {
    /// How many moves have been made.
    pub moves_shown: usize,
    since_last_move: Duration,
    /// Whether the user has stepped by hand, which stops the timer.
    is_manual: bool,
}

impl SolutionPlayback {
    /// Accounts for elapsed time. Returns whether there is a new move to draw.
    pub fn tick(&mut self, elapsed: Duration, total_moves: usize) -> bool {
        self.since_last_move += elapsed;

        let is_due = self.since_last_move >= TIME_PER_MOVE
            && self.moves_shown < total_moves
            && !self.is_manual;
        if is_due {
            self.moves_shown += 1;
            self.since_last_move = Duration::ZERO;
        }
        is_due
    }

    /// Makes the next move, or returns to the start after the last one.
    pub fn step(&mut self, total_moves: usize) {
        self.moves_shown = (self.moves_shown + 1) % (total_moves + 1);
        self.is_manual = true;
    }
}
