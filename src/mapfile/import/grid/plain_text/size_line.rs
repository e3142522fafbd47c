//! Parses a line above a grid that gives its size, such as `5`, `7 5` or `7x5`.

use crate::grid::Grid;
use crate::mapfile::Form;
use crate::mapfile::import::grid::cell_table::{CellTable, SymbolId};
use crate::mapfile::line::is_separator;

const TIMES_SIGNS: &str = "xX×*";

/// The numbers of a line that may be a size line.
#[derive(Clone, Copy)]
pub enum DeclaredSize {
    /// The width or the height.
    OneSide(usize),
    /// The width and the height, in either order.
    BothSides(usize, usize),
}

impl DeclaredSize {
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim_matches(is_separator);
        // A third number is enough to show that the line is not a size.
        let numbers: Vec<usize> = line
            .split(|character| is_separator(character) || TIMES_SIGNS.contains(character))
            .filter(|word| !word.is_empty())
            .take(3)
            .map(parse_side)
            .collect::<Option<_>>()?;

        // An X at either end of the line is a wall, not a times sign.
        match numbers[..] {
            [side] if line.parse() == Ok(side) => Some(Self::OneSide(side)),
            [first, second]
                if line.starts_with(char::is_numeric) && line.ends_with(char::is_numeric) =>
            {
                Some(Self::BothSides(first, second))
            }
            _ => None,
        }
    }

    /// Whether this is credible as the size of a grid that has this width and height.
    pub fn describes(self, width: usize, height: usize) -> bool {
        match self {
            // A line of ones is more likely a row of walls.
            Self::OneSide(1) | Self::BothSides(1, 1) => false,
            Self::OneSide(side) => side == height || (side == width && width > 1),
            Self::BothSides(first, second) => {
                (first, second) == (width, height) || (first, second) == (height, width)
            }
        }
    }

    /// Pads the rows to the declared width, if floor is written as spaces. An editor may have
    /// stripped whole columns of them, and only the size line shows that they existed.
    pub fn restore_trailing_spaces(self, table: &mut CellTable) {
        let height = table.rows.len();
        let width = match self {
            Self::BothSides(first, second) if second == height => first,
            Self::BothSides(first, second) if first == height => second,
            _ => return,
        };

        if table.form == Form::Packed
            && let Some(space) = table.symbol_index("")
            && (table.width()..=Grid::MAX_SIDE.into()).contains(&width)
        {
            for row in &mut table.rows {
                row.cells.resize(width, space as SymbolId);
            }
        }
    }
}

/// A number with a leading zero, such as `0110`, is a row rather than a size.
fn parse_side(word: &str) -> Option<usize> {
    if word.starts_with(['0', '+']) { None } else { word.parse().ok() }
}
