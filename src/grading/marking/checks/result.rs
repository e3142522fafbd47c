//! What an answer says of the map and of the result: the path, its cost, the ends and the walls.

use super::details::Details;
use crate::grading::answer::model::{Answer, Claim, Fact, ListRole, NodeList};
use crate::grading::marking::mark::{AnswerPosition, Findings};
use crate::grading::marking::messages::AnswerPart;
use crate::graph::NodeId;
use crate::grid::Endpoint;
use crate::search::{Moment, NodeEnding, Phase, Round, Timeline, View, WrongPick};
use crate::text::{Lang, name};

/// For a search that the picks have taken to its end.
pub fn check(answer: &Answer, timeline: &Timeline, details: &mut Details, findings: &mut Findings) {
    let (problem, end) = (timeline.problem(), timeline.view(Moment::end_of(timeline.rounds())));
    let paths = answer.lists.iter().filter(|list| list.role == ListRole::Path).count();
    for list in answer.lists.iter().filter(|list| list.role >= ListRole::Path) {
        let guess = list.is_guess.then_some(list.line);
        if list.role == ListRole::Path {
            check_path(list, timeline, paths > 1, findings);
        }
        for mention in &list.cells {
            let (id, is_wall) = (mention.id, problem.is_wall(mention.id));
            match list.role {
                ListRole::Start if id != problem.start() => {
                    findings.fault(AnswerPosition::Result, guess, |lang| {
                        lang.end_differs(
                            Endpoint::Start,
                            &name(problem, problem.start()),
                            &name(problem, id),
                        )
                    })
                }
                ListRole::Goal if !problem.is_goal(id) => {
                    findings.fault(AnswerPosition::Result, guess, |lang| {
                        lang.end_differs(
                            Endpoint::Goal,
                            &name(problem, timeline.goal()),
                            &name(problem, id),
                        )
                    })
                }
                ListRole::Walls if !is_wall => findings.doubt(AnswerPosition::Result, mention.line),
                _ => {}
            }
            match problem.contains(id).then(|| end.score(id)).flatten() {
                Some(cell) => details.check(
                    mention,
                    cell,
                    (list.role, AnswerPosition::Result),
                    list.is_guess,
                    findings,
                ),
                None if mention.details.is_empty() => {}
                None => findings.doubt(AnswerPosition::Result, mention.line),
            }
        }
    }
    let open_count = end.open_count();
    answer.facts.iter().for_each(|fact| check_fact(open_count, fact, answer, timeline, findings));
}

fn check_fact(
    open_count: usize,
    &Fact { claim, line, is_guess }: &Fact,
    answer: &Answer,
    timeline: &Timeline,
    findings: &mut Findings,
) {
    let (path, guess) = (timeline.ending().and_then(NodeEnding::path), is_guess.then_some(line));
    match (claim, path) {
        (Claim::Cost(value), Some(path)) => {
            findings.checked.insert(AnswerPart::Cost);
            if let Some(&given) = value.sides.iter().find(|&&side| !path.cost.agrees_with(side)) {
                findings.fault(AnswerPosition::Result, guess, |lang| {
                    lang.cost_differs(path.cost, given)
                });
            }
        }
        (Claim::Length(length), Some(path)) => {
            let cells = path.nodes.len();
            if ![cells, cells - 1].contains(&(length as usize))
                && !path.cost.agrees_with(length.into())
            {
                findings.checked.insert(AnswerPart::Cost);
                findings.fault(AnswerPosition::Result, guess, |lang| {
                    lang.cost_differs(path.cost, length.into())
                });
            }
        }
        (Claim::Cost(_) | Claim::Length(_), None) => {
            findings.fault(AnswerPosition::Result, guess, Lang::has_no_path)
        }
        (Claim::NoPath, _) => {
            findings.checked.insert(AnswerPart::Path);
            if path.is_some() {
                findings.fault(AnswerPosition::Result, guess, Lang::has_a_path);
            }
        }
        (Claim::Count(count), _) => {
            let cells = path.map_or(0, |path| path.nodes.len());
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
                findings.doubt(AnswerPosition::Result, line);
            }
        }
    }
}

/// Where each round has a path, it leads to that round's pick.
fn check_path(list: &NodeList, timeline: &Timeline, is_one_of_many: bool, findings: &mut Findings) {
    let (problem, last) = (timeline.problem(), timeline.rounds());
    let mut cells: Vec<NodeId> = list.cells.iter().map(|cell| cell.id).collect();
    if cells.last() == Some(&problem.start()) || cells.first() == Some(&timeline.goal()) {
        cells.reverse();
    }
    let round = Round(list.round as u32);
    let is_to_pick = is_one_of_many
        && (Round(1)..=last).contains(&round)
        && cells.last() == Some(&timeline.pick(round));
    let (place, moment, target) = match is_to_pick {
        true => (AnswerPosition::In(round), Moment::In(round, Phase::Pick), timeline.pick(round)),
        false => (AnswerPosition::Result, Moment::end_of(last), timeline.goal()),
    };
    // The start may be left out, or both ends.
    if cells.first() != Some(&problem.start()) {
        cells.insert(0, problem.start());
        cells.extend((cells.last() != Some(&target)).then_some(target));
    }

    findings.checked.insert(AnswerPart::Path);
    let guess = (list.is_guess || list.is_partial || list.cells.iter().any(|cell| cell.is_guess))
        .then_some(list.line);
    let found = timeline.ending().and_then(NodeEnding::path);
    if found.is_none() && !is_to_pick {
        return findings.fault(place, guess, Lang::has_no_path);
    }
    if found.is_some_and(|path| path.nodes == cells) {
        return;
    }
    let view = timeline.view(moment);
    let bad_step = cells.windows(2).find(|step| !is_best_step(&view, step[0], step[1]));
    if bad_step.is_none() && cells.last() == Some(&target) {
        return;
    }
    findings.fault(place, guess, |lang| {
        let mut right: Vec<NodeId> = std::iter::once(target).chain(view.parents(target)).collect();
        right.reverse();
        let why = match bad_step {
            Some(&[_, to]) if !problem.contains(to) => {
                lang.mistake(problem, WrongPick::Outside(to))
            }
            Some(&[_, to]) if problem.is_wall(to) => lang.mistake(problem, WrongPick::Wall(to)),
            Some(&[from, to]) => lang.not_a_parent(&name(problem, from), &name(problem, to)),
            _ => lang.path_falls_short(&name(problem, target)),
        };
        lang.join(&[why, lang.parents_give(problem, &right)])
    });
}

/// Whether `from` is the parent of `to`, or offered it just as low a G.
fn is_best_step(view: &View, from: NodeId, to: NodeId) -> bool {
    let (timeline, problem) = (view.timeline, view.problem());
    let Some(cell) =
        (problem.contains(from) && problem.contains(to)).then(|| view.score(to)).flatten()
    else {
        return false;
    };
    let offers = timeline
        .picks_of(from)
        .take(1)
        .flat_map(|round| timeline.view(Moment::end_of(round)).neighbors());
    cell.parent == Some(from)
        || offers.filter_map(|next| next.offer).any(|offer| (offer.id, offer.g) == (to, cell.g))
}
