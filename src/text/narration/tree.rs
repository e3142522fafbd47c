//! What is said about the search tree, and about searches that keep no closed list.

use crate::search::{AnySearch, Problem, ProblemKind, Round};
use crate::text::Lang;
use crate::text::names::{mark_as_name, name};

impl Lang {
    /// The title of the list of nodes that have been picked.
    pub fn picked_list(self, problem: &Problem, count: &str) -> String {
        if problem.is_tree() {
            say!(self, "Expanded: {count}", "已扩展：{count}")
        } else {
            self.closed_list(count)
        }
    }

    /// The states that a tree search came back to most.
    pub(crate) fn repeats(self, search: &AnySearch) -> String {
        let problem = search.problem();
        let repeated = search.most_picked(3).into_iter().filter(|&(_, count)| count > 1);
        let told = |(id, count)| {
            let name = match problem.kind() {
                ProblemKind::Grid | ProblemKind::Graph => name(problem, id),
                ProblemKind::Puzzle => mark_as_name(&problem.state_name(id)),
            };
            say!(self, "{name} {count} times", "{name} {count} 次")
        };
        match repeated.map(told).collect::<Vec<_>>().join(self.comma()) {
            list if list.is_empty() => say!(self, "The tree is too large.", "这棵树太大了。"),
            list => say!(
                self,
                "With no closed list, it picked {list}.",
                "没有 CloseList，它反复选出：{list}。"
            ),
        }
    }
}

messages! {
    column_picked() => "picked", "选出";
    column_explored() => "explored", "已扩展";
    in_round(round: Round) => "round {round}", "第 {round} 轮";
    moved_to(parent: &str) => "moved to {parent}", "已移到 {parent} 下";
    more_parents() => "parents", "父节点";
    on_route() => "on route", "成环";
    gave_up() => "gave up", "中止";
    unchecked() => "not checked", "未核对";
}
