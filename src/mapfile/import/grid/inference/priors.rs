//! Scores how likely each meaning of a symbol is, before the layout of the map is considered.
//!
//! The scores are heuristic, and are added up like log-probabilities. A score of 0 is the usual
//! meaning, -1 or -2 is plausible, and -9 is almost impossible. All symbols here are in uppercase.

use crate::mapfile::import::grid::conventions::{is_one_of, is_terrain_cost};
use crate::mapfile::legend::Meaning;

/// A number this large stands for an infinite cost, and so for a wall.
const MIN_WALL_NUMBER: f64 = 99.0;

/// One possible meaning of a symbol, with its score.
#[derive(Clone, Copy)]
pub struct Prior {
    pub meaning: Meaning,
    pub score: f64,
}

/// The facts about a table's symbols as a whole that change what one of them is likely to mean.
#[derive(Clone, Copy)]
pub struct SymbolContext {
    /// Whether 1 is the lowest of several costs, or there is nothing else to walk on.
    are_ones_floor: bool,
    /// Whether there is a `0`, a `.` or a blank.
    has_floor: bool,
    /// Whether several of the digits 2 to 9 occur together with plain ground.
    has_costs: bool,
}

impl SymbolContext {
    /// `counts` says how often each of the `symbols` occurs.
    pub fn new(symbols: &[String], counts: &[usize]) -> Self {
        let mut floor_cells = 0;
        let mut one_cells = 0;
        for (symbol, count) in symbols.iter().zip(counts) {
            match symbol.as_str() {
                "0" | "" | "." => floor_cells += count,
                "1" => one_cells += count,
                _ => {}
            }
        }

        let distinct_costs = symbols.iter().filter(|symbol| is_terrain_cost(symbol)).count();
        Self {
            are_ones_floor: one_cells > 1
                && (floor_cells == 0 || (distinct_costs > 2 && one_cells > floor_cells)),
            has_floor: floor_cells > 0,
            has_costs: distinct_costs > 1 && floor_cells + one_cells > 1,
        }
    }
}

/// The possible meanings of a symbol that occurs `count` times.
pub fn for_symbol(symbol: &str, count: usize, context: SymbolContext) -> Vec<Prior> {
    if matches!(symbol, "#" | "█" | "%") {
        return vec![Prior { meaning: Meaning::WALL, score: 0.0 }];
    }

    let CellScores { wall, floor } = cell_scores(symbol, count, context);
    let mut priors = vec![
        Prior { meaning: Meaning::WALL, score: wall },
        Prior { meaning: Meaning::FLOOR, score: floor },
    ];

    if let Some(terrain) = Meaning::terrain(symbol)
        && terrain != Meaning::FLOOR
    {
        priors.push(Prior { meaning: terrain, score: if context.has_costs { -0.7 } else { -1.8 } });
    }

    // Only a visible symbol that occurs once can mark the start or the goal.
    if count == 1 && !symbol.is_empty() {
        let EndpointScores { start, goal } = endpoint_scores(symbol);
        // A single 0 or 1 in a small map is more likely to have its ordinary meaning.
        let penalty = if is_one_of(symbol, "01") && context.has_floor { 3.0 } else { 0.0 };
        priors.push(Prior { meaning: Meaning::START, score: start - penalty });
        priors.push(Prior { meaning: Meaning::GOAL, score: goal - penalty });
    }
    priors
}

struct CellScores {
    wall: f64,
    floor: f64,
}

fn cell_scores(symbol: &str, count: usize, context: SymbolContext) -> CellScores {
    match symbol {
        "" | "." => CellScores { wall: -6.0, floor: 0.0 },
        "0" if context.are_ones_floor => CellScores { wall: 0.0, floor: -1.0 },
        "0" | "O" => CellScores { wall: -1.0, floor: 0.0 },
        "1" if context.are_ones_floor => CellScores { wall: -1.5, floor: 0.0 },
        "1" => CellScores { wall: 0.0, floor: -1.0 },
        "_" | "-" => CellScores { wall: -3.0, floor: 0.0 },
        // A repeated G is ground, grass or ghosts rather than the goal.
        "G" if count > 1 => CellScores { wall: -5.0, floor: 0.0 },
        "X" | "@" => CellScores { wall: 0.0, floor: -5.0 },
        // These are almost surely the start or the goal.
        "S" | "G" | "起" | "终" | "終" if count == 1 => CellScores { wall: -9.0, floor: -9.0 },
        _ if suggests_wall(symbol) => CellScores { wall: -0.5, floor: -2.0 },
        _ => CellScores { wall: -1.5, floor: -2.0 },
    }
}

fn suggests_wall(symbol: &str) -> bool {
    let number = symbol.parse::<f64>().ok();
    is_one_of(symbol, "*+|=WTBH■▓▒")
        || starts_with_any(symbol, &["WALL", "INF"])
        || number.is_some_and(|number| number < 0.0)
        || number.is_some_and(|number| number >= MIN_WALL_NUMBER)
}

struct EndpointScores {
    start: f64,
    goal: f64,
}

fn endpoint_scores(symbol: &str) -> EndpointScores {
    if let Ok(number) = symbol.parse::<f64>() {
        // This penalty is at most 0.1. It only makes the lower of two numbers the start.
        let tie_breaker = number.abs().min(1e3) / 1e4;
        EndpointScores { start: -0.6 - tie_breaker, goal: -0.6 }
    } else if is_one_of(symbol, "S起") || symbol.starts_with("ST") {
        EndpointScores { start: 0.0, goal: -9.0 }
    } else if is_one_of(symbol, "G终終") || starts_with_any(symbol, &["GO", "EN", "EX", "FI"]) {
        // The prefixes are those of goal, end, exit and finish.
        EndpointScores { start: -9.0, goal: 0.0 }
    } else if is_one_of(symbol, "AP@OMRIKC^") {
        // These often stand for an agent, such as a player, a mouse or a robot.
        EndpointScores { start: -0.3, goal: -1.5 }
    } else if is_one_of(symbol, "BEFTXDZ*$!") {
        // These often stand for a destination, such as an exit or a treasure.
        EndpointScores { start: -1.5, goal: -0.3 }
    } else if is_one_of(symbol, "._-") {
        EndpointScores { start: -5.0, goal: -4.0 }
    } else {
        EndpointScores { start: -1.0, goal: -1.0 }
    }
}

fn starts_with_any(symbol: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| symbol.starts_with(prefix))
}
