//! Checks the generated questions against the simulated student.

use std::collections::BTreeSet;

use super::student::{PERFECT, Student};
use crate::practice::{Answer, Choice, Form, Progress, Question, Scheduler, Skill};
use crate::text::{Lang, strip_name_marks};

const QUESTIONS_PER_SKILL: usize = 1000;

fn questions(skill: Skill, count: usize) -> Vec<Question> {
    let mut scheduler = Scheduler::fixed(1);
    scheduler.drill(Some(skill));
    (0..count).map(|_| scheduler.next_question(&Progress::default())).collect()
}

fn can_be_given(form: &Form, answer: &Answer) -> bool {
    match answer {
        Answer::Choice(choice) => form.choices().contains(choice),
        Answer::Numbers(numbers) => numbers.len() == form.fields().len(),
        Answer::Sequence(nodes) => {
            nodes.len() > 1 && nodes.iter().all(|&id| form.choices().contains(&Choice::Node(id)))
        }
    }
}

fn assert_accepts_exactly_the_right_answers(question: &Question) {
    let expected = PERFECT.answers(question);
    assert_eq!(expected.len(), question.parts.len(), "{question:?}");
    for (part, answers) in question.parts.iter().zip(expected) {
        let context = format!("{}\n{}", Lang::En.localize(&part.prompt), question.file);
        assert_eq!(answers.len(), part.right_answers.len(), "{answers:?} {context}");
        for answer in &answers {
            assert!(part.is_right(answer), "{answer:?} {context}");
            assert!(can_be_given(&part.form, answer), "{answer:?} {context}");
        }
    }
}

/// A student with a misconception that the question tests must go wrong, however ties fall.
fn assert_catches_what_it_tests(question: &Question) {
    assert!(!question.tested_misconceptions().is_empty());
    for misconception in question.tested_misconceptions() {
        let answers = Student { misconception: Some(misconception) }.answers(question);
        let mut parts = question.parts.iter().zip(answers);
        let is_caught = parts.any(|(part, answers)| !answers.iter().any(|one| part.is_right(one)));
        assert!(is_caught, "{misconception:?} passes {:?}\n{}", question.parts, question.file);
    }
}

fn check(skill: Skill) -> Vec<Question> {
    let questions = questions(skill, QUESTIONS_PER_SKILL);
    let mut tested = BTreeSet::new();
    for question in &questions {
        assert_accepts_exactly_the_right_answers(question);
        assert_catches_what_it_tests(question);
        tested.extend(question.tested_misconceptions());
    }
    assert_eq!(tested, skill.misconceptions().iter().copied().collect());

    let problems: BTreeSet<String> = questions.iter().map(|one| one.file.to_string()).collect();
    assert!(problems.len() > QUESTIONS_PER_SKILL / 2, "{} problems", problems.len());
    questions
}

/// Of the questions that offer this choice first, about half must have it as their answer.
fn assert_is_right_half_the_time(questions: &[Question], choice: Choice) {
    let parts = questions.iter().map(|question| &question.parts[0]);
    let offering: Vec<_> = parts.filter(|part| part.form.choices().contains(&choice)).collect();
    let right = offering.iter().filter(|part| part.is_right(&Answer::Choice(choice))).count();
    assert!((44..=56).contains(&(100 * right / offering.len())), "{right} of {}", offering.len());
}

#[test]
fn pick_questions_are_right_and_some_have_ties() {
    let questions = check(Skill::Pick);
    let with_ties = questions.iter().filter(|one| one.parts[0].right_answers.len() > 1).count();
    assert!(with_ties > 50, "{with_ties}");
}

#[test]
fn expand_questions_are_right() {
    check(Skill::Expand);
}

#[test]
fn update_questions_are_right_and_balanced() {
    assert_is_right_half_the_time(&check(Skill::Update), Choice::Yes);
}

#[test]
fn stop_questions_are_right_and_balanced() {
    assert_is_right_half_the_time(&check(Skill::Stop), Choice::Yes);
}

#[test]
fn admissible_questions_are_right_and_balanced() {
    assert_is_right_half_the_time(&check(Skill::Admissible), Choice::Nothing);
}

#[test]
fn consistent_questions_are_right_and_balanced() {
    assert_is_right_half_the_time(&check(Skill::Consistent), Choice::Nothing);
}

#[test]
fn compare_questions_are_right() {
    check(Skill::Compare);
}

#[test]
fn puzzle_questions_are_right() {
    check(Skill::Puzzle);
}

/// The fixture holds no wording, so it changes only if a seed gives another question.
#[test]
fn a_seed_keeps_its_questions() {
    let mut scheduler = Scheduler::fixed(42);
    let mut text = String::new();
    for _ in 0..3 * Skill::ALL.len() {
        let question = scheduler.next_question(&Progress::default());
        text += &format!("== {}\n{}", question.skill.name(), question.file);
        for part in &question.parts {
            let answer = Lang::En.describe_answer(&question, part, &part.right_answers[0]);
            text += &format!("answer: {}\n", strip_name_marks(&answer));
        }
    }
    let released = include_str!("../../../tests/fixtures/practice-questions.txt");
    assert_eq!(text, released.replace('\r', ""));
}
