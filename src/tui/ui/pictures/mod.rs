//! The picture that fills a pane: a grid, a graph, the search tree, or a puzzle's boards.
//!
//! [`Picture::new`] chooses the kind of picture and fits it into an area. The same value is then
//! used to draw the picture and to find what is under the mouse, so the two always agree.

pub mod big_digits;
mod branches;
mod graph;
pub mod graph_placement;
mod graph_tile;
mod grid;
pub mod grid_scale;
mod grid_tile;
mod half_blocks;
pub mod puzzle;
mod puzzle_card;
pub mod puzzle_editor;
mod styled_scene;
pub mod tree;
mod tree_node;
pub mod tree_outline;

use std::rc::Rc;

use ratatui::layout::{Position, Rect, Size};

use super::canvas::{Canvas, nth_row};
use super::number_widths::cell_widths;
use super::palette::Paint;
use crate::graph::NodeId;
use crate::graph_layout::GraphLayout;
use crate::grid::Pos;
use crate::mapfile::DraftInstance;
use crate::scene::Scene;
use crate::tui::app::camera::Viewport;
use crate::tui::app::{App, Mode};
use graph_placement::GraphPlacement;
use grid_scale::GridPlacement;
use puzzle::PuzzlePicture;
use puzzle_editor::PuzzleEditorPicture;
use styled_scene::StyledScene;
use tree::TreePicture;
use tree_outline::OutlinePicture;

/// A picture that has been fitted into an area of the screen.
pub enum Picture {
    Grid(GridPlacement),
    Graph(GraphPlacement),
    Tree(TreePicture),
    /// A search tree that is too wide to draw from the top down.
    TreeOutline(OutlinePicture),
    /// The boards that a puzzle's search has reached.
    PuzzleBoards(PuzzlePicture),
    /// A puzzle's start and goal, while they are being edited or asked about.
    PuzzleEditor(PuzzleEditorPicture),
    /// A message in place of a graph that is too large to draw and has no search tree yet.
    TooLarge(Rect),
}

impl Picture {
    /// The picture for one side: 0 for the main search, and 1 for the one it is compared with.
    ///
    /// If the problem's own picture does not fit, the search tree is shown, which fits anywhere.
    pub fn new(app: &App, side: usize, bounds: Rect) -> Self {
        let scene = app.searches.sides().get(side).map(|timeline| app.scene(side, timeline));
        let is_main = side == 0;

        let prefers_tree = app.wants_tree() && scene.is_some();
        if !prefers_tree
            && let Some(picture) = Self::of_problem(app, scene.as_ref(), bounds, is_main)
        {
            return picture;
        }
        match scene {
            Some(scene) => Self::of_tree(app, &scene, bounds, is_main),
            None => Self::TooLarge(bounds),
        }
    }

    pub fn of_tree(app: &App, scene: &Scene, bounds: Rect, is_main: bool) -> Self {
        match TreePicture::new(app, scene, bounds, is_main) {
            Some(tree) => Self::Tree(tree),
            None => Self::TreeOutline(OutlinePicture::new(app, scene, bounds, is_main)),
        }
    }

    /// The picture of the grid, graph or puzzle itself, or `None` if it does not fit.
    fn of_problem(app: &App, scene: Option<&Scene>, bounds: Rect, is_main: bool) -> Option<Self> {
        match &app.file().instance {
            DraftInstance::Grid(draft) => {
                let widths = cell_widths(app);
                Some(Self::Grid(GridPlacement::new(bounds, &draft.grid, widths, &app.camera)))
            }
            DraftInstance::Graph(graph) => GraphPlacement::new(app, graph, bounds).map(Self::Graph),
            DraftInstance::Puzzle(puzzle) if matches!(app.mode, Mode::Edit | Mode::Practice) => {
                Some(Self::PuzzleEditor(PuzzleEditorPicture::new(*puzzle, bounds)))
            }
            DraftInstance::Puzzle(_) => {
                PuzzlePicture::new(app, scene?, bounds, is_main).map(Self::PuzzleBoards)
            }
        }
    }

