//! Gives a symbol its conventional meaning, which depends on the other symbols of the table.
//!
//! For example, `.` is floor in most maps but food in a Pacman layout, and `1` is a wall among
//! zeros but floor among larger digits. The layout of the map is not considered here.

use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::import::grid::conventions::{
    Dialect, FLOOR_SYMBOLS, WALL_SYMBOLS, is_one_of, is_terrain_cost, native_meaning,
};
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Form, Legend};

/// This many different digits, each used more than once, are taken as costs. Fewer may be codes for
/// a wall, the start and the goal.
const MIN_REPEATED_COSTS: usize = 3;

/// A symbol in uppercase, and how often it occurs.
struct SymbolCount {
    symbol: String,
    count: usize,
}

/// Guesses the meanings of the symbols that the legend leaves out.
pub struct Guesser<'a> {
    dialect: Dialect,
    legend: &'a Legend,
    /// The symbols that are not in the legend.
    undefined: Vec<SymbolCount>,
    /// Whether walls and floor are drawn with characters such as `#` and `.`, rather than 0 and 1.
    /// Any digits are then terrain.
    is_drawn: bool,
    /// Whether the digits are the costs of the cells, with no 0 for floor.
    is_weighted: bool,
    /// Whether spaces are the floor and nothing else can be the walls, so that 0 is a wall.
    is_zero_wall: bool,
}

impl<'a> Guesser<'a> {
    pub fn new(table: &CellTable, dialect: Dialect, legend: &'a Legend) -> Self {
        let counts = table.symbol_counts();
        let symbol_counts = || table.symbols.iter().zip(counts.iter().copied());
        let count_of = |characters: &str| -> usize {
            symbol_counts()
                .filter(|(symbol, _)| is_one_of(&symbol.to_uppercase(), characters))
                .map(|(_, count)| count)
                .sum()
        };

        // The majority decides, so that an error points at the one stray symbol.
        let is_drawn = dialect == Dialect::Native
            || count_of(WALL_SYMBOLS) + count_of(FLOOR_SYMBOLS) > count_of("01");

        let repeated_costs =
            symbol_counts().filter(|&(symbol, count)| is_terrain_cost(symbol) && count > 1).count();
        let legend_has_cost = table.symbols.iter().any(|symbol| {
            is_terrain_cost(symbol) && legend.get(symbol) == Meaning::terrain(symbol)
        });
        let has_lettered_endpoints = count_of("S") == 1 && count_of("GE") == 1;
        let is_weighted = count_of("0") == 0
            && (repeated_costs >= MIN_REPEATED_COSTS
                || legend_has_cost
                || (has_lettered_endpoints && count_of("1") == 0));

        let has_spaces = table.form != Form::Sheet && table.symbol_index("").is_some();
        let is_zero_wall = has_spaces && count_of("1") == 0 && count_of(WALL_SYMBOLS) == 0;

        let undefined = symbol_counts()
            .filter(|(symbol, _)| legend.get(symbol).is_none())
            .map(|(symbol, count)| SymbolCount { symbol: symbol.to_uppercase(), count })
            .collect();
        Self { dialect, legend, undefined, is_drawn, is_weighted, is_zero_wall }
    }

    /// The conventional meaning of a symbol, which must be in uppercase.
    pub fn guess(&self, symbol: &str) -> Option<Meaning> {
        let meaning = match self.dialect {
            Dialect::MovingAi => moving_ai_meaning(symbol)?,
            Dialect::Native | Dialect::Unknown => self
                .guess_pacman(symbol)
                .or_else(|| self.guess_endpoint(symbol))
                .or_else(|| self.guess_cell(symbol))?,
        };

        // If the legend names the start or the goal, no other symbol is taken for it.
        let is_taken = matches!(meaning, Meaning::Endpoint(_)) && self.legend.has_meaning(meaning);
        if is_taken { None } else { Some(meaning) }
    }

