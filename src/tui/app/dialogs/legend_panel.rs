//! The legend panel, which asks what the symbols of an imported map mean.
//!
//! It opens when a file can be read in several ways, as when `1` could be a wall or a floor. A
//! *reading* gives each symbol a meaning. Every change reads the file again, so the map beside the
//! panel is a live preview.

use crate::grid::Direction;
use crate::mapfile::{AmbiguousMap, Meaning};
use crate::search::Timeline;
use crate::text::{Lang, Sentence, Tone, strip_control_chars};
use crate::tui::app::action::{DialogInput, StepDirection};
use crate::tui::app::effect::Effect;
use crate::tui::app::platform::Platform;

/// The open legend panel. It has a row for each symbol.
pub struct LegendPanel {
    /// The file, with its symbols and its likely readings.
    pub ambiguous_map: AmbiguousMap,
    /// The current meaning of each symbol.
    pub meanings: Vec<Meaning>,
    /// The selected row.
    pub row: usize,
}

impl LegendPanel {
    /// Begins with the first of the likely readings.
    pub fn new(map: AmbiguousMap) -> Self {
        Self { meanings: map.interpretations[0].clone(), ambiguous_map: map, row: 0 }
    }

    pub(super) fn handle_input(&mut self, input: DialogInput, platform: Platform) -> Vec<Effect> {
        let row_count = self.meanings.len();
        match input {
            // A browser has no flags to advise.
            DialogInput::Accept | DialogInput::Cancel if platform.is_browser() => {
                return vec![Effect::CloseDialog];
            }
            DialogInput::Accept | DialogInput::Cancel => {
                let legend = self.legend();
                return vec![
                    Effect::CloseDialog,
                    Effect::note(|lang| lang.legend_flag_hint(&legend)),
                ];
            }
            DialogInput::Arrow(Direction::Up) => {
                self.row = StepDirection::Back.cycle(self.row, row_count);
            }
            DialogInput::Arrow(Direction::Down) => {
                self.row = StepDirection::Forward.cycle(self.row, row_count);
            }
            DialogInput::Arrow(Direction::Left) => return self.cycle_meaning(StepDirection::Back),
            DialogInput::Arrow(_) => return self.cycle_meaning(StepDirection::Forward),
            DialogInput::Row(row) if row == self.row => {
                return self.cycle_meaning(StepDirection::Forward);
            }
            DialogInput::Row(row) if row < row_count => self.row = row,
            DialogInput::OtherSide => return self.show_next_reading(),
            _ => {}
        }
        Vec::new()
    }

    fn show_next_reading(&mut self) -> Vec<Effect> {
        let readings = &self.ambiguous_map.interpretations;
        let next = match readings.iter().position(|reading| *reading == self.meanings) {
            Some(index) => StepDirection::Forward.cycle(index, readings.len()),
            None => 0,
        };
        self.try_reading(readings[next].clone())
    }

    /// Gives the selected symbol its previous or next meaning.
    ///
    /// It skips a meaning with which the file cannot be read, such as one that puts a wall where
    /// the file's header puts the start.
    fn cycle_meaning(&mut self, direction: StepDirection) -> Vec<Effect> {
        let choices = self.possible_meanings();
        let current = self.meanings[self.row];
        let mut index = choices.iter().position(|&choice| choice == current).unwrap_or(0);

        for _ in 1..choices.len() {
            index = direction.cycle(index, choices.len());
            let mut meanings = self.meanings.clone();
            meanings[self.row] = choices[index];

            let effects = self.try_reading(meanings);
            if !effects.is_empty() {
                return effects;
            }
        }
        Vec::new()
    }

    /// The meanings that the selected symbol can have. A number can also be a terrain cost.
    fn possible_meanings(&self) -> Vec<Meaning> {
        let mut meanings = vec![Meaning::WALL, Meaning::FLOOR];
        if let Some(terrain) = Meaning::terrain(&self.ambiguous_map.symbols()[self.row])
            && terrain != Meaning::FLOOR
        {
            meanings.push(terrain);
        }
        meanings.extend([Meaning::START, Meaning::GOAL]);
        meanings
    }

    /// Switches to this reading. If the file cannot be read that way, it changes nothing and
    /// returns no effects.
    pub fn try_reading(&mut self, meanings: Vec<Meaning>) -> Vec<Effect> {
        let Ok(file) = self.ambiguous_map.build(&meanings) else { return Vec::new() };
        self.meanings = meanings;
        vec![Effect::Reread(Box::new(file.into()))]
    }

    /// The current reading as text that is safe to print.
    fn legend(&self) -> String {
        strip_control_chars(&self.ambiguous_map.legend_text(&self.meanings))
    }

    /// The question, the current reading, and how the search ends under that reading.
    pub(super) fn sentences(
        &self,
        lang: Lang,
        map_name: &str,
        main_search: Option<&Timeline>,
    ) -> Vec<Sentence> {
        let mut sentences = vec![
            Tone::Current.sentence(lang.ask_legend(&strip_control_chars(map_name))),
            Tone::Plain.sentence(lang.current_legend(&self.legend())),
        ];
        if let Some(timeline) = main_search {
            sentences.push(Tone::Plain.sentence(lang.describe_ending(timeline.search())));
        }
        sentences
    }
}
