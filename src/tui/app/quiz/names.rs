//! The line on which the user types nodes by name. It takes the spellings that a worksheet does.

use crate::grading::{NodeReader, WrittenPath};
use crate::graph::NodeId;
use crate::grid::to_halfwidth;
use crate::search::{NodeRef, Problem, ProblemData, ProblemKind, StateId, View};
use crate::text::{mark_as_name, name_separator, node_name, parse_board_number, strip_name_marks};

/// Nobody types a longer answer.
const MAX_BYTES: usize = 4000;
/// Only the end of a longer line is shown, so that it leaves room for the question.
const MAX_SHOWN_CHARACTERS: usize = 70;
/// The keys for the help and for scrolling, which work in the middle of an answer too.
const KEYS_THAT_KEEP_WORKING: [char; 6] = ['?', '/', '[', ']', '{', '}'];

/// What has been typed so far.
#[derive(Default)]
pub struct TypedNames {
    text: String,
}

impl TypedNames {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether a character is typed although its key has another use, as `l` is for Lugoj.
    pub fn overrides_key(&self, problem: &Problem, character: char) -> bool {
        if self.is_empty() {
            begins_a_name(problem, character)
        } else {
            !KEYS_THAT_KEEP_WORKING.contains(&character)
        }
    }

    pub fn type_character(&mut self, character: char) {
        let is_leading_space = self.is_empty() && character.is_whitespace();
        if !is_leading_space && !character.is_control() && self.text.len() < MAX_BYTES {
            self.text.push(character);
        }
    }

    /// Adds the name of a node that was clicked.
    pub fn add_node(&mut self, problem: &Problem, node: NodeId) {
        let name = match problem.kind() {
            ProblemKind::Grid | ProblemKind::Graph => problem.state_name(node),
            ProblemKind::Puzzle => strip_name_marks(&node_name(problem, node)),
        };
        if !self.is_empty() {
            self.text.push_str(name_separator(problem));
        }
        self.text.push_str(&name);
    }

    pub fn erase(&mut self) {
        self.text.pop();
    }

    /// The line as it is shown, such as `[B_]`.
    pub fn describe(&self) -> String {
        let hidden_count = self.text.chars().count().saturating_sub(MAX_SHOWN_CHARACTERS);
        let shown: String = self.text.chars().skip(hidden_count).collect();
        let ellipsis = if hidden_count > 0 { "..." } else { "" };
        format!("[{ellipsis}{}_]", mark_as_name(&shown))
    }

    /// The node that the line names as the pick, if the search has such a node.
    pub fn read_pick(&self, view: &View) -> Option<NodeId> {
        let problem = view.problem();
        let text: String = self.text.trim().chars().map(to_halfwidth).collect();
        if let Some(board) = numbered_board(problem, &text) {
            return Some(board);
        }

        let instance = problem.instance();
        let reader = NodeReader::new(&instance);
        let state = reader.pick(&text)?;
        let is_whole_name = reader.find_name(&text).is_some();
        let occurrence = match text.rsplit_once('#') {
            Some((_, number)) if problem.is_tree() && !is_whole_name => number.parse().ok(),
            _ => None,
        };
        best_node(view, state, occurrence)
    }

    /// The states that the line lists as a path, if all of it can be read.
    pub fn read_path(&self, problem: &Problem) -> Option<Vec<StateId>> {
        let text: String = self.text.chars().map(to_halfwidth).collect();
        let numbers = text.split([' ', ',', '-', '>', '→']).filter(|word| !word.is_empty());
        let boards: Option<Vec<StateId>> =
            numbers.map(|number| Some(problem.state(numbered_board(problem, number)?))).collect();
        if let Some(boards) = boards.filter(|boards| !boards.is_empty()) {
            return Some(boards);
        }

        match NodeReader::new(&problem.instance()).path(&text)? {
            WrittenPath::Nodes(states) => Some(states),
            WrittenPath::NoPath => Some(Vec::new()),
        }
    }
}

/// A tree search can reach one state by several routes. A name with no number means the best one.
fn best_node(view: &View, state: StateId, occurrence: Option<usize>) -> Option<NodeId> {
    let problem = view.problem();
    let mut nodes = problem.find_in(view.iteration, NodeRef { state, occurrence }).to_vec();
    nodes.retain(|&node| problem.contains(node));

    let right = nodes.iter().find(|&&node| view.check_pick(node).is_none());
    let open = || nodes.iter().find(|&&node| view.is_open(node));
    right.or_else(open).or(nodes.first()).copied()
}

/// The puzzle's board that `#4` or `4` stands for.
fn numbered_board(problem: &Problem, text: &str) -> Option<NodeId> {
    match problem.kind() {
        ProblemKind::Grid | ProblemKind::Graph => None,
        ProblemKind::Puzzle => {
            let board = parse_board_number(&format!("#{}", text.trim_start_matches('#')))?;
            problem.contains(board).then_some(board)
        }
    }
}

/// Cells and boards are named with digits, whose keys have no other use in the quiz.
fn begins_a_name(problem: &Problem, character: char) -> bool {
    match problem.data() {
        ProblemData::Grid(_) | ProblemData::Puzzle(_) => false,
        ProblemData::Graph(graph) => graph.ids().any(|id| {
            let first = graph.name(id).chars().next().map(to_halfwidth);
            first.is_some_and(|first| first.eq_ignore_ascii_case(&character))
        }),
    }
}
