//! Saving, opening and exporting from inside the lesson.

use std::fs;

use crossterm::event::Event;
use tempfile::TempDir;

use super::Class;
use crate::tui::app::request::Response;
use crate::tui::terminal::host::{Host, TerminalCommand};
use crate::tui::terminal::recovery::Recovery;

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    /// The keys that type a file's name and accept it.
    fn typed(&self, name: &str) -> String {
        format!("C-u {} Enter", self.path(name).replace(' ', " Space "))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

#[test]
fn saving_asks_for_a_name_and_before_overwriting_and_a_failure_keeps_the_edits() {
    let (folder, mut class) = (Folder::with(&[("taken.txt", "precious")]), Class::open("wall"));
    class
        .drag(&[(0, 0)])
        .press("C-s")
        .press(&folder.typed("nowhere/a.txt"))
        .shows("its folder does not exist")
        .shows("edits are still here");
    class.press(&folder.typed("taken.txt")).shows("Overwrite it?").press("Enter n");
    assert_eq!(
        (folder.read("taken.txt").as_str(), class.app.document.is_dirty()),
        ("precious", true)
    );

    class.press("Enter y").shows("Saved").drag(&[(6, 0)]).press("C-s").shows("Saved").press("q");
    assert_eq!(class.command, Some(TerminalCommand::Quit));
    // These walls leave the search as it was, and so the notes too.
    assert!(
        !folder.read("taken.txt").contains("stale")
            && folder.read("taken.txt").contains("\n#.....#\n")
    );
    Class::open(folder.path("taken.txt"))
        .shows("H ignores walls")
        .press("End")
        .shows("H guessed 4");
}

#[test]
fn somebody_elses_format_is_offered_a_new_name() {
    let folder = Folder::with(&[("maze.csv", "2,0\n1,3\n")]);
    let mut class = Class::open(folder.path("maze.csv"));
    class
        .shows("read as a 2x2 spreadsheet")
        .press("Enter C-s")
        .shows("somebody else's format")
        .press("Enter");
    assert_eq!(
        [folder.read("maze.csv"), folder.read("maze.txt")],
        ["2,0\n1,3\n", "astar-lab: 1\n\nS.\n#G\n"]
    );
}

#[cfg(unix)]
#[test]
fn saving_goes_through_a_link_and_spares_a_read_only_file() {
    let folder = Folder::with(&[("real.txt", "S..G")]);
    std::os::unix::fs::symlink("real.txt", folder.path("link.txt")).unwrap();
    let mut class = Class::open(folder.path("link.txt"));
    class.drag(&[(1, 0)]).press("C-s");
    assert!(fs::symlink_metadata(folder.path("link.txt")).unwrap().is_symlink());

    fs::set_permissions(
        folder.path("real.txt"),
        std::os::unix::fs::PermissionsExt::from_mode(0o444),
    )
    .unwrap();
    class.drag(&[(2, 0)]).press("C-s").shows("not permitted");
    assert!(folder.read("real.txt").ends_with("S#.G\n"));
}

#[test]
fn leaving_unsaved_edits_asks_first() {
    let (folder, mut class) = (Folder::with(&[]), Class::open("wall"));
    class
        .drag(&[(0, 0)])
        .press("q")
        .shows("unsaved edits")
        .press("Esc m Down Enter")
        .shows("Save them first?");
    class
        .press("Esc")
        .shows("A wall in the way*")
        .press("m Down Enter s")
        .press(&folder.typed("kept.txt"))
        .shows("No way through");
    assert!(folder.read("kept.txt").contains("\n#......\n") && class.command.is_none());
    class.drag(&[(0, 0)]).press("m Down Enter d").shows("A dead end").drag(&[(0, 0)]).press("q q");
    assert_eq!(class.command, Some(TerminalCommand::Quit));
}

#[test]
fn other_maps_are_opened_begun_and_generated_without_leaving() {
    let (folder, mut class) = (Folder::with(&[("odd.txt", "S*.\n..G\n")]), Class::open("wall"));
    class.press("C-o").press(&folder.typed("none.txt")).shows("no such file");
    class
        .press(&folder.typed("odd.txt"))
        .shows("more than one way")
        .shows("* ×1 wall")
        .press("Enter");
    assert_eq!(class.map(), "S#./..G");
    assert_eq!(class.press("m").click_on("A blank map").press("5x1 Enter").map(), ".S.G.");
    class.press("m").click_on("A random maze").press("12x7 Enter 2 Enter").shows("maze-2");
    assert!(class.map().starts_with("S#.#.......#/"));
}

#[test]
fn a_key_exports_the_moment_or_the_search() {
    let (folder, mut class) = (Folder::with(&[]), Class::open("wall"));
    class
        .press("Down Right p")
        .press(&folder.typed("a.png"))
        .shows("must end in .svg")
        .press(&folder.typed("a.svg"))
        .shows("Wrote");
    class.press("p").press(&folder.typed("a.html"));
    assert!(
        folder.read("a.svg").contains("Pick (2,2)")
            && folder.read("a.html").contains("Back by parents")
    );
}

#[test]
fn a_doubtful_file_opens_a_panel_that_shows_each_reading() {
    let folder = Folder::with(&[("maze.txt", "2013\n1010\n1110\n"), ("two.txt", "S.G\n..G\n")]);
    let mut class = Class::open(folder.path("maze.txt"));
    assert_eq!(class.shows("0 ×4 floor").shows("no path").map(), "S.#G/#.#./###.");
    assert_eq!(class.press("Tab").shows("The path costs 7").map(), "S#.G/.#.#/...#");
    assert_eq!(class.press("Down Right").shows("0 ×4 floor").map(), "S..G/..../....");
    class
        .press("Left Enter")
        .shows("--legend \"wall=0 floor=1 start=2 goal=3\"")
        .press("End")
        .shows("costs 7");
    assert!(!class.app.document.is_dirty() && !class.app.document.can_undo());
    Class::open(folder.path("two.txt")).shows("several cells").shows("no goal");
}

#[test]
fn saving_over_a_file_that_changed_on_disk_asks_first() {
    let folder = Folder::with(&[("a.txt", "S...G")]);
    let mut class = Class::open(folder.path("a.txt"));
    class.drag(&[(1, 0)]).press("C-s").shows("Saved");
    fs::write(folder.path("a.txt"), "theirs").unwrap();
    class
        .drag(&[(2, 0)])
        .press("C-s")
        .shows("has changed it")
        .press("n")
        .shows("Save as:")
        .press("Esc");
    assert_eq!(folder.read("a.txt"), "theirs");
    class.press("C-s y").shows("Saved").drag(&[(3, 0)]).press("C-s").shows("Saved");
    assert!(folder.read("a.txt").ends_with("S###G\n"));
}

#[test]
fn a_paste_is_text_for_a_prompt_or_a_file_to_offer_and_never_keys() {
    let (folder, mut class) = (Folder::with(&[("it's my maze.txt", "S.G")]), Class::open("wall"));
    let paste = |text: &str| Event::Paste(text.to_owned());
    let before = class.drag(&[(0, 0)]).screen();
    assert_eq!(class.send(paste("required")).screen(), before);
    // Where a terminal cannot mark a paste, the question takes no key that it does not show.
    class
        .press("required")
        .shows("Press q again")
        .press("Esc m Down Enter q n C-s")
        .shows("Save them first?")
        .press("Esc u");
    assert_eq!(class.command, None);
    class.press("g").send(paste("3\nq")).press("Enter").shows("Round 3");

    let path = folder.path("it's my maze.txt");
    let escaped = cfg!(unix).then(|| path.replace(' ', "\\ ").replace('\'', "\\'") + " ");
    for dropped in [format!("\"{path}\""), path.clone()].into_iter().chain(escaped) {
        let mut class = Class::open("wall");
        assert_eq!(class.send(paste(&dropped)).shows("File to open:").press("Enter").map(), "S.G");
    }
}

#[test]
fn kept_edits_take_two_keys_to_delete_and_a_corrupt_copy_makes_way_for_the_next() {
    let (folder, mut class) =
        (Folder::with(&[("unsaved-1.txt", "S#.G"), ("unsaved-2.txt", "\0")]), Class::open("wall"));
    class.host = Host::new(Some(Recovery::in_folder(folder.0.path())), &mut class.app);
    class.shows("Older ones: 1").press("d d Enter n y").shows("cannot be read");
    assert_eq!(folder.read("unsaved-2.txt"), "\0");
    assert_eq!(class.press("d y").shows("y opens them").press("y").map(), "S#.G");
    assert!(!fs::exists(folder.path("unsaved-2.txt")).unwrap());
}

#[test]
fn a_copy_that_cannot_be_written_is_reported_once_and_its_folder_is_private() {
    let (folder, mut class) = (Folder::with(&[("file", "")]), Class::open("wall"));
    class.host =
        Host::new(Some(Recovery::in_folder(&folder.0.path().join("file/state"))), &mut class.app);
    // The first call starts the writing thread, and the first call after its end reports on it.
    let reports_a_failure = |class: &mut Class| {
        assert!(!class.host.keep_edits(&mut class.app));
        while class.host.recovery.as_ref().unwrap().is_writing() {
            std::thread::yield_now();
        }
        class.host.keep_edits(&mut class.app)
    };
    assert!(reports_a_failure(class.drag(&[(0, 0)])));
    class.shows("will not outlive");
    assert!(!reports_a_failure(class.drag(&[(1, 0)])));

    class.host =
        Host::new(Some(Recovery::in_folder(&folder.0.path().join("state"))), &mut class.app);
    assert!(class.host.rescue_edits(&class.app));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(folder.path("state")).unwrap()) & 0o777,
        0o700
    );
}

