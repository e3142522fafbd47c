//! A graph: its roads in braille, their costs and arrows, and a tile for each node.

use std::collections::HashMap;

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::graph_placement::GraphPlacement;
use super::styled_scene::StyledScene;
use crate::graph::{Edge, NodeId};
use crate::graph_layout::{EdgeLabel, EdgeRoute, GraphElement, GraphLayout, TileDetail, tile_name};
use crate::grid::{Direction, Endpoint, Pos};
use crate::scene::{EdgeStyle, Scene, TileText};
use crate::tui::app::display_options::Theme;
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(canvas: &mut Canvas, side: StyledScene, chart: &GraphPlacement) {
    let (plan, strokes) = (&*chart.plan, side.scene.map(Scene::edge_styles).unwrap_or_default());
    let own = |edge: Edge| {
        strokes.get(&(edge.from, edge.to)).copied().unwrap_or(EdgeStyle::at_rest(edge))
    };
    // A road that runs both ways shows the more telling of its two parts.
    let stroke = |edge: Edge| {
        if plan.graph.is_two_way(edge) { own(edge).max(own(edge.reversed())) } else { own(edge) }
    };
    let is_thick = |road: &EdgeRoute| {
        road.edges().any(|edge| {
            !matches!(own(edge), EdgeStyle::Plain | EdgeStyle::Closed | EdgeStyle::Followed)
        })
    };
    let mut roads: Vec<_> = plan
        .roads
        .iter()
        .map(|road| (road.edges().map(own).max().unwrap_or(EdgeStyle::Plain), is_thick(road), road))
        .collect();
    roads.sort_by_key(|&(stroke, ..)| stroke);
    draw_roads(canvas, chart, &roads);
    for &(pos, way, edge) in plan.roads.iter().flat_map(|road| &road.arrows) {
        let style = canvas.bold_style(number_paint(stroke(edge)));
        chart.cell(pos).inspect(|&place| canvas.fill_with(place, way.arrow(), style));
    }
    let cursor = side
        .app
        .inspected()
        .map(|id| GraphElement::Node(side.app.place(id)))
        .or(side.app.shown_cursor());
    for EdgeLabel { area, text, edge, .. } in side.app.labels(plan, side.scene) {
        let is_chosen = cursor == Some(GraphElement::Edge(edge.from, edge.to))
            || (cursor == Some(GraphElement::Edge(edge.to, edge.from))
                && plan.graph.is_two_way(edge));
        let paint = if is_chosen { Paint::Cursor } else { number_paint(stroke(edge)) };
        chart.rect(area).inspect(|&place| {
            _ = canvas.write_styled(
                place,
                &text,
                paint.style(canvas.theme).add_modifier(Modifier::BOLD),
            )
        });
    }
    for (id, &area) in plan.graph.ids().zip(&plan.tiles) {
        let Some(place) = chart.rect(area) else {
            let paint = side.node_tile(&plan.graph, id).paint;
            area.cells()
                .filter_map(|pos| chart.cell(pos))
                .for_each(|part| canvas.fill(part, paint));
            continue;
        };
        draw_tile(canvas, side, plan, id, place);
        if cursor == Some(GraphElement::Node(id)) {
            canvas.draw_cursor_around(place);
        }
    }
}

/// Each road has its stroke, and whether it is thick.
/// Later roads are drawn over earlier ones, and those alike run together.
fn draw_roads(
    canvas: &mut Canvas,
    chart: &GraphPlacement,
    roads: &[(EdgeStyle, bool, &EdgeRoute)],
) {
    let mut drawn: HashMap<Pos, (EdgeStyle, u8)> = HashMap::new();
    for &(stroke, is_thick, road) in roads {
        let is_closed = road.edges().all(|edge| edge.is_closed);

        // A closed road is a broken line.
        for stretch in road.stretches.iter().step_by(if is_closed { 2 } else { 1 }) {
            let own =
                if is_thick { thickened(stretch.dots, stretch.heading) } else { stretch.dots };
            let dots = own
                | drawn
                    .get(&stretch.pos)
                    .filter(|(under, _)| *under == stroke)
                    .map_or(0, |&(_, dots)| dots);
            drawn.insert(stretch.pos, (stroke, dots));
            let glyph = match stretch.heading.offset() {
                _ if !canvas.ascii => char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' '),
                (_, 0) if is_thick => '=',
                (_, 0) => '-',
                (0, _) => '|',
                (dx, dy) if dx == dy => '\\',
                _ => '/',
            };
            let style = Paint::of_edge(stroke).style(canvas.theme).add_modifier(if is_thick {
                Modifier::BOLD
            } else {
                Modifier::empty()
            });
            // A line that only clips a character would double a slash.
            let is_shown = !canvas.ascii || stretch.dots.count_ones() > 1;
            chart
                .cell(stretch.pos)
                .filter(|_| is_shown)
                .inspect(|&place| canvas.fill_with(place, glyph, style));
        }
    }
}

