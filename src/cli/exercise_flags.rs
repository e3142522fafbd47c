//! The flags that ask for an exercise with some property, such as a search that lowers a G.
//!
//! Such exercises are found by rejection sampling: seeds are tried in order, and those whose
//! exercise lacks the property are skipped.

use anyhow::{Result, bail};

use super::output::print_notice;
use crate::lessons::exercises::{ExerciseConstraints, HeuristicQuality, MAX_CHECKED_ROUNDS};
use crate::mapfile::AnyFile;
use crate::search::Round;
use crate::text::Lang;

/// How many cells or nodes may be generated in looking for one exercise, before giving up.
const MAX_EFFORT: usize = 20_000;

/// One seed counts for at most this much effort, so that even a large map gets 20 tries.
const MAX_EFFORT_PER_SEED: usize = MAX_EFFORT / 20;

#[derive(clap::Args)]
pub struct ExerciseFlags {
    /// Skip the seeds whose search never lowers a G
    #[arg(long)]
    lowers_g: bool,
    /// Skip the seeds whose H is of another kind
    #[arg(long, value_name = "KIND")]
    h_kind: Option<HeuristicQuality>,
    /// Skip the seeds whose search does not take exactly this many rounds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..i64::from(MAX_CHECKED_ROUNDS)))]
    rounds: Option<u32>,
}

impl ExerciseFlags {
    pub fn constraints(&self) -> ExerciseConstraints {
        ExerciseConstraints {
            lowers_g: self.lowers_g,
            heuristic_quality: self.h_kind,
            has_no_ties: false,
            rounds: self.rounds.map(Round),
        }
    }
}

/// Finds `count` suitable exercises, by trying seeds from `first_seed` on. They are all
/// different, unless there are too few different ones.
pub fn find_exercises(
    is_suitable: impl Fn(&AnyFile) -> bool,
    first_seed: u64,
    count: usize,
    lang: Lang,
    generate: impl Fn(u64) -> Result<AnyFile>,
) -> Result<Vec<AnyFile>> {
    let mut exercises: Vec<AnyFile> = Vec::new();
    let mut seed = first_seed;
    let mut effort = 0;
    let mut may_repeat = false;

    while exercises.len() < count {
        let file = generate(seed)?;
        seed = seed.wrapping_add(1);
        effort += file.size().min(MAX_EFFORT_PER_SEED);

        let is_allowed =
            may_repeat || exercises.iter().all(|earlier| earlier.instance != file.instance);
        if is_allowed && is_suitable(&file) {
            exercises.push(file);
            effort = 0;
        } else if effort > MAX_EFFORT {
            if may_repeat || exercises.is_empty() {
                bail!(lang.no_such_exercise());
            }
            print_notice(&lang.exercises_repeat(exercises.len()));
            effort = 0;
            may_repeat = true;
        }
    }
    Ok(exercises)
}
