//! The narration of an expansion, which accounts for every neighbor.

use super::arithmetic::{f_sum, g_sum, g_terms, sums};
use super::{Lang, Sentence, Tone, cell_list, pad};
use crate::grid::{Direction, Pos};
use crate::search::{Moment, Neighbor, Outcome, Phase, Scored, Stop, View};

impl Lang {
    pub(super) fn narrate_expansion(self, view: &View, current: Scored) -> Vec<Sentence> {
        let (problem, neighbors, pos) = (view.problem(), view.neighbors(), current.pos);
        let before = view.timeline.view(Moment::In(view.round(), Phase::Close));
        let tell = |neighbor| self.neighbor(&before, current, neighbor);
        let turns = if let Some(Phase::Neighbor(turn)) = view.moment.phase() {
            turn + 1
        } else {
            problem.order.len()
        };

        let heading = say!(
            self,
            "Expand {pos}: look at each neighbor.",
            "扩展当前方格 {pos}：逐个检查相邻方格。"
        );
        let mut sentences = vec![Tone::Heading.says(heading)];
        if problem.has_diagonals() {
            // Eight lines would crowd the grid out, so those with no sums share one.
            let (skipped, told): (Vec<&Neighbor>, _) =
                neighbors.iter().partition(|next| is_plain_skip(&before, next));
            sentences.extend(told.into_iter().map(tell));
            sentences.extend(self.skipped(&skipped, turns - neighbors.len()));
        } else {
            sentences.extend(problem.order[..turns].iter().map(|&direction| {
                let off_map = || Tone::Plain.says(say!(self, "is off the map", "在地图之外"));
                let told = neighbors
                    .iter()
                    .find(|next| next.direction == direction)
                    .map_or_else(off_map, tell);
                told.tone.says(pad(&self.direction(direction), self.choose(6, 3)) + &told.text)
            }));
        }
        let goal_opened =
            neighbors.iter().any(|next| next.pos == problem.map.goal() && next.outcome.marks());
        if goal_opened && problem.stop == Stop::Open {
            let stop = say!(
                self,
                "The goal is in the open list, so these rules stop after this round.",
                "终点已进入 OpenList，按这套规则，本轮之后搜索结束。"
            );
            sentences.push(Tone::Current.says(stop));
        }
        sentences
    }

    /// What became of one neighbor. `before` is the search just before the expansion.
    pub fn neighbor(self, before: &View, current: Scored, neighbor: &Neighbor) -> Sentence {
        let (problem, pos) = (before.problem(), neighbor.pos);
        let Some(offer) = neighbor.offer else {
            return Tone::Plain.says(match neighbor.outcome {
                Outcome::Corner => say!(self, "{pos} is past a wall's corner", "{pos} 被墙角挡住"),
                _ => say!(self, "{pos} is a wall", "{pos} 是墙"),
            });
        };
        let Some(Scored { g: old, .. }) = before.score(pos) else {
            let sums = sums(problem, current, offer);
            return Tone::Added.says(if problem.has_diagonals() {
                say!(self, "{pos} is added: {sums}", "{pos} 加入：{sums}")
            } else {
                say!(self, "{pos} joins the open list: {sums}", "{pos} 加入 OpenList：{sums}")
            });
        };
        let (new, g) = (offer.g, g_sum(problem, current, offer));
        let (terms, f) = (g_terms(problem, current, pos), f_sum(problem, offer));
        match neighbor.outcome {
            Outcome::Improved => Tone::Improved.says(say!(
                self,
                "{pos}: G {old} becomes {new}, and the parent changes (G = {terms}, {f})",
                "{pos} 的 G 从 {old} 变为 {new}，父节点随之改变（G = {terms}，{f}）"
            )),
            Outcome::Reopened => Tone::Improved.says(say!(
                self,
                "{pos} reopens: G {old} becomes {new}, and the parent changes (G = {terms})",
                "{pos} 回到 OpenList：G 从 {old} 变为 {new}，父节点随之改变（G = {terms}）"
            )),
            Outcome::Kept if new < old => Tone::Warning.says(say!(
                self,
                "{pos} keeps G {old}: {g} is lower, but these rules never update",
                "{pos} 保持 G = {old}：{g} 更小，但这套规则从不更新"
            )),
            Outcome::Kept => Tone::Plain.says(say!(
                self,
                "{pos} is already open: {g} is no lower than its {old}",
                "{pos} 已在 OpenList 中：{g}，不比原来的 {old} 小"
            )),
            _ if new < old => Tone::Warning.says(say!(
                self,
                "{pos} stays closed: {g} beats {old}, but these rules never reopen",
                "{pos} 留在 CloseList：{g} 比 {old} 小，但这套规则不会重新打开它"
            )),
            _ => Tone::Plain.says(say!(self, "{pos} is already closed", "{pos} 已在 CloseList 中")),
        }
    }

    fn skipped(self, neighbors: &[&Neighbor], off_map: usize) -> Option<Sentence> {
        let group = |outcome| {
            let cells: Vec<Pos> = neighbors
                .iter()
                .filter(|next| next.outcome == outcome)
                .map(|next| next.pos)
                .collect();
            let cells = cell_list(cells.into_iter(), 8);
            (!cells.is_empty()).then(|| match outcome {
                Outcome::Wall => say!(self, "Wall: {cells}.", "墙：{cells}。"),
                Outcome::Corner => {
                    say!(self, "Past a wall's corner: {cells}.", "被墙角挡住：{cells}。")
                }
                _ => say!(self, "Already closed: {cells}.", "已在 CloseList：{cells}。"),
            })
        };
        let mut parts: Vec<String> = [Outcome::Wall, Outcome::Corner, Outcome::Closed]
            .into_iter()
            .filter_map(group)
            .collect();
        parts.extend(
            (off_map > 0)
                .then(|| say!(self, "Off the map: {off_map}.", "地图之外：{off_map} 个。")),
        );
        (!parts.is_empty()).then(|| Tone::Plain.says(self.join(&parts)))
    }

    pub fn direction(self, direction: Direction) -> String {
        let zh = ["右", "右下", "下", "左下", "左", "左上", "上", "右上"][direction as usize];
        self.choose(direction.name(), zh).to_owned()
    }
}

/// A wall, a corner, or a closed cell with nothing to gain.
fn is_plain_skip(before: &View, neighbor: &Neighbor) -> bool {
    let gains = |offer: Scored| before.score(neighbor.pos).is_some_and(|old| offer.g < old.g);
    neighbor.offer.is_none_or(|offer| neighbor.outcome == Outcome::Closed && !gains(offer))
}
