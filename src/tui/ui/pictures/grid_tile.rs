//! One cell, in as much detail as it has room for.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::grid_scale::Scale;
use super::styled_scene::{StyledScene, Tile};
use crate::grid::{Direction, Endpoint};
use crate::scene::{NodeContent, NodeDisplayState, NodeRole, PathStep};
use crate::search::ShownValues;
use crate::text::Lang;
use crate::tui::app::camera::Detail;
use crate::tui::app::display_options::Theme;
use crate::tui::ui::canvas::{Canvas, nth_row, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(canvas: &mut Canvas, side: StyledScene, area: Rect, scale: Scale, tile: &Tile) {
    let paint = match tile.paint {
        Paint::Role(NodeRole::Closed)
            if tile.roughness.is_some() && scale.detail > Detail::FOnly =>
        {
            Paint::ClosedTerrain
        }
        paint => paint,
    };
    fill(canvas, area, paint);
    let mut pen =
        Pen { style: paint.style(canvas.theme), canvas, area, scale, tile, lang: side.app.lang };
    let figures = side.scene.map_or(ShownValues::OnlyG, |scene| scene.problem().shown_values());
    match (scale.detail, &tile.content) {
        (Detail::Glyph | Detail::Blocks(_), _) => pen.glyph(),
        (_, NodeContent::Nothing) | (Detail::Plain, NodeContent::Figures(_)) => pen.unreached(),
        (_, &NodeContent::Paths(legs)) if area.height > 1 => pen.paths(legs),
        (_, NodeContent::Paths(_)) => pen.unreached(),
        (Detail::Numbers, &NodeContent::Figures(look)) => pen.figures(look, figures),
        (_, NodeContent::Figures(NodeDisplayState { node, .. })) => {
            pen.top_row(&figures.primary().of(*node).to_string(), None)
        }
        (_, NodeContent::Value(value, remark)) => {
            pen.top_row(value, None);
            // A tile of one row has no second row, and so no remark.
            pen.put((area.height - 1).max(1), pen.margin(), remark);
        }
    }
    if tile.is_asked {
        pen.ask();
    }
}

/// Whether an end's tile is too full for its name, which then goes on the line beside it.
pub fn needs_caption(area: Rect, scale: Scale, tile: &Tile) -> bool {
    tile.end.is_some()
        && scale.ruled
        && area.height < 3
        && !matches!(tile.content, NodeContent::Nothing)
        && scale.detail <= Detail::FOnly
}

/// A wall is colored spaces, or `#` where there is no color.
pub fn fill(canvas: &mut Canvas, area: Rect, paint: Paint) {
    let glyph =
        if paint == Paint::Wall && canvas.theme == Theme::Mono { paint.glyph() } else { ' ' };
    canvas.fill_with(area, glyph, paint.style(canvas.theme));
}

struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    style: Style,
    scale: Scale,
    tile: &'a Tile,
    lang: Lang,
}

impl Pen<'_, '_> {
    fn put(&mut self, line: u16, indent: u16, text: &str) {
        let row = nth_row(self.area, line.into());
        self.canvas.write_styled(
            Rect { x: row.x + indent, width: row.width.saturating_sub(indent), ..row },
            text,
            self.style,
        );
    }

    fn put_bold(&mut self, line: u16, indent: u16, text: &str) {
        let plain = self.style;
        self.style = plain.add_modifier(Modifier::BOLD);
        self.put(line, indent, text);
        self.style = plain;
    }

    /// The indent that centers a text.
    fn center(&self, text: &str) -> u16 {
        self.area.width.saturating_sub(text_width(text)) / 2
    }

    /// Numbers keep off the edge where they can, so that they stay apart from the next cell's.
    fn margin(&self) -> u16 {
        u16::from(self.scale.has_margin)
    }

    fn mark(&self) -> Option<char> {
        Some(self.tile.mark).filter(|&mark| mark != ' ' && self.canvas.has_marks)
    }

    fn glyph(&mut self) {
        let Tile { paint, end, roughness, .. } = *self.tile;
        let first = match (end, roughness) {
            (Some(end), _) => Paint::of_endpoint(end).glyph(),
            (_, Some(factor)) => char::from(b'0' + factor),
            _ if paint == Paint::Floor => '.',
            _ if paint == Paint::Wall => return,
            _ => ' ',
        };
        let mark =
            if let Paint::ClosingOrder(_) = paint { Some(paint.glyph()) } else { self.mark() };
        self.put(0, 0, &String::from_iter([first, mark.unwrap_or(' ')]));
    }

