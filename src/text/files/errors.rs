//! Turns an error about a file, a rule or a map into a message for the user.
//!
//! These messages quote what the user wrote, so control characters are removed from them.

use std::io;
use std::path::Path;

use super::graph_errors::graph_error_in_chinese;
use super::puzzle_errors::board_error_in_chinese;
use crate::grid::{Endpoint, MapError, SizeError};
use crate::mapfile::opened::FileError;
use crate::mapfile::{Fault, LegendError, ReadError, format_symbol_counts};
use crate::search::{ProblemKind, Rule, RuleError, Rules};
use crate::text::{Lang, strip_control_chars};

impl Lang {
    /// Names the file, the line and the cause. Any suggestions follow on lines of their own.
    pub fn file_error(self, file_error: &FileError) -> String {
        let FileError { path, error, guessed_encoding } = file_error;
        let name = self.file_name(path);
        let cause = self.file_error_cause(file_error);
        let first_line = match error.line {
            Some(line) => {
                say!(self, "{name}: line {line}: {cause}", "{name}：第 {line} 行：{cause}")
            }
            None => say!(self, "{name}: {cause}", "{name}：{cause}"),
        };

        let mut message = strip_control_chars(&first_line);
        for suggestion in suggestions(error) {
            message.push_str(&format!("\n  {suggestion}"));
        }
        message = self.with_kind_hint(message, error.suggested_kind);
        if let Some(encoding) = guessed_encoding {
            message += &format!("\n{}", self.decoded_as(path, encoding));
        }
        message
    }

    fn file_error_cause(self, FileError { error, .. }: &FileError) -> String {
        match &error.fault {
            Fault::UnknownSymbol { column, symbol, symbols, legends } if !legends.is_empty() => {
                let symbols = format_symbol_counts(symbols);
                say!(
                    self,
                    "column {column}: unknown symbol \"{symbol}\"; the symbols are {symbols}. Add one of these, the likeliest first:",
                    "第 {column} 列：不认识符号“{symbol}”；全部符号是 {symbols}。请加上下面的一种，越靠前越可能："
                )
            }
            Fault::Rule(error) => self.rule_error(error),
            fault => {
                let mut zh = fault_in_chinese(fault);
                if let Some((width, height)) = error.size {
                    zh.push_str(&format!("，地图的尺寸是 {width}x{height}"));
                }
                self.choose(error.message_without_line(), zh)
            }
        }
    }

    /// Adds a line that says how to open the file as another kind of problem.
    fn with_kind_hint(self, message: String, possible_kind: Option<ProblemKind>) -> String {
        match possible_kind {
            // A maze that has every number once is most unlikely, so this advice comes first.
            Some(ProblemKind::Puzzle) => say!(
                self,
                "This looks like a sliding puzzle; if it is one, add --kind puzzle. As a grid, it has an error.\n{message}",
                "这像是数码问题；如果是，请加上 --kind puzzle。按网格读取则有错误。\n{message}"
            ),
            Some(ProblemKind::Graph) => say!(
                self,
                "{message}\nIf it is a graph, add --kind graph.",
                "{message}\n如果这是一张图，请加上 --kind graph。"
            ),
            Some(ProblemKind::Grid) => say!(
                self,
                "{message}\nIf it is a grid, write the start and the goal as X,Y.",
                "{message}\n如果这是网格，请把起点和终点写成 X,Y。"
            ),
            None => message,
        }
    }

    /// A path as messages show it. The path `-` stands for standard input.
    pub fn file_name(self, path: &Path) -> String {
        if path == Path::new("-") {
            say!(self, "stdin", "标准输入")
        } else {
            strip_control_chars(&path.to_string_lossy())
        }
    }

    /// Says that a rule does not apply to this kind of problem, or which values it can take.
    pub fn rule_error(self, error: &RuleError) -> String {
        let RuleError { rule, value, kind } = error;
        if error.needs_graph_or_puzzle() {
            return self.not_for_grids(&strip_control_chars(&format!("{rule} {value}")));
        }
        if !rule.applies_to(*kind) {
            return self.choose(error.to_string(), inapplicable_rule_in_chinese(*rule, *kind));
        }
        let words = self.rule_words(&Rules::for_kind(*kind), *rule);
        let possible = words.chinese_valid_values.unwrap_or_else(|| rule.valid_values(*kind));
        let zh = format!("{rule} 不能是“{value}”；可选的值：{possible}");
        strip_control_chars(&self.choose(error.to_string(), zh))
    }

    /// Says that a flag or a rule is not for grids, and what to do about that.
    pub fn not_for_grids(self, what: &str) -> String {
        say!(
            self,
            "{what} is for graphs and puzzles. To convert a grid: astar-lab convert MAP --format graph",
            "{what} 只适用于图和数码问题。把网格转换成图：astar-lab convert MAP --format graph"
        )
    }

    pub fn legend_error(self, error: &LegendError) -> String {
        let zh = format!(
            "图例中不能有“{}”；写法如 \"wall=0,4 floor=1 start=S goal=G terrain=2-9\"，每个符号只出现一次",
            error.part
        );
        strip_control_chars(&self.choose(error.to_string(), zh))
    }

    pub fn size_error(self, error: &SizeError) -> String {
        self.choose(
            error.to_string(),
            format!("地图不能是 {}x{}：每边须为 1 到 4096 格", error.width, error.height),
        )
    }

    pub fn map_error(self, error: &MapError) -> String {
        let zh = match *error {
            MapError::Missing(end) => format!("地图没有{}", Self::Zh.endpoint_name(end)),
            MapError::Outside(end, pos) => {
                format!("{} {pos} 在地图之外", Self::Zh.endpoint_name(end))
            }
            MapError::OnWall(end, pos) => format!("{} {pos} 在墙上", Self::Zh.endpoint_name(end)),
        };
        self.choose(error.to_string(), zh)
    }

