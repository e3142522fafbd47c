//! Says whether the path that a search found is a shortest one, and if not, what went wrong.

use crate::search::{
    Cost, OptimalityRisk, Problem, ProblemKind, SuboptimalCause, Timeline, Verdict,
};
use crate::text::{Lang, Sentence, Terms, Tone, node_name};

impl Lang {
    /// The ending and the verdict on it, as both the screen and `solve` give them. Empty while the
    /// search is still running.
    pub fn narrate_result(self, timeline: &Timeline) -> Vec<Sentence> {
        let Some(ending) = timeline.ending() else { return Vec::new() };
        let problem = timeline.problem();
        let cost = ending.cost();
        let ending_text = self.describe_ending(timeline.search());
        let Some(verdict) = timeline.verdict() else {
            return vec![Tone::Current.sentence(ending_text)];
        };

        let summary =
            self.join_sentences(&[ending_text, self.comparison_with_shortest(verdict, cost)]);
        let mut sentences = vec![Tone::Current.sentence(summary)];
        if let Some(explanation) = self.explain_verdict(problem, verdict) {
            sentences.push(explanation);
        }
        sentences
    }

    /// Compares the path found, which costs `cost`, with a shortest one. Empty if there is no path.
    fn comparison_with_shortest(self, verdict: &Verdict, cost: Option<Cost>) -> String {
        match (verdict, cost) {
            (Verdict::Shortest | Verdict::Lucky(_), _) => {
                say!(self, "No path is shorter.", "这就是最短路径。")
            }
            (Verdict::Unchecked, _) => say!(
                self,
                "There may be a shorter one: the search for it gave up.",
                "可能还有更短的：寻找最短路径的搜索已中止。"
            ),
            (Verdict::Longer { better, .. }, Some(cost)) => {
                let shortest = better.cost;
                let extra = cost.saturating_sub(shortest);
                say!(
                    self,
                    "That is {extra} more than the shortest, {shortest}.",
                    "比最短路径（代价 {shortest}）多 {extra}。"
                )
            }
            (Verdict::NoPath | Verdict::OnlyPastCorners, _) | (Verdict::Longer { .. }, None) => {
                String::new()
            }
        }
    }

    /// A second sentence, for the verdicts that need one.
    fn explain_verdict(self, problem: &Problem, verdict: &Verdict) -> Option<Sentence> {
        match *verdict {
            Verdict::OnlyPastCorners => Some(Tone::Warning.sentence(say!(self, "With corners set to always, a diagonal step could pass between two walls, and there would be one.", "如果把“过墙角”改成“总是允许”（--corners always），能从两堵墙之间斜穿，就有路径了。"))),
            Verdict::Lucky(risk) => Some(Tone::Plain.sentence(self.not_guaranteed(problem, risk))),
            Verdict::Longer { cause, .. } => Some(Tone::Warning.sentence(self.suboptimal_cause(problem, cause))),
            Verdict::NoPath | Verdict::Shortest | Verdict::Unchecked => None,
        }
    }

    /// Warns that these rules found a shortest path only by luck.
    fn not_guaranteed(self, problem: &Problem, risk: OptimalityRisk) -> String {
        let risk = self.describe_risk(problem, risk);
        match problem.kind() {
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
        }
    }

    fn describe_risk(self, problem: &Problem, risk: OptimalityRisk) -> String {
        let Terms { G, H, open_list, .. } = self.terms(problem.kind());
        let algorithm = self.algorithm_name(problem.algorithm());
        match risk {
            OptimalityRisk::IgnoresCost => {
                say!(self, "{algorithm} ignores costs", "{algorithm}不考虑已走的代价")
            }
            OptimalityRisk::Overestimates => say!(self, "{H} can overestimate", "{H} 可能高估"),
            OptimalityRisk::Inconsistent => say!(self, "{H} is inconsistent", "{H} 不一致"),
            OptimalityRisk::NeverUpdates => say!(self, "they never lower a {G}", "它从不更新 {G}"),
            OptimalityRisk::StopsEarly => {
                say!(self, "they stop early", "终点一进入 {open_list:#}就停止")
            }
        }
    }

    /// Says why the search missed a shorter path.
    fn suboptimal_cause(self, problem: &Problem, cause: SuboptimalCause) -> String {
        let Terms { node, F, G, H, open_list, .. } = self.terms(problem.kind());
        let algorithm = self.algorithm_name(problem.algorithm());
        let name = cause.node_and_round().map(|(id, _)| node_name(problem, id)).unwrap_or_default();
        match cause {
            SuboptimalCause::IgnoresCost => say!(
                self,
                "The algorithm does not weigh costs: {algorithm} picks without looking at {G}.",
                "这个算法不考虑代价：{algorithm}选{node}时不看 {G}。"
            ),
            SuboptimalCause::Overestimated {
                round,
                h,
                true_cost: truth,
                was_passed_over: false,
                ..
            } => say!(
                self,
                "{H} overestimated at {name}: {h} for a true {truth}, and round {round} stopped before trying it.",
                "{H} 在 {name} 高估了：估计 {h}，实际只要 {truth}；第 {round} 轮还没试它就停止了。"
            ),
            SuboptimalCause::Overestimated { round, h, true_cost: truth, .. } => say!(
                self,
                "{H} overestimated at {name}: {h} for a true {truth}, so round {round} passed it over.",
                "{H} 在 {name} 高估了：估计 {h}，实际只要 {truth}，所以第 {round} 轮没有选它。"
            ),
            SuboptimalCause::RaisedBound { h, true_cost: truth, .. } => say!(
                self,
                "{H} overestimated at {name}: {h} for a true {truth}, so the bound rose too far.",
                "{H} 在 {name} 高估了：估计 {h}，实际只要 {truth}，所以阈值升得太高。"
            ),
            SuboptimalCause::StoppedEarly { round, f, .. } => say!(
                self,
                "It stopped when the goal was opened, in round {round}, while {name} waited with {F} {f}.",
                "第 {round} 轮终点一进入 {open_list:#}就停止了，而 {F} = {f} 的 {name} 还在等待。"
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
