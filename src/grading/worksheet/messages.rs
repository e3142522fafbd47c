//! The text of a worksheet's page, in English and in Chinese.

use crate::grading::questions::Questions;
use crate::search::ProblemKind;
use crate::text::Lang;

impl Lang {
    pub fn how_to_write_path(self, kind: ProblemKind) -> String {
        let example = match kind {
            ProblemKind::Grid => say!(self, "like (0,0) (1,0) (1,1)", "如 (0,0) (1,0) (1,1)"),
            ProblemKind::Graph => say!(self, "like A-B-C", "如 A-B-C"),
            ProblemKind::Puzzle => say!(
                self,
                "as its boards, or as the blank's moves: up, left",
                "写各个棋局，或写空格的移动，如：上、左"
            ),
        };
        say!(
            self,
            "Write the path {example}. If there is no path, write none.",
            "路径的写法：{example}。没有路径就写 none。"
        )
    }

    /// The weight of each part that a sheet asks for.
    pub fn sheet_weights(self, kind: ProblemKind, questions: &Questions) -> String {
        let weight =
            |part| format!("{} {}", self.part_name(kind, part), questions.options.weights.of(part));
        let parts: Vec<String> = questions.parts().into_iter().map(weight).collect();
        let parts = parts.join(self.choose(", ", "，"));
        say!(self, "Weights: {parts}.", "权重：{parts}。")
    }
}

// Text that is printed.
messages! {
    student_name() => "Name", "姓名";
    student_class() => "Class", "班级";
    student_number() => "Number", "学号";
    yes() => "yes", "是";
    no() => "no", "否";
    is_admissible() using {H} => "Is {H} admissible?", "{H} 可采纳吗？";
    is_consistent() using {H} => "Is {H} consistent?", "{H} 一致吗？";
    sheet_path() => "Path:", "路径：";
    sheet_cost() => "Cost:", "代价：";
    sheet_order_of(algorithm: &str) => "{algorithm} order:", "{algorithm}的顺序：";
    sheet_path_of(algorithm: &str) => "{algorithm} path:", "{algorithm}的路径：";
    sheet_other_algorithms() using {closed_list} =>
        "Search again with each algorithm below, and list the nodes in the order in which it picks them. Keep a closed list, and stop when the goal is picked.",
        "再用下面的每种算法搜索一次，按选出的先后写出节点。都使用 {closed_list}，并在选出终点时停止。";
    sheet_number(number: u64) => "Sheet {number}", "题号 {number}";
    hand_in(number: u64) => "A file typed by hand must have the line \"sheet: {number}\".", "自己输入的答案文件须有一行“sheet: {number}”。";
}

// Text that appears only on screen.
messages! {
    sign_in_hint() => "Your student number chooses your sheet, so type it carefully.", "学号决定你做哪一份题，请仔细输入。";
    student_number_in_full() => "Student number", "学号";
    open_my_sheet() => "Open my sheet", "打开我的练习";
    number_needs_digits() => "A student number has at least one digit.", "学号里至少要有一个数字。";
    draft_has_other_name(name: &str) => "The work for this number was begun by {name}. Is that you?", "这个学号的草稿是 {name} 写的。是你本人吗？";
    draft_on_other_sheet(sheet: &str) => "You began sheet {sheet} on this computer. Go on with that one?", "你在这台电脑上已经开始做题号 {sheet}。继续做那一份吗？";
    needs_scripts() =>
        "This viewer runs no scripts, so nothing that you type here is kept or saved. An iPhone or iPad shows files this way. Open the file in a browser on a computer, or work on paper and type your answer into a text file or a message.",
        "当前的查看器不运行脚本，在这里输入的内容不会保留，也无法保存。iPhone 和 iPad 打开文件时就是这样。请在电脑的浏览器里打开这个文件，或者在纸上做完，再把答案输入到文本文件或消息里。";
    which_sheet(count: usize) =>
        "To find your sheet, divide your student number by {count}. If the remainder is 0, do the first sheet below; if it is 1, the second; and so on.",
        "用你的学号除以 {count}：余数是 0 就做下面的第一份，是 1 就做第二份，依此类推。";
    add_rows() => "Add rows", "增加行";
    sheet_save() => "Save my answer", "保存答案";
    start_again() => "Start again", "重新开始";
    confirm_start_again() => "Erase everything that you have filled in on this sheet?", "要清除你在这份练习上填写的全部内容吗？";
    change_student() => "Next student", "换一位同学";
    no_storage() => "This browser does not keep your work. Save your answer before you close or reload the page.", "这个浏览器不会保留草稿。关闭或刷新页面之前，请先保存答案。";
    fields_unreadable() => "These fields cannot be read, and would earn nothing. This checks only how they are written, and not whether they are right.",
        "下面这些地方读不懂，将不能得分。这里只检查写法，不检查对错。";
    save_anyway() => "Save anyway", "仍然保存";
    saved_as() => "Your answer is ready. Hand in this file from your downloads:", "答案已生成。请在下载的文件里找到它并上交：";
    copy_if_no_file() => "If no file was downloaded, copy this text and hand it in instead.", "如果没有下载到文件，请复制下面的文字上交。";
    my_answer() => "My answer", "我的答案";
    copy_text() => "Copy", "复制";
}
