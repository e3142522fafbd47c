//! How a quiz is going: the answers that were right at once, and the kinds of mistake.

use std::collections::BTreeMap;

use crate::search::NodeValue;
use crate::text::Lang;

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    NotOpen,
    NotBest,
    Skip,
    Figure(NodeValue),
    Shown,
}

#[derive(Default)]
pub struct Score {
    asked: u32,
    right_at_once: u32,
    /// Whether the present question has had a wrong answer.
    missed: bool,
    slips: BTreeMap<Slip, u32>,
}

impl Score {
    pub fn miss(&mut self, slip: Slip) {
        *self.slips.entry(slip).or_default() += 1;
        self.missed = true;
    }

    pub fn next_question(&mut self) {
        self.asked += 1;
        self.right_at_once += u32::from(!std::mem::take(&mut self.missed));
    }

    /// Ends early. An open question counts if it has been tried. Returns whether any has.
    pub fn stop(&mut self) -> bool {
        if self.missed {
            self.next_question();
        }
        self.asked > 0
    }

    pub fn describe(&self, lang: Lang) -> String {
        let name = |(slip, count): (&Slip, &u32)| {
            let name = match *slip {
                Slip::NotOpen => lang.slip_not_open(),
                Slip::NotBest => lang.slip_not_best(),
                Slip::Skip => lang.slip_skip(),
                Slip::Figure(figure) => lang.slip_figure(figure),
                Slip::Shown => lang.slip_shown(),
            };
            format!("{name} ×{count}")
        };
        let kinds = self.slips.iter().map(name).collect::<Vec<_>>().join(lang.choose("; ", "；"));
        let mistakes = if kinds.is_empty() { lang.no_mistakes() } else { lang.mistakes(&kinds) };
        lang.join(&[lang.score(self.right_at_once, self.asked), mistakes])
    }
}
