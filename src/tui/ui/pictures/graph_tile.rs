//! Draws the box for one node of a graph, in the detail that the layout chose.
//!
//! ```text
//!    Roomy          Full           Brief
//! │•393     │   │•393 Sibiu│   │•»Sibiu 393│
//! │  Sibiu  │   │»140   253│
//! │»140 253 │
//! ```
//!
//! F is at the top left, G at the bottom left and H at the bottom right. Where color cannot be
//! used, marks at the left show the node's state (here `•`) and the start (`»`) or a goal (`★`).

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::styled_scene::{StyledScene, Tile};
use crate::graph::NodeId;
use crate::graph_layout::{GraphLayout, TileDetail};
use crate::grid::Endpoint;
use crate::scene::{NodeContent, TileText};
use crate::tui::app::display_options::Theme;
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(
    canvas: &mut Canvas,
    styled: StyledScene,
    layout: &GraphLayout,
    id: NodeId,
    area: Rect,
) {
    let tile = styled.node_tile(&layout.graph, id);
    let name = &name_with_entry(styled, &layout.names[id.index()], id, area, layout.detail);
    let text = match styled.scene {
        Some(scene) => scene.tile_text(id),
        None => TileText { bottom_right: layout.graph.h(id).to_string(), ..TileText::default() },
    };
    let detail = layout.detail;

    let mut style = canvas.style(if tile.is_asked { Paint::Asked } else { tile.paint });
    if canvas.theme == Theme::Mono {
        // Without color, only the underline shows where a tile ends.
        style = style.add_modifier(Modifier::UNDERLINED);
    }
    let bold = style.add_modifier(Modifier::BOLD);

    canvas.fill_with(area, ' ', style);
    if canvas.has_marks {
        draw_marks(canvas, area, &tile, detail, style);
    }

    let top = without_margins(nth_row(area, 0), detail, canvas.has_marks);
    let bottom = without_margins(last_row(area), detail, canvas.has_marks);
    let name_area = match detail {
        TileDetail::Spacious => centered(nth_row(area, 1), name),
        TileDetail::Full => right_aligned(top, name),
        TileDetail::Brief => top,
    };
    canvas.write_styled(name_area, name, bold);

    if detail == TileDetail::Brief {
        canvas.write_styled(right_aligned(top, &text.primary), &text.primary, style);
    } else {
        // A question mark may need the margin at the right.
        canvas.write_styled(
            Rect { width: top.width + 1, ..top }.intersection(area),
            &text.top_left,
            bold,
        );
        canvas.write_styled(bottom, &text.bottom_left, style);
        canvas.write_styled(right_aligned(bottom, &text.bottom_right), &text.bottom_right, style);
    }
}

/// In a tree search, adds the `#2` of the entry whose numbers the tile shows, if there is room.
fn name_with_entry(
    styled: StyledScene,
    name: &str,
    id: NodeId,
    area: Rect,
    detail: TileDetail,
) -> String {
    if let Some(scene) = styled.scene
        && detail == TileDetail::Spacious
        && let NodeContent::SearchValues(state) = scene.appearance(id).content
        && let Some(entry @ 2..) = scene.problem().node_ref(state.node.id).occurrence
    {
        let numbered = format!("{name}#{entry}");
        if text_width(&numbered) <= area.width {
            return numbered;
        }
    }
    name.to_owned()
}

/// Draws the state's mark, and the endpoint's mark below it or, in a tile of one row, beside it.
fn draw_marks(canvas: &mut Canvas, area: Rect, tile: &Tile, detail: TileDetail, style: Style) {
    let state_mark = if tile.is_asked { '?' } else { tile.mark };
    canvas.write_styled(nth_row(area, 0), &state_mark.to_string(), style);

    let endpoint_mark = match tile.endpoint {
        Some(Endpoint::Start) => "»",
        Some(Endpoint::Goal) => "★",
        None => " ",
    };
    let bottom = last_row(area);
    let x = if detail == TileDetail::Brief { bottom.x + 1 } else { bottom.x };
    canvas.write_styled(Rect { x, width: 1, ..bottom }, endpoint_mark, style);
}

/// The part of a tile's row that is left for text, after the margins and the marks.
fn without_margins(row: Rect, detail: TileDetail, has_marks: bool) -> Rect {
    let (left, right) = match detail {
        TileDetail::Spacious => (1, 1),
        TileDetail::Full if has_marks => (1, 0),
        TileDetail::Brief if has_marks => (2, 0),
        TileDetail::Full | TileDetail::Brief => (0, 0),
    };
    Rect { x: row.x + left, width: row.width.saturating_sub(left + right), ..row }
}

fn last_row(area: Rect) -> Rect {
    nth_row(area, usize::from(area.height - 1))
}

fn centered(row: Rect, text: &str) -> Rect {
    let width = text_width(text);
    Rect { x: row.x + row.width.saturating_sub(width) / 2, width, ..row }
}

fn right_aligned(row: Rect, text: &str) -> Rect {
    let width = text_width(text);
    Rect { x: row.right().saturating_sub(width), width, ..row }
}
