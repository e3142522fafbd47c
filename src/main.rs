//! The `astar-lab` program. Read on from `src/cli/mod.rs`.

fn main() -> std::process::ExitCode {
    astar_lab::run()
}
