//! Pseudocode for the rules in force, with the lines that a moment runs.

use super::Lang;
use crate::search::{Algorithm, Ending, Moment, Outcome, Phase, Stop, Update, View};

/// No line is wider than this, in either language.
pub const WIDTH: u16 = 28;

pub struct CodeLine {
    pub text: &'static str,
    pub lit: bool,
}

impl Lang {
    /// With `one_neighbor`, an expansion lights only the lines for the neighbor looked at last.
    pub fn pseudocode(self, view: &View, one_neighbor: bool) -> Vec<CodeLine> {
        let (problem, phase) = (view.problem(), view.moment.phase());
        let mut neighbors = view.neighbors();
        if one_neighbor {
            neighbors.drain(..neighbors.len().saturating_sub(1));
        }
        let any =
            |outcomes: &[Outcome]| neighbors.iter().any(|next| outcomes.contains(&next.outcome));
        let ending = view.timeline.ending().filter(|_| view.moment == Moment::End);
        let found = matches!(ending, Some(Ending::Found(_)));
        let picking = phase == Some(Phase::Pick);

        let mut lines = Vec::new();
        let mut line = |lit, en, zh| lines.push(CodeLine { text: self.choose(en, zh), lit });
        line(view.moment == Moment::Start, "open = [start]", "OpenList = [起点]");
        line(false, "while open is not empty:", "当 OpenList 不为空：");
        match problem.algorithm {
            Algorithm::Bfs => line(picking, "  cur = oldest in open", "  当前方格 = 最早加入的"),
            Algorithm::Dfs => line(picking, "  cur = newest in open", "  当前方格 = 最晚加入的"),
            _ => line(picking, "  cur = lowest F in open", "  当前方格 = F 最小的"),
        }
        line(phase == Some(Phase::Close), "  move cur to closed", "  把它移入 CloseList");
        if problem.stop == Stop::Closed {
            line(found, "  if cur is goal: done", "  若它是终点：回溯路径");
        }
        line(phase > Some(Phase::Close), "  for each neighbor n:", "  对每个相邻方格 n：");
        match problem.update {
            Update::Reopen => line(
                any(&[Outcome::Wall, Outcome::Corner]),
                "    if blocked: skip",
                "    走不通：跳过",
            ),
            _ => line(
                any(&[Outcome::Wall, Outcome::Corner, Outcome::Closed]),
                "    blocked or closed: skip",
                "    走不通或已关闭：跳过",
            ),
        }
        if problem.update == Update::Never {
            line(any(&[Outcome::Kept]), "    already open: skip", "    已在 OpenList：跳过");
            line(any(&[Outcome::Added]), "    G = G(cur) + step", "    G = 当前 G + 一步");
            line(any(&[Outcome::Added]), "    parent = cur; open n", "    记父节点，加入 OpenList");
        } else {
            let offered =
                any(&[Outcome::Added, Outcome::Improved, Outcome::Kept, Outcome::Reopened]);
            let offered = offered || (problem.update == Update::Reopen && any(&[Outcome::Closed]));
            let marked = any(&[Outcome::Added, Outcome::Improved, Outcome::Reopened]);
            line(offered, "    g = G(cur) + step", "    g = 当前 G + 一步");
            line(offered, "    if n is new or g < G:", "    若 n 是新的或 g < G：");
            line(marked, "      G = g; parent = cur", "      G = g，记父节点");
            line(
                any(&[Outcome::Added, Outcome::Reopened]),
                "      put n in open",
                "      n 放入 OpenList",
            );
        }
        if problem.stop == Stop::Open {
            line(found, "  if goal is open: done", "  终点在 OpenList：回溯");
        }
        line(ending == Some(&Ending::NoPath), "no path", "没有路径");
        lines
    }
}
