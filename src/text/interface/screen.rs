//! The labels and messages of the interactive lesson.

use crate::grid::Endpoint;
use crate::scene::{NodeRole, Overlay};
use crate::search::{Algorithm, Cost, Moment, NodeValue, Phase, Problem, ProblemKind, Round};
use crate::text::{Lang, Terms};

impl Lang {
    pub fn phase(self, phase: Phase) -> String {
        match phase {
            Phase::Pick => say!(self, "pick", "选出"),
            Phase::Close => say!(self, "close", "关闭"),
            Phase::Neighbor(_) | Phase::Expand => say!(self, "expand", "扩展"),
        }
    }

    pub fn moment(self, moment: Moment) -> String {
        match moment {
            Moment::Start => say!(self, "Before round 1", "第 1 轮之前"),
            Moment::In(round, _) => say!(self, "Round {round}", "第 {round} 轮"),
            Moment::End => say!(self, "Result", "结果"),
        }
    }

    pub fn role(self, kind: ProblemKind, role: NodeRole) -> String {
        let Terms { G, .. } = self.terms(kind);
        match role {
            NodeRole::Open => say!(self, "open", "OpenList"),
            NodeRole::Tied => say!(self, "tied", "并列"),
            NodeRole::Added => say!(self, "new", "新加入"),
            NodeRole::Improved => say!(self, "lower {G}", "{G} 变小"),
            NodeRole::Rerouted => say!(self, "new route", "改道"),
            NodeRole::Current => say!(self, "current", "当前"),
            NodeRole::Closed => say!(self, "closed", "CloseList"),
            NodeRole::Path => say!(self, "path", "路径"),
        }
    }

