//! The prompts and hints of the graph editor, and a sentence that confirms each edit.

use crate::graph::{Edge, Graph, GraphChange, NodeId};
use crate::grid::Endpoint;
use crate::search::ProblemKind;
use crate::text::{Lang, Terms, mark_as_name};

/// Names an edge: `A – B` if it runs both ways, and otherwise `A → B`.
pub fn edge_name(graph: &Graph, from: NodeId, to: NodeId) -> String {
    let is_two_way = graph.edge(from, to).is_some_and(|edge| graph.is_two_way(edge));
    let connector = if is_two_way { '–' } else { '→' };
    format!("{} {connector} {}", mark_as_name(graph.name(from)), mark_as_name(graph.name(to)))
}

/// Names the node or the edge that a change is about.
fn changed_item_name(change: &GraphChange, before: &Graph, after: &Graph) -> String {
    match *change {
        GraphChange::ToggleClosed(edge)
        | GraphChange::SetCost(edge, _)
        | GraphChange::RemoveEdge(edge) => edge_name(before, edge.from, edge.to),
        // The edge now runs only in the opposite direction.
        GraphChange::CycleDirection(edge) if after.edge(edge.from, edge.to).is_none() => {
            edge_name(after, edge.to, edge.from)
        }
        GraphChange::CycleDirection(edge) | GraphChange::AddEdge { edge, .. } => {
            edge_name(after, edge.from, edge.to)
        }
        GraphChange::AddNode(ref name, _) => mark_as_name(name),
        GraphChange::SetH(id, _)
        | GraphChange::RemoveNode(id)
        | GraphChange::Rename(id, _)
        | GraphChange::Move(id, _)
        | GraphChange::SetEndpoint(_, id)
        | GraphChange::ToggleGoal(id) => mark_as_name(before.name(id)),
    }
}

impl Lang {
    /// Describes in one sentence the change that turned `before` into `after`.
    pub fn describe_graph_change(
        self,
        change: &GraphChange,
        before: &Graph,
        after: &Graph,
    ) -> String {
        let Terms { H, .. } = self.terms(ProblemKind::Graph);
        let name = changed_item_name(change, before, after);
        match *change {
            GraphChange::ToggleClosed(edge) if edge.is_closed => {
                say!(self, "{name} is open again.", "{name} 重新开通。")
            }
            GraphChange::ToggleClosed(_) => say!(self, "{name} is closed.", "{name} 已封闭。"),
            GraphChange::SetCost(Edge { cost: old, .. }, cost) => {
                say!(self, "{name} costs {cost}, not {old}.", "{name} 的代价从 {old} 改为 {cost}。")
            }
            GraphChange::CycleDirection(_) => {
                say!(self, "The edge is now {name}.", "这条边现在是 {name}。")
            }
            GraphChange::AddEdge { edge: Edge { cost, .. }, .. } => {
                say!(self, "{name} costs {cost}.", "{name} 的代价是 {cost}。")
            }
            GraphChange::SetH(id, h) => {
                let old = before.h(id);
                say!(self, "{name} has {H} {h}, not {old}.", "{name} 的 {H} 从 {old} 改为 {h}。")
            }
            GraphChange::AddNode(..) => say!(self, "Added {name}.", "已添加 {name}。"),
            GraphChange::RemoveEdge(_) | GraphChange::RemoveNode(_) => {
                say!(self, "Removed {name}.", "已删除 {name}。")
            }
            GraphChange::Rename(_, ref new) => {
                let new = mark_as_name(new);
                say!(self, "{name} is now {new}.", "{name} 已改名为 {new}。")
            }
            GraphChange::Move(..) => say!(self, "Moved {name}.", "已移动 {name}。"),
            GraphChange::SetEndpoint(Endpoint::Start, _) => {
                say!(self, "The start is {name}.", "起点是 {name}。")
            }
            GraphChange::SetEndpoint(Endpoint::Goal, _) => say!(
                self,
                "The goal is {name}. Its {H} values stay: press o to check them.",
                "终点是 {name}。{H} 没有变，可按 o 检查。"
            ),
            GraphChange::ToggleGoal(id) if before.goals.contains(&id) => {
                say!(self, "{name} is no longer a goal.", "{name} 不再是终点。")
            }
            GraphChange::ToggleGoal(_) => say!(self, "{name} is a goal too.", "{name} 也是终点。"),
        }
    }
}

// Prompts.
messages! {
    ask_edge_cost(edge: &str) => "Cost of {edge}:", "{edge} 的代价：";
    ask_h(name: &str) using {H} => "{H} of {name}:", "{name} 的 {H}：";
    ask_node_name(name: &str) => "New name for {name}:", "{name} 的新名字：";
    ask_new_edge() =>
        "An edge, such as A -- B: 5, or A -> B: 5 for one way:",
        "输入一条边，如 A -- B: 5，单向则写 A -> B: 5：";
    ask_node_count() => "How many nodes:", "节点数：";
}

// Why an edit cannot be made.
messages! {
    name_taken(name: &str) => "There is already a node {name}.", "已经有节点 {name} 了。";
    choose_a_node() => "Choose a node first, with the arrows.", "请先用方向键选一个节点。";
    choose_an_edge() => "Choose an edge first, with the arrows.", "请先用方向键选一条边。";
    cannot_remove_last_node() => "A graph needs at least one node.", "图至少要有一个节点。";
}

// The editor's title and its hint.
messages! {
    editing_graph_mode(name: &str) => "edit {name}", "编辑 {name}";
    how_to_edit_graph() =>
        "Click on empty space for a node, and drag one node onto another for an edge. Or press j and type one.",
        "点击空白处添加节点，把一个节点拖到另一个上连边；也可以按 j 输入一条边。";
}
