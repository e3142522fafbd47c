//! Tests of how the screens for grids look: snapshots, and properties that must hold at every
//! size, in both languages and at every level of detail.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::screen_checks::assert_narration_is_complete;
use super::{Tui, fit_to_window};
use crate::lessons::built_in::LESSONS;
use crate::lessons::generated::{GeneratorKind, generate};
use crate::mapfile::opened::Opened;
use crate::search::{Moment, ProblemKind, Rule, Rules};
use crate::text::Lang;
use crate::text::narration::pseudocode;
use crate::tui::app::camera::DetailLevel;
use crate::tui::app::display_options::Theme;

/// A sample of screens. Each is a lesson, and the keys that lead to the screen.
const SAMPLE_SCREENS: [(&str, &str); 14] = [
    ("wall", "Home"),
    ("wall", "Down Down"),
    ("wall", "Down Down Right"),
    ("wall", "End"),
    ("wall", "Down Down c"),
    ("wall", "Down Down ."),
    ("wall", "?"),
    ("wall", "m"),
    ("wall", "a Enter"),
    ("no-path", "End r"),
    ("diagonal", "6 Enter"),
    ("dijkstra", "v 9 Enter"),
    ("terrain", "End i Right Right"),
    ("overestimate", "End o"),
];

/// Opens a lesson in the monochrome theme, where the text of a screen shows all of its state.
fn open_without_color(lesson: &str, lang: Lang) -> Tui {
    let mut tui = Tui::open(lesson);
    tui.app.lang = lang;
    tui.app.display.theme = Theme::Mono;
    tui
}

fn open_generated(generator: GeneratorKind, size: (usize, usize)) -> Tui {
    Tui::from_opened(Opened::unsaved("map", generate(generator, size, 1).unwrap()))
}

#[test]
fn keys_give_the_expected_screens() {
    for (name, lang) in [("english", Lang::En), ("chinese", Lang::Zh)] {
        let mut screens = String::new();
        for (lesson, keys) in SAMPLE_SCREENS {
            screens += &format!("== {lesson}: {keys}\n");
            screens += &open_without_color(lesson, lang).press(keys).screen();
        }
        screens += "== 160x45\n";
        screens += &open_without_color("wall", lang).sized(160, 45).press("Down Down").screen();
        insta::assert_snapshot!(name, screens);
    }
}

/// Screen sizes up to 100x30 at this interval, and then some very large ones.
fn screen_sizes(interval: usize) -> Vec<(u16, u16)> {
    let mut sizes = Vec::new();
    for width in (0..=100).step_by(interval) {
        for height in (0..=30).step_by(interval) {
            sizes.push((width, height));
        }
    }
    sizes.extend([(500, 200), (1000, 18), (60, 300)]);
    sizes
}

#[test]
fn no_size_panics() {
    let screens = SAMPLE_SCREENS.into_iter().chain([("maze", "End > > > v r")]);
    for (index, (lesson, keys)) in screens.enumerate() {
        let lang = if index % 2 == 0 { Lang::Zh } else { Lang::En };
        let mut tui = open_without_color(lesson, lang);
        tui.press(keys);

        // To save time, only one screen is drawn at every size.
        let interval = if index == 1 { 1 } else { 3 };
        for (width, height) in screen_sizes(interval) {
            tui = tui.sized(width, height);
            let says_too_small = tui.screen().contains("60x18");
            let has_room_for_message = width >= 20 && height > 0;
            if has_room_for_message {
                let fits = (width >= 60 && height >= 18) || (width >= 50 && height >= 22);
                assert_eq!(says_too_small, !fits, "{width}x{height}");
            }
        }
    }
}

