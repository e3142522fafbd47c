//! Reads the folded tokens of one line, from left to right, into an `AnswerLine`.
//!
//! The reader is a small state machine. Labels, a round's number and values collect in the line
//! until a node arrives, which begins a clause with them. Further nodes join that clause, and
//! further values attach to the last node, until the next label or round ends the clause.

use super::clause::{AnswerLine, Clause};
use super::cursor::{ARROWS, Cursor};
use super::features;
use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Claim, Detail, DetailKind, Fact, ListRole, Mention};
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
    /// Whether the next node is the parent of another, as after `from`.
    expects_parent: bool,
    /// Whether the next node continues the last clause.
    is_in_clause: bool,
}

/// Reads the line that has this `number` in the file.
pub fn read(number: usize, tokens: &[Token], context: AnswerContext) -> AnswerLine {
    let line = features::describe_line(number, tokens);
    let mut reader = LineReader { context, line, expects_parent: false, is_in_clause: false };
    for index in 0..tokens.len() {
        reader.read_token(&Cursor::new(tokens, index));
    }
    let mut line = reader.finish();

    // The cost of a step is part of the rules, and says nothing about the result.
    if line.clauses.is_empty() && features::describes_step_cost(tokens) {
        line.facts.clear();
    }
    line
}

impl LineReader<'_> {
    fn read_token(&mut self, cursor: &Cursor) {
        match cursor.token.kind {
            TokenKind::Word(word) => self.read_word(word, cursor),
            TokenKind::Symbol(symbol) => self.read_symbol(symbol, cursor),
            TokenKind::Round(round) => self.begin_round(round),
            TokenKind::Node(id, _) if self.repeats_last_node(id, cursor) => {}
            TokenKind::Node(id, notation) => {
                self.record_link(cursor);
                self.add_node(id, notation);
            }
            TokenKind::NumberPair(first, second) => self.add_number_pair(first, second),
            TokenKind::LabeledValue(name, value) => {
                self.add_detail(DetailKind::Labeled(name, value))
            }
            TokenKind::UnlabeledValue(value) if self.is_path_cost(cursor) => {
                self.add_fact(Claim::Cost(value))
            }
            TokenKind::UnlabeledValue(value) => self.add_detail(DetailKind::Unlabeled(value)),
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
        } else if self.line.clauses.is_empty()
            && cursor.follows_neighbors_label()
            && cursor.precedes_node_and_colon()
        {
            // In `successors from A:`, the word means `of`.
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
        let Some(TokenKind::Node(next, _)) = cursor.content_after else { return false };
        let follows_owner = match cursor.earlier.last().map(|previous| previous.kind) {
            // In `A: f(A) = 4`, the same node is only named again.
            Some(TokenKind::Node(previous, _)) => previous != next,
            // `expand A(4): C, G`
            Some(TokenKind::UnlabeledValue(_) | TokenKind::Symbol(')')) => {
                self.is_lone_pick()
                    && self.line.clauses.iter().any(|clause| !clause.labels.is_empty())
            }
            _ => false,
        };
        self.is_in_clause && follows_owner
    }

    /// Notes that the node at the cursor is joined to the one before it, as in `S-A`.
    fn record_link(&mut self, cursor: &Cursor) {
        if let [.., previous, link] = cursor.earlier
            && previous.is_node()
            && link.is_symbol("-→")
            && self.is_in_clause
            && !self.expects_parent
            && self.context.is_graph()
        {
            let clause = self.current_clause();
            clause.linked.push(clause.nodes.len());
        }
    }

    /// Whether this arrow gives a pick's parent, as in `(4,2) ← (4,1)`. A longer chain does not.
    fn points_from_parent(&self, cursor: &Cursor) -> bool {
        self.is_in_clause
            && self.is_lone_pick()
            && cursor.later.iter().filter_map(Token::node).nth(1).is_none()
    }

    /// Whether a node is named again only to give another value, as in `g(4,1)=0, h(4,1)=6`.
    fn repeats_last_node(&self, id: NodeId, cursor: &Cursor) -> bool {
        let last_mention = self.line.clauses.last().and_then(|clause| clause.nodes.last());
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
        let mut mentions = self.line.clauses.iter().flat_map(|clause| &clause.nodes);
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
        let role = self.current_clause().last_label_other_than_pick();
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
            self.add_detail(DetailKind::Unlabeled(f64::from(number).into()));
        }
        if let Some(mention) = self.last_mention() {
            mention.is_guess = true;
        }
    }

    fn add_label(&mut self, role: ListRole) {
        // A number before `path` is the number of an exercise.
        if role == ListRole::Path && self.line.clauses.is_empty() {
            self.line.unattached_details.clear();
        }
        self.line.labels.push(role);
        self.expects_parent = false;
        self.is_in_clause = false;
    }

    /// Labels between a node and the end of its phrase describe that node, as in `(4,1) is closed,`.
    /// The label `path` is an exception, and still applies to the nodes that follow.
    fn end_phrase(&mut self) {
        if !self.line.labels.contains(&ListRole::Path)
            && let Some(clause) = self.line.clauses.last_mut()
        {
            clause.labels_after.append(&mut self.line.labels);
        }
    }

    fn add_fact(&mut self, claim: Claim) {
        self.line.facts.push(Fact { claim, line: self.line.number, is_guess: self.line.is_prose });
    }

    /// Adds a clause without nodes for `open: []` or `closed: empty`.
    fn add_empty_list(&mut self) {
        if matches!(self.line.labels.last(), Some(ListRole::Open | ListRole::Closed))
            && !self.line.is_prose
        {
            self.ensure_clause();
        }
    }

    /// Whether the last clause is a single node that has no label other than `Pick`.
    fn is_lone_pick(&self) -> bool {
        self.line.clauses.last().is_some_and(|last| {
            last.nodes.len() == 1 && last.labels.iter().all(|&role| role == ListRole::Pick)
        })
    }

    /// Unless a clause is being read, begins one with the round and the labels collected so far.
    fn ensure_clause(&mut self) {
        if self.is_in_clause {
            return;
        }
        self.is_in_clause = true;
        self.line.clauses.push(Clause {
            round: self.line.round.take(),
            labels: std::mem::take(&mut self.line.labels),
            has_values_first: !self.line.unattached_details.is_empty(),
            ..Clause::default()
        });
    }

    /// The clause that is being read. One is begun if there is none.
    fn current_clause(&mut self) -> &mut Clause {
        self.ensure_clause();
        let last = self.line.clauses.len() - 1;
        &mut self.line.clauses[last]
    }

    fn last_mention(&mut self) -> Option<&mut Mention> {
        self.line.clauses.last_mut()?.nodes.last_mut()
    }

    /// Attaches a value or a parent to the last node, or keeps it for the next one.
    fn add_detail(&mut self, kind: DetailKind) {
        let detail = Detail { kind, line: self.line.number, is_guess: false };
        let last_clause = self.line.clauses.last();
        let belongs_to_next_node = !self.line.labels.is_empty()
            || self.line.round.is_some()
            || last_clause.is_some_and(|clause| clause.has_values_first && clause.nodes.len() > 1);

        match self.last_mention() {
            Some(mention) if !belongs_to_next_node => mention.details.push(detail),
            _ => self.line.unattached_details.push(detail),
        }
    }

    fn add_node(&mut self, id: NodeId, notation: Notation) {
        if self.expects_parent {
            self.expects_parent = false;
            self.add_detail(DetailKind::Parent(id));
            return;
        }

        let mention = Mention {
            id,
            occurrence: if let Notation::Entry(entry) = notation {
                Some(entry as usize)
            } else {
                None
            },
            line: self.line.number,
            details: self.take_details_for_next_node(),
            is_guess: notation == Notation::Guessed,
        };
        let clause = self.current_clause();
        clause.notation = Some(notation);
        clause.nodes.push(mention);
        self.end_clause_after_endpoint();
    }

    /// Removes and returns the details that were written before the node that is being added.
    fn take_details_for_next_node(&mut self) -> Vec<Detail> {
        // In `F=6 (4,1) F=8 (4,2)`, both values were attached to the first node. Only the second
        // node shows that the later half of them are its own.
        let clause = self.current_clause();
        let mut details = match &mut clause.nodes[..] {
            [first] if clause.has_values_first => first.details.split_off(first.details.len() / 2),
            _ => Vec::new(),
        };
        details.append(&mut self.line.unattached_details);

        // In `from (4,1) to (4,2)`, the first node may be part of a chain rather than a parent.
        for detail in &mut details {
            detail.is_guess |= detail.is_parent();
        }
        details
    }

    /// The labels `start` and `goal` apply to one node only. Any labels before them apply again
    /// after that node, as `path` does in `path: start (4,1), (4,2)`.
    fn end_clause_after_endpoint(&mut self) {
        let clause = self.current_clause();
        if clause.nodes.len() == 1
            && let Some(endpoint_label) = clause.labels.pop_if(|label| label.is_endpoint())
        {
            self.line.labels = std::mem::replace(&mut clause.labels, vec![endpoint_label]);
            self.is_in_clause = false;
        }
    }

    /// Attaches any leftover details to the last node, and gives each clause its role.
    fn finish(mut self) -> AnswerLine {
        let mut leftovers = std::mem::take(&mut self.line.unattached_details);
        // After `neighbors: none`, the numbers may belong to no node at all.
        if self.line.labels.contains(&ListRole::Neighbors) {
            for detail in &mut leftovers {
                detail.is_guess = true;
            }
        }
        match self.last_mention() {
            Some(mention) => mention.details.extend(leftovers),
            None => self.line.unattached_details = leftovers,
        }

        self.end_phrase();
        for clause in &mut self.line.clauses {
            clause.resolve_role();
            // A vector has room for four at first, and a long trace has a million of these.
            clause.nodes.shrink_to_fit();
            for mention in &mut clause.nodes {
                mention.details.shrink_to_fit();
            }
        }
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