    pub fn overlay(self, overlay: Overlay, domain: ProblemKind) -> String {
        let Terms { node, H, .. } = self.terms(domain);
        match (overlay, domain) {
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

    pub fn letter(self, end: Endpoint) -> String {
        match end {
            Endpoint::Start => say!(self, "S", "起"),
            Endpoint::Goal => say!(self, "G", "终"),
        }
    }

    /// Three short lines on what F, G and H are.
    pub fn figures_key(self, problem: &Problem) -> [String; 3] {
        let Terms { F, G, H, .. } = self.terms(problem.kind());
        let g = say!(self, "{G}: cost so far", "{G}：已走的代价");
        let h = if problem.has_h() {
            say!(self, "{H}: guess to goal", "{H}：到终点的估计")
        } else {
            format!("{H} = 0")
        };
        match problem.algorithm() {
            Algorithm::Bfs | Algorithm::Dfs => {
                [say!(self, "no {F} and no {H}", "没有 {F} 和 {H}"), g, String::new()]
            }
            Algorithm::Greedy => [format!("{F} = {H}"), g, h],
            _ => [format!("{F} = {G} + {H}"), g, h],
        }
    }

    /// Where a cell has each figure, in one line.
    pub fn tile_key(self, problem: &Problem) -> String {
        let Terms { G, H, .. } = self.terms(problem.kind());
        let [f, ..] = self.figures_key(problem);
        let shows_f = problem.shown_values().has(NodeValue::F);
        match problem.kind() {
            ProblemKind::Graph if shows_f => say!(
                self,
                "Top left: {f}. Below: {G}, the cost so far, and {H}, the guess. Thick edge: from the parent.",
                "左上：{f}。左下：已走的代价 {G}。右下：估计 {H}。粗边来自父节点。"
            ),
            ProblemKind::Graph => say!(
                self,
                "The number is {G}, the cost so far. Thick edge: from the parent.",
                "数字是已走的代价 {G}。粗边来自父节点。"
            ),
            ProblemKind::Grid | ProblemKind::Puzzle if shows_f => say!(
                self,
                "Top left: {f}. Below: {G}, the cost so far, and {H}, the guess. Arrow: to the parent.",
                "左上：{f}。左下：已走的代价 {G}。右下：估计 {H}。箭头指向父节点。"
            ),
            ProblemKind::Grid | ProblemKind::Puzzle => say!(
                self,
                "The number is {G}, the cost so far. Arrow: to the parent.",
                "数字是已走的代价 {G}。箭头指向父节点。"
            ),
        }
    }

    /// The textbook's words, each with its meaning.
    pub fn glossary(self, kind: ProblemKind) -> [(String, String); 5] {
        let Terms { node, F, G, H, .. } = self.terms(kind);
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
                    "即 OpenList（开放列表）：已到达但还没扩展的{node}。"
                ),
            ),
            (
                say!(self, "explored", "已探索 explored"),
                say!(
                    self,
                    "The closed list: already picked.",
                    "即 CloseList（关闭列表）：已经选出过的{node}。"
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

    /// What an edit left alone. `all` is for a search that is the same to its end.
    pub fn unchanged(self, same: Round, all: bool) -> String {
        match same.0 {
            _ if all => say!(self, "The search is unchanged.", "搜索过程没有变化。"),
            0 => say!(self, "The search changes from round 1.", "搜索从第 1 轮起就变了。"),
            1 => say!(self, "Round 1 is unchanged.", "第 1 轮没有变化。"),
            _ => say!(self, "Rounds 1 to {same} are unchanged.", "第 1 到 {same} 轮没有变化。"),
        }
    }

    /// The cost after an edit. `old` is `None` if the search before it had not finished.
    pub fn cost_change(self, old: Option<Option<Cost>>, new: Option<Cost>) -> String {
        match (old, new) {
            (Some(None), None) => say!(self, "There is still no path.", "仍然没有路径。"),
            (_, None) => say!(self, "Now there is no path.", "现在没有路径了。"),
            (Some(Some(old)), Some(new)) if old == new => {
                say!(self, "The path still costs {new}.", "路径的代价仍是 {new}。")
            }
            (Some(Some(old)), Some(new)) => say!(
                self,
                "The path now costs {new}, not {old}.",
                "路径的代价现在是 {new}，原来是 {old}。"
            ),
            (Some(None), Some(new)) => say!(
                self,
                "Now there is a path, and it costs {new}.",
                "现在有路径了，代价是 {new}。"
            ),
            (None, Some(new)) => say!(self, "The path costs {new}.", "路径的代价是 {new}。"),
        }
    }
}

messages! {
    open_list(count: &str) => "Open list: {count}", "OpenList：{count}";
    closed_list(count: &str) => "Closed list: {count}", "CloseList：{count}";
    column_cell() using {node} => "{node}", "{node}";
    column_parent() => "parent", "父节点";
    rows_hidden(arrows: &str) => "{arrows} hidden", "{arrows} 未显示";
    more_lines(count: usize) => "{count} more lines: press /", "还有 {count} 行：按 /";
    back_to_top() => "press / for the top", "按 / 回到开头";
    to_parent() => "parent", "父节点";
    h_too_high() using {H} => "{H} is too high", "{H} 高估了";
    rough_ground() => "terrain", "地形";
    closed_ground() => "closed terrain", "已关闭的地形";
    found_path(cost: Cost) => "found: {cost}", "找到的路径：{cost}";
    shortest_path(cost: Cost) => "shortest: {cost}", "最短路径：{cost}";
    wall() => "wall", "墙";
    terrain() => "costs 5 times", "代价 5 倍的地形";
    chain() => "parents", "父节点链";
    better() => "a shorter path", "更短的路径";
    parent_arrow() => "points to the parent", "指向父节点";
    press_to_begin() => "Press → for the next step. Click a cell at any time to draw a wall.", "按 → 进入下一步。随时可以点击方格画墙。";
    try_it(what: &str) => "Try it: {what}", "试一试：{what}";
    press_to_reveal() => "Press . to show the answer.", "按 . 显示答案。";
    too_small(width: u16, height: u16) => "Needs {width}x{height}: enlarge the window, or shrink the font.", "需要 {width}x{height}：请放大窗口或缩小字号。";
    working(round: Round) => "working: round {round}", "计算中：第 {round} 轮";
    steps_a_second(steps: f64) => "{steps} a second", "每秒 {steps} 步";
    rounds_a_second(rounds: f64) => "{rounds} rounds a second", "每秒 {rounds} 轮";
    speed_is(speed: &str) => "Play speed: {speed}.", "播放速度：{speed}。";
    side_opened(opened: usize, unit: &str) => "opened {opened}{unit}", "到达 {opened}{unit}";
    side_cost(cost: Cost) => ", cost {cost}", "，代价 {cost}";
    side_no_path() => ", no path", "，没有路径";
    editing(name: &str, brush: &str) => "edit {name}: {brush}", "编辑 {name}：{brush}";
    inspecting(name: &str) => "inspect {name}", "查看 {name}";
    quiz() => "quiz", "测验";

    pseudocode_title() => "Pseudocode", "伪代码";
    rules_title() => "Rules", "规则";
    rules_left() => "Rules, left side", "左侧的规则";
    rules_right() => "Rules, right side", "右侧的规则";
    in_this_folder() => "Your files", "你的文件";
    new_graphs() => "New graphs", "新建图";
    new_grids() => "New grids", "新建网格";
    open_a_file() => "Open a file", "打开文件";
    legend_title() => "What you see", "图例";
    words_title() => "The textbook's words", "教科书术语";

    overlay_better() => "Each path shows its own cost so far, and its next step.", "两条路径各自标出已走的代价和下一步。";
    fine_on() => "Each step now looks at one neighbor.", "现在每步只检查一个邻居。";
    fine_off() => "Each step now does a whole phase.", "现在每步完成一个阶段。";
    no_tie_here() using {node} => "Tab takes another {node} only at a pick with ties.", "只有在选出阶段出现并列时，Tab 才能改选。";
    show_before_tab() using {node} => "Tab takes another {node} only once the pick is shown.", "先显示这一步，才能用 Tab 改选。";
    never_picked(name: &str) => "No round picks {name}.", "没有哪一轮选出 {name}。";
    nothing_to_undo() => "There is nothing to undo.", "没有可撤销的修改。";
    nothing_to_redo() => "There is nothing to redo.", "没有可重做的修改。";
    place(end: &str) using {node} => "This map has no {end}. Click a {node}, or use the arrows and Enter.", "这张地图没有{end}。请点击一个{node}，或用方向键和回车。";
    still_working() => "The search is still running. Try again in a moment.", "搜索还在进行，请稍后再试。";
}
