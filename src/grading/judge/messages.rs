//! The judge's messages about a student's program, in English and in Chinese.

use super::notation::example_states;
use crate::search::{ProblemKind, Round, Rule, Rules};
use crate::text::{Lang, strip_control_chars};

/// The most characters of a program's output that a message quotes.
const MAX_EXCERPT_CHARS: usize = 60;
/// The Unix signal for a segmentation fault.
const SIGSEGV: i32 = 11;

/// The start of a line that a program printed, made safe to show on a terminal.
fn excerpt(line: &str) -> String {
    let ellipsis = if line.chars().count() > MAX_EXCERPT_CHARS { "..." } else { "" };
    strip_control_chars(line).chars().take(MAX_EXCERPT_CHARS).collect::<String>() + ellipsis
}

impl Lang {
    /// Lists the rules that a program has to follow. The less common ones are listed only if they
    /// differ from their defaults.
    pub fn judged_by(self, rules: &Rules) -> String {
        let always = [Rule::Moves, Rule::Corners, Rule::Costs, Rule::Algorithm, Rule::Heuristic];
        let is_changed = |rule: &Rule| !rules.has_same_value(&Rules::for_kind(rules.kind), *rule);
        let others = [Rule::Weight, Rule::Stop, Rule::Update].into_iter().filter(is_changed);
        let applies =
            |rule: &Rule| rule.applies_to(rules.kind) && rules.overriding(*rule).is_none();
        let in_force = always.into_iter().chain(others).filter(applies);
        let settings: Vec<String> =
            in_force.map(|rule| self.rule_with_value(rules, rule)).collect();
        let settings = settings.join(self.choose("; ", "；"));
        say!(self, "Rules: {settings}.", "规则：{settings}。")
    }

    pub fn problem_name(self, kind: ProblemKind) -> String {
        match kind {
            ProblemKind::Grid => say!(self, "map", "张地图"),
            ProblemKind::Graph => say!(self, "graph", "张图"),
            ProblemKind::Puzzle => say!(self, "puzzle", "个棋局"),
        }
    }

    pub fn problems_name(self, kind: ProblemKind) -> String {
        self.problem_name(kind) + self.choose("s", "")
    }

    pub fn failed_on(
        self,
        kind: ProblemKind,
        number: usize,
        total: usize,
        is_shrunk: bool,
    ) -> String {
        let problem = self.problem_name(kind);
        if is_shrunk {
            say!(
                self,
                "Failed on {problem} {number} of {total}. This simpler one fails in the same way:",
                "共 {total} {problem}，第 {number} {problem}未通过。下面这个更简单的问题也出同样的错："
            )
        } else {
            say!(
                self,
                "Failed on {problem} {number} of {total}:",
                "共 {total} {problem}，第 {number} {problem}未通过："
            )
        }
    }

    pub fn no_result(self, kind: ProblemKind, last: Option<&str>) -> String {
        let [first, second] = example_states(kind);
        match last.map(excerpt) {
            None => say!(
                self,
                "The program prints nothing. It must print \"path: {first} {second} ...\" or \"no path\".",
                "程序没有任何输出。应输出“path: {first} {second} ...”或“no path”。"
            ),
            Some(last) => say!(
                self,
                "The output ends with \"{last}\", and has no line \"path: {first} {second} ...\" or \"no path\".",
                "输出以“{last}”结束，却没有“path: {first} {second} ...”或“no path”这一行。"
            ),
        }
    }

    pub fn bad_output_line(self, kind: ProblemKind, number: usize, line: &str) -> String {
        let [first, second] = example_states(kind);
        let line = excerpt(line);
        say!(
            self,
            "Line {number} of the output is \"{line}\". Write \"pick {first}\", \"path: {first} {second} ...\" or \"no path\".",
            "输出的第 {number} 行是“{line}”。应写作“pick {first}”、“path: {first} {second} ...”或“no path”。"
        )
    }

    pub fn paths_only(self, kind: ProblemKind) -> String {
        let [state, _] = example_states(kind);
        say!(
            self,
            "Only the paths were checked, and other algorithms give them too. Print a line such as \"pick {state}\" in each round to have the search checked.",
            "只检查了路径，而别的算法也能给出同样的路径。每轮输出一行“pick {state}”这样的内容，就能同时检查搜索过程。"
        )
    }

    pub fn prints_no_picks(self, kind: ProblemKind) -> String {
        let [state, _] = example_states(kind);
        say!(
            self,
            "The program prints no picks. It must print a line such as \"pick {state}\" in each round.",
            "程序没有输出 pick。每轮都必须输出一行“pick {state}”这样的内容。"
        )
    }

