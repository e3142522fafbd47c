//! The real program in a pseudo-terminal.

use std::process::Command;

use vt100::{Color, MouseProtocolMode, Screen};

use crate::support::Folder;
use crate::support::pty::{END, PROGRAM, RIGHT, Terminal, command, mouse};

/// Where the first lesson's cells (4,0) and (4,2) are at 80x24.
const TOP: (u16, u16) = (36, 2);
const MIDDLE: (u16, u16) = (36, 8);

fn spawn(words: &[&str], home: &Folder) -> Terminal {
    Terminal::spawn(command(words, home.path()), (80, 24))
}

fn lesson(home: &Folder) -> Terminal {
    let mut terminal = spawn(&[PROGRAM], home);
    terminal.wait_for("q quit");
    terminal
}

fn draw_wall(terminal: &mut Terminal) {
    terminal.send(&(mouse(0, TOP, true) + &mouse(32, MIDDLE, true) + &mouse(0, MIDDLE, false)));
    terminal.wait_for("u undo");
}

fn signal(name: &str, process: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("kill -{name} {process} 2>/dev/null")])
        .status()
        .unwrap()
        .success()
}

fn is_given_back(screen: &Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

/// The screen, the cursor, the mouse and the line settings, echo among them.
#[track_caller]
fn assert_ends_clean(mut terminal: Terminal, status: u32) -> String {
    assert!(!is_given_back(terminal.parser.screen()));
    let untouched =
        portable_pty::native_pty_system().openpty(Default::default()).unwrap().master.get_termios();
    assert_eq!(terminal.finish(), status);
    assert!(is_given_back(terminal.parser.screen()));
    assert_eq!(terminal.master.get_termios().unwrap().local_flags, untouched.unwrap().local_flags);
    terminal.text()
}

#[track_caller]
fn assert_recovers(home: &Folder) {
    let mut terminal = lesson(home);
    terminal.wait_for("Unsaved edits from last time");
    terminal.send("y\x13back.txt\r");
    terminal.wait_for("Saved back.txt");
    terminal.send("q");
    assert_ends_clean(terminal, 0);
    assert!(home.read("back.txt").ends_with("....#..\n...##..\n.S.##G.\n...#...\n.......\n"));
    assert_eq!(std::fs::read_dir(home.path().join("state/astar-lab")).unwrap().count(), 0);
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    assert!(
        (0..6000).any(|_| is_so() || {
            pause();
            false
        }),
        "never saw {what}"
    );
}

#[test]
fn steps_takes_a_drag_saves_and_quits() {
    let home = Folder::new();
    let mut terminal = lesson(&home);
    terminal.send(&RIGHT.repeat(6));
    terminal.wait_for("(3,2) is a wall");
    draw_wall(&mut terminal);
    terminal.wait_for("The path still costs 8.");
    assert!(terminal.parser.screen().bracketed_paste());
    terminal.send("\x1b[200~qq\x1b[201~\x13");
    terminal.wait_for("Save as: wall.txt");
    terminal.send("\r");
    terminal.wait_for("Saved wall.txt");
    terminal.send("q");
    assert_ends_clean(terminal, 0);
    assert!(home.read("wall.txt").ends_with("....#..\n...##..\n.S.##G.\n...#...\n.......\n"));
}

#[test]
fn ctrl_c_asks_about_edits_and_then_gives_the_terminal_back() {
    let home = Folder::new();
    let mut terminal = lesson(&home);
    draw_wall(&mut terminal);
    terminal.send("\x03");
    terminal.wait_for("unsaved edits");
    terminal.send("\x03");
    assert_ends_clean(terminal, 0);
    assert!(!lesson(&home).text().contains("Unsaved"), "edits that were given up are not offered");
}

#[test]
fn a_signal_gives_the_terminal_back_and_keeps_the_edits() {
    for (name, status) in [("TERM", 143), ("INT", 130), ("HUP", 129)] {
        let home = Folder::new();
        let mut terminal = lesson(&home);
        draw_wall(&mut terminal);
        assert!(signal(name, &terminal.child.process_id().unwrap().to_string()));
        assert!(assert_ends_clean(terminal, status).contains("edits were kept"));
        assert_recovers(&home);
    }
}

/// Only a debug build has the key that panics.
#[cfg(debug_assertions)]
#[test]
fn a_panic_gives_the_terminal_back_and_keeps_the_edits() {
    let home = Folder::new();
    let mut terminal =
        spawn(&["env", "ASTAR_LAB_TEST_PANIC=1", "RUST_BACKTRACE=0", PROGRAM], &home);
    terminal.wait_for("q quit");
    draw_wall(&mut terminal);
    terminal.send("\x1b[24~");
    assert!(assert_ends_clean(terminal, 101).contains("a test asked for this panic"));
    assert_recovers(&home);
}

#[test]
fn edits_survive_a_kill_but_are_not_offered_while_their_program_runs() {
    let home = Folder::new();
    let mut terminal = lesson(&home);
    draw_wall(&mut terminal);
    let files = || {
        std::fs::read_dir(home.path().join("state/astar-lab"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
    };
    wait_until("a recovery file", || {
        files().any(|path| path.extension().is_some_and(|end| end == "txt"))
    });
    assert!(!lesson(&home).text().contains("Unsaved"));
    assert!(signal("KILL", &terminal.child.process_id().unwrap().to_string()));
    terminal.finish();
    assert_recovers(&home);
}

#[test]
fn closing_the_window_leaves_no_process_and_keeps_the_edits() {
    use std::io::{Read, Write};

    let home = Folder::new();
    let size = portable_pty::PtySize { rows: 24, cols: 80, ..Default::default() };
    let pair = portable_pty::native_pty_system().openpty(size).unwrap();
    let child = std::cell::RefCell::new(
        pair.slave.spawn_command(command(&[PROGRAM], home.path())).unwrap(),
    );
    let (mut reader, mut keyboard) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let mut screen = vt100::Parser::new(24, 80, 0);
    for (text, keys) in
        [("q quit", mouse(0, TOP, true) + &mouse(32, MIDDLE, true)), ("u undo", String::new())]
    {
        while !screen.screen().contents().contains(text) {
            let mut bytes = [0; 4096];
            let count = reader.read(&mut bytes).unwrap();
            assert!(count > 0, "the program ended early");
            screen.process(&bytes[..count]);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    // The window closes in the middle of the drag.
    drop((reader, keyboard, pair));
    wait_until("the program end", || child.borrow_mut().try_wait().unwrap().is_some());
    assert_recovers(&home);
}

#[test]
fn ctrl_z_suspends_and_fg_resumes() {
    let home = Folder::new();
    let mut shell = spawn(&["env", "PS1=ready> ", "sh", "-i"], &home);
    shell.wait_for("ready>");
    shell.send(&format!("'{PROGRAM}'\r"));
    shell.wait_for("q quit");
    shell.send(&format!("{RIGHT}\x1a"));
    shell.wait_until("the shell again", |screen| {
        is_given_back(screen) && screen.contents().matches("ready>").count() == 2
    });
    shell.send("fg\r");
    shell.wait_for("Pick (1,2)");
    shell.wait_for("q quit");
    shell.send(RIGHT);
    shell.wait_for("Close (1,2)");
    shell.send("q");
    shell.wait_until("the shell again", is_given_back);
}

#[test]
fn a_piped_map_leaves_the_keyboard_working() {
    let mut terminal = spawn(&["sh", "-c", &format!("echo S..G | '{PROGRAM}' -")], &Folder::new());
    terminal.wait_for("q quit");
    terminal.send(END);
    terminal.wait_for("The path costs 3");
}

#[test]
fn a_burst_of_keys_is_taken_whole() {
    let mut terminal = lesson(&Folder::new());
    terminal.send(&format!("{}{}", "\x1b[C\x1b[D".repeat(500), RIGHT.repeat(7)));
    terminal.wait_for("5 cells tie");
}

#[test]
fn a_window_that_is_too_small_says_so_until_it_grows() {
    let home = Folder::new();
    let mut terminal = Terminal::spawn(command(&[PROGRAM], home.path()), (40, 10));
    terminal.wait_for("Needs 60x18");
    terminal.parser.screen_mut().set_size(24, 80);
    terminal
        .master
        .resize(portable_pty::PtySize { rows: 24, cols: 80, ..Default::default() })
        .unwrap();
    terminal.wait_for("Open list: 1");
}

#[test]
fn no_color_means_no_color_until_a_theme_is_asked_for() {
    let home = Folder::new();
    let colored = |screen: &Screen| {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells.any(|cell| cell.bgcolor() != Color::Default || cell.fgcolor() != Color::Default)
    };
    let mut terminal = spawn(&["env", "NO_COLOR=1", PROGRAM], &home);
    terminal.wait_for("q quit");
    assert!(!colored(terminal.parser.screen()) && terminal.text().contains("######"));
    assert!(terminal.parser.screen().cell(0, 1).unwrap().bold());
    terminal.send("t");
    terminal.wait_until("color", colored);
}

#[test]
fn the_largest_map_opens_steps_and_takes_an_edit() {
    let home = Folder::new();
    home.write("big.txt", crate::support::run(&["generate", "empty", "--size", "4096x4096"]).out);
    let mut terminal = spawn(&[PROGRAM, "big.txt"], &home);
    terminal.wait_for("/ 3276");
    terminal.send("2000\r\x1b[D");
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
    assert!(dumb.text().contains("TERM=dumb") && is_given_back(dumb.parser.screen()));
}

#[test]
fn a_key_that_cannot_be_parsed_stops_neither_play_nor_signals() {
    let mut terminal = lesson(&Folder::new());
    terminal.send("++ ");
    terminal.wait_for("Round 1");
    terminal.send("\x1b[E");
    terminal.wait_for("Round 3");
    assert!(signal("TERM", &terminal.child.process_id().unwrap().to_string()));
    assert_ends_clean(terminal, 143);
}

#[test]
fn check_shows_an_answer_at_its_first_wrong_round() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("a.txt"), "name: Ann\nsheet: 1\n(1,2) (2,2) (1,1) (1,0)")
        .unwrap();
    let mut terminal = Terminal::spawn(
        command(&[PROGRAM, "check", "wall", "a.txt", "--show"], home.path()),
        (80, 24),
    );
    terminal.wait_for("wrong in round 4. (1,0) has F 8");
    assert!(
        ["Ann", "Round 4", "the student's pick", "tied"]
            .iter()
            .all(|words| terminal.text().contains(words)),
        "{}",
        terminal.text()
    );
    terminal.send("q");
    assert_eq!(terminal.finish(), 1);
}
