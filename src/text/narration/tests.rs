//! Checks that the verdict tells the truth, on thousands of random maps with random rules.
//!
//! Each English sentence is matched against a template to read its numbers and cells back out.
//! Those claims are then compared with the steps of a separate search on the same map.

use std::collections::{BTreeSet, HashMap};

use crate::grid::generate::SeededRng;
use crate::grid::{Map, Pos};
use crate::mapfile::MapFile;
use crate::search::tests::{random_map, random_rules};
use crate::search::{
    Algorithm, Corners, Cost, Instance, Neighbor, Rule, Rules, Scored, Search, Step, Stop,
    Timeline, Update,
};
use crate::text::Lang;

type OpenList = HashMap<Pos, Scored>;

/// What happened in one round.
struct RoundRecord {
    open_before: OpenList,
    open_after: OpenList,
    pick: Pos,
    neighbors: Vec<Neighbor>,
}

fn open_list(search: &Search) -> OpenList {
    search.open_list().into_iter().map(|cell| (cell.pos, cell)).collect()
}

/// Runs a search to its end, and records every round.
fn record_rounds(search: &mut Search) -> Vec<RoundRecord> {
    let mut rounds = Vec::new();
    loop {
        let open_before = open_list(search);
        let Some(Step::Picked { cell }) = search.step() else { return rounds };
        let _close_step = search.step();
        let neighbors = match search.step() {
            Some(Step::Expanded { neighbors }) => neighbors,
            _ => Vec::new(),
        };
        rounds.push(RoundRecord {
            open_before,
            open_after: open_list(search),
            pick: cell.pos,
            neighbors,
        });
    }
}

/// The cost of the path that these rules find from `start` to the map's goal.
fn path_cost(map: &Map, start: Pos, rules: Rules) -> Option<Cost> {
    let map = Map::new(map.grid().clone(), start, map.goal()).unwrap();
    Search::new(&map, rules).run().cost()
}

/// Whether there is a cost, and it is written as `text`.
fn is_written_as(cost: Option<Cost>, text: &str) -> bool {
    cost.is_some_and(|cost| cost.to_string() == text)
}

/// The text in place of each `{}`, if the sentence matches the template.
fn match_template<'a>(sentence: &'a str, template: &str) -> Option<Vec<&'a str>> {
    let mut literals = template.split("{}");
    let mut remaining = sentence.strip_prefix(literals.next()?)?;
    let mut values = Vec::new();
    for literal in literals {
        // A value may have a decimal point, so a closing period is matched from the end.
        let (value, rest) = if literal == "." {
            (remaining.strip_suffix('.')?, "")
        } else {
            remaining.split_once(literal)?
        };
        values.push(value);
        remaining = rest;
    }
    if remaining.is_empty() { Some(values) } else { None }
}

/// What really happened in a search. The sentences are checked against this.
struct SearchFacts<'a> {
    map: &'a Map,
    rules: &'a Rules,
    rounds: Vec<RoundRecord>,
    found_cost: Option<Cost>,
    shortest_cost: Option<Cost>,
}

impl<'a> SearchFacts<'a> {
    fn gather(map: &'a Map, rules: &'a Rules) -> Self {
        let mut search = Search::new(map, rules.clone());
        let rounds = record_rounds(&mut search);
        let found_cost = search.run().cost();
        let shortest_cost = path_cost(map, map.start(), rules.optimal());
        Self { map, rules, rounds, found_cost, shortest_cost }
    }

    fn round(&self, number: &str) -> &RoundRecord {
        &self.rounds[number.parse::<usize>().unwrap() - 1]
    }

    /// Whether text such as `12` or `12 rounds` gives the number of rounds.
    fn is_round_count(&self, text: &str) -> bool {
        text.split(' ').next() == Some(&self.rounds.len().to_string())
    }

    fn ignores_costs(&self) -> bool {
        !matches!(self.rules.algorithm(), Algorithm::AStar | Algorithm::Dijkstra)
    }

