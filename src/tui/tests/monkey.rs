//! Random keys, clicks, drags and resizes, checked against a fresh search all the way.

use std::collections::HashSet;
use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::graphs::words_in;
use super::{Class, LEFT, key_events};
use crate::graph_layout::{TileDetail, tile_name};
use crate::grid::generate::SeededRng;
use crate::lessons::built_in::LESSONS;
use crate::lessons::generated::GeneratorKind;
use crate::scene::{Scene, TreeRowKind};
use crate::search::tests::assert_shows_a_fresh_search;
use crate::search::{Moment, NodeValue, Timeline, View};
use crate::tui::app::action::{Action, DialogInput};
use crate::tui::app::camera::Detail;
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::prompt_purpose::PromptPurpose;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::ui::pictures::Picture;
use crate::tui::ui::pictures::graph_placement::GraphPlacement;
use crate::tui::ui::pictures::puzzle::Cards;
use crate::tui::ui::pictures::tree::TreePicture;

const KEYS: &str = "Right Right Right Right Down Down Down Left Up Home End PageDown PageUp Tab Tab Tab Enter Enter Esc Esc Esc \
    Backspace Space Space S-Left S-Down C-s C-r C-o C-u C-c C-l C-z u u e r v a i m 0 1 2 5 9 + - . , < > > [ ] { } / ? 起 \
    * j j b c d f g h k l n o p q s t w x y z";

/// How many times the monkey opens a map. It sends 500 events each time.
const VISITS: usize = 264;

