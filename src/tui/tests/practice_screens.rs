//! Checks that everything which a question of practice needs is on an 80x24 screen.

use super::Tui;
use super::practice::drill;
use super::screen_checks::{assert_edge_costs_match, assert_pictures_match_searches, words_in};
use crate::graph_layout::TileDetail;
use crate::mapfile::DraftInstance;
use crate::practice::{Answer, Illustration, Skill};
use crate::text::{Tone, strip_name_marks};
use crate::tui::app::camera::DetailLevel;

const QUESTIONS_PER_SKILL: usize = 1000;

/// Spaces are ignored, because Chinese can wrap anywhere.
fn assert_shows_sentences_and_buttons(tui: &mut Tui) {
    let screen = tui.words().replace(' ', "");
    let mut sentences = tui.practice().sentences(tui.app.lang);
    sentences.retain(|sentence| sentence.tone != Tone::Heading);
    let mut texts: Vec<String> = sentences.into_iter().map(|sentence| sentence.text).collect();
    for button in tui.practice().button_rows(tui.app.lang).into_iter().flatten() {
        texts.push(button.label);
    }
    for text in texts {
        let expected = strip_name_marks(&text).replace(' ', "");
        assert!(screen.contains(&expected), "no {text:?} on\n{}", tui.screen());
    }
}

/// Every node must be drawn with all its numbers, and every edge with a cost that is plainly its own.
fn assert_shows_whole_graph(tui: &mut Tui) {
    let buffer = tui.buffer();
    let screen = tui.screen();
    let placement = tui.graph_placement().unwrap();
    let layout = &placement.layout;
    let graph = tui.app.file().graph().unwrap();
    let view = tui.app.view_of(tui.app.main_search().unwrap());

    assert_ne!(layout.detail, TileDetail::Brief, "{screen}");
    assert_edge_costs_match(&buffer, &placement, &view);
    for &edge in graph.edges() {
        let is_labeled = layout.labels.iter().any(|label| {
            [edge, edge.reversed()].contains(&label.edge)
                && label.is_unambiguous
                && placement.rect(label.area).is_some()
        });
        assert!(is_labeled, "{edge:?} on\n{screen}");
    }
    for id in graph.ids() {
        let words = words_in(&buffer, placement.rect(layout.tiles[id.index()]).unwrap());
        if let Some(Illustration::Problem(asked)) = tui.app.illustration() {
            let mut expected = graph.name(id).to_owned();
            if view.problem().has_h() {
                expected += &graph.h(id).to_string();
            }
            assert_eq!(words.concat().replace('?', ""), expected, "{screen}");
            assert_eq!(words.concat().contains('?'), asked == Some(id), "{screen}");
        }
    }
}

fn assert_shows_whole_problem(tui: &mut Tui) {
    assert_pictures_match_searches(tui);
    match tui.app.file().instance.clone() {
        DraftInstance::Graph(_) => assert_shows_whole_graph(tui),
        DraftInstance::Grid(draft) => {
            let placement = tui.grid_placement();
            assert_eq!(placement.scale.detail, DetailLevel::Numbers);
            assert!(draft.grid.positions().all(|pos| placement.cell_rect(pos).is_some()));
        }
        DraftInstance::Puzzle(puzzle) => {
            // The two boards stand side by side, so their rows alternate.
            let mut tiles = String::new();
            for row in 0..3 {
                for board in [puzzle.start, puzzle.goal] {
                    tiles.extend((0..3).map(|column| board.tile(3 * row + column).to_string()));
                }
            }
            let picture: String = tui.screen().lines().skip(1).take(14).collect();
            let shown: String = picture.chars().filter(char::is_ascii_digit).collect();
            assert_eq!(shown, tiles.replace('0', ""), "{}", tui.screen());
        }
    }
}

/// The language alternates. The last part gets a misconception's answer, whose result is the longest.
fn check(skill: Skill) {
    let mut tui = Tui::practicing(drill(skill));
    // The first question also says that this test keeps no progress.
    tui.press("x Enter");
    for number in 0..QUESTIONS_PER_SKILL {
        let parts = tui.press("l").practice().question.parts.clone();
        for (index, part) in parts.iter().enumerate() {
            assert_shows_sentences_and_buttons(&mut tui);
            assert_shows_whole_problem(&mut tui);

            let mut mistakes = part.mistaken_answers.clone();
            mistakes.retain(|(_, answer)| {
                let is_too_short = matches!(answer, Answer::Sequence(nodes) if nodes.len() < 2);
                !part.is_right(answer) && !is_too_short
            });
            if index + 1 == parts.len() && !mistakes.is_empty() {
                tui.type_answer(&mistakes[number % mistakes.len()].1);
            } else {
                tui.type_answer(&tui.right_answer());
            }
        }
        assert!(tui.practice().is_answered(), "{}", tui.screen());
        assert_shows_sentences_and_buttons(&mut tui);
        tui.press("Enter");
    }
}

#[test]
fn questions_on_picking_and_expanding_fit() {
    check(Skill::Pick);
    check(Skill::Expand);
}

#[test]
fn questions_on_updating_and_stopping_fit() {
    check(Skill::Update);
    check(Skill::Stop);
}

#[test]
fn questions_on_heuristics_fit() {
    check(Skill::Admissible);
    check(Skill::Consistent);
}

#[test]
fn questions_on_other_algorithms_and_puzzles_fit() {
    check(Skill::Compare);
    check(Skill::Puzzle);
}
