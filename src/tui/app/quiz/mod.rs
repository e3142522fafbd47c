//! The quiz. Each question is about the moment that the teacher is at, which stays veiled.

pub mod fields;
pub mod score;

use super::action::QuizInput;
use super::effect::Effect;
use crate::grading::marking::habit_behind_figures;
use crate::graph::NodeId;
use crate::mapfile::Bilingual;
use crate::search::{
    Moment, NodeNeighbor, NodeValue, Outcome, Phase, Problem, Round, ScoredNode, Timeline, View,
    WrongPick,
};
use crate::text::{Lang, Sentence, Tone, in_both_languages, name};
use fields::Fields;
use score::{MistakeKind, Score};

#[derive(Default)]
pub struct Quiz {
    fields: Fields,
    pub score: Score,
    is_over: bool,
}

#[derive(Clone, Copy)]
pub enum Question {
    Pick(Round),
    Neighbor { current: ScoredNode, neighbor: NodeNeighbor },
}

impl Question {
    /// What a moment asks, if the search has got that far.
    pub fn at(timeline: &Timeline, moment: Moment) -> Option<Self> {
        let view = Some(timeline.view(moment)).filter(|view| view.moment == moment)?;
        match moment {
            Moment::In(round, Phase::Pick) => Some(Self::Pick(round)),
            _ => {
                Some(Self::Neighbor { current: view.current()?, neighbor: view.neighbors().pop()? })
            }
        }
    }
}

