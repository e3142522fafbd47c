//! Assertions that read a drawn screen back, and compare it with the search that it should show.
//!
//! Those that check a picture return how many nodes they checked, so that a randomized test can
//! tell that it has covered enough.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Tui, fit_to_window};
use crate::graph_layout::{TileDetail, tile_name};
use crate::scene::{Scene, TreeRowKind};
use crate::search::{Moment, NodeValue, ProblemData, View};
use crate::text::{Tone, strip_name_marks};
use crate::tui::app::App;
use crate::tui::app::camera::DetailLevel;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::ui::pictures::Picture;
use crate::tui::ui::pictures::graph_placement::GraphPlacement;
use crate::tui::ui::pictures::grid_scale::GridPlacement;
use crate::tui::ui::pictures::puzzle::PuzzlePicture;
use crate::tui::ui::pictures::tree::TreePicture;
use crate::tui::ui::pictures::tree_outline::OutlinePicture;

/// The words in an area of the screen, in reading order.
pub(super) fn words_in(buffer: &Buffer, area: Rect) -> Vec<String> {
    let mut text = String::new();
    for row in area.rows() {
        for at in row.positions() {
            let is_under_wide_character =
                at.x > row.x && buffer[(at.x - 1, at.y)].symbol().width() > 1;
            if !is_under_wide_character {
                text += buffer[at].symbol();
            }
        }
        text.push(' ');
    }
    text.split_whitespace().map(str::to_owned).collect()
}

/// Asserts that the step's note and each sentence of its narration are on screen, in full or in
/// one of their shorter forms. Spaces are ignored, because Chinese can wrap anywhere.
pub(super) fn assert_narration_is_complete(tui: &mut Tui) {
    let screen = tui.words().replace(' ', "");
    let app = &tui.app;
    let view = app.view_of(app.main_search().unwrap());

    let mut sentences = app.lang.narrate(&view);
    sentences.retain(|sentence| sentence.tone != Tone::Heading);
    if let Some(note) = app.notes().at(view.moment) {
        sentences.push(Tone::Note.sentence(app.lang.localize(note)));
    }

    for sentence in &sentences {
        let mut forms = sentence.shorter_forms.iter().chain([&sentence.text]);
        let is_shown = forms.any(|form| screen.contains(&strip_name_marks(form).replace(' ', "")));
        assert!(is_shown, "at {:?} loses: {}", view.moment, sentence.text);
    }
}

/// Asserts that the screen has none of the symbols and list names of grids. No node may be called
/// F, G or H.
pub(super) fn assert_uses_textbook_notation(tui: &mut Tui) {
    let screen = tui.screen();
    for word in screen.split(|character: char| !character.is_ascii_alphanumeric()) {
        assert!(!["F", "G", "H", "OpenList", "CloseList"].contains(&word), "{word} on\n{screen}");
    }
}

/// Asserts that the picture in each pane shows the values of that pane's search.
pub(super) fn assert_pictures_match_searches(tui: &mut Tui) -> usize {
    let buffer = tui.buffer();
    let Some(layout) = fit_to_window(&mut tui.app, tui.area) else { return 0 };
    let app = &tui.app;
    if !shows_search_values(app) {
        return 0;
    }

    let mut checked = 0;
    for ((pane, timeline), scene) in layout.panes.iter().zip(app.searches.sides()).zip(app.scenes())
    {
        let view = app.view_of(timeline);
        checked += match &pane.picture {
            Picture::Grid(placement) => assert_grid_cells_match(&buffer, placement, &view),
            Picture::Graph(placement) => {
                assert_edge_costs_match(&buffer, placement, &scene.view);
                assert_graph_nodes_match(&buffer, placement, &scene)
            }
            Picture::Tree(tree) => assert_tree_nodes_match(&buffer, tree, &view),
            Picture::TreeOutline(outline) => assert_tree_rows_match(&buffer, outline, &view),
            Picture::PuzzleBoards(boards) => assert_puzzle_boards_match(&buffer, boards, &view),
            Picture::PuzzleEditor(_) | Picture::TooLarge(_) => 0,
        };
    }
    checked
}

