//! One search, run ahead in slices, with every moment of it open to view.

use std::cell::RefCell;

use super::open_list_cache::OpenListCache;
use crate::graph::NodeId;
use crate::search::cost::INFINITY;
use crate::search::instance::Instance;
use crate::search::problem::Problem;
use crate::search::results::StateId;
use crate::search::{
    AnySearch, Cost, Moment, NodeEnding, Phase, Round, Rules, ScoredNode, Verdict,
};

#[derive(Debug)]
pub(crate) struct Timeline {
    pub(crate) search: AnySearch,
    /// A sound search of the same map, while the verdict waits for one.
    pub(crate) optimal_search: Option<AnySearch>,
    pub(crate) verdict: Option<Verdict>,
    /// The open list at the moment that was looked at last.
    pub(crate) open: RefCell<OpenListCache>,
}

impl Timeline {
    pub fn new(world: &Instance, rules: Rules) -> Self {
        Self::of(AnySearch::new(world, rules))
    }

    pub(crate) fn of(search: AnySearch) -> Self {
        Self { search, optimal_search: None, verdict: None, open: RefCell::default() }
    }

    /// At most this many rounds of a search, with no verdict.
    pub fn partial(mut search: AnySearch, rounds: u32) -> Self {
        search.run_for(rounds);
        Self::of(search)
    }

    pub fn is_done(&self) -> bool {
        self.verdict.is_some()
    }

    pub fn search(&self) -> &AnySearch {
        &self.search
    }

    pub fn problem(&self) -> &Problem {
        self.search.problem()
    }

    /// The rounds that have been run so far.
    pub fn rounds(&self) -> Round {
        self.search.rounds()
    }

    pub fn ending(&self) -> Option<&NodeEnding> {
        self.search.ending()
    }

    /// The goal that the search has found, or else the first. A puzzle may not have met its own.
    pub fn goal(&self) -> NodeId {
        let found =
            self.ending().and_then(NodeEnding::path).and_then(|path| path.nodes.last().copied());
        found.or_else(|| self.problem().goals().first().copied()).unwrap_or(self.problem().start())
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The true shortest cost, once the verdict is in.
    pub fn shortest(&self) -> Option<Cost> {
        match self.verdict()? {
            Verdict::Longer { better, .. } => Some(better.cost),
            Verdict::Unchecked => None,
            _ => self.ending()?.cost(),
        }
    }

    /// The largest F, G and H of any node so far. Endless ones aside, none is larger.
    pub fn largest(&self) -> [Cost; 3] {
        let (space, [f, g, h]) = (&self.problem().space, self.search.0.record().largest);
        let finite =
            if h == INFINITY { [g + space.largest_h(), g, space.largest_h()] } else { [f, g, h] };
        finite.map(|ticks| space.cost(ticks))
    }

    pub fn pick(&self, round: Round) -> NodeId {
        self.search.0.record().get(round).id
    }

    /// The rounds that pick a node, latest first.
    pub fn picks_of(&self, id: NodeId) -> impl Iterator<Item = Round> {
        self.search.0.record().closings(self.search.0.node_record(id))
    }

    /// The rounds in which `picks` went against the tie rule.
    pub fn overruled(&self) -> &[Round] {
        &self.search.0.record().overruled
    }

    /// Whether a round picks the same node in both, and gives its neighbors the same numbers.
    pub fn same_round(&self, other: &Self, round: Round) -> bool {
        fn told(timeline: &Timeline, round: Round) -> impl Iterator<Item = impl PartialEq> {
            let (problem, record) = (timeline.problem(), timeline.search.0.record());
            let (pick, figures) = (record.get(round), |node: ScoredNode| [node.f, node.g, node.h]);
            // The goal is not expanded, and the rounds before have settled what is closed.
            let expanded = !problem.is_goal(pick.id);
            let neighbors = record
                .neighbors(problem, round, |_| false)
                .filter(move |_| expanded)
                .map(move |next| {
                    (
                        timeline.identity(next.id),
                        Some(next.outcome),
                        next.offer.filter(|_| next.outcome.marks()).map(figures),
                    )
                });
            std::iter::once((
                timeline.identity(pick.id),
                None,
                Some(figures(problem.score(pick.id, pick.g, None))),
            ))
            .chain(neighbors)
        }
        told(self, round).eq(told(other, round))
    }

    /// Whether both have ended alike: by the same path at the same cost, or with none.
    pub fn same_ending(&self, other: &Self) -> bool {
        fn told(timeline: &Timeline) -> Option<impl PartialEq> {
            let ending = timeline.ending()?;
            let nodes = ending.path().into_iter().flat_map(|path| &path.nodes);
            Some((
                std::mem::discriminant(ending),
                ending.cost(),
                nodes.map(|&id| timeline.identity(id)).collect::<Vec<_>>(),
            ))
        }
        told(self) == told(other)
    }

    /// What a node is known by from one edit to the next. On a graph its id may change.
    fn identity(&self, id: NodeId) -> Result<&str, StateId> {
        let problem = self.problem();
        problem.graph().map(|graph| graph.name(problem.map_node(id))).ok_or(problem.state(id))
    }

    /// A round's moments in order. With `fine`, the expansion takes one neighbor at a time.
    fn moments(&self, round: Round, fine: bool) -> Vec<Moment> {
        if round == Round(0) || round > self.rounds() {
            return Vec::new();
        }
        let pick = self.search.0.record().get(round);
        let mut phases = vec![Phase::Pick, Phase::Close];
        if fine && !self.problem().is_goal(pick.id) {
            phases.extend(
                self.problem().out_edges(pick.id).map(|exit| Phase::Neighbor(exit.edge_index)),
            );
            // The last neighbor completes the expansion.
            phases.pop_if(|phase| matches!(phase, Phase::Neighbor(_)));
        }
        if !self.problem().is_goal(pick.id) {
            phases.push(Phase::Expand);
        }
        phases.into_iter().map(|phase| Moment::In(round, phase)).collect()
    }

    /// The round that a moment lies in. The end lies in the last round so far.
    pub fn round_of(&self, moment: Moment) -> Round {
        match moment {
            Moment::Start => Round(0),
            Moment::In(round, _) => round.min(self.rounds()),
            Moment::End => self.rounds(),
        }
    }

    /// The moment to show for `wanted`: itself, or the nearest that this search has.
    pub fn nearest(&self, wanted: Moment) -> Moment {
        let round = self.round_of(wanted);
        let last = self.moments(round, false).pop().unwrap_or(Moment::Start);
        match wanted {
            _ if wanted <= last => wanted,
            Moment::In(wanted_round, _) if wanted_round == round => last,
            _ if self.is_done() => Moment::End,
            _ => last,
        }
    }

    pub fn after(&self, moment: Moment, fine: bool) -> Moment {
        let round = self.round_of(moment);
        let later = self.moments(round, fine).into_iter().find(|&other| other > moment);
        match later {
            Some(later) => later,
            None if moment == Moment::End
                || (round == self.rounds() && self.ending().is_some()) =>
            {
                Moment::End
            }
            None => Moment::In(round.next(), Phase::Pick),
        }
    }

    pub fn before(&self, moment: Moment, fine: bool) -> Moment {
        let round = self.round_of(moment);
        let near =
            [round.previous(), round].into_iter().flat_map(|round| self.moments(round, fine));
        near.rev().find(|&other| other < moment).unwrap_or(Moment::Start)
    }
}
