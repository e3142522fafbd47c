//! What is said at each moment of a search.

use super::arithmetic::{f_sum, h_sum_in_full};
use crate::graph::NodeId;
use crate::search::{
    Algorithm, Moment, NodeEnding, NodeValue, Phase, ProblemKind, ScoredNode, Ties, View,
};
use crate::text::names::name;
use crate::text::{Lang, Sentence, Terms, Tone, name_list};

impl Lang {
    pub fn narrate(self, view: &View) -> Vec<Sentence> {
        match (view.moment.phase(), view.current()) {
            (Some(Phase::Pick), Some(current)) => self.narrate_pick(view, current),
            (Some(Phase::Close), Some(current)) => self.narrate_close(view, current),
            (_, Some(current)) => self.narrate_expansion(view, current),
            _ if view.moment == Moment::End => self.narrate_end(view),
            _ => self.narrate_start(view),
        }
    }

    /// The gist of a moment in one sentence or so. With `fine`, an expansion tells its last neighbor.
    pub fn narrate_briefly(self, view: &View, fine: bool) -> Sentence {
        let Terms { node, .. } = self.terms(view.problem().kind());
        let Some(current) = view.current() else {
            let sentences = if view.moment == Moment::End {
                self.result(view.timeline)
            } else {
                self.narrate(view)
            };
            let texts: Vec<String> = sentences.into_iter().map(|sentence| sentence.text).collect();
            return Sentence {
                shorter: texts.first().cloned().into_iter().collect(),
                ..Tone::Plain.says(self.join(&texts))
            };
        };
        let (problem, neighbors) = (view.problem(), view.neighbors());
        let name = name(problem, current.id);
        let marked: Vec<NodeId> =
            neighbors.iter().filter(|next| next.outcome.marks()).map(|next| next.id).collect();
        match (view.moment.phase(), neighbors.last()) {
            (Some(Phase::Pick), _) => {
                self.narrate(view).pop().unwrap_or(Tone::Plain.says(String::new()))
            }
            (Some(Phase::Close), _) => self.narrate(view).swap_remove(0),
            (_, Some(last)) if fine => self.neighbor(
                &view.timeline.view(Moment::In(view.round(), Phase::Close)),
                current,
                last,
            ),
            _ if marked.is_empty() => Tone::Plain.says(say!(
                self,
                "Expand {name}: no neighbor changes.",
                "扩展 {name}：相邻{node}都没有变化。"
            )),
            _ => Sentence::listing_nodes(problem, &marked, |cells| {
                say!(
                    self,
                    "Expand {name}: new numbers for {cells}.",
                    "扩展 {name}：加入或更新了 {cells}。"
                )
            }),
        }
    }

