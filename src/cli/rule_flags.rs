//! One flag for each rule.

use anyhow::{Result, anyhow};
use clap::{Arg, ArgMatches, Command};

use super::output::tell;
use crate::search::{ProblemKind, Rule, Rules};
use crate::text::Lang;

/// One flag for each rule. The values are checked later, when the language is known.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct RuleFlags(Vec<(Rule, String)>);

impl RuleFlags {
    pub fn apply(&self, rules: &mut Rules, lang: Lang) -> Result<()> {
        for (rule, value) in &self.0 {
            // The named set comes first, and replaces all of the map's own settings.
            if *rule == Rule::Base {
                *rules = Rules::for_kind(rules.kind);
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
            let [grid, graph] =
                [ProblemKind::Grid, ProblemKind::Graph].map(|domain| rule.possible(domain));
            let mut help =
                if grid == graph { grid.clone() } else { format!("{grid}; on a graph: {graph}") };
            let puzzle = rule.possible(ProblemKind::Puzzle);
            if puzzle != grid && puzzle != graph {
                help += &format!("; on a puzzle: {puzzle}");
            }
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
