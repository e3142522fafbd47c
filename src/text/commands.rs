//! What the commands print: errors about flags, warnings, results and table headings.
//!
//! A message in lowercase is usually printed after a prefix such as `error: `.

use super::{Lang, Symbols};
use crate::mapfile::native::grid_writer::Loss;
use crate::search::{Cost, NodeValue, Problem, Round, Rule};

impl Lang {
    /// The column headings of a table of rounds: round, pick, F, G, H, open list and `last_heading`.
    /// A trace and a worksheet differ only in the last column.
    pub fn round_headings(self, problem: &Problem, last_heading: String) -> [String; 7] {
        let kind = problem.kind();
        let Symbols { F, G, H } = Symbols::of(kind);
        let open_list = if problem.shown_values().has(NodeValue::F) {
            self.column_open_with_f(kind)
        } else {
            self.column_open(kind)
        };
        [
            self.column_round(),
            self.column_pick(kind),
            F.into(),
            G.into(),
            H.into(),
            open_list,
            last_heading,
        ]
    }

    /// Lists what is lost when a map is converted to Moving AI's format.
    pub fn conversion_losses(self, losses: &[Loss]) -> String {
        let names: Vec<String> = losses.iter().map(|loss| self.loss_name(loss)).collect();
        let names = names.join(self.semicolon());
        say!(self, "Moving AI's format cannot hold: {names}", "Moving AI 格式无法保存：{names}")
    }

    fn loss_name(self, loss: &Loss) -> String {
        match loss {
            Loss::Endpoints => say!(self, "the start and the goal", "起点和终点"),
            Loss::Terrain => {
                say!(self, "terrain costs (written as floor)", "地形代价（写成了空地）")
            }
            Loss::Rules => say!(self, "the rules", "规则"),
            Loss::Header => {
                say!(self, "the title, notes and other header lines", "标题、讲解和其他文件头")
            }
        }
    }
}

// Errors.
messages! {
    error_prefix() => "error: ", "错误：";
    invalid_cell_flag(flag: &str, value: &str) =>
        "--{flag} cannot be \"{value}\"; write it like 1,2",
        "--{flag} 不能是“{value}”；写法如 1,2";
    bad_size(value: &str) =>
        "\"{value}\" is not a size; write it like 20x15",
        "“{value}”不是尺寸；写法如 20x15";
    needs_size() => "give the size, such as --size 20x15", "请指定尺寸，例如 --size 20x15";
    needs_nodes() =>
        "a graph has no width or height; give its size with --nodes, such as --nodes 12",
        "图没有宽和高；请用 --nodes 指定节点数，例如 --nodes 12";
    needs_moves() =>
        "a new puzzle is 3x3; say how hard it is with --moves, such as --moves 6",
        "新建的数码问题是 3x3 的；请用 --moves 指定步数，例如 --moves 6";
    only_for_graphs(flag: &str) =>
        "--{flag} is for graphs, and this is a grid",
        "--{flag} 只用于图，而这是网格";
    only_for_grids(flag: &str) =>
        "--{flag} is for grids, and this is a graph",
        "--{flag} 只用于网格，而这是图";
    only_for_puzzles(flag: &str) => "--{flag} is for puzzles", "--{flag} 只用于数码问题";
    not_for_puzzles(flag: &str) =>
        "--{flag} is not for puzzles, and this is one",
        "--{flag} 不适用于数码问题";
    too_many_boards() using {H} =>
        "heuristic holds {H} against every board, and above 3x3 there are too many",
        "heuristic 要核对每一个棋局的 {H}，而大于 3x3 的棋局太多了";
    nothing_checked() =>
        "no problem was solved, so nothing was checked",
        "没有求解任何一道题，所以什么也没有核对";
    dumb_terminal() =>
        "this terminal (TERM=dumb) cannot draw the interactive screen; use another, or \"astar-lab solve\" or \"astar-lab trace\"",
        "这个终端（TERM=dumb）无法显示交互界面；请换一个终端，或用“astar-lab solve”“astar-lab trace”";
    needs_terminal() =>
        "the interactive screen needs a terminal; without one, use \"astar-lab solve\" or \"astar-lab trace\"",
        "交互界面需要在终端中运行；没有终端时请用“astar-lab solve”或“astar-lab trace”";
    output_named_twice(name: &str) =>
        "{name} is named twice; give each output a name of its own",
        "{name} 出现了两次；请给每个输出文件单独的名字";
}

