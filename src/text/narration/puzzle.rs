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
}

messages! {
    move_of(shown: usize, all: usize) => "move {shown} of {all}", "第 {shown} / {all} 步";
    already_closed() => "closed", "已关闭";
}
