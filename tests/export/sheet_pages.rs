//! Tests of worksheets on screen, in headless Chromium: signing in, drafts, saving, and the layout
//! on a phone. `sheet_pages.js` has the helpers that the scripts here use.

use std::fs;
use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::chromium::{browse, find_chromium, script_result};
use crate::support::student::{COLUMNS, Exercise, Habit, Paper, solve};
use crate::support::{Folder, SeededRng};

/// One computer, with a file `sheets.html`. Its storage lasts from one script to the next.
struct Computer {
    chromium: PathBuf,
    folder: Folder,
}

impl Computer {
    fn with_sheets(arguments: &str) -> Option<Self> {
        let computer = Self { chromium: find_chromium()?, folder: Folder::new() };
        computer.write_sheets(arguments);
        Some(computer)
    }

    fn write_sheets(&self, arguments: &str) {
        let command = format!("worksheet -o sheets.html {arguments}");
        assert_eq!(self.folder.run(&command.split(' ').collect::<Vec<_>>()).status, 0);
    }

    /// Runs the body of an async function that may use `data`, and returns its result.
    fn run(&self, data: Value, script: &str) -> Value {
        let helpers = include_str!("sheet_pages.js");
        let data = data.to_string().replace('<', "\\u003c");
        self.folder.write(
            "driver.html",
            format!(
                "<meta charset=utf-8><body><script>{helpers}
                (async (data) => {{ {script} }})({data}).then(report, (error) => report(error.stack))
                </script>"
            ),
        );
        let flags = [
            "--dump-dom",
            "--virtual-time-budget=20000",
            "--allow-file-access-from-files",
            "--hide-scrollbars",
        ];
        let dom = browse(&self.chromium, &self.folder, "driver.html", &flags);
        serde_json::from_str(script_result(&dom)).unwrap()
    }
}

/// What a student types, by the name of the field.
fn typed_fields(paper: &Paper) -> Value {
    let mut fields = Map::new();
    for (round, row) in (1..).zip(&paper.rows).skip(1) {
        for (column, text) in COLUMNS.iter().zip(row).filter(|(_, text)| !text.is_empty()) {
            fields.insert(format!("{round}-{column}"), json!(text));
        }
    }
    fields.extend(paper.results.iter().map(|(key, text)| ((*key).to_owned(), json!(text))));
    fields.into()
}

#[test]
fn three_students_on_one_computer_go_from_the_class_file_to_their_feedback() {
    for arguments in ["--kind grid", "--kind graph --lang zh", "--kind puzzle"] {
        let Some(computer) = Computer::with_sheets(&format!("--seed 41 --count 4 {arguments}"))
        else {
            return;
        };
        let exercises = Exercise::all_in(&computer.folder.read("sheets.html"), arguments);

        // The first two share a sheet. The last number is too long for a float.
        let students = [
            ("<b>A</b> | (1,2)", "20260101", 1, Habit::Careful),
            ("学生乙", "Ｓ２０２６-０１０５", 1, Habit::WrongSum(2)),
            ("=1+1", "12345678901234567891", 3, Habit::Always("h-in-g")),
        ];
        let data = students.map(|(name, number, sheet, habit)| {
            let paper = solve(&exercises[sheet], habit, &mut SeededRng::new(0));
            json!({"name": name, "number": number, "fields": typed_fields(&paper)})
        });
        let result = computer.run(
            json!(data),
            "const seen = [];
            let page = await visitInNewTab();
            for (const { name, number, fields } of data) {
              const sheetsBefore = page.visible('section').length;
              page.signIn(name, number);
              seen.push([sheetsBefore, page.visible('section').length, page.field('2-pick').value]);
              for (let more = 0; more < 3; more++) page.click('.add-rows');
              page.fill(fields);
              page.click('.change-student');
            }
            const saved = [];
            for (const { name, number } of data) {
              (await visitInNewTab()).signIn(name, number);
              page = await visit();
              const file = page.save();
              saved.push({ ...file, shown: page.visible('.saved textarea')[0].value });
            }
            return { seen, saved };",
        );
        assert_eq!(result["seen"], json!([[0, 1, ""], [0, 1, ""], [0, 1, ""]]), "{result}");

        fs::create_dir(computer.folder.path().join("answers")).unwrap();
        let mut pages = Vec::new();
        for (saved, (.., sheet, _)) in result["saved"].as_array().unwrap().iter().zip(students) {
            let file = saved["file"].as_str().unwrap();
            assert!(file.starts_with(&format!("sheet-{}-", exercises[sheet].number)), "{file}");
            assert_eq!(saved["text"], saved["shown"]);
            computer.folder.write(&format!("answers/{file}"), saved["text"].as_str().unwrap());
            pages.push(format!("out/{}", file.replace(".txt", ".html")));
        }
        let report = computer.folder.run(&[
            "check",
            "--sheets",
            "sheets.html",
            "answers",
            "--feedback",
            "out",
        ]);
        assert!(report.stdout.contains("1 right, 2 wrong, 0 unreadable\n\n"), "{}", report.stdout);

        let feedback = computer.run(
            json!(pages),
            "const pages = [];
            for (const path of data) {
              const page = (await visit(path)).window.document;
              const text = (selector) => page.querySelector(selector)?.textContent ?? '';
              pages.push({ student: text('p'), score: text('.score strong'), advice: text('.advice'),
                           wrongLists: page.querySelectorAll('td.open.wrong').length });
            }
            return pages;",
        );
        assert!(
            feedback[0]["student"].as_str().unwrap().starts_with("<b>A</b> (1,2) · 20260101"),
            "{feedback}"
        );
        assert_eq!(feedback[0]["score"], "1.00");
        assert_eq!(feedback[1]["wrongLists"], 1, "{feedback}");
        assert!(
            feedback[2]["advice"].as_str().unwrap().to_lowercase().contains("the parent's f"),
            "{feedback}"
        );
    }
}

