//! Tests of `check --roster`, with class lists as spreadsheets and learning systems export them.

use super::feedback::Class;
use crate::support::student::Habit;

const FLAGS: [&str; 4] = ["--feedback", "out", "--roster", "roster.csv"];

/// Student 0101 is right, 0102 has two different answers, and 0104 is on no roster.
fn class() -> Class {
    let class = Class::new();
    class.hand_in("a.txt", "Student A", "0101", Habit::Careful);
    class.hand_in("b.txt", "Student B", "0102", Habit::Careful);
    class.hand_in("b2.txt", "Student B", "0102", Habit::WrongSum(2));
    class.hand_in("d.txt", "Student D", "0104", Habit::Careful);
    class
}

#[test]
fn the_grades_are_added_to_the_rosters_own_rows_and_the_roll_is_called() {
    let class = class();
    let roster = "Name,ID number,Quiz,score\n\"C, Student\",0103,-,0.5\n\"A, Student\",0101,=1+1,\n\"B, Student\",0102,-2,1\n";
    class.folder.write("roster.csv", roster);
    let output = class.check(&FLAGS);
    assert!(output.stderr.contains("column \"ID number\""), "{}", output.stderr);

    let grades = class.grades();
    assert_eq!(grades.len(), 4);
    assert_eq!(grades[0][..7], ["Name", "ID number", "Quiz", "score", "sheet", "score 2", "picks"]);
    assert_eq!(grades[1][..6], ["C, Student", "0103", "-", "0.5", "", ""]);
    assert_eq!([&grades[2][2], &grades[2][5]], ["'=1+1", "1"]);
    assert!(grades[3][5].is_empty() && grades[3].last().unwrap().contains("several answers"));

    for report in [output.stdout, class.folder.read("out/index.html")] {
        for notice in [
            "Students with no answer: 0103 C, Student",
            "0102 Student B has more than one answer",
            "Not on the roster: 0104 Student D",
        ] {
            assert!(report.contains(notice), "{notice}: {report}");
        }
    }
}

#[test]
fn a_roster_is_read_as_it_is_really_exported() {
    let class = class();
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let rosters: [(&str, Vec<u8>); 9] = [
        ("semicolons, no leading zeros", b"Name;Nr;score\r\nA, a;101;\r\nC, c;103;\r\n".into()),
        ("a line for Excel", b"sep=;\nName;Nr\nA;0101\nC;0103\n".into()),
        ("Unicode text", utf16("Name\tID\r\nA\t0101\r\nC\t0103\r\n")),
        (
            "a title, in GBK",
            gbk("2026级7班学生名单,,\r\n序号,学号,姓名\r\n1,0101,学生甲\r\n2,0103,学生丙\r\n"),
        ),
        ("numbers kept as text", b"Name,ID\nA,\"=\"\"0101\"\"\"\nC,'0103\n".into()),
        (
            "a second row of headings",
            b"Student,ID,SIS User ID\n  Points Possible,,\nA,7,0101\nC,8,0103\n".into(),
        ),
        ("headings in two rows", b"Student,Student\nName,ID\nA,0101\nC,0103\n".into()),
        ("marked numbers", b"OrgDefinedId,End-of-Line Indicator\n#0101,#\n#0103,#\n".into()),
        ("no headings", b"0101\n0103".into()),
    ];
    for (style, bytes) in rosters {
        class.folder.write("roster.csv", bytes);
        let output = class.check(&FLAGS);
        let absent = output.stdout.lines().find(|line| line.starts_with("Students with no answer"));
        assert!(
            absent.is_some_and(|line| line.contains("103") && !line.contains("ID")),
            "{style}: {}",
            output.stderr
        );

        let grades = class.grades();
        let score =
            grades.iter().find_map(|row| row.iter().position(|cell| cell == "score")).unwrap();
        let scores: Vec<&str> =
            grades.iter().rev().take(2).map(|row| row[score].as_str()).collect();
        assert_eq!(scores, ["", "1"], "{style}");
    }
}

#[test]
fn a_roster_that_cannot_be_matched_is_refused_with_the_cause() {
    let class = class();
    for (roster, cause) in [
        (&b"Name,ID\nA,555\n"[..], "no column has"),
        (b"Name,ID\nA,2.02601E+11\n", "rounded"),
        (b"Seat,ID\n101,102\n102,101\n", "columns 1 and 2"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "as CSV"),
    ] {
        class.folder.write("roster.csv", roster);
        class.check(&FLAGS).assert_refused(&["roster.csv", cause]);
        assert!(!class.folder.path().join("out").exists());
    }
}

#[test]
fn a_number_that_is_a_classmates_is_pointed_out() {
    let class = Class::new();
    for (name, number) in [("Alpha", "101"), ("Beta", "102"), ("Delta", "103")] {
        class.hand_in(&format!("{name}.txt"), name, number, Habit::Careful);
    }
    class.folder.write("roster.csv", "ID,Name\n101,Alpha\n102,Beta\n103,Gamma\n104,Delta\n");
    let report = class.check(&["--roster", "roster.csv"]).stdout;
    assert!(report.contains("103 Delta has another name than the roster's 103 Gamma"), "{report}");
}