impl Quiz {
    /// It begins at the present round's pick, or at the next one if this round is done.
    pub fn first_moment(now: Moment) -> Moment {
        match now {
            Moment::In(round, Phase::Expand) => Moment::In(round.next(), Phase::Pick),
            Moment::In(round, _) => Moment::In(round, Phase::Pick),
            Moment::Start | Moment::End => Moment::In(Round(1), Phase::Pick),
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// An open question stays unanswered.
    pub fn leave(mut self, timeline: &Timeline, moment: Moment) -> Vec<Effect> {
        if self.is_over {
            return Vec::new();
        }
        let score = self
            .score
            .stop()
            .then(|| Effect::note(|lang| self.score.describe(lang, timeline.problem().kind())));
        [Effect::Jump(timeline.before(moment, true))].into_iter().chain(score).collect()
    }

    /// Moves on from a moment that asks nothing, and notices the end.
    pub fn settle(&mut self, timeline: &Timeline, mut moment: Moment) -> Moment {
        while Question::at(timeline, moment).is_none() {
            let nearest = timeline.nearest(moment);
            self.is_over |= nearest == Moment::End;
            // Short of the moment, the search has not got this far yet.
            if self.is_over || nearest != moment {
                break;
            }
            moment = timeline.after(moment, true);
        }
        moment
    }

    pub fn story(&self, timeline: &Timeline, moment: Moment, lang: Lang) -> Vec<Sentence> {
        let problem = timeline.problem();
        match Question::at(timeline, moment) {
            None if self.is_over => [
                lang.result(timeline),
                vec![Tone::Added.says(self.score.describe(lang, problem.kind()))],
            ]
            .concat(),
            None => Vec::new(),
            Some(Question::Pick(round)) => {
                vec![Tone::Current.says(lang.ask_pick(problem.kind(), round))]
            }
            Some(Question::Neighbor { current, neighbor }) => {
                let [from, to] = [current.id, neighbor.id].map(|id| name(problem, id));
                let question =
                    match problem.order().map(|order| lang.direction(order[neighbor.edge_index])) {
                        Some(way) if problem.puzzle().is_some() => lang.ask_move(&from, &to, &way),
                        Some(way) => lang.ask_neighbor(&from, &to, &way),
                        None => lang.ask_edge(&from, &to),
                    };
                vec![
                    Tone::Current.says(question),
                    Tone::Plain.says(lang.ask_figures()),
                    Tone::Added
                        .says(self.fields.describe(problem.kind(), problem.shown_values().list())),
                ]
            }
        }
    }

    /// `chosen` is the node under the cursor.
    pub fn answer(
        &mut self,
        answer: QuizInput,
        timeline: &Timeline,
        moment: Moment,
        chosen: NodeId,
    ) -> Vec<Effect> {
        let (problem, Some(question)) = (timeline.problem(), Question::at(timeline, moment)) else {
            return Vec::new();
        };
        let (count, before) =
            (problem.shown_values().list().len(), timeline.view(timeline.before(moment, true)));
        let slip = match (question, answer) {
            (_, QuizInput::Type(_) | QuizInput::Erase | QuizInput::Field(_)) => {
                self.fields.edit(answer, count);
                return Vec::new();
            }
            (_, QuizInput::Reveal) => return self.pass(question, &before, moment, None),
            (Question::Pick(_), _) if !problem.contains(chosen) => return Vec::new(),
            (Question::Pick(_), _) => judge_pick(&timeline.view(moment), chosen),
            (Question::Neighbor { neighbor, .. }, QuizInput::Skip(claimed)) => {
                judge_skip(problem, neighbor, claimed)
            }
            (Question::Neighbor { current, neighbor }, QuizInput::Submit) => {
                let Some(numbers) = self.fields.numbers(count) else { return Vec::new() };
                let advice = |lang: Lang, habit| lang.misconception(habit, problem.kind());
                judge_figures(&before, current, neighbor, &numbers).map(|(slip, why)| {
                    let habit = habit_behind_figures(&before, current, neighbor, &numbers);
                    (
                        slip,
                        in_both_languages(|lang| {
                            lang.join(&[
                                lang.of(&why),
                                habit.map(|habit| advice(lang, habit)).unwrap_or_default(),
                            ])
                        }),
                    )
                })
            }
        };
        let Some((slip, why)) = slip else {
            return self.pass(question, &before, moment, Some(chosen));
        };
        self.score.miss(slip);
        self.fields = Fields::default();
        vec![Effect::warning(|lang| lang.join(&[lang.of(&why), lang.try_again()]))]
    }

    /// Ends a question. Nothing is `chosen` where the answer was asked for.
    fn pass(
        &mut self,
        question: Question,
        before: &View,
        moment: Moment,
        chosen: Option<NodeId>,
    ) -> Vec<Effect> {
        let (timeline, answered) = (before.timeline, chosen.is_some());
        let told = |lang: Lang| match question {
            Question::Pick(_) if answered => String::new(),
            Question::Pick(round) => name(timeline.problem(), timeline.pick(round)),
            Question::Neighbor { current, neighbor } => {
                lang.neighbor(before, current, &neighbor).text
            }
        };
        if !answered {
            self.score.miss(MistakeKind::Shown);
        }
        self.score.next_question();
        self.fields = Fields::default();
        let mut effects = vec![
            Effect::Jump(timeline.after(moment, true)),
            Effect::note(|lang| {
                if answered {
                    lang.join(&[lang.right_answer(), told(lang)])
                } else {
                    lang.answer_was(&told(lang))
                }
            }),
        ];
        if let Question::Pick(round) = question {
            effects.extend(chosen.map(|id| Effect::Take(round, id)));
        }
        effects
    }
}

fn judge_pick(view: &View, chosen: NodeId) -> Option<(MistakeKind, Bilingual)> {
    let mistake = view.judge_pick(chosen)?;
    let was_open = matches!(mistake, WrongPick::NotLowest { .. } | WrongPick::OutOfTurn { .. });
    Some((
        if was_open { MistakeKind::NotBest } else { MistakeKind::NotOpen },
        in_both_languages(|lang| lang.mistake(view.problem(), mistake)),
    ))
}

fn judge_skip(
    problem: &Problem,
    neighbor: NodeNeighbor,
    claimed: Outcome,
) -> Option<(MistakeKind, Bilingual)> {
    (claimed != neighbor.outcome).then(|| {
        (
            MistakeKind::Skip,
            in_both_languages(|lang| {
                lang.wrong_skip(&name(problem, neighbor.id), claimed, neighbor.outcome)
            }),
        )
    })
}

fn judge_figures(
    before: &View,
    current: ScoredNode,
    neighbor: NodeNeighbor,
    numbers: &[f64],
) -> Option<(MistakeKind, Bilingual)> {
    let problem = before.problem();
    let Some(cell) = neighbor.offer.filter(|_| neighbor.outcome.marks()) else {
        return Some((
            MistakeKind::Skip,
            in_both_languages(|lang| {
                lang.gets_no_figures(&lang.neighbor(before, current, &neighbor).text)
            }),
        ));
    };
    let (&figure, &given) = problem
        .shown_values()
        .list()
        .iter()
        .zip(numbers)
        .filter(|(figure, given)| !figure.of(cell).agrees_with(**given))
        // F is wrong whenever one of its terms is, and the term is the thing to mend.
        .min_by_key(|&(&figure, _)| figure == NodeValue::F)?;
    Some((
        MistakeKind::Figure(figure),
        in_both_languages(|lang| lang.wrong_figure(problem, current, cell.id, figure, given)),
    ))
}
