//! Changing a puzzle's start or goal, by keyboard and by mouse.

use crate::grid::generate::SeededRng;
use crate::grid::{Direction, Endpoint, Pos};
use crate::mapfile::{Bilingual, DraftInstance};
use crate::puzzle;
use crate::puzzle::{Board, Puzzle};
use crate::text::{Lang, in_both_languages};
use crate::tui::app::action::{Edit, Pointer};
use crate::tui::app::dialogs::prompt_purpose::PromptPurpose;
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::Effect;

const MAX_SHUFFLES: usize = 10_000;

/// A place on one of the two boards. For the mouse it is a `Pos`: the place, and then the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub end: Endpoint,
    pub place: usize,
}

impl Slot {
    pub fn pos(self) -> Pos {
        Pos::new(self.place as u16, self.end as u16)
    }

    fn at(pos: Pos) -> Self {
        Self { end: if pos.y == 0 { Endpoint::Start } else { Endpoint::Goal }, place: pos.x.into() }
    }
}

pub struct PuzzleEditor {
    pub cursor: Slot,
    /// The first of two tiles to swap.
    pub held: Option<Slot>,
}

impl PuzzleEditor {
    /// With the cursor on a tile that can slide.
    pub fn new(puzzle: Puzzle) -> Self {
        let place = puzzle.shape.neighbors(puzzle.start).last().map_or(0, Board::blank);
        Self { cursor: Slot { end: Endpoint::Start, place }, held: None }
    }

    pub fn follow(&mut self, puzzle: Puzzle) {
        (self.cursor.place, self.held) = (self.cursor.place.min(puzzle.shape.places() - 1), None);
    }

    /// The goal is right of the start.
    pub fn move_cursor(&mut self, direction: Direction, Puzzle { shape, .. }: Puzzle) {
        let Slot { end, place } = self.cursor;
        self.cursor = match (shape.beside(place, direction), direction, end) {
            (Some(place), ..) => Slot { end, place },
            (_, Direction::Right, Endpoint::Start) => {
                Slot { end: Endpoint::Goal, place: place + 1 - shape.width }
            }
            (_, Direction::Left, Endpoint::Goal) => {
                Slot { end: Endpoint::Start, place: place + shape.width - 1 }
            }
            _ => self.cursor,
        };
    }

    pub fn apply(&mut self, edit: Edit, puzzle: Puzzle, state: &DocumentState) -> Vec<Effect> {
        match (edit, self.held.take()) {
            (Edit::Swap, Some(held)) if held == self.cursor => Vec::new(),
            (Edit::Swap, Some(held)) if held.end == self.cursor.end => {
                swap(state, puzzle, held, self.cursor.place)
            }
            (Edit::Swap, _) => {
                self.held = Some(self.cursor);
                let tile = tile_name(puzzle.board(self.cursor.end).tile(self.cursor.place));
                vec![Effect::note(|lang| lang.swap_with(&tile))]
            }
            (Edit::Shuffle, _) => vec![Effect::Ask(PromptPurpose::Shuffle, "10".to_owned())],
            (Edit::Put(end), _) => {
                vec![Effect::Ask(PromptPurpose::Board(end), puzzle.shape.spell(puzzle.board(end)))]
            }
            _ => self.slide(puzzle, state),
        }
    }

    /// A click slides a tile, and a drag swaps it with the one where it ends.
    pub fn point(
        &mut self,
        pointer: Pointer,
        puzzle: Puzzle,
        state: &DocumentState,
    ) -> Vec<Effect> {
        match (pointer, self.held) {
            (Pointer::Press(pos), _) => {
                (self.cursor, self.held) = (Slot::at(pos), Some(Slot::at(pos)))
            }
            (Pointer::DragTo(pos), Some(held)) if Slot::at(pos).end == held.end => {
                self.cursor = Slot::at(pos)
            }
            (Pointer::Release, Some(held)) => {
                return self.apply(
                    if held == self.cursor { Edit::ToggleWall } else { Edit::Swap },
                    puzzle,
                    state,
                );
            }
            _ => {}
        }
        Vec::new()
    }

    fn slide(&self, puzzle: Puzzle, state: &DocumentState) -> Vec<Effect> {
        let blank = puzzle.board(self.cursor.end).blank();
        if puzzle.shape.distance(self.cursor.place, blank) == 1 {
            swap(state, puzzle, self.cursor, blank)
        } else {
            vec![Effect::note(Lang::not_beside_blank)]
        }
    }
}

fn tile_name(tile: u8) -> String {
    if tile == 0 { "_".to_owned() } else { tile.to_string() }
}

fn swap(
    state: &DocumentState,
    puzzle: Puzzle,
    Slot { end, place }: Slot,
    other: usize,
) -> Vec<Effect> {
    let board = puzzle.board(end);
    let [a, b] = [place, other].map(|place| board.tile(place));
    let is_slide = a.min(b) == 0 && puzzle.shape.distance(place, other) == 1;
    let told = |lang: Lang| {
        if is_slide { lang.slid(a.max(b)) } else { lang.swapped(&tile_name(a), &tile_name(b)) }
    };
    edit(state, puzzle.with(end, board.swapped(place, other)), told)
}

/// The change, with the reason if it leaves no path.
fn edit(state: &DocumentState, puzzle: Puzzle, told: impl Fn(Lang) -> String) -> Vec<Effect> {
    let told = in_both_languages(|lang| {
        lang.join(&[told(lang), lang.unsolvable(puzzle).unwrap_or_default()])
    });
    vec![
        Effect::Edit(state.with(|state| state.file.instance = DraftInstance::Puzzle(puzzle))),
        Effect::Tell(told),
    ]
}

/// The start is the seed, so that each shuffle gives another board.
pub fn shuffle(state: &DocumentState, moves: u64) -> Result<Vec<Effect>, Bilingual> {
    let Some(puzzle) = state.file.puzzle() else { return Ok(Vec::new()) };
    let moves = usize::try_from(moves).ok().filter(|&moves| moves <= MAX_SHUFFLES);
    let moves = moves.ok_or_else(|| in_both_languages(|lang| lang.too_many_moves(MAX_SHUFFLES)))?;
    let start = puzzle.shuffled(moves, &mut SeededRng::new(puzzle.start.0));
    Ok(edit(state, Puzzle { start, ..puzzle }, |lang| lang.shuffled(moves)))
}

pub fn type_board(
    state: &DocumentState,
    end: Endpoint,
    text: &str,
) -> Result<Vec<Effect>, Bilingual> {
    let Some(puzzle) = state.file.puzzle() else { return Ok(Vec::new()) };
    let (shape, board) =
        puzzle::parse(text).map_err(|why| in_both_languages(|lang| lang.bad_board(&why)))?;
    Ok(edit(state, puzzle.resized(shape).with(end, board), |_| String::new()))
}
