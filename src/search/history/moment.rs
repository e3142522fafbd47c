//! The points in a search at which it can be shown.

use crate::search::Round;

/// The part of a round that has just been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Pick,
    Close,
    /// The expansion, up to and including the edge with this index.
    Neighbor(usize),
    /// The whole expansion.
    Expand,
}

/// A point in a search. Earlier moments sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    /// Before round 1, when only the start is open.
    Start,
    In(Round, Phase),
    /// After the last round, when the result is shown.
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
