//! `astar-lab [MAP]`: opens the interactive screen. `practice`, `check --show` and `judge --show`
//! also open it from here.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use crate::cli::map_flags::{LoadedMap, MapFlags};
use crate::cli::output::{Status, print_notice};
use crate::grading::marking::MarkingTask;
use crate::lessons::built_in::LESSONS;
use crate::mapfile::opened::Opened;
use crate::mapfile::{About, AnyFile, Bilingual};
use crate::text::Lang;
use crate::tui::app::App;
use crate::tui::app::action::{Action, ModeKind};
use crate::tui::app::display_options::Theme;
use crate::tui::app::review::Review;
use crate::tui::terminal;
use crate::tui::terminal::ExitReason;

#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct Args {
    /// A file, a lesson's name, or - for standard input; by default, the first lesson
    map: Option<PathBuf>,
    /// Begin in the quiz
    #[arg(long)]
    quiz: bool,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    flags: MapFlags,
}

// How the interactive screen looks.
#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct ScreenFlags {
    /// The colors; by default dark, or mono where NO_COLOR is set or TERM is linux
    #[arg(long)]
    theme: Option<Theme>,
    /// Draw arrows and lines in plain ASCII
    #[arg(long)]
    ascii: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<Status> {
    let name = args.map.as_deref().unwrap_or(LESSONS[0].name.as_ref());
    let LoadedMap { opened, mut file } = args.flags.load_for_screen(name, lang)?;

    let is_ambiguous = opened.ambiguity.is_some();
    let mut app = App::new(opened, lang);
    if is_ambiguous {
        // The legend panel has read the map and placed its start and goal, so only the rules are
        // taken from the flags.
        file = AnyFile { rules: file.rules, ..app.document.current.file.clone() };
    }
    app.document.replace_without_edit(file);

    let rules = app.document.current.file.rules.clone();
    app.add_notice(|lang| lang.join_sentences(&args.flags.rules.ineffective_notices(&rules, lang)));
    if args.quiz {
        app.update(Action::ToggleMode(ModeKind::Quiz));
    }

    run_in_terminal(app, &args.screen, lang)
}

/// Opens the interactive screen on a student's search, at its first mistake.
pub fn review(title: Bilingual, task: &MarkingTask, review: Review, lang: Lang) -> Result<Status> {
    let file = AnyFile {
        instance: task.instance.clone().into(),
        rules: task.rules.clone(),
        about: About { title, ..About::default() },
    };
    let mut app = App::new(Opened::unsaved("map", file), lang);
    app.begin_review(review, task.strict_ties);
    run_in_terminal(app, &ScreenFlags::default(), lang)
}

pub fn run_in_terminal(mut app: App, flags: &ScreenFlags, lang: Lang) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), lang.needs_terminal());
    let terminal_name = std::env::var("TERM").unwrap_or_default();
    ensure!(terminal_name != "dumb", lang.dumb_terminal());
    app.display.ascii = flags.ascii;
    app.display.theme = flags.theme.unwrap_or_else(|| default_theme(&terminal_name));

    let exit_reason =
        terminal::run(&mut app).map_err(|error| anyhow!("{} ({error})", lang.needs_terminal()))?;
    match exit_reason {
        ExitReason::Quit => Ok(Status::Success),
        ExitReason::Cut { status, edits_kept } => {
            if edits_kept {
                print_notice(&app.lang.edits_kept_for_recovery());
            }
            Ok(Status::Interrupted(status))
        }
    }
}

fn default_theme(terminal_name: &str) -> Theme {
    let wants_no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // These terminals have too few colors to tell a wall from the floor.
    let has_few_colors = terminal_name == "linux"
        || terminal_name.starts_with("vt1")
        || terminal_name.starts_with("vt2");
    if wants_no_color || has_few_colors { Theme::Mono } else { Theme::Dark }
}
