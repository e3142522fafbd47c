//! What a student is told about each misconception.

use super::misconception::Misconception;
use crate::search::ProblemKind;
use crate::text::{Lang, Terms};

impl Lang {
    /// Says what the student seems to have done, and what to do instead.
    pub fn misconception(self, misconception: Misconception, kind: ProblemKind) -> String {
        let Terms { node, nodes, F, G, H, open_list, .. } = self.terms(kind);
        match misconception {
            Misconception::SwappedXy => say!(
                self,
                "The {nodes} look written row first. Write (x,y): the column, and then the row.",
                "{node}像是先行后列写的。应写作 (x,y)：先列后行。"
            ),
            Misconception::CountsFromOne => say!(
                self,
                "The {nodes} look counted from 1. The top left {node} is (0,0).",
                "{node}像是从 1 数起的。左上角的{node}是 (0,0)。"
            ),
            Misconception::NoUpdate => say!(
                self,
                "An open {node} seems to keep its first {G}. When a cheaper route to it turns up, it should take that {G} and that parent.",
                "{open_list:#}中的{node}似乎一直保持最初的 {G}。出现代价更小的走法时，要更新它的 {G} 和父节点。"
            ),
            Misconception::EarlyStop => say!(
                self,
                "The search seems to stop when the goal is opened. Stop only when it is picked: until then, its {G} may still fall.",
                "似乎终点一加入 {open_list:#}就停止了。要等它被选出才能停：在那之前它的 {G} 还可能变小。"
            ),
            Misconception::CutsCorners => say!(
                self,
                "A diagonal step seems to pass a wall's corner. Look at the two {nodes} beside the step first.",
                "斜走时似乎穿过了墙角。先看看这一步两侧的{node}。"
            ),
            Misconception::IgnoresTerrain => match kind {
                ProblemKind::Grid => say!(
                    self,
                    "Every step seems to cost the same. A step into a {node} marked ×N costs N times as much.",
                    "似乎每一步的代价都一样。进入标有 ×N 的{node}，代价是 N 倍。"
                ),
                ProblemKind::Graph | ProblemKind::Puzzle => say!(
                    self,
                    "Every edge seems to count as 1. Add the number on the edge to {G}.",
                    "似乎每条边都按 1 算了。应把边上的数字加到 {G} 上。"
                ),
            },
            Misconception::IgnoresG => say!(
                self,
                "Only {H} seems to count. Go by {F} = {G} + {H}: the cost so far counts too.",
                "似乎只看了 {H}。应按 {F} = {G} + {H}：已走的代价也要算。"
            ),
            Misconception::IgnoresH => say!(
                self,
                "Only {G} seems to count. Go by {F} = {G} + {H}: the guess at the rest counts too.",
                "似乎只看了 {G}。应按 {F} = {G} + {H}：剩余代价的估计也要算。"
            ),
            Misconception::HInG => say!(
                self,
                "The step seems to be added to the parent's {F}. Add it to the parent's {G}: {H} is only a guess, and is never carried on.",
                "似乎把这一步的代价加到了父节点的 {F} 上。应加到父节点的 {G} 上：{H} 只是估计，不往下传。"
            ),
            Misconception::LastEdge => say!(
                self,
                "{G} seems to be the cost of the last step alone. It is the cost of the whole route, so add the step to the parent's {G}.",
                "{G} 似乎只算了最后一步的代价。它是整条路线的代价，应把这一步加到父节点的 {G} 上。"
            ),
            Misconception::WrongHeuristic => match kind {
                ProblemKind::Puzzle => say!(
                    self,
                    "{H} seems to be worked out in another way. Use the heuristic that the rules give, and leave out the blank.",
                    "{H} 似乎是用别的方法算的。请用规则给出的启发函数，并且不计空格。"
                ),
                ProblemKind::Grid | ProblemKind::Graph => say!(
                    self,
                    "{H} seems to be worked out in another way, or on another scale. Use the one that the rules give, in the same units as {G}.",
                    "{H} 似乎是用别的方法或别的倍数算的。请用规则给出的那一种，单位与 {G} 相同。"
                ),
            },
        }
    }

    /// The advice for the first of these misconceptions, the names of the others, and the lesson
    /// to look at. It is `None` if the list is empty.
    pub fn misconception_advice(
        self,
        likely: &[Misconception],
        kind: ProblemKind,
    ) -> Option<String> {
        let (&likeliest, others) = likely.split_first()?;
        let mut sentences = vec![self.misconception(likeliest, kind)];

        if !others.is_empty() {
            let names = others.iter().map(|other| other.name()).collect::<Vec<_>>().join(", ");
            sentences.push(say!(self, "(This also fits: {names}.)", "（也符合：{names}。）"));
        }

        let lesson = likeliest.lesson(kind);
        sentences.push(say!(self, "See: astar-lab {lesson}", "参见：astar-lab {lesson}"));
        Some(self.join_sentences(&sentences))
    }
}
