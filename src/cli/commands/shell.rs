//! `astar-lab completions` and `astar-lab man`: a shell's completion script and the manual page.
//! Both are generated from clap's definition of the commands, so they cannot fall out of date.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::output::{Status, print};

/// These words are only in the help for the interactive screen's map argument.
const MAP_LINE_MARKER: &str = "by default, the first lesson";

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  mkdir -p ~/.local/share/bash-completion/completions\n  astar-lab completions bash > ~/.local/share/bash-completion/completions/astar-lab"
)]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn completions(args: &Args, mut command: Command) -> Result<Status> {
    // clap's generator for bash escapes a hyphen in the program's name in two different ways, and
    // its script then finds no command. So it is given a name without one.
    let name = if args.shell == Shell::Bash { "astar_lab" } else { "astar-lab" };
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    let script = String::from_utf8(script)?;

    print(match args.shell {
        Shell::Bash => script.replace("default astar_lab", "default astar-lab"),
        Shell::Zsh => complete_commands_as_first_word(&script),
        _ => script,
    })?;
    Ok(Status::Success)
}

/// clap's script for zsh takes the first word to be the map, and looks for a command only in the
/// second. This removes the map's line, and lets the first word be a command or a file.
fn complete_commands_as_first_word(script: &str) -> String {
    let lines = script.split_inclusive('\n');
    let script: String = lines.filter(|line| !line.contains(MAP_LINE_MARKER)).collect();
    script
        .replace("$line[2]", "$line[1]")
        .replace(":: :_astar-lab_commands", ":: :{_astar-lab_commands; _files}")
}

/// Prints one page with every command on it. clap's own page would refer to a separate page for
/// each command, and those are not installed.
pub fn manual(command: Command) -> Result<Status> {
    let manual = Man::new(command.clone());
    let mut page = Vec::new();
    manual.render_title(&mut page)?;
    manual.render_name_section(&mut page)?;
    manual.render_synopsis_section(&mut page)?;
    manual.render_options_section(&mut page)?;

    page.extend(b".SH COMMANDS\n");
    for subcommand in command.get_subcommands() {
        page.extend(manual_section(subcommand).bytes());
    }

    manual.render_extra_section(&mut page)?;
    print(page)?;
    Ok(Status::Success)
}

/// A command's `--help`, as a subsection in roff, the markup language of manual pages.
fn manual_section(subcommand: &Command) -> String {
    // The flags under a heading, for the map and the rules, are listed once at the top of the page.
    let without_shared_flags = subcommand
        .clone()
        .mut_args(|flag| if flag.get_help_heading().is_some() { flag.hide(true) } else { flag });
    let help = without_shared_flags
        .bin_name(format!("astar-lab {}", subcommand.get_name()))
        .term_width(70)
        .render_help()
        .to_string();

    // `.nf` keeps the lines as they are, and `\&` stops a line from being read as a roff request.
    let mut section = format!(".SS {}\n.nf\n", subcommand.get_name());
    for line in help.lines() {
        section += &format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-"));
    }
    section
}
