//! `astar-lab convert`

use std::path::PathBuf;

use anyhow::Result;

use super::options::{Loaded, MAP_HELP, MapFlags};
use super::output::{Status, print, tell};
use crate::mapfile::write;
use crate::text::{Lang, clean};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Movingai,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  astar-lab convert maze.csv --start 0,0 --goal 9,9 > maze.txt")]
pub struct Args {
    #[arg(help = MAP_HELP)]
    map: PathBuf,
    /// Our format, or Moving AI's
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    flags: MapFlags,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let Loaded { opened, mut file } = args.flags.load_aloud(&args.map, lang)?;
    let (text, losses) = match args.format {
        Format::Text => {
            let hidden = file.mark_stale_notes(&opened.file);
            lang.notes_hidden(&hidden).lines().for_each(tell);
            (file.to_string(), Vec::new())
        }
        Format::Movingai => write::moving_ai(&file),
    };
    if !losses.is_empty() {
        tell(&lang.losses(&losses));
    }
    let safe: String = text.lines().map(|line| clean(line) + "\n").collect();
    if safe != text {
        tell(&lang.controls_dropped());
    }
    print(safe)?;
    Ok(Status::Success)
}