/// A map for the monkey to start from.
enum Opening {
    /// A lesson's name, or a file's path.
    Named(&'static str),
    Text(&'static str),
}

/// Every lesson that can be checked quickly, and some odd maps that no lesson is like.
fn openings() -> Vec<Opening> {
    // Each check repeats the search from the start, which takes too long on these.
    const TOO_LONG: [&str; 2] = ["endless", "race"];
    let mut openings = vec![
        Opening::Named(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/doubtful.txt")),
        Opening::Text("...#\n.5..\n#..."),
        Opening::Text("rules: benchmark\nweight: 2\nupdate: reopen\n\nS.#..\n.9#..\n....G"),
        Opening::Text("start: A\ngoal: C\nalgorithm: dfs\nA -- B\nA -- C\nB -- C\nA -- D\nB -> D"),
        Opening::Text("A -> B: 2.5\nB -> A\nB -- 北京: 0\nA -> A\nh(B) = inf\nh(New York) = 3"),
        Opening::Text("kind: puzzle\nstart: 2 1/0 3\nsearch: acyclic\n"),
        Opening::Text("kind: puzzle\nstart: 4 1 2/0 5 3\n"),
    ];
    for lesson in LESSONS {
        if !TOO_LONG.contains(&lesson.name) {
            openings.push(Opening::Named(lesson.name));
        }
    }
    openings
}

fn random_event(dice: &mut SeededRng, keys: &[&str], class: &mut Class) -> Event {
    use MouseEventKind::*;
    let area = class.area;
    match dice.below(100) {
        0 => {
            let (width, height) = dice.choose(&[(80, 24), (80, 24), (160, 45), (60, 18), (0, 0)]);
            class.area =
                Rect::new(0, 0, width + dice.below(30) as u16, height + dice.below(6) as u16);
            Event::Resize(class.area.width, class.area.height)
        }
        1..30 => {
            let right = MouseButton::Right;
            let kind = dice.choose(&[
                Down(LEFT),
                Down(LEFT),
                Drag(LEFT),
                Drag(LEFT),
                Up(LEFT),
                Moved,
                Down(right),
                Drag(right),
                ScrollUp,
                ScrollDown,
            ]);
            let [column, row] =
                [area.width, area.height].map(|side| dice.below(usize::from(side) + 3) as u16);
            Event::Mouse(MouseEvent {
                kind,
                column,
                row,
                modifiers: crossterm::event::KeyModifiers::NONE,
            })
        }
        _ => Event::Key(key_events(dice.choose(keys))[0]),
    }
}

/// Keeps the monkey from writing files, and from making maps so large that the test crawls.
fn tame(class: &mut Class) {
    let Some(Dialog::Prompt(prompt)) = class.app.dialog() else { return };
    let is_huge = crate::grid::Grid::parse_size(&prompt.text)
        .is_some_and(|(width, height)| width * height > 900);
    let text = match prompt.purpose {
        PromptPurpose::NewSize(GeneratorKind::Graph) if prompt.text.len() > 1 => "12",
        PromptPurpose::Board(_) if prompt.text.len() > 12 => "1203",
        PromptPurpose::Save(_) | PromptPurpose::Export => {
            concat!(env!("CARGO_MANIFEST_DIR"), "/no such folder/monkey.svg")
        }
        _ if prompt.asks_for_size() && is_huge => "40x20",
        _ => return,
    };
    class.app.update(Action::Dialog(DialogInput::EraseAll));
    class.app.paste(text);
}

/// The same for the tiles and the costs of a graph.
fn assert_nodes_are_true(buffer: &Buffer, chart: &GraphPlacement, scene: &Scene) -> usize {
    let view = &scene.view;
    let (plan, figures, mut count) = (&chart.plan, view.problem().shown_values(), 0);
    for (id, area) in
        plan.graph.ids().zip(&plan.tiles).filter_map(|(id, &tile)| Some((id, chart.rect(tile)?)))
    {
        let name = tile_name(plan.graph.name(id));
        let shown = words_in(buffer, area).concat().replace(|c| "•✓»★".contains(c), "");
        let [f, g, h] = view
            .score(scene.representative(id))
            .map(|node| figures.texts(node))
            .unwrap_or_default();
        let h = if figures.has(NodeValue::H) { view.problem().h(id).to_string() } else { h };
        let expected = if plan.shape == TileDetail::Brief {
            format!("{name}{}", if f.is_empty() { g } else { f })
        } else {
            format!("{f}{name}{g}{h}")
        };
        let bare = |text: &str| text.replace(|c| "=+-*? ".contains(c), "");
        assert_eq!(
            bare(&shown),
            bare(&expected.replace(|c| "•✓»★".contains(c), "")),
            "{:?} {plan:?}",
            view.moment
        );
        count += 1;
    }
    for (label, area) in
        plan.labels.iter().filter_map(|label| Some((label, chart.rect(label.area)?)))
    {
        let cost =
            view.problem().graph().unwrap().edge(label.edge.from, label.edge.to).unwrap().cost;
        assert_eq!(
            words_in(buffer, area).concat().trim_matches(|c: char| !c.is_ascii_digit()),
            cost.to_string()
        );
    }
    count
}

/// Each row of the tree is under its true parent, and has its F, or its G where there is none.
fn assert_rows_are_true(buffer: &Buffer, tree: &TreePicture, view: &View) -> usize {
    let rows =
        tree.rows().filter(|(_, twig)| twig.part == TreeRowKind::Node).inspect(|&(line, twig)| {
            let (node, words) = (view.score(twig.id).unwrap(), words_in(buffer, line));
            assert!(twig.parent.is_none_or(|row| Some(tree.outline.twigs[row].id) == node.parent));
            let figures = view.problem().shown_values().texts(node);
            let shown = if words.contains(&"+".to_owned()) && line.width >= 44 {
                &figures[..]
            } else {
                &figures[..1]
            };
            assert!(
                shown.iter().all(|figure| figure.is_empty() || words.contains(figure)),
                "{words:?} {node:?}"
            );
        });
    rows.count()
}

fn assert_boards_are_true(buffer: &Buffer, cards: &Cards, view: &View) -> usize {
    for placed in &cards.placed {
        let tiles = Rect { y: placed.area.y + 1, height: placed.area.height - 2, ..placed.area };
        let name = view.problem().state_name(placed.id);
        let expected: Vec<&str> = name.split([' ', '/']).filter(|&tile| tile != "0").collect();
        assert_eq!(
            words_in(buffer, tiles).iter().filter(|&word| word != "_").collect::<Vec<_>>(),
            expected
        );
    }
    cards.placed.len()
}

/// Holds the digits in each tile on screen against its side's view, and returns how many it read.
fn assert_tiles_are_true(class: &mut Class) -> usize {
    let (buffer, layout) = (class.buffer(), super::fit(&mut class.app, class.area));
    let app = &class.app;
    let is_covered =
        matches!(app.context(), KeyContext::Help | KeyContext::Picker | KeyContext::Notes);
    let shows_other_numbers = app.overlay().is_some()
        || app.display.better_path
        || (app.is_veiled() && app.moment() == Moment::Start);
    let panes = layout
        .filter(|_| !is_covered && !shows_other_numbers)
        .map_or(Vec::new(), |layout| layout.panes);
    let mut count = 0;
    for ((pane, timeline), scene) in panes.iter().zip(app.searches.sides()).zip(app.scenes()) {
        let (view, uses_f) = (app.view_of(timeline), timeline.problem().algorithm().uses_f());
        count += match &pane.picture {
            Picture::Graph(chart) => assert_nodes_are_true(&buffer, chart, &scene),
            Picture::Tree(tree) => assert_rows_are_true(&buffer, tree, &view),
            Picture::Boards(cards) => assert_boards_are_true(&buffer, cards, &view),
            _ => 0,
        };
        let Some(board) =
            pane.picture.board().filter(|board| board.scale.detail == Detail::Numbers)
        else {
            continue;
        };
        for pos in board.positions() {
            let area = board.rect(pos).unwrap();
            let text: String = area
                .rows()
                .flat_map(|row| row.positions().map(|at| buffer[at].symbol()).chain([" "]))
                .collect();
            // Terrain's cost follows a times sign.
            let words = text.split(|c: char| !c.is_ascii_digit() && !".×".contains(c));
            let shown: Vec<&str> =
                words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).collect();
            let figures = view
                .score(pos.into())
                .map(|cell| if uses_f { vec![cell.f, cell.g, cell.h] } else { vec![cell.g] });
            let expected: Vec<String> = figures.iter().flatten().map(ToString::to_string).collect();
            assert_eq!(shown, expected, "{pos} at {:?} in {:?}: {text:?}", view.moment, class.area);
            count += usize::from(figures.is_some());
        }
    }
    count
}

#[test]
fn a_hundred_thousand_random_events_never_panic_or_show_a_false_search() {
    let (mut dice, keys, mut contexts) =
        (SeededRng::new(1), KEYS.split_whitespace().collect::<Vec<_>>(), HashSet::new());
    let (mut unfinished, mut tiles) = (0, 0);
    for opening in openings().iter().cycle().take(VISITS) {
        let mut class = match opening {
            Opening::Named(name) => Class::open(name),
            Opening::Text(text) => Class::from_text(text),
        };
        class.app.searches.slice = Some(2);
        for _ in 0..500 {
            // Events come in bursts, with no work or drawing between them.
            tame(&mut class);
            let event = random_event(&mut dice, &keys, &mut class);
            class.input.handle(&mut class.app, event, class.area);
            while class.host.serve(&mut class.app).is_some() {}
            contexts.insert(class.app.context());
            if dice.below(4) > 0 {
                continue;
            }
            class.app.tick(Duration::from_millis(250));
            // A search that goes on and on is only ever caught running.
            let is_small = |timeline: &Timeline| timeline.rounds().0 < 2000;
            (0..dice.choose(&[1, 2000]))
                .take_while(|_| {
                    class.app.work();
                    class.app.is_busy() && class.app.searches.sides().iter().all(is_small)
                })
                .count();
            unfinished +=
                usize::from(class.app.main().is_some_and(|timeline| timeline.ending().is_none()));
            tiles += assert_tiles_are_true(&mut class);
            let state = &class.app.document.current;
            let rules = std::iter::once(state.rules())
                .chain(state.comparison_rules.clone())
                .filter(|_| state.file.to_instance().is_ok());
            assert_eq!(rules.clone().count(), class.app.searches.sides().len());
            for (timeline, rules) in class.app.searches.sides().iter().zip(rules) {
                assert_eq!(
                    (Ok(timeline.problem().instance()), timeline.problem().rules()),
                    (state.file.to_instance(), &rules)
                );
                assert_shows_a_fresh_search(&class.app.view_of(timeline));
            }
        }
    }
    assert!(unfinished > 500 && tiles > 10_000, "{unfinished} unfinished searches, {tiles} tiles");
    // Deleting and overwriting need files that exist, and are the two contexts left out.
    assert_eq!(contexts.len(), KeyContext::Delete as usize, "{contexts:?}");
}
