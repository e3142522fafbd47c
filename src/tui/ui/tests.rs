//! Checks that the themes are readable, using the contrast ratio of the WCAG accessibility rules.

use std::collections::HashSet;

use ratatui::style::{Color, Style};

use super::palette::Paint;
use crate::scene::NodeRole;
use crate::text::Tone;
use crate::tui::app::display_options::Theme;

const TONES: [Tone; 7] = [
    Tone::Plain,
    Tone::Heading,
    Tone::Current,
    Tone::Added,
    Tone::Improved,
    Tone::Note,
    Tone::Warning,
];

/// Every paint that text is written in, which leaves out only the grid lines.
fn text_paints() -> Vec<Paint> {
    use Paint::*;
    let mut paints = vec![
        Page,
        Muted,
        Heading,
        Bar,
        BarBold,
        Active,
        Edge,
        ParentEdge,
        PathEdge,
        ShorterPathEdge,
        BothPathsEdge,
        Node,
        Tile,
        CountedTile,
        WrongPick,
        Inconsistent,
        Floor,
        Terrain,
        SomeWalls,
        ClosedSomeWalls,
        ClosedTerrain,
        BothPaths,
        Wall,
        Overestimate,
        Asked,
        InspectedPath,
        ShorterPath,
        Start,
        Goal,
        Cursor,
    ];
    paints.extend(TONES.map(Text));
    paints.extend(NodeRole::ALL.map(Role));
    paints.extend((0..6).map(ClosingOrder));
    paints
}

/// The red, green and blue of an entry in the 256-color palette.
fn rgb(color: Option<Color>) -> [u8; 3] {
    const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match color {
        // The entries from 232 on are shades of gray.
        Some(Color::Indexed(index @ 232..)) => [8 + 10 * (index - 232); 3],
        // The entries from 16 on form a 6x6x6 cube, with one base-6 digit for each channel.
        Some(Color::Indexed(index @ 16..)) => {
            [36, 6, 1].map(|digit_value| CUBE_LEVELS[usize::from((index - 16) / digit_value % 6)])
        }
        other => panic!("{other:?} is not the same on every terminal"),
    }
}

/// A color's relative luminance, as WCAG defines it.
fn luminance(color: Option<Color>) -> f64 {
    let [red, green, blue] = rgb(color).map(|channel| match f64::from(channel) / 255.0 {
        level @ ..0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    red * 0.2126 + green * 0.7152 + blue * 0.0722
}

/// The contrast ratio between a style's text and background, from 1 (none) to 21.
fn contrast(style: Style) -> f64 {
    let text = luminance(style.fg) + 0.05;
    let background = luminance(style.bg) + 0.05;
    text.max(background) / text.min(background)
}

fn distinct_glyphs(paints: &[Paint]) -> HashSet<char> {
    paints.iter().map(|paint| paint.glyph()).collect()
}

#[test]
fn all_text_has_a_contrast_of_at_least_4_5() {
    for paint in text_paints() {
        for theme in [Theme::Dark, Theme::Light] {
            let contrast = contrast(paint.style(theme));
            assert!(contrast >= 4.5, "{paint:?} in {theme:?}: {contrast:.2}");
        }
    }
}

#[test]
fn mono_has_no_color_and_marks_tell_the_states_apart() {
    for paint in text_paints() {
        let style = paint.style(Theme::Mono);
        assert_eq!((style.fg, style.bg), (Some(Color::Reset), Some(Color::Reset)));
    }

    let role_glyphs = distinct_glyphs(&NodeRole::ALL.map(Paint::Role));
    let other_glyphs = distinct_glyphs(&[
        Paint::Wall,
        Paint::Floor,
        Paint::Start,
        Paint::Goal,
        Paint::ShorterPath,
        Paint::Asked,
    ]);
    assert_eq!(role_glyphs.len(), 7);
    assert_eq!(other_glyphs.len(), 6);
    assert!(role_glyphs.is_disjoint(&other_glyphs));
}

#[test]
fn a_tied_cell_stands_out_from_the_floor_in_both_themes() {
    for theme in [Theme::Dark, Theme::Light] {
        let tied = Paint::Role(NodeRole::Tied).style(theme).bg;
        let floor = Paint::Floor.style(theme).bg;
        assert!(contrast(Style { fg: tied, bg: floor, ..Style::new() }) > 1.7, "{theme:?}");
    }
}
