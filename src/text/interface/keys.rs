//! The labels of the keys, in the footer and in the help. The key table in `tui::app::keys` binds
//! each label to its keys and its action.

use crate::search::ProblemKind;
use crate::text::{Lang, Terms};

/// The two descriptions of a key. They are functions, so that a label can be a constant and still
/// depend on the language and on the kind of problem.
#[derive(Clone, Copy, Debug)]
pub struct KeyLabel {
    footer: fn(Lang, ProblemKind) -> String,
    help: fn(Lang, ProblemKind) -> String,
}

impl KeyLabel {
    /// A word or two for the footer.
    pub fn footer_text(self, lang: Lang, kind: ProblemKind) -> String {
        (self.footer)(lang, kind)
    }

    /// A short phrase for the help.
    pub fn help_text(self, lang: Lang, kind: ProblemKind) -> String {
        (self.help)(lang, kind)
    }
}

/// Defines one [`KeyLabel`] constant for each entry. Each text is in English and then in Chinese.
///
/// As in `messages!`, `using` lists the fields of [`Terms`] that the two texts after it need.
macro_rules! labels {
    ($(
        $name:ident:
            footer($(using {$($footer_term:ident),+})? $footer_en:literal, $footer_zh:literal),
            help($(using {$($help_term:ident),+})? $help_en:literal, $help_zh:literal);
    )+) => {
        $(pub const $name: KeyLabel = KeyLabel {
            footer: |lang, kind| {
                let Terms { $($($footer_term,)+)? .. } = lang.terms(kind);
                say!(lang, $footer_en, $footer_zh)
            },
            help: |lang, kind| {
                let Terms { $($($help_term,)+)? .. } = lang.terms(kind);
                say!(lang, $help_en, $help_zh)
            },
        };)+
    };
}

