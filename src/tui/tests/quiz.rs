//! Tests of the quiz, which `a` starts. It asks which node is picked and what happens to each
//! neighbor, explains wrong answers, and ends with a score.

use crossterm::event::MouseEventKind;

use super::{SMALL_GRID_LESSONS, Tui};
use crate::grid::generate::SeededRng;
use crate::search::{Moment, NodeNeighbor, Outcome};
use crate::tui::app::action::Action;
use crate::tui::app::keys::context::KeyContext;
use crate::tui::app::quiz::Question;

#[test]
fn a_wrong_answer_gets_its_reason_and_another_try() {
    let mut tui = Tui::open("wall");
    tui.press("Down a").drag(&[(0, 2)]).shows("(0,2) has F 6, but (2,2) has 4. Try again.");
    tui.drag(&[(1, 2)])
        .shows("already closed")
        .drag(&[(2, 2)])
        .shows("Right!")
        .shows("what happens to (3,2)");
    tui.press("2 Space 2 Space 4 Enter")
        .shows("(3,2) is a wall")
        .press("c")
        .shows("not in the closed list")
        .press("w");
    tui.press("5 Enter")
        .shows("F [5 ] G [_ ] H [ ]")
        .press("2,3 Enter")
        .shows("H is not 3")
        .shows("F [_ ] G [ ] H [ ]")
        .press("9 Right 1,4 Left Left 5 Enter")
        .shows("G is not 1");
    tui.press("6,2,4 Enter c Tab")
        .shows("The answer: (2,1) joins")
        .drag(&[(1, 1)])
        .shows("Expanding (1,1)");
    tui.press("Esc").shows("Right the first time: 2 of 6.");
    tui.shows("a pick that was not open ×1; the wrong open cell ×1; whether or why to skip ×2; wrong G ×1; wrong H ×1; answer shown ×1");
    assert!(!tui.app.document.is_dirty(), "clicks answer, and draw nothing");
}

#[test]
fn a_pick_can_be_typed() {
    let mut tui = Tui::open("graph");
    tui.press("Down a B").shows("[B_]").press("Enter").shows("B has f").shows("Try again.");
    tui.press("Z Enter").shows("Z is no node of this search").press("Z Backspace A Enter");
    tui.shows("Right!").shows("Expanding A").press("Esc").shows("0 of 1").shows("node ×1.");

    for cell in ["2,2", "(2,2)", "2 Space 2", "（２，２）"] {
        Tui::open("wall").press("Down a").press(cell).press("Enter").shows("Expanding (2,2)");
    }
    Tui::open("wall").press("Down a 99,99 Enter").shows("99,99 is no cell").press("Esc");
    for board in ["4", "#4", "283104765"] {
        Tui::open("puzzle").press("Down a").press(board).press("Enter").shows("Expanding #4");
    }
}

#[test]
fn a_letter_that_begins_a_name_is_typed_and_other_keys_keep_their_use() {
    let graph = "start: Start\ngoal: 终点\nStart -> Quay: 1\nStart -> 终点: 5\n";
    let mut tui = Tui::from_text(graph).sized(160, 45);
    tui.press("a").lacks("q quit").press("l").shows("该选哪个").press("l s t a r t Enter Tab Tab");
    tui.press("q u a y Enter").shows("Right!").press("终 点 Enter").shows("Right!");
}

#[test]
fn the_cursor_and_the_mouse_replace_a_typed_pick() {
    Tui::open("wall").press("Down a 0,2 Right Enter").shows("Expanding (2,2)");
    Tui::open("wall").press("Down a 0,2").drag(&[(2, 2)]).shows("Expanding (2,2)");
}

#[test]
fn in_a_tree_search_a_name_means_its_best_entry_unless_it_has_a_number() {
    let graph = "search: tree\nstart: S\ngoal: G\nS -> A: 1\nS -> B: 5\nA -> B: 1\nB -> G: 9\n";
    let mut tui = Tui::from_text(graph);
    tui.press("Down Down a B#1 Enter").shows("Try again.").press("b Enter").shows("Expanding B#2");
}

