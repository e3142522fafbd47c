//! Turns the meaning of a piece of the screen, a [`Paint`], into its colors in each theme.
//!
//! Colors are entries 16 to 255 of the 256-color palette, which look the same in every terminal.
//! The text and background colors are always set together, so the terminal's own never matter.

use ratatui::style::{Color, Modifier, Style};

use crate::grid::Endpoint;
use crate::scene::{EdgeStyle, Highlight, NodeRole};
use crate::text::Tone;
use crate::tui::app::display_options::Theme;

/// What a piece of the screen means, from which the theme decides how it looks.
///
/// The order of the variants matters. Where two blocks of a large map share one character, the
/// later variant wins, and the color legend lists its entries in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    /// Ordinary text on the screen's background.
    Page,
    /// Less important text, such as coordinates and column headings.
    Muted,
    Heading,
    /// Text in one of the narration's tones.
    Text(Tone),
    /// The header and the footer.
    Bar,
    /// Text that stands out in a bar, such as the title or the name of a key.
    BarBold,
    /// The current item among several: a phase, a line of pseudocode, or a row of a menu.
    Active,
    /// The word "start" beside a node.
    StartLabel,
    GoalLabel,
    /// The lines between a grid's cells.
    GridLine,
    /// An edge that the search does not highlight.
    Edge,
    ParentEdge,
    PathEdge,
    ShorterPathEdge,
    BothPathsEdge,
    /// A node that has not been reached.
    Node,
    /// A puzzle's tile.
    Tile,
    /// A puzzle's tile that counts toward H.
    CountedTile,
    Floor,
    Terrain,
    /// A block of cells, some of which are walls.
    SomeWalls,
    /// A node that the search has reached.
    Role(NodeRole),
    /// A block of closed cells with some walls among them.
    ClosedSomeWalls,
    /// Closed terrain, in a cell or block that is too small to show its cost.
    ClosedTerrain,
    /// When a node was closed, as a shade from 0 (earliest) to 5 (latest).
    ClosingOrder(u8),
    Wall,
    /// A cell at which the heuristic is not consistent.
    Inconsistent,
    /// A node whose H is greater than its true distance to the goal.
    Overestimate,
    /// A node that a student picked by mistake.
    WrongPick,
    /// A node that the current question asks about.
    Asked,
    /// A node on the path from the start to the inspected node.
    InspectedPath,
    /// A node on a shorter path than the one that was found.
    ShorterPath,
    /// A node on both the found path and the shorter one.
    BothPaths,
    Start,
    Goal,
    Cursor,
}

/// Two entries of the 256-color palette.
#[derive(Clone, Copy)]
struct Colors {
    text: u8,
    background: u8,
}

/// Shorthand for the color tables: `on(16, 220)` is black text on yellow.
const fn on(text: u8, background: u8) -> Colors {
    Colors { text, background }
}

/// A paint's colors in the two themes that have color.
struct ThemeColors {
    dark: Colors,
    light: Colors,
}

const DARK_PAGE_BACKGROUND: u8 = 233;
const LIGHT_PAGE_BACKGROUND: u8 = 231;

/// Shades of blue, from the nodes that were closed first to those that were closed last.
const CLOSING_ORDER_SHADES: [Colors; 6] =
    [on(231, 18), on(231, 25), on(231, 26), on(16, 39), on(16, 81), on(16, 159)];

impl Paint {
    pub fn of_highlight(highlight: Highlight) -> Self {
        match highlight {
            Highlight::Role(role) => Self::Role(role),
            Highlight::ClosingOrder(shade) => Self::ClosingOrder(shade),
            Highlight::Overestimate => Self::Overestimate,
            Highlight::WrongPick => Self::WrongPick,
            Highlight::Inconsistent => Self::Inconsistent,
            Highlight::ShorterPath => Self::ShorterPath,
            Highlight::BothPaths => Self::BothPaths,
        }
    }

    pub fn of_edge(style: EdgeStyle) -> Self {
        match style {
            EdgeStyle::Plain => Self::Edge,
            EdgeStyle::Parent => Self::ParentEdge,
            EdgeStyle::Examined => Self::Page,
            EdgeStyle::Added => Self::Text(Tone::Added),
            EdgeStyle::Improved => Self::Text(Tone::Improved),
            EdgeStyle::Path => Self::PathEdge,
            EdgeStyle::ShorterPath => Self::ShorterPathEdge,
            EdgeStyle::BothPaths => Self::BothPathsEdge,
            EdgeStyle::InspectedPath | EdgeStyle::Asked => Self::Text(Tone::Note),
            EdgeStyle::Blocked | EdgeStyle::Inconsistent => Self::Text(Tone::Warning),
        }
    }

    pub fn of_endpoint(endpoint: Endpoint) -> Self {
        match endpoint {
            Endpoint::Start => Self::Start,
            Endpoint::Goal => Self::Goal,
        }
    }

    pub fn of_endpoint_label(endpoint: Endpoint) -> Self {
        match endpoint {
            Endpoint::Start => Self::StartLabel,
            Endpoint::Goal => Self::GoalLabel,
        }
    }

