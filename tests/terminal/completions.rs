//! Tests of the completion scripts. Each runs a real shell in a pseudo-terminal and presses Tab.

use std::process::Command;

use crate::support::pty::{Terminal, command};
use crate::support::{Folder, run, skip};

/// Erases the line that is being typed.
const CTRL_U: &str = "\x15";

/// `shell` is the shell's command line. `setup` is a command that turns its completion on.
fn assert_completes(shell: &[&str], setup: &str) {
    if Command::new(shell[0]).arg("--version").output().is_err() {
        return skip(shell[0]);
    }
    let home = Folder::new();
    home.write("script", run(&["completions", shell[0]]).stdout);
    home.write("mine.txt", "S.G");

    let mut terminal = Terminal::spawn(command(shell, home.path()), (200, 50));
    // The quotes keep the echo of the typed line from being taken for the command's output.
    terminal.send(&format!("{setup}; . ./script; echo read''y\r"));
    terminal.wait_for("ready");

    for (typed, completed) in [
        ("works", "worksheet"),
        ("--qui", "--quiz"),
        ("min", "mine.txt"),
        ("check --stri", "check --strict-ties"),
        ("trace wall --format mark", "trace wall --format markdown"),
        ("solve min", "solve mine.txt"),
    ] {
        terminal.send(&format!("{CTRL_U}astar-lab {typed}\t"));
        terminal.wait_for(&format!("astar-lab {completed}"));
    }
}

#[test]
fn bash_completes_before_and_after_a_command() {
    assert_completes(&["bash", "--norc", "-i"], ":");
}

#[test]
fn zsh_completes_before_and_after_a_command() {
    assert_completes(&["zsh", "-f", "-i"], "bindkey -e; autoload -U compinit; compinit -u");
}