/// A quiz that has reached its last question, with every earlier answer shown.
fn at_the_path_question(mut tui: Tui) -> Tui {
    tui.press("a");
    while !matches!(tui.app.question().unwrap(), Question::Path) {
        tui.press("Tab");
    }
    tui
}

const TWO_ROUTES: &str = "start: S\ngoal: G\nS -> A: 1\nS -> B: 2\nA -> G: 5\nB -> G: 2\n";

#[test]
fn the_quiz_ends_by_asking_for_the_path() {
    let mut tui = at_the_path_question(Tui::from_text(TWO_ROUTES));
    tui.shows("The search stops at G. Which path did it find?").lacks("costs");
    tui.press("S Space A Space G Enter").shows("Look again at the parent of G.");
    tui.press("B-G Enter").shows("The path runs from S to G, and includes both.");
    tui.press("s-b-x Enter").shows("cannot be read").press("Backspace G Enter");
    tui.shows("Right!").shows("wrong path ×2").shows("costs 4");

    for path in ["sbg", "s->b->g", "G,B,S"] {
        at_the_path_question(Tui::from_text(TWO_ROUTES)).press(path).press("Enter").shows("Right!");
    }
    at_the_path_question(Tui::from_text(TWO_ROUTES)).press("Tab").shows("The answer: S, B, G");
    at_the_path_question(Tui::from_text(TWO_ROUTES)).press("Esc").lacks("costs");
}

#[test]
fn the_path_can_be_clicked_or_typed_in_every_kind_of_search() {
    let tree = format!("search: tree\n{TWO_ROUTES}");
    let maps =
        [Tui::open("wall"), Tui::open("romania"), Tui::open("puzzle"), Tui::from_text(&tree)];
    for tui in maps {
        let mut tui = at_the_path_question(tui);
        let path = tui.app.main_search().unwrap().view(Moment::End).path().unwrap().nodes.clone();
        for node in path {
            tui.app.update(Action::ClickNode(node));
        }
        tui.press("Enter").shows("Right!");
    }

    let mut puzzle = at_the_path_question(Tui::open("puzzle"));
    puzzle
        .shows("#4 from #1, #7 from #4, #9 from #7, #10 from #9, #11 from #10")
        .press("1,4,7,9,10,11 Enter")
        .shows("Right!");

    let mut grid = at_the_path_question(Tui::from_text("S.#\n#.G"));
    grid.press("0,0 Space 1,0 Space 1,1 Space 2,1 Enter").shows("Right!");
}

#[test]
fn a_finished_quiz_offers_another_problem_of_the_same_kind() {
    for lesson in ["wall", "graph", "puzzle"] {
        let mut tui = at_the_path_question(Tui::open(lesson));
        let old_file = tui.app.file().clone();
        tui.lacks("another problem").press("Tab").click_on("another problem");
        tui.shows("Round 1: which").press("Enter").shows("Right!").press("Esc").shows("1 of 1");
        assert!(tui.app.kind() == old_file.rules.kind && tui.app.file().about.seed.is_some());
    }
}

#[test]
fn another_problem_does_not_lose_unsaved_edits() {
    let mut tui = Tui::open("wall");
    tui.drag(&[(0, 0)]);
    let mut tui = at_the_path_question(tui);
    tui.press("Tab n");
    assert_eq!(tui.app.key_context(), KeyContext::ConfirmUnsaved);
    tui.press("Esc").shows("Right the first time");
    assert!(tui.app.document.is_dirty());
}

