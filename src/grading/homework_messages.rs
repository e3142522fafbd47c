//! The messages for setting and collecting homework, in English and in Chinese.

messages! {
    // Text that is printed on a worksheet.
    yes() => "yes", "是";
    no() => "no", "否";
    is_admissible() using {H} => "Is {H} admissible?", "{H} 可采纳吗？";
    is_consistent() using {H} => "Is {H} consistent?", "{H} 一致吗？";
    sheet_path() => "Path:", "路径：";
    sheet_cost() => "Cost:", "代价：";
    sheet_save() => "Save my answer", "保存答案";
    sheet_number(number: u64) => "Sheet {number}", "题号 {number}";
    hand_in(number: u64) => "Hand in this paper, or the text file that the button on screen saves. A file typed by hand must have the line \"sheet: {number}\".",
        "请交这张纸，或交屏幕上的按钮保存的文本文件。自己输入的文件须有一行“sheet: {number}”。";

    // Generating worksheets.
    wrote_sheets(count: usize, folder: &str) => "Sheets written to {folder}: {count}.", "已把 {count} 份练习写入 {folder}。";
    kept_earlier_copy(name: &str, copy: &str) => "{name} was for another set of sheets, so it is kept as {copy}.", "{name} 原先是另一套练习的，已另存为 {copy}。";
    no_such_exercise() => "no seed that was tried gives such an exercise under these rules", "按这套规则，试过的题号里没有符合要求的题";
    exercises_repeat(count: usize) => "Only {count} different exercises were found, so some repeat.", "只找到 {count} 道不同的题，所以有重复。";
    constraints_need_no_map() => "--lowers-g, --h-kind and --rounds choose among new exercises, so they take no map", "--lowers-g、--h-kind 和 --rounds 用于挑选新生成的题，不能同时指定地图";

    // Finding the answers, and the sheet that each belongs to.
    no_sheets_in(name: &str) => "{name} holds no sheets. Give the file that \"worksheet -o\" wrote, and not the key. For older sheets, make them again with the same --seed.",
        "{name} 里没有练习题。请给出“worksheet -o”写出的文件，而不是答案。旧版的练习纸请用同样的 --seed 重新生成。";
    damaged_sheet(name: &str, place: usize) => "{name}: sheet {place} of this file has been damaged; make it again with the same --seed", "{name}：其中第 {place} 份练习已损坏；请用同样的 --seed 重新生成";
    two_sheets(name: &str, number: u64) => "{name}: another sheet has the number {number} and a different map or rules; mark the two sets apart", "{name}：另一份练习的题号也是 {number}，但地图或规则不同；请分开批改";
    sheets_have_rules() => "with --sheets, each sheet gives its own map and rules, so there are no flags for them", "使用 --sheets 时，地图和规则由每份练习给出，不能再加相应的参数";
    needs_answers() => "give a map and then the answers, or --sheets FILE and the answers", "请先给出地图再给出答案，或使用 --sheets 文件 再给出答案";
    no_answers_in(name: &str) => "{name} has no files to mark", "{name} 里没有可批改的文件";
    no_sheet_line(name: &str) => "{name}: no line such as \"sheet: 42\" says which sheet it answers", "{name}：缺少“sheet: 42”这样的一行，不知道答的是哪份题";
    no_such_sheet(name: &str, line: usize, number: &str) => "{name}: line {line}: no sheet has the number \"{number}\"", "{name}：第 {line} 行：没有题号为“{number}”的练习";
    sheets_unanswered(numbers: &str) => "Sheets with no answer: {numbers}", "没有收到答案的题号：{numbers}";
    sheet_answered_twice(number: u64, files: &str) => "Sheet {number} has more than one answer: {files}", "题号 {number} 收到了不止一份答案：{files}";

    // The report on the answers, and the review of one answer.
    commonest_mistakes() => "The commonest mistakes:", "最常见的错误：";
    show_takes_one() => "--show opens one answer; name just that file", "--show 一次只能打开一份答案；请只给出那个文件";
    students_pick() => "the student's pick", "学生选的";
    score_is(score: f64) => "score {score:.2}", "得分 {score:.2}";
    this_answer(verdict: &str) => "This answer is {verdict}.", "这份答案：{verdict}。";
}
