//! How a quiz is going: the answers that were right at once, and the kinds of mistake.

use std::collections::BTreeMap;

use crate::search::{NodeValue, ProblemKind};
use crate::text::{Lang, Symbols};

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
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
    slips: BTreeMap<MistakeKind, u32>,
}

impl Score {
    pub fn miss(&mut self, slip: MistakeKind) {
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

    pub fn describe(&self, lang: Lang, kind: ProblemKind) -> String {
        let name = |(slip, count): (&MistakeKind, &u32)| {
            let name = match *slip {
                MistakeKind::NotOpen => lang.slip_not_open(kind),
                MistakeKind::NotBest => lang.slip_not_best(kind),
                MistakeKind::Skip => lang.slip_skip(),
                MistakeKind::Figure(figure) => {
                    lang.slip_figure(Symbols::of(kind).for_value(figure))
                }
                MistakeKind::Shown => lang.slip_shown(),
            };
            format!("{name} ×{count}")
        };
        let kinds = self.slips.iter().map(name).collect::<Vec<_>>().join(lang.choose("; ", "；"));
        let mistakes = if kinds.is_empty() { lang.no_mistakes() } else { lang.mistakes(&kinds) };
        lang.join(&[lang.score(self.right_at_once, self.asked), mistakes])
    }
}