#[test]
fn nothing_on_screen_gives_the_pick_away() {
    const WIDTH: u16 = 160;
    let screen_below_header = |ties: &str| {
        let map = format!("ties: {ties}\nnote 2: secret\n\n...\n.S.\n..G");
        let mut tui = Tui::from_text(&map).sized(WIDTH, 45);
        let at = tui.press("Down o v a").cell_position((2, 1));
        tui.mouse(MouseEventKind::Moved, at)
            .shows("Round 2: which cell")
            .lacks("secret")
            .lacks("History")
            .lacks("Dijkstra");
        tui.buffer().content[usize::from(WIDTH)..].to_vec()
    };
    // These tie rules pick different cells. Only the header, which names the rule, may differ.
    assert!(screen_below_header("oldest") == screen_below_header("newest"));
}

/// The keys that correctly say what happens to this neighbor.
fn correct_keys(neighbor: &NodeNeighbor, uses_f: bool) -> String {
    match (neighbor.outcome, neighbor.offer) {
        (Outcome::Wall, _) => "w".to_owned(),
        (Outcome::Closed, _) => "c".to_owned(),
        (Outcome::Kept, _) => "o".to_owned(),
        (_, Some(cell)) if uses_f => format!("{},{},{} Enter", cell.f, cell.g, cell.h),
        (_, Some(cell)) => format!("{} Enter", cell.g),
        // Apart from a wall, only a blocked corner has no values.
        (_, None) => "k".to_owned(),
    }
}

#[test]
fn right_answers_with_any_ties_finish_every_lesson_with_a_full_score() {
    let mut rng = SeededRng::new(1);
    let other_maps = [
        "algorithm: dfs\n\nS..\n.#G",
        "rules: benchmark\n\nS3.\n.#.\n..G",
        "start: 0,0\ngoal: 0,0\n\n.",
        "S#G",
    ];
    let lessons = SMALL_GRID_LESSONS.into_iter().map(Tui::open);
    for mut tui in lessons.chain(other_maps.map(Tui::from_text)) {
        tui.press("a");
        let uses_f = tui.app.main_search().unwrap().problem().algorithm().picks_by_f();

        let mut asked = 0;
        while let Some(question) = tui.app.question() {
            match question {
                Question::Pick(_) => {
                    let ties = tui.app.main_search().unwrap().view(tui.app.moment()).ties();
                    let pos = rng.choose(&ties).pos();
                    tui.drag(&[(pos.x, pos.y)]);
                }
                Question::Neighbor { neighbor, .. } => {
                    tui.press(&correct_keys(&neighbor, uses_f));
                }
                Question::Bound(_) => unreachable!("a grid's search has no bound"),
                Question::Path => {
                    let view = tui.app.main_search().unwrap().view(Moment::End);
                    for node in view.path().unwrap().nodes.clone() {
                        tui.drag(&[(node.pos().x, node.pos().y)]);
                    }
                    tui.press("Enter");
                }
            }
            tui.shows("Right!");
            asked += 1;
        }
        tui.shows(&format!("{asked} of {asked}. No mistakes."));
    }
}

#[test]
fn leaving_counts_a_missed_question_and_does_not_answer_it() {
    let mut tui = Tui::open("wall");
    tui.press("a Enter 4,1 w").shows("F [_ ] G [ ] H [ ]").press("Esc");
    tui.shows("1 of 2. Mistakes: whether or why to skip ×1.").lacks("joins");
}

#[test]
fn a_wrong_number_gets_its_likely_mistake() {
    let mut tui = Tui::open("graph");
    tui.press("a Enter 19,11,8 Enter").shows("added to the parent's f");
    tui.press("9,1,8 Enter").shows("Every edge seems to count as 1");
    tui.press("8,2,8 Enter").shows("Only h seems to count");
    tui.press("11,3,8 Enter").shows("g is not 3").lacks("seems");
    tui.press("Tab Tab Tab 12,7,5 Enter").shows("seems to keep its first g");
    Tui::open("puzzle").press("a Enter 9,1,8 Enter").shows("leave out the blank");
}
