//! Edits the start board and the goal board of a sliding puzzle, which are drawn side by side.
//!
//! The user can slide a tile, swap any two tiles, shuffle the start, or type a whole board. A swap
//! can make the puzzle unsolvable, and the status message then says why.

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

const MAX_SHUFFLE_MOVES: usize = 10_000;
const SUGGESTED_SHUFFLE_MOVES: usize = 10;
/// The tile number that stands for the blank.
const BLANK: u8 = 0;

/// A position on one of the two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Which board it is on.
    pub endpoint: Endpoint,
    /// The position on that board, counted row by row.
    pub place: usize,
}

impl Slot {
    /// Encodes the slot for a mouse action, which carries a `Pos`. The x is the position, and the y
    /// is 0 for the start board and 1 for the goal board.
    pub fn pos(self) -> Pos {
        Pos::new(self.place as u16, self.endpoint as u16)
    }

    /// Decodes the `Pos` of a mouse action.
    fn from_pos(pos: Pos) -> Self {
        let endpoint = if pos.y == 0 { Endpoint::Start } else { Endpoint::Goal };
        Self { endpoint, place: pos.x.into() }
    }
}

/// The cursor on a puzzle's two boards.
pub struct PuzzleEditor {
    pub cursor: Slot,
    /// The tile that has been picked up, as the first of two to swap.
    pub held: Option<Slot>,
}

impl PuzzleEditor {
    /// An editor with its cursor on a tile that can slide.
    pub(super) fn new(puzzle: Puzzle) -> Self {
        // After any move, the blank is where a tile that could slide used to be.
        let place = puzzle.shape.neighbors(puzzle.start).last().map_or(0, Board::blank_slot);
        Self { cursor: Slot { endpoint: Endpoint::Start, place }, held: None }
    }

    /// Keeps the cursor on the board, which may have become smaller, and drops the held tile.
    pub(super) fn keep_cursor_valid(&mut self, puzzle: Puzzle) {
        self.cursor.place = self.cursor.place.min(puzzle.shape.slot_count() - 1);
        self.held = None;
    }

    /// Moves the cursor. It crosses between the boards, since the goal is right of the start.
    pub(super) fn move_cursor(&mut self, direction: Direction, puzzle: Puzzle) {
        let Slot { endpoint, place } = self.cursor;
        let width = puzzle.shape.width;

        if let Some(adjacent) = puzzle.shape.neighbor_slot(place, direction) {
            self.cursor.place = adjacent;
        } else if direction == Direction::Right && endpoint == Endpoint::Start {
            self.cursor = Slot { endpoint: Endpoint::Goal, place: place + 1 - width };
        } else if direction == Direction::Left && endpoint == Endpoint::Goal {
            self.cursor = Slot { endpoint: Endpoint::Start, place: place + width - 1 };
        }
    }

    /// Handles an editing key. Every key drops the held tile.
    pub(super) fn apply(
        &mut self,
        edit: Edit,
        puzzle: Puzzle,
        state: &DocumentState,
    ) -> Vec<Effect> {
        let held = self.held.take();
        match edit {
            Edit::Swap => self.pick_up_or_swap(held, puzzle, state),
            Edit::Shuffle => {
                vec![Effect::PromptWithSuggestion(
                    PromptPurpose::Shuffle,
                    SUGGESTED_SHUFFLE_MOVES.to_string(),
                )]
            }
            Edit::Put(endpoint) => {
                let board_text = puzzle.shape.format_board(puzzle.board(endpoint));
                vec![Effect::PromptWithSuggestion(PromptPurpose::Board(endpoint), board_text)]
            }
            _ => self.slide(puzzle, state),
        }
    }

    /// A click slides a tile, and a drag swaps it with the tile where the drag ends.
    pub(super) fn handle_pointer(
        &mut self,
        pointer: Pointer,
        puzzle: Puzzle,
        state: &DocumentState,
    ) -> Vec<Effect> {
        match (pointer, self.held) {
            (Pointer::Press(pos), _) => {
                self.cursor = Slot::from_pos(pos);
                self.held = Some(self.cursor);
            }
            (Pointer::DragTo(pos), Some(held)) if Slot::from_pos(pos).endpoint == held.endpoint => {
                self.cursor = Slot::from_pos(pos);
            }
            (Pointer::Release, Some(held)) => {
                self.held = None;
                return if held == self.cursor {
                    self.slide(puzzle, state)
                } else {
                    self.pick_up_or_swap(Some(held), puzzle, state)
                };
            }
            _ => {}
        }
        Vec::new()
    }

