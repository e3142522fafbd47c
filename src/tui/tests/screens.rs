//! What the screens look like, and that they hold together at every size.

use super::{Class, fit};
use crate::lessons::built_in::LESSONS;
use crate::lessons::generated::{GeneratorKind, generate};
use crate::mapfile::opened::Opened;
use crate::search::{Moment, ProblemKind};
use crate::text::narration::pseudocode;
use crate::text::{Lang, strip_name_marks};
use crate::tui::app::App;
use crate::tui::app::camera::Detail;
use crate::tui::app::display_options::Theme;

const SCENES: [(&str, &str); 14] = [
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

fn in_mono(lesson: &str, lang: Lang) -> Class {
    let mut class = Class::open(lesson);
    // Without color, the text of a screen is all of it.
    (class.app.lang, class.app.display.theme) = (lang, Theme::Mono);
    class
}

#[test]
fn keys_give_the_expected_screens() {
    for (name, lang) in [("english", Lang::En), ("chinese", Lang::Zh)] {
        let scene = |(lesson, keys): (&str, &str)| {
            format!("== {lesson}: {keys}\n{}", in_mono(lesson, lang).press(keys).screen())
        };
        let large = in_mono("wall", lang).sized(160, 45).press("Down Down").screen();
        insta::assert_snapshot!(name, SCENES.map(scene).concat() + "== 160x45\n" + &large);
    }
}

#[test]
fn no_size_panics() {
    let sizes = |step| {
        (0..=100)
            .step_by(step)
            .flat_map(move |width| (0..=30).step_by(step).map(move |height| (width, height)))
    };
    for (index, (lesson, keys)) in SCENES.into_iter().chain([("maze", "End > > > v r")]).enumerate()
    {
        let mut class = in_mono(lesson, if index % 2 == 0 { Lang::Zh } else { Lang::En });
        class.press(keys);
        for (width, height) in
            sizes(if index == 1 { 1 } else { 3 }).chain([(500, 200), (1000, 18), (60, 300)])
        {
            class = class.sized(width, height);
            let is_too_small = class.screen().contains("60x18");
            assert!(
                width < 20 || height == 0 || is_too_small == (width < 60 || height < 18),
                "{width}x{height}"
            );
        }
    }
}

#[test]
fn at_80x24_every_lesson_shows_all_its_numbers_notes_and_narration() {
    for (lesson, lang) in LESSONS
        .iter()
        .filter(|lesson| lesson.domain == ProblemKind::Grid)
        .flat_map(|lesson| [(lesson.name, Lang::En), (lesson.name, Lang::Zh)])
    {
        let mut class = in_mono(lesson, lang);
        let area = class.area;
        let first_board =
            fit(&mut class.app, class.area).unwrap().panes[0].picture.board().unwrap();
        assert_eq!(
            first_board.scale.detail,
            if lesson == "maze" { Detail::Glyph } else { Detail::Numbers },
            "{lesson}"
        );
        let first_lessons = fit(&mut Class::open("wall").app, class.area).unwrap().panes[0]
            .picture
            .board()
            .unwrap();
        assert!(
            lesson == "maze"
                || (first_board.scale, first_board.area)
                    == (first_lessons.scale, first_lessons.area),
            "{lesson}"
        );
        assert!(first_lessons.scale.ruled && first_lessons.scale.has_margin);
        let under_rules =
            fit(&mut class.press("r").app, area).unwrap().panes[0].picture.board().unwrap();
        assert!(lesson == "maze" || under_rules.area == first_board.area, "{lesson}");
        class.press("Esc");
        loop {
            let (buffer, squeezed) = (class.buffer(), class.words().replace(' ', ""));
            let board = fit(&mut class.app, class.area).unwrap().panes[0].picture.board().unwrap();
            assert_eq!(board.area, first_board.area, "stepping never moves the grid");
            let view = class.app.view_of(class.app.main().unwrap());
            assert_tells_all(&class.app, &squeezed);
            for cell in board
                .positions()
                .filter_map(|pos| view.score(pos.into()))
                .filter(|_| lesson != "maze")
            {
                let area = board.rect(cell.id.pos()).unwrap();
                let numbers = |y| {
                    let text: String =
                        (area.left()..area.right()).map(|x| buffer[(x, y)].symbol()).collect();
                    text.split(|c: char| !c.is_ascii_digit())
                        .filter(|run| !run.is_empty())
                        .map(String::from)
                        .collect::<Vec<_>>()
                };
                let terrain = class
                    .app
                    .file()
                    .draft()
                    .unwrap()
                    .grid
                    .get(cell.id.pos())
                    .unwrap()
                    .roughness()
                    .map(|factor| factor.to_string());
                assert_eq!(
                    numbers(area.top()),
                    [Some(cell.f.to_string()), terrain].into_iter().flatten().collect::<Vec<_>>()
                );
                assert_eq!(numbers(area.bottom() - 1), [cell.g.to_string(), cell.h.to_string()]);
            }
            if view.moment == Moment::End {
                let suggestion = lang.of(class.app.notes().suggestion().unwrap());
                assert!(
                    squeezed.contains(&suggestion.replace(' ', "")),
                    "{lesson} loses: {suggestion}"
                );
                break;
            }
            class.press("Right");
        }
    }
}

#[test]
fn the_pseudocode_fits_beside_the_lists_and_lights_one_line() {
    let rules = [
        "rules: simple",
        "update: reopen",
        "algorithm: bfs",
        "algorithm: dfs",
        "algorithm: greedy",
        "heuristic: chebyshev\nweight: 1.25",
    ];
    for (rules, lang) in rules.into_iter().flat_map(|rules| [(rules, Lang::En), (rules, Lang::Zh)])
    {
        let mut class = Class::from_text(&format!("{rules}\n\nS.#\n..G"));
        class.app.lang = lang;
        class.press("c");
        for _ in 0..20 {
            let lines = lang.pseudocode(&class.app.view_of(class.app.main().unwrap()), false);
            assert_eq!(
                lines.iter().filter(|line| line.run == pseudocode::LineExecution::Lit).count(),
                1
            );
            lines.iter().for_each(|line| _ = class.shows(line.text.trim()));
            class.shows(&lang.closed_list("")).press("Right");
        }
    }
}

#[test]
fn the_pseudocode_counts_the_lines_that_a_step_ran() {
    let mut class = Class::open("dead-end");
    class
        .press("c 3 Enter")
        .shows("3× if n is blocked or closed")
        .shows("1× H[n] = manhattan(n, goal)")
        .shows("1× F[n] = g + H[n]")
        .lacks("× if n is open");
    class
        .press("n Left")
        .shows("1× if n is blocked or closed")
        .lacks("× G[n]")
        .shows("(1,2) is already closed");
}

#[test]
fn ascii_means_ascii() {
    for (lesson, keys) in SCENES.into_iter().chain([
        ("maze", "End < <"),
        ("diagonal", "r Right Esc Down"),
        ("wall", "? PageDown PageDown"),
    ]) {
        let mut class = Class::open(lesson).sized(120, 30);
        class.app.display.ascii = true;
        let screen = class.press(keys).screen();
        assert!(screen.is_ascii(), "{screen}");
    }
}

#[test]
fn a_title_and_a_note_cannot_command_the_terminal() {
    Class::from_text("title: a\x1b[2Jb\u{202e}c\nnote: d\x1b]0;e\u{9b}f\n\nS.G")
        .shows("a[2Jbc")
        .shows("d]0;ef");
}

#[test]
fn detail_drops_as_maps_grow_and_the_path_shows_at_every_level() {
    let levels = [
        ((7, 5), Detail::Numbers),
        ((12, 9), Detail::FOnly),
        ((20, 14), Detail::Glyph),
        ((40, 28), Detail::Blocks(1)),
        ((300, 200), Detail::Blocks(7)),
    ];
    for (size, detail) in levels {
        let mut class = Class::from_opened(Opened::unsaved(
            "map",
            generate(GeneratorKind::Random, size, 1).unwrap(),
        ));
        class.app.display.theme = Theme::Mono;
        let buffer = class.press("End").buffer();
        let board = fit(&mut class.app, class.area).unwrap().panes[0].picture.board().unwrap();
        assert_eq!((board.scale.detail, board.cells), (detail, (size.0 as u16, size.1 as u16)));
        for pos in class
            .app
            .main()
            .unwrap()
            .ending()
            .unwrap()
            .path()
            .unwrap()
            .nodes
            .iter()
            .map(|id| id.pos())
        {
            assert!(
                board.rect(pos).unwrap().positions().any(|at| "*SG★".contains(buffer[at].symbol())),
                "{pos} at {detail:?}"
            );
        }
    }
}

#[test]
fn a_zoomed_view_follows_the_current_cell_until_it_is_panned() {
    let mut class = Class::from_opened(Opened::unsaved(
        "map",
        generate(GeneratorKind::Maze, (201, 201), 1).unwrap(),
    ));
    let sees_current = |class: &mut Class| {
        let board = fit(&mut class.app, class.area).unwrap().panes[0].picture.board().unwrap();
        assert_eq!(board.scale.detail, Detail::Numbers);
        board
            .rect(class.app.view_of(class.app.main().unwrap()).current().unwrap().id.pos())
            .is_some()
    };
    class.press("> > > > > > > >");
    for _ in 0..300 {
        assert!(sees_current(class.press("Down")));
    }
    assert!(!sees_current(class.press("S-Right S-Right S-Right S-Right S-Right S-Right")));
    assert!(sees_current(class.shows("f follow").press("f")));
}

#[test]
fn side_by_side_shows_numbers_in_its_cells_only_when_zoomed_in() {
    let mut class = Class::open("dijkstra");
    let has_digits = |class: &mut Class| {
        let (buffer, panes) = (class.buffer(), fit(&mut class.app, class.area).unwrap().panes);
        panes
            .iter()
            .flat_map(|pane| pane.picture.board().unwrap().area.positions())
            .any(|at| buffer[at].symbol().parse::<u8>().is_ok())
    };
    assert!(!has_digits(class.press("v End").shows("30 rounds").shows("7 rounds")));
    assert!(has_digits(class.press(">")) && !has_digits(class.press("<")));
}

#[test]
fn on_a_large_map_terrain_shows_through_the_closed_cells_and_the_lists_are_narrow() {
    let mut class = Class::from_opened(Opened::unsaved(
        "map",
        generate(GeneratorKind::Terrain, (300, 100), 1).unwrap(),
    ));
    let (before, after) = (class.buffer(), class.press("End").buffer());
    let pane = &fit(&mut class.app, class.area).unwrap().panes[0];
    assert!(pane.lists.as_ref().unwrap().area.width <= 20);
    let is_solid =
        |at: &ratatui::layout::Position| before[*at].symbol() == " " && after[*at].symbol() == " ";
    let changes: std::collections::HashSet<_> = pane
        .picture
        .board()
        .unwrap()
        .area
        .positions()
        .filter(is_solid)
        .map(|at| (before[at].bg, after[at].bg))
        .collect();
    let (floor, terrain, closed) = [235, 58, 60].map(ratatui::style::Color::Indexed).into();
    assert!(changes.contains(&(floor, closed)) && !changes.contains(&(terrain, closed)));
    assert!(changes.iter().any(|&(old, new)| old == terrain && new != terrain));
}

#[test]
fn in_chinese_no_rule_has_an_english_value() {
    use crate::search::{Rule, Rules};
    for (rule, choice) in Rule::ALL.iter().flat_map(|&rule| {
        rule.choices(ProblemKind::Grid).into_iter().map(move |choice| (rule, choice))
    }) {
        let mut rules = Rules::default();
        rules.set(rule, &choice).unwrap();
        let said = Lang::Zh.rule_value(&rules, rule) + &Lang::Zh.rules_summary(&rules);
        assert!(!said.replace("Dijkstra", "").contains(|c: char| c.is_ascii_lowercase()), "{said}");
    }
}

#[test]
fn small_tiles_show_h_and_not_the_true_distance_and_keep_f_apart_from_terrain() {
    in_mono("overestimate", Lang::En).sized(60, 18).press("End o").shows("60").lacks(">48");
    for theme in [Theme::Dark, Theme::Mono] {
        let mut class =
            Class::from_text("rules: diagonal\n\nS99....\n999....\n999....\n.......\n......G");
        class.app.display.theme = theme;
        let screen = class.press("Down").screen();
        assert!(
            screen.contains(" ×9")
                && !screen
                    .as_bytes()
                    .windows(2)
                    .any(|pair| pair[0].is_ascii_digit() && pair[1] == "×".as_bytes()[0]),
            "{screen}"
        );
    }
    Class::open("overestimate")
        .press("End o b")
        .shows("shortest: 58")
        .press("v")
        .shows("shortest: 58");
}

/// `squeezed` is the screen with no spaces.
pub(super) fn assert_tells_all(app: &App, squeezed: &str) {
    let (lang, view) = (app.lang, app.view_of(app.main().unwrap()));
    let note = app.notes().at(view.moment).map(|note| lang.of(note));
    let sentences = lang
        .narrate(&view)
        .into_iter()
        .filter(|sentence| sentence.tone != crate::text::Tone::Heading);
    for sentence in sentences.chain(note.map(|note| crate::text::Tone::Note.says(note))) {
        let text = &sentence.text;
        assert!(
            sentence
                .shorter
                .iter()
                .chain([text])
                .any(|form| squeezed.contains(&strip_name_marks(form).replace(' ', ""))),
            "at {:?} loses: {text}",
            view.moment
        );
    }
}
