//! Looking back shows what a fresh search shows, and a verdict's cause is true of its search.

use std::collections::BTreeSet;

use super::engine::interface::Engine;
use super::engine::machine::{Machine, NextPhase};
use super::rules::values::SearchMode;
use super::space::graph::GraphSpace;
use super::space::puzzle::PuzzleSpace;
use super::space::traits::SearchableSpace;
use super::space::tree::TreeSpace;
use super::*;
use crate::graph::{Decimal, Edge, Graph, Node, NodeId, letters};
use crate::grid::generate::SeededRng;
use crate::grid::{Cell, Grid, Map, Pos};
use crate::puzzle::{Puzzle, Shape};

pub(crate) fn random_map(dice: &mut SeededRng) -> Map {
    let mut grid = Grid::new(2 + dice.below(8), 2 + dice.below(6)).unwrap();
    let rough = Cell::terrain(dice.choose(&[1, 1, 2, 9])).unwrap();
    grid.positions().for_each(|pos| {
        grid.set(pos, dice.choose(&[Cell::WALL, rough, Cell::FLOOR, Cell::FLOOR, Cell::FLOOR]))
    });
    let ends = [dice.pos(&grid), dice.pos(&grid)];
    ends.into_iter().for_each(|end| grid.set(end, dice.choose(&[Cell::FLOOR, rough])));
    Map::new(grid, ends[0], ends[1]).unwrap()
}

/// Its H is anything, or else anything that does not overestimate.
pub(crate) fn random_graph(dice: &mut SeededRng) -> Graph {
    let count = dice.choose(&[3, 6, 8, 14]);
    let mut graph =
        Graph::new(letters().take(count).map(|name| Node::named(&name)).collect(), Vec::new());
    for _ in 0..dice.choose(&[2, 3, 9]) * count {
        let [from, to] = [0; 2].map(|_| NodeId(dice.below(count) as u32));
        graph.set_edge(Edge {
            from,
            to,
            cost: Decimal(5000 * dice.below(12) as u64),
            is_closed: dice.below(10) == 0,
        });
    }
    (graph.start, graph.goals) =
        (Some(NodeId(0)), (1..=dice.choose(&[1, 1, 2])).map(NodeId).collect());
    let search =
        AnySearch::new(&Instance::Graph(graph.clone()), Rules::for_kind(ProblemKind::Graph));
    let (distances, is_admissible) = (Distances::finished(search.problem()), dice.below(3) > 0);
    for id in graph.ids() {
        let truth = distances
            .get(search.problem(), id)
            .filter(|_| is_admissible)
            .map_or(Decimal::INFINITY, |truth| Decimal::parse(&truth.to_string()).unwrap().0);
        graph.set_h(
            id,
            dice.choose(&[Decimal(0), Decimal::whole(2), Decimal::whole(7), Decimal::INFINITY])
                .min(truth),
        );
    }
    graph
}

/// A small puzzle, with a path or without.
fn random_puzzle(dice: &mut SeededRng) -> Puzzle {
    let (width, height) = dice.choose(&[(2, 2), (3, 2), (2, 3), (3, 3), (4, 4)]);
    let shape = Shape { width, height };
    let solved = Puzzle { shape, start: shape.solved(), goal: shape.solved() };
    let puzzle = Puzzle { goal: solved.shuffled(5, dice), ..solved };
    let start = puzzle.shuffled(dice.below(12), dice);
    Puzzle {
        start: if dice.below(8) == 0 && shape.places() == 4 { start.swapped(0, 1) } else { start },
        ..puzzle
    }
}

/// A grid, a graph or a puzzle, with rules under which its search soon ends.
pub(crate) fn random_problem(dice: &mut SeededRng) -> (Instance, Rules) {
    loop {
        let (world, rules) = match dice.below(6) {
            0 | 1 => (Instance::Grid(random_map(dice)), random_rules(dice)),
            2 => {
                (Instance::Puzzle(random_puzzle(dice)), random_rules_on(ProblemKind::Puzzle, dice))
            }
            _ => (Instance::Graph(random_graph(dice)), random_rules_on(ProblemKind::Graph, dice)),
        };
        let mut search = AnySearch::new(&world, rules.clone());
        search.run_for(60);
        if search.ending().is_some() || !search.problem().generates_ids() {
            return (world, rules);
        }
    }
}

