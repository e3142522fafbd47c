//! Rules that must hold at every step of every built-in lesson, so that a new lesson inherits them.

use super::screen_checks::{assert_pictures_match_searches, words_in};
use super::{Tui, fit_to_window};
use crate::graph::NodeId;
use crate::lessons::built_in::LESSONS;
use crate::search::{Moment, Phase, ProblemKind};
use crate::text::{Lang, node_name, strip_name_marks};
use crate::tui::ui::pictures::Picture;

/// The longest search that is followed to its end. The others never end, or take 32000 rounds.
const MAX_ROUNDS: u32 = 80;

/// Steps through a lesson from the present moment to its result, and runs a check at each step.
fn at_every_step(tui: &mut Tui, mut check: impl FnMut(&mut Tui)) {
    loop {
        check(tui);
        match tui.app.moment() {
            Moment::End => return,
            Moment::In(round, _) if round.0 > MAX_ROUNDS => tui.press("End"),
            _ => tui.press("Right"),
        };
    }
}

#[test]
fn a_note_waits_for_what_happens_to_the_nodes_that_it_names() {
    let mut checked = 0;
    for lesson in LESSONS {
        at_every_step(&mut Tui::open(lesson.name), |tui| {
            let Moment::In(round, _) = tui.app.moment() else { return };
            let Some(note) = tui.app.notes().at(tui.app.moment()) else { return };
            let words = format!(" {} ", note.en.replace(['.', ':', '\''], " ").replace(", ", " "));

            let timeline = tui.app.main_search().unwrap();
            let problem = timeline.problem();
            let now = timeline.view(tui.app.moment());
            let later = timeline.view(Moment::In(round, Phase::Expand));
            let neighbors = later.neighbors().into_iter().map(|neighbor| neighbor.id);
            for id in neighbors.chain([timeline.pick(round)]) {
                let is_named = words.contains(&format!(" {} ", problem.label(id)))
                    || (problem.is_goal(id) && words.contains(" goal "));
                if is_named {
                    assert_eq!(now.scored_node(id), later.scored_node(id), "{words}");
                    assert_eq!(now.is_closed(id), later.is_closed(id), "{words}");
                    checked += 1;
                }
            }
        });
    }
    assert!(checked >= 8, "{checked}");
}

#[test]
fn a_note_is_not_shown_while_its_step_is_hidden() {
    for lesson in LESSONS {
        at_every_step(&mut Tui::open(lesson.name), |tui| {
            let Some(note) = tui.app.notes().at(tui.app.moment()) else { return };
            let note = Lang::En.localize(note);
            tui.shows(&note).press(".").lacks(&note).press(".");
        });
    }
}

/// The words that the screen has about a node: in its tile, and in a sentence of its own.
fn words_about(tui: &mut Tui, id: NodeId) -> Vec<String> {
    let buffer = tui.buffer();
    let layout = fit_to_window(&mut tui.app, tui.area).unwrap();
    let problem = tui.app.main_search().unwrap().problem();
    let tile = match &layout.panes[0].picture {
        Picture::Grid(placement) => placement.cell_rect(id.pos()),
        Picture::Graph(placement) => {
            placement.rect(placement.layout.tiles[problem.map_node(id).index()])
        }
        _ => None,
    };
    let mut text = tile.map(|area| words_in(&buffer, area).join(" ")).unwrap_or_default();

    let name = strip_name_marks(&node_name(problem, id));
    for sentence in words_in(&buffer, layout.narration).join(" ").split(['.', '?']) {
        let sentence = sentence.trim_start();
        if sentence.starts_with(&format!("{name}:")) || sentence.starts_with(&format!("{name} has"))
        {
            text += &format!(" {}", &sentence[name.len()..]);
        }
    }
    text.replace('?', " ? ").split([' ', ',']).map(str::to_owned).collect()
}