    /// `scene` is `None` while there is no search, because the map lacks a start or a goal.
    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: Option<&Scene>, is_main: bool) {
        match self {
            Self::Grid(placement) => grid::draw(canvas, StyledScene { app, scene }, placement),
            Self::Graph(placement) => graph::draw(canvas, StyledScene { app, scene }, placement),
            Self::Tree(tree) => {
                if let Some(scene) = scene {
                    tree.draw(canvas, app, scene, is_main);
                }
            }
            Self::TreeOutline(outline) => {
                if let Some(scene) = scene {
                    outline.draw(canvas, app, scene, is_main);
                }
            }
            Self::PuzzleBoards(cards) => {
                if let Some(scene) = scene {
                    cards.draw(canvas, app, scene, is_main);
                }
            }
            Self::PuzzleEditor(editor) => editor.draw(canvas, app, scene),
            Self::TooLarge(area) => {
                let middle_row = nth_row(*area, usize::from(area.height / 2));
                let message = format!("  {}", app.lang.too_large_to_draw());
                canvas.write(middle_row, &message, Paint::Muted);
            }
        }
    }

    /// The search node at a screen position, in a picture that shows the search and not the map.
    pub fn node_at(&self, position: Position) -> Option<NodeId> {
        match self {
            Self::Tree(tree) => tree.node_at(position),
            Self::TreeOutline(outline) => outline.node_at(position),
            Self::PuzzleBoards(cards) => cards.node_at(position),
            Self::Grid(_) | Self::Graph(_) | Self::PuzzleEditor(_) | Self::TooLarge(_) => None,
        }
    }

    /// Whether a screen position is on a map, where [`Self::nearest_map_pos`] tells what it points at.
    pub fn is_on_map(&self, position: Position) -> bool {
        match self {
            Self::Grid(placement) => placement.area.contains(position),
            Self::Graph(placement) => placement.area.contains(position),
            Self::PuzzleEditor(editor) => editor.contains(position),
            Self::Tree(_) | Self::TreeOutline(_) | Self::PuzzleBoards(_) | Self::TooLarge(_) => {
                false
            }
        }
    }

    /// The position on the map that is nearest to a screen position: a grid's cell, a character of
    /// a graph's layout, or a slot of the puzzle editor.
    pub fn nearest_map_pos(&self, position: Position) -> Pos {
        match self {
            Self::Grid(placement) => placement.nearest_cell(position),
            Self::Graph(placement) => placement.nearest_character(position),
            Self::PuzzleEditor(editor) => editor.nearest(position),
            Self::Tree(_) | Self::TreeOutline(_) | Self::PuzzleBoards(_) | Self::TooLarge(_) => {
                Pos::default()
            }
        }
    }

    /// Tells the camera what is visible. The fields about the lists and the help are left empty.
    pub fn viewport(&self) -> Viewport {
        // The camera treats every picture that is not a grid as it treats a graph.
        let not_a_grid = Viewport { is_graph: true, ..Viewport::default() };
        match self {
            Self::Grid(placement) => Viewport {
                detail: placement.scale.detail,
                fitting_detail: placement.fitting_detail,
                top_left: placement.top_left,
                visible_cells: placement.visible_cell_counts,
                ..Viewport::default()
            },
            Self::Graph(placement) => Viewport {
                detail: placement.detail(),
                fitting_detail: placement.fitting_detail,
                top_left: placement.top_left,
                visible_cells: (placement.area.width, placement.area.height),
                ..not_a_grid
            },
            Self::Tree(_) => Viewport { shows_tree: true, ..not_a_grid },
            Self::TreeOutline(outline) => Viewport {
                shows_tree: true,
                hidden_outline_rows: Some(outline.hidden_row_counts()),
                ..not_a_grid
            },
            Self::PuzzleBoards(_) | Self::PuzzleEditor(_) | Self::TooLarge(_) => not_a_grid,
        }
    }

    /// The smallest step of panning: its size on the screen, and its cells across and down.
    pub fn pan_step(&self) -> (Size, (u16, u16)) {
        match self {
            Self::Grid(placement) => (placement.scale.pitch, placement.scale.detail.block_size()),
            Self::Graph(_)
            | Self::Tree(_)
            | Self::TreeOutline(_)
            | Self::PuzzleBoards(_)
            | Self::PuzzleEditor(_)
            | Self::TooLarge(_) => (Size::new(1, 1), (1, 1)),
        }
    }

    /// The graph's layout, if the picture is a graph.
    pub fn graph_layout(&self) -> Option<Rc<GraphLayout>> {
        if let Self::Graph(placement) = self { Some(Rc::clone(&placement.layout)) } else { None }
    }

    /// The grid's placement, if the picture is a grid.
    #[cfg(test)]
    pub fn grid_placement(&self) -> Option<GridPlacement> {
        if let Self::Grid(placement) = self { Some(*placement) } else { None }
    }
}
