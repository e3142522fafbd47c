//! What fills a pane: a grid, a graph, or nothing where a graph is too large to draw.

use std::rc::Rc;

use ratatui::layout::{Position, Rect, Size};

use super::chart::Chart;
use super::scale::Board;
use crate::app::camera::Viewport;
use crate::grid::Pos;
use crate::scene::plan::Plan;

pub enum Picture {
    Grid(Board),
    Graph(Chart),
    Nothing(Rect),
}

impl Picture {
    /// Its part of the viewport.
    pub fn viewport(&self) -> Viewport {
        let (detail, fit, first, cells) = match self {
            Self::Grid(board) => (board.scale.detail, board.fit, board.first, board.cells),
            Self::Graph(chart) => {
                (chart.detail(), chart.fit, chart.first, (chart.area.width, chart.area.height))
            }
            Self::Nothing(_) => Default::default(),
        };
        Viewport {
            detail,
            fit,
            first,
            cells,
            is_graph: !matches!(self, Self::Grid(_)),
            ..Viewport::default()
        }
    }

    pub fn plan(&self) -> Option<Rc<Plan>> {
        if let Self::Graph(chart) = self { Some(chart.plan.clone()) } else { None }
    }

    #[cfg(test)]
    pub fn board(&self) -> Option<Board> {
        if let Self::Grid(board) = self { Some(*board) } else { None }
    }

    pub fn contains(&self, at: Position) -> bool {
        matches!(self, Self::Grid(Board { area, .. }) | Self::Graph(Chart { area, .. }) if area.contains(at))
    }

    /// The cell, or the character of a plan, that is nearest to a place on the screen.
    pub fn nearest(&self, at: Position) -> Pos {
        match self {
            Self::Grid(board) => board.nearest_cell(at),
            Self::Graph(chart) => chart.nearest(at),
            Self::Nothing(_) => Pos::default(),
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
