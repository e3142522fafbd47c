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

        let is_due = self.time_until_next_move(total_moves) == Some(Duration::ZERO);
        if is_due {
            self.moves_shown += 1;
            self.since_last_move = Duration::ZERO;
        }
        is_due
    }

    /// It is `None` once the animation has stopped.
    pub fn time_until_next_move(&self, total_moves: usize) -> Option<Duration> {
        let is_running = self.moves_shown < total_moves && !self.is_manual;
        is_running.then(|| TIME_PER_MOVE.saturating_sub(self.since_last_move))
    }

    /// Makes the next move, or returns to the start after the last one.
    pub fn step(&mut self, total_moves: usize) {
        self.moves_shown = (self.moves_shown + 1) % (total_moves + 1);
        self.is_manual = true;
    }
}
