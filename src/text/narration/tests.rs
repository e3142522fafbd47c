//! Every sentence of the verdict, held against the steps of a search of its own.

use std::collections::{BTreeSet, HashMap};

use crate::grid::generate::SeededRng;
use crate::grid::{Map, Pos};
use crate::search::tests::{random_map, random_rules};
use crate::search::{
    Algorithm, Corners, Cost, Instance, Neighbor, Rule, Rules, Scored, Search, Step, Stop,
    Timeline, Update,
};
use crate::text::Lang;

/// One round: the open list before it and after it, its pick and its neighbors.
struct Row {
    before: HashMap<Pos, Scored>,
    after: HashMap<Pos, Scored>,
    pick: Pos,
    neighbors: Vec<Neighbor>,
}

fn trace(search: &mut Search) -> Vec<Row> {
    let open =
        |search: &Search| search.open_list().into_iter().map(|cell| (cell.pos, cell)).collect();
    std::iter::from_fn(|| {
        let before = open(search);
        let Step::Picked { cell } = search.step()? else { return None };
        search.step();
        let neighbors = if let Some(Step::Expanded { neighbors }) = search.step() {
            neighbors
        } else {
            Vec::new()
        };
        Some(Row { before, after: open(search), pick: cell.pos, neighbors })
    })
    .collect()
}

/// What stands for each `{}`, if the sentence has this form.
fn blanks<'a>(mut sentence: &'a str, form: &str) -> Option<Vec<&'a str>> {
    let mut parts = form.split("{}");
    sentence = sentence.strip_prefix(parts.next()?)?;
    let mut blanks = Vec::new();
    for part in parts {
        let (blank, rest) = if part == "." {
            (sentence.strip_suffix('.')?, "")
        } else {
            sentence.split_once(part)?
        };
        blanks.push(blank);
        sentence = rest;
    }
    sentence.is_empty().then_some(blanks)
}

/// Checks every sentence, and returns their forms.
fn assert_true(map: &Map, rules: &Rules) -> Vec<&'static str> {
    let mut search = Search::new(map, rules.clone());
    let (rows, found) = (trace(&mut search), search.run().cost());
    let best = |from, rules: Rules| {
        Search::new(&Map::new(map.grid().clone(), from, map.goal()).unwrap(), rules).run().cost()
    };
    let shortest = best(map.start(), rules.optimal());
    let is = |cost: Option<Cost>, said: &str| cost.is_some_and(|cost| cost.to_string() == said);
    let row = |said: &str| &rows[said.parse::<usize>().unwrap() - 1];
    let is_count = |said: &str| said.split(' ').next() == Some(&rows.len().to_string());
    let overestimates = |list: &HashMap<Pos, Scored>, said: &[&str]| {
        let pos = Pos::parse(said[0]).unwrap();
        let (h, truth) = (list.get(&pos).map(|cell| cell.h), best(pos, rules.optimal()));
        is(h, said[1]) && is(truth, said[2]) && h > truth
    };
    let is_unweighed = !matches!(rules.algorithm(), Algorithm::AStar | Algorithm::Dijkstra);
    let past_corners =
        || best(map.start(), Rules { corners: Some(Corners::Always), ..rules.optimal() });

    type Check<'a> = &'a dyn Fn(&[&str]) -> bool;
    let forms: [(&str, Check); 11] = [
        ("The path costs {}, after {}. No path is shorter.", &|said| {
            is(found, said[0]) && is_count(said[1]) && found == shortest
        }),
        ("The path costs {}, after {}. That is {} more than the shortest, {}.", &|said| {
            is(found, said[0])
                && is_count(said[1])
                && is(found.zip(shortest).map(|(a, b)| a.saturating_sub(b)), said[2])
                && is(shortest, said[3])
                && found > shortest
        }),
        ("After {} the open list is empty, so there is no path.", &|said| {
            is_count(said[0]) && rows[rows.len() - 1].after.is_empty() && shortest.is_none()
        }),
        ("With corners set to always, {}.", &|_| past_corners().is_some()),
        ("But these rules do not guarantee it on every map: {} ignores costs.", &|_| is_unweighed),
        ("But these rules do not guarantee it on every map: {}.", &|said| match said[0] {
            "they never lower a G" => rules.update() == Update::Never,
            "they stop early" => rules.stop() == Stop::Open,
            risk => risk == "H can overestimate" && rules.algorithm() == Algorithm::AStar,
        }),
        ("The algorithm does not weigh costs: {}.", &|_| is_unweighed),
        ("H overestimated at {}: {} for a true {}, so round {} passed it over.", &|said| {
            overestimates(&row(said[3]).before, said)
                && row(said[3]).pick != Pos::parse(said[0]).unwrap()
        }),
        (
            "H overestimated at {}: {} for a true {}, and round {} stopped before trying it.",
            &|said| {
                overestimates(&row(said[3]).after, said)
                    && is_count(said[3])
                    && rules.stop() == Stop::Open
            },
        ),
        ("It stopped when the goal was opened, in round {}, while {} waited with F {}.", &|said| {
            let (Row { before, after, .. }, goal) = (row(said[0]), map.goal());
            let f = after.get(&Pos::parse(said[1]).unwrap()).map(|cell| cell.f);
            is_count(said[0])
                && !before.contains_key(&goal)
                && is(f, said[2])
                && f < Some(after[&goal].f)
        }),
        ("A cheaper route was ignored: in round {}, {} kept G {} instead of {}.", &|said| {
            let (pos, round) = (Pos::parse(said[1]).unwrap(), said[0].parse().unwrap());
            let kept =
                rows[..round].iter().rev().find_map(|row| row.before.get(&pos)).map(|cell| cell.g);
            let refused =
                row(said[0]).neighbors.iter().find(|next| next.pos == pos && !next.outcome.marks());
            let offered = refused.and_then(|next| next.offer).map(|offer| offer.g);
            is(kept, said[2]) && is(offered, said[3]) && offered < kept
        }),
    ];
    let sentences =
        Lang::En.result(&Timeline::finished(&Instance::Grid(map.clone()), rules.clone()));
    assert_eq!(
        found.is_none() && past_corners().is_some(),
        found.is_none() && sentences.len() == 2
    );
    let check = |sentence: &str| {
        let (form, is_true) = forms
            .iter()
            .find_map(|(form, check)| Some((*form, check(&blanks(sentence, form)?))))
            .expect(sentence);
        assert!(is_true, "{sentence}\n{rules:?}\n{map:?}");
        form
    };
    sentences.iter().map(|sentence| check(&sentence.text)).collect()
}

#[test]
fn every_sentence_of_the_verdict_is_true_of_the_trace() {
    let file: crate::mapfile::MapFile =
        "moves: 8\ncorners: one\nweight: 100\nstop: open\ngoal: 0,0\n\n5#S\n...".parse().unwrap();
    let (mut dice, mut forms) =
        (SeededRng::new(5), BTreeSet::from_iter(assert_true(&file.map().unwrap(), &file.rules)));
    for _ in 0..20_000 {
        let (map, mut rules) = (random_map(&mut dice), random_rules(&mut dice));
        if dice.below(2) == 0 {
            rules.set(Rule::Algorithm, "astar").unwrap();
        }
        forms.extend(assert_true(&map, &rules));
    }
    assert_eq!(forms.len(), 11, "{forms:#?}");
}
