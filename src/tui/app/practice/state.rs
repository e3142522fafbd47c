//! `Practice`, and how each input changes it.

use super::draft_answer::DraftAnswer;
use crate::graph::NodeId;
use crate::mapfile::Bilingual;
use crate::practice::storage::{ProgressUpdate, Synchronized};
use crate::practice::{
    Answer, Attempt, Choice, Illustration, Part, PracticeOptions, Progress, Question, Scheduler,
    Skill,
};
use crate::search::Moment;
use crate::text::Lang;
use crate::tui::app::action::PracticeInput;
use crate::tui::app::effect::Effect;
use crate::tui::app::request::Request;

pub struct Practice {
    pub progress: Progress,
    pub question: Question,
    pub(super) part_index: usize,
    pub(super) draft: DraftAnswer,
    /// It is `None` while the question is still being answered.
    pub(super) result: Option<QuestionResult>,
    /// A message about the saved progress, which stays until the student moves on.
    pub(super) notice: Option<Bilingual>,
    scheduler: Scheduler,
    /// The answers that the host has not yet been able to store.
    unsaved: Vec<Attempt>,
    /// The host's latest message, which is not shown again if the next is the same.
    last_notice: Option<Bilingual>,
}

/// How a question ended.
pub(super) struct QuestionResult {
    /// It is `None` if the student asked to see the answer.
    pub answer: Option<Answer>,
    pub attempt: Attempt,
    /// Whether the skill was mastered before this question.
    pub was_mastered: bool,
}

impl Practice {
    pub fn new(options: PracticeOptions, stored: Synchronized, random_seed: u64) -> Self {
        let mut scheduler = match options.seed {
            Some(seed) => Scheduler::fixed(seed),
            None => Scheduler::adaptive(random_seed),
        };
        scheduler.drill(options.skill);
        let progress = stored.progress.unwrap_or_default();
        Self {
            question: scheduler.next_question(&progress),
            progress,
            part_index: 0,
            draft: DraftAnswer::default(),
            result: None,
            notice: stored.notice.clone(),
            scheduler,
            unsaved: Vec::new(),
            last_notice: stored.notice,
        }
    }

    pub fn part(&self) -> &Part {
        &self.question.parts[self.part_index]
    }

    pub fn is_answered(&self) -> bool {
        self.result.is_some()
    }

    pub fn question_number(&self) -> u64 {
        self.scheduler.question_number()
    }

    pub fn drilled_skill(&self) -> Option<Skill> {
        self.scheduler.drilled_skill()
    }

    /// The options that would begin the same kind of practice again.
    pub fn options(&self) -> PracticeOptions {
        PracticeOptions {
            skill: self.drilled_skill(),
            seed: self.scheduler.fixed_seed(),
            resets: false,
        }
    }

    pub fn illustration(&self) -> Illustration {
        if self.is_answered() {
            self.part().solution_illustration
        } else {
            self.part().illustration
        }
    }

    /// The moment of the search that the illustration needs.
    pub fn moment(&self) -> Moment {
        match self.illustration() {
            Illustration::Problem(_) | Illustration::Edge(..) => Moment::Start,
            Illustration::Before(moment) | Illustration::At(moment) => moment,
            Illustration::Overlay(_) => Moment::End,
        }
    }

    /// Whether the question is about a search in progress, so that its lists are needed.
    pub fn is_about_a_search(&self) -> bool {
        !matches!(self.part().illustration, Illustration::Problem(_))
    }

    /// The choice that Enter would give as the answer, or the edge that the solution is about.
    pub fn selected_choice(&self) -> Option<Choice> {
        match self.illustration() {
            Illustration::Edge(from, to) => Some(Choice::Edge(from, to)),
            _ => self.draft.selected,
        }
    }

    /// The node that the student picked by mistake.
    pub fn wrong_pick(&self) -> Option<NodeId> {
        let result = self.result.as_ref()?;
        match result.answer {
            Some(Answer::Choice(Choice::Node(node)))
                if self.question.skill == Skill::Pick && !result.attempt.is_right =>
            {
                Some(node)
            }
            _ => None,
        }
    }

