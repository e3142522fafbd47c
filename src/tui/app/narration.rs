//! Chooses the sentences that are shown under the map.
//!
//! They are, in order: an open dialog's question, the status line, any reminders, and then an
//! explanation of the search. The wording itself is in `text`. The `views` that these methods take
//! are the searches as they are shown, with the main search first.

use super::camera::DetailLevel;
use super::keys::context::KeyContext;
use super::review::Review;
use super::{App, Mode};
use crate::scene::Overlay;
use crate::search::{HeuristicCheck, Moment, Phase, ProblemKind, View};
use crate::text::{Lang, Sentence, Tone, mark_label};

impl App {
    /// All of the sentences for this frame.
    pub fn narration(&self, views: &[&View]) -> Vec<Sentence> {
        let mut sentences = self.sentences_for_keyboard(views);
        // What is being typed into a prompt must be shown as it is.
        if self.key_context() != KeyContext::Prompt {
            for sentence in &mut sentences {
                sentence.text = self.reword_for_touch(&sentence.text);
            }
        }
        sentences
    }

    fn sentences_for_keyboard(&self, views: &[&View]) -> Vec<Sentence> {
        let lang = self.lang;
        let mut sentences = match self.dialog() {
            Some(dialog) => dialog.sentences(
                self.input_context(),
                &self.document.origin.name(),
                self.main_search(),
            ),
            None => Vec::new(),
        };
        if let Some((tone, text)) = &self.status {
            sentences.push(tone.sentence(lang.localize(text)));
        }
        if self.dialog().is_some() {
            return sentences;
        }

        if self.offers_recovery() {
            sentences.push(Tone::Warning.sentence(self.recovery.message(lang)));
        }
        if let Some(endpoint) = self.file().missing_endpoint() {
            let ask = if self.platform.is_touch() {
                Lang::ask_to_tap_endpoint
            } else {
                Lang::ask_to_place_endpoint
            };
            sentences.push(Tone::Current.sentence(ask(
                lang,
                self.kind(),
                &lang.endpoint_name(endpoint),
            )));
        }
        if let Some(main) = views.first() {
            sentences.extend(self.explanation(main, views));
        }
        sentences
    }

    /// The most important sentence, for a window that has room for only one line.
    pub fn brief_narration(&self, views: &[&View]) -> Vec<Sentence> {
        match views.first() {
            Some(main)
                if self.status.is_none()
                    && !self.is_step_hidden()
                    && self.active_practice().is_none() =>
            {
                vec![self.lang.narrate_briefly(main, self.display.by_neighbor)]
            }
            _ => self.narration(views).into_iter().take(1).collect(),
        }
    }

    /// The sentences about the search. The first case that applies is the only one shown.
    fn explanation(&self, main: &View, views: &[&View]) -> Vec<Sentence> {
        let lang = self.lang;
        if let Some(practice) = self.active_practice() {
            let sentences = practice.sentences(lang);
            if practice.is_answered() { sentences } else { self.with_givens(sentences) }
        } else if let Some(quiz) = self.quiz() {
            self.with_givens(quiz.sentences(main.timeline, self.target_moment, lang, self.platform))
        } else if self.is_step_hidden() {
            self.with_givens(vec![
                Tone::Current
                    .sentence(lang.hidden_step_question(&main.timeline.view(self.moment()))),
                Tone::Heading.sentence(lang.press_to_reveal()),
            ])
        } else if let Some(node) = self.view_options(0).inspected {
            lang.describe_node(main, self.searches.distances(0), node)
        } else if self.overlay() == Some(Overlay::Heuristic)
            && let Some(check) = self.searches.heuristic_check()
        {
            self.heuristic_report(check, main, views)
        } else if let Some(review) = self.review() {
            self.review_sentences(review)
        } else if self.key_context() == KeyContext::EditPuzzle {
            let how = if self.platform.is_touch() {
                lang.how_to_tap_tiles()
            } else {
                lang.how_to_move_tiles()
            };
            vec![Tone::Plain.sentence(how)]
        } else if self.file().graph().is_some_and(|graph| graph.edges().is_empty()) {
            vec![Tone::Current.sentence(lang.how_to_edit_graph())]
        } else {
            self.lesson_sentences(main, views)
        }
    }

