//! The `astar-lab` program. All of its code is in the library, starting at `src/cli/mod.rs`.

fn main() -> std::process::ExitCode {
    astar_lab::run()
}
