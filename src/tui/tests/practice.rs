//! Tests of practice as a student uses it: by keyboard, by mouse, and from one day to the next.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{LANGUAGE_KEYS, Tui};
use crate::practice::{Answer, Choice, Form, PracticeOptions, Skill};
use crate::text::{Lang, strip_name_marks};
use crate::tui::app::action::PracticeInput;
use crate::tui::app::practice::Practice;
use crate::tui::input::window::fit_to_window;
use crate::tui::terminal::host::Host;
use crate::tui::ui::layout::Target;

pub(super) fn drill(skill: Skill) -> PracticeOptions {
    PracticeOptions { skill: Some(skill), seed: Some(1), resets: false }
}

impl Tui {
    fn practicing_in(folder: &Path, options: PracticeOptions) -> Self {
        let mut tui = Self::open("wall");
        tui.host = Host::in_folder(folder, &mut tui.app);
        tui.app.begin_practice(options);
        tui.run_until_idle();
        tui
    }

    pub(super) fn practice(&self) -> &Practice {
        self.app.practice.as_ref().unwrap()
    }

    /// Types an answer as its buttons read in English, and presses Enter.
    pub(super) fn type_answer(&mut self, answer: &Answer) -> &mut Self {
        let label = |choice| {
            let label = strip_name_marks(&Lang::En.choice_label(&self.practice().question, choice));
            // One word is enough for "open, no cheaper".
            label.split(", ").next().unwrap().replace('→', "->").to_lowercase()
        };
        let words: Vec<String> = match answer {
            Answer::Choice(choice) => vec![label(*choice)],
            Answer::Numbers(numbers) => numbers.iter().map(u64::to_string).collect(),
            Answer::Sequence(nodes) => nodes.iter().map(|&id| label(Choice::Node(id))).collect(),
        };
        self.press(&words.join(" Space ")).press("Enter")
    }

    fn click_button(&mut self, input: PracticeInput) {
        let layout = fit_to_window(&mut self.app, self.area).unwrap();
        let is_on_button =
            |&at: &_| layout.target_at(&self.app, at) == Some(Target::AnswerButton(input));
        let at = layout.answer_buttons.positions().find(is_on_button);
        self.click_at(at.unwrap_or_else(|| panic!("no button for {input:?}")));
    }

    fn click_answer(&mut self, answer: &Answer) {
        match answer {
            Answer::Choice(choice) => return self.click_button(PracticeInput::Choose(*choice)),
            Answer::Sequence(nodes) => {
                for &id in nodes {
                    self.click_button(PracticeInput::Choose(Choice::Node(id)));
                }
            }
            Answer::Numbers(numbers) => {
                for (index, number) in numbers.iter().enumerate() {
                    self.click_button(PracticeInput::Focus(index));
                    for digit in number.to_string().chars() {
                        self.click_button(PracticeInput::Type(digit));
                    }
                }
            }
        }
        self.click_button(PracticeInput::Submit);
    }

    pub(super) fn right_answer(&self) -> Answer {
        self.practice().part().right_answers[0].clone()
    }

    fn type_right_answers(&mut self) -> &mut Self {
        for _ in 0..self.practice().question.parts.len() {
            self.type_answer(&self.right_answer());
        }
        self
    }

    fn streak(&self, skill: Skill) -> u32 {
        self.practice().progress.record_of(skill).streak
    }
}

#[test]
fn a_student_gets_from_the_menu_to_ready_by_keyboard_alone() {
    let mut tui = Tui::open("wall");
    tui.press("m Down Down Down Down Down Down Down Down Down Down Down Down")
        .shows("> Practice for the exam")
        .press("Enter")
        .shows("Question 1");
    for _ in 0..50 {
        if tui.type_right_answers().shows("Right!").practice().progress.is_ready() {
            tui.shows("You are ready for the exam").press("p").shows("You are ready");
            return;
        }
        tui.press("Enter");
    }
    panic!("not ready:\n{}", tui.screen());
}

#[test]
fn a_student_gets_ready_by_mouse_alone_in_both_languages() {
    for (keys, next) in LANGUAGE_KEYS.into_iter().zip(["next question", "下一题"]) {
        let mut tui = Tui::practicing(PracticeOptions { seed: Some(2), ..Default::default() });
        tui.press(keys);
        while !tui.practice().progress.is_ready() {
            assert!(tui.practice().question_number() < 200);
            for _ in 0..tui.practice().question.parts.len() {
                tui.click_answer(&tui.right_answer());
            }
            tui.click_on(next);
        }
    }
}

