//! Tests of the interactive program in a pseudo-terminal.
//!
//! They cover what needs a real process and a real terminal: signals, job control, restoring the
//! terminal on exit, and recovering unsaved edits. `src/tui/tests` covers the rest of the interface.

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

use portable_pty::PtySize;
use vt100::{Color, MouseProtocolMode, Screen};

use crate::support::pty::{END, LEFT, PROGRAM, RIGHT, Terminal, command, mouse};
use crate::support::{Folder, run};

const CTRL_C: &str = "\x03";
const CTRL_S: &str = "\x13";
const CTRL_Z: &str = "\x1a";
const F12: &str = "\x1b[24~";
const KEYPAD_CENTER: &str = "\x1b[E";
const PASTE_START: &str = "\x1b[200~";
const PASTE_END: &str = "\x1b[201~";

// Button codes in a mouse report.
const LEFT_BUTTON: u8 = 0;
const LEFT_DRAG: u8 = 32;

/// Where the first lesson's cell (4,0) is on an 80x24 screen.
const WALL_START: (u16, u16) = (36, 2);
/// Where the first lesson's cell (4,2) is on an 80x24 screen.
const WALL_END: (u16, u16) = (36, 8);
/// The first lesson's grid after `draw_wall`.
const EDITED_GRID: &str = "....#..\n...##..\n.S.##G.\n...#...\n.......\n";

/// Where the program keeps copies of unsaved edits, below the test's home folder.
const RECOVERY_FOLDER: &str = "state/astar-lab";

fn spawn(arguments: &[&str], home: &Folder) -> Terminal {
    Terminal::spawn(command(arguments, home.path()), (80, 24))
}

/// Starts the program on its first lesson, and waits for the first screen.
fn start_lesson(home: &Folder) -> Terminal {
    let mut terminal = spawn(&[PROGRAM], home);
    terminal.wait_for("q quit");
    terminal
}

fn draw_wall(terminal: &mut Terminal) {
    let press = mouse(LEFT_BUTTON, WALL_START, true);
    let drag = mouse(LEFT_DRAG, WALL_END, true);
    let release = mouse(LEFT_BUTTON, WALL_END, false);
    terminal.send(&[press, drag, release].concat());
    terminal.wait_for("u undo");
}

