//! The quiz. Each question is about the moment that the teacher is at, which stays veiled.

use super::action::Answer;
use super::fields::Fields;
use super::score::{Score, Slip};
use super::{App, Mode};
use crate::mapfile::Bilingual;
use crate::search::{
    Figure, Mistake, Moment, Outcome, Phase, Problem, Reached, Round, Timeline, Visit,
};
use crate::text::{Sentence, Tone, both, name};

#[derive(Default)]
pub struct Quiz {
    fields: Fields,
    pub score: Score,
    is_over: bool,
}

#[derive(Clone, Copy)]
pub enum Question {
    Pick(Round),
    Neighbor { current: Reached, neighbor: Visit },
}

impl Quiz {
    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

impl App {
    /// Begins at the present round's pick, or at the next one if this round is done.
    pub(super) fn begin_quiz(&mut self) {
        if self.document.now.rival.is_some() {
            self.document.end_comparison();
            self.searches.restart();
        }
        self.jump(match self.moment() {
            Moment::In(round, Phase::Expand) => Moment::In(round.next(), Phase::Pick),
            Moment::In(round, _) => Moment::In(round, Phase::Pick),
            Moment::Start | Moment::End => Moment::In(Round(1), Phase::Pick),
        });
        self.showing.hidden = false;
        self.cursor = self.document.now.file.start.unwrap_or_default();
        self.mode = Mode::Quiz(Quiz::default());
        self.settle_quiz();
    }

    /// An open question stays unanswered.
    pub(super) fn leave_quiz(&mut self, mut quiz: Quiz) {
        let Some(timeline) = self.main().filter(|_| !quiz.is_over) else { return };
        self.wanted = timeline.before(self.moment(), true);
        if quiz.score.stop() {
            self.say(Tone::Note, |lang| quiz.score.describe(lang));
        }
    }

    /// Moves on from a moment that asks nothing, and notices the end.
    pub(super) fn settle_quiz(&mut self) {
        while let (Some(_), Some(timeline), None) = (self.quiz(), self.main(), self.question()) {
            match timeline.nearest(self.wanted) {
                Moment::End => return self.with_quiz(|quiz| quiz.is_over = true),
                moment if moment == self.wanted => self.wanted = timeline.after(moment, true),
                // The search has not got this far yet.
                _ => return,
            }
        }
    }

    fn with_quiz(&mut self, change: impl FnOnce(&mut Quiz)) {
        if let Mode::Quiz(quiz) = &mut self.mode {
            change(quiz);
        }
    }

    pub fn question(&self) -> Option<Question> {
        let view = self.quiz().and(self.main())?.view(self.wanted);
        match view.moment {
            moment if moment != self.wanted => None,
            Moment::In(round, Phase::Pick) => Some(Question::Pick(round)),
            _ => Some(Question::Neighbor {
                current: view.current()?,
                neighbor: view.neighbors().pop()?,
            }),
        }
    }

    pub(super) fn quiz_story(&self, quiz: &Quiz, problem: &Problem) -> Vec<Sentence> {
        let lang = self.lang;
        match self.question() {
            None => Vec::new(),
            Some(Question::Pick(round)) => vec![Tone::Current.says(lang.ask_pick(round))],
            Some(Question::Neighbor { current, neighbor }) => vec![
                Tone::Current.says(
                    lang.ask_neighbor(
                        &name(problem, current.id),
                        &name(problem, neighbor.id),
                        &problem
                            .grid()
                            .map(|space| lang.direction(space.order()[neighbor.turn]))
                            .unwrap_or_default(),
                    ),
                ),
                Tone::Plain.says(lang.ask_figures()),
                Tone::Added.says(quiz.fields.describe(problem.figures().list())),
            ],
        }
    }

