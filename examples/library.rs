//! A program that passes the judge, with the library's search:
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
    // Without our header, the reader would have to guess what the digits mean.
    let file: MapFile = format!("astar-lab: 1\n\n{}", io::read_to_string(io::stdin())?).parse()?;
    let mut search = Search::new(&file.map()?, Rules::named(RuleSet::Textbook));
    while let Some(step) = search.step() {
        if let Step::Picked { cell, .. } = step {
            println!("pick {}", cell.pos);
        }
    }
    match search.run().path() {
        Some(path) => {
            let cells: Vec<String> = path.cells.iter().map(ToString::to_string).collect();
            println!("path: {}", cells.join(" "));
        }
        None => println!("no path"),
    }
    Ok(())
}
