//! Checks the lists that are written beside the picks: open, closed, neighbors and ties.
//!
//! Courses differ on when in a round the open and closed lists are written down, and each of those
//! timings is right. The lists are grouped into columns, as in a table with a row for each round,
//! and each column is taken to have the timing that fits most of its lists.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::details::{DetailChecker, MentionContext, could_describe};
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{ListRole, Mention, NodeList};
use crate::grading::marking::findings::{AnswerPosition, Findings};
use crate::grading::marking::layout::Timing;
use crate::grading::marking::mark::AnswerPart;
use crate::graph::NodeId;
use crate::search::{Moment, Outcome, Phase, ProblemData, Round, ScoredNode, Timeline, View};
use crate::text::node_name;

/// The likeliest timing is last, because `max_by_key` returns the last of equal maxima.
const TIMINGS: [Timing; 4] =
    [Timing::AdditionsOnly, Timing::AfterClosing, Timing::BeforePicking, Timing::AfterExpanding];

/// How a written list differs from the search's.
enum Mismatch {
    Extra(NodeId),
    Missing,
}

/// Checks written lists against one replay.
pub struct ListChecker<'a> {
    timeline: &'a Timeline,
    /// The length of the open list after each round, from round 0.
    pub open_counts: Vec<usize>,
}

impl<'a> ListChecker<'a> {
    /// A checker for the lists of the rounds up to `last_round`.
    pub fn new(timeline: &'a Timeline, last_round: Round) -> Self {
        // The open list begins with the start. Each round removes its pick and adds some neighbors.
        let mut open_count = 1;
        let mut open_counts = vec![open_count];
        for round in last_round.rounds_through() {
            let neighbors = timeline.view(Moment::end_of(round)).neighbors();
            let opened = neighbors
                .iter()
                .filter(|neighbor| matches!(neighbor.outcome, Outcome::Added | Outcome::Reopened));
            open_count = open_count - 1 + opened.count();
            open_counts.push(open_count);
        }
        Self { timeline, open_counts }
    }

    /// Checks which nodes each list has, and passes what is written beside them to `details`.
    pub fn check(&self, lists: &[&NodeList], details: &mut DetailChecker, findings: &mut Findings) {
        for list in lists {
            if matches!(list.role, ListRole::Neighbors | ListRole::Ties) {
                self.check_neighbors_or_ties(list, details, findings);
            }
        }
        for column in open_and_closed_columns(lists) {
            let usual_timing = self.best_timing(&column);
            if column[0].role == ListRole::Open {
                findings.layout.open_list_timings.push(usual_timing);
            }
            for list in column {
                self.check_open_or_closed(list, usual_timing, details, findings);
            }
        }
    }

    /// The round of the search that a list shows. An extra last row, for a goal that is never
    /// picked, shows the round before it.
    fn round_of(&self, list: &NodeList) -> Round {
        Round(list.round.min(self.open_counts.len() - 1) as u32)
    }

