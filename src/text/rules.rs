//! The rules in plain words.

use super::{Lang, Terms};
use crate::search::{
    Algorithm, Corners, Costs, Heuristic, Moves, NodeOrder, Problem, ProblemKind, Rule, RuleSet,
    Rules, SearchMode, Stop, Ties, Update, Weight,
};

impl Lang {
    /// One line on what a rule's present value does.
    pub fn explain(self, rules: &Rules, rule: Rule) -> String {
        let particular = match rules.kind {
            ProblemKind::Grid => None,
            ProblemKind::Graph => self.explain_on_graph(rules, rule),
            ProblemKind::Puzzle => self.explain_on_puzzle(rules, rule),
        };
        particular.unwrap_or_else(|| self.explain_for_any_kind(rules, rule))
    }

    /// The explanation of a rule on a graph, where it differs from the general one.
    fn explain_on_graph(self, rules: &Rules, rule: Rule) -> Option<String> {
        match rule {
            Rule::Order => Some(match rules.node_order() {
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
            }),
            _ => self.explain_on_graph_or_puzzle(rules, rule),
        }
    }

    /// The explanation of a rule on a puzzle, where it differs from the general one.
    fn explain_on_puzzle(self, rules: &Rules, rule: Rule) -> Option<String> {
        let Terms { H, .. } = self.terms(rules.kind);
        match rule {
            Rule::Order => {
                let ways = self.direction_order(rules);
                Some(say!(
                    self,
                    "Move the blank in this order: {ways}.",
                    "按这个顺序移动空格：{ways}。"
                ))
            }
            Rule::Heuristic if rules.heuristic() == Heuristic::Manhattan => Some(say!(
                self,
                "{H} adds up the rows and columns between each tile and its place. The blank does not count.",
                "{H} 是每个数码到目标位置的行数与列数之和（曼哈顿距离），空格不计。"
            )),
            _ => self.explain_on_graph_or_puzzle(rules, rule),
        }
    }

    fn explain_on_graph_or_puzzle(self, rules: &Rules, rule: Rule) -> Option<String> {
        match rule {
            Rule::Base if rules.base() == RuleSet::Textbook => {
                Some(say!(self, "A* as textbooks give it.", "教科书上的 A*。"))
            }
            Rule::Algorithm if rules.algorithm() == Algorithm::Dfs => Some(say!(
                self,
                "Depth first: pick the deepest open node, and the first in among those. An open neighbor always takes the new route.",
                "深度优先：选最深的节点，一样深则选最先加入的。OpenList 中的相邻节点总是改走新路线。"
            )),
            _ => None,
        }
    }

