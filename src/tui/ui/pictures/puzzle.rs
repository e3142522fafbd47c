//! A puzzle's search as boards: the current one over its neighbors, under as many parents as fit.
//! The result shows the solution, move by move.
//!
//! ```text
//!             #4          goal
//!       ┌─────┼─────┐
//!     right  down  left
//!      #5     #1    #6
//! ```

use ratatui::layout::{Position, Rect, Size};

use super::puzzle_card;
use super::puzzle_card::{Card, center};
use super::styled_scene::StyledScene;
use crate::graph::NodeId;
use crate::grid::Endpoint;
use crate::puzzle::Puzzle;
use crate::scene::{NodeContent, Scene};
use crate::search::{Algorithm, NodePath, Outcome, Phase, ShownValues};
use crate::text::{Symbols, Tone, name, strip_name_marks};
use crate::tui::app::App;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::palette::Paint;

/// The rows between two levels: the lines, and the names of the moves.
const LINK: u16 = 2;

pub struct Cards {
    puzzle: Puzzle,
    pub placed: Vec<Placed>,
    goal: Rect,
    /// At the result: how many moves have been made, and how many there are.
    film: Option<[usize; 2]>,
}

pub struct Placed {
    pub area: Rect,
    pub id: NodeId,
    /// The board that it is one move from, and its card if a line joins them.
    from: Option<(NodeId, Option<Rect>)>,
    /// What this round did with it, if it took no new numbers.
    skipped: Option<Outcome>,
    /// In the film, whether it is another board than the one on show.
    is_dim: bool,
}

/// The cards that go side by side.
struct Shelf {
    area: Rect,
    card: Size,
    gap: u16,
}

impl Shelf {
    /// The roomiest that holds four cards across and two down.
    fn fitting(puzzle: Puzzle, area: Rect) -> Option<Self> {
        let shelf = |(frame, gap)| Self { area, card: puzzle_card::size(puzzle.shape, frame), gap };
        let fits = |shelf: &Self| {
            4 * shelf.card.width + 3 * shelf.gap <= area.width
                && 2 * shelf.card.height + LINK <= area.height
        };
        [(1, 4), (1, 2), (1, 1), (0, 1)].into_iter().map(shelf).find(fits)
    }

    fn levels(&self) -> usize {
        usize::from((self.area.height + LINK) / (self.card.height + LINK))
    }

    /// The place of one of `count` cards that are centered on a level.
    fn place(&self, level: usize, index: usize, count: usize) -> Rect {
        let pitch = self.card.width + self.gap;
        let left = self.area.x + (self.area.width + self.gap - count as u16 * pitch) / 2;
        let top = self.area.y + level as u16 * (self.card.height + LINK);
        Rect::new(left + index as u16 * pitch, top, self.card.width, self.card.height)
    }
}

impl Cards {
    /// There are none where two levels do not fit.
    pub fn new(app: &App, scene: &Scene, place: Rect, is_main: bool) -> Option<Self> {
        let puzzle = scene.problem().puzzle()?;
        let spare = u16::from(place.height > 2 * puzzle_card::size(puzzle.shape, 0).height + LINK);
        let area = Rect::new(
            place.x + 1,
            place.y + spare,
            place.width.saturating_sub(1),
            place.height - spare,
        );
        let shelf = Shelf::fitting(puzzle, area)?;
        let focus = app.browsed().filter(|_| is_main && app.quiz().is_none());
        let mut cards = Self { puzzle, placed: Vec::new(), goal: shelf.place(0, 3, 4), film: None };
        match scene
            .paths()
            .map(|[_, shorter]| shorter)
            .or(scene.view.path())
            .filter(|_| focus.is_none())
        {
            Some(path) => cards.place_film(&shelf, path, app.display.film.shown),
            None => cards.place_tree(&shelf, scene, focus),
        }
        Some(cards)
    }

    fn place_tree(&mut self, shelf: &Shelf, scene: &Scene, wanted: Option<NodeId>) {
        let (view, focus) = (&scene.view, scene.focus(wanted));
        let is_expanding =
            scene.current() == Some(focus) && view.moment.phase() != Some(Phase::Pick);
        // A board that has no children yet is shown among its parent's.
        let has_children = is_expanding || !view.children(focus).is_empty();
        let last = view.parent(focus).filter(|_| !has_children).unwrap_or(focus);
        let mut chain: Vec<NodeId> =
            [last].into_iter().chain(view.parents(last)).take(shelf.levels() - 1).collect();
        chain.reverse();
        let mut above = shelf.place(0, 0, 1);
        self.placed.push(Placed {
            area: above,
            id: chain[0],
            from: None,
            skipped: None,
            is_dim: false,
        });
        for (level, &parent) in (1..).zip(&chain) {
            let below: Vec<(NodeId, Option<Outcome>)> = if is_expanding && parent == focus {
                let seen = view
                    .neighbors()
                    .into_iter()
                    .map(|next| (next.id, Some(next.outcome).filter(|outcome| !outcome.marks())));
                seen.chain(scene.asked().iter().map(|&id| (id, None))).collect()
            } else {
                view.children(parent).into_iter().map(|id| (id, None)).collect()
            };
            // The cards hold still while neighbors come one at a time.
            let count = if is_expanding && parent == focus {
                scene.problem().out_edges(focus).count()
            } else {
                below.len()
            };
            let from = Some((parent, Some(above)));
            for (index, (id, skipped)) in below.into_iter().enumerate() {
                let area = shelf.place(level, index, count);
                self.placed.push(Placed { area, id, from, skipped, is_dim: false });
                if chain.get(level) == Some(&id) {
                    above = area;
                }
            }
        }
    }

