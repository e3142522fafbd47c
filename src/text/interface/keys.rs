//! What the keys are called in the footer and in the help.

use crate::search::ProblemKind;
use crate::text::{Lang, Terms};

/// What a key is called: a word for the footer, and a phrase for the help.
#[derive(Clone, Copy, Debug)]
pub struct KeyLabel {
    word: fn(Lang, ProblemKind) -> String,
    phrase: fn(Lang, ProblemKind) -> String,
}

impl KeyLabel {
    pub fn word(self, lang: Lang, kind: ProblemKind) -> String {
        (self.word)(lang, kind)
    }

    pub fn phrase(self, lang: Lang, kind: ProblemKind) -> String {
        (self.phrase)(lang, kind)
    }
}

/// Defines one `KeyLabel` for each line: the word in English and Chinese, and then the phrase.
///
/// As in `messages!`, `using` names the [`Terms`] that the two texts after it need.
macro_rules! labels {
    ($(
        $name:ident:
            $(using {$($word_term:ident),+})? $word_en:literal, $word_zh:literal,
            $(using {$($phrase_term:ident),+})? $phrase_en:literal, $phrase_zh:literal;
    )+) => {
        $(pub const $name: KeyLabel = KeyLabel {
            word: |lang, kind| {
                let Terms { $($($word_term,)+)? .. } = lang.terms(kind);
                say!(lang, $word_en, $word_zh)
            },
            phrase: |lang, kind| {
                let Terms { $($($phrase_term,)+)? .. } = lang.terms(kind);
                say!(lang, $phrase_en, $phrase_zh)
            },
        };)+
    };
}

