//! The text of the dialogs: prompts, confirmations, the map picker, and the panels for a file's
//! symbols and notes.

use crate::grid::truncate_for_message;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::{Meaning, NoteTime};
use crate::search::{Phase, ProblemKind};
use crate::text::{Lang, strip_control_chars};

impl Lang {
    /// What a symbol in a map file stands for.
    pub fn symbol_meaning(self, meaning: Meaning) -> String {
        match meaning {
            Meaning::Endpoint(end) => self.endpoint_name(end),
            Meaning::Cell(cell) => match cell.factor() {
                None => self.wall_label(),
                Some(1) => say!(self, "floor", "空地"),
                Some(cost) => say!(self, "costs {cost}", "代价 {cost}"),
            },
        }
    }

    /// Names the point in a lesson at which a note is shown.
    pub fn note_time_name(self, time: NoteTime) -> String {
        match time {
            NoteTime::Start => say!(self, "the beginning", "开头"),
            NoteTime::In(round, Phase::Pick) => say!(self, "round {round}", "第 {round} 轮"),
            NoteTime::In(round, phase) => {
                let phase = self.phase_name(phase);
                say!(self, "round {round} {phase}", "第 {round} 轮{phase}")
            }
            NoteTime::End => say!(self, "the result", "结果"),
            NoteTime::Try => say!(self, "what to try", "试一试"),
        }
    }

    /// Warns that the notes at these times are hidden in a saved file. Empty if there are none.
    pub fn notes_hidden(self, times: &[NoteTime]) -> String {
        const MAX_LISTED: usize = 6;
        if times.is_empty() {
            return String::new();
        }

        let mut names: Vec<String> = times.iter().map(|&time| self.note_time_name(time)).collect();
        if names.len() > MAX_LISTED {
            // The ellipsis and the last name count as two of the items.
            names.splice(MAX_LISTED - 2..names.len() - 1, ["...".to_owned()]);
        }
        let names = names.join(self.list_comma());
        say!(
            self,
            "These notes may now be false, and are hidden: {names}. On the interactive screen, press w to bring them back.",
            "这些讲解可能已不成立，已隐藏：{names}。在交互界面中按 w 可以恢复。"
        )
    }

    /// Lists the file names that could complete a partly typed path.
    pub fn path_completions(self, names: &[String]) -> String {
        const MAX_LISTED: usize = 10;
        if names.is_empty() {
            return say!(self, "No file name starts with that.", "没有这样开头的文件名。");
        }

        let mut listed: Vec<String> = names
            .iter()
            .take(MAX_LISTED)
            .map(|name| strip_control_chars(&truncate_for_message(name)))
            .collect();
        if names.len() > MAX_LISTED {
            listed.push(self.more_items(names.len() - MAX_LISTED));
        }
        listed.join("  ")
    }

    /// The map picker's entry for generating a map.
    pub fn generator_name(self, kind: GeneratorKind) -> String {
        match kind {
            GeneratorKind::Empty => say!(self, "A blank map", "空白地图"),
            GeneratorKind::Random => say!(self, "Random walls", "随机障碍"),
            GeneratorKind::Maze => say!(self, "A random maze", "随机迷宫"),
            GeneratorKind::Terrain => say!(self, "Random terrain", "随机地形"),
            GeneratorKind::Graph => say!(self, "A random graph", "随机的图"),
            GeneratorKind::Puzzle => say!(self, "A shuffled 8-puzzle", "随机八数码"),
            GeneratorKind::Exercise | GeneratorKind::Exam => {
                say!(self, "An exercise to do by hand", "手算练习题")
            }
        }
    }

    /// The map picker's heading for one kind of problem.
    pub fn kind_heading(self, kind: ProblemKind) -> String {
        match kind {
            ProblemKind::Grid => say!(self, "Grids", "网格"),
            ProblemKind::Graph => say!(self, "Graphs", "图"),
            ProblemKind::Puzzle => say!(self, "Puzzles", "数码问题"),
        }
    }

    pub fn new_problem(self, kind: ProblemKind) -> String {
        match kind {
            ProblemKind::Grid => say!(self, "A new grid", "新建网格"),
            ProblemKind::Graph => say!(self, "A new graph", "新建图"),
            ProblemKind::Puzzle => say!(self, "A new puzzle", "新建数码问题"),
        }
    }
}