    fn explain_for_any_kind(self, rules: &Rules, rule: Rule) -> String {
        let Terms { node, nodes, F, G, H } = self.terms(rules.kind);
        let value = rules.in_force(rule);
        match rule {
            Rule::Base => match rules.base() {
                RuleSet::Simple => say!(
                    self,
                    "The least that works: stop once the goal is opened, and never update.",
                    "最简版本：终点进入 OpenList 就停止，从不更新。"
                ),
                RuleSet::Textbook => say!(
                    self,
                    "A* as textbooks give it, with 4 moves.",
                    "教科书上的 A*，4 个方向。"
                ),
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
            },
            Rule::Algorithm => match rules.algorithm() {
                Algorithm::AStar => say!(
                    self,
                    "Pick the open {node} with the lowest {F} = {G} + {H}.",
                    "从 OpenList 选 {F} = {G} + {H} 最小的{node}。"
                ),
                Algorithm::Dijkstra => say!(
                    self,
                    "{H} is 0, so pick the open {node} with the lowest {F} = {G}.",
                    "{H} = 0，从 OpenList 选 {F} = {G} 最小的{node}。"
                ),
                Algorithm::Greedy => say!(
                    self,
                    "Pick the open {node} with the lowest {F} = {H}, whatever its {G}.",
                    "从 OpenList 选 {F} = {H} 最小的{node}，不看 {G}。"
                ),
                Algorithm::Bfs => say!(
                    self,
                    "Breadth first: pick the oldest open {node}. No {H}, no ties, no updates.",
                    "广度优先：选最早加入的{node}。没有 {H}，没有并列，不更新。"
                ),
                Algorithm::Dfs => say!(
                    self,
                    "Depth first: pick the newest open {node}. No {H}, no ties, no updates.",
                    "深度优先：选最晚加入的{node}。没有 {H}，没有并列，不更新。"
                ),
            },
            Rule::Search => match rules.search_mode() {
                SearchMode::Graph => say!(
                    self,
                    "Graph search: a closed list keeps a {node} from being searched twice.",
                    "图搜索：CloseList 使同一个{node}不会被重复搜索。"
                ),
                SearchMode::Tree => say!(
                    self,
                    "Tree search: there is no closed list, and each route to a {node} is an entry of its own.",
                    "树搜索：没有 CloseList，通向{node}的每条路线都是单独的一项。"
                ),
                SearchMode::Acyclic => say!(
                    self,
                    "Tree search: each route is an entry of its own, but none goes back to a {node} that it has passed.",
                    "无环树搜索：每条路线都是单独的一项，但不回到这条路线已经过的{node}。"
                ),
            },
            Rule::Moves => match rules.moves() {
                Moves::Four => say!(self, "Move up, down, left or right.", "可以向上下左右移动。"),
                Moves::Eight => say!(
                    self,
                    "Move up, down, left, right or diagonally.",
                    "可以向上下左右和斜向移动。"
                ),
            },
            Rule::Corners => match rules.corners() {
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
            },
            Rule::Costs => match value.split_once(',') {
                _ if rules.costs() == Costs::EXACT => say!(
                    self,
                    "A straight step costs 1, and a diagonal one the square root of 2.",
                    "直走的代价是 1，斜走是根号 2。"
                ),
                Some((straight, diagonal)) => say!(
                    self,
                    "A straight step costs {straight}, and a diagonal one {diagonal}.",
                    "直走的代价是 {straight}，斜走是 {diagonal}。"
                ),
                None => say!(self, "A step costs {value}.", "每走一步的代价是 {value}。"),
            },
            Rule::Heuristic => match rules.heuristic() {
                Heuristic::Manhattan => say!(
                    self,
                    "{H} is the cost of straight steps across and down to the goal, ignoring walls.",
                    "{H} 是只用直走到达终点的代价，不考虑墙（曼哈顿距离）。"
                ),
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
            },
            Rule::Weight => match rules.weight() {
                Weight::ONE => say!(self, "{H} counts as it is.", "{H} 保持原值。"),
                _ => say!(
                    self,
                    "{H} is multiplied by {value}. Above 1, it can overestimate.",
                    "{H} 乘以 {value}。大于 1 时可能高估。"
                ),
            },
            Rule::Ties => match rules.ties() {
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
            },
            Rule::Order => {
                let names = self.direction_order(rules);
                say!(
                    self,
                    "Look at the neighbors in this order: {names}.",
                    "按这个顺序检查相邻{node}：{names}。"
                )
            }
            Rule::Stop => match rules.stop() {
                Stop::Open => say!(
                    self,
                    "Stop after the round that puts the goal in the open list.",
                    "终点进入 OpenList 的那一轮结束后停止。"
                ),
                Stop::Closed if rules.is_tree() => {
                    say!(self, "Stop when the goal is picked.", "终点被选出时停止。")
                }
                Stop::Closed => say!(
                    self,
                    "Stop when the goal is picked and closed.",
                    "终点被选出并移入 CloseList 时停止。"
                ),
            },
            Rule::Update if rules.is_tree() => say!(
                self,
                "Tree search updates nothing: a cheaper route is one more entry.",
                "树搜索不做更新：代价更小的走法只是新的一项。"
            ),
            Rule::Update => match rules.update() {
                Update::Never => say!(
                    self,
                    "A {node} keeps its first {G} and parent, even if a cheaper route turns up.",
                    "{node}保持最初的 {G} 和父节点，即使出现代价更小的走法。"
                ),
                Update::Open => say!(
                    self,
                    "A cheaper route gives an open {node} a new {G} and parent.",
                    "出现代价更小的走法时，更新 OpenList 中{node}的 {G} 和父节点。"
                ),
                Update::Reopen => say!(
                    self,
                    "A cheaper route gives any {node} a new {G} and parent, and reopens it if closed.",
                    "出现代价更小的走法时，更新 {G} 和父节点；已关闭的{node}重新打开。"
                ),
            },
            Rule::Picks => say!(
                self,
                "Your own choices among ties, one a round. Enter, twice, makes them part of the map.",
                "并列时手动指定的{node}，每轮一个。按两次回车，就把它们记入地图。"
            ),
        }
    }

