//! Pseudocode for the rules in force, with the lines that a moment runs.

use crate::search::{
    Algorithm, Heuristic, Moment, NodeEnding, NodeNeighbor, NodeValue, Outcome, Phase, Problem,
    ProblemKind, SearchMode, Stop, Update, View, Weight,
};
use crate::text::{Lang, Terms};

/// No line is wider than this, in either language.
pub const WIDTH: u16 = 37;
/// No rules need more lines than this.
pub const MAX_LINES: usize = 12;

pub struct CodeLine {
    pub text: String,
    pub run: LineExecution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineExecution {
    No,
    /// This is the step's own line.
    Lit,
    /// It took effect for this many of the step's neighbors.
    Times(usize),
}

impl Lang {
    /// With `one_neighbor`, an expansion counts only the neighbor that was looked at last.
    pub fn pseudocode(self, view: &View, one_neighbor: bool) -> Vec<CodeLine> {
        let Terms { node, F, G, .. } = self.terms(view.problem().kind());
        let (problem, phase) = (view.problem(), view.moment.phase());
        let ending = view.timeline.ending().filter(|_| view.moment == Moment::End);
        let lit = |is_lit: bool, text| CodeLine {
            text,
            run: if is_lit { LineExecution::Lit } else { LineExecution::No },
        };
        let done = |text| lit(matches!(ending, Some(NodeEnding::Found(_))), text);

        let mut lines = vec![
            lit(
                view.moment == Moment::Start,
                say!(self, "{G}[start] = 0; open = [start]", "{G}[起点] = 0；OpenList = [起点]"),
            ),
            lit(
                ending.is_some_and(|ending| ending.path().is_none()),
                say!(self, "until open is empty (no path):", "重复，直到 OpenList 为空（无路）："),
            ),
            lit(
                phase == Some(Phase::Pick),
                match problem.algorithm() {
                    Algorithm::Bfs => {
                        say!(self, "  cur = the oldest in open", "  当前 = OpenList 中最早加入的")
                    }
                    Algorithm::Dfs if problem.reroutes() => say!(
                        self,
                        "  cur = the first deepest in open",
                        "  当前 = OpenList 中最深的第一个"
                    ),
                    Algorithm::Dfs => {
                        say!(self, "  cur = the newest in open", "  当前 = OpenList 中最晚加入的")
                    }
                    _ => {
                        say!(
                            self,
                            "  cur = the lowest {F} in open",
                            "  当前 = OpenList 中 {F} 最小的"
                        )
                    }
                },
            ),
            lit(
                phase == Some(Phase::Close),
                if problem.is_tree() {
                    say!(self, "  take cur out of open", "  把当前移出 OpenList")
                } else {
                    say!(self, "  move cur from open to closed", "  把当前移入 CloseList")
                },
            ),
        ];
        if problem.stop() == Stop::Closed {
            lines.push(done(say!(
                self,
                "  if cur is goal: follow parents",
                "  若当前是终点：沿父节点回溯"
            )));
        }
        lines.push(lit(
            phase > Some(Phase::Close),
            say!(self, "  for each neighbor n of cur:", "  对当前的每个相邻{node} n："),
        ));
        let mut neighbors = view.neighbors();
        if one_neighbor {
            neighbors.drain(..neighbors.len().saturating_sub(1));
        }
        lines.extend(self.for_each_neighbor(problem, &neighbors));
        if problem.stop() == Stop::Open {
            lines.push(done(say!(
                self,
                "  if goal is open: follow parents",
                "  若终点已加入：沿父节点回溯"
            )));
        }
        lines
    }

