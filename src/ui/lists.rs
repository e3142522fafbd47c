//! The open list in pick order, the closed list, and the key to a cell's corners.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, row, width};
use super::cut::cut_bottom;
use super::needs::digits;
use super::palette::Paint;
use crate::app::App;
use crate::app::action::List;
use crate::app::camera::ListRoom;
use crate::graph::NodeId;
use crate::grid::{Draft, Pos};
use crate::mapfile::Body;
use crate::scene::plan::{NAME_WIDTH, tile_name};
use crate::scene::{Look, Role, Scene};
use crate::search::{Figures, Problem, Reached, View};
use crate::text::{Tone, pad, worded};

/// The widths of the lists' columns.
#[derive(Clone, Copy)]
pub struct Columns {
    cell: usize,
    figures: [usize; 3],
    extent: Extent,
}

/// Which columns there is room for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Whole,
    NoParent,
    OnlyF,
}

impl Columns {
    pub fn new(app: &App, most: u16) -> Self {
        let (cell, extents): (_, &[_]) = match &app.file().body {
            Body::Grid(Draft { grid, .. }) => {
                (Pos::new(grid.width() - 1, grid.height() - 1).to_string().len(), &[Extent::Whole])
            }
            Body::Graph(graph) => {
                let widest = graph.nodes().iter().map(|node| usize::from(width(&node.name))).max();
                (widest.unwrap_or(0).clamp(4, NAME_WIDTH), &[Extent::Whole, Extent::NoParent])
            }
        };
        // Most edits then leave the widths, and so the picture, where they are.
        let least = Self {
            cell,
            figures: digits(app).map(|digits| digits.max(2).into()),
            extent: Extent::OnlyF,
        };
        extents
            .iter()
            .map(|&extent| Self { extent, ..least })
            .find(|columns| columns.width() <= most)
            .unwrap_or(least)
    }

    pub fn width(self) -> u16 {
        let blank = " ".repeat(self.cell.max(6));
        width(&self.line(' ', "", ["", "", ""], &blank)).max(if self.extent == Extent::OnlyF {
            20
        } else {
            22
        })
    }

    fn line(self, mark: char, cell: &str, [f, g, h]: [&str; 3], parent: &str) -> String {
        let (cell, [f_width, g_width, h_width]) = (pad(cell, self.cell), self.figures);
        match self.extent {
            Extent::Whole => {
                format!("{mark}{cell} {f:>f_width$} {g:>g_width$} {h:>h_width$} {parent}")
            }
            Extent::NoParent => format!("{mark}{cell} {f:>f_width$} {g:>g_width$} {h:>h_width$}"),
            Extent::OnlyF => format!("{mark}{cell} {:>f_width$}", if f.is_empty() { g } else { f }),
        }
    }
}

pub struct ListAreas {
    pub area: Rect,
    /// The closed list's own area, if it does not share the other.
    pub closed: Option<Rect>,
    pub columns: Columns,
}

const KEY_ROWS: u16 = 3;

impl ListAreas {
    pub fn room(&self) -> ListRoom {
        ListRoom {
            height: self.area.height.into(),
            closed: self.closed.map(|closed| closed.height.into()),
        }
    }

    /// The open list's part and the closed list's, which follow their lengths.
    fn split(&self, view: &View) -> [Rect; 2] {
        if let Some(closed) = self.closed {
            return [self.area, closed];
        }
        let [open_rows, _] = self.room().rows(view);
        let mut open = self.area;
        let closed = cut_bottom(&mut open, self.area.height.saturating_sub(open_rows as u16 + 2));
        [open, closed]
    }

    pub fn list_at(&self, view: &View, at: Position) -> Option<List> {
        let lists = self.split(view).into_iter().zip([List::Open, List::Closed]);
        lists.into_iter().find(|(area, _)| area.contains(at)).map(|(_, list)| list)
    }
}

