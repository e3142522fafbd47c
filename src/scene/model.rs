//! One search at one moment, seen through a lens.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::appearance::{Highlight, NodeAppearance, NodeContent, PathStep, TileText};
use super::display_state::{NodeDisplayState, NodeRole};
use super::view_options::{Overlay, ViewOptions};
use crate::graph::NodeId;
use crate::search::{Cost, Moment, NodePath, NodeValue, Phase, Problem, Round, Timeline, View};

pub struct Scene<'a> {
    pub view: View<'a>,
    pub options: ViewOptions<'a>,
    /// The nodes that a question is about.
    asked: Vec<NodeId>,
    /// Whether the step before is drawn as settled, because the next round is being asked about.
    is_calm: bool,
    /// While a shorter path is on show: each node of the found path and of that one.
    legs: OnceCell<[HashMap<NodeId, PathStep>; 2]>,
}

impl<'a> Scene<'a> {
    pub fn new(timeline: &'a Timeline, wanted: Moment, lens: ViewOptions<'a>) -> Self {
        let view = lens.view(timeline, wanted);
        let asked = match lens.hidden_step.map(|_| timeline.nearest(wanted)) {
            None => Vec::new(),
            Some(Moment::Start) => vec![timeline.problem().start()],
            Some(hidden) => {
                let all = timeline.view(hidden).neighbors();
                all.iter().skip(view.neighbors().len()).map(|next| next.id).collect()
            }
        };
        let is_calm = lens
            .hidden_step
            .is_some_and(|veil| veil.hidden.phase().is_none_or(|phase| phase == Phase::Pick));
        Self { view, options: lens, asked, is_calm, legs: OnceCell::new() }
    }

