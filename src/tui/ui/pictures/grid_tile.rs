//! Draws the inside of one grid cell, in as much detail as there is room for.
//!
//! ```text
//!     tall        two rows     one row    glyph     two paths compared
//! │ 6      • │    │•6   ↓ │    │•6  │     S*        │*4 →   │  the path that was found
//! │  start   │    │ 1   5 │                         │o3 ↓   │  the shorter path
//! │    ↓     │
//! │ 1      5 │
//! ```
//!
//! F is at the top left, G at the bottom left and H at the bottom right, and the arrow points to
//! the parent. The *mark*, here `•`, shows the cell's state where color cannot. The *label* is the
//! name of an endpoint, a terrain's cost such as `×5`, or both.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::grid_scale::Scale;
use super::styled_scene::{StyledScene, Tile};
use crate::grid::{Direction, Endpoint};
use crate::scene::{NodeContent, NodeDisplayState, NodeRole, PathStep, PathSteps};
use crate::search::ShownValues;
use crate::text::Lang;
use crate::tui::app::camera::DetailLevel;
use crate::tui::app::display_options::Theme;
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

/// A cell with at least this many rows gives the label a row of its own.
const MIN_HEIGHT_FOR_LABEL_ROW: u16 = 3;
/// A cell with at least this many rows has the arrow to its parent in its center.
const MIN_HEIGHT_FOR_CENTERED_ARROW: u16 = 4;

pub fn draw(canvas: &mut Canvas, styled: StyledScene, area: Rect, scale: Scale, tile: &Tile) {
    let is_closed_terrain =
        tile.paint == Paint::Role(NodeRole::Closed) && tile.terrain_cost.is_some();
    let paint = if is_closed_terrain && scale.detail > DetailLevel::FOnly {
        Paint::ClosedTerrain
    } else {
        tile.paint
    };
    fill(canvas, area, paint);

    let style = canvas.style(paint);
    let mut writer = TileWriter { canvas, area, style, scale, tile, lang: styled.app.lang };
    let shown_values =
        styled.scene.map_or(ShownValues::OnlyG, |scene| scene.problem().shown_values());
    writer.draw_content(shown_values);
    if tile.is_asked {
        writer.draw_question_marks();
    }
}

/// Whether an endpoint's cell is too full for its name, which then goes on a line next to it.
pub fn needs_caption(area: Rect, scale: Scale, tile: &Tile) -> bool {
    tile.endpoint.is_some()
        && scale.has_horizontal_lines
        && area.height < MIN_HEIGHT_FOR_LABEL_ROW
        && !matches!(tile.content, NodeContent::Nothing)
        && scale.detail <= DetailLevel::FOnly
}

/// Fills an area with a cell's background. Without color, a wall is filled with `#`.
pub fn fill(canvas: &mut Canvas, area: Rect, paint: Paint) {
    let glyph =
        if paint == Paint::Wall && canvas.theme == Theme::Mono { paint.glyph() } else { ' ' };
    canvas.fill_with(area, glyph, canvas.style(paint));
}

/// Writes text in one cell, at rows and columns that are counted from the cell's top left.
struct TileWriter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    /// The style of the text that is written next.
    style: Style,
    scale: Scale,
    tile: &'a Tile,
    lang: Lang,
}

impl TileWriter<'_, '_> {
    fn draw_content(&mut self, shown_values: ShownValues) {
        let detail = self.scale.detail;
        if matches!(detail, DetailLevel::Glyph | DetailLevel::Blocks(_)) {
            self.draw_glyphs();
            return;
        }

        let tile = self.tile;
        match &tile.content {
            NodeContent::Nothing => self.draw_without_numbers(),
            NodeContent::SearchValues(_) if detail == DetailLevel::Plain => {
                self.draw_without_numbers()
            }
            NodeContent::SearchValues(state) if detail == DetailLevel::Numbers => {
                self.draw_all_values(*state, shown_values);
            }
            NodeContent::SearchValues(state) => {
                self.draw_top_row(&shown_values.primary().of(state.node).to_string(), None);
            }
            NodeContent::PathSteps(steps) if self.area.height > 1 => self.draw_path_steps(*steps),
            NodeContent::PathSteps(_) => self.draw_without_numbers(),
            NodeContent::ClosingRound(round) => self.draw_top_row(&round.to_string(), None),
            NodeContent::Heuristic(value, note) => {
                self.draw_top_row(value, None);
                if self.area.height > 1 {
                    self.write(self.last_row(), self.margin(), note);
                }
            }
        }
    }

