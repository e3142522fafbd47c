//! A simulated student, who works out each answer from the reference search.
//!
//! The student reads only the question's problem, its moment and its form, and never its answers.

use super::reference::{cost_from, node_of, position_of, search, whole};
use crate::grading::Misconception::{self, *};
use crate::graph::{Decimal, Edge, Graph, NodeId};
use crate::grid::Pos;
use crate::practice::{Answer, Choice, Form, Illustration, Question, Skill};
use crate::search::{Algorithm, Heuristic, Moment, Outcome, Phase};
use crate::support::reference::{Scores, SearchTrace};

#[derive(Clone, Copy)]
pub struct Student {
    pub misconception: Option<Misconception>,
}

/// The answers that a student might give to one part. Ties make several.
pub type Answers = Vec<Answer>;

pub const PERFECT: Student = Student { misconception: None };

impl Student {
    /// The possible answers to each part of the question.
    pub fn answers(self, question: &Question) -> Vec<Answers> {
        match question.skill {
            Skill::Pick => vec![self.pick(question)],
            Skill::Expand => self.expand(question),
            Skill::Update => self.update(question),
            Skill::Stop => self.stop(question),
            Skill::Admissible => vec![self.admissible(question.file.graph().unwrap())],
            Skill::Consistent => vec![self.consistent(question)],
            Skill::Compare => vec![self.compare(question)],
            Skill::Puzzle => vec![vec![Answer::Numbers(vec![self.board_h(question)])]],
        }
    }

    fn has(self, misconception: Misconception) -> bool {
        self.misconception == Some(misconception)
    }

    fn pick(self, question: &Question) -> Answers {
        let trace = search(question, "astar");
        let (round, _) = round_and_phase(question);
        let mut open: Vec<Scores> = open_list(&trace, round).iter().map(|node| node.0).collect();
        let neighbors = &trace.rounds[round - 1].neighbors;
        let is_neighbor = |node: &Scores| neighbors.iter().any(|neighbor| neighbor.0 == node.pos);
        if self.has(OnlyNeighbors) && open.iter().any(is_neighbor) {
            open.retain(is_neighbor);
        }

        let priority = |node: &Scores| match self.misconception {
            Some(IgnoresG) => node.h as u64,
            Some(IgnoresH) => node.g as u64,
            _ => node.f as u64,
        };
        let lowest = open.iter().map(priority).min();
        open.retain(|node| Some(priority(node)) == lowest);
        open.iter().map(|node| Answer::Choice(Choice::Node(node_of(question, node.pos)))).collect()
    }

    /// The G that the student gives to a neighbor, whose right scores are `offer`.
    fn new_g(self, current: Scores, offer: Scores) -> u64 {
        let step_cost = offer.g - current.g;
        let g = match self.misconception {
            Some(HInG) => current.f + step_cost,
            Some(LastEdge) => step_cost,
            Some(IgnoresTerrain) => current.g + 1.0,
            _ => offer.g,
        };
        g as u64
    }

    fn expand(self, question: &Question) -> Vec<Answers> {
        let trace = search(question, "astar");
        let (round, _) = round_and_phase(question);
        let open = open_list(&trace, round);
        let skip = |outcome| Answer::Choice(Choice::Skip(outcome));

        let mut parts = Vec::new();
        for (pos, outcome, offer) in &trace.rounds[round].neighbors {
            let Some(offer) = *offer else {
                parts.push(vec![skip(Outcome::Wall)]);
                continue;
            };
            let g = self.new_g(trace.rounds[round].pick, offer);
            let h = offer.h as u64;
            let answer = if outcome == "closed" && !self.has(RevisitsClosed) {
                skip(Outcome::Closed)
            } else if open.iter().any(|(old, _)| old.pos == *pos && old.g as u64 <= g) {
                skip(Outcome::Kept)
            } else {
                Answer::Numbers(vec![g, h, g + h])
            };
            parts.push(vec![answer]);
        }
        parts
    }

