//! The wording of marks and of the reasons for them, in English and in Chinese.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::mark::AnswerPart;
use crate::grading::form::model::Column;
use crate::graph::NodeId;
use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::Fault;
use crate::mapfile::opened::FileError;
use crate::search::{Cost, NodeValue, Problem, ProblemKind, Round, ScoredNode};
use crate::text::names::node_name;
use crate::text::{Lang, ListName, Symbols, Terms, name_list, strip_control_chars};

/// The most nodes that a message names as missing from a list.
const MAX_MISSING_NAMED: usize = 8;
/// The most nodes of a path that a message names.
const MAX_PATH_NAMED: usize = 16;

impl Lang {
    fn answer_part(self, kind: ProblemKind, part: AnswerPart) -> String {
        let Terms { nodes, open_list, closed_list, .. } = self.terms(kind);
        match part {
            AnswerPart::Picks => say!(self, "picks", "选出的{nodes}"),
            AnswerPart::Value(value) => Symbols::of(kind).for_value(value).to_owned(),
            AnswerPart::Parents => say!(self, "parents", "父节点"),
            AnswerPart::Neighbors => say!(self, "neighbors", "相邻{nodes}"),
            AnswerPart::Open => say!(self, "open lists", "{open_list}"),
            AnswerPart::Closed => say!(self, "closed lists", "{closed_list}"),
            AnswerPart::Path => say!(self, "path", "路径"),
            AnswerPart::Cost => say!(self, "cost", "代价"),
            AnswerPart::Admissible => say!(self, "admissible", "是否可采纳"),
            AnswerPart::Consistent => say!(self, "consistent", "是否一致"),
            AnswerPart::Others => say!(self, "other algorithms", "其他算法"),
        }
    }

    /// The verdict on a right answer, which lists what was checked.
    pub fn trace_right(self, kind: ProblemKind, checked: &BTreeSet<AnswerPart>) -> String {
        let names: Vec<String> = checked.iter().map(|&part| self.answer_part(kind, part)).collect();
        let parts = names.join(self.choose(", ", "、"));
        if names.len() == 1 {
            say!(self, "right: {parts} only", "正确：只检查了{parts}")
        } else {
            say!(self, "right: {parts}", "正确：{parts}")
        }
    }

    pub fn value_differs(
        self,
        problem: &Problem,
        node: ScoredNode,
        which: NodeValue,
        given: f64,
    ) -> String {
        let name = node_name(problem, node.id);
        let right = which.of(node);
        let given = format_number(given);
        let symbol = Symbols::of(problem.kind()).for_value(which);
        self.has_other_value(&name, symbol, &right, &given)
    }

    /// Why a field of a worksheet's table cannot be parsed.
    pub fn unreadable_field(self, kind: ProblemKind, column: Column, lists_f: bool) -> String {
        let Terms { node, .. } = self.terms(kind);
        let (pick, list) = example_fields(kind, lists_f);
        match column {
            Column::Pick => say!(
                self,
                "This is not a {node} of this sheet. Write one like {pick}.",
                "这不是本题中的{node}。写法如 {pick}。"
            ),
            Column::Value(_) => self.unreadable_number(),
            Column::OpenList => say!(
                self,
                "This list cannot be read. Write it like {list}.",
                "读不懂这个列表。写法如 {list}。"
            ),
        }
    }

    pub fn parent_differs(self, problem: &Problem, node: ScoredNode, given: NodeId) -> String {
        let parent = node.parent.map(|parent| node_name(problem, parent));
        let given = node_name(problem, given);
        let name = node_name(problem, node.id);
        match parent {
            Some(parent) => say!(
                self,
                "The parent of {name} is {parent}, not {given}.",
                "{name} 的父节点是 {parent}，不是 {given}。"
            ),
            None => say!(self, "The start {name} has no parent.", "起点 {name} 没有父节点。"),
        }
    }

    pub fn not_in_list(self, kind: ProblemKind, is_open: bool, name: &str) -> String {
        let (list, zh_list) = self.list_names(kind, is_open);
        say!(self, "{name} is not in the {list}.", "{name} 不在 {zh_list:#}中。")
    }

    pub fn missing_from_list(self, problem: &Problem, is_open: bool, nodes: &[NodeId]) -> String {
        let (list, zh_list) = self.list_names(problem.kind(), is_open);
        let nodes = name_list(problem, nodes.iter().copied(), MAX_MISSING_NAMED);
        say!(self, "The {list} lacks {nodes}.", "{zh_list:#}中少了 {nodes}。")
    }

