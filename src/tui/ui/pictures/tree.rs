//! The search tree, one node to a row.
//!
//! ```text
//!                       F     G     H  picked
//!  Arad               366 =   0 + 366  round 1
//!  ├─ Sibiu +3        393 = 140 + 253  round 2
//!  └─ Zerind          449 =  75 + 374
//! ```

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::styled_scene::StyledScene;
use crate::graph::NodeId;
use crate::graph_layout::tile_name;
use crate::scene::{Highlight, NodeContent, NodeRole, Scene, TreeOutline, TreeRow, TreeRowKind};
use crate::search::{Algorithm, Problem, ScoredNode, ShownValues};
use crate::text::{Symbols, Tone, name, row_name, strip_name_marks};
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, nth_row, shorten, text_width};
use crate::tui::ui::number_widths::{ValueWidths, value_widths};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::{cut_right, cut_top};

/// How much of the tree is unfolded while it is being scrolled.
const SCROLLED_ROWS: usize = 300;
const INDENT: u16 = 2;

pub struct TreePicture {
    pub outline: TreeOutline,
    heading: Rect,
    pub area: Rect,
    /// The first row in sight.
    first: usize,
    /// The widths of F, G and H. A narrow tree has only the first.
    digits: Vec<usize>,
    rounds_width: u16,
}

impl TreePicture {
    pub fn new(app: &App, scene: &Scene, place: Rect, is_main: bool) -> Self {
        let mut area =
            Rect { x: place.x + 1, width: place.width.saturating_sub(2).min(100), ..place };
        let (mut heading, is_narrow) = (cut_top(&mut area, 1), area.width < 44);
        let digits = {
            let ValueWidths { f, g, h } = value_widths(app);
            [f, g, h]
        }
        .map(usize::from)[..if is_narrow { 1 } else { 3 }]
            .to_vec();
        let last = app.lang.in_round(scene.view.timeline.rounds());
        let rounds_width = if is_narrow { 0 } else { 2 + text_width(&last) };
        let figures_width: usize = digits.iter().map(|digits| digits + 3).sum();
        let room =
            area.width.saturating_sub(rounds_width + figures_width as u16 + name_width(app) + 1);

        let (scroll, rows) = (app.display.tree_scroll, usize::from(area.height));
        let focus = app.browsed().filter(|_| is_main);
        let outline = scene.outline(
            focus,
            if scroll == 0 { rows } else { SCROLLED_ROWS },
            usize::from(room / INDENT) + 1,
        );
        let last_first = outline.twigs.len().saturating_sub(rows);
        let first = outline
            .focus
            .saturating_sub(rows / 3)
            .min(last_first)
            .saturating_add_signed(scroll)
            .min(last_first);
        // In a wide window the figures stay near their names.
        let deepest = outline.twigs.iter().map(|twig| twig.depth as u16).max().unwrap_or(0);
        area.width =
            area.width.min((area.width - room + INDENT * deepest.next_multiple_of(6) + 8).max(56));
        heading.width = area.width;
        Self { outline, heading, area, first, digits, rounds_width }
    }

    /// How many rows are out of sight, above and below.
    pub fn hidden(&self) -> [usize; 2] {
        [
            self.first,
            self.outline.twigs.len().saturating_sub(self.first + usize::from(self.area.height)),
        ]
    }

    pub fn rows(&self) -> impl Iterator<Item = (Rect, &TreeRow)> {
        self.area.rows().zip(&self.outline.twigs[self.first..])
    }

