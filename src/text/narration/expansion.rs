//! The narration of an expansion, which accounts for every neighbor.

use super::arithmetic::{f_sum, f_terms, g_sum, h_sum, short_sum, sums};
use crate::grid::Direction;
use crate::search::{
    Moment, NodeNeighbor, NodeValue, Outcome, Phase, ProblemKind, ScoredNode, Stop, View,
};
use crate::text::names::name;
use crate::text::{Lang, Sentence, Terms, Tone, pad};

impl Lang {
    pub(crate) fn narrate_expansion(self, view: &View, current: ScoredNode) -> Vec<Sentence> {
        let Terms { node, G, .. } = self.terms(view.problem().kind());
        let (problem, neighbors) = (view.problem(), view.neighbors());
        let (name, before) =
            (name(problem, current.id), view.timeline.view(Moment::In(view.round(), Phase::Close)));
        let tell = |neighbor: &NodeNeighbor| self.neighbor(&before, current, neighbor);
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
                return vec![Tone::Plain.says(say!(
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
        let key =
            if problem.shown_values().has(NodeValue::F) { f_terms(problem) } else { G.to_owned() };
        let shorter = vec![say!(
            self,
            "Expand {name}, with {key} by way of it:",
            "扩展当前{node} {name}，经它到达的 {key}："
        )];
        let mut sentences = vec![Sentence { shorter, ..Tone::Heading.says(heading) }];
        match problem.order() {
            Some(order) => sentences.extend(self.by_direction(view, &order, tell)),
            None => sentences
                .extend(neighbors.iter().map(|next| Sentence { is_item: true, ..tell(next) })),
        }
        let goal_opened =
            neighbors.iter().any(|next| problem.is_goal(next.id) && next.outcome.marks());
        if goal_opened && problem.stop() == Stop::Open {
            let stop = say!(
                self,
                "The goal is in the open list, so these rules stop after this round.",
                "终点已进入 OpenList，按这套规则，本轮之后搜索结束。"
            );
            sentences.push(Tone::Current.says(stop));
        }
        sentences
    }

    /// A line for each direction so far, on a grid even for one that leaves the map.
    fn by_direction(
        self,
        view: &View,
        order: &[Direction],
        tell: impl Fn(&NodeNeighbor) -> Sentence,
    ) -> Vec<Sentence> {
        let turns = if let Some(Phase::Neighbor(turn)) = view.moment.phase() {
            turn + 1
        } else {
            order.len()
        };
        let neighbors = view.neighbors();
        let line = |(turn, &direction): (usize, &Direction)| {
            let off_map = || Tone::Plain.says(say!(self, "off the map", "在地图之外"));
            let told =
                neighbors.iter().find(|next| next.edge_index == turn).map_or_else(off_map, &tell);
            let arrow = direction.arrow();
            let name = if view.problem().has_diagonals() {
                format!("{arrow} ")
            } else {
                pad(&self.direction(direction), self.choose(6, 3))
            };
            Sentence {
                text: name + &told.text,
                shorter: vec![format!("{arrow} {}", told.form(1))],
                tone: told.tone,
                is_item: true,
            }
        };
        let tells_every_direction = match view.problem().kind() {
            ProblemKind::Grid => true,
            ProblemKind::Graph | ProblemKind::Puzzle => false,
        };
        let is_told = |&(turn, _): &(usize, _)| {
            tells_every_direction || neighbors.iter().any(|next| next.edge_index == turn)
        };
        order.iter().take(turns).enumerate().filter(is_told).map(line).collect()
    }

    /// What became of one neighbor. `before` is the search just before the expansion.
    pub fn neighbor(self, before: &View, current: ScoredNode, neighbor: &NodeNeighbor) -> Sentence {
        Sentence {
            shorter: vec![self.neighbor_in_short(before, neighbor)],
            ..self.neighbor_in_full(before, current, neighbor)
        }
    }

    fn neighbor_in_full(
        self,
        before: &View,
        current: ScoredNode,
        neighbor: &NodeNeighbor,
    ) -> Sentence {
        let Terms { G, .. } = self.terms(before.problem().kind());
        let (problem, id) = (before.problem(), neighbor.id);
        let name = name(problem, id);
        let Some(offer) = neighbor.offer else {
            return Tone::Plain.says(match neighbor.outcome {
                Outcome::Corner => {
                    say!(self, "{name} is past a wall's corner", "{name} 被墙角挡住")
                }
                Outcome::Blocked => {
                    say!(self, "the road to {name} is closed", "通往 {name} 的路已封闭")
                }
                Outcome::Cycle => {
                    say!(self, "{name} is already on this route", "{name} 已经在这条路线上")
                }
                _ => say!(self, "{name} is a wall", "{name} 是墙"),
            });
        };
        let Some(ScoredNode { g: old, .. }) = before.score(id) else {
            let sums = sums(problem, current, offer);
            if problem.node_ref(id).occurrence > Some(1) {
                return Tone::Added.says(say!(
                    self,
                    "{name} joins once more: {sums}",
                    "{name} 再次加入：{sums}"
                ));
            }
            return Tone::Added.says(say!(
                self,
                "{name} joins the open list: {sums}",
                "{name} 加入 OpenList：{sums}"
            ));
        };
        let (new, g) = (offer.g, g_sum(problem, current, offer));
        let (sum, f) = (g.trim_start_matches(&format!("{G} = ")), f_sum(problem, offer));
        match neighbor.outcome {
            Outcome::Improved => Tone::Improved.says(say!(
                self,
                "{name} gets a new parent: {G} falls from {old} to {sum}, {f}",
                "{name} 换了父节点：{G} 从 {old} 降为 {sum}，{f}"
            )),
            Outcome::Rerouted => Tone::Improved.says(say!(
                self,
                "{name} takes this deeper route: {g}, where it was {old}",
                "{name} 改走这条更深的路线：{g}，原来是 {old}"
            )),
            Outcome::Reopened => Tone::Improved.says(say!(
                self,
                "{name} reopens with a new parent: {G} falls from {old} to {sum}",
                "{name} 换了父节点，回到 OpenList：{G} 从 {old} 降为 {sum}"
            )),
            Outcome::Kept if new < old => Tone::Warning.says(say!(
                self,
                "{name} keeps {G} {old}: {g} is lower, but these rules never update",
                "{name} 保持 {G} = {old}：{g} 更小，但这套规则从不更新"
            )),
            Outcome::Kept => Tone::Plain.says(say!(
                self,
                "{name} already has {G} {old}, and this way is no better: {g}",
                "{name} 原来的 {G} 是 {old}，这条走法并不更好：{g}"
            )),
            _ if new < old => Tone::Warning.says(say!(
                self,
                "{name} stays closed: {g} beats {old}, but these rules never reopen",
                "{name} 留在 CloseList：{g} 比 {old} 小，但这套规则不会重新打开它"
            )),
            _ => {
                Tone::Plain.says(say!(self, "{name} is already closed", "{name} 已在 CloseList 中"))
            }
        }
    }

    /// The same in a few words, with G+H=F for a neighbor that takes this route.
    fn neighbor_in_short(self, before: &View, neighbor: &NodeNeighbor) -> String {
        let Terms { G, .. } = self.terms(before.problem().kind());
        let (problem, id) = (before.problem(), neighbor.id);
        let name = name(problem, id);
        let Some(offer) = neighbor.offer else {
            return match neighbor.outcome {
                Outcome::Corner => say!(self, "{name} past a corner", "{name} 被墙角挡住"),
                Outcome::Blocked => say!(self, "{name} road closed", "{name} 路已封闭"),
                Outcome::Cycle => say!(self, "{name} on this route", "{name} 已在路线上"),
                _ => say!(self, "{name} wall", "{name} 是墙"),
            };
        };
        let (sum, new) = (short_sum(problem, offer), offer.g);
        let shows_h_sum = match problem.kind() {
            ProblemKind::Grid | ProblemKind::Graph => false,
            ProblemKind::Puzzle => problem.has_h(),
        };
        match (neighbor.outcome, before.score(id).map(|old| old.g)) {
            (_, None) if shows_h_sum => {
                let (h, f) = (h_sum(problem, id), f_sum(problem, offer));
                say!(
                    self,
                    "{name} new: {G} = {new}, {h}, {f}",
                    "{name} 新加入：{G} = {new}，{h}，{f}"
                )
            }
            (_, None) => say!(self, "{name} {sum}, new", "{name} {sum}，新加入"),
            (Outcome::Improved | Outcome::Rerouted, Some(old)) => {
                say!(self, "{name} {sum}, {G} was {old}", "{name} {sum}，{G} 原为 {old}")
            }
            (Outcome::Reopened, _) => {
                say!(self, "{name} {sum}, reopened", "{name} {sum}，重新打开")
            }
            (Outcome::Kept, Some(old)) if new < old => say!(
                self,
                "{name} keeps {G} {old}, ignoring {new}",
                "{name} 保持 {G} = {old}，不理会 {new}"
            ),
            (Outcome::Kept, Some(old)) => say!(
                self,
                "{name} keeps {G} {old}; {new} is no better",
                "{name} 保持 {G} = {old}，{new} 不更小"
            ),
            (_, Some(old)) if new < old => {
                say!(self, "{name} stays closed, ignoring {new}", "{name} 仍然关闭，不理会 {new}")
            }
            _ => say!(self, "{name} closed", "{name} 已关闭"),
        }
    }

    pub fn direction(self, direction: Direction) -> String {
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