    fn has_path_past_corners(&self) -> bool {
        let rules = Rules { corners: Some(Corners::Always), ..self.rules.optimal() };
        path_cost(self.map, self.map.start(), rules).is_some()
    }

    /// Whether the cell is in the list with this H, which is above this true distance.
    fn overestimates(&self, list: &OpenList, cell: &str, h: &str, distance: &str) -> bool {
        let pos = Pos::parse(cell).unwrap();
        let actual_h = list.get(&pos).map(|cell| cell.h);
        let actual_distance = path_cost(self.map, pos, self.rules.optimal());
        is_written_as(actual_h, h)
            && is_written_as(actual_distance, distance)
            && actual_h > actual_distance
    }
}

/// One form of sentence, and how to check it.
struct SentenceClaim {
    template: &'static str,
    /// Takes the text in place of each `{}` of the template.
    is_true: fn(&SearchFacts, &[&str]) -> bool,
}

/// Every form of sentence in a verdict on a grid. The first template that matches is used.
const CLAIMS: [SentenceClaim; 11] = [
    SentenceClaim {
        template: "The path costs {}, after {}. No path is shorter.",
        is_true: path_is_shortest,
    },
    SentenceClaim {
        template: "The path costs {}, after {}. That is {} more than the shortest, {}.",
        is_true: path_is_longer,
    },
    SentenceClaim {
        template: "After {} the open list is empty, so there is no path.",
        is_true: there_is_no_path,
    },
    SentenceClaim {
        template: "With corners set to always, {}.",
        is_true: |evidence, _| evidence.has_path_past_corners(),
    },
    SentenceClaim {
        template: "But these rules do not guarantee it on every map: {} ignores costs.",
        is_true: |evidence, _| evidence.ignores_costs(),
    },
    SentenceClaim {
        template: "But these rules do not guarantee it on every map: {}.",
        is_true: rules_have_risk,
    },
    SentenceClaim {
        template: "The algorithm does not weigh costs: {}.",
        is_true: |evidence, _| evidence.ignores_costs(),
    },
    SentenceClaim {
        template: "H overestimated at {}: {} for a true {}, so round {} passed it over.",
        is_true: overestimate_was_passed_over,
    },
    SentenceClaim {
        template: "H overestimated at {}: {} for a true {}, and round {} stopped before trying it.",
        is_true: overestimate_was_left_untried,
    },
    SentenceClaim {
        template: "It stopped when the goal was opened, in round {}, while {} waited with F {}.",
        is_true: search_stopped_early,
    },
    SentenceClaim {
        template: "A cheaper route was ignored: in round {}, {} kept G {} instead of {}.",
        is_true: cheaper_route_was_ignored,
    },
];

fn path_is_shortest(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[cost, rounds] = values else { panic!("{values:?}") };
    is_written_as(evidence.found_cost, cost)
        && evidence.is_round_count(rounds)
        && evidence.found_cost == evidence.shortest_cost
}

fn path_is_longer(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[cost, rounds, extra, shortest] = values else { panic!("{values:?}") };
    let SearchFacts { found_cost, shortest_cost, .. } = *evidence;
    let actual_extra =
        found_cost.zip(shortest_cost).map(|(found, shortest)| found.saturating_sub(shortest));
    is_written_as(found_cost, cost)
        && evidence.is_round_count(rounds)
        && is_written_as(actual_extra, extra)
        && is_written_as(shortest_cost, shortest)
        && found_cost > shortest_cost
}

fn there_is_no_path(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[rounds] = values else { panic!("{values:?}") };
    evidence.is_round_count(rounds)
        && evidence.rounds.last().unwrap().open_after.is_empty()
        && evidence.shortest_cost.is_none()
}

fn rules_have_risk(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[risk] = values else { panic!("{values:?}") };
    match risk {
        "they never lower a G" => evidence.rules.update() == Update::Never,
        "they stop early" => evidence.rules.stop() == Stop::Open,
        "H can overestimate" => evidence.rules.algorithm() == Algorithm::AStar,
        _ => false,
    }
}

