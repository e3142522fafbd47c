//! Loads the map that a command names, and applies the flags that commands share: how to read the
//! file, where the start and the goal are, and the rules.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::input::read_file;
use super::output::print_notice;
use super::rule_flags::RuleFlags;
use super::searching::{file_error, instance_of};
use crate::graph::{Graph, NodeId};
use crate::grid::{Draft, Endpoint, Pos, truncate_for_message};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::GraphNotice;
use crate::mapfile::import::graph::h_table;
use crate::mapfile::native::{graph_reader, puzzle_file};
use crate::mapfile::opened::Opened;
use crate::mapfile::{AnyFile, DraftInstance, Fault, Hints, Legend, Notice, ReadError};
use crate::puzzle;
use crate::puzzle::{BoardError, Puzzle};
use crate::search::{Instance, ProblemKind, Rules};
use crate::system::disk;
use crate::text::Lang;

pub const MAP_HELP: &str = "A file, a lesson's name, or - for standard input";

const ENDPOINTS: [Endpoint; 2] = [Endpoint::Start, Endpoint::Goal];

#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct LegendFlag {
    /// What the map's symbols mean, such as "wall=0,4 floor=1 start=2 goal=3"
    #[arg(long, help_heading = "Map")]
    legend: Option<String>,
}

impl LegendFlag {
    pub fn parse(&self, lang: Lang) -> Result<Legend> {
        let text = self.legend.as_deref().unwrap_or_default();
        text.parse().map_err(|error| anyhow!(lang.legend_error(&error)))
    }
}

#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct MapFlags {
    /// The start, in place of the map's own
    #[arg(long, value_name = "X,Y|NAME|BOARD", allow_hyphen_values = true, help_heading = "Map")]
    start: Option<String>,
    /// The goal, in place of the map's own; a graph may be given several
    #[arg(long, value_name = "X,Y|NAME|BOARD", allow_hyphen_values = true, help_heading = "Map")]
    goal: Vec<String>,
    /// What the file holds, if it could be read in more than one way
    #[arg(long, help_heading = "Map")]
    pub kind: Option<FileKind>,
    /// A file with a graph's H: a name and a number on each line
    #[arg(long, value_name = "FILE", help_heading = "Map")]
    h_table: Option<PathBuf>,
    /// Read the edges of a graph in another format as one-way
    #[arg(long, conflicts_with = "undirected", help_heading = "Map")]
    directed: bool,
    /// Read the edges of a graph in another format as two-way
    #[arg(long, help_heading = "Map")]
    undirected: bool,
    #[command(flatten)]
    legend: LegendFlag,
    /// Which problem to open, counting from 1, if MAP is a Moving AI scenario
    #[arg(long, value_name = "N", help_heading = "Map")]
    problem: Option<usize>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FileKind {
    Grid,
    Graph,
    Puzzle,
}

impl From<FileKind> for ProblemKind {
    fn from(kind: FileKind) -> Self {
        match kind {
            FileKind::Grid => Self::Grid,
            FileKind::Graph => Self::Graph,
            FileKind::Puzzle => Self::Puzzle,
        }
    }
}

/// A map before and after the flags were applied.
pub struct LoadedMap {
    /// The map as it was read, with its origin and the reader's notices.
    pub opened: Opened,
    /// The map with the flags applied.
    pub file: AnyFile,
}

/// Loading.
impl MapFlags {
    /// Loads a map for the interactive screen, which shows the notices itself, and asks the user
    /// if the file is ambiguous.
    pub fn load_for_screen(&self, name: &Path, lang: Lang) -> Result<LoadedMap> {
        let opened = self.open(name, true, lang)?;
        let mut file = opened.file.clone();
        if opened.ambiguity.is_some() {
            // Whether the start or the goal is on a wall depends on the user's answer, so those
            // flags are only checked for their form here.
            self.rules.apply(&mut file.rules, lang)?;
            for endpoint in ENDPOINTS {
                self.endpoint_cell(endpoint, lang)?;
            }
        } else {
            file = self.apply(file, name, lang)?;
        }
        Ok(LoadedMap { opened: opened.with_typo_notices(&file), file })
    }