    /// The board as it moves, over a page of the whole solution.
    fn place_film(&mut self, shelf: &Shelf, path: &NodePath, shown: usize) {
        let shown = shown.min(path.nodes.len() - 1);
        let across = usize::from((shelf.area.width + shelf.gap) / (shelf.card.width + shelf.gap));
        let (page, count) = (across * (shelf.levels() - 1), across.min(path.nodes.len()));
        self.film = Some([shown, path.nodes.len() - 1]);
        self.placed.push(Placed {
            area: shelf.place(0, 0, 1),
            id: path.nodes[shown],
            from: None,
            skipped: None,
            is_dim: false,
        });
        for (index, &id) in path.nodes.iter().enumerate().skip(shown / page * page).take(page) {
            let area = shelf.place(1 + index % page / across, index % across, count);
            let from = index.checked_sub(1).map(|before| (path.nodes[before], None));
            self.placed.push(Placed { area, id, from, skipped: None, is_dim: index != shown });
        }
    }

    pub fn node_at(&self, at: Position) -> Option<NodeId> {
        self.placed.iter().find(|placed| placed.area.contains(at)).map(|placed| placed.id)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, scene: &Scene, is_main: bool) {
        let (lang, problem, shape) = (app.lang, scene.problem(), self.puzzle.shape);
        let title = lang.board_name(Endpoint::Goal);
        Card {
            board: self.puzzle.goal,
            paint: Paint::Goal,
            mark: '★',
            title,
            feet: Vec::new(),
            counted: 0,
        }
        .draw(canvas, self.goal, shape);
        for siblings in self.placed.chunk_by(|a, b| a.from == b.from) {
            siblings[0]
                .from
                .and_then(|(_, above)| above)
                .inspect(|&above| draw_link(canvas, above, siblings));
        }
        let cursor = app.browsed().filter(|_| is_main).or(scene.options.inspected);
        let mut cards =
            Vec::from_iter(self.placed.iter().map(|placed| self.card(app, scene, placed)));
        puzzle_card::match_feet(&mut cards, self.goal.width);
        for (card, &Placed { area, id, from, .. }) in cards.iter().zip(&self.placed) {
            card.draw(canvas, area, shape);
            if let Some(way) =
                from.and_then(|(from, _)| shape.way(problem.board(from), problem.board(id)))
            {
                center(canvas, Rect { y: area.y - 1, ..area }, &lang.direction(way), Paint::Muted);
            }
            if cursor == Some(id) {
                let style = Paint::Cursor.style(canvas.theme);
                canvas.fill_with(Rect { x: area.x - 1, width: 1, ..area }, '[', style);
                canvas.fill_with(Rect { x: area.right(), width: 1, ..area }, ']', style);
            }
        }
        if let (Some([shown, all]), Some(Placed { area, .. })) = (self.film, self.placed.first()) {
            let line = Rect::new(area.x.saturating_sub(5), area.bottom(), area.width + 10, 1);
            center(canvas, line, &lang.move_of(shown, all), Paint::Text(Tone::Current));
        }
    }

    fn card(&self, app: &App, scene: &Scene, &Placed { id, skipped, is_dim, .. }: &Placed) -> Card {
        let (lang, problem) = (app.lang, scene.problem());
        let tile = StyledScene { app, scene: Some(scene) }.tile(id, Paint::Node, None);
        let feet = match (skipped, &tile.content) {
            _ if tile.is_asked => vec!["?".to_owned()],
            (Some(Outcome::Closed), _) => vec![lang.already_closed()],
            (Some(Outcome::Cycle), _) => vec![lang.on_route()],
            (_, NodeContent::Figures(look)) => {
                let Symbols { F, G, H } = Symbols::of(problem.kind());
                let [f, g, h] = problem.shown_values().texts(look.node);
                match problem.shown_values() {
                    ShownValues::OnlyG => vec![format!("{G} {g}"), g],
                    _ if problem.algorithm() == Algorithm::Greedy => {
                        vec![format!("{G} {g} {H} {h}"), format!("{H} {h}"), h]
                    }
                    _ => vec![
                        format!("{F} {f} = {g}+{h}"),
                        format!("{f} = {g}+{h}"),
                        format!("{f}={g}+{h}"),
                        format!("{F} {f}"),
                        f,
                    ],
                }
            }
            _ => vec![scene.tile_text(id).brief()],
        };
        let (paint, mark) = match (tile.is_asked, is_dim) {
            (true, _) => (Paint::Asked, '?'),
            (_, true) => (Paint::Node, ' '),
            _ => (tile.paint, tile.mark),
        };
        Card {
            board: problem.board(id),
            paint,
            mark,
            title: strip_name_marks(&name(problem, id)),
            feet,
            counted: scene.counted_tiles(id),
        }
    }
}

/// The lines from a card to those under it.
fn draw_link(canvas: &mut Canvas, above: Rect, below: &[Placed]) {
    let middle = |area: Rect| area.x + (area.width - 1) / 2;
    let (stem, tops) =
        (middle(above), Vec::from_iter(below.iter().map(|placed| middle(placed.area))));
    let (left, right) = (tops[0].min(stem), tops[tops.len() - 1].max(stem));
    for x in left..=right {
        let glyphs = match (x == stem, tops.contains(&x)) {
            (true, true) => ['├', '┼', '┤', '│'],
            (true, false) => ['└', '┴', '┘', '│'],
            (false, true) => ['┌', '┬', '┐', '│'],
            (false, false) => ['─'; 4],
        };
        let glyph =
            glyphs[if left == right { 3 } else { usize::from(x > left) + usize::from(x == right) }];
        canvas.fill_with(
            Rect::new(x, above.bottom(), 1, 1),
            glyph,
            Paint::Edge.style(canvas.theme),
        );
    }
}