    pub fn after_result(self, number: usize, line: &str) -> String {
        let line = excerpt(line);
        say!(
            self,
            "Line {number} of the output, \"{line}\", comes after the result. Print the picks, and then one result.",
            "输出的第 {number} 行“{line}”出现在结果之后。应先输出各轮的 pick，再输出一个结果。"
        )
    }

    pub fn lines_ignored(self, line: &str) -> String {
        let line = excerpt(line);
        say!(
            self,
            "Lines such as \"{line}\" were passed over. Remarks belong on standard error.",
            "已略过“{line}”这样的行。调试信息请写到标准错误。"
        )
    }

    pub fn crashed_with_signal(self, signal: i32) -> String {
        let hint = match signal {
            SIGSEGV => say!(
                self,
                "That is a segmentation fault: look for an index that is off the map.",
                "这是段错误：请检查下标是否超出了地图。"
            ),
            _ => String::new(),
        };
        self.join_sentences(&[
            say!(
                self,
                "The program crashed, with signal {signal}.",
                "程序崩溃了，信号为 {signal}。"
            ),
            hint,
        ])
    }
}

messages! {
    // Progress, and the parts of the report.
    passed_all(problems: &str, count: usize) => "Passed: all {count} {problems}.", "通过：全部 {count} {problems}。";
    picks_and_paths_checked() => "The picks and the paths were checked.", "每轮的 pick 和路径都已检查。";
    trying_problem(problem: &str, number: usize, total: usize) => "{problem} {number} of {total}", "第 {number} / {total} {problem}";
    shrinking() => "failed; looking for a simpler problem", "未通过；正在寻找更简单的问题";
    diagnosing() => "failed; looking for the cause", "未通过；正在寻找原因";
    judging_files(done: usize, total: usize) => "{done} of {total} programs", "{done} / {total} 个程序";
    passed_of(passed: usize, total: usize) => "{passed} of {total} passed", "通过 {passed} / {total}";
    program_score(score: &str) => "Score: {score}", "得分：{score}";
    program_passed() => "passed", "通过";
    program_passed_by_paths() => "passed (paths only)", "通过（只检查了路径）";
    expected_result(result: &str) => "Expected  {result}", "应为  {result}";
    got_result(result: &str) => "Got       {result}", "实为  {result}";
    at_cost(cost: &str) => "  [cost {cost}]", "  [代价 {cost}]";
    stderr_ends() => "Its standard error ends with:", "它的标准错误的结尾：";

    // The reasons for faults.
    crashed_with_status(status: i32) => "The program crashed, with exit status {status}. It must end with 0, also when there is no path.", "程序崩溃了，退出码为 {status}。即使没有路径，也应以 0 退出。";
    hangs(seconds: f64) using {node, open_list} => "The program was still running after {seconds} s. Look for a closed {node} that is opened again, a loop that misses an empty open list, or parents that form a circle. If it is only slow, raise --timeout.",
        "{seconds} 秒后程序仍在运行。请检查：已关闭的{node}是否又被加入 {open_list}，{open_list:#}为空时循环是否结束，父节点是否成环。如果只是慢，请加大 --timeout。";
    prints_endlessly(mebibytes: usize) using {node, open_list} => "The program prints without end, and was stopped after {mebibytes} MiB. Look for a closed {node} that is opened again, or parents that form a circle.",
        "程序不停地输出，已在 {mebibytes} MiB 处终止。请检查：已关闭的{node}是否又被加入 {open_list}，父节点是否成环。";
    path_loops(name: &str) using {node, G} => "The path loops: it comes to {name} twice. A {node} takes a new parent only with a lower {G}, and the start has none.",
        "路径成环：两次经过 {name}。只有 {G} 变小时才更换父节点，起点没有父节点。";
    fails_in_round(round: Round, why: &str) => "Round {round}: {why}", "第 {round} 轮：{why}";
    path_is_backward() => "The path runs from the goal to the start. Reverse it.", "路径是从终点到起点的。请把它倒过来。";
    path_begins_elsewhere(start: &str) => "The path does not begin at the start, {start}.", "路径没有从起点 {start} 开始。";
    passes_corner(from: &str, to: &str) => "The step from {from} to {to} passes a wall's corner.", "从 {from} 到 {to} 这一步穿过了墙角。";
    not_one_step(from: &str, to: &str) => "The path goes from {from} to {to}, which is not one step.", "路径从 {from} 走到 {to}，这不是一步。";
    against_the_edge(from: &str, to: &str) => "The path goes from {from} to {to}, but that edge runs only the other way.", "路径从 {from} 走到 {to}，但这条边是反方向的单向边。";
    not_fewest_steps(steps: &str, right: &str) => "The path has {steps} steps, but breadth-first search finds one with {right}.", "路径有 {steps} 步，而广度优先搜索找到的路径只有 {right} 步。";
    not_shortest(cost: &str, right: &str) => "The path costs {cost}, but the shortest costs {right}.", "路径的代价是 {cost}，而最短的是 {right}。";
    not_by_these_rules(cost: &str, right: &str) => "The path costs {cost}, which these rules do not give. They give one that costs {right}.", "路径的代价是 {cost}，按这套规则得不到它。按规则得到的路径代价是 {right}。";

    // Notices, advice, and errors in the command line.
    any_path_will_do() => "Under dfs, any path that can be walked is right, and picks are not judged.", "在 dfs 下，走得通的路径都算对，不评判 pick。";
    stale_picks_ignored() using {node} => "A closed {node} that is picked again was taken for an old entry in a heap, and not for a round.", "已关闭的{node}再次被选出时，视为堆中的旧记录，不算一轮。";
    picks_are_guessed() => "It prints no picks, so these are a guess.", "程序没有输出 pick，这里是推测的。";
    probably_in_round(round: Round) => "It probably first goes wrong in round {round}.", "可能从第 {round} 轮开始出错。";
    fits_other_rules(flags: &str) => "All of its answers so far would be right with {flags}. If it is meant to follow those rules, judge it with them.", "若加上 {flags}，它到目前为止的回答全都正确。如果本来就想用这样的规则，请加上再评测。";
    several_mistakes_fit() => "Each of these mistakes would give the same answers. Printing the picks may tell them apart.", "下面几种错误都会给出同样的结果。输出每轮的 pick 可能有助于区分它们。";
    never_finished() => "The program never finished, so it was not run on the remaining problems.", "程序一次也没有运行完，所以没有再运行其余的问题。";
    no_sandbox() => "Warning: this is no sandbox. Each program runs with all of your rights.", "警告：这不是沙箱。每个程序都以你的全部权限运行。";
    only_some_print_picks() => "Some programs print picks and some do not, so the others were checked less strictly. --require-picks treats them alike.", "有的程序输出 pick，有的不输出，后者受到的检查较宽。加上 --require-picks 可以一视同仁。";
    no_such_program(name: &str) => "{name}: there is no such file", "{name}：没有这个文件";
    needs_placeholder() => "with --each, the command needs {{}} where the file goes, as in: astar-lab judge --each submissions/*.py -- python3 {{}}", "使用 --each 时，命令中要用 {{}} 表示文件，例如：astar-lab judge --each submissions/*.py -- python3 {{}}";
    dfs_on_puzzles() => "dfs cannot be judged on puzzles, because its paths are too long: they have thousands of moves. Use --kind graph or --kind grid", "数码问题不能评测 dfs，因为它的路径长达数千步。请用 --kind graph 或 --kind grid";
    judges_graph_search_only() => "only graph search can be judged, because tree search never ends on some of the problems. Leave out --search", "只能评测图搜索，因为树搜索在某些问题上永不结束。请去掉 --search";
    terrain_needs_grids() => "--terrain is only for grids", "--terrain 只适用于网格";
    gradescope_takes_one() => "Gradescope judges one program at a time, so --format gradescope cannot be used with --each", "Gradescope 每次只评测一个程序，所以 --format gradescope 不能与 --each 同用";
    print_the_goals_pick() => "If it does stop only when the goal is picked, print that pick too.", "如果程序确实是选出终点时才停止，请把这一轮的 pick 也输出。";
    failing_map() => "Where the program fails", "程序出错的地图";
    any_ties_and_order(rule: Rule) => "--{rule} has no effect: any ties and any neighbor order are right.", "--{rule} 不起作用：任何平局处理和邻居顺序都算对。";
    no_such_command(name: &str) => "there is no command \"{name}\". Give the program and its arguments as separate words, as in: astar-lab judge -- python3 astar.py", "找不到命令“{name}”。程序和参数请分开写，例如：astar-lab judge -- python3 astar.py";
    command_is_here(name: &str) => "\"{name}\" is a file here, and not a command. Write ./{name} for a compiled program, or name its interpreter, as in: python3 {name}", "“{name}”是这里的一个文件，不是命令。编译好的程序请写 ./{name}，脚本请写出解释器，例如：python3 {name}";
    cannot_start(name: &str, error: &str) => "\"{name}\" cannot be started: {error}. A script needs its interpreter in front, such as python3, and source code must be compiled", "无法启动“{name}”：{error}。脚本前面要写解释器（如 python3），源代码要先编译";
    map_would_replace(name: &str) => "-o would replace {name}, which is a part of the command", "-o 会覆盖 {name}，而它是命令的一部分";
}
