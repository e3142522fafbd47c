//! Measures the speed, memory and CPU use of the interactive program in a pseudo-terminal.
//!
//! A response time runs from sending a key's first byte to receiving the next frame's last byte.

use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

use astar_lab::grid::{Cell, Grid, Pos};
use astar_lab::mapfile::MapFile;
use astar_lab::search::{RuleSet, Rules};
use tempfile::TempDir;

use crate::grid::generate::SeededRng;
use crate::pty::{END, LEFT, PROGRAM, RIGHT, Terminal, command, mouse};
use crate::puzzles::KORFS_GOAL;
use crate::timing::{max_millis, median_millis, median_of_runs, millis};

// Window sizes, in columns and rows.
const WINDOW: (u16, u16) = (160, 45);
const SMALL_WINDOW: (u16, u16) = (80, 24);

/// After this long without output, the program is taken to have finished drawing.
const QUIET_PERIOD: Duration = Duration::from_millis(150);

const ENTER: &str = "\r";

/// Creates a folder with `field.txt`: an empty square grid whose goal is walled in, so that the
/// search closes every cell.
fn folder_with_field(side: u16) -> TempDir {
    let mut file = MapFile::new(Grid::new(side.into(), side.into()).unwrap());
    let last = side - 1;
    for (x, y) in [(last - 1, last), (last - 1, last - 1), (last, last - 1)] {
        file.grid.set(Pos::new(x, y), Cell::WALL);
    }
    file.start = Some(Pos::new(side / 8, side / 3));
    file.goal = Some(Pos::new(last, last));
    file.rules = Rules::named(RuleSet::Benchmark);

    let home = TempDir::new().unwrap();
    fs::write(home.path().join("field.txt"), file.to_string()).unwrap();
    home
}

/// Starts the program and presses End, which runs the search. It does not wait for the result.
fn start_search(command_line: &[&str], home: &TempDir) -> Terminal {
    let mut terminal = Terminal::spawn(command(command_line, home.path()), WINDOW);
    terminal.next_frame();
    terminal.send(END);
    terminal
}

/// Opens `field.txt`, and waits until its search has ended.
fn search_field(home: &TempDir) -> Terminal {
    let mut terminal = start_search(&[PROGRAM, "field.txt"], home);
    terminal.wait_for("there is no path");
    terminal
}

/// Starts a search of Korf's instance 1 of the 15-puzzle, which is too large for A*.
fn start_huge_puzzle(home: &TempDir) -> Terminal {
    let start = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";
    start_search(&[PROGRAM, "puzzle", "--start", start, "--goal", KORFS_GOAL], home)
}

/// The time from sending these keys to the end of the next frame.
fn response_time(terminal: &mut Terminal, keys: &str) -> Duration {
    let started = Instant::now();
    terminal.send(keys);
    terminal.next_frame() - started
}

/// The time from sending these keys until this text is on the screen.
fn time_until_shown(terminal: &mut Terminal, keys: &str, text: &str) -> Duration {
    let started = Instant::now();
    terminal.send(keys);
    terminal.wait_for(text);
    started.elapsed()
}

/// The median time from starting a command to the end of its first frame.
fn launch_millis(command_line: &[&str], home: &TempDir, window: (u16, u16)) -> f64 {
    median_of_runs(21, || {
        let started = Instant::now();
        let mut terminal = Terminal::spawn(command(command_line, home.path()), window);
        terminal.next_frame() - started
    })
}

/// Reads a number from one of the program's files in `/proc`. Only Linux has those files, so the
/// result is NaN elsewhere.
fn read_proc_number(
    terminal: &Terminal,
    file: &str,
    extract: impl Fn(&str) -> Option<&str>,
) -> f64 {
    let process_id = terminal.child.process_id().unwrap();
    let Ok(text) = fs::read_to_string(format!("/proc/{process_id}/{file}")) else {
        return f64::NAN;
    };
    extract(&text).and_then(|number| number.parse().ok()).unwrap_or(f64::NAN)
}

/// The most physical memory that the program has used so far.
fn peak_megabytes(terminal: &Terminal) -> f64 {
    let kibibytes = read_proc_number(terminal, "status", |status| {
        status.split("VmHWM:").nth(1)?.split_whitespace().next()
    });
    kibibytes * 1024.0 / 1e6
}

/// The CPU time that the program has used so far.
fn cpu_millis(terminal: &Terminal) -> f64 {
    let nanoseconds = read_proc_number(terminal, "schedstat", |stats| stats.split(' ').next());
    nanoseconds / 1e6
}

