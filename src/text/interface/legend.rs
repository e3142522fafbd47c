//! Explains what a picture of the search shows: its colors, its numbers and the textbook's terms.

use crate::scene::{NodeRole, Overlay};
use crate::search::{Cost, NodeValue, Problem, ProblemKind};
use crate::text::{Lang, Terms, Tone};

impl Tone {
    /// The tone of a line of text that stands for a node in this role.
    pub fn of_role(role: NodeRole) -> Self {
        match role {
            NodeRole::Open | NodeRole::Tied => Self::Plain,
            NodeRole::Added => Self::Added,
            NodeRole::Improved | NodeRole::Rerouted => Self::Improved,
            NodeRole::Cut => Self::Warning,
            NodeRole::Current | NodeRole::Path => Self::Current,
            NodeRole::Closed => Self::Heading,
        }
    }
}

impl Lang {
    /// The label beside the color of nodes in this role.
    pub fn role_label(self, problem: &Problem, role: NodeRole) -> String {
        let Terms { G, open_list, closed_list, .. } = self.terms(problem.kind());
        match role {
            NodeRole::Open => say!(self, "open", "{open_list}"),
            NodeRole::Tied => say!(self, "tied", "并列"),
            NodeRole::Added => say!(self, "new", "新加入"),
            NodeRole::Improved => say!(self, "lower {G}", "{G} 变小"),
            NodeRole::Rerouted => say!(self, "new route", "改道"),
            NodeRole::Current => say!(self, "current", "当前"),
            // A tree search has no closed list.
            NodeRole::Closed if problem.is_tree() => say!(self, "expanded", "已扩展"),
            NodeRole::Closed => say!(self, "closed", "{closed_list}"),
            NodeRole::Cut => say!(self, "cut", "剪掉"),
            NodeRole::Path => say!(self, "path", "路径"),
        }
    }

    /// Says what the numbers of an overlay are.
    pub fn overlay_caption(self, overlay: Overlay, kind: ProblemKind) -> String {
        let Terms { node, H, .. } = self.terms(kind);
        match (overlay, kind) {
            (Overlay::Heuristic, ProblemKind::Grid) => say!(
                self,
                "{H} for every {node}. Where it is too high, the true distance is below it.",
                "每个{node}的 {H}。高估的{node}，下方是实际距离。"
            ),
            (Overlay::Heuristic, ProblemKind::Graph | ProblemKind::Puzzle) => say!(
                self,
                "Each node's {H}, against its true distance.",
                "每个节点的 {H}，与它到终点的实际距离对照。"
            ),
            (Overlay::ClosingOrder, _) => {
                say!(self, "The round in which each {node} was closed.", "每个{node}在第几轮关闭。")
            }
        }
    }

    /// Three short lines that define F, G and H, in that order. The last is empty if the algorithm
    /// has no F.
    pub fn value_definitions(self, problem: &Problem) -> [String; 3] {
        [self.f_definition(problem), self.g_definition(problem), self.h_definition(problem)]
    }

    fn f_definition(self, problem: &Problem) -> String {
        let Terms { F, G, H, .. } = self.terms(problem.kind());
        if !problem.shown_values().has(NodeValue::F) {
            say!(self, "no {F} and no {H}", "没有 {F} 和 {H}")
        } else if problem.algorithm().f_is_h() {
            format!("{F} = {H}")
        } else {
            format!("{F} = {G} + {H}")
        }
    }

    fn g_definition(self, problem: &Problem) -> String {
        let Terms { G, .. } = self.terms(problem.kind());
        say!(self, "{G}: cost so far", "{G}：已走的代价")
    }

    fn h_definition(self, problem: &Problem) -> String {
        let Terms { H, .. } = self.terms(problem.kind());
        if !problem.shown_values().has(NodeValue::H) {
            String::new()
        } else if problem.has_h() {
            say!(self, "{H}: guess to goal", "{H}：到终点的估计")
        } else {
            format!("{H} = 0")
        }
    }

