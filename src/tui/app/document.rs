//! The open map: its current state, its undo history, and whether it has unsaved edits.
//!
//! Undo and redo are two stacks of whole states. That is cheap, because the copies of a grid share
//! every row that an edit did not touch.

use std::sync::Arc;

use crate::lessons::built_in::Lesson;
use crate::mapfile::opened::Origin;
use crate::mapfile::{AnyFile, NoteTime};
use crate::puzzle::TileHeuristic;
use crate::search::{Algorithm, Heuristic, NodeRef, ProblemKind, Rule, Rules};
use crate::text::Lang;

/// Everything that an edit can change.
#[derive(Clone, PartialEq, Eq)]
pub struct DocumentState {
    pub file: AnyFile,
    /// The rules of the second search, while two searches are compared.
    pub comparison_rules: Option<Rules>,
    /// Holds the picks that were chosen among tied nodes, with Tab or in the quiz. They override
    /// the file's picks, and are not saved. Only the picks of these rules are used.
    pub class_picks: Option<Rules>,
    /// The file as it was when its notes were written.
    pub file_when_annotated: Arc<AnyFile>,
}

impl DocumentState {
    /// The rules of the main search: the file's rules, with the picks that the class chose.
    pub fn rules(&self) -> Rules {
        let source_of_picks = self.class_picks.as_ref().unwrap_or(&self.file.rules);
        self.file.rules.with_picks_of(source_of_picks)
    }

    /// A copy of this state with a change made to it.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut state = self.clone();
        change(&mut state);
        state
    }

    /// Makes the main search begin with these picks, without changing the file.
    pub fn set_class_picks(&mut self, picks: &[NodeRef]) {
        let Ok(instance) = self.file.to_instance() else {
            self.class_picks = None;
            return;
        };

        let rules = instance.with_picks(&self.file.rules, picks);
        let are_same_as_file = rules.has_same_value(&self.file.rules, Rule::Picks);
        self.class_picks = if are_same_as_file { None } else { Some(rules) };
    }

    /// The file to write, and the notes that have newly been marked as stale in it.
    pub fn to_save(&self) -> (AnyFile, Vec<NoteTime>) {
        let mut file = self.file.clone();
        let newly_stale = file.mark_stale_notes(&self.file_when_annotated);
        (file, newly_stale)
    }
}

/// A map with its undo history.
pub struct Document {
    pub current: DocumentState,
    /// Where the map came from, which decides how it is saved.
    pub origin: Origin,
    /// Increases with every edit and every save.
    pub revision: u64,
    undo_stack: Vec<DocumentState>,
    redo_stack: Vec<DocumentState>,
    /// The state that a later run could open again. Recovered edits have none.
    saved: Option<DocumentState>,
}

impl Document {
    pub fn new(file: AnyFile, origin: Origin) -> Self {
        let state = DocumentState {
            file_when_annotated: Arc::new(file.clone()),
            file,
            comparison_rules: None,
            class_picks: None,
        };
        Self {
            saved: Some(state.clone()),
            current: state,
            origin,
            revision: 0,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
        }
    }

    /// Replaces the file without counting that as an edit, as for the command line's settings.
    pub fn replace_without_edit(&mut self, file: AnyFile) {
        self.current.file = file;
        self.saved = Some(self.current.clone());
    }

    /// Switches to another reading of the same imported file, and keeps the current rules.
    pub fn reread(&mut self, file: AnyFile) {
        self.current.file_when_annotated = Arc::new(file.clone());
        self.replace_without_edit(AnyFile { rules: self.current.file.rules.clone(), ..file });
    }

