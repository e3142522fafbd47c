//! What the tests share: the program, the shared files, and seeded maps and rules.

pub mod programs;
#[cfg(unix)]
#[allow(dead_code, reason = "the benchmarks use the rest")]
pub mod pty;
pub mod reference;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use astar_lab::grid::{Cell, Grid, Map, Pos};
use astar_lab::mapfile::MapFile;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::Value;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Says that a test cannot run here. Where `ASTAR_LAB_REQUIRE` names what it lacks, that is a failure.
pub fn skip(what: &str) {
    let required = std::env::var("ASTAR_LAB_REQUIRE").unwrap_or_default();
    assert!(!required.split(',').any(|name| name == what), "{what} is required, but absent");
    // Written directly, because the test runner hides `eprintln!` from a test that passes.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    std::io::stderr().write_all(format!("skipped {test}: {what} is absent\n").as_bytes()).unwrap();
}

pub fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(ROOT).join("../shared").join(name);
    if !path.exists() {
        skip("../shared");
    }
    path.exists().then_some(path)
}

pub struct Output {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Output {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }

    /// Checks for exit status 2, nothing on stdout, and all of these words on stderr.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        words
            .iter()
            .for_each(|word| assert!(self.err.contains(word), "no {word:?} in: {}", self.err));
    }
}

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_astar-lab"));
    command.env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    // The program may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(arguments: &[&str]) -> Output {
    run_with(arguments, "")
}

pub fn run_with(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    run_command(program().args(arguments), input)
}

/// A folder of its own for a test to run the program in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        run_command(program().current_dir(self.path()).args(arguments), "")
    }
}

/// A map as a file with no header but its ends.
pub fn text_of(map: &Map) -> String {
    let mut file = MapFile::new(map.grid().clone());
    (file.start, file.goal) = (Some(map.start()), Some(map.goal()));
    file.to_string()
}

pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// A map of up to `most` cells a side with some walls, and every other time some terrain.
    pub fn map(&mut self, most: usize) -> Map {
        let mut grid = Grid::new(1 + self.below(most), 1 + self.below(most)).unwrap();
        let (walls, roughest) = (self.below(4), self.choose(&[1, 1, 3, 9]));
        let cells: Vec<Pos> = grid.positions().collect();
        for &pos in &cells {
            let ground =
                Cell::terrain(if self.below(3) == 0 { 1 + self.below(roughest) as u8 } else { 1 });
            grid.set(pos, if self.below(10) < walls { Cell::WALL } else { ground.unwrap() });
        }
        let ends = [self.choose(&cells), self.choose(&cells)];
        for end in
            ends.into_iter().filter(|&end| grid.get(end) == Some(Cell::WALL)).collect::<Vec<_>>()
        {
            grid.set(end, Cell::FLOOR);
        }
        Map::new(grid, ends[0], ends[1]).unwrap()
    }
}

pub fn strings(array: &Value) -> Vec<&str> {
    array.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// The Rust files in a folder, at any depth.
pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect()
}
