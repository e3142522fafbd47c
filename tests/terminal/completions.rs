//! The completion scripts, in the real shells.

use std::process::Command;

use crate::support::pty::{Terminal, command};
use crate::support::{Folder, run, skip};

fn completes(shell: &[&str], setup: &str) {
    if Command::new(shell[0]).arg("--version").output().is_err() {
        return skip(shell[0]);
    }
    let home = Folder::new();
    home.write("script", run(&["completions", shell[0]]).out);
    home.write("mine.txt", "S.G");
    let mut terminal = Terminal::spawn(command(shell, home.path()), (200, 50));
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
        terminal.send(&format!("\x15astar-lab {typed}\t"));
        terminal.wait_for(&format!("astar-lab {completed}"));
    }
}

#[test]
fn bash_completes_before_and_after_a_command() {
    completes(&["bash", "--norc", "-i"], ":");
}

#[test]
fn zsh_completes_before_and_after_a_command() {
    completes(&["zsh", "-f", "-i"], "bindkey -e; autoload -U compinit; compinit -u");
}