/// The runs of digits in row `y` of this area.
fn numbers_in_row(buffer: &Buffer, area: Rect, y: u16) -> Vec<String> {
    let text: String = (area.left()..area.right()).map(|x| buffer[(x, y)].symbol()).collect();
    text.split(|character: char| !character.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .map(String::from)
        .collect()
}

/// Asserts that each reached cell shows F and any terrain cost at its top, and G and H at its
/// bottom.
fn assert_cells_show_their_values(tui: &mut Tui) {
    let buffer = tui.buffer();
    let placement = tui.grid_placement();
    let view = tui.app.view_of(tui.app.main_search().unwrap());
    let grid = &tui.app.file().draft().unwrap().grid;

    for cell in placement.positions().filter_map(|pos| view.scored_node(pos.into())) {
        let area = placement.cell_rect(cell.id.pos()).unwrap();
        let mut top_row = vec![cell.f.to_string()];
        if let Some(terrain_cost) = grid.get(cell.id.pos()).unwrap().terrain_factor() {
            top_row.push(terrain_cost.to_string());
        }
        let bottom_row = [cell.g.to_string(), cell.h.to_string()];
        assert_eq!(numbers_in_row(&buffer, area, area.top()), top_row);
        assert_eq!(numbers_in_row(&buffer, area, area.bottom() - 1), bottom_row);
    }
}

/// Steps through a grid lesson at 80x24, and checks that nothing is cut off or moves.
fn assert_grid_lesson_fits(lesson: &str, lang: Lang) {
    // The maze is too large for numbers in its cells.
    let shows_numbers = lesson != "maze";
    let mut tui = open_without_color(lesson, lang);
    let initial = tui.grid_placement();
    let expected_detail = if shows_numbers { DetailLevel::Numbers } else { DetailLevel::Glyph };
    assert_eq!(initial.scale.detail, expected_detail, "{lesson}");

    let in_first_lesson = Tui::open("wall").grid_placement();
    assert!(in_first_lesson.scale.has_horizontal_lines && in_first_lesson.scale.has_margins);
    let with_rules_panel = tui.press("r").grid_placement();
    if shows_numbers {
        assert!(initial.scale == in_first_lesson.scale, "{lesson}");
        assert_eq!(initial.area, in_first_lesson.area, "{lesson}");
        assert_eq!(with_rules_panel.area, initial.area, "{lesson}");
    }
    tui.press("Esc");

    loop {
        assert_eq!(tui.grid_placement().area, initial.area, "stepping never moves the grid");
        assert_narration_is_complete(&mut tui);
        if shows_numbers {
            assert_cells_show_their_values(&mut tui);
        }
        if tui.app.view_of(tui.app.main_search().unwrap()).moment == Moment::End {
            break;
        }
        tui.press("Right");
    }

    let screen = tui.words().replace(' ', "");
    let suggestion = lang.localize(tui.app.notes().suggestion().unwrap());
    assert!(screen.contains(&suggestion.replace(' ', "")), "{lesson} loses: {suggestion}");
}

#[test]
fn at_80x24_every_grid_lesson_shows_all_its_numbers_notes_and_narration() {
    for lesson in LESSONS.iter().filter(|lesson| lesson.kind == ProblemKind::Grid) {
        assert_grid_lesson_fits(lesson.name, Lang::En);
        assert_grid_lesson_fits(lesson.name, Lang::Zh);
    }
}

#[test]
fn the_pseudocode_fits_beside_the_lists_and_highlights_one_line() {
    for rules in [
        "rules: simple",
        "update: reopen",
        "algorithm: bfs",
        "algorithm: dfs",
        "algorithm: greedy",
        "heuristic: chebyshev\nweight: 1.25",
    ] {
        for lang in [Lang::En, Lang::Zh] {
            let mut tui = Tui::from_text(&format!("{rules}\n\nS.#\n..G"));
            tui.app.lang = lang;
            tui.press("c");
            for _ in 0..20 {
                let lines =
                    lang.pseudocode(&tui.app.view_of(tui.app.main_search().unwrap()), false);
                let highlighted = lines
                    .iter()
                    .filter(|line| line.execution == pseudocode::LineExecution::Current);
                assert_eq!(highlighted.count(), 1);
                for line in &lines {
                    tui.shows(line.text.trim());
                }
                tui.shows(&lang.closed_list_title(ProblemKind::Grid, "")).press("Right");
            }
        }
    }
}

#[test]
fn the_pseudocode_counts_the_lines_that_a_step_ran() {
    let mut tui = Tui::open("dead-end");
    tui.press("c 3 Enter")
        .shows("3× if n is blocked or closed")
        .shows("1× H[n] = manhattan(n, goal)")
        .shows("1× F[n] = g + H[n]")
        .lacks("× if n is open");
    tui.press("n Left")
        .shows("1× if n is blocked or closed")
        .lacks("× G[n]")
        .shows("(1,2) is already closed");
}

#[test]
fn ascii_mode_draws_only_ascii() {
    for (lesson, keys) in SAMPLE_SCREENS.into_iter().chain([
        ("maze", "End < <"),
        ("diagonal", "r Right Esc Down"),
        ("wall", "? PageDown PageDown"),
    ]) {
        let mut tui = Tui::open(lesson).sized(120, 30);
        tui.app.display.ascii = true;
        let screen = tui.press(keys).screen();
        assert!(screen.is_ascii(), "{screen}");
    }
}

#[test]
fn control_characters_are_removed_from_titles_and_notes() {
    Tui::from_text("title: a\x1b[2Jb\u{202e}c\nnote: d\x1b]0;e\u{9b}f\n\nS.G")
        .shows("a[2Jbc")
        .shows("d]0;ef");
}

#[test]
fn detail_drops_as_maps_grow_and_the_path_shows_at_every_level() {
    let levels = [
        ((7, 5), DetailLevel::Numbers),
        ((12, 9), DetailLevel::FOnly),
        ((20, 14), DetailLevel::Glyph),
        ((40, 28), DetailLevel::Blocks(1)),
        ((300, 200), DetailLevel::Blocks(7)),
    ];
    for (size, detail) in levels {
        let mut tui = open_generated(GeneratorKind::Random, size);
        tui.app.display.theme = Theme::Mono;
        let buffer = tui.press("End").buffer();
        let placement = tui.grid_placement();
        let (width, height) = size;
        assert_eq!(placement.scale.detail, detail);
        assert_eq!(placement.visible_cell_counts, (width as u16, height as u16));

        let ending = tui.app.main_search().unwrap().ending().unwrap();
        for pos in ending.path().unwrap().nodes.iter().map(|id| id.pos()) {
            assert!(
                placement
                    .cell_rect(pos)
                    .unwrap()
                    .positions()
                    .any(|at| "*SG★".contains(buffer[at].symbol())),
                "{pos} at {detail:?}"
            );
        }
    }
}

#[test]
fn a_zoomed_view_follows_the_current_cell_until_it_is_panned() {
    let mut tui = open_generated(GeneratorKind::Maze, (201, 201));
    let is_current_visible = |tui: &mut Tui| {
        let placement = tui.grid_placement();
        assert_eq!(placement.scale.detail, DetailLevel::Numbers);
        let current = tui.app.view_of(tui.app.main_search().unwrap()).current().unwrap();
        placement.cell_rect(current.id.pos()).is_some()
    };
    tui.press("> > > > > > > >");
    for _ in 0..300 {
        assert!(is_current_visible(tui.press("Down")));
    }
    assert!(!is_current_visible(tui.press("S-Right S-Right S-Right S-Right S-Right S-Right")));
    assert!(is_current_visible(tui.shows("f follow").press("f")));
}

#[test]
fn side_by_side_shows_numbers_in_its_cells_only_when_zoomed_in() {
    let mut tui = Tui::open("dijkstra");
    let has_digits = |tui: &mut Tui| {
        let buffer = tui.buffer();
        let panes = fit_to_window(&mut tui.app, tui.area).unwrap().panes;
        panes
            .iter()
            .flat_map(|pane| pane.picture.grid_placement().unwrap().area.positions())
            .any(|at| buffer[at].symbol().parse::<u8>().is_ok())
    };
    assert!(!has_digits(tui.press("v End").shows("30 rounds").shows("7 rounds")));
    assert!(has_digits(tui.press(">")) && !has_digits(tui.press("<")));
}

#[test]
fn on_a_large_map_terrain_shows_through_the_closed_cells_and_the_lists_are_narrow() {
    const FLOOR: Color = Color::Indexed(235);
    const TERRAIN: Color = Color::Indexed(58);
    const CLOSED: Color = Color::Indexed(60);

    let mut tui = open_generated(GeneratorKind::Terrain, (300, 100));
    let before = tui.buffer();
    let after = tui.press("End").buffer();
    let pane = &fit_to_window(&mut tui.app, tui.area).unwrap().panes[0];
    assert!(pane.lists.as_ref().unwrap().area.width <= 20);

    // A blank character has a single color, which is its background.
    let mut color_changes = HashSet::new();
    for at in pane.picture.grid_placement().unwrap().area.positions() {
        if before[at].symbol() == " " && after[at].symbol() == " " {
            color_changes.insert((before[at].bg, after[at].bg));
        }
    }
    assert!(color_changes.contains(&(FLOOR, CLOSED)));
    assert!(!color_changes.contains(&(TERRAIN, CLOSED)));
    assert!(color_changes.iter().any(|&(old, new)| old == TERRAIN && new != TERRAIN));
}

#[test]
fn in_chinese_no_rule_has_an_english_value() {
    for &rule in Rule::ALL.iter() {
        for choice in rule.choices(ProblemKind::Grid) {
            let mut rules = Rules::default();
            rules.set(rule, &choice).unwrap();
            let text = Lang::Zh.rule_value(&rules, rule) + &Lang::Zh.rules_summary(&rules);
            let has_english =
                text.replace("Dijkstra", "").chars().any(|letter| letter.is_ascii_lowercase());
            assert!(!has_english, "{text}");
        }
    }
}

#[test]
fn small_tiles_show_h_and_not_the_true_distance_and_keep_f_apart_from_terrain() {
    open_without_color("overestimate", Lang::En)
        .sized(60, 18)
        .press("End o")
        .shows("60")
        .lacks(">48");
    for theme in [Theme::Dark, Theme::Mono] {
        let mut tui =
            Tui::from_text("rules: diagonal\n\nS99....\n999....\n999....\n.......\n......G");
        tui.app.display.theme = theme;
        let screen = tui.press("Down").screen();
        assert!(screen.contains(" ×9"), "{screen}");

        // An F directly before the terrain's cost would read as a product.
        let first_byte_of_times = "×".as_bytes()[0];
        let has_digit_before_times = screen
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_digit() && pair[1] == first_byte_of_times);
        assert!(!has_digit_before_times, "{screen}");
    }
    Tui::open("overestimate")
        .press("End o b")
        .shows("shortest: 58")
        .press("v")
        .shows("shortest: 58");
}

#[test]
fn the_help_opens_on_the_keys_for_a_class_and_the_full_list_follows() {
    let mut tui = Tui::open("wall");
    let screen = tui.press("?").shows("What you see").lacks("zoom").screen();
    let first_section: Vec<&str> =
        screen.lines().skip(1).take_while(|line| !line.is_empty()).collect();
    assert_eq!(first_section[0], " The keys that a class needs");
    assert_eq!(first_section.len(), 1 + 11, "{screen}");
    tui.press("PageDown PageDown PageDown PageDown").shows("zoom");
}
