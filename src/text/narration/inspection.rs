//! The answer to "why?" for one cell.

use super::arithmetic::{f_sum, g_sum, h_sum_in_full};
use crate::graph::NodeId;
use crate::search::{
    Distances, NodeEvent, NodeValue, Outcome, Problem, ProblemData, ProblemKind, Round, ScoredNode,
    View,
};
use crate::text::names::name;
use crate::text::{Lang, Sentence, Terms, Tone};

impl Lang {
    pub fn inspect(self, view: &View, distances: Option<&Distances>, id: NodeId) -> Vec<Sentence> {
        let problem = view.problem();
        let name = name(problem, id);
        if problem.is_wall(id) {
            return vec![Tone::Current.says(self.is_a_wall(&name))];
        }
        let h = problem.shown_values().has(NodeValue::H).then(|| self.h_of(problem, id));
        let distance = Tone::Plain
            .says(self.join(&[h.unwrap_or_default(), self.true_distance(view, distances, id)]));
        let Some(node) = view.score(id) else {
            return vec![
                Tone::Current.says(say!(
                    self,
                    "{name} has not been reached.",
                    "{name} 还没有被搜索到。"
                )),
                distance,
            ];
        };

        let history = view.history(id);
        let mut sentences = vec![Tone::Current.says(self.state_of(view, node, &history)), distance];
        if node.parent.is_some() {
            // A long chain loses its middle anyway, and it always ends at the start.
            let start = problem.start();
            let near = view.parents(id).take(1000).filter(|&parent| parent != start);
            let parents: Vec<NodeId> = near.chain([start]).collect();
            sentences.push(Sentence::listing_nodes(problem, &parents, |cells| {
                say!(self, "Parents: {cells}", "父节点链：{cells}")
            }));
        }
        let events: Vec<String> = history
            .iter()
            .map(|&(round, event)| self.event(problem.kind(), round, event))
            .collect();
        let events = events.join(self.semicolon());
        sentences.push(Tone::Plain.says(say!(self, "History: {events}.", "记录：{events}。")));
        sentences
    }

    /// Where a reached cell's numbers came from.
    pub fn origin(self, view: &View, node: ScoredNode) -> String {
        let h = view
            .problem()
            .shown_values()
            .has(NodeValue::H)
            .then(|| self.h_of(view.problem(), node.id));
        self.join(&[self.state_of(view, node, &view.history(node.id)), h.unwrap_or_default()])
    }

    fn h_of(self, problem: &Problem, id: NodeId) -> String {
        self.counted_tiles(problem, id).unwrap_or_else(|| h_sum_in_full(problem, id))
            + self.period()
    }

    fn state_of(self, view: &View, node: ScoredNode, history: &[(Round, NodeEvent)]) -> String {
        let (problem, id) = (view.problem(), node.id);
        let name = name(problem, id);
        let g = self.g_of(view, node, history);
        let sums = if problem.shown_values().has(NodeValue::F) {
            format!("{g}, {}", f_sum(problem, node))
        } else {
            g
        };
        if view.is_closed(id) && problem.is_tree() {
            say!(self, "{name} has been picked: {sums}.", "{name} 已被选出：{sums}。")
        } else if view.is_closed(id) {
            say!(self, "{name} is closed: {sums}.", "{name} 在 CloseList 中：{sums}。")
        } else {
            say!(self, "{name} is open: {sums}.", "{name} 在 OpenList 中：{sums}。")
        }
    }

    /// The sum uses the G that the parent had then, which a reopening may since have lowered.
    fn g_of(self, view: &View, node: ScoredNode, history: &[(Round, NodeEvent)]) -> String {
        let Terms { G, .. } = self.terms(view.problem().kind());
        let marked = history.iter().rev().find(|(_, event)| matches!(event, NodeEvent::Marked(..)));
        let then =
            marked.map(|&(round, _)| view.timeline.view(crate::search::Moment::end_of(round)));
        match then.and_then(|then| then.current()) {
            Some(parent) => {
                let (sum, from) =
                    (g_sum(view.problem(), parent, node), name(view.problem(), parent.id));
                say!(self, "{sum} by way of {from}", "经 {from}，{sum}")
            }
            None => say!(self, "{G} = 0 at the start", "起点的 {G} = 0"),
        }
    }

    fn true_distance(self, view: &View, distances: Option<&Distances>, id: NodeId) -> String {
        let Terms { H, .. } = self.terms(view.problem().kind());
        match distances.and_then(|distances| distances.get(view.problem(), id)) {
            Some(truth) if view.problem().h(id) > truth => {
                say!(
                    self,
                    "The true distance is {truth}: {H} overestimates!",
                    "到终点的实际距离是 {truth}：{H} 高估了！"
                )
            }
            Some(truth) => say!(
                self,
                "The true distance to the goal is {truth}.",
                "到终点的实际距离是 {truth}。"
            ),
            None if may_be_too_far(view.problem()) && distances.is_some_and(Distances::is_done) => {
                say!(
                    self,
                    "It is too far from the goal to work out the true distance.",
                    "离目标太远，算不出实际距离。"
                )
            }
            None if distances.is_some_and(Distances::is_done) => {
                say!(self, "It has no path to the goal.", "从这里到不了终点。")
            }
            None => say!(self, "Working out the true distance...", "正在计算实际距离……"),
        }
    }

    fn event(self, kind: ProblemKind, round: Round, event: NodeEvent) -> String {
        let Terms { G, .. } = self.terms(kind);
        match event {
            NodeEvent::Closed => say!(self, "closed in round {round}", "第 {round} 轮关闭"),
            NodeEvent::Marked(_, ScoredNode { parent: None, .. }) => {
                say!(self, "opened before round 1", "开始时加入 OpenList")
            }
            NodeEvent::Marked(Outcome::Added, ScoredNode { g, .. }) => {
                say!(
                    self,
                    "opened in round {round} with {G} {g}",
                    "第 {round} 轮加入 OpenList，{G} = {g}"
                )
            }
            NodeEvent::Marked(Outcome::Improved, ScoredNode { g, .. }) => {
                say!(self, "improved to {g} in round {round}", "第 {round} 轮 {G} 降为 {g}")
            }
            NodeEvent::Marked(Outcome::Rerouted, ScoredNode { g, .. }) => {
                say!(self, "rerouted with {G} {g} in round {round}", "第 {round} 轮改道，{G} = {g}")
            }
            NodeEvent::Marked(_, ScoredNode { g, .. }) => {
                say!(self, "reopened with {g} in round {round}", "第 {round} 轮重新打开，{G} = {g}")
            }
        }
    }
}

/// Whether a node can have a path to the goal and still be too far away to get a true distance.
fn may_be_too_far(problem: &Problem) -> bool {
    match problem.data() {
        ProblemData::Grid(_) | ProblemData::Graph(_) => false,
        ProblemData::Puzzle(puzzle) => !puzzle.shape.is_small() && puzzle.is_solvable(),
    }
}
