//! Describes the node that the user inspects: where its numbers came from, its true distance to
//! the goal, its chain of parents and its history.

use super::arithmetic::{detailed_h_equation, f_equation, g_equation};
use crate::graph::NodeId;
use crate::search::{
    Distances, Moment, NodeEvent, NodeValue, Outcome, Problem, ProblemData, ProblemKind, Round,
    ScoredNode, View,
};
use crate::text::sentence::MAX_CHAIN_LENGTH;
use crate::text::{Lang, Sentence, Terms, Tone, node_name};

impl Lang {
    /// Everything that is known about one node. `distances` holds the true distances to the goal,
    /// which may still be being computed.
    pub fn describe_node(
        self,
        view: &View,
        distances: Option<&Distances>,
        id: NodeId,
    ) -> Vec<Sentence> {
        let problem = view.problem();
        let name = node_name(problem, id);
        if problem.is_wall(id) {
            return vec![Tone::Current.sentence(self.is_a_wall(&name))];
        }

        let h_and_distance =
            [self.h_sentence(problem, id), self.true_distance(view, distances, id)];
        let h_and_distance = Tone::Plain.sentence(self.join_sentences(&h_and_distance));
        let Some(node) = view.scored_node(id) else {
            return vec![
                Tone::Current.sentence(say!(
                    self,
                    "{name} has not been reached.",
                    "{name} 还没有被搜索到。"
                )),
                h_and_distance,
            ];
        };

        if problem.is_cut(id) {
            let cut = Tone::Current.sentence(self.narrate_cut(problem, node).text + self.period());
            return vec![cut, h_and_distance, self.parents_sentence(view, id)];
        }

        let history = view.history(id);
        let status = Tone::Current.sentence(self.status_sentence(view, node, &history));
        let mut sentences = vec![status, h_and_distance];
        if node.parent.is_some() {
            sentences.push(self.parents_sentence(view, id));
        }
        sentences.push(Tone::Plain.sentence(self.history_sentence(problem.kind(), &history)));
        sentences
    }

    /// Says where a reached node's numbers came from.
    pub fn explain_node_values(self, view: &View, node: ScoredNode) -> String {
        let status = if view.problem().is_cut(node.id) {
            self.narrate_cut(view.problem(), node).text + self.period()
        } else {
            self.status_sentence(view, node, &view.history(node.id))
        };
        self.join_sentences(&[status, self.h_sentence(view.problem(), node.id)])
    }

    /// How a node's H is calculated. On a puzzle, this also names the tiles that count.
    pub(super) fn h_derivation(self, problem: &Problem, id: NodeId) -> String {
        self.describe_counted_tiles(problem, id).unwrap_or_else(|| detailed_h_equation(problem, id))
    }

    /// The derivation of H as a sentence. It is empty if the algorithm shows no H.
    fn h_sentence(self, problem: &Problem, id: NodeId) -> String {
        if !problem.shown_values().has(NodeValue::H) {
            return String::new();
        }
        self.h_derivation(problem, id) + self.period()
    }