/// Sends a signal, such as `TERM`, to the program in this terminal.
#[track_caller]
fn send_signal(terminal: &Terminal, signal: &str) {
    let process = terminal.child.process_id().unwrap();
    let kill = format!("kill -{signal} {process} 2>/dev/null");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Whether the terminal's modes are as a shell expects them.
fn is_restored(screen: &Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

/// Waits for the program to exit with `status`, and asserts that it restored the screen, the
/// cursor, the mouse and the line settings, including echo. Returns the text left on screen.
#[track_caller]
fn assert_exits_cleanly(mut terminal: Terminal, status: u32) -> String {
    assert!(!is_restored(terminal.parser.screen()));
    let fresh_terminal = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let default_flags = fresh_terminal.master.get_termios().unwrap().local_flags;

    assert_eq!(terminal.finish(), status);
    assert!(is_restored(terminal.parser.screen()));
    assert_eq!(terminal.master.get_termios().unwrap().local_flags, default_flags);
    terminal.text()
}

/// Asserts that the next run offers the wall from `draw_wall`, and deletes its copy once saved.
#[track_caller]
fn assert_recovers(home: &Folder) {
    let mut terminal = start_lesson(home);
    terminal.wait_for("Unsaved edits from last time");
    terminal.send(&format!("y{CTRL_S}back.txt\r"));
    terminal.wait_for("Saved back.txt");
    terminal.send("q");
    assert_exits_cleanly(terminal, 0);
    assert!(home.read("back.txt").ends_with(EDITED_GRID));
    assert_eq!(std::fs::read_dir(home.path().join(RECOVERY_FOLDER)).unwrap().count(), 0);
}

/// Polls a condition, and fails after about two minutes.
fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("never saw {description}");
}

fn has_recovery_file(home: &Folder) -> bool {
    let Ok(mut entries) = std::fs::read_dir(home.path().join(RECOVERY_FOLDER)) else {
        return false;
    };
    entries
        .any(|entry| entry.unwrap().path().extension().is_some_and(|extension| extension == "txt"))
}

#[test]
fn steps_takes_a_drag_saves_and_quits() {
    let home = Folder::new();
    let mut terminal = start_lesson(&home);
    terminal.send(&RIGHT.repeat(6));
    terminal.wait_for("(3,2) is a wall");
    draw_wall(&mut terminal);
    terminal.wait_for("The path still costs 8.");
    assert!(terminal.parser.screen().bracketed_paste());
    // Pasted text must not be taken as keys, although `qq` would quit.
    terminal.send(&format!("{PASTE_START}qq{PASTE_END}{CTRL_S}"));
    terminal.wait_for("Save as: wall.txt");
    terminal.send("\r");
    terminal.wait_for("Saved wall.txt");
    terminal.send("q");
    assert_exits_cleanly(terminal, 0);
    assert!(home.read("wall.txt").ends_with(EDITED_GRID));
}

#[test]
fn ctrl_c_asks_about_edits_and_then_restores_the_terminal() {
    let home = Folder::new();
    let mut terminal = start_lesson(&home);
    draw_wall(&mut terminal);
    terminal.send(CTRL_C);
    terminal.wait_for("unsaved edits");
    terminal.send(CTRL_C);
    assert_exits_cleanly(terminal, 0);
    assert!(
        !start_lesson(&home).text().contains("Unsaved"),
        "edits that were given up are not offered"
    );
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_edits() {
    for (name, status) in [("TERM", 143), ("INT", 130), ("HUP", 129)] {
        let home = Folder::new();
        let mut terminal = start_lesson(&home);
        draw_wall(&mut terminal);
        send_signal(&terminal, name);
        assert!(assert_exits_cleanly(terminal, status).contains("edits were kept"));
        assert_recovers(&home);
    }
}

/// Only a debug build has the key that panics.
#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_the_terminal_and_keeps_the_edits() {
    let home = Folder::new();
    let mut terminal =
        spawn(&["env", "ASTAR_LAB_TEST_PANIC=1", "RUST_BACKTRACE=0", PROGRAM], &home);
    terminal.wait_for("q quit");
    draw_wall(&mut terminal);
    terminal.send(F12);
    assert!(assert_exits_cleanly(terminal, 101).contains("a test asked for this panic"));
    assert_recovers(&home);
}

#[test]
fn edits_survive_a_kill_but_are_not_offered_while_their_program_runs() {
    let home = Folder::new();
    let mut terminal = start_lesson(&home);
    draw_wall(&mut terminal);
    wait_until("a recovery file", || has_recovery_file(&home));
    assert!(!start_lesson(&home).text().contains("Unsaved"));
    send_signal(&terminal, "KILL");
    terminal.finish();
    assert_recovers(&home);
}

#[test]
fn closing_the_window_leaves_no_process_and_keeps_the_edits() {
    // `Terminal` cannot be used here, because its reader thread keeps the pseudo-terminal open.
    let home = Folder::new();
    let size = PtySize { rows: 24, cols: 80, ..Default::default() };
    let pty = portable_pty::native_pty_system().openpty(size).unwrap();
    let mut child = pty.slave.spawn_command(command(&[PROGRAM], home.path())).unwrap();
    let mut reader = pty.master.try_clone_reader().unwrap();
    let mut keyboard = pty.master.take_writer().unwrap();

    let mut parser = vt100::Parser::new(24, 80, 0);
    let mut wait_for = |text: &str| {
        while !parser.screen().contents().contains(text) {
            let mut bytes = [0; 4096];
            let count = reader.read(&mut bytes).unwrap();
            assert!(count > 0, "the program ended early");
            parser.process(&bytes[..count]);
        }
    };
    wait_for("q quit");
    let unfinished_drag = mouse(LEFT_BUTTON, WALL_START, true) + &mouse(LEFT_DRAG, WALL_END, true);
    keyboard.write_all(unfinished_drag.as_bytes()).unwrap();
    wait_for("u undo");

    // The window closes in the middle of the drag.
    drop((reader, keyboard, pty));
    wait_until("the program end", || child.try_wait().unwrap().is_some());
    assert_recovers(&home);
}

#[test]
fn ctrl_z_suspends_and_fg_resumes() {
    let home = Folder::new();
    let mut shell = spawn(&["env", "PS1=ready> ", "sh", "-i"], &home);
    shell.wait_for("ready>");
    shell.send(&format!("'{PROGRAM}'\r"));
    shell.wait_for("q quit");
    shell.send(&format!("{RIGHT}{CTRL_Z}"));
    shell.wait_until("the shell again", |screen| {
        is_restored(screen) && screen.contents().matches("ready>").count() == 2
    });
    shell.send("fg\r");
    shell.wait_for("Pick (1,2)");
    shell.wait_for("q quit");
    shell.send(RIGHT);
    shell.wait_for("Close (1,2)");
    shell.send("q");
    shell.wait_until("the shell again", is_restored);
}

#[test]
fn a_piped_map_leaves_the_keyboard_working() {
    let mut terminal = spawn(&["sh", "-c", &format!("echo S..G | '{PROGRAM}' -")], &Folder::new());
    terminal.wait_for("q quit");
    terminal.send(END);
    terminal.wait_for("The path costs 3");
}

#[test]
fn no_key_of_a_burst_is_lost() {
    let mut terminal = start_lesson(&Folder::new());
    terminal.send(&format!("{}{}", [RIGHT, LEFT].concat().repeat(500), RIGHT.repeat(7)));
    terminal.wait_for("5 cells tie");
}

#[test]
fn a_window_that_is_too_small_says_so_until_it_grows() {
    let home = Folder::new();
    let mut terminal = Terminal::spawn(command(&[PROGRAM], home.path()), (40, 10));
    terminal.wait_for("Needs 60x18");
    terminal.parser.screen_mut().set_size(24, 80);
    terminal.master.resize(PtySize { rows: 24, cols: 80, ..Default::default() }).unwrap();
    terminal.wait_for("Open list: 1");
}

#[test]
fn no_color_means_no_color_until_a_theme_is_asked_for() {
    let home = Folder::new();
    let has_color = |screen: &Screen| {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells.any(|cell| cell.bgcolor() != Color::Default || cell.fgcolor() != Color::Default)
    };
    let mut terminal = spawn(&["env", "NO_COLOR=1", PROGRAM], &home);
    terminal.wait_for("q quit");
    assert!(!has_color(terminal.parser.screen()) && terminal.text().contains("######"));
    assert!(terminal.parser.screen().cell(0, 1).unwrap().bold());
    terminal.send("t");
    terminal.wait_until("color", has_color);
}

#[test]
fn the_largest_map_opens_steps_and_takes_an_edit() {
    let home = Folder::new();
    home.write("big.txt", run(&["generate", "empty", "--size", "4096x4096"]).stdout);
    let mut terminal = spawn(&[PROGRAM, "big.txt"], &home);
    terminal.wait_for("/ 3276");
    terminal.send(&format!("2000\r{LEFT}"));
    terminal.wait_for("Close (2409,2048)");
    terminal.send(&format!("e{}{} ", ">".repeat(9), RIGHT.repeat(3)));
    terminal.wait_for("Rounds 1 to 2 are unchanged. The path now costs 3277, not 3275.");
}

#[test]
fn a_console_with_few_colors_gets_mono_and_a_dumb_one_a_message() {
    let home = Folder::new();
    spawn(&["env", "TERM=linux", PROGRAM], &home).wait_for("######");
    let mut dumb = spawn(&["env", "TERM=dumb", PROGRAM], &home);
    assert_eq!(dumb.finish(), 2);
    assert!(dumb.text().contains("TERM=dumb") && is_restored(dumb.parser.screen()));
}

#[test]
fn a_key_that_cannot_be_parsed_stops_neither_play_nor_signals() {
    let mut terminal = start_lesson(&Folder::new());
    terminal.send("++ ");
    terminal.wait_for("Round 1");
    terminal.send(KEYPAD_CENTER);
    terminal.wait_for("Round 3");
    send_signal(&terminal, "TERM");
    assert_exits_cleanly(terminal, 143);
}

#[test]
fn check_shows_an_answer_at_its_first_wrong_round() {
    let home = Folder::new();
    home.write("a.txt", "name: Ann\nsheet: 1\n(1,2) (2,2) (1,1) (1,0)");
    let mut terminal = spawn(&[PROGRAM, "check", "wall", "a.txt", "--show"], &home);
    terminal.wait_for("wrong in round 4. (1,0) has F 8");
    for expected in ["Ann", "Round 4", "the student's pick", "tied"] {
        assert!(terminal.text().contains(expected), "{}", terminal.text());
    }
    terminal.send("q");
    assert_eq!(terminal.finish(), 1);
}

#[test]
fn practice_keeps_an_answer_even_if_the_program_is_killed() {
    let home = Folder::new();
    let arguments = [PROGRAM, "practice", "--skill", "pick", "--seed", "1"];
    let mut terminal = spawn(&arguments, &home);
    terminal.wait_for("○○○○○○○");
    terminal.send("g\r");
    terminal.wait_for("●○○○○○○");
    send_signal(&terminal, "KILL");

    spawn(&arguments, &home).wait_for("●○○○○○○");
    assert!(home.read("state/astar-lab/practice.json").contains("\"version\": 1"));
    spawn(&[PROGRAM, "practice", "--reset"], &home).wait_for("○○○○○○○");
}