    /// Loads a map, and says on standard error how it was read and which flags have no effect.
    pub fn load_and_report(&self, name: &Path, lang: Lang) -> Result<LoadedMap> {
        let loaded = self.load_and_report_format(name, lang)?;
        self.rules.report_ineffective(&loaded.file.rules, lang);
        Ok(loaded)
    }

    /// Loads a map, and says on standard error how it was read. This is for commands that change
    /// the algorithm, and so cannot judge the flags by the map's rules.
    pub fn load_and_report_format(&self, name: &Path, lang: Lang) -> Result<LoadedMap> {
        let mut opened = self.open(name, false, lang)?;

        // An error from the flags waits until the notices are printed, because the way in which
        // the file was read may be its cause.
        let applied = self.apply(opened.file.clone(), name, lang);
        if let Ok(file) = &applied {
            opened = opened.with_typo_notices(file);
        }
        if !opened.notices.is_empty() {
            print_notice(&lang.file_notices(&lang.file_name(name), &opened.notices));
        }
        let file = applied?;

        // A graph in our own format says which way each edge runs.
        let is_imported_graph = opened
            .notices
            .iter()
            .any(|notice| matches!(notice, Notice::Graph(GraphNotice::Foreign { .. })));
        if self.is_directed().is_some() && !is_imported_graph {
            print_notice(&lang.direction_flags_ignored());
        }
        Ok(LoadedMap { file, opened })
    }

    /// Loads a map that is ready to search, and its rules.
    pub fn load_problem(&self, name: &Path, lang: Lang) -> Result<(Instance, Rules)> {
        let file = self.load_and_report(name, lang)?.file;
        Ok((instance_of(&file, name, lang)?, file.rules))
    }

    fn open(&self, name: &Path, can_ask: bool, lang: Lang) -> Result<Opened> {
        let hints = Hints {
            legend: self.legend.parse(lang)?,
            endpoints: ENDPOINTS.map(|endpoint| self.endpoint_text(endpoint).and_then(Pos::parse)),
            endpoint_names: ENDPOINTS
                .into_iter()
                .filter_map(|endpoint| self.endpoint_text(endpoint))
                .filter(|text| Pos::parse(text).is_none())
                .map(str::to_owned)
                .collect(),
            can_ask,
            kind: self.kind.map(ProblemKind::from),
            is_directed: self.is_directed(),
            encoding: lang.encoding_hint(),
        };
        disk::open(name, &hints, self.problem).map_err(|failure| {
            let mut message = lang.file_error(&failure);
            // A missing file with no folder and no extension may be a misspelled lesson.
            let is_bare_name = name.components().count() == 1 && name.extension().is_none();
            if is_bare_name && matches!(failure.error.fault, Fault::NotFound) {
                message += &lang.hint_list_lessons();
            }
            anyhow!(message)
        })
    }

    /// What `--directed` or `--undirected` says, if either was given.
    fn is_directed(&self) -> Option<bool> {
        if self.directed || self.undirected { Some(self.directed) } else { None }
    }

    /// The value of `--start` or `--goal`. A grid or a puzzle has one goal, so the last one counts.
    fn endpoint_text(&self, endpoint: Endpoint) -> Option<&str> {
        match endpoint {
            Endpoint::Start => self.start.as_deref(),
            Endpoint::Goal => self.goal.last().map(String::as_str),
        }
    }

    /// The value of `--start` or `--goal`, as a grid's cell.
    fn endpoint_cell(&self, endpoint: Endpoint, lang: Lang) -> Result<Option<Pos>> {
        let Some(text) = self.endpoint_text(endpoint) else {
            return Ok(None);
        };
        match Pos::parse(text) {
            Some(pos) => Ok(Some(pos)),
            None => {
                bail!(lang.invalid_cell_flag(&endpoint.to_string(), &truncate_for_message(text)))
            }
        }
    }
}

/// Applying the flags to a map.
impl MapFlags {
    /// Returns the map with the flags applied. `name` is for error messages.
    pub fn apply(&self, mut file: AnyFile, name: &Path, lang: Lang) -> Result<AnyFile> {
        self.rules.apply(&mut file.rules, lang)?;
        match &mut file.instance {
            DraftInstance::Grid(draft) => self.apply_to_grid(draft, name, lang)?,
            DraftInstance::Graph(graph) => self.apply_to_graph(graph, &file.rules, name, lang)?,
            DraftInstance::Puzzle(puzzle) => {
                self.apply_to_puzzle(puzzle, &file.rules, name, lang)?
            }
        }
        Ok(file)
    }

