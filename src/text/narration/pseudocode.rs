//! Builds the pseudocode for the current rules, and marks the lines that the current step runs.
//!
//! The listing is not fixed: its lines follow the algorithm, the stop rule and the update rule, so
//! that it always describes the search on the screen.

use crate::search::{
    BoundKind, Heuristic, Moment, NodeNeighbor, NodeValue, Outcome, Phase, PickOrder, Problem,
    ProblemKind, SearchEnding, SearchMode, Stop, Update, View, Weight,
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
    fn new(text: String, is_current: bool) -> Self {
        Self {
            text,
            execution: if is_current { LineExecution::Current } else { LineExecution::NotRun },
        }
    }
}

/// A line in the loop over neighbors, before it is indented and its executions are counted.
struct LoopLine {
    text: String,
    /// The line takes effect for each neighbor that has one of these outcomes.
    outcomes: &'static [Outcome],
}

impl LoopLine {
    fn new(text: String, outcomes: &'static [Outcome]) -> Self {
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
        let Terms { node, G, H, open_list, .. } = self.terms(view.problem().kind());
        let problem = view.problem();
        let phase = view.moment.phase();
        let ending = if view.moment == Moment::End { view.timeline.ending() } else { None };
        let ended_with_path = matches!(ending, Some(SearchEnding::Found(_)));
        let ended_without_path = ending.is_some_and(|ending| ending.path().is_none());

        let initialize =
            say!(self, "{G}[start] = 0; open = [start]", "{G}[起点] = 0；{open_list} = [起点]");
        let main_loop =
            say!(self, "until open is empty (no path):", "重复，直到 {open_list:#}为空（无路）：");
        let bound_kind = problem.rules().bound_kind();
        let initialize = match bound_kind {
            None | Some(BoundKind::FixedDepth(_)) => initialize,
            Some(BoundKind::Depth) => {
                say!(self, "bound = 0; open = [start]", "阈值 = 0；{open_list} = [起点]")
            }
            Some(BoundKind::F) => {
                say!(
                    self,
                    "bound = {H}[start]; open = [start]",
                    "阈值 = {H}[起点]；{open_list} = [起点]"
                )
            }
        };
        let main_loop = match bound_kind {
            Some(BoundKind::FixedDepth(_)) => {
                say!(self, "until open is empty:", "重复，直到 {open_list:#}为空：")
            }
            _ => main_loop,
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
        let loop_lines = match bound_kind {
            Some(kind) => self.bounded_loop_lines(problem, kind),
            None => {
                self.check_lines(problem).into_iter().chain(self.update_lines(problem)).collect()
            }
        };
        for line in loop_lines {
            lines.push(line.to_code_line(&neighbors[first_counted..]));
        }

        if problem.stop_rule() == Stop::Open {
            let goal_test =
                say!(self, "  if goal is open: follow parents", "  若终点已加入：沿父节点回溯");
            lines.push(CodeLine::new(goal_test, ended_with_path));
        }
        if let Some(kind) = bound_kind {
            lines.extend(self.next_iteration_lines(view, kind));
        }
        lines
    }

    /// The loop's body in a search with a bound. It begins as that of any tree search does.
    fn bounded_loop_lines(self, problem: &Problem, kind: BoundKind) -> Vec<LoopLine> {
        let Terms { F, G, H, open_list, .. } = self.terms(problem.kind());
        let depth = || say!(self, "depth[n] = depth[cur] + 1", "深度[n] = 深度[当前] + 1");
        let [measure, test] = match kind {
            BoundKind::FixedDepth(_) => [
                depth(),
                say!(self, "if depth[n] > limit: cut, skip", "若 深度[n] > 限深：剪掉，跳过"),
            ],
            BoundKind::Depth => [
                depth(),
                say!(self, "if depth[n] > bound: cut, skip", "若 深度[n] > 阈值：剪掉，跳过"),
            ],
            BoundKind::F => [
                say!(
                    self,
                    "{F}[n] = {G}[cur] + cost + {H}[n]",
                    "{F}[n] = {G}[当前] + 代价 + {H}[n]"
                ),
                say!(self, "if {F}[n] > bound: cut, skip", "若 {F}[n] > 阈值：剪掉，跳过"),
            ],
        };
        let open =
            say!(self, "parent[n] = cur; put n in open", "父节点[n] = 当前；加入 {open_list}");
        vec![
            self.check_lines(problem).swap_remove(0),
            LoopLine::new(measure, &[Outcome::Added, Outcome::Cut]),
            LoopLine::new(test, &[Outcome::Cut]),
            LoopLine::new(open, TAKES_ROUTE),
        ]
    }

    fn next_iteration_lines(self, view: &View, kind: BoundKind) -> Vec<CodeLine> {
        let Terms { F, open_list, .. } = self.terms(view.problem().kind());
        let raise = match kind {
            BoundKind::FixedDepth(_) => return Vec::new(),
            BoundKind::Depth => {
                say!(self, "    bound += 1; open = [start]", "    阈值加 1；{open_list} = [起点]")
            }
            BoundKind::F => say!(
                self,
                "    bound = min cut {F}; open = [start]",
                "    阈值 = 剪掉的最小 {F}；从起点重来"
            ),
        };
        let test =
            say!(self, "  if open is empty, after a cut:", "  若 {open_list:#}已空，且剪过节点：");
        [test, raise].map(|text| CodeLine::new(text, view.begins_later_iteration())).into()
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
