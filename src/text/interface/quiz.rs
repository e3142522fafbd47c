//! The quiz's questions, and feedback on a wrong answer. Marking a hand trace uses the same feedback.

use std::fmt::Display;

use crate::graph::NodeId;
use crate::search::{
    Algorithm, NodeValue, Outcome, Problem, ProblemKind, Round, ScoredNode, WrongPick,
};
use crate::text::narration::arithmetic::{g_expression, h_expression};
use crate::text::{Lang, Terms, name_list, node_name};

impl Lang {
    /// Says why the node that the student chose cannot be picked in this round.
    pub fn wrong_pick(self, problem: &Problem, mistake: WrongPick) -> String {
        let Terms { open_list, closed_list, .. } = self.terms(problem.kind());
        let chosen_name = node_name(problem, chosen_node(mistake));
        match mistake {
            WrongPick::Outside(_) => self.off_the_map(&chosen_name),
            WrongPick::Wall(_) => self.is_a_wall(&chosen_name),
            WrongPick::NotOpen(_) => say!(
                self,
                "{chosen_name} is not in the open list.",
                "{chosen_name} 不在 {open_list:#}中。"
            ),
            WrongPick::NotReached(_) => say!(
                self,
                "{chosen_name} is not in the open list yet.",
                "{chosen_name} 还不在 {open_list:#}中。"
            ),
            WrongPick::Closed(_) if problem.is_tree() => self.already_picked(&chosen_name),
            WrongPick::Closed(_) => {
                say!(
                    self,
                    "{chosen_name} is already closed.",
                    "{chosen_name} 已在 {closed_list:#}中。"
                )
            }
            WrongPick::NotLowest { chosen, lowest } => {
                let lowest_name = node_name(problem, lowest.id);
                self.has_higher_f(problem.kind(), &chosen_name, &chosen.f, &lowest_name, &lowest.f)
            }
            WrongPick::OutOfTurn { right, algorithm, .. } => {
                let correct_name = node_name(problem, right);
                if algorithm == Algorithm::Bfs {
                    self.joined_earlier(problem.kind(), &correct_name, &chosen_name)
                } else if problem.reroutes() {
                    say!(
                        self,
                        "{correct_name} is deeper than {chosen_name}, or as deep and ahead of it.",
                        "{correct_name} 比 {chosen_name} 更深，或一样深但排在前面。"
                    )
                } else {
                    say!(
                        self,
                        "{correct_name} joined the open list after {chosen_name}.",
                        "{correct_name} 比 {chosen_name} 更晚进入 {open_list}。"
                    )
                }
            }
        }
    }