    /// Makes `state` the current state, as one step that can be undone.
    pub fn change(&mut self, state: DocumentState) {
        self.redo_stack.clear();
        let previous = std::mem::replace(&mut self.current, state);
        self.undo_stack.push(previous);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.undo_stack.pop() {
            let replaced = self.restore(state);
            self.redo_stack.push(replaced);
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.redo_stack.pop() {
            let replaced = self.restore(state);
            self.undo_stack.push(replaced);
        }
    }

    /// Makes a state from the history the current one, and returns the state that it replaces.
    ///
    /// Choosing a tied node and starting or ending a comparison are not edits, so undo and redo
    /// leave them as they are.
    fn restore(&mut self, mut state: DocumentState) -> DocumentState {
        let breaks_ties_alike = [Rule::Ties, Rule::Order, Rule::Search, Rule::Picks]
            .iter()
            .all(|&rule| state.file.rules.has_same_value(&self.current.file.rules, rule));
        if breaks_ties_alike {
            state.class_picks.clone_from(&self.current.class_picks);
        }
        if state.comparison_rules.is_none() || self.current.comparison_rules.is_none() {
            state.comparison_rules.clone_from(&self.current.comparison_rules);
        }

        std::mem::replace(&mut self.current, state)
    }

    /// Starts or ends the comparison with a second search.
    pub fn toggle_comparison(&mut self) {
        if self.current.comparison_rules.is_some() {
            self.end_comparison();
        } else {
            self.current.comparison_rules = Some(rules_to_compare_with(&self.current.file.rules));
        }
    }

    /// Removes the second search, and the undo steps that changed only its rules.
    pub fn end_comparison(&mut self) {
        self.current.comparison_rules = None;
        for stack in [&mut self.undo_stack, &mut self.redo_stack] {
            for state in stack.iter_mut() {
                state.comparison_rules = None;
            }
            stack.dedup_by(|state, previous| state.file == previous.file);
            stack.pop_if(|last| last.file == self.current.file);
        }
    }

    /// Whether there are unsaved edits.
    pub fn is_dirty(&self) -> bool {
        let Some(saved_state) = &self.saved else { return true };
        let current = &self.current.file;

        // A built-in lesson invites the user to change its rules, and can always be opened again,
        // so a change of its rules does not count.
        let mut saved = saved_state.file.clone();
        if Lesson::from_origin(&self.origin).is_some() {
            saved.rules = current.rules.clone();
        }

        !Arc::ptr_eq(&saved_state.file_when_annotated, &self.current.file_when_annotated)
            || !saved.is_same_problem(current)
            || !saved.rules.has_same_value(&current.rules, Rule::Picks)
            || saved.instance != current.instance
            || saved.about.title != current.about.title
            || saved.about.notes != current.about.notes
            || saved.about.stale_notes != current.about.stale_notes
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        self.origin = origin;
        self.saved = Some(self.current.clone());
        self.revision += 1;
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn title(&self, lang: Lang) -> String {
        lang.map_title(&self.current.file, &self.origin)
    }
}

/// The rules that a comparison begins with.
///
/// An algorithm that saves memory, such as IDA*, is compared with the one that it saves memory
/// over. A puzzle that uses one of its two heuristics is compared with the other. Any other search
/// is compared with Dijkstra's algorithm, or with A* if it is Dijkstra's algorithm itself.
fn rules_to_compare_with(rules: &Rules) -> Rules {
    let tile_measure = match rules.kind {
        ProblemKind::Puzzle => rules.tile_measure(),
        ProblemKind::Grid | ProblemKind::Graph => None,
    };

    let mut other = rules.without_picks();
    if let Some(algorithm) = rules.algorithm().properties().saves_memory_over {
        other.algorithm = Some(algorithm);
        return other;
    }
    match tile_measure {
        Some(TileHeuristic::Manhattan) => other.heuristic = Some(Heuristic::Misplaced),
        Some(TileHeuristic::Misplaced) => other.heuristic = Some(Heuristic::Manhattan),
        None if rules.algorithm() == Algorithm::Dijkstra => {
            other.algorithm = Some(Algorithm::AStar);
        }
        None => other.algorithm = Some(Algorithm::Dijkstra),
    }
    other
}
