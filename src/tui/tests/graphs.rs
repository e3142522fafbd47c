//! The lesson on graphs: its picture, its words, and editing in mid-search.

use std::io::Write;

use crossterm::event::{Event, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::{Class, LEFT, fit};
use crate::graph::NodeId;
use crate::graph_layout::{GraphElement, TileDetail};
use crate::grid::{Direction, Pos};
use crate::lessons::built_in::LESSONS;
use crate::lessons::generated;
use crate::lessons::generated::GeneratorKind;
use crate::search::ProblemKind;
use crate::tui::ui::pictures::Picture;
use crate::tui::ui::pictures::graph_placement::GraphPlacement;

impl Class {
    pub(super) fn chart(&mut self) -> Option<GraphPlacement> {
        match fit(&mut self.app, self.area)?.panes.swap_remove(0).picture {
            Picture::Graph(chart) => Some(chart),
            _ => None,
        }
    }

    fn tile_of(&mut self, name: &str) -> Rect {
        let chart = self.chart().unwrap();
        chart.rect(chart.plan.tiles[chart.plan.graph.find(name).unwrap().index()]).unwrap()
    }

    fn pull(&mut self, from: Position, to: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(LEFT), from)
            .mouse(MouseEventKind::Drag(LEFT), to)
            .mouse(MouseEventKind::Up(LEFT), to)
    }

    fn click_at(&mut self, at: Position) -> &mut Self {
        self.pull(at, at)
    }

    /// Clicks on a road's cost, or else on its line.
    fn click_road(&mut self, from: &str, to: &str, on_cost: bool) -> &mut Self {
        let chart = self.chart().unwrap();
        let ends = [from, to].map(|name| chart.plan.graph.find(name).unwrap());
        let road = chart
            .plan
            .roads
            .iter()
            .find(|road| road.edges().any(|edge| [edge.from, edge.to] == ends))
            .unwrap();
        let label = || {
            chart.plan.labels.iter().find(|label| label.edge == road.edge).unwrap().area.middle()
        };
        self.click_at(
            chart
                .cell(if on_cost { label() } else { road.stretches[2].pos })
                .unwrap()
                .as_position(),
        )
    }
}

/// The words in a piece of the screen.
pub(super) fn words_in(buffer: &Buffer, area: Rect) -> Vec<String> {
    let line = |row: Rect| {
        let is_hidden =
            |at: Position| at.x > row.x && buffer[(at.x - 1, at.y)].symbol().width() > 1;
        row.positions()
            .filter(|&at| !is_hidden(at))
            .map(|at| buffer[at].symbol())
            .collect::<String>()
    };
    area.rows()
        .map(line)
        .collect::<Vec<_>>()
        .join(" ")
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}

/// Every name and cost is whole on screen, each cost is on its own road alone, and no road enters a tile.
fn assert_is_clean(class: &mut Class, about: &str) {
    let (chart, buffer, screen) = (class.chart().unwrap(), class.buffer(), class.screen());
    let (plan, about) = (&chart.plan, format!("{about}\n{screen}"));
    assert!(plan.shape != TileDetail::Brief && plan.labels.len() >= plan.roads.len(), "{about}");
    for (id, &tile) in plan.graph.ids().zip(&plan.tiles) {
        assert!(
            words_in(&buffer, chart.rect(tile).unwrap()).join(" ").contains(plan.graph.name(id)),
            "{about}"
        );
        assert_eq!(plan.tiles.iter().filter(|&&other| tile.touches(other)).count(), 1, "{about}");
        for road in plan.roads.iter().filter(|road| ![road.edge.from, road.edge.to].contains(&id)) {
            let along = road.points.windows(2).flat_map(|piece| {
                (0..100).map(|step| {
                    [0, 1].map(|axis| {
                        piece[0][axis] + (piece[1][axis] - piece[0][axis]) * f64::from(step) / 100.0
                            - 0.01
                    })
                })
            });
            assert!(
                !along.into_iter().any(|[x, y]| tile.contains(Pos::new(x as u16, y as u16))),
                "{about}"
            );
        }
    }
    for label in &plan.labels {
        assert!(
            words_in(&buffer, chart.rect(label.area).unwrap())
                .concat()
                .contains(&label.edge.cost.to_string()),
            "{about}"
        );
        let under: Vec<_> = plan
            .roads
            .iter()
            .filter(|road| road.stretches.iter().any(|stretch| label.area.contains(stretch.pos)))
            .collect();
        assert!(
            matches!(under[..], [road] if road.edges().any(|edge| edge == label.edge)),
            "{about}"
        );
    }
}