    /// Adds the numbers that the answer needs after the first sentence, which is the question,
    /// unless the picture shows all of them.
    fn with_givens(&self, mut sentences: Vec<Sentence>) -> Vec<Sentence> {
        let picture_has_all_numbers = match self.kind() {
            ProblemKind::Grid | ProblemKind::Graph => {
                let viewport = self.camera.viewport;
                viewport.detail == DetailLevel::Numbers
                    && !viewport.shows_tree
                    && self.is_whole_map_in_view()
            }
            ProblemKind::Puzzle => false,
        };
        if picture_has_all_numbers || sentences.is_empty() {
            return sentences;
        }
        let scenes = self.scenes();
        let mut givens = Vec::new();
        for (scene, other) in scenes.iter().zip(scenes.iter().rev()) {
            let Some(mut text) = self.lang.question_givens(scene) else { continue };
            if scenes.len() > 1 {
                let side = self
                    .lang
                    .comparison_side_name(scene.problem().rules(), other.problem().rules());
                text = format!("{side}{}{text}", self.lang.choose(": ", "："));
            }
            givens.push(Tone::Plain.sentence(text));
        }
        sentences.splice(1..1, givens);
        sentences
    }

    /// Whether H is admissible and consistent.
    fn heuristic_report(
        &self,
        check: &HeuristicCheck,
        main: &View,
        views: &[&View],
    ) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        if let Some(legend) = self.overlay_legend(views) {
            sentences.push(Tone::Note.sentence(legend));
        }
        if let Some(distances) = self.searches.distances(0) {
            sentences.extend(
                self.lang.heuristic_report(distances.problem_to_check(main.problem()), check),
            );
        }
        sentences
    }

    fn review_sentences(&self, review: &Review) -> Vec<Sentence> {
        let mut sentences = vec![Tone::Warning.sentence(self.lang.localize(&review.verdict))];
        let advice = self.lang.localize(&review.advice);
        if !advice.is_empty() {
            sentences.push(Tone::Note.sentence(advice));
        }
        sentences
    }

    /// The usual case: what happens in this step, followed by the map's teaching notes.
    fn lesson_sentences(&self, main: &View, views: &[&View]) -> Vec<Sentence> {
        let legend = self.overlay_legend(views);
        // A status line or a legend takes the place of the notes, except before round 1.
        let has_room_for_notes =
            (self.status.is_none() && legend.is_none()) || main.moment == Moment::Start;

        let mut sentences = Vec::new();
        if let Some(legend) = legend {
            sentences.push(Tone::Note.sentence(legend));
        }
        if views.len() > 1 {
            sentences.extend(self.narrate_comparison(views));
        } else {
            sentences.extend(self.narrate_step(main));
            if has_room_for_notes {
                sentences.extend(self.teaching_notes(main.moment));
            }
        }
        if let Some(hint) = self.opening_hint() {
            sentences.push(Tone::Heading.sentence(hint));
        }
        sentences
    }

    /// The map's note for this moment and, at the end, its suggestion of what to try next.
    fn teaching_notes(&self, moment: Moment) -> Vec<Sentence> {
        let lang = self.lang;
        let mut sentences = Vec::new();
        if let Some(note) = self.notes().at(moment) {
            sentences.push(Tone::Note.sentence(lang.localize(note)));
        }
        if moment == Moment::End
            && let Some(suggestion) = self.notes().suggestion()
        {
            sentences.push(Tone::Added.sentence(lang.try_it(&lang.localize(suggestion))));
        }
        sentences
    }

    /// Before round 1, the line that says how to begin.
    fn opening_hint(&self) -> Option<String> {
        let suits_mode = match self.kind() {
            ProblemKind::Grid => true,
            ProblemKind::Graph | ProblemKind::Puzzle => matches!(self.mode, Mode::Watch),
        };
        if self.moment() != Moment::Start || !suits_mode {
            return None;
        }

        if self.camera.viewport.shows_tree {
            return Some(self.lang.press_to_begin_on_tree());
        }
        Some(match self.kind() {
            ProblemKind::Grid => self.lang.press_to_begin(),
            ProblemKind::Graph => self.lang.press_to_begin_on_graph(),
            ProblemKind::Puzzle => self.lang.press_to_begin_on_puzzle(),
        })
    }

    /// What a single search does in this step.
    fn narrate_step(&self, view: &View) -> Vec<Sentence> {
        let mut sentences = self.lang.narrate(view);

        // When stepping by neighbor, the latest neighbor gets a line of its own, and its arithmetic
        // is never abbreviated.
        let neighbors = view.neighbors();
        let latest_line = match self.kind() {
            // A direction that leads off the map has a line too.
            ProblemKind::Grid => neighbors.last().map(|latest| latest.edge_index),
            ProblemKind::Graph | ProblemKind::Puzzle => neighbors.len().checked_sub(1),
        };
        if self.display.by_neighbor
            && let Some(line) = latest_line
            && let Some(sentence) =
                sentences.iter_mut().filter(|sentence| sentence.is_list_item).nth(line)
        {
            sentence.shorter_forms = Vec::new();
            sentence.is_list_item = false;
        }

        if let Some(warning) = self.refused_pick_warning(view) {
            sentences.push(Tone::Warning.sentence(warning));
        }
        sentences
    }

    /// A warning that the rules ask for a pick which the search could not make. It is shown before
    /// round 1 and at that pick, but not for a student's answer under review.
    fn refused_pick_warning(&self, view: &View) -> Option<String> {
        let (round, label) = view.timeline.search().refused_pick()?;
        let is_due = view.moment == Moment::Start || view.moment == Moment::In(round, Phase::Pick);
        if !is_due || self.review.is_some() {
            return None;
        }
        Some(self.lang.pick_refused(self.kind(), round, &mark_label(self.kind(), &label)))
    }

    /// One brief sentence for each of two searches, which begins with the search's name.
    fn narrate_comparison(&self, views: &[&View]) -> Vec<Sentence> {
        let colon = self.lang.choose(": ", "：");
        let mut sentences = Vec::new();
        for (view, other_view) in views.iter().zip(views.iter().rev()) {
            let name = self
                .lang
                .comparison_side_name(view.problem().rules(), other_view.problem().rules());
            let with_name = |text: &String| format!("{name}{colon}{text}");
            let brief = self.lang.narrate_briefly(view, self.display.by_neighbor);
            sentences.push(Sentence {
                shorter_forms: brief.shorter_forms.iter().map(with_name).collect(),
                ..Tone::Plain.sentence(with_name(&brief.text))
            });
        }
        sentences
    }

    /// Explains the numbers or marks that an overlay or the shortest path adds to the map.
    fn overlay_legend(&self, views: &[&View]) -> Option<String> {
        if let Some(overlay) = self.overlay() {
            return Some(self.lang.overlay_caption(overlay, views[0].problem().kind()));
        }

        let path_needs_legend = match self.kind() {
            ProblemKind::Grid => self.camera.viewport.detail == DetailLevel::Numbers,
            ProblemKind::Graph | ProblemKind::Puzzle => false,
        };
        let shows_shorter_path = self.display.shows_shorter_path
            && views.iter().any(|view| self.shorter_path(view.timeline).is_some());
        (path_needs_legend && shows_shorter_path).then(|| self.lang.path_comparison_caption())
    }
}
