//! The figures in `docs/performance.md`. `cargo bench -- engine` runs only the part so named.

mod engine;
mod graphs;
mod marking;
#[path = "../tests/support/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
mod puzzles;
mod screen;

// Graphs and puzzles are not in the public API, so the engine's own source is built in.
#[path = "../src/graph/mod.rs"]
#[allow(unused, unfulfilled_lint_expectations, reason = "the program uses the rest")]
mod graph;

#[path = "../src/grid/mod.rs"]
#[allow(unused, unfulfilled_lint_expectations, reason = "the program uses the rest")]
mod grid;

#[path = "../src/puzzle/mod.rs"]
#[allow(unused, reason = "the program uses the rest")]
mod puzzle;
#[path = "../src/search/mod.rs"]
#[allow(unused, unfulfilled_lint_expectations, reason = "the program uses the rest")]
mod search;

use std::time::Duration;

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 12] = [
        ("engine", engine::against_pathfinding),
        ("graph", graphs::against_pathfinding),
        ("puzzle", puzzles::against_pathfinding),
        ("place", screen::place),
        ("give-up", screen::give_up),
        ("million", screen::million),
        ("mark", marking::a_class),
        ("launch", screen::launch),
        ("keys", screen::keys),
        ("edit", screen::edit),
        ("scale", screen::scale),
        ("idle", screen::idle),
    ];
    for (name, run) in parts.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        println!("\n## {name}");
        run();
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
