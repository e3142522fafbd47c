//! A large class's homework, marked by the real program.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use tempfile::TempDir;

use crate::pty::PROGRAM;
use crate::{median, millis};

const ANSWERS: usize = 300;

fn run(folder: &Path, words: &str) -> Output {
    Command::new(PROGRAM).current_dir(folder).args(words.split_whitespace()).output().unwrap()
}

/// Each answer is a full trace of a sheet of its own. Four in five have a mistake or a slip.
pub fn a_class() {
    for (kind, generated) in [("grid", "exercise"), ("graph", "exam"), ("puzzle", "puzzle")] {
        let home = TempDir::new().unwrap();
        let folder = home.path();
        run(folder, &format!("worksheet --kind {kind} -o sheets.html --seed 1 --count {ANSWERS}"));
        fs::create_dir(folder.join("answers")).unwrap();
        let page = fs::read_to_string(folder.join("sheets.html")).unwrap();
        let numbers = page.split("{\"sheet\":\"").skip(1).filter_map(|rest| rest.split('"').next());
        for (number, mistake) in numbers
            .zip(["", "--weight 2", "--stop open", "--algorithm greedy", "slip"].iter().cycle())
        {
            fs::write(
                folder.join("map.txt"),
                run(folder, &format!("generate {generated} --seed {number}")).stdout,
            )
            .unwrap();
            let trace =
                run(folder, &format!("trace map.txt {}", mistake.trim_end_matches("slip"))).stdout;
            let trace = String::from_utf8(trace).unwrap();
            let lines = trace.lines().filter(|line| *mistake != "slip" || !line.starts_with("3 "));
            let answer = format!("sheet: {number}\n{}", lines.collect::<Vec<_>>().join("\n"));
            fs::write(folder.join(format!("answers/{number}.txt")), answer).unwrap();
        }
        let mut report = String::new();
        let once = |_| {
            let began = Instant::now();
            report = String::from_utf8(
                run(folder, "check --sheets sheets.html answers --lang en").stdout,
            )
            .unwrap();
            began.elapsed()
        };
        let time = millis(median((0..5).map(once).collect()));
        println!(
            "{kind}: {time:.0} ms for {}",
            report.lines().rfind(|line| line.ends_with(" unreadable")).unwrap()
        );
    }
}
