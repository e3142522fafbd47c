//! `astar-lab completions` and `astar-lab man`, both made from the definition of the commands.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::output::{Status, print};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  mkdir -p ~/.local/share/bash-completion/completions\n  astar-lab completions bash > ~/.local/share/bash-completion/completions/astar-lab"
)]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn completions(args: &Args, mut command: Command) -> Result<Status> {
    // The generator for bash spells a name with a hyphen in two ways, and then finds no command.
    let name = if args.shell == Shell::Bash { "astar_lab" } else { "astar-lab" };
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    let script = String::from_utf8(script)?;
    print(match args.shell {
        Shell::Bash => script.replace("default astar_lab", "default astar-lab"),
        // It takes the first word for the lesson's map, and looks for a command in the second.
        Shell::Zsh => script
            .split_inclusive('\n')
            .filter(|line| !line.contains("by default, the first lesson"))
            .collect::<String>()
            .replace("$line[2]", "$line[1]")
            .replace(":: :_astar-lab_commands", ":: :{_astar-lab_commands; _files}"),
        _ => script,
    })?;
    Ok(Status::Success)
}

/// One page for everything, so that it refers to no pages that do not exist.
pub fn manual(command: Command) -> Result<Status> {
    let (mut page, main) = (Vec::new(), Man::new(command.clone()));
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for subcommand in command.get_subcommands() {
        // The flags for the map and the rules are listed once, above.
        let own = subcommand.clone().mut_args(|flag| {
            if flag.get_help_heading().is_some() { flag.hide(true) } else { flag }
        });
        let help = own
            .bin_name(format!("astar-lab {}", subcommand.get_name()))
            .term_width(70)
            .render_help()
            .to_string();
        page.extend(format!(".SS {}\n.nf\n", subcommand.get_name()).bytes());
        page.extend(help.lines().flat_map(|line| {
            format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")).into_bytes()
        }));
    }
    main.render_extra_section(&mut page)?;
    print(page)?;
    Ok(Status::Success)
}