    fn view(&self, round: Round, timing: Timing) -> View<'a> {
        self.timeline.view(match timing {
            _ if round == Round(0) => Moment::Start,
            Timing::BeforePicking => Moment::In(round, Phase::Pick),
            Timing::AfterClosing => Moment::In(round, Phase::Close),
            Timing::AdditionsOnly | Timing::AfterExpanding => Moment::end_of(round),
        })
    }

    /// The timing under which the most lists of a column are right.
    fn best_timing(&self, column: &[&NodeList]) -> Timing {
        let count_right =
            |timing| column.iter().filter(|list| self.mismatch(list, timing).is_none()).count();
        TIMINGS
            .into_iter()
            .max_by_key(|&timing| count_right(timing))
            .unwrap_or(Timing::AfterExpanding)
    }

    fn check_open_or_closed(
        &self,
        list: &NodeList,
        usual_timing: Timing,
        details: &mut DetailChecker,
        findings: &mut Findings,
    ) {
        let is_open = list.role == ListRole::Open;
        findings.checked.insert(if is_open { AnswerPart::Open } else { AnswerPart::Closed });

        let mut timings = std::iter::once(usual_timing).chain(TIMINGS.into_iter().rev());
        let Some(timing) = timings.find(|&timing| self.mismatch(list, timing).is_none()) else {
            self.report_mismatch(list, usual_timing, findings);
            return;
        };

        // Only the first and the last round are commonly written with a timing of their own.
        let round = self.round_of(list);
        let context = context_of(list);
        if timing != usual_timing && round > Round(1) && round < self.timeline.rounds() {
            findings.add_ambiguity(context.position, list.line);
        }

        let view = self.view(round, timing);
        for mention in &list.nodes {
            if let Some(route) = intended_route(&view, list, mention) {
                details.check(mention, route, context, findings);
            }
        }
    }

    fn report_mismatch(&self, list: &NodeList, timing: Timing, findings: &mut Findings) {
        let problem = self.timeline.problem();
        let is_open = list.role == ListRole::Open;
        let guessed_line = list.is_guess.then_some(list.line);
        findings.add_error(context_of(list).position, guessed_line, |lang| {
            match self.mismatch(list, timing) {
                Some(Mismatch::Extra(id)) => {
                    lang.not_in_list(problem.kind(), is_open, &node_name(problem, id))
                }
                _ => lang.missing_from_list(problem, is_open, &self.missing_nodes(list, timing)),
            }
        });
    }

    /// How an open or closed list differs from the search's under this timing, if it does.
    ///
    /// Missing nodes are detected by counting, so that the time taken depends on the length of the
    /// written list, however long the search's list is.
    fn mismatch(&self, list: &NodeList, timing: Timing) -> Option<Mismatch> {
        let round = self.round_of(list);
        let view = self.view(round, timing);
        let is_open = list.role == ListRole::Open;
        let additions = (timing == Timing::AdditionsOnly).then(|| additions(&view, list.role));
        let belongs = |id: NodeId| match &additions {
            Some(additions) => additions.contains(&id),
            None => {
                view.problem().contains(id)
                    && view.scored_node(id).is_some()
                    && view.is_closed(id) != is_open
            }
        };

        // In an extra last row, the goal that is never picked may be in either list.
        let goal = self.timeline.goal();
        let is_extra_row = list.round > round.0 as usize;
        let is_optional = |id: NodeId| is_extra_row && id == goal;

        let allows_stale_entries = is_open && additions.is_none();
        for mention in &list.nodes {
            let is_allowed = belongs(mention.id)
                || is_optional(mention.id)
                || (allows_stale_entries && stale_route(&view, mention).is_some());
            if !is_allowed {
                return Some(Mismatch::Extra(mention.id));
            }
        }

        let mut required_count = match &additions {
            Some(additions) => additions.len(),
            None if is_open => self.open_count(round, timing),
            None => view.closed_count(),
        };
        if is_optional(goal) && belongs(goal) {
            required_count -= 1;
        }
        let mut written = node_ids(list);
        written.retain(|&id| belongs(id) && !is_optional(id));
        (written.len() < required_count && !list.is_partial).then_some(Mismatch::Missing)
    }

    /// The length of the whole open list at this point of a round.
    fn open_count(&self, round: Round, timing: Timing) -> usize {
        let before_round = self.open_counts[round.previous().0 as usize];
        match timing {
            Timing::AfterClosing if round > Round(0) => before_round - 1,
            Timing::AfterClosing | Timing::BeforePicking => before_round,
            Timing::AdditionsOnly | Timing::AfterExpanding => self.open_counts[round.0 as usize],
        }
    }

    /// The nodes of the search's list that the written list lacks.
    fn missing_nodes(&self, list: &NodeList, timing: Timing) -> Vec<NodeId> {
        let view = self.view(self.round_of(list), timing);
        let mut nodes = match (timing, list.role) {
            (Timing::AdditionsOnly, role) => additions(&view, role),
            (_, ListRole::Open) => view.open_list(usize::MAX),
            _ => view.closed_list().collect(),
        };
        let written = node_ids(list);
        nodes.retain(|id| !written.contains(id));
        nodes
    }

    /// Neighbors and ties need not be listed in full, so only the listed nodes are checked.
    fn check_neighbors_or_ties(
        &self,
        list: &NodeList,
        details: &mut DetailChecker,
        findings: &mut Findings,
    ) {
        let round = self.round_of(list);
        let before = self.view(round, Timing::BeforePicking);
        let after = self.view(round, Timing::AfterExpanding);
        let problem = before.problem();
        let Some(current) = before.current().or(before.scored_node(problem.start())) else {
            return;
        };

        let lists_neighbors = list.role == ListRole::Neighbors;
        if lists_neighbors {
            findings.checked.insert(AnswerPart::Neighbors);
        }

        let context = context_of(list);
        let neighbors = after.neighbors();
        for mention in &list.nodes {
            let id = mention.id;
            let neighbor = neighbors.iter().find(|neighbor| neighbor.id == id);
            let belongs = if !lists_neighbors {
                before.current().is_some() && before.check_pick(id).is_none()
            } else if problem.is_goal(current.id) {
                // The goal is not expanded, but some students list its neighbors before they stop.
                (id == current.id || AnswerContext::new(problem).is_adjacent(current.id, id))
                    && problem.contains(id)
            } else {
                neighbor.is_some() || id == current.id
            };
            if !belongs {
                // A wrong list of neighbors may be a right list of something else.
                findings.add_ambiguity(context.position, mention.line);
                continue;
            }

            // A neighbor may be written with the values of its old route or of the offered one.
            let offer = match neighbor {
                Some(neighbor) if lists_neighbors => neighbor.offer,
                _ => None,
            };
            let routes: Vec<ScoredNode> = [after.scored_node(id), offer, before.scored_node(id)]
                .into_iter()
                .flatten()
                .collect();
            let fitting = routes.iter().find(|&&route| details.labeled_details_fit(mention, route));
            match fitting.or(routes.first()) {
                Some(&route) => details.check(mention, route, context, findings),
                None if mention.details.is_empty() => {}
                None => findings.add_ambiguity(context.position, mention.line),
            }
        }
    }
}