    pub fn node_at(&self, at: Position) -> Option<NodeId> {
        self.rows().find(|(line, _)| line.contains(at)).map(|(_, twig)| twig.id)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: &Scene, is_main: bool) {
        self.draw_heading(canvas, app, scene);
        let cursor = app.browsed().filter(|_| is_main).or(scene.options.inspected);
        for (mut line, twig) in self.rows() {
            let rounds = cut_right(&mut line, self.rounds_width);
            let face = scene.appearance(twig.id);
            let (figures, tone) = match (twig.part, &face.content) {
                (TreeRowKind::Left(old), _) => (self.sum(scene.problem(), old), Paint::Muted),
                (TreeRowKind::Node, &NodeContent::Figures(look)) => {
                    (self.sum(scene.problem(), look.node), ink(look.role))
                }
                (TreeRowKind::Asked, _) => ("?".to_owned(), Paint::Text(Tone::Note)),
                _ => (scene.tile_text(twig.id).brief(), Paint::Page),
            };
            let rest = canvas.write_right(line, &figures, tone);
            let rest = canvas.write(
                Rect { width: rest.width.saturating_sub(1), ..rest },
                &self.branches(twig),
                Paint::Edge,
            );
            self.draw_name(
                canvas,
                StyledScene { app, scene: Some(scene) },
                scene,
                twig,
                rest,
                cursor == Some(twig.id),
            );
            let is_current = scene.view.current().is_some_and(|current| current.id == twig.id);
            let picked =
                if is_current { Some(scene.view.round()) } else { scene.view.closed_in(twig.id) };
            if let Some(round) = picked.filter(|_| twig.part == TreeRowKind::Node) {
                let paint = if face.highlight == Some(Highlight::Role(NodeRole::Current)) {
                    tone
                } else {
                    Paint::Muted
                };
                canvas.line(rounds, &format!("  {}", app.lang.in_round(round)), paint);
            }
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, app: &App, scene: &Scene) {
        let (mut line, [above, below]) = (self.heading, self.hidden());
        canvas.line(
            cut_right(&mut line, self.rounds_width),
            &format!("  {}", app.lang.column_picked()),
            Paint::Muted,
        );
        if scene.options.overlay.is_none() && scene.paths().is_none() {
            let Symbols { F, G, H } = Symbols::of(scene.problem().kind());
            let letters = [F, G, H].map(str::to_owned);
            line = canvas.write_right(
                line,
                &self.columns(scene.problem(), letters, [" "; 2]),
                Paint::Muted,
            );
        }
        let parts = [
            (above > 0, format!("↑{above} ")),
            (below > 0, format!("↓{below} ")),
            (above == 0 && self.outline.is_cut, format!("↑ {}", app.lang.more_parents())),
        ];
        let text: String =
            parts.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect();
        canvas.line(line, &text, Paint::Muted);
    }

    fn draw_name(
        &self,
        canvas: &mut Canvas,
        side: StyledScene,
        scene: &Scene,
        twig: &TreeRow,
        area: Rect,
        has_cursor: bool,
    ) {
        let (problem, lang) = (scene.problem(), side.app.lang);
        let tile = side.tile(twig.id, Paint::Node, None);
        let is_goal = problem.is_goal(twig.id);
        let (paint, remark) = match twig.part {
            TreeRowKind::Left(_) => {
                let parent = scene
                    .current()
                    .map(|current| tile_name(&strip_name_marks(&name(problem, current))));
                (Paint::Muted, lang.moved_to(&parent.unwrap_or_default()))
            }
            TreeRowKind::Asked => (Paint::Asked, String::new()),
            TreeRowKind::Node if twig.folded > 0 => (tile.paint, format!("+{}", twig.folded)),
            TreeRowKind::Node => (tile.paint, String::new()),
        };
        let mark = if canvas.has_marks && twig.part == TreeRowKind::Node { tile.mark } else { ' ' };
        let label = tile_name(&row_name(problem, twig.id));
        let label = if problem.puzzle().is_some() { row_name(problem, twig.id) } else { label };
        let text = format!(
            "{mark}{}{}",
            shorten(&label, area.width.saturating_sub(2)),
            if is_goal { "★" } else { " " }
        );
        let is_left = matches!(twig.part, TreeRowKind::Left(_));
        let paint =
            if has_cursor && twig.part == TreeRowKind::Node { Paint::Cursor } else { paint };
        let style = paint.style(canvas.theme).add_modifier(if is_left {
            Modifier::CROSSED_OUT
        } else {
            Modifier::BOLD
        });
        let rest = canvas.write_styled(area, &text, style);
        // Half of a number would be a wrong one.
        if text_width(&remark) < rest.width {
            canvas.line(
                nth_row(rest, 0),
                &format!(" {remark}"),
                if is_left { Paint::Text(Tone::Improved) } else { Paint::Muted },
            );
        }
    }

    /// The lines that lead to a row from its parents.
    fn branches(&self, twig: &TreeRow) -> String {
        let twigs = &self.outline.twigs;
        let above =
            std::iter::successors(twig.parent, |&row| twigs[row].parent).map(|row| twigs[row]);
        let mut parts: Vec<&str> = above
            .filter(|twig| twig.depth > 0)
            .map(|twig| if twig.is_last_child { "  " } else { " │" })
            .collect();
        parts.reverse();
        parts.extend(twig.parent.map(|_| if twig.is_last_child { " └" } else { " ├" }));
        parts.concat()
    }

    fn sum(&self, problem: &Problem, node: ScoredNode) -> String {
        let is_sum = problem.algorithm() != Algorithm::Greedy;
        let equals = if node.g.is_rounded() || node.f.is_rounded() { "≈" } else { "=" };
        self.columns(
            problem,
            problem.shown_values().texts(node),
            if is_sum { [equals, "+"] } else { [" "; 2] },
        )
    }

    fn columns(
        &self,
        problem: &Problem,
        [f, g, h]: [String; 3],
        [equals, plus]: [&str; 2],
    ) -> String {
        match (problem.shown_values(), &self.digits[..]) {
            (ShownValues::All, &[f_width, g_width, h_width]) => {
                format!("{f:>f_width$} {equals} {g:>g_width$} {plus} {h:>h_width$}")
            }
            (ShownValues::All, _) => f,
            (ShownValues::OnlyG, _) => g,
        }
    }
}

/// The room that most names need.
fn name_width(app: &App) -> u16 {
    let longest = app.file().graph().and_then(|graph| {
        graph.nodes().iter().take(200).map(|node| text_width(&tile_name(&node.name))).max()
    });
    let entry = if app.file().rules.is_tree() { 3 } else { 0 };
    longest.map(|longest| longest + entry).unwrap_or(if app.file().puzzle().is_some() {
        16
    } else {
        7
    })
}

/// The color of a row's numbers.
pub fn ink(role: NodeRole) -> Paint {
    match role {
        NodeRole::Open | NodeRole::Tied => Paint::Page,
        NodeRole::Closed => Paint::Muted,
        NodeRole::Current | NodeRole::Path => Paint::Text(Tone::Current),
        NodeRole::Added => Paint::Text(Tone::Added),
        NodeRole::Improved | NodeRole::Rerouted => Paint::Text(Tone::Improved),
    }
}
