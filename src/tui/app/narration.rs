//! What is said under the grid: a question, the status line, the narration and the lesson's note.

use super::camera::Detail;
use super::keys::context::KeyContext;
use super::{App, Mode};
use crate::scene::Overlay;
use crate::search::{Moment, Phase, ProblemKind, View};
use crate::text::{Sentence, Tone, named};

impl App {
    /// The sentences for this frame. `views` are the sides as they are shown.
    pub fn story(&self, views: &[&View]) -> Vec<Sentence> {
        let lang = self.lang;
        let mut story = self.dialog().map_or(Vec::new(), |dialog| {
            dialog.story(self.facts(), &self.document.origin.name(), self.main())
        });
        story.extend(self.status.iter().map(|(tone, text)| tone.says(lang.of(text))));
        if self.dialog().is_some() {
            return story;
        }
        story.extend(self.offers_recovery().then(|| Tone::Warning.says(self.kept.offer(lang))));
        story.extend(
            self.document
                .current
                .file
                .missing_end()
                .map(|end| Tone::Current.says(lang.place(self.kind(), &lang.endpoint(end)))),
        );
        let Some(main) = views.first() else { return story };

        if let Some(quiz) = self.quiz() {
            story.extend(quiz.story(main.timeline, self.target_moment, lang));
        } else if self.is_veiled() {
            story.extend([
                Tone::Current.says(lang.question(self.moment(), main.problem().kind())),
                Tone::Plain.says(lang.press_to_reveal()),
            ]);
        } else if let Some(id) = self.view_options(0).inspected {
            story.extend(lang.inspect(main, self.searches.distances(0), id));
        } else if let Some(audit) =
            self.searches.audit().filter(|_| self.overlay() == Some(Overlay::Heuristic))
        {
            story.extend(self.overlay_legend(views).map(|legend| Tone::Note.says(legend)));
            let audited =
                self.searches.distances(0).map(|distances| distances.audited(main.problem()));
            story.extend(audited.into_iter().flat_map(|problem| lang.audit(problem, audit)));
        } else if let Some(review) = self.review() {
            let advice = Some(lang.of(&review.advice)).filter(|advice| !advice.is_empty());
            story.push(Tone::Warning.says(lang.of(&review.told)));
            story.extend(advice.map(|advice| Tone::Note.says(advice)));
        } else if self.context() == KeyContext::EditPuzzle {
            story.push(Tone::Plain.says(lang.how_to_move_tiles()));
        } else if self.file().graph().is_some_and(|graph| graph.edges().is_empty()) {
            story.push(Tone::Current.says(lang.how_to_draw()));
        } else {
            let legend = self.overlay_legend(views);
            let has_note_room =
                (self.status.is_none() && legend.is_none()) || main.moment == Moment::Start;
            let note = self.notes().at(main.moment).filter(|_| has_note_room);
            story.extend(legend.map(|legend| Tone::Note.says(legend)));
            story.extend(if views.len() > 1 {
                self.comparison(views)
            } else {
                self.narration(main)
            });
            story.extend(
                note.filter(|_| views.len() == 1).map(|note| Tone::Note.says(lang.of(note))),
            );
            let is_over = main.moment == Moment::End && views.len() == 1 && has_note_room;
            let suggestion = self.notes().suggestion().filter(|_| is_over);
            story.extend(suggestion.map(|what| Tone::Added.says(lang.try_it(&lang.of(what)))));
            story.extend(
                (self.moment() == Moment::Start
                    && (self.kind() == ProblemKind::Grid || matches!(self.mode, Mode::Watch)))
                .then(|| {
                    Tone::Heading.says(match self.kind() {
                        _ if self.camera.viewport.tree.is_some() => lang.press_to_begin_on_tree(),
                        ProblemKind::Grid => lang.press_to_begin(),
                        ProblemKind::Graph => lang.press_to_begin_on_graph(),
                        ProblemKind::Puzzle => lang.press_to_begin_on_puzzle(),
                    })
                }),
            );
        }
        story
    }

    /// The one sentence that matters most, for where there is only a line.
    pub fn gist(&self, views: &[&View]) -> Vec<Sentence> {
        let is_narrating = self.status.is_none() && !self.is_veiled();
        match views.first().filter(|_| is_narrating) {
            Some(view) => vec![self.lang.narrate_briefly(view, self.display.fine)],
            None => self.story(views).into_iter().take(1).collect(),
        }
    }

    fn narration(&self, view: &View) -> Vec<Sentence> {
        let refused = view.timeline.search().refused_pick();
        let refused = refused.filter(|_| self.review.is_none()).filter(|&(round, _)| {
            view.moment == Moment::Start || view.moment == Moment::In(round, Phase::Pick)
        });
        let notice = refused.map(|(round, label)| {
            Tone::Warning.says(self.lang.pick_refused(
                self.kind(),
                round,
                &named(self.kind(), &label),
            ))
        });
        let mut sentences = self.lang.narrate(view);
        // One neighbor at a time, the latest has its sums in full and a line to itself.
        let latest = view.neighbors().pop().filter(|_| self.display.fine);
        let turn = latest.map(|latest| latest.edge_index);
        if let Some(turn) = turn {
            let mut items = sentences.iter_mut().filter(|sentence| sentence.is_item).skip(turn);
            items
                .next()
                .into_iter()
                .for_each(|latest| (latest.shorter, latest.is_item) = (Vec::new(), false));
        }
        sentences.into_iter().chain(notice).collect()
    }

    /// Each side in brief, under its name.
    fn comparison(&self, views: &[&View]) -> Vec<Sentence> {
        let brief = |(view, other): (&&View, &&View)| {
            let name = self.lang.side_name(view.problem().rules(), other.problem().rules());
            let told = self.lang.narrate_briefly(view, self.display.fine);
            let named = |text: &String| format!("{name}{}{text}", self.lang.choose(": ", "："));
            Sentence {
                shorter: told.shorter.iter().map(named).collect(),
                ..Tone::Plain.says(named(&told.text))
            }
        };
        views.iter().zip(views.iter().rev()).map(brief).collect()
    }

    fn overlay_legend(&self, views: &[&View]) -> Option<String> {
        let better = views
            .iter()
            .find_map(|view| self.better_path(view.timeline))
            .filter(|_| self.display.better_path);
        match self.overlay() {
            Some(overlay) => Some(self.lang.overlay(overlay, views[0].problem().kind())),
            None => better
                .filter(|_| {
                    self.camera.viewport.detail == Detail::Numbers
                        && self.kind() == ProblemKind::Grid
                })
                .map(|_| self.lang.overlay_better()),
        }
    }
}
