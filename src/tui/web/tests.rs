//! Tests of the web host without a browser. `tests/browser/` has those with one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use serde_json::Value;

use super::host::WebHost;
use super::storage::{KeyValueStore, Storage};
use crate::grid::generate::SeededRng;
use crate::lessons::built_in::LESSONS;
use crate::text::Lang;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl KeyValueStore for Memory {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().keys().cloned().collect())
    }
}

/// A page on a phone that is held upright.
fn open(address: &str) -> WebHost {
    let storage = Storage::new(Box::new(Memory::default()), "1".to_owned());
    let mut host = WebHost::new(storage, Lang::En, 1);
    host.resize(58, 42, true);
    host.open_first_address(address, None);
    host
}

fn finished_frame(host: &mut WebHost) -> Value {
    while host.work() {}
    serde_json::from_str(&host.frame()).unwrap()
}

fn screen(frame: &Value) -> String {
    let mut text = String::new();
    for row in frame["rows"].as_array().unwrap() {
        for run in row.as_array().unwrap() {
            text.extend(run["symbols"].as_array().unwrap().iter().filter_map(Value::as_str));
        }
        text.push('\n');
    }
    text
}

/// The buttons' labels, in the order of their indexes.
fn labels(frame: &Value) -> Vec<&str> {
    let controls = &frame["controls"];
    let rows = controls["choices"].as_array().unwrap().iter().chain([&controls["commands"]]);
    let buttons = rows.flat_map(|row| row.as_array().unwrap());
    buttons.map(|button| button["label"].as_str().unwrap()).collect()
}

fn assert_names_no_key(frame: &Value) {
    let key_words =
        ["ress ", "lick", "Enter", "Esc", "Ctrl", "Tab ", "Space", "arrows", "回车", "按键"];
    let narration = frame["narration"].as_str().unwrap();
    for word in key_words {
        assert!(!narration.contains(word), "{narration}");
    }
    for rest in narration.split("按 ").skip(1) {
        assert!(rest.starts_with(['F', 'G', 'H', 'f', 'g', 'h', '(', '#']), "{narration}");
    }
}

/// Each line of the fixture is a released address, and some text of the screen that it opens.
#[test]
fn released_addresses_still_open() {
    for line in include_str!("../../../tests/fixtures/addresses.txt").lines() {
        let (address, text) = line.split_once(' ').unwrap();
        let screen = screen(&finished_frame(&mut open(address)));
        assert!(screen.contains(text), "{address}\n{screen}");
    }
}

#[test]
fn every_step_has_an_address_that_opens_it() {
    let mut host = open("lesson=graph&lang=zh&theme=light");
    host.press_key("n", false, false);
    while !host.address().contains("round=end") {
        host.press_key("ArrowRight", false, false);
        let frame = finished_frame(&mut host);
        let mut other = open(&host.address());
        assert_eq!(finished_frame(&mut other)["narration"], frame["narration"]);
        assert_eq!(other.address(), host.address());
    }
}

#[test]
fn an_address_that_is_cut_short_never_opens_another_map() {
    let mut host = open("");
    for key in ["e", "ArrowUp", " ", "Escape"] {
        host.press_key(key, false, false);
    }
    let address = host.address();
    assert!(address.starts_with("map="), "{address}");
    for end in "map=".len()..address.len() {
        let frame = finished_frame(&mut open(&address[..end]));
        assert!(frame["narration"].as_str().unwrap().contains("damaged"), "{end}");
    }
}

#[test]
fn a_notes_suggestion_names_buttons_that_are_there() {
    for lesson in LESSONS {
        for lang in ["en", "zh"] {
            let frame =
                finished_frame(&mut open(&format!("lesson={}&round=end&lang={lang}", lesson.name)));
            assert_names_no_key(&frame);
            let narration = frame["narration"].as_str().unwrap();
            for rest in narration.split("tap “").skip(1) {
                let (word, _) = rest.split_once('”').unwrap();
                assert!(labels(&frame).contains(&word) || word == "9", "{word} in {narration}");
            }
        }
    }
}

fn tap(host: &mut WebHost, label: &str) {
    let frame = finished_frame(host);
    let index = labels(&frame).iter().position(|&other| other == label);
    host.press_button(index.unwrap_or_else(|| panic!("no {label} in {:?}", labels(&frame))));
}

/// The first lesson's quiz, at its last question.
fn open_path_question() -> WebHost {
    let mut host = open("lesson=1");
    tap(&mut host, "quiz");
    while !screen(&finished_frame(&mut host)).contains("Which path") {
        tap(&mut host, "show");
    }
    host
}

#[test]
fn a_tap_on_the_goals_name_answers_with_the_goal() {
    let mut host = open_path_question();
    let text = screen(&finished_frame(&mut host));
    let (row, line) = text.lines().enumerate().find(|(_, line)| line.contains("┌goal")).unwrap();
    let column = line.chars().position(|symbol| symbol == 'g').unwrap();
    host.use_mouse("press", column as u16, row as u16);
    assert!(screen(&finished_frame(&mut host)).contains("[(5,2)"));
}

#[test]
fn the_address_of_a_quiz_does_not_give_its_answer_away() {
    let address = open_path_question().address();
    assert!(!screen(&finished_frame(&mut open(&address))).contains("Result"), "{address}");
}

#[test]
fn a_saved_page_is_not_read_as_a_map() {
    let mut host = open("");
    host.open_file("wall.html", b"<!DOCTYPE html>");
    assert!(screen(&finished_frame(&mut host)).contains("is a web page"));
}

#[test]
fn a_second_of_playing_takes_a_second() {
    let mut host = open("");
    host.press_key(" ", false, false);
    let mut elapsed = Duration::ZERO;
    while !host.address().contains("round=1") {
        let wait = finished_frame(&mut host)["wait"].as_f64().unwrap().ceil() as u32;
        host.tick(wait);
        elapsed += Duration::from_millis(wait.into());
    }
    assert!(elapsed < Duration::from_millis(1100), "{elapsed:?}");
}

/// A monkey test with fingers only. Every screen must have a button, and must name no key.
#[test]
fn random_taps_never_panic_or_ask_for_a_key() {
    let rng = &mut SeededRng::new(1);
    let mut labels_seen = std::collections::HashSet::new();
    for address in ["", "lesson=graph&lang=zh", "lesson=puzzle", "practice"].repeat(4) {
        let mut host = open(address);
        for _ in 0..400 {
            let frame: Value = serde_json::from_str(&host.frame()).unwrap();
            // A note that is being edited is shown as it was written.
            if frame["textField"].is_null() {
                assert_names_no_key(&frame);
            }
            let labels = labels(&frame);
            assert!(!labels.is_empty(), "{}", screen(&frame));

            if rng.below(5) == 0 {
                let press = rng.choose(&["press", "swipe", "press-other"]);
                for name in [press, "drag", "release"] {
                    host.use_mouse(name, rng.below(58) as u16, rng.below(42) as u16);
                }
                continue;
            }
            let index = rng.below(labels.len());
            labels_seen.insert(labels[index].to_owned());
            host.press_button(index);
        }
    }
    assert!(labels_seen.len() > 150, "{labels_seen:?}");
}