pub(crate) fn random_rules(dice: &mut SeededRng) -> Rules {
    random_rules_on(ProblemKind::Grid, dice)
}

fn random_rules_on(domain: ProblemKind, dice: &mut SeededRng) -> Rules {
    let mut rules = Rules::for_kind(domain);
    for &rule in Rule::all_for(domain) {
        let choices = rule.choices(rules.kind);
        if dice.below(3) > 0 {
            rules.set(rule, &choices[dice.below(choices.len())]).unwrap();
        }
    }
    rules
}

/// Checks a view against a fresh search that has been stepped to the same moment.
pub(crate) fn assert_shows_a_fresh_search(view: &View) {
    let problem = view.problem();
    let rules = problem.rules().clone();
    fn in_tree_or_not<S: SearchableSpace + Clone>(view: &View, space: S, places: usize) {
        match view.problem().rules().search_mode() {
            SearchMode::Graph => assert_shows(view, space),
            kind => assert_shows(view, TreeSpace::new(space, places, kind == SearchMode::Acyclic)),
        }
    }
    match problem.instance() {
        Instance::Grid(map) => assert_shows(view, GridSpace::new(&map, &rules)),
        Instance::Graph(graph) => {
            in_tree_or_not(view, GraphSpace::new(&graph, &rules), graph.nodes().len())
        }
        Instance::Puzzle(puzzle) => in_tree_or_not(view, PuzzleSpace::new(puzzle, &rules), 0),
    }
}

fn assert_shows<S: SearchableSpace + Clone>(view: &View, space: S) {
    let (problem, moment) = (view.problem(), view.moment);
    let mut fresh = Machine::new(Problem::new(space, &problem.instance(), problem.rules().clone()));
    let (mut now, mut closed, mut current, mut neighbors) =
        (Moment::Start, Vec::<NodeId>::new(), None, Vec::new());
    // The state machine has no moment between two neighbors, so those are applied by hand below.
    let partial = if let Some(Phase::Neighbor(turn)) = moment.phase() { Some(turn) } else { None };
    let stop_at = partial.map_or(moment, |_| Moment::In(view.round(), Phase::Close));
    while now < stop_at {
        let phase = match fresh.step() {
            (NextPhase::Pick, NextPhase::Close(id)) => {
                (current, neighbors) = (Some(fresh.score(id)), Vec::new());
                Some(Phase::Pick)
            }
            (NextPhase::Pick, _) => continue,
            (NextPhase::Close(id), _) => {
                closed.push(id);
                Some(Phase::Close)
            }
            (NextPhase::Expand(_), _) => {
                neighbors = fresh.last_neighbors();
                closed.retain(|&id| {
                    !neighbors.iter().any(|next| next.id == id && next.outcome.marks())
                });
                Some(Phase::Expand)
            }
            _ => {
                assert_eq!(view.path(), fresh.ending().unwrap().path());
                (current, neighbors) = (None, Vec::new());
                None
            }
        };
        now = phase.map_or(Moment::End, |phase| Moment::In(fresh.record.rounds(), phase));
    }
    assert_eq!(now, stop_at);

    let mut entries = fresh.open_entries();
    entries.sort();
    let mut open: Vec<ScoredNode> = entries.iter().map(|entry| fresh.score(entry.id)).collect();
    let mut closed: Vec<ScoredNode> = closed.into_iter().map(|pos| fresh.score(pos)).collect();
    let mut listed = view.open_list(usize::MAX);
    if let Some(turn) = partial {
        fresh.step();
        neighbors =
            fresh.last_neighbors().into_iter().filter(|next| next.edge_index <= turn).collect();
        for cell in
            neighbors.iter().filter(|next| next.outcome.marks()).filter_map(|next| next.offer)
        {
            [&mut open, &mut closed]
                .into_iter()
                .for_each(|list| list.retain(|old| old.id != cell.id));
            open.push(cell);
        }
    }
    if partial.is_some() || !problem.picks.is_empty() {
        open.sort_by_key(|cell| cell.id);
        listed.sort();
    }

    let scores = |cells: Vec<NodeId>| {
        cells.into_iter().map(|pos| view.score(pos).unwrap()).collect::<Vec<_>>()
    };
    closed.reverse();
    assert_eq!(
        (scores(listed), scores(view.closed_list().collect())),
        (open.clone(), closed.clone()),
        "{moment:?} {problem:?}"
    );
    assert_eq!(
        (view.current(), view.neighbors(), view.closed_count()),
        (current, neighbors, closed.len()),
        "{moment:?}"
    );
    let all = (0..problem.space.count()).map(|index| problem.space.node(index));
    assert_eq!(
        (all.filter_map(|id| view.score(id)).count(), view.open_count()),
        (open.len() + closed.len(), open.len())
    );
    let lowest = open.iter().map(|node| node.f).min().filter(|_| problem.algorithm().uses_f());
    assert!(
        lowest.is_none_or(|f| view.tie_count() == open.iter().filter(|node| node.f == f).count())
    );
    if moment.phase() == Some(Phase::Pick) {
        assert_eq!(view.open_list(1).first().copied(), current.map(|cell| cell.id));
    }
}

