//! Checks what an answer says outside its rounds: the path, its cost, and any description of the
//! map's start, goal and walls.

use super::details::{DetailChecker, MentionContext};
use crate::grading::answer::model::{Answer, Claim, Fact, ListRole, Mention, NodeList};
use crate::grading::marking::findings::{AnswerPosition, Findings};
use crate::grading::marking::mark::AnswerPart;
use crate::graph::NodeId;
use crate::grid::Endpoint;
use crate::search::{Moment, Phase, Round, SearchEnding, Timeline, View, WrongPick};
use crate::text::{Lang, node_name};

/// Checks the result. The answer's picks must have taken the search to its end.
pub fn check(
    answer: &Answer,
    timeline: &Timeline,
    details: &mut DetailChecker,
    findings: &mut Findings,
) {
    let problem = timeline.problem();
    let end = timeline.view(Moment::end_of(timeline.rounds()));
    let position = AnswerPosition::Result;
    let path_count = answer.lists.iter().filter(|list| list.role == ListRole::Path).count();

    // The roles from `Path` on are those that do not belong to a round.
    for list in answer.lists.iter().filter(|list| list.role >= ListRole::Path) {
        if list.role == ListRole::Path {
            check_path(list, timeline, path_count > 1, findings);
        }

        let context = MentionContext { role: list.role, position, is_guess: list.is_guess };
        for mention in &list.nodes {
            check_map_description(list, mention, timeline, findings);
            if problem.contains(mention.id)
                && let Some(node) = end.scored_node(mention.id)
            {
                details.check(mention, node, context, findings);
            } else if !mention.details.is_empty() {
                findings.add_ambiguity(position, mention.line);
            }
        }
    }

    let open_count = end.open_count();
    for fact in &answer.facts {
        check_fact(fact, answer, timeline, open_count, findings);
    }
}

/// Checks that a node which is called the start, the goal or a wall really is one.
fn check_map_description(
    list: &NodeList,
    mention: &Mention,
    timeline: &Timeline,
    findings: &mut Findings,
) {
    let problem = timeline.problem();
    let (endpoint, expected) = match list.role {
        ListRole::Start if mention.id != problem.start() => (Endpoint::Start, problem.start()),
        ListRole::Goal if !problem.is_goal(mention.id) => (Endpoint::Goal, timeline.goal()),
        ListRole::Walls if !problem.is_wall(mention.id) => {
            findings.add_ambiguity(AnswerPosition::Result, mention.line);
            return;
        }
        _ => return,
    };
    findings.add_error(AnswerPosition::Result, list.is_guess.then_some(list.line), |lang| {
        lang.endpoint_differs(
            endpoint,
            &node_name(problem, expected),
            &node_name(problem, mention.id),
        )
    });
}

/// Checks a stated cost, length or count, or the statement that there is no path. `open_count` is
/// the length of the open list at the end of the search.
fn check_fact(
    fact: &Fact,
    answer: &Answer,
    timeline: &Timeline,
    open_count: usize,
    findings: &mut Findings,
) {
    let path = timeline.ending().and_then(SearchEnding::path);
    let position = AnswerPosition::Result;
    let guessed_line = fact.is_guess.then_some(fact.line);

    match (fact.claim, path) {
        (Claim::Cost(value), Some(path)) => {
            findings.checked.insert(AnswerPart::Cost);
            if let Some(&written) =
                value.extremes.iter().find(|&&side| !path.cost.agrees_with(side))
            {
                findings.add_error(position, guessed_line, |lang| {
                    lang.cost_differs(path.cost, written)
                });
            }
        }
        // A length may be the path's number of nodes, its number of steps or its cost.
        (Claim::Length(length), Some(path)) => {
            let node_count = path.nodes.len();
            let is_right = [node_count, node_count - 1].contains(&(length as usize))
                || path.cost.agrees_with(length.into());
            if !is_right {
                findings.checked.insert(AnswerPart::Cost);
                findings.add_error(position, guessed_line, |lang| {
                    lang.cost_differs(path.cost, length.into())
                });
            }
        }
        (Claim::Cost(_) | Claim::Length(_), None) => {
            findings.add_error(position, guessed_line, Lang::has_no_path);
        }
        (Claim::NoPath, _) => {
            findings.checked.insert(AnswerPart::Path);
            if path.is_some() {
                findings.add_error(position, guessed_line, Lang::has_a_path);
            }
        }
        // It is not known what a count counts, so one that fits nothing is only ambiguous.
        (Claim::Count(count), _) => {
            let node_count = path.map_or(0, |path| path.nodes.len());
            let step_count = node_count.saturating_sub(1);
            let round_count = timeline.rounds().0 as usize;
            let possible = [answer.picks.len(), round_count, node_count, step_count, open_count];
            let is_cost = path.is_some_and(|path| path.cost.agrees_with(count.into()));
            if !possible.contains(&(count as usize)) && !is_cost {
                findings.add_ambiguity(position, fact.line);
            }
        }
    }
}