    fn narrate_start(self, view: &View) -> Vec<Sentence> {
        let Terms { G, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let start = problem.start();
        let name = name(problem, start);
        let opening = say!(
            self,
            "The start {name} goes into the open list with {G} = 0.",
            "把起点 {name} 放入 OpenList，{G} = 0。"
        );
        let sums =
            view.score(start).filter(|_| problem.shown_values().has(NodeValue::F)).map(|cell| {
                let h = self
                    .counted_tiles(problem, start)
                    .unwrap_or_else(|| h_sum_in_full(problem, start));
                let f = f_sum(problem, cell);
                say!(self, "{h}, so {f}.", "{h}，所以 {f}。")
            });
        let hopeless = self.known_unsolvable(problem);
        let told = [Some(opening), sums].into_iter().flatten().map(|text| Tone::Plain.says(text));
        told.chain(hopeless.map(|why| Tone::Warning.says(why))).collect()
    }

    fn narrate_pick(self, view: &View, current: ScoredNode) -> Vec<Sentence> {
        let Terms { node, nodes, F, .. } = self.terms(view.problem().kind());
        let (problem, f, ties) = (view.problem(), current.f, view.ties());

        let name = name(problem, current.id);
        let pick = match view.problem().algorithm() {
            Algorithm::Bfs => say!(
                self,
                "Pick {name}: it has waited longest in the open list.",
                "选出 {name} 作为当前{node}：它最早进入 OpenList。"
            ),
            Algorithm::Dfs if problem.reroutes() => say!(
                self,
                "Pick {name}: it is the first of the deepest in the open list.",
                "选出 {name} 作为当前{node}：OpenList 里最深的几个中，它排在最前。"
            ),
            Algorithm::Dfs => say!(
                self,
                "Pick {name}: it is the newest in the open list.",
                "选出 {name} 作为当前{node}：它最晚进入 OpenList。"
            ),
            _ if ties.len() == 1 => say!(
                self,
                "Pick {name}: its {F} of {f} is the lowest in the open list.",
                "选出 {name} 作为当前{node}：它的 {F} = {f}，在 OpenList 中最小。"
            ),
            _ => {
                let (count, cells, reason) = (
                    view.tie_count(),
                    if ties.len() == view.tie_count() {
                        name_list(problem, ties.iter().copied(), 7)
                    } else {
                        name_list(problem, ties.iter().copied().take(5), 5) + " ..."
                    },
                    self.tie_reason(view, current, &ties),
                );
                return vec![
                    Tone::Plain.says(say!(
                        self,
                        "{count} {nodes} tie at the lowest {F}, {f}: {cells}",
                        "{count} 个{nodes}的 {F} 同为最小值 {f}：{cells}"
                    )),
                    Tone::Current.says(say!(
                        self,
                        "Any of them is right. Pick {name}: {reason}.",
                        "选哪个都对。这里选 {name} 作为当前{node}：{reason}。"
                    )),
                ];
            }
        };
        vec![Tone::Current.says(pick)]
    }

    fn tie_reason(self, view: &View, current: ScoredNode, ties: &[NodeId]) -> String {
        let Terms { H, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let h = current.h;
        let same_h = ties.iter().filter(|&&id| problem.h(id) == h).count();
        let orders_by_name = match problem.kind() {
            ProblemKind::Graph => true,
            ProblemKind::Grid | ProblemKind::Puzzle => false,
        };
        match problem.ties() {
            _ if ties[0] != current.id => say!(self, "it was chosen by hand", "这是手动指定的"),
            Ties::LowH if same_h == 1 => {
                say!(self, "it has the lowest {H}, {h}", "它的 {H} = {h} 最小")
            }
            Ties::LowH if same_h < view.tie_count() => {
                say!(
                    self,
                    "it came first of those with the lowest {H}",
                    "{H} 最小的几个里，它最先加入"
                )
            }
            Ties::LowH | Ties::Oldest => {
                say!(self, "it joined the open list first", "它最先加入 OpenList")
            }
            Ties::Newest => say!(self, "it joined the open list last", "它最后加入 OpenList"),
            Ties::Name if orders_by_name => say!(self, "its name comes first", "它的名字排在最前"),
            Ties::Reading | Ties::Name => {
                say!(self, "it is first by row, then by column", "按先行后列的顺序，它排在最前")
            }
        }
    }

    fn narrate_close(self, view: &View, ScoredNode { id, .. }: ScoredNode) -> Vec<Sentence> {
        let Terms { node, .. } = self.terms(view.problem().kind());
        let name = name(view.problem(), id);
        let close = match view.problem().is_tree() {
            true => say!(
                self,
                "Take {name} off the open list. Tree search keeps no closed list.",
                "把 {name} 移出 OpenList。树搜索没有 CloseList。"
            ),
            false => say!(
                self,
                "Close {name}: it moves from the open list to the closed list.",
                "关闭当前{node} {name}：把它从 OpenList 移入 CloseList。"
            ),
        };
        let tiles = self
            .counted_tiles(view.problem(), id)
            .map(|tiles| Tone::Plain.says(tiles + self.period()));
        let next = if view.problem().is_goal(id) {
            say!(self, "It is the goal, so the search stops.", "它就是终点，搜索结束。")
        } else {
            say!(self, "Next, look at its neighbors.", "接下来检查它的相邻{node}。")
        };
        [Tone::Current.says(close)]
            .into_iter()
            .chain(tiles)
            .chain([Tone::Plain.says(next)])
            .collect()
    }

    fn narrate_end(self, view: &View) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        if let Some(NodeEnding::Found(path)) = view.timeline.ending() {
            // A long chain loses its middle anyway.
            let near = path.nodes[1..].iter().rev().take(1000);
            let back: Vec<NodeId> = near.chain(&path.nodes[..1]).copied().collect();
            sentences.push(Sentence::listing_nodes(view.problem(), &back, |cells| {
                say!(self, "Back by parents: {cells}", "沿父节点回溯：{cells}")
            }));
        }
        sentences.extend(self.result(view.timeline));
        sentences
    }

    /// What to ask the class while a step is hidden.
    pub fn question(self, moment: Moment, kind: ProblemKind) -> String {
        let Terms { node, F, G, H, .. } = self.terms(kind);
        match moment {
            Moment::Start => {
                say!(
                    self,
                    "What are the start's {G}, {H} and {F}?",
                    "起点的 {G}、{H}、{F} 各是多少？"
                )
            }
            Moment::In(_, Phase::Pick) => {
                say!(self, "Which {node} is picked next, and why?", "下一个选哪个{node}？为什么？")
            }
            Moment::In(_, Phase::Close) => {
                say!(self, "What happens to the current {node} now?", "当前{node}接下来会怎样？")
            }
            Moment::In(..) => say!(
                self,
                "What happens to each neighbor with a ?, and with what numbers?",
                "标着 ? 的相邻{node}会怎样？{G}、{H}、{F} 各是多少？"
            ),
            Moment::End => say!(
                self,
                "Is there a path? Which way does it go, and what does it cost?",
                "有路径吗？怎么走？代价是多少？"
            ),
        }
    }
}
