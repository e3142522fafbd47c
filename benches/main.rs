//! The benchmarks, which print the measurements in `docs/performance.md`.
//!
//! `cargo bench` runs them all, and `cargo bench -- engine` runs those with `engine` in their
//! name.

mod engine;
mod graphs;
mod marking;
#[path = "../tests/support/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
mod puzzles;
#[path = "../tests/support/random.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod random;
mod reading;
mod screen;
#[path = "../tests/support/student/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod student;
mod timing;

// Graphs and puzzles are not in the public API, so the engine's source is compiled into this crate.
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

fn main() {
    // Cargo passes flags of its own, such as `--bench`.
    let filter =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let benchmarks: [(&str, fn()); 14] = [
        ("engine", engine::against_pathfinding),
        ("graph", graphs::against_pathfinding),
        ("puzzle", puzzles::against_pathfinding),
        ("place", screen::graph_layout),
        ("layout", screen::layout_keys),
        ("give-up", screen::give_up),
        ("million", screen::long_open_list),
        ("mark", marking::mark_a_class),
        ("read", reading::largest_files),
        ("launch", screen::launch),
        ("keys", screen::step_and_jump),
        ("edit", screen::edit),
        ("scale", screen::large_maps),
        ("idle", screen::idle),
    ];
    for (name, run) in benchmarks.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n## {name}");
        run();
    }
}
