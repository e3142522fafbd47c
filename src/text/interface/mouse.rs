//! The help's list of mouse gestures. Each entry is a pair of a gesture and what it does.

use crate::search::ProblemKind;
use crate::text::{Lang, Terms};

impl Lang {
    /// The first two gestures edit a grid, and the rest work on every kind of problem.
    pub fn mouse_gestures(self, kind: ProblemKind) -> [(String, String); 6] {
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

    /// What a touch screen has in place of the wheel and the right button.
    pub fn touch_gestures(self) -> [(String, String); 2] {
        [
            (say!(self, "two fingers", "双指"), say!(self, "pan and zoom", "平移和缩放")),
            (
                say!(self, "swipe", "滑动"),
                say!(self, "scroll a list, or this help", "滚动列表或本帮助"),
            ),
        ]
    }

    /// The gestures that edit a graph.
    pub fn graph_gestures(self) -> [(String, String); 5] {
        let Terms { H, .. } = self.terms(ProblemKind::Graph);
        [
            (
                say!(self, "click a road", "点击边"),
                say!(self, "close or reopen it", "封闭或重新开通"),
            ),
            (
                say!(self, "click number", "点击数字"),
                say!(self, "change a cost or an {H}", "修改代价或 {H}"),
            ),
            (
                say!(self, "click a node", "点击节点"),
                say!(self, "choose it, to edit", "选中它，进行编辑"),
            ),
            (
                say!(self, "drag a node", "拖动节点"),
                say!(self, "move; onto another: join", "移动；拖到别的节点上连边"),
            ),
            (
                say!(self, "click space", "点击空白"),
                say!(self, "while editing: a new node", "编辑时：添加节点"),
            ),
        ]
    }

    /// The gestures that edit a puzzle.
    pub fn puzzle_gestures(self) -> [(String, String); 2] {
        [
            (
                say!(self, "click a tile", "点击数码"),
                say!(self, "while editing: slide it", "编辑时：滑动它"),
            ),
            (
                say!(self, "drag a tile", "拖动数码"),
                say!(self, "while editing: swap two", "编辑时：交换两个数码"),
            ),
        ]
    }
}
