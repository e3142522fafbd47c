//! Narrates one moment of a search: the start, a phase of a round (pick, close, expand), or the end.

use super::arithmetic::f_equation;
use crate::graph::NodeId;
use crate::search::{
    Moment, NodeValue, Phase, PickOrder, ProblemKind, ScoredNode, SearchEnding, Ties, View,
};
use crate::text::sentence::MAX_CHAIN_LENGTH;
use crate::text::{Lang, Sentence, Terms, Tone, name_list, node_name};

impl Lang {
    /// The full narration of the moment that `view` shows.
    pub fn narrate(self, view: &View) -> Vec<Sentence> {
        match (view.moment.phase(), view.current()) {
            (Some(Phase::Pick), Some(current)) => self.narrate_pick(view, current),
            (Some(Phase::Close), Some(current)) => self.narrate_close(view, current),
            (_, Some(current)) => {
                let mut sentences = self.narrate_expansion(view, current);
                sentences.extend(self.narrate_end_of_iteration(view));
                sentences
            }
            _ if view.moment == Moment::End => self.narrate_end(view),
            _ => self.narrate_start(view),
        }
    }

    /// Sums up a moment in about one sentence. If `by_neighbor` is set, an expansion is summed up by
    /// the last neighbor that it looked at.
    pub fn narrate_briefly(self, view: &View, by_neighbor: bool) -> Sentence {
        let Some(current) = view.current() else {
            return self.narrate_start_or_end_briefly(view);
        };
        // The main sentence is the last one of a pick, and the first one of a close.
        match view.moment.phase() {
            Some(Phase::Pick) => self
                .narrate_pick(view, current)
                .pop()
                .unwrap_or(Tone::Plain.sentence(String::new())),
            Some(Phase::Close) => self.narrate_close(view, current).swap_remove(0),
            _ => self.narrate_expansion_briefly(view, current, by_neighbor),
        }
    }

    /// Joins the moment's sentences into one, whose shorter form is the first of them.
    fn narrate_start_or_end_briefly(self, view: &View) -> Sentence {
        let sentences = if view.moment == Moment::End {
            self.narrate_result(view.timeline)
        } else {
            self.narrate_start(view)
        };
        let texts: Vec<String> = sentences.into_iter().map(|sentence| sentence.text).collect();
        let mut summary = Tone::Plain.sentence(self.join_sentences(&texts));
        if let Some(first) = texts.first() {
            summary.shorter_forms.push(first.clone());
        }
        summary
    }

