//! Says whether a heuristic is admissible and consistent, and where it fails to be.
//!
//! H is *admissible* if it is never above the true distance to the goal. It is *consistent* if it
//! never drops along an edge by more than the edge's cost.

use super::arithmetic::equals_sign;
use crate::search::{Cost, HeuristicCheck, InconsistentEdge, Overestimate, Problem, ProblemKind};
use crate::text::names::full_name;
use crate::text::{Lang, Sentence, Terms, Tone};

impl Lang {
    pub fn heuristic_verdict(self, kind: ProblemKind, check: &HeuristicCheck) -> String {
        let Terms { H, .. } = self.terms(kind);
        match (check.is_admissible(), check.is_consistent()) {
            (true, true) => say!(self, "{H} is admissible and consistent.", "{H} 可采纳，也一致。"),
            (true, false) => {
                say!(self, "{H} is admissible, but not consistent.", "{H} 可采纳，但不一致。")
            }
            (false, true) => say!(
                self,
                "{H} is consistent along every edge, but not admissible: it is above 0 at a goal.",
                "{H} 在每条边上都一致，但不可采纳：它在终点大于 0。"
            ),
            (false, false) => {
                say!(
                    self,
                    "{H} is neither admissible nor consistent.",
                    "{H} 既不可采纳，也不一致。"
                )
            }
        }
    }

    /// The verdict, followed by the worst overestimate and the worst inconsistent edge, if any.
    pub fn heuristic_report(self, problem: &Problem, check: &HeuristicCheck) -> Vec<Sentence> {
        let mut sentences =
            vec![Tone::Current.sentence(self.heuristic_verdict(problem.kind(), check))];
        if let Some(worst) = check.overestimates.iter().next() {
            let example = self.describe_overestimate(problem, worst);
            sentences.push(self.warning_with_count(example, check.overestimates.count));
        }
        if let Some(worst) = check.inconsistent_edges.iter().next() {
            let example = self.describe_inconsistent_edge(problem, worst);
            sentences.push(self.warning_with_count(example, check.inconsistent_edges.count));
        }
        sentences
    }

    /// A warning that shows one example of `total`, and says how many more there are.
    fn warning_with_count(self, example: String, total: usize) -> Sentence {
        let text =
            if total > 1 { format!("{example} ({})", self.more_items(total - 1)) } else { example };
        Tone::Warning.sentence(text)
    }

    /// Describes a node whose H is above its true distance.
    pub fn describe_overestimate(
        self,
        problem: &Problem,
        Overestimate { node, h, true_cost }: Overestimate,
    ) -> String {
        let Terms { H, .. } = self.terms(problem.kind());
        let name = full_name(problem, node);
        say!(
            self,
            "{name} has {H} {h}, but its true distance is {true_cost}",
            "{name} 的 {H} 是 {h}，而实际距离只有 {true_cost}"
        )
    }

    /// Describes an edge along which H drops by more than the edge's cost.
    pub fn describe_inconsistent_edge(self, problem: &Problem, edge: InconsistentEdge) -> String {
        let Terms { H, .. } = self.terms(problem.kind());
        let InconsistentEdge { from, to, cost, from_h, to_h } = edge;
        let from = full_name(problem, from);
        let to = full_name(problem, to);
        let sum = cost.saturating_add(to_h);
        let equals = equals_sign(cost.is_rounded() || to_h.is_rounded() || sum.is_rounded());
        say!(
            self,
            "{from} → {to}: {H} {from_h} is above cost + next {H} = {cost}+{to_h} {equals} {sum}",
            "{from} → {to}：{H} = {from_h}，大于代价加下一个 {H}，即 {cost}+{to_h} {equals} {sum}"
        )
    }

    /// The values of H that would be admissible and consistent at one node. `high` is `None` if
    /// there is no upper limit.
    pub fn describe_safe_range(self, (low, high): (Cost, Option<Cost>)) -> String {
        match high {
            None if low.is_infinite() => low.to_string(),
            None => say!(self, "{low} or more", "{low} 以上"),
            Some(high) if high < low => say!(
                self,
                "none: needs at least {low}, at most {high}",
                "无：须至少 {low}，又至多 {high}"
            ),
            Some(high) if high == low => low.to_string(),
            Some(high) => say!(self, "{low} to {high}", "{low} 到 {high}"),
        }
    }
}

// The table that the `heuristic` command prints.
messages! {
    column_true_distance() => "true distance", "实际距离";
    column_safe_range() => "safe range", "安全范围";
    too_high_label() => "too high", "高估";
    safe_range_definition() using {H} =>
        "The safe range is where that {H} would be admissible and consistent, if no other {H} changed.",
        "安全范围：其他 {H} 不变时，这个 {H} 取其中的值就既可采纳又一致。";
    inconsistent_edges_heading(count: usize) => "Inconsistent edges: {count}", "不一致的边：{count} 条";
    only_worst_listed(total: usize, too_high: usize) using {node, nodes, H} =>
        "{H} is too high at {too_high} of {total} {nodes}. Only the worst are listed.",
        "{total} 个{node}中有 {too_high} 个的 {H} 高估。只列出最严重的。";
}
