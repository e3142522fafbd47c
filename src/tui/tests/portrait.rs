//! Tests of the layout for a tall, narrow window.

use super::screen_checks::{assert_narration_is_complete, assert_pictures_match_searches};
use super::{LANGUAGE_KEYS, SMALL_GRID_LESSONS, Tui, fit_to_window};
use crate::lessons::built_in::LESSONS;
use crate::search::Moment;
use crate::tui::app::camera::DetailLevel;

#[test]
fn every_lesson_has_its_lists_under_the_picture_and_its_whole_narration() {
    for lesson in LESSONS {
        for keys in LANGUAGE_KEYS {
            let mut tui = Tui::open(lesson.name).sized(58, 42);
            tui.press(keys);
            let layout = fit_to_window(&mut tui.app, tui.area).unwrap();
            let lists = layout.panes[0].lists.unwrap();
            assert!(lists.area.y > 15 && lists.closed_area.unwrap().y == lists.area.y);

            for _ in 0..30 {
                assert_narration_is_complete(&mut tui);
                assert_pictures_match_searches(&mut tui);
                if tui.press("Right").app.moment() == Moment::End {
                    break;
                }
            }
            assert_narration_is_complete(tui.press("End"));
            if SMALL_GRID_LESSONS.contains(&lesson.name) {
                assert_eq!(tui.grid_placement().scale.detail, DetailLevel::Numbers);
            }
        }
    }
}

#[test]
fn the_rules_and_the_pseudocode_take_the_place_of_the_lists() {
    let mut tui = Tui::open("wall").sized(58, 42);
    let goal = tui.cell_position((5, 2));
    tui.press("r").shows("move 4 ways").lacks("Open list: 1");
    assert_eq!(tui.cell_position((5, 2)), goal);
    tui.press("Esc c").shows("lowest F").lacks("Closed list: 0").shows("The start (1,2)");
}
