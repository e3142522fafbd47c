//! Reading one line, from left to right, into its clauses.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::clause::{AnswerLine, Clause};
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Claim, Detail, Fact, ListRole, Mention, Says};
use crate::grading::answer::tokenize::token::{Notation, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;
use crate::search::NodeValue;

struct LineReader<'a> {
    context: AnswerContext<'a>,
    line: AnswerLine,
    /// The next cell is a parent.
    expects_parent: bool,
    /// Whether the next cell goes on with the last clause.
    is_in_clause: bool,
}

pub fn read(number: usize, tokens: &[Token], context: AnswerContext) -> AnswerLine {
    let mut wording = DefaultHasher::new();
    for token in tokens {
        match token.kind {
            TokenKind::Word(word) => (word, token.length).hash(&mut wording),
            TokenKind::Node(..) => 0.hash(&mut wording),
            _ => {}
        }
    }
    let has = |word| tokens.iter().any(|token| token.is_word(&[word]));
    let is_said = |token: &&Token| !token.is_symbol("-*•+>\t");
    let line = AnswerLine {
        number,
        indent: tokens.iter().find(is_said).map_or(0, |first| first.column),
        is_prose: has(Word::Unknown) || has(Word::Each),
        ends_in_colon: tokens.iter().rfind(is_said).is_some_and(|last| last.is_symbol(":")),
        starts_with_path_label: matches!(tokens, [label, colon, rest @ ..] if label.is_word(&[Word::Role(ListRole::Path)]) && colon.is_symbol(":") && nearest(rest.iter()).is_some()),
        is_row: tokens.iter().any(|token| token.is_symbol("\n")),
        wording: wording.finish(),
        ..AnswerLine::default()
    };
    let mut reader = LineReader { context, line, expects_parent: false, is_in_clause: false };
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
        |token: &&Token| !matches!(token.kind, TokenKind::Symbol(_)) && !token.is_stop_word();
    tokens.take(8).find(is_said).map(|token| token.kind)
}

