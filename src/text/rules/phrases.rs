//! Each rule with its value as a short phrase in plain words, for the rules panel.

use crate::search::{
    Corners, Costs, Heuristic, NodeOrder, ProblemKind, Round, Rule, Rules, SearchMode, Stop, Ties,
    Update,
};
use crate::text::{Lang, Terms};

impl Lang {
    pub fn rule_phrase(self, rules: &Rules, rule: Rule) -> String {
        let Terms { node, nodes, H, .. } = self.terms(rules.kind);
        let value = self.rule_value(rules, rule);
        match rule {
            Rule::Base => say!(self, "{value} rules", "{value}规则"),
            Rule::Algorithm => {
                let name = self.algorithm_words(rules.algorithm(), rules.kind).full_name;
                say!(self, "algorithm: {name}", "算法：{name}")
            }
            Rule::Search => match rules.search_mode() {
                SearchMode::Graph | SearchMode::Tree => say!(self, "{value} search", "{value}"),
                SearchMode::Acyclic => say!(self, "tree search without cycles", "{value}"),
            },
            Rule::Limit => say!(self, "depth limit: {value}", "限深：{value}"),
            Rule::Moves => say!(self, "move {value} ways", "向 {value} 个方向走"),
            Rule::Corners => match rules.corners() {
                Corners::Never => say!(self, "never cut a corner", "不能过墙角"),
                Corners::One => say!(self, "cut a corner if one side is free", "一侧空就能过墙角"),
                Corners::Always => say!(self, "cut any corner", "总能过墙角"),
            },
            Rule::Costs => self.costs_phrase(rules.costs()),
            Rule::Heuristic => {
                let name = self.heuristic_phrase(rules.heuristic());
                say!(self, "{H}: {name}", "{H}：{name}")
            }
            Rule::Weight => say!(self, "multiply {H} by {value}", "{H} 乘以 {value}"),
            Rule::Ties => {
                let first = match rules.ties() {
                    Ties::LowH => say!(self, "lowest {H} first", "{value}"),
                    Ties::Oldest | Ties::Newest => say!(self, "{value} first", "{value}"),
                    Ties::Reading => say!(self, "reading order", "{value}"),
                    Ties::Name => say!(self, "by name", "{value}"),
                };
                say!(self, "ties: {first}", "并列：{first}")
            }
            Rule::Order => {
                let order = self.order_phrase(rules);
                say!(self, "neighbors: {order}", "邻居：{order}")
            }
            Rule::Stop => match rules.stop() {
                Stop::Open => say!(self, "stop when the goal is opened", "终点加入时停止"),
                Stop::Closed => say!(self, "stop when the goal is picked", "终点被选出时停止"),
            },
            Rule::Update => match rules.update() {
                Update::Never => say!(self, "never update a {node}", "从不更新"),
                Update::Open => say!(self, "update open {nodes}", "关闭之前可以更新"),
                Update::Reopen => {
                    say!(self, "update, and reopen closed {nodes}", "更新，可重新打开")
                }
            },
            Rule::Picks => self.picks_phrase(rules),
        }
    }

    fn costs_phrase(self, costs: Costs) -> String {
        match costs.0 {
            None => say!(self, "steps cost 1 and √2", "每步代价 1 和 √2"),
            Some((straight, diagonal)) if straight == diagonal => {
                say!(self, "a step costs {straight}", "每步代价 {straight}")
            }
            Some((straight, diagonal)) => {
                say!(
                    self,
                    "steps cost {straight} and {diagonal}",
                    "每步代价 {straight} 和 {diagonal}"
                )
            }
        }
    }

    fn heuristic_phrase(self, heuristic: Heuristic) -> String {
        match heuristic {
            Heuristic::Manhattan => say!(self, "Manhattan distance", "曼哈顿距离"),
            Heuristic::Octile => say!(self, "octile distance", "对角线距离"),
            Heuristic::Chebyshev => say!(self, "Chebyshev distance", "切比雪夫距离"),
            Heuristic::Euclidean => say!(self, "straight line", "直线距离"),
            Heuristic::Zero => say!(self, "always 0", "总是 0"),
            Heuristic::Table => say!(self, "as given", "按给定的值"),
            Heuristic::Misplaced => say!(self, "misplaced tiles", "不在位数"),
        }
    }

    fn order_phrase(self, rules: &Rules) -> String {
        match rules.kind {
            ProblemKind::Grid | ProblemKind::Puzzle => {
                rules.order().into_iter().map(|direction| direction.arrow()).collect()
            }
            ProblemKind::Graph => match rules.node_order() {
                NodeOrder::Name => say!(self, "by name", "按名字"),
                NodeOrder::File => say!(self, "file order", "按文件顺序"),
            },
        }
    }

    fn picks_phrase(self, rules: &Rules) -> String {
        if !rules.has_picks() {
            return say!(self, "no picks by hand", "没有手动改选");
        }
        let count = match rules.kind {
            ProblemKind::Grid => rules.picks.len(),
            ProblemKind::Graph | ProblemKind::Puzzle => rules.named_picks.split(',').count(),
        };
        let rounds = self.round_count(Round(count as u32));
        say!(self, "picks by hand: {rounds}", "手动改选：{rounds}")
    }
}
