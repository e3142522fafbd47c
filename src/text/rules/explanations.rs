//! Explains in one line what a rule does with its current value. There is one function a rule.

use crate::search::{
    Corners, Costs, Heuristic, Moves, NodeOrder, ProblemKind, Rule, RuleSet, Rules, SearchMode,
    Stop, Ties, Update, Weight,
};
use crate::text::{Lang, Terms};

impl Lang {
    /// Explains what `rule` does with the value that it has in `rules`.
    pub fn explain_rule(self, rules: &Rules, rule: Rule) -> String {
        match rule {
            Rule::Base => self.explain_base(rules),
            Rule::Algorithm => self.algorithm_words(rules.algorithm(), rules.kind).explanation,
            Rule::Search => self.explain_search_mode(rules),
            Rule::Limit => self.explain_limit(rules),
            Rule::Moves => self.explain_moves(rules),
            Rule::Corners => self.explain_corners(rules),
            Rule::Costs => self.explain_costs(rules),
            Rule::Heuristic => self.explain_heuristic(rules),
            Rule::Weight => self.explain_weight(rules),
            Rule::Ties => self.explain_ties(rules),
            Rule::Order => self.explain_order(rules),
            Rule::Stop => self.explain_stop(rules),
            Rule::Update => self.explain_update(rules),
            Rule::Picks => self.explain_picks(rules),
        }
    }

    fn explain_base(self, rules: &Rules) -> String {
        let Terms { open_list, .. } = self.terms(rules.kind);
        match rules.base() {
            RuleSet::Simple => say!(
                self,
                "The least that works: stop once the goal is opened, and never update.",
                "最简版本：终点进入 {open_list:#}就停止，从不更新。"
            ),
            RuleSet::Textbook => match rules.kind {
                ProblemKind::Grid => say!(
                    self,
                    "A* as textbooks give it, with 4 moves.",
                    "教科书上的 A*，4 个方向。"
                ),
                ProblemKind::Graph | ProblemKind::Puzzle => {
                    say!(self, "A* as textbooks give it.", "教科书上的 A*。")
                }
            },
            RuleSet::Diagonal => say!(
                self,
                "A* as game tutorials give it: 8 moves that cost 10 and 14.",
                "游戏教程里的 A*：8 个方向，代价为 10 和 14。"
            ),
            RuleSet::Benchmark => say!(
                self,
                "Moving AI's rules: 8 moves with exact costs.",
                "Moving AI 的规则：8 个方向，精确代价。"
            ),
        }
    }

    fn explain_limit(self, rules: &Rules) -> String {
        match rules.depth_limit {
            None => say!(self, "The search may go to any depth.", "搜索的深度不受限制。"),
            Some(limit) => say!(
                self,
                "Depth-limited search: cut every node that is deeper than {limit}.",
                "深度受限搜索：剪掉深度超过 {limit} 的节点。"
            ),
        }
    }

    fn explain_search_mode(self, rules: &Rules) -> String {
        let Terms { node, closed_list, .. } = self.terms(rules.kind);
        match rules.search_mode() {
            SearchMode::Graph => say!(
                self,
                "Graph search: a closed list keeps a {node} from being searched twice.",
                "图搜索：{closed_list:#}使同一个{node}不会被重复搜索。"
            ),
            SearchMode::Tree => say!(
                self,
                "Tree search: there is no closed list, and each route to a {node} is an entry of its own.",
                "树搜索：没有 {closed_list}，通向{node}的每条路线都是单独的一项。"
            ),
            SearchMode::Acyclic => say!(
                self,
                "Tree search: each route is an entry of its own, but none goes back to a {node} that it has passed.",
                "无环树搜索：每条路线都是单独的一项，但不回到这条路线已经过的{node}。"
            ),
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

    fn explain_ties(self, rules: &Rules) -> String {
        let Terms { F, H, .. } = self.terms(rules.kind);
        match rules.ties() {
            Ties::LowH => say!(
                self,
                "Among equal {F}, take the lowest {H}, then the first in.",
                "{F} 相同时选 {H} 最小的；仍相同则选最先加入的。"
            ),
            Ties::Oldest => {
                say!(self, "Among equal {F}, take the first in.", "{F} 相同时选最先加入的。")
            }
            Ties::Newest => {
                say!(self, "Among equal {F}, take the last in.", "{F} 相同时选最后加入的。")
            }
            Ties::Name => say!(
                self,
                "Among equal {F}, take the name that sorts first.",
                "{F} 相同时选名字排在最前的。"
            ),
            Ties::Reading => say!(
                self,
                "Among equal {F}, take the top row, then the leftmost.",
                "{F} 相同时选最上面一行里最靠左的。"
            ),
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

    fn explain_stop(self, rules: &Rules) -> String {
        let Terms { open_list, closed_list, .. } = self.terms(rules.kind);
        match rules.stop() {
            Stop::Open => say!(
                self,
                "Stop after the round that puts the goal in the open list.",
                "终点进入 {open_list:#}的那一轮结束后停止。"
            ),
            Stop::Closed if rules.is_tree() => {
                say!(self, "Stop when the goal is picked.", "终点被选出时停止。")
            }
            Stop::Closed => say!(
                self,
                "Stop when the goal is picked and closed.",
                "终点被选出并移入 {closed_list:#}时停止。"
            ),
        }
    }

    fn explain_update(self, rules: &Rules) -> String {
        let Terms { node, G, open_list, .. } = self.terms(rules.kind);
        if rules.is_tree() {
            return say!(
                self,
                "Tree search updates nothing: a cheaper route is one more entry.",
                "树搜索不做更新：代价更小的走法只是新的一项。"
            );
        }
        match rules.update() {
            Update::Never => say!(
                self,
                "A {node} keeps its first {G} and parent, even if a cheaper route turns up.",
                "{node}保持最初的 {G} 和父节点，即使出现代价更小的走法。"
            ),
            Update::Open => say!(
                self,
                "A cheaper route gives an open {node} a new {G} and parent.",
                "出现代价更小的走法时，更新 {open_list:#}中{node}的 {G} 和父节点。"
            ),
            Update::Reopen => say!(
                self,
                "A cheaper route gives any {node} a new {G} and parent, and reopens it if closed.",
                "出现代价更小的走法时，更新 {G} 和父节点；已关闭的{node}重新打开。"
            ),
        }
    }

    fn explain_picks(self, rules: &Rules) -> String {
        let Terms { node, .. } = self.terms(rules.kind);
        say!(
            self,
            "Your own choices among ties, one a round. To make them part of the map, press Enter and accept them.",
            "并列时手动指定的{node}，每轮一个。按 Enter 并确定，就把它们记入地图。"
        )
    }
}
