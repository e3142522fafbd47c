//! What is said about a sliding puzzle.

use super::arithmetic::h_sum;
use crate::graph::NodeId;
use crate::grid::Endpoint;
use crate::puzzle::{Puzzle, TileMeasure};
use crate::search::{Problem, ProblemData};
use crate::text::Lang;

impl Lang {
    /// Which tiles H counts on a board, and their sum.
    pub(crate) fn counted_tiles(self, problem: &Problem, id: NodeId) -> Option<String> {
        let puzzle = match problem.data() {
            ProblemData::Puzzle(puzzle) if problem.has_h() => puzzle,
            ProblemData::Grid(_) | ProblemData::Graph(_) | ProblemData::Puzzle(_) => return None,
        };
        let measure = problem.rules().measure()?;
        let tiles: Vec<String> =
            puzzle.terms(measure, problem.board(id)).map(|(tile, _)| tile.to_string()).collect();
        let (tiles, h) = (tiles.join(" "), h_sum(problem, id));
        Some(match measure {
            _ if tiles.is_empty() => {
                say!(self, "Every tile is in its place: {h}", "所有数码都已就位：{h}")
            }
            TileMeasure::Distance => say!(
                self,
                "Marked tiles {tiles}, by distance from home: {h}",
                "标出的数码 {tiles} 各自离目标位置的距离：{h}"
            ),
            TileMeasure::One => say!(
                self,
                "Marked tiles {tiles} are out of place: {h}",
                "标出的数码 {tiles} 不在目标位置：{h}"
            ),
        })
    }

    /// Why there is no path, if that is known without searching.
    pub(super) fn known_unsolvable(self, problem: &Problem) -> Option<String> {
        match problem.data() {
            ProblemData::Grid(_) | ProblemData::Graph(_) => None,
            ProblemData::Puzzle(puzzle) => self.unsolvable(puzzle),
        }
    }

    /// Why there is no path, if the parity says so.
    pub fn unsolvable(self, puzzle: Puzzle) -> Option<String> {
        let pairs = Some(puzzle.inversions()).filter(|_| !puzzle.is_solvable())?;
        Some(match puzzle.blank_rows() {
            None => say!(
                self,
                "There is no path: the count of tile pairs whose order differs from the goal's is odd ({pairs}), and every move keeps it odd.",
                "没有路径：与目标相比，顺序颠倒的数码有 {pairs} 对（逆序数），是奇数，而任何一步都不改变它的奇偶。"
            ),
            Some(rows) => say!(
                self,
                "There is no path: tile pairs whose order differs from the goal's ({pairs}) plus the blank's rows from its place ({rows}) is odd, and every move keeps it odd.",
                "没有路径：相对于目标的逆序数（{pairs}）加上空格与目标相差的行数（{rows}）是奇数，而任何一步都不改变它的奇偶。"
            ),
        })
    }

    pub fn board_name(self, end: Endpoint) -> String {
        let zh = match end {
            Endpoint::Start => "初始",
            Endpoint::Goal => "目标",
        };
        self.choose(end.to_string(), zh.to_owned())
    }

    /// Each gesture on a puzzle, with what it does.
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

messages! {
    press_to_begin_on_puzzle() => "Press → for the next step, or e to move the tiles.", "按 → 进入下一步，按 e 移动数码。";
    how_to_move_tiles() => "Space or a click slides a tile into the blank. To swap two, press x on each, or drag one onto the other.", "按空格或点击，把数码滑进空格。要交换两个数码，在它们上面各按一次 x，或把一个拖到另一个上。";
    not_beside_blank() => "Only a tile beside the blank can slide. x swaps any two.", "只有挨着空格的数码才能滑动。按 x 可以交换任意两个。";
    swap_with(tile: &str) => "Swap {tile} with which? Go there, and press x again.", "把 {tile} 和哪个交换？移过去，再按一次 x。";
    slid(tile: u8) => "Slid {tile}.", "已滑动 {tile}。";
    swapped(a: &str, b: &str) => "Swapped {a} and {b}.", "已交换 {a} 和 {b}。";
    shuffled(moves: usize) => "Shuffled from the goal, with this many moves: {moves}.", "已从目标棋局打乱 {moves} 步。";
    ask_shuffle() => "Shuffle the goal by how many moves:", "从目标棋局打乱几步：";
    ask_board(end: &str) => "The {end}, such as 283164705 or 1 2/3 0:", "{end}棋局，如 283164705 或 1 2/3 0：";
    ask_moves() => "How many moves from the goal:", "离目标几步：";
    too_many_moves(most: usize) => "The most is {most}.", "最多 {most} 步。";
    ask_move(current: &str, name: &str, direction: &str) => "Expanding {current}: the blank goes {direction}. What happens to {name}?", "正在扩展 {current}：空格向{direction}移。{name} 会怎样？";
    move_of(shown: usize, all: usize) => "move {shown} of {all}", "第 {shown} / {all} 步";
    counted() using {H} => "counts in {H}", "计入 {H}";
    already_closed() => "closed", "已关闭";
    new_puzzles() => "New puzzles", "新建数码问题";
}