    /// The word "start" or "goal".
    pub fn endpoint_name(self, end: Endpoint) -> String {
        let zh = match end {
            Endpoint::Start => "起点",
            Endpoint::Goal => "终点",
        };
        self.choose(end.to_string(), zh.to_owned())
    }

    /// Says why a file could not be written. An uncommon cause keeps the system's own wording.
    pub fn write_error(self, path: &Path, error: &io::Error) -> String {
        let name = self.file_name(path);
        let reason = match error.kind() {
            io::ErrorKind::NotFound => {
                say!(self, "its folder does not exist", "所在的文件夹不存在")
            }
            io::ErrorKind::PermissionDenied => {
                say!(self, "writing there is not permitted", "没有写入权限")
            }
            io::ErrorKind::IsADirectory => say!(self, "it is a folder", "这是一个文件夹"),
            io::ErrorKind::StorageFull => say!(self, "the disk is full", "磁盘已满"),
            _ => strip_control_chars(&error.to_string()),
        };
        say!(self, "Could not write {name}: {reason}.", "无法写入 {name}：{reason}。")
    }
}

/// The lines to show below an error: `--legend` flags to try, or an example of a graph file.
fn suggestions(error: &ReadError) -> Vec<String> {
    match &error.fault {
        Fault::UnknownSymbol { legends, .. } => legends
            .iter()
            .map(|legend| format!("--legend \"{}\"", strip_control_chars(legend)))
            .collect(),
        _ => error.example.iter().map(|line| strip_control_chars(line)).collect(),
    }
}

fn inapplicable_rule_in_chinese(rule: Rule, kind: ProblemKind) -> String {
    match kind {
        ProblemKind::Puzzle => format!("{rule} 不适用于数码问题：每步滑动一个数码，代价为 1"),
        ProblemKind::Grid => format!("{rule} 不适用于网格"),
        ProblemKind::Graph => {
            format!("{rule} 不适用于图：每一步通向哪里、代价多少，都由边决定")
        }
    }
}

fn fault_in_chinese(fault: &Fault) -> String {
    match fault {
        Fault::Io(error) => format!("无法读取：{error}"),
        Fault::NotFound => "没有这个文件".into(),
        Fault::Folder => "这是文件夹，不是文件".into(),
        Fault::Empty => "文件是空的".into(),
        Fault::NoGrid => "文件里没有网格".into(),
        Fault::Binary => "这是二进制文件，不是文本；电子表格请另存为 CSV".into(),
        Fault::TooLarge => "输入超过了 64 MiB 的上限".into(),
        Fault::TooManyRows => "网格的行数超过了 4096 的上限".into(),
        Fault::Size(error) => Lang::Zh.size_error(error),
        Fault::Newer(version) => {
            format!("文件的格式版本是 {version}，本程序只能读版本 1 和 2；请升级 astar-lab")
        }
        Fault::BadValue { name, value, example } => {
            format!("{name} 不能是“{value}”；写法如“{name}: {example}”")
        }
        Fault::Repeated(name) => format!("{name} 出现了两次"),
        Fault::Rule(error) => Lang::Zh.rule_error(error),
        Fault::Ragged { found, expected, .. } => {
            format!("这一行有 {found} 格，但地图宽 {expected} 格")
        }
        Fault::WrongSize { claimed, width, height } => {
            format!("写明的尺寸是 {claimed}，但网格是 {width}x{height}")
        }
        Fault::UnknownSymbol { column, symbol, symbols, .. } => {
            format!(
                "第 {column} 列：不认识符号“{symbol}”；全部符号是 {}；请改正，或用 --legend 说明含义",
                format_symbol_counts(symbols)
            )
        }
        Fault::CellList => "这是方格的清单，不是网格；地图的每一行应写成一行符号".into(),
        Fault::TooManySymbols => {
            "符号的种类太多；地图只有墙、空地、2 到 9 的代价、起点和终点".into()
        }
        Fault::ThinWalls => "这个迷宫的墙是画在方格之间的细线；这里每堵墙须占一整格，例如 #".into(),
        Fault::BrokenArray => "这个数组不是逐行写出的：少了括号，或有一部分由代码生成".into(),
        Fault::TwoEnds { end, first, second } => {
            format!(
                "{}不止一个：在 {first} 和 {second}；请用 --{end} X,Y 选一个",
                Lang::Zh.endpoint_name(*end)
            )
        }
        Fault::Map(error) => Lang::Zh.map_error(error),
        Fault::MovingAiHeader => {
            "Moving AI 地图的开头应是 type octile、height N、width N、map 这四行".into()
        }
        Fault::ScenarioHeader => "场景文件的第一行应是 version 1".into(),
        Fault::ScenarioLine => {
            "每道题应为：分组、地图、宽、高、起点 x 和 y、终点 x 和 y、长度".into()
        }
        Fault::WhichProblem(count) => {
            format!("这个场景有 {count} 道题；请用 --problem 选一道，从 1 到 {count}")
        }
        Fault::NoArray => {
            "这是源代码或数据文件，其中没有找到逐行写出的网格；由代码生成的地图无法读取".into()
        }
        Fault::Graph(error) => graph_error_in_chinese(error),
        Fault::Puzzle(error) => board_error_in_chinese(error),
        Fault::Picture => "这是图片；地图应是文本，每格一个符号".into(),
        Fault::TooWide => "这一行的格数超过了 4096 的上限".into(),
        Fault::NotScenario => "--problem 只能用于 Moving AI 场景文件".into(),
    }
}
