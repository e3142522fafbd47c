//! `astar-lab maps`

use anyhow::Result;
use serde_json::json;

use crate::cli::output::{Status, print, print_json};
use crate::export::columns;
use crate::lessons::built_in::LESSONS;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let titled = LESSONS.iter().map(|lesson| (lesson.name, lesson.file().about.title));
    if args.json {
        print_json(
            &titled.map(|(name, title)| json!({"name": name, "title": title.en})).collect(),
        )?;
    } else {
        print(columns(
            &titled.map(|(name, title)| vec![name.to_owned(), lang.of(&title)]).collect::<Vec<_>>(),
        ))?;
    }
    Ok(Status::Success)
}
