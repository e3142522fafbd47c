//! Lets simulated students practice, and checks who is declared ready.

use super::student::{PERFECT, Student};
use crate::grid::generate::SeededRng;
use crate::practice::{Answer, Attempt, Form, Part, Progress, Question, Scheduler, Skill};

struct Session {
    scheduler: Scheduler,
    progress: Progress,
}

impl Session {
    fn new(seed: u64) -> Self {
        Self { scheduler: Scheduler::adaptive(seed), progress: Progress::default() }
    }

    /// Asks one question. `answers` gives the student's answer to each of its parts.
    fn ask(&mut self, answers: impl FnOnce(&Question) -> Vec<Answer>) -> Attempt {
        let question = self.scheduler.next_question(&self.progress);
        let answers = answers(&question);
        let mut given = question.parts.iter().zip(&answers);
        let mistake = given.find(|(part, answer)| !part.is_right(answer));
        let attempt = Attempt {
            skill: question.skill,
            is_right: mistake.is_none(),
            tested: question.tested_misconceptions(),
            misconception: mistake.and_then(|(part, answer)| part.misconception_behind(answer)),
        };
        self.progress.add(&attempt);
        self.scheduler.note(&attempt);
        attempt
    }
}

/// The student's answers, with ties broken at random.
fn answers_of(student: Student, question: &Question, rng: &mut SeededRng) -> Vec<Answer> {
    let parts = student.answers(question).into_iter();
    parts.map(|mut answers| answers.swap_remove(rng.below(answers.len()))).collect()
}

/// This guesser is lucky. Wherever there are no buttons to choose from, half its answers are right.
fn guess(part: &Part, rng: &mut SeededRng) -> Answer {
    match &part.form {
        Form::OneOf(choices) => Answer::Choice(rng.choose(choices)),
        _ if rng.below(2) == 0 => part.right_answers[0].clone(),
        _ => Answer::Numbers(Vec::new()),
    }
}

#[test]
fn a_perfect_student_meets_the_skills_in_order_and_is_ready_in_under_50_questions() {
    for seed in 0..30 {
        let rng = &mut SeededRng::new(seed);
        let mut session = Session::new(seed);
        let mut skills_met = Vec::new();
        while !session.progress.is_ready() {
            let attempt = session.ask(|question| answers_of(PERFECT, question, rng));
            if !skills_met.contains(&attempt.skill) {
                skills_met.push(attempt.skill);
            }
            assert!(session.scheduler.question_number() < 50, "seed {seed}");
        }
        assert_eq!(skills_met, Skill::ALL);
    }
}

#[test]
fn a_guesser_is_not_ready_in_200_questions() {
    for seed in 0..10 {
        let rng = &mut SeededRng::new(seed);
        let mut session = Session::new(seed);
        for _ in 0..200 {
            session.ask(|question| question.parts.iter().map(|part| guess(part, rng)).collect());
            assert!(!session.progress.is_mastered(Skill::Pick) && !session.progress.is_ready());
        }
    }
}

#[test]
fn a_student_with_one_misconception_is_told_its_name_and_never_masters_that_skill() {
    for (seed, skill) in (0..).zip(Skill::ALL) {
        for &misconception in skill.misconceptions() {
            let rng = &mut SeededRng::new(seed);
            let mut session = Session::new(seed);
            for _ in 0..200 {
                let attempt = session.ask(|question| {
                    let misconception = (question.skill == skill).then_some(misconception);
                    answers_of(Student { misconception }, question, rng)
                });
                assert_eq!(attempt.misconception.unwrap_or(misconception), misconception);
                assert!(!session.progress.is_mastered(skill), "{misconception:?}");
            }
            assert_eq!(session.progress.suspected_misconception(skill), Some(misconception));
            assert_eq!(
                session.progress.mastered_count(),
                Skill::ALL.len() - 1,
                "{misconception:?}"
            );
        }
    }
}

#[test]
fn a_similar_question_follows_a_wrong_answer_a_little_later() {
    for seed in 0..20 {
        let rng = &mut SeededRng::new(seed);
        let mut session = Session::new(seed);
        for _ in 0..seed {
            session.ask(|question| answers_of(PERFECT, question, rng));
        }
        let miss = session.ask(|question| {
            let misconception = question.tested_misconceptions().pop_last();
            answers_of(Student { misconception }, question, rng)
        });

        let later: Vec<Attempt> =
            (0..3).map(|_| session.ask(|question| answers_of(PERFECT, question, rng))).collect();
        assert_eq!(later[2].skill, miss.skill);
        assert!(miss.misconception.is_none_or(|shown| later[2].tested.contains(&shown)));
    }
}

#[test]
fn a_weak_skill_comes_more_often() {
    let mut progress = Progress::default();
    for skill in Skill::ALL {
        let is_right = skill != Skill::Puzzle;
        for _ in 0..3 {
            progress.add(&Attempt { skill, is_right, tested: [].into(), misconception: None });
        }
    }
    let mut scheduler = Scheduler::adaptive(1);
    let skills: Vec<Skill> = (0..200).map(|_| scheduler.next_question(&progress).skill).collect();
    let count = |skill| skills.iter().filter(|&&asked| asked == skill).count();
    assert!(count(Skill::Puzzle) > 2 * count(Skill::Pick), "{skills:?}");
}

#[test]
fn a_fixed_seed_gives_the_same_questions_whatever_the_answers() {
    let rng = &mut SeededRng::new(1);
    let mut session = Session { scheduler: Scheduler::fixed(7), progress: Progress::default() };
    let mut other_scheduler = Scheduler::fixed(7);
    for _ in 0..20 {
        session.ask(|question| {
            assert_eq!(*question, other_scheduler.next_question(&Progress::default()));
            question.parts.iter().map(|part| guess(part, rng)).collect()
        });
    }
}