    /// All that someone needs to know to do the search by hand.
    pub fn rules_in_words(self, problem: &Problem) -> Vec<String> {
        let Terms { node, G, .. } = self.terms(problem.kind());
        let explain = |applies: bool, rule| {
            if applies { self.explain(problem.rules(), rule) } else { String::new() }
        };
        let uses_f = problem.algorithm().uses_f();
        let terrain = say!(
            self,
            "A step into a {node} marked ×N costs N times as much.",
            "进入标有 ×N 的{node}，代价是 N 倍。"
        );
        let order =
            explain(!uses_f || !matches!(problem.ties(), Ties::Reading | Ties::Name), Rule::Order);
        let moves = match problem.kind() {
            ProblemKind::Grid => self.join(&[
                say!(
                    self,
                    "A cell is (x,y): column, then row, from 0. Black cells are walls, and cannot be entered.",
                    "方格写作 (x,y)：先列后行，从 0 开始。黑色方格是墙，不能进入。"
                ),
                explain(true, Rule::Moves),
                explain(problem.has_diagonals(), Rule::Corners),
                explain(true, Rule::Costs),
            ]),
            ProblemKind::Graph => say!(
                self,
                "The number on an edge is its cost. An edge with an arrow runs one way, and one without runs both.",
                "边上的数字是它的代价。带箭头的边是单向的，不带箭头的是双向的。"
            ),
            ProblemKind::Puzzle => say!(
                self,
                "A move slides a tile into the blank, and costs 1.",
                "每步把一个数码滑进空格，代价为 1。"
            ),
        };
        let other_lines = [
            [
                say!(self, "{G} is the cost from the start.", "{G} 是从起点走到这里的代价。"),
                if problem.has_terrain() { terrain } else { String::new() },
                explain(problem.has_h(), Rule::Heuristic),
                explain(problem.has_h() && problem.rules().weight() != Weight::ONE, Rule::Weight),
            ],
            [
                explain(true, Rule::Algorithm),
                explain(uses_f, Rule::Ties),
                if problem.is_tree() {
                    say!(
                        self,
                        "Take it out, and add its neighbors to the open list.",
                        "把它移出，再把相邻{node}加入 OpenList。"
                    )
                } else {
                    say!(
                        self,
                        "Close it, and add its new neighbors to the open list.",
                        "把它移入 CloseList，再把新的相邻{node}加入 OpenList。"
                    )
                },
                order,
            ],
            [
                if problem.is_tree() {
                    explain(true, Rule::Search)
                } else {
                    explain(uses_f, Rule::Update)
                },
                explain(true, Rule::Stop),
                String::new(),
                String::new(),
            ],
        ];
        let mut lines = vec![moves];
        lines.extend(other_lines.iter().map(|sentences| self.join(sentences)));
        lines
    }
}
