//! The words for the rules that say what H is.

use super::words::RuleWords;
use crate::search::{Costs, Heuristic, ProblemKind, Rule, Rules, Weight};
use crate::text::{Lang, Terms};

impl Lang {
    pub(super) fn heuristic_words(self, rules: &Rules) -> RuleWords {
        let Terms { H, .. } = self.terms(rules.kind);
        let name = self.heuristic_phrase(rules.heuristic());
        RuleWords {
            chinese_name: "启发函数",
            chinese_value: Some(Self::Zh.heuristic_name(rules.heuristic())),
            chinese_valid_values: None,
            phrase: say!(self, "{H}: {name}", "{H}：{name}"),
            explanation: self.explain_heuristic(rules),
            help: "How H estimates the cost from a node to the goal",
        }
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

    fn explain_heuristic(self, rules: &Rules) -> String {
        let Terms { H, .. } = self.terms(rules.kind);
        match rules.heuristic() {
            Heuristic::Manhattan => match rules.kind {
                ProblemKind::Grid | ProblemKind::Graph => say!(
                    self,
                    "{H} is the cost of straight steps across and down to the goal, ignoring walls.",
                    "{H} 是只用直走到达终点的代价，不考虑墙（曼哈顿距离）。"
                ),
                ProblemKind::Puzzle => say!(
                    self,
                    "{H} adds up the rows and columns between each tile and its place. The blank does not count.",
                    "{H} 是每个数码到目标位置的行数与列数之和（曼哈顿距离），空格不计。"
                ),
            },
            Heuristic::Octile => say!(
                self,
                "{H} is the cost of diagonal steps, then straight ones, ignoring walls.",
                "{H} 是先斜走再直走到达终点的代价，不考虑墙。"
            ),
            Heuristic::Chebyshev => say!(
                self,
                "{H} is the cost of the longer of the two distances, across or down.",
                "{H} 是横向、纵向两个距离中较大者的代价。"
            ),
            Heuristic::Euclidean if rules.costs() != Costs::EXACT => say!(
                self,
                "{H} is the straight line to the goal, rounded down to two decimals.",
                "{H} 是到终点的直线距离，保留两位小数，其余舍去。"
            ),
            Heuristic::Euclidean => say!(
                self,
                "{H} is the straight line to the goal, to two decimals.",
                "{H} 是到终点的直线距离，保留两位小数。"
            ),
            Heuristic::Misplaced => say!(
                self,
                "{H} counts the tiles that are out of place. The blank does not count.",
                "{H} 是不在目标位置的数码个数，空格不计。"
            ),
            Heuristic::Table => say!(
                self,
                "Each node's {H} is given with the graph.",
                "每个节点的 {H} 由图直接给出。"
            ),
            Heuristic::Zero => say!(
                self,
                "{H} is 0: the search has no sense of direction.",
                "{H} = 0：搜索没有方向感。"
            ),
        }
    }

    pub(super) fn weight_words(self, rules: &Rules) -> RuleWords {
        let Terms { H, .. } = self.terms(rules.kind);
        let weight = rules.weight();
        RuleWords {
            chinese_name: "权重",
            chinese_value: None,
            chinese_valid_values: Some("0 到 100 的数，最多两位小数".to_owned()),
            phrase: say!(self, "multiply {H} by {weight}", "{H} 乘以 {weight}"),
            explanation: self.explain_weight(rules),
            help: "A factor that H is multiplied by",
        }
    }

    fn explain_weight(self, rules: &Rules) -> String {
        let Terms { H, .. } = self.terms(rules.kind);
        let value = rules.value_text(Rule::Weight);
        match rules.weight() {
            Weight::ONE => say!(self, "{H} counts as it is.", "{H} 保持原值。"),
            _ => say!(
                self,
                "{H} is multiplied by {value}. Above 1, it can overestimate.",
                "{H} 乘以 {value}。大于 1 时可能高估。"
            ),
        }
    }
}