labels! {
    // Stepping and playing.
    STEP: footer("step", "单步"), help("one phase back, forward", "后退、前进一个阶段");
    ROUND: footer("round", "整轮"), help("one round back, forward", "后退、前进一轮");
    GO_TO_BEGINNING_OR_RESULT: footer("ends", "首尾"), help("the beginning, the result", "回到开头、跳到结果");
    GO_TO_ROUND: footer("go to", "跳转"), help("type a round to go to", "输入轮次并跳转");
    PLAY: footer("play", "播放"), help("play or pause", "播放或暂停");
    PAUSE: footer("pause", "暂停"), help("pause", "暂停");
    SPEED: footer("speed", "速度"), help("play slower, faster", "放慢、加快播放");
    NEXT_TIE:
        footer("other tie", "改选"),
        help(using {node} "take another tied {node}", "改选另一个并列的{node}");
    NEXT_ITERATION:
        footer("next bound", "下个阈值"),
        help("jump to the next iteration", "跳到下一次迭代");
    STEP_BY_NEIGHBOR:
        footer("by neighbor", "逐格"),
        help(using {node} "one neighbor a step", "每步一个相邻{node}");
    HIDE_STEP: footer("hide", "隐藏"), help("hide or show this step", "隐藏或显示这一步");

    // Asking why the search did something.
    INSPECT:
        footer("inspect", "查看"),
        help(using {node, nodes} "inspect {nodes} by cursor", "用光标查看{node}");
    GO_TO_PICK_ROUND:
        footer("its round", "跳到该轮"),
        help(using {node} "to this {node}'s round", "跳到选出该{node}的一轮");
    PSEUDOCODE: footer("code", "伪代码"), help("pseudocode", "伪代码");
    OVERLAY:
        footer("overlay", "图层"),
        help(using {H} "show {H}, or closing order", "显示 {H} 或关闭顺序");
    TREE: footer("tree", "搜索树"), help("the search tree, or not", "显示或收起搜索树");
    HIDE_TREE: footer("no tree", "收起树"), help("back from the tree", "收起搜索树");
    SHOW_SHORTEST_PATH: footer("shortest path", "最短路径"), help("show the shortest path", "显示最短路径");
    RULES: footer("rules", "规则"), help("the rules panel", "规则面板");
    COMPARE: footer("compare", "对比"), help("two searches side by side", "两种搜索并排对比");
    QUIZ: footer("quiz", "测验"), help("the quiz: you answer", "测验：由你作答");

    // Changing the view.
    ZOOM: footer("zoom", "缩放"), help("zoom out, in", "缩小、放大");
    PAN: footer("pan", "平移"), help("pan", "平移");
    FOLLOW:
        footer("follow", "跟随"),
        help(using {node} "follow the current {node}", "跟随当前{node}");
    SCROLL_OPEN: footer(using {open_list} "open list", "{open_list}"), help(using {open_list} "scroll the open list", "滚动 {open_list}");
    SCROLL_CLOSED:
        footer(using {closed_list} "closed list", "{closed_list}"),
        help(using {closed_list} "scroll the closed list", "滚动 {closed_list}");
    MORE_NARRATION: footer("more", "更多"), help("more of the narration", "显示更多讲解");
    LANGUAGE: footer("中文", "English"), help("English or 中文", "English 或中文");
    THEME: footer("theme", "主题"), help("dark, light or mono", "深色、浅色或单色");

    // Editing.
    EDIT: footer("edit", "编辑"), help("edit by keyboard", "用键盘编辑");
    MOVE_CURSOR: footer("move", "移动"), help("move the cursor", "移动光标");
    TOGGLE_WALL: footer("wall", "墙"), help("wall or no wall here", "在光标处画墙或擦除");
    BRUSH: footer("cost", "地形"), help("brush: 0 wall, 1-9 cost", "画笔：0 墙，1-9 地形");
    PLACE_START_OR_GOAL:
        footer("start/goal", "起/终点"),
        help("put the start, goal here", "把起点、终点放在这里");
    CLEAR_WALLS: footer("clear", "清空"), help("clear all walls", "清除所有的墙");
    RESIZE: footer("size", "尺寸"), help("resize the map", "调整地图尺寸");
    TOGGLE_EDGE:
        footer("close/open", "封闭/开通"),
        help("close or reopen a road", "封闭或重新开通一条边");
    TYPE_COST_OR_H:
        footer(using {H} "cost/{H}", "代价/{H}"),
        help(using {H} "type a cost or an {H}", "输入代价或 {H}");
    ADD_NODE: footer("node", "节点"), help("add a node", "添加节点");
    ADD_EDGE: footer("edge", "连边"), help("type an edge", "输入一条边");
    REMOVE: footer("remove", "删除"), help("remove a node or an edge", "删除节点或边");
    TOGGLE_EXTRA_GOAL:
        footer("more goals", "多个终点"),
        help("one more goal, or not", "增加或取消一个终点");
    EDGE_DIRECTION: footer("direction", "方向"), help("one way, the other, both", "单向、反向、双向");
    RENAME: footer("name", "改名"), help("rename a node", "给节点改名");
    MOVE_NODE: footer("move", "移动"), help("move a node", "移动节点");
    SLIDE: footer("slide", "滑动"), help("slide this tile", "滑动这个数码");
    SWAP: footer("swap", "交换"), help("swap two tiles", "交换两个数码");
    SHUFFLE: footer("shuffle", "打乱"), help("shuffle by some moves", "打乱若干步");
    TYPE_BOARD:
        footer("start/goal", "起/终点"),
        help("type the start, the goal", "输入初始、目标棋局");
    UNDO: footer("undo", "撤销"), help("undo", "撤销");
    REDO: footer("redo", "重做"), help("redo", "重做");
    LEAVE_MODE: footer("done", "完成"), help("leave this mode", "退出这个模式");

    // Maps, files and the program itself.
    MAPS: footer("maps", "地图"), help("lessons and new maps", "课程和新地图");
    OPEN: footer("open a file", "打开文件"), help("open a file", "打开文件");
    SAVE: footer("save", "保存"), help("save", "保存");
    NOTES: footer("notes", "讲解"), help("write a title and notes", "编写标题和讲解");
    EXPORT: footer("export", "导出"), help("export a picture or page", "导出图片或网页");
    COPY_LINK: footer("copy link", "复制链接"), help("browser: copy a link here", "浏览器：复制到这一步的链接");
    SAVE_AS_PAGE: footer("save as a page", "存为网页"), help("browser: save as a page", "浏览器：存为网页");
    RECOVER: footer("recover", "恢复"), help("open, delete kept edits", "打开、删除上次的修改");
    HELP: footer("help", "帮助"), help("this help", "本帮助");
    SUSPEND: footer("suspend", "挂起"), help("suspend", "挂起");
    REDRAW: footer("redraw", "重绘"), help("redraw the screen", "重绘屏幕");
    QUIT: footer("quit", "退出"), help("quit", "退出");

    // Practice.
    MOVE_IN_ANSWER: footer("move", "移动"), help("the previous, next button", "上一个、下一个按钮");
    CHOOSE_ANSWER: footer("choose", "选择"), help("the previous, next choice", "上一个、下一个选项");
    GIVE_UP: footer("don't know", "不会做"), help("show the answer: a miss", "看答案，算作没答对");
    NEXT_QUESTION: footer("next question", "下一题"), help("the next question", "下一题");
    STEP_THROUGH: footer("step through it", "逐步演示"), help("step through this problem", "单步查看这道题的搜索");
    BACK_TO_PRACTICE: footer("back to practice", "回到练习"), help("come back to practice", "回到练习");
    SKILLS: footer("progress", "进度"), help("the state of each skill", "各项技能的进度");
    CLOSE_SKILLS: footer("back", "返回"), help("close the skills", "关闭技能进度");

    // The quiz.
    ANSWER: footer("answer", "作答"), help("give this answer", "提交答案");
    SKIP_WALL: footer("wall", "墙"), help("skip it: a wall", "跳过：是墙");
    SKIP_BLOCKED: footer("road closed", "路已封闭"), help("skip it: a closed road", "跳过：路已封闭");
    SKIP_CLOSED: footer("closed", "已关闭"), help(using {closed_list} "skip it: closed", "跳过：已在 {closed_list}");
    SKIP_OPEN: footer("open", "已加入"), help(using {open_list} "skip it: already open", "跳过：已在 {open_list}");
    SKIP_CORNER: footer("corner", "墙角"), help("skip it: past a corner", "跳过：被墙角挡住");
    SKIP_CUT: footer("cut", "剪掉"), help("skip it: beyond the bound", "跳过：超过了阈值");
    SKIP_ON_ROUTE:
        footer("on route", "成环"),
        help("skip it: on its own route", "跳过：已在这条路线上");
    SWITCH_FIELD: footer("field", "换栏"), help("the previous, next field", "上一栏、下一栏");
    ERASE_IN_ANSWER: footer("erase", "删除"), help("erase a character", "删除一个字符");
    ANOTHER_QUIZ: footer("another problem", "再来一题"), help("at the end: a new problem", "结束后换一道新题");
    SHOW_ANSWER: footer("show", "看答案"), help("show the answer", "显示答案");

    // Panels and prompts.
    CHOOSE_ROW: footer("choose", "选择"), help("the row above, below", "上一行、下一行");
    SWITCH_COLUMN: footer("column", "换栏"), help("lessons, or other maps", "课程或其他地图");
    LESSON_NUMBER: footer("lesson", "课号"), help("the lesson with this number", "按课号选课");
    COMPLETE_PATH: footer("complete", "补全"), help("complete a path", "补全路径");
    SCROLL: footer("scroll", "滚动"), help("scroll", "滚动");
    SCROLL_PAGE: footer("page", "翻页"), help("scroll by a page", "翻页");
    CHANGE_VALUE: footer("change", "更改"), help("the previous, next value", "上一个、下一个值");
    TYPE_VALUE: footer("type", "输入"), help("type a value", "输入一个值");
    SWITCH_SIDE: footer("other side", "另一侧"), help("the other side's rules", "切换到另一侧的规则");
    NEXT_LEGEND:
        footer("other reading", "另一种读法"),
        help("a file's other likely reading", "文件的另一种可能的读法");
    ACCEPT_LEGEND:
        footer("open it so", "就这样打开"),
        help("take the symbols as shown", "按显示的含义打开");
    WRITE_NOTE: footer("write", "编写"), help("write this title or note", "编写这条标题或讲解");
    RESTORE_NOTE: footer("bring back", "恢复"), help("show a hidden note again", "恢复被隐藏的讲解");
    CLOSE_NOTES: footer("back", "返回"), help("close the panel of notes", "关闭讲解面板");
    ADJUST_SIZE: footer("adjust", "调整"), help("adjust a size", "调整尺寸");
    ERASE_IN_PROMPT: footer("erase", "删除"), help("erase a character, all", "删除一个字符、全部");
    ACCEPT: footer("OK", "确定"), help("accept", "确定");
    CLOSE_HELP: footer("back", "返回"), help("close the help", "关闭帮助");
    CLOSE_MAPS: footer("back", "返回"), help("close the list of maps", "关闭地图列表");
    CLOSE_RULES: footer("back", "返回"), help("close the rules panel", "关闭规则面板");
    CANCEL: footer("back", "返回"), help("leave a question unanswered", "不回答问题，返回");
    ANSWER_NO: footer("no", "不"), help("do not overwrite or delete", "不覆盖、不删除");
    DELETE_RECOVERY: footer("delete", "删除"), help("delete the kept edits", "删除上次的修改");
    PLACE_MISSING_ENDPOINT:
        footer("put it here", "放在这里"),
        help("put a missing end here", "把缺少的端点放在这里");
    OVERWRITE: footer("overwrite", "覆盖"), help("overwrite the file", "覆盖文件");
    SAVE_FIRST: footer("save", "保存"), help("save first", "先保存");
    DISCARD: footer("discard", "放弃修改"), help("go on without the edits", "放弃修改并继续");
}

// The headings of the help's sections.
messages! {
    keys_for_a_class() => "The keys that a class needs", "上课常用的按键";
    keys_stepping() => "Stepping", "单步与播放";
    keys_inspecting() => "Asking why", "追问";
    keys_viewing() => "Looking", "视图";
    keys_editing() => "Editing: e, and then these", "编辑：先按 e";
    keys_editing_graph() => "Editing a graph: e, and then these", "编辑图：先按 e";
    keys_editing_puzzle() => "Editing a puzzle: e, and then these", "编辑棋局：先按 e";
    keys_files() => "Maps and the program", "地图与程序";
    keys_practice() => "In practice", "练习中";
    keys_quiz() => "In the quiz", "测验中";
    keys_panels() => "In panels and questions", "面板与对话中";
    touch_gestures_title() => "With your fingers", "触摸操作";
    keys_mouse() => "Mouse", "鼠标";
}