/// Whether the pictures are visible, with the search's own F, G and H in them.
fn shows_search_values(app: &App) -> bool {
    let is_covered = matches!(
        app.key_context(),
        KeyContext::Help | KeyContext::MapPicker | KeyContext::Notes | KeyContext::Skills
    );
    let shows_other_numbers = app.overlay().is_some()
        || app.view_options(0).hides_search
        || app.display.shows_shorter_path
        || (app.is_step_hidden() && app.moment() == Moment::Start);
    !is_covered && !shows_other_numbers
}

/// Each reached cell must show its values, and any other cell must show none.
fn assert_grid_cells_match(buffer: &Buffer, placement: &GridPlacement, view: &View) -> usize {
    if placement.scale.detail != DetailLevel::Numbers {
        return 0;
    }
    let uses_f = view.problem().algorithm().picks_by_f();

    let mut checked = 0;
    for pos in placement.positions() {
        let mut text = String::new();
        for row in placement.cell_rect(pos).unwrap().rows() {
            text.extend(row.positions().map(|at| buffer[at].symbol()));
            text.push(' ');
        }
        // A terrain cost keeps its leading times sign, and so is not taken for a value.
        let shown: Vec<&str> = text
            .split(|character: char| !character.is_ascii_digit() && !".×".contains(character))
            .filter(|word| word.starts_with(|character: char| character.is_ascii_digit()))
            .collect();

        let mut expected = Vec::new();
        if let Some(cell) = view.scored_node(pos.into()) {
            let values = if uses_f { vec![cell.f, cell.g, cell.h] } else { vec![cell.g] };
            expected = values.iter().map(ToString::to_string).collect();
            checked += 1;
        }
        assert_eq!(shown, expected, "{pos} at {:?} in {:?}: {text:?}", view.moment, buffer.area);
    }
    checked
}

/// Each visible node must show its name and its values, apart from marks and operators.
fn assert_graph_nodes_match(buffer: &Buffer, placement: &GraphPlacement, scene: &Scene) -> usize {
    let without_marks = |text: &str| text.replace(|mark| "•✓»★=+-*?! ".contains(mark), "");
    let view = &scene.view;
    let layout = &placement.layout;
    let shown_values = view.problem().shown_values();

    let mut checked = 0;
    for (id, &tile) in layout.graph.ids().zip(&layout.tiles) {
        let Some(area) = placement.rect(tile) else { continue };
        let name = &layout.names[id.index()];
        let full_name = layout.graph.name(id);
        let is_shortened = name.chars().count() >= 3 && full_name.starts_with(name);
        assert!(is_shortened || *name == tile_name(full_name), "{name} for {full_name}");
        let [f, g, mut h] = match view.scored_node(scene.representative(id)) {
            Some(node) => shown_values.column_texts(node),
            None => Default::default(),
        };
        // A graph shows H even on a node that the search has not reached.
        if shown_values.has(NodeValue::H) {
            h = view.problem().h(id).to_string();
        }

        let mut name = name.clone();
        if let Some(entry @ 2..) = view.problem().node_ref(scene.representative(id)).occurrence
            && layout.detail == TileDetail::Spacious
            && format!("{name}#{entry}").width() <= usize::from(area.width)
        {
            name += &format!("#{entry}");
        }

        let shown = words_in(buffer, area).concat();
        let expected = if layout.detail == TileDetail::Brief && scene.appearance(id).is_asked {
            // A tile of one row has room only for the question mark.
            assert!(shown.ends_with('?'), "{shown}");
            name
        } else if layout.detail == TileDetail::Brief {
            format!("{name}{}", if f.is_empty() { g } else { f })
        } else {
            format!("{f}{name}{g}{h}")
        };
        assert_eq!(without_marks(&shown), without_marks(&expected), "{:?} {layout:?}", view.moment);
        checked += 1;
    }
    checked
}

