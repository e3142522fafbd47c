//! Legends, which say what each symbol in a grid's file means.
//!
//! A legend is written as parts of the form `meaning=symbols`, with spaces between them:
//!
//! ```text
//! wall=0,4 floor=1,space start=S goal=G terrain=5-9
//! ```

use std::str::FromStr;

use crate::grid::{Cell, Endpoint, to_halfwidth, truncate_for_message};

/// What one symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Cell(Cell),
    /// The start or the goal.
    Endpoint(Endpoint),
}

impl Meaning {
    pub const WALL: Self = Self::Cell(Cell::WALL);
    pub const FLOOR: Self = Self::Cell(Cell::FLOOR);
    pub const START: Self = Self::Endpoint(Endpoint::Start);
    pub const GOAL: Self = Self::Endpoint(Endpoint::Goal);

    /// Returns the terrain whose cost is the number in `symbol`, if that is a valid cost.
    pub fn terrain(symbol: &str) -> Option<Self> {
        Cell::terrain(symbol.parse().ok()?).map(Self::Cell)
    }

    /// Returns the word for this meaning in a legend.
    pub fn name(self) -> &'static str {
        match self {
            Self::WALL => "wall",
            Self::FLOOR => "floor",
            Self::START => "start",
            Self::GOAL => "goal",
            Self::Cell(_) => "terrain",
        }
    }
}

/// Meanings for a file's symbols. They override whatever the reader would have guessed.
///
/// ```
/// use astar_lab::mapfile::{Legend, MapFile};
///
/// let legend: Legend = "wall=0 floor=1 start=2 goal=3".parse()?;
/// let (file, _notices) = MapFile::read("2 1 0\n0 1 3".as_bytes(), &legend)?;
/// assert_eq!(file.map()?.goal().to_string(), "(2,1)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, Meaning)>);

/// The error for a part of a legend that is malformed or that repeats a symbol.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the legend cannot have \"{part}\"; write it like \"wall=0,4 floor=1 start=S goal=G terrain=2-9\", \
     with each symbol once"
)]
#[non_exhaustive]
pub struct LegendError {
    /// The part, as it was typed.
    pub part: String,
}

impl Legend {
    /// Returns the meaning of a symbol. An exact match wins over one that differs in case.
    pub(super) fn get(&self, symbol: &str) -> Option<Meaning> {
        let exact_match = self
            .0
            .iter()
            .find(|(listed, _)| listed == symbol || *listed == shell_safe_symbol(symbol));
        let &(_, meaning) = exact_match
            .or_else(|| self.0.iter().find(|(listed, _)| listed.eq_ignore_ascii_case(symbol)))?;
        Some(meaning)
    }

    /// Whether some symbol has this meaning.
    pub(super) fn has_meaning(&self, meaning: Meaning) -> bool {
        self.0.iter().any(|&(_, listed)| listed == meaning)
    }

    /// Creates the legend in which each symbol has the meaning at the same index.
    pub(super) fn from_symbols(symbols: &[String], meanings: &[Meaning]) -> Self {
        Self(symbols.iter().cloned().zip(meanings.iter().copied()).collect())
    }

    /// Formats the legend in the syntax of `--legend`.
    pub(super) fn to_flag_syntax(&self, format_symbol: impl Fn(&str) -> String) -> String {
        let mut parts = Vec::new();
        for name in ["wall", "floor", "terrain", "start", "goal"] {
            let entries = self.0.iter().filter(|(_, meaning)| meaning.name() == name);
            let mut symbols: Vec<String> =
                entries.map(|(symbol, _)| format_symbol(symbol)).collect();
            symbols.sort_unstable();
            if !symbols.is_empty() {
                parts.push(format!("{name}={}", symbols.join(",")));
            }
        }
        parts.join(" ")
    }

    /// Adds the symbols of one part, such as `wall=0,4`. Returns `None` if the part is invalid.
    fn add_part(&mut self, part: &str) -> Option<()> {
        let (name, symbols) = part.split_once('=')?;
        for symbol in symbols.split(',') {
            let symbol = match symbol {
                "" => return None,
                // The readers represent a blank cell as the empty string.
                "space" | "empty" => "",
                _ => symbol,
            };
            if name.eq_ignore_ascii_case("terrain")
                && let Some((min_cost, max_cost)) = symbol.split_once('-')
            {
                self.add_terrain_range(min_cost.parse().ok()?, max_cost.parse().ok()?)?;
            } else {
                self.add_symbol(name, symbol)?;
            }
        }
        Some(())
    }

    /// Adds each cost of a range, such as `2-9`. Returns `None` if the range is empty or invalid.
    fn add_terrain_range(&mut self, min_cost: u8, max_cost: u8) -> Option<()> {
        if min_cost > max_cost {
            return None;
        }
        for cost in min_cost..=max_cost {
            self.add_symbol("terrain", &cost.to_string())?;
        }
        Some(())
    }

    /// Adds one symbol. Returns `None` if the meaning is invalid or the symbol already has one.
    fn add_symbol(&mut self, meaning_name: &str, symbol: &str) -> Option<()> {
        let meaning = match meaning_name.to_lowercase().as_str() {
            "wall" => Meaning::WALL,
            "floor" => Meaning::FLOOR,
            "start" => Meaning::START,
            "goal" => Meaning::GOAL,
            "terrain" => Meaning::terrain(symbol)?,
            _ => return None,
        };
        if self.0.iter().any(|(listed, _)| listed == symbol) {
            return None;
        }
        self.0.push((symbol.to_owned(), meaning));
        Some(())
    }
}

/// Returns a symbol in a form that is safe between double quotes in any shell, including cmd.exe.
pub(super) fn shell_safe_symbol(symbol: &str) -> String {
    let name = match symbol {
        "" => "space",
        "," => "comma",
        "\"" => "quote",
        "%" => "percent",
        "!" => "bang",
        "$" => "dollar",
        "`" => "backtick",
        "\\" => "backslash",
        _ => symbol,
    };
    name.to_owned()
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let text: String = text.chars().map(to_halfwidth).collect();
        let mut legend = Self::default();
        for part in text.replace(", ", ",").split_whitespace() {
            legend
                .add_part(part)
                .ok_or_else(|| LegendError { part: truncate_for_message(part) })?;
        }
        Ok(legend)
    }
}
