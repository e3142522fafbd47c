//! The loop of A*: starting a machine, and running its phases one at a time or many rounds at once.

use super::machine::{Machine, NextPhase};
use super::record::SearchRecord;
use crate::search::Round;
use crate::search::problem::Problem;
use crate::search::space::traits::SearchableSpace;

impl<S: SearchableSpace> Machine<S> {
    /// A search before round 1, with the start in the open list.
    pub fn new(problem: Problem<S>) -> Self {
        let mut machine = Self {
            nodes: problem.space.new_store(),
            open: problem.space.new_queue(),
            problem,
            record: SearchRecord::new(),
            next_phase: NextPhase::Pick,
            opened_goal: None,
            ending: None,
        };
        machine.next_phase = machine.begin();
        machine
    }

    /// Starts over in the same memory. The caller must first reset every node in the store.
    pub fn restart(&mut self) {
        self.record.clear();
        self.opened_goal = None;
        self.ending = None;
        self.next_phase = self.begin();
    }

    /// Runs one phase, and returns the phase that it ran.
    pub fn step(&mut self) -> NextPhase {
        let phase = self.next_phase;
        self.next_phase = self.run_phase(phase);
        phase
    }

    /// Runs this many whole rounds, or until the search ends.
    pub fn run_rounds(&mut self, rounds: u32) {
        let last_round = Round(self.record.rounds().0.saturating_add(rounds));
        // The phase is kept in a local variable so that it can stay in a register.
        let mut phase = self.next_phase;
        while self.ending.is_none() {
            let is_between_rounds = matches!(phase, NextPhase::Pick);
            if is_between_rounds && self.record.rounds() >= last_round {
                break;
            }
            phase = self.run_phase(phase);
        }
        self.next_phase = phase;
    }

    /// Runs a phase from `astar.rs`, and returns the next one.
    #[inline(always)]
    fn run_phase(&mut self, phase: NextPhase) -> NextPhase {
        match phase {
            NextPhase::Pick => self.pick(),
            NextPhase::Close(current) => self.close(current),
            NextPhase::Expand(current) => self.expand(current),
            NextPhase::ReportEnding | NextPhase::Finished => NextPhase::Finished,
        }
    }
}