    fn apply_to_grid(&self, draft: &mut Draft, name: &Path, lang: Lang) -> Result<()> {
        if let Some(flag) = self.graph_only_flag() {
            bail!(lang.only_for_graphs(flag));
        }
        let start = self.endpoint_cell(Endpoint::Start, lang)?;
        let goal = self.endpoint_cell(Endpoint::Goal, lang)?;

        for (endpoint, cell) in [(Endpoint::Start, start), (Endpoint::Goal, goal)] {
            let Some(pos) = cell else { continue };
            if let Err(error) = draft.grid.check_endpoint(endpoint, pos) {
                return Err(file_error(
                    name,
                    ReadError::invalid_endpoint(error, &draft.grid),
                    lang,
                ));
            }
            *draft.endpoint_mut(endpoint) = Some(pos);
        }
        Ok(())
    }

    fn apply_to_graph(
        &self,
        graph: &mut Graph,
        rules: &Rules,
        name: &Path,
        lang: Lang,
    ) -> Result<()> {
        ensure!(self.legend.legend.is_none(), lang.only_for_grids("legend"));
        if let Some(path) = &self.h_table {
            *graph = with_h_table(graph, path, lang)?;
        }

        if let Some(typed) = &self.start {
            graph.start = Some(find_node(graph, typed, name, lang)?);
        }
        let mut goals = Vec::new();
        let mut seen = HashSet::new();
        for typed in &self.goal {
            let goal = find_node(graph, typed, name, lang)?;
            if seen.insert(goal) {
                goals.push(goal);
            }
        }
        if !goals.is_empty() {
            graph.goals = goals;
        }

        graph_reader::check_picks(graph, rules).map_err(|error| file_error(name, error, lang))
    }

    /// A start of another size changes the puzzle's size, and its goal becomes the usual one for
    /// that size. A goal of another size is an error.
    fn apply_to_puzzle(
        &self,
        puzzle: &mut Puzzle,
        rules: &Rules,
        name: &Path,
        lang: Lang,
    ) -> Result<()> {
        if let Some(flag) = self.graph_only_flag() {
            bail!(lang.not_for_puzzles(flag));
        }
        ensure!(self.legend.legend.is_none(), lang.not_for_puzzles("legend"));

        for endpoint in ENDPOINTS {
            let Some(text) = self.endpoint_text(endpoint) else { continue };
            let bad_board = |error| anyhow!("--{endpoint}: {}", lang.board_error(&error));
            let (shape, board) = puzzle::parse(text).map_err(bad_board)?;
            if endpoint == Endpoint::Goal && shape != puzzle.shape {
                return Err(bad_board(BoardError::Sizes));
            }
            *puzzle = puzzle.resized(shape).with_board(endpoint, board);
        }

        puzzle_file::check_picks(*puzzle, rules).map_err(|error| file_error(name, error, lang))
    }

    /// The name of a flag that was given and that applies only to graphs, if there is one.
    fn graph_only_flag(&self) -> Option<&'static str> {
        if self.h_table.is_some() {
            Some("h-table")
        } else if self.directed {
            Some("directed")
        } else if self.undirected {
            Some("undirected")
        } else {
            None
        }
    }
}

/// The graph with the values of H that the file at `path` gives.
fn with_h_table(graph: &Graph, path: &Path, lang: Lang) -> Result<Graph> {
    let table = read_file(path, lang).map_err(|error| anyhow!(lang.file_error(&error)))?;
    let (graph, notices) =
        h_table::apply(&table, graph).map_err(|error| file_error(path, error, lang))?;
    for notice in notices {
        print_notice(&lang.file_notices(&lang.file_name(path), &[Notice::Graph(notice)]));
    }
    Ok(graph)
}

fn find_node(graph: &Graph, typed: &str, file_name: &Path, lang: Lang) -> Result<NodeId> {
    graph.find(typed).ok_or_else(|| {
        let error = GraphError::NoSuchNode(truncate_for_message(typed));
        file_error(file_name, Fault::Graph(error), lang)
    })
}
