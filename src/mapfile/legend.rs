//! What a file's symbols mean, in the user's own words.

use std::str::FromStr;

use crate::grid::{Cell, Endpoint, to_halfwidth, truncate_for_message};

/// What one symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Cell(Cell),
    End(Endpoint),
}

impl Meaning {
    pub const WALL: Self = Self::Cell(Cell::WALL);
    pub const FLOOR: Self = Self::Cell(Cell::FLOOR);
    pub const START: Self = Self::End(Endpoint::Start);
    pub const GOAL: Self = Self::End(Endpoint::Goal);

    pub fn terrain(symbol: &str) -> Option<Self> {
        Cell::terrain(symbol.parse().ok()?).map(Self::Cell)
    }

    /// Its name in a legend.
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

/// Meanings for symbols, which beat every guess of the reader's.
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

/// A part of a legend that makes no sense.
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
    /// A symbol as it is typed in the legend wins over its twin in the other case.
    pub(super) fn get(&self, symbol: &str) -> Option<Meaning> {
        let exact = self.0.iter().find(|(known, _)| known == symbol || *known == spelled(symbol));
        let twin = || self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(symbol));
        exact.or_else(twin).map(|&(_, meaning)| meaning)
    }

    pub(super) fn gives(&self, meaning: Meaning) -> bool {
        self.0.iter().any(|&(_, given)| given == meaning)
    }

    /// The legend that gives each of these symbols its meaning.
    pub(super) fn of(symbols: &[String], meanings: &[Meaning]) -> Self {
        Self(symbols.iter().cloned().zip(meanings.iter().copied()).collect())
    }

    /// It as `--legend` takes it, with each symbol as `spell` writes it.
    pub(super) fn text(&self, spell: impl Fn(&str) -> String) -> String {
        let parts = ["wall", "floor", "terrain", "start", "goal"].into_iter().filter_map(|name| {
            let named = self.0.iter().filter(|(_, meaning)| meaning.name() == name);
            let mut symbols: Vec<String> = named.map(|(symbol, _)| spell(symbol)).collect();
            symbols.sort_unstable();
            (!symbols.is_empty()).then(|| format!("{name}={}", symbols.join(",")))
        });
        parts.collect::<Vec<_>>().join(" ")
    }

    fn add(&mut self, part: &str) -> Option<()> {
        let (name, symbols) = part.split_once('=')?;
        for symbol in symbols.split(',') {
            let symbol = match symbol {
                "" => return None,
                "space" | "empty" => "",
                _ => symbol,
            };
            if let Some((low, high)) =
                symbol.split_once('-').filter(|_| name.eq_ignore_ascii_case("terrain"))
            {
                let costs = Some(low.parse::<u8>().ok()?..=high.parse().ok()?)
                    .filter(|costs| !costs.is_empty())?;
                costs.into_iter().try_for_each(|cost| self.add(&format!("terrain={cost}")))?;
                continue;
            }
            let plain = [Meaning::WALL, Meaning::FLOOR, Meaning::START, Meaning::GOAL];
            let meaning = match name.to_lowercase().as_str() {
                "terrain" => Meaning::terrain(symbol)?,
                name => plain.into_iter().find(|meaning| meaning.name() == name)?,
            };
            if self.0.iter().any(|(known, _)| known == symbol) {
                return None;
            }
            self.0.push((symbol.to_owned(), meaning));
        }
        Some(())
    }
}

/// A symbol in a form that is safe between double quotes in any shell, cmd.exe included.
pub(super) fn spelled(symbol: &str) -> String {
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
            legend.add(part).ok_or_else(|| LegendError { part: truncate_for_message(part) })?;
        }
        Ok(legend)
    }
}
