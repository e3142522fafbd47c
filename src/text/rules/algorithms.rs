//! All the words for an algorithm: its names, its explanation, and its instructions on a worksheet.

use crate::search::{Algorithm, ProblemKind};
use crate::text::{Lang, Terms};

pub struct AlgorithmWords {
    /// The name for a header or a table.
    pub short_name: String,
    /// The name for the rules panel.
    pub full_name: String,
    /// The name for a question on a worksheet.
    pub exam_name: String,
    pub explanation: String,
    /// What a worksheet must add when it asks for this algorithm's order, because courses differ.
    pub exam_instructions: Vec<String>,
}

impl AlgorithmWords {
    /// The words for an algorithm that has the same name everywhere.
    fn new(name: &str, explanation: String) -> Self {
        Self {
            short_name: name.to_owned(),
            full_name: name.to_owned(),
            exam_name: name.to_owned(),
            explanation,
            exam_instructions: Vec::new(),
        }
    }
}

impl Lang {
    pub fn algorithm_name(self, algorithm: Algorithm) -> String {
        // The names are the same for every kind of problem.
        self.algorithm_words(algorithm, ProblemKind::Graph).short_name
    }

    /// An algorithm of `--also`, as exams name it.
    pub fn other_algorithm(self, algorithm: Algorithm) -> String {
        self.algorithm_words(algorithm, ProblemKind::Graph).exam_name
    }

    pub fn algorithm_words(self, algorithm: Algorithm, kind: ProblemKind) -> AlgorithmWords {
        let Terms { node, F, G, H, open_list, .. } = self.terms(kind);
        match algorithm {
            Algorithm::AStar => AlgorithmWords::new(
                "A*",
                say!(
                    self,
                    "Pick the open {node} with the lowest {F} = {G} + {H}.",
                    "从 {open_list:#}选 {F} = {G} + {H} 最小的{node}。"
                ),
            ),
            Algorithm::Dijkstra => AlgorithmWords {
                exam_name: say!(self, "UCS", "一致代价"),
                ..AlgorithmWords::new(
                    "Dijkstra",
                    say!(
                        self,
                        "{H} is 0, so pick the open {node} with the lowest {F} = {G}.",
                        "{H} = 0，从 {open_list:#}选 {F} = {G} 最小的{node}。"
                    ),
                )
            },
            Algorithm::Greedy => AlgorithmWords {
                exam_name: say!(self, "Greedy", "贪心搜索"),
                ..AlgorithmWords::new(
                    self.choose("greedy", "贪心算法"),
                    say!(
                        self,
                        "Pick the open {node} with the lowest {F} = {H}, whatever its {G}.",
                        "从 {open_list:#}选 {F} = {H} 最小的{node}，不看 {G}。"
                    ),
                )
            },
            Algorithm::Bfs => AlgorithmWords {
                short_name: say!(self, "bfs", "广度优先"),
                full_name: say!(self, "breadth-first", "广度优先"),
                exam_name: say!(self, "BFS", "广度优先"),
                explanation: say!(
                    self,
                    "Breadth first: pick the oldest open {node}. No {H}, no ties, no updates.",
                    "广度优先：选最早加入的{node}。没有 {H}，没有并列，不更新。"
                ),
                exam_instructions: Vec::new(),
            },
            Algorithm::Dfs => AlgorithmWords {
                short_name: say!(self, "dfs", "深度优先"),
                full_name: say!(self, "depth-first", "深度优先"),
                exam_name: say!(self, "DFS", "深度优先"),
                explanation: self.explain_depth_first(kind),
                exam_instructions: vec![self.sheet_depth_first()],
            },
            Algorithm::Ids => AlgorithmWords {
                short_name: say!(self, "ids", "迭代加深"),
                full_name: say!(self, "iterative deepening", "迭代加深"),
                exam_name: say!(self, "IDS", "迭代加深"),
                explanation: say!(
                    self,
                    "Search depth first to a depth of 0, then of 1, and so on.",
                    "反复做深度优先搜索：先只到深度 0，再到深度 1，依此类推。"
                ),
                exam_instructions: vec![self.sheet_iterations(kind), self.sheet_first_depth()],
            },
            Algorithm::Ida => AlgorithmWords {
                exam_instructions: vec![self.sheet_iterations(kind)],
                ..AlgorithmWords::new(
                    "IDA*",
                    say!(
                        self,
                        "Search depth first within a bound on {F}. Raise it to the lowest {F} that was cut.",
                        "在 {F} 的阈值内做深度优先搜索，再把阈值升到被剪掉的最小的 {F}。"
                    ),
                )
            },
        }
    }

    fn explain_depth_first(self, kind: ProblemKind) -> String {
        let Terms { node, H, open_list, .. } = self.terms(kind);
        match kind {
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
        }
    }
}

messages! {
    sheet_depth_first() => "DFS follows the first neighbor as far as it leads before it tries the next.", "深度优先搜索先沿第一个相邻节点走到底，再试下一个。";
    sheet_iterations() using {closed_list} =>
        "With a bound, keep no closed list, skip cycles, and list the picks of all iterations.",
        "带阈值的算法不用 {closed_list}，只跳过成环的节点；写出各次迭代选出的全部节点。";
    sheet_first_depth() => "IDS begins at depth 0.", "迭代加深从深度 0 开始。";
}
