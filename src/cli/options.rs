//! The flags that commands share: how to read a map, its ends, and the rules.

use std::path::Path;

use anyhow::{Result, anyhow};
use clap::{Arg, ArgMatches, Command};

use super::output::tell;
use crate::grid::{Endpoint, MapError, Pos, cut};
use crate::mapfile::opened::{FileError, Opened};
use crate::mapfile::{Fault, Hints, Legend, MapFile, ReadError};
use crate::search::{AnySearch, Domain, Rule, Rules, Timeline, World};
use crate::system::disk;
use crate::text::{Lang, name};

pub const MAP_HELP: &str = "A file, a lesson's name, or - for standard input";

/// One flag for each rule. The values are checked later, when the language is known.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct RuleFlags(Vec<(Rule, String)>);

impl RuleFlags {
    pub fn apply(&self, rules: &mut Rules, lang: Lang) -> Result<()> {
        for (rule, value) in &self.0 {
            // The named set comes first, and replaces all of the map's own settings.
            if *rule == Rule::Base {
                *rules = Rules::on(rules.domain);
            }
            rules.set(*rule, value).map_err(|error| anyhow!("--{}", lang.rule_error(&error)))?;
        }
        Ok(())
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.0.iter().any(|&(given, _)| given == rule)
    }

    /// A sentence for each flag that the rules in force leave with no effect.
    pub fn idle(&self, rules: &Rules, lang: Lang) -> Vec<String> {
        let notice = |&(rule, _): &(Rule, String)| {
            rules.overriding(rule).map(|other| lang.idle_flag(rule, other, &rules.in_force(other)))
        };
        self.0.iter().filter_map(notice).collect()
    }

