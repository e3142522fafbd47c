//! Tests of how `judge` handles the process of a student's program: one that crashes, hangs,
//! prints without end or does not exist. The last tests run `judge` in a pseudo-terminal.

use serde_json::Value;

use crate::support::programs::python;
use crate::support::{Folder, run};

/// Judges a snippet of Python that must fail, and returns the verdict as JSON.
fn judge_failing_code(python: &str, timeout: &str, code: &str) -> Value {
    let output = run(&["judge", "--json", "--timeout", timeout, "--", python, "-S", "-c", code]);
    assert_eq!(output.status, 1, "{code}: {}", output.stderr);
    output.json()
}

#[test]
fn each_way_of_failing_has_its_own_message() {
    let Some(python) = python() else { return };
    for (code, kind, reason) in [
        ("raise SystemExit(3)", "crash", "exit status 3"),
        ("pass", "unreadable", "prints nothing"),
        ("print('pick here')", "unreadable", "ends with \"pick here\""),
        ("print('path: (1,0) (2')", "unreadable", "Line 1"),
        ("import sys; sys.stdout.buffer.write(b'\\xff\\0')", "unreadable", "has no line"),
        ("while True: print('pick (0,0)' * 99)", "endless-output", "without end"),
        ("print('path: (1,0) (0,0) (1,0) (2,0)')", "loop", "comes to (1,0) twice"),
        ("print('path:', end='')\nwhile True: print(' (1,0) (0,0)' * 99, end='')", "loop", "twice"),
        ("print('path: (32767,-32768)')", "bad-path", "off the map"),
    ] {
        let json = judge_failing_code(python, "120", code);
        assert_eq!(json["kind"], kind, "{code}");
        assert!(json["reason"].as_str().unwrap().contains(reason), "{json}");
    }
    let json = judge_failing_code(python, "1", "import time; time.sleep(600)");
    assert!(json["kind"] == "hang" && json["reason"].as_str().unwrap().contains("after 1 s"));
}

#[test]
fn a_crash_shows_the_end_of_standard_error_as_text() {
    let Some(python) = python() else { return };
    let code = "import sys; sys.stderr.write('noise\\n' * 99999 + '\\x1b[2Jthe end'); sys.exit(1)";
    let text = run(&["judge", "--timeout", "120", "--", python, "-S", "-c", code]).stdout;
    assert!(text.ends_with("the end\n") && !text.contains('\x1b'), "{text:?}");
    assert_eq!(text.matches("noise").count(), 11);
}

#[test]
fn output_in_gbk_is_decoded_and_a_long_one_in_utf_8_is_not_taken_for_it() {
    let Some(python) = python() else { return };
    for (encoding, padding) in [("gbk", 0), ("utf-8", 0), ("utf-8", 1), ("utf-8", 2)] {
        let text = format!("'\\u6df1\\u5733 ' * 999 + 'x' * {padding}");
        let code = format!(
            "import sys; sys.stderr.buffer.write(({text}).encode('{encoding}')); sys.exit(1)"
        );
        let output =
            run(&["judge", "--lang", "zh", "--timeout", "120", "--", python, "-S", "-c", &code]);
        assert!(output.stdout.contains("深圳 深圳"), "{}", output.stdout);
        assert_eq!(output.stderr.contains("gb18030"), encoding == "gbk", "{}", output.stderr);
    }
}

#[test]
fn the_command_goes_through_no_shell() {
    let folder = Folder::new();
    folder.run(&["judge", "--", "echo no path > made"]).assert_refused(&["separate words"]);
    assert!(!folder.path().join("made").exists());
    folder.run(&["judge", "--json", "--", "no-such-thing"]).assert_refused(&["no-such-thing"]);
    folder.run(&["judge"]).assert_refused(&["<COMMAND>"]);
}

#[test]
fn the_map_never_replaces_the_program() {
    let folder = Folder::new();
    folder.write("astar.py", "work");
    let arguments = ["judge", "-o", "astar.py", "--", "python3", "./astar.py"];
    folder.run(&arguments).assert_refused(&["would replace"]);
    assert_eq!(folder.read("astar.py"), "work");
}

#[cfg(unix)]
mod at_a_terminal {
    use std::io::Read;
    use std::process::Command;

    use crate::support::Folder;
    use crate::support::programs::{python, student_command};
    use crate::support::pty::{PROGRAM, Terminal, command};

    const CTRL_C: &str = "\x03";

    fn judge(flags: &[&str], program: &[&str], home: &Folder) -> Terminal {
        let arguments = [&[PROGRAM, "judge"], flags, &["--"], program].concat();
        Terminal::spawn(command(&arguments, home.path()), (80, 24))
    }

    /// Judges a shell script, types `keys`, and asserts that the judge exits with `status` and
    /// leaves no child of the script running. The child holds a named pipe open, so the pipe
    /// reaches its end only when the child is gone.
    fn assert_ends_children(timeout: &str, script: &str, keys: &str, status: u32) {
        let home = Folder::new();
        assert!(Command::new("mkfifo").arg(home.path().join("pipe")).status().unwrap().success());
        let mut terminal = judge(&["--timeout", timeout], &["sh", "-c", script], &home);
        let mut pipe = std::fs::File::open(home.path().join("pipe")).unwrap();

        terminal.wait_for("map 1 of ");
        terminal.send(keys);
        assert_eq!(terminal.finish(), status);

        // The read blocks for as long as the child lives, so it needs a thread and a timeout.
        let (sender, bytes_read) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(pipe.read(&mut [0]).unwrap()));
        assert_eq!(bytes_read.recv_timeout(std::time::Duration::from_secs(120)), Ok(0));
    }

    #[test]
    fn ends_the_children_of_a_program() {
        let ignores_signals = "trap '' INT TERM; exec 3> pipe; sleep 600 & wait";
        assert_ends_children("3600", ignores_signals, CTRL_C, 130);
        assert_ends_children("3", ignores_signals, "", 1);

        // Only the first run of this script leaves a child behind.
        let leaves_a_child =
            "[ -e begun ] && exit 1; touch begun; exec 3> pipe; sleep 600 & exit 1";
        assert_ends_children("3600", leaves_a_child, "", 1);
    }

    #[test]
    fn shows_the_first_wrong_round_in_the_lesson() {
        let Some(python) = python() else { return };
        let home = Folder::new();
        let program = student_command(python, "picks ignores-h");
        let program: Vec<&str> = program.iter().map(String::as_str).collect();
        let mut terminal = judge(&["--show", "--timeout", "120"], &program, &home);
        terminal.wait_until("the lesson", |screen| {
            screen.alternate_screen()
                && screen.contents().contains("(0,0) has F 3, but (2,0) has 1")
        });
        terminal.send(CTRL_C);
        terminal.finish();
        assert!(terminal.text().contains("Expected  pick (1,0) (2,0)"), "{}", terminal.text());
    }

    #[test]
    fn shows_the_expansion_that_a_program_with_right_picks_gets_wrong() {
        let Some(python) = python() else { return };
        let home = Folder::new();
        let program = student_command(python, "picks eight no-update");
        let program: Vec<&str> = program.iter().map(String::as_str).collect();
        let mut terminal = judge(&["--show", "--moves", "8", "--timeout", "120"], &program, &home);
        terminal.wait_until("the lesson", |screen| {
            let parts = ["[expand]", "lower G", "probably first goes wrong"];
            screen.alternate_screen() && parts.iter().all(|part| screen.contents().contains(part))
        });
        terminal.send(CTRL_C);
        terminal.finish();
    }
}
