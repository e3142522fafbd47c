//! A monkey test: seeded random keys, clicks, drags and resizes are sent to the interface.
//!
//! Nothing may panic. About every fourth event, the test also checks that the numbers on screen
//! are those of the app's search, and that this search equals one that is run from scratch.

use std::collections::HashSet;
use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::screen_checks::assert_pictures_match_searches;
use super::{LEFT, Tui, key_events};
use crate::grid::Grid;
use crate::grid::generate::SeededRng;
use crate::lessons::built_in::LESSONS;
use crate::lessons::generated::GeneratorKind;
use crate::practice::PracticeOptions;
use crate::search::tests::assert_shows_a_fresh_search;
use crate::search::{Round, Timeline};
use crate::tui::app::App;
use crate::tui::app::action::{Action, DialogInput};
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::prompt_purpose::PromptPurpose;
use crate::tui::app::keys::context::KeyContext;

/// The keys to choose from. A key that is listed several times is pressed more often.
const KEYS: &str = "Right Right Right Right Down Down Down Left Up Home End PageDown PageUp Tab Tab Tab Enter Enter Esc Esc Esc \
    Backspace Space Space S-Left S-Down C-s C-r C-o C-u C-c C-l C-z u u e r v a i m 0 1 2 5 9 + - . , < > > [ ] { } / ? 起 \
    * j j b c d f g h k l n o p q s t w x y z";

/// How many times the monkey opens a map.
const VISITS: usize = 264;
const EVENTS_PER_VISIT: usize = 500;

