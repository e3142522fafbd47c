//! What the commands print, and the words on pages and worksheets.

use super::{Lang, Symbols};
use crate::mapfile::native::grid_writer::Loss;
use crate::search::{Cost, NodeValue, Problem, Round, Rule};

impl Lang {
    /// The headings of a table of rounds. A trace and a worksheet differ only in the last.
    pub fn round_headings(self, problem: &Problem, last: String) -> [String; 7] {
        let kind = problem.kind();
        let Symbols { F, G, H } = Symbols::of(kind);
        let open = if problem.shown_values().has(NodeValue::F) {
            self.column_open_with_f(kind)
        } else {
            self.column_open()
        };
        [self.column_round(), self.column_pick(kind), F.into(), G.into(), H.into(), open, last]
    }

    /// What a student fills in at the top of a sheet, each with its name in the saved answer.
    pub fn sheet_blanks(self) -> &'static [(&'static str, &'static str)] {
        self.choose(
            &[("name", "Name"), ("class", "Class")],
            &[("name", "姓名"), ("class", "班级"), ("number", "学号")],
        )
    }

    pub fn losses(self, losses: &[Loss]) -> String {
        let name = |loss: &Loss| match loss {
            Loss::Ends => say!(self, "the start and the goal", "起点和终点"),
            Loss::Terrain => {
                say!(self, "terrain costs (written as floor)", "地形代价（写成了空地）")
            }
            Loss::Rules => say!(self, "the rules", "规则"),
            Loss::Header => {
                say!(self, "the title, notes and other header lines", "标题、讲解和其他文件头")
            }
        };
        let names = losses.iter().map(name).collect::<Vec<_>>().join(self.semicolon());
        say!(self, "Moving AI's format cannot hold: {names}", "Moving AI 格式无法保存：{names}")
    }
}