    /// The name of an end and the cost of terrain, as fully as there is room for.
    fn label(&self, room: u16, has_numbers: bool) -> String {
        let cost = self.tile.roughness.map(|factor| format!("×{factor}")).unwrap_or_default();
        let names = match self.tile.end.filter(|_| !needs_caption(self.area, self.scale, self.tile))
        {
            None => Vec::new(),
            // Beside numbers, a G would be taken for the cost so far.
            Some(end @ Endpoint::Goal) if has_numbers => {
                vec![self.lang.endpoint(end), "★".to_owned()]
            }
            Some(end) => vec![
                self.lang.endpoint(end),
                self.lang.letter(end),
                Paint::of_endpoint(end).glyph().to_string(),
            ],
        };
        let labels = names
            .iter()
            .map(|name| format!("{name}{cost}"))
            .chain(names.last().cloned())
            .chain([cost.clone()]);
        labels.into_iter().find(|label| text_width(label) <= room).unwrap_or_default()
    }

    fn unreached(&mut self) {
        let label = self.label(self.area.width, false);
        self.put_bold((self.area.height - 1) / 2, self.center(&label), &label);
        if let Some(mark) = self.mark().filter(|_| label.is_empty() || self.area.height > 1) {
            self.put(self.area.height - 1, (self.area.width - 1) / 2, &mark.to_string());
        }
    }

    /// A number at the left, and at the right as much as fits of the label, the mark and an arrow.
    fn top_row(&mut self, number: &str, arrow: Option<char>) {
        let (margin, full) = (self.margin(), self.area.width);
        let mut right = String::from_iter(arrow);
        match self.mark() {
            Some(mark) if margin > 0 && self.area.height < 3 => self.put(0, 0, &mark.to_string()),
            Some(mark) => right.insert(0, mark),
            None => {}
        }
        let mut room = full.saturating_sub(margin + text_width(number) + text_width(&right));
        if self.area.height > 2 {
            let label = self.label(full, true);
            self.put_bold(1, self.center(&label), &label);
        } else {
            let label = self.label(room.saturating_sub(1), true);
            room -= text_width(&label);
            right.insert_str(0, &label);
        }
        // Signs may touch the edge, to keep a gap after the number.
        self.put(
            0,
            full.saturating_sub(text_width(&right) + margin.min(room.saturating_sub(1))),
            &right,
        );
        self.put_bold(0, margin, number);
    }

    /// F top left, G bottom left, H bottom right, and the arrow to the parent.
    fn figures(&mut self, look: NodeDisplayState, figures: ShownValues) {
        let [f, g, h] = figures.texts(look.node);
        let (last, margin) = (self.area.height - 1, self.margin());
        let (arrow, is_tall) = (look.to_parent().map(Direction::arrow), self.area.height > 3);
        self.top_row(&f, arrow.filter(|_| !is_tall));
        self.put(last, margin, &g);
        self.put(last, self.area.width.saturating_sub(margin + text_width(&h)), &h);
        if let Some(arrow) = arrow.filter(|_| is_tall) {
            self.put_bold(self.area.height / 2, (self.area.width - 1) / 2, &arrow.to_string());
        }
    }

    /// The found path above and the shorter one below, each with its cost so far and its way on.
    fn paths(&mut self, legs: [Option<PathStep>; 2]) {
        let (whole, is_shared) = (self.area, legs.iter().all(Option::is_some));
        let upper = Rect { height: whole.height.div_ceil(2), ..whole };
        let lower = Rect { y: upper.bottom(), height: whole.height - upper.height, ..whole };
        let parts = [
            (Paint::Role(NodeRole::Path), upper, 0),
            (Paint::ShorterPath, lower, whole.height - 1),
        ];
        for (leg, (paint, half, line)) in legs.into_iter().zip(parts) {
            let Some(PathStep { cost, onward, .. }) = leg else { continue };
            fill(self.canvas, if is_shared { half } else { whole }, paint);
            self.style = paint.style(self.canvas.theme);
            let mark = if self.canvas.has_marks { paint.glyph() } else { ' ' };
            let text = format!("{mark}{cost} {}", onward.map_or(' ', Direction::arrow));
            self.put_bold(
                line,
                0,
                &if text_width(&text) > whole.width { text.replace(' ', "") } else { text },
            );
        }
        if whole.height > 2 {
            let label = self.label(whole.width, true);
            self.style = self.tile.paint.style(self.canvas.theme);
            self.put_bold(1, self.center(&label), &label);
        }
    }

    /// Question marks down both margins, which leave all that the cell shows in sight.
    fn ask(&mut self) {
        let (area, style) =
            (self.area, Paint::Asked.style(self.canvas.theme).add_modifier(Modifier::BOLD));
        let right = Rect { x: area.right() - 1, width: 1, ..area };
        let sides = if self.scale.has_margin {
            vec![Rect { width: 1, ..area }, right]
        } else {
            vec![Rect { height: 1, ..right }]
        };
        sides.into_iter().for_each(|side| self.canvas.fill_with(side, Paint::Asked.glyph(), style));
    }
}
