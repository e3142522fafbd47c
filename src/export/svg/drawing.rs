//! The interface that the grid, graph and tree drawings have in common.
//!
//! A drawing has a fixed part, such as the walls of a grid, and a layer of nodes that changes with
//! the moment. A picture fills that layer at once with `scene`. A page fills it one node at a time
//! with `reached_node`.

use serde_json::Value;

use super::colors::{ColorMode, SHORTER_PATH};
use super::geometry::Size;
use crate::export::markup::printable;
use crate::graph::NodeId;
use crate::scene::{Highlight, NodeDisplayState, NodeRole, Scene};
use crate::search::{Problem, View};
use crate::text::Lang;

/// Not every slide program falls back to a font that has Chinese, so each system's font is named.
pub const FONTS: &str = "Arial, 'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', \
                         'WenQuanYi Micro Hei', sans-serif";

/// The attribute that makes a line dashed, with a space before it.
pub const DASHED: &str = " stroke-dasharray=\"4 5\"";

/// A color and what it means.
pub struct LegendEntry {
    pub color: &'static str,
    pub name: String,
}

/// A grid, a graph or a search tree that can be drawn. Its shapes are returned as SVG text.
pub trait Drawing {
    /// The size of the whole drawing in its own units, margins included.
    fn size(&self) -> Size<u32>;

    /// A `g` element with the fixed part of the drawing, and with `node_layer` in its place.
    fn group(&self, node_layer: &str) -> String;

    /// The whole layer of nodes for a scene.
    fn scene(&self, scene: &Scene) -> String;

    /// One reached node, with its F, G and H, and the arrow or edge that shows its parent.
    fn reached_node(&self, state: NodeDisplayState) -> String;

    /// A shorter path than the one that was found. It is empty if the view has none.
    fn shorter_path(&self, view: &View) -> String;

    /// The font size of the smallest numbers, in the drawing's own units.
    fn smallest_digit_size(&self) -> usize;

    /// The legend for the colors that do not depend on the moment, such as that of the walls.
    fn fixed_legend(&self) -> Vec<LegendEntry>;

    /// What a page's script needs in order to tell where each node is.
    fn node_positions(&self) -> Value;

    /// The nodes that are drawn.
    fn nodes(&self, problem: &Problem) -> Vec<NodeId> {
        problem.nodes().collect()
    }

    /// Whether this is a search tree, and not a map.
    fn is_tree(&self) -> bool {
        false
    }

    /// The same as `group`, as a whole `svg` element. The attributes are not escaped.
    fn svg_element(&self, attributes: &str, node_layer: &str) -> String {
        let Size { width, height } = self.size();
        format!(
            "<svg {attributes} viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\">{}</svg>",
            self.group(node_layer)
        )
    }

    /// The legend for a picture whose nodes have these roles.
    fn legend(&self, roles: &[NodeRole], view: &View, lang: Lang) -> Vec<LegendEntry> {
        let problem = view.problem();
        let mut entries = Vec::new();
        for &role in roles {
            let name = lang.role_label(problem, role);
            entries.push(LegendEntry { color: ColorMode::Color.fill(Highlight::Role(role)), name });
        }
        if !self.is_tree()
            && let Some(path) = view.shorter_path()
        {
            entries.push(LegendEntry {
                color: SHORTER_PATH,
                name: lang.shortest_path_label(path.cost),
            });
        }
        entries.extend(self.fixed_legend());
        entries
    }

    /// One line that explains the numbers in a node.
    fn key_to_values(&self, problem: &Problem, lang: Lang) -> String {
        if self.is_tree() { lang.tree_caption(problem) } else { lang.map_caption(problem) }
    }
}

/// Makes text safe as the content of an element, or as an attribute in double quotes.
pub fn escape_xml(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
