//! Tests files that are not Unicode: every command reads them, and says what it guessed.

use encoding_rs::GBK;

use crate::support::{Folder, run_with_input};

fn gbk(text: &str) -> Vec<u8> {
    GBK.encode(text).0.into_owned()
}

#[test]
fn in_chinese_a_rare_character_does_not_defeat_the_guess() {
    for name in ["孙怡", "深圳", "亳州", "鄂尔多斯", "镕"] {
        let text = gbk(&format!("A -> {name}: 2\n"));
        let converted = run_with_input(&["convert", "-", "--lang", "zh"], text);
        assert!(converted.stdout.contains(name), "{}", converted.stdout);
        assert!(converted.stderr.contains("gb18030"), "{}", converted.stderr);
    }
}

#[test]
fn a_maze_in_full_width_symbols_opens_in_english_too() {
    let converted = run_with_input(&["convert", "-"], gbk("＃＃＃＃\n＃ＳＧ＃\n＃＃＃＃\n"));
    assert!(converted.stdout.ends_with("####\n#SG#\n####\n"), "{}", converted.stderr);
}

#[test]
fn an_error_in_a_file_of_a_guessed_encoding_says_what_to_try() {
    let advice = ["decoded as", "--lang zh", "UTF-8"];
    run_with_input(&["solve", "-"], gbk("深圳 -> 广州: 远\n")).assert_refused(&advice);
    run_with_input(&["solve", "-", "--start", "长沙"], gbk("深圳 -> 广州\n"))
        .assert_refused(&advice);
    run_with_input(&["scen", "-"], gbk("深圳\n")).assert_refused(&advice);
}

#[test]
fn tables_and_answers_get_the_hint_and_the_notice_too() {
    let folder = Folder::new();
    folder.write("graph.txt", "start: 深圳\ngoal: 亳州\n深圳 -> 亳州: 2\n");
    folder.write("h.csv", gbk("深圳,2\n"));
    folder.write("answer.txt", gbk("深圳\n亳州\n"));

    let converted = folder.run(&["convert", "graph.txt", "--h-table", "h.csv", "--lang", "zh"]);
    assert!(converted.stdout.contains("h(深圳) = 2"), "{}", converted.stderr);
    assert!(converted.stderr.contains("h.csv：按 gb18030"), "{}", converted.stderr);

    let checked = folder.run(&["check", "graph.txt", "answer.txt", "--lang", "zh"]);
    assert_eq!(checked.status, 0, "{}", checked.stdout);
    assert!(checked.stderr.contains("answer.txt：按 gb18030"), "{}", checked.stderr);

    let checked = folder.run(&["check", "graph.txt", "answer.txt"]);
    assert!(checked.stderr.contains("answer.txt: decoded as"), "{}", checked.stderr);
}
