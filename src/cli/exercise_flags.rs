//! The flags that ask for exercises with something to teach, and the search for their seeds.

use anyhow::{Result, bail};

use crate::lessons::exercises::{ExerciseConstraints, HKind};
use crate::mapfile::AnyFile;
use crate::text::Lang;

/// About how many cells or nodes are made for one exercise before the wish is given up.
const PATIENCE: usize = 20_000;

#[derive(clap::Args)]
pub struct ExerciseFlags {
    /// Skip the seeds whose search never lowers a G
    #[arg(long)]
    lowers_g: bool,
    /// Skip the seeds whose H is of another kind
    #[arg(long, value_name = "KIND")]
    h_kind: Option<HKind>,
}

impl ExerciseFlags {
    pub fn constraints(&self) -> ExerciseConstraints {
        ExerciseConstraints { lowers_g: self.lowers_g, h: self.h_kind, has_no_ties: false }
    }
}

/// Exercises from one seed after another. None repeats an earlier one while there are others.
pub fn exercises(
    wish: ExerciseConstraints,
    first: u64,
    count: usize,
    lang: Lang,
    make: impl Fn(u64) -> Result<AnyFile>,
) -> Result<Vec<AnyFile>> {
    let (mut files, mut seeds) =
        (Vec::<AnyFile>::new(), (0..).map(|step| first.wrapping_add(step)));
    let (mut spent, mut may_repeat) = (0, false);
    while files.len() < count
        && let Some(seed) = seeds.next()
    {
        let file = make(seed)?;
        spent += file.size().min(PATIENCE / 20);
        if (may_repeat || files.iter().all(|earlier| earlier.instance != file.instance))
            && wish.is_met_by(&file)
        {
            files.push(file);
            spent = 0;
        } else if spent > PATIENCE {
            if may_repeat || files.is_empty() {
                bail!(lang.no_such_exercise());
            }
            super::output::tell(&lang.exercises_repeat(files.len()));
            (spent, may_repeat) = (0, true);
        }
    }
    Ok(files)
}