/// Each dot with a second beside it, across the line.
fn thickened(dots: u8, heading: Direction) -> u8 {
    const ROWS: [u8; 4] = [0x09, 0x12, 0x24, 0xc0];
    const COLUMNS: [u8; 2] = [0x47, 0xb8];
    let cells = (0..4)
        .flat_map(|row| (0..2).map(move |column| (row, column)))
        .filter(|&(row, column)| dots & ROWS[row] & COLUMNS[column] != 0);
    cells.fold(dots, |dots, (row, column)| {
        dots | if heading.offset().0 == 0 {
            ROWS[row]
        } else {
            ROWS[if row == 0 { 1 } else { row - 1 }] & COLUMNS[column]
        }
    })
}

/// A cost is never as faint as its road may be.
fn number_paint(stroke: EdgeStyle) -> Paint {
    if stroke == EdgeStyle::Plain { Paint::Page } else { Paint::of_edge(stroke) }
}

fn draw_tile(canvas: &mut Canvas, side: StyledScene, plan: &GraphLayout, id: NodeId, place: Rect) {
    let (tile, name) = (side.node_tile(&plan.graph, id), tile_name(plan.graph.name(id)));
    let given = || TileText { bottom_right: plan.graph.h(id).to_string(), ..TileText::default() };
    let TileText { top_left, bottom_left, bottom_right, chief } =
        side.scene.map_or_else(given, |scene| scene.tile_text(id));
    let paint = if tile.is_asked { Paint::Asked } else { tile.paint };
    // With no color, only a line under its rows shows where a tile ends.
    let style = paint.style(canvas.theme).add_modifier(if canvas.theme == Theme::Mono {
        Modifier::UNDERLINED
    } else {
        Modifier::empty()
    });
    let bold = style.add_modifier(Modifier::BOLD);
    let or_asked =
        |text: String| if tile.is_asked && text.is_empty() { "?".to_owned() } else { text };
    canvas.fill_with(place, ' ', style);
    let marks = [
        if tile.is_asked { '?' } else { tile.mark },
        tile.endpoint.map_or(' ', |end| if end == Endpoint::Start { '»' } else { '★' }),
    ];
    let [top, bottom] = [0, place.height - 1].map(|index| nth_row(place, index.into()));
    let (margin, right_margin) = match plan.shape {
        TileDetail::Roomy => (1, 1),
        TileDetail::Full => (u16::from(canvas.has_marks), 0),
        TileDetail::Brief => (2 * u16::from(canvas.has_marks), 0),
    };
    if canvas.has_marks {
        canvas.write_styled(top, &marks[0].to_string(), style);
        canvas.write_styled(
            Rect { x: bottom.x + u16::from(plan.shape == TileDetail::Brief), width: 1, ..bottom },
            &marks[1].to_string(),
            style,
        );
    }
    let inner = |line: Rect| Rect {
        x: line.x + margin,
        width: line.width.saturating_sub(margin + right_margin),
        ..line
    };
    let right = |line: Rect, text: &str| Rect {
        x: inner(line).right().saturating_sub(text_width(text)),
        width: text_width(text),
        ..line
    };
    if plan.shape == TileDetail::Brief {
        let number = or_asked(chief);
        canvas.write_styled(inner(top), &name, bold);
        canvas.write_styled(right(top, &number), &number, style);
        return;
    }
    let middle = Rect {
        x: place.x + place.width.saturating_sub(text_width(&name)) / 2,
        width: text_width(&name),
        ..nth_row(place, 1)
    };
    canvas.write_styled(
        if plan.shape == TileDetail::Roomy { middle } else { right(top, &name) },
        &name,
        bold,
    );
    canvas.write_styled(inner(top), &or_asked(top_left), bold);
    canvas.write_styled(inner(bottom), &bottom_left, style);
    canvas.write_styled(right(bottom, &bottom_right), &bottom_right, style);
}
