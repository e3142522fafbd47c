//! All the words for an algorithm: its name, its phrase in the rules panel, and its explanation.

use crate::search::{Algorithm, ProblemKind, Rules};
use crate::text::{Lang, Terms};

impl Lang {
    pub fn algorithm_name(self, algorithm: Algorithm) -> String {
        match algorithm {
            Algorithm::AStar => "A*".to_owned(),
            Algorithm::Dijkstra => "Dijkstra".to_owned(),
            Algorithm::Greedy => say!(self, "greedy", "贪心算法"),
            Algorithm::Bfs => say!(self, "bfs", "广度优先"),
            Algorithm::Dfs => say!(self, "dfs", "深度优先"),
            Algorithm::Ids => say!(self, "ids", "迭代加深"),
            Algorithm::Ida => "IDA*".to_owned(),
        }
    }

    pub(super) fn algorithm_phrase(self, rules: &Rules) -> String {
        let name = match rules.algorithm() {
            Algorithm::Bfs => say!(self, "breadth-first", "广度优先"),
            Algorithm::Dfs => say!(self, "depth-first", "深度优先"),
            Algorithm::Ids => say!(self, "iterative deepening", "迭代加深"),
            algorithm => self.algorithm_name(algorithm),
        };
        say!(self, "algorithm: {name}", "算法：{name}")
    }

    pub(super) fn explain_algorithm(self, rules: &Rules) -> String {
        let Terms { node, F, G, H, open_list, .. } = self.terms(rules.kind);
        match rules.algorithm() {
            Algorithm::AStar => say!(
                self,
                "Pick the open {node} with the lowest {F} = {G} + {H}.",
                "从 {open_list:#}选 {F} = {G} + {H} 最小的{node}。"
            ),
            Algorithm::Dijkstra => say!(
                self,
                "{H} is 0, so pick the open {node} with the lowest {F} = {G}.",
                "{H} = 0，从 {open_list:#}选 {F} = {G} 最小的{node}。"
            ),
            Algorithm::Greedy => say!(
                self,
                "Pick the open {node} with the lowest {F} = {H}, whatever its {G}.",
                "从 {open_list:#}选 {F} = {H} 最小的{node}，不看 {G}。"
            ),
            Algorithm::Bfs => say!(
                self,
                "Breadth first: pick the oldest open {node}. No {H}, no ties, no updates.",
                "广度优先：选最早加入的{node}。没有 {H}，没有并列，不更新。"
            ),
            Algorithm::Ids => say!(
                self,
                "Search depth first to a depth of 0, then of 1, and so on.",
                "反复做深度优先搜索：先只到深度 0，再到深度 1，依此类推。"
            ),
            Algorithm::Ida => say!(
                self,
                "Search depth first within a bound on {F}. Raise it to the lowest {F} that was cut.",
                "在 {F} 的阈值内做深度优先搜索，再把阈值升到被剪掉的最小的 {F}。"
            ),
            Algorithm::Dfs => match rules.kind {
                ProblemKind::Grid => say!(
                    self,
                    "Depth first: pick the newest open {node}. No {H}, no ties, no updates.",
                    "深度优先：选最晚加入的{node}。没有 {H}，没有并列，不更新。"
                ),
                ProblemKind::Graph | ProblemKind::Puzzle => say!(
                    self,
                    "Depth first: pick the deepest open node, and the first in among those. An open neighbor always takes the new route.",
                    "深度优先：选最深的节点，一样深则选最先加入的。{open_list:#}中的相邻节点总是改走新路线。"
                ),
            },
        }
    }
}