/// Groups the open and closed lists into columns. The first open list of each round is in one
/// column, the second is in another, and so on.
fn open_and_closed_columns<'a>(lists: &[&'a NodeList]) -> Vec<Vec<&'a NodeList>> {
    let mut seen_in_round: HashMap<(ListRole, usize), usize> = HashMap::new();
    let mut columns: BTreeMap<(ListRole, usize), Vec<&NodeList>> = BTreeMap::new();
    for &list in lists {
        if matches!(list.role, ListRole::Open | ListRole::Closed) {
            let column_index = seen_in_round.entry((list.role, list.round)).or_insert(0);
            columns.entry((list.role, *column_index)).or_default().push(list);
            *column_index += 1;
        }
    }
    columns.into_values().collect()
}

/// A list that is written before the first pick counts as part of round 1.
fn context_of(list: &NodeList) -> MentionContext {
    let position = AnswerPosition::In(Round(list.round.max(1) as u32));
    MentionContext { role: list.role, position, is_guess: list.is_guess }
}

fn node_ids(list: &NodeList) -> HashSet<NodeId> {
    list.nodes.iter().map(|mention| mention.id).collect()
}

/// The nodes that the view's round adds to the closed list, or adds or updates in the open list.
fn additions(view: &View, role: ListRole) -> Vec<NodeId> {
    match view.current() {
        Some(current) if role == ListRole::Closed => vec![current.id],
        Some(_) => view
            .neighbors()
            .iter()
            .filter(|neighbor| neighbor.outcome.marks())
            .map(|neighbor| neighbor.id)
            .collect(),
        None if role == ListRole::Open => vec![view.problem().start()],
        None => Vec::new(),
    }
}

/// The route that a mention in an open or closed list is checked against.
///
/// This is normally the node's best route. In an open list, a mention may be a stale entry if the
/// node is closed, or if another mention in the list gives the best route.
fn intended_route(view: &View, list: &NodeList, mention: &Mention) -> Option<ScoredNode> {
    let best = view.scored_node(mention.id)?;
    if list.role == ListRole::Open
        && let Some(stale) = stale_route(view, mention)
    {
        let gives_best = |entry: &Mention| entry.id == mention.id && could_describe(entry, best);
        if view.is_closed(mention.id) || (!gives_best(mention) && list.nodes.iter().any(gives_best))
        {
            return Some(stale);
        }
    }
    Some(best)
}

/// The route that a mention describes, if it is one that lost to the node's best route. Many
/// courses leave such stale entries in the open list when they search a graph.
fn stale_route(view: &View, mention: &Mention) -> Option<ScoredNode> {
    let best = match view.problem().data() {
        ProblemData::Graph(_) => view.scored_node(mention.id)?,
        ProblemData::Grid(_) | ProblemData::Puzzle(_) => return None,
    };
    view.offered_routes(mention.id)
        .into_iter()
        .find(|&offer| offer != best && offer.g >= best.g && could_describe(mention, offer))
}
