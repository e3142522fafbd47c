//! Fitting a graph to a room: the richest tiles that show it cleanly, or else a larger sheet.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::anneal::Annealer;
use super::area::{Area, Point, Size};
use super::{GraphLayout, TileDetail, edge_routes, labels};
use crate::graph::Graph;
use crate::grid::generate::SeededRng;

const EFFORT: usize = 500_000;
/// A longer name is cut short in the picture, and whole in the narration.
pub const NAME_WIDTH: usize = 16;
/// What a tile must have room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRequirements {
    /// The characters of an F, a G and an H.
    pub digits: [u16; 3],
    /// Whether marks stand in for colors.
    pub has_marks: bool,
}

/// A name as its tile shows it. It keeps its end, which often tells it from the others.
pub fn tile_name(name: &str) -> String {
    if name.width() <= NAME_WIDTH {
        return name.to_owned();
    }
    let part = |chars: &mut dyn Iterator<Item = char>, most: usize| {
        let mut used = 0;
        chars
            .take_while(|c| (used += c.width().unwrap_or(0), used <= most).1)
            .collect::<Vec<char>>()
    };
    let (head, tail) = (part(&mut name.chars(), NAME_WIDTH - 5), part(&mut name.chars().rev(), 4));
    head.into_iter().chain(['…']).chain(tail.into_iter().rev()).collect()
}

impl TileRequirements {
    fn tile(self, name: &str, shape: TileDetail) -> Size {
        let ([f, g, h], name, marks) =
            (self.digits, tile_name(name).width() as u16, u16::from(self.has_marks));
        match shape {
            TileDetail::Roomy => ((g + 1 + h).max(f).max(name).max(5) + 2, 3),
            TileDetail::Full => ((g + 1 + h).max(f + 1 + name).max(5) + marks, 2),
            TileDetail::Brief => (name + 1 + f.max(g).max(h) + 2 * marks, 1),
        }
    }
}

pub struct Fitting<'a> {
    pub graph: &'a Graph,
    pub needs: TileRequirements,
    /// How far across and down each node should go, where that is known.
    pub homes: &'a [Option<Point>],
    /// The picture before an edit that moved nothing.
    pub earlier: Option<&'a GraphLayout>,
}

impl Fitting<'_> {
    /// `shapes` are the richest first. The last is taken even if it needs a larger sheet.
    pub fn best(&self, room: Size, shapes: &[TileDetail]) -> Option<GraphLayout> {
        let is_worth_trying = |&&shape: &&TileDetail| self.crowding(room, shape) <= 1.0;
        let clean = shapes
            .iter()
            .filter(is_worth_trying)
            .map(|&shape| self.settle(room, shape))
            .find(|plan| plan.faults == 0);
        clean.or_else(|| self.on_larger_sheet(room, *shapes.last()?))
    }

    fn on_larger_sheet(&self, room: Size, shape: TileDetail) -> Option<GraphLayout> {
        let mut best: Option<GraphLayout> = None;
        // Some graphs are so dense that no sheet is clean, and a huge one would not help.
        for slack in [1.4, 2.2, 3.4] {
            let scale = (self.crowding(room, shape).max(1.0) * slack).sqrt();
            let widest = self.sizes(shape).map(|(width, _)| width).max().unwrap_or(0);
            let grown = |side: u16, least: u16| {
                ((f64::from(side.max(1)) * scale).min(2000.0) as u16).max(least)
            };
            let plan = self.settle((grown(room.0, 2 * widest + 4), grown(room.1, 8)), shape);
            best = best.filter(|best| best.faults <= plan.faults).or(Some(plan));
            if best.as_ref().is_some_and(|best| best.faults == 0) {
                break;
            }
        }
        best
    }

    fn sizes(&self, shape: TileDetail) -> impl Iterator<Item = Size> {
        self.graph.nodes().iter().map(move |node| self.needs.tile(&node.name, shape))
    }

    /// Above 1, the tiles would leave too little of the room for the roads.
    fn crowding(&self, room: Size, shape: TileDetail) -> f64 {
        let most = match shape {
            TileDetail::Roomy => 0.26,
            TileDetail::Full => 0.48,
            TileDetail::Brief => 0.75,
        };
        let area = |(width, height): Size| {
            if width > room.0 || height > room.1 {
                f64::from(room.0) * f64::from(room.1)
            } else {
                f64::from((width + 2) * (height + 1))
            }
        };
        self.sizes(shape).map(area).sum::<f64>()
            / (most * f64::from(room.0) * f64::from(room.1)).max(1.0)
    }

    /// Each tile goes to its home, and leaves it only as far as a clean picture needs.
    fn settle(&self, room: Size, shape: TileDetail) -> GraphLayout {
        let plan = |tiles: &[Area]| GraphLayout::new(self.graph, room, shape, tiles.to_vec());
        let earlier = self.earlier.filter(|earlier| (earlier.size, earlier.shape) == (room, shape));
        let home = |(node, size): (usize, Size)| match earlier {
            Some(earlier) => Area::around(room, earlier.tiles[node].center(), size),
            None => Area::at_share(room, self.homes[node].unwrap_or([0.5; 2]), size),
        };
        let tiles: Vec<Area> = self.sizes(shape).enumerate().map(home).collect();
        let is_free = |&node: &usize| earlier.is_none() && self.homes[node].is_none();
        let pulls = (0..tiles.len())
            .map(|node| (tiles[node].center(), [if is_free(&node) { 0.0 } else { 0.06 }; 2]))
            .collect();
        let mut pairs =
            edge_routes::pairs(self.graph, |edge| labels::cost_text(edge).width() as u16);
        if shape == TileDetail::Brief {
            pairs.iter_mut().for_each(|pair| pair.needs = (pair.needs.0 - 1, pair.needs.1 - 1));
        }
        let (all, mut dice) = (Vec::from_iter(0..tiles.len()), SeededRng::new(0));
        let mut sketch = Annealer { room, tiles, pairs, pulls, beauty: 1.0 };
        sketch.anneal(
            &all.iter().copied().filter(is_free).collect::<Vec<_>>(),
            EFFORT,
            20.0,
            &mut dice,
        );
        sketch.beauty = 0.2;
        let mut best = plan(&sketch.tiles);
        for heat in [2.0, 10.0, 30.0] {
            if best.faults == 0 {
                break;
            }
            sketch.anneal(&all, EFFORT, heat, &mut dice);
            best = std::cmp::min_by_key(best, plan(&sketch.tiles), |plan| plan.faults);
            sketch.pulls.iter_mut().for_each(|(_, pull)| *pull = pull.map(|pull| pull / 3.0));
        }
        best
    }
}
