//! Tests of `check --feedback`, and of the files that are found in a folder of submissions.

use std::fs;

use crate::support::student::{Exercise, Habit, solve};
use crate::support::{Folder, SeededRng};

/// A folder with three graph sheets in `sheets.html`, and an empty folder `answers`.
pub struct Class {
    pub folder: Folder,
    exercises: Vec<Exercise>,
}

impl Class {
    pub fn new() -> Self {
        let folder = Folder::new();
        let command = "worksheet --kind graph -o sheets.html --key key.html --seed 1 --count 3";
        folder.run(&command.split(' ').collect::<Vec<_>>());
        fs::create_dir(folder.path().join("answers")).unwrap();
        Self { exercises: Exercise::all_in(&folder.read("sheets.html"), ""), folder }
    }

    /// The answer of a student to the sheet that their number selects.
    fn answer(&self, name: &str, number: &str, habit: Habit) -> String {
        let digits: usize = number.replace(char::is_alphabetic, "").parse().unwrap();
        let paper = solve(&self.exercises[digits % 3], habit, &mut SeededRng::new(0));
        format!("name: {name}\nclass: 7B\nnumber: {number}\n{}", paper.text())
    }

    fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        let path = self.folder.path().join("answers").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn hand_in(&self, file: &str, name: &str, number: &str, habit: Habit) {
        self.write(file, self.answer(name, number, habit));
    }

    pub fn check(&self, flags: &[&str]) -> crate::support::Output {
        self.folder.run(&[&["check", "--sheets", "sheets.html", "answers"], flags].concat())
    }

    /// The rows of `out/grades.csv`, with its headings first.
    pub fn grades(&self) -> Vec<Vec<String>> {
        let text = self.folder.read("out/grades.csv");
        let csv = text.strip_prefix('\u{feff}').unwrap().as_bytes();
        let records = csv::ReaderBuilder::new().has_headers(false).from_reader(csv).into_records();
        records.map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect()
    }
}

#[test]
fn each_answer_gets_a_page_at_its_own_path_and_the_teacher_gets_an_overview() {
    let class = Class::new();
    class.hand_in("A_11_assignsubmission_file/a.txt", "Student A", "101", Habit::Careful);
    class.hand_in("B #2/b.txt", "Student B", "102", Habit::WrongSum(2));
    class.hand_in("index.txt", "Student C", "104", Habit::Always("h-in-g"));
    let report = class.check(&["--feedback", "out"]);
    assert_eq!(report.status, 1, "{}", report.stderr);
    // Two students share a sheet and nobody has the third, which is as it should be.
    assert!(!report.stdout.contains("no answer") && !report.stdout.contains("more than one"));

    let perfect = class.folder.read("out/A_11_assignsubmission_file/a.html");
    assert!(perfect.contains("<strong>1.00</strong>") && !perfect.contains("wrong\""));
    let slipped = class.folder.read("out/B #2/b.html");
    assert_eq!(slipped.matches("<td class=\"open wrong\">").count(), 1);
    for text in ["<b>open list:</b>", " has f ", "path and cost", "A correct search"] {
        assert!(slipped.contains(text), "{text}");
    }
    assert!(class.folder.read("out/index.2.html").contains("added to the parent's f"));

    let index = class.folder.read("out/index.html");
    for text in ["href=\"B%20%232/b.html\"", "h-in-g", "astar-lab graph", "0.9 – 1.0"] {
        assert!(index.contains(text), "{text}");
    }
    let grades = class.grades();
    assert_eq!(
        grades[0].join(","),
        "number,name,class,sheet,score,picks,figures,lists,path,heuristic,others,likely,file,note"
    );
    assert_eq!(grades[1][..3], ["101", "Student A", "7B"]);
    assert_eq!(grades[1][4..12], ["1", "1", "1", "1", "1", "1", "", ""]);
    assert_eq!(grades[3][11], "h-in-g");
}

#[test]
fn every_file_in_the_folder_gets_a_row() {
    let class = Class::new();
    let pasted = class
        .answer("Student A", "101", Habit::Careful)
        .replace('\n', "<br>")
        .replace(" | ", "&nbsp;| ");
    class.write(
        "a/onlinetext.html",
        format!("<!DOCTYPE html><html><body><p>{pasted}</p></body></html>"),
    );
    class.write("b/sheet-7.html", class.folder.read("sheets.html"));
    class.write("c/key.html", class.folder.read("key.html"));
    class.write("d/photo.png", b"\x89PNG\r\n");

    // The feedback of the first run lies among the answers in the second.
    for _ in 0..2 {
        let marks = class.check(&["--json", "--feedback", "answers/out"]).json();
        assert_eq!(marks.as_array().unwrap().len(), 4);
        assert_eq!(marks[0]["score"], 1.0, "{marks}");
        assert!(marks[1]["reason"].as_str().unwrap().contains("Save button"));
        assert!(marks[2]["reason"].as_str().unwrap().contains("answer key"));
        assert_eq!(marks[3]["readable"], false);
    }
    let index = class.folder.read("answers/out/index.html");
    let decisions = index.split("<h2>").nth(1).unwrap();
    assert!(
        decisions.contains("sheet-7.html") && decisions.contains("photo.png is a picture"),
        "{decisions}"
    );
}

#[test]
fn a_students_text_stays_text() {
    let class = Class::new();
    let hostile = "<img src=x onerror=alert(1)>";
    let answer = class.answer(&format!("={hostile}"), "101", Habit::Careful);
    class.write(
        "a.txt",
        answer
            .replace("class: 7B", "class: @SUM(1)\x1b[31m")
            .replace("cost: ", &format!("cost: {hostile}")),
    );
    let report = class.check(&["--feedback", "out"]);
    assert!(!report.stdout.contains('\x1b'));

    for page in ["out/a.html", "out/index.html"] {
        let html = class.folder.read(page);
        assert!(!html.contains("<img") && html.matches("&lt;img").count() >= 2, "{html}");
    }
    assert_eq!(class.grades()[1][1..3], [format!("'={hostile}"), "'@SUM(1)".to_owned()]);
}

#[test]
fn feedback_replaces_nothing_but_earlier_feedback() {
    let class = Class::new();
    class.hand_in("key.txt", "Student A", "101", Habit::Careful);
    let key = class.folder.read("key.html");
    class.check(&["--feedback", "."]).assert_refused(&["key.html is not a feedback page"]);
    assert_eq!(class.folder.read("key.html"), key);
    class.check(&["--feedback", "answers"]).assert_refused(&["another folder"]);

    assert_eq!(class.check(&["--feedback", "out"]).status, 0);
    class
        .check(&["--feedback", "out", "--roster", "out/grades.csv"])
        .assert_refused(&["grades.csv"]);
}

#[test]
fn a_student_with_two_answers_or_with_another_sheet_is_named() {
    let class = Class::new();
    class.hand_in("a.txt", "Student A", "101", Habit::Careful);
    class.hand_in("a (1).txt", "Student A", "101", Habit::WrongSum(2));
    class.write(
        "b.txt",
        class.answer("Student B", "102", Habit::Careful).replace("number: 102", "number: 103"),
    );
    let report = class.check(&[]).stdout;
    assert!(report.contains("101 Student A has more than one answer"), "{report}");
    let strays = report.lines().find(|line| line.contains("another sheet")).unwrap();
    assert!(strays.ends_with("b.txt") && !strays.contains("a.txt"), "{report}");
}
