//! Uses the library to solve a map, one step at a time.
//!
//! It reads a grid from standard input, and prints each cell that A* picks and then the path.
//! That is the format that the judge expects, so this program passes it:
//!
//! ```sh
//! cargo build --example library
//! astar-lab judge --terrain -- target/debug/examples/library
//! ```

use std::error::Error;
use std::io;

use astar_lab::mapfile::MapFile;
use astar_lab::search::{RuleSet, Rules, Search, Step};

fn main() -> Result<(), Box<dyn Error>> {
    let rows = io::read_to_string(io::stdin())?;
    // The header marks the text as astar-lab's own format. Without it, the parser would have to
    // guess what the digits mean.
    let file: MapFile = format!("astar-lab: 1\n\n{rows}").parse()?;

    let mut search = Search::new(&file.map()?, Rules::named(RuleSet::Textbook));
    while let Some(step) = search.step() {
        if let Step::Picked { cell, .. } = step {
            println!("pick {}", cell.pos);
        }
    }

    // The search has already ended, so `run` only returns its result.
    match search.run().path() {
        Some(path) => {
            let cells: Vec<String> = path.cells.iter().map(ToString::to_string).collect();
            println!("path: {}", cells.join(" "));
        }
        None => println!("no path"),
    }
    Ok(())
}
