//! Chooses the columns of the open and closed lists for the room that they have, and formats rows.
//!
//! ```text
//! All                      WithoutParent      OneValue
//!  cell   F  G  H parent    cell   F  G  H     cell   F
//! +(2,3)  6  2  4 (2,2)    +(2,3)  6  2  4    +(2,3)  6
//! ```

use crate::graph_layout::MAX_NAME_WIDTH;
use crate::grid::{Draft, Pos};
use crate::mapfile::DraftInstance;
use crate::search::{NodeValues, Timeline};
use crate::text::{pad, row_name};
use crate::tui::app::App;
use crate::tui::ui::canvas::text_width;
use crate::tui::ui::number_widths::value_widths;

/// The least width of the lists, which their titles need. It is less if they show only one value.
pub const MIN_LISTS_WIDTH: u16 = 22;
const MIN_ONE_VALUE_LISTS_WIDTH: u16 = 20;
/// Values get room for two digits, so that most edits leave the lists and the picture in place.
const MIN_VALUE_WIDTH: u16 = 2;

/// Which columns the lists have, and how wide each is.
#[derive(Clone, Copy)]
pub struct ListColumns {
    pub name_width: usize,
    value_widths: NodeValues<u16>,
    shown: ShownColumns,
    min_width: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ShownColumns {
    All,
    WithoutParent,
    /// Only F, or G in a search that has no F.
    OneValue,
}

impl ListColumns {
    /// As many columns as fit in `max_width`. A name and one value are shown even if they do not.
    pub fn new(app: &App, max_width: u16) -> Self {
        let NodeValues { f, g, h } = value_widths(app).map(|width| width.max(MIN_VALUE_WIDTH));
        let narrowest = Self {
            name_width: name_width(app),
            value_widths: NodeValues { f, g, h },
            shown: ShownColumns::OneValue,
            // A large grid needs every column that it can get.
            min_width: if max_width < MIN_LISTS_WIDTH {
                MIN_ONE_VALUE_LISTS_WIDTH
            } else {
                MIN_LISTS_WIDTH
            },
        };
        preferred_columns(&app.file().instance)
            .iter()
            .map(|&shown| Self { shown, min_width: MIN_LISTS_WIDTH, ..narrowest })
            .find(|columns| columns.width() <= max_width)
            .unwrap_or(narrowest)
    }

    pub fn shows_one_value(self) -> bool {
        self.shown == ShownColumns::OneValue
    }

    pub fn parent_width(self) -> usize {
        self.name_width.max("parent".len())
    }

    /// The width of a whole row.
    pub fn width(self) -> u16 {
        let blank_row = self.format_row(' ', "", ["", "", ""], &" ".repeat(self.parent_width()));
        text_width(&blank_row).max(self.min_width)
    }

    pub fn format_row(self, mark: char, name: &str, [f, g, h]: [&str; 3], parent: &str) -> String {
        let name = pad(name, self.name_width);
        let widths = self.value_widths;
        let [f_width, g_width, h_width] = [widths.f, widths.g, widths.h].map(usize::from);
        match self.shown {
            ShownColumns::All => {
                format!("{mark}{name} {f:>f_width$} {g:>g_width$} {h:>h_width$} {parent}")
            }
            ShownColumns::WithoutParent => {
                format!("{mark}{name} {f:>f_width$} {g:>g_width$} {h:>h_width$}")
            }
            ShownColumns::OneValue => {
                let value = if f.is_empty() { g } else { f };
                format!("{mark}{name} {value:>f_width$}")
            }
        }
    }
}

/// The sets of columns to try, best first, before falling back to one value.
fn preferred_columns(instance: &DraftInstance) -> &'static [ShownColumns] {
    match instance {
        DraftInstance::Grid(_) => &[ShownColumns::All],
        // A small board's name lists all of its tiles, which leaves no room for a parent.
        DraftInstance::Puzzle(puzzle) if puzzle.shape.is_small() => &[ShownColumns::WithoutParent],
        DraftInstance::Graph(_) | DraftInstance::Puzzle(_) => {
            &[ShownColumns::All, ShownColumns::WithoutParent]
        }
    }
}

/// The width of the column of names.
fn name_width(app: &App) -> usize {
    match &app.file().instance {
        DraftInstance::Grid(Draft { grid, .. }) => {
            let last_cell = Pos::new(grid.width() - 1, grid.height() - 1);
            last_cell.to_string().len()
        }
        DraftInstance::Graph(graph) => {
            let longest = graph.nodes().iter().map(|node| text_width(&node.name)).max();
            // A tree search numbers the repeated visits to a node, as in `Arad#12`.
            let suffix_width = if app.file().rules.is_tree() { "#12".len() } else { 0 };
            (usize::from(longest.unwrap_or(0)) + suffix_width).clamp("node".len(), MAX_NAME_WIDTH)
        }
        DraftInstance::Puzzle(puzzle) => {
            let typical_name = if puzzle.shape.is_small() { "#12 283 164 7_5" } else { "#1234" };
            let mut width = typical_name.len();
            // Boards are numbered as they are reached, so the last one has the longest name.
            for problem in app.searches.sides().iter().map(Timeline::problem) {
                if let Some(last_board) = problem.nodes().next_back() {
                    width = width.max(row_name(problem, last_board).len());
                }
            }
            width
        }
    }
}