    pub fn tell_of_idle(&self, rules: &Rules, lang: Lang) {
        self.idle(rules, lang).iter().for_each(|notice| tell(notice));
    }
}

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Rule::ALL.iter().chain([&Rule::Search]).map(|rule| {
            let [grid, graph] = [Domain::Grid, Domain::Graph].map(|domain| rule.possible(domain));
            let help = if grid == graph { grid } else { format!("{grid}; on a graph: {graph}") };
            let flag = Arg::new(rule.to_string()).long(rule.to_string()).value_name("VALUE");
            flag.help(help).help_heading("Rules").allow_negative_numbers(true)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |&rule: &Rule| Some((rule, matches.get_one::<String>(&rule.to_string())?.clone()));
        Ok(Self(Rule::ALL.iter().chain([&Rule::Search]).filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct LegendFlag {
    /// What the map's symbols mean, such as "wall=0,4 floor=1 start=2 goal=3"
    #[arg(long, help_heading = "Map")]
    legend: Option<String>,
}

impl LegendFlag {
    pub fn parse(&self, lang: Lang) -> Result<Legend> {
        self.legend
            .as_deref()
            .unwrap_or_default()
            .parse()
            .map_err(|error| anyhow!(lang.legend_error(&error)))
    }
}

#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct MapFlags {
    /// Start here, and not where the map says
    #[arg(long, value_name = "X,Y", help_heading = "Map")]
    start: Option<String>,
    /// End here, and not where the map says
    #[arg(long, value_name = "X,Y", help_heading = "Map")]
    goal: Option<String>,
    #[command(flatten)]
    legend: LegendFlag,
    /// Where MAP is a Moving AI scenario: which problem, from 1
    #[arg(long, value_name = "N", help_heading = "Map")]
    problem: Option<usize>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// A map as it was read, and the same with the flags applied.
pub struct Loaded {
    pub opened: Opened,
    pub file: MapFile,
}

impl MapFlags {
    fn open(&self, name: &Path, can_ask: bool, lang: Lang) -> Result<Opened> {
        let hints = Hints { legend: self.legend.parse(lang)?, ends: self.ends(lang)?, can_ask };
        disk::open(name, &hints, self.problem).map_err(|failure| {
            let is_bare_name = name.components().count() == 1 && name.extension().is_none();
            let could_be_lesson = is_bare_name && matches!(failure.error.fault, Fault::NotFound);
            anyhow!(
                lang.file_error(&failure)
                    + &if could_be_lesson { lang.see_lessons() } else { String::new() }
            )
        })
    }

    /// Loads a map for the lesson, which shows its notices and asks about its doubts.
    pub fn load(&self, name: &Path, lang: Lang) -> Result<Loaded> {
        let opened = self.open(name, true, lang)?;
        let mut file = opened.file.clone();
        if opened.doubt.is_some() {
            // Whether an end is on a wall depends on the answer.
            self.rules.apply(&mut file.rules, lang)?;
        } else {
            file = self.apply(file, name, lang)?;
        }
        Ok(Loaded { file, opened })
    }

    /// Loads a map, and says on stderr how it was read.
    pub fn load_aloud(&self, name: &Path, lang: Lang) -> Result<Loaded> {
        let loaded = self.load_for_any_rules(name, lang)?;
        self.rules.tell_of_idle(&loaded.file.rules, lang);
        Ok(loaded)
    }

    /// The same, for a command that knows better which flags have no effect.
    pub fn load_for_any_rules(&self, name: &Path, lang: Lang) -> Result<Loaded> {
        let opened = self.open(name, false, lang)?;
        if !opened.notices.is_empty() {
            tell(&lang.notices(&lang.file_name(name), &opened.notices));
        }
        Ok(Loaded { file: self.apply(opened.file.clone(), name, lang)?, opened })
    }

    fn ends(&self, lang: Lang) -> Result<[Option<Pos>; 2]> {
        let parse = |flag: &str, text: &Option<String>| {
            text.as_ref()
                .map(|text| {
                    Pos::parse(text).ok_or_else(|| anyhow!(lang.bad_cell(flag, &cut(text))))
                })
                .transpose()
        };
        Ok([parse("start", &self.start)?, parse("goal", &self.goal)?])
    }

    /// The map and the rules for a command that searches.
    pub fn problem(&self, name: &Path, lang: Lang) -> Result<(World, Rules)> {
        let file = self.load_aloud(name, lang)?.file;
        Ok((world_of(&file, name, lang)?, file.rules))
    }

    pub fn apply(&self, mut file: MapFile, name: &Path, lang: Lang) -> Result<MapFile> {
        self.rules.apply(&mut file.rules, lang)?;
        for (end, pos) in [Endpoint::Start, Endpoint::Goal].into_iter().zip(self.ends(lang)?) {
            let Some(pos) = pos else { continue };
            file.grid.check(end, pos).map_err(|error| map_error(error, &file, name, lang))?;
            *file.endpoint(end) = Some(pos);
        }
        Ok(file)
    }
}

pub fn world_of(file: &MapFile, name: &Path, lang: Lang) -> Result<World> {
    file.map().map(World::Grid).map_err(|error| map_error(error, file, name, lang))
}

fn map_error(error: MapError, file: &MapFile, name: &Path, lang: Lang) -> anyhow::Error {
    let advice = if let MapError::Missing(_) = error { lang.give_ends() } else { String::new() };
    anyhow!(lang.file_error(&FileError::new(name, ReadError::of_end(error, &file.grid))) + &advice)
}

/// Runs a file's search to its verdict.
pub fn finish(file: &MapFile, name: &Path, lang: Lang) -> Result<Timeline> {
    let timeline = Timeline::finished(&world_of(file, name, lang)?, file.rules.clone());
    tell_of_refused_pick(timeline.search(), lang);
    Ok(timeline)
}

pub fn tell_of_refused_pick(search: &AnySearch, lang: Lang) {
    if let Some((round, id)) = search.refused_pick() {
        tell(&lang.pick_refused(round, &name(search.problem(), id)));
    }
}
