//! Draws a puzzle's search as boards, each on a card (see `puzzle_card`).
//!
//! During the search, the current board is above its neighbors and below as many of its ancestors
//! as fit. At the result, the top card plays the solution, and the cards below it list the moves.
//!
//! ```text
//!        during the search                       at the result
//!
//!             #4          goal                     #4          goal
//!       ┌─────┼─────┐                          move 1 of 5
//!     right  down  left                        up    up   left
//!      #5     #1    #6                   #1    #4    #7    #9
//! ```

use ratatui::layout::{Position, Rect, Size};

use super::branches;
use super::puzzle_card::{self, Card, write_centered};
use super::styled_scene::StyledScene;
use crate::graph::NodeId;
use crate::grid::Endpoint;
use crate::puzzle::{Puzzle, Shape};
use crate::scene::{NodeContent, Scene};
use crate::search::{NodePath, Outcome, Phase, Problem, ProblemData, ScoredNode, ShownValues};
use crate::text::{Lang, Symbols, Tone, node_name, strip_name_marks};
use crate::tui::app::App;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;

/// The rows between two levels of cards: one for the connecting lines, one for the moves' names.
const ROWS_BETWEEN_LEVELS: u16 = 2;
/// The blank can move in four directions, so a level must have room for four cards.
const MAX_NEIGHBORS: u16 = 4;

/// The boards to show, and where on the screen their cards go.
pub struct PuzzlePicture {
    puzzle: Puzzle,
    /// The top card comes first, and siblings are next to each other.
    pub placed: Vec<PlacedCard>,
    goal_area: Rect,
    /// It is `None` unless the solution is being played.
    playback: Option<PlaybackProgress>,
}

struct PlaybackProgress {
    moves_made: usize,
    move_count: usize,
}

/// One board's card, with its area on the screen.
pub struct PlacedCard {
    pub area: Rect,
    pub id: NodeId,
    /// The board that is one move before this one.
    parent: Option<NodeId>,
    /// The area of the parent's card, if a line connects the two.
    parent_area: Option<Rect>,
    /// Why this round skipped the board, if it is a neighbor that got no new values.
    skip_reason: Option<Outcome>,
    /// Whether it is a step of the solution other than the one being played.
    is_dimmed: bool,
}

impl PlacedCard {
    /// A card with no parent and nothing special about it.
    fn new(area: Rect, id: NodeId) -> Self {
        Self { area, id, parent: None, parent_area: None, skip_reason: None, is_dimmed: false }
    }
}

/// Divides an area into levels, which are rows of equally sized cards.
struct CardGrid {
    area: Rect,
    card_size: Size,
    /// The columns between two cards.
    gap: u16,
}

impl CardGrid {
    /// The roomiest grid that holds two levels of four cards, or `None` if none does.
    fn best_fit(shape: Shape, area: Rect) -> Option<Self> {
        for (frame_width, gap) in [(1, 4), (1, 2), (1, 1), (0, 1)] {
            let card_size = puzzle_card::size(shape, frame_width);
            let width = MAX_NEIGHBORS * card_size.width + (MAX_NEIGHBORS - 1) * gap;
            let height = 2 * card_size.height + ROWS_BETWEEN_LEVELS;
            if width <= area.width && height <= area.height {
                return Some(Self { area, card_size, gap });
            }
        }
        None
    }

    fn level_count(&self) -> usize {
        let level_height = self.card_size.height + ROWS_BETWEEN_LEVELS;
        usize::from((self.area.height + ROWS_BETWEEN_LEVELS) / level_height)
    }

    fn cards_per_level(&self) -> usize {
        usize::from((self.area.width + self.gap) / (self.card_size.width + self.gap))
    }

    /// The area of one of `count` cards that are centered together on a level.
    fn card_area(&self, level: usize, index: usize, count: usize) -> Rect {
        let Size { width, height } = self.card_size;
        let pitch = width + self.gap;
        let left = self.area.x + (self.area.width + self.gap - count as u16 * pitch) / 2;
        let top = self.area.y + level as u16 * (height + ROWS_BETWEEN_LEVELS);
        Rect::new(left + index as u16 * pitch, top, width, height)
    }

    fn top_center(&self) -> Rect {
        self.card_area(0, 0, 1)
    }

    fn top_right(&self) -> Rect {
        let count = usize::from(MAX_NEIGHBORS);
        self.card_area(0, count - 1, count)
    }
}

