//! What fills a pane: a map, the search tree, or a puzzle's boards.

pub mod big_digits;
pub mod graph;
pub mod graph_placement;
pub mod grid;
pub mod grid_scale;
pub mod grid_tile;
pub mod half_blocks;
pub mod puzzle;
pub mod puzzle_card;
pub mod puzzle_editor;
pub mod styled_scene;
pub mod tree;

use std::rc::Rc;

use ratatui::layout::{Position, Rect, Size};

use super::number_widths::cell_widths;
use crate::graph::NodeId;
use crate::graph_layout::GraphLayout;
use crate::grid::Pos;
use crate::mapfile::DraftInstance;
use crate::tui::app::camera::Viewport;
use crate::tui::app::{App, Mode};
use graph_placement::GraphPlacement;
use grid_scale::GridPlacement;
use puzzle::Cards;
use puzzle_editor::PuzzleEditorPicture;
use tree::TreePicture;

pub enum Picture {
    Grid(GridPlacement),
    Graph(GraphPlacement),
    Tree(TreePicture),
    Boards(Cards),
    Tiles(PuzzleEditorPicture),
    /// A graph that is too large to draw, and has no search yet.
    Nothing(Rect),
}

impl Picture {
    /// The picture that is asked for, or else the tree, which fits anywhere.
    pub fn new(app: &App, side: usize, place: Rect) -> Self {
        let scene = app.searches.sides().get(side).map(|timeline| app.scene(side, timeline));
        let own = match &app.file().instance {
            _ if app.wants_tree() && scene.is_some() => None,
            DraftInstance::Grid(draft) => Some(Self::Grid(GridPlacement::new(
                place,
                &draft.grid,
                cell_widths(app),
                &app.camera,
            ))),
            DraftInstance::Graph(graph) => GraphPlacement::new(app, graph, place).map(Self::Graph),
            &DraftInstance::Puzzle(puzzle) if matches!(app.mode, Mode::Edit) => {
                Some(Self::Tiles(PuzzleEditorPicture::new(puzzle, place)))
            }
            DraftInstance::Puzzle(_) => scene
                .as_ref()
                .and_then(|scene| Cards::new(app, scene, place, side == 0))
                .map(Self::Boards),
        };
        own.or_else(|| {
            scene.map(|scene| Self::Tree(TreePicture::new(app, &scene, place, side == 0)))
        })
        .unwrap_or(Self::Nothing(place))
    }

    /// The node at a place on the screen, in a picture that is no map.
    pub fn node_at(&self, at: Position) -> Option<NodeId> {
        match self {
            Self::Tree(tree) => tree.node_at(at),
            Self::Boards(cards) => cards.node_at(at),
            _ => None,
        }
    }

    /// Its part of the viewport.
    pub fn viewport(&self) -> Viewport {
        let (detail, fit, first, cells) = match self {
            Self::Grid(board) => {
                (board.scale.detail, board.fitting_detail, board.top_left, board.cells)
            }
            Self::Graph(chart) => {
                (chart.detail(), chart.fit, chart.first, (chart.area.width, chart.area.height))
            }
            _ => Default::default(),
        };
        Viewport {
            detail,
            fit,
            first,
            cells,
            is_graph: !matches!(self, Self::Grid(_)),
            tree: if let Self::Tree(tree) = self { Some(tree.hidden()) } else { None },
            ..Viewport::default()
        }
    }

    pub fn plan(&self) -> Option<Rc<GraphLayout>> {
        if let Self::Graph(chart) = self { Some(chart.plan.clone()) } else { None }
    }

    #[cfg(test)]
    pub fn board(&self) -> Option<GridPlacement> {
        if let Self::Grid(board) = self { Some(*board) } else { None }
    }

    pub fn contains(&self, at: Position) -> bool {
        match self {
            Self::Grid(GridPlacement { area, .. }) | Self::Graph(GraphPlacement { area, .. }) => {
                area.contains(at)
            }
            Self::Tiles(editor) => editor.contains(at),
            _ => false,
        }
    }

    /// The cell, or the character of a plan, that is nearest to a place on the screen.
    pub fn nearest(&self, at: Position) -> Pos {
        match self {
            Self::Grid(board) => board.nearest_cell(at),
            Self::Graph(chart) => chart.nearest(at),
            Self::Tiles(editor) => editor.nearest(at),
            _ => Pos::default(),
        }
    }

    /// How many characters make one stride of the camera, and how many cells that is.
    pub fn stride(&self) -> (Size, (u16, u16)) {
        if let Self::Grid(board) = self {
            (board.scale.pitch, board.scale.detail.span())
        } else {
            (Size::new(1, 1), (1, 1))
        }
    }
}
