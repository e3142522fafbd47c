//! Reading one line, from left to right, into its clauses.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::clause::{AnswerLine, Clause};
use super::cursor::{ARROWS, Cursor, first_content};
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Claim, Detail, Fact, ListRole, Mention, Says};
use crate::grading::answer::tokenize::token::{Notation, Token, TokenKind};
use crate::grading::answer::tokenize::vocabulary::Word;
use crate::graph::NodeId;
use crate::search::NodeValue;

/// How many tokens after `from` are searched for its `to`.
const FROM_TO_LOOKAHEAD: usize = 4;

/// How many tokens before `open` or `closed` are searched for `already`.
const ALREADY_LOOKBEHIND: usize = 3;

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
        starts_with_path_label: matches!(tokens, [label, colon, rest @ ..] if label.is_word(&[Word::Role(ListRole::Path)]) && colon.is_symbol(":") && first_content(rest.iter()).is_some()),
        is_row: tokens.iter().any(|token| token.is_symbol("\n")),
        wording: wording.finish(),
        ..AnswerLine::default()
    };
    let mut reader = LineReader { context, line, expects_parent: false, is_in_clause: false };
    for index in 0..tokens.len() {
        reader.take(&Cursor::new(tokens, index));
    }
    let mut line = reader.finish();
    let is_step_cost = tokens
        .windows(2)
        .any(|pair| pair[0].is_word(&[Word::Round]) && matches!(pair[1].kind, TokenKind::Cost(_)));
    if (has(Word::Each) || is_step_cost) && line.clauses.is_empty() {
        line.facts.clear();
    }
    line
}