    fn narrate_expansion_briefly(
        self,
        view: &View,
        current: ScoredNode,
        by_neighbor: bool,
    ) -> Sentence {
        let Terms { node, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let neighbors = view.neighbors();
        if by_neighbor && let Some(last) = neighbors.last() {
            let before = view.timeline.view(Moment::In(view.round(), Phase::Close));
            return self.narrate_neighbor(&before, current, last);
        }

        let name = node_name(problem, current.id);
        let updated: Vec<NodeId> = neighbors
            .iter()
            .filter(|neighbor| neighbor.outcome.marks())
            .map(|neighbor| neighbor.id)
            .collect();
        if updated.is_empty() {
            return Tone::Plain.sentence(say!(
                self,
                "Expand {name}: no neighbor changes.",
                "扩展 {name}：相邻{node}都没有变化。"
            ));
        }
        Sentence::listing_nodes(problem, &updated, |names| {
            say!(
                self,
                "Expand {name}: new numbers for {names}.",
                "扩展 {name}：加入或更新了 {names}。"
            )
        })
    }

    fn narrate_start(self, view: &View) -> Vec<Sentence> {
        let Terms { G, open_list, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let start = problem.start();
        let name = node_name(problem, start);

        let mut sentences = vec![Tone::Plain.sentence(say!(
            self,
            "The start {name} goes into the open list with {G} = 0.",
            "把起点 {name} 放入 {open_list}，{G} = 0。"
        ))];
        if let Some(scored) = view.scored_node(start)
            && problem.shown_values().has(NodeValue::F)
        {
            let h = self.h_derivation(problem, start);
            let f = f_equation(problem, scored);
            sentences.push(Tone::Plain.sentence(say!(self, "{h}, so {f}.", "{h}，所以 {f}。")));
        }
        sentences.extend(self.narrate_first_bound(problem));
        if let Some(reason) = self.known_unsolvable(problem) {
            sentences.push(Tone::Warning.sentence(reason));
        }
        sentences
    }

    fn narrate_pick(self, view: &View, current: ScoredNode) -> Vec<Sentence> {
        let Terms { node, F, open_list, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let name = node_name(problem, current.id);
        let f = current.f;
        let ties = view.ties();

        if let Some(sentences) = self.narrate_new_iteration(view) {
            return sentences;
        }
        let text = match problem.algorithm().pick_order() {
            PickOrder::BreadthFirst => say!(
                self,
                "Pick {name}: it has waited longest in the open list.",
                "选出 {name} 作为当前{node}：它最早进入 {open_list}。"
            ),
            PickOrder::DepthFirst if problem.reroutes() => say!(
                self,
                "Pick {name}: it is the first of the deepest in the open list.",
                "选出 {name} 作为当前{node}：{open_list:#}里最深的几个中，它排在最前。"
            ),
            PickOrder::DepthFirst => say!(
                self,
                "Pick {name}: it is the newest in the open list.",
                "选出 {name} 作为当前{node}：它最晚进入 {open_list}。"
            ),
            PickOrder::LowestF if ties.len() == 1 => say!(
                self,
                "Pick {name}: its {F} of {f} is the lowest in the open list.",
                "选出 {name} 作为当前{node}：它的 {F} = {f}，在 {open_list:#}中最小。"
            ),
            PickOrder::LowestF => return self.narrate_tied_pick(view, current, &ties),
        };
        vec![Tone::Current.sentence(text)]
    }

    /// Lists the nodes that share the lowest F, and says why `current` was taken among them.
    fn narrate_tied_pick(self, view: &View, current: ScoredNode, ties: &[NodeId]) -> Vec<Sentence> {
        const MAX_LISTED: usize = 7;
        const MAX_LISTED_IF_INCOMPLETE: usize = 5;
        let Terms { node, nodes, F, .. } = self.terms(view.problem().kind());
        let problem = view.problem();

        let count = view.tie_count();
        let names = if ties.len() == count {
            name_list(problem, ties.iter().copied(), MAX_LISTED)
        } else {
            // The view holds only the first of the ties, so the list cannot end with the last one.
            let first_ties = ties.iter().copied().take(MAX_LISTED_IF_INCOMPLETE);
            name_list(problem, first_ties, MAX_LISTED_IF_INCOMPLETE) + " ..."
        };

        let name = node_name(problem, current.id);
        let f = current.f;
        let reason = self.tie_reason(view, current, ties);
        vec![
            Tone::Plain.sentence(say!(
                self,
                "{count} {nodes} tie at the lowest {F}, {f}: {names}",
                "{count} 个{nodes}的 {F} 同为最小值 {f}：{names}"
            )),
            Tone::Current.sentence(say!(
                self,
                "Any of them is right. Pick {name}: {reason}.",
                "选哪个都对。这里选 {name} 作为当前{node}：{reason}。"
            )),
        ]
    }

    /// Why `current` won the tie. `ties` is in the order of the tie rule, so the first one wins
    /// unless the user chose another.
    fn tie_reason(self, view: &View, current: ScoredNode, ties: &[NodeId]) -> String {
        let Terms { H, open_list, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let h = current.h;
        let same_h_count = ties.iter().filter(|&&id| problem.h(id) == h).count();
        let orders_by_name = match problem.kind() {
            ProblemKind::Graph => true,
            ProblemKind::Grid | ProblemKind::Puzzle => false,
        };
        match problem.ties() {
            _ if ties[0] != current.id => say!(self, "it was chosen by hand", "这是手动指定的"),
            Ties::LowH if same_h_count == 1 => {
                say!(self, "it has the lowest {H}, {h}", "它的 {H} = {h} 最小")
            }
            Ties::LowH if same_h_count < view.tie_count() => {
                say!(
                    self,
                    "it came first of those with the lowest {H}",
                    "{H} 最小的几个里，它最先加入"
                )
            }
            Ties::LowH | Ties::Oldest => {
                say!(self, "it joined the open list first", "它最先加入 {open_list}")
            }
            Ties::Newest => say!(self, "it joined the open list last", "它最后加入 {open_list}"),
            Ties::Name if orders_by_name => say!(self, "its name comes first", "它的名字排在最前"),
            Ties::Reading | Ties::Name => {
                say!(self, "it is first by row, then by column", "按先行后列的顺序，它排在最前")
            }
        }
    }

    fn narrate_close(self, view: &View, current: ScoredNode) -> Vec<Sentence> {
        let Terms { node, open_list, closed_list, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let name = node_name(problem, current.id);

        let close = if problem.is_tree() {
            say!(
                self,
                "Take {name} off the open list. Tree search keeps no closed list.",
                "把 {name} 移出 {open_list}。树搜索没有 {closed_list}。"
            )
        } else {
            say!(
                self,
                "Close {name}: it moves from the open list to the closed list.",
                "关闭当前{node} {name}：把它从 {open_list:#}移入 {closed_list}。"
            )
        };
        let mut sentences = vec![Tone::Current.sentence(close)];
        if let Some(tiles) = self.describe_counted_tiles(problem, current.id) {
            sentences.push(Tone::Plain.sentence(tiles + self.period()));
        }

        let next_step = if problem.is_goal(current.id) {
            say!(self, "It is the goal, so the search stops.", "它就是终点，搜索结束。")
        } else {
            say!(self, "Next, look at its neighbors.", "接下来检查它的相邻{node}。")
        };
        sentences.push(Tone::Plain.sentence(next_step));
        sentences
    }

    fn narrate_end(self, view: &View) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        if let Some(SearchEnding::Found(path)) = view.timeline.ending() {
            let (start, after_start) = path.nodes.split_at(1);
            let from_goal = after_start.iter().rev().take(MAX_CHAIN_LENGTH);
            let chain: Vec<NodeId> = from_goal.chain(start).copied().collect();
            sentences.push(Sentence::listing_nodes(view.problem(), &chain, |names| {
                say!(self, "Back by parents: {names}", "沿父节点回溯：{names}")
            }));
        }
        sentences.extend(self.narrate_result(view.timeline));
        sentences
    }

    /// The question to ask the class while the step that `view` shows is hidden.
    pub fn hidden_step_question(self, view: &View) -> String {
        let Terms { node, F, G, H, .. } = self.terms(view.problem().kind());
        match view.moment {
            _ if view.begins_later_iteration() => self.ask_for_bound(view),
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
