//! The text for searches that have a bound: depth-limited search, iterative deepening and IDA*.

use super::arithmetic::f_equation;
use crate::search::{Bound, BoundKind, Phase, Problem, ScoredNode, View};
use crate::text::{Lang, Sentence, Terms, Tone, node_name};

impl Lang {
    /// `bound 393`, or `limit 3` if it never rises.
    pub fn bound_label(self, view: &View) -> Option<String> {
        let bound = view.bound()?;
        Some(match view.problem().rules().bound_kind()? {
            BoundKind::FixedDepth(_) => say!(self, "limit {bound}", "限深 {bound}"),
            BoundKind::Depth | BoundKind::F => say!(self, "bound {bound}", "阈值 {bound}"),
        })
    }

    pub(super) fn narrate_first_bound(self, problem: &Problem) -> Option<Sentence> {
        let Terms { node, F, H, .. } = self.terms(problem.kind());
        let bound = problem.bound(0)?;
        Some(Tone::Plain.sentence(match problem.rules().bound_kind()? {
            BoundKind::FixedDepth(_) => say!(
                self,
                "A {node} deeper than the limit of {bound} is cut.",
                "深度超过限深 {bound} 的{node}会被剪掉。"
            ),
            BoundKind::Depth => say!(
                self,
                "The first bound is 0. A {node} deeper than the bound is cut.",
                "第一个阈值是 0。深度超过阈值的{node}会被剪掉。"
            ),
            BoundKind::F => say!(
                self,
                "The first bound is its {H}, {bound}. A {node} with a higher {F} is cut.",
                "第一个阈值是起点的 {H}，即 {bound}。{F} 超过阈值的{node}会被剪掉。"
            ),
        }))
    }

    /// At the first pick of a later iteration: why the bound has risen.
    pub(super) fn narrate_new_iteration(self, view: &View) -> Option<Vec<Sentence>> {
        let problem = view.problem();
        let Terms { F, .. } = self.terms(problem.kind());
        if !view.begins_later_iteration() {
            return None;
        }
        let old = problem.bound(view.iteration - 1)?;
        let new = view.bound()?;
        let reason = match new {
            Bound::Depth(_) => say!(
                self,
                "No goal was found within depth {old}, so the bound rises to {new}.",
                "深度 {old} 以内没有找到终点，所以阈值升到 {new}。"
            ),
            Bound::F(_) => say!(
                self,
                "The bound rises from {old} to {new}, the lowest {F} that was cut.",
                "阈值从 {old} 升到 {new}，即被剪掉的最小的 {F}。"
            ),
        };
        let start = node_name(problem, view.root());
        let pick = say!(
            self,
            "Forget the tree, and pick the start again: {start}.",
            "丢掉整棵树，重新选出起点 {start}。"
        );
        Some(vec![Tone::Note.sentence(reason), Tone::Current.sentence(pick)])
    }

    /// After the last expansion of an iteration, while its cut nodes are still on screen.
    pub(super) fn narrate_end_of_iteration(self, view: &View) -> Option<Sentence> {
        let problem = view.problem();
        let Terms { F, open_list, .. } = self.terms(problem.kind());
        if view.moment.phase() != Some(Phase::Expand) || view.open_count() > 0 {
            return None;
        }
        let (node, lowest) = problem.lowest_cut(view.iteration)?;
        let name = node_name(problem, node);
        Some(Tone::Current.sentence(match problem.rules().bound_kind()? {
            BoundKind::FixedDepth(_) => return None,
            BoundKind::Depth => say!(
                self,
                "The open list is empty, but a goal may lie deeper.",
                "{open_list:#}已空，但终点可能在更深处。"
            ),
            BoundKind::F => say!(
                self,
                "The open list is empty. The lowest {F} that was cut is {lowest}, at {name}.",
                "{open_list:#}已空。被剪掉的最小的 {F} 是 {name} 的 {lowest}。"
            ),
        }))
    }

    /// Says why a node is cut.
    pub fn narrate_cut(self, problem: &Problem, node: ScoredNode) -> Sentence {
        let Terms { F, .. } = self.terms(problem.kind());
        let name = node_name(problem, node.id);
        let (text, brief) = match problem.bound(problem.iteration_of(node.id)) {
            Some(Bound::F(bound)) => {
                let equation = f_equation(problem, node);
                let f = node.f;
                (
                    say!(
                        self,
                        "{name} is cut: {equation} is above the bound, {bound}",
                        "{name} 被剪掉：{equation}，超过了阈值 {bound}"
                    ),
                    say!(self, "{name} cut, {F} {f}", "{name} 剪掉，{F} = {f}"),
                )
            }
            Some(Bound::Depth(bound)) => {
                let depth = bound + 1;
                (
                    say!(
                        self,
                        "{name} is cut: its depth of {depth} is more than {bound}",
                        "{name} 被剪掉：它的深度是 {depth}，超过了 {bound}"
                    ),
                    say!(self, "{name} cut", "{name} 剪掉"),
                )
            }
            None => (name.clone(), name),
        };
        Sentence { shorter_forms: vec![brief], ..Tone::Warning.sentence(text) }
    }

    /// Asks for the bound of the iteration that begins in `view`.
    pub fn ask_for_bound(self, view: &View) -> String {
        let before = view.timeline.view(view.timeline.before(view.moment, true));
        let question = say!(self, "What is the next bound?", "下一个阈值是多少？");
        self.join_sentences(&[question, self.list_cut_values(&before).unwrap_or_default()])
    }

    /// Lists each F that an iteration has cut, once. A long list is shortened, but keeps the lowest.
    fn list_cut_values(self, view: &View) -> Option<String> {
        const MAX_LISTED: usize = 9;
        let problem = view.problem();
        let Terms { F, .. } = self.terms(problem.kind());
        let (_, Bound::F(lowest)) = problem.lowest_cut(view.iteration)? else { return None };

        let mut values = Vec::new();
        for node in view.cut_nodes() {
            if !values.contains(&node.f) && (values.len() < MAX_LISTED || node.f == lowest) {
                values.push(node.f);
            }
        }
        let list = values.iter().map(ToString::to_string).collect::<Vec<_>>().join(self.comma());
        Some(say!(self, "These values of {F} were cut: {list}", "被剪掉的 {F} 有：{list}"))
    }
}

messages! {
    column_bound() => "bound", "阈值";
    column_memory() => "memory", "内存";
    side_memory(count: usize) => "textbook memory {count}", "教科书写法存 {count} 个";
    what_memory_counts() =>
        "memory: the most nodes that a textbook implementation holds at once.",
        "内存：按教科书的写法，同时保存的节点最多有几个。";
    is_at_depth(name: &str, depth: usize) => "{name} is at depth {depth}.", "{name} 的深度是 {depth}。";
    wrong_depth_bound() => "The bound on the depth rises by one.", "深度的阈值每次加一。";
    wrong_f_bound() using {F} => "The next bound is the lowest {F} that was cut.", "下一个阈值是被剪掉的最小的 {F}。";
    mistake_bound() => "wrong bound", "阈值有误";
    has_no_iterations() => "Only iterative deepening and IDA* have iterations.", "只有迭代加深和 IDA* 才分多次迭代。";
}
