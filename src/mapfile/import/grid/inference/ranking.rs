//! The ways in which a table's symbols could be meant, the likeliest first.

use super::evidence;
use super::evidence::Evidence;
use crate::grid::{Cell, Pos};
use crate::mapfile::Legend;
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::legend::Meaning;

/// How many readings are held against the map, unless it is very large.
const MAX_TRIED: usize = 200;
/// How many cells may be looked at in all.
const BUDGET: usize = 1 << 24;
/// How far a reading may fall behind the usual one and still be worth a mention.
const MARGIN: f64 = 2.6;

/// One meaning for each of a table's symbols.
#[derive(Clone)]
pub struct Reading {
    pub meanings: Vec<Meaning>,
    pub evidence: Evidence,
    /// The evidence, plus the odds of each symbol's meaning.
    score: f64,
}

pub struct SymbolReader<'a> {
    table: &'a Table,
    counts: Vec<usize>,
    legend: &'a Legend,
    ends: [Option<Pos>; 2],
}

impl<'a> SymbolReader<'a> {
    /// For a table whose rows are equally long.
    pub fn new(table: &'a Table, legend: &'a Legend, ends: [Option<Pos>; 2]) -> Self {
        Self { table, counts: table.counts(), legend, ends }
    }

    fn options(&self, id: usize) -> Vec<(Meaning, f64)> {
        let symbol = &self.table.symbols[id];
        let count = |is_counted: &dyn Fn(&str) -> bool| {
            let symbols = self.table.symbols.iter().zip(&self.counts);
            symbols.filter(|(symbol, _)| is_counted(symbol)).map(|(_, count)| count).sum::<usize>()
        };
        let is_cost =
            |symbol: &str| Meaning::terrain(symbol).is_some_and(|cost| cost != Meaning::FLOOR);
        let (floors, ones) =
            (count(&|symbol| ["0", "", "."].contains(&symbol)), count(&|symbol| symbol == "1"));
        let costs = self.table.symbols.iter().filter(|symbol| is_cost(symbol)).count();
        let company = SymbolContext {
            ones_are_floor: ones > 1 && (floors == 0 || (costs > 2 && ones > floors)),
            has_floor: floors > 0,
            has_costs: costs > 1 && floors + ones > 1,
        };
        self.legend.get(symbol).map_or_else(
            || odds(&symbol.to_uppercase(), self.counts[id], company),
            |meaning| vec![(meaning, 0.0)],
        )
    }

    pub fn weigh(&self, meanings: Vec<Meaning>) -> Reading {
        let odds = |(id, meaning): (usize, &Meaning)| {
            self.options(id)
                .into_iter()
                .find(|(other, _)| other == meaning)
                .map_or(0.0, |(_, odds)| odds)
        };
        let evidence = evidence::weigh(self.table, &meanings, self.ends);
        // Nobody uses both 0 and 1 for the same thing.
        let of = |symbol| {
            self.table.symbols.iter().position(|other| other == symbol).map(|id| meanings[id])
        };
        let is_wasteful = of("0").is_some() && of("0") == of("1");
        Reading {
            score: evidence.weight - 3.0 * f64::from(u8::from(is_wasteful))
                + meanings.iter().enumerate().map(odds).sum::<f64>(),
            evidence,
            meanings,
        }
    }

    /// The readings that the symbols alone make likeliest, which are all that get weighed.
    fn candidates(&self) -> Vec<(Vec<Meaning>, f64)> {
        let mut best = vec![(Vec::new(), 0.0)];
        for id in 0..self.counts.len() {
            let (options, mut longer) = (self.options(id), Vec::new());
            for (meanings, score) in &best {
                for &(meaning, odds) in &options {
                    let is_end = matches!(meaning, Meaning::End(_));
                    if !is_end || !meanings.contains(&meaning) || self.legend.gives(meaning) {
                        longer.push((
                            [&meanings[..], &[meaning]].concat(),
                            score + odds + f64::from(u8::from(is_end)),
                        ));
                    }
                }
            }
            longer.sort_by(|a, b| b.1.total_cmp(&a.1));
            longer.truncate(MAX_TRIED);
            best = longer;
        }
        best
    }

    /// A map has somewhere to walk, and two common symbols are not both plain floor.
    fn is_a_map(&self, meanings: &[Meaning]) -> bool {
        let ground = || {
            meanings.iter().filter_map(|meaning| {
                if let Meaning::Cell(cell) = meaning { Some(*cell) } else { None }
            })
        };
        let is_featureless = ground().count() > 1 && ground().all(|cell| cell == Cell::FLOOR);
        ground().any(|cell| cell != Cell::WALL) && !is_featureless
    }

    /// Those that `is_wanted`, the likeliest first.
    fn ranked(&self, is_wanted: impl Fn(&[Meaning]) -> bool) -> Vec<Reading> {
        let most = (BUDGET / self.counts.iter().sum::<usize>().max(1)).max(1);
        let candidates = self.candidates().into_iter().map(|(meanings, _)| meanings);
        let maps =
            candidates.filter(|meanings| self.is_a_map(meanings) && is_wanted(meanings)).take(most);
        let mut readings: Vec<Reading> = maps.map(|meanings| self.weigh(meanings)).collect();
        readings.sort_by(|a, b| b.score.total_cmp(&a.score));
        readings
    }