    /// Swaps the tile at the cursor with the held tile, if that is on the same board. Otherwise it
    /// picks up the tile at the cursor.
    fn pick_up_or_swap(
        &mut self,
        held: Option<Slot>,
        puzzle: Puzzle,
        state: &DocumentState,
    ) -> Vec<Effect> {
        match held {
            Some(held) if held == self.cursor => Vec::new(),
            Some(held) if held.endpoint == self.cursor.endpoint => {
                swap(state, puzzle, held, self.cursor.place)
            }
            _ => {
                self.held = Some(self.cursor);
                let tile = tile_name(puzzle.board(self.cursor.endpoint).tile(self.cursor.place));
                vec![Effect::note(|lang| lang.ask_tile_to_swap(&tile))]
            }
        }
    }

    /// Slides the tile at the cursor into the blank, if it is next to it.
    fn slide(&self, puzzle: Puzzle, state: &DocumentState) -> Vec<Effect> {
        let blank_place = puzzle.board(self.cursor.endpoint).blank_slot();
        if puzzle.shape.distance(self.cursor.place, blank_place) == 1 {
            swap(state, puzzle, self.cursor, blank_place)
        } else {
            vec![Effect::note(Lang::not_beside_blank)]
        }
    }
}

fn tile_name(tile: u8) -> String {
    if tile == BLANK { "_".to_owned() } else { tile.to_string() }
}

/// Swaps two tiles of one board. If that is a legal move, the message calls it a slide.
fn swap(state: &DocumentState, puzzle: Puzzle, slot: Slot, other_place: usize) -> Vec<Effect> {
    let board = puzzle.board(slot.endpoint);
    let first = board.tile(slot.place);
    let second = board.tile(other_place);
    let is_slide =
        (first == BLANK || second == BLANK) && puzzle.shape.distance(slot.place, other_place) == 1;

    let describe = |lang: Lang| {
        if is_slide {
            lang.slid_tile(if first == BLANK { second } else { first })
        } else {
            lang.swapped_tiles(&tile_name(first), &tile_name(second))
        }
    };
    replace_puzzle(
        state,
        puzzle.with_board(slot.endpoint, board.swapped(slot.place, other_place)),
        describe,
    )
}

/// The effects of an edit. If the new puzzle is unsolvable, the message adds the reason.
fn replace_puzzle(
    state: &DocumentState,
    puzzle: Puzzle,
    describe: impl Fn(Lang) -> String,
) -> Vec<Effect> {
    let description = in_both_languages(|lang| {
        lang.join_sentences(&[describe(lang), lang.explain_unsolvable(puzzle).unwrap_or_default()])
    });
    let edited = state.with(|state| state.file.instance = DraftInstance::Puzzle(puzzle));
    vec![Effect::Edit(edited), Effect::DescribeEdit(description)]
}

/// Replaces the start board with one that is shuffled by this many random moves.
pub fn shuffle(state: &DocumentState, moves: u64) -> Result<Vec<Effect>, Bilingual> {
    let Some(puzzle) = state.file.puzzle() else { return Ok(Vec::new()) };
    let moves = match usize::try_from(moves) {
        Ok(moves) if moves <= MAX_SHUFFLE_MOVES => moves,
        _ => return Err(in_both_languages(|lang| lang.too_many_moves(MAX_SHUFFLE_MOVES))),
    };

    // The current start board is the seed, so that each shuffle gives a different board.
    let mut rng = SeededRng::new(puzzle.start.0);
    let start = puzzle.shuffled(moves, &mut rng);
    Ok(replace_puzzle(state, Puzzle { start, ..puzzle }, |lang| lang.shuffled_board(moves)))
}

/// Replaces the start or the goal with a typed board, which may change the size of the puzzle.
pub fn set_board(
    state: &DocumentState,
    endpoint: Endpoint,
    text: &str,
) -> Result<Vec<Effect>, Bilingual> {
    let Some(puzzle) = state.file.puzzle() else { return Ok(Vec::new()) };
    let (shape, board) =
        puzzle::parse(text).map_err(|error| in_both_languages(|lang| lang.board_error(&error)))?;
    Ok(replace_puzzle(state, puzzle.resized(shape).with_board(endpoint, board), |_| String::new()))
}