impl PuzzlePicture {
    /// Returns `None` if two levels of cards do not fit.
    ///
    /// `is_main` is false for the second of two compared searches, which has no cursor.
    pub fn new(app: &App, scene: &Scene, bounds: Rect, is_main: bool) -> Option<Self> {
        let puzzle = match scene.problem().data() {
            ProblemData::Puzzle(puzzle) => puzzle,
            ProblemData::Grid(_) | ProblemData::Graph(_) => return None,
        };
        let min_height = 2 * puzzle_card::size(puzzle.shape, 0).height + ROWS_BETWEEN_LEVELS;
        let top_margin = if bounds.height > min_height { 1 } else { 0 };
        let area = Rect::new(
            bounds.x + 1,
            bounds.y + top_margin,
            bounds.width.saturating_sub(1),
            bounds.height - top_margin,
        );
        let grid = CardGrid::best_fit(puzzle.shape, area)?;

        let browsed =
            if is_main && app.quiz().is_none() { app.node_cursor_selection() } else { None };
        let solution = match scene.compared_paths() {
            Some([_, shorter]) => Some(shorter),
            None => scene.view.path(),
        };
        let mut cards =
            Self { puzzle, placed: Vec::new(), goal_area: grid.top_right(), playback: None };
        match solution {
            Some(path) if browsed.is_none() => {
                cards.place_solution(&grid, path, app.display.playback.moves_shown);
            }
            _ => cards.place_tree(&grid, scene, scene.focus(browsed)),
        }
        Some(cards)
    }

    /// Places a chain of ancestors that leads down to `focus`, each above all of its children.
    fn place_tree(&mut self, grid: &CardGrid, scene: &Scene, focus: NodeId) {
        let view = &scene.view;
        let is_expanding =
            scene.current() == Some(focus) && view.moment.phase() != Some(Phase::Pick);

        // A board that has no children yet is shown among its siblings, on the last level.
        let has_children = is_expanding || !view.children(focus).is_empty();
        let last_parent = if has_children { focus } else { view.parent(focus).unwrap_or(focus) };
        let mut parents: Vec<NodeId> = std::iter::once(last_parent)
            .chain(view.ancestors(last_parent))
            .take(grid.level_count() - 1)
            .collect();
        parents.reverse();

        let mut parent_area = grid.top_center();
        self.placed.push(PlacedCard::new(parent_area, parents[0]));
        for (level, &parent) in (1..).zip(&parents) {
            let (children, slot_count) = if is_expanding && parent == focus {
                // Every neighbor has a slot in advance, so cards hold still as more appear.
                (neighbors_so_far(scene), scene.problem().out_edges(focus).count())
            } else {
                let children: Vec<ChildBoard> =
                    view.children(parent).into_iter().map(ChildBoard::new).collect();
                let count = children.len();
                (children, count)
            };

            let mut next_parent_area = parent_area;
            for (index, ChildBoard { id, skip_reason }) in children.into_iter().enumerate() {
                let area = grid.card_area(level, index, slot_count);
                self.placed.push(PlacedCard {
                    parent: Some(parent),
                    parent_area: Some(parent_area),
                    skip_reason,
                    ..PlacedCard::new(area, id)
                });
                if parents.get(level) == Some(&id) {
                    next_parent_area = area;
                }
            }
            parent_area = next_parent_area;
        }
    }

    /// Places the board after `moves_made` moves, above the page of the solution that contains it.
    fn place_solution(&mut self, grid: &CardGrid, path: &NodePath, moves_made: usize) {
        let move_count = path.nodes.len() - 1;
        let moves_made = moves_made.min(move_count);
        self.playback = Some(PlaybackProgress { moves_made, move_count });
        self.placed.push(PlacedCard::new(grid.top_center(), path.nodes[moves_made]));

        let per_level = grid.cards_per_level();
        let per_page = per_level * (grid.level_count() - 1);
        let page_start = moves_made / per_page * per_page;
        let slot_count = per_level.min(path.nodes.len());
        for (index, &id) in path.nodes.iter().enumerate().skip(page_start).take(per_page) {
            let level = 1 + (index - page_start) / per_level;
            let area = grid.card_area(level, index % per_level, slot_count);
            self.placed.push(PlacedCard {
                parent: index.checked_sub(1).map(|previous| path.nodes[previous]),
                is_dimmed: index != moves_made,
                ..PlacedCard::new(area, id)
            });
        }
    }

    pub fn node_at(&self, position: Position) -> Option<NodeId> {
        self.placed.iter().find(|placed| placed.area.contains(position)).map(|placed| placed.id)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: &Scene, is_main: bool) {
        self.draw_goal(canvas, app.lang);
        let are_siblings = |left: &PlacedCard, right: &PlacedCard| {
            left.parent == right.parent && left.parent_area == right.parent_area
        };
        for siblings in self.placed.chunk_by(are_siblings) {
            if let Some(parent_area) = siblings[0].parent_area {
                let areas: Vec<Rect> = siblings.iter().map(|placed| placed.area).collect();
                branches::draw(canvas, parent_area, &areas);
            }
        }

        let browsed = if is_main { app.node_cursor_selection() } else { None };
        let cursor = browsed.or(scene.options.inspected);
        let mut cards: Vec<Card> =
            self.placed.iter().map(|placed| card_for(app, scene, placed)).collect();
        puzzle_card::unify_captions(&mut cards, self.goal_area.width);
        for (card, placed) in cards.iter().zip(&self.placed) {
            card.draw(canvas, placed.area, self.puzzle.shape);
            self.draw_move_name(canvas, app.lang, scene.problem(), placed);
            if cursor == Some(placed.id) {
                canvas.draw_cursor_around(placed.area);
            }
        }
        self.draw_playback_progress(canvas, app.lang);
    }