    /// Whether a character goes on with a word, as the `l` of "closed" does, whatever its key is for.
    pub fn continues_word(&self, character: char) -> bool {
        self.draft.continues_word(&self.question, &self.part().form, character)
    }

    pub fn handle_input(&mut self, input: PracticeInput) -> Vec<Effect> {
        if self.is_answered() {
            return self.leave_result(input);
        }
        if input == PracticeInput::Reveal {
            return self.finish(None);
        }

        let part = &self.question.parts[self.part_index];
        let Some(answer) = self.draft.edit(&self.question, &part.form, input) else {
            return self.hint_about(input).into_iter().collect();
        };
        if part.is_right(&answer) && self.part_index + 1 < self.question.parts.len() {
            self.part_index += 1;
            self.draft = DraftAnswer::default();
            return vec![Effect::Jump(self.moment())];
        }
        self.finish(Some(answer))
    }

    /// What to say when an input that might have been meant as an answer is not one.
    fn hint_about(&self, input: PracticeInput) -> Option<Effect> {
        let form = &self.part().form;
        let hint = match input {
            PracticeInput::Choose(choice) if !form.choices().contains(&choice) => {
                Lang::answer_below
            }
            PracticeInput::Submit if form.fields().is_empty() => Lang::answer_below,
            PracticeInput::Submit if self.draft.has_arithmetic(form) => Lang::whole_numbers_only,
            _ => return None,
        };
        Some(Effect::note(hint))
    }

    fn finish(&mut self, answer: Option<Answer>) -> Vec<Effect> {
        let part = self.part();
        let attempt = Attempt {
            skill: self.question.skill,
            is_right: answer.as_ref().is_some_and(|answer| part.is_right(answer)),
            tested: self.question.tested_misconceptions(),
            misconception: answer.as_ref().and_then(|answer| part.misconception_behind(answer)),
        };
        let was_mastered = self.progress.is_mastered(attempt.skill);
        self.progress.add(&attempt);
        self.scheduler.note(&attempt);
        self.unsaved.push(attempt.clone());
        self.result = Some(QuestionResult { answer, attempt, was_mastered });
        self.draft = DraftAnswer::default();
        self.notice = None;
        vec![Effect::Jump(self.moment()), Effect::Request(self.save_request())]
    }

    fn leave_result(&mut self, input: PracticeInput) -> Vec<Effect> {
        match input {
            PracticeInput::NextQuestion => {
                self.ask_next();
                vec![Effect::ShowPractice]
            }
            PracticeInput::StepThrough => {
                // The student can step back from there, if the earlier rounds are unclear too.
                let before_question = match self.moment() {
                    Moment::In(round, _) => Moment::end_of(round.previous()),
                    Moment::Start | Moment::End => Moment::Start,
                };
                vec![Effect::LeaveMode, Effect::Jump(before_question)]
            }
            _ => Vec::new(),
        }
    }

    pub fn drill(&mut self, skill: Option<Skill>) {
        self.scheduler.drill(skill);
        // A question that is still wanted stays, so that a hard one cannot be dodged in this way.
        if self.is_answered() || skill.is_some_and(|skill| skill != self.question.skill) {
            self.ask_next();
        }
    }

    fn ask_next(&mut self) {
        self.question = self.scheduler.next_question(&self.progress);
        self.part_index = 0;
        self.draft = DraftAnswer::default();
        self.result = None;
        self.notice = None;
    }

    pub fn save_request(&self) -> Request {
        Request::SaveProgress(Box::new(ProgressUpdate {
            known: self.progress.clone(),
            unsaved: self.unsaved.clone(),
            resets: false,
        }))
    }

    /// Takes the host's answer to `save_request`.
    pub fn accept_stored(&mut self, stored: Synchronized) {
        if let Some(progress) = stored.progress {
            self.progress = progress;
            self.unsaved.clear();
        }
        if stored.notice != self.last_notice {
            self.notice.clone_from(&stored.notice);
            self.last_notice = stored.notice;
        }
    }
}