    pub fn style(self, theme: Theme) -> Style {
        let mut style = Style::new();
        if self.is_bold() {
            style = style.add_modifier(Modifier::BOLD);
        }

        let colors = match theme {
            Theme::Dark => self.colors().dark,
            Theme::Light => self.colors().light,
            Theme::Mono => {
                if self.is_reversed_in_mono() {
                    style = style.add_modifier(Modifier::REVERSED);
                }
                return style.fg(Color::Reset).bg(Color::Reset);
            }
        };
        style.fg(Color::Indexed(colors.text)).bg(Color::Indexed(colors.background))
    }

    /// The character that stands for this paint where there is no color, or no room for more.
    pub fn glyph(self) -> char {
        match self {
            Self::Role(role) => role.mark(),
            Self::ClosedSomeWalls | Self::ClosedTerrain => NodeRole::Closed.mark(),
            Self::ClosingOrder(shade) => char::from(b'1' + shade),
            Self::Wall => '#',
            Self::SomeWalls => '%',
            Self::Terrain => ',',
            Self::Overestimate => '>',
            Self::Inconsistent | Self::WrongPick => '!',
            Self::Asked => '?',
            Self::InspectedPath | Self::BothPaths => NodeRole::Path.mark(),
            Self::ShorterPath => 'o',
            Self::Start => 'S',
            Self::Goal => 'G',
            Self::Cursor => 'X',
            _ => ' ',
        }
    }

    fn is_bold(self) -> bool {
        matches!(
            self,
            Self::Heading
                | Self::StartLabel
                | Self::GoalLabel
                | Self::BarBold
                | Self::Active
                | Self::Cursor
                | Self::Text(Tone::Current)
        )
    }

    /// Whether the paint must stand out even without color, by swapping text and background.
    fn is_reversed_in_mono(self) -> bool {
        matches!(
            self,
            Self::Active
                | Self::Cursor
                | Self::Asked
                | Self::CountedTile
                | Self::BothPaths
                | Self::Role(NodeRole::Current | NodeRole::Path)
        )
    }

    fn colors(self) -> ThemeColors {
        let dark_and_light = |dark, light| ThemeColors { dark, light };
        let always = |colors| dark_and_light(colors, colors);
        let on_page = |dark_text, light_text| ThemeColors {
            dark: on(dark_text, DARK_PAGE_BACKGROUND),
            light: on(light_text, LIGHT_PAGE_BACKGROUND),
        };

        match self {
            // Text and panels
            Self::Page | Self::Text(Tone::Plain) => on_page(254, 16),
            Self::Muted | Self::Text(Tone::Heading) => on_page(248, 240),
            Self::Heading => on_page(117, 19),
            Self::Text(Tone::Current) => on_page(220, 16),
            Self::Text(Tone::Added) => on_page(123, 24),
            Self::Text(Tone::Improved) => on_page(219, 90),
            Self::Text(Tone::Note) => on_page(147, 55),
            Self::Text(Tone::Warning) => on_page(215, 94),
            Self::StartLabel => on_page(83, 22),
            Self::GoalLabel => on_page(213, 90),
            Self::Bar => dark_and_light(on(252, 238), on(235, 252)),
            Self::BarBold => dark_and_light(on(231, 238), on(16, 252)),
            Self::Cursor => dark_and_light(on(16, 231), on(231, 16)),

            // Graphs and puzzles
            Self::Edge => on_page(246, 242),
            Self::ParentEdge => on_page(111, 26),
            Self::PathEdge => on_page(220, 130),
            Self::ShorterPathEdge => on_page(45, 25),
            Self::BothPathsEdge => on_page(120, 28),
            Self::Node => dark_and_light(on(231, 240), on(16, 254)),
            Self::Tile => always(on(252, 236)),
            Self::CountedTile => always(on(16, 231)),

            // Grids
            Self::GridLine => dark_and_light(on(241, 235), on(245, 231)),
            Self::Floor => dark_and_light(on(252, 235), on(16, 231)),
            Self::Terrain => dark_and_light(on(230, 58), on(16, 187)),
            Self::SomeWalls => dark_and_light(on(231, 240), on(16, 180)),
            Self::Wall => dark_and_light(on(231, 130), on(231, 94)),
            Self::ClosedSomeWalls => dark_and_light(on(16, 103), on(16, 246)),
            Self::ClosedTerrain => dark_and_light(on(16, 144), on(16, 143)),

            // Nodes of any kind
            Self::Role(role) => {
                let style = role.style();
                dark_and_light(on(style.dark.0, style.dark.1), on(style.light.0, style.light.1))
            }
            Self::Overestimate => always(on(16, 219)),
            Self::Active => always(on(16, 220)),
            Self::ClosingOrder(shade) => {
                let last_shade = CLOSING_ORDER_SHADES.len() - 1;
                always(CLOSING_ORDER_SHADES[usize::from(shade).min(last_shade)])
            }
            Self::Inconsistent => always(on(16, 215)),
            Self::Asked | Self::InspectedPath => always(on(16, 183)),
            Self::ShorterPath => always(on(16, 45)),
            Self::BothPaths => always(on(16, 120)),
            Self::WrongPick => always(on(231, 124)),
            Self::Start => always(on(231, 28)),
            Self::Goal => always(on(231, 91)),
        }
    }
}
