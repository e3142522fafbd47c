//! The test oracle for stepping back: a view of a moment must equal a fresh search that has been
//! stepped forward to that moment.

use crate::graph::NodeId;
use crate::search::engine::interface::Engine;
use crate::search::engine::machine::{Machine, NextPhase};
use crate::search::space::graph::GraphSpace;
use crate::search::space::puzzle::PuzzleSpace;
use crate::search::space::traits::SearchableSpace;
use crate::search::space::tree::TreeSpace;
use crate::search::{
    GridSpace, Instance, Moment, NodeNeighbor, NodePath, Outcome, Phase, Problem, ScoredNode, View,
};

/// What a fresh search shows at one moment.
#[derive(Default)]
struct Expected {
    open: Vec<ScoredNode>,
    /// In the order in which they were closed.
    closed: Vec<ScoredNode>,
    cut: Vec<ScoredNode>,
    current: Option<ScoredNode>,
    neighbors: Vec<NodeNeighbor>,
    path: Option<NodePath>,
}

pub(crate) fn assert_shows_a_fresh_search(view: &View) {
    let rules = view.problem().rules();
    let expected = match view.problem().instance() {
        Instance::Grid(map) => replay(view, GridSpace::new(&map, rules)),
        Instance::Graph(graph) => {
            replay_in_search_mode(view, GraphSpace::new(&graph, rules), graph.nodes().len())
        }
        Instance::Puzzle(puzzle) => replay_in_search_mode(view, PuzzleSpace::new(puzzle, rules), 0),
    };
    assert_view_equals(view, expected);
}

fn replay_in_search_mode(
    view: &View,
    space: impl SearchableSpace,
    reserved_ids: usize,
) -> Expected {
    let rules = view.problem().rules();
    if rules.is_tree() {
        replay(view, TreeSpace::new(space, reserved_ids, rules))
    } else {
        replay(view, space)
    }
}

/// Runs a fresh search up to the view's moment.
fn replay(view: &View, space: impl SearchableSpace) -> Expected {
    let problem = view.problem();
    let mut fresh = Machine::new(Problem::new(space, &problem.instance(), problem.rules().clone()));

    let Moment::In(round, Phase::Neighbor(last_edge)) = view.moment else {
        return step_until(&mut fresh, view.moment);
    };

    // The machine cannot stop between two neighbors, so their updates are applied by hand.
    let mut expected = step_until(&mut fresh, Moment::In(round, Phase::Close));
    fresh.step();
    expected.neighbors = fresh.last_neighbors();
    expected.neighbors.retain(|neighbor| neighbor.edge_index <= last_edge);
    for neighbor in &expected.neighbors {
        if neighbor.outcome.marks() {
            expected.open.retain(|node| node.id != neighbor.id);
            expected.closed.retain(|node| node.id != neighbor.id);
            expected.open.push(neighbor.offer.unwrap());
        }
        expected.cut.extend(neighbor.offer.filter(|_| neighbor.outcome == Outcome::Cut));
    }
    expected
}

fn step_until<S: SearchableSpace>(fresh: &mut Machine<S>, target: Moment) -> Expected {
    let mut expected = Expected::default();
    let mut closed: Vec<NodeId> = Vec::new();
    let mut now = Moment::Start;
    while now < target {
        let phase = fresh.step();
        let round = fresh.record.rounds();
        now = match (phase, fresh.next_phase) {
            (NextPhase::Pick, NextPhase::Close(id)) => {
                expected.current = Some(fresh.scored_node(id));
                expected.neighbors.clear();
                Moment::In(round, Phase::Pick)
            }
            (NextPhase::Pick, NextPhase::Pick) => {
                // Another iteration has begun.
                closed.clear();
                expected.cut.clear();
                continue;
            }
            // The open list was empty.
            (NextPhase::Pick, _) => continue,
            (NextPhase::Close(id), _) => {
                closed.push(id);
                Moment::In(round, Phase::Close)
            }
            (NextPhase::Expand(_), _) => {
                expected.neighbors = fresh.last_neighbors();
                for neighbor in &expected.neighbors {
                    if neighbor.outcome.marks() {
                        closed.retain(|&id| id != neighbor.id);
                    }
                    expected
                        .cut
                        .extend(neighbor.offer.filter(|_| neighbor.outcome == Outcome::Cut));
                }
                Moment::In(round, Phase::Expand)
            }
            (NextPhase::ReportEnding | NextPhase::Finished, _) => {
                expected.path = fresh.ending().unwrap().path().cloned();
                expected.current = None;
                expected.neighbors.clear();
                Moment::End
            }
        };
    }
    assert_eq!(now, target);

    let mut entries = fresh.open_entries();
    entries.sort();
    expected.open = entries.iter().map(|entry| fresh.scored_node(entry.id)).collect();
    expected.closed = closed.into_iter().map(|id| fresh.scored_node(id)).collect();
    expected
}

fn assert_view_equals(view: &View, expected: Expected) {
    let Expected { mut open, mut closed, cut, current, neighbors, path } = expected;
    let problem = view.problem();
    let moment = view.moment;
    let score = |id| view.scored_node(id).unwrap();

    // The expected list is out of order after updates by hand, and ignores the teacher's picks.
    let mut shown_open: Vec<ScoredNode> =
        view.open_list(usize::MAX).into_iter().map(score).collect();
    if matches!(moment.phase(), Some(Phase::Neighbor(_))) || !problem.picks.is_empty() {
        open.sort_by_key(|node| node.id);
        shown_open.sort_by_key(|node| node.id);
    }
    assert_eq!(shown_open, open, "{moment:?} {problem:?}");
    assert_eq!(view.open_count(), open.len());

    closed.reverse();
    assert_eq!(view.closed_list().map(score).collect::<Vec<_>>(), closed, "{moment:?} {problem:?}");
    assert_eq!(view.closed_count(), closed.len(), "{moment:?}");

    assert_eq!(view.current(), current, "{moment:?}");
    assert_eq!(view.neighbors(), neighbors, "{moment:?}");
    assert_eq!(view.path(), path.as_ref());

    let all_nodes = (0..problem.space.node_count()).map(|index| problem.space.node_at(index));
    assert_eq!(
        all_nodes.filter_map(|id| view.scored_node(id)).count(),
        open.len() + closed.len() + cut.len()
    );
    assert_eq!(view.cut_nodes().collect::<Vec<_>>(), cut, "{moment:?}");

    if problem.algorithm().picks_by_f()
        && let Some(lowest_f) = open.iter().map(|node| node.f).min()
    {
        assert_eq!(view.tie_count(), open.iter().filter(|node| node.f == lowest_f).count());
    }
    if moment.phase() == Some(Phase::Pick) {
        assert_eq!(view.open_list(1).first().copied(), current.map(|node| node.id));
    }
}
