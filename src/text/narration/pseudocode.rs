//! Builds the pseudocode for the current rules, and marks the lines that the current step runs.
//!
//! The listing is not fixed: its lines follow the algorithm, the stop rule and the update rule, so
//! that it always describes the search on the screen.

use crate::search::{
    Heuristic, Moment, NodeNeighbor, NodeValue, Outcome, Phase, PickOrder, Problem, ProblemKind,
    SearchEnding, SearchMode, Stop, Update, View, Weight,
};
use crate::text::{Lang, Terms};

/// No line is wider than this many columns, in either language.
pub const MAX_LINE_WIDTH: u16 = 37;
/// No listing has more lines than this, whatever the rules.
pub const MAX_LINES: usize = 12;

/// The outcomes in which a neighbor takes the new route.
const TAKES_ROUTE: &[Outcome] =
    &[Outcome::Added, Outcome::Improved, Outcome::Reopened, Outcome::Rerouted];

/// One line of the listing, with its indentation.
pub struct CodeLine {
    pub text: String,
    pub execution: LineExecution,
}

/// Whether the current step runs a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineExecution {
    /// The step does not run it.
    NotRun,
    /// It is the line that the step is at.
    Current,
    /// It is in the loop over neighbors, and took effect for this many of them.
    Times(usize),
}

impl CodeLine {
    pub(super) fn new(text: String, is_current: bool) -> Self {
        Self {
            text,
            execution: if is_current { LineExecution::Current } else { LineExecution::NotRun },
        }
    }
}

/// The parts of the listing that a variation of the search loop may replace.
pub(super) struct Variation {
    pub initialize: String,
    pub main_loop: String,
    /// The body of the loop over neighbors. Its first line skips those that cannot be entered.
    pub neighbor_lines: Vec<LoopLine>,
    /// What follows that loop in each round.
    pub last_lines: Vec<CodeLine>,
}

/// A line in the loop over neighbors, before it is indented and its executions are counted.
pub(super) struct LoopLine {
    text: String,
    /// The line takes effect for each neighbor that has one of these outcomes.
    outcomes: &'static [Outcome],
}

impl LoopLine {
    pub(super) fn new(text: String, outcomes: &'static [Outcome]) -> Self {
        Self { text, outcomes }
    }

    fn to_code_line(&self, neighbors: &[NodeNeighbor]) -> CodeLine {
        let count =
            neighbors.iter().filter(|neighbor| self.outcomes.contains(&neighbor.outcome)).count();
        CodeLine {
            text: format!("    {}", self.text),
            execution: if count > 0 { LineExecution::Times(count) } else { LineExecution::NotRun },
        }
    }
}