pub fn draw(canvas: &mut Canvas, app: &App, scene: &Scene, areas: &ListAreas) {
    let (view, lang) = (&scene.view, app.lang);
    let ([open_area, closed_area], [open_rows, closed_rows]) =
        (areas.split(view), areas.room().rows(view));
    let figures = view.problem().figures();
    let (open_count, closed_count) = (view.open_nodes().len(), view.closed_count());
    if areas.columns.extent != Extent::OnlyF && closed_count + usize::from(KEY_ROWS) <= closed_rows
    {
        draw_key(canvas, app, view, cut_bottom(&mut indented(closed_area), KEY_ROWS));
    }
    // Before round 1, the one row would be the answer.
    if scene.hides_start() {
        canvas.line(indented(open_area), &lang.open_list("?"), Paint::Heading);
        return canvas.line(indented(closed_area), &lang.closed_list("0"), Paint::Heading);
    }

    let above = app.showing.scroll[0].min(open_count.saturating_sub(open_rows));
    let open = if app.is_veiled() && app.quiz().is_some() {
        in_reading_order(view)
    } else {
        view.open_list(above + open_rows)
    };
    let open: Vec<NodeId> = open.into_iter().skip(above).take(open_rows).collect();
    draw_title(
        canvas,
        app,
        open_area,
        &lang.open_list(&open_count.to_string()),
        [above, open_count - above - open.len()],
    );
    let headings = match figures {
        Figures::All => ["F", "G", "H"],
        Figures::OnlyG => ["", "G", ""],
    };
    canvas.line(
        row(open_area, 1),
        &areas.columns.line(
            ' ',
            &worded(app.domain(), lang.column_cell()),
            headings,
            &lang.column_parent(),
        ),
        Paint::Muted,
    );

    let below = app.showing.scroll[1].min(closed_count.saturating_sub(closed_rows));
    let mut closed: Vec<NodeId> = view.closed_list().skip(below).take(closed_rows).collect();
    closed.reverse();
    draw_title(
        canvas,
        app,
        closed_area,
        &lang.closed_list(&closed_count.to_string()),
        [closed_count - below - closed.len(), below],
    );

    for (area, first_row, cells) in [(open_area, 2, open), (closed_area, 1, closed)] {
        for (index, look) in (first_row..).zip(cells.into_iter().filter_map(|id| scene.look(id))) {
            draw_row(canvas, row(area, index), areas.columns, look, view.problem());
        }
    }
}

/// Past the column of marks.
fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area }
}

/// In the quiz, pick order would give the answer away.
fn in_reading_order(view: &View) -> Vec<NodeId> {
    let mut cells: Vec<NodeId> = view.open_nodes().iter().map(|&(_, id)| id).collect();
    cells.sort_unstable();
    view.problem().graph().inspect(|graph| graph.sort_by_name(&mut cells));
    cells
}

/// The list's name, with how many rows are out of sight above and below.
fn draw_title(canvas: &mut Canvas, app: &App, area: Rect, title: &str, hidden: [usize; 2]) {
    let rest = canvas.span(indented(area), title, Paint::Heading);
    let counts = hidden
        .iter()
        .zip(['↑', '↓'])
        .filter(|(count, _)| **count > 0)
        .map(|(count, arrow)| format!("{arrow}{count}"));
    let arrows = counts.collect::<Vec<_>>().join(" ");
    let sum = format!("+{}", hidden[0] + hidden[1]);
    let forms = [app.lang.rows_hidden(&arrows), arrows.clone(), sum];
    if let Some(text) = forms.iter().find(|text| !arrows.is_empty() && width(text) < rest.width) {
        canvas.line(rest, &format!(" {text}"), Paint::Muted);
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, columns: Columns, look: Look, problem: &Problem) {
    let (Reached { id, parent, .. }, figures) = (look.node, problem.figures());
    let [f, g, h] = figures.texts(look.node);
    let parent = parent.map(|parent| tile_name(&problem.label(parent))).unwrap_or_default();
    let (mark, paint) = match look.role {
        Role::Open | Role::Closed => (' ', Paint::Page),
        role @ Role::Tied => (role.mark(), Paint::Cell(role)),
        role @ Role::Current => (role.mark(), Paint::Lit),
        role @ Role::Path => (role.mark(), Paint::Say(Tone::Current)),
        role @ Role::Added => (role.mark(), Paint::Say(Tone::Added)),
        role @ (Role::Improved | Role::Rerouted) => (role.mark(), Paint::Say(Tone::Improved)),
    };
    let line = columns.line(
        if canvas.has_marks { mark } else { ' ' },
        &tile_name(&problem.label(id)),
        [&f, &g, &h],
        &parent,
    );
    canvas.line(area, &pad(&line, area.width.into()), paint);
}

fn draw_key(canvas: &mut Canvas, app: &App, view: &View, area: Rect) {
    let corners = match view.problem().figures() {
        Figures::All => ["F   ", "G  H"],
        Figures::OnlyG => ["    ", "G   "],
    };
    for (index, text) in app.lang.figures_key(view.problem()).iter().enumerate() {
        let line = row(area, index);
        let rest = match corners.get(index) {
            Some(corners) => canvas.span(line, corners, Paint::Cell(Role::Open)),
            None => canvas.span(line, "    ", Paint::Page),
        };
        canvas.line(rest, &format!(" {text}"), Paint::Muted);
    }
    canvas.restyle(Rect { width: 1, height: 1, ..area }, Style::new().add_modifier(Modifier::BOLD));
}
