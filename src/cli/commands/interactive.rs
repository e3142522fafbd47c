//! `astar-lab [MAP]`: the interactive lesson.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::map_flags::{LoadedMap, MapFlags};
use crate::cli::output::{Status, tell};
use crate::grading::marking::MarkingTask;
use crate::lessons::built_in::LESSONS;
use crate::mapfile::opened::Opened;
use crate::mapfile::{About, AnyFile, Bilingual};
use crate::text::Lang;
use crate::tui::app::App;
use crate::tui::app::action::{Action, Tool};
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
    /// The colors; by default dark, or mono where NO_COLOR is set or TERM is linux
    #[arg(long)]
    theme: Option<Theme>,
    /// Draw arrows and lines in plain ASCII
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: Args, lang: Lang) -> Result<Status> {
    let LoadedMap { opened, file } =
        args.flags.load(args.map.as_deref().unwrap_or(LESSONS[0].name.as_ref()), lang)?;

    let is_in_doubt = opened.ambiguity.is_some();
    let mut app = App::new(opened, lang);
    // The panel that asks about a doubt has placed the ends.
    let placed = if is_in_doubt { app.document.current.file.clone() } else { file.clone() };
    app.document.adopt(AnyFile { rules: file.rules, ..placed });
    app.display.ascii = args.ascii;
    let rules = app.document.current.file.rules.clone();
    app.add_notice(|lang| lang.join(&args.flags.rules.idle(&rules, lang)));

    if args.quiz {
        app.update(Action::Toggle(Tool::Quiz));
    }

    teach(app, args.theme, lang)
}

/// Opens the lesson on somebody's own search.
pub fn review(title: Bilingual, task: &MarkingTask, review: Review, lang: Lang) -> Result<Status> {
    let file = AnyFile {
        instance: task.world.clone().into(),
        rules: task.rules.clone(),
        about: About { title, ..About::default() },
    };
    let mut app = App::new(Opened::unsaved("map", file), lang);
    app.begin_review(review, task.strict_ties);
    teach(app, None, lang)
}

fn teach(mut app: App, theme: Option<Theme>, lang: Lang) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), lang.needs_terminal());
    let terminal = std::env::var("TERM").unwrap_or_default();
    ensure!(terminal != "dumb", lang.dumb_terminal());
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // These have too few colors to tell a wall from the floor.
    let has_few_colors =
        terminal == "linux" || terminal.starts_with("vt1") || terminal.starts_with("vt2");
    app.display.theme =
        theme.unwrap_or(if no_color || has_few_colors { Theme::Mono } else { Theme::Dark });
    match terminal::run(&mut app)
        .map_err(|error| anyhow::anyhow!("{} ({error})", lang.needs_terminal()))?
    {
        ExitReason::Quit => Ok(Status::Success),
        ExitReason::Cut { status, edits_kept } => {
            if edits_kept {
                tell(&app.lang.edits_kept());
            }
            Ok(Status::Cut(status))
        }
    }
}