    /// A caption for a picture of the map, which says where a node shows each of its numbers.
    pub fn map_caption(self, problem: &Problem) -> String {
        let Terms { G, H, .. } = self.terms(problem.kind());
        let f_definition = self.f_definition(problem);
        let shows_f = problem.shown_values().has(NodeValue::F);
        match problem.kind() {
            ProblemKind::Graph if shows_f => say!(
                self,
                "Top left: {f_definition}. Below: {G}, the cost so far, and {H}, the guess. Thick edge: from the parent.",
                "左上：{f_definition}。左下：已走的代价 {G}。右下：估计 {H}。粗边来自父节点。"
            ),
            ProblemKind::Graph => say!(
                self,
                "The number is {G}, the cost so far. Thick edge: from the parent.",
                "数字是已走的代价 {G}。粗边来自父节点。"
            ),
            ProblemKind::Grid | ProblemKind::Puzzle if shows_f => say!(
                self,
                "Top left: {f_definition}. Below: {G}, the cost so far, and {H}, the guess. Arrow: to the parent.",
                "左上：{f_definition}。左下：已走的代价 {G}。右下：估计 {H}。箭头指向父节点。"
            ),
            ProblemKind::Grid | ProblemKind::Puzzle => say!(
                self,
                "The number is {G}, the cost so far. Arrow: to the parent.",
                "数字是已走的代价 {G}。箭头指向父节点。"
            ),
        }
    }

    /// A caption for a picture of the search tree, which says what its numbers are.
    pub fn tree_caption(self, problem: &Problem) -> String {
        let definition = if problem.shown_values().has(NodeValue::F) {
            self.f_definition(problem)
        } else {
            self.g_definition(problem)
        };
        say!(
            self,
            "Each node is under its parent. {definition}. A number in a ring is a round that picked it.",
            "每个节点画在父节点下方。{definition}。圆圈里的数是选出它的轮次。"
        )
    }

    /// The terms that textbooks use. Each entry is a pair of a term and its definition.
    pub fn glossary(self, kind: ProblemKind) -> [(String, String); 5] {
        let Terms { node, F, G, H, open_list, closed_list, .. } = self.terms(kind);
        [
            (
                format!("{F}, {G}, {H}"),
                say!(
                    self,
                    "{G} is the cost so far, {H} a guess at the rest, and {F} = {G} + {H}.",
                    "{G} 是已走的代价，{H} 是剩余代价的估计，{F} = {G} + {H}。"
                ),
            ),
            (
                say!(self, "frontier", "边界 frontier"),
                say!(
                    self,
                    "The open list: reached, but not yet expanded.",
                    "即 {open_list}（开放列表）：已到达但还没扩展的{node}。"
                ),
            ),
            (
                say!(self, "explored", "已探索 explored"),
                say!(
                    self,
                    "The closed list: already picked.",
                    "即 {closed_list}（关闭列表）：已经选出过的{node}。"
                ),
            ),
            (
                say!(self, "admissible", "可采纳 admissible"),
                say!(
                    self,
                    "{H} is never above the true distance to the goal.",
                    "{H} 从不超过到终点的实际距离。"
                ),
            ),
            (
                say!(self, "consistent", "一致 consistent"),
                say!(
                    self,
                    "{H} never drops by more than a step costs, so closed is final.",
                    "{H} 每步的降幅不超过该步代价，{node}关闭后 {G} 不再变。"
                ),
            ),
        ]
    }
}

// Headings in the help.
messages! {
    legend_title() => "What you see", "图例";
    glossary_title() => "The textbook's words", "教科书术语";
}

// The labels beside colors and symbols.
messages! {
    wall_label() => "wall", "墙";
    terrain_example_label() => "costs 5 times", "代价 5 倍的地形";
    terrain_label() => "terrain", "地形";
    closed_terrain_label() => "closed terrain", "已关闭的地形";
    closed_edge_label() => "closed road", "封闭的边";
    parent_label() => "parent", "父节点";
    parent_arrow_label() => "points to the parent", "指向父节点";
    parent_edge_label() => "from the parent", "来自父节点";
    parent_chain_label() => "parents", "父节点链";
    h_too_high() using {H} => "{H} is too high", "{H} 高估了";
    inconsistent_label() => "inconsistent", "不一致";
    counted_tile_label() using {H} => "counts in {H}", "计入 {H}";
    asked_label() => "asked", "待回答";
    shorter_path_label() => "a shorter path", "更短的路径";
    found_path_label(cost: Cost) => "found: {cost}", "找到的路径：{cost}";
    shortest_path_label(cost: Cost) => "shortest: {cost}", "最短路径：{cost}";
}

// The caption for a picture that compares the path found with a shortest one.
messages! {
    path_comparison_caption() =>
        "Each path shows its own cost so far, and its next step.",
        "两条路径各自标出已走的代价和下一步。";
}
