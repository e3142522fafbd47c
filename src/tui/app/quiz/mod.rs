//! The quiz, in which the user predicts each step of the search before it is shown, and at the end
//! gives the path.
//!
//! A question is always about the app's current moment, which stays hidden until it is answered. A
//! right answer moves on to the next moment, and a wrong one gets an explanation and another try.

mod checking;
pub mod fields;
mod names;
mod question;
pub mod score;

use super::action::QuizInput;
use super::effect::Effect;
use crate::graph::NodeId;
use crate::search::{Moment, Phase, Problem, ProblemKind, Round, Timeline, View};
use crate::text::{Lang, Sentence, Tone, mark_as_name, node_name};
use crate::tui::app::platform::Platform;
use checking::{MistakeKind, check_numbers, check_path, check_pick, check_skip};
use fields::Fields;
use names::TypedNames;
pub use question::{AnswerForm, Question};
use question::{found_path, list_parents};
use score::Score;

/// A quiz in progress.
#[derive(Default)]
pub struct Quiz {
    fields: Fields,
    pub names: TypedNames,
    pub score: Score,
    is_over: bool,
}

impl Quiz {
    /// Where a quiz begins: at the current round's pick, or at the next one if the round is done.
    pub fn first_moment(current: Moment) -> Moment {
        match current {
            Moment::In(round, Phase::Expand) => Moment::In(round.next(), Phase::Pick),
            Moment::In(round, _) => Moment::In(round, Phase::Pick),
            Moment::Start | Moment::End => Moment::In(Round(1), Phase::Pick),
        }
    }

    /// Whether the quiz has reached the end of the search.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The question that is being asked at this moment, if there is one.
    pub fn question(&self, timeline: &Timeline, moment: Moment) -> Option<Question> {
        if self.is_over { None } else { Question::at(timeline, moment) }
    }

    /// Empties the input fields, for the next answer.
    pub fn clear_input(&mut self) {
        self.fields = Fields::default();
        self.names = TypedNames::default();
    }

    /// Ends the quiz. An unfinished quiz steps back, so that its open question is not given away,
    /// and reports the score so far.
    pub fn leave(mut self, timeline: &Timeline, moment: Moment) -> Vec<Effect> {
        if self.is_over {
            return Vec::new();
        }

        let mut effects = vec![Effect::Jump(timeline.before(moment, true))];
        self.score.stop();
        if !self.score.is_empty() {
            effects.push(Effect::note(|lang| self.score.describe(lang, timeline.problem().kind())));
        }
        effects
    }

    /// Skips the moments that have no question, and returns the first that has one. It stops early
    /// at the end of the search, which ends the quiz.
    pub fn skip_to_question(&mut self, timeline: &Timeline, mut moment: Moment) -> Moment {
        while Question::at(timeline, moment).is_none() {
            let nearest = timeline.nearest(moment);
            if nearest == Moment::End && moment != Moment::End {
                moment = Moment::End;
                continue;
            }
            if nearest == Moment::End {
                self.is_over = true;
            }
            let is_not_computed_yet = nearest != moment;
            if self.is_over || is_not_computed_yet {
                break;
            }
            moment = timeline.after(moment, true);
        }
        moment
    }

    /// The sentences to show under the map: the question, or the result and the final score.
    pub fn sentences(
        &self,
        timeline: &Timeline,
        moment: Moment,
        lang: Lang,
        platform: Platform,
    ) -> Vec<Sentence> {
        let problem = timeline.problem();
        let Some(question) = self.question(timeline, moment) else {
            if !self.is_over {
                return Vec::new();
            }
            let mut sentences = lang.narrate_result(timeline);
            sentences.push(Tone::Added.sentence(self.score.describe(lang, problem.kind())));
            return sentences;
        };

        let mut sentences = question.prompt(lang, &timeline.view(moment), platform);
        let typed = match question.answer_form() {
            AnswerForm::Node if self.names.is_empty() => return sentences,
            AnswerForm::Node | AnswerForm::Path => self.names.describe(),
            AnswerForm::Numbers => self.fields.describe(&question.field_labels(lang, problem)),
        };
        sentences.push(Tone::Added.sentence(typed));
        // A puzzle's lists have no room for a column of parents.
        if question.answer_form() == AnswerForm::Path && problem.kind() == ProblemKind::Puzzle {
            sentences.push(Tone::Plain.sentence(list_parents(lang, timeline)));
        }
        sentences
    }

