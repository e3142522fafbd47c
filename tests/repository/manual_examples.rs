//! Runs the commands that the manual shows.
//!
//! In a `console` block, a line that begins with `$ ` is a command, and the lines after it are
//! exactly what it prints. `INSTA_UPDATE=always cargo test` writes those lines. Any other command
//! on a page only has to be accepted, unless it has a placeholder such as `FILE`.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::manual::manual_pages;
use crate::support::programs::python;
use crate::support::{Folder, ROOT};

/// What the interactive screen says, in each language, once it has loaded its map.
const NEEDS_TERMINAL: [&str; 2] = ["needs a terminal", "需要在终端中运行"];

/// A folder that stands in for the top folder of the repository, and for the home folder.
struct Shell {
    folder: Folder,
    /// The value of `PATH`.
    path: OsString,
    language: &'static str,
}

impl Shell {
    fn for_page(page: &Path, python: &str) -> Self {
        let folder = Folder::new();
        let bin = folder.path().join(".bin");
        fs::create_dir(&bin).unwrap();
        let link = |target: &Path, name: PathBuf| std::os::unix::fs::symlink(target, name).unwrap();
        link(Path::new(env!("CARGO_BIN_EXE_astar-lab")), bin.join("astar-lab"));
        link(Path::new(python), bin.join("python3"));
        for name in ["examples", "tests"] {
            link(&Path::new(ROOT).join(name), folder.path().join(name));
        }
        fs::create_dir(folder.path().join("submissions")).unwrap();
        folder.write("submissions/a.py", "print('no path')");

        let mut folders = vec![bin];
        folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        let is_chinese = page.to_string_lossy().ends_with(".zh-CN.md");
        let language = if is_chinese { "zh" } else { "en" };
        Self { folder, path: env::join_paths(folders).unwrap(), language }
    }

    /// Runs a command, and returns its exit status and all that a terminal would show.
    fn run(&self, command: &str) -> (i32, String) {
        let mut child = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(self.folder.path())
            .env("PATH", &self.path)
            .env("HOME", self.folder.path())
            .env("LANGUAGE", self.language)
            .env("LANG", "en_US.UTF-8")
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = String::new();
        child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        (child.wait().unwrap().code().unwrap(), output)
    }

    /// Runs a command, which may report a wrong answer but must not be refused.
    fn run_example(&self, command: &str) -> String {
        let (status, output) = self.run(command);
        let needs_terminal = NEEDS_TERMINAL.iter().any(|phrase| output.contains(phrase));
        assert!(status <= 1 || needs_terminal, "`{command}` failed with {status}: {output}");
        output
    }
}

/// Whether a command has a word to be filled in, such as `FILE`, `N` or `[--json]`.
fn has_placeholder(command: &str) -> bool {
    command.split([' ', '.']).any(|word| {
        let is_capitals = !word.is_empty() && word.chars().all(|c| c.is_ascii_uppercase());
        is_capitals || word.starts_with('[')
    })
}

/// The commands in a line of prose or of a table, each between backticks.
fn inline_commands(line: &str) -> Vec<&str> {
    let code_spans = line.split('`').skip(1).step_by(2);
    code_spans.filter(|code| code.starts_with("astar-lab ")).collect()
}

/// Runs a page's commands in order. Returns the page with their real output, and how many ran.
fn run_page(text: &str, shell: &Shell) -> (String, usize) {
    let mut page = String::new();
    let mut command_count = 0;
    let mut run = |command: &str| {
        command_count += 1;
        shell.run_example(command)
    };

    // This is the language of the code block that the line is in, if it is in one.
    let mut block: Option<&str> = None;
    for line in text.lines() {
        let mut output = String::new();
        match (block, line.strip_prefix("```")) {
            (None, Some(language)) => block = Some(language),
            (Some(_), Some(_)) => block = None,
            (Some("console"), None) => match line.strip_prefix("$ ") {
                Some(command) => output = run(command),
                // The old output is replaced.
                None => continue,
            },
            // Building the program again would take minutes, and `.ci/run` does that.
            (Some("sh"), None) if !line.starts_with("cargo ") && !has_placeholder(line) => {
                run(line);
            }
            (Some(_), None) => {}
            (None, None) => {
                for command in inline_commands(line) {
                    if !has_placeholder(command) {
                        run(command);
                    }
                }
            }
        }
        page += &format!("{line}\n{output}");
    }
    (page, command_count)
}

#[test]
fn every_example_runs_as_printed() {
    let Some(python) = python() else { return };
    let should_update = env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always");

    let mut command_count = 0;
    for path in manual_pages() {
        let text = fs::read_to_string(&path).unwrap();
        let (with_real_output, count) = run_page(&text, &Shell::for_page(&path, python));
        command_count += count;
        if should_update {
            fs::write(&path, with_real_output).unwrap();
        } else {
            let advice = "is out of date: run INSTA_UPDATE=always cargo test";
            assert!(text == with_real_output, "{} {advice}", path.display());
        }
    }
    assert!(command_count > 50, "only {command_count} commands were found");
}