impl Lang {
    /// The listing at the moment that `view` shows. If `by_neighbor` is set, an expansion counts
    /// only the last neighbor that it looked at.
    pub fn pseudocode(self, view: &View, by_neighbor: bool) -> Vec<CodeLine> {
        let Terms { node, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let phase = view.moment.phase();
        let ending = if view.moment == Moment::End { view.timeline.ending() } else { None };
        let ended_with_path = matches!(ending, Some(SearchEnding::Found(_)));
        let ended_without_path = ending.is_some_and(|ending| ending.path().is_none());

        let Variation { initialize, main_loop, neighbor_lines, last_lines } =
            match problem.rules().bound_kind() {
                None => self.plain_variation(problem),
                Some(kind) => self.bounded_variation(view, kind),
            };
        let mut lines = vec![
            CodeLine::new(initialize, view.moment == Moment::Start),
            CodeLine::new(main_loop, ended_without_path),
            CodeLine::new(self.pick_line(problem), phase == Some(Phase::Pick)),
            CodeLine::new(self.close_line(problem), phase == Some(Phase::Close)),
        ];
        if problem.stop_rule() == Stop::Closed {
            let goal_test =
                say!(self, "  if cur is goal: follow parents", "  若当前是终点：沿父节点回溯");
            lines.push(CodeLine::new(goal_test, ended_with_path));
        }

        let neighbor_loop =
            say!(self, "  for each neighbor n of cur:", "  对当前的每个相邻{node} n：");
        let is_expanding = phase > Some(Phase::Close);
        lines.push(CodeLine::new(neighbor_loop, is_expanding));
        let neighbors = view.neighbors();
        let first_counted = if by_neighbor { neighbors.len().saturating_sub(1) } else { 0 };
        for line in neighbor_lines {
            lines.push(line.to_code_line(&neighbors[first_counted..]));
        }

        if problem.stop_rule() == Stop::Open {
            let goal_test =
                say!(self, "  if goal is open: follow parents", "  若终点已加入：沿父节点回溯");
            lines.push(CodeLine::new(goal_test, ended_with_path));
        }
        lines.extend(last_lines);
        lines
    }

    /// The lines of A* itself, and of the algorithms that only pick in another order.
    pub(super) fn plain_variation(self, problem: &Problem) -> Variation {
        let Terms { G, open_list, .. } = self.terms(problem.kind());
        let mut neighbor_lines = self.check_lines(problem);
        neighbor_lines.extend(self.update_lines(problem));
        Variation {
            initialize: say!(
                self,
                "{G}[start] = 0; open = [start]",
                "{G}[起点] = 0；{open_list} = [起点]"
            ),
            main_loop: say!(
                self,
                "until open is empty (no path):",
                "重复，直到 {open_list:#}为空（无路）："
            ),
            neighbor_lines,
            last_lines: Vec::new(),
        }
    }

    fn pick_line(self, problem: &Problem) -> String {
        let Terms { F, open_list, .. } = self.terms(problem.kind());
        match problem.algorithm().pick_order() {
            PickOrder::BreadthFirst => {
                say!(self, "  cur = the oldest in open", "  当前 = {open_list:#}中最早加入的")
            }
            PickOrder::DepthFirst if problem.reroutes() => {
                say!(
                    self,
                    "  cur = the first deepest in open",
                    "  当前 = {open_list:#}中最深的第一个"
                )
            }
            PickOrder::DepthFirst => {
                say!(self, "  cur = the newest in open", "  当前 = {open_list:#}中最晚加入的")
            }
            PickOrder::LowestF => {
                say!(self, "  cur = the lowest {F} in open", "  当前 = {open_list:#}中 {F} 最小的")
            }
        }
    }

    fn close_line(self, problem: &Problem) -> String {
        let Terms { open_list, closed_list, .. } = self.terms(problem.kind());
        if problem.is_tree() {
            say!(self, "  take cur out of open", "  把当前移出 {open_list}")
        } else {
            say!(self, "  move cur from open to closed", "  把当前移入 {closed_list}")
        }
    }

    /// The first half of the loop's body, which computes the new G and decides whether to skip.
    fn check_lines(self, problem: &Problem) -> Vec<LoopLine> {
        use Outcome::{Added, Blocked, Closed, Corner, Cycle, Improved, Kept, Reopened, Wall};
        let Terms { G, open_list, .. } = self.terms(problem.kind());
        let compute_g = say!(self, "g = {G}[cur] + cost(cur, n)", "g = {G}[当前] + 这一步的代价");
        let skip_blocked = say!(self, "if n is blocked: skip", "若 n 走不通：跳过");

        if problem.is_tree() {
            let skip = if problem.rules().search_mode() == SearchMode::Acyclic {
                LoopLine::new(
                    say!(self, "if n is on cur's route: skip", "若 n 已在这条路线上：跳过"),
                    &[Cycle],
                )
            } else {
                LoopLine::new(skip_blocked, &[Blocked])
            };
            let new_entry = say!(self, "n = a new entry for n", "n = 为 n 新建的一项");
            return vec![
                skip,
                LoopLine::new(new_entry, TAKES_ROUTE),
                LoopLine::new(compute_g, TAKES_ROUTE),
            ];
        }

        let skip_blocked_or_closed = LoopLine::new(
            say!(self, "if n is blocked or closed: skip", "若 n 走不通或已关闭：跳过"),
            &[Wall, Corner, Blocked, Closed],
        );
        if problem.reroutes() {
            return vec![skip_blocked_or_closed, LoopLine::new(compute_g, TAKES_ROUTE)];
        }
        match problem.update_rule() {
            Update::Never => vec![
                skip_blocked_or_closed,
                LoopLine::new(
                    say!(self, "if n is open: skip", "若 n 已在 {open_list}：跳过"),
                    &[Kept],
                ),
                LoopLine::new(compute_g, TAKES_ROUTE),
            ],
            Update::Open => vec![
                skip_blocked_or_closed,
                LoopLine::new(compute_g, &[Added, Improved, Kept]),
                LoopLine::new(
                    say!(
                        self,
                        "if n is open, {G}[n] <= g: skip",
                        "若 n 已加入且 {G}[n] <= g：跳过"
                    ),
                    &[Kept],
                ),
            ],
            Update::Reopen => vec![
                LoopLine::new(skip_blocked, &[Wall, Corner, Blocked]),
                LoopLine::new(compute_g, &[Added, Improved, Kept, Reopened, Closed]),
                LoopLine::new(
                    say!(self, "if n has a {G}[n] <= g: skip", "若 n 已有 {G}[n] <= g：跳过"),
                    &[Kept, Closed],
                ),
            ],
        }
    }

    /// The second half of the loop's body, which gives a neighbor its numbers and opens it.
    fn update_lines(self, problem: &Problem) -> Vec<LoopLine> {
        let Terms { F, G, H, open_list, .. } = self.terms(problem.kind());
        let mut texts =
            vec![say!(self, "{G}[n] = g; parent[n] = cur", "{G}[n] = g；父节点[n] = 当前")];
        if problem.shown_values().has(NodeValue::H) {
            texts.push(format!("{H}[n] = {}", self.heuristic_call(problem)));
        }

        let can_reopen = problem.update_rule() == Update::Reopen && !problem.is_tree();
        let open = if can_reopen {
            say!(self, "(re)open n", "（重新）加入")
        } else {
            say!(self, "put n in open", "n 加入 {open_list}")
        };
        let semicolon = self.semicolon();
        texts.push(if !problem.shown_values().has(NodeValue::F) {
            open
        } else if problem.algorithm().f_is_h() {
            format!("{F}[n] = {H}[n]{semicolon}{open}")
        } else {
            format!("{F}[n] = g + {H}[n]{semicolon}{open}")
        });
        texts.into_iter().map(|text| LoopLine::new(text, TAKES_ROUTE)).collect()
    }

    /// The code that computes a neighbor's H, such as `manhattan(n, goal)`.
    fn heuristic_call(self, problem: &Problem) -> String {
        if !problem.has_h() {
            return "0".to_owned();
        }
        let name = self.heuristic_name(problem.heuristic());
        let weight = problem.rules().weight();
        match problem.kind() {
            ProblemKind::Graph if weight == Weight::ONE => say!(self, "table[n]", "估计值表[n]"),
            ProblemKind::Graph => say!(self, "{weight}*table[n]", "{weight}*估计值表[n]"),
            ProblemKind::Grid | ProblemKind::Puzzle => {
                if weight != Weight::ONE {
                    say!(self, "{weight}*{name}(n,goal)", "{weight}*{name}(n,终点)")
                } else if problem.heuristic() == Heuristic::Misplaced {
                    // The Chinese calls the other heuristics distances, but this one is a count.
                    say!(self, "{name}(n, goal)", "{name}(n, 终点)")
                } else {
                    say!(self, "{name}(n, goal)", "{name}距离(n, 终点)")
                }
            }
        }
    }
}
