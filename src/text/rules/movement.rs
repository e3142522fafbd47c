//! The words for the rules that say where a step may lead, what it costs, and which is tried first.

use super::words::RuleWords;
use crate::grid::Direction;
use crate::search::{Corners, Costs, Moves, NodeOrder, ProblemKind, Rule, Rules};
use crate::text::{Lang, Terms};

impl Lang {
    pub(super) fn moves_words(self, rules: &Rules) -> RuleWords {
        let moves = rules.moves();
        RuleWords {
            chinese_name: "方向数",
            chinese_value: None,
            chinese_valid_values: None,
            phrase: say!(self, "move {moves} ways", "向 {moves} 个方向走"),
            explanation: self.explain_moves(rules),
            help: "How many neighbors a cell has: 8 allows diagonal steps",
        }
    }

    fn explain_moves(self, rules: &Rules) -> String {
        match rules.moves() {
            Moves::Four => say!(self, "Move up, down, left or right.", "可以向上下左右移动。"),
            Moves::Eight => say!(
                self,
                "Move up, down, left, right or diagonally.",
                "可以向上下左右和斜向移动。"
            ),
        }
    }

    pub(super) fn corners_words(self, rules: &Rules) -> RuleWords {
        let (value, phrase) = match rules.corners() {
            Corners::Never => ("不允许", say!(self, "never cut a corner", "不能过墙角")),
            Corners::One => {
                ("一侧空即可", say!(self, "cut a corner if one side is free", "一侧空就能过墙角"))
            }
            Corners::Always => ("总是允许", say!(self, "cut any corner", "总能过墙角")),
        };
        RuleWords {
            chinese_name: "过墙角",
            chinese_value: Some(value.to_owned()),
            chinese_valid_values: None,
            phrase,
            explanation: self.explain_corners(rules),
            help: "Whether a diagonal step may cut the corner of a wall: never, past one wall, or \
                   even between two",
        }
    }

    fn explain_corners(self, rules: &Rules) -> String {
        let Terms { node, nodes, .. } = self.terms(rules.kind);
        match rules.corners() {
            Corners::Never => say!(
                self,
                "A diagonal step needs both {nodes} beside it free.",
                "斜走时，两侧的{node}都不能是墙。"
            ),
            Corners::One => say!(
                self,
                "A diagonal step needs one of the two {nodes} beside it free.",
                "斜走时，两侧至少有一个{node}不是墙。"
            ),
            Corners::Always => say!(
                self,
                "A diagonal step may pass any corner, even between two walls.",
                "斜走不受墙角限制，两堵墙之间也能穿过。"
            ),
        }
    }

    pub(super) fn costs_words(self, rules: &Rules) -> RuleWords {
        RuleWords {
            chinese_name: "代价",
            chinese_value: (rules.costs() == Costs::EXACT).then(|| "精确值".to_owned()),
            chinese_valid_values: Some(
                "exact、S 或 S,D（整数，S 为 1 到 10000，D 为 S 到 2S）".to_owned(),
            ),
            phrase: self.costs_phrase(rules.costs()),
            explanation: self.explain_costs(rules),
            help: "The cost S of a straight step and D of a diagonal one; exact is 1 and the square \
                   root of 2",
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

    fn explain_costs(self, rules: &Rules) -> String {
        if rules.costs() == Costs::EXACT {
            return say!(
                self,
                "A straight step costs 1, and a diagonal one the square root of 2.",
                "直走的代价是 1，斜走是根号 2。"
            );
        }
        // The value is written like `10,14` if it has a diagonal cost, and otherwise like `10`.
        let value = rules.value_text(Rule::Costs);
        match value.split_once(',') {
            Some((straight, diagonal)) => say!(
                self,
                "A straight step costs {straight}, and a diagonal one {diagonal}.",
                "直走的代价是 {straight}，斜走是 {diagonal}。"
            ),
            None => say!(self, "A step costs {value}.", "每走一步的代价是 {value}。"),
        }
    }

    pub(super) fn order_words(self, rules: &Rules) -> RuleWords {
        let order = self.order_phrase(rules);
        let value = match rules.kind {
            ProblemKind::Graph => Self::Zh.order_phrase(rules),
            ProblemKind::Grid | ProblemKind::Puzzle => Self::Zh.direction_order(rules),
        };
        let chinese_valid_values = match rules.kind {
            ProblemKind::Grid => {
                Some(format!("{}，每个最多一次", Direction::ALL.map(Direction::name).join(",")))
            }
            ProblemKind::Graph => None,
            ProblemKind::Puzzle => Some("right,down,left,up，每个最多一次".to_owned()),
        };
        RuleWords {
            chinese_name: "检查顺序",
            chinese_value: Some(value),
            chinese_valid_values,
            phrase: say!(self, "neighbors: {order}", "邻居：{order}"),
            explanation: self.explain_order(rules),
            help: "The order in which a node's neighbors are looked at",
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

    fn explain_order(self, rules: &Rules) -> String {
        let Terms { node, .. } = self.terms(rules.kind);
        match rules.kind {
            ProblemKind::Grid => {
                let directions = self.direction_order(rules);
                say!(
                    self,
                    "Look at the neighbors in this order: {directions}.",
                    "按这个顺序检查相邻{node}：{directions}。"
                )
            }
            ProblemKind::Graph => match rules.node_order() {
                NodeOrder::Name => say!(
                    self,
                    "Look at the neighbors in the order of their names.",
                    "按名字的顺序检查相邻节点。"
                ),
                NodeOrder::File => say!(
                    self,
                    "Look at the neighbors in the order in which the edges are listed.",
                    "按边列出的顺序检查相邻节点。"
                ),
            },
            ProblemKind::Puzzle => {
                let directions = self.direction_order(rules);
                say!(
                    self,
                    "Move the blank in this order: {directions}.",
                    "按这个顺序移动空格：{directions}。"
                )
            }
        }
    }

    /// Lists the directions in the order in which the rules try them.
    pub(super) fn direction_order(self, rules: &Rules) -> String {
        let names: Vec<String> =
            rules.order().into_iter().map(|direction| self.direction_name(direction)).collect();
        names.join(self.list_comma())
    }
}
