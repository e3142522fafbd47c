//! What symbols mean in most people's maps.

use super::cell_table::Table;
use crate::mapfile::legend::Meaning;
use crate::mapfile::{Form, Legend};

const WALLS: &str = "#%X@█";
const FLOORS: &str = ".O_-";
const ENDS: &str = "SGEFABP起终終";

/// Whose symbols a table uses, where its header says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Ours,
    MovingAi,
    Unknown,
}

/// Whether some form of map uses this character.
pub fn is_symbol(c: char, legend: &Legend) -> bool {
    let known = [WALLS, FLOORS, ENDS].iter().any(|set| set.contains(c.to_ascii_uppercase()));
    known || c.is_ascii_digit() || legend.get(c.encode_utf8(&mut [0; 4])).is_some()
}

pub fn is_wall(c: char) -> bool {
    WALLS.contains(c.to_ascii_uppercase())
}

pub fn may_be_floor(c: char, legend: &Legend) -> bool {
    (matches!(c, '0' | '1') || FLOORS.contains(c.to_ascii_uppercase()))
        && legend.get(c.encode_utf8(&mut [0; 4])).is_none()
}

/// What a symbol means in our own format.
pub fn native(symbol: &str) -> Option<Meaning> {
    match symbol {
        "#" => Some(Meaning::WALL),
        "." => Some(Meaning::FLOOR),
        "S" => Some(Meaning::START),
        "G" => Some(Meaning::GOAL),
        "1" => None,
        _ => Meaning::terrain(symbol),
    }
}

/// Guesses at the symbols that the legend leaves out, from the company that they keep.
pub struct Guesser<'a> {
    dialect: Dialect,
    legend: &'a Legend,
    /// Those symbols in upper case, each with how often it occurs.
    symbols: Vec<(String, usize)>,
    /// Whether walls and floor are drawn with symbols, so that digits are terrain.
    is_drawn: bool,
    /// Whether digits are what the cells cost, with no 0 for floor.
    is_weighted: bool,
    /// Whether spaces are the floor, so that a 0 is not.
    has_spaces: bool,
}

impl<'a> Guesser<'a> {
    pub fn new(table: &Table, dialect: Dialect, legend: &'a Legend) -> Self {
        let all: Vec<(&String, usize)> = table.symbols.iter().zip(table.counts()).collect();
        let count = |sets: &[&str]| -> usize {
            let is_counted =
                |symbol: &str| sets.iter().any(|set| is_in(set, &symbol.to_uppercase()));
            all.iter().filter(|(symbol, _)| is_counted(symbol)).map(|(_, count)| count).sum()
        };
        // The majority decides, so that an error points at the one stray symbol.
        let is_drawn = dialect == Dialect::Ours || count(&[WALLS, FLOORS]) > count(&["01"]);
        let unnamed = all.iter().filter(|(symbol, _)| legend.get(symbol).is_none());
        let symbols = unnamed.map(|(symbol, count)| (symbol.to_uppercase(), *count)).collect();
        let is_cost = |symbol: &str| {
            Meaning::terrain(symbol).is_some_and(|meaning| meaning != Meaning::FLOOR)
        };
        let is_named_cost =
            |symbol: &str| is_cost(symbol) && legend.get(symbol) == Meaning::terrain(symbol);
        // A few digits may as well be codes for a wall and the two ends.
        let common_costs =
            all.iter().filter(|&&(symbol, count)| is_cost(symbol) && count > 1).count();
        let has_letters = count(&["S"]) == 1 && count(&["GE"]) == 1;
        let is_weighted = count(&["0"]) == 0
            && (common_costs >= 3
                || all.iter().any(|(symbol, _)| is_named_cost(symbol))
                || (has_letters && count(&["1"]) == 0));
        let has_spaces = table.form != Form::Sheet
            && count(&["1", WALLS]) == 0
            && table.symbols.iter().any(String::is_empty);
        Self { dialect, legend, symbols, is_drawn, is_weighted, has_spaces }
    }

    fn has(&self, wanted: &str) -> bool {
        self.count(wanted) > 0
    }

    fn count(&self, wanted: &str) -> usize {
        self.symbols.iter().filter(|(symbol, _)| symbol == wanted).map(|(_, count)| count).sum()
    }

    pub fn guess(&self, symbol: &str) -> Option<Meaning> {
        let is_pacman = self.has("%") && self.has("P");
        let guess = match symbol {
            "." | "G" | "S" if self.dialect == Dialect::MovingAi => Meaning::FLOOR,
            "@" | "O" | "T" | "W" if self.dialect == Dialect::MovingAi => Meaning::WALL,
            _ if self.dialect == Dialect::MovingAi => return None,
            "P" if is_pacman => Meaning::START,
            "." if is_pacman && !self.legend.gives(Meaning::GOAL) => Meaning::GOAL,
            "G" if is_pacman && (self.has(".") || self.count("G") > 1) => Meaning::FLOOR,
            "S" | "起" | "起点" | "起點" => Meaning::START,
            "G" | "E" | "F" if !self.has("A") => Meaning::GOAL,
            "A" if !self.has("S") => Meaning::START,
            "B" if !self.has("S") => Meaning::GOAL,
            "终" | "终点" | "終" | "終點" => Meaning::GOAL,
            "" => Meaning::FLOOR,
            "0" if self.has_spaces => Meaning::WALL,
            _ if self.is_weighted && Meaning::terrain(symbol).is_some() => {
                Meaning::terrain(symbol)?
            }
            _ if !self.is_drawn && (self.has("0") || self.has("1")) => self.guess_number(symbol)?,
            _ if is_in(WALLS, symbol) => Meaning::WALL,
            _ if is_in(FLOORS, symbol) => Meaning::FLOOR,
            _ if self.is_drawn => native(symbol)?,
            _ => self.guess_number(symbol)?,
        };
        // Where the legend names the start or the goal, no other symbol is taken for it.
        (matches!(guess, Meaning::Cell(_)) || !self.legend.gives(guess)).then_some(guess)
    }

    fn guess_number(&self, symbol: &str) -> Option<Meaning> {
        let legend = |symbol| self.legend.get(symbol);
        let flipped = legend("0") == Some(Meaning::WALL) || legend("1") == Some(Meaning::FLOOR);
        match (symbol, flipped) {
            ("0", false) | ("1", true) => return Some(Meaning::FLOOR),
            ("1", false) | ("0", true) => return Some(Meaning::WALL),
            _ => {}
        }
        let others =
            self.symbols.iter().filter(|(symbol, _)| !["", "0", "1"].contains(&symbol.as_str()));
        let others: Option<Vec<(i64, usize)>> =
            others.map(|(symbol, count)| Some((symbol.parse().ok()?, *count))).collect();
        match others?[..] {
            [(a, 1), (b, 1)] => {
                Some(if symbol.parse() == Ok(a.min(b)) { Meaning::START } else { Meaning::GOAL })
            }
            _ => None,
        }
    }
}

pub fn is_in(set: &str, symbol: &str) -> bool {
    symbol.chars().count() == 1 && set.contains(symbol)
}
