//! Finds a place for the word "start" or "goal" beside each endpoint's tile.

use super::area::{Area, Gaps, Size};
use super::occupancy::Occupancy;
use crate::graph::Graph;
use crate::grid::Endpoint;

/// This has room for either word in either language.
const CAPTION_SIZE: Size = (5, 1);

/// Where an endpoint is named.
#[derive(Clone, Copy, Debug)]
pub struct Caption {
    pub endpoint: Endpoint,
    pub area: Area,
    pub tile: Area,
}

impl Caption {
    /// The part of the caption's area for a word of this width, as near to the tile as it can be.
    pub fn word_area(self, width: u16) -> Area {
        let last_x = self.area.x + self.area.width.saturating_sub(width);
        let centered = (2 * self.tile.x + self.tile.width).saturating_sub(width) / 2;
        Area { x: centered.clamp(self.area.x, last_x), width, ..self.area }
    }
}

/// An endpoint gets no caption only if other tiles and labels surround it completely.
pub fn place_captions(graph: &Graph, tiles: &[Area], occupancy: &mut Occupancy) -> Vec<Caption> {
    let start = graph.start.map(|id| (Endpoint::Start, id));
    let goals = graph.goals.iter().map(|&id| (Endpoint::Goal, id));

    let mut captions = Vec::new();
    for (endpoint, id) in start.into_iter().chain(goals) {
        let tile = tiles[id.index()];
        if let Some(area) = best_area(tile, tiles, occupancy) {
            occupancy.block(area);
            captions.push(Caption { endpoint, area, tile });
        }
    }
    captions
}

/// It matters most that the caption cannot be taken for another tile's, and next that it covers no
/// line. Of the remaining places, those centered above or below the tile are best.
fn best_area(tile: Area, tiles: &[Area], occupancy: &Occupancy) -> Option<Area> {
    let (width, height) = CAPTION_SIZE;
    let mut candidates = Vec::new();
    for pos in tile.with_margin(width + 1, height).cells() {
        let area =
            Area::at_corner(occupancy.canvas_size, (pos.x.into(), pos.y.into()), CAPTION_SIZE);
        let Gaps { columns, rows } = area.gaps(tile);
        let adjoins_tile = (columns == 1 && rows < 0) || (rows == 0 && columns < 0);
        if adjoins_tile && occupancy.is_free(area) {
            candidates.push(area);
        }
    }

    candidates.into_iter().min_by_key(|&area| {
        let touches_other_tile = tiles.iter().any(|&other| other != tile && other.touches(area));
        let covered = occupancy.count_routes(area, None);
        let nearby = occupancy.count_routes(area.with_margin(1, 0), None);
        let off_center = area.center_cell().x.abs_diff(tile.center_cell().x);
        (touches_other_tile, covered, nearby, off_center)
    })
}