// Hints that are appended to an error.
messages! {
    hint_give_start_and_goal_cells() =>
        "; give one with --start X,Y and --goal X,Y",
        "；请用 --start X,Y 和 --goal X,Y 指定";
    hint_give_start_and_goal_names() =>
        "; give one with --start NAME and --goal NAME",
        "；请用 --start 名字 和 --goal 名字 指定";
    hint_list_lessons() =>
        ", and no lesson has that name; \"astar-lab maps\" lists them",
        "，也没有这个名字的课程；可用“astar-lab maps”查看";
}

// Warnings about flags that have no effect.
messages! {
    size_ignored() =>
        "an exercise has its own size, so --size is not used",
        "练习题的尺寸是固定的，--size 未使用";
    seed_ignored() => "a map is given, so --seed is not used", "已指定地图，--seed 未使用";
    flag_has_no_effect(rule: Rule, other: Rule, value: &str) =>
        "--{rule} has no effect with {other} {value}.",
        "{other} 为 {value} 时，--{rule} 不起作用。";
    algorithm_flag_ignored() =>
        "--algorithm has no effect: compare runs five algorithms, or more with --all.",
        "--algorithm 不起作用：compare 会运行五种算法，加 --all 则更多。";
    flag_needs_strict_ties(rule: Rule) =>
        "--{rule} has no effect without --strict-ties.",
        "不加 --strict-ties 时，--{rule} 不起作用。";
    direction_flags_ignored() =>
        "--directed and --undirected have no effect: in our format, each edge says which way it runs.",
        "--directed 和 --undirected 不起作用：本程序的格式中，每条边自带方向。";
}

// Warnings about what converting a map has changed.
messages! {
    control_chars_dropped() =>
        "left out the control characters in the header",
        "已去掉文件头中的控制字符";
    sqrt_two_rounded() =>
        "A graph holds four decimals, so √2 became 1.4142.",
        "图只保留四位小数，所以 √2 写成了 1.4142。";
    reading_order_ties_replaced() =>
        "A graph has no ties by reading order, so these go by name.",
        "图没有“先行后列”的并列规则，已改为按名字。";
}

// Results.
messages! {
    pick_refused(round: Round, name: &str) using {node} =>
        "The pick {name} is not among the ties in round {round}; the tie rule takes over.",
        "指定的 {name} 不在第 {round} 轮的并列{node}中，此后按并列规则选择。";
    path_line(path: &str) => "Path: {path}", "路径：{path}";
    shortest_path_line(path: &str) => "Shortest path: {path}", "最短路径：{path}";
    more_items(count: usize) => "+{count} more", "另有 {count} 个";
    wrote_file(name: &str) => "Wrote {name}.", "已写入 {name}。";
    edits_kept_for_recovery() =>
        "Your unsaved edits were kept. The next launch offers them.",
        "未保存的修改已保留，下次启动时可以恢复。";
    boards_checked(count: usize) =>
        "Every board that can reach the goal was checked: {count}.",
        "已核对所有能到达目标的棋局，共 {count} 个。";
    start_h_and_true_distance(h: &str, true_distance: &str) using {H} =>
        "The start has {H} {h}. Its true distance: {true_distance}.",
        "初始棋局的 {H} 是 {h}，实际距离：{true_distance}。";
}

// The headings and entries of tables.
messages! {
    column_round() => "round", "轮次";
    column_pick() using {node} => "pick", "当前{node}";
    column_open() using {open_list} => "open list", "{open_list}";
    column_open_with_f() using {node, F, open_list} => "open list ({node}:{F})", "{open_list}（{node}:{F}）";
    column_closed() using {closed_list} => "closed list", "{closed_list}";
    column_algorithm() => "algorithm", "算法";
    column_cost() => "cost", "代价";
    column_rounds() => "rounds", "轮数";
    column_opened() using {node} => "opened", "到达的{node}";
    column_ties() => "tied with it", "与它并列";
    no_path() => "no path", "没有路径";
    is_shortest_label() => "shortest", "最短";
    longer_by(extra: Cost) => "{extra} longer", "多 {extra}";
}

// The results of running a Moving AI scenario, which is a list of problems with published costs.
messages! {
    scenario_summary(problems: usize, skipped: usize, mismatches: usize, rounds: u64, seconds: f64) =>
        "{problems} problems, {skipped} skipped, {mismatches} mismatches, {rounds} rounds, {seconds:.2} s",
        "{problems} 道题，跳过 {skipped} 道，不符 {mismatches} 道，共 {rounds} 轮，{seconds:.2} 秒";
    scenario_mismatch(number: usize, line: usize, published: f64, found: &str) =>
        "problem {number} (line {line}): published {published}, found {found}",
        "第 {number} 题（第 {line} 行）：公布的长度是 {published}，得到的是 {found}";
    scenario_skipped(count: usize) =>
        "skipped, because the start or the goal is on a wall: {count}",
        "起点或终点在墙上而跳过：{count} 道";
}
