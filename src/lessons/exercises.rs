//! Tests whether a problem makes a good exercise, and generates graphs for exam questions.
//!
//! Questions are found by rejection sampling: generate a random problem, search it, and try again
//! until it meets the constraints.
//!
//! A seed must give the same question in every release, so the order of the calls to the random
//! number generator must not change. `tests/grading/homework.rs` checks a sample of seeds.

use crate::graph::generate::random_road_map;
use crate::graph::{Decimal, Graph};
use crate::grid::generate::SeededRng;
use crate::mapfile::any_file::AnyFile;
use crate::search::{
    AnySearch, Distances, HeuristicCheck, Instance, Moment, Outcome, Phase, Problem, ProblemKind,
    Round, Rules, Timeline,
};

/// Only this many rounds of a search are checked against the constraints.
pub(crate) const MAX_CHECKED_ROUNDS: u32 = 10_000;
/// The smallest number of rounds that an exam question takes.
const MIN_EXAM_ROUNDS: usize = 5;

// How good a heuristic is. The doc comments on the variants are `--help` text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum HeuristicQuality {
    /// Admissible and consistent
    Consistent,
    /// Admissible, but not consistent
    Inconsistent,
    /// Not admissible
    Overestimates,
}

impl HeuristicQuality {
    /// Classifies a problem's heuristic by comparing it with the true distances to the goal.
    fn of(problem: &Problem) -> Self {
        let max_examples = 0;
        let check = HeuristicCheck::finished(problem, &Distances::finished(problem), max_examples);
        if !check.is_admissible() {
            Self::Overestimates
        } else if !check.is_consistent() {
            Self::Inconsistent
        } else {
            Self::Consistent
        }
    }
}

/// What must be true of an exercise when it is searched under its own rules.
///
/// The default has no constraints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExerciseConstraints {
    /// The search must find a cheaper path to some node that it has already reached.
    pub lowers_g: bool,
    /// The heuristic must be of this kind.
    pub heuristic_quality: Option<HeuristicQuality>,
    /// Every round must have exactly one best node to pick.
    pub has_no_ties: bool,
    /// The search must end after exactly this many rounds.
    pub rounds: Option<Round>,
}

impl ExerciseConstraints {
    /// Searches the file's problem, and returns whether it meets all the constraints.
    pub fn is_met_by(self, file: &AnyFile) -> bool {
        if self == Self::default() {
            return true;
        }
        let Ok(instance) = file.to_instance() else { return false };
        let search = AnySearch::new(&instance, file.rules.clone());
        let timeline = Timeline::partial(search, MAX_CHECKED_ROUNDS);

        if let Some(rounds) = self.rounds
            && (timeline.rounds() != rounds || timeline.ending().is_none())
        {
            return false;
        }
        if self.lowers_g && !finds_cheaper_path(&timeline) {
            return false;
        }
        if self.has_no_ties && !is_free_of_ties(&timeline) {
            return false;
        }
        self.heuristic_quality
            .is_none_or(|required| required == HeuristicQuality::of(timeline.problem()))
    }
}

/// Whether some round lowers the G of a node that had already been reached.
fn finds_cheaper_path(timeline: &Timeline) -> bool {
    timeline
        .rounds()
        .rounds_through()
        .flat_map(|round| timeline.view(Moment::In(round, Phase::Expand)).neighbors())
        .any(|neighbor| matches!(neighbor.outcome, Outcome::Improved | Outcome::Reopened))
}

fn is_free_of_ties(timeline: &Timeline) -> bool {
    let mut rounds = timeline.rounds().rounds_through();
    rounds.all(|round| timeline.view(Moment::In(round, Phase::Pick)).tie_count() == 1)
}

/// Generates the graph for an exam question.
///
/// It has 6 to 8 nodes and a heuristic of a random kind. Its search has no ties, and picks at least
/// one node that is not on the final path.
pub(crate) fn generate_exam(rng: &mut SeededRng) -> Graph {
    let node_count = 6 + rng.below(3);
    let h_kind = rng.choose(&[
        HeuristicQuality::Consistent,
        HeuristicQuality::Inconsistent,
        HeuristicQuality::Overestimates,
    ]);
    let constraints = ExerciseConstraints {
        heuristic_quality: Some(h_kind),
        has_no_ties: true,
        ..ExerciseConstraints::default()
    };

    loop {
        let mut graph = random_road_map(node_count, rng);
        adjust_one_h(&mut graph, h_kind, rng);

        let effort = SearchEffort::measure(&graph);
        if effort.rounds >= MIN_EXAM_ROUNDS
            && effort.picks_node_off_path()
            && constraints.is_met_by(&AnyFile::from(graph.clone()))
        {
            return graph;
        }
    }
}

/// Changes the H of one random node, in an attempt to give the heuristic the requested kind.
///
/// The graph comes with straight-line distances as H, which are consistent. Raising one H to 0 to
/// 2 below the true distance keeps it admissible, and often makes it inconsistent. Raising it to 1
/// to 5 above makes it overestimate. The caller must check the result.
fn adjust_one_h(graph: &mut Graph, h_kind: HeuristicQuality, rng: &mut SeededRng) {
    let candidates: Vec<_> =
        graph.ids().filter(|id| !graph.goals.contains(id) && graph.start != Some(*id)).collect();
    // A node is drawn even if no H will change, because later random numbers depend on it.
    let node = rng.choose(&candidates);

    let search = default_search(graph);
    let true_distance = Distances::finished(search.problem())
        .get(search.problem(), node)
        .and_then(|distance| distance.whole())
        .unwrap_or(0);

    let h = match h_kind {
        HeuristicQuality::Consistent => return,
        HeuristicQuality::Inconsistent => true_distance.saturating_sub(rng.below(3) as u64),
        HeuristicQuality::Overestimates => true_distance + 1 + rng.below(5) as u64,
    };
    graph.set_h(node, Decimal::whole(h));
}

/// How much work it takes to search a graph under the default rules.
pub(super) struct SearchEffort {
    rounds: usize,
    /// The number of nodes on the path that was found, or 0 if there is none.
    path_nodes: usize,
}

impl SearchEffort {
    pub fn measure(graph: &Graph) -> Self {
        let mut search = default_search(graph);
        let path_nodes = search.run().path().map_or(0, |path| path.nodes.len());
        Self { rounds: search.rounds().0 as usize, path_nodes }
    }

    /// Whether the search does more than walk straight along the path, at one node per round.
    pub fn picks_node_off_path(&self) -> bool {
        self.rounds > self.path_nodes
    }
}

fn default_search(graph: &Graph) -> AnySearch {
    AnySearch::new(&Instance::Graph(graph.clone()), Rules::for_kind(ProblemKind::Graph))
}
