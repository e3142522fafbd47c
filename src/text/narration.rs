//! What is said at each moment of a search.

use super::arithmetic::{f_sum, h_sum_in_full};
use super::{Lang, Sentence, Tone, cell_list};
use crate::grid::Pos;
use crate::search::{Algorithm, Ending, Figure, Moment, Phase, Scored, Ties, View};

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
        let (pos, neighbors) = (current.pos, view.neighbors());
        let marked: Vec<Pos> =
            neighbors.iter().filter(|next| next.outcome.marks()).map(|next| next.pos).collect();
        match (view.moment.phase(), neighbors.last()) {
            (Some(Phase::Pick), _) => {
                self.narrate_pick(view, current).pop().unwrap_or(Tone::Plain.says(String::new()))
            }
            (Some(Phase::Close), _) => self.narrate_close(view, current).swap_remove(0),
            (_, Some(last)) if fine => self.neighbor(
                &view.timeline.view(Moment::In(view.round(), Phase::Close)),
                current,
                last,
            ),
            _ if marked.is_empty() => Tone::Plain.says(say!(
                self,
                "Expand {pos}: no neighbor changes.",
                "扩展 {pos}：相邻方格都没有变化。"
            )),
            _ => Sentence::about_cells(&marked, |cells| {
                say!(
                    self,
                    "Expand {pos}: new numbers for {cells}.",
                    "扩展 {pos}：加入或更新了 {cells}。"
                )
            }),
        }
    }

    fn narrate_start(self, view: &View) -> Vec<Sentence> {
        let problem = view.problem();
        let start = problem.map().start();
        let opening = say!(
            self,
            "The start {start} goes into the open list with G = 0.",
            "把起点 {start} 放入 OpenList，G = 0。"
        );
        let sums = view.score(start).filter(|_| problem.figures().has(Figure::F)).map(|cell| {
            let (h, f) = (h_sum_in_full(problem, start), f_sum(problem, cell));
            say!(self, "{h}, so {f}.", "{h}，所以 {f}。")
        });
        [Some(opening), sums].into_iter().flatten().map(|text| Tone::Plain.says(text)).collect()
    }

    fn narrate_pick(self, view: &View, current: Scored) -> Vec<Sentence> {
        let (Scored { pos, f, .. }, ties) = (current, view.ties());
        let pick = match view.problem().algorithm() {
            Algorithm::Bfs => say!(
                self,
                "Pick {pos}: it has waited longest in the open list.",
                "选出 {pos} 作为当前方格：它最早进入 OpenList。"
            ),
            Algorithm::Dfs => say!(
                self,
                "Pick {pos}: it is the newest in the open list.",
                "选出 {pos} 作为当前方格：它最晚进入 OpenList。"
            ),
            _ if ties.len() == 1 => say!(
                self,
                "Pick {pos}: its F of {f} is the lowest in the open list.",
                "选出 {pos} 作为当前方格：它的 F = {f}，在 OpenList 中最小。"
            ),
            _ => {
                let (count, cells, reason) = (
                    ties.len(),
                    cell_list(ties.iter().copied(), 7),
                    self.tie_reason(view, current, &ties),
                );
                return vec![
                    Tone::Plain.says(say!(
                        self,
                        "{count} cells tie at the lowest F, {f}: {cells}",
                        "{count} 个方格的 F 同为最小值 {f}：{cells}"
                    )),
                    Tone::Current.says(say!(
                        self,
                        "Any of them is right. Pick {pos}: {reason}.",
                        "选哪个都对。这里选 {pos} 作为当前方格：{reason}。"
                    )),
                ];
            }
        };
        vec![Tone::Current.says(pick)]
    }

    fn tie_reason(self, view: &View, current: Scored, ties: &[Pos]) -> String {
        let problem = view.problem();
        let h = current.h;
        let same_h = ties.iter().filter(|&&pos| problem.estimate(pos) == h).count();
        match problem.ties() {
            _ if ties[0] != current.pos => say!(self, "it was chosen by hand", "这是手动指定的"),
            Ties::LowH if same_h == 1 => {
                say!(self, "it has the lowest H, {h}", "它的 H = {h} 最小")
            }
            Ties::LowH if same_h < ties.len() => {
                say!(self, "it came first of those with the lowest H", "H 最小的几个里，它最先加入")
            }
            Ties::LowH | Ties::Oldest => {
                say!(self, "it joined the open list first", "它最先加入 OpenList")
            }
            Ties::Newest => say!(self, "it joined the open list last", "它最后加入 OpenList"),
            Ties::Reading => {
                say!(self, "it is first by row, then by column", "按先行后列的顺序，它排在最前")
            }
        }
    }

    fn narrate_close(self, view: &View, Scored { pos, .. }: Scored) -> Vec<Sentence> {
        let close = say!(
            self,
            "Close {pos}: it moves from the open list to the closed list.",
            "关闭当前方格 {pos}：把它从 OpenList 移入 CloseList。"
        );
        let next = if pos == view.problem().map().goal() {
            say!(self, "It is the goal, so the search stops.", "它就是终点，搜索结束。")
        } else {
            say!(self, "Next, look at its neighbors.", "接下来检查它的相邻方格。")
        };
        vec![Tone::Current.says(close), Tone::Plain.says(next)]
    }

    fn narrate_end(self, view: &View) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        if let Some(Ending::Found(path)) = view.timeline.ending() {
            let back: Vec<Pos> = path.cells.iter().rev().copied().collect();
            sentences.push(Sentence::about_cells(&back, |cells| {
                say!(self, "Back by parents: {cells}", "沿父节点回溯：{cells}")
            }));
        }
        sentences.extend(self.result(view.timeline));
        sentences
    }

    /// What to ask the class while a step is hidden.
    pub fn question(self, moment: Moment) -> String {
        match moment {
            Moment::Start => {
                say!(self, "What are the start's G, H and F?", "起点的 G、H、F 各是多少？")
            }
            Moment::In(_, Phase::Pick) => {
                say!(self, "Which cell is picked next, and why?", "下一个选哪个方格？为什么？")
            }
            Moment::In(_, Phase::Close) => {
                say!(self, "What happens to the current cell now?", "当前方格接下来会怎样？")
            }
            Moment::In(..) => say!(
                self,
                "What happens to each neighbor with a ?, and with what numbers?",
                "标着 ? 的相邻方格会怎样？G、H、F 各是多少？"
            ),
            Moment::End => say!(
                self,
                "Is there a path? Which way does it go, and what does it cost?",
                "有路径吗？怎么走？代价是多少？"
            ),
        }
    }
}