labels! {
    STEP: "step", "单步", "one phase back, forward", "后退、前进一个阶段";
    ROUND: "round", "整轮", "one round back, forward", "后退、前进一轮";
    ENDS: "ends", "首尾", "the beginning, the result", "回到开头、跳到结果";
    GO_TO: "go to", "跳转", "type a round to go to", "输入轮次并跳转";
    PLAY: "play", "播放", "play or pause", "播放或暂停";
    PAUSE: "pause", "暂停", "pause", "暂停";
    SPEED: "speed", "速度", "play slower, faster", "放慢、加快播放";
    TIE: "other tie", "改选", using {node} "take another tied {node}", "改选另一个并列的{node}";
    FINE: "by neighbor", "逐格", using {node} "one neighbor a step", "每步一个相邻{node}";
    HIDE: "hide", "隐藏", "hide or show this step", "隐藏或显示这一步";

    INSPECT: "inspect", "查看", using {node, nodes} "inspect {nodes} by cursor", "用光标查看{node}";
    ITS_ROUND: "its round", "跳到该轮", using {node} "to this {node}'s round", "跳到选出该{node}的一轮";
    CODE: "code", "伪代码", "pseudocode", "伪代码";
    OVERLAY: "overlay", "图层", using {H} "show {H}, or closing order", "显示 {H} 或关闭顺序";
    TREE: "tree", "搜索树", "the search tree, or not", "显示或收起搜索树";
    NO_TREE: "no tree", "收起树", "back from the tree", "收起搜索树";
    BETTER: "shortest path", "最短路径", "show the shortest path", "显示最短路径";
    RULES: "rules", "规则", "the rules panel", "规则面板";
    VERSUS: "compare", "对比", "two searches side by side", "两种搜索并排对比";
    QUIZ: "quiz", "测验", "the quiz: you answer", "测验：由你作答";

    ZOOM: "zoom", "缩放", "zoom out, in", "缩小、放大";
    PAN: "pan", "平移", "pan", "平移";
    FOLLOW: "follow", "跟随", using {node} "follow the current {node}", "跟随当前{node}";
    SCROLL_OPEN: "open list", "OpenList", "scroll the open list", "滚动 OpenList";
    SCROLL_CLOSED: "closed list", "CloseList", "scroll the closed list", "滚动 CloseList";
    MORE: "more", "更多", "more of the narration", "显示更多讲解";
    LANGUAGE: "中文", "English", "English or 中文", "English 或中文";
    THEME: "theme", "主题", "dark, light or mono", "深色、浅色或单色";

    EDIT: "edit", "编辑", "edit by keyboard", "用键盘编辑";
    MOVE: "move", "移动", "move the cursor", "移动光标";
    PAINT: "wall", "墙", "wall or no wall here", "在光标处画墙或擦除";
    BRUSH: "cost", "地形", "brush: 0 wall, 1-9 cost", "画笔：0 墙，1-9 地形";
    PUT_ENDS: "start/goal", "起/终点", "put the start, goal here", "把起点、终点放在这里";
    CLEAR: "clear", "清空", "clear all walls", "清除所有的墙";
    RESIZE: "size", "尺寸", "resize the map", "调整地图尺寸";
    CLOSE_ROAD: "close/open", "封闭/开通", "close or reopen a road", "封闭或重新开通一条边";
    NUMBER: using {H} "cost/{H}", "代价/{H}", using {H} "type a cost or an {H}", "输入代价或 {H}";
    ADD_NODE: "node", "节点", "add a node", "添加节点";
    ADD_EDGE: "edge", "连边", "type an edge", "输入一条边";
    REMOVE: "remove", "删除", "remove a node or an edge", "删除节点或边";
    ALSO_GOAL: "more goals", "多个终点", "one more goal, or not", "增加或取消一个终点";
    TURN: "direction", "方向", "one way, the other, both", "单向、反向、双向";
    RENAME: "name", "改名", "rename a node", "给节点改名";
    NUDGE_NODE: "move", "移动", "move a node", "移动节点";
    SLIDE: "slide", "滑动", "slide this tile", "滑动这个数码";
    SWAP: "swap", "交换", "swap two tiles", "交换两个数码";
    SHUFFLE: "shuffle", "打乱", "shuffle by some moves", "打乱若干步";
    TYPE_BOARD: "start/goal", "起/终点", "type the start, the goal", "输入初始、目标棋局";
    UNDO: "undo", "撤销", "undo", "撤销";
    REDO: "redo", "重做", "redo", "重做";
    DONE: "done", "完成", "leave this mode", "退出这个模式";

    MAPS: "maps", "地图", "lessons and new maps", "课程和新地图";
    OPEN: "open", "打开", "open a file", "打开文件";
    SAVE: "save", "保存", "save", "保存";
    NOTES: "notes", "讲解", "write a title and notes", "编写标题和讲解";
    EXPORT: "export", "导出", "export a picture or page", "导出图片或网页";
    RECOVER: "recover", "恢复", "open, delete kept edits", "打开、删除上次的修改";
    HELP: "help", "帮助", "this help", "本帮助";
    SUSPEND: "suspend", "挂起", "suspend", "挂起";
    REDRAW: "redraw", "重绘", "redraw the screen", "重绘屏幕";
    QUIT: "quit", "退出", "quit", "退出";

    ANSWER: "answer", "作答", "give this answer", "提交答案";
    IS_WALL: "wall", "墙", "skip it: a wall", "跳过：是墙";
    IS_BLOCKED: "road closed", "路已封闭", "skip it: a closed road", "跳过：路已封闭";
    IS_CLOSED: "closed", "已关闭", "skip it: closed", "跳过：已在 CloseList";
    IS_OPEN: "open", "已加入", "skip it: already open", "跳过：已在 OpenList";
    IS_CORNER: "corner", "墙角", "skip it: past a corner", "跳过：被墙角挡住";
    IS_ON_ROUTE: "on route", "成环", "skip it: on its own route", "跳过：已在这条路线上";
    FIELD: "field", "换栏", "the previous, next field", "上一栏、下一栏";
    RUB_OUT: "erase", "删除", "erase a character", "删除一个字符";
    SHOW_ME: "show", "看答案", "show the answer", "显示答案";

    CHOOSE: "choose", "选择", "the row above, below", "上一行、下一行";
    COLUMN: "column", "换栏", "lessons, or other maps", "课程或其他地图";
    LESSON_NUMBER: "lesson", "课号", "the lesson with this number", "按课号选课";
    COMPLETE: "complete", "补全", "complete a path", "补全路径";
    SCROLL: "scroll", "滚动", "scroll", "滚动";
    PAGE: "page", "翻页", "scroll by a page", "翻页";
    VALUE: "change", "更改", "the previous, next value", "上一个、下一个值";
    TYPE_VALUE: "type", "输入", "type a value", "输入一个值";
    SIDE: "other side", "另一侧", "the other side's rules", "切换到另一侧的规则";
    OTHER_READING: "other reading", "另一种读法", "a file's other likely reading", "文件的另一种可能的读法";
    TAKE_READING: "open it so", "就这样打开", "take the symbols as shown", "按显示的含义打开";
    WRITE: "write", "编写", "write this title or note", "编写这条标题或讲解";
    BRING_BACK: "bring back", "恢复", "show a hidden note again", "恢复被隐藏的讲解";
    CLOSE_NOTES: "back", "返回", "close the panel of notes", "关闭讲解面板";
    NUDGE: "adjust", "调整", "adjust a size", "调整尺寸";
    ERASE: "erase", "删除", "erase a character, all", "删除一个字符、全部";
    ACCEPT: "OK", "确定", "accept", "确定";
    CLOSE_HELP: "back", "返回", "close the help", "关闭帮助";
    CLOSE_MAPS: "back", "返回", "close the list of maps", "关闭地图列表";
    CLOSE_RULES: "back", "返回", "close the rules panel", "关闭规则面板";
    CANCEL: "back", "返回", "leave a question unanswered", "不回答问题，返回";
    REFUSE: "no", "不", "do not overwrite or delete", "不覆盖、不删除";
    DELETE: "delete", "删除", "delete the kept edits", "删除上次的修改";
    PUT_MISSING: "put it here", "放在这里", "put a missing end here", "把缺少的端点放在这里";
    OVERWRITE: "overwrite", "覆盖", "overwrite the file", "覆盖文件";
    SAVE_FIRST: "save", "保存", "save first", "先保存";
    DISCARD: "discard", "放弃修改", "go on without the edits", "放弃修改并继续";
}

