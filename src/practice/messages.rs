//! The names of the skills, and the words for answers. Each question's own wording is beside its
//! generator.

use super::question::{Answer, Choice, Field, Part, Question};
use super::skill::Skill;
use crate::search::{Outcome, ProblemKind};
use crate::text::{Lang, Symbols, mark_label};

impl Lang {
    pub fn skill_title(self, skill: Skill) -> String {
        match skill {
            Skill::Pick => say!(self, "Pick the next node", "选出下一个节点"),
            Skill::Expand => say!(self, "Expand a node", "扩展节点"),
            Skill::Update => say!(self, "Update an open node", "更新节点"),
            Skill::Stop => say!(self, "When to stop", "何时停止"),
            Skill::Admissible => say!(self, "Admissibility", "可采纳性"),
            Skill::Consistent => say!(self, "Consistency", "一致性"),
            Skill::Compare => say!(self, "Other algorithms", "其他算法"),
            Skill::Puzzle => say!(self, "Puzzle heuristics", "八数码的启发函数"),
        }
    }

    pub fn choice_label(self, question: &Question, choice: Choice) -> String {
        let name = |id| mark_label(question.file.rules.kind, &question.node_name(id));
        match choice {
            Choice::Yes => say!(self, "yes", "是"),
            Choice::No => say!(self, "no", "否"),
            Choice::Node(id) => name(id),
            Choice::Edge(from, to) => format!("{}→{}", name(from), name(to)),
            Choice::Nothing => say!(self, "none", "没有"),
            Choice::Skip(Outcome::Wall) => say!(self, "wall", "是墙"),
            Choice::Skip(Outcome::Closed) => say!(self, "closed", "已关闭"),
            Choice::Skip(_) => say!(self, "open, no cheaper", "已加入，不更优"),
        }
    }

    pub fn field_label(self, kind: ProblemKind, field: Field) -> String {
        match field {
            Field::Value(value) => Symbols::of(kind).for_value(value).to_owned(),
            Field::Cost => say!(self, "cost", "代价"),
            Field::Lowest => say!(self, "lowest", "最小值"),
            Field::Highest => say!(self, "highest", "最大值"),
        }
    }

    /// An answer as it is repeated to the student, such as `g = 7, h = 3, f = 10`.
    pub fn describe_answer(self, question: &Question, part: &Part, answer: &Answer) -> String {
        let kind = question.file.rules.kind;
        let items: Vec<String> = match answer {
            Answer::Choice(choice) => vec![self.choice_label(question, *choice)],
            Answer::Sequence(nodes) => {
                nodes.iter().map(|&id| self.choice_label(question, Choice::Node(id))).collect()
            }
            Answer::Numbers(numbers) => {
                let fields = part.form.fields().iter().zip(numbers);
                fields
                    .map(|(&field, number)| format!("{} = {number}", self.field_label(kind, field)))
                    .collect()
            }
        };
        items.join(", ")
    }
}
