//! Runs the real `astar-lab` program with arguments and input, and captures what it prints.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use astar_lab::grid::Map;
use astar_lab::mapfile::MapFile;
use serde_json::Value;

/// The exit status, standard output and standard error of a finished program.
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Parses standard output as JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }

    /// Checks for exit status 2, nothing on stdout, and all of these phrases on stderr.
    #[track_caller]
    pub fn assert_refused(&self, phrases: &[&str]) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{}", self.stderr);
        for phrase in phrases {
            assert!(self.stderr.contains(phrase), "no {phrase:?} in: {}", self.stderr);
        }
    }
}

/// A command that runs `astar-lab` in English, with all three standard streams piped.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_astar-lab"));
    command.env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command to its end, with `input` on its standard input.
pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    // A failed write is ignored, because the program may exit before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Output {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs `astar-lab` with an empty standard input.
pub fn run(arguments: &[&str]) -> Output {
    run_with_input(arguments, "")
}

/// Runs `astar-lab` with `input` on its standard input.
pub fn run_with_input(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    run_command(program().args(arguments), input)
}

/// Runs `astar-lab SUBCOMMAND - --json FLAGS` on the text of a map file, and parses the output.
#[track_caller]
pub fn run_json(subcommand: &str, flags: &[impl AsRef<str>], map_text: &str) -> Value {
    let mut arguments = vec![subcommand, "-", "--json"];
    arguments.extend(flags.iter().map(AsRef::as_ref));
    run_with_input(&arguments, map_text).json()
}

/// A temporary folder in which one test writes files and runs the program.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Runs `astar-lab` with this folder as its working directory.
    pub fn run(&self, arguments: &[&str]) -> Output {
        run_command(program().current_dir(self.path()).args(arguments), "")
    }
}

/// The text of a map file that holds only this map's grid, start and goal.
pub fn map_file_text(map: &Map) -> String {
    let mut file = MapFile::new(map.grid().clone());
    file.start = Some(map.start());
    file.goal = Some(map.goal());
    file.to_string()
}

/// The items of a JSON array of strings.
pub fn strings(array: &Value) -> Vec<&str> {
    array.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}