#[test]
fn every_moment_looks_as_it_did_and_stepping_back_retraces_it() {
    let mut dice = SeededRng::new(1);
    for _ in 0..1000 {
        let (world, rules) = random_problem(&mut dice);
        let mut timeline = Timeline::new(&world, rules);
        while !timeline.is_done() {
            timeline.work(u32::MAX);
        }
        let mut moment = Moment::Start;
        while moment != Moment::End {
            let next = timeline.after(moment, true);
            assert_eq!((timeline.before(next, true), timeline.nearest(next)), (moment, next));
            assert_shows_a_fresh_search(&timeline.view(next));
            moment = next;
        }
    }
}

#[test]
fn a_search_that_is_still_running_shows_its_true_present() {
    let mut dice = SeededRng::new(2);
    for _ in 0..200 {
        let (world, rules) = random_problem(&mut dice);
        let mut timeline = Timeline::new(&world, rules);
        while !timeline.is_done() {
            assert_shows_a_fresh_search(&timeline.view(Moment::End));
            timeline.work(3);
        }
    }
}

#[test]
fn distances_are_true() {
    let mut dice = SeededRng::new(3);
    for _ in 0..300 {
        let timeline =
            Timeline::finished(&Instance::Grid(random_map(&mut dice)), random_rules(&mut dice));
        let problem = timeline.problem();
        let mut distances = Distances::new(problem);
        distances.work(u32::MAX);
        let map = problem.grid().unwrap().map();
        for pos in problem.nodes().filter(|&id| !problem.is_wall(id)) {
            let from_here = Map::new(map.grid().clone(), pos.pos(), map.goal()).unwrap();
            assert_eq!(
                distances.get(problem, pos),
                Search::new(&from_here, problem.rules().optimal()).run().cost()
            );
        }
    }
}

