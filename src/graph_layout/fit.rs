//! Fits a graph into the window, with the most detailed tiles that give a picture without defects.
//!
//! Each tile starts at its preferred position. If the picture then has defects, simulated annealing
//! moves the tiles, at higher and higher temperatures. If that fails for every level of detail, and
//! with shortened names too, the graph goes on a canvas that is larger than the window.
//!
//! A key press waits for all of this, so the attempts share a budget. It counts work and not time,
//! so that a graph gets the same picture on every machine.

use std::cell::Cell;

use unicode_width::UnicodeWidthStr;

use super::anneal::anneal;
use super::area::{Area, Size};
use super::edge_routes::linked_pairs;
use super::energy::{Anchor, LinkedPair, Placement};
use super::labels::cost_text;
use super::layout::GraphLayout;
use super::tile::{TileContents, TileDetail, TileRequirements};
use super::vector::Point;
use crate::graph::Graph;
use crate::grid::generate::SeededRng;

/// The work for each run of annealing.
const WORK_BUDGET: usize = 500_000;
/// The work for all attempts together, after which only the last resort is tried.
const TOTAL_WORK_BUDGET: usize = 6 * WORK_BUDGET;
/// The work of routing an edge and placing its label, in the units of annealing.
const WORK_PER_ROUTE: usize = 3000;
/// How strongly a tile is pulled toward its preferred position.
const ANCHOR_STRENGTH: f64 = 0.06;
/// The initial temperature for placing the nodes that have no preferred position.
const FREE_NODE_TEMPERATURE: f64 = 20.0;

/// The initial temperatures of the successive attempts to repair a picture's defects.
const REPAIR_TEMPERATURES: [f64; 3] = [2.0, 10.0, 30.0];
/// Looks count for little in a repair, so that tiles move only as far as they must.
const REPAIR_AESTHETIC_WEIGHT: f64 = 0.2;
/// After each attempt at a repair, the strength of the anchors is divided by this.
const ANCHOR_WEAKENING: f64 = 3.0;

/// The lengths to which names are cut, in this order, before the picture is cropped.
const SHORT_NAME_LENGTHS: [usize; 2] = [5, 3];

/// The areas to try for an enlarged canvas, as multiples of the window's area or of the area that
/// the tiles need, whichever is larger. Some graphs are so dense that they have defects on any
/// canvas, so there is no point in trying a huge one.
const ENLARGED_AREA_FACTORS: [f64; 3] = [1.4, 2.2, 3.4];
const MAX_ENLARGED_SIDE: f64 = 2000.0;
const MIN_ENLARGED_HEIGHT: u16 = 8;

/// The inputs that stay the same while different canvases and levels of detail are tried.
pub struct Fitter<'a> {
    pub graph: &'a Graph,
    pub requirements: TileRequirements,
    /// Where each node should go, if that is known, as fractions of the canvas from 0 to 1.
    pub preferred_positions: &'a [Option<Point>],
    /// The layout from before an edit that moved no nodes. Its positions are reused if possible.
    pub previous: Option<&'a GraphLayout>,
    pub work_done: Cell<usize>,
}