    /// Says whether a node is open or closed, with the equations for its G and F.
    fn status_sentence(
        self,
        view: &View,
        node: ScoredNode,
        history: &[(Round, NodeEvent)],
    ) -> String {
        let Terms { open_list, closed_list, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let id = node.id;
        let name = node_name(problem, id);
        let g = self.g_derivation(view, node, history);
        let equations = if problem.shown_values().has(NodeValue::F) {
            format!("{g}, {}", f_equation(problem, node))
        } else {
            g
        };
        if view.is_closed(id) && problem.is_tree() {
            say!(self, "{name} has been picked: {equations}.", "{name} 已被选出：{equations}。")
        } else if view.is_closed(id) {
            say!(
                self,
                "{name} is closed: {equations}.",
                "{name} 在 {closed_list:#}中：{equations}。"
            )
        } else {
            say!(self, "{name} is open: {equations}.", "{name} 在 {open_list:#}中：{equations}。")
        }
    }

    /// How a node got its G.
    ///
    /// A reopening may have lowered the parent's G since then. So the parent's numbers come from
    /// the round that last updated the node, in which the parent was the current node.
    fn g_derivation(self, view: &View, node: ScoredNode, history: &[(Round, NodeEvent)]) -> String {
        let Terms { G, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let last_update =
            history.iter().rev().find(|(_, event)| matches!(event, NodeEvent::Updated(..)));
        let parent = last_update
            .filter(|_| node.parent.is_some())
            .and_then(|&(round, _)| view.timeline.view(Moment::end_of(round)).current());
        match parent {
            Some(parent) => {
                let equation = g_equation(problem, parent, node);
                let parent_name = node_name(problem, parent.id);
                say!(self, "{equation} by way of {parent_name}", "经 {parent_name}，{equation}")
            }
            None => say!(self, "{G} = 0 at the start", "起点的 {G} = 0"),
        }
    }

    fn true_distance(self, view: &View, distances: Option<&Distances>, id: NodeId) -> String {
        let Terms { H, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let is_done = distances.is_some_and(Distances::is_done);
        match distances.and_then(|distances| distances.get(problem, id)) {
            Some(distance) if problem.h(id) > distance => say!(
                self,
                "The true distance is {distance}: {H} overestimates!",
                "到终点的实际距离是 {distance}：{H} 高估了！"
            ),
            Some(distance) => say!(
                self,
                "The true distance to the goal is {distance}.",
                "到终点的实际距离是 {distance}。"
            ),
            None if !is_done => {
                say!(self, "Working out the true distance...", "正在计算实际距离……")
            }
            None if may_be_too_far(problem) => say!(
                self,
                "It is too far from the goal to work out the true distance.",
                "离目标太远，算不出实际距离。"
            ),
            None => say!(self, "It has no path to the goal.", "从这里到不了终点。"),
        }
    }

    /// Lists a node's parent, that node's parent, and so on back to the start.
    fn parents_sentence(self, view: &View, id: NodeId) -> Sentence {
        let start = view.root();
        let mut chain: Vec<NodeId> =
            view.ancestors(id).take(MAX_CHAIN_LENGTH).filter(|&parent| parent != start).collect();
        chain.push(start);
        Sentence::listing_nodes(view.problem(), &chain, |names| {
            say!(self, "Parents: {names}", "父节点链：{names}")
        })
    }

    fn history_sentence(self, kind: ProblemKind, history: &[(Round, NodeEvent)]) -> String {
        let events: Vec<String> =
            history.iter().map(|&(round, event)| self.describe_event(kind, round, event)).collect();
        let events = events.join(self.semicolon());
        say!(self, "History: {events}.", "记录：{events}。")
    }

    fn describe_event(self, kind: ProblemKind, round: Round, event: NodeEvent) -> String {
        let Terms { G, open_list, .. } = self.terms(kind);
        match event {
            NodeEvent::Closed => say!(self, "closed in round {round}", "第 {round} 轮关闭"),
            NodeEvent::Updated(_, ScoredNode { parent: None, .. }) => {
                let first = round.next();
                say!(self, "opened before round {first}", "第 {first} 轮之前加入 {open_list}")
            }
            NodeEvent::Updated(Outcome::Added, ScoredNode { g, .. }) => {
                say!(
                    self,
                    "opened in round {round} with {G} {g}",
                    "第 {round} 轮加入 {open_list}，{G} = {g}"
                )
            }
            NodeEvent::Updated(Outcome::Improved, ScoredNode { g, .. }) => {
                say!(self, "improved to {g} in round {round}", "第 {round} 轮 {G} 降为 {g}")
            }
            NodeEvent::Updated(Outcome::Rerouted, ScoredNode { g, .. }) => {
                say!(self, "rerouted with {G} {g} in round {round}", "第 {round} 轮改道，{G} = {g}")
            }
            NodeEvent::Updated(_, ScoredNode { g, .. }) => {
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