    /// Up to three, for symbols that convention does not settle.
    pub fn likeliest(&self) -> Vec<Reading> {
        let mut readings = self.ranked(|_| true);
        let least = readings.first().map_or(0.0, |best| best.score - 2.0 * MARGIN);
        let mut kept: Vec<Reading> = Vec::new();
        for reading in readings.drain(..).filter(|reading| reading.score >= least) {
            if kept.len() < 3
                && !kept
                    .iter()
                    .any(|other| differ_only_in_direction(&other.meanings, &reading.meanings))
            {
                kept.push(reading);
            }
        }
        kept
    }

    /// The likeliest other reading, if the map speaks for it as much as for the usual one.
    pub fn rival(&self, usual: &Reading) -> Option<Reading> {
        // Flags may move the ends without casting doubt on what marks them.
        let least_ends =
            if usual.evidence.is_joined == Some(true) { ends(&usual.meanings) } else { 0 };
        let readings = self.ranked(|meanings| {
            ends(meanings) >= least_ends && !differ_only_in_direction(meanings, &usual.meanings)
        });
        readings.into_iter().find(|other| {
            other.evidence.is_joined != Some(false)
                && other.evidence.weight >= usual.evidence.weight - 0.5
                && other.score >= usual.score - MARGIN
        })
    }
}

fn ends(meanings: &[Meaning]) -> usize {
    meanings.iter().filter(|meaning| matches!(meaning, Meaning::End(_))).count()
}

/// Whether they are the same, or have only the start and the goal swapped.
fn differ_only_in_direction(a: &[Meaning], b: &[Meaning]) -> bool {
    a == b
        || (ends(a) == 2
            && a.iter()
                .zip(b)
                .all(|pair| pair.0 == pair.1 || matches!(pair, (Meaning::End(_), Meaning::End(_)))))
}

/// What the other symbols say about one.
#[derive(Clone, Copy)]
struct SymbolContext {
    /// Whether a 1 is the least of several costs, or there is nothing else to walk on.
    ones_are_floor: bool,
    has_floor: bool,
    /// Whether several of the digits 2 to 9 lie among plain ground.
    has_costs: bool,
}

/// What a symbol in upper case may mean, each with its odds: 0 is usual, and -1 less so.
fn odds(symbol: &str, count: usize, company: SymbolContext) -> Vec<(Meaning, f64)> {
    let is_in = |set: &str| conventions::is_in(set, symbol);
    let number = symbol.parse::<f64>().ok();
    let (wall, floor) = match symbol {
        "#" | "█" | "%" => return vec![(Meaning::WALL, 0.0)],
        "" | "." => (-6.0, 0.0),
        "0" if company.ones_are_floor => (0.0, -1.0),
        "0" | "O" => (-1.0, 0.0),
        "1" if company.ones_are_floor => (-1.5, 0.0),
        "1" => (0.0, -1.0),
        "_" | "-" => (-3.0, 0.0),
        "G" if count > 1 => (-5.0, 0.0),
        "X" | "@" => (0.0, -5.0),
        _ if is_in("SG起终終") && count == 1 => (-9.0, -9.0),
        _ if is_in("*+|=WTBH■▓▒")
            || number < Some(0.0) && number.is_some()
            || number >= Some(99.0)
            || ["WALL", "INF"].iter().any(|word| symbol.starts_with(word)) =>
        {
            (-0.5, -2.0)
        }
        _ => (-1.5, -2.0),
    };
    let mut options = vec![(Meaning::WALL, wall), (Meaning::FLOOR, floor)];
    options.extend(
        Meaning::terrain(symbol)
            .filter(|&cost| cost != Meaning::FLOOR)
            .map(|cost| (cost, if company.has_costs { -0.7 } else { -1.8 })),
    );
    if count == 1 && !symbol.is_empty() {
        let (start, goal) = match number {
            // The lower of two numbers is the start.
            Some(number) => (-0.6 - number.abs().min(1e3) / 1e4, -0.6),
            None if is_in("S起") || symbol.starts_with("ST") => (0.0, -9.0),
            None if is_in("G终終")
                || ["GO", "EN", "EX", "FI"].iter().any(|word| symbol.starts_with(word)) =>
            {
                (-9.0, 0.0)
            }
            None if is_in("AP@OMRIKC^") => (-0.3, -1.5),
            None if is_in("BEFTXDZ*$!") => (-1.5, -0.3),
            None if is_in("._-") => (-5.0, -4.0),
            None => (-1.0, -1.0),
        };
        // A lone 0 or 1 in a small map is most likely what the others would be.
        let less = if is_in("01") && company.has_floor { 3.0 } else { 0.0 };
        options.extend([(Meaning::START, start - less), (Meaning::GOAL, goal - less)]);
    }
    options
}