#[test]
fn every_published_graph_of_up_to_ten_nodes_is_drawn_cleanly_at_80x24() {
    let Ok(text) = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/graph-examples.json"
    )) else {
        assert!(!std::env::var("ASTAR_LAB_REQUIRE").unwrap_or_default().contains("../shared"));
        return writeln!(
            std::io::stderr(),
            "skipped the drawing of published graphs: ../shared is absent"
        )
        .unwrap();
    };
    let mut drawn = 0;
    for example in serde_json::from_str::<Vec<Value>>(&text).unwrap() {
        let (arrow, answer) =
            (if example["directed"] == true { "->" } else { "--" }, &example["answers"][0]);
        let edges = example["edges"]
            .as_array()
            .unwrap()
            .iter()
            .map(|edge| format!("{} {arrow} {}: {}\n", edge[0], edge[1], edge[2]));
        let h =
            example["h"].as_object().unwrap().iter().map(|(name, h)| format!("h({name}) = {h}\n"));
        let text = format!(
            "start: {}\ngoal: {}\n{}",
            answer["start"],
            answer["goals"][0],
            edges.chain(h).collect::<String>()
        );
        let mut class = Class::from_text(&text.replace('"', ""));
        if class.app.file().size() <= 10 {
            for keys in ["Home", "Down Down", "End", "t t"] {
                assert_is_clean(class.press(keys), &example["name"].to_string());
            }
            drawn += 1;
        }
    }
    assert!(drawn >= 13, "{drawn}");
}

#[test]
fn small_graphs_are_drawn_cleanly_and_alike_every_time_with_no_places_given() {
    for seed in 0..20 {
        let text = generated::generate(GeneratorKind::Graph, (4 + seed as usize % 6, 1), seed)
            .unwrap()
            .to_string();
        let text =
            text.lines().filter(|line| !line.starts_with("at(")).collect::<Vec<_>>().join("\n");
        let mut class = Class::from_text(&text);
        assert_is_clean(&mut class, &text);
        assert!(
            class.tile_of("S").x < class.tile_of("G").x
                && class.screen() == Class::from_text(&text).screen()
        );
    }
}

#[test]
fn the_screens_of_the_graph_lessons() {
    insta::assert_snapshot!("graph", Class::open("graph").press("Down Down").screen());
    insta::assert_snapshot!(
        "romania",
        Class::open("romania").press("l Down Down Down Down").screen()
    );
    let mut ascii = Class::open("inconsistent");
    ascii.app.display.ascii = true;
    assert!(ascii.press("End").screen().is_ascii() && ascii.press("o ?").screen().is_ascii());
    insta::assert_snapshot!("inconsistent_ascii", ascii.press("Esc").screen());
}

#[test]
fn romania_fits_at_80x24_with_each_picks_costs_and_in_full_at_160x45() {
    let mut class = Class::open("romania");
    for _ in 0..8 {
        let (chart, scenes) = (class.press("Down").chart().unwrap(), class.app.scenes());
        assert_eq!(
            (chart.plan.faults, chart.plan.size),
            (0, (chart.area.width, chart.area.height))
        );
        let edges =
            scenes[0].current().map_or(0, |current| scenes[0].problem().out_edges(current).count());
        assert!(
            class
                .app
                .labels(&chart.plan, scenes.first())
                .iter()
                .filter(|label| label.is_plain)
                .count()
                >= edges
        );
    }
    assert_is_clean(&mut class.sized(160, 45), "romania");
}