/// A map for the monkey to start from.
enum StartingMap {
    /// A lesson's name, or a file's path.
    Named(&'static str),
    Text(&'static str),
    Practice,
}

/// Every lesson that can be checked quickly, and some odd maps that no lesson is like.
fn starting_maps() -> Vec<StartingMap> {
    // Each check repeats the search from the start, which takes too long on these.
    const TOO_LONG: [&str; 2] = ["endless", "race"];
    let mut maps = vec![
        StartingMap::Practice,
        StartingMap::Named(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/doubtful.txt")),
        StartingMap::Text("...#\n.5..\n#..."),
        StartingMap::Text("rules: benchmark\nweight: 2\nupdate: reopen\n\nS.#..\n.9#..\n....G"),
        StartingMap::Text(
            "start: A\ngoal: C\nalgorithm: dfs\nA -- B\nA -- C\nB -- C\nA -- D\nB -> D",
        ),
        StartingMap::Text("A -> B: 2.5\nB -> A\nB -- 北京: 0\nA -> A\nh(B) = inf\nh(New York) = 3"),
        StartingMap::Text("kind: puzzle\nstart: 2 1/0 3\nsearch: acyclic\n"),
        StartingMap::Text("kind: puzzle\nstart: 4 1 2/0 5 3\n"),
    ];
    for lesson in LESSONS {
        if !TOO_LONG.contains(&lesson.name) {
            maps.push(StartingMap::Named(lesson.name));
        }
    }
    maps
}

/// Returns a resize 1% of the time, a mouse event 29% of the time, and otherwise a key.
fn random_event(rng: &mut SeededRng, keys: &[&str], tui: &mut Tui) -> Event {
    match rng.below(100) {
        0 => {
            tui.area = random_screen(rng);
            Event::Resize(tui.area.width, tui.area.height)
        }
        1..30 => Event::Mouse(random_mouse_event(rng, tui.area)),
        _ => Event::Key(key_events(rng.choose(keys))[0]),
    }
}

fn random_screen(rng: &mut SeededRng) -> Rect {
    let (width, height) = rng.choose(&[(80, 24), (80, 24), (160, 45), (60, 18), (50, 38), (0, 0)]);
    Rect::new(0, 0, width + rng.below(30) as u16, height + rng.below(6) as u16)
}

fn random_mouse_event(rng: &mut SeededRng, screen: Rect) -> MouseEvent {
    use MouseEventKind::*;
    /// How far beyond the edge of the screen the mouse can be.
    const OVERSHOOT: usize = 3;

    let kind = rng.choose(&[
        Down(LEFT),
        Down(LEFT),
        Drag(LEFT),
        Drag(LEFT),
        Up(LEFT),
        Moved,
        Down(MouseButton::Right),
        Drag(MouseButton::Right),
        ScrollUp,
        ScrollDown,
    ]);
    let column = rng.below(usize::from(screen.width) + OVERSHOOT) as u16;
    let row = rng.below(usize::from(screen.height) + OVERSHOOT) as u16;
    MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }
}

/// Keeps the monkey from writing files, and from making maps so large that the test crawls.
fn replace_risky_prompt_text(tui: &mut Tui) {
    let Some(Dialog::Prompt(prompt)) = tui.app.dialog() else { return };
    let is_huge =
        Grid::parse_size(&prompt.text).is_some_and(|(width, height)| width * height > 900);
    let text = match prompt.purpose {
        PromptPurpose::NewSize(GeneratorKind::Graph) if prompt.text.len() > 1 => "12",
        PromptPurpose::Board(_) if prompt.text.len() > 12 => "1203",
        PromptPurpose::Save(_) | PromptPurpose::Export => {
            concat!(env!("CARGO_MANIFEST_DIR"), "/no such folder/monkey.svg")
        }
        _ if prompt.asks_for_size() && is_huge => "40x20",
        _ => return,
    };
    tui.app.update(Action::Dialog(DialogInput::EraseAll));
    tui.app.paste(text);
}

/// Does up to this many slices of the app's background work. It stops early on a very long
/// search, which is therefore only ever checked while it is unfinished.
fn work_for(app: &mut App, slices: usize) {
    let is_short = |timeline: &Timeline| timeline.rounds() < Round(2000);
    for _ in 0..slices {
        app.advance_searches();
        if !app.is_busy() || !app.searches.sides().iter().all(is_short) {
            break;
        }
    }
}

/// Asserts that the app has one search for each set of rules in the document, and that each
/// equals a search of the current map that is run from scratch.
fn assert_searches_match_document(app: &App) {
    let state = &app.document.current;
    let mut rule_sets = Vec::new();
    // A map that lacks its start or its goal has no search.
    if state.file.to_instance().is_ok() {
        rule_sets.push(state.rules());
        if let Some(rules) = &state.comparison_rules {
            rule_sets.push(rules.clone());
        }
    }

    assert_eq!(rule_sets.len(), app.searches.sides().len());
    for (timeline, rules) in app.searches.sides().iter().zip(&rule_sets) {
        assert_eq!(Ok(timeline.problem().instance()), state.file.to_instance());
        assert_eq!(timeline.problem().rules(), rules);
        assert_shows_a_fresh_search(&app.view_of(timeline));
    }
}

#[test]
fn a_hundred_thousand_random_events_never_panic_or_show_a_false_search() {
    let mut rng = SeededRng::new(1);
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    // These show at the end that the random events reached enough of the program.
    let mut contexts = HashSet::new();
    let mut unfinished_searches = 0;
    let mut nodes_checked = 0;

    for map in starting_maps().iter().cycle().take(VISITS) {
        let mut tui = match map {
            StartingMap::Named(name) => Tui::open(name),
            StartingMap::Text(text) => Tui::from_text(text),
            StartingMap::Practice => {
                Tui::practicing(PracticeOptions { seed: Some(1), ..Default::default() })
            }
        };
        // With two rounds to a slice of work, even a small search can be caught halfway.
        tui.app.searches.rounds_per_slice = Some(2);

        for _ in 0..EVENTS_PER_VISIT {
            replace_risky_prompt_text(&mut tui);
            let event = random_event(&mut rng, &keys, &mut tui);
            tui.input.handle(&mut tui.app, event, tui.area);
            while tui.host.serve_requests(&mut tui.app).is_some() {}
            contexts.insert(tui.app.key_context());
            // Events come in bursts, with no work or drawing between them.
            if rng.below(4) > 0 {
                continue;
            }

            tui.app.tick(Duration::from_millis(250));
            work_for(&mut tui.app, rng.choose(&[1, 2000]));
            if tui.app.main_search().is_some_and(|timeline| timeline.ending().is_none()) {
                unfinished_searches += 1;
            }
            nodes_checked += assert_pictures_match_searches(&mut tui);
            assert_searches_match_document(&tui.app);
        }
    }

    assert!(unfinished_searches > 500, "{unfinished_searches} unfinished searches");
    assert!(nodes_checked > 10_000, "{nodes_checked} nodes");
    // Every context before `Delete` must be reached. The last two, `Delete` and `Overwrite`, need
    // files that exist.
    assert_eq!(contexts.len(), KeyContext::ConfirmDelete as usize, "{contexts:?}");
}
