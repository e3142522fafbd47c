//! Draws a graph from its layout: first the edges, their arrows and their costs, then the nodes.
//!
//! ```text
//!         10                  11
//!           A   ⠛⠛⠛⠛⠛⠛5⠛⠛⠛⠛⠛⠛   C
//!       ⢠ 2   8               7   4
//!     ⡴⠛⠃   ⣿                       ⠑⠢⡀
//! ```
//!
//! Edges are drawn with Unicode's braille characters. Each has 2x4 dots that can be set
//! independently, so it serves as eight pixels. The nodes are drawn by `graph_tile`.

use std::collections::HashMap;

use ratatui::style::Modifier;

use super::graph_placement::GraphPlacement;
use super::graph_tile;
use super::styled_scene::StyledScene;
use crate::graph::{Edge, Graph, NodeId};
use crate::graph_layout::{EdgeLabel, EdgeRoute, GraphElement};
use crate::grid::{Direction, Pos};
use crate::scene::{EdgeStyle, Scene};
use crate::text::Lang;
use crate::tui::app::App;
use crate::tui::ui::canvas::{Canvas, text_width};
use crate::tui::ui::palette::Paint;

/// The code point of the blank braille character. Adding a bit mask of dots gives any other.
const BRAILLE_BLANK: u32 = 0x2800;
/// The bits for the dots in each row of a braille character, from the top down.
const BRAILLE_ROWS: [u8; 4] = [0x09, 0x12, 0x24, 0xc0];
/// The bits for the dots in its left and its right column.
const BRAILLE_COLUMNS: [u8; 2] = [0x47, 0xb8];

pub fn draw(canvas: &mut Canvas, styled: StyledScene, placement: &GraphPlacement) {
    let styles = EdgeStyleLookup {
        graph: &placement.layout.graph,
        highlighted: styled.scene.map(Scene::edge_styles).unwrap_or_default(),
    };
    let cursor = element_under_cursor(styled.app);

    draw_routes(canvas, placement, &styles);
    draw_arrows(canvas, placement, &styles);
    draw_costs(canvas, styled, placement, &styles, cursor);
    draw_captions(canvas, styled.app.lang, placement);
    draw_nodes(canvas, styled, placement, cursor);
}

fn draw_captions(canvas: &mut Canvas, lang: Lang, placement: &GraphPlacement) {
    for caption in &placement.layout.captions {
        let word = lang.endpoint_name(caption.endpoint);
        if let Some(area) = placement.rect(caption.word_area(text_width(&word))) {
            canvas.write(area, &word, Paint::of_endpoint_label(caption.endpoint));
        }
    }
}

/// Looks up the style of any edge, highlighted or not.
struct EdgeStyleLookup<'a> {
    graph: &'a Graph,
    /// Keyed by `(from, to)`.
    highlighted: HashMap<(NodeId, NodeId), EdgeStyle>,
}

impl EdgeStyleLookup<'_> {
    fn of_edge(&self, edge: Edge) -> EdgeStyle {
        self.highlighted
            .get(&(edge.from, edge.to))
            .copied()
            .unwrap_or(EdgeStyle::unhighlighted(edge))
    }

    /// A route that stands for both directions takes the more important of their two styles.
    fn of_route(&self, route: &EdgeRoute) -> EdgeStyle {
        route.edges().map(|edge| self.of_edge(edge)).max().unwrap_or(EdgeStyle::Plain)
    }

    fn is_thick(&self, route: &EdgeRoute) -> bool {
        let is_thin = |edge| {
            matches!(
                self.of_edge(edge),
                EdgeStyle::Plain | EdgeStyle::Blocked | EdgeStyle::Examined
            )
        };
        !route.edges().all(is_thin)
    }

    /// The paint for an edge's cost and arrow, which are never as faint as a plain edge's line.
    fn label_paint(&self, edge: Edge) -> Paint {
        let mut style = self.of_edge(edge);
        if self.graph.is_two_way(edge) {
            style = style.max(self.of_edge(edge.reversed()));
        }
        if style == EdgeStyle::Plain { Paint::Page } else { Paint::of_edge(style) }
    }
}

/// The inspected node, or else the node or edge that the visible cursor is on.
fn element_under_cursor(app: &App) -> Option<GraphElement> {
    match app.inspected_node() {
        Some(id) => Some(GraphElement::Node(app.map_node(id))),
        None => app.shown_cursor(),
    }
}