#[test]
fn the_classs_picks_are_saved_only_when_the_teacher_enters_them() {
    let text = "astar-lab: 1\nnote end: Done.\n\nS.\n.G\n";
    let folder = Folder::with(&[("a.txt", text)]);
    let mut class = Class::open(folder.path("a.txt"));
    class.press("Down a").drag(&[(0, 1)]).shows("Right!").press("Esc C-s").shows("own picks");
    assert_eq!(folder.read("a.txt"), text);
    class.press("r Up Enter Enter Esc").shows("a.txt*").press("C-s");
    assert!(folder.read("a.txt").contains("picks: 0,0 0,1\n"));
}

#[test]
fn a_save_says_which_notes_it_hides() {
    let folder = Folder::with(&[
        ("a.txt", "astar-lab: 1\nnote 1: One.\nnote 3: Three.\nnote end: Over.\n\nS...G\n....."),
        ("old.txt", "stale-notes: yes\nnote: Zero.\nnote 1: One.\n\nS.G"),
    ]);
    Class::open(folder.path("a.txt"))
        .drag(&[(3, 0)])
        .press("C-s")
        .shows("hidden: round 3, the result.");
    assert!(folder.read("a.txt").contains("stale-notes: 3 end\n"));
    Class::open(folder.path("a.txt"))
        .press("Down")
        .shows("One.")
        .press("Down Down")
        .lacks("Three.");
    Class::open(folder.path("old.txt")).shows("Zero.").press("Down").lacks("One.");
}

