//! The text that `--help` shows for each rule's flag: its meaning, its values and its default.
//!
//! The values and the defaults come from the rules themselves, so the help cannot disagree with
//! the search.

use crate::search::{Moves, ProblemKind, Rule, Rules};
use crate::text::Lang;

const KINDS: [ProblemKind; 3] = [ProblemKind::Grid, ProblemKind::Graph, ProblemKind::Puzzle];

/// The rule's meaning, and then a line of values for each kind of problem that has the rule. Kinds
/// with the same values share a line.
pub fn help(rule: Rule) -> String {
    let mut lines: Vec<(Vec<&str>, String)> = Vec::new();
    for kind in KINDS {
        if !Rule::all_for(kind).contains(&rule) {
            continue;
        }
        let values =
            format!("{} [default: {}]", rule.valid_values(kind), default_value(rule, kind));
        match lines.iter_mut().find(|(_, other_values)| *other_values == values) {
            Some((kinds, _)) => kinds.push(plural_name(kind)),
            None => lines.push((vec![plural_name(kind)], values)),
        }
    }

    let mut help = Lang::En.rule_words(&Rules::default(), rule).help.to_owned();
    for (kinds, values) in lines {
        let label = if kinds.len() == KINDS.len() {
            "Values".to_owned()
        } else {
            format!("On {}", kinds.join(" and "))
        };
        help += &format!("\n{label}: {values}");
    }
    help
}

fn default_value(rule: Rule, kind: ProblemKind) -> String {
    let rules = Rules::for_kind(kind);
    let value = rules.value_text(rule);
    if value.is_empty() {
        return "none".to_owned();
    }

    // A grid's costs and heuristic have other defaults when it has diagonal steps.
    if Rule::Moves.applies_to(kind) && matches!(rule, Rule::Costs | Rule::Heuristic) {
        let diagonal_value = Rules { moves: Some(Moves::Eight), ..rules }.value_text(rule);
        if diagonal_value != value {
            return format!("{value}, or {diagonal_value} with 8 moves");
        }
    }
    value
}

fn plural_name(kind: ProblemKind) -> &'static str {
    match kind {
        ProblemKind::Grid => "grids",
        ProblemKind::Graph => "graphs",
        ProblemKind::Puzzle => "puzzles",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value_lines(rule: Rule) -> Vec<String> {
        help(rule).lines().skip(1).map(str::to_owned).collect()
    }

    #[test]
    fn the_help_gives_the_values_and_the_default_for_each_kind_that_has_the_rule() {
        assert_eq!(value_lines(Rule::Stop), ["Values: open, closed [default: closed]"]);
        assert_eq!(value_lines(Rule::Moves), ["On grids: 4, 8 [default: 4]"]);
        assert_eq!(
            value_lines(Rule::Search),
            ["On graphs and puzzles: graph, tree, acyclic [default: graph]"]
        );

        let heuristic = value_lines(Rule::Heuristic);
        assert!(heuristic[0].ends_with("[default: manhattan, or octile with 8 moves]"));
        assert_eq!(heuristic[1], "On graphs: table, zero [default: table]");
        assert_eq!(heuristic[2], "On puzzles: manhattan, misplaced, zero [default: manhattan]");
    }
}
