//! The engine against the slow reference, and against the `pathfinding` crate.

use std::collections::BTreeSet;

use astar_lab::grid::{Cell, Grid, Map, Pos};
use astar_lab::search::{Rule, RuleSet, Rules, Scored, Search, Step};

use crate::support::reference::{CHOICES, Numbers, RoundRecord, Setup};
use crate::support::{SeededRng, run_with, text_of};

fn numbers(cell: Scored) -> Numbers {
    Numbers { pos: cell.pos, g: cell.g.to_f64(), h: cell.h.to_f64(), f: cell.f.to_f64() }
}

/// Checks every step, and returns the outcomes that occurred.
#[track_caller]
fn assert_matches_reference(map: &Map, setup: &Setup) -> Vec<String> {
    let (mut search, mut rounds) = (Search::new(map, setup.rules()), Vec::new());
    while let Some(step) = search.step() {
        match step {
            Step::Picked { cell, .. } => {
                rounds.push(RoundRecord { pick: numbers(cell), neighbors: Vec::new() })
            }
            Step::Expanded { neighbors, .. } => {
                let told = neighbors
                    .iter()
                    .map(|next| (next.pos, next.outcome.to_string(), next.offer.map(numbers)));
                rounds.last_mut().unwrap().neighbors = told.collect();
            }
            _ => {}
        }
    }
    let expected = setup.search(map);
    let path = search.run().path().map(|path| (path.cells.clone(), path.cost.to_f64()));
    assert_eq!((&rounds, path), (&expected.rounds, expected.path), "{setup:?}\n{}", text_of(map));
    rounds.into_iter().flat_map(|round| round.neighbors).map(|(_, outcome, _)| outcome).collect()
}

#[test]
fn every_combination_of_named_values_matches_the_reference() {
    let (mut dice, mut outcomes) = (SeededRng::new(1), BTreeSet::new());
    let named = &CHOICES[..7];
    for mut combination in 0..named.iter().map(|(_, values)| values.len()).product() {
        let mut setup = Setup::random(&mut dice);
        for (value, (_, values)) in setup.values.iter_mut().zip(named) {
            (*value, combination) =
                (values[combination % values.len()], combination / values.len());
        }
        (0..2).for_each(|_| outcomes.extend(assert_matches_reference(&dice.map(9), &setup)));
    }
    assert_eq!(
        Vec::from_iter(outcomes),
        ["added", "closed", "corner", "improved", "kept", "reopened", "wall"]
    );
}

#[test]
fn picks_are_used_while_they_tie_and_never_after() {
    let mut dice = SeededRng::new(2);
    for _ in 0..300 {
        let map = dice.map(6);
        let mut setup = Setup::random(&mut dice).with_random_ties(&map, &mut dice);
        assert_matches_reference(&map, &setup);
        setup.picks.insert(
            dice.below(setup.picks.len() + 1),
            Pos::new(dice.below(8) as u16, dice.below(8) as u16),
        );
        assert_matches_reference(&map, &setup);
    }
}

#[test]
fn textbook_costs_equal_the_pathfinding_crates() {
    let mut dice = SeededRng::new(3);
    let textbook =
        Setup { values: CHOICES.iter().map(|(_, values)| values[0]).collect(), picks: Vec::new() };
    let mut reused = Search::new(&dice.map(3), Rules::named(RuleSet::Textbook));
    for _ in 0..1000 {
        let map = dice.map(20);
        reused.restart(&map);
        assert_eq!(
            reused.run().cost().map(|cost| cost.to_f64()),
            textbook.shortest(&map),
            "{}",
            text_of(&map)
        );
    }
}

#[test]
fn the_verdict_and_the_trace_agree_with_independent_searches() {
    let (mut dice, mut verdicts) = (SeededRng::new(4), BTreeSet::new());
    for _ in 0..400 {
        let (map, setup) = (dice.map(10), Setup::random(&mut dice));
        let (flags, text) = (setup.flags(), text_of(&map));
        let json = |command| {
            run_with(
                &[vec![command, "-", "--json"], flags.iter().map(String::as_str).collect()]
                    .concat(),
                &text,
            )
            .json()
        };
        let (solved, shortest) = (json("solve"), setup.shortest(&map));
        let is_shortest = |field: &str| {
            solved[field].as_f64().zip(shortest).map(|(ours, theirs)| (ours - theirs).abs() < 1e-6)
        };
        assert_eq!(is_shortest("shortest"), shortest.map(|_| true), "{flags:?}\n{text}");
        assert_eq!(
            solved["verdict"] == "longer",
            is_shortest("cost") == Some(false),
            "{flags:?}\n{text}"
        );
        verdicts.insert(solved["verdict"].as_str().unwrap().to_owned());

        let ties: Vec<usize> = json("trace")["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .map(|round| round["ties"].as_u64().unwrap() as usize)
            .collect();
        assert_eq!(
            ties,
            setup.search(&map).ties.iter().map(Vec::len).collect::<Vec<_>>(),
            "{flags:?}\n{text}"
        );
    }
    assert_eq!(Vec::from_iter(verdicts), ["longer", "lucky", "no-path", "shortest"]);
}

#[test]
fn a_clone_resumes_from_any_step() {
    let mut dice = SeededRng::new(5);
    let steps = |mut search: Search| std::iter::from_fn(|| search.step()).collect::<Vec<_>>();
    for _ in 0..20 {
        let mut search = Search::new(&dice.map(6), Setup::random(&mut dice).rules());
        let all = steps(search.clone());
        for done in 0..=all.len() {
            assert_eq!(steps(search.clone()), all[done..]);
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
    grid.positions().for_each(|pos| grid.set(pos, Cell::terrain(9).unwrap()));
    let map = Map::new(grid, Pos::new(0, 0), Pos::new(4095, 0)).unwrap();
    for (costs, expected) in [("10000,20000", 4095 * 9 * 10_000), ("exact", 4095 * 9)] {
        let mut rules = Rules::named(RuleSet::Diagonal);
        [(Rule::Costs, costs), (Rule::Weight, "100")]
            .into_iter()
            .for_each(|(rule, value)| rules.set(rule, value).unwrap());
        assert_eq!(Search::new(&map, rules).run().cost().unwrap().whole(), Some(expected));
    }
}