#[test]
fn a_graph_has_nodes_and_no_cells() {
    let tours = [
        "Right Right Right . . Tab Right . n Right Right End",
        "? PageDown PageDown PageDown Esc",
        "o o o i Right c",
        "r Down Down Down Down Down Down Down Down",
        "a Enter Tab Tab Tab Esc",
        "v Right Right Right Right",
        "e x",
    ];
    for (tour, language) in tours.into_iter().flat_map(|tour| [(tour, "l l"), (tour, "l")]) {
        let mut class =
            Class::from_text("start: S\ngoal: G\nstop: open\nS -> A\nS -> B\nA -> G\nB -> A\n")
                .sized(160, 45);
        class.press(language);
        tour.split(' ').for_each(|key| {
            _ = class.press(key).lacks("cell").lacks("方格").lacks("wall").lacks("墙")
        });
    }
}

#[test]
fn a_name_in_the_narration_has_a_style_of_its_own_and_stays_text() {
    let mut class = Class::from_text(
        "start: cell\ngoal: G\ncell -> <b>\n<b> -> =1+1\n=1+1 -> New York\nNew York -> 北京\n北京 -> G: 2\n",
    );
    class
        .press("End")
        .shows("Back by parents: G, 北京, New York, =1+1, <b>, cell")
        .press("5 Enter")
        .shows("G joins the open list: G = 4+2 = 6");
    let y = class.screen().lines().position(|line| line.contains("G joins")).unwrap() as u16;
    let buffer = class.buffer();
    assert_eq!(
        [1, 24].map(|x| (
            buffer[(x, y)].symbol(),
            buffer[(x, y)].modifier.contains(Modifier::UNDERLINED)
        )),
        [("G", true), ("G", false)]
    );
}

#[test]
fn the_mouse_edits_in_mid_search_and_the_round_is_kept() {
    let mut class = Class::open("graph");
    let (before, [a, c, d]) =
        (class.press("Down Down Down").screen(), ["A", "C", "D"].map(|name| class.tile_of(name)));
    class
        .click_road("B", "D", false)
        .shows("B – D is closed. Rounds 1 to 2 are unchanged. The path now costs 14, not 12.")
        .shows("the road to D is closed")
        .shows("Round 3");
    class.click_road("B", "D", true).shows("B – D is open again.");
    class
        .click_road("C", "T", true)
        .press("2.5 Enter")
        .shows("C – T costs 2.5, not 7.")
        .shows("The path now costs 9.5");
    class
        .click_at(Position::new(c.right() - 1, c.bottom() - 1))
        .shows("H of C:")
        .press("-1 Enter")
        .shows("-1 is negative")
        .press("C-u 2 Enter")
        .shows("C has H 2, not 4.");
    class.pull(a.as_position(), d.as_position()).shows("Cost of A – D:").press("6 Enter");
    let (c, a) = (class.tile_of("C"), class.tile_of("A"));
    class
        .pull(c.as_position(), Position::new(c.x + 4, c.y + 1))
        .shows("Moved C. The search is unchanged.");
    assert_eq!(
        (class.tile_of("C").as_position(), class.tile_of("A")),
        (Position::new(c.x + 4, c.y + 1), a)
    );
    class.click_at(a.as_position()).click_on("s ").shows("edit A");
    assert!(class.map_text().contains("C -- T: 2.5/D -- T: 3/A -- D: 6/"));
    class.click_at(Position::new(3, 14)).shows("Added E.").click_on("remove").shows("Removed E.");
    class.press("Esc u u u u u u u u u u u u Down Up");
    assert_eq!(
        class.screen().lines().take(22).collect::<Vec<_>>(),
        before.lines().take(22).collect::<Vec<_>>()
    );
}

