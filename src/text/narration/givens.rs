//! The numbers that the answer to a question needs, for a picture that does not show them all.

use crate::graph::NodeId;
use crate::scene::Scene;
use crate::search::{NodeValue, Problem, ProblemData, ProblemKind};
use crate::text::{Lang, Terms, node_name};

/// Nobody is asked to work out more neighbors than this at once.
const MAX_NEIGHBORS: usize = 12;

impl Lang {
    /// The current node's G, and what is known about each node that is asked about. Returns `None`
    /// if the question is not about such nodes.
    pub fn question_givens(self, scene: &Scene) -> Option<String> {
        let problem = scene.problem();
        let Terms { G, .. } = self.terms(problem.kind());
        if scene.options.hides_search {
            return self.whole_graph(problem);
        }
        if scene.asked().is_empty() {
            return None;
        }

        let mut sentences = Vec::new();
        if let Some(current) = scene.view.current() {
            let name = node_name(problem, current.id);
            let g = current.g;
            sentences.push(say!(self, "{name} has {G} {g}.", "{name} 的 {G} = {g}。"));
        }
        for &id in scene.asked().iter().take(MAX_NEIGHBORS) {
            let facts = self.facts_about(scene, id).join(self.comma());
            if !facts.is_empty() {
                let name = node_name(problem, id);
                sentences.push(say!(self, "{name}: {facts}.", "{name}：{facts}。"));
            }
        }
        sentences.extend(self.where_the_goal_is(problem));
        (!sentences.is_empty()).then(|| self.join_sentences(&sentences))
    }

    /// Every edge of a graph, and every H if the search has one.
    fn whole_graph(self, problem: &Problem) -> Option<String> {
        let ProblemData::Graph(graph) = problem.data() else { return None };
        let mut items = Vec::new();
        for &edge in graph.edges() {
            if edge.from < edge.to || !graph.is_two_way(edge) {
                let link = if graph.is_two_way(edge) { '–' } else { '→' };
                let from = node_name(problem, edge.from);
                let to = node_name(problem, edge.to);
                items.push(format!("{from}{link}{to}={}", edge.cost));
            }
        }
        if problem.has_h() {
            let Terms { H, .. } = self.terms(problem.kind());
            for id in graph.ids() {
                items.push(format!("{H}({})={}", node_name(problem, id), problem.h(id)));
            }
        }
        Some(items.join(" "))
    }

    /// Only what cannot be worked out is given. A cell's or a board's H is part of the question.
    fn facts_about(self, scene: &Scene, id: NodeId) -> Vec<String> {
        let problem = scene.problem();
        let Terms { G, H, .. } = self.terms(problem.kind());
        let (gives_cost, gives_h) = match problem.kind() {
            ProblemKind::Grid => (problem.has_terrain(), false),
            ProblemKind::Graph => (true, problem.shown_values().has(NodeValue::H)),
            ProblemKind::Puzzle => (false, false),
        };

        let mut facts = Vec::new();
        if gives_cost && let Some(current) = scene.current() {
            // The map has the edge's cost, even if a tree search skips the edge as a cycle.
            let mut edges = problem.successors(problem.map_node(current));
            match edges.find(|&(successor, _)| successor == problem.map_node(id)) {
                Some((_, cost)) => facts.push(say!(self, "step {cost}", "这一步 {cost}")),
                None => facts.push(say!(self, "blocked", "不通")),
            }
        }
        if gives_h {
            let h = problem.h(id);
            facts.push(say!(self, "{H} {h}", "{H} = {h}"));
        }
        if !scene.hides_start()
            && let Some(node) = scene.view.scored_node(id)
        {
            let g = node.g;
            facts.push(say!(self, "{G} so far {g}", "现有 {G} = {g}"));
        }
        facts
    }

    /// A cell's H is worked out from the goal's coordinates.
    fn where_the_goal_is(self, problem: &Problem) -> Option<String> {
        match problem.kind() {
            ProblemKind::Grid if problem.has_h() => {
                let goal = node_name(problem, *problem.goals().first()?);
                Some(say!(self, "The goal is {goal}.", "终点是 {goal}。"))
            }
            ProblemKind::Grid | ProblemKind::Graph | ProblemKind::Puzzle => None,
        }
    }
}
