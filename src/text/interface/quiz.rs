//! Questions, and what was wrong with an answer: for the quiz and for hand traces.

use crate::graph::NodeId;
use crate::search::{
    Algorithm, NodeValue, Outcome, Problem, ProblemKind, Round, ScoredNode, WrongPick,
};
use crate::text::names::name;
use crate::text::narration::arithmetic::{g_terms, h_terms};
use crate::text::{Lang, Terms, name_list};

impl Lang {
    pub fn mistake(self, problem: &Problem, mistake: WrongPick) -> String {
        let Terms { F, .. } = self.terms(problem.kind());
        let (WrongPick::Outside(id)
        | WrongPick::Wall(id)
        | WrongPick::NotReached(id)
        | WrongPick::Closed(id)
        | WrongPick::NotLowest { chosen: ScoredNode { id, .. }, .. }
        | WrongPick::OutOfTurn { chosen: id, .. }) = mistake;
        let (named, name) = (|id| name(problem, id), name(problem, id));
        match mistake {
            WrongPick::Outside(_) => self.off_the_map(&name),
            WrongPick::Wall(_) => self.is_a_wall(&name),
            WrongPick::NotReached(_) => {
                say!(self, "{name} is not in the open list yet.", "{name} 还不在 OpenList 中。")
            }
            WrongPick::Closed(_) if problem.is_tree() => {
                say!(self, "{name} has already been picked.", "{name} 已经选出过了。")
            }
            WrongPick::Closed(_) => {
                say!(self, "{name} is already closed.", "{name} 已在 CloseList 中。")
            }
            WrongPick::NotLowest { chosen, lowest } => {
                let (f, best, least) = (chosen.f, named(lowest.id), lowest.f);
                say!(
                    self,
                    "{name} has {F} {f}, but {best} has {least}.",
                    "{name} 的 {F} 是 {f}，而 {best} 的是 {least}。"
                )
            }
            WrongPick::OutOfTurn { right, algorithm, .. } => match (named(right), algorithm) {
                (right, Algorithm::Bfs) => say!(
                    self,
                    "{right} joined the open list before {name}.",
                    "{right} 比 {name} 更早进入 OpenList。"
                ),
                (right, _) if problem.reroutes() => say!(
                    self,
                    "{right} is deeper than {name}, or as deep and ahead of it.",
                    "{right} 比 {name} 更深，或一样深但排在前面。"
                ),
                (right, _) => say!(
                    self,
                    "{right} joined the open list after {name}.",
                    "{right} 比 {name} 更晚进入 OpenList。"
                ),
            },
        }
    }

    /// Why a number is wrong, with the sum to do but not its result.
    pub fn wrong_figure(
        self,
        problem: &Problem,
        parent: ScoredNode,
        id: NodeId,
        figure: NodeValue,
        given: f64,
    ) -> String {
        let Terms { node, F, G, H, .. } = self.terms(problem.kind());
        let (g, h, name) = (g_terms(problem, parent, id), h_terms(problem, id), name(problem, id));
        match figure {
            NodeValue::G => say!(
                self,
                "{G} is not {given}: add the step to the current {node}'s {G}, {g}.",
                "{G} 不是 {given}：用当前{node}的 {G} 加上这一步，即 {g}。"
            ),
            NodeValue::H => match problem.kind() {
                ProblemKind::Grid => say!(
                    self,
                    "{H} is not {given}: from {name} to the goal it is {h}.",
                    "{H} 不是 {given}：按 {name} 到终点的横纵距离来算，即 {h}。"
                ),
                ProblemKind::Graph => say!(
                    self,
                    "{H} is not {given}: the graph gives {name} {h}.",
                    "{H} 不是 {given}：图上给出 {name} 的 {H} 是 {h}。"
                ),
                ProblemKind::Puzzle => say!(
                    self,
                    "{H} is not {given}: tile by tile, without the blank, it is {h}.",
                    "{H} 不是 {given}：逐个数码来算，不计空格，即 {h}。"
                ),
            },
            NodeValue::F if problem.algorithm() == Algorithm::Greedy => say!(
                self,
                "{F} is not {given}: under greedy, {F} = {H}.",
                "{F} 不是 {given}：贪心算法中 {F} = {H}。"
            ),
            NodeValue::F => {
                say!(
                    self,
                    "{F} is not {given}: {F} = {G} + {H}.",
                    "{F} 不是 {given}：{F} = {G} + {H}。"
                )
            }
        }
    }

