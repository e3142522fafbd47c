//! What a command line or a link can ask of practice.

use super::skill::Skill;
use super::storage::ProgressUpdate;

/// How practice begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PracticeOptions {
    /// The one skill to ask about.
    pub skill: Option<Skill>,
    /// The seed of questions that are the same for everyone.
    pub seed: Option<u64>,
    /// Whether to forget the stored progress.
    pub resets: bool,
}

impl PracticeOptions {
    /// What the host tells the store of progress before the first question.
    pub fn first_update(self) -> ProgressUpdate {
        ProgressUpdate { resets: self.resets, ..ProgressUpdate::default() }
    }
}
