//! Tells the user which guesses and repairs were made while a file was read.

use std::path::Path;

use super::graph_errors::graph_notice_in_chinese;
use crate::mapfile::{Form, Notice};
use crate::text::{Lang, strip_control_chars};

impl Lang {
    /// All the notices about the file called `name`, in one line.
    pub fn file_notices(self, name: &str, notices: &[Notice]) -> String {
        let parts: Vec<String> = notices.iter().map(|notice| self.notice(notice)).collect();
        let parts = parts.join(self.semicolon());
        strip_control_chars(&say!(self, "{name}: {parts}", "{name}：{parts}"))
    }

    fn notice(self, notice: &Notice) -> String {
        self.choose(notice.to_string(), notice_in_chinese(notice))
    }

    /// Says which encoding was guessed for a file.
    pub fn decoded_as(self, path: &Path, encoding: &'static str) -> String {
        self.file_notices(&self.file_name(path), &[Notice::Encoding(encoding)])
    }

    /// Says which encoding was guessed for the output of a judged program.
    pub fn output_decoded_as(self, encoding: &str) -> String {
        say!(
            self,
            "The program's output was decoded as {encoding}. If that is wrong, make it print UTF-8, or add --lang zh if it is Chinese.",
            "程序的输出按 {encoding} 编码读取。如有乱码，请让它输出 UTF-8；中文输出也可以加上 --lang zh。"
        )
    }
}

fn notice_in_chinese(notice: &Notice) -> String {
    match notice {
        Notice::Foreign { form, size: (width, height), legend } => {
            let form = match form {
                Form::Packed => "字符网格",
                Form::Spaced => "空格分隔的网格",
                Form::Sheet => "电子表格",
                Form::Literal => "源代码数组",
                Form::MovingAi => " Moving AI 地图",
            };
            format!("按 {width}x{height} 的{form}读取，{legend}（可用 --legend 更改）")
        }
        Notice::Title(title) => format!("跳过了标题“{title}”"),
        Notice::SizeLine(line) => format!("第 {line} 行是尺寸"),
        Notice::BlankSkipped(line) => format!("跳过了空白的第 {line} 行"),
        Notice::BlankRow(line) => format!("空白的第 {line} 行视为一行空地"),
        Notice::OneOfSeveral(line) => format!("有多个数组，取了第 {line} 行的那个"),
        Notice::Numbered(line) => format!("从第 {line} 行起每行开头是行号，已跳过"),
        Notice::EmptyColumn => "最后一列每行都是空的，视为空地".into(),
        Notice::OtherReading(legend) => format!("但也可能是 --legend \"{legend}\""),
        Notice::SeveralEnds(end) => {
            format!("有多个方格标为{}，没选中的视为空地", Lang::Zh.endpoint_name(*end))
        }
        Notice::PairedColumns => {
            "墙都成对出现，但仍按一个字符一格读取；如果每格画成两个字符宽，请隔列删去一列".into()
        }
        Notice::Graph(notice) => graph_notice_in_chinese(notice),
        Notice::CouldBePuzzle => {
            "这也可能是数码问题：--kind puzzle 按数码问题读取，--kind grid 按现在这样读取".into()
        }
        Notice::HighestIsBlank(number) => format!("{number} 视为空格"),
        Notice::GoalBoard(line) => format!("第 {line} 行的棋局是目标"),
        Notice::Remarks(line) => format!("跳过了第 {line} 行起的文字"),
        Notice::Encoding(name) => {
            format!("按 {name} 编码读取，如有乱码请另存为 UTF-8；中文文件也可以加上 --lang zh")
        }
        Notice::UnknownNames(names) => format!("不认识文件头 {names}，已保留但未使用"),
    }
}