fn assert_question_can_be_answered(tui: &mut Tui) {
    let screen = tui.lacks("press /").screen();
    let scene = tui.app.scenes().swap_remove(0);
    let problem = scene.problem();
    let is_graph = problem.kind() == ProblemKind::Graph;
    let asked = scene.asked().to_vec();

    let mut needed = Vec::new();
    let mut step_costs = Vec::new();
    for &id in &asked {
        if is_graph && problem.algorithm().uses_h() {
            needed.push((id, problem.h(id)));
        }
        let Some(current) = scene.view.current() else { continue };
        needed.push((current.id, current.g));
        needed.extend(scene.view.scored_node(id).map(|reached| (id, reached.g)));
        if is_graph {
            step_costs.extend(problem.successors(current.id).find(|&(to, _)| to == id));
        }
    }

    let mut pick_row = None;
    if scene.view.timeline.view(tui.app.moment()).begins_later_iteration() {
        assert!(screen.contains("What is the next bound?"), "{screen}");
    } else if let Moment::In(round, Phase::Pick) = tui.app.moment() {
        let pick = scene.view.scored_node(scene.view.timeline.pick(round)).unwrap();
        pick_row = Some([strip_name_marks(&node_name(problem, pick.id)), pick.f.to_string()]);
    }
    let labels = tui.app.graph_layout().map(|layout| tui.app.edge_labels(layout, Some(&scene)));
    let labeled_costs: Vec<String> = labels.into_iter().flatten().map(|label| label.text).collect();

    for (id, number) in needed {
        assert!(words_about(tui, id).contains(&number.to_string()), "{number} on\n{screen}");
    }
    for (id, cost) in step_costs {
        let cost = cost.to_string();
        assert!(labeled_costs.contains(&cost) || words_about(tui, id).contains(&cost), "{screen}");
    }
    if let Some(words) = pick_row {
        let buffer = tui.buffer();
        let lists = fit_to_window(&mut tui.app, tui.area).unwrap().panes[0].lists.unwrap();
        let mut rows = lists.area.rows().map(|row| words_in(&buffer, row));
        assert!(rows.any(|row| words.iter().all(|word| row.contains(word))), "{words:?}\n{screen}");
    }
    if !asked.is_empty() {
        tui.shows("■ asked");
    }
    for id in asked.into_iter().filter(|_| is_graph) {
        assert!(words_about(tui, id).concat().contains('?'), "{screen}");
    }
}

#[test]
fn a_question_shows_every_number_that_its_answer_needs() {
    for lesson in LESSONS {
        at_every_step(Tui::open(lesson.name).press("."), assert_question_can_be_answered);

        let mut tui = Tui::open(lesson.name);
        tui.press("a");
        while let Moment::In(round, _) = tui.app.moment()
            && round.0 <= MAX_ROUNDS
        {
            assert_question_can_be_answered(&mut tui);
            tui.press("Tab");
        }
    }
}

fn assert_narrated_nodes_are_in_view(tui: &mut Tui) {
    let screen = tui.screen();
    let layout = fit_to_window(&mut tui.app, tui.area).unwrap();
    for (pane, scene) in layout.panes.iter().zip(tui.app.scenes()) {
        let current = scene.current();
        for id in scene.narrated_nodes() {
            let is_in_view = match &pane.picture {
                Picture::Grid(placement) => placement.is_visible(id.pos()),
                Picture::Graph(placement) => {
                    assert_eq!(placement.layout.captions.len(), 2, "{screen}");
                    let tile = placement.layout.tiles[scene.problem().map_node(id).index()];
                    placement.rect(tile).is_some()
                }
                Picture::PuzzleBoards(boards) => boards.placed.iter().any(|card| card.id == id),
                // A neighbor that the expansion skips is not the current node's child.
                Picture::Tree(tree) => {
                    tree.outline.rows.iter().any(|row| row.id == id)
                        || (Some(id) != current && scene.view.parent(id) != current)
                }
                Picture::TreeOutline(_) | Picture::PuzzleEditor(_) | Picture::TooLarge(_) => false,
            };
            assert!(is_in_view, "{}\n{screen}", scene.problem().label(id));
        }
    }
    assert_pictures_match_searches(tui);
}

#[test]
fn the_current_node_and_its_neighbors_are_in_view_and_a_tree_is_drawn_from_the_top_down() {
    for lesson in LESSONS {
        for (width, height) in [(80, 24), (160, 45)] {
            // These show the lesson's own picture, its search tree, and two searches side by side.
            for keys in ["Home", "s", "v Home"] {
                let mut tui = Tui::open(lesson.name).sized(width, height);
                at_every_step(tui.press(keys), assert_narrated_nodes_are_in_view);
            }
        }
    }
}
