//! What the rules and their values are called. In English these are the names that flags use.

use crate::search::{
    Corners, Costs, Heuristic, NodeOrder, ProblemKind, Rule, RuleSet, Rules, SearchMode, Stop,
    Ties, Update,
};
use crate::text::Lang;

impl Lang {
    pub fn rule_name(self, rule: Rule) -> String {
        let zh = match rule {
            Rule::Base => "规则集",
            Rule::Algorithm => "算法",
            Rule::Moves => "方向数",
            Rule::Corners => "过墙角",
            Rule::Costs => "代价",
            Rule::Heuristic => "启发函数",
            Rule::Weight => "权重",
            Rule::Ties => "并列",
            Rule::Order => "检查顺序",
            Rule::Stop => "停止",
            Rule::Update => "更新",
            Rule::Picks => "手动指定",
            Rule::Search => "搜索方式",
            Rule::Limit => "限深",
        };
        self.choose(rule.to_string(), zh.to_owned())
    }

    /// The name of the value that a rule currently has.
    pub fn rule_value(self, rules: &Rules, rule: Rule) -> String {
        match self {
            Self::En => rules.value_text(rule),
            Self::Zh => rule_value_in_chinese(rules, rule),
        }
    }

    /// Lists the directions in the order in which the rules try them.
    pub(super) fn direction_order(self, rules: &Rules) -> String {
        let names: Vec<String> =
            rules.order().into_iter().map(|direction| self.direction_name(direction)).collect();
        names.join(self.list_comma())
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

    pub(in crate::text) fn heuristic_name(self, heuristic: Heuristic) -> String {
        let zh = match heuristic {
            Heuristic::Manhattan => "曼哈顿",
            Heuristic::Octile => "对角线",
            Heuristic::Chebyshev => "切比雪夫",
            Heuristic::Euclidean => "欧氏",
            Heuristic::Zero => "零",
            Heuristic::Table => "查表",
            Heuristic::Misplaced => "不在位数",
        };
        self.choose(heuristic.to_string(), zh.to_owned())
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

fn rule_value_in_chinese(rules: &Rules, rule: Rule) -> String {
    let lang = Lang::Zh;
    match rule {
        Rule::Algorithm => lang.algorithm_name(rules.algorithm()),
        Rule::Heuristic => lang.heuristic_name(rules.heuristic()),
        Rule::Base => match rules.base() {
            RuleSet::Simple => "简化".into(),
            RuleSet::Textbook => "教科书".into(),
            RuleSet::Diagonal => "斜走".into(),
            RuleSet::Benchmark => "基准测试".into(),
        },
        Rule::Search => match rules.search_mode() {
            SearchMode::Graph => "图搜索".into(),
            SearchMode::Tree => "树搜索".into(),
            SearchMode::Acyclic => "无环树搜索".into(),
        },
        Rule::Corners => match rules.corners() {
            Corners::Never => "不允许".into(),
            Corners::One => "一侧空即可".into(),
            Corners::Always => "总是允许".into(),
        },
        Rule::Ties => match rules.ties() {
            Ties::LowH => format!("{} 最小", lang.terms(rules.kind).H),
            Ties::Oldest => "最先加入".into(),
            Ties::Newest => "最后加入".into(),
            Ties::Reading => "先行后列".into(),
            Ties::Name => "按名字".into(),
        },
        Rule::Order => match rules.kind {
            ProblemKind::Graph => match rules.node_order() {
                NodeOrder::Name => "按名字".into(),
                NodeOrder::File => "按文件顺序".into(),
            },
            ProblemKind::Grid | ProblemKind::Puzzle => lang.direction_order(rules),
        },
        Rule::Stop => match rules.stop() {
            Stop::Open => "终点加入时".into(),
            Stop::Closed => "终点关闭时".into(),
        },
        Rule::Update => match rules.update() {
            Update::Never => "从不".into(),
            Update::Open => "关闭之前".into(),
            Update::Reopen => "可重新打开".into(),
        },
        Rule::Limit if rules.depth_limit.is_none() => "不限".into(),
        Rule::Costs if rules.costs() == Costs::EXACT => "精确值".into(),
        // These values are numbers or the names of nodes, which need no translation.
        Rule::Costs | Rule::Limit | Rule::Moves | Rule::Weight | Rule::Picks => {
            rules.value_text(rule)
        }
    }
}