    /// Says that `given` is not the node's F, G or H. It shows the calculation, but not its result.
    pub fn wrong_value(
        self,
        problem: &Problem,
        parent: ScoredNode,
        id: NodeId,
        value: NodeValue,
        given: f64,
    ) -> String {
        let Terms { node, F, G, H, .. } = self.terms(problem.kind());
        let g = g_expression(problem, parent, id);
        let h = h_expression(problem, id);
        let name = node_name(problem, id);
        match value {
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
            NodeValue::F if problem.algorithm().f_is_h() => say!(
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

    /// Gives a hint when the student says that a neighbor is skipped for the reason `claimed`, but
    /// what happens to it is `actual`.
    pub fn wrong_skip(
        self,
        kind: ProblemKind,
        name: &str,
        claimed: Outcome,
        actual: Outcome,
    ) -> String {
        let Terms { open_list, closed_list, .. } = self.terms(kind);
        match (claimed, actual) {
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
                "{name} 确实在 {open_list:#}中，但深度优先会让它改走新路线。"
            ),
            (_, Outcome::Cycle) => say!(
                self,
                "Follow the parents first: is {name} among them?",
                "先沿父节点看看：{name} 在不在其中？"
            ),
            (_, Outcome::Cut) => {
                say!(self, "Compare {name} with the bound first.", "先拿 {name} 和阈值比一比。")
            }
            (Outcome::Cycle, _) => say!(
                self,
                "{name} is not skipped for being on this route.",
                "{name} 不会因为成环而被跳过。"
            ),
            (Outcome::Cut, actual) if actual.marks() => {
                say!(self, "{name} is within the bound.", "{name} 没有超过阈值。")
            }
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
                say!(self, "{name} is not in the closed list.", "{name} 不在 {closed_list:#}中。")
            }
            _ => say!(self, "{name} is not in the open list.", "{name} 不在 {open_list:#}中。"),
        }
    }

    /// Lists the nodes that would have been correct picks.
    pub fn possible_picks(self, problem: &Problem, nodes: &[NodeId]) -> String {
        const MAX_LISTED: usize = 16;
        let names = name_list(problem, nodes.iter().copied(), MAX_LISTED);
        self.could_pick(&names)
    }

    pub fn could_pick(self, names: &str) -> String {
        say!(self, "Possible: {names}.", "可以选：{names}。")
    }
}

/// The node that the student chose.
fn chosen_node(mistake: WrongPick) -> NodeId {
    match mistake {
        WrongPick::Outside(id)
        | WrongPick::Wall(id)
        | WrongPick::NotReached(id)
        | WrongPick::NotOpen(id)
        | WrongPick::Closed(id) => id,
        WrongPick::NotLowest { chosen, .. } => chosen.id,
        WrongPick::OutOfTurn { chosen, .. } => chosen,
    }
}

// Questions. The one about a neighbor has a form for a grid, for a graph and for a puzzle.
messages! {
    ask_pick(round: Round) using {node} =>
        "Round {round}: which {node} is picked? Click it, or type its name and Enter.",
        "第 {round} 轮：该选哪个{node}？点击它，或输入名称后回车。";
    ask_grid_neighbor(current: &str, name: &str, direction: &str) =>
        "Expanding {current}: what happens to {name}, one step {direction}?",
        "正在扩展 {current}：{direction}方的 {name} 会怎样？";
    ask_graph_neighbor(current: &str, name: &str) =>
        "Expanding {current}: what happens to {name}?",
        "正在扩展 {current}：{name} 会怎样？";
    ask_puzzle_neighbor(current: &str, name: &str, direction: &str) =>
        "Expanding {current}: the blank goes {direction}. What happens to {name}?",
        "正在扩展 {current}：空格向{direction}移。{name} 会怎样？";
    ask_path(goal: &str) =>
        "The search stops at {goal}. Which path did it find?",
        "搜索在 {goal} 结束。它找到的路径是什么？";
    how_to_give_path() using {node} =>
        "Follow the parents. Click or type each {node} in order, and then Enter.",
        "沿父节点回溯。依次点击或输入每个{node}，然后回车。";
    node_and_parent(name: &str, parent: &str) => "{name} from {parent}", "{name} 来自 {parent}";
    ask_values() =>
        "Type its new numbers and Enter, or press the key for why it is skipped.",
        "输入它新的数值并回车，或按键说明为什么跳过。";
}

// Feedback on one answer.
messages! {
    right_answer() => "Right!", "对了！";
    try_again() => "Try again.", "再试一次。";
    answer_was(explanation: &str) => "The answer: {explanation}", "答案：{explanation}";
    unknown_pick(typed: &str, example: &str) using {node} =>
        "{typed} is no {node} of this search. Type one name, such as {example}.",
        "这次搜索中没有叫 {typed} 的{node}。请输入一个名称，例如 {example}。";
    unreadable_quiz_path(example: &str) =>
        "That cannot be read. Type names such as {example}, with spaces between them.",
        "读不懂这条路径。请输入 {example} 这样的名称，用空格隔开。";
    wrong_parent_on_path(name: &str) =>
        "Look again at the parent of {name}.",
        "再看看 {name} 的父节点。";
    wrong_ends_of_path(start: &str, goal: &str) =>
        "The path runs from {start} to {goal}, and includes both.",
        "路径从 {start} 到 {goal}，两端都要写上。";
    already_picked(name: &str) => "{name} has already been picked.", "{name} 已经选出过了。";
    has_higher_f(name: &str, f: &dyn Display, right: &str, lowest_f: &dyn Display) using {F} =>
        "{name} has {F} {f}, but {right} has {lowest_f}.",
        "{name} 的 {F} 是 {f}，而 {right} 的是 {lowest_f}。";
    joined_earlier(right: &str, name: &str) using {open_list} =>
        "{right} joined the open list before {name}.",
        "{right} 比 {name} 更早进入 {open_list}。";
    off_the_map(name: &str) => "{name} is off the map.", "{name} 在地图之外。";
    is_a_wall(name: &str) => "{name} is a wall.", "{name} 是墙。";
    gets_no_new_values(explanation: &str) =>
        "No new numbers here: {explanation}.",
        "这里没有新的数值：{explanation}。";
}

// The final score, and the kinds of mistake that it lists.
messages! {
    quiz_score(right: u32, asked: u32) =>
        "Right the first time: {right} of {asked}.",
        "首次答对：{right} / {asked}。";
    no_mistakes() => "No mistakes.", "没有错误。";
    mistake_summary(kinds: &str) => "Mistakes: {kinds}.", "错误：{kinds}。";
    mistake_pick_not_open() using {node, open_list} => "a pick that was not open", "选了不在 {open_list:#}的{node}";
    mistake_pick_not_best() using {node, open_list} => "the wrong open {node}", "选错了 {open_list:#}中的{node}";
    mistake_skip() => "whether or why to skip", "跳过判断错误";
    mistake_value(symbol: &str) => "wrong {symbol}", "{symbol} 算错";
    mistake_path() => "wrong path", "路径有误";
    mistake_answer_shown() => "answer shown", "看了答案";
}
