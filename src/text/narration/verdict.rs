//! How a search ended, and whether its path is the shortest.

use crate::search::{
    AnySearch, NodeEnding, OptimalityRisk, Problem, ProblemKind, Round, SuboptimalCause, Timeline,
    Verdict,
};
use crate::text::names::name;
use crate::text::{Lang, Sentence, Terms, Tone};

impl Lang {
    /// The ending and its verdict, as both the screen and `solve` give them.
    pub fn result(self, timeline: &Timeline) -> Vec<Sentence> {
        let Some(ending) = timeline.ending() else { return Vec::new() };
        let outcome = self.ending(timeline.search());
        let algorithm = &self.algorithm(timeline.problem().algorithm());
        let (judgment, detail) = match (timeline.verdict(), ending.cost()) {
            (Some(Verdict::Shortest), _) => {
                (say!(self, "No path is shorter.", "这就是最短路径。"), None)
            }
            (Some(Verdict::OnlyPastCorners), _) => {
                let hint = say!(
                    self,
                    "With corners set to always, a diagonal step could pass between two walls, and there would be one.",
                    "如果把“过墙角”改成“总是允许”（--corners always），能从两堵墙之间斜穿，就有路径了。"
                );
                (String::new(), Some(Tone::Warning.says(hint)))
            }
            (Some(Verdict::Unchecked), _) => (
                say!(
                    self,
                    "There may be a shorter one: the search for it gave up.",
                    "可能还有更短的：寻找最短路径的搜索已中止。"
                ),
                None,
            ),
            (Some(&Verdict::Lucky(risk)), _) => {
                let risk = self.risk(timeline.problem().kind(), risk, algorithm);
                let luck = match timeline.problem().kind() {
                    ProblemKind::Grid => say!(
                        self,
                        "But these rules do not guarantee it on every map: {risk}.",
                        "但换一张地图，这套规则不保证最短：{risk}。"
                    ),
                    ProblemKind::Graph | ProblemKind::Puzzle => say!(
                        self,
                        "But these rules do not guarantee it here: {risk}.",
                        "但这套规则在这里并不保证最短：{risk}。"
                    ),
                };
                (
                    say!(self, "No path is shorter.", "这就是最短路径。"),
                    Some(Tone::Plain.says(luck)),
                )
            }
            (Some(Verdict::Longer { better, cause }), Some(cost)) => {
                let (extra, shortest) = (cost.saturating_sub(better.cost), better.cost);
                let longer = say!(
                    self,
                    "That is {extra} more than the shortest, {shortest}.",
                    "比最短路径（代价 {shortest}）多 {extra}。"
                );
                (
                    longer,
                    Some(Tone::Warning.says(self.cause(timeline.problem(), *cause, algorithm))),
                )
            }
            _ => (String::new(), None),
        };
        [Some(Tone::Current.says(self.join(&[outcome, judgment]))), detail]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Empty while the search is still running.
    pub fn ending(self, search: &AnySearch) -> String {
        self.ending_in_terms_of(search.problem().kind(), search)
    }

    /// The same as [`Self::ending`], with the noun for a node taken from the given kind.
    pub fn ending_in_terms_of(self, kind: ProblemKind, search: &AnySearch) -> String {
        let Terms { node, nodes, .. } = self.terms(kind);
        let (Some(ending), problem) = (search.ending(), search.problem()) else {
            return String::new();
        };
        let (rounds, hopeless) = (self.rounds(search.rounds()), self.known_unsolvable(problem));
        let told = match ending {
            NodeEnding::NoPath if search.rounds() == Round(0) => String::new(),
            NodeEnding::NoPath if hopeless.is_some() => say!(
                self,
                "After {rounds} the open list is empty.",
                "经过 {rounds}，OpenList 已空。"
            ),
            NodeEnding::GaveUp if problem.is_tree() => self.join(&[
                say!(self, "The search gave up after {rounds}.", "经过 {rounds}，搜索中止。"),
                self.repeats(search),
            ]),
            NodeEnding::GaveUp => match problem.kind() {
                ProblemKind::Grid | ProblemKind::Graph => say!(
                    self,
                    "The search gave up at the limit of {rounds}: it reopens too many {nodes}.",
                    "已达到 {rounds}的上限，搜索中止：重新打开的{node}太多。"
                ),
                ProblemKind::Puzzle => {
                    let boards = problem.count();
                    say!(
                        self,
                        "The search gave up after {rounds}, with {boards} boards in memory. Memory is the price of A*: it keeps every board that it reaches.",
                        "经过 {rounds}，内存中已有 {boards} 个棋局，搜索中止。内存是 A* 的代价：它要记住到达过的每一个棋局。"
                    )
                }
            },
            NodeEnding::Found(path) => {
                let cost = path.cost;
                say!(
                    self,
                    "The path costs {cost}, after {rounds}.",
                    "经过 {rounds}，找到代价为 {cost} 的路径。"
                )
            }
            NodeEnding::NoPath => say!(
                self,
                "After {rounds} the open list is empty, so there is no path.",
                "经过 {rounds}，OpenList 已空，所以没有路径。"
            ),
        };
        self.join(&[told, hopeless.unwrap_or_default()])
    }

    pub fn rounds(self, rounds: Round) -> String {
        if rounds == Round(1) {
            say!(self, "1 round", "1 轮")
        } else {
            say!(self, "{rounds} rounds", "{rounds} 轮")
        }
    }

    fn risk(self, kind: ProblemKind, risk: OptimalityRisk, algorithm: &str) -> String {
        let Terms { G, H, .. } = self.terms(kind);
        match risk {
            OptimalityRisk::IgnoresCost => {
                say!(self, "{algorithm} ignores costs", "{algorithm}不考虑已走的代价")
            }
            OptimalityRisk::Overestimates => say!(self, "{H} can overestimate", "{H} 可能高估"),
            OptimalityRisk::Inconsistent => say!(self, "{H} is inconsistent", "{H} 不一致"),
            OptimalityRisk::NeverUpdates => say!(self, "they never lower a {G}", "它从不更新 {G}"),
            OptimalityRisk::StopsEarly => {
                say!(self, "they stop early", "终点一进入 OpenList 就停止")
            }
        }
    }

    fn cause(self, problem: &Problem, cause: SuboptimalCause, algorithm: &str) -> String {
        let Terms { node, F, G, H, .. } = self.terms(problem.kind());
        let name = cause.place().map(|(node, _)| name(problem, node)).unwrap_or_default();
        match cause {
            SuboptimalCause::IgnoresCost => say!(
                self,
                "The algorithm does not weigh costs: {algorithm} picks without looking at {G}.",
                "这个算法不考虑代价：{algorithm}选{node}时不看 {G}。"
            ),
            SuboptimalCause::Overestimated { round, h, truth, was_passed_over: false, .. } => say!(
                self,
                "{H} overestimated at {name}: {h} for a true {truth}, and round {round} stopped before trying it.",
                "{H} 在 {name} 高估了：估计 {h}，实际只要 {truth}；第 {round} 轮还没试它就停止了。"
            ),
            SuboptimalCause::Overestimated { round, h, truth, .. } => say!(
                self,
                "{H} overestimated at {name}: {h} for a true {truth}, so round {round} passed it over.",
                "{H} 在 {name} 高估了：估计 {h}，实际只要 {truth}，所以第 {round} 轮没有选它。"
            ),
            SuboptimalCause::StoppedEarly { round, f, .. } => say!(
                self,
                "It stopped when the goal was opened, in round {round}, while {name} waited with {F} {f}.",
                "第 {round} 轮终点一进入 OpenList 就停止了，而 {F} = {f} 的 {name} 还在等待。"
            ),
            SuboptimalCause::Inconsistent { round, closed, offered, kept, .. } => say!(
                self,
                "{H} is inconsistent: round {closed} closed {name} with {G} {kept}, before round {round} found {offered}.",
                "{H} 不一致：第 {closed} 轮 {name} 就以 {G} = {kept} 关闭了，第 {round} 轮才找到 {offered} 的走法。"
            ),
            SuboptimalCause::Ignored { round, offered, kept, .. } => say!(
                self,
                "A cheaper route was ignored: in round {round}, {name} kept {G} {kept} instead of {offered}.",
                "代价更小的走法被忽略了：第 {round} 轮 {name} 的 {G} 本可以从 {kept} 降到 {offered}。"
            ),
        }
    }
}
