//! Combines the map with a [`Scene`] to choose each node's paint and mark.
//!
//! The scene knows what the search did with a node, and the map knows whether the node is a wall,
//! terrain, the start or the goal. The result is a [`Tile`], which every kind of picture can draw.

use crate::graph::{Graph, NodeId};
use crate::graph_layout::GraphElement;
use crate::grid::{Cell, Endpoint, Pos};
use crate::scene::{Highlight, NodeAppearance, NodeContent, NodeRole, Scene};
use crate::tui::app::App;
use crate::tui::ui::palette::Paint;

/// What one pane's picture is drawn from.
#[derive(Clone, Copy)]
pub struct StyledScene<'a> {
    pub app: &'a App,
    /// It is `None` while the map lacks a start or a goal, because there is no search then.
    pub scene: Option<&'a Scene<'a>>,
}

/// Everything needed to draw the box that stands for one cell or node.
#[derive(Clone)]
pub struct Tile {
    pub paint: Paint,
    /// The character that shows the node's state where there is no color, or a space for none.
    pub mark: char,
    /// Whether the current question asks about this node.
    pub is_asked: bool,
    pub content: NodeContent,
    pub endpoint: Option<Endpoint>,
    /// The cost factor of a cell of terrain. It is `None` for floor, walls and other nodes.
    pub terrain_cost: Option<u8>,
}

impl StyledScene<'_> {
    /// A grid's start and goal, as far as they have been placed.
    pub fn grid_endpoints(self) -> impl Iterator<Item = (Endpoint, Pos)> {
        let endpoints = self.app.file().draft().into_iter().flat_map(|draft| draft.endpoints());
        endpoints.filter_map(|(endpoint, pos)| Some((endpoint, pos?)))
    }

    /// The inspected node's ancestors, back to the start.
    pub fn inspected_path(self) -> Vec<NodeId> {
        self.scene.map(Scene::inspected_ancestors).unwrap_or_default()
    }

    /// The node under the cursor, if the cursor is visible.
    pub fn cursor(self) -> Option<NodeId> {
        match self.app.shown_cursor()? {
            GraphElement::Node(node) => Some(node),
            GraphElement::Edge(..) => None,
        }
    }

    /// The grid's cell at a position, or `None` outside the grid.
    pub fn cell(self, pos: Pos) -> Option<Cell> {
        self.app.file().draft()?.grid.get(pos)
    }

    /// The tile of a graph's node.
    pub fn node_tile(self, graph: &Graph, id: NodeId) -> Tile {
        let endpoint = if graph.start == Some(id) {
            Some(Endpoint::Start)
        } else if graph.goals.contains(&id) {
            Some(Endpoint::Goal)
        } else {
            None
        };
        self.tile(id, Paint::Node, endpoint)
    }

    /// The tile of a grid's cell.
    pub fn cell_tile(self, pos: Pos) -> Tile {
        let cell = self.cell(pos).unwrap_or(Cell::WALL);
        let base_paint = match cell {
            Cell::WALL => Paint::Wall,
            Cell::FLOOR => Paint::Floor,
            _ => Paint::Terrain,
        };
        let endpoint = self
            .grid_endpoints()
            .find(|&(_, endpoint_pos)| endpoint_pos == pos)
            .map(|(endpoint, _)| endpoint);
        Tile { terrain_cost: cell.terrain_factor(), ..self.tile(pos.into(), base_paint, endpoint) }
    }

    /// The tile of any node. `base_paint` is used if the node is not highlighted or an endpoint.
    pub fn tile(self, id: NodeId, base_paint: Paint, endpoint: Option<Endpoint>) -> Tile {
        let NodeAppearance { highlight, content, is_asked } =
            self.scene.map(|scene| scene.appearance(id)).unwrap_or_default();
        let mark = match highlight {
            None | Some(Highlight::ClosingOrder(_)) => ' ',
            Some(highlight) => Paint::of_highlight(highlight).glyph(),
        };

        // The start and the goal mostly keep their own colors, so that they stay easy to find.
        let overrides_endpoint = matches!(
            highlight,
            Some(
                Highlight::Role(NodeRole::Current) | Highlight::Overestimate | Highlight::WrongPick
            )
        );
        let paint = match endpoint {
            Some(endpoint) if !overrides_endpoint => Paint::of_endpoint(endpoint),
            _ => highlight.map_or(base_paint, Paint::of_highlight),
        };
        Tile { paint, mark, is_asked, content, endpoint, terrain_cost: None }
    }
}
