//! Real programs for the judge to run.

use std::process::Command;
use std::sync::LazyLock;

use super::{ROOT, skip};

/// The interpreter itself, since a version manager's shim takes longer than the search.
pub fn python() -> Option<&'static str> {
    static PYTHON: LazyLock<Option<String>> = LazyLock::new(|| {
        ["python3", "python"].into_iter().find_map(|name| {
            let ask = ["-c", "import sys; print(sys.executable)"];
            let output = Command::new(name).args(ask).output().ok()?;
            output.status.success().then_some(())?;
            Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
        })
    });
    if PYTHON.is_none() {
        skip("python3");
    }
    PYTHON.as_deref()
}

/// The command for an A* with these habits.
pub fn student(python: &str, habits: &str) -> Vec<String> {
    let program = format!("{ROOT}/tests/programs/astar.py");
    [python, "-S", &program].into_iter().chain(habits.split_whitespace()).map(From::from).collect()
}