/// Times the launch, next to that of a program that only prints the end of a frame.
pub fn launch() {
    let home = TempDir::new().unwrap();
    let time = launch_millis(&[PROGRAM], &home, SMALL_WINDOW);
    println!("to the first frame: {time:.1} ms");
    let baseline = launch_millis(&["printf", "\x1b[?2026l"], &home, SMALL_WINDOW);
    println!("baseline, a program that only prints: {baseline:.1} ms");
}

/// Times the launch on the map of Romania without its coordinates, so that it must be laid out.
pub fn graph_layout() {
    let home = TempDir::new().unwrap();
    let romania = include_str!("../maps/13-romania.txt");
    let lines: Vec<&str> = romania.lines().filter(|line| !line.starts_with("at(")).collect();
    fs::write(home.path().join("roads.txt"), lines.join("\n")).unwrap();

    for window in [SMALL_WINDOW, WINDOW] {
        let time = launch_millis(&[PROGRAM, "roads.txt"], &home, window);
        println!("20 nodes, launch to the first frame at {window:?}: {time:.1} ms");
    }
}

/// Writes a graph with random edges, whose nodes are at random places if `has_positions`.
fn random_graph(node_count: usize, edge_count: usize, has_positions: bool) -> String {
    let mut rng = SeededRng::new(1);
    let mut text = String::from("start: N0\ngoal: N1\n");
    let mut pairs = BTreeSet::new();
    while pairs.len() < edge_count {
        let pair = (pairs.len() % node_count, rng.below(node_count));
        if pair.0 != pair.1 && pairs.insert(pair) {
            text += &format!("N{} -> N{}: {}\n", pair.0, pair.1, 1 + rng.below(99));
        }
    }
    for node in (0..node_count).filter(|_| has_positions) {
        text += &format!("at(N{node}) = {},{}\n", rng.below(1000), rng.below(1000));
    }
    text
}

/// Times the keys that make a graph be laid out again, on the densest and largest that are drawn.
pub fn layout_keys() {
    const SHIFT_RIGHT: &str = "\x1b[1;2C";

    println!("{:<36}{:>10}{:>10}{:>10}{:>10}", "slowest, in ms", "launch", "zoom", "nudge", "step");
    for (nodes, edges, has_positions) in [
        (12, 40, false),
        (30, 60, false),
        (120, 1440, false),
        (60, 120, true),
        (150, 300, true),
        (400, 800, true),
        (400, 1600, true),
    ] {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("graph.txt"), random_graph(nodes, edges, has_positions))
            .unwrap();
        let started = Instant::now();
        let mut terminal = Terminal::spawn(command(&[PROGRAM, "graph.txt"], home.path()), WINDOW);
        let launch = millis(terminal.next_frame() - started);

        let mut slowest = |keys: &[&str]| {
            let times: Vec<Duration> = keys
                .iter()
                .map(|key| {
                    terminal.wait_until_quiet(QUIET_PERIOD);
                    response_time(&mut terminal, key)
                })
                .collect();
            max_millis(&times)
        };
        let step = slowest(&[RIGHT; 4]);
        let zoom = slowest(&[">", "<", ">"]);
        // While the graph is zoomed, a nudge lays it out at both levels of detail.
        let nudge = slowest(&["e", SHIFT_RIGHT, SHIFT_RIGHT, SHIFT_RIGHT]);
        let placed = if has_positions { "placed" } else { "not placed" };
        let name = format!("{nodes} nodes, {edges} edges, {placed}");
        println!("{name:<36}{launch:>10.0}{zoom:>10.0}{nudge:>10.0}{step:>10.0}");
    }
}

/// Times a step, a step back and a jump, both early and late in a long search.
pub fn step_and_jump() {
    let home = folder_with_field(1024);
    let mut terminal = search_field(&home);
    println!("{:<16}{:>10}{:>12}{:>10}   at 1024x1024", "", "step", "step back", "jump");
    for round in [10, 500_000] {
        let mut jump_times = Vec::new();
        let mut step_times = Vec::new();
        let mut back_times = Vec::new();
        for _ in 0..15 {
            // Go to the end and type the round's number. Enter then jumps to that round.
            terminal.send(&format!("{END}{round}"));
            terminal.wait_until_quiet(QUIET_PERIOD);
            jump_times.push(response_time(&mut terminal, ENTER));
            step_times.push(response_time(&mut terminal, RIGHT));
            back_times.push(response_time(&mut terminal, LEFT));
        }
        let jump = median_millis(jump_times);
        let step = median_millis(step_times);
        let back = median_millis(back_times);
        println!("{:<16}{step:>7.1} ms{back:>9.1} ms{jump:>7.1} ms", format!("round {round}"));
    }
}

