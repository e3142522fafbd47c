//! Reading one line, from left to right, into its clauses.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::clause::{AnswerLine, Clause};
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Claim, Detail, Fact, ListRole, Mention, Says};
use crate::grading::answer::tokenize::token::{Spelling, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;
use crate::search::NodeValue;

struct LineReader<'a> {
    setting: AnswerContext<'a>,
    line: AnswerLine,
    /// The next cell is a parent.
    wants_parent: bool,
    /// Whether the next cell goes on with the last clause.
    is_in_clause: bool,
}

pub fn read(number: usize, tokens: &[Token], setting: AnswerContext) -> AnswerLine {
    let mut wording = DefaultHasher::new();
    for token in tokens {
        match token.kind {
            TokenKind::Word(word) => (word, token.length).hash(&mut wording),
            TokenKind::Cell(..) => 0.hash(&mut wording),
            _ => {}
        }
    }
    let has = |word| tokens.iter().any(|token| token.is_word(&[word]));
    let is_said = |token: &&Token| !token.is_sign("-*•+>\t");
    let line = AnswerLine {
        number,
        indent: tokens.iter().find(is_said).map_or(0, |first| first.column),
        is_wordy: has(Word::Unknown) || has(Word::Each),
        ends_in_colon: tokens.iter().rfind(is_said).is_some_and(|last| last.is_sign(":")),
        gives_path: matches!(tokens, [label, colon, rest @ ..] if label.is_word(&[Word::Role(ListRole::Path)]) && colon.is_sign(":") && nearest(rest.iter()).is_some()),
        is_row: tokens.iter().any(|token| token.is_sign("\n")),
        wording: wording.finish(),
        ..AnswerLine::default()
    };
    let mut reader = LineReader { setting, line, wants_parent: false, is_in_clause: false };
    (0..tokens.len()).for_each(|at| reader.take(&tokens[..at], &tokens[at..]));
    let mut line = reader.finish();
    let is_step_cost = tokens
        .windows(2)
        .any(|pair| pair[0].is_word(&[Word::Round]) && matches!(pair[1].kind, TokenKind::Cost(_)));
    if (has(Word::Each) || is_step_cost) && line.clauses.is_empty() {
        line.facts.clear();
    }
    line
}

/// The nearest of these tokens that is more than a sign.
fn nearest<'a>(tokens: impl Iterator<Item = &'a Token>) -> Option<TokenKind> {
    let is_said =
        |token: &&Token| !matches!(token.kind, TokenKind::Sign(_)) && !token.is_small_word();
    tokens.take(8).find(is_said).map(|token| token.kind)
}

