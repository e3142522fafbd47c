//! The keys that work now, as many as fit. A click on one presses it.

use ratatui::layout::{Position, Rect};

use crate::text::interface::keys;
use crate::tui::app::App;
use crate::tui::app::action::{Action, DisplaySwitch, Navigation};
use crate::tui::app::keys::key::Key;
use crate::tui::app::keys::keymap::Binding;
use crate::tui::ui::canvas::{Canvas, spell_out_symbols, text_width};
use crate::tui::ui::palette::Paint;

/// A run of text, with the key that a click on it presses.
struct Piece {
    text: String,
    paint: Paint,
    key: Key,
}

fn hint(app: &App, binding: &Binding) -> Vec<Piece> {
    let gap = if binding.keys.len() > 2 { "" } else { " " };
    let mut pieces: Vec<Piece> = binding
        .keys
        .iter()
        .map(|&(key, _)| Piece { text: format!("{key}{gap}"), paint: Paint::BarBold, key })
        .collect();
    let Some(&(key, action)) = binding.keys.last() else { return pieces };
    let label = if action == Action::Go(Navigation::Play) && app.player.is_playing() {
        keys::PAUSE
    } else if action == Action::Switch(DisplaySwitch::Tree) && app.wants_tree() {
        keys::NO_TREE
    } else {
        binding.label
    };
    let word = spell_out_symbols(app, &label.word(app.lang, app.kind()));
    pieces.push(Piece {
        text: format!("{}{word}  ", if gap.is_empty() { " " } else { "" }),
        paint: Paint::Bar,
        key,
    });
    pieces
}

fn pieces(app: &App, area: Rect) -> Vec<(Rect, Piece)> {
    let mut hints: Vec<(u8, Vec<Piece>)> = app
        .bindings()
        .filter_map(|binding| Some(((binding.offer)(app)?, hint(app, binding))))
        .collect();
    let total = |hints: &[(u8, Vec<Piece>)]| {
        hints
            .iter()
            .flat_map(|(_, pieces)| pieces)
            .map(|piece| text_width(&piece.text))
            .sum::<u16>()
    };
    // The last hint's trailing spaces may fall off the edge.
    while total(&hints) > area.width + 1 {
        let Some(least_needed) = (0..hints.len()).max_by_key(|&index| hints[index].0) else {
            break;
        };
        hints.remove(least_needed);
    }
    let mut x = area.x + 1;
    let place = |piece: Piece| {
        let place = Rect { x, width: text_width(&piece.text), ..area };
        x = place.right();
        (place, piece)
    };
    hints.into_iter().flat_map(|(_, pieces)| pieces).map(place).collect()
}

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    canvas.fill(area, Paint::Bar);
    pieces(app, area)
        .into_iter()
        .for_each(|(place, piece)| canvas.line(place, &piece.text, piece.paint));
}

pub fn key_at(app: &App, area: Rect, at: Position) -> Option<Key> {
    pieces(app, area).into_iter().find(|(place, _)| place.contains(at)).map(|(_, piece)| piece.key)
}
