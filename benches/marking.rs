//! Times the real program as it marks a large class's homework, for each kind of problem.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::pty::PROGRAM;
use crate::timing::median_of_runs;

const ANSWER_COUNT: usize = 300;

/// How a simulated student works through a sheet.
struct Student {
    /// Flags that make the student's trace follow the wrong rules.
    wrong_flags: &'static str,
    omits_round_3: bool,
}

/// The answers cycle through these students, so four in five have a mistake.
const STUDENTS: [Student; 5] = [
    Student { wrong_flags: "", omits_round_3: false },
    Student { wrong_flags: "--weight 2", omits_round_3: false },
    Student { wrong_flags: "--stop open", omits_round_3: false },
    Student { wrong_flags: "--algorithm greedy", omits_round_3: false },
    Student { wrong_flags: "", omits_round_3: true },
];

/// Runs the program in a folder, and returns its standard output.
fn run(folder: &Path, command_line: &str) -> String {
    let arguments = command_line.split_whitespace();
    let output = Command::new(PROGRAM).current_dir(folder).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// Writes a full trace of each sheet of `sheets.html` into the folder `answers`.
/// `generator` is the argument with which `generate` makes a sheet's problem from its number.
fn write_answers(folder: &Path, generator: &str) {
    fs::create_dir(folder.join("answers")).unwrap();
    let page = fs::read_to_string(folder.join("sheets.html")).unwrap();
    let sheet_numbers =
        page.split("{\"sheet\":\"").skip(1).filter_map(|rest| rest.split('"').next());

    for (number, student) in sheet_numbers.zip(STUDENTS.iter().cycle()) {
        let map_text = run(folder, &format!("generate {generator} --seed {number}"));
        fs::write(folder.join("map.txt"), map_text).unwrap();

        let trace = run(folder, &format!("trace map.txt {}", student.wrong_flags));
        let mut lines: Vec<&str> = trace.lines().collect();
        if student.omits_round_3 {
            lines.retain(|line| !line.starts_with("3 "));
        }
        let answer = format!("sheet: {number}\n{}", lines.join("\n"));
        fs::write(folder.join(format!("answers/{number}.txt")), answer).unwrap();
    }
}

/// Times `check` on a class in which every student has a different sheet.
pub fn mark_a_class() {
    for (kind, generator) in [("grid", "exercise"), ("graph", "exam"), ("puzzle", "puzzle")] {
        let home = TempDir::new().unwrap();
        let folder = home.path();
        run(
            folder,
            &format!("worksheet --kind {kind} -o sheets.html --seed 1 --count {ANSWER_COUNT}"),
        );
        write_answers(folder, generator);

        let mut report = String::new();
        let time = median_of_runs(5, || {
            let started = Instant::now();
            report = run(folder, "check --sheets sheets.html answers --lang en");
            started.elapsed()
        });
        let totals = report.lines().rfind(|line| line.ends_with(" unreadable")).unwrap();
        println!("{kind}: {time:.0} ms for {totals}");
    }
}
