//! What the rules and their values are called. In English these are the names that flags use.

use super::Lang;
use crate::search::{Algorithm, Heuristic, ProblemKind, Rule, Rules};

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
        };
        self.choose(rule.to_string(), zh.to_owned())
    }

    /// A rule's value in force.
    pub fn rule_value(self, rules: &Rules, rule: Rule) -> String {
        let value = rules.in_force(rule);
        let zh = match (rule, value.as_str()) {
            _ if self == Self::En => return value,
            (Rule::Algorithm, _) => return self.algorithm(rules.algorithm()),
            (Rule::Heuristic, _) => return self.heuristic_name(rules.heuristic()),
            (Rule::Order | Rule::Ties, "name") => "按名字",
            (Rule::Order, "file") => "按文件顺序",
            (Rule::Order, _) => {
                return rules
                    .order()
                    .into_iter()
                    .map(|way| self.direction(way))
                    .collect::<Vec<_>>()
                    .join("、");
            }
            (Rule::Search, "graph") => "图搜索",
            (Rule::Search, "tree") => "树搜索",
            (Rule::Search, "acyclic") => "无环树搜索",
            (Rule::Base, "simple") => "简化",
            (Rule::Base, "textbook") => "教科书",
            (Rule::Base, "diagonal") => "斜走",
            (Rule::Base, "benchmark") => "基准测试",
            (Rule::Corners, "never") => "不允许",
            (Rule::Corners, "one") => "一侧空即可",
            (Rule::Corners, "always") => "总是允许",
            (Rule::Costs, "exact") => "精确值",
            (Rule::Ties, "low-h") => return format!("{} 最小", self.terms(rules.kind).H),
            (Rule::Ties, "oldest") => "最先加入",
            (Rule::Ties, "newest") => "最后加入",
            (Rule::Ties, "reading") => "先行后列",
            (Rule::Stop, "open") => "终点加入时",
            (Rule::Stop, "closed") => "终点关闭时",
            (Rule::Update, "never") => "从不",
            (Rule::Update, "open") => "关闭之前",
            (Rule::Update, "reopen") => "可重新打开",
            _ => return value,
        };
        zh.to_owned()
    }

    /// The named set and what differs from it: `simple rules, moves 8`.
    pub fn rules_summary(self, rules: &Rules) -> String {
        let base = self.rule_value(rules, Rule::Base);
        let mut parts = vec![say!(self, "{base} rules", "{base}规则")];
        parts.extend(rules.changes().into_iter().map(|rule| self.setting(rules, rule)));
        parts.extend(rules.has_picks().then(|| say!(self, "own picks", "手动改选")));
        parts.join(self.choose(", ", "，"))
    }

    /// One side of a comparison: its algorithm, and how else it differs from the other.
    pub fn side_name(self, rules: &Rules, other: &Rules) -> String {
        let differences =
            rules.differences(other).into_iter().filter(|&rule| rule != Rule::Algorithm);
        let parts: Vec<String> = std::iter::once(Rule::Algorithm)
            .chain(differences)
            .map(|rule| match rule {
                // A puzzle's two need no label, which would not fit.
                Rule::Heuristic if rules.kind == ProblemKind::Puzzle => {
                    self.rule_value(rules, rule)
                }
                _ => self.setting(rules, rule),
            })
            .collect();
        parts.join(self.choose(", ", "，"))
    }

    pub(super) fn heuristic_name(self, heuristic: Heuristic) -> String {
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

    pub fn algorithm(self, algorithm: Algorithm) -> String {
        match algorithm {
            Algorithm::AStar => "A*".to_owned(),
            Algorithm::Dijkstra => "Dijkstra".to_owned(),
            Algorithm::Greedy => say!(self, "greedy", "贪心算法"),
            Algorithm::Bfs => say!(self, "bfs", "广度优先"),
            Algorithm::Dfs => say!(self, "dfs", "深度优先"),
        }
    }

    pub fn setting(self, rules: &Rules, rule: Rule) -> String {
        match rule {
            Rule::Algorithm => self.algorithm(rules.algorithm()),
            Rule::Heuristic if self == Self::En => rules.in_force(rule),
            Rule::Search => self.rule_value(rules, rule) + self.choose(" search", ""),
            _ => [self.rule_name(rule), self.rule_value(rules, rule)].join(self.choose(" ", "：")),
        }
    }
}
