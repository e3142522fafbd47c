//! Everything that is said about one rule. `movement.rs`, `heuristic.rs` and `search_loop.rs` have a
//! function for each rule that fills this in.

/// The words for a rule and its present value. In English, the name, the value and the valid values
/// are what a flag takes, so only their translations are here.
pub struct RuleWords {
    pub chinese_name: &'static str,
    /// It is `None` if the value needs no translation, like a number or a node's name.
    pub chinese_value: Option<String>,
    /// It is `None` if the valid values are a list of keywords, which are the same in Chinese.
    pub chinese_valid_values: Option<String>,
    /// The rule with its value in a few plain words, for the rules panel.
    pub phrase: String,
    /// What the rule does with this value, in one line.
    pub explanation: String,
    /// What the rule means, for `--help`.
    pub help: &'static str,
}
