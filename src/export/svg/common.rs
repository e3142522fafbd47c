//! What pictures, pages and worksheets ask of a drawing.

use serde_json::Value;

use super::ColorMode;
use super::colors::SHORTER;
use crate::graph::NodeId;
use crate::scene::{Highlight, NodeDisplayState, NodeRole, Scene};
use crate::search::{Problem, View};
use crate::text::Lang;

/// Slide programs do not all fall back to a font with Chinese in it, so each system's is named.
pub const FONTS: &str = "Arial, 'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', 'WenQuanYi Micro Hei', sans-serif";

pub trait Drawing {
    fn size(&self) -> (u32, u32);

    /// The map, with `cells` on it.
    fn group(&self, cells: &str) -> String;

    /// All that a scene shows on the map.
    fn scene(&self, scene: &Scene) -> String;

    /// One reached node: F top left, G bottom left, H bottom right, and the way to its parent.
    fn cell(&self, look: NodeDisplayState) -> String;

    /// A shorter path than the one that was found.
    fn shorter_path(&self, view: &View) -> String;

    /// The size of the numbers, in the drawing's own units.
    fn font_size(&self) -> usize;

    /// The colors of the map itself, each with its name.
    fn grounds(&self) -> Vec<(&'static str, String)>;

    /// What a page needs to tell where each node is.
    fn places(&self) -> Value;

    /// The nodes that it shows.
    fn nodes(&self, problem: &Problem) -> Vec<NodeId> {
        problem.nodes().collect()
    }

    /// Whether it is a tree, which keeps its size however wide it grows.
    fn is_tree(&self) -> bool {
        false
    }

    /// A whole `svg` element: the map, with `cells` on it.
    fn svg(&self, attributes: &str, cells: &str) -> String {
        let (width, height) = self.size();
        format!(
            "<svg {attributes} viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\">{}</svg>",
            self.group(cells)
        )
    }

    /// Each color that a picture of these roles has, with its name.
    fn legend(&self, roles: &[NodeRole], view: &View, lang: Lang) -> Vec<(&'static str, String)> {
        let name = |role| {
            if role == NodeRole::Closed && view.problem().is_tree() {
                lang.expanded()
            } else {
                lang.role(view.problem().kind(), role)
            }
        };
        let roles =
            roles.iter().map(|&role| (ColorMode::Color.fill(Highlight::Role(role)), name(role)));
        let shorter = view.shorter_path().filter(|_| !self.is_tree());
        roles
            .chain(shorter.map(|path| (SHORTER, lang.shortest_path(path.cost))))
            .chain(self.grounds())
            .collect()
    }

    /// What a node's numbers are, in one line.
    fn key(&self, problem: &Problem, lang: Lang) -> String {
        if self.is_tree() { lang.tree_key(problem) } else { lang.tile_key(problem) }
    }
}
