//! Looks up the words for a rule, and names whole sets of rules.

use super::words::RuleWords;
use crate::search::{ProblemKind, Rule, Rules, SearchMode};
use crate::text::Lang;

impl Lang {
    /// The words for `rule`, with the value that it has in `rules`.
    pub fn rule_words(self, rules: &Rules, rule: Rule) -> RuleWords {
        match rule {
            Rule::Base => self.base_words(rules),
            Rule::Algorithm => self.algorithm_rule_words(rules),
            Rule::Search => self.search_mode_words(rules),
            Rule::Limit => self.limit_words(rules),
            Rule::Moves => self.moves_words(rules),
            Rule::Corners => self.corners_words(rules),
            Rule::Costs => self.costs_words(rules),
            Rule::Heuristic => self.heuristic_words(rules),
            Rule::Weight => self.weight_words(rules),
            Rule::Ties => self.ties_words(rules),
            Rule::Order => self.order_words(rules),
            Rule::Stop => self.stop_words(rules),
            Rule::Update => self.update_words(rules),
            Rule::Picks => self.picks_words(rules),
        }
    }

    pub fn rule_name(self, rule: Rule) -> String {
        self.choose(rule.word(), self.rule_words(&Rules::default(), rule).chinese_name).to_owned()
    }

    /// The name of the value that a rule currently has.
    pub fn rule_value(self, rules: &Rules, rule: Rule) -> String {
        let translation = self.choose(None, self.rule_words(rules, rule).chinese_value);
        translation.unwrap_or_else(|| rules.value_text(rule))
    }

    pub fn rule_phrase(self, rules: &Rules, rule: Rule) -> String {
        self.rule_words(rules, rule).phrase
    }

    pub fn explain_rule(self, rules: &Rules, rule: Rule) -> String {
        self.rule_words(rules, rule).explanation
    }

    /// Names the base rule set and everything that differs from it: `simple rules, moves 8`.
    pub fn rules_summary(self, rules: &Rules) -> String {
        let base = self.rule_value(rules, Rule::Base);
        let mut parts = vec![say!(self, "{base} rules", "{base}规则")];
        // A limit is shown beside the round, as every bound is.
        for rule in rules.changes().into_iter().filter(|&rule| rule != Rule::Limit) {
            parts.push(self.rule_with_value(rules, rule));
        }
        if rules.has_picks() {
            parts.push(say!(self, "own picks", "手动改选"));
        }
        parts.join(self.comma())
    }

    /// Names one side of a comparison by its algorithm, and by how else it differs from the other.
    pub fn comparison_side_name(self, rules: &Rules, other: &Rules) -> String {
        let mut parts = vec![self.rule_with_value(rules, Rule::Algorithm)];
        let has_bound = rules.bound_kind().or(other.bound_kind()).is_some();
        for rule in rules.differences(other) {
            match rule {
                Rule::Algorithm => {}
                // The bound is named in its place, and implies a tree search without cycles.
                Rule::Limit => {}
                Rule::Search if has_bound && rules.search_mode() != SearchMode::Tree => {}
                Rule::Heuristic => parts.push(match rules.kind {
                    ProblemKind::Grid | ProblemKind::Graph => self.rule_with_value(rules, rule),
                    // A puzzle's two heuristics are clear without a label, which would not fit.
                    ProblemKind::Puzzle => self.rule_value(rules, rule),
                }),
                _ => parts.push(self.rule_with_value(rules, rule)),
            }
        }
        parts.join(self.comma())
    }

    /// A rule with its value, such as `moves 8`. A value that is clear by itself stands alone.
    pub fn rule_with_value(self, rules: &Rules, rule: Rule) -> String {
        match rule {
            Rule::Algorithm => self.algorithm_name(rules.algorithm()),
            Rule::Heuristic if self == Self::En => rules.value_text(rule),
            Rule::Search => self.rule_value(rules, rule) + self.choose(" search", ""),
            _ => [self.rule_name(rule), self.rule_value(rules, rule)].join(self.choose(" ", "：")),
        }
    }
}
