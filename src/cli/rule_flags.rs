//! The flags that set the rules of the search, such as `--moves 8`. There is one for each `Rule`,
//! so they are built with clap's builder interface and not derived.

use anyhow::{Result, anyhow};
use clap::{Arg, ArgMatches, Command};

use super::output::print_notices;
use super::rule_help;
use crate::search::{ProblemKind, Rule, Rules};
use crate::text::Lang;

/// The rule flags that were given, with their values as typed. The values are checked later, when
/// the language and the kind of problem are known.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct RuleFlags {
    given: Vec<(Rule, String)>,
}

impl RuleFlags {
    /// Changes a map's rules as the flags say.
    pub fn apply(&self, rules: &mut Rules, lang: Lang) -> Result<()> {
        for (rule, value) in &self.given {
            // `--rules` comes first, and replaces all of the map's own settings.
            if *rule == Rule::Base {
                *rules = Rules::for_kind(rules.kind);
            }
            rules.set(*rule, value).map_err(|error| anyhow!("--{}", lang.rule_error(&error)))?;
        }
        Ok(())
    }

    /// The rules that the flags would give a graph, if they are a tree search. A grid has none, and
    /// a command that generates its grids cannot advise converting one.
    pub fn tree_search_on_graph(&self) -> Option<Rules> {
        let mut rules = Rules::for_kind(ProblemKind::Graph);
        self.apply(&mut rules, Lang::En).ok()?;
        rules.is_tree().then_some(rules)
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.given.iter().any(|&(given, _)| given == rule)
    }

    /// A sentence for each flag that has no effect because another rule overrides it, as
    /// `--algorithm dijkstra` overrides `--heuristic`.
    pub fn ineffective_notices(&self, rules: &Rules, lang: Lang) -> Vec<String> {
        let mut notices = Vec::new();
        for &(rule, _) in &self.given {
            if let Some(overriding) = rules.overriding(rule) {
                notices.push(lang.flag_has_no_effect(
                    rule,
                    overriding,
                    &rules.value_text(overriding),
                ));
            }
        }
        notices
    }

    pub fn report_ineffective(&self, rules: &Rules, lang: Lang) {
        print_notices(self.ineffective_notices(rules, lang));
    }
}

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Rule::FOR_ANY_KIND.iter().map(|rule| {
            Arg::new(rule.to_string())
                .long(rule.to_string())
                .value_name("VALUE")
                .help(rule_help::help(*rule))
                .help_heading("Rules (a default applies unless the map sets that rule)")
                .allow_negative_numbers(true)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for &rule in Rule::FOR_ANY_KIND {
            if let Some(value) = matches.get_one::<String>(&rule.to_string()) {
                given.push((rule, value.clone()));
            }
        }
        Ok(Self { given })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