    fn update(self, question: &Question) -> Vec<Answers> {
        let trace = search(question, "astar");
        let (round, phase) = round_and_phase(question);
        let index = match phase {
            Phase::Neighbor(index) => index,
            _ => trace.rounds[round].neighbors.len() - 1,
        };
        let current = trace.rounds[round].pick;
        let offer = trace.rounds[round].neighbors[index].2.unwrap();
        let open = open_list(&trace, round);
        let &(old, old_parent) = open.iter().find(|(old, _)| old.pos == offer.pos).unwrap();

        let updates = (offer.g < old.g || self.has(Overwrites)) && !self.has(NoUpdate);
        if !updates {
            return vec![yes_or_no(false)];
        }
        let parent = if self.has(OldParent) { old_parent } else { current.pos };
        vec![
            yes_or_no(true),
            vec![Answer::Numbers(vec![offer.g as u64, offer.f as u64])],
            vec![Answer::Choice(Choice::Node(node_of(question, parent)))],
        ]
    }

    fn stop(self, question: &Question) -> Vec<Answers> {
        let trace = search(question, "astar");
        let (round, _) = round_and_phase(question);
        let graph = question.file.graph().unwrap();
        let goal = position_of(graph, graph.goals[0]);
        let may_stop = match self.misconception {
            Some(EarlyStop) => open_list(&trace, round).iter().any(|(node, _)| node.pos == goal),
            Some(LateStop) => open_list(&trace, round).len() == 1,
            _ => trace.rounds[round].pick.pos == goal,
        };

        let (mut path, cost) = trace.path.clone().unwrap();
        if self.has(ClosedListAsPath) {
            path = trace.rounds.iter().map(|round| round.pick.pos).collect();
        }
        let forward: Vec<NodeId> = path.iter().map(|&pos| node_of(question, pos)).collect();
        let backward = forward.iter().rev().copied().collect();
        vec![
            yes_or_no(may_stop),
            vec![Answer::Sequence(forward), Answer::Sequence(backward)],
            vec![Answer::Numbers(vec![cost as u64])],
        ]
    }

    fn admissible(self, graph: &Graph) -> Answers {
        let mut suspects = Vec::new();
        for id in graph.ids().filter(|id| !graph.goals.contains(id)) {
            let h = whole(graph.h(id));
            let is_too_high = match self.misconception {
                Some(RejectsEquality) => h >= cost_from(graph, id, "dijkstra"),
                Some(FewestEdges) => h > cost_from(graph, id, "bfs"),
                Some(InconsistentAsInadmissible) => {
                    graph.edges().iter().any(|edge| edge.from == id && PERFECT.rejects(graph, edge))
                }
                _ => h > cost_from(graph, id, "dijkstra"),
            };
            if is_too_high {
                suspects.push(Choice::Node(id));
            }
        }
        one_of_or_none(suspects)
    }

    /// Whether the student thinks that this edge breaks consistency.
    fn rejects(self, graph: &Graph, edge: &Edge) -> bool {
        let from_h = whole(graph.h(edge.from));
        let to_h = whole(graph.h(edge.to));
        let cost = whole(edge.cost);
        match self.misconception {
            Some(AdmissibleAsConsistent) => from_h > cost_from(graph, edge.from, "dijkstra"),
            Some(ReversedEdge) => to_h > cost + from_h,
            Some(RejectsEquality) => from_h >= cost + to_h,
            _ => from_h > cost + to_h,
        }
    }

    fn consistent(self, question: &Question) -> Answers {
        let graph = question.file.graph().unwrap();
        let Illustration::Problem(Some(node)) = question.parts[0].illustration else {
            let broken = graph.edges().iter().filter(|edge| self.rejects(graph, edge));
            return one_of_or_none(broken.map(|edge| Choice::Edge(edge.from, edge.to)).collect());
        };

        // The range is found by trying every value that could be in it.
        let mut safe_values = Vec::new();
        for h in 0..50 {
            let mut changed = graph.clone();
            changed.set_h(node, Decimal::whole(h));
            let mut edges = changed.edges().to_vec();
            edges.retain(|edge| {
                edge.from == node || (edge.to == node && !self.has(IgnoresIncoming))
            });
            if !edges.iter().any(|edge| self.rejects(&changed, edge)) {
                safe_values.push(h);
            }
        }
        match (safe_values.first(), safe_values.last()) {
            (Some(&lowest), Some(&highest)) => vec![Answer::Numbers(vec![lowest, highest])],
            _ => vec![Answer::Numbers(vec![0, 0])],
        }
    }

