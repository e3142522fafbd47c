//! One search at one moment, seen through a lens.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::appearance::{Content, Face, Leg, TileText, Tint};
use super::display_state::{Look, Role};
use super::view_options::{Lens, Overlay};
use crate::graph::NodeId;
use crate::search::{Cost, Moment, NodePath, NodeValue, Phase, Problem, Round, Timeline, View};

pub struct Scene<'a> {
    pub view: View<'a>,
    pub lens: Lens<'a>,
    /// The nodes that a question is about.
    asked: Vec<NodeId>,
    /// Whether the step before is drawn as settled, because the next round is being asked about.
    is_calm: bool,
    /// While a shorter path is on show: each node of the found path and of that one.
    legs: OnceCell<[HashMap<NodeId, Leg>; 2]>,
}

impl<'a> Scene<'a> {
    pub fn new(timeline: &'a Timeline, wanted: Moment, lens: Lens<'a>) -> Self {
        let view = lens.view(timeline, wanted);
        let asked = match lens.veil.map(|_| timeline.nearest(wanted)) {
            None => Vec::new(),
            Some(Moment::Start) => vec![timeline.problem().start()],
            Some(hidden) => {
                let all = timeline.view(hidden).neighbors();
                all.iter().skip(view.neighbors().len()).map(|next| next.id).collect()
            }
        };
        let is_calm = lens
            .veil
            .is_some_and(|veil| veil.hidden.phase().is_none_or(|phase| phase == Phase::Pick));
        Self { view, lens, asked, is_calm, legs: OnceCell::new() }
    }

