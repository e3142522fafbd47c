//! What is written about a cell: its figures, with or without labels, and its parent.

use std::collections::BTreeMap;

use crate::grading::answer::model::{Detail, ListRole, Mention, Says, Value};
use crate::grading::marking::mark::{AnswerPosition, Findings, WrongValue};
use crate::grading::marking::messages::AnswerPart;
use crate::search::{NodeValue, Problem, ScoredNode};

/// Fewer numbers than this could agree with a figure by chance.
const ENOUGH: usize = 3;

pub struct Details<'a> {
    problem: &'a Problem,
    /// The length of the open list after each round, from round 0.
    open_counts: &'a [usize],
    /// Numbers with no label, by their place: the role, the line from the cell's, how many
    /// there are on that line, and which one it is.
    columns: BTreeMap<(ListRole, usize, usize, usize), Vec<Bare>>,
}

struct Bare {
    value: Value,
    cell: ScoredNode,
    place: AnswerPosition,
    line: usize,
    is_guess: bool,
}

/// What a column of numbers with no label can be.
#[derive(Clone, Copy)]
enum Meaning {
    Figure(NodeValue),
    /// The round's number, plus this.
    Round(i32),
    /// The length of the open list, this many rounds ago.
    OpenCount(usize),
}

const MEANINGS: [Meaning; 8] = [
    Meaning::OpenCount(1),
    Meaning::OpenCount(0),
    Meaning::Round(-1),
    Meaning::Round(1),
    Meaning::Round(0),
    Meaning::Figure(NodeValue::H),
    Meaning::Figure(NodeValue::G),
    Meaning::Figure(NodeValue::F),
];

impl<'a> Details<'a> {
    pub fn new(problem: &'a Problem, open_counts: &'a [usize]) -> Self {
        Self { problem, open_counts, columns: BTreeMap::new() }
    }

    /// The figure that a value gets wrong, with the number given for it.
    fn wrong(&self, cell: ScoredNode, figure: NodeValue, value: Value) -> Option<(NodeValue, f64)> {
        if let Some(&side) = value.sides.iter().find(|&&side| !figure.of(cell).agrees_with(side)) {
            return Some((figure, side));
        }
        // The terms of F are G and H, in either order. Fractions may be gathered in other ways.
        let (g, h) = (cell.g.whole()? as f64, cell.h.whole()? as f64);
        let is_sum = figure == NodeValue::F && cell.f.to_f64() == g + h;
        value
            .terms
            .filter(|&terms| is_sum && terms != [g, h] && terms != [h, g])
            .map(|[g, _]| (NodeValue::G, g))
    }

    /// Whether all that has a label is true of this cell.
    pub fn fit(&self, mention: &Mention, cell: ScoredNode) -> bool {
        mention.details.iter().all(|detail| match detail.says {
            Says::Figure(figure, value) => {
                !self.problem.shown_values().has(figure)
                    || self.wrong(cell, figure, value).is_none()
            }
            Says::Parent(parent) => cell.parent.unwrap_or(cell.id) == parent,
            Says::Bare(_) => true,
        })
    }

    pub fn check(
        &mut self,
        mention: &Mention,
        cell: ScoredNode,
        (role, place): (ListRole, AnswerPosition),
        is_guess: bool,
        findings: &mut Findings,
    ) {
        let is_bare = |detail: &&Detail| matches!(detail.says, Says::Bare(_));
        for details in mention.details.chunk_by(|a, b| a.line == b.line) {
            let (count, mut index) = (details.iter().filter(is_bare).count(), 0);
            for &Detail { says, line, is_guess: is_own_guess } in details {
                let is_guess = is_guess || is_own_guess || mention.is_guess;
                match says {
                    Says::Figure(figure, value) if self.problem.shown_values().has(figure) => {
                        findings.checked.insert(AnswerPart::Figure(figure));
                        // Beside numbers with none, a label may be meant for its other side.
                        let guess = (is_guess || count > 0).then_some(line);
                        if let Some((figure, given)) = self.wrong(cell, figure, value) {
                            findings.wrong_figure(
                                place,
                                guess,
                                self.problem,
                                WrongValue { node: cell, figure, given },
                            );
                        }
                    }
                    Says::Figure(..) => {}
                    Says::Parent(parent) => {
                        findings.checked.insert(AnswerPart::Parents);
                        if cell.parent.unwrap_or(cell.id) != parent {
                            findings.fault(place, is_guess.then_some(line), |lang| {
                                lang.parent_differs(self.problem, cell, parent)
                            });
                        }
                    }
                    Says::Bare(value) => {
                        let column =
                            self.columns.entry((role, line.abs_diff(mention.line), count, index));
                        column.or_default().push(Bare { value, cell, place, line, is_guess });
                        index += 1;
                    }
                }
            }
        }
    }

    fn agrees(&self, bare: &Bare, meaning: Meaning) -> bool {
        match (meaning, bare.place) {
            (Meaning::Figure(figure), _) => self.wrong(bare.cell, figure, bare.value).is_none(),
            (Meaning::Round(more), AnswerPosition::In(round)) => {
                bare.value == (f64::from(round.0) + f64::from(more)).into()
            }
            (Meaning::OpenCount(ago), AnswerPosition::In(round)) => self
                .open_counts
                .get(round.0 as usize - ago)
                .is_some_and(|&count| bare.value == (count as f64).into()),
            (_, AnswerPosition::Result) => false,
        }
    }

    /// Gives each column of bare numbers the meaning that most of them have.
    pub fn finish(self, findings: &mut Findings) {
        for column in self.columns.values() {
            let agreeing =
                |meaning| column.iter().filter(|bare| self.agrees(bare, meaning)).count();
            let Some(meaning) = MEANINGS.into_iter().max_by_key(|&meaning| agreeing(meaning))
            else {
                continue;
            };
            let is_plain = agreeing(meaning) >= ENOUGH.max(column.len() * 2 / 3);
            let odd = column.iter().filter(|bare| !self.agrees(bare, meaning));
            if let Meaning::Figure(figure) = meaning {
                findings.checked.insert(AnswerPart::Figure(figure));
            }
            for &Bare { value, cell, place, line, is_guess } in odd {
                match meaning {
                    Meaning::Figure(figure) if is_plain && !is_guess => {
                        if let Some((figure, given)) = self.wrong(cell, figure, value) {
                            findings.wrong_figure(
                                place,
                                None,
                                self.problem,
                                WrongValue { node: cell, figure, given },
                            );
                        }
                    }
                    _ => findings.doubt(place, line),
                }
            }
        }
    }
}
