//! Rules that must hold at every step of every built-in lesson, so that a new lesson inherits them.

use super::Tui;
use crate::lessons::built_in::LESSONS;
use crate::search::{Moment, Phase};
use crate::text::Lang;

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
