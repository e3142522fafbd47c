//! Whether H is admissible and consistent, in words.

use crate::search::{Cost, HeuristicCheck, InconsistentEdge, Overestimate, Problem, ProblemKind};
use crate::text::names::full_name;
use crate::text::{Lang, Sentence, Terms, Tone};

impl Lang {
    pub fn audit_verdict(self, kind: ProblemKind, audit: &HeuristicCheck) -> String {
        let Terms { H, .. } = self.terms(kind);
        match (audit.is_admissible(), audit.is_consistent()) {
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

    /// The verdict, and the worst fault of each kind.
    pub fn audit(self, problem: &Problem, audit: &HeuristicCheck) -> Vec<Sentence> {
        let warn = |text: String, count: usize| {
            Tone::Warning.says(if count > 1 {
                format!("{text} ({})", self.more(count - 1))
            } else {
                text
            })
        };
        let high = audit
            .overestimates
            .iter()
            .next()
            .map(|fault| warn(self.overestimate(problem, fault), audit.overestimates.count));
        let fall = audit
            .inconsistent_edges
            .iter()
            .next()
            .map(|fall| warn(self.fall(problem, fall), audit.inconsistent_edges.count));
        [Tone::Current.says(self.audit_verdict(problem.kind(), audit))]
            .into_iter()
            .chain(high)
            .chain(fall)
            .collect()
    }

    pub fn overestimate(
        self,
        problem: &Problem,
        Overestimate { node, h, true_cost: truth }: Overestimate,
    ) -> String {
        let Terms { H, .. } = self.terms(problem.kind());
        let name = full_name(problem, node);
        say!(
            self,
            "{name} has {H} {h}, but its true distance is {truth}",
            "{name} 的 {H} 是 {h}，而实际距离只有 {truth}"
        )
    }

    pub fn fall(
        self,
        problem: &Problem,
        InconsistentEdge { from, to, cost, h: [tail, head] }: InconsistentEdge,
    ) -> String {
        let Terms { H, .. } = self.terms(problem.kind());
        let (from, to, sum) =
            (full_name(problem, from), full_name(problem, to), cost.saturating_add(head));
        let equals =
            if [cost, head, sum].iter().any(|cost| cost.is_rounded()) { '≈' } else { '=' };
        say!(
            self,
            "{from} → {to}: {H} {tail} is above cost + next {H} = {cost}+{head} {equals} {sum}",
            "{from} → {to}：{H} = {tail}，大于代价加下一个 {H}，即 {cost}+{head} {equals} {sum}"
        )
    }

    /// The values of H that would be admissible and consistent at one node.
    pub fn safe_range(self, (low, high): (Cost, Option<Cost>)) -> String {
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

messages! {
    column_truth() => "true distance", "实际距离";
    column_range() => "safe range", "安全范围";
    too_high() => "too high", "高估";
    range_is() using {H} => "The safe range is where that {H} would be admissible and consistent, if no other {H} changed.", "安全范围：其他 {H} 不变时，这个 {H} 取其中的值就既可采纳又一致。";
    inconsistent_edges(count: usize) => "Inconsistent edges: {count}", "不一致的边：{count} 条";
    worst_only(all: usize, too_high: usize) using {node, nodes, H} => "{H} is too high at {too_high} of {all} {nodes}. Only the worst are listed.", "{all} 个{node}中有 {too_high} 个的 {H} 高估。只列出最严重的。";
}