messages! {
    keys_stepping() => "Stepping", "单步与播放";
    keys_asking() => "Asking why", "追问";
    keys_looking() => "Looking", "视图";
    keys_editing() => "Editing: e, and then these", "编辑：先按 e";
    keys_files() => "Maps and the program", "地图与程序";
    keys_quiz() => "In the quiz", "测验中";
    keys_panels() => "In panels and questions", "面板与对话中";
    keys_mouse() => "Mouse", "鼠标";
    keys_editing_graph() => "Editing a graph: e, and then these", "编辑图：先按 e";
    keys_editing_puzzle() => "Editing a puzzle: e, and then these", "编辑棋局：先按 e";
}

impl Lang {
    /// Each gesture, with what it does.
    pub fn gestures(self, kind: ProblemKind) -> [(String, String); 6] {
        let Terms { node, .. } = self.terms(kind);
        [
            (
                say!(self, "click, drag", "点击、拖动"),
                say!(self, "draw or erase walls", "画墙或擦除"),
            ),
            (
                say!(self, "drag an end", "拖动端点"),
                say!(self, "move the start or goal", "移动起点或终点"),
            ),
            (say!(self, "hover", "悬停"), say!(self, "inspect a {node}", "查看{node}")),
            (say!(self, "right-drag", "右键拖动"), say!(self, "pan", "平移")),
            (say!(self, "wheel", "滚轮"), say!(self, "zoom, or scroll a list", "缩放，或滚动列表")),
            (
                say!(self, "bar, footer", "进度条、底栏"),
                say!(self, "click: jump, or that key", "点击：跳转，或按该键"),
            ),
        ]
    }
}