impl LineReader<'_> {
    fn take(&mut self, done: &[Token], rest: &[Token]) {
        let (before, after) = (nearest(done.iter().rev()), nearest(rest[1..].iter()));
        let (start, goal) = (self.context.start, self.context.goal);
        let is_cell = |kind: Option<TokenKind>, id: NodeId| matches!(kind, Some(TokenKind::Node(other, _)) if other == id);
        let is_other_cell =
            |kind, id| matches!(kind, Some(TokenKind::Node(..))) && !is_cell(kind, id);
        let is_alone = matches!(before, None | Some(TokenKind::Round(_))) && after.is_none();
        let (is_letter, is_linked) = (rest[0].length == 1, |sign: Option<&Token>| {
            sign.is_some_and(|sign| sign.is_symbol("→←"))
        });
        let stands_for_cell = is_linked(done.last()) || is_linked(rest.get(1)) || is_letter;
        let is_assigned = rest.get(1).is_some_and(|sign| sign.is_symbol("=:"));
        match rest[0].kind {
            // `S → (4,2) → G` names the two ends in place of their cells.
            TokenKind::Word(Word::S | Word::Role(ListRole::Start))
                if stands_for_cell
                    && !done.last().is_some_and(|sign| sign.is_symbol("'"))
                    && !is_cell(before, start)
                    && (is_alone
                        || is_other_cell(after, start)
                        || self.expects_parent
                        || is_linked(done.last())) =>
            {
                self.add_node(start, Notation::Labeled)
            }
            TokenKind::Word(Word::ValueName(NodeValue::G) | Word::Role(ListRole::Goal))
                if (is_alone && (is_letter || before.is_some()))
                    || (stands_for_cell
                        && is_other_cell(before, goal)
                        && !is_cell(after, goal))
                    || (is_linked(rest.get(1)) && is_other_cell(after, goal)) =>
            {
                self.add_node(goal, Notation::Labeled)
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
                self.add_label(ListRole::Goal)
            }
            TokenKind::Word(Word::No)
                if after == Some(TokenKind::Word(Word::Role(ListRole::Path)))
                    && !self.line.is_prose =>
            {
                self.add_fact(Claim::NoPath)
            }
            // `path: none`
            TokenKind::Word(Word::No | Word::Empty)
                if before == Some(TokenKind::Word(Word::Role(ListRole::Path)))
                    && after.is_none()
                    && !self.line.is_prose
                    && self.line.clauses.is_empty() =>
            {
                self.add_fact(Claim::NoPath)
            }
            TokenKind::Word(Word::S) if is_cell(after, start) && is_assigned => {
                self.add_label(ListRole::Start)
            }
            TokenKind::Word(Word::ValueName(NodeValue::G))
                if is_cell(after, goal) && is_assigned =>
            {
                self.add_label(ListRole::Goal)
            }
            // `already closed` is said of a neighbor, and lists nothing.
            TokenKind::Word(Word::Role(ListRole::Open | ListRole::Closed))
                if done.iter().rev().take(3).any(|word| word.is_word(&[Word::Already])) =>
            {
                self.add_label(ListRole::Neighbors)
            }
            TokenKind::Word(Word::Role(role)) => self.add_label(role),
            TokenKind::Word(Word::Parent)
                if rest.get(1).is_some_and(|word| word.is_word(&[Word::Of])) =>
            {
                self.add_label(ListRole::Neighbors)
            }
            TokenKind::Word(Word::Parent) => self.expects_parent = true,
            TokenKind::Word(Word::Empty) if self.expects_parent => self.expects_parent = false,
            TokenKind::Word(Word::Empty) => self.add_empty_list(),
            TokenKind::Symbol('[' | '{')
                if rest.get(1).is_some_and(|close| close.is_symbol("]}")) =>
            {
                self.add_empty_list()
            }
            TokenKind::Word(Word::More) if self.is_in_clause || !self.line.labels.is_empty() => {
                self.current_clause().is_partial = true
            }
            // One cell and a colon lead its neighbors.
            TokenKind::Symbol(':')
                if self.is_in_clause
                    && matches!(after, Some(TokenKind::Node(..)))
                    && done.last().is_some_and(|last| last.node().is_some()) =>
            {
                let role = self
                    .current_clause()
                    .labels
                    .iter()
                    .copied()
                    .rfind(|&role| role != ListRole::Pick);
                self.add_label(role.unwrap_or(ListRole::Neighbors));
                self.current_clause().is_guess = true;
            }
            TokenKind::Symbol('←')
                if self.is_in_clause
                    && self.is_lone_pick()
                    && rest.iter().filter_map(Token::node).nth(1).is_none() =>
            {
                self.expects_parent = true
            }
            TokenKind::Symbol('\n') => {
                self.line.labels.clear();
                (self.expects_parent, self.is_in_clause) =
                    (false, self.is_in_clause && !self.is_lone_pick());
            }
            TokenKind::Symbol(',' | ';' | '.') | TokenKind::Word(Word::And) => self.end_phrase(),
            TokenKind::Round(round) => (self.line.round, self.is_in_clause) = (Some(round), false),
            // `g(4,1)=0, h(4,1)=6` is about one cell.
            TokenKind::Node(id, _)
                if matches!(after, Some(TokenKind::LabeledValue(..)))
                    && self.is_in_clause
                    && !self.expects_parent
                    && self.last_mention().is_some_and(|last| last.id == id) => {}
            TokenKind::Node(id, spelling) => self.add_node(id, spelling),
            TokenKind::NumberPair(a, b) => {
                [a, b]
                    .into_iter()
                    .for_each(|number| self.add_detail(Says::Bare(f64::from(number).into())));
                self.last_mention().into_iter().for_each(|cell| cell.is_guess = true);
            }
            TokenKind::LabeledValue(figure, value) => self.add_detail(Says::Figure(figure, value)),
            TokenKind::UnlabeledValue(value)
                if self
                    .line
                    .clauses
                    .last()
                    .is_some_and(|last| last.labels.contains(&ListRole::Path))
                    && after.is_none()
                    && (done.iter().any(|word| word.is_word(&[Word::Cost]))
                        || self.is_sum_of_path(done)) =>
            {
                self.add_fact(Claim::Cost(value))
            }
            TokenKind::UnlabeledValue(value) => self.add_detail(Says::Bare(value)),
            TokenKind::Cost(value) => self.add_fact(Claim::Cost(value)),
            TokenKind::Count(count)
                if before == Some(TokenKind::Word(Word::Role(ListRole::Path)))
                    && done.last().is_some_and(|last| !last.is_stop_word()) =>
            {
                self.add_fact(Claim::Length(count))
            }
            TokenKind::Count(count) => self.add_fact(Claim::Count(count)),
            _ => {}
        }
    }

    /// `S-B-G = 25`
    fn is_sum_of_path(&self, done: &[Token]) -> bool {
        matches!(done, [.., last, sign] if sign.is_symbol("=") && last.node() == Some(self.context.goal))
            && self
                .line
                .clauses
                .iter()
                .flat_map(|clause| &clause.cells)
                .all(|cell| cell.details.is_empty())
    }

    fn add_label(&mut self, role: ListRole) {
        // A number before `path` is a question's.
        if role == ListRole::Path && self.line.clauses.is_empty() {
            self.line.unattached_details.clear();
        }
        self.line.labels.push(role);
        (self.expects_parent, self.is_in_clause) = (false, false);
    }

    /// Labels between a cell and the end of its phrase are said of that cell: `(4,1) is closed, `.
    fn end_phrase(&mut self) {
        let AnswerLine { clauses, labels, .. } = &mut self.line;
        if let Some(last) = clauses.last_mut().filter(|_| !labels.contains(&ListRole::Path)) {
            last.labels_after.append(labels);
        }
    }

    fn add_fact(&mut self, claim: Claim) {
        self.line.facts.push(Fact { claim, line: self.line.number, is_guess: self.line.is_prose });
    }

    fn add_empty_list(&mut self) {
        if matches!(self.line.labels.last(), Some(ListRole::Open | ListRole::Closed))
            && !self.line.is_prose
        {
            self.current_clause();
        }
    }

    fn is_lone_pick(&self) -> bool {
        self.line.clauses.last().is_some_and(|last| {
            last.cells.len() == 1 && last.labels.iter().all(|&role| role == ListRole::Pick)
        })
    }

    /// The clause that is being read, which the labels so far begin if there is none.
    fn current_clause(&mut self) -> &mut Clause {
        let line = &mut self.line;
        if !std::mem::replace(&mut self.is_in_clause, true) {
            let (round, labels) = (line.round.take(), std::mem::take(&mut line.labels));
            line.clauses.push(Clause {
                round,
                labels,
                is_prefixed: !line.unattached_details.is_empty(),
                ..Clause::default()
            });
        }
        let last = line.clauses.len() - 1;
        &mut line.clauses[last]
    }

    fn last_mention(&mut self) -> Option<&mut Mention> {
        self.line.clauses.last_mut()?.cells.last_mut()
    }

    fn add_detail(&mut self, says: Says) {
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
            None => self.line.unattached_details.push(detail),
        }
    }

    fn add_node(&mut self, id: NodeId, spelling: Notation) {
        if std::mem::take(&mut self.expects_parent) {
            return self.add_detail(Says::Parent(id));
        }
        let (line, is_guess) = (self.line.number, spelling == Notation::Guessed);
        let clause = self.current_clause();
        clause.spelling = Some(spelling);
        // In `F=6 (4,1) F=6 (4,2)`, the second F is not the first cell's.
        let handed_on = match &mut clause.cells[..] {
            [first] if clause.is_prefixed => first.details.split_off(first.details.len() / 2),
            _ => Vec::new(),
        };
        let mut details = [handed_on, std::mem::take(&mut self.line.unattached_details)].concat();
        // `from (4,1)` before a cell may as well be the one before it in a chain.
        details
            .iter_mut()
            .for_each(|detail| detail.is_guess |= matches!(detail.says, Says::Parent(_)));
        let clause = self.current_clause();
        let entry = if let Notation::Entry(entry) = spelling { Some(entry as usize) } else { None };
        clause.cells.push(Mention { id, entry, line, details, is_guess });
        // An end is one cell, and the labels before it go on after it.
        if matches!(clause.labels.last(), Some(ListRole::Start | ListRole::Goal))
            && clause.cells.len() == 1
        {
            let end = clause.labels.pop();
            self.line.labels =
                std::mem::replace(&mut self.current_clause().labels, Vec::from_iter(end));
            self.is_in_clause = false;
        }
    }

    fn finish(mut self) -> AnswerLine {
        let mut loose = std::mem::take(&mut self.line.unattached_details);
        // After `neighbors: none`, they may be nobody's.
        let is_astray = self.line.labels.contains(&ListRole::Neighbors);
        loose.iter_mut().for_each(|detail| detail.is_guess |= is_astray);
        self.end_phrase();
        match self.last_mention() {
            Some(cell) => cell.details.extend(loose),
            None => self.line.unattached_details = loose,
        }
        self.line.clauses.iter_mut().for_each(Clause::resolve_role);
        self.line.separate_pick_from_neighbors(self.context);
        self.line
    }
}