/// Times a click that edits the map, and a key that is pressed while the search runs again.
pub fn edit() {
    let left_button = 0;
    let position = (60, 12);
    let click = mouse(left_button, position, true) + &mouse(left_button, position, false);

    println!("{:<12}{:>16}{:>18}", "map", "click to frame", "next key to frame");
    for side in [16, 1024, 4096] {
        let home = folder_with_field(side);
        let mut terminal = search_field(&home);
        let mut click_times = Vec::new();
        let mut key_times = Vec::new();
        for _ in 0..3 {
            terminal.wait_until_quiet(QUIET_PERIOD);
            click_times.push(response_time(&mut terminal, &click));
            // The frame that answers this key is the first to show the help.
            key_times.push(time_until_shown(&mut terminal, "?", "What you see"));
            terminal.send("?");
            terminal.wait_for("the open list is empty");
        }
        println!(
            "{:<12}{:>13.1} ms{:>15.1} ms",
            format!("{side}x{side}"),
            max_millis(&click_times),
            max_millis(&key_times)
        );
    }
}

/// Measures the time and memory of a whole search. Each map has ten times the cells of the last.
pub fn large_maps() {
    println!("{:<12}{:>12}{:>14}{:>12}", "map", "cells", "to the result", "memory");
    for side in [410, 1295, 4096] {
        let home = folder_with_field(side);
        let started = Instant::now();
        let terminal = search_field(&home);
        let time = millis(started.elapsed());

        let memory = peak_megabytes(&terminal);
        let size = format!("{side}x{side}");
        let cell_count = u32::from(side).pow(2);
        println!("{size:<12}{cell_count:>12}{time:>11.0} ms{memory:>9.0} MB");
    }
}

/// Measures the output and the CPU time of the program while it has no input.
pub fn idle() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::spawn(command(&[PROGRAM], home.path()), WINDOW);
    terminal.wait_until_quiet(QUIET_PERIOD);

    let idle_time = Duration::from_secs(3);
    let cpu_before = cpu_millis(&terminal);
    let bytes = terminal.wait_until_quiet(idle_time);
    let cpu_used = cpu_millis(&terminal) - cpu_before;
    println!("in {idle_time:?}: {bytes} bytes drawn, {cpu_used:.1} ms of CPU");
}

/// Measures a search that runs until it gives up, and how fast keys are answered meanwhile.
pub fn give_up() {
    let home = TempDir::new().unwrap();
    let started = Instant::now();
    let mut terminal = start_huge_puzzle(&home);

    // The key `l` switches the language, so the frame that answers it differs from the others.
    let mut key_times = Vec::new();
    while !terminal.text().contains("gave up") {
        for title in ["八数码", "The 8-puzzle"] {
            key_times.push(time_until_shown(&mut terminal, "l", title));
        }
    }

    let seconds = started.elapsed().as_secs_f64();
    let memory = peak_megabytes(&terminal);
    let slowest = max_millis(&key_times);
    let median = median_millis(key_times);
    println!(
        "{seconds:.1} s, {memory:.0} MB; a key waits {median:.0} ms, and {slowest:.0} ms at most"
    );
}

/// Times steps and jumps in rounds that have more than a million open nodes.
pub fn long_open_list() {
    let home = folder_with_field(2048);
    let mut puzzle = start_huge_puzzle(&home);
    let mut grid = start_search(&[PROGRAM, "field.txt", "--algorithm", "dfs"], &home);
    puzzle.wait_for("gave up");
    grid.wait_for("there is no path");

    for (name, mut terminal, round) in [("puzzle", puzzle, 1_500_000), ("grid, dfs", grid, 700_000)]
    {
        terminal.send(&round.to_string());
        terminal.wait_until_quiet(QUIET_PERIOD);
        let jump = millis(response_time(&mut terminal, ENTER));

        let screen = terminal.text();
        let (_, after_label) = screen.split_once("Open list: ").unwrap();
        let open_count = after_label.split_whitespace().next().unwrap();

        let step = median_of_runs(30, || response_time(&mut terminal, RIGHT));
        let back = median_of_runs(30, || response_time(&mut terminal, LEFT));
        println!(
            "{name}, {open_count} open: step {step:.1} ms, step back {back:.1} ms, the jump there {jump:.0} ms"
        );
    }
}