    /// Draws a cell of two characters: what is on the map there, and then the cell's state.
    fn draw_glyphs(&mut self) {
        let Tile { paint, endpoint, terrain_cost, .. } = *self.tile;
        let map_glyph = match (endpoint, terrain_cost) {
            (Some(endpoint), _) => Paint::of_endpoint(endpoint).glyph(),
            (None, Some(cost)) => char::from(b'0' + cost),
            _ if paint == Paint::Floor => '.',
            _ if paint == Paint::Wall => return,
            _ => ' ',
        };
        let state_glyph = match paint {
            Paint::ClosingOrder(_) => paint.glyph(),
            _ => self.visible_mark().unwrap_or(' '),
        };
        self.write(0, 0, &format!("{map_glyph}{state_glyph}"));
    }

    /// Draws only the label and the mark. In a cell of one row, the label takes precedence.
    fn draw_without_numbers(&mut self) {
        let label = self.label(self.area.width, false);
        self.write_centered_label(self.last_row() / 2, &label);
        if let Some(mark) = self.visible_mark()
            && (label.is_empty() || self.area.height > 1)
        {
            self.write(self.last_row(), self.middle_column(), &mark.to_string());
        }
    }

    /// Draws F, G, H and the arrow to the parent.
    fn draw_all_values(&mut self, state: NodeDisplayState, shown_values: ShownValues) {
        let [f, g, h] = shown_values.column_texts(state.node);
        let arrow = state.direction_to_parent().map(Direction::arrow);
        let centers_arrow = self.area.height >= MIN_HEIGHT_FOR_CENTERED_ARROW;

        self.draw_top_row(&f, if centers_arrow { None } else { arrow });
        self.write(self.last_row(), self.margin(), &g);
        let h_column = self.area.width.saturating_sub(self.margin() + text_width(&h));
        self.write(self.last_row(), h_column, &h);
        if centers_arrow && let Some(arrow) = arrow {
            self.write_bold(self.area.height / 2, self.middle_column(), &arrow.to_string());
        }
    }

    /// Draws a number at the left, and as much as fits of the label, mark and arrow at the right.
    fn draw_top_row(&mut self, number: &str, arrow: Option<char>) {
        let margin = self.margin();
        let cell_width = self.area.width;
        let has_label_row = self.area.height >= MIN_HEIGHT_FOR_LABEL_ROW;

        let mut right_text = arrow.map(String::from).unwrap_or_default();
        if let Some(mark) = self.visible_mark() {
            if self.scale.has_margins && !has_label_row {
                self.write(0, 0, &mark.to_string());
            } else {
                right_text.insert(0, mark);
            }
        }

        let mut spare_width =
            cell_width.saturating_sub(margin + text_width(number) + text_width(&right_text));
        if has_label_row {
            self.write_centered_label(1, &self.label(cell_width, true));
        } else {
            let label = self.label(spare_width.saturating_sub(1), true);
            spare_width -= text_width(&label);
            right_text.insert_str(0, &label);
        }

        // The text at the right gives up its margin if that keeps a gap after the number.
        let right_margin = margin.min(spare_width.saturating_sub(1));
        let right_column = cell_width.saturating_sub(text_width(&right_text) + right_margin);
        self.write(0, right_column, &right_text);
        self.write_bold(0, margin, number);
    }

    /// Draws the found path's step in the top row and the shorter path's in the bottom row.
    fn draw_path_steps(&mut self, PathSteps { found, shorter }: PathSteps) {
        let area = self.area;
        let is_on_both = found.is_some() && shorter.is_some();
        let upper_half = Rect { height: area.height.div_ceil(2), ..area };
        let lower_half =
            Rect { y: upper_half.bottom(), height: area.height - upper_half.height, ..area };

        if let Some(step) = found {
            let paint = Paint::Role(NodeRole::Path);
            fill(self.canvas, if is_on_both { upper_half } else { area }, paint);
            self.write_path_step(0, step, paint);
        }
        if let Some(step) = shorter {
            let paint = Paint::ShorterPath;
            fill(self.canvas, if is_on_both { lower_half } else { area }, paint);
            self.write_path_step(self.last_row(), step, paint);
        }

        if area.height >= MIN_HEIGHT_FOR_LABEL_ROW {
            self.style = self.canvas.style(self.tile.paint);
            self.write_centered_label(1, &self.label(area.width, true));
        }
    }

