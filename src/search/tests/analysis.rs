//! True distances, guarantees and verdicts are checked against separate optimal searches.

use std::collections::HashSet;
use std::mem::discriminant;

use super::random::{random_map, random_problem, random_rules};
use crate::graph::NodeId;
use crate::grid::Map;
use crate::grid::generate::SeededRng;
use crate::search::{
    Algorithm, AnySearch, Cost, Distances, Instance, Moment, NodePath, OptimalityRisk, Problem,
    Round, Search, SearchEnding, Stop, StopReason, SuboptimalCause, Timeline, Verdict,
};

#[test]
fn each_distance_is_the_cost_of_a_shortest_path_from_that_cell() {
    let mut rng = SeededRng::new(3);
    for _ in 0..300 {
        let map = random_map(&mut rng);
        let timeline = Timeline::finished(&Instance::Grid(map.clone()), random_rules(&mut rng));
        let problem = timeline.problem();
        let distances = Distances::finished(problem);
        for id in problem.nodes().filter(|&id| !problem.is_wall(id)) {
            let from_here = Map::new(map.grid().clone(), id.pos(), map.goal()).unwrap();
            let shortest = Search::new(&from_here, problem.rules().optimal()).run().cost();
            assert_eq!(distances.get(problem, id), shortest);
        }
    }
}

#[test]
fn a_guarantee_always_holds_and_a_cause_is_always_true() {
    let mut rng = SeededRng::new(4);
    let mut causes_seen = HashSet::new();
    for _ in 0..60_000 {
        let (instance, rules) = random_problem(&mut rng);
        let timeline = Timeline::finished(&instance, rules.clone());
        let problem = timeline.problem();
        let shortest = true_cost_from(problem, problem.start());
        if timeline.ending() == Some(&SearchEnding::Inconclusive(StopReason::CutOff)) {
            assert!(rules.depth_limit.is_some());
            continue;
        }
        assert_eq!(timeline.shortest_cost(), shortest, "{rules:?} {instance:?}");

        if let Some(Verdict::Longer { better, cause }) = timeline.verdict() {
            assert!(OptimalityRisk::of(problem).is_some(), "{rules:?} {instance:?}");
            assert!(is_true(*cause, &timeline, better), "{cause:?} {rules:?} {instance:?}");
            causes_seen.insert(discriminant(cause));
        }
    }
    assert_eq!(causes_seen.len(), 6);
}

/// The cost of a shortest path from a node, by a search that starts there.
fn true_cost_from(problem: &Problem, id: NodeId) -> Option<Cost> {
    let mut instance = problem.instance();
    match &mut instance {
        Instance::Grid(map) => *map = Map::new(map.grid().clone(), id.pos(), map.goal()).unwrap(),
        Instance::Graph(graph) => graph.start = Some(problem.map_node(id)),
        Instance::Puzzle(puzzle) => puzzle.start = problem.board(id),
    }
    AnySearch::new(&instance, problem.rules().optimal()).run().cost()
}

/// Whether everything that a cause says really happened in the search.
fn is_true(cause: SuboptimalCause, timeline: &Timeline, better: &NodePath) -> bool {
    let problem = timeline.problem();
    let is_open_on_better_path = |node, round| {
        let open = timeline.view(Moment::end_of(round)).open_list(usize::MAX);
        open.contains(&node) && better.nodes.contains(&node)
    };
    match cause {
        SuboptimalCause::IgnoresCost => {
            !matches!(problem.algorithm(), Algorithm::AStar | Algorithm::Dijkstra | Algorithm::Ida)
        }
        SuboptimalCause::Overestimated { node, round, h, true_cost: truth, .. } => {
            h == problem.h(node)
                && Some(truth) == true_cost_from(problem, node)
                && h > truth
                && is_open_on_better_path(node, round)
                && timeline.pick(round) != node
        }
        SuboptimalCause::RaisedBound { node, h, true_cost, .. } => {
            h == problem.h(node)
                && Some(true_cost) == true_cost_from(problem, node)
                && h > true_cost
        }
        SuboptimalCause::StoppedEarly { node, round, .. } => {
            problem.stop_rule() == Stop::Open && is_open_on_better_path(node, round)
        }
        SuboptimalCause::Ignored { node, round, offered, kept } => {
            refused_lower_g(timeline, node, round, offered, kept)
        }
        SuboptimalCause::Inconsistent { node, round, offered, kept, .. } => {
            let is_admissible = problem
                .nodes()
                .all(|id| true_cost_from(problem, id).is_none_or(|cost| problem.h(id) <= cost));
            refused_lower_g(timeline, node, round, offered, kept)
                && timeline.view(Moment::end_of(round)).is_closed(node)
                && is_admissible
        }
    }
}

fn refused_lower_g(
    timeline: &Timeline,
    node: NodeId,
    round: Round,
    offered: Cost,
    kept: Cost,
) -> bool {
    let view = timeline.view(Moment::end_of(round));
    let was_refused = view.neighbors().iter().any(|neighbor| {
        neighbor.id == node && !neighbor.outcome.marks() && neighbor.offer.unwrap().g == offered
    });
    was_refused && view.scored_node(node).unwrap().g == kept && offered < kept
}
