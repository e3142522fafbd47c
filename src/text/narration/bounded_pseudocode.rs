//! The lines of pseudocode in which a search with a bound differs from any other tree search.

use super::pseudocode::{CodeLine, LoopLine, Variation};
use crate::search::{BoundKind, Outcome, Problem, View};
use crate::text::{Lang, Terms};

impl Lang {
    pub(super) fn bounded_variation(self, view: &View, kind: BoundKind) -> Variation {
        let problem = view.problem();
        let Terms { H, open_list, .. } = self.terms(problem.kind());
        let mut variation = self.plain_variation(problem);
        match kind {
            // An empty open list does not show that there is no path.
            BoundKind::FixedDepth(_) => {
                variation.main_loop =
                    say!(self, "until open is empty:", "重复，直到 {open_list:#}为空：");
            }
            BoundKind::Depth => {
                variation.initialize =
                    say!(self, "bound = 0; open = [start]", "阈值 = 0；{open_list} = [起点]");
            }
            BoundKind::F => {
                variation.initialize = say!(
                    self,
                    "bound = {H}[start]; open = [start]",
                    "阈值 = {H}[起点]；{open_list} = [起点]"
                );
            }
        }
        variation.neighbor_lines.truncate(1);
        variation.neighbor_lines.extend(self.cut_lines(problem, kind));
        variation.last_lines = self.next_iteration_lines(view, kind);
        variation
    }

    /// The lines that cut a neighbor or open it.
    fn cut_lines(self, problem: &Problem, kind: BoundKind) -> Vec<LoopLine> {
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
            LoopLine::new(measure, &[Outcome::Added, Outcome::Cut]),
            LoopLine::new(test, &[Outcome::Cut]),
            LoopLine::new(open, &[Outcome::Added]),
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
}
