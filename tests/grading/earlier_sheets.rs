//! `worksheet` never destroys a set of sheets that earlier answers may need.

use std::fs::{self, File};
use std::time::{Duration, UNIX_EPOCH};

use crate::support::{Folder, Output, program, run_command};

/// 2026-03-08 at 23:00 in UTC, when it is already March 9 in China.
const LAST_WEEK: Duration = Duration::from_secs(1_773_010_800);

/// Runs `worksheet` in China's time zone.
fn worksheet(folder: &Folder, flags: &str) -> Output {
    let mut command = program();
    command.current_dir(folder.path()).env("TZ", "CST-8").arg("worksheet").args(flags.split(' '));
    let output = run_command(&mut command, "");
    assert_eq!(output.status, 0, "{}", output.stderr);
    output
}

fn backdate(folder: &Folder, name: &str) {
    let file = File::options().write(true).open(folder.path().join(name)).unwrap();
    file.set_modified(UNIX_EPOCH + LAST_WEEK).unwrap();
}

fn names_in(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path()).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn another_set_and_its_key_are_kept_under_their_local_date() {
    let folder = Folder::new();
    worksheet(&folder, "-o sheets.html --key key.html --seed 1 --count 2");
    let old_sheets = folder.read("sheets.html");
    let old_key = folder.read("key.html");
    backdate(&folder, "sheets.html");
    backdate(&folder, "key.html");

    let output = worksheet(&folder, "-o sheets.html --key key.html --seed 50");
    assert!(output.stderr.contains("kept as sheets-2026-03-09.html"), "{}", output.stderr);
    assert_eq!(folder.read("sheets-2026-03-09.html"), old_sheets);
    assert_eq!(folder.read("key-2026-03-09.html"), old_key);

    // The same number under other rules is another sheet, and the first copy is not replaced.
    let second_sheets = folder.read("sheets.html");
    backdate(&folder, "sheets.html");
    worksheet(&folder, "-o sheets.html --seed 50 --moves 8");
    assert_eq!(folder.read("sheets-2026-03-09-2.html"), second_sheets);
    assert_eq!(folder.read("sheets-2026-03-09.html"), old_sheets);
}

#[test]
fn nothing_is_kept_if_no_sheet_would_be_lost() {
    let folder = Folder::new();
    folder.write("sheets.html", "not a worksheet");
    worksheet(&folder, "-o sheets.html --key key.html --seed 1 --count 2");
    worksheet(&folder, "-o sheets.html --key key.html --seed 1 --count 2 --lang zh");
    worksheet(&folder, "-o sheets.html --key key.html --seed 1 --count 5");
    worksheet(&folder, "-o each/ --seed 1");
    worksheet(&folder, "-o each/ --seed 2");
    assert_eq!(names_in(&folder), ["each", "key.html", "sheets.html"]);
}

#[test]
fn sheets_that_the_key_would_replace_are_kept() {
    let folder = Folder::new();
    worksheet(&folder, "-o week.html --seed 1");
    let old_sheets = folder.read("week.html");
    worksheet(&folder, "-o x.html --key week.html --seed 2");

    let names = names_in(&folder);
    assert_eq!(names.len(), 3, "{names:?}");
    assert_eq!(folder.read(&names[0]), old_sheets);
}

#[test]
fn a_folder_of_sheets_is_kept_whole_beside_the_new_one() {
    let folder = Folder::new();
    worksheet(&folder, "-o each/ --seed 1 --count 2");
    let old_sheets =
        ["sheet-1.html", "sheet-2.html"].map(|name| (name, folder.read(&format!("each/{name}"))));
    worksheet(&folder, "-o each/ --seed 2 --kind graph");

    let names = names_in(&folder);
    assert_eq!(names.len(), 2, "{names:?}");
    for (name, page) in &old_sheets {
        assert_eq!(&folder.read(&format!("{}/{name}", names[1])), page);
    }
    assert_ne!(folder.read("each/sheet-2.html"), old_sheets[1].1);
}