impl Fitter<'_> {
    /// Returns the layout for the first of `details` that fits the window without defects.
    ///
    /// If none does, the last one is tried with shorter names, and then used on a larger canvas.
    /// The result is `None` only if `details` is empty.
    pub fn fit(&self, window_size: Size, details: &[TileDetail]) -> Option<GraphLayout> {
        let full_names = |detail| TileContents::with_full_names(self.graph, detail);
        let last_detail = *details.last()?;
        let mut attempts: Vec<TileContents> = details.iter().copied().map(full_names).collect();
        if self.requirements.may_shorten_names {
            let short_names =
                |length| TileContents::with_short_names(self.graph, last_detail, length);
            attempts.extend(SHORT_NAME_LENGTHS.map(short_names));
            attempts
                .dedup_by(|next, first| next.detail == first.detail && next.names == first.names);
        }

        for contents in &attempts {
            if self.crowding(window_size, contents) <= 1.0 && self.can_afford(self.layout_work()) {
                let layout = self.lay_out(window_size, contents);
                if layout.defect_score == 0 {
                    return Some(layout);
                }
            }
        }
        self.fit_on_enlarged_canvas(window_size, &full_names(last_detail))
    }

    /// The work of completing a layout once its tiles are placed.
    fn layout_work(&self) -> usize {
        WORK_PER_ROUTE * self.graph.edges().len() / 2
    }

    /// Whether this work would leave enough of the budget for a layout on an enlarged canvas.
    fn can_afford(&self, work: usize) -> bool {
        self.work_done.get() + work + self.layout_work() <= TOTAL_WORK_BUDGET
    }

    fn spend(&self, work: usize) {
        self.work_done.set(self.work_done.get() + work);
    }

    /// Tries larger and larger canvases, and returns the first layout with the fewest defects.
    fn fit_on_enlarged_canvas(
        &self,
        window_size: Size,
        contents: &TileContents,
    ) -> Option<GraphLayout> {
        let mut best: Option<GraphLayout> = None;
        for area_factor in ENLARGED_AREA_FACTORS {
            if best.is_some() && !self.can_afford(self.layout_work()) {
                break;
            }
            let canvas_size = self.enlarged_canvas_size(window_size, contents, area_factor);
            let layout = self.lay_out(canvas_size, contents);
            if layout.defect_score == 0 {
                return Some(layout);
            }
            if best.as_ref().is_none_or(|best| layout.defect_score < best.defect_score) {
                best = Some(layout);
            }
        }
        best
    }

    fn enlarged_canvas_size(
        &self,
        window_size: Size,
        contents: &TileContents,
        area_factor: f64,
    ) -> Size {
        let scale = (self.crowding(window_size, contents).max(1.0) * area_factor).sqrt();
        let enlarge = |side: u16| (f64::from(side.max(1)) * scale).min(MAX_ENLARGED_SIDE) as u16;

        // Any two tiles must fit side by side, with a short line between them.
        let max_tile_width = self.tile_sizes(contents).map(|(width, _)| width).max().unwrap_or(0);
        let min_width = 2 * max_tile_width + 4;

        let (width, height) = window_size;
        (enlarge(width).max(min_width), enlarge(height).max(MIN_ENLARGED_HEIGHT))
    }

    fn tile_sizes(&self, contents: &TileContents) -> impl Iterator<Item = Size> {
        contents.names.iter().map(|name| self.requirements.tile_size(name, contents.detail))
    }

    /// The area that the tiles need, divided by the area that they may take. Above 1, they would
    /// leave too little of the canvas for the edges.
    fn crowding(&self, (canvas_width, canvas_height): Size, contents: &TileContents) -> f64 {
        let max_coverage = match contents.detail {
            TileDetail::Spacious => 0.26,
            TileDetail::Full => 0.48,
            TileDetail::Brief => 0.75,
        };
        let allowed_area = max_coverage * f64::from(canvas_width) * f64::from(canvas_height);

        let mut needed_area = 0.0;
        for (width, height) in self.tile_sizes(contents) {
            needed_area += if width > canvas_width || height > canvas_height {
                // A tile that does not fit at all counts as the whole canvas.
                f64::from(canvas_width) * f64::from(canvas_height)
            } else {
                // Each tile also needs a gap of two columns and one row.
                f64::from((width + 2) * (height + 1))
            };
        }
        needed_area / allowed_area.max(1.0)
    }

    /// Lays out the graph on one canvas at one level of detail. The result may have defects.
    fn lay_out(&self, canvas_size: Size, contents: &TileContents) -> GraphLayout {
        let (mut placement, free_nodes) = self.initial_placement(canvas_size, contents);
        let mut rng = SeededRng::new(0);
        anneal(&mut placement, &free_nodes, WORK_BUDGET, FREE_NODE_TEMPERATURE, &mut rng);
        self.repair(placement, contents, &mut rng)
    }

    /// Finds room on the canvas for the nodes that have no preferred position, and returns the
    /// relative position of every node.
    pub fn position_free_nodes(&self, canvas_size: Size, detail: TileDetail) -> Vec<Point> {
        let contents = TileContents::with_full_names(self.graph, detail);
        let (mut placement, free_nodes) = self.initial_placement(canvas_size, &contents);
        anneal(
            &mut placement,
            &free_nodes,
            WORK_BUDGET,
            FREE_NODE_TEMPERATURE,
            &mut SeededRng::new(0),
        );
        placement.tiles().iter().map(|tile| tile.to_fractions(canvas_size)).collect()
    }

    /// Anchors each tile at its preferred position.
    ///
    /// Also returns the free nodes, which have no preferred position and start in the center.
    fn initial_placement(
        &self,
        canvas_size: Size,
        contents: &TileContents,
    ) -> (Placement, Vec<usize>) {
        let previous = self
            .previous
            .filter(|layout| layout.size == canvas_size && layout.detail == contents.detail);

        let mut tiles = Vec::new();
        let mut anchors = Vec::new();
        let mut free_nodes = Vec::new();
        for (node, size) in self.tile_sizes(contents).enumerate() {
            let mut strength = ANCHOR_STRENGTH;
            let tile = if let Some(previous) = previous {
                Area::at_center(canvas_size, previous.tiles[node].center(), size)
            } else if let Some(fractions) = self.preferred_positions[node] {
                Area::at_fractions(canvas_size, fractions, size)
            } else {
                free_nodes.push(node);
                strength = 0.0;
                Area::at_fractions(canvas_size, [0.5, 0.5], size)
            };
            tiles.push(tile);
            anchors.push(Anchor {
                target: tile.center(),
                x_strength: strength,
                y_strength: strength,
            });
        }

        (Placement::new(canvas_size, tiles, self.pairs(contents), anchors), free_nodes)
    }

    fn pairs(&self, contents: &TileContents) -> Vec<LinkedPair> {
        let mut pairs = linked_pairs(self.graph, |edge| cost_text(edge).width() as u16);
        // Among brief tiles only a few labels are shown at a time, so the lines can be shorter.
        if contents.detail == TileDetail::Brief {
            for pair in &mut pairs {
                pair.min_columns -= 1;
                pair.min_rows -= 1;
            }
        }
        pairs
    }

    /// Moves the tiles until the picture has no defects, or the attempts run out. Returns the first
    /// layout with the fewest defects.
    fn repair(
        &self,
        mut placement: Placement,
        contents: &TileContents,
        rng: &mut SeededRng,
    ) -> GraphLayout {
        let to_layout = |placement: &Placement| {
            self.spend(self.layout_work());
            GraphLayout::new(
                self.graph,
                placement.canvas_size,
                self.requirements,
                contents,
                placement.tiles().to_vec(),
            )
        };
        let all_nodes: Vec<usize> = (0..placement.tiles().len()).collect();
        placement.aesthetic_weight = REPAIR_AESTHETIC_WEIGHT;

        let mut best = to_layout(&placement);
        for temperature in REPAIR_TEMPERATURES {
            if best.defect_score == 0 || !self.can_afford(WORK_BUDGET + self.layout_work()) {
                break;
            }
            self.spend(WORK_BUDGET);
            anneal(&mut placement, &all_nodes, WORK_BUDGET, temperature, rng);
            let layout = to_layout(&placement);
            if layout.defect_score < best.defect_score {
                best = layout;
            }

            for anchor in &mut placement.anchors {
                anchor.x_strength /= ANCHOR_WEAKENING;
                anchor.y_strength /= ANCHOR_WEAKENING;
            }
        }
        best
    }
}
