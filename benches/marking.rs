//! Times the real program as it marks a large class's homework and writes the feedback, for each
//! kind of problem.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::pty::PROGRAM;
use crate::random::SeededRng;
use crate::student::{Exercise, Habit, solve};
use crate::timing::median_of_runs;

const ANSWER_COUNT: usize = 300;

/// The answers cycle through these students, so five in six have a mistake.
const STUDENTS: [Habit; 6] = [
    Habit::Careful,
    Habit::WrongSum(2),
    Habit::MissedNeighbor(3),
    Habit::WrongPick(3),
    Habit::Always("h-in-g"),
    Habit::Always("wrong-heuristic"),
];

/// Runs the program in a folder, and returns its standard output.
fn run(folder: &Path, command_line: &str) -> String {
    let arguments = command_line.split_whitespace();
    let output = Command::new(PROGRAM).current_dir(folder).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// Saves an answer to each sheet of `sheets.html` in the folder `answers`.
fn write_answers(folder: &Path) {
    fs::create_dir(folder.join("answers")).unwrap();
    let exercises = Exercise::all_in(&fs::read_to_string(folder.join("sheets.html")).unwrap(), "");
    let rng = &mut SeededRng::new(1);
    for (number, exercise) in exercises.iter().enumerate() {
        let paper = solve(exercise, STUDENTS[number % STUDENTS.len()], rng);
        let answer = format!("number: {number}\n{}", paper.text());
        fs::write(folder.join(format!("answers/{number}.txt")), answer).unwrap();
    }
}

/// Times `check --feedback` on a class in which every student has a different sheet.
pub fn mark_a_class() {
    for kind in ["grid", "graph", "puzzle"] {
        let home = TempDir::new().unwrap();
        let folder = home.path();
        run(
            folder,
            &format!("worksheet --kind {kind} -o sheets.html --seed 1 --count {ANSWER_COUNT}"),
        );
        write_answers(folder);

        let mut report = String::new();
        let time = median_of_runs(5, || {
            let started = Instant::now();
            report = run(folder, "check --sheets sheets.html answers --feedback out --lang en");
            started.elapsed()
        });
        let totals = report.lines().rfind(|line| line.ends_with(" unreadable")).unwrap();
        println!("{kind}: {time:.0} ms for {totals}");
    }
}