#[test]
fn a_click_on_the_picture_answers_and_never_edits() {
    let mut tui = Tui::practicing(drill(Skill::Pick));
    let closed = tui.node_rect("S").as_position();
    tui.click_at(closed).shows("The buttons below");
    let best = tui.node_rect("G").as_position();
    tui.click_at(best).shows("Right!").click_at(closed).press("q");
    assert!(tui.command.is_some());
}

#[test]
fn a_wrong_answer_is_named_and_its_problem_can_be_stepped_through() {
    let mut tui = Tui::practicing(drill(Skill::Pick));
    tui.press("a Enter")
        .shows("“A” is not right. A has f = 4+7 = 11. Likely mistake: ignoring h.")
        .shows("9+0 = 9");
    let result = tui.screen();
    tui.press("s").shows("Round 3").press("End").shows("Esc back to practice");
    assert_eq!(tui.press("Esc").screen(), result);
    tui.press("p").shows("Watch out for: ignoring h").shows("4 A* against Dijkstra");
    tui.press("Right Enter").lacks("Question 1").shows("A* against Dijkstra");
    assert_eq!(tui.press("Esc").screen(), result);
}

#[test]
fn enter_alone_is_never_a_wrong_answer() {
    for skill in Skill::ALL {
        let mut tui = Tui::practicing(drill(skill));
        assert!(!tui.press("Enter Enter Enter").practice().is_answered(), "{skill:?}");
    }
}

#[test]
fn a_sum_is_refused_and_a_dash_separates_the_ends_of_a_range() {
    let mut tui = Tui::practicing(drill(Skill::Puzzle));
    for text in ["4+4", "8.5"] {
        tui.press(text).press("Enter").shows("one whole number");
    }
    tui.press("8 Enter").shows("Right!");

    let mut tui = Tui::practicing(drill(Skill::Consistent));
    while tui.practice().part().form.fields().is_empty() {
        tui.press("x Enter");
    }
    let Answer::Numbers(range) = tui.right_answer() else { panic!() };
    tui.press(&format!("{}-{} Enter", range[0], range[1])).shows("Right!");
}

#[test]
fn every_choice_can_be_reached_with_the_arrow_keys() {
    let mut tui = Tui::practicing(drill(Skill::Consistent));
    let Form::OneOf(choices) = tui.practice().part().form.clone() else { panic!() };
    for choice in choices {
        assert_eq!(tui.press("Right").practice().selected_choice(), Some(choice));
    }
}

#[test]
fn progress_outlasts_a_window_and_two_windows_add_up_until_a_reset() {
    let folder = TempDir::new().unwrap();
    let mut first = Tui::practicing_in(folder.path(), drill(Skill::Puzzle));
    let mut second = Tui::practicing_in(folder.path(), drill(Skill::Update));
    for _ in 0..2 {
        first.type_right_answers().press("Enter");
        second.type_right_answers().press("Enter");
    }

    let third = Tui::practicing_in(folder.path(), PracticeOptions::default());
    assert_eq!([third.streak(Skill::Puzzle), third.streak(Skill::Update)], [2, 2]);
    Tui::practicing_in(folder.path(), PracticeOptions { resets: true, ..Default::default() });
    assert_eq!(first.type_right_answers().streak(Skill::Puzzle), 1);
}

#[test]
fn a_damaged_file_is_set_aside_and_one_that_an_editor_saved_is_read() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("practice.json");
    for (number, text) in [(1, "{ oops"), (2, "\0")] {
        fs::write(&path, text).unwrap();
        Tui::practicing_in(folder.path(), drill(Skill::Pick)).shows("was damaged");
        let copy = folder.path().join(format!("practice-damaged-{number}.json"));
        assert_eq!(fs::read_to_string(copy).unwrap(), text);
    }

    let saved = include_str!("../../../tests/fixtures/practice-1.json").replace('\n', "\r\n");
    fs::write(&path, format!("\u{feff}{saved}")).unwrap();
    Tui::practicing_in(folder.path(), drill(Skill::Pick)).lacks("damaged").shows("mastered");
}

#[test]
fn without_a_place_to_save_it_says_so_once_and_still_counts() {
    let mut tui = Tui::practicing(drill(Skill::Puzzle));
    tui.shows("cannot be saved").type_right_answers().lacks("cannot be saved");
    assert_eq!(tui.press("Enter").type_right_answers().streak(Skill::Puzzle), 2);
}
