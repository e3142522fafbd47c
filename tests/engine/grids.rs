//! Differential tests on grids: the engine runs on seeded random maps, and must agree with the
//! reference A* on every step and with the `pathfinding` crate on the shortest cost.

use std::collections::BTreeSet;

use astar_lab::grid::{Cell, Grid, Map, Pos};
use astar_lab::search::{Rule, RuleSet, Rules, Scored, Search, Step};

use crate::support::reference::{CHOICES, RoundRecord, Scores, Setup};
use crate::support::{SeededRng, map_file_text, run_json};

/// Converts the engine's G, H and F of a cell to the reference's type.
fn scores(cell: Scored) -> Scores {
    Scores { pos: cell.pos, g: cell.g.to_f64(), h: cell.h.to_f64(), f: cell.f.to_f64() }
}

/// Steps a search to its end, and records its rounds as the reference does.
fn record_rounds(search: &mut Search) -> Vec<RoundRecord> {
    let mut rounds = Vec::new();
    while let Some(step) = search.step() {
        match step {
            Step::Picked { cell, .. } => {
                rounds.push(RoundRecord { pick: scores(cell), neighbors: Vec::new() });
            }
            Step::Expanded { neighbors, .. } => {
                let round = rounds.last_mut().unwrap();
                for neighbor in neighbors.iter() {
                    let outcome = neighbor.outcome.to_string();
                    round.neighbors.push((neighbor.pos, outcome, neighbor.offer.map(scores)));
                }
            }
            _ => {}
        }
    }
    rounds
}

/// Checks every round and the path, and returns the outcome of each neighbor that was examined.
#[track_caller]
fn assert_matches_reference(map: &Map, setup: &Setup) -> Vec<String> {
    let mut search = Search::new(map, setup.rules());
    let rounds = record_rounds(&mut search);
    let path = search.run().path().map(|path| (path.cells.clone(), path.cost.to_f64()));

    let expected = setup.search(map);
    assert_eq!(rounds, expected.rounds, "{setup:?}\n{}", map_file_text(map));
    assert_eq!(path, expected.path, "{setup:?}\n{}", map_file_text(map));

    rounds.into_iter().flat_map(|round| round.neighbors).map(|(_, outcome, _)| outcome).collect()
}

#[test]
fn every_combination_of_named_values_matches_the_reference() {
    // The first seven rules have a fixed set of values. The costs, weight and order stay random.
    let enumerated_rules = &CHOICES[..7];
    let combination_count = enumerated_rules.iter().map(|(_, values)| values.len()).product();

    let mut rng = SeededRng::new(1);
    let mut outcomes = BTreeSet::new();
    for combination in 0..combination_count {
        // Read `combination` as a mixed-radix number, with one digit for each rule.
        let mut setup = Setup::random(&mut rng);
        let mut digits = combination;
        for &(rule, values) in enumerated_rules {
            setup = setup.with(rule, values[digits % values.len()]);
            digits /= values.len();
        }
        for _ in 0..2 {
            outcomes.extend(assert_matches_reference(&rng.map(9), &setup));
        }
    }

    let outcomes: Vec<String> = outcomes.into_iter().collect();
    assert_eq!(outcomes, ["added", "closed", "corner", "improved", "kept", "reopened", "wall"]);
}

#[test]
fn preset_picks_are_used_until_one_is_not_among_the_ties() {
    let mut rng = SeededRng::new(2);
    for _ in 0..300 {
        let map = rng.map(6);
        let mut setup = Setup::random(&mut rng).with_random_ties(&map, &mut rng);
        assert_matches_reference(&map, &setup);

        // Insert a random pick, which is almost always invalid.
        let index = rng.below(setup.picks.len() + 1);
        let stray_pick = Pos::new(rng.below(8) as u16, rng.below(8) as u16);
        setup.picks.insert(index, stray_pick);
        assert_matches_reference(&map, &setup);
    }
}