    /// Why a neighbor is not skipped for the reason that was given.
    pub fn wrong_skip(self, name: &str, claimed: Outcome, truth: Outcome) -> String {
        match (claimed, truth) {
            (Outcome::Kept, Outcome::Improved) | (Outcome::Closed, Outcome::Reopened) => {
                say!(
                    self,
                    "{name} is in that list, but this route to it is cheaper.",
                    "{name} 确实在那个表里，但这条走法的代价更小。"
                )
            }
            (Outcome::Kept, Outcome::Rerouted) => say!(
                self,
                "{name} is open, but depth first gives it the new route.",
                "{name} 确实在 OpenList 中，但深度优先会让它改走新路线。"
            ),
            (_, Outcome::Cycle) => say!(
                self,
                "Follow the parents first: is {name} among them?",
                "先沿父节点看看：{name} 在不在其中？"
            ),
            (Outcome::Cycle, _) => say!(
                self,
                "{name} is not skipped for being on this route.",
                "{name} 不会因为成环而被跳过。"
            ),
            (_, Outcome::Blocked) => {
                say!(self, "Look at the road to {name} first.", "先看看通往 {name} 的路。")
            }
            (Outcome::Blocked, _) => {
                say!(self, "The road to {name} is not closed.", "通往 {name} 的路没有封闭。")
            }
            (_, Outcome::Corner) => say!(
                self,
                "Look at the two cells beside the step to {name} first.",
                "先看看走向 {name} 这一步两侧的方格。"
            ),
            (Outcome::Corner, Outcome::Wall) => {
                say!(self, "Look at {name} itself first.", "先看看 {name} 本身。")
            }
            (Outcome::Wall, _) => say!(self, "{name} is not a wall.", "{name} 不是墙。"),
            (Outcome::Corner, _) => {
                say!(self, "No corner blocks the step to {name}.", "走向 {name} 没有被墙角挡住。")
            }
            (Outcome::Closed, _) => {
                say!(self, "{name} is not in the closed list.", "{name} 不在 CloseList 中。")
            }
            _ => say!(self, "{name} is not in the open list.", "{name} 不在 OpenList 中。"),
        }
    }

    pub fn possible_picks(self, problem: &Problem, cells: &[NodeId]) -> String {
        let cells = name_list(problem, cells.iter().copied(), 16);
        say!(self, "Possible: {cells}.", "可以选：{cells}。")
    }
}

messages! {
    ask_pick(round: Round) using {node} => "Round {round}: which {node} is picked? Click it, or use the arrows and Enter.", "第 {round} 轮：该选哪个{node}？点击它，或用方向键和回车。";
    off_the_map(name: &str) => "{name} is off the map.", "{name} 在地图之外。";
    is_a_wall(name: &str) => "{name} is a wall.", "{name} 是墙。";
    ask_neighbor(current: &str, name: &str, direction: &str) => "Expanding {current}: what happens to {name}, one step {direction}?", "正在扩展 {current}：{direction}方的 {name} 会怎样？";
    ask_figures() => "Type its new numbers and Enter, or press the key for why it is skipped.", "输入它新的数值并回车，或按键说明为什么跳过。";
    gets_no_figures(told: &str) => "No new numbers here: {told}.", "这里没有新的数值：{told}。";
    right_answer() => "Right!", "对了！";
    answer_was(told: &str) => "The answer: {told}", "答案：{told}";
    try_again() => "Try again.", "再试一次。";
    score(right: u32, asked: u32) => "Right the first time: {right} of {asked}.", "首次答对：{right} / {asked}。";
    no_mistakes() => "No mistakes.", "没有错误。";
    mistakes(kinds: &str) => "Mistakes: {kinds}.", "错误：{kinds}。";
    slip_not_open() using {node} => "a pick that was not open", "选了不在 OpenList 的{node}";
    slip_not_best() using {node} => "the wrong open {node}", "选错了 OpenList 中的{node}";
    slip_skip() => "whether or why to skip", "跳过判断错误";
    slip_figure(symbol: &str) => "wrong {symbol}", "{symbol} 算错";
    slip_shown() => "answer shown", "看了答案";
    ask_edge(current: &str, name: &str) => "Expanding {current}: what happens to {name}?", "正在扩展 {current}：{name} 会怎样？";
}
