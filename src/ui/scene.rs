//! What each cell of one side shows, once overlays and veils have had their say.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::palette::Paint;
use crate::app::App;
use crate::app::quiz::Question;
use crate::app::showing::Overlay;
use crate::graph::NodeId;
use crate::grid::{Cell, Endpoint, Pos};
use crate::search::{Distances, Leg, Look, Moment, Phase, Role, Round, Route, View};

pub struct Scene<'a> {
    pub app: &'a App,
    /// There is none while the map lacks an end.
    pub view: Option<&'a View<'a>>,
    distances: Option<&'a Distances>,
    /// The cells that a question is about.
    asked: Vec<Pos>,
    /// Whether the step before is drawn as settled, because a question is being asked.
    is_calm: bool,
    /// While a shorter path is on show: each cell of the found path and of that one.
    legs: OnceCell<[HashMap<Pos, Leg>; 2]>,
}

#[derive(Clone)]
pub struct Tile {
    pub paint: Paint,
    /// What stands for its paint where there is no color.
    pub mark: char,
    pub is_asked: bool,
    pub content: Content,
    pub end: Option<Endpoint>,
    pub roughness: Option<u8>,
}

#[derive(Clone)]
pub enum Content {
    Nothing,
    Figures(Look),
    /// An overlay's value, and a remark below it.
    Value(String, String),
    /// The cell on the found path, and on the shorter one.
    Paths([Option<Leg>; 2]),
}

impl<'a> Scene<'a> {
    pub fn new(app: &'a App, side: usize, view: Option<&'a View<'a>>) -> Self {
        let veiled = view.filter(|_| app.is_veiled());
        let asked = match (app.question(), veiled) {
            (Some(Question::Neighbor { neighbor, .. }), _) => vec![neighbor.id.pos()],
            (_, Some(view)) => {
                view.asked(view.timeline.nearest(app.wanted)).into_iter().map(NodeId::pos).collect()
            }
            _ => Vec::new(),
        };
        let is_calm =
            veiled.is_some() && app.moment().phase().is_none_or(|phase| phase == Phase::Pick);
        Self {
            app,
            view,
            distances: app.searches.distances(side),
            asked,
            is_calm,
            legs: OnceCell::new(),
        }
    }

    pub fn look(&self, pos: Pos) -> Option<Look> {
        let view = self.view?;
        let look = view.look(pos.into())?;
        let role = match look.role {
            _ if self.is_calm && view.is_closed(pos.into()) => Role::Closed,
            _ if self.is_calm => Role::Open,
            role => role,
        };
        Some(Look { role, ..look })
    }

    /// The current cell, unless it is being drawn as settled.
    pub fn current(&self) -> Option<Pos> {
        self.view?.current().filter(|_| !self.is_calm).map(|cell| cell.id.pos())
    }

    pub fn ends(&self) -> impl Iterator<Item = (Endpoint, Pos)> + use<> {
        self.app.document.now.file.ends().into_iter().filter_map(|(end, pos)| Some((end, pos?)))
    }

