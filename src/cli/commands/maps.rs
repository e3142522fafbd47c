//! `astar-lab maps`: lists the name and the title of each built-in lesson.

use anyhow::Result;
use serde_json::json;

use crate::cli::output::{Status, print, print_json};
use crate::export::align_columns;
use crate::lessons::built_in::LESSONS;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let lessons = LESSONS.iter().map(|lesson| (lesson.name, lesson.file().about.title));
    if args.json {
        let list = lessons.map(|(name, title)| json!({"name": name, "title": title.en})).collect();
        print_json(&list)?;
    } else {
        let rows: Vec<Vec<String>> =
            lessons.map(|(name, title)| vec![name.to_owned(), lang.localize(&title)]).collect();
        print(align_columns(&rows))?;
    }
    Ok(Status::Success)
}
