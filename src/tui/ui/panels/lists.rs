//! The open list in pick order, the closed list, and the key to a cell's corners.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use crate::graph::NodeId;
use crate::graph_layout::{NAME_WIDTH, tile_name};
use crate::grid::{Draft, Pos};
use crate::mapfile::DraftInstance;
use crate::scene::{NodeDisplayState, NodeRole, Scene};
use crate::search::{Problem, ProblemKind, ScoredNode, ShownValues, Timeline, View};
use crate::text::{Symbols, Tone, name, pad, row_name, strip_name_marks};
use crate::tui::app::App;
use crate::tui::app::action::ListKind;
use crate::tui::app::camera::ListRoom;
use crate::tui::ui::canvas::{Canvas, nth_row, shorten, text_width};
use crate::tui::ui::number_widths::{ValueWidths, value_widths};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::split::cut_bottom;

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
        let (cell, extents): (_, &[_]) = match &app.file().instance {
            DraftInstance::Grid(Draft { grid, .. }) => {
                (Pos::new(grid.width() - 1, grid.height() - 1).to_string().len(), &[Extent::Whole])
            }
            DraftInstance::Graph(graph) => {
                let widest =
                    graph.nodes().iter().map(|node| usize::from(text_width(&node.name))).max();
                let entry = if app.file().rules.is_tree() { 3 } else { 0 };
                (
                    (widest.unwrap_or(0) + entry).clamp(4, NAME_WIDTH),
                    &[Extent::Whole, Extent::NoParent],
                )
            }
            DraftInstance::Puzzle(_) => {
                let sides = app.searches.sides().iter().map(Timeline::problem);
                let last = sides.filter_map(|problem| {
                    Some(row_name(problem, problem.nodes().next_back()?).len())
                });
                let has_tiles = app.file().puzzle().is_some_and(|puzzle| puzzle.shape.is_small());
                (
                    last.max().unwrap_or(0).max(if has_tiles { 15 } else { 5 }),
                    if has_tiles {
                        &[Extent::NoParent]
                    } else {
                        &[Extent::Whole, Extent::NoParent]
                    },
                )
            }
        };
        // Most edits then leave the widths, and so the picture, where they are.
        let least = Self {
            cell,
            figures: {
                let ValueWidths { f, g, h } = value_widths(app);
                [f, g, h]
            }
            .map(|digits| digits.max(2).into()),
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
        text_width(&self.line(' ', "", ["", "", ""], &blank)).max(if self.extent == Extent::OnlyF {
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

struct VisibleRows {
    area: Rect,
    rows: Vec<(Rect, NodeId)>,
    /// How many rows are out of sight, above and below.
    hidden: [usize; 2],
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

    /// The list at a place on the screen, and the node in that row.
    pub fn row_at(
        &self,
        app: &App,
        scene: &Scene,
        at: Position,
    ) -> Option<(ListKind, Option<NodeId>)> {
        let lists = [ListKind::Open, ListKind::Closed].into_iter().zip(self.excerpts(app, scene));
        let (list, VisibleRows { rows, .. }) =
            lists.into_iter().find(|(_, excerpt)| excerpt.area.contains(at))?;
        Some((list, rows.into_iter().find(|(line, _)| line.contains(at)).map(|(_, id)| id)))
    }

    /// What is in sight of the open list, and of the closed list.
    fn excerpts(&self, app: &App, scene: &Scene) -> [VisibleRows; 2] {
        let view = &scene.view;
        let ([open_area, closed_area], [open_rows, closed_rows]) =
            (self.split(view), self.room().rows(view));
        let mut above = app.display.scroll[0].min(view.open_count().saturating_sub(open_rows));
        let open = match app.quiz() {
            _ if view.is_racing() => Vec::new(),
            // Pick order would give the answer away.
            Some(_) if app.is_veiled() => view.open_by_name(),
            _ => view.open_list(above + open_rows),
        };
        if let Some(cursor) =
            open.iter().position(|&id| Some(id) == app.browsed()).filter(|_| app.quiz().is_some())
        {
            above = above.min(cursor).max((cursor + 1).saturating_sub(open_rows.max(1)));
        }
        let open: Vec<_> =
            open_area.rows().skip(2).zip(open.into_iter().skip(above).take(open_rows)).collect();
        let below = app.display.scroll[1].min(view.closed_count().saturating_sub(closed_rows));
        let closed: Vec<NodeId> = view.closed_list().skip(below).take(closed_rows).collect();
        let closed: Vec<_> = closed_area.rows().skip(1).zip(closed.into_iter().rev()).collect();
        [
            VisibleRows {
                area: open_area,
                hidden: [above, view.open_count() - above - open.len()],
                rows: open,
            },
            VisibleRows {
                area: closed_area,
                hidden: [view.closed_count() - below - closed.len(), below],
                rows: closed,
            },
        ]
    }
}

pub fn draw(canvas: &mut Canvas, app: &App, scene: &Scene, areas: &ListAreas) {
    let (view, lang, problem) = (&scene.view, app.lang, scene.problem());
    let [open, closed] = areas.excerpts(app, scene);
    let has_key_room = view.closed_count() + usize::from(KEY_ROWS) <= areas.room().rows(view)[1];
    if areas.columns.extent != Extent::OnlyF && has_key_room {
        draw_key(canvas, app, view, cut_bottom(&mut indented(closed.area), KEY_ROWS));
    }
    draw_title(
        canvas,
        app,
        closed.area,
        &lang.picked_list(problem, &view.closed_count().to_string()),
        closed.hidden,
    );
    // Before round 1, the one row would be the answer.
    if scene.hides_start() {
        return canvas.line(indented(open.area), &lang.open_list("?"), Paint::Heading);
    }
    draw_title(
        canvas,
        app,
        open.area,
        &lang.open_list(&view.open_count().to_string()),
        open.hidden,
    );
    let Symbols { F, G, H } = Symbols::of(problem.kind());
    let headings = match problem.shown_values() {
        ShownValues::All => [F, G, H],
        ShownValues::OnlyG => ["", G, ""],
    };
    let headings =
        areas.columns.line(' ', &lang.column_cell(app.kind()), headings, &lang.column_parent());
    canvas.line(nth_row(open.area, 1), &headings, Paint::Muted);
    for (line, id) in open.rows.into_iter().chain(closed.rows) {
        let has_cursor = app.quiz().is_some() && app.browsed() == Some(id);
        let paint = has_cursor
            .then_some(Paint::Cursor)
            .or((scene.options.wrong == Some(id)).then_some(Paint::WrongPick));
        scene
            .display_state(id)
            .inspect(|&look| draw_row(canvas, line, areas.columns, look, problem, paint));
    }
}

/// Past the column of marks.
fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area }
}

/// The list's name, with how many rows are out of sight above and below.
fn draw_title(canvas: &mut Canvas, app: &App, area: Rect, title: &str, hidden: [usize; 2]) {
    let rest = canvas.write(indented(area), title, Paint::Heading);
    let counts = hidden
        .iter()
        .zip(['↑', '↓'])
        .filter(|(count, _)| **count > 0)
        .map(|(count, arrow)| format!("{arrow}{count}"));
    let arrows = counts.collect::<Vec<_>>().join(" ");
    let sum = format!("+{}", hidden[0] + hidden[1]);
    let forms = [app.lang.rows_hidden(&arrows), arrows.clone(), sum];
    if let Some(text) =
        forms.iter().find(|text| !arrows.is_empty() && text_width(text) < rest.width)
    {
        canvas.line(rest, &format!(" {text}"), Paint::Muted);
    }
}

fn draw_row(
    canvas: &mut Canvas,
    area: Rect,
    columns: Columns,
    look: NodeDisplayState,
    problem: &Problem,
    marked: Option<Paint>,
) {
    let (ScoredNode { id, parent, .. }, figures) = (look.node, problem.shown_values());
    let [f, g, h] = figures.texts(look.node);
    let parent = parent
        .map(|parent| cut_name(&strip_name_marks(&name(problem, parent)), columns.cell.max(6)))
        .unwrap_or_default();
    let (mark, paint) = match look.role {
        NodeRole::Open | NodeRole::Closed => (' ', Paint::Page),
        role @ NodeRole::Tied => (role.mark(), Paint::Role(role)),
        role @ NodeRole::Current => (role.mark(), Paint::Active),
        role @ NodeRole::Path => (role.mark(), Paint::Text(Tone::Current)),
        role @ NodeRole::Added => (role.mark(), Paint::Text(Tone::Added)),
        role @ (NodeRole::Improved | NodeRole::Rerouted) => {
            (role.mark(), Paint::Text(Tone::Improved))
        }
    };
    let (mark, paint) = marked.map_or((mark, paint), |paint| (paint.glyph(), paint));
    let line = columns.line(
        if canvas.has_marks { mark } else { ' ' },
        &cut_name(&row_name(problem, id), columns.cell),
        [&f, &g, &h],
        &parent,
    );
    canvas.line(area, &pad(&line, area.width.into()), paint);
}

/// It keeps the end, which tells a tree's entries apart, unless that would cut a number.
fn cut_name(name: &str, most: usize) -> String {
    match name.rsplit_once('#').filter(|_| usize::from(text_width(name)) > most) {
        Some((stem, entry)) if !stem.is_empty() && entry.len() + 2 < most => {
            format!("{}#{entry}", shorten(stem, (most - entry.len() - 1) as u16))
        }
        Some(_) => name.to_owned(),
        None if name.starts_with('#') && usize::from(text_width(name)) <= most => name.to_owned(),
        None => tile_name(name),
    }
}

fn draw_key(canvas: &mut Canvas, app: &App, view: &View, area: Rect) {
    let Symbols { F, G, H } = Symbols::of(view.problem().kind());
    let corners = match view.problem().shown_values() {
        ShownValues::All => [format!("{F}   "), format!("{G}  {H}")],
        ShownValues::OnlyG => ["    ".to_owned(), format!("{G}   ")],
    };
    for (index, text) in app.lang.figures_key(view.problem()).iter().enumerate() {
        let line = nth_row(area, index);
        let rest = match corners.get(index) {
            _ if app.camera.viewport.tree.is_some() || app.kind() == ProblemKind::Puzzle => line,
            Some(corners) => canvas.write(line, corners, Paint::Role(NodeRole::Open)),
            None => canvas.write(line, "    ", Paint::Page),
        };
        canvas.line(rest, &format!(" {text}"), Paint::Muted);
    }
    canvas.restyle(Rect { width: 1, height: 1, ..area }, Style::new().add_modifier(Modifier::BOLD));
}
