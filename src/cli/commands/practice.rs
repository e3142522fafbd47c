//! `astar-lab practice`: opens the interactive screen on short questions.

use anyhow::Result;

use super::interactive::{ScreenFlags, run_in_terminal};
use crate::cli::output::Status;
use crate::lessons::built_in::LESSONS;
use crate::mapfile::opened::Opened;
use crate::practice::{PracticeOptions, Skill};
use crate::text::Lang;
use crate::tui::app::App;

#[derive(clap::Args)]
pub struct Args {
    /// Ask about this skill alone
    #[arg(long, value_name = "NAME", ignore_case = true)]
    skill: Option<Skill>,
    /// Give everyone the same questions, whatever their progress
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Forget the saved progress, and start again
    #[arg(long)]
    reset: bool,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    // An app always has a map. This one is replaced by the first question before anything is drawn.
    let lesson = LESSONS[0];
    let mut app = App::new(Opened::unsaved(lesson.name, lesson.file()), lang);
    app.begin_practice(PracticeOptions { skill: args.skill, seed: args.seed, resets: args.reset });
    run_in_terminal(app, &args.screen, lang)
}