#[test]
fn a_teacher_writes_a_title_and_notes_and_brings_hidden_ones_back() {
    let folder = Folder::with(&[("a.txt", "S...G\n.....")]);
    let mut class = Class::open(folder.path("a.txt"));
    class.press("3 Enter w Enter Three. Enter Down Enter Over. Enter Down Down Enter Mine Enter l Enter C-u 我的 Enter l Esc");
    class.shows("Mine*").shows("Three.").drag(&[(3, 0)]).press("C-s").shows("w brings them back");
    assert!(folder.read("a.txt").contains(
        "title: Mine\ntitle.zh: 我的\nnote 3: Three.\nnote end: Over.\nstale-notes: yes\n"
    ));
    class.press("w b").shows("Mine*");
    Class::open("wall").press("w Enter ! Enter Esc u").lacks("costs 8");

    let mut class = Class::open(folder.path("a.txt"));
    class
        .press("w")
        .shows("round 3 (hidden) Three.")
        .press("b")
        .shows("round 3 Three.")
        .press("Esc 3 Enter")
        .shows("Three.");
    class.press("C-s End").lacks("Over.").press("w Enter C-u Enter C-s");
    assert!(folder.read("a.txt").contains("note 3: Three.\n\n"));
}

#[test]
fn a_hidden_step_is_exported_as_its_question() {
    let (folder, mut class) = (Folder::with(&[]), Class::open("wall"));
    class.press("Down Down . p").press(&folder.typed("a.svg"));
    let svg = folder.read("a.svg");
    assert!(
        svg.contains("What happens to each neighbor")
            && !svg.contains("joins")
            && !svg.contains("H points")
    );
    assert_eq!([svg.matches("<rect width=\"60\"").count(), svg.matches(">?<").count()], [5, 4]);
}

#[test]
fn the_menu_takes_a_number_and_goes_on_to_the_next_lesson_with_no_question() {
    let mut class = Class::open("wall");
    class
        .press("m 6")
        .shows("Ties on an open field ·")
        .press("End r")
        .click_on("ties ")
        .press("Left Esc");
    class
        .press("m Enter")
        .shows("Diagonals, and a new parent ·")
        .press("m Enter")
        .shows("Diagonals");
    class
        .press("m 1 1")
        .shows("A maze ·")
        .press("m 1 0")
        .shows("Stopping too early ·")
        .press("m 1 Enter")
        .shows("A wall in the way ·");
}

#[test]
fn the_menu_lists_the_maps_in_a_folder_and_tab_completes_a_path() {
    let folder = Folder::with(&[
        ("maze-a.txt", "S.G"),
        ("maze-b.csv", "S,#,G"),
        ("notes.txt", "Buy chalk."),
        ("maze.png", "S.G"),
    ]);
    let nearby = crate::system::folder::maps_in(folder.0.path());
    assert_eq!(nearby, ["maze-a.txt", "maze-b.csv"].map(|name| folder.0.path().join(name)));
    let mut class = Class::open("wall");
    class.app.receive(Response::Maps(nearby));
    assert_eq!(class.click_on("maze-b.csv").map(), "S#G");

    class
        .press("C-o")
        .press(&folder.path("m"))
        .press("Tab")
        .shows("maze-a.txt maze-b.csv maze.png")
        .shows("maze_");
    assert_eq!(class.press("- a Tab Enter").map(), "S.G");
}