    pub(super) fn answer_by_click(&mut self) {
        if let Some(Question::Pick(_)) = self.question() {
            self.answer(Answer::Submit);
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let count = self.main().map_or(1, |timeline| timeline.problem().figures().list().len());
        let mut numbers = None;
        if answer == Answer::Submit {
            self.with_quiz(|quiz| numbers = quiz.fields.numbers(count));
        }
        let (Some(question), Some(timeline)) = (self.question(), self.main()) else { return };
        let slip = match (question, answer) {
            (_, Answer::Type(c)) => return self.with_quiz(|quiz| quiz.fields.take(c, count)),
            (_, Answer::Erase) => return self.with_quiz(|quiz| quiz.fields.erase()),
            (_, Answer::Field(way)) => return self.with_quiz(|quiz| quiz.fields.shift(way, count)),
            (_, Answer::Reveal) => return self.pass(question, false),
            (Question::Pick(_), _) => {
                timeline.view(self.wanted).judge_pick(self.cursor.into()).map(|mistake| {
                    let was_open =
                        matches!(mistake, Mistake::NotLowest { .. } | Mistake::OutOfTurn { .. });
                    (
                        if was_open { Slip::NotBest } else { Slip::NotOpen },
                        both(|lang| lang.mistake(timeline.problem(), mistake)),
                    )
                })
            }
            (Question::Neighbor { neighbor, .. }, Answer::Skip(claimed)) => {
                judge_skip(timeline.problem(), neighbor, claimed)
            }
            (Question::Neighbor { current, neighbor }, Answer::Submit) => {
                let Some(numbers) = numbers else { return };
                self.judge_figures(timeline, current, neighbor, &numbers)
            }
        };
        let Some((slip, why)) = slip else { return self.pass(question, true) };
        self.say(Tone::Warning, |lang| lang.join(&[lang.of(&why), lang.try_again()]));
        self.with_quiz(|quiz| {
            quiz.score.miss(slip);
            quiz.fields = Fields::default();
        });
    }

    fn judge_figures(
        &self,
        timeline: &Timeline,
        current: Reached,
        neighbor: Visit,
        numbers: &[f64],
    ) -> Option<(Slip, Bilingual)> {
        let problem = timeline.problem();
        let Some(cell) = neighbor.offer.filter(|_| neighbor.outcome.marks()) else {
            return Some((
                Slip::Skip,
                both(|lang| {
                    lang.gets_no_figures(
                        &lang.neighbor(&self.view_of(timeline), current, &neighbor).text,
                    )
                }),
            ));
        };
        let (&figure, &given) = problem
            .figures()
            .list()
            .iter()
            .zip(numbers)
            .filter(|(figure, given)| !figure.of(cell).agrees_with(**given))
            // F is wrong whenever one of its terms is, and the term is the thing to mend.
            .min_by_key(|&(&figure, _)| figure == Figure::F)?;
        Some((
            Slip::Figure(figure),
            both(|lang| lang.wrong_figure(problem, current, cell.id, figure, given)),
        ))
    }

    /// Ends a question, because it was answered or because the answer was asked for.
    fn pass(&mut self, question: Question, answered: bool) {
        let Some(timeline) = self.main() else { return };
        let told = both(|lang| match question {
            Question::Pick(_) if answered => String::new(),
            Question::Pick(round) => name(timeline.problem(), timeline.pick(round)),
            Question::Neighbor { current, neighbor } => {
                lang.neighbor(&self.view_of(timeline), current, &neighbor).text
            }
        });
        let next = timeline.after(self.wanted, true);
        if let (Question::Pick(round), true) = (question, answered) {
            self.take(round, self.cursor.into(), timeline.view(self.wanted).ties()[0]);
        }
        self.show(next);
        self.say(Tone::Note, |lang| {
            if answered {
                lang.join(&[lang.right_answer(), lang.of(&told)])
            } else {
                lang.answer_was(&lang.of(&told))
            }
        });
        self.with_quiz(|quiz| {
            if !answered {
                quiz.score.miss(Slip::Shown);
            }
            quiz.score.next_question();
            quiz.fields = Fields::default();
        });
        self.work();
    }
}

fn judge_skip(problem: &Problem, neighbor: Visit, claimed: Outcome) -> Option<(Slip, Bilingual)> {
    (claimed != neighbor.outcome).then(|| {
        (
            Slip::Skip,
            both(|lang| lang.wrong_skip(&name(problem, neighbor.id), claimed, neighbor.outcome)),
        )
    })
}
