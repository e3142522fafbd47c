//! The labels, hints and status messages of the main screen.

use crate::grid::Endpoint;
use crate::search::{Cost, Moment, Phase, Round};
use crate::text::Lang;

impl Lang {
    pub fn phase_name(self, phase: Phase) -> String {
        match phase {
            Phase::Pick => say!(self, "pick", "选出"),
            Phase::Close => say!(self, "close", "关闭"),
            Phase::Neighbor(_) | Phase::Expand => say!(self, "expand", "扩展"),
        }
    }

    /// Names a moment by its round, without its phase.
    pub fn moment_name(self, moment: Moment) -> String {
        match moment {
            Moment::Start => say!(self, "Before round 1", "第 1 轮之前"),
            Moment::In(round, _) => say!(self, "Round {round}", "第 {round} 轮"),
            Moment::End => say!(self, "Result", "结果"),
        }
    }

    /// The single character that marks the start or the goal on a map.
    pub fn endpoint_letter(self, end: Endpoint) -> String {
        match end {
            Endpoint::Start => say!(self, "S", "起"),
            Endpoint::Goal => say!(self, "G", "终"),
        }
    }
}

// The panels of the open and closed lists. `using {node}` gives a message the problem's own noun:
// cell, node or board. See `macros.rs`.
messages! {
    open_list_title(count: &str) using {open_list} => "Open list: {count}", "{open_list}：{count}";
    closed_list_title(count: &str) using {closed_list} => "Closed list: {count}", "{closed_list}：{count}";
    column_node() using {node} => "{node}", "{node}";
    column_parent() => "parent", "父节点";
    rows_hidden(arrows: &str) => "{arrows} hidden", "{arrows} 未显示";
}

// The titles of other panels.
messages! {
    pseudocode_title() => "Pseudocode", "伪代码";
    rules_title() => "Rules", "规则";
    rules_left() => "Rules, left side", "左侧的规则";
    rules_right() => "Rules, right side", "右侧的规则";
}

// The current mode, in the header.
messages! {
    editing_mode(name: &str, brush: &str) => "edit {name}: {brush}", "编辑 {name}：{brush}";
    inspecting_mode(name: &str) => "inspect {name}", "查看 {name}";
    quiz_mode() => "quiz", "测验";
}

// The totals above each side of a comparison. Either of the last two may follow the first.
// `unit` is the noun that follows the count.
messages! {
    side_opened(opened: usize, unit: &str) => "opened {opened}{unit}", "到达 {opened}{unit}";
    side_cost(cost: Cost) => ", cost {cost}", "，代价 {cost}";
    side_no_path() => ", no path", "，没有路径";
}

// Progress and playback.
messages! {
    computing_round(round: Round) => "working: round {round}", "计算中：第 {round} 轮";
    steps_per_second(steps: f64) => "{steps} a second", "每秒 {steps} 步";
    rounds_per_second(rounds: f64) => "{rounds} rounds a second", "每秒 {rounds} 轮";
    play_speed(speed: &str) => "Play speed: {speed}.", "播放速度：{speed}。";
    stepping_by_neighbor() => "Each step now looks at one neighbor.", "现在每步只检查一个邻居。";
    stepping_by_phase() => "Each step now does a whole phase.", "现在每步完成一个阶段。";
}

// Hints on what to do next.
messages! {
    press_to_begin() =>
        "Press → for the next step. Click a cell at any time to draw a wall.",
        "按 → 进入下一步。随时可以点击方格画墙。";
    press_to_begin_on_graph() =>
        "Press → for the next step. Click a road at any time to close it.",
        "按 → 进入下一步。随时可以点击一条边把它封闭。";
    press_to_begin_on_puzzle() =>
        "Press → for the next step, or press e to move the tiles.",
        "按 → 进入下一步，按 e 移动数码。";
    press_to_begin_on_tree() => "Press → for the next step.", "按 → 进入下一步。";
    press_to_reveal() => "Press . to show the answer.", "按 . 显示答案。";
    try_it(suggestion: &str) => "Try it: {suggestion}", "试一试：{suggestion}";
    more_lines(count: usize) => "{count} more lines: press /", "还有 {count} 行：按 /";
    back_to_top() => "press / for the top", "按 / 回到开头";
    ask_to_place_endpoint(end: &str) using {node} =>
        "This map has no {end}. Click a {node}, or use the arrows and Enter.",
        "这张地图没有{end}。请点击一个{node}，或用方向键和回车。";
    window_too_small(width: u16, height: u16) =>
        "Needs {width}x{height}: enlarge the window, or shrink the font.",
        "需要 {width}x{height}：请放大窗口或缩小字号。";
}

// Why a key did nothing.
messages! {
    no_tie_here() using {node} =>
        "Tab takes another {node} only at a pick with ties.",
        "只有在选出阶段出现并列时，Tab 才能改选。";
    reveal_pick_before_tab() using {node} =>
        "Tab takes another {node} only once the pick is shown.",
        "先显示这一步，才能用 Tab 改选。";
    never_picked(name: &str) => "No round picks {name}.", "没有哪一轮选出 {name}。";
    nothing_to_undo() => "There is nothing to undo.", "没有可撤销的修改。";
    nothing_to_redo() => "There is nothing to redo.", "没有可重做的修改。";
    search_still_running() =>
        "The search is still running. Try again in a moment.",
        "搜索还在进行，请稍后再试。";
}