messages! {
    error_prefix() => "error: ", "错误：";
    give_ends() => "; give one with --start X,Y and --goal X,Y", "；请用 --start X,Y 和 --goal X,Y 指定";
    see_lessons() => ", and no lesson has that name; \"astar-lab maps\" lists them", "，也没有这个名字的课程；可用“astar-lab maps”查看";
    bad_cell(flag: &str, value: &str) => "--{flag} cannot be \"{value}\"; write it like 1,2", "--{flag} 不能是“{value}”；写法如 1,2";
    bad_size(value: &str) => "\"{value}\" is not a size; write it like 20x15", "“{value}”不是尺寸；写法如 20x15";
    needs_size() => "give the size, such as --size 20x15", "请指定尺寸，例如 --size 20x15";
    size_ignored() => "an exercise has its own size, so --size is not used", "练习题的尺寸是固定的，--size 未使用";
    seed_ignored() => "a map is given, so --seed is not used", "已指定地图，--seed 未使用";
    idle_flag(rule: Rule, other: Rule, value: &str) => "--{rule} has no effect with {other} {value}.", "{other} 为 {value} 时，--{rule} 不起作用。";
    all_algorithms() => "--algorithm has no effect: compare runs them all.", "--algorithm 不起作用：compare 会运行全部算法。";
    any_ties(rule: Rule) => "--{rule} has no effect without --strict-ties.", "不加 --strict-ties 时，--{rule} 不起作用。";
    controls_dropped() => "left out the control characters in the header", "已去掉文件头中的控制字符";
    nothing_checked() => "no problem was solved, so nothing was checked", "没有求解任何一道题，所以什么也没有核对";
    dumb_terminal() => "this terminal (TERM=dumb) cannot draw the lesson; use another, or \"astar-lab solve\" or \"astar-lab trace\"", "这个终端（TERM=dumb）无法显示课程；请换一个终端，或用“astar-lab solve”“astar-lab trace”";
    needs_terminal() => "the lesson needs a terminal; without one, use \"astar-lab solve\" or \"astar-lab trace\"", "课程需要在终端中运行；没有终端时请用“astar-lab solve”或“astar-lab trace”";
    pick_refused(round: Round, name: &str) using {node} => "The pick {name} is not among the ties in round {round}; the tie rule takes over.", "指定的 {name} 不在第 {round} 轮的并列{node}中，此后按并列规则选择。";
    path_is(cells: &str) => "Path: {cells}", "路径：{cells}";
    better_path_is(cells: &str) => "Shortest path: {cells}", "最短路径：{cells}";
    more(count: usize) => "+{count} more", "另有 {count} 个";
    edits_kept() => "Your unsaved edits were kept. The next launch offers them.", "未保存的修改已保留，下次启动时可以恢复。";

    column_round() => "round", "轮次";
    column_pick() using {node} => "pick", "当前{node}";
    column_open() => "open list", "OpenList";
    column_open_with_f() using {node, F} => "open list ({node}:{F})", "OpenList（{node}:{F}）";
    column_closed() => "closed list", "CloseList";
    column_algorithm() => "algorithm", "算法";
    column_cost() => "cost", "代价";
    column_rounds() => "rounds", "轮数";
    column_opened() using {node} => "opened", "到达的{node}";
    column_ties() => "tied with it", "与它并列";
    no_path() => "no path", "没有路径";
    shortest() => "shortest", "最短";
    longer_by(extra: Cost) => "{extra} longer", "多 {extra}";

    scenario_summary(problems: usize, skipped: usize, mismatches: usize, rounds: u64, seconds: f64) => "{problems} problems, {skipped} skipped, {mismatches} mismatches, {rounds} rounds, {seconds:.2} s", "{problems} 道题，跳过 {skipped} 道，不符 {mismatches} 道，共 {rounds} 轮，{seconds:.2} 秒";
    scenario_mismatch(number: usize, line: usize, published: f64, found: &str) => "problem {number} (line {line}): published {published}, found {found}", "第 {number} 题（第 {line} 行）：公布的长度是 {published}，得到的是 {found}";
    scenario_skipped(count: usize) => "skipped, because the start or the goal is on a wall: {count}", "起点或终点在墙上而跳过：{count} 道";

    export_kind() => "The file's name must end in .svg (one picture) or .html (the whole search).", "文件名须以 .svg（一张图）或 .html（整个搜索）结尾。";
    export_too_wide(most: u16) => "This map is too large to export: the limit is {most} cells a side.", "地图太大，无法导出：上限是每边 {most} 格。";
    export_too_long(most: Round) => "This search is too long for a page: the limit is {most} rounds.", "搜索太长，无法导出为网页：上限是 {most} 轮。";
    no_such_round(last: Round) => "There is no such round: the last is {last}.", "没有这一轮：最后一轮是 {last}。";
    sheet_kind() => "A worksheet is a .html file. For a PDF, print it from a browser.", "练习纸是 .html 文件。需要 PDF 请用浏览器打印。";
    sheet_too_large(side: u16, rounds: Round) => "This is too much to do by hand: a worksheet's limit is {side} cells a side and {rounds} rounds.", "这道题不适合手算：练习纸的上限是每边 {side} 格、{rounds} 轮。";
    would_overwrite(name: &str) => "{name} is named twice; give each output a name of its own", "{name} 出现了两次；请给每个输出文件单独的名字";
    wrote(name: &str) => "Wrote {name}.", "已写入 {name}。";
    page_keys() => "→ ← step   ↓ ↑ round   Space play", "→ ← 单步   ↓ ↑ 整轮   空格 播放";
    page_first() => "Beginning", "开头";
    page_back() => "Back", "后退";
    page_play() => "Play", "播放";
    page_pause() => "Pause", "暂停";
    page_next() => "Next", "前进";
    page_last() => "Result", "结果";
    page_step() => "Step", "进度";
    page_whole() => "Whole map", "全图";
    page_zoom() => "Zoom in", "放大";
    page_tap() using {node} => "Tap a {node} to see where its numbers came from.", "点一个{node}，看它的数值是怎么来的。";
    page_unreached() => "has not been reached.", "还没有被搜索到。";
    page_wall() => "is a wall.", "是墙。";

    sheet_title() => "Trace the search by hand", "手工推演寻路过程";
    sheet_key() => "Answers", "答案";
    sheet_seed(seed: u64) => "Seed {seed}", "题号 {seed}";
    sheet_task(start: &str, goal: &str) using {F, G, H} => "Search from the start {start} to the goal {goal}. In each cell that you reach, write {F} top left, {G} bottom left and {H} bottom right, and draw an arrow to its parent: the cell that it is reached from. Fill in one row a round, as the first is; you may not need them all.", "从起点 {start} 搜索到终点 {goal}。在每个搜索到的方格里，左上角写 {F}，左下角写 {G}，右下角写 {H}，并画箭头指向它的父节点，即它是从哪个方格走来的。照第一行的样子每轮填一行，表格不一定用完。";
    sheet_open_column() using {node, nodes} => "The open list is the {nodes} reached but not yet picked, as it stands after the round.", "OpenList 一栏填这一轮结束时已到达、但还没被选出的{node}。";
    sheet_other_ties() => "Another choice at a tie changes the rows after it. \"astar-lab check\" accepts any, unless it is given --strict-ties.", "并列时选了别的方格，后面各行会不同；“astar-lab check”都算对，除非加上 --strict-ties。";
    needs_nodes() => "a graph has no width or height; give its size with --nodes, such as --nodes 12", "图没有宽和高；请用 --nodes 指定节点数，例如 --nodes 12";
    give_names() => "; give one with --start NAME and --goal NAME", "；请用 --start 名字 和 --goal 名字 指定";
    only_for_graphs(flag: &str) => "--{flag} is for graphs, and this is a grid", "--{flag} 只用于图，而这是网格";
    only_for_grids(flag: &str) => "--{flag} is for grids, and this is a graph", "--{flag} 只用于网格，而这是图";
    own_directions() => "--directed and --undirected have no effect: in our format, each edge says which way it runs.", "--directed 和 --undirected 不起作用：本程序的格式中，每条边自带方向。";
    root_rounded() => "A graph holds four decimals, so √2 became 1.4142.", "图只保留四位小数，所以 √2 写成了 1.4142。";
    reading_lost() => "A graph has no ties by reading order, so these go by name.", "图没有“先行后列”的并列规则，已改为按名字。";
    too_large_to_draw() => "This graph is too large to draw.", "这张图太大，画不下。";
    sheet_task_on_graph(start: &str, goal: &str) using {F, G, H} => "Search from the start {start} to the goal {goal}. Each node has its {H} bottom right. In each that you reach, write {F} top left and {G} bottom left, and mark the edge from its parent. Fill in one row a round, as the first is; you may not need them all.", "从起点 {start} 搜索到终点 {goal}。每个节点的右下角是它的 {H}。在搜索到的节点里，左上角写 {F}，左下角写 {G}，并标出来自父节点的边。照第一行的样子每轮填一行，表格不一定用完。";
}
