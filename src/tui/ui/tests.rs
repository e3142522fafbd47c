//! The themes.

use ratatui::style::{Color, Style};

use super::palette::Paint;
use crate::scene::NodeRole;
use crate::text::Tone;
use crate::tui::app::display_options::Theme;

const ROLES: [NodeRole; 7] = [
    NodeRole::Open,
    NodeRole::Tied,
    NodeRole::Added,
    NodeRole::Improved,
    NodeRole::Current,
    NodeRole::Closed,
    NodeRole::Path,
];

/// Every paint that text is written in. Grid lines are the only other.
fn paints() -> Vec<Paint> {
    use Paint::*;
    let tones = [
        Tone::Plain,
        Tone::Heading,
        Tone::Current,
        Tone::Added,
        Tone::Improved,
        Tone::Note,
        Tone::Warning,
    ];
    let plain = [
        Page,
        Muted,
        Heading,
        Bar,
        BarKey,
        Lit,
        Road,
        ParentRoad,
        PathRoad,
        ShorterRoad,
        SharedRoad,
        Node,
        Tile,
        CountedTile,
        Wrong,
        Inconsistent,
        Floor,
        Terrain,
        Rubble,
        ClosedRubble,
        ClosedTerrain,
        BothPaths,
        Wall,
        Overestimate,
        Asked,
        Chain,
        Better,
        Start,
        Goal,
        Cursor,
    ];
    plain
        .into_iter()
        .chain(tones.map(Say))
        .chain(ROLES.map(Cell))
        .chain((0..6).map(Order))
        .collect()
}

/// WCAG's relative luminance of an entry in the 256-color palette.
fn luminance(color: Option<Color>) -> f64 {
    let levels = match color {
        Some(Color::Indexed(index @ 232..)) => [8 + 10 * (index - 232); 3],
        Some(Color::Indexed(index @ 16..)) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        other => panic!("{other:?} is not the same on every terminal"),
    };
    let linear = |level: u8| match f64::from(level) / 255.0 {
        dim @ ..0.04045 => dim / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    levels
        .into_iter()
        .zip([0.2126, 0.7152, 0.0722])
        .map(|(level, weight)| linear(level) * weight)
        .sum()
}

fn contrast(style: Style) -> f64 {
    let (text, background) = (luminance(style.fg) + 0.05, luminance(style.bg) + 0.05);
    text.max(background) / text.min(background)
}

#[test]
fn all_text_has_a_contrast_of_at_least_4_5() {
    for (paint, theme) in
        paints().into_iter().flat_map(|paint| [(paint, Theme::Dark), (paint, Theme::Light)])
    {
        let contrast = contrast(paint.style(theme));
        assert!(contrast >= 4.5, "{paint:?} in {theme:?}: {contrast:.2}");
    }
}

#[test]
fn mono_has_no_color_and_six_marks_tell_the_states_apart() {
    for style in paints().into_iter().map(|paint| paint.style(Theme::Mono)) {
        assert_eq!((style.fg, style.bg), (Some(Color::Reset), Some(Color::Reset)));
    }
    let marks = |paints: &[Paint]| {
        paints.iter().map(|paint| paint.glyph()).collect::<std::collections::HashSet<char>>()
    };
    let roles = marks(&ROLES.map(Paint::Cell));
    let others =
        marks(&[Paint::Wall, Paint::Floor, Paint::Start, Paint::Goal, Paint::Better, Paint::Asked]);
    assert_eq!((roles.len(), others.len(), roles.is_disjoint(&others)), (6, 6, true));
}

#[test]
fn a_tied_cell_stands_out_from_the_floor_in_both_themes() {
    for theme in [Theme::Dark, Theme::Light] {
        let [tied, floor] =
            [Paint::Cell(NodeRole::Tied), Paint::Floor].map(|paint| paint.style(theme).bg);
        assert!(contrast(Style { fg: tied, bg: floor, ..Style::new() }) > 1.7, "{theme:?}");
    }
}