    /// Writes a path's cost so far, and an arrow to its next cell.
    fn write_path_step(&mut self, row: u16, step: PathStep, paint: Paint) {
        let mark = if self.canvas.has_marks { paint.glyph() } else { ' ' };
        let arrow = step.next_direction.map_or(' ', Direction::arrow);
        let mut text = format!("{mark}{} {arrow}", step.cost);
        if text_width(&text) > self.area.width {
            text = text.replace(' ', "");
        }
        self.style = self.canvas.style(paint);
        self.write_bold(row, 0, &text);
    }

    /// Fills both margins with question marks, which leaves the cell's contents visible. A cell
    /// without margins gets one question mark, at its top right.
    fn draw_question_marks(&mut self) {
        let glyph = Paint::Asked.glyph();
        let style = self.canvas.bold_style(Paint::Asked);
        let left_column = Rect { width: 1, ..self.area };
        let right_column = Rect { x: self.area.right() - 1, ..left_column };
        if self.scale.has_margins {
            self.canvas.fill_with(left_column, glyph, style);
            self.canvas.fill_with(right_column, glyph, style);
        } else {
            self.canvas.fill_with(Rect { height: 1, ..right_column }, glyph, style);
        }
    }

    /// The fullest form of the label that fits. The endpoint's name is the last part to go.
    fn label(&self, max_width: u16, has_numbers: bool) -> String {
        let cost = self.tile.terrain_cost.map(|cost| format!("×{cost}")).unwrap_or_default();
        let names = self.endpoint_names(has_numbers);

        let mut candidates: Vec<String> =
            names.iter().map(|name| format!("{name}{cost}")).collect();
        if let Some(shortest_name) = names.last() {
            candidates.push(shortest_name.clone());
        }
        candidates.push(cost);
        candidates.into_iter().find(|label| text_width(label) <= max_width).unwrap_or_default()
    }

    /// The names for this cell's endpoint, longest first. There are none if a caption names it.
    fn endpoint_names(&self, has_numbers: bool) -> Vec<String> {
        let Some(endpoint) = self.tile.endpoint else { return Vec::new() };
        if needs_caption(self.area, self.scale, self.tile) {
            return Vec::new();
        }
        if endpoint == Endpoint::Goal && has_numbers {
            // Next to numbers, the letter G would be mistaken for the cost so far.
            return vec![self.lang.endpoint_name(endpoint), "★".to_owned()];
        }
        let glyph = Paint::of_endpoint(endpoint).glyph();
        vec![
            self.lang.endpoint_name(endpoint),
            self.lang.endpoint_letter(endpoint),
            glyph.to_string(),
        ]
    }

    fn visible_mark(&self) -> Option<char> {
        if self.canvas.has_marks && self.tile.mark != ' ' { Some(self.tile.mark) } else { None }
    }

    /// The blank columns at each side, which keep the numbers apart from those of the next cell.
    fn margin(&self) -> u16 {
        if self.scale.has_margins { 1 } else { 0 }
    }

    fn last_row(&self) -> u16 {
        self.area.height - 1
    }

    fn middle_column(&self) -> u16 {
        (self.area.width - 1) / 2
    }

    fn write_centered_label(&mut self, row: u16, label: &str) {
        let column = self.area.width.saturating_sub(text_width(label)) / 2;
        self.write_bold(row, column, label);
    }

    fn write(&mut self, row: u16, column: u16, text: &str) {
        self.canvas.write_styled(self.rest_of_row(row, column), text, self.style);
    }

    fn write_bold(&mut self, row: u16, column: u16, text: &str) {
        let bold = self.style.add_modifier(Modifier::BOLD);
        self.canvas.write_styled(self.rest_of_row(row, column), text, bold);
    }

    fn rest_of_row(&self, row: u16, column: u16) -> Rect {
        let row_area = nth_row(self.area, row.into());
        Rect { x: row_area.x + column, width: row_area.width.saturating_sub(column), ..row_area }
    }
}
