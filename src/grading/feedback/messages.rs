//! The text of the feedback pages and of the roll call, in English and in Chinese.

use crate::search::Round;

// A student's page.
messages! {
    feedback_title() => "Feedback on your search", "作业反馈";
    not_marked() => "This file could not be marked.", "这个文件无法批改。";
    score_label() => "Score:", "得分：";
    column_part() => "part", "部分";
    column_weight() => "weight", "权重";
    column_right_fields() => "fields right", "填对的项数";
    likely_mistake() => "The likely mistake:", "可能的原因：";
    your_answer() => "Your answer", "你的答案";
    legend_wrong() => "wrong", "错误";
    legend_follows() => "follows from an earlier error, and counts as right", "沿用了前面的错误，本身算对";
    legend_unfilled() => "not filled in", "未填写";
    costs_nothing() => "This field is not scored.", "这一项不计分。";
    list_lacks_f() using {node, F} => "Write each {node} with its {F}.", "每个{node}都要写上它的 {F}。";
    rounds_skipped(last: Round) => "The correct search takes {last} rounds, so the rounds that yours skips earn nothing.", "正确的搜索有 {last} 轮，你少做的几轮不得分。";
    correct_search() => "A correct search", "正确的搜索过程";
    ties_as_yours() => "Where there is a tie, it follows your choice.", "遇到并列时，按你的选择进行。";
}

// The teacher's page.
messages! {
    class_title() => "The class's answers", "全班作业情况";
    needs_decision() => "For you to decide", "需要你来决定";
    nothing_to_decide() => "Nothing.", "没有。";
    has_unreadable_fields(name: &str, count: usize, quoted: &str) => "{name}: fields that cannot be read, or lack a number, earned nothing ({count} in all): {quoted}", "{name}：有 {count} 处读不懂或缺少数值，没有得分：{quoted}";
    spread_of_scores() => "The scores", "得分分布";
    mean_and_median(mean: &str, median: &str) => "The mean is {mean}, and the median is {median}.", "平均分 {mean}，中位数 {median}。";
    column_score() => "Score", "得分";
    column_answers() => "Answers", "份数";
    column_mean() => "mean", "平均";
    column_mistake() => "Likely mistake", "可能的错误";
    column_lesson() => "Lesson", "对应的课";
    column_page() => "Feedback", "反馈页";
    no_known_mistakes() => "No known mistake explains a whole answer.", "没有哪份答案能完全由一种已知的错误解释。";
    all_answers() => "All answers", "全部答案";
}

// The roll call, and the notes in `grades.csv`.
messages! {
    sheets_unanswered(numbers: &str) => "Sheets with no answer: {numbers}", "没有收到答案的题号：{numbers}";
    sheet_answered_twice(number: u64, files: &str) => "Sheet {number} has more than one answer: {files}", "题号 {number} 收到了不止一份答案：{files}";
    student_answered_twice(student: &str, files: &str) => "{student} has more than one answer: {files}", "{student} 交了不止一份答案：{files}";
    students_absent(students: &str) => "Students with no answer: {students}", "没有交答案的学生：{students}";
    students_unlisted(students: &str) => "Not on the roster: {students}", "不在名单上：{students}";
    name_differs(student: &str, listed: &str) => "The answer of {student} has another name than the roster's {listed}.", "{student} 的姓名与名单上的 {listed} 不一致。";
    not_own_sheet(files: &str) => "These answer another sheet than the one that their student number selects: {files}", "以下答案做的不是其学号对应的那份题：{files}";
    roster_column_is(name: &str, column: &str) => "{name}: taking column {column} for the student numbers.", "{name}：把 {column} 列当作学号。";
    no_answer() => "no answer", "未交";
    several_scores(scores: &str) => "several answers, with the scores {scores}", "交了多份答案，得分为 {scores}";
}
