//! A graph's plan on a piece of the screen.

use std::rc::Rc;

use ratatui::layout::{Position, Rect};

use crate::graph::Graph;
use crate::graph_layout::{Area, GraphLayout, TileDetail, TileRequirements};
use crate::grid::Pos;
use crate::scene::digits;
use crate::tui::app::App;
use crate::tui::app::camera::Detail;

pub struct GraphPlacement {
    pub plan: Rc<GraphLayout>,
    /// Where the part of the plan that is in sight goes.
    pub area: Rect,
    /// The top left character of that part.
    pub first: Pos,
    pub fit: Detail,
}

impl GraphPlacement {
    /// There is none for a graph that is too large to draw.
    pub fn new(app: &App, graph: &Graph, place: Rect) -> Option<Self> {
        // A column at the left keeps a tile off the window's edge, and has room for the cursor.
        let area = Rect { x: place.x + 1, width: place.width.saturating_sub(1), ..place };
        let digits =
            (graph.nodes().len() < 1000).then(|| digits::of_tiles(graph, &app.scenes()))?;
        let plan = |shapes| {
            app.planner.layout(
                graph,
                (area.width, area.height),
                TileRequirements { digits, has_marks: app.display.has_marks() },
                shapes,
            )
        };
        let fitting = plan(&[TileDetail::Roomy, TileDetail::Full, TileDetail::Brief])?;
        let fit = detail(&fitting);
        let plan = match app.camera.zoom.filter(|&zoom| zoom != fit) {
            None => fitting,
            Some(Detail::Numbers) => plan(&[TileDetail::Full])?,
            Some(_) => plan(&[TileDetail::Brief])?,
        };
        let first = |center: u16, seen: u16, all: u16| {
            center.saturating_sub(seen / 2).min(all.saturating_sub(seen))
        };
        let first = Pos::new(
            first(app.camera.center.x, area.width, plan.size.0),
            first(app.camera.center.y, area.height, plan.size.1),
        );
        Some(Self { plan, area, first, fit })
    }

    pub fn detail(&self) -> Detail {
        detail(&self.plan)
    }

    /// Where a part of the plan is on screen, if all of it is. Half a number would be a wrong one.
    pub fn rect(&self, Area { x, y, width, height }: Area) -> Option<Rect> {
        let rect = Rect::new(
            self.area.x + x.checked_sub(self.first.x)?,
            self.area.y + y.checked_sub(self.first.y)?,
            width,
            height,
        );
        (rect.right() <= self.area.right() && rect.bottom() <= self.area.bottom()).then_some(rect)
    }

    pub fn cell(&self, Pos { x, y }: Pos) -> Option<Rect> {
        self.rect(Area { x, y, width: 1, height: 1 })
    }

    /// The character in sight that is nearest to a place on the screen.
    pub fn nearest(&self, at: Position) -> Pos {
        let along =
            |at: u16, from: u16, seen: u16| at.saturating_sub(from).min(seen.saturating_sub(1));
        Pos::new(
            self.first.x + along(at.x, self.area.x, self.area.width),
            self.first.y + along(at.y, self.area.y, self.area.height),
        )
    }
}

fn detail(plan: &GraphLayout) -> Detail {
    if plan.shape == TileDetail::Brief { Detail::FOnly } else { Detail::Numbers }
}
