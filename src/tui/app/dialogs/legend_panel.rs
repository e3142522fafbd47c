//! Asking what a file's symbols mean, while the map shows how it would be read.

use crate::grid::Direction;
use crate::mapfile::{AmbiguousMap, Meaning};
use crate::search::Timeline;
use crate::text::{Lang, Sentence, Tone, strip_control_chars};
use crate::tui::app::action::{DialogInput, StepDirection};
use crate::tui::app::effect::Effect;

pub struct LegendPanel {
    pub doubt: AmbiguousMap,
    pub meanings: Vec<Meaning>,
    pub row: usize,
}

impl LegendPanel {
    pub fn new(doubt: AmbiguousMap) -> Self {
        Self { meanings: doubt.readings[0].clone(), doubt, row: 0 }
    }

    pub fn reply(&mut self, reply: DialogInput) -> Vec<Effect> {
        let count = self.meanings.len();
        match reply {
            DialogInput::Accept | DialogInput::Cancel => {
                let legend = strip_control_chars(&self.doubt.legend(&self.meanings));
                return vec![Effect::Close, Effect::note(|lang| lang.legend_chosen(&legend))];
            }
            DialogInput::Arrow(Direction::Up) => {
                self.row = StepDirection::Back.cycle(self.row, count)
            }
            DialogInput::Arrow(Direction::Down) => {
                self.row = StepDirection::Forward.cycle(self.row, count)
            }
            DialogInput::Arrow(Direction::Left) => return self.cycle(StepDirection::Back),
            DialogInput::Arrow(_) => return self.cycle(StepDirection::Forward),
            DialogInput::Row(row) if row == self.row => return self.cycle(StepDirection::Forward),
            DialogInput::Row(row) if row < count => self.row = row,
            DialogInput::OtherSide => {
                let readings = &self.doubt.readings;
                let next = readings
                    .iter()
                    .position(|reading| *reading == self.meanings)
                    .map_or(0, |index| StepDirection::Forward.cycle(index, readings.len()));
                return self.show(readings[next].clone());
            }
            _ => {}
        }
        Vec::new()
    }

    fn cycle(&mut self, way: StepDirection) -> Vec<Effect> {
        let cost = Meaning::terrain(&self.doubt.symbols()[self.row])
            .filter(|&cost| cost != Meaning::FLOOR);
        let choices: Vec<Meaning> = [Meaning::WALL, Meaning::FLOOR]
            .into_iter()
            .chain(cost)
            .chain([Meaning::START, Meaning::GOAL])
            .collect();
        let index =
            choices.iter().position(|&choice| choice == self.meanings[self.row]).unwrap_or(0);
        // A meaning that would put the header's start on a wall is passed over.
        let mut others =
            std::iter::successors(Some(index), |&index| Some(way.cycle(index, choices.len())))
                .take(choices.len())
                .skip(1);
        let shown = others.find_map(|index| {
            let mut meanings = self.meanings.clone();
            meanings[self.row] = choices[index];
            Some(self.show(meanings)).filter(|effects| !effects.is_empty())
        });
        shown.unwrap_or_default()
    }

    pub fn show(&mut self, meanings: Vec<Meaning>) -> Vec<Effect> {
        let Ok(file) = self.doubt.read(&meanings) else { return Vec::new() };
        self.meanings = meanings;
        vec![Effect::Reread(Box::new(file.into()))]
    }

    pub fn story(&self, lang: Lang, name: &str, main: Option<&Timeline>) -> Vec<Sentence> {
        let ending = main.map(|timeline| lang.ending(timeline.search()));
        let told = [
            Some(lang.legend_is(&strip_control_chars(&self.doubt.legend(&self.meanings)))),
            ending,
        ];
        let question = Tone::Current.says(lang.ask_legend(&strip_control_chars(name)));
        [question]
            .into_iter()
            .chain(told.into_iter().flatten().map(|text| Tone::Plain.says(text)))
            .collect()
    }
}