    /// A list's name in English and in Chinese.
    fn list_names(self, kind: ProblemKind, is_open: bool) -> (&'static str, ListName) {
        let Terms { open_list, closed_list, .. } = self.terms(kind);
        if is_open { ("open list", open_list) } else { ("closed list", closed_list) }
    }

    pub fn endpoint_differs(self, end: Endpoint, right: &str, given: &str) -> String {
        let end = self.endpoint_name(end);
        say!(self, "The {end} is {right}, not {given}.", "{end}是 {right}，不是 {given}。")
    }

    pub fn cost_differs(self, right: Cost, given: f64) -> String {
        let given = format_number(given);
        say!(self, "The path costs {right}, not {given}.", "路径的代价是 {right}，不是 {given}。")
    }

    pub fn path_from_parents(self, problem: &Problem, path: &[NodeId]) -> String {
        let nodes = name_list(problem, path.iter().copied(), MAX_PATH_NAMED);
        say!(self, "The parents give the path {nodes}.", "沿父节点得到的路径是 {nodes}。")
    }

    /// Corrects a wrong claim that H is, or is not, admissible or consistent.
    pub fn h_claim_differs(
        self,
        kind: ProblemKind,
        is_about_admissible: bool,
        truth: bool,
    ) -> String {
        let Terms { H, .. } = self.terms(kind);
        match (is_about_admissible, truth) {
            (true, true) => say!(
                self,
                "{H} is admissible: it is nowhere above the true distance.",
                "{H} 是可采纳的：它处处不超过实际距离。"
            ),
            (true, false) => say!(self, "{H} is not admissible:", "{H} 不可采纳："),
            (false, true) => say!(
                self,
                "{H} is consistent: it falls along no edge by more than that costs.",
                "{H} 是一致的：它沿每条边的降幅都不超过边的代价。"
            ),
            (false, false) => say!(self, "{H} is not consistent:", "{H} 不一致："),
        }
    }

    /// Why an answer's file could not be read.
    pub fn answer_error(self, failure: &FileError) -> String {
        let name = self.file_name(&failure.path);
        // The name decides, because a Word or an Excel file is also a ZIP file inside.
        let is_zip = failure.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
        match failure.error.fault {
            Fault::Binary | Fault::TooLarge if is_zip => say!(
                self,
                "{name} is a ZIP file. Unpack it, and mark the folder.",
                "{name} 是 ZIP 压缩包。请先解压，再批改得到的文件夹。"
            ),
            Fault::Binary | Fault::Picture => say!(
                self,
                "{name} is a picture or a document, and not text. Mark it by hand, or ask for the file that the sheet's Save button gives.",
                "{name} 是图片或文档，不是文本。请手工批改，或让学生提交练习页“保存”按钮生成的文件。"
            ),
            Fault::TooLarge => say!(
                self,
                "{name}: an answer may have at most 8 MiB",
                "{name}：答案文件不能超过 8 MiB"
            ),
            _ => self.file_error(failure),
        }
    }

    pub fn answer_too_long(self, name: &str) -> String {
        say!(
            self,
            "{name}: this is too long to be a trace: it has over a million lines or items, or a line of over 512 KiB",
            "{name}：太长了，不像是搜索过程：行数或项数超过了一百万，或者有一行超过了 512 KiB"
        )
    }

    /// Quotes a line that could not be understood, and shows how to write a round.
    pub fn unclear_line(self, name: &str, line: usize, text: &str, kind: ProblemKind) -> String {
        let Terms { F, G, H, open_list, .. } = self.terms(kind);
        let (pick, open) = example_fields(kind, true);
        let text = strip_control_chars(&truncate_for_message(text));
        say!(
            self,
            "{name}: line {line}: cannot tell what \"{text}\" means; write each round like \"2. {pick} {F}=4 {G}=1 {H}=3 open: {open}\", and then \"path: ...\" and \"cost: ...\"",
            "{name}：第 {line} 行：看不懂“{text}”；每轮请写成“2. {pick} {F}=4 {G}=1 {H}=3 {open_list}: {open}”，最后写“路径：……”和“代价：……”"
        )
    }
}

/// How to write a pick, and how to write an open list.
fn example_fields(kind: ProblemKind, lists_f: bool) -> (&'static str, &'static str) {
    let (pick, list_with_f, list) = match kind {
        ProblemKind::Grid => ("(2,2)", "(1,3):6 (0,2):8", "(1,3) (0,2)"),
        ProblemKind::Graph => ("A", "B:6, C:7", "B, C"),
        ProblemKind::Puzzle => ("283104765", "203184765:5, 283014765:5", "203184765, 283014765"),
    };
    (pick, if lists_f { list_with_f } else { list })
}