    /// Handles one input to the question at `moment`. `selected` is the node under the cursor.
    pub fn handle_input(
        &mut self,
        input: QuizInput,
        timeline: &Timeline,
        moment: Moment,
        mut selected: Option<NodeId>,
    ) -> Vec<Effect> {
        let Some(question) = self.question(timeline, moment) else { return Vec::new() };
        let problem = timeline.problem();
        let field_count = question.field_labels(Lang::En, problem).len();
        let view_before = timeline.view(timeline.before(moment, true));

        let mistake = match (question.answer_form(), input) {
            (AnswerForm::Node | AnswerForm::Path, QuizInput::Type(character)) => {
                self.names.type_character(character);
                return Vec::new();
            }
            (AnswerForm::Node | AnswerForm::Path, QuizInput::Erase) => {
                self.names.erase();
                return Vec::new();
            }
            (_, QuizInput::Type(_) | QuizInput::Erase | QuizInput::Field(_)) => {
                self.fields.edit(input, field_count);
                return Vec::new();
            }
            (_, QuizInput::Reveal) => return self.reveal_answer(question, &view_before, moment),
            (AnswerForm::Node, _) => {
                let view = timeline.view(moment);
                if !self.names.is_empty() {
                    selected = self.names.read_pick(&view);
                }
                match selected {
                    Some(node) if problem.contains(node) => check_pick(&view, node),
                    _ if self.names.is_empty() => return Vec::new(),
                    _ => return self.refuse_name(problem),
                }
            }
            (AnswerForm::Path, _) if self.names.is_empty() => return Vec::new(),
            (AnswerForm::Path, _) => match self.names.read_path(problem) {
                Some(given) => check_path(problem, found_path(timeline), &given),
                // The line stays, so that a slip in a long path can be put right.
                None => {
                    let example = node_name(problem, problem.start());
                    return vec![Effect::warning(|lang| lang.unreadable_quiz_path(&example))];
                }
            },
            (AnswerForm::Numbers, QuizInput::Skip(reason)) => {
                let Question::Neighbor { neighbor, .. } = question else { return Vec::new() };
                check_skip(problem, neighbor, reason)
            }
            (AnswerForm::Numbers, QuizInput::Submit) => {
                let Some(numbers) = self.fields.submit(field_count) else { return Vec::new() };
                check_numbers(question, &view_before, &numbers)
            }
        };

        self.clear_input();
        let Some(mistake) = mistake else {
            return self.accept_answer(question, &view_before, moment, selected);
        };
        self.score.record_mistake(mistake.kind);
        vec![Effect::warning(|lang| {
            lang.join_sentences(&[lang.localize(&mistake.explanation), lang.try_again()])
        })]
    }

    /// Says that no node has the typed name. A slip of the fingers does not count as a mistake.
    fn refuse_name(&mut self, problem: &Problem) -> Vec<Effect> {
        let typed = mark_as_name(self.names.text().trim());
        let example = node_name(problem, problem.start());
        self.clear_input();
        vec![Effect::warning(|lang| lang.unknown_pick(problem.kind(), &typed, &example))]
    }

    /// Counts a question as done. The one about the path is the last.
    fn finish(&mut self, question: Question) {
        self.score.finish_question();
        self.is_over = matches!(question, Question::Path);
    }

    /// Confirms a right answer, and moves on.
    fn accept_answer(
        &mut self,
        question: Question,
        view_before: &View,
        moment: Moment,
        selected: Option<NodeId>,
    ) -> Vec<Effect> {
        self.finish(question);

        let praise = Effect::note(|lang| {
            // The calculation behind a neighbor's numbers is worth seeing even if they were right.
            let is_about_neighbor = matches!(question, Question::Neighbor { .. });
            let details =
                if is_about_neighbor { question.answer(lang, view_before) } else { String::new() };
            lang.join_sentences(&[lang.right_answer(), details])
        });
        let mut effects = vec![Effect::Jump(view_before.timeline.after(moment, true)), praise];

        // Several tied nodes may be right, so the search follows the one that the user chose.
        if let Question::Pick(round) = question
            && let Some(node) = selected
        {
            effects.push(Effect::ChooseTie(round, node));
        }
        effects
    }

    /// Shows the answer, which counts as a mistake, and moves on.
    fn reveal_answer(
        &mut self,
        question: Question,
        view_before: &View,
        moment: Moment,
    ) -> Vec<Effect> {
        self.score.record_mistake(MistakeKind::Revealed);
        self.finish(question);
        self.clear_input();

        vec![
            Effect::Jump(view_before.timeline.after(moment, true)),
            Effect::note(|lang| lang.answer_was(&question.answer(lang, view_before))),
        ]
    }
}
