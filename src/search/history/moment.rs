//! The points in a search at which it can be shown.

use crate::search::Round;

/// What has just been done in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Pick,
    Close,
    /// The expansion, as far as this turn in the neighbor order.
    Neighbor(usize),
    Expand,
}

/// A point in a search. Earlier moments sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    Start,
    In(Round, Phase),
    End,
}

impl Moment {
    /// The last moment of a round.
    pub fn end_of(round: Round) -> Self {
        if round == Round(0) { Self::Start } else { Self::In(round, Phase::Expand) }
    }

    pub fn phase(self) -> Option<Phase> {
        match self {
            Self::In(_, phase) => Some(phase),
            Self::Start | Self::End => None,
        }
    }
}