impl LineReader<'_> {
    fn take(&mut self, done: &[Token], rest: &[Token]) {
        let (before, after) = (nearest(done.iter().rev()), nearest(rest[1..].iter()));
        let (start, goal) = (self.setting.start, self.setting.goal);
        let is_cell = |kind: Option<TokenKind>, id: NodeId| matches!(kind, Some(TokenKind::Cell(other, _)) if other == id);
        let is_other_cell =
            |kind, id| matches!(kind, Some(TokenKind::Cell(..))) && !is_cell(kind, id);
        let is_alone = matches!(before, None | Some(TokenKind::Round(_))) && after.is_none();
        let (is_letter, is_linked) = (rest[0].length == 1, |sign: Option<&Token>| {
            sign.is_some_and(|sign| sign.is_sign("→←"))
        });
        let stands_for_cell = is_linked(done.last()) || is_linked(rest.get(1)) || is_letter;
        let is_assigned = rest.get(1).is_some_and(|sign| sign.is_sign("=:"));
        match rest[0].kind {
            // `S → (4,2) → G` names the two ends in place of their cells.
            TokenKind::Word(Word::S | Word::Role(ListRole::Start))
                if stands_for_cell
                    && !done.last().is_some_and(|sign| sign.is_sign("'"))
                    && !is_cell(before, start)
                    && (is_alone
                        || is_other_cell(after, start)
                        || self.wants_parent
                        || is_linked(done.last())) =>
            {
                self.cell(start, Spelling::Labeled)
            }
            TokenKind::Word(Word::Figure(NodeValue::G) | Word::Role(ListRole::Goal))
                if (is_alone && (is_letter || before.is_some()))
                    || (stands_for_cell
                        && is_other_cell(before, goal)
                        && !is_cell(after, goal))
                    || (is_linked(rest.get(1)) && is_other_cell(after, goal)) =>
            {
                self.cell(goal, Spelling::Labeled)
            }
            // `from (4,1) to (0,3)` restates the task.
            TokenKind::Word(Word::Parent)
                if is_cell(after, start)
                    && rest.iter().take(5).any(|token| token.is_word(&[Word::To]))
                    && !self.is_in_clause =>
            {
                self.line.labels.push(ListRole::Start)
            }
            TokenKind::Word(Word::To)
                if is_cell(after, goal)
                    && (is_cell(before, start)
                        || before == Some(TokenKind::Word(Word::Role(ListRole::Path)))) =>
            {
                self.label(ListRole::Goal)
            }
            TokenKind::Word(Word::No)
                if after == Some(TokenKind::Word(Word::Role(ListRole::Path)))
                    && !self.line.is_wordy =>
            {
                self.fact(Claim::NoPath)
            }
            // `path: none`
            TokenKind::Word(Word::No | Word::Empty)
                if before == Some(TokenKind::Word(Word::Role(ListRole::Path)))
                    && after.is_none()
                    && !self.line.is_wordy
                    && self.line.clauses.is_empty() =>
            {
                self.fact(Claim::NoPath)
            }
            TokenKind::Word(Word::S) if is_cell(after, start) && is_assigned => {
                self.label(ListRole::Start)
            }
            TokenKind::Word(Word::Figure(NodeValue::G)) if is_cell(after, goal) && is_assigned => {
                self.label(ListRole::Goal)
            }
            // `already closed` is said of a neighbor, and lists nothing.
            TokenKind::Word(Word::Role(ListRole::Open | ListRole::Closed))
                if done.iter().rev().take(3).any(|word| word.is_word(&[Word::Already])) =>
            {
                self.label(ListRole::Neighbors)
            }
            TokenKind::Word(Word::Role(role)) => self.label(role),
            TokenKind::Word(Word::Parent)
                if rest.get(1).is_some_and(|word| word.is_word(&[Word::Of])) =>
            {
                self.label(ListRole::Neighbors)
            }
            TokenKind::Word(Word::Parent) => self.wants_parent = true,
            TokenKind::Word(Word::Empty) if self.wants_parent => self.wants_parent = false,
            TokenKind::Word(Word::Empty) => self.empty_list(),
            TokenKind::Sign('[' | '{') if rest.get(1).is_some_and(|close| close.is_sign("]}")) => {
                self.empty_list()
            }
            TokenKind::Word(Word::More) if self.is_in_clause || !self.line.labels.is_empty() => {
                self.clause().is_partial = true
            }
            // One cell and a colon lead its neighbors.
            TokenKind::Sign(':')
                if self.is_in_clause
                    && matches!(after, Some(TokenKind::Cell(..)))
                    && done.last().is_some_and(|last| last.cell().is_some()) =>
            {
                let role =
                    self.clause().labels.iter().copied().rfind(|&role| role != ListRole::Pick);
                self.label(role.unwrap_or(ListRole::Neighbors));
                self.clause().is_guess = true;
            }
            TokenKind::Sign('←')
                if self.is_in_clause
                    && self.is_lone_pick()
                    && rest.iter().filter_map(Token::cell).nth(1).is_none() =>
            {
                self.wants_parent = true
            }
            TokenKind::Sign('\n') => {
                self.line.labels.clear();
                (self.wants_parent, self.is_in_clause) =
                    (false, self.is_in_clause && !self.is_lone_pick());
            }
            TokenKind::Sign(',' | ';' | '.') | TokenKind::Word(Word::And) => self.end_phrase(),
            TokenKind::Round(round) => (self.line.round, self.is_in_clause) = (Some(round), false),
            // `g(4,1)=0, h(4,1)=6` is about one cell.
            TokenKind::Cell(id, _)
                if matches!(after, Some(TokenKind::Figure(..)))
                    && self.is_in_clause
                    && !self.wants_parent
                    && self.last_mention().is_some_and(|last| last.id == id) => {}
            TokenKind::Cell(id, spelling) => self.cell(id, spelling),
            TokenKind::Pair(a, b) => {
                [a, b]
                    .into_iter()
                    .for_each(|number| self.detail(Says::Bare(f64::from(number).into())));
                self.last_mention().into_iter().for_each(|cell| cell.is_guess = true);
            }
            TokenKind::Figure(figure, value) => self.detail(Says::Figure(figure, value)),
            TokenKind::Bare(value)
                if self
                    .line
                    .clauses
                    .last()
                    .is_some_and(|last| last.labels.contains(&ListRole::Path))
                    && after.is_none()
                    && (done.iter().any(|word| word.is_word(&[Word::Cost]))
                        || self.is_sum_of_path(done)) =>
            {
                self.fact(Claim::Cost(value))
            }
            TokenKind::Bare(value) => self.detail(Says::Bare(value)),
            TokenKind::Cost(value) => self.fact(Claim::Cost(value)),
            TokenKind::Count(count)
                if before == Some(TokenKind::Word(Word::Role(ListRole::Path)))
                    && done.last().is_some_and(|last| !last.is_small_word()) =>
            {
                self.fact(Claim::Length(count))
            }
            TokenKind::Count(count) => self.fact(Claim::Count(count)),
            _ => {}
        }
    }

    /// `S-B-G = 25`
    fn is_sum_of_path(&self, done: &[Token]) -> bool {
        matches!(done, [.., last, sign] if sign.is_sign("=") && last.cell() == Some(self.setting.goal))
            && self
                .line
                .clauses
                .iter()
                .flat_map(|clause| &clause.cells)
                .all(|cell| cell.details.is_empty())
    }

    fn label(&mut self, role: ListRole) {
        // A number before `path` is a question's.
        if role == ListRole::Path && self.line.clauses.is_empty() {
            self.line.loose.clear();
        }
        self.line.labels.push(role);
        (self.wants_parent, self.is_in_clause) = (false, false);
    }

    /// Labels between a cell and the end of its phrase are said of that cell: `(4,1) is closed, `.
    fn end_phrase(&mut self) {
        let AnswerLine { clauses, labels, .. } = &mut self.line;
        if let Some(last) = clauses.last_mut().filter(|_| !labels.contains(&ListRole::Path)) {
            last.labels_after.append(labels);
        }
    }

    fn fact(&mut self, claim: Claim) {
        self.line.facts.push(Fact { claim, line: self.line.number, is_guess: self.line.is_wordy });
    }

    fn empty_list(&mut self) {
        if matches!(self.line.labels.last(), Some(ListRole::Open | ListRole::Closed))
            && !self.line.is_wordy
        {
            self.clause();
        }
    }

    fn is_lone_pick(&self) -> bool {
        self.line.clauses.last().is_some_and(|last| {
            last.cells.len() == 1 && last.labels.iter().all(|&role| role == ListRole::Pick)
        })
    }

    /// The clause that is being read, which the labels so far begin if there is none.
    fn clause(&mut self) -> &mut Clause {
        let line = &mut self.line;
        if !std::mem::replace(&mut self.is_in_clause, true) {
            let (round, labels) = (line.round.take(), std::mem::take(&mut line.labels));
            line.clauses.push(Clause {
                round,
                labels,
                is_prefixed: !line.loose.is_empty(),
                ..Clause::default()
            });
        }
        let last = line.clauses.len() - 1;
        &mut line.clauses[last]
    }

    fn last_mention(&mut self) -> Option<&mut Mention> {
        self.line.clauses.last_mut()?.cells.last_mut()
    }

    fn detail(&mut self, says: Says) {
        let detail = Detail { says, line: self.line.number, is_guess: false };
        let is_next_cells = !self.line.labels.is_empty()
            || self.line.round.is_some()
            || self
                .line
                .clauses
                .last()
                .is_some_and(|last| last.is_prefixed && last.cells.len() > 1);
        match self.last_mention().filter(|_| !is_next_cells) {
            Some(cell) => cell.details.push(detail),
            None => self.line.loose.push(detail),
        }
    }

    fn cell(&mut self, id: NodeId, spelling: Spelling) {
        if std::mem::take(&mut self.wants_parent) {
            return self.detail(Says::Parent(id));
        }
        let (line, is_guess) = (self.line.number, spelling == Spelling::Guessed);
        let clause = self.clause();
        clause.spelling = Some(spelling);
        // In `F=6 (4,1) F=6 (4,2)`, the second F is not the first cell's.
        let handed_on = match &mut clause.cells[..] {
            [first] if clause.is_prefixed => first.details.split_off(first.details.len() / 2),
            _ => Vec::new(),
        };
        let mut details = [handed_on, std::mem::take(&mut self.line.loose)].concat();
        // `from (4,1)` before a cell may as well be the one before it in a chain.
        details
            .iter_mut()
            .for_each(|detail| detail.is_guess |= matches!(detail.says, Says::Parent(_)));
        let clause = self.clause();
        let entry = if let Spelling::Entry(entry) = spelling { Some(entry as usize) } else { None };
        clause.cells.push(Mention { id, entry, line, details, is_guess });
        // An end is one cell, and the labels before it go on after it.
        if matches!(clause.labels.last(), Some(ListRole::Start | ListRole::Goal))
            && clause.cells.len() == 1
        {
            let end = clause.labels.pop();
            self.line.labels = std::mem::replace(&mut self.clause().labels, Vec::from_iter(end));
            self.is_in_clause = false;
        }
    }

    fn finish(mut self) -> AnswerLine {
        let mut loose = std::mem::take(&mut self.line.loose);
        // After `neighbors: none`, they may be nobody's.
        let is_astray = self.line.labels.contains(&ListRole::Neighbors);
        loose.iter_mut().for_each(|detail| detail.is_guess |= is_astray);
        self.end_phrase();
        match self.last_mention() {
            Some(cell) => cell.details.extend(loose),
            None => self.line.loose = loose,
        }
        self.line.clauses.iter_mut().for_each(Clause::settle_role);
        self.line.part_pick_from_neighbors(self.setting);
        self.line
    }
}