    fn compare(self, question: &Question) -> Answers {
        let algorithm = match (question.file.rules.algorithm(), self.misconception) {
            (Algorithm::Bfs, Some(BfsUsesStack)) => "dfs",
            (Algorithm::Bfs, Some(BfsUsesCosts)) => "dijkstra",
            (Algorithm::Dfs, Some(DfsUsesQueue)) => "bfs",
            (Algorithm::Dijkstra, Some(IgnoresTerrain)) => "bfs",
            (Algorithm::Greedy, Some(GreedyUsesG)) => "astar",
            (Algorithm::Bfs, _) => "bfs",
            (Algorithm::Dfs, _) => "dfs",
            (Algorithm::Dijkstra, _) => "dijkstra",
            _ => "greedy",
        };
        let trace = search(question, algorithm);
        if self.misconception.is_none() {
            assert!(trace.ties.iter().all(|tied| tied.len() == 1), "a tie in\n{}", question.file);
        }
        let order: Vec<NodeId> =
            trace.rounds.iter().map(|round| node_of(question, round.pick.pos)).collect();
        let last = order.len() - 1;
        let ways = [&order[..], &order[..last], &order[1..], &order[1..last]];
        ways.map(|nodes| Answer::Sequence(nodes.to_vec())).to_vec()
    }

    fn board_h(self, question: &Question) -> u64 {
        let puzzle = question.file.puzzle().unwrap();
        let is_manhattan = question.file.rules.heuristic == Some(Heuristic::Manhattan);
        assert!(matches!(question.parts[0].form, Form::Numbers(..)));

        let mut h = 0;
        for slot in 0..9 {
            let tile = puzzle.start.tile(slot);
            let home = (0..9).find(|&other| puzzle.goal.tile(other) == tile).unwrap();
            let distance = (slot % 3).abs_diff(home % 3) + (slot / 3).abs_diff(home / 3);
            if tile != 0 || self.has(CountsBlank) {
                h += if is_manhattan != self.has(OtherTileCount) {
                    distance
                } else {
                    distance.min(1)
                };
            }
        }
        h as u64
    }
}

/// The moment that the question is about. The round is counted from 0.
fn round_and_phase(question: &Question) -> (usize, Phase) {
    match question.parts[0].illustration {
        Illustration::Before(Moment::In(round, phase))
        | Illustration::At(Moment::In(round, phase)) => (round.0 as usize - 1, phase),
        other => panic!("{other:?} is in no round"),
    }
}

/// The nodes other than the start that are open when this round begins, each with its parent.
fn open_list(trace: &SearchTrace, round: usize) -> Vec<(Scores, Pos)> {
    let mut open: Vec<(Scores, Pos)> = Vec::new();
    for record in &trace.rounds[..round] {
        open.retain(|(node, _)| node.pos != record.pick.pos);
        for (pos, outcome, scores) in &record.neighbors {
            if outcome == "added" || outcome == "improved" {
                open.retain(|(node, _)| node.pos != *pos);
                open.push((scores.unwrap(), record.pick.pos));
            }
        }
    }
    open
}

fn yes_or_no(is_yes: bool) -> Answers {
    vec![Answer::Choice(if is_yes { Choice::Yes } else { Choice::No })]
}

fn one_of_or_none(mut choices: Vec<Choice>) -> Answers {
    if choices.is_empty() {
        choices.push(Choice::Nothing);
    }
    choices.into_iter().map(Answer::Choice).collect()
}