#[test]
fn an_old_tab_does_not_erase_newer_work_and_a_student_can_start_again() {
    let Some(computer) = Computer::with_sheets("--seed 1 --count 2") else { return };
    let result = computer.run(
        Value::Null,
        "const open = async (name) => { const page = await visitInNewTab(); page.signIn(name, '7'); return page; };
        const values = (page) => ['2-f', '3-f'].map((name) => page.field(name).value);
        const oldTab = await open('A');
        (await open('a ')).type('2-f', '6');
        oldTab.type('3-f', '8');
        const page = await open('A');
        const merged = values(page);

        const stranger = await visitInNewTab();
        stranger.reply = false;
        stranger.signIn('B', '7');

        page.reply = false;
        page.click('.start-again');
        const afterRefusing = values(page);
        page.reply = true;
        page.click('.start-again');
        return [merged, stranger.questions.length, stranger.visible('section').length, afterRefusing, values(await open('A'))];",
    );
    assert_eq!(result, json!([["6", "8"], 1, 0, ["6", "8"], ["", ""]]));
}

#[test]
fn a_single_sheet_keeps_a_draft_for_each_name() {
    let Some(computer) = Computer::with_sheets("graph") else { return };
    let result = computer.run(
        Value::Null,
        "(await visitInNewTab()).fill({ '2-f': '1', name: 'A', '3-f': '2' });
        const values = (page) => ['name', '2-f', '3-f'].map((name) => page.field(name).value);
        const reloaded = values(await visit());
        const second = await visitInNewTab();
        const atFirst = values(second);
        second.fill({ name: 'B', '2-f': '9' });
        second.click('.change-student');
        const cleared = values(second);
        second.type('name', 'A');
        return [reloaded, atFirst, cleared, values(second)];",
    );
    assert_eq!(result, json!([["A", "1", "2"], ["", "", ""], ["", "", ""], ["A", "1", "2"]]));
}

#[test]
fn a_draft_of_the_first_format_opens_whole() {
    for count in ["1", "2"] {
        let Some(computer) = Computer::with_sheets(&format!("inconsistent --count {count}")) else {
            return;
        };
        computer.folder.write("first.html", include_str!("../fixtures/first-worksheet.html"));
        let result = computer.run(
            json!(count),
            "const first = await visit('first.html');
            first.visible('input:not([type=radio])').forEach((input, index) => (input.value = `text ${index}`));
            first.type('consistent', 'no');
            const old = first.save('button');
            const page = await visitInNewTab();
            if (data === '2') page.signIn('text 0', '5');
            page.save();
            return [old.text, (page.save('.save-anyway')).text.replace('number: 5\\n', '')];",
        );
        assert!(result[0].as_str().unwrap().contains("10 | text 42"), "{result}");
        assert_eq!(result[0], result[1]);
    }
}