/// Draws the edges' lines. Where two cross, the more important covers the other, and lines of the
/// same style merge their dots.
fn draw_routes(canvas: &mut Canvas, placement: &GraphPlacement, styles: &EdgeStyleLookup) {
    let mut routes: Vec<(EdgeStyle, &EdgeRoute)> =
        placement.layout.routes.iter().map(|route| (styles.of_route(route), route)).collect();
    routes.sort_by_key(|&(edge_style, _)| edge_style);

    // This holds the style and the dots of the latest line through each character.
    let mut drawn: HashMap<Pos, (EdgeStyle, u8)> = HashMap::new();
    for (edge_style, route) in routes {
        let is_thick = styles.is_thick(route);
        let mut style = canvas.style(Paint::of_edge(edge_style));
        if is_thick {
            style = style.add_modifier(Modifier::BOLD);
        }
        // A blocked edge is dashed, by skipping every other character.
        let step = if route.edges().all(|edge| edge.is_closed) { 2 } else { 1 };

        for segment in route.segments.iter().step_by(step) {
            let Some(area) = placement.character_rect(segment.pos) else { continue };
            let mut dots =
                if is_thick { thicken(segment.dots, segment.heading) } else { segment.dots };
            if let Some(&(earlier_style, earlier_dots)) = drawn.get(&segment.pos)
                && earlier_style == edge_style
            {
                dots |= earlier_dots;
            }
            drawn.insert(segment.pos, (edge_style, dots));

            if !canvas.ascii {
                canvas.fill_with(area, braille_glyph(dots), style);
            } else if segment.dots.count_ones() > 1 {
                // A character that the line only grazes is skipped, or it would double a slash.
                canvas.fill_with(area, ascii_glyph(segment.heading, is_thick), style);
            }
        }
    }
}

fn braille_glyph(dots: u8) -> char {
    char::from_u32(BRAILLE_BLANK + u32::from(dots)).unwrap_or(' ')
}

fn ascii_glyph(heading: Direction, is_thick: bool) -> char {
    match heading.offset() {
        (_, 0) if is_thick => '=',
        (_, 0) => '-',
        (0, _) => '|',
        (dx, dy) if dx == dy => '\\',
        _ => '/',
    }
}

/// Makes a line two dots thick. Each dot of a vertical line gets a second dot beside it. Each dot
/// of any other line gets one above it, or below it in the top row.
fn thicken(dots: u8, heading: Direction) -> u8 {
    let (dx, _) = heading.offset();
    let mut thick_dots = dots;
    for (row, row_bits) in BRAILLE_ROWS.into_iter().enumerate() {
        for column_bits in BRAILLE_COLUMNS {
            if dots & row_bits & column_bits == 0 {
                continue;
            }
            if dx == 0 {
                thick_dots |= row_bits;
            } else {
                let adjacent_row = if row == 0 { 1 } else { row - 1 };
                thick_dots |= BRAILLE_ROWS[adjacent_row] & column_bits;
            }
        }
    }
    thick_dots
}

fn draw_arrows(canvas: &mut Canvas, placement: &GraphPlacement, styles: &EdgeStyleLookup) {
    for route in &placement.layout.routes {
        for &(pos, direction, edge) in &route.arrowheads {
            if let Some(area) = placement.character_rect(pos) {
                let style = canvas.bold_style(styles.label_paint(edge));
                canvas.fill_with(area, direction.arrow(), style);
            }
        }
    }
}

fn draw_costs(
    canvas: &mut Canvas,
    styled: StyledScene,
    placement: &GraphPlacement,
    styles: &EdgeStyleLookup,
    cursor: Option<GraphElement>,
) {
    let layout = &placement.layout;
    for EdgeLabel { area, text, edge, .. } in styled.app.edge_labels(layout, styled.scene) {
        let Some(screen_area) = placement.rect(area) else { continue };
        let is_cursor_on_reverse = cursor == Some(GraphElement::Edge(edge.to, edge.from));
        let has_cursor = cursor == Some(GraphElement::Edge(edge.from, edge.to))
            || (is_cursor_on_reverse && layout.graph.is_two_way(edge));
        let paint = if has_cursor { Paint::Cursor } else { styles.label_paint(edge) };
        canvas.write_styled(screen_area, &text, canvas.bold_style(paint));
    }
}

fn draw_nodes(
    canvas: &mut Canvas,
    styled: StyledScene,
    placement: &GraphPlacement,
    cursor: Option<GraphElement>,
) {
    let layout = &placement.layout;
    for (id, &tile_area) in layout.graph.ids().zip(&layout.tiles) {
        if let Some(screen_area) = placement.rect(tile_area) {
            graph_tile::draw(canvas, styled, layout, id, screen_area);
            if cursor == Some(GraphElement::Node(id)) {
                canvas.draw_cursor_around(screen_area);
            }
        } else {
            // A tile that is only partly visible shows its color, but no text.
            let paint = styled.node_tile(&layout.graph, id).paint;
            for character in tile_area.cells().filter_map(|pos| placement.character_rect(pos)) {
                canvas.fill(character, paint);
            }
        }
    }
}
