//! One side's scene in the terminal's terms: a paint and a mark for each tile.

use crate::graph::{Graph, NodeId};
use crate::grid::{Cell, Draft, Endpoint, Pos};
use crate::scene::{Highlight, NodeAppearance, NodeContent, NodeRole, Scene};
use crate::tui::app::App;
use crate::tui::ui::palette::Paint;

#[derive(Clone, Copy)]
pub struct StyledScene<'a> {
    pub app: &'a App,
    /// There is none while the map lacks an end.
    pub scene: Option<&'a Scene<'a>>,
}

#[derive(Clone)]
pub struct Tile {
    pub paint: Paint,
    /// What stands for its paint where there is no color.
    pub mark: char,
    pub is_asked: bool,
    pub content: NodeContent,
    pub end: Option<Endpoint>,
    pub roughness: Option<u8>,
}

impl StyledScene<'_> {
    pub fn ends(self) -> impl Iterator<Item = (Endpoint, Pos)> + use<> {
        self.app
            .file()
            .draft()
            .map(Draft::ends)
            .into_iter()
            .flatten()
            .filter_map(|(end, pos)| Some((end, pos?)))
    }

    pub fn chain(self) -> Vec<NodeId> {
        self.scene.map(Scene::chain).unwrap_or_default()
    }

    /// The cell under the cursor, if that is on show.
    pub fn cursor(self) -> Option<NodeId> {
        self.app.shown_cursor().and(self.app.editor.node())
    }

    pub fn node_tile(self, graph: &Graph, id: NodeId) -> Tile {
        let end = if graph.start == Some(id) {
            Some(Endpoint::Start)
        } else {
            graph.goals.contains(&id).then_some(Endpoint::Goal)
        };
        self.tile(id, Paint::Node, end)
    }

    pub fn cell(self, pos: Pos) -> Option<Cell> {
        self.app.file().draft()?.grid.get(pos)
    }

    pub fn cell_tile(self, pos: Pos) -> Tile {
        let cell = self.cell(pos).unwrap_or(Cell::WALL);
        let ground = match cell {
            Cell::WALL => Paint::Wall,
            Cell::FLOOR => Paint::Floor,
            _ => Paint::Terrain,
        };
        let end = self.ends().find(|&(_, at)| at == pos).map(|(end, _)| end);
        Tile { roughness: cell.roughness(), ..self.tile(pos.into(), ground, end) }
    }

    pub fn tile(self, id: NodeId, ground: Paint, end: Option<Endpoint>) -> Tile {
        let NodeAppearance { highlight: tint, content, is_asked } =
            self.scene.map(|scene| scene.appearance(id)).unwrap_or_default();
        let mark = tint
            .filter(|tint| !matches!(tint, Highlight::Order(_)))
            .map_or(' ', |tint| Paint::of_highlight(tint).glyph());
        let paint = match (tint, end) {
            (
                Some(
                    tint @ (Highlight::Role(NodeRole::Current)
                    | Highlight::Overestimate
                    | Highlight::Wrong),
                ),
                _,
            ) => Paint::of_highlight(tint),
            // The ends keep their colors, so that they stay easy to find.
            (_, Some(end)) => Paint::of_endpoint(end),
            _ => tint.map_or(ground, Paint::of_highlight),
        };
        Tile { paint, mark, is_asked, content, end, roughness: None }
    }
}
