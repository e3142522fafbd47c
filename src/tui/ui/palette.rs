//! The colors of each theme.
//!
//! They are palette entries 16 to 255, which every terminal shows alike, and text and background
//! always come together, so that the terminal's own colors never matter.

use ratatui::style::{Color, Modifier, Style};

use crate::grid::Endpoint;
use crate::scene::{EdgeStyle, Highlight, NodeRole};
use crate::text::Tone;
use crate::tui::app::display_options::Theme;

/// What a piece of the screen is. Where cells share a block, the later one here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    Page,
    Muted,
    Heading,
    Say(Tone),
    Bar,
    BarKey,
    Lit,
    Line,
    /// An edge that nothing has happened to.
    Road,
    ParentRoad,
    PathRoad,
    ShorterRoad,
    SharedRoad,
    /// A node that has not been reached.
    Node,
    /// A puzzle's tile, and one that H counts.
    Tile,
    CountedTile,
    Floor,
    Terrain,
    /// A block with some walls in it.
    Rubble,
    Cell(NodeRole),
    /// A closed block with some walls in it.
    ClosedRubble,
    /// A closed block of terrain.
    ClosedTerrain,
    /// How early a cell was closed, from 0 to 5.
    Order(u8),
    Wall,
    Inconsistent,
    Overestimate,
    Wrong,
    Asked,
    Chain,
    Better,
    /// On both the found path and the better one.
    BothPaths,
    Start,
    Goal,
    Cursor,
}

impl Paint {
    pub fn of(tint: Highlight) -> Self {
        match tint {
            Highlight::Role(role) => Self::Cell(role),
            Highlight::Order(age) => Self::Order(age),
            Highlight::Overestimate => Self::Overestimate,
            Highlight::Wrong => Self::Wrong,
            Highlight::Inconsistent => Self::Inconsistent,
            Highlight::Shorter => Self::Better,
            Highlight::BothPaths => Self::BothPaths,
        }
    }

    pub fn of_stroke(stroke: EdgeStyle) -> Self {
        match stroke {
            EdgeStyle::Plain => Self::Road,
            EdgeStyle::Parent => Self::ParentRoad,
            EdgeStyle::Followed => Self::Page,
            EdgeStyle::Added => Self::Say(Tone::Added),
            EdgeStyle::Improved => Self::Say(Tone::Improved),
            EdgeStyle::Path => Self::PathRoad,
            EdgeStyle::Shorter => Self::ShorterRoad,
            EdgeStyle::BothPaths => Self::SharedRoad,
            EdgeStyle::Chain | EdgeStyle::Asked => Self::Say(Tone::Note),
            EdgeStyle::Closed | EdgeStyle::Inconsistent => Self::Say(Tone::Warning),
        }
    }

    pub fn of_end(end: Endpoint) -> Self {
        if end == Endpoint::Start { Self::Start } else { Self::Goal }
    }

    /// The text and background colors, in the dark theme and in the light one.
    fn colors(self) -> [(u8, u8); 2] {
        let on_page = |dark, light| [(dark, 233), (light, 231)];
        let both = |text, background| [(text, background); 2];
        match self {
            Self::Page | Self::Say(Tone::Plain) => on_page(254, 16),
            Self::Muted | Self::Say(Tone::Heading) => on_page(248, 240),
            Self::Heading => on_page(117, 19),
            Self::Say(Tone::Current) => on_page(220, 16),
            Self::Say(Tone::Added) => on_page(123, 24),
            Self::Say(Tone::Improved) => on_page(219, 90),
            Self::Say(Tone::Note) => on_page(147, 55),
            Self::Say(Tone::Warning) => on_page(215, 94),
            Self::Bar => [(252, 238), (235, 252)],
            Self::BarKey => [(231, 238), (16, 252)],
            Self::Line => [(241, 235), (245, 231)],
            Self::Road => on_page(246, 242),
            Self::ParentRoad => on_page(111, 26),
            Self::PathRoad => on_page(220, 130),
            Self::ShorterRoad => on_page(45, 25),
            Self::SharedRoad => on_page(120, 28),
            Self::Node => [(231, 240), (16, 254)],
            Self::Tile => both(252, 236),
            Self::CountedTile => both(16, 231),
            Self::Inconsistent => both(16, 215),
            Self::Floor => [(252, 235), (16, 231)],
            Self::Terrain => [(230, 58), (16, 187)],
            Self::Rubble => [(231, 240), (16, 180)],
            Self::Wall => [(231, 130), (231, 94)],
            Self::Cell(NodeRole::Closed) => [(231, 60), (16, 250)],
            Self::ClosedRubble => [(16, 103), (16, 246)],
            Self::ClosedTerrain => [(16, 144), (16, 143)],
            Self::BothPaths => both(16, 120),
            Self::Cell(NodeRole::Open) => [(16, 110), (16, 111)],
            Self::Cell(NodeRole::Tied) => [(16, 229), (16, 215)],
            Self::Cell(NodeRole::Added) => both(16, 123),
            Self::Cell(NodeRole::Improved | NodeRole::Rerouted) | Self::Overestimate => {
                both(16, 219)
            }
            Self::Cell(NodeRole::Current | NodeRole::Path) | Self::Lit => both(16, 220),
            Self::Order(age) => [(231, 18), (231, 25), (231, 26), (16, 39), (16, 81), (16, 159)]
                .map(|pair| [pair; 2])[usize::from(age.min(5))],
            Self::Asked | Self::Chain => both(16, 183),
            Self::Better => both(16, 45),
            Self::Wrong => both(231, 124),
            Self::Start => both(231, 28),
            Self::Goal => both(231, 91),
            Self::Cursor => [(16, 231), (231, 16)],
        }
    }

    pub fn style(self, theme: Theme) -> Style {
        let is_bold = matches!(
            self,
            Self::Heading | Self::BarKey | Self::Lit | Self::Cursor | Self::Say(Tone::Current)
        );
        let style = if is_bold { Style::new().add_modifier(Modifier::BOLD) } else { Style::new() };
        let (text, background) = match theme {
            Theme::Dark => self.colors()[0],
            Theme::Light => self.colors()[1],
            Theme::Mono => {
                let stands_out = matches!(
                    self,
                    Self::Lit
                        | Self::Cursor
                        | Self::Asked
                        | Self::CountedTile
                        | Self::BothPaths
                        | Self::Cell(NodeRole::Current | NodeRole::Path)
                );
                let style = style.fg(Color::Reset).bg(Color::Reset);
                return if stands_out { style.add_modifier(Modifier::REVERSED) } else { style };
            }
        };
        style.fg(Color::Indexed(text)).bg(Color::Indexed(background))
    }

    /// The one character that stands for it where there is no room, or no color.
    pub fn glyph(self) -> char {
        match self {
            Self::Cell(role) => role.mark(),
            Self::ClosedRubble | Self::ClosedTerrain => NodeRole::Closed.mark(),
            Self::Order(age) => char::from(b'1' + age),
            Self::Wall => '#',
            Self::Rubble => '%',
            Self::Terrain => ',',
            Self::Overestimate => '>',
            Self::Inconsistent | Self::Wrong => '!',
            Self::Asked => '?',
            Self::Chain | Self::BothPaths => NodeRole::Path.mark(),
            Self::Better => 'o',
            Self::Start => 'S',
            Self::Goal => 'G',
            Self::Cursor => 'X',
            _ => ' ',
        }
    }
}
