//! Says how a search ended.

use crate::search::{AnySearch, ProblemKind, Round, SearchEnding};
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
                self.ended_without_cuts(&rounds)
            }
            SearchEnding::CutOff => self.ended_by_limit(&rounds),
            SearchEnding::NoPath => say!(
                self,
                "After {rounds} the open list is empty, so there is no path.",
                "经过 {rounds}，{open_list:#}已空，所以没有路径。"
            ),
            SearchEnding::GaveUp => self.reason_for_giving_up(search),
        };
        self.join_sentences(&[text, unsolvable_reason.unwrap_or_default()])
    }

    fn reason_for_giving_up(self, search: &AnySearch) -> String {
        let problem = search.problem();
        let Terms { node, nodes, .. } = self.terms(problem.kind());
        let rounds = self.round_count(search.rounds());
        if problem.is_tree() {
            let reason = match problem.bound(problem.iteration_count() - 1) {
                Some(bound) if problem.iteration_count() > 1 => self.bound_had_reached(bound),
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
