//! Draws the search tree from the top down, as a textbook does.
//!
//! ```text
//!                  Arad
//!                366=0+366
//!      ┌─────────────┼───────────┐
//!    Sibiu       Timisoara     Zerind
//! 393=140+253   447=118+329  449=75+374
//!     +4
//! ```
//!
//! As much of the tree is unfolded around the current node as fits. `+4` counts the children of a
//! folded node. The inside of each node is drawn by `tree_node`.

use ratatui::layout::{Position, Rect};

use super::branches;
use super::tree_node::{NodeForm, TreeNode};
use crate::graph::NodeId;
use crate::scene::{NodeWidth, Scene, TreeLimits, TreeOutline, TreeRow, TreeRowKind};
use crate::text::{Lang, Tone};
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, text_width};
use crate::tui::ui::palette::Paint;

/// More nodes than this would not fit any window.
const MAX_NODES: usize = 120;

/// A search tree that has been fitted to an area of the screen.
pub struct TreePicture {
    pub outline: TreeOutline,
    /// What each row of the outline shows, and where.
    pub nodes: Vec<(TreeNode, Rect)>,
    area: Rect,
}

impl TreePicture {
    /// Returns `None` if not even the current node and its children fit side by side.
    ///
    /// `is_main` is false for the second of two compared searches, which has no cursor.
    pub fn new(app: &App, scene: &Scene, bounds: Rect, is_main: bool) -> Option<Self> {
        // A spare column on each side has room for the cursor.
        let area = Rect { x: bounds.x + 1, width: bounds.width.saturating_sub(2), ..bounds };
        let focus =
            if is_main && app.quiz().is_none() { app.node_cursor_selection() } else { None };
        [NodeForm::WithSum, NodeForm::OneNumber]
            .into_iter()
            .find_map(|form| Self::in_form(app.lang, scene, area, focus, form))
    }

    fn in_form(
        lang: Lang,
        scene: &Scene,
        area: Rect,
        focus: Option<NodeId>,
        form: NodeForm,
    ) -> Option<Self> {
        // A level has its nodes, and a row for the lines or for a note below them.
        let node_height = TreeNode::height(scene.problem());
        let level_height = node_height + 1;
        let levels = usize::from(area.height / level_height);
        if levels < 2 {
            return None;
        }

        let nodes_of = |outline: &TreeOutline| -> Vec<TreeNode> {
            outline.rows.iter().map(|row| TreeNode::new(scene, row, form)).collect()
        };
        let columns_of = |outline: &TreeOutline, gap| {
            let width = |(node, row): (TreeNode, &TreeRow)| NodeWidth {
                own: node.width().into(),
                below: text_width(&note_below(lang, scene, row)).into(),
            };
            let widths: Vec<NodeWidth> =
                nodes_of(outline).into_iter().zip(&outline.rows).map(width).collect();
            outline.columns(&widths, gap)
        };
        let fits =
            |outline: &TreeOutline, gap| columns_of(outline, gap).total_width <= area.width.into();

        let limits = TreeLimits { rows: MAX_NODES, levels, children: MAX_NODES };
        let outline = scene.largest_outline(focus, limits, |outline| fits(outline, 1))?;
        let widest_gap = [4, 3, 2].into_iter().find(|&gap| fits(&outline, gap)).unwrap_or(1);
        let columns = columns_of(&outline, widest_gap);

        let left = area.x + (area.width - columns.total_width as u16) / 2;
        let top = area.y + TreeNode::rows_above(scene.problem());
        let mut nodes = Vec::new();
        for ((node, row), x) in nodes_of(&outline).into_iter().zip(&outline.rows).zip(columns.lefts)
        {
            let y = top + row.depth as u16 * level_height;
            let node_area = Rect::new(left + x as u16, y, node.width(), node_height);
            nodes.push((node, node_area));
        }
        Some(Self { outline, nodes, area })
    }

    pub fn node_at(&self, position: Position) -> Option<NodeId> {
        let index = self.nodes.iter().position(|(_, area)| area.contains(position))?;
        Some(self.outline.rows[index].id)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: &Scene, is_main: bool) {
        for index in 0..self.outline.rows.len() {
            self.draw_below(canvas, app.lang, scene, index);
        }
        self.draw_beside_root(canvas, app.lang, scene);

        let browsed = if is_main { app.node_cursor_selection() } else { None };
        let cursor = browsed.or(scene.options.inspected);
        for (row, (node, area)) in self.outline.rows.iter().zip(&self.nodes) {
            node.draw(canvas, *area);
            if cursor == Some(row.id) && row.kind == TreeRowKind::Node {
                canvas.draw_cursor_around(*area);
            }
        }
    }

    /// Draws the lines to a node's children, or the note about it.
    fn draw_below(&self, canvas: &mut Canvas, lang: Lang, scene: &Scene, index: usize) {
        let row = &self.outline.rows[index];
        let (_, area) = self.nodes[index];
        let rows_and_nodes = self.outline.rows.iter().zip(&self.nodes);
        let children: Vec<Rect> = rows_and_nodes
            .filter(|(child, _)| child.parent == Some(index))
            .map(|(_, &(_, child_area))| child_area)
            .collect();
        if !children.is_empty() {
            return branches::draw(canvas, area, &children);
        }

        let note = note_below(lang, scene, row);
        let width = text_width(&note);
        let note_area = Rect::new(area.x + area.width / 2 - width / 2, area.bottom(), width, 1);
        let paint =
            if row.kind == TreeRowKind::Node { Paint::Muted } else { Paint::Text(Tone::Improved) };
        canvas.write(note_area.intersection(self.area), &note, paint);
    }

    /// Says at the left if the tree goes on above its top, and shows a puzzle's goal at the right.
    fn draw_beside_root(&self, canvas: &mut Canvas, lang: Lang, scene: &Scene) {
        let (_, root) = self.nodes[0];
        let hint = format!("↑ {} ", lang.hidden_parents_label());
        let left_of_root = Rect { x: self.area.x, width: root.x - self.area.x, ..root };
        let right_of_root = Rect {
            x: root.right() + 1,
            width: self.area.right().saturating_sub(root.right() + 1),
            ..root
        };
        if self.outline.has_hidden_ancestors {
            if text_width(&hint) <= left_of_root.width {
                canvas.write_right(left_of_root, &hint, Paint::Muted);
            } else {
                canvas.write(right_of_root, &hint, Paint::Muted);
            }
        }

        let Some(goal) = TreeNode::goal_board(scene.problem(), lang) else { return };
        let width = goal.width();
        if width < right_of_root.width {
            goal.draw(canvas, Rect { x: self.area.right() - width, width, ..root });
        } else if width + text_width(&hint) < left_of_root.width {
            goal.draw(canvas, Rect { width, ..left_of_root });
        }
    }
}

/// How many children are folded, or that the node has left this place or has an old G.
fn note_below(lang: Lang, scene: &Scene, row: &TreeRow) -> String {
    match row.kind {
        TreeRowKind::FormerPosition(_) => lang.moved_label(),
        TreeRowKind::Node if row.folded_child_count > 0 => format!("+{}", row.folded_child_count),
        TreeRowKind::Node if scene.has_old_g(row) => lang.old_g_label(scene.problem().kind()),
        TreeRowKind::Node | TreeRowKind::Asked => String::new(),
    }
}