impl LineReader<'_> {
    /// Reads the token under the cursor.
    fn take(&mut self, cursor: &Cursor) {
        match cursor.token.kind {
            TokenKind::Word(word) => self.read_word(word, cursor),
            TokenKind::Symbol(symbol) => self.read_symbol(symbol, cursor),
            TokenKind::Round(round) => self.begin_round(round),
            TokenKind::Node(id, _) if self.repeats_last_node(id, cursor) => {}
            TokenKind::Node(id, notation) => self.add_node(id, notation),
            TokenKind::NumberPair(first, second) => self.add_number_pair(first, second),
            TokenKind::LabeledValue(name, value) => self.add_detail(Says::Figure(name, value)),
            TokenKind::UnlabeledValue(value) if self.is_path_cost(cursor) => {
                self.add_fact(Claim::Cost(value))
            }
            TokenKind::UnlabeledValue(value) => self.add_detail(Says::Bare(value)),
            TokenKind::Cost(value) => self.add_fact(Claim::Cost(value)),
            TokenKind::Count(count) if is_path_length(cursor) => {
                self.add_fact(Claim::Length(count))
            }
            TokenKind::Count(count) => self.add_fact(Claim::Count(count)),
            // Folding has already turned every number into one of the kinds above.
            TokenKind::Integer(_) | TokenKind::Decimal(_) => {}
        }
    }

    /// A word can have several meanings. The first arm that fits decides.
    fn read_word(&mut self, word: Word, cursor: &Cursor) {
        let AnswerContext { start, goal, .. } = self.context;
        match word {
            Word::S | Word::Role(ListRole::Start) if self.stands_for_start(cursor) => {
                self.add_node(start, Notation::Labeled)
            }
            Word::ValueName(NodeValue::G) | Word::Role(ListRole::Goal)
                if self.stands_for_goal(cursor) =>
            {
                self.add_node(goal, Notation::Labeled)
            }
            Word::S if cursor.is_assigned(start) => self.add_label(ListRole::Start),
            Word::ValueName(NodeValue::G) if cursor.is_assigned(goal) => {
                self.add_label(ListRole::Goal)
            }
            Word::To if self.introduces_goal(cursor) => self.add_label(ListRole::Goal),
            // `already closed` describes a neighbor. It does not begin a closed list.
            Word::Role(ListRole::Open | ListRole::Closed) if follows_already(cursor) => {
                self.add_label(ListRole::Neighbors)
            }
            Word::Role(role) => self.add_label(role),
            Word::Parent => self.read_parent_word(cursor),
            Word::No if self.is_no_path(cursor) => self.add_fact(Claim::NoPath),
            Word::No | Word::Empty if self.is_path_none(cursor) => self.add_fact(Claim::NoPath),
            Word::Empty if self.expects_parent => self.expects_parent = false,
            Word::Empty => self.add_empty_list(),
            Word::More => self.mark_list_partial(),
            Word::And => self.end_phrase(),
            _ => {}
        }
    }

    fn read_symbol(&mut self, symbol: char, cursor: &Cursor) {
        match symbol {
            '[' | '{' if cursor.next_is_symbol("]}") => self.add_empty_list(),
            ':' if self.introduces_neighbors(cursor) => self.begin_neighbors(),
            '←' if self.points_from_parent(cursor) => self.expects_parent = true,
            '\n' => self.end_table_field(),
            ',' | ';' | '.' => self.end_phrase(),
            _ => {}
        }
    }

    /// Reads a word such as `parent`, `from` or `via`.
    fn read_parent_word(&mut self, cursor: &Cursor) {
        if self.restates_task(cursor) {
            self.line.labels.push(ListRole::Start);
        } else if cursor.later.first().is_some_and(|next| next.is_word(&[Word::Of])) {
            // In `parent of (4,2)`, the nodes that follow are the children.
            self.add_label(ListRole::Neighbors);
        } else {
            self.expects_parent = true;
        }
    }

    /// Whether `S` or `start` is written in place of the start node, as in `S → (4,2) → G`.
    fn stands_for_start(&self, cursor: &Cursor) -> bool {
        let start = self.context.start;
        let is_possessive = cursor.previous_is_symbol("'");
        if !cursor.could_stand_for_node() || is_possessive || cursor.follows_node(start) {
            return false;
        }
        cursor.is_alone()
            || cursor.precedes_node_other_than(start)
            || self.expects_parent
            || cursor.previous_is_symbol(ARROWS)
    }

    /// Whether `G` or `goal` is written in place of the goal node, as in `S → (4,2) → G`.
    fn stands_for_goal(&self, cursor: &Cursor) -> bool {
        let goal = self.context.goal;
        let is_whole_line =
            cursor.is_alone() && (cursor.is_single_letter() || cursor.content_before.is_some());
        let ends_chain = cursor.could_stand_for_node()
            && cursor.follows_node_other_than(goal)
            && !cursor.precedes_node(goal);
        let begins_chain = cursor.next_is_symbol(ARROWS) && cursor.precedes_node_other_than(goal);
        is_whole_line || ends_chain || begins_chain
    }

    /// Whether this is the `from` of `from (4,1) to (0,3)`, which only restates the task.
    fn restates_task(&self, cursor: &Cursor) -> bool {
        cursor.precedes_node(self.context.start)
            && cursor.later.iter().take(FROM_TO_LOOKAHEAD).any(|token| token.is_word(&[Word::To]))
            && !self.is_in_clause
    }

    /// Whether this is the `to` of `(4,1) to (0,3)` or of `path to (0,3)`.
    fn introduces_goal(&self, cursor: &Cursor) -> bool {
        cursor.precedes_node(self.context.goal)
            && (cursor.follows_node(self.context.start) || cursor.follows_path_label())
    }

    /// Whether this is the `no` of `no path`.
    fn is_no_path(&self, cursor: &Cursor) -> bool {
        cursor.precedes_path_label() && !self.line.is_prose
    }

    /// Whether this is the `none` of `path: none`.
    fn is_path_none(&self, cursor: &Cursor) -> bool {
        cursor.follows_path_label()
            && cursor.content_after.is_none()
            && !self.line.is_prose
            && self.line.clauses.is_empty()
    }

    /// Whether this colon stands between a node and its neighbors, as in `(4,1): (5,1) (4,2)`.
    fn introduces_neighbors(&self, cursor: &Cursor) -> bool {
        self.is_in_clause
            && matches!(cursor.content_after, Some(TokenKind::Node(..)))
            && cursor.earlier.last().is_some_and(|previous| previous.is_node())
    }

    /// Whether this arrow gives a pick's parent, as in `(4,2) ← (4,1)`. A longer chain does not.
    fn points_from_parent(&self, cursor: &Cursor) -> bool {
        self.is_in_clause
            && self.is_lone_pick()
            && cursor.later.iter().filter_map(Token::node).nth(1).is_none()
    }

    /// Whether a node is named again only to give another value, as in `g(4,1)=0, h(4,1)=6`.
    fn repeats_last_node(&self, id: NodeId, cursor: &Cursor) -> bool {
        let last_mention = self.line.clauses.last().and_then(|clause| clause.cells.last());
        matches!(cursor.content_after, Some(TokenKind::LabeledValue(..)))
            && self.is_in_clause
            && !self.expects_parent
            && last_mention.is_some_and(|mention| mention.id == id)
    }

    /// Whether this unlabeled number ends a path and gives its cost.
    fn is_path_cost(&self, cursor: &Cursor) -> bool {
        self.line.clauses.last().is_some_and(|clause| clause.labels.contains(&ListRole::Path))
            && cursor.content_after.is_none()
            && (cursor.earlier.iter().any(|token| token.is_word(&[Word::Cost]))
                || self.is_path_total(cursor))
    }

    /// Whether this is the number in `S-B-G = 25`, where no node has a number of its own.
    fn is_path_total(&self, cursor: &Cursor) -> bool {
        let [.., node, equals] = cursor.earlier else { return false };
        let mut mentions = self.line.clauses.iter().flat_map(|clause| &clause.cells);
        equals.is_symbol("=")
            && node.node() == Some(self.context.goal)
            && mentions.all(|mention| mention.details.is_empty())
    }

    fn begin_round(&mut self, round: u32) {
        self.line.round = Some(round);
        self.is_in_clause = false;
    }

    /// Begins the list that follows a node and a colon. Its role is a guess: the node's own last
    /// label other than `Pick`, or else `Neighbors`.
    fn begin_neighbors(&mut self) {
        let labels = &self.current_clause().labels;
        let role = labels.iter().copied().rfind(|&role| role != ListRole::Pick);
        self.add_label(role.unwrap_or(ListRole::Neighbors));
        self.current_clause().is_guess = true;
    }

    /// Records that the current list leaves nodes out, as `...` or `3 more` says.
    fn mark_list_partial(&mut self) {
        if self.is_in_clause || !self.line.labels.is_empty() {
            self.current_clause().is_partial = true;
        }
    }

    /// A label applies only within its field, and a pick's field holds only that pick.
    fn end_table_field(&mut self) {
        self.line.labels.clear();
        self.expects_parent = false;
        if self.is_lone_pick() {
            self.is_in_clause = false;
        }
    }

    /// Takes two numbers as values of the last node. They could also be another cell, so that
    /// node becomes a guess.
    fn add_number_pair(&mut self, first: u32, second: u32) {
        for number in [first, second] {
            self.add_detail(Says::Bare(f64::from(number).into()));
        }
        if let Some(mention) = self.last_mention() {
            mention.is_guess = true;
        }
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

/// Whether the word `already` comes shortly before, as in `already in the closed list`.
fn follows_already(cursor: &Cursor) -> bool {
    let mut recent = cursor.earlier.iter().rev().take(ALREADY_LOOKBEHIND);
    recent.any(|token| token.is_word(&[Word::Already]))
}

/// Whether this count belongs to the word `path`, as in `path length 8`.
fn is_path_length(cursor: &Cursor) -> bool {
    cursor.follows_path_label()
        && cursor.earlier.last().is_some_and(|previous| !previous.is_stop_word())
}