// The map picker.
messages! {
    your_files_heading() => "Your files", "你的文件";
    start_from_heading() => "Start from", "从哪里开始";
    blank_graph() => "A blank graph", "空白的图";
    open_a_file() => "Open a file", "打开文件";
}

// Prompts for a typed value.
messages! {
    ask_round() => "Go to round:", "跳到第几轮：";
    ask_size() => "Size, as width x height:", "尺寸（宽 x 高）：";
    ask_seed() => "Seed, or nothing for a new one:", "编号（留空则随机）：";
    ask_open() => "File to open:", "要打开的文件：";
    ask_save() => "Save as:", "另存为：";
    ask_export() =>
        "Export as (.svg for this moment, .html for the whole search):",
        "导出为（.svg 是当前画面，.html 是整个搜索）：";
    not_a_number(text: &str) => "\"{text}\" is not a whole number.", "“{text}”不是整数。";
}

// The panel that asks what the symbols of an ambiguous file mean.
messages! {
    legend_panel_title() => "What the symbols mean", "符号的含义";
    ask_legend(name: &str) =>
        "{name} can be read in more than one way. Is this the map that it means?",
        "{name} 有不止一种读法。这是它要表示的地图吗？";
    current_legend(legend: &str) => "As shown: {legend}", "当前读法：{legend}";
    legend_flag_hint(legend: &str) =>
        "Next time, --legend \"{legend}\" opens it this way.",
        "下次加上 --legend \"{legend}\" 就能直接这样打开。";
    blank_symbol() => "space", "空格";
}

// The panel for writing a map's title and notes.
messages! {
    notes_title() => "The title and the notes", "标题与讲解";
    title_entry() => "the title", "标题";
    ask_note_text(name: &str) => "Text for {name}:", "{name}的文字：";
    hidden_mark() => "(hidden)", "（已隐藏）";
    note_is_hidden() =>
        "This note was written about another search. If it is still true, press b to bring it back.",
        "这条讲解写的是另一次搜索。如果仍然成立，按 b 恢复。";
    note_hint() =>
        "To write a note that appears at another step, go to that step first.",
        "要让讲解从别的步骤开始显示，请先跳到那一步。";
}

// Saving, and leaving without saving.
messages! {
    not_a_file(name: &str) => "{name} is not a plain file.", "{name} 不是普通文件。";
    foreign_format_needs_new_name(name: &str) =>
        "{name} is in somebody else's format, so here is a new name for ours.",
        "{name} 是别的格式，所以换个名字保存。";
    ask_overwrite(name: &str) => "{name} exists. Overwrite it?", "{name} 已存在。要覆盖吗？";
    changed_on_disk() =>
        "Something else has changed it since it was opened. Answer no to save under another name.",
        "打开之后，它已被别的程序改动。回答“不”可以换个名字保存。";
    ask_quit() =>
        "There are unsaved edits. Press q again to quit without them.",
        "有未保存的修改。再按一次 q 将放弃修改并退出。";
    ask_save_before_leaving() =>
        "This map has unsaved edits. Save them first?",
        "这张地图有未保存的修改。先保存吗？";
    saved_file(name: &str) => "Saved {name}.", "已保存 {name}。";
    edits_still_here() => "Your edits are still here.", "修改仍然保留着。";
}

// Recovering the unsaved edits of an earlier run.
messages! {
    recovery_offer() =>
        "Unsaved edits from last time were kept: press y to open them, or press d to delete them.",
        "上次未保存的修改还在：按 y 打开，按 d 删除。";
    older_recoveries(count: usize) => "Older ones: {count}.", "更早的还有 {count} 份。";
    recovery_unreadable(reason: &str) =>
        "The edits kept from last time cannot be read ({reason}): press d to delete them.",
        "上次保留的修改无法读取（{reason}）：按 d 删除。";
    ask_delete_recovery() =>
        "Delete the edits kept from last time, for good?",
        "要永久删除上次保留的修改吗？";
    cannot_write_recovery(reason: &str) =>
        "{reason} Edits will not outlive a closed window: save them with Ctrl-S.",
        "{reason}窗口关闭后修改会丢失，请按 Ctrl-S 保存。";
    edits_recovered() =>
        "These are the edits from last time. Press Ctrl-S to save them.",
        "这是上次的修改。按 Ctrl-S 保存。";
}
