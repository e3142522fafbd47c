//! The answer to "why?" for one cell.

use super::arithmetic::{f_sum, g_sum, h_sum_in_full};
use super::{Lang, Sentence, Tone};
use crate::grid::Pos;
use crate::search::{Distances, Event, Figure, Outcome, Round, Scored, View};

impl Lang {
    pub fn inspect(self, view: &View, distances: Option<&Distances>, pos: Pos) -> Vec<Sentence> {
        let problem = view.problem();
        if !problem.grid().is_free(pos) {
            return vec![Tone::Current.says(say!(self, "{pos} is a wall.", "{pos} 是墙。"))];
        }
        let h = problem
            .figures()
            .has(Figure::H)
            .then(|| h_sum_in_full(problem, pos) + self.choose(".", "。"));
        let distance = Tone::Plain
            .says(self.join(&[h.unwrap_or_default(), self.true_distance(view, distances, pos)]));
        let Some(cell) = view.score(pos) else {
            return vec![
                Tone::Current.says(say!(
                    self,
                    "{pos} has not been reached.",
                    "{pos} 还没有被搜索到。"
                )),
                distance,
            ];
        };

        let history = view.history(pos);
        let mut sentences = vec![Tone::Current.says(self.state_of(view, cell, &history)), distance];
        if cell.parent.is_some() {
            // A long chain loses its middle anyway, and it always ends at the start.
            let start = problem.map().start();
            let near = view.parents(pos).take(1000).filter(|&parent| parent != start);
            let parents: Vec<Pos> = near.chain([start]).collect();
            sentences.push(Sentence::about_cells(&parents, |cells| {
                say!(self, "Parents: {cells}", "父节点链：{cells}")
            }));
        }
        let events: Vec<String> =
            history.iter().map(|&(round, event)| self.event(round, event)).collect();
        let events = events.join(self.choose("; ", "；"));
        sentences.push(Tone::Plain.says(say!(self, "History: {events}.", "记录：{events}。")));
        sentences
    }

    /// Where a reached cell's numbers came from.
    pub fn origin(self, view: &View, cell: Scored) -> String {
        let h = view
            .problem()
            .figures()
            .has(Figure::H)
            .then(|| h_sum_in_full(view.problem(), cell.pos) + self.choose(".", "。"));
        self.join(&[self.state_of(view, cell, &view.history(cell.pos)), h.unwrap_or_default()])
    }

    fn state_of(self, view: &View, cell: Scored, history: &[(Round, Event)]) -> String {
        let (problem, pos) = (view.problem(), cell.pos);
        let g = self.g_of(view, cell, history);
        let sums = if problem.figures().has(Figure::F) {
            format!("{g}, {}", f_sum(problem, cell))
        } else {
            g
        };
        if view.is_closed(pos) {
            say!(self, "{pos} is closed: {sums}.", "{pos} 在 CloseList 中：{sums}。")
        } else {
            say!(self, "{pos} is open: {sums}.", "{pos} 在 OpenList 中：{sums}。")
        }
    }

    /// The sum uses the G that the parent had then, which a reopening may since have lowered.
    fn g_of(self, view: &View, cell: Scored, history: &[(Round, Event)]) -> String {
        let marked = history.iter().rev().find(|(_, event)| matches!(event, Event::Marked(..)));
        let then =
            marked.map(|&(round, _)| view.timeline.view(crate::search::Moment::end_of(round)));
        match then.and_then(|then| then.current()) {
            Some(parent) => {
                let (sum, from) = (g_sum(view.problem(), parent, cell), parent.pos);
                say!(self, "{sum} by way of {from}", "经 {from}，{sum}")
            }
            None => say!(self, "G = 0 at the start", "起点的 G = 0"),
        }
    }

    fn true_distance(self, view: &View, distances: Option<&Distances>, pos: Pos) -> String {
        match distances.and_then(|distances| distances.get(pos)) {
            Some(truth) if view.problem().estimate(pos) > truth => {
                say!(
                    self,
                    "The true distance is {truth}: H overestimates!",
                    "到终点的实际距离是 {truth}：H 高估了！"
                )
            }
            Some(truth) => say!(
                self,
                "The true distance to the goal is {truth}.",
                "到终点的实际距离是 {truth}。"
            ),
            None if distances.is_some_and(Distances::is_done) => {
                say!(self, "It has no path to the goal.", "从这里到不了终点。")
            }
            None => say!(self, "Working out the true distance...", "正在计算实际距离……"),
        }
    }

    fn event(self, round: Round, event: Event) -> String {
        match event {
            Event::Closed => say!(self, "closed in round {round}", "第 {round} 轮关闭"),
            Event::Marked(_, Scored { parent: None, .. }) => {
                say!(self, "opened before round 1", "开始时加入 OpenList")
            }
            Event::Marked(Outcome::Added, Scored { g, .. }) => {
                say!(
                    self,
                    "opened in round {round} with G {g}",
                    "第 {round} 轮加入 OpenList，G = {g}"
                )
            }
            Event::Marked(Outcome::Improved, Scored { g, .. }) => {
                say!(self, "improved to {g} in round {round}", "第 {round} 轮 G 降为 {g}")
            }
            Event::Marked(_, Scored { g, .. }) => {
                say!(self, "reopened with {g} in round {round}", "第 {round} 轮重新打开，G = {g}")
            }
        }
    }
}
