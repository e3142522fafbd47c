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
use crate::text::{Lang, Sentence, Symbols, Tone, mark_as_name, name_list, node_name};
use crate::tui::app::platform::Platform;
use checking::{check_bound, check_path, check_pick, check_skip, check_values};
use fields::Fields;
use names::TypedNames;
pub use question::Question;
use question::{found_path, list_parents, neighbor_question};
use score::{MistakeKind, Score};

/// A longer path is shortened where it is given as the answer. The picture shows all of it.
const MAX_LISTED_NODES: usize = 10;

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
        let is_touch = platform.is_touch();
        let kind = problem.kind();
        let values = problem.shown_values().list().iter();
        let symbols: Vec<&str> = values.map(|&value| Symbols::of(kind).for_value(value)).collect();
        match self.question(timeline, moment) {
            Some(Question::Pick(round)) => {
                let ask = if is_touch { Lang::ask_pick_by_tap } else { Lang::ask_pick };
                let mut sentences = vec![Tone::Current.sentence(ask(lang, kind, round))];
                if !self.names.is_empty() {
                    sentences.push(Tone::Added.sentence(self.names.describe()));
                }
                sentences
            }
            Some(Question::Bound(_)) => vec![
                Tone::Current.sentence(lang.ask_for_bound(&timeline.view(moment))),
                Tone::Added.sentence(self.fields.describe(&[&lang.column_bound()])),
            ],
            Some(Question::Neighbor { current, neighbor }) => vec![
                Tone::Current.sentence(neighbor_question(
                    lang,
                    &timeline.view(moment),
                    current,
                    neighbor,
                )),
                Tone::Heading.sentence(if is_touch {
                    lang.ask_values_by_tap()
                } else {
                    lang.ask_values()
                }),
                Tone::Added.sentence(self.fields.describe(&symbols)),
            ],
            Some(Question::Path) => {
                let goal = node_name(problem, timeline.goal());
                let how = if is_touch { Lang::how_to_tap_path } else { Lang::how_to_give_path };
                let mut sentences = vec![
                    Tone::Current.sentence(lang.ask_path(&goal)),
                    Tone::Heading.sentence(how(lang, kind)),
                    Tone::Added.sentence(self.names.describe()),
                ];
                // A puzzle's lists have no room for a column of parents.
                if kind == ProblemKind::Puzzle {
                    sentences.push(Tone::Plain.sentence(list_parents(lang, timeline)));
                }
                sentences
            }
            None if self.is_over => {
                let mut sentences = lang.narrate_result(timeline);
                sentences.push(Tone::Added.sentence(self.score.describe(lang, kind)));
                sentences
            }
            None => Vec::new(),
        }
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
        let asks_for_bound = matches!(question, Question::Bound(_));
        let field_count = if asks_for_bound { 1 } else { problem.shown_values().list().len() };
        let view_before = timeline.view(timeline.before(moment, true));

        let mistake = match (question, input) {
            (Question::Pick(_) | Question::Path, QuizInput::Type(character)) => {
                self.names.type_character(character);
                return Vec::new();
            }
            (Question::Pick(_) | Question::Path, QuizInput::Erase) => {
                self.names.erase();
                return Vec::new();
            }
            (_, QuizInput::Type(_) | QuizInput::Erase | QuizInput::Field(_)) => {
                self.fields.edit(input, field_count);
                return Vec::new();
            }
            (_, QuizInput::Reveal) => return self.reveal_answer(question, &view_before, moment),
            (Question::Pick(_), _) => {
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
            (Question::Bound(bound), QuizInput::Submit) => {
                let Some(numbers) = self.fields.submit(field_count) else { return Vec::new() };
                check_bound(problem, bound, numbers[0])
            }
            (Question::Bound(_), QuizInput::Skip(_)) => return Vec::new(),
            (Question::Path, _) if self.names.is_empty() => return Vec::new(),
            (Question::Path, _) => match self.names.read_path(problem) {
                Some(given) => check_path(problem, found_path(timeline), &given),
                // The line stays, so that a slip in a long path can be put right.
                None => {
                    let example = node_name(problem, problem.start());
                    return vec![Effect::warning(|lang| lang.unreadable_quiz_path(&example))];
                }
            },
            (Question::Neighbor { neighbor, .. }, QuizInput::Skip(reason)) => {
                check_skip(problem, neighbor, reason)
            }
            (Question::Neighbor { current, neighbor }, QuizInput::Submit) => {
                let Some(numbers) = self.fields.submit(field_count) else { return Vec::new() };
                check_values(&view_before, current, neighbor, &numbers)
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
            let details = match question {
                Question::Pick(_) | Question::Bound(_) | Question::Path => String::new(),
                Question::Neighbor { current, neighbor } => {
                    lang.narrate_neighbor(view_before, current, &neighbor).text
                }
            };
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

        let timeline = view_before.timeline;
        let answer = |lang: Lang| match question {
            Question::Pick(round) => node_name(timeline.problem(), timeline.pick(round)),
            Question::Bound(bound) => bound.to_string(),
            Question::Path => name_list(
                timeline.problem(),
                found_path(timeline).iter().copied(),
                MAX_LISTED_NODES,
            ),
            Question::Neighbor { current, neighbor } => {
                lang.narrate_neighbor(view_before, current, &neighbor).text
            }
        };
        vec![
            Effect::Jump(timeline.after(moment, true)),
            Effect::note(|lang| lang.answer_was(&answer(lang))),
        ]
    }
}