/// A student's number, rounded to four decimals to hide the floating-point error of evaluating it.
pub fn format_number(number: f64) -> String {
    truncate_for_message(&((number * 1e4).round() / 1e4).to_string())
}

messages! {
    trace_wrong(round: Round) => "wrong in round {round}", "第 {round} 轮出错";
    result_wrong() => "wrong in the result", "结果出错";
    trace_unreadable() => "unreadable", "无法读取";
    not_the_tie_rule(chosen: &str, right: &str) => "{chosen} ties, but the tie rule takes {right}.", "{chosen} 是并列的，但并列规则选的是 {right}。";
    stops_early() => "The trace stops here, but the search goes on.", "答案到这里就停了，但搜索还没有结束。";
    goes_past_end(last: Round, name: &str) => "The search ends after round {last}, but the trace goes on to {name}.", "搜索在第 {last} 轮后就结束了，但答案还写了 {name}。";
    looks_swapped() => "Rows and columns look swapped: write (x,y), column first.", "行和列好像写反了：应写作 (x,y)，先列后行。";
    looks_counted_from_one() => "Rows and columns look counted from 1: count from 0.", "行和列好像是从 1 数起的：应从 0 开始。";
    not_a_parent(from: &str, to: &str) => "{from} is not the parent of {to}.", "{from} 不是 {to} 的父节点。";
    path_falls_short(end: &str) => "The path does not end at {end}.", "路径没有到达 {end}。";
    has_no_path() => "This map has no path.", "这张地图没有路径。";
    has_a_path() => "This map does have a path.", "这张地图是有路径的。";
    no_picks_in(name: &str, example: &str) => "{name}: no picks found; write them like {example}", "{name}：没有找到选出的顺序；写法如 {example}";
    has_other_value(name: &str, symbol: &str, right: &dyn Display, given: &str) => "{name} has {symbol} {right}, not {given}.", "{name} 的 {symbol} 是 {right}，不是 {given}。";
    by_own_rows(reason: &str) => "Going on from the rows above: {reason}", "按上面各行往下算：{reason}";
    in_round(round: Round, reason: &str) => "Round {round}: {reason}", "第 {round} 轮：{reason}";
    rows_past_end(last: Round) => "The search ends after round {last}, but the table goes on.", "搜索在第 {last} 轮后就结束了，但表格还在继续。";
    about_written_text(text: &str, reason: &str) => "\"{text}\": {reason}", "“{text}”：{reason}";
    unreadable_number() => "This is not a number.", "这不是一个数。";
    unreadable_path() => "This path cannot be read. List it from the start to the goal, or write none.", "读不懂这条路径。请从起点写到终点；没有路径就写 none。";
    unreadable_order() => "This is not a list of the graph's nodes.", "这不是由图中节点组成的列表。";
    unreadable_yes_or_no() => "This is neither yes nor no.", "这既不是 yes，也不是 no。";
    belongs_to_another_set(name: &str) => "{name} belongs to another set of sheets: its first row is not the one on this sheet. Mark it with the sheets that the student was given.",
        "{name} 属于另一套练习：它的第一行与这份题的不同。请用学生拿到的那套练习批改。";
    lines_not_read(name: &str, lines: &str) => "{name}: these lines are not fields of the sheet, and were not marked: {lines}", "{name}：以下各行不是练习纸上的填写项，没有批改：{lines}";
    trace_incomplete() => "incomplete", "未完成";
    blank_fields(count: usize) => "Fields that are blank or unfinished: {count}.", "有 {count} 处没有填写或没有写完。";
    marks_need_csv() => "The marks go in a .csv file, which any spreadsheet opens.", "成绩须写入 .csv 文件，各种电子表格都能打开。";
    mark_totals_with_incomplete(right: usize, incomplete: usize, wrong: usize, unreadable: usize) =>
        "{right} right, {incomplete} incomplete, {wrong} wrong, {unreadable} unreadable", "正确 {right} 份，未完成 {incomplete} 份，错误 {wrong} 份，无法读取 {unreadable} 份";
    mark_totals(right: usize, wrong: usize, unreadable: usize) => "{right} right, {wrong} wrong, {unreadable} unreadable", "正确 {right} 份，错误 {wrong} 份，无法读取 {unreadable} 份";
}