    pub fn problem(&self) -> &'a Problem {
        self.view.problem()
    }

    pub fn asked(&self) -> &[NodeId] {
        &self.asked
    }

    /// Whether the question is the start's figures, so that none may show.
    pub fn hides_start(&self) -> bool {
        self.options.hidden_step.is_some_and(|veil| veil.hidden == Moment::Start)
    }

    pub fn display_state(&self, id: NodeId) -> Option<NodeDisplayState> {
        let look = NodeDisplayState::of(&self.view, self.representative(id))?;
        let role = match look.role {
            _ if self.is_calm && self.view.is_closed(id) => NodeRole::Closed,
            _ if self.is_calm => NodeRole::Open,
            role => role,
        };
        Some(NodeDisplayState { role, ..look })
    }

    /// The current node, unless it is being drawn as settled.
    pub fn current(&self) -> Option<NodeId> {
        self.view.current().filter(|_| !self.is_calm).map(|node| node.id)
    }

    /// The node whose numbers a place on the map shows.
    pub fn representative(&self, id: NodeId) -> NodeId {
        self.view.representative(id, self.current())
    }

    /// A bit for each place of a board whose tile H counts, unless that is being asked.
    pub fn counted_tiles(&self, id: NodeId) -> u16 {
        if self.hides_start() || self.asked.contains(&id) {
            0
        } else {
            self.problem().counted_tiles(id)
        }
    }

    /// The found path and a shorter one, while they are shown in place of the search.
    pub fn paths(&self) -> Option<[&'a NodePath; 2]> {
        let is_shown = self.options.shows_shorter && self.options.overlay.is_none();
        Some([self.view.path()?, self.view.shorter_path().filter(|_| is_shown)?])
    }

    pub fn appearance(&self, id: NodeId) -> NodeAppearance {
        let (tint, content) = if let Some(overlay) = self.options.overlay {
            self.under(overlay, id).unwrap_or_default()
        } else if let Some(paths) = self.paths() {
            self.on_paths(paths, id).unwrap_or_default()
        } else {
            let look = self.display_state(id);
            let shown = look.filter(|_| !self.hides_start());
            (
                look.map(|look| Highlight::Role(look.role)),
                shown.map_or(NodeContent::Nothing, NodeContent::Figures),
            )
        };
        let is_wrong = self
            .options
            .wrong
            .is_some_and(|wrong| wrong == id || self.problem().map_node(wrong) == id);
        let tint =
            if is_wrong && self.options.overlay.is_none() { Some(Highlight::Wrong) } else { tint };
        NodeAppearance {
            highlight: tint,
            content,
            is_asked: self
                .asked
                .iter()
                .any(|&asked| asked == id || self.problem().map_node(asked) == id),
        }
    }

    /// What a graph's tile says. H shows from the beginning.
    pub fn tile_text(&self, id: NodeId) -> TileText {
        let figures = self.problem().shown_values();
        let shows_h =
            figures.has(NodeValue::H) && self.options.overlay.is_none() && self.paths().is_none();
        self.appearance(id).content.tile_text(
            figures,
            if shows_h { self.problem().h(id).to_string() } else { String::new() },
        )
    }

    fn under(&self, overlay: Overlay, id: NodeId) -> Option<(Option<Highlight>, NodeContent)> {
        let (value, remark) = match overlay {
            _ if self.problem().is_wall(id) => return None,
            Overlay::Heuristic => {
                let is_grid = self.problem().grid().is_some();
                let truth =
                    self.options.distances.and_then(|distances| distances.get(self.problem(), id));
                let remark = match self.overestimated(id) {
                    Some(truth) => Some(format!(">{truth}")),
                    None => truth.filter(|_| !is_grid).map(|truth| {
                        format!("{}{truth}", if self.problem().h(id) == truth { '=' } else { '<' })
                    }),
                };
                (self.problem().h(id).to_string(), remark)
            }
            Overlay::ClosingOrder => {
                (self.view.closed_in(self.representative(id))?.to_string(), None)
            }
        };
        Some((
            self.rough_highlight(self.representative(id)),
            NodeContent::Value(value, remark.unwrap_or_default()),
        ))
    }

    fn on_paths(
        &self,
        paths: [&NodePath; 2],
        id: NodeId,
    ) -> Option<(Option<Highlight>, NodeContent)> {
        let all = self.legs.get_or_init(|| paths.map(|path| legs(self.problem(), path)));
        let legs = all.each_ref().map(|legs| legs.get(&id).copied());
        let tint = match legs {
            [Some(_), Some(_)] => Highlight::BothPaths,
            [Some(_), None] => Highlight::Role(NodeRole::Path),
            [None, Some(_)] => Highlight::Shorter,
            [None, None] => return None,
        };
        Some((Some(tint), NodeContent::Paths(legs)))
    }

    /// The true distance of a node whose H is above it.
    fn overestimated(&self, id: NodeId) -> Option<Cost> {
        self.options
            .distances?
            .get(self.problem(), id)
            .filter(|&truth| self.problem().h(id) > truth)
    }

    /// A tint that is quick to work out, for where a node has less than a character. It leaves out
    /// the open list, the paths and the current node.
    pub fn rough_highlight(&self, id: NodeId) -> Option<Highlight> {
        let order =
            |closed: Round| u64::from(closed.0 - 1) * 6 / u64::from(self.view.round().0.max(1));
        match self.options.overlay {
            None => self.view.closed_in(id).map(|_| Highlight::Role(NodeRole::Closed)),
            Some(Overlay::ClosingOrder) => {
                self.view.closed_in(id).map(|round| Highlight::Order(order(round) as u8))
            }
            Some(Overlay::Heuristic) if self.overestimated(id).is_some() => {
                Some(Highlight::Overestimate)
            }
            Some(Overlay::Heuristic) => self
                .problem()
                .grid()
                .and_then(|_| self.problem().inconsistent_edges(id).next())
                .map(|_| Highlight::Inconsistent),
        }
    }

    /// The parents of the inspected node, which are painted over the rest.
    pub fn chain(&self) -> Vec<NodeId> {
        self.options.inspected.into_iter().flat_map(|id| self.view.parents(id)).collect()
    }

    /// The shorter path's own nodes, and those that it shares, while it is on show.
    pub fn shorter_nodes(&self) -> Option<[(Highlight, Vec<NodeId>); 2]> {
        let [found, shorter] = self.paths()?;
        let found: HashSet<&NodeId> = found.nodes.iter().collect();
        let (shared, own) = shorter.nodes.iter().partition(|id| found.contains(id));
        Some([(Highlight::Shorter, own), (Highlight::BothPaths, shared)])
    }
}

fn legs(problem: &Problem, path: &NodePath) -> HashMap<NodeId, PathStep> {
    let leg = |(index, (&id, cost)): (usize, (&NodeId, Cost))| {
        let next = path.nodes.get(index + 1).filter(|_| problem.grid().is_some());
        (id, PathStep { cost, onward: next.and_then(|next| id.pos().way_to(next.pos())) })
    };
    let legs = path.nodes.iter().zip(problem.costs_along(path)).enumerate().map(leg);
    legs.flat_map(|(id, leg)| [(id, leg), (problem.map_node(id), leg)]).collect()
}
