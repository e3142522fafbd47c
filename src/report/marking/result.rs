//! What an answer says of the map and of the result: the path, its cost, the ends and the walls.

use super::details::Details;
use super::mark::{Findings, Place};
use crate::grid::{Cell, Endpoint, Pos};
use crate::report::answer::model::{Answer, Claim, Fact, List, Role};
use crate::search::{Ending, Mistake, Moment, Phase, Round, Timeline, View};
use crate::text::{Lang, Part};

/// For a search that the picks have taken to its end.
pub fn check(answer: &Answer, timeline: &Timeline, details: &mut Details, findings: &mut Findings) {
    let (map, end) = (timeline.problem().map(), timeline.view(Moment::end_of(timeline.rounds())));
    let paths = answer.lists.iter().filter(|list| list.role == Role::Path).count();
    for list in answer.lists.iter().filter(|list| list.role >= Role::Path) {
        let guess = list.is_guess.then_some(list.line);
        if list.role == Role::Path {
            check_path(list, timeline, paths > 1, findings);
        }
        for mention in &list.cells {
            let (pos, is_wall) = (mention.pos, map.grid().get(mention.pos) == Some(Cell::WALL));
            match list.role {
                Role::Start if pos != map.start() => findings.fault(Place::Result, guess, |lang| {
                    lang.end_differs(Endpoint::Start, map.start(), pos)
                }),
                Role::Goal if pos != map.goal() => findings.fault(Place::Result, guess, |lang| {
                    lang.end_differs(Endpoint::Goal, map.goal(), pos)
                }),
                Role::Walls if !is_wall => findings.doubt(Place::Result, mention.line),
                _ => {}
            }
            match map.grid().contains(pos).then(|| end.score(pos)).flatten() {
                Some(cell) => details.check(
                    mention,
                    cell,
                    (list.role, Place::Result),
                    list.is_guess,
                    findings,
                ),
                None if mention.details.is_empty() => {}
                None => findings.doubt(Place::Result, mention.line),
            }
        }
    }
    let open_count = end.open_cells().len();
    answer.facts.iter().for_each(|fact| check_fact(open_count, fact, answer, timeline, findings));
}

fn check_fact(
    open_count: usize,
    &Fact { claim, line, is_guess }: &Fact,
    answer: &Answer,
    timeline: &Timeline,
    findings: &mut Findings,
) {
    let (path, guess) = (timeline.ending().and_then(Ending::path), is_guess.then_some(line));
    match (claim, path) {
        (Claim::Cost(value), Some(path)) => {
            findings.checked.insert(Part::Cost);
            if let Some(&given) = value.sides.iter().find(|&&side| !path.cost.agrees_with(side)) {
                findings.fault(Place::Result, guess, |lang| lang.cost_differs(path.cost, given));
            }
        }
        (Claim::Cost(_), None) => findings.fault(Place::Result, guess, Lang::has_no_path),
        (Claim::NoPath, _) => {
            findings.checked.insert(Part::Path);
            if path.is_some() {
                findings.fault(Place::Result, guess, Lang::has_a_path);
            }
        }
        (Claim::Count(count), _) => {
            let cells = path.map_or(0, |path| path.cells.len());
            let counts = [
                answer.picks.len(),
                timeline.rounds().0 as usize,
                cells,
                cells.saturating_sub(1),
                open_count,
            ];
            if !counts.contains(&(count as usize))
                && !path.is_some_and(|path| path.cost.agrees_with(count.into()))
            {
                findings.doubt(Place::Result, line);
            }
        }
    }
}

/// Where each round has a path, it leads to that round's pick.
fn check_path(list: &List, timeline: &Timeline, is_one_of_many: bool, findings: &mut Findings) {
    let (map, last) = (timeline.problem().map(), timeline.rounds());
    let mut cells: Vec<Pos> = list.cells.iter().map(|cell| cell.pos).collect();
    if cells.last() == Some(&map.start()) || cells.first() == Some(&map.goal()) {
        cells.reverse();
    }
    let round = Round(list.round as u32);
    let is_to_pick = is_one_of_many
        && (Round(1)..=last).contains(&round)
        && cells.last() == Some(&timeline.pick(round));
    let (place, moment, target) = match is_to_pick {
        true => (Place::In(round), Moment::In(round, Phase::Pick), timeline.pick(round)),
        false => (Place::Result, Moment::end_of(last), map.goal()),
    };
    // The start may be left out, or both ends.
    if cells.first() != Some(&map.start()) {
        cells.insert(0, map.start());
        cells.extend((cells.last() != Some(&target)).then_some(target));
    }

    findings.checked.insert(Part::Path);
    let guess = (list.is_guess || list.is_partial || list.cells.iter().any(|cell| cell.is_guess))
        .then_some(list.line);
    let found = timeline.ending().and_then(Ending::path);
    if found.is_none() && !is_to_pick {
        return findings.fault(place, guess, Lang::has_no_path);
    }
    if found.is_some_and(|path| path.cells == cells) {
        return;
    }
    let view = timeline.view(moment);
    let bad_step = cells.windows(2).find(|step| !is_best_step(&view, step[0], step[1]));
    if bad_step.is_none() && cells.last() == Some(&target) {
        return;
    }
    findings.fault(place, guess, |lang| {
        let mut right: Vec<Pos> = std::iter::once(target).chain(view.parents(target)).collect();
        right.reverse();
        let why = match bad_step {
            Some(&[_, to]) if !map.grid().contains(to) => lang.mistake(Mistake::Outside(to)),
            Some(&[_, to]) if !map.grid().is_free(to) => lang.mistake(Mistake::Wall(to)),
            Some(&[from, to]) => lang.not_a_parent(from, to),
            _ => lang.path_falls_short(target),
        };
        lang.join(&[why, lang.parents_give(&right)])
    });
}

/// Whether `from` is the parent of `to`, or offered it just as low a G.
fn is_best_step(view: &View, from: Pos, to: Pos) -> bool {
    let (timeline, grid) = (view.timeline, view.problem().grid());
    let Some(cell) = (grid.contains(from) && grid.contains(to)).then(|| view.score(to)).flatten()
    else {
        return false;
    };
    let offers = timeline
        .picks_of(from)
        .take(1)
        .flat_map(|round| timeline.view(Moment::end_of(round)).neighbors());
    cell.parent == Some(from)
        || offers.filter_map(|next| next.offer).any(|offer| (offer.pos, offer.g) == (to, cell.g))
}
