//! A grid map as a problem for the reference search: its moves, step costs and heuristics, as
//! `docs/rules.md` defines them.

use astar_lab::grid::{Map, Pos};
use astar_lab::search::Rule;

use super::problem::{ReferenceProblem, Successor};
use super::setup::Setup;

impl ReferenceProblem for Map {
    fn start(&self) -> Pos {
        Map::start(self)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        pos == self.goal()
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        if !setup.uses_heuristic() {
            return 0;
        }
        let StepCosts { straight, diagonal, .. } = step_costs(setup);
        let dx = u64::from(pos.x.abs_diff(self.goal().x));
        let dy = u64::from(pos.y.abs_diff(self.goal().y));
        let weight = setup.weight_percent();

        let h_times_100 = match setup.get(Rule::Heuristic) {
            "manhattan" => weight * straight * (dx + dy),
            "octile" => weight * (diagonal * dx.min(dy) + straight * dx.abs_diff(dy)),
            "chebyshev" => weight * straight * dx.max(dy),
            "euclidean" => {
                // This is weight * straight * sqrt(dx² + dy²). The factors go under the root so
                // that the integer square root does not round before they are applied.
                let squared = u128::from(weight * straight).pow(2) * u128::from(dx * dx + dy * dy);
                squared.isqrt() as u64
            }
            "zero" => 0,
            unknown => panic!("unknown heuristic {unknown}"),
        };
        h_times_100 / 100
    }

    fn successors(&self, setup: &Setup, from: Pos) -> Vec<Successor> {
        let mut successors = Vec::new();
        for direction in allowed_directions(setup) {
            let to = offset(from, direction.dx, direction.dy);
            let is_inside_map = self.grid().get(to).is_some();
            if is_inside_map {
                successors.push((to, step_cost(self, setup, from, direction)));
            }
        }
        successors
    }

    fn scale(&self, setup: &Setup) -> u64 {
        step_costs(setup).scale
    }

    fn is_graph(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
struct Direction {
    name: &'static str,
    dx: i32,
    dy: i32,
}

impl Direction {
    fn is_straight(self) -> bool {
        self.dx == 0 || self.dy == 0
    }
}

/// The eight directions in their default order. The y axis points down.
const CLOCKWISE: [Direction; 8] = [
    Direction { name: "right", dx: 1, dy: 0 },
    Direction { name: "down-right", dx: 1, dy: 1 },
    Direction { name: "down", dx: 0, dy: 1 },
    Direction { name: "down-left", dx: -1, dy: 1 },
    Direction { name: "left", dx: -1, dy: 0 },
    Direction { name: "up-left", dx: -1, dy: -1 },
    Direction { name: "up", dx: 0, dy: -1 },
    Direction { name: "up-right", dx: 1, dy: -1 },
];

/// The directions that `moves` allows. Those that `order` lists come first.
fn allowed_directions(setup: &Setup) -> Vec<Direction> {
    let mut directions = CLOCKWISE.to_vec();
    if setup.get(Rule::Moves) != "8" {
        directions.retain(|direction| direction.is_straight());
    }

    // The sort is stable, so the directions that are not listed stay in clockwise order.
    let listed: Vec<&str> = setup.get(Rule::Order).split(',').collect();
    directions.sort_by_key(|direction| {
        listed.iter().position(|&name| name == direction.name).unwrap_or(usize::MAX)
    });
    directions
}

/// The scaled costs of the two kinds of step on plain floor.
struct StepCosts {
    /// The integer that stands for a cost of 1.
    scale: u64,
    straight: u64,
    diagonal: u64,
}

/// The costs 1 and √2. The ratio of these two integers is √2 to about 16 digits.
const EXACT_COSTS: StepCosts =
    StepCosts { scale: 38_613_965, straight: 38_613_965, diagonal: 54_608_393 };

/// Reads the rule `costs`, which is `exact` or a pair of whole numbers such as `10,14`.
fn step_costs(setup: &Setup) -> StepCosts {
    let Some((straight, diagonal)) = setup.get(Rule::Costs).split_once(',') else {
        return EXACT_COSTS;
    };
    // Whole costs are stored in hundredths, because a Euclidean or weighted H has decimals.
    let scale = 100;
    StepCosts {
        scale,
        straight: scale * straight.parse::<u64>().unwrap(),
        diagonal: scale * diagonal.parse::<u64>().unwrap(),
    }
}

/// The cost of one step, or the name of what blocks it.
fn step_cost(
    map: &Map,
    setup: &Setup,
    from: Pos,
    direction: Direction,
) -> Result<u64, &'static str> {
    let to = offset(from, direction.dx, direction.dy);
    let Some(terrain) = terrain_factor(map, to) else {
        return Err("wall");
    };
    if direction.is_straight() {
        return Ok(step_costs(setup).straight * terrain);
    }

    // A diagonal step passes between two cells, and the rule `corners` says which must be free.
    let is_horizontal_free = terrain_factor(map, offset(from, direction.dx, 0)).is_some();
    let is_vertical_free = terrain_factor(map, offset(from, 0, direction.dy)).is_some();
    let can_pass = match setup.get(Rule::Corners) {
        "never" => is_horizontal_free && is_vertical_free,
        "one" => is_horizontal_free || is_vertical_free,
        "always" => true,
        unknown => panic!("unknown corner rule {unknown}"),
    };
    if can_pass { Ok(step_costs(setup).diagonal * terrain) } else { Err("corner") }
}

/// What the cost of entering a cell is multiplied by, or `None` for a wall or outside the map.
fn terrain_factor(map: &Map, pos: Pos) -> Option<u64> {
    map.grid().get(pos)?.factor().map(u64::from)
}

/// Moves a position. A coordinate of -1 wraps around to 65,535, which is outside every map.
fn offset(pos: Pos, dx: i32, dy: i32) -> Pos {
    Pos::new((i32::from(pos.x) + dx) as u16, (i32::from(pos.y) + dy) as u16)
}
