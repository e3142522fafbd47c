//! Asking what a file's symbols mean, while the map shows how it would be read.

use super::action::{Reply, Way};
use crate::grid::Direction;
use crate::mapfile::{Doubt, MapFile, Meaning};

pub struct LegendPanel {
    pub doubt: Doubt,
    pub meanings: Vec<Meaning>,
    pub row: usize,
}

/// What a reply to the panel comes to.
pub enum Outcome {
    /// The map is to be shown as it now reads.
    Shows(Box<MapFile>),
    Nothing,
    Done,
}

impl LegendPanel {
    pub fn new(doubt: Doubt) -> Self {
        Self { meanings: doubt.readings[0].clone(), doubt, row: 0 }
    }

    pub fn reply(&mut self, reply: Reply) -> Outcome {
        let count = self.meanings.len();
        match reply {
            Reply::Accept | Reply::Cancel => return Outcome::Done,
            Reply::Arrow(Direction::Up) => self.row = Way::Back.cycle(self.row, count),
            Reply::Arrow(Direction::Down) => self.row = Way::Forward.cycle(self.row, count),
            Reply::Arrow(Direction::Left) => return self.cycle(Way::Back),
            Reply::Arrow(_) => return self.cycle(Way::Forward),
            Reply::Row(row) if row == self.row => return self.cycle(Way::Forward),
            Reply::Row(row) if row < count => self.row = row,
            Reply::OtherSide => {
                let readings = &self.doubt.readings;
                let next = readings
                    .iter()
                    .position(|reading| *reading == self.meanings)
                    .map_or(0, |index| Way::Forward.cycle(index, readings.len()));
                return self.show(readings[next].clone());
            }
            _ => {}
        }
        Outcome::Nothing
    }

    fn cycle(&mut self, way: Way) -> Outcome {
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
            Some(self.show(meanings)).filter(|outcome| matches!(outcome, Outcome::Shows(_)))
        });
        shown.unwrap_or(Outcome::Nothing)
    }

    pub fn show(&mut self, meanings: Vec<Meaning>) -> Outcome {
        let Ok(file) = self.doubt.read(&meanings) else { return Outcome::Nothing };
        self.meanings = meanings;
        Outcome::Shows(Box::new(file))
    }
}