    pub fn problem(&self) -> &'a Problem {
        self.view.problem()
    }

    pub fn asked(&self) -> &[NodeId] {
        &self.asked
    }

    /// Whether the question is the start's figures, so that none may show.
    pub fn hides_start(&self) -> bool {
        self.lens.veil.is_some_and(|veil| veil.hidden == Moment::Start)
    }

    pub fn look(&self, id: NodeId) -> Option<Look> {
        let look = Look::of(&self.view, self.stand_in(id))?;
        let role = match look.role {
            _ if self.is_calm && self.view.is_closed(id) => Role::Closed,
            _ if self.is_calm => Role::Open,
            role => role,
        };
        Some(Look { role, ..look })
    }

    /// The current node, unless it is being drawn as settled.
    pub fn current(&self) -> Option<NodeId> {
        self.view.current().filter(|_| !self.is_calm).map(|node| node.id)
    }

    /// The node whose numbers a place on the map shows.
    pub fn stand_in(&self, id: NodeId) -> NodeId {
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
        let is_shown = self.lens.shows_shorter && self.lens.overlay.is_none();
        Some([self.view.path()?, self.view.shorter_path().filter(|_| is_shown)?])
    }

    pub fn face(&self, id: NodeId) -> Face {
        let (tint, content) = if let Some(overlay) = self.lens.overlay {
            self.under(overlay, id).unwrap_or_default()
        } else if let Some(paths) = self.paths() {
            self.on_paths(paths, id).unwrap_or_default()
        } else {
            let look = self.look(id);
            let shown = look.filter(|_| !self.hides_start());
            (
                look.map(|look| Tint::Role(look.role)),
                shown.map_or(Content::Nothing, Content::Figures),
            )
        };
        let is_wrong = self
            .lens
            .wrong
            .is_some_and(|wrong| wrong == id || self.problem().map_node(wrong) == id);
        let tint = if is_wrong && self.lens.overlay.is_none() { Some(Tint::Wrong) } else { tint };
        Face {
            tint,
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
            figures.has(NodeValue::H) && self.lens.overlay.is_none() && self.paths().is_none();
        self.face(id).content.tile_text(
            figures,
            if shows_h { self.problem().h(id).to_string() } else { String::new() },
        )
    }

    fn under(&self, overlay: Overlay, id: NodeId) -> Option<(Option<Tint>, Content)> {
        let (value, remark) = match overlay {
            _ if self.problem().is_wall(id) => return None,
            Overlay::Heuristic => {
                let is_grid = self.problem().grid().is_some();
                let truth =
                    self.lens.distances.and_then(|distances| distances.get(self.problem(), id));
                let remark = match self.overestimated(id) {
                    Some(truth) => Some(format!(">{truth}")),
                    None => truth.filter(|_| !is_grid).map(|truth| {
                        format!("{}{truth}", if self.problem().h(id) == truth { '=' } else { '<' })
                    }),
                };
                (self.problem().h(id).to_string(), remark)
            }
            Overlay::ClosingOrder => (self.view.closed_in(self.stand_in(id))?.to_string(), None),
        };
        Some((
            self.rough_tint(self.stand_in(id)),
            Content::Value(value, remark.unwrap_or_default()),
        ))
    }

    fn on_paths(&self, paths: [&NodePath; 2], id: NodeId) -> Option<(Option<Tint>, Content)> {
        let all = self.legs.get_or_init(|| paths.map(|path| legs(self.problem(), path)));
        let legs = all.each_ref().map(|legs| legs.get(&id).copied());
        let tint = match legs {
            [Some(_), Some(_)] => Tint::BothPaths,
            [Some(_), None] => Tint::Role(Role::Path),
            [None, Some(_)] => Tint::Shorter,
            [None, None] => return None,
        };
        Some((Some(tint), Content::Paths(legs)))
    }

    /// The true distance of a node whose H is above it.
    fn overestimated(&self, id: NodeId) -> Option<Cost> {
        self.lens.distances?.get(self.problem(), id).filter(|&truth| self.problem().h(id) > truth)
    }

    /// A tint that is quick to work out, for where a node has less than a character. It leaves out
    /// the open list, the paths and the current node.
    pub fn rough_tint(&self, id: NodeId) -> Option<Tint> {
        let order =
            |closed: Round| u64::from(closed.0 - 1) * 6 / u64::from(self.view.round().0.max(1));
        match self.lens.overlay {
            None => self.view.closed_in(id).map(|_| Tint::Role(Role::Closed)),
            Some(Overlay::ClosingOrder) => {
                self.view.closed_in(id).map(|round| Tint::Order(order(round) as u8))
            }
            Some(Overlay::Heuristic) if self.overestimated(id).is_some() => {
                Some(Tint::Overestimate)
            }
            Some(Overlay::Heuristic) => self
                .problem()
                .grid()
                .and_then(|_| self.problem().inconsistent_edges(id).next())
                .map(|_| Tint::Inconsistent),
        }
    }

    /// The parents of the inspected node, which are painted over the rest.
    pub fn chain(&self) -> Vec<NodeId> {
        self.lens.inspected.into_iter().flat_map(|id| self.view.parents(id)).collect()
    }

    /// The shorter path's own nodes, and those that it shares, while it is on show.
    pub fn shorter_nodes(&self) -> Option<[(Tint, Vec<NodeId>); 2]> {
        let [found, shorter] = self.paths()?;
        let found: HashSet<&NodeId> = found.nodes.iter().collect();
        let (shared, own) = shorter.nodes.iter().partition(|id| found.contains(id));
        Some([(Tint::Shorter, own), (Tint::BothPaths, shared)])
    }
}

fn legs(problem: &Problem, path: &NodePath) -> HashMap<NodeId, Leg> {
    let leg = |(index, (&id, cost)): (usize, (&NodeId, Cost))| {
        let next = path.nodes.get(index + 1).filter(|_| problem.grid().is_some());
        (id, Leg { cost, onward: next.and_then(|next| id.pos().way_to(next.pos())) })
    };
    let legs = path.nodes.iter().zip(problem.costs_along(path)).enumerate().map(leg);
    legs.flat_map(|(id, leg)| [(id, leg), (problem.map_node(id), leg)]).collect()
}
