//! Tests of editing a graph with the mouse and with the keyboard.

use crossterm::event::Event;
use ratatui::layout::Position;

use super::Tui;
use crate::graph::NodeId;
use crate::graph_layout::{EdgeRoute, GraphElement, GraphLayout};
use crate::grid::Direction;

/// The route along which the edge between two named nodes is drawn.
fn route_between<'a>(layout: &'a GraphLayout, from: &str, to: &str) -> &'a EdgeRoute {
    let from = layout.graph.find(from).unwrap();
    let to = layout.graph.find(to).unwrap();
    let has_edge =
        |route: &&EdgeRoute| route.edges().any(|edge| edge.from == from && edge.to == to);
    layout.routes.iter().find(has_edge).unwrap()
}

impl Tui {
    /// Clicks on an edge's line near its start, away from its cost.
    fn click_edge_line(&mut self, from: &str, to: &str) -> &mut Self {
        let placement = self.graph_placement().unwrap();
        let route = route_between(&placement.layout, from, to);
        self.click_at(placement.character_rect(route.segments[2].pos).unwrap().as_position())
    }

    fn click_edge_cost(&mut self, from: &str, to: &str) -> &mut Self {
        let placement = self.graph_placement().unwrap();
        let route = route_between(&placement.layout, from, to);
        let label = placement.layout.labels.iter().find(|label| label.edge == route.edge).unwrap();
        self.click_at(placement.character_rect(label.area.center_cell()).unwrap().as_position())
    }
}

#[test]
fn the_mouse_edits_in_mid_search_and_the_round_is_kept() {
    let mut tui = Tui::open("graph");
    let before = tui.press("Down Down Down").screen();
    let node_a = tui.node_rect("A");
    let node_c = tui.node_rect("C");
    let node_d = tui.node_rect("D");

    tui.click_edge_line("B", "D")
        .shows("B – D is closed. Rounds 1 to 2 are unchanged. The path now costs 14, not 12.")
        .shows("the road to D is closed")
        .shows("Round 3");
    tui.click_edge_cost("B", "D").shows("B – D is open again.");
    tui.click_edge_cost("C", "T")
        .press("2.5 Enter")
        .shows("C – T costs 2.5, not 7.")
        .shows("The path now costs 9.5");

    // H is in the bottom right corner of a node.
    tui.click_at(Position::new(node_c.right() - 1, node_c.bottom() - 1))
        .shows("h of C:")
        .press("-1 Enter")
        .shows("-1 is negative")
        .press("C-u 2 Enter")
        .shows("C has h 2, not 4.");
    tui.drag_between(node_a.as_position(), node_d.as_position())
        .shows("Cost of A – D:")
        .press("6 Enter");

    // The new edge may have changed the layout.
    let node_c = tui.node_rect("C");
    let node_a = tui.node_rect("A");
    let destination = Position::new(node_c.x + 4, node_c.y + 1);
    tui.drag_between(node_c.as_position(), destination).shows("Moved C. The search is unchanged.");
    assert_eq!(tui.node_rect("C").as_position(), destination);
    assert_eq!(tui.node_rect("A"), node_a);

    tui.click_at(node_a.as_position()).click_on("s ").shows("edit A");
    assert!(tui.map_text().contains("C -- T: 2.5/D -- T: 3/A -- D: 6/"));
    tui.click_at(Position::new(3, 14)).shows("Added E.").click_on("remove").shows("Removed E.");

    // Undoing everything restores the screen, apart from its last two lines.
    tui.press("Esc u u u u u u u u u u u u Down Up");
    assert_eq!(
        tui.screen().lines().take(22).collect::<Vec<_>>(),
        before.lines().take(22).collect::<Vec<_>>()
    );
}

#[test]
fn a_graph_is_drawn_from_nothing_by_keyboard_and_saved() {
    let mut tui = Tui::open("wall");
    tui.press("m").click_on("A new graph").click_on("A blank graph").shows("press j and type one");
    tui.press("j A: Space 2 Enter")
        .shows("S – A costs 2.")
        .press("j C-u a->G:3 Enter")
        .shows("Now there is a path, and it costs 5.");
    tui.press("7 Enter")
        .shows("S has h 7, not 0.")
        .press("o")
        .shows("S has h 7, but its true distance is 5");
    tui.press("4 Enter")
        .shows("h is admissible, but not consistent.")
        .press("2 Enter")
        .shows("h is admissible and consistent.")
        .press("o o");
    tui.press("z Home Enter z G Enter")
        .shows("already a node G")
        .press("C-u Inn Enter")
        .shows("S is now Inn.");
    tui.press("+")
        .shows("Added B.")
        .press("*")
        .shows("B is a goal too.")
        .press("s")
        .shows("The start is B.")
        .press("x")
        .shows("has no start");
    tui.press("u u u u");
    assert_eq!(
        tui.map_text().split("/at(").next(),
        Some("Inn -- A: 2/A -> G: 3/h(Inn) = 2/h(G) = 0/h(A) = 0")
    );

    let node_count = tui.graph_placement().unwrap().layout.tiles.len();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("drawn.txt");
    tui.press("C-s").send(Event::Paste(path.display().to_string())).press("Enter").shows("Saved");
    let mut reopened = Tui::open(&path);
    assert_eq!(reopened.map_text().len(), tui.map_text().len());
    assert_eq!(reopened.graph_placement().unwrap().layout.tiles.len(), node_count);
    assert_eq!(reopened.node_rect("A"), tui.node_rect("A"));
}

#[test]
fn the_arrow_keys_reach_every_node_and_edge() {
    for lesson in ["graph", "romania", "inconsistent"] {
        let layout = Tui::open(lesson).graph_placement().unwrap().layout;

        // Breadth-first search, where an arrow key leads from one element to another.
        let mut reached = vec![GraphElement::Node(NodeId(0))];
        let mut expanded = 0;
        while let Some(&element) = reached.get(expanded) {
            for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
                if let Some(next) = layout.nearest_in_direction(element, direction, true)
                    && !reached.contains(&next)
                {
                    reached.push(next);
                }
            }
            expanded += 1;
        }
        assert_eq!(reached.len(), layout.tiles.len() + layout.routes.len(), "{lesson}");
    }
}

#[test]
fn an_edge_cycles_through_its_three_directions_and_can_be_closed_and_removed() {
    let mut tui = Tui::from_text("start: S\ngoal: G\nS -- G: 2\nat(S) = 0,0\nat(G) = 9,0");
    tui.press("e Right d").shows("now S → G");
    tui.press("d").shows("now G → S").shows("no path");
    tui.press("d").shows("now G – S");
    tui.press("Space").shows("is closed").press("Space x").shows("Removed G – S");
}

#[test]
fn nodes_that_are_added_by_keyboard_keep_their_places_after_saving() {
    let mut tui = Tui::open("graph");
    tui.press("e j C-u T--X:4 Enter j C-u Y--Z:2 Enter");
    let saved = tui.app.file().to_string();
    let mut reopened = Tui::from_text(&saved);
    for name in ["S", "T", "X", "Y", "Z"] {
        assert!(saved.contains(&format!("at({name})")), "{saved}");
        assert_eq!(reopened.node_rect(name), tui.node_rect(name));
    }
}
