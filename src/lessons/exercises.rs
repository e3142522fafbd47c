//! Exercises that are worth setting: exam questions, and seeds that are chosen for what they teach.
//!
//! A seed must give the same question in every release. `tests/homework.rs` holds some.

use crate::graph::generate::roads;
use crate::graph::{Decimal, Graph};
use crate::grid::generate::SeededRng;
use crate::mapfile::any_file::AnyFile;
use crate::search::{
    AnySearch, Distances, HeuristicCheck, Instance, Moment, Outcome, Phase, Problem, ProblemKind,
    Rules, Timeline,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum HKind {
    /// Admissible and consistent
    Consistent,
    /// Admissible, but not consistent
    Inconsistent,
    /// Not admissible
    Overestimates,
}

impl HKind {
    fn of(problem: &Problem) -> Self {
        match HeuristicCheck::finished(problem, &Distances::finished(problem), 0) {
            audit if !audit.is_admissible() => Self::Overestimates,
            audit if !audit.is_consistent() => Self::Inconsistent,
            _ => Self::Consistent,
        }
    }
}

/// What an exercise must have, under its own rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExerciseConstraints {
    pub lowers_g: bool,
    pub h: Option<HKind>,
    pub has_no_ties: bool,
}

impl ExerciseConstraints {
    pub fn is_met_by(self, file: &AnyFile) -> bool {
        if self == Self::default() {
            return true;
        }
        let Ok(world) = file.to_instance() else { return false };
        let timeline = Timeline::partial(AnySearch::new(&world, file.rules.clone()), 10_000);
        let views = |phase| {
            timeline
                .rounds()
                .so_far()
                .map(move |round| Moment::In(round, phase))
                .map(|moment| timeline.view(moment))
        };
        let lowers_g = || {
            views(Phase::Expand)
                .flat_map(|view| view.neighbors())
                .any(|next| matches!(next.outcome, Outcome::Improved | Outcome::Reopened))
        };
        (!self.lowers_g || lowers_g())
            && (!self.has_no_ties || views(Phase::Pick).all(|view| view.tie_count() == 1))
            && self.h.is_none_or(|kind| kind == HKind::of(timeline.problem()))
    }
}

/// Six to eight nodes, no ties, a pick that is not on the path, and any of the three kinds of H.
pub(crate) fn exam(dice: &mut SeededRng) -> Graph {
    let (nodes, kind) = (
        6 + dice.below(3),
        dice.choose(&[HKind::Consistent, HKind::Inconsistent, HKind::Overestimates]),
    );
    loop {
        let graph = with_h(roads(nodes, dice), kind, dice);
        let file = AnyFile::from(graph.clone());
        let mut search = search_of(&graph);
        let length = search.run().path().map_or(0, |path| path.nodes.len());
        if search.rounds().0 as usize > length.max(4)
            && (ExerciseConstraints { lowers_g: false, h: Some(kind), has_no_ties: true })
                .is_met_by(&file)
        {
            return graph;
        }
    }
}

/// Takes one node's H, which was the straight line, near its true distance or past it.
fn with_h(mut graph: Graph, kind: HKind, dice: &mut SeededRng) -> Graph {
    let search = search_of(&graph);
    let node = dice.choose(
        &graph
            .ids()
            .filter(|id| !graph.goals.contains(id) && graph.start != Some(*id))
            .collect::<Vec<_>>(),
    );
    let truth = Distances::finished(search.problem())
        .get(search.problem(), node)
        .and_then(|truth| truth.whole())
        .unwrap_or(0);
    match kind {
        HKind::Consistent => {}
        HKind::Inconsistent => {
            graph.set_h(node, Decimal::whole(truth.saturating_sub(dice.below(3) as u64)))
        }
        HKind::Overestimates => graph.set_h(node, Decimal::whole(truth + 1 + dice.below(5) as u64)),
    }
    graph
}

fn search_of(graph: &Graph) -> AnySearch {
    AnySearch::new(&Instance::Graph(graph.clone()), Rules::for_kind(ProblemKind::Graph))
}
