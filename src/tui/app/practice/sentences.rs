//! What practice says under the picture: the question, and then the verdict with its reasons.

use super::state::{Practice, QuestionResult};
use crate::practice::Skill;
use crate::text::{Lang, Sentence, Tone};

impl Practice {
    pub fn sentences(&self, lang: Lang) -> Vec<Sentence> {
        let mut sentences = match &self.result {
            None => self.question_sentences(lang),
            Some(result) if result.attempt.is_right => self.praise(lang, result),
            Some(result) => self.correction(lang, result),
        };
        if let Some(notice) = &self.notice {
            sentences.insert(1, Tone::Warning.sentence(lang.localize(notice)));
        }
        sentences
    }

    fn question_sentences(&self, lang: Lang) -> Vec<Sentence> {
        let mut sentences = vec![Tone::Current.sentence(lang.localize(&self.part().prompt))];
        // The first part is not numbered, since the number of parts could give its answer away.
        if self.part_index > 0 {
            let progress = lang.next_part(self.part_index + 1, self.question.parts.len());
            sentences.insert(0, Tone::Added.sentence(progress));
        }
        if self.question.file.draft().is_some() {
            sentences.push(Tone::Heading.sentence(lang.how_to_read_a_grid()));
        }
        if self.question_number() == 1 && self.part_index == 0 {
            let introduction = lang.practice_introduction(Skill::ALL.len());
            sentences.push(Tone::Heading.sentence(introduction));
        }
        sentences
    }

    fn praise(&self, lang: Lang, result: &QuestionResult) -> Vec<Sentence> {
        let solution = lang.localize(&self.part().solution);
        let mut sentences =
            vec![Tone::Added.sentence(lang.join_sentences(&[lang.right_answer(), solution]))];

        let skill = self.question.skill;
        if self.progress.is_mastered(skill) && !result.was_mastered {
            let mastered = self.progress.mastered_count();
            let news = lang.skill_mastered(&lang.skill_title(skill), mastered, Skill::ALL.len());
            sentences.push(Tone::Current.sentence(news));
            if self.progress.is_ready() {
                sentences.push(Tone::Current.sentence(lang.ready_for_the_exam()));
            }
        }
        sentences
    }

    fn correction(&self, lang: Lang, result: &QuestionResult) -> Vec<Sentence> {
        let part = self.part();
        let solution = lang.localize(&part.solution);
        let kind = self.question.file.rules.kind;
        let misconception = result.attempt.misconception;

        let mut verdict = vec![match &result.answer {
            Some(answer) => {
                lang.not_this_answer(&lang.describe_answer(&self.question, part, answer))
            }
            None => lang.answer_shown(),
        }];
        if let Some(objection) = result.answer.as_ref().and_then(|answer| part.objection_to(answer))
        {
            verdict.push(lang.localize(objection));
        }
        if let Some(misconception) = misconception {
            verdict.push(lang.name_mistake(&lang.misconception_title(misconception, kind)));
        }

        let mut sentences = vec![
            Tone::Warning.sentence(lang.join_sentences(&verdict)),
            Tone::Added.sentence(solution),
        ];
        if let Some(misconception) = misconception {
            sentences.push(Tone::Plain.sentence(lang.misconception(misconception, kind)));
        }
        if result.was_mastered {
            sentences.push(Tone::Heading.sentence(lang.skill_no_longer_mastered()));
        }
        sentences
    }
}

messages! {
    practice_introduction(skill_count: usize) =>
        "There are {skill_count} skills. Master each one with several right answers in a row.",
        "共有 {skill_count} 项技能。连续答对几题，就算掌握了一项。";
    next_part(number: usize, count: usize) => "Right! Now part {number} of {count}:", "对了！第 {number} 问（共 {count} 问）：";
    how_to_read_a_grid() =>
        "Cells are (column,row). Each has F at the top, and G and H below.",
        "方格写作 (列,行)。格内上方是 F，下方是 G 和 H。";
    answer_below() => "The buttons below show what can be answered.", "可选的答案见下面的按钮。";
    whole_numbers_only() => "Give one whole number in each field.", "每一栏请填一个整数。";
    not_this_answer(answer: &str) => "“{answer}” is not right.", "“{answer}”不对。";
    answer_shown() => "Here is the answer. It counts as a miss.", "答案如下。这一题算作没答对。";
    name_mistake(title: &str) => "Likely mistake: {title}.", "可能的原因：{title}。";
    skill_mastered(title: &str, mastered: usize, total: usize) =>
        "You have mastered “{title}”. That is {mastered} of {total} skills.",
        "你已掌握“{title}”。{total} 项技能中已掌握 {mastered} 项。";
    ready_for_the_exam() =>
        "You are ready for the exam. Further questions review every skill.",
        "你已经可以去考试了。之后的题目会复习所有技能。";
    skill_no_longer_mastered() =>
        "This skill needs a new run of right answers.",
        "这项技能需要重新连续答对。";
}
