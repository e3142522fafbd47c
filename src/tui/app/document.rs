//! The map being taught: its present state, its undo history, and whether it is saved.

use std::sync::Arc;

use crate::lessons::built_in::Lesson;
use crate::mapfile::opened::Origin;
use crate::mapfile::{AnyFile, NoteTime};
use crate::puzzle::TileMeasure;
use crate::search::{Algorithm, Heuristic, NodeRef, ProblemKind, Rule, Rules};
use crate::text::Lang;

/// All that an edit can change.
#[derive(Clone, PartialEq, Eq)]
pub struct DocumentState {
    pub file: AnyFile,
    /// The other side's rules, while two searches are compared.
    pub comparison_rules: Option<Rules>,
    /// Rules whose picks are the ties that Tab and the quiz have taken.
    /// They stand in for the file's, and are not saved.
    pub class_picks: Option<Rules>,
    /// The file as it was when its notes were written.
    pub noted: Arc<AnyFile>,
}

impl DocumentState {
    /// The rules that the search on show runs under.
    pub fn rules(&self) -> Rules {
        self.file.rules.with_picks_of(self.class_picks.as_ref().unwrap_or(&self.file.rules))
    }

    /// A copy with a change.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut state = self.clone();
        change(&mut state);
        state
    }

    pub fn take_picks(&mut self, picks: &[NodeRef]) {
        let taken =
            self.file.to_instance().ok().map(|world| world.with_picks(&self.file.rules, picks));
        self.class_picks = taken.filter(|taken| !taken.agrees(&self.file.rules, Rule::Picks));
    }

    /// The file to write, and the notes that it is the first to hide.
    pub fn to_save(&self) -> (AnyFile, Vec<NoteTime>) {
        let mut file = self.file.clone();
        let hidden = file.mark_stale_notes(&self.noted);
        (file, hidden)
    }
}

pub struct Document {
    pub current: DocumentState,
    pub origin: Origin,
    /// Goes up with every change to the map or to what is saved.
    pub revision: u64,
    undo: Vec<DocumentState>,
    redo: Vec<DocumentState>,
    /// What a later launch could open again. Recovered edits have no such file.
    saved: Option<DocumentState>,
}

impl Document {
    pub fn new(file: AnyFile, origin: Origin) -> Self {
        let now = DocumentState {
            noted: Arc::new(file.clone()),
            file,
            comparison_rules: None,
            class_picks: None,
        };
        Self {
            saved: Some(now.clone()),
            current: now,
            origin,
            revision: 0,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// Takes on the command line's settings, which are not edits.
    pub fn adopt(&mut self, file: AnyFile) {
        self.current.file = file;
        self.saved = Some(self.current.clone());
    }

    /// Takes on another reading of the same file, under the rules in force.
    pub fn reread(&mut self, file: AnyFile) {
        self.current.noted = Arc::new(file.clone());
        self.adopt(AnyFile { rules: self.current.file.rules.clone(), ..file });
    }

    /// Makes a change, and the state before it the next one to undo to.
    pub fn change(&mut self, state: DocumentState) {
        self.redo.clear();
        self.undo.push(std::mem::replace(&mut self.current, state));
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let replaced = self.undo.pop().map(|state| self.restore(state));
        self.redo.extend(replaced);
    }

    pub fn redo(&mut self) {
        let replaced = self.redo.pop().map(|state| self.restore(state));
        self.undo.extend(replaced);
    }

    /// Taking a tie and comparing are not edits, so going back in the history leaves them be.
    fn restore(&mut self, mut state: DocumentState) -> DocumentState {
        let (old, now) = (&state.file.rules, &self.current.file.rules);
        if [Rule::Ties, Rule::Order, Rule::Search, Rule::Picks]
            .iter()
            .all(|&rule| old.agrees(now, rule))
        {
            state.class_picks.clone_from(&self.current.class_picks);
        }
        if state.comparison_rules.is_none() || self.current.comparison_rules.is_none() {
            state.comparison_rules.clone_from(&self.current.comparison_rules);
        }
        std::mem::replace(&mut self.current, state)
    }

    /// Begins to compare with Dijkstra, or with A* where this side is Dijkstra, or on a puzzle with
    /// the other heuristic. Or ends that.
    pub fn toggle_comparison(&mut self) {
        if self.current.comparison_rules.is_some() {
            return self.end_comparison();
        }
        let rules = &self.current.file.rules;
        let other = if rules.algorithm() == Algorithm::Dijkstra {
            Algorithm::AStar
        } else {
            Algorithm::Dijkstra
        };
        let mut rival = rules.without_picks();
        match rules.measure().filter(|_| rules.kind == ProblemKind::Puzzle) {
            Some(TileMeasure::Distance) => rival.heuristic = Some(Heuristic::Misplaced),
            Some(TileMeasure::One) => rival.heuristic = Some(Heuristic::Manhattan),
            None => rival.algorithm = Some(other),
        }
        self.current.comparison_rules = Some(rival);
    }

    /// The other side's rules go, and with them the steps in the history that changed nothing else.
    pub fn end_comparison(&mut self) {
        self.current.comparison_rules = None;
        for history in [&mut self.undo, &mut self.redo] {
            history.iter_mut().for_each(|state| state.comparison_rules = None);
            history.dedup_by(|a, b| a.file == b.file);
            history.pop_if(|last| last.file == self.current.file);
        }
    }

    pub fn is_dirty(&self) -> bool {
        let now = &self.current.file;
        self.saved.as_ref().is_none_or(|DocumentState { file: saved, noted, .. }| {
            // A built-in lesson asks for its rules to be changed, and is always there to open again.
            let rules =
                if Lesson::from_origin(&self.origin).is_some() { &now.rules } else { &saved.rules };
            let saved = &AnyFile { rules: rules.clone(), ..saved.clone() };
            !Arc::ptr_eq(noted, &self.current.noted)
                || !saved.same_problem(now)
                || !saved.rules.agrees(&now.rules, Rule::Picks)
                || saved.instance != now.instance
                || (&saved.about.title, &saved.about.notes, &saved.about.stale_notes)
                    != (&now.about.title, &now.about.notes, &now.about.stale_notes)
        })
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        (self.origin, self.saved) = (origin, Some(self.current.clone()));
        self.revision += 1;
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn title(&self, lang: Lang) -> String {
        lang.title(&self.current.file, &self.origin)
    }
}
