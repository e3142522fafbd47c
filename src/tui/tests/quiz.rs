//! The quiz.

use crossterm::event::MouseEventKind;

use super::Class;
use crate::grid::generate::SeededRng;
use crate::lessons::built_in::LESSONS;
use crate::search::Outcome;
use crate::tui::app::quiz::Question;

#[test]
fn a_wrong_answer_gets_its_reason_and_another_try() {
    let mut class = Class::open("wall");
    class.press("Down a").drag(&[(0, 2)]).shows("(0,2) has F 6, but (2,2) has 4. Try again.");
    class
        .drag(&[(1, 2)])
        .shows("already closed")
        .drag(&[(2, 2)])
        .shows("Right!")
        .shows("what happens to (3,2)");
    class
        .press("2 Space 2 Space 4 Enter")
        .shows("(3,2) is a wall")
        .press("c")
        .shows("not in the closed list")
        .press("w");
    class
        .press("5 Enter")
        .shows("F [5 ] G [_ ] H [ ]")
        .press("2,3 Enter")
        .shows("H is not 3")
        .shows("F [_ ] G [ ] H [ ]")
        .press("9 Right 1,4 Left Left 5 Enter")
        .shows("G is not 1");
    class
        .press("6,2,4 Enter c Tab")
        .shows("The answer: (2,1) joins")
        .drag(&[(1, 1)])
        .shows("Expanding (1,1)");
    class.press("Esc").shows("Right the first time: 2 of 6.");
    class.shows("a pick that was not open ×1; the wrong open cell ×1; whether or why to skip ×2; wrong G ×1; wrong H ×1; answer shown ×1");
    assert!(!class.app.document.is_dirty(), "clicks answer, and draw nothing");
}

#[test]
fn nothing_on_screen_gives_the_pick_away() {
    // Two tie rules that pick differently must look the same, but for the header that names them.
    let screens = ["oldest", "newest"].map(|ties| {
        let mut class = Class::from_text(&format!("ties: {ties}\nnote 2: secret\n\n...\n.S.\n..G"))
            .sized(160, 45);
        let at = class.press("Down o v a").cell_position((2, 1));
        class
            .mouse(MouseEventKind::Moved, at)
            .shows("Round 2: which cell")
            .lacks("secret")
            .lacks("History")
            .lacks("Dijkstra");
        let buffer = class.buffer();
        buffer.content[160..].to_vec()
    });
    assert!(screens[0] == screens[1]);
}

#[test]
fn right_answers_with_any_ties_finish_every_lesson_with_a_full_score() {
    let mut dice = SeededRng::new(1);
    let others = [
        "algorithm: dfs\n\nS..\n.#G",
        "rules: benchmark\n\nS3.\n.#.\n..G",
        "start: 0,0\ngoal: 0,0\n\n.",
        "S#G",
    ];
    for mut class in LESSONS[..10]
        .iter()
        .map(|lesson| Class::open(lesson.name))
        .chain(others.map(Class::from_text))
    {
        let (uses_f, mut asked) =
            (class.press("a").app.main().unwrap().problem().algorithm().uses_f(), 0);
        while let Some(question) = class.app.question() {
            match question {
                Question::Pick(_) => {
                    let pos = dice
                        .choose(&class.app.main().unwrap().view(class.app.moment()).ties())
                        .pos();
                    class.drag(&[(pos.x, pos.y)])
                }
                Question::Neighbor { neighbor, .. } => {
                    class.press(&match (neighbor.outcome, neighbor.offer) {
                        (Outcome::Wall, _) => "w".to_owned(),
                        (Outcome::Closed, _) => "c".to_owned(),
                        (Outcome::Kept, _) => "o".to_owned(),
                        (_, Some(cell)) if uses_f => {
                            format!("{},{},{} Enter", cell.f, cell.g, cell.h)
                        }
                        (_, Some(cell)) => format!("{} Enter", cell.g),
                        (_, None) => "k".to_owned(),
                    })
                }
            }
            .shows("Right!");
            asked += 1;
        }
        class.shows(&format!("{asked} of {asked}. No mistakes."));
    }
}

#[test]
fn leaving_counts_a_missed_question_and_does_not_answer_it() {
    let mut class = Class::open("wall");
    class.press("a Enter 4,1 w").shows("F [_ ] G [ ] H [ ]").press("Esc");
    class.shows("1 of 2. Mistakes: whether or why to skip ×1.").lacks("joins");
}

#[test]
fn a_wrong_number_gets_its_likely_mistake() {
    let mut class = Class::open("graph");
    class.press("a Enter 19,11,8 Enter").shows("added to the parent's F");
    class.press("9,1,8 Enter").shows("Every edge seems to count as 1");
    class.press("8,2,8 Enter").shows("Only H seems to count");
    class.press("11,3,8 Enter").shows("G is not 3").lacks("seems");
    class.press("Tab Tab Tab 12,7,5 Enter").shows("seems to keep its first G");
    Class::open("puzzle").press("a Enter 9,1,8 Enter").shows("leave out the blank");
}
