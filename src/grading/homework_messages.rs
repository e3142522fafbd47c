//! The messages for setting and collecting homework, in English and in Chinese.

messages! {
    // Generating worksheets.
    wrote_sheets(count: usize, folder: &str) => "Sheets written to {folder}: {count}.", "已把 {count} 份练习写入 {folder}。";
    kept_earlier_copy(name: &str, copy: &str) => "{name} was for another set of sheets, so it is kept as {copy}.", "{name} 原先是另一套练习的，已另存为 {copy}。";
    no_such_exercise() => "no seed that was tried gives such an exercise under these rules", "按这套规则，试过的题号里没有符合要求的题";
    exercises_repeat(count: usize) => "Only {count} different exercises were found, so some repeat.", "只找到 {count} 道不同的题，所以有重复。";
    tree_search_needs_kind() => "tree search is for graphs and puzzles: add --kind graph or --kind puzzle", "树搜索只适用于图和数码问题：请加上 --kind graph 或 --kind puzzle";
    also_needs_graph() => "--also is for graphs: give a graph, or add --kind graph", "--also 只适用于图：请给出一张图，或加上 --kind graph";
    also_needs_h(algorithm: &str) => "--also {algorithm} needs h, which the sheet's own algorithm does not show", "--also {algorithm} 需要 h，但这份练习本身的算法不显示 h";
    weight_unused(part: &str) => "--weights: these sheets have no part \"{part}\", so its weight has no effect.", "--weights：这些练习没有“{part}”这一部分，它的权重不起作用。";
    cannot_mark_bounds() =>
        "a search with a bound (ids, ida or --limit) cannot be traced on a worksheet, marked or judged. To ask for its order and its path, use worksheet --also ids,ida",
        "带阈值的搜索（ids、ida 或 --limit）不能在练习纸上逐轮填写，也不能批改或评测。要考它的顺序和路径，请用 worksheet --also ids,ida";
    weights_are_zero() => "--weights: every part that the sheet asks for has the weight 0", "--weights：练习中各部分的权重都是 0";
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
    is_the_sheet_itself(name: &str) => "{name} is the worksheet's own page, which holds no answers. The student should press its Save button, and hand in the text file.",
        "{name} 是练习纸的网页本身，里面没有答案。学生应点击其中的“保存答案”，上交得到的文本文件。";
    is_teachers_page(name: &str) => "{name} is an answer key or a feedback page, and not an answer.", "{name} 是参考答案或反馈页，不是学生的答案。";
    page_has_no_text(name: &str) => "{name}: the text of this web page cannot be read", "{name}：无法读取这个网页的文字";

    // The roster and the feedback.
    roster_needs_csv(name: &str) => "{name} is not a text file. Save the class list as CSV, and give that file.", "{name} 不是文本文件。请把名单另存为 CSV 文件再使用。";
    feedback_needs_own_folder() => "--feedback needs another folder than the one with the answers", "--feedback 的文件夹不能就是存放答案的文件夹";
    would_replace(name: &str) => "{name} is not a feedback page, and would be replaced; give --feedback another folder", "{name} 不是反馈页，却会被覆盖；请为 --feedback 指定另一个文件夹";
    wrote_feedback(index: &str) => "Wrote the feedback. Open {index}.", "反馈已写好，请打开 {index}。";

    // The report on the answers, and the review of one answer.
    commonest_mistakes() => "The commonest mistakes:", "最常见的错误：";
    show_takes_one() => "--show opens one answer; name just that file", "--show 一次只能打开一份答案；请只给出那个文件";
    students_pick() => "the student's pick", "学生选的";
    score_is(score: &str) => "score {score}", "得分 {score}";
    this_answer(verdict: &str) => "This answer is {verdict}.", "这份答案：{verdict}。";
}
