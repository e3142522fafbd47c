//! Command lines that run a sample student's A* in Python, for the tests of the judge.

use std::process::Command;
use std::sync::LazyLock;

use super::data::{ROOT, skip};

/// The path of the Python interpreter. If there is none, this reports the test as skipped.
pub fn python() -> Option<&'static str> {
    static PYTHON: LazyLock<Option<String>> =
        LazyLock::new(|| ["python3", "python"].into_iter().find_map(interpreter_path));
    if PYTHON.is_none() {
        skip("python3");
    }
    PYTHON.as_deref()
}

/// Asks a Python command for the path of its real executable. The command itself may be a version
/// manager's wrapper script, which takes longer to start than the search takes to run.
fn interpreter_path(command: &str) -> Option<String> {
    let script = "import sys; print(sys.executable)";
    let output = Command::new(command).args(["-c", script]).output().ok()?;
    if !output.status.success() {
        return None;
    }
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// The command line that runs `tests/programs/astar.py`. Each word of `behaviors` turns on one of
/// its variations or bugs, such as `newest` or `no-update`.
pub fn student_command(python: &str, behaviors: &str) -> Vec<String> {
    let script = format!("{ROOT}/tests/programs/astar.py");
    let mut command = vec![python.to_owned(), "-S".to_owned(), script];
    command.extend(behaviors.split_whitespace().map(str::to_owned));
    command
}