#[test]
fn a_guarantee_always_holds_and_a_cause_is_always_true() {
    let (mut dice, mut kinds) = (SeededRng::new(4), BTreeSet::new());
    for _ in 0..60_000 {
        let (map, rules) = random_problem(&mut dice);
        let timeline = Timeline::finished(&map, rules.clone());
        let truth_from = |id: NodeId| {
            let mut world = map.clone();
            match &mut world {
                Instance::Grid(map) => {
                    *map = Map::new(map.grid().clone(), id.pos(), map.goal()).unwrap()
                }
                Instance::Graph(graph) => graph.start = Some(timeline.problem().map_node(id)),
                Instance::Puzzle(puzzle) => puzzle.start = timeline.problem().board(id),
            }
            AnySearch::new(&world, rules.optimal()).run().cost()
        };
        assert_eq!(
            timeline.shortest(),
            truth_from(timeline.problem().start()),
            "{rules:?} {map:?}"
        );
        let is_longer = matches!(timeline.verdict(), Some(Verdict::Longer { .. }));
        assert!(
            !is_longer || OptimalityRisk::of(timeline.problem()).is_some(),
            "{rules:?} {map:?}"
        );
        let Some(Verdict::Longer { better, cause }) = timeline.verdict() else { continue };
        let waits = |cell, moment| {
            timeline.view(moment).open_list(usize::MAX).contains(&cell)
                && better.nodes.contains(&cell)
        };
        let (kind, is_true) = match *cause {
            SuboptimalCause::IgnoresCost => {
                ("unweighed", !matches!(rules.algorithm(), Algorithm::AStar | Algorithm::Dijkstra))
            }
            SuboptimalCause::Overestimated { node: cell, round, h, truth, .. } => {
                let is_above =
                    h == timeline.problem().h(cell) && Some(truth) == truth_from(cell) && h > truth;
                (
                    "overestimated",
                    is_above && waits(cell, Moment::end_of(round)) && timeline.pick(round) != cell,
                )
            }
            SuboptimalCause::StoppedEarly { node: cell, round, .. } => {
                ("stopped", rules.stop() == Stop::Open && waits(cell, Moment::end_of(round)))
            }
            SuboptimalCause::Ignored { node: cell, round, offered, kept }
            | SuboptimalCause::Inconsistent { node: cell, round, offered, kept, .. } => {
                let then = timeline.view(Moment::end_of(round));
                let was_refused = |next: &NodeNeighbor| {
                    next.id == cell && !next.outcome.marks() && next.offer.unwrap().g == offered
                };
                let is_ignored = then.neighbors().iter().any(was_refused)
                    && then.score(cell).unwrap().g == kept
                    && offered < kept;
                let is_admissible = || {
                    timeline.problem().nodes().all(|id| {
                        truth_from(id).is_none_or(|truth| timeline.problem().h(id) <= truth)
                    })
                };
                match cause {
                    SuboptimalCause::Inconsistent { .. } => {
                        ("inconsistent", is_ignored && then.is_closed(cell) && is_admissible())
                    }
                    _ => ("ignored", is_ignored),
                }
            }
        };
        assert!(is_true, "{cause:?} {rules:?} {map:?}");
        kinds.insert(kind);
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn the_open_list_is_true_after_any_jump_with_only_its_head_asked_for() {
    let mut dice = SeededRng::new(5);
    for _ in 0..400 {
        let (world, rules) = random_problem(&mut dice);
        let (timeline, untouched) = (Timeline::finished(&world, rules.clone()), || {
            Timeline::finished(&world, rules.clone())
        });
        for _ in 0..12 {
            let round = Round(1 + dice.below(timeline.rounds().0 as usize + 1) as u32);
            let (moment, count) = (
                Moment::In(round, dice.choose(&[Phase::Pick, Phase::Close, Phase::Expand])),
                dice.below(4),
            );
            let mut whole = untouched().view(moment).open_list(usize::MAX);
            whole.truncate(count);
            assert_eq!(
                timeline.view(moment).open_list(count),
                whole,
                "{moment:?} {rules:?} {world:?}"
            );
        }
    }
}

#[test]
fn a_long_record_counts_its_open_nodes() {
    let map = Map::new(Grid::new(90, 90).unwrap(), Pos::new(40, 40), Pos::new(0, 0)).unwrap();
    let timeline =
        Timeline::finished(&Instance::Grid(map), Rules::default().with_algorithm(Algorithm::Bfs));
    for round in [5000, 1023, 1024, 1025, 2048, 3] {
        let view = timeline.view(Moment::end_of(Round(round)));
        assert_eq!(view.open_count(), view.open_list(usize::MAX).len());
    }
}
