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
            Misconception::OnlyNeighbors => say!(
                self,
                "You may have compared only the last {node}'s neighbors. Compare every open {node}: the search may jump to another branch.",
                "似乎只比较了上一个{node}的邻居。应比较 {open_list:#}中的所有{node}：搜索可以跳到别的分支。"
            ),
            Misconception::RevisitsClosed => say!(
                self,
                "A closed {node} gets no new numbers. It already has its best route, so it is skipped.",
                "似乎给已关闭的{node}算了新数值。它已经有最好的走法，应当跳过。"
            ),
            Misconception::StaleQueue => say!(
                self,
                "A lowered {G} does not seem to reach the queue. Add the {node} to the queue again, or sort it again, so that it is picked by its new {F}.",
                "{G} 变小后，队列里的优先级似乎没有跟着变。请把这个{node}重新入队，或重新排序，让它按新的 {F} 被选出。"
            ),
            Misconception::Overwrites => say!(
                self,
                "A new route seems to be taken without comparing. An open {node} takes one only if the new {G} is lower than the old.",
                "{open_list:#}中的{node}似乎见到新走法就换。只有新的 {G} 比原来的小才换。"
            ),
            Misconception::OldParent => say!(
                self,
                "The parent seems to stay when {G} is lowered. They change together, or the path would follow the old route.",
                "似乎只改了 {G}，没改父节点。两者要一起改，否则回溯出的还是旧路线。"
            ),
            Misconception::LateStop => say!(
                self,
                "The search need not wait for an empty open list. It stops as soon as the goal is picked.",
                "似乎要等 {open_list:#}变空才停止。终点一被选出就可以停。"
            ),
            Misconception::ClosedListAsPath => say!(
                self,
                "That is the order of the picks, side branches included. For the path, follow the parents back from the goal.",
                "这是选出{node}的顺序，连岔路也算进去了。路径要从终点沿父节点回溯。"
            ),
            Misconception::RejectsEquality => say!(
                self,
                "{H} may equal its limit. Only a greater {H} is wrong.",
                "似乎把恰好等于上限的 {H} 也当成了过高。相等是允许的，大于才不行。"
            ),
            Misconception::FewestEdges => say!(
                self,
                "You may have compared {H} with the route that has the fewest edges. Compare it with the cheapest route.",
                "似乎拿 {H} 和边数最少的路线比了。应和代价最小的路线比。"
            ),
            Misconception::InconsistentAsInadmissible => say!(
                self,
                "You may have tested {H} along one edge, which is consistency. Admissible compares {H} with the true cost to the goal.",
                "似乎是沿一条边检验 {H}，那是一致性。可采纳是拿 {H} 和到终点的实际代价比。"
            ),
            Misconception::AdmissibleAsConsistent => say!(
                self,
                "You may have compared {H} only with the true cost, which is admissibility. Consistency is a test of each edge.",
                "似乎只拿 {H} 和实际代价比了，那是可采纳性。一致性要逐条边检验。"
            ),
            Misconception::ReversedEdge => say!(
                self,
                "Along an arrow {H} may rise freely, but may fall by at most the edge's cost.",
                "似乎把边的方向弄反了。沿箭头方向，{H} 升多少都行，但下降不能超过这条边的代价。"
            ),
            Misconception::IgnoresIncoming => say!(
                self,
                "The edges into the {node} count too. If its {H} is too low, {H} falls too fast along them.",
                "似乎漏掉了指向这个{node}的边。它的 {H} 太低时，{H} 沿这些边会降得太快。"
            ),
            Misconception::BfsUsesStack => say!(
                self,
                "That is depth-first order. Breadth-first search uses a queue: the {node} that has waited longest goes next.",
                "这是深度优先的顺序。广度优先用队列：等得最久的{node}先出。"
            ),
            Misconception::BfsUsesCosts => say!(
                self,
                "That is uniform-cost order. Breadth-first search ignores costs: the {node} that has waited longest goes next.",
                "这是一致代价搜索的顺序。广度优先不看代价：等得最久的{node}先出。"
            ),
            Misconception::DfsUsesQueue => say!(
                self,
                "That is breadth-first order. Depth-first search goes on from the newest {node}, and backs up only at a dead end.",
                "这是广度优先的顺序。深度优先从最新的{node}继续走，走不通才回退。"
            ),
            Misconception::GreedyUsesG => say!(
                self,
                "That is the order of A*. Greedy search goes by {H} alone.",
                "这是 A* 的顺序。贪心搜索只看 {H}。"
            ),
            Misconception::CountsBlank => say!(
                self,
                "The blank is not a tile, and counting it could make {H} overestimate.",
                "似乎把空格也算进去了。空格不是数码，算上它会使 {H} 高估。"
            ),
            Misconception::OtherTileCount => say!(
                self,
                "Misplaced tiles counts each such tile once. Manhattan distance adds up how far each one has to go.",
                "不在位数是每个不在位的数码算 1。曼哈顿距离是把每个数码要走的步数加起来。"
            ),
            Misconception::PathAsOrder => say!(
                self,
                "That is the path that it finds. The order also has the {nodes} that it expands on side branches.",
                "这是它找到的路径。扩展顺序还包括在岔路上扩展的{node}。"
            ),
        }
    }

    /// A few words that name a misconception.
    pub fn misconception_title(self, misconception: Misconception, kind: ProblemKind) -> String {
        let Terms { node, nodes, G, H, closed_list, .. } = self.terms(kind);
        match misconception {
            Misconception::SwappedXy => say!(self, "row before column", "先行后列"),
            Misconception::CountsFromOne => say!(self, "counting from 1", "从 1 数起"),
            Misconception::NoUpdate => say!(self, "never updating", "从不更新"),
            Misconception::EarlyStop => say!(self, "stopping early", "过早停止"),
            Misconception::CutsCorners => say!(self, "cutting corners", "穿过墙角"),
            Misconception::IgnoresG => say!(self, "ignoring {G}", "忽略 {G}"),
            Misconception::IgnoresH => say!(self, "ignoring {H}", "忽略 {H}"),
            Misconception::IgnoresTerrain => say!(self, "ignoring costs", "忽略代价"),
            Misconception::HInG => say!(self, "carrying {H} into {G}", "把 {H} 算进 {G}"),
            Misconception::LastEdge => say!(self, "only the last step", "只算最后一步"),
            Misconception::WrongHeuristic => say!(self, "the wrong heuristic", "用错启发函数"),
            Misconception::OnlyNeighbors => say!(self, "only the neighbors", "只看邻居"),
            Misconception::RevisitsClosed => {
                say!(self, "revisiting closed {nodes}", "重算已关闭的{node}")
            }
            Misconception::StaleQueue => say!(self, "a stale queue", "队列没有更新"),
            Misconception::Overwrites => say!(self, "always updating", "总是更新"),
            Misconception::OldParent => say!(self, "keeping the old parent", "不换父节点"),
            Misconception::LateStop => say!(self, "stopping late", "过晚停止"),
            Misconception::ClosedListAsPath => {
                say!(self, "the closed list as the path", "把 {closed_list:#}当路径")
            }
            Misconception::RejectsEquality => say!(self, "rejecting equality", "不允许相等"),
            Misconception::FewestEdges => {
                say!(self, "missing a cheaper route", "漏掉了更便宜的路线")
            }
            Misconception::InconsistentAsInadmissible => {
                say!(self, "testing consistency instead", "误按一致性判断")
            }
            Misconception::AdmissibleAsConsistent => {
                say!(self, "testing admissibility instead", "误按可采纳性判断")
            }
            Misconception::ReversedEdge => say!(self, "reversing the edge", "方向弄反"),
            Misconception::IgnoresIncoming => say!(self, "forgetting incoming edges", "漏掉入边"),
            Misconception::BfsUsesStack => say!(self, "a stack for a queue", "把队列当成栈"),
            Misconception::BfsUsesCosts => {
                say!(self, "costs in breadth-first search", "广度优先看了代价")
            }
            Misconception::DfsUsesQueue => say!(self, "a queue for a stack", "把栈当成队列"),
            Misconception::GreedyUsesG => say!(self, "{G} in greedy search", "贪心搜索加了 {G}"),
            Misconception::CountsBlank => say!(self, "counting the blank", "把空格算在内"),
            Misconception::OtherTileCount => {
                say!(self, "the other heuristic", "算成了另一种启发函数")
            }
            Misconception::PathAsOrder => say!(self, "the path as the order", "把路径当成扩展顺序"),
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
