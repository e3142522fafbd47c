//! Tests of saving, opening, exporting and recovering files from inside the interface. They use
//! real files in a temporary folder.

use std::fs;
use std::path::Path;

use crossterm::event::Event;
use tempfile::TempDir;

use super::Tui;
use crate::tui::app::request::Response;
use crate::tui::terminal::host::{Host, TerminalCommand};

/// A temporary folder, which is deleted when the test ends.
struct Folder {
    directory: TempDir,
}

impl Folder {
    /// Each file is given as its name and its text.
    fn with_files(files: &[(&str, &str)]) -> Self {
        let folder = Self { directory: TempDir::new().unwrap() };
        for (name, text) in files {
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    fn root(&self) -> &Path {
        self.directory.path()
    }

    fn path(&self, name: &str) -> String {
        self.root().join(name).display().to_string()
    }

    /// The keys that clear a prompt, type a file's path and accept it.
    fn keys_to_enter(&self, name: &str) -> String {
        format!("C-u {} Enter", self.path(name).replace(' ', " Space "))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

#[test]
fn saving_asks_for_a_name_and_before_overwriting_and_a_failure_keeps_the_edits() {
    let folder = Folder::with_files(&[("taken.txt", "precious")]);
    let mut tui = Tui::open("wall");
    tui.drag(&[(0, 0)])
        .press("C-s")
        .press(&folder.keys_to_enter("nowhere/a.txt"))
        .shows("its folder does not exist")
        .shows("edits are still here");
    tui.press(&folder.keys_to_enter("taken.txt")).shows("Overwrite it?").press("Enter n");
    assert_eq!(folder.read("taken.txt"), "precious");
    assert!(tui.app.document.is_dirty());

    tui.press("Enter y").shows("Saved").drag(&[(6, 0)]).press("C-s").shows("Saved").press("q");
    assert_eq!(tui.command, Some(TerminalCommand::Quit));

    // These walls do not change the search, so the notes stay valid.
    assert!(!folder.read("taken.txt").contains("stale"));
    assert!(folder.read("taken.txt").contains("\n#.....#\n"));
    Tui::open(folder.path("taken.txt")).shows("H ignores walls").press("End").shows("H guessed 4");
}

#[test]
fn saving_an_imported_file_offers_a_new_name() {
    let folder = Folder::with_files(&[("maze.csv", "2,0\n1,3\n")]);
    let mut tui = Tui::open(folder.path("maze.csv"));
    tui.shows("read as a 2x2 spreadsheet")
        .press("Enter C-s")
        .shows("somebody else's format")
        .press("Enter");
    assert_eq!(folder.read("maze.csv"), "2,0\n1,3\n");
    assert_eq!(folder.read("maze.txt"), "astar-lab: 1\n\nS.\n#G\n");
}

#[cfg(unix)]
#[test]
fn saving_goes_through_a_link_and_spares_a_read_only_file() {
    let folder = Folder::with_files(&[("real.txt", "S..G")]);
    std::os::unix::fs::symlink("real.txt", folder.path("link.txt")).unwrap();
    let mut tui = Tui::open(folder.path("link.txt"));
    tui.drag(&[(1, 0)]).press("C-s");
    assert!(fs::symlink_metadata(folder.path("link.txt")).unwrap().is_symlink());

    fs::set_permissions(
        folder.path("real.txt"),
        std::os::unix::fs::PermissionsExt::from_mode(0o444),
    )
    .unwrap();
    tui.drag(&[(2, 0)]).press("C-s").shows("not permitted");
    assert!(folder.read("real.txt").ends_with("S#.G\n"));
}

#[test]
fn leaving_unsaved_edits_asks_first() {
    let folder = Folder::with_files(&[]);
    let mut tui = Tui::open("wall");
    tui.drag(&[(0, 0)])
        .press("q")
        .shows("unsaved edits")
        .press("Esc m Down Enter")
        .shows("Save them first?");
    tui.press("Esc")
        .shows("A wall in the way*")
        .press("m Down Enter s")
        .press(&folder.keys_to_enter("kept.txt"))
        .shows("No way through");
    assert!(folder.read("kept.txt").contains("\n#......\n") && tui.command.is_none());
    tui.drag(&[(0, 0)]).press("m Down Enter d").shows("A dead end").drag(&[(0, 0)]).press("q q");
    assert_eq!(tui.command, Some(TerminalCommand::Quit));
}

#[test]
fn other_maps_are_opened_created_and_generated_without_leaving() {
    let folder = Folder::with_files(&[("odd.txt", "S*.\n..G\n")]);
    let mut tui = Tui::open("wall");
    tui.press("C-o").press(&folder.keys_to_enter("none.txt")).shows("no such file");
    tui.press(&folder.keys_to_enter("odd.txt"))
        .shows("more than one way")
        .shows("* ×1 wall")
        .press("Enter");
    assert_eq!(tui.map_text(), "S#./..G");
    assert_eq!(
        tui.press("m").click_on("A new grid").click_on("A blank map").press("5x1 Enter").map_text(),
        ".S.G."
    );
    tui.press("m")
        .click_on("A new grid")
        .click_on("A random maze")
        .press("12x7 Enter 2 Enter")
        .shows("maze-2");
    assert!(tui.map_text().starts_with("S#.#.......#/"));
}

#[test]
fn p_exports_the_current_step_as_svg_or_the_search_as_html() {
    let folder = Folder::with_files(&[]);
    let mut tui = Tui::open("wall");
    tui.press("Down Right p")
        .press(&folder.keys_to_enter("a.png"))
        .shows("must end in .svg")
        .press(&folder.keys_to_enter("a.svg"))
        .shows("Wrote");
    tui.press("p").press(&folder.keys_to_enter("a.html"));
    assert!(
        folder.read("a.svg").contains("Pick (2,2)")
            && folder.read("a.html").contains("Back by parents")
    );
}

#[test]
fn an_ambiguous_file_opens_a_panel_that_shows_each_interpretation() {
    let folder =
        Folder::with_files(&[("maze.txt", "2013\n1010\n1110\n"), ("two.txt", "S.G\n..G\n")]);
    let mut tui = Tui::open(folder.path("maze.txt"));
    assert_eq!(tui.shows("0 ×4 floor").shows("no path").map_text(), "S.#G/#.#./###.");
    assert_eq!(tui.press("Tab").shows("The path costs 7").map_text(), "S#.G/.#.#/...#");
    assert_eq!(tui.press("Down Right").shows("0 ×4 floor").map_text(), "S..G/..../....");
    tui.press("Left Enter")
        .shows("--legend \"wall=0 floor=1 start=2 goal=3\"")
        .press("End")
        .shows("costs 7");
    assert!(!tui.app.document.is_dirty() && !tui.app.document.can_undo());
    Tui::open(folder.path("two.txt")).shows("several cells").shows("no goal");
}

#[test]
fn saving_over_a_file_that_changed_on_disk_asks_first() {
    let folder = Folder::with_files(&[("a.txt", "S...G")]);
    let mut tui = Tui::open(folder.path("a.txt"));
    tui.drag(&[(1, 0)]).press("C-s").shows("Saved");
    fs::write(folder.path("a.txt"), "theirs").unwrap();
    tui.drag(&[(2, 0)])
        .press("C-s")
        .shows("has changed it")
        .press("n")
        .shows("Save as:")
        .press("Esc");
    assert_eq!(folder.read("a.txt"), "theirs");
    tui.press("C-s y").shows("Saved").drag(&[(3, 0)]).press("C-s").shows("Saved");
    assert!(folder.read("a.txt").ends_with("S###G\n"));
}

#[test]
fn a_paste_is_text_for_a_prompt_or_a_file_to_offer_and_never_keys() {
    let folder = Folder::with_files(&[("it's my maze.txt", "S.G")]);
    let mut tui = Tui::open("wall");
    let paste = |text: &str| Event::Paste(text.to_owned());
    let before = tui.drag(&[(0, 0)]).screen();
    assert_eq!(tui.send(paste("required")).screen(), before);

    // Without bracketed paste, the text arrives as keys. A confirmation therefore accepts only the
    // keys that it shows.
    tui.press("required")
        .shows("Press q again")
        .press("Esc m Down Enter q n C-s")
        .shows("Save them first?")
        .press("Esc u");
    assert_eq!(tui.command, None);
    tui.press("g").send(paste("3\nq")).press("Enter").shows("Round 3");

    let path = folder.path("it's my maze.txt");
    // Dropping a file on a terminal pastes its path: quoted, bare or escaped for the shell.
    let mut dropped_paths = vec![format!("\"{path}\""), path.clone()];
    if cfg!(unix) {
        dropped_paths.push(path.replace(' ', "\\ ").replace('\'', "\\'") + " ");
    }
    for dropped in dropped_paths {
        let mut tui = Tui::open("wall");
        assert_eq!(
            tui.send(paste(&dropped)).shows("File to open:").press("Enter").map_text(),
            "S.G"
        );
    }
}

#[test]
fn deleting_a_recovery_file_takes_two_keys_and_then_offers_the_next_one() {
    let folder = Folder::with_files(&[("unsaved-1.txt", "S#.G"), ("unsaved-2.txt", "\0")]);
    let mut tui = Tui::open("wall");
    tui.host = Host::in_folder(folder.root(), &mut tui.app);
    tui.shows("Older ones: 1").press("d d Enter n y").shows("cannot be read");
    assert_eq!(folder.read("unsaved-2.txt"), "\0");
    assert_eq!(tui.press("d y").shows("press y to open them").press("y").map_text(), "S#.G");
    assert!(!fs::exists(folder.path("unsaved-2.txt")).unwrap());
}

#[test]
fn a_recovery_file_that_cannot_be_written_is_reported_once_and_its_folder_is_private() {
    let folder = Folder::with_files(&[("file", "")]);
    let mut tui = Tui::open("wall");
    tui.host = Host::in_folder(&folder.root().join("file/state"), &mut tui.app);
    // The first call starts the writing thread, and the first call after its end reports on it.
    let reports_a_failure = |tui: &mut Tui| {
        assert!(!tui.host.autosave_edits(&mut tui.app));
        while tui.host.recovery.as_ref().unwrap().is_writing() {
            std::thread::yield_now();
        }
        tui.host.autosave_edits(&mut tui.app)
    };
    assert!(reports_a_failure(tui.drag(&[(0, 0)])));
    tui.shows("will not outlive");
    assert!(!reports_a_failure(tui.drag(&[(1, 0)])));

    tui.host = Host::in_folder(&folder.root().join("state"), &mut tui.app);
    assert!(tui.host.save_edits_now(&tui.app));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(folder.path("state")).unwrap()) & 0o777,
        0o700
    );
}

#[test]
fn picks_from_a_quiz_are_saved_only_when_the_teacher_enters_them() {
    let text = "astar-lab: 1\nnote end: Done.\n\nS.\n.G\n";
    let folder = Folder::with_files(&[("a.txt", text)]);
    let mut tui = Tui::open(folder.path("a.txt"));
    tui.press("Down a").drag(&[(0, 1)]).shows("Right!").press("Esc C-s").shows("own picks");
    assert_eq!(folder.read("a.txt"), text);
    tui.press("r Up Enter Enter Esc").shows("a.txt*").press("C-s");
    assert!(folder.read("a.txt").contains("picks: 0,0 0,1\n"));
}

#[test]
fn a_save_says_which_notes_it_hides() {
    let folder = Folder::with_files(&[
        ("a.txt", "astar-lab: 1\nnote 1: One.\nnote 3: Three.\nnote end: Over.\n\nS...G\n....."),
        ("old.txt", "stale-notes: yes\nnote: Zero.\nnote 1: One.\n\nS.G"),
    ]);
    Tui::open(folder.path("a.txt"))
        .drag(&[(3, 0)])
        .press("C-s")
        .shows("hidden: round 3, the result.");
    assert!(folder.read("a.txt").contains("stale-notes: 3 end\n"));
    Tui::open(folder.path("a.txt")).press("Down").shows("One.").press("Down Down").lacks("Three.");
    Tui::open(folder.path("old.txt")).shows("Zero.").press("Down").lacks("One.");
}

#[test]
fn a_teacher_writes_a_title_and_notes_and_brings_hidden_ones_back() {
    let folder = Folder::with_files(&[("a.txt", "S...G\n.....")]);
    let mut tui = Tui::open(folder.path("a.txt"));
    tui.press("3 Enter w Enter Three. Enter Down Enter Over. Enter Down Down Enter Mine Enter l Enter C-u 我的 Enter l Esc");
    tui.shows("Mine*")
        .shows("Three.")
        .drag(&[(3, 0)])
        .press("C-s")
        .shows("press w to bring them back");
    assert!(folder.read("a.txt").contains(
        "title: Mine\ntitle.zh: 我的\nnote 3 expand: Three.\nnote end: Over.\nstale-notes: yes\n"
    ));
    tui.press("w b").shows("Mine*");
    Tui::open("wall").press("w Enter ! Enter Esc u").lacks("costs 8");

    let mut tui = Tui::open(folder.path("a.txt"));
    tui.press("w")
        .shows("round 3 expand (hidden) Three.")
        .press("b")
        .shows("round 3 expand Three.")
        .press("Esc 3 Enter")
        .shows("Three.");
    tui.press("C-s End").lacks("Over.").press("w Enter C-u Enter C-s");
    assert!(folder.read("a.txt").contains("note 3 expand: Three.\n\n"));
}

#[test]
fn a_hidden_step_is_exported_as_its_question() {
    let folder = Folder::with_files(&[]);
    let mut tui = Tui::open("wall");
    tui.press("Down Down . p").press(&folder.keys_to_enter("a.svg"));
    let svg = folder.read("a.svg");
    assert!(
        svg.contains("What happens to each neighbor")
            && !svg.contains("joins")
            && !svg.contains("H points")
    );
    let reached_cells = svg.matches("<rect width=\"60\"").count();
    assert_eq!(reached_cells, 5);
    assert_eq!(svg.matches(">?<").count(), 4);
}

#[test]
fn the_menu_takes_a_number_and_goes_on_to_the_next_lesson_without_asking_to_save() {
    let mut tui = Tui::open("wall");
    tui.press("m 6")
        .shows("Ties on an open field ·")
        .press("End r")
        .click_on("ties:")
        .press("Left Esc");
    tui.press("m Enter").shows("Diagonals, and a new parent ·").press("m Enter").shows("Diagonals");
    tui.press("m 1 1")
        .shows("A maze ·")
        .press("m 1 0")
        .shows("Stopping too early ·")
        .press("m 1 Enter")
        .shows("A wall in the way ·");
}

#[test]
fn the_menu_lists_the_maps_in_a_folder_and_tab_completes_a_path() {
    let folder = Folder::with_files(&[
        ("maze-a.txt", "S.G"),
        ("maze-b.csv", "S,#,G"),
        ("notes.txt", "Buy chalk."),
        ("maze.png", "S.G"),
    ]);
    let nearby = crate::system::folder::maps_in(folder.root());
    assert_eq!(nearby, ["maze-a.txt", "maze-b.csv"].map(|name| folder.root().join(name)));
    let mut tui = Tui::open("wall");
    tui.app.receive(Response::Maps(nearby));
    assert_eq!(tui.click_on("maze-b.csv").map_text(), "S#G");

    tui.press("C-o")
        .press(&folder.path("m"))
        .press("Tab")
        .shows("maze-a.txt maze-b.csv maze.png")
        .shows("maze_");
    assert_eq!(tui.press("- a Tab Enter").map_text(), "S.G");
}

#[test]
fn the_menu_shows_every_lesson_at_once_and_one_entry_for_each_kind_of_new_problem() {
    let mut tui = Tui::open("wall");
    tui.press("m").lacks("no-path").lacks("random");
    for lesson in crate::lessons::built_in::LESSONS {
        tui.shows(&format!("{} {}", lesson.number(), lesson.file().about.title.en));
    }
    assert_eq!(tui.screen().matches("A new ").count(), 3);
    tui.click_on("A new grid").click_on("A random maze").shows("Size, as width x height");
    tui.press("Esc m").click_on("A new puzzle").shows("moves");
}
