//! The labels around a question of practice, and those of the panel of skills.

messages! {
    on_your_own_heading() => "On your own", "自学";
    practice_menu_item() => "Practice for the exam", "考前练习";
    practice_mode() => "practice", "练习";
    drill_mode() => "one skill", "单项练习";
    question_number(number: u64) => "Question {number}", "第 {number} 题";
    your_pick() => "your pick", "你选的";
    streak_label() => "right in a row", "连续答对";
    mastered_label() => "mastered", "已掌握";
    not_tried_label() => "not tried", "还没练过";
    all_skills() => "All skills, mixed", "所有技能，混合练习";
    skill_column() => "skill to practice", "练习技能";
    lesson_column() => "lesson to revisit", "复习课程";
    skills_summary(mastered: usize, total: usize) =>
        "You have mastered {mastered} of {total} skills. With all {total}, you are ready for the exam.",
        "{total} 项技能中已掌握 {mastered} 项。全部掌握就可以去考试了。";
    mistakes_to_watch(list: &str) => "Watch out for: {list}.", "需要注意：{list}。";
}