pub(super) fn assert_edge_costs_match(buffer: &Buffer, placement: &GraphPlacement, view: &View) {
    let ProblemData::Graph(graph) = view.problem().data() else {
        panic!("a graph is drawn for a search that is not on a graph")
    };
    for label in &placement.layout.labels {
        let Some(area) = placement.rect(label.area) else { continue };
        let text = words_in(buffer, area).concat();
        let cost = graph.edge(label.edge.from, label.edge.to).unwrap().cost;
        assert_eq!(
            text.trim_matches(|character: char| !character.is_ascii_digit()),
            cost.to_string()
        );
    }
}

/// Each node must be one level below its parent, clear of all others, and begin with its F or G.
fn assert_tree_nodes_match(buffer: &Buffer, tree: &TreePicture, view: &View) -> usize {
    let mut checked = 0;
    for (row, &(_, area)) in tree.outline.rows.iter().zip(&tree.nodes) {
        assert_eq!(tree.nodes.iter().filter(|(_, other)| other.intersects(area)).count(), 1);
        assert_eq!(buffer.area.intersection(area), area);
        if row.kind != TreeRowKind::Node {
            continue;
        }
        let node = view.scored_node(row.id).unwrap();
        if let Some(parent_row) = row.parent {
            assert_eq!(Some(tree.outline.rows[parent_row].id), node.parent);
            assert_eq!(tree.nodes[parent_row].1.bottom() + 1, area.y);
        }

        let text = words_in(buffer, area.rows().next_back().unwrap()).join(" ");
        let shown: Vec<&str> = text.split(['=', '≈', '+', ' ']).collect();
        let primary = view.problem().shown_values().primary().of(node).to_string();
        let [f, g, h] = view.problem().shown_values().column_texts(node);
        assert!(shown.contains(&primary.as_str()), "{text} {node:?}");
        assert!(!text.contains('+') || shown == [f, g, h], "{text} {node:?}");
        checked += 1;
    }
    checked
}

/// Each row must be under its node's parent and show its F, and also G and H if it has a sum.
fn assert_tree_rows_match(buffer: &Buffer, tree: &OutlinePicture, view: &View) -> usize {
    /// A narrower row may have its sum cut off.
    const MIN_WIDTH_FOR_SUM: u16 = 44;

    let mut checked = 0;
    for (area, row) in tree.rows().filter(|(_, row)| row.kind == TreeRowKind::Node) {
        let node = view.scored_node(row.id).unwrap();
        if let Some(parent_row) = row.parent {
            assert_eq!(Some(tree.outline.rows[parent_row].id), node.parent);
        }

        let words = words_in(buffer, area);
        let shows_sum = words.iter().any(|word| word == "+") && area.width >= MIN_WIDTH_FOR_SUM;
        let [f, g, h] = view.problem().shown_values().column_texts(node);
        let expected = if shows_sum { vec![f, g, h] } else { vec![f] };
        for value in expected {
            assert!(value.is_empty() || words.contains(&value), "{words:?} {node:?}");
        }
        checked += 1;
    }
    checked
}

/// Each board must show the tiles of its node's state, in order.
fn assert_puzzle_boards_match(buffer: &Buffer, boards: &PuzzlePicture, view: &View) -> usize {
    for board in &boards.placed {
        // The first and last rows hold the board's label and its values.
        let tile_area = Rect { y: board.area.y + 1, height: board.area.height - 2, ..board.area };
        // The blank is `_` on screen, and `0` in the name of a state.
        let mut shown = words_in(buffer, tile_area);
        shown.retain(|tile| tile != "_");
        let state = view.problem().state_name(board.id);
        let expected: Vec<&str> = state.split([' ', '/']).filter(|&tile| tile != "0").collect();
        assert_eq!(shown, expected);
    }
    boards.placed.len()
}
