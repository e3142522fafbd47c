//! The narration that only a sliding puzzle needs: which tiles H counts, and why a board may be
//! unsolvable.

use super::arithmetic::h_equation;
use crate::graph::NodeId;
use crate::grid::Endpoint;
use crate::puzzle::{Puzzle, TileHeuristic};
use crate::search::{Problem, ProblemData};
use crate::text::Lang;

impl Lang {
    /// Lists the tiles that count toward a board's H, with the equation for H. Returns `None` if the
    /// problem is not a puzzle, or if the search uses no heuristic.
    pub(crate) fn describe_counted_tiles(self, problem: &Problem, id: NodeId) -> Option<String> {
        let puzzle = match problem.data() {
            ProblemData::Puzzle(puzzle) if problem.has_h() => puzzle,
            ProblemData::Grid(_) | ProblemData::Graph(_) | ProblemData::Puzzle(_) => return None,
        };
        let measure = problem.rules().tile_measure()?;
        let tiles: Vec<String> =
            puzzle.h_terms(measure, problem.board(id)).map(|(tile, _)| tile.to_string()).collect();
        let equation = h_equation(problem, id);
        if tiles.is_empty() {
            return Some(say!(
                self,
                "Every tile is in its place: {equation}",
                "所有数码都已就位：{equation}"
            ));
        }

        let tiles = tiles.join(" ");
        Some(match measure {
            TileHeuristic::Manhattan => say!(
                self,
                "Marked tiles {tiles}, by distance from home: {equation}",
                "标出的数码 {tiles} 各自离目标位置的距离：{equation}"
            ),
            TileHeuristic::Misplaced => say!(
                self,
                "Marked tiles {tiles} are out of place: {equation}",
                "标出的数码 {tiles} 不在目标位置：{equation}"
            ),
        })
    }

    /// Says why there is no path, if that is known without searching.
    pub(super) fn known_unsolvable(self, problem: &Problem) -> Option<String> {
        match problem.data() {
            ProblemData::Grid(_) | ProblemData::Graph(_) => None,
            ProblemData::Puzzle(puzzle) => self.explain_unsolvable(puzzle),
        }
    }

    /// Gives the parity argument that a puzzle has no solution. Returns `None` if it has one.
    ///
    /// An inversion is a pair of tiles whose order differs from the goal's. No move changes whether
    /// their number is odd or even, once the blank's row is added on a board of even width.
    pub fn explain_unsolvable(self, puzzle: Puzzle) -> Option<String> {
        if puzzle.is_solvable() {
            return None;
        }
        let inversions = puzzle.inversions();
        Some(match puzzle.blank_row_distance() {
            None => say!(
                self,
                "There is no path: the count of tile pairs whose order differs from the goal's is odd ({inversions}), and every move keeps it odd.",
                "没有路径：与目标相比，顺序颠倒的数码有 {inversions} 对（逆序数），是奇数，而任何一步都不改变它的奇偶。"
            ),
            Some(rows) => say!(
                self,
                "There is no path: tile pairs whose order differs from the goal's ({inversions}) plus the blank's rows from its place ({rows}) is odd, and every move keeps it odd.",
                "没有路径：相对于目标的逆序数（{inversions}）加上空格与目标相差的行数（{rows}）是奇数，而任何一步都不改变它的奇偶。"
            ),
        })
    }

    /// What a puzzle calls its start or goal board.
    pub fn board_name(self, end: Endpoint) -> String {
        let zh = match end {
            Endpoint::Start => "初始",
            Endpoint::Goal => "目标",
        };
        self.choose(end.to_string(), zh.to_owned())
    }
}

// Labels on the picture of a board.
messages! {
    solution_move_counter(shown: usize, total: usize) => "move {shown} of {total}", "第 {shown} / {total} 步";
    closed_board_label() => "closed", "已关闭";
}
