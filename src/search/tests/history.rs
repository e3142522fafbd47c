//! Stepping back shows what a fresh search shows.

use super::fresh_search::assert_shows_a_fresh_search;
use super::random::random_problem;
use crate::grid::generate::SeededRng;
use crate::grid::{Grid, Map, Pos};
use crate::search::{Algorithm, Instance, Moment, Phase, Round, Rules, Timeline};

#[test]
fn every_moment_looks_as_it_did_and_stepping_back_retraces_it() {
    let mut rng = SeededRng::new(1);
    for _ in 0..1000 {
        let (instance, rules) = random_problem(&mut rng);
        let mut timeline = Timeline::new(&instance, rules);
        while !timeline.is_done() {
            timeline.work(u32::MAX);
        }
        let mut moment = Moment::Start;
        while moment != Moment::End {
            let next = timeline.after(moment, true);
            assert_eq!(timeline.before(next, true), moment);
            assert_eq!(timeline.nearest(next), next);
            assert_shows_a_fresh_search(&timeline.view(next));
            moment = next;
        }
    }
}

#[test]
fn a_search_that_is_still_running_shows_its_latest_state() {
    let mut rng = SeededRng::new(2);
    for _ in 0..200 {
        let (instance, rules) = random_problem(&mut rng);
        let mut timeline = Timeline::new(&instance, rules);
        while !timeline.is_done() {
            assert_shows_a_fresh_search(&timeline.view(Moment::End));
            timeline.work(3);
        }
    }
}

#[test]
fn the_cached_front_of_the_open_list_is_right_after_any_jump() {
    let mut rng = SeededRng::new(5);
    for _ in 0..400 {
        let (instance, rules) = random_problem(&mut rng);
        let timeline = Timeline::finished(&instance, rules.clone());
        for _ in 0..12 {
            let round = Round(1 + rng.below(timeline.rounds().0 as usize + 1) as u32);
            let moment = Moment::In(round, rng.choose(&[Phase::Pick, Phase::Close, Phase::Expand]));
            let count = rng.below(4);

            let uncached = Timeline::finished(&instance, rules.clone());
            let mut expected = uncached.view(moment).open_list(usize::MAX);
            expected.truncate(count);
            let shown = timeline.view(moment).open_list(count);
            assert_eq!(shown, expected, "{moment:?} {rules:?} {instance:?}");
        }
    }
}

#[test]
fn a_long_record_counts_its_open_nodes() {
    let map = Map::new(Grid::new(90, 90).unwrap(), Pos::new(40, 40), Pos::new(0, 0)).unwrap();
    let rules = Rules::default().with_algorithm(Algorithm::Bfs);
    let timeline = Timeline::finished(&Instance::Grid(map), rules);
    // The record caches a running total every 1024 rounds.
    for round in [5000, 1023, 1024, 1025, 2048, 3] {
        let view = timeline.view(Moment::end_of(Round(round)));
        assert_eq!(view.open_count(), view.open_list(usize::MAX).len());
    }
}
