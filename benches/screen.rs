//! The real program in a pseudo-terminal, timed from a key's first byte to a frame's last.

use std::fs;
use std::time::{Duration, Instant};

use astar_lab::grid::{Cell, Grid, Pos};
use astar_lab::mapfile::MapFile;
use astar_lab::search::{RuleSet, Rules};
use tempfile::TempDir;

use crate::pty::{END, LEFT, PROGRAM, RIGHT, Terminal, command, mouse};
use crate::puzzles::KORFS_GOAL;
use crate::{median, millis};

const WINDOW: (u16, u16) = (160, 45);
const QUIET: Duration = Duration::from_millis(150);

/// An open field whose goal is walled in, so that the search closes every cell.
fn field(side: u16) -> TempDir {
    let mut file = MapFile::new(Grid::new(side.into(), side.into()).unwrap());
    let last = side - 1;
    for (x, y) in [(last - 1, last), (last - 1, last - 1), (last, last - 1)] {
        file.grid.set(Pos::new(x, y), Cell::WALL);
    }
    (file.start, file.goal) = (Some(Pos::new(side / 8, side / 3)), Some(Pos::new(last, last)));
    file.rules = Rules::named(RuleSet::Benchmark);
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("field.txt"), file.to_string()).unwrap();
    home
}

/// The lesson, at the end of its search.
fn searched(home: &TempDir) -> Terminal {
    let mut terminal = Terminal::spawn(command(&[PROGRAM, "field.txt"], home.path()), WINDOW);
    terminal.next_frame();
    terminal.send(END);
    terminal.wait_for("there is no path");
    terminal
}

fn time(terminal: &mut Terminal, keys: &str) -> Duration {
    let began = Instant::now();
    terminal.send(keys);
    terminal.next_frame() - began
}

/// A number from the program's entry in `/proc`, which only Linux has.
fn process_figure(terminal: &Terminal, file: &str, read: impl Fn(&str) -> Option<&str>) -> f64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", terminal.child.process_id().unwrap()));
    text.ok().and_then(|text| read(&text)?.parse().ok()).unwrap_or(f64::NAN)
}

fn peak_megabytes(terminal: &Terminal) -> f64 {
    process_figure(terminal, "status", |status| {
        status.split("VmHWM:").nth(1)?.split_whitespace().next()
    }) * 1024.0
        / 1e6
}

pub fn launch() {
    let home = TempDir::new().unwrap();
    let timed = |words: &[&str]| {
        let once = |_| {
            let began = Instant::now();
            Terminal::spawn(command(words, home.path()), (80, 24)).next_frame() - began
        };
        millis(median((0..21).map(once).collect()))
    };
    println!("to the first frame: {:.1} ms", timed(&[PROGRAM]));
    println!("baseline, a program that only prints: {:.1} ms", timed(&["printf", "\x1b[?2026l"]));
}

/// Romania with no places given, so that the program must find them.
pub fn place() {
    let home = TempDir::new().unwrap();
    let lines =
        include_str!("../maps/13-romania.txt").lines().filter(|line| !line.starts_with("at("));
    fs::write(home.path().join("roads.txt"), lines.collect::<Vec<_>>().join("\n")).unwrap();
    for window in [(80, 24), WINDOW] {
        let once = |_| {
            let began = Instant::now();
            Terminal::spawn(command(&[PROGRAM, "roads.txt"], home.path()), window).next_frame()
                - began
        };
        println!(
            "20 nodes, launch to the first frame at {window:?}: {:.1} ms",
            millis(median((0..21).map(once).collect()))
        );
    }
}

pub fn keys() {
    let home = field(1024);
    let mut terminal = searched(&home);
    println!("{:<16}{:>10}{:>12}{:>10}   at 1024x1024", "", "step", "step back", "jump");
    for round in [10, 500_000] {
        let mut times = [Vec::new(), Vec::new(), Vec::new()];
        for _ in 0..15 {
            terminal.send(&format!("{END}{round}"));
            terminal.settle(QUIET);
            times[2].push(time(&mut terminal, "\r"));
            times[0].push(time(&mut terminal, RIGHT));
            times[1].push(time(&mut terminal, LEFT));
        }
        let [step, back, jump] = times.map(|times| millis(median(times)));
        println!("{:<16}{step:>7.1} ms{back:>9.1} ms{jump:>7.1} ms", format!("round {round}"));
    }
}