#[test]
fn a_graph_is_drawn_from_nothing_by_keyboard_and_saved() {
    let mut class = Class::open("wall");
    class.press("m").click_on("A blank graph").shows("press j and type one");
    class
        .press("j A: Space 2 Enter")
        .shows("S – A costs 2.")
        .press("j C-u a->G:3 Enter")
        .shows("Now there is a path, and it costs 5.");
    class
        .press("7 Enter")
        .shows("S has H 7, not 0.")
        .press("o")
        .shows("S has H 7, but its true distance is 5");
    class
        .press("4 Enter")
        .shows("H is admissible, but not consistent.")
        .press("2 Enter")
        .shows("H is admissible and consistent.")
        .press("o o");
    class
        .press("z Home Enter z G Enter")
        .shows("already a node G")
        .press("C-u Inn Enter")
        .shows("S is now Inn.");
    class
        .press("+")
        .shows("Added B.")
        .press("*")
        .shows("B is a goal too.")
        .press("s")
        .shows("The start is B.")
        .press("x")
        .shows("has no start");
    class.press("u u u u");
    assert_eq!(
        class.map_text().split("/at(").next(),
        Some("Inn -- A: 2/A -> G: 3/h(Inn) = 2/h(G) = 0/h(A) = 0")
    );
    let (folder, tiles) = (tempfile::tempdir().unwrap(), class.chart().unwrap().plan.tiles.clone());
    let path = folder.path().join("drawn.txt");
    class.press("C-s").send(Event::Paste(path.display().to_string())).press("Enter").shows("Saved");
    let mut again = Class::open(&path);
    assert_eq!(
        (again.map_text().len(), again.chart().unwrap().plan.tiles.len()),
        (class.map_text().len(), tiles.len())
    );
    assert_eq!(again.tile_of("A"), class.tile_of("A"));
}

#[test]
fn the_arrows_reach_every_node_and_edge_and_an_edge_turns_three_ways() {
    for name in ["graph", "romania", "inconsistent"] {
        let (plan, mut reached) =
            (Class::open(name).chart().unwrap().plan, vec![GraphElement::Node(NodeId(0))]);
        for index in 0.. {
            let Some(&spot) = reached.get(index) else { break };
            for next in [Direction::Left, Direction::Right, Direction::Up, Direction::Down]
                .into_iter()
                .filter_map(|way| plan.next_to(spot, way, true))
            {
                reached.extend((!reached.contains(&next)).then_some(next));
            }
        }
        assert_eq!(reached.len(), plan.tiles.len() + plan.roads.len(), "{name}");
    }
    let mut class = Class::from_text("start: S\ngoal: G\nS -- G: 2\nat(S) = 0,0\nat(G) = 9,0");
    class
        .press("e Right d")
        .shows("now S → G")
        .press("d")
        .shows("now G → S")
        .shows("no path")
        .press("d")
        .shows("now G – S");
    class.press("Space").shows("is closed").press("Space x").shows("Removed G – S");
}

#[test]
fn the_quiz_ties_and_comparison_work_on_a_graph() {
    let mut class = Class::from_text(
        "start: S\ngoal: G\nS -> A\nS -> B\nS -> C: 1 closed\nS -> D\nA -> G: 2\nB -> G: 2\nh(D) = inf\n",
    );
    class
        .press("Down Right")
        .shows("its name comes first")
        .press("Tab")
        .shows("Pick B: it was chosen by hand");
    assert!(!class.app.document.is_dirty());
    class
        .press("Home a Enter")
        .shows("what happens to A?")
        .press("1,1,1 Enter")
        .shows("H is not 1")
        .press("1,1,0 Enter 1,1,0 Enter");
    class.press("c").shows("Look at the road to C first").press("b i,1,i Enter").shows("Right!");
    let d = class.tile_of("D").as_position();
    class.click_at(d).shows("D has F inf, but");
    Class::open("romania").press("v End").shows("6 rounds").shows("13 rounds");
}

#[test]
fn at_80x24_the_other_lessons_show_all_their_notes_and_narration_and_hold_still() {
    for (lesson, keys) in LESSONS
        .iter()
        .filter(|lesson| lesson.domain != ProblemKind::Grid)
        .flat_map(|lesson| [(lesson, "l l"), (lesson, "l")])
    {
        let mut class = Class::open(lesson.name);
        let tiles = |class: &mut Class| class.chart().map(|chart| chart.plan.tiles.clone());
        let first = tiles(class.press(keys));
        assert_eq!(tiles(class.press("r")), first);
        class.press("Esc");
        for _ in 0..40 {
            let squeezed = class.lacks("press /").lacks("按 /").words().replace(' ', "");
            super::screens::assert_tells_all(&class.app, &squeezed);
            assert_eq!(tiles(class.press("Right")), first);
        }
    }
}