/// Each text is typed into a field, and the page must warn about exactly those that `check` cannot
/// parse. The groups are the arguments of `worksheet`, the field, and the texts between bars.
const FORMAT_CASES: [(&str, &str, &str); 10] = [
    ("wall", "2-pick", "(2,2)|2,2|2 2|（２，２）|(2, 2).|(9,9)|(5,0|(2,2) (1,1)|B|-1,2"),
    ("wall", "2-f", "4|1+3=4|F=4|2,41|2+3√2|∞|４|4.|four|4 4|-4|4?"),
    (
        "wall",
        "2-open",
        "(1,3):6 (0,2):6|(1,3)=6,(0,2)=6|(1,3) 6; (0,2)(6)|(1,3) (0,2)|none|[]|(1,3):|(1,3:6|(1,3):6 ...",
    ),
    ("wall", "path", "(1,2)->(2,2)|(1,2)(2,2) = 8|right, down|RD|none|无|(1,2) to (2,2)|8"),
    ("wall", "cost", "8|none|4+4|13 steps|about 8"),
    ("romania", "2-pick", "Sibiu|sibiu|Sibiu#2|Sibi|Sibiu2"),
    (
        "romania",
        "2-open",
        "Zerind:449, Timisoara:447|zerind 449 arad(5)|Zerind:449, Paris:1|Zerind:449, Timisoara|Zerind Timisoara:447|Zerind::449",
    ),
    ("graph", "path", "sbdt|S-B-D-T|S > B > D|S,B,D,T.|S-Q-T|S B D T 12"),
    (
        "puzzle",
        "2-open",
        "203184765:5, 283014765:5|2 0 3/1 8 4/7 6 5:5, 283 _14 765 = 5|20318476:5|203184766:5",
    ),
    ("puzzle", "path", "up, up, left|283164705 283104765|283164705 28310476"),
];

/// These can be read, but would earn nothing, so the page warns about them too.
const LISTS_WITHOUT_F: [&str; 3] = ["(1,3) (0,2)", "Zerind:449, Timisoara", "Zerind Timisoara:447"];

#[test]
fn the_page_warns_about_exactly_the_fields_that_cannot_be_read() {
    for cases in FORMAT_CASES.chunk_by(|left, right| left.0 == right.0) {
        let Some(computer) = Computer::with_sheets(cases[0].0) else { return };
        let typed: Vec<[&str; 2]> = cases
            .iter()
            .flat_map(|&(_, field, texts)| texts.split('|').map(move |text| [field, text]))
            .collect();
        let results = computer.run(
            json!(typed),
            "const page = await visitInNewTab();
            const results = [];
            for (const [field, text] of data) {
              page.fill({ name: 'A', '3-g': '0', [field]: text });
              const unwarned = page.save();
              const pointedAt = page.visible('[aria-invalid]').map((input) => input.name);
              results.push({ pointedAt, ...(unwarned ?? (page.save('.save-anyway'))), isWarned: !unwarned });
              page.type(field, '');
            }
            return results;",
        );

        for ([field, text], result) in typed.into_iter().zip(results.as_array().unwrap()) {
            computer.folder.write("a.txt", result["text"].as_str().unwrap());
            computer.folder.run(&[
                "check",
                "--sheets",
                "sheets.html",
                "a.txt",
                "--feedback",
                "out",
            ]);
            let is_unreadable = computer.folder.read("out/index.html").contains("cannot be read")
                || LISTS_WITHOUT_F.contains(&text);
            assert_eq!(result["isWarned"], is_unreadable, "{text}");
            assert_eq!(result["pointedAt"], if is_unreadable { json!([field]) } else { json!([]) });
        }
    }
}

#[test]
fn on_a_phone_the_picture_and_a_whole_row_are_in_view_and_can_be_read() {
    let Some(computer) = Computer::with_sheets("wall") else { return };
    for arguments in [
        "--seed 1",
        "--seed 2 --kind graph",
        "--seed 7 --kind graph --lang zh",
        "--seed 3 --kind puzzle",
        "terrain",
        "graph",
    ] {
        computer.write_sheets(arguments);
        let result = computer.run(
            Value::Null,
            "const page = await visitInNewTab();
            page.type('9-open', '283164705:15, '.repeat(8));
            const list = page.field('9-open');
            list.closest('tr').scrollIntoView({ block: 'nearest' });
            const [svg] = page.visible('svg');
            const picture = svg.getBoundingClientRect();
            const row = list.closest('tr').getBoundingClientRect();
            const fontSize = (element) => parseFloat(page.window.getComputedStyle(element).fontSize);
            const digits = [...svg.querySelectorAll('text')].filter((text) => /\\d/.test(text.textContent));
            return {
              isPictureInView: picture.top >= 0 && picture.left >= 0 && picture.right <= 390 && picture.bottom <= row.top,
              isPictureWhole: picture.height <= svg.parentElement.clientHeight + 1,
              isRowInView: row.bottom <= 665 && row.right <= 390 && list.scrollHeight <= list.clientHeight + 1,
              areDigitsLarge: digits.length > 0 && digits.every((text) => fontSize(text) * text.getScreenCTM().a >= 11),
              isPageNarrow: page.window.document.documentElement.scrollWidth <= 390,
              hidesDrawingTask: page.visible('.in-print').length === 0,
            };",
        );
        let is_good =
            result.as_object().is_some_and(|checks| checks.values().all(|check| check == true));
        assert!(is_good, "{arguments}: {result}");
    }
}