    fn draw_goal(&self, canvas: &mut Canvas, lang: Lang) {
        let card = Card {
            board: self.puzzle.goal,
            paint: Paint::Goal,
            mark: '★',
            title: lang.board_name(Endpoint::Goal),
            captions: Vec::new(),
            counted_tiles: 0,
        };
        card.draw(canvas, self.goal_area, self.puzzle.shape);
    }

    /// Writes above a card the direction in which the blank moved to reach it.
    fn draw_move_name(
        &self,
        canvas: &mut Canvas,
        lang: Lang,
        problem: &Problem,
        placed: &PlacedCard,
    ) {
        let Some(parent) = placed.parent else { return };
        let shape = self.puzzle.shape;
        if let Some(direction) =
            shape.move_direction(problem.board(parent), problem.board(placed.id))
        {
            let row_above = Rect { y: placed.area.y - 1, ..placed.area };
            write_centered(canvas, row_above, &lang.direction_name(direction), Paint::Muted);
        }
    }

    /// Writes below the top card how many of the solution's moves have been made.
    fn draw_playback_progress(&self, canvas: &mut Canvas, lang: Lang) {
        // The text may be this many columns wider than the card, on each side.
        const OVERHANG: u16 = 5;

        let Some(PlaybackProgress { moves_made, move_count }) = self.playback else { return };
        let Some(PlacedCard { area, .. }) = self.placed.first() else { return };
        let row_below =
            Rect::new(area.x.saturating_sub(OVERHANG), area.bottom(), area.width + 2 * OVERHANG, 1);
        let text = lang.solution_move_counter(moves_made, move_count);
        write_centered(canvas, row_below, &text, Paint::Text(Tone::Current));
    }
}

/// A board that goes below its parent, before its card's area is known.
struct ChildBoard {
    id: NodeId,
    skip_reason: Option<Outcome>,
}

impl ChildBoard {
    fn new(id: NodeId) -> Self {
        Self { id, skip_reason: None }
    }
}

/// The current board's neighbors that have been examined, and then those that are asked about.
fn neighbors_so_far(scene: &Scene) -> Vec<ChildBoard> {
    let mut children = Vec::new();
    for neighbor in scene.view.neighbors() {
        let skip_reason = if neighbor.outcome.marks() { None } else { Some(neighbor.outcome) };
        children.push(ChildBoard { id: neighbor.id, skip_reason });
    }
    children.extend(scene.asked().iter().copied().map(ChildBoard::new));
    children
}

fn card_for(app: &App, scene: &Scene, placed: &PlacedCard) -> Card {
    let id = placed.id;
    let problem = scene.problem();
    let tile = StyledScene { app, scene: Some(scene) }.tile(id, Paint::Node, None);

    let captions = match (placed.skip_reason, &tile.content) {
        _ if tile.is_asked => vec!["?".to_owned()],
        (Some(Outcome::Closed), _) => vec![app.lang.closed_board_label()],
        (Some(Outcome::Cycle), _) => vec![app.lang.on_route_label()],
        (_, NodeContent::SearchValues(state)) => value_captions(problem, state.node),
        _ => vec![scene.tile_text(id).into_single_text()],
    };
    let (paint, mark) = if tile.is_asked {
        (Paint::Asked, '?')
    } else if placed.is_dimmed {
        (Paint::Node, ' ')
    } else {
        (tile.paint, tile.mark)
    };
    Card {
        board: problem.board(id),
        paint,
        mark,
        title: strip_name_marks(&node_name(problem, id)),
        captions,
        counted_tiles: scene.counted_tiles(id),
    }
}

/// The ways to write a board's F, G and H, from the longest to the shortest.
fn value_captions(problem: &Problem, node: ScoredNode) -> Vec<String> {
    let Symbols { F, G, H } = Symbols::of(problem.kind());
    let [f, g, h] = problem.shown_values().column_texts(node);
    match problem.shown_values() {
        ShownValues::OnlyG => vec![format!("{G} {g}"), g],
        ShownValues::All if problem.algorithm().f_is_h() => {
            vec![format!("{G} {g} {H} {h}"), format!("{H} {h}"), h]
        }
        ShownValues::All => vec![
            format!("{F} {f} = {g}+{h}"),
            format!("{f} = {g}+{h}"),
            format!("{f}={g}+{h}"),
            format!("{F} {f}"),
            f,
        ],
    }
}