pub fn edit() {
    println!("{:<12}{:>16}{:>18}", "map", "click to frame", "next key to frame");
    for side in [16, 1024, 4096] {
        let home = field(side);
        let mut terminal = searched(&home);
        let (mut clicks, mut keys) = (Vec::new(), Vec::new());
        for _ in 0..3 {
            terminal.settle(QUIET);
            clicks.push(time(
                &mut terminal,
                &(mouse(0, (60, 12), true) + &mouse(0, (60, 12), false)),
            ));
            // The frame that answers this key is the first to show the help.
            let began = Instant::now();
            terminal.send("?");
            terminal.wait_for("What you see");
            keys.push(began.elapsed());
            terminal.send("?");
            terminal.wait_for("the open list is empty");
        }
        let slowest = |times: Vec<Duration>| millis(times.into_iter().max().unwrap());
        println!(
            "{:<12}{:>13.1} ms{:>15.1} ms",
            format!("{side}x{side}"),
            slowest(clicks),
            slowest(keys)
        );
    }
}

pub fn scale() {
    println!("{:<12}{:>12}{:>14}{:>12}", "map", "cells", "to the result", "memory");
    for side in [410, 1295, 4096] {
        let home = field(side);
        let began = Instant::now();
        let terminal = searched(&home);
        let time = millis(began.elapsed());
        let peak = peak_megabytes(&terminal);
        println!(
            "{:<12}{:>12}{time:>11.0} ms{:>9.0} MB",
            format!("{side}x{side}"),
            u32::from(side).pow(2),
            peak
        );
    }
}

pub fn idle() {
    let (home, wait) = (TempDir::new().unwrap(), Duration::from_secs(3));
    let mut terminal = Terminal::spawn(command(&[PROGRAM], home.path()), WINDOW);
    terminal.settle(QUIET);
    let cpu = |terminal: &Terminal| {
        process_figure(terminal, "schedstat", |stat| stat.split(' ').next()) / 1e6
    };
    let before = cpu(&terminal);
    let bytes = terminal.settle(wait);
    println!("in {wait:?}: {bytes} bytes drawn, {:.1} ms of CPU", cpu(&terminal) - before);
}

/// Korf's instance 1, which is too large for A*, at the end of its search so far.
fn too_large(home: &TempDir) -> Terminal {
    let words = [
        PROGRAM,
        "puzzle",
        "--start",
        "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3",
        "--goal",
        KORFS_GOAL,
    ];
    let mut terminal = Terminal::spawn(command(&words, home.path()), WINDOW);
    terminal.next_frame();
    terminal.send(END);
    terminal
}

pub fn give_up() {
    let (home, began) = (TempDir::new().unwrap(), Instant::now());
    let (mut terminal, mut waits) = (too_large(&home), Vec::new());
    // Each key changes the language, so the frame that answers it can be told from the others.
    while !terminal.text().contains("gave up") {
        for word in ["八数码", "The 8-puzzle"] {
            let pressed = Instant::now();
            terminal.send("l");
            terminal.wait_for(word);
            waits.push(pressed.elapsed());
        }
    }
    let (time, slowest) = (began.elapsed().as_secs_f64(), *waits.iter().max().unwrap());
    println!(
        "{time:.1} s, {:.0} MB; a key waits {:.0} ms, and {:.0} ms at most",
        peak_megabytes(&terminal),
        millis(median(waits)),
        millis(slowest)
    );
}

pub fn million() {
    let home = field(2048);
    let (mut puzzle, mut grid) = (
        too_large(&home),
        Terminal::spawn(
            command(&[PROGRAM, "field.txt", "--algorithm", "dfs"], home.path()),
            WINDOW,
        ),
    );
    grid.next_frame();
    grid.send(END);
    puzzle.wait_for("gave up");
    grid.wait_for("there is no path");
    for (name, mut terminal, round) in [("puzzle", puzzle, 1_500_000), ("grid, dfs", grid, 700_000)]
    {
        terminal.send(&round.to_string());
        terminal.settle(QUIET);
        let jump = millis(time(&mut terminal, "\r"));
        let text = terminal.text();
        let open = text
            .split("Open list: ")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next())
            .unwrap()
            .to_owned();
        let [step, back] = [RIGHT, LEFT]
            .map(|key| millis(median((0..30).map(|_| time(&mut terminal, key)).collect())));
        println!(
            "{name}, {open} open: step {step:.1} ms, step back {back:.1} ms, the jump there {jump:.0} ms"
        );
    }
}
