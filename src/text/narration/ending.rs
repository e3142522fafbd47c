//! Says how a search ended.

use crate::search::{AnySearch, ProblemKind, Round, SearchEnding, StopReason};
use crate::text::{Lang, Terms};

impl Lang {
    /// Says how the search ended. Empty while it is still running.
    pub fn describe_ending(self, search: &AnySearch) -> String {
        let Terms { open_list, .. } = self.terms(search.problem().kind());
        let Some(ending) = search.ending() else { return String::new() };
        let rounds = self.round_count(search.rounds());
        let unsolvable_reason = self.known_unsolvable(search.problem());
        let text = match ending {
            SearchEnding::Found(path) => {
                let cost = path.cost;
                say!(
                    self,
                    "The path costs {cost}, after {rounds}.",
                    "经过 {rounds}，找到代价为 {cost} 的路径。"
                )
            }
            SearchEnding::NoPath if search.rounds() == Round(0) => String::new(),
            // The reason that follows already says that there is no path.
            SearchEnding::NoPath if unsolvable_reason.is_some() => say!(
                self,
                "After {rounds} the open list is empty.",
                "经过 {rounds}，{open_list:#}已空。"
            ),
            SearchEnding::NoPath if search.problem().bound(0).is_some() => {
                say!(
                    self,
                    "After {rounds} the open list is empty and nothing was cut, so there is no path.",
                    "经过 {rounds}，已没有待选的节点，也没有节点被剪掉，所以没有路径。"
                )
            }
            SearchEnding::NoPath => say!(
                self,
                "After {rounds} the open list is empty, so there is no path.",
                "经过 {rounds}，{open_list:#}已空，所以没有路径。"
            ),
            SearchEnding::Inconclusive(StopReason::CutOff) => say!(
                self,
                "After {rounds} the search is cut off. A path may lie deeper than the limit.",
                "经过 {rounds}，搜索被截断。比限深更深的地方可能有路径。"
            ),
            SearchEnding::Inconclusive(StopReason::GaveUp) => self.reason_for_giving_up(search),
        };
        self.join_sentences(&[text, unsolvable_reason.unwrap_or_default()])
    }

    /// A word or two in place of a path's cost.
    pub fn stop_label(self, reason: StopReason) -> String {
        match reason {
            StopReason::CutOff => say!(self, "cut off", "被截断"),
            StopReason::GaveUp => say!(self, "gave up", "中止"),
        }
    }

    /// Reports that an edit has left the search without a result.
    pub fn search_now_stops(self, reason: StopReason) -> String {
        match reason {
            StopReason::CutOff => say!(
                self,
                "The limit cuts the search off before it finds a path.",
                "搜索还没找到路径，就被限深截断了。"
            ),
            StopReason::GaveUp => {
                say!(self, "The search gives up before it ends.", "搜索没有结束就中止了。")
            }
        }
    }

    fn reason_for_giving_up(self, search: &AnySearch) -> String {
        let problem = search.problem();
        let Terms { node, nodes, .. } = self.terms(problem.kind());
        let rounds = self.round_count(search.rounds());
        if problem.is_tree() {
            let reason = match problem.bound(problem.iteration_count() - 1) {
                Some(bound) if problem.iteration_count() > 1 => {
                    say!(self, "The bound had reached {bound}.", "阈值已经升到了 {bound}。")
                }
                _ => self.repeated_states(search),
            };
            return self.join_sentences(&[
                say!(self, "The search gave up after {rounds}.", "经过 {rounds}，搜索中止。"),
                reason,
            ]);
        }
        match problem.kind() {
            ProblemKind::Grid | ProblemKind::Graph => say!(
                self,
                "The search gave up at the limit of {rounds}: it reopens too many {nodes}.",
                "已达到 {rounds}的上限，搜索中止：重新打开的{node}太多。"
            ),
            ProblemKind::Puzzle => {
                let boards = problem.node_count();
                say!(
                    self,
                    "The search gave up after {rounds}, with {boards} boards in memory. Memory is the price of A*: it keeps every board that it reaches.",
                    "经过 {rounds}，内存中已有 {boards} 个棋局，搜索中止。内存是 A* 的代价：它要记住到达过的每一个棋局。"
                )
            }
        }
    }

    /// A number of rounds with its noun, such as `3 rounds`.
    pub fn round_count(self, rounds: Round) -> String {
        if rounds == Round(1) {
            say!(self, "1 round", "1 轮")
        } else {
            say!(self, "{rounds} rounds", "{rounds} 轮")
        }
    }
}
