//! The text for pictures of the search tree, and for tree searches, which keep no closed list.

use crate::graph::NodeId;
use crate::search::{AnySearch, Problem, ProblemKind, Round};
use crate::text::{Lang, Terms, mark_as_name, node_name};

impl Lang {
    /// Goes below a node whose parent has been reopened, and has yet to offer it a lower G.
    pub fn old_g_label(self, kind: ProblemKind) -> String {
        let Terms { G, .. } = self.terms(kind);
        say!(self, "old {G}", "旧的 {G}")
    }

    /// The title of the list of nodes that have been picked.
    pub fn picked_list_title(self, problem: &Problem, count: &str) -> String {
        if problem.is_tree() {
            say!(self, "Expanded: {count}", "已扩展：{count}")
        } else {
            self.closed_list_title(problem.kind(), count)
        }
    }

    /// Explains why a tree search gave up, by listing the states that it picked most often.
    pub(super) fn repeated_states(self, search: &AnySearch) -> String {
        const MAX_LISTED: usize = 3;
        let Terms { closed_list, .. } = self.terms(search.problem().kind());
        let mut repeats = Vec::new();
        for (id, count) in search.most_picked(MAX_LISTED) {
            if count > 1 {
                let name = state_name(search.problem(), id);
                repeats.push(say!(self, "{name} {count} times", "{name} {count} 次"));
            }
        }
        if repeats.is_empty() {
            return say!(self, "The tree is too large.", "这棵树太大了。");
        }
        let list = repeats.join(self.comma());
        say!(
            self,
            "With no closed list, it picked {list}.",
            "没有 {closed_list}，它反复选出：{list}。"
        )
    }
}

/// Names a state. A board is written out, because each of its entries has a different number. The
/// brackets keep its last tile apart from the count that follows.
fn state_name(problem: &Problem, id: NodeId) -> String {
    match problem.kind() {
        ProblemKind::Grid | ProblemKind::Graph => node_name(problem, id),
        ProblemKind::Puzzle => format!("[{}]", mark_as_name(&problem.state_name(id))),
    }
}

// Labels in the picture of the tree.
messages! {
    column_picked() => "picked", "选出";
    round_label(round: Round) => "round {round}", "第 {round} 轮";
    moved_to(parent: &str) => "moved to {parent}", "已移到 {parent} 下";
    moved_label() => "moved", "已移走";
    hidden_parents_label() => "parents", "父节点";
    on_route_label() => "on route", "成环";
}

// A heading and an entry for the tables that commands print.
messages! {
    column_explored() => "explored", "已扩展";
    unchecked_label() => "not checked", "未核对";
}