    fn for_each_neighbor(self, problem: &Problem, neighbors: &[NodeNeighbor]) -> Vec<CodeLine> {
        use Outcome::*;
        const MARKED: &[Outcome] = &[Added, Improved, Reopened, Rerouted];
        let Terms { F, G, H, .. } = self.terms(problem.kind());
        let line = |outcomes: &[Outcome], text: String| {
            let count = neighbors.iter().filter(|next| outcomes.contains(&next.outcome)).count();
            CodeLine {
                text: format!("    {text}"),
                run: if count > 0 { LineExecution::Times(count) } else { LineExecution::No },
            }
        };
        let step = || say!(self, "g = {G}[cur] + cost(cur, n)", "g = {G}[当前] + 这一步的代价");
        let blocked_or_closed = || {
            line(
                &[Wall, Corner, Blocked, Closed],
                say!(self, "if n is blocked or closed: skip", "若 n 走不通或已关闭：跳过"),
            )
        };
        let mut lines = match problem.update() {
            _ if problem.is_tree() => {
                let is_acyclic = problem.rules().search_mode() == SearchMode::Acyclic;
                let skip = match is_acyclic {
                    true => say!(self, "if n is on cur's route: skip", "若 n 已在这条路线上：跳过"),
                    false => say!(self, "if n is blocked: skip", "若 n 走不通：跳过"),
                };
                let copy = say!(self, "n = a new entry for n", "n = 为 n 新建的一项");
                vec![
                    line(if is_acyclic { &[Cycle] } else { &[Blocked] }, skip),
                    line(MARKED, copy),
                    line(MARKED, step()),
                ]
            }
            _ if problem.reroutes() => vec![blocked_or_closed(), line(MARKED, step())],
            Update::Never => vec![
                blocked_or_closed(),
                line(&[Kept], say!(self, "if n is open: skip", "若 n 已在 OpenList：跳过")),
                line(MARKED, step()),
            ],
            Update::Open => vec![
                blocked_or_closed(),
                line(&[Added, Improved, Kept], step()),
                line(
                    &[Kept],
                    say!(
                        self,
                        "if n is open, {G}[n] <= g: skip",
                        "若 n 已加入且 {G}[n] <= g：跳过"
                    ),
                ),
            ],
            Update::Reopen => vec![
                line(
                    &[Wall, Corner, Blocked],
                    say!(self, "if n is blocked: skip", "若 n 走不通：跳过"),
                ),
                line(&[Added, Improved, Kept, Reopened, Closed], step()),
                line(
                    &[Kept, Closed],
                    say!(self, "if n has a {G}[n] <= g: skip", "若 n 已有 {G}[n] <= g：跳过"),
                ),
            ],
        };
        lines.push(line(
            MARKED,
            say!(self, "{G}[n] = g; parent[n] = cur", "{G}[n] = g；父节点[n] = 当前"),
        ));
        let open = match problem.update() {
            Update::Reopen if !problem.is_tree() => say!(self, "(re)open n", "（重新）加入"),
            _ => say!(self, "put n in open", "n 加入 OpenList"),
        };
        let (semicolon, h) = (self.semicolon(), self.h_call(problem));
        lines.extend(
            problem.shown_values().has(NodeValue::H).then(|| line(MARKED, format!("{H}[n] = {h}"))),
        );
        lines.push(line(
            MARKED,
            match problem.algorithm() {
                Algorithm::Bfs | Algorithm::Dfs => open,
                Algorithm::Greedy => format!("{F}[n] = {H}[n]{semicolon}{open}"),
                _ => format!("{F}[n] = g + {H}[n]{semicolon}{open}"),
            },
        ));
        lines
    }

    fn h_call(self, problem: &Problem) -> String {
        let name = self.heuristic_name(problem.heuristic());
        let reads_table = match problem.kind() {
            ProblemKind::Graph => true,
            ProblemKind::Grid | ProblemKind::Puzzle => false,
        };
        match problem.rules().weight() {
            _ if !problem.has_h() => "0".to_owned(),
            Weight::ONE if reads_table => say!(self, "table[n]", "估计值表[n]"),
            weight if reads_table => {
                say!(self, "{weight}*table[n]", "{weight}*估计值表[n]")
            }
            Weight::ONE if problem.heuristic() == Heuristic::Misplaced => {
                say!(self, "{name}(n, goal)", "{name}(n, 终点)")
            }
            Weight::ONE => say!(self, "{name}(n, goal)", "{name}距离(n, 终点)"),
            weight => say!(self, "{weight}*{name}(n,goal)", "{weight}*{name}(n,终点)"),
        }
    }
}