    /// The found path and a shorter one, while they are shown in place of the search.
    pub fn paths(&self) -> Option<[&'a Route; 2]> {
        let view =
            self.view.filter(|_| self.app.showing.better_path && self.app.overlay().is_none())?;
        Some([view.path()?, self.app.better_path(view.timeline)?])
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        let cell = self.app.grid().get(pos).unwrap_or(Cell::WALL);
        let ground = match cell {
            Cell::WALL => Paint::Wall,
            Cell::FLOOR => Paint::Floor,
            _ => Paint::Terrain,
        };
        let end = self.ends().find(|&(_, at)| at == pos).map(|(end, _)| end);
        let mut tile = Tile {
            paint: ground,
            mark: ' ',
            is_asked: self.asked.contains(&pos),
            content: Content::Nothing,
            end,
            roughness: cell.roughness(),
        };
        if let Some((paint, content)) = self.overlay(pos) {
            tile.paint = paint.unwrap_or(ground);
            tile.mark = if paint == Some(Paint::Overestimate) { tile.paint.glyph() } else { ' ' };
            tile.content = content;
        } else if let Some(paths) = self.paths() {
            let by_cell = |path| {
                self.view
                    .into_iter()
                    .flat_map(|view| view.problem().legs(path))
                    .map(|leg| (leg.id.pos(), leg))
                    .collect()
            };
            let legs = self
                .legs
                .get_or_init(|| paths.map(by_cell))
                .each_ref()
                .map(|legs| legs.get(&pos).copied());
            tile.paint = match legs {
                [Some(_), Some(_)] => Paint::BothPaths,
                [Some(_), None] => Paint::Cell(Role::Path),
                [None, Some(_)] => Paint::Better,
                [None, None] => return tile,
            };
            (tile.mark, tile.content) = (tile.paint.glyph(), Content::Paths(legs));
        } else if let Some(look) = self.look(pos).filter(|_| self.app.overlay().is_none()) {
            (tile.paint, tile.mark, tile.content) =
                (Paint::Cell(look.role), look.role.mark(), Content::Figures(look));
        }
        // The ends keep their colors, so that they stay easy to find.
        if tile.paint != Paint::Cell(Role::Current) && tile.paint != Paint::Overestimate {
            tile.paint = end.map_or(tile.paint, end_paint);
        }
        if tile.is_asked && self.app.moment() == Moment::Start {
            tile.content = Content::Nothing;
        }
        tile
    }

    /// The overlay's value for a cell, with a color if it has one.
    fn overlay(&self, pos: Pos) -> Option<(Option<Paint>, Content)> {
        let view = self.view.filter(|_| self.app.grid().is_free(pos))?;
        match self.app.overlay()? {
            Overlay::Heuristic => {
                let h = view.problem().estimate(pos.into());
                let truth = self
                    .distances
                    .and_then(|distances| distances.get(pos.into()))
                    .filter(|&truth| h > truth);
                let remark = truth.map(|truth| format!(">{truth}")).unwrap_or_default();
                Some((truth.map(|_| Paint::Overestimate), Content::Value(h.to_string(), remark)))
            }
            Overlay::ClosingOrder => {
                let round = view.closed_in(pos.into())?;
                Some((
                    Some(order_paint(round, view)),
                    Content::Value(round.to_string(), String::new()),
                ))
            }
        }
    }

    /// A cell's color where it has less than a character, leaving out what `highlights` adds.
    pub fn block_paint(&self, pos: Pos) -> Option<Paint> {
        let view = self.view?;
        match self.app.overlay() {
            None => view.closed_in(pos.into()).map(|_| Paint::Cell(Role::Closed)),
            Some(Overlay::ClosingOrder) => {
                view.closed_in(pos.into()).map(|round| order_paint(round, view))
            }
            Some(Overlay::Heuristic) => self
                .distances?
                .get(pos.into())
                .filter(|&truth| view.problem().estimate(pos.into()) > truth)
                .map(|_| Paint::Overestimate),
        }
    }

    /// The parents of the inspected cell, which are painted over the rest.
    pub fn chain(&self) -> Vec<Pos> {
        let parents =
            self.view.zip(self.app.inspected()).map(|(view, pos)| view.parents(pos.into()));
        parents.into_iter().flatten().map(NodeId::pos).collect()
    }

    /// Where a cell has less than a character: what is painted over the search, in order.
    pub fn highlights(&self) -> Vec<(Paint, Vec<Pos>)> {
        let paths = self.paths().into_iter().flat_map(|[found, better]| {
            let found: HashSet<Pos> = found.nodes.iter().map(|id| id.pos()).collect();
            let (shared, own) =
                better.nodes.iter().map(|id| id.pos()).partition(|pos| found.contains(pos));
            [(Paint::Better, own), (Paint::BothPaths, shared)]
        });
        paths.chain([(Paint::Chain, self.chain())]).collect()
    }

    pub fn asked(&self) -> &[Pos] {
        &self.asked
    }
}

pub fn end_paint(end: Endpoint) -> Paint {
    if end == Endpoint::Start { Paint::Start } else { Paint::Goal }
}

fn order_paint(closed: Round, view: &View) -> Paint {
    Paint::Order((u64::from(closed.0 - 1) * 6 / u64::from(view.round().0.max(1))) as u8)
}