#[test]
fn textbook_costs_match_the_pathfinding_crate() {
    let mut rng = SeededRng::new(3);
    // The first value of each rule gives the textbook's moves and costs.
    let textbook =
        Setup { values: CHOICES.iter().map(|(_, values)| values[0]).collect(), picks: Vec::new() };
    // One search is reused for all the maps, so that this also tests `restart`.
    let mut search = Search::new(&rng.map(3), Rules::named(RuleSet::Textbook));
    for _ in 0..1000 {
        let map = rng.map(20);
        search.restart(&map);
        let cost = search.run().cost().map(|cost| cost.to_f64());
        assert_eq!(cost, textbook.shortest_cost(&map), "{}", map_file_text(&map));
    }
}

#[test]
fn the_verdict_and_the_trace_agree_with_independent_searches() {
    let mut rng = SeededRng::new(4);
    let mut verdicts = BTreeSet::new();
    for _ in 0..400 {
        let map = rng.map(10);
        let setup = Setup::random(&mut rng);
        let flags = setup.flags();
        let text = map_file_text(&map);
        let context = format!("{flags:?}\n{text}");

        let solved = run_json("solve", &flags, &text);
        let shortest = setup.shortest_cost(&map);
        // This is `None` unless both the program and Dijkstra's algorithm found a path.
        let equals_shortest =
            |field: &str| Some((solved[field].as_f64()? - shortest?).abs() < 1e-6);
        if shortest.is_some() {
            assert_eq!(equals_shortest("shortest"), Some(true), "{context}");
        }
        let is_longer = equals_shortest("cost") == Some(false);
        assert_eq!(solved["verdict"] == "longer", is_longer, "{context}");
        verdicts.insert(solved["verdict"].as_str().unwrap().to_owned());

        let trace = run_json("trace", &flags, &text);
        let rounds = trace["rounds"].as_array().unwrap();
        let tie_counts: Vec<usize> =
            rounds.iter().map(|round| round["ties"].as_u64().unwrap() as usize).collect();
        let expected_counts: Vec<usize> = setup.search(&map).ties.iter().map(Vec::len).collect();
        assert_eq!(tie_counts, expected_counts, "{context}");
    }

    let verdicts: Vec<String> = verdicts.into_iter().collect();
    assert_eq!(verdicts, ["longer", "lucky", "no-path", "shortest"]);
}

fn remaining_steps(mut search: Search) -> Vec<Step> {
    std::iter::from_fn(|| search.step()).collect()
}

#[test]
fn a_clone_resumes_from_any_step() {
    let mut rng = SeededRng::new(5);
    for _ in 0..20 {
        let mut search = Search::new(&rng.map(6), Setup::random(&mut rng).rules());
        let all_steps = remaining_steps(search.clone());
        for steps_taken in 0..=all_steps.len() {
            assert_eq!(remaining_steps(search.clone()), all_steps[steps_taken..]);
            search.step();
        }
    }
}

#[test]
fn exact_costs_cross_an_empty_grid_with_no_wasted_round() {
    let map = Map::new(Grid::new(512, 512).unwrap(), Pos::new(0, 0), Pos::new(511, 300)).unwrap();
    let mut search = Search::new(&map, Rules::named(RuleSet::Benchmark));
    assert_eq!(search.run().cost().unwrap().to_string(), "635.26");
    assert_eq!(search.rounds().0, 512);
}

#[test]
fn the_largest_costs_and_weight_do_not_overflow() {
    let mut grid = Grid::new(4096, 2).unwrap();
    for pos in grid.positions() {
        grid.set(pos, Cell::terrain(9).unwrap());
    }
    let map = Map::new(grid, Pos::new(0, 0), Pos::new(4095, 0)).unwrap();
    for (costs, expected) in [("10000,20000", 4095 * 9 * 10_000), ("exact", 4095 * 9)] {
        let mut rules = Rules::named(RuleSet::Diagonal);
        rules.set(Rule::Costs, costs).unwrap();
        rules.set(Rule::Weight, "100").unwrap();
        assert_eq!(Search::new(&map, rules).run().cost().unwrap().whole(), Some(expected));
    }
}