fn overestimate_was_passed_over(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[cell, h, distance, round] = values else { panic!("{values:?}") };
    let record = evidence.round(round);
    evidence.overestimates(&record.open_before, cell, h, distance)
        && record.pick != Pos::parse(cell).unwrap()
}

fn overestimate_was_left_untried(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[cell, h, distance, round] = values else { panic!("{values:?}") };
    evidence.overestimates(&evidence.round(round).open_after, cell, h, distance)
        && evidence.is_round_count(round)
        && evidence.rules.stop() == Stop::Open
}

fn search_stopped_early(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[round, cell, f] = values else { panic!("{values:?}") };
    let RoundRecord { open_before, open_after, .. } = evidence.round(round);
    let goal = evidence.map.goal();
    let actual_f = open_after.get(&Pos::parse(cell).unwrap()).map(|cell| cell.f);
    evidence.is_round_count(round)
        && !open_before.contains_key(&goal)
        && is_written_as(actual_f, f)
        && actual_f < Some(open_after[&goal].f)
}

fn cheaper_route_was_ignored(evidence: &SearchFacts, values: &[&str]) -> bool {
    let &[round, cell, kept, offered] = values else { panic!("{values:?}") };
    let pos = Pos::parse(cell).unwrap();

    // The cell may be closed by now, so its G comes from the last open list that held it.
    let rounds_so_far = &evidence.rounds[..round.parse().unwrap()];
    let last_seen = rounds_so_far.iter().rev().find_map(|record| record.open_before.get(&pos));
    let kept_g = last_seen.map(|cell| cell.g);

    let neighbors = &evidence.round(round).neighbors;
    let refused =
        neighbors.iter().find(|neighbor| neighbor.pos == pos && !neighbor.outcome.marks());
    let offered_g = refused.and_then(|neighbor| neighbor.offer).map(|offer| offer.g);

    is_written_as(kept_g, kept) && is_written_as(offered_g, offered) && offered_g < kept_g
}

/// Checks every sentence of the verdict on one search, and returns the templates that they match.
fn assert_verdict_is_true(map: &Map, rules: &Rules) -> Vec<&'static str> {
    let evidence = SearchFacts::gather(map, rules);
    let timeline = Timeline::finished(&Instance::Grid(map.clone()), rules.clone());
    let sentences = Lang::En.narrate_result(&timeline);

    // With no path, there is a second sentence exactly when the hint about corners applies.
    if evidence.found_cost.is_none() {
        assert_eq!(evidence.has_path_past_corners(), sentences.len() == 2);
    }

    let mut templates = Vec::new();
    for sentence in &sentences {
        let text = &sentence.text;
        let (claim, values) = CLAIMS
            .iter()
            .find_map(|claim| Some((claim, match_template(text, claim.template)?)))
            .expect(text);
        assert!((claim.is_true)(&evidence, &values), "{text}\n{rules:?}\n{map:?}");
        templates.push(claim.template);
    }
    templates
}

#[test]
fn every_sentence_of_the_verdict_is_true_of_the_trace() {
    let mut templates_seen = BTreeSet::new();

    let file: MapFile =
        "moves: 8\ncorners: one\nweight: 100\nstop: open\ngoal: 0,0\n\n5#S\n...".parse().unwrap();
    templates_seen.extend(assert_verdict_is_true(&file.map().unwrap(), &file.rules));

    let mut rng = SeededRng::new(5);
    for _ in 0..20_000 {
        let map = random_map(&mut rng);
        let mut rules = random_rules(&mut rng);
        if rng.below(2) == 0 {
            rules.set(Rule::Algorithm, "astar").unwrap();
        }
        templates_seen.extend(assert_verdict_is_true(&map, &rules));
    }
    assert_eq!(templates_seen.len(), 11, "{templates_seen:#?}");
}