    /// How often a symbol occurs, in either case. It is 0 for a symbol of the legend.
    fn count(&self, symbol: &str) -> usize {
        self.undefined.iter().filter(|entry| entry.symbol == symbol).map(|entry| entry.count).sum()
    }

    fn has(&self, symbol: &str) -> bool {
        self.count(symbol) > 0
    }

    /// In a Berkeley Pacman layout, `%` is a wall, `P` is Pacman, `.` is food and `G` is a ghost.
    fn guess_pacman(&self, symbol: &str) -> Option<Meaning> {
        if !(self.has("%") && self.has("P")) {
            return None;
        }
        match symbol {
            "P" => Some(Meaning::START),
            "." if !self.legend.has_meaning(Meaning::GOAL) => Some(Meaning::GOAL),
            "G" if self.has(".") || self.count("G") > 1 => Some(Meaning::FLOOR),
            _ => None,
        }
    }

    /// A maze goes either from S to G (or E for end, F for finish), or from A to B.
    fn guess_endpoint(&self, symbol: &str) -> Option<Meaning> {
        match symbol {
            "S" | "起" | "起点" | "起點" => Some(Meaning::START),
            "G" | "E" | "F" if !self.has("A") => Some(Meaning::GOAL),
            "A" if !self.has("S") => Some(Meaning::START),
            "B" if !self.has("S") => Some(Meaning::GOAL),
            "终" | "终点" | "終" | "終點" => Some(Meaning::GOAL),
            _ => None,
        }
    }

    /// Handles walls, floor, terrain and numeric codes. The first rule that fits decides.
    fn guess_cell(&self, symbol: &str) -> Option<Meaning> {
        if symbol.is_empty() {
            Some(Meaning::FLOOR)
        } else if symbol == "0" && self.is_zero_wall {
            Some(Meaning::WALL)
        } else if self.is_weighted
            && let Some(terrain) = Meaning::terrain(symbol)
        {
            Some(terrain)
        } else if !self.is_drawn && (self.has("0") || self.has("1")) {
            self.guess_numeric_code(symbol)
        } else if is_one_of(symbol, WALL_SYMBOLS) {
            Some(Meaning::WALL)
        } else if is_one_of(symbol, FLOOR_SYMBOLS) {
            Some(Meaning::FLOOR)
        } else if self.is_drawn {
            native_meaning(symbol)
        } else {
            self.guess_numeric_code(symbol)
        }
    }

    /// In a map of numbers, 0 is floor and 1 is a wall, unless the legend has them the other way.
    fn guess_numeric_code(&self, symbol: &str) -> Option<Meaning> {
        let is_inverted = self.legend.get("0") == Some(Meaning::WALL)
            || self.legend.get("1") == Some(Meaning::FLOOR);
        match symbol {
            "0" => Some(if is_inverted { Meaning::WALL } else { Meaning::FLOOR }),
            "1" => Some(if is_inverted { Meaning::FLOOR } else { Meaning::WALL }),
            _ => self.guess_numeric_endpoint(symbol),
        }
    }

    /// If there are exactly two other numbers and each occurs once, the lower is the start and the
    /// higher is the goal.
    fn guess_numeric_endpoint(&self, symbol: &str) -> Option<Meaning> {
        let others: Vec<&SymbolCount> = self
            .undefined
            .iter()
            .filter(|entry| !matches!(entry.symbol.as_str(), "" | "0" | "1"))
            .collect();
        let [first, second] = others[..] else { return None };
        if first.count != 1 || second.count != 1 {
            return None;
        }

        let lower = i64::min(first.symbol.parse().ok()?, second.symbol.parse().ok()?);
        Some(if symbol.parse() == Ok(lower) { Meaning::START } else { Meaning::GOAL })
    }
}

/// Moving AI uses G for ground, S for swamp, T for trees, W for water, and `@` and O for the outside.
fn moving_ai_meaning(symbol: &str) -> Option<Meaning> {
    match symbol {
        "." | "G" | "S" => Some(Meaning::FLOOR),
        "@" | "O" | "T" | "W" => Some(Meaning::WALL),
        _ => None,
    }
}