/// Checks that a written path follows the parents from the start to the goal.
///
/// Some students write a path in every round, which leads to that round's pick. So a path that
/// `is_one_of_many` may end at its round's pick instead.
fn check_path(list: &NodeList, timeline: &Timeline, is_one_of_many: bool, findings: &mut Findings) {
    let problem = timeline.problem();
    let last_round = timeline.rounds();
    findings.checked.insert(AnswerPart::Path);

    // The path may be written backward.
    let mut nodes: Vec<NodeId> = list.nodes.iter().map(|mention| mention.id).collect();
    if nodes.last() == Some(&problem.start()) || nodes.first() == Some(&timeline.goal()) {
        nodes.reverse();
    }

    let round = Round(list.round as u32);
    let leads_to_pick = is_one_of_many
        && (Round(1)..=last_round).contains(&round)
        && nodes.last() == Some(&timeline.pick(round));
    let (position, moment, target) = if leads_to_pick {
        (AnswerPosition::In(round), Moment::In(round, Phase::Pick), timeline.pick(round))
    } else {
        (AnswerPosition::Result, Moment::end_of(last_round), timeline.goal())
    };

    // The start may be left out, or both ends.
    if nodes.first() != Some(&problem.start()) {
        nodes.insert(0, problem.start());
        if nodes.last() != Some(&target) {
            nodes.push(target);
        }
    }

    let is_guess =
        list.is_guess || list.is_partial || list.nodes.iter().any(|mention| mention.is_guess);
    let guessed_line = is_guess.then_some(list.line);
    match timeline.ending().and_then(SearchEnding::path) {
        None if !leads_to_pick => findings.add_error(position, guessed_line, Lang::has_no_path),
        Some(found) if found.nodes == nodes => {}
        _ => {
            let view = timeline.view(moment);
            let bad_step = nodes.windows(2).find(|step| !is_best_step(&view, step[0], step[1]));
            if bad_step.is_some() || nodes.last() != Some(&target) {
                findings.add_error(position, guessed_line, |lang| {
                    explain_wrong_path(lang, &view, bad_step, target)
                });
            }
        }
    }
}

/// Says what is wrong with a path, and gives the right one. If it has no bad step, it is wrong
/// because it does not end at `target`.
fn explain_wrong_path(
    lang: Lang,
    view: &View,
    bad_step: Option<&[NodeId]>,
    target: NodeId,
) -> String {
    let problem = view.problem();
    let reason = match bad_step {
        Some(&[_, to]) if !problem.contains(to) => lang.wrong_pick(problem, WrongPick::Outside(to)),
        Some(&[_, to]) if problem.is_wall(to) => lang.wrong_pick(problem, WrongPick::Wall(to)),
        Some(&[from, to]) => lang.not_a_parent(&node_name(problem, from), &node_name(problem, to)),
        _ => lang.path_falls_short(&node_name(problem, target)),
    };

    let mut right_path = vec![target];
    right_path.extend(view.ancestors(target));
    right_path.reverse();
    lang.join_sentences(&[reason, lang.path_from_parents(problem, &right_path)])
}

/// Whether `from` is the parent of `to`, or offered it just as low a G.
fn is_best_step(view: &View, from: NodeId, to: NodeId) -> bool {
    let problem = view.problem();
    if !problem.contains(from) || !problem.contains(to) {
        return false;
    }
    let Some(node) = view.scored_node(to) else { return false };
    if node.parent == Some(from) {
        return true;
    }

    let Some(latest_expansion) = view.timeline.rounds_that_picked(from).next() else {
        return false;
    };
    let neighbors = view.timeline.view(Moment::end_of(latest_expansion)).neighbors();
    neighbors
        .iter()
        .filter_map(|neighbor| neighbor.offer)
        .any(|offer| offer.id == to && offer.g == node.g)
}
