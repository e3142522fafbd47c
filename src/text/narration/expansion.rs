//! Narrates an expansion: a heading, and then one line for each neighbor.

use super::arithmetic::compact_values_heading;
use crate::grid::Direction;
use crate::search::{Moment, Phase, Problem, ProblemKind, ScoredNode, Stop, View};
use crate::text::{Lang, Sentence, Terms, Tone, node_name, pad};

/// The columns that the name of a straight direction takes, with the space after it.
const DIRECTION_WIDTH_EN: usize = 6;
const DIRECTION_WIDTH_ZH: usize = 3;

impl Lang {
    pub(super) fn narrate_expansion(self, view: &View, current: ScoredNode) -> Vec<Sentence> {
        let Terms { node, open_list, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let neighbors = view.neighbors();
        let name = node_name(problem, current.id);

        let heading = match problem.kind() {
            ProblemKind::Grid => say!(
                self,
                "Expand {name}: look at each neighbor.",
                "扩展当前{node} {name}：逐个检查相邻{node}。"
            ),
            ProblemKind::Puzzle => say!(
                self,
                "Expand {name}: move the blank each way.",
                "扩展当前棋局 {name}：把空格向各个方向移动。"
            ),
            ProblemKind::Graph if neighbors.is_empty() => {
                return vec![Tone::Plain.sentence(say!(
                    self,
                    "Expand {name}: no edge leads out of it.",
                    "扩展当前节点 {name}：它没有出边。"
                ))];
            }
            ProblemKind::Graph => say!(
                self,
                "Expand {name}: follow each edge.",
                "扩展当前节点 {name}：逐条检查它的边。"
            ),
        };
        let symbols = compact_values_heading(problem);
        let short_heading = say!(
            self,
            "Expand {name}, with {symbols} by way of it:",
            "扩展当前{node} {name}，经它到达的 {symbols}："
        );
        let mut sentences = vec![Sentence {
            shorter_forms: vec![short_heading],
            ..Tone::Heading.sentence(heading)
        }];

        let before = view.timeline.view(Moment::In(view.round(), Phase::Close));
        match problem.edge_directions() {
            Some(order) => {
                sentences.extend(self.lines_by_direction(view, &before, current, &order))
            }
            None => {
                for neighbor in &neighbors {
                    let line = self.narrate_neighbor(&before, current, neighbor);
                    sentences.push(Sentence { is_list_item: true, ..line });
                }
            }
        }

        let opened_goal = neighbors
            .iter()
            .any(|neighbor| problem.is_goal(neighbor.id) && neighbor.outcome.marks());
        if opened_goal && problem.stop_rule() == Stop::Open {
            sentences.push(Tone::Current.sentence(say!(
                self,
                "The goal is in the open list, so these rules stop after this round.",
                "终点已进入 {open_list}，按这套规则，本轮之后搜索结束。"
            )));
        }
        sentences
    }

    /// One line for each direction tried so far. `before` is the search just before the expansion.
    fn lines_by_direction(
        self,
        view: &View,
        before: &View,
        current: ScoredNode,
        order: &[Direction],
    ) -> Vec<Sentence> {
        let problem = view.problem();
        let neighbors = view.neighbors();
        let tried_count = match view.moment.phase() {
            Some(Phase::Neighbor(edge_index)) => edge_index + 1,
            _ => order.len(),
        };
        let mentions_off_map = match problem.kind() {
            ProblemKind::Grid => true,
            ProblemKind::Graph | ProblemKind::Puzzle => false,
        };

        let mut lines = Vec::new();
        for (edge_index, &direction) in order.iter().take(tried_count).enumerate() {
            let sentence = match neighbors.iter().find(|neighbor| neighbor.edge_index == edge_index)
            {
                Some(neighbor) => self.narrate_neighbor(before, current, neighbor),
                None if mentions_off_map => {
                    Tone::Plain.sentence(say!(self, "off the map", "在地图之外"))
                }
                None => continue,
            };
            lines.push(self.with_direction(problem, direction, &sentence));
        }
        lines
    }

    /// Makes a list item from a sentence, by putting the direction's name or arrow in front of it.
    fn with_direction(
        self,
        problem: &Problem,
        direction: Direction,
        sentence: &Sentence,
    ) -> Sentence {
        let arrow = direction.arrow();
        let prefix = if problem.has_diagonals() {
            format!("{arrow} ")
        } else {
            pad(
                &self.direction_name(direction),
                self.choose(DIRECTION_WIDTH_EN, DIRECTION_WIDTH_ZH),
            )
        };
        Sentence {
            text: prefix + &sentence.text,
            shorter_forms: vec![format!("{arrow} {}", sentence.shortened(1))],
            tone: sentence.tone,
            is_list_item: true,
        }
    }

    pub fn direction_name(self, direction: Direction) -> String {
        let zh = match direction {
            Direction::Right => "右",
            Direction::DownRight => "右下",
            Direction::Down => "下",
            Direction::DownLeft => "左下",
            Direction::Left => "左",
            Direction::UpLeft => "左上",
            Direction::Up => "上",
            Direction::UpRight => "右上",
        };
        self.choose(direction.name(), zh).to_owned()
    }
}
