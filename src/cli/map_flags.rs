//! The flags that commands share: how to read a map, and its ends.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::output::tell;
use super::rule_flags::RuleFlags;
use crate::graph::Graph;
use crate::grid::{Draft, Endpoint, Pos, truncate_for_message};
use crate::mapfile::graph_error::{GraphError, GraphNotice};
use crate::mapfile::import::graph::h_table;
use crate::mapfile::native::{graph_reader, puzzle_file};
use crate::mapfile::opened::{FileError, Opened};
use crate::mapfile::{AnyFile, DraftInstance, Fault, Hints, Legend, Notice, ReadError};
use crate::puzzle;
use crate::puzzle::{Board, BoardError, Puzzle, Shape};
use crate::search::{AnySearch, Instance, ProblemKind, Rules, Timeline};
use crate::system::disk;
use crate::text::{Lang, named};

pub const MAP_HELP: &str = "A file, a lesson's name, or - for standard input";

#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct LegendFlag {
    /// What the map's symbols mean, such as "wall=0,4 floor=1 start=2 goal=3"
    #[arg(long, help_heading = "Map")]
    legend: Option<String>,
}

impl LegendFlag {
    pub fn parse(&self, lang: Lang) -> Result<Legend> {
        self.legend
            .as_deref()
            .unwrap_or_default()
            .parse()
            .map_err(|error| anyhow!(lang.legend_error(&error)))
    }
}

#[derive(clap::Args, Debug, Default, PartialEq, Eq)]
pub struct MapFlags {
    /// Start here, and not where the map says
    #[arg(long, value_name = "X,Y|NAME|BOARD", allow_hyphen_values = true, help_heading = "Map")]
    start: Option<String>,
    /// End here, and not where the map says; a graph may be given several
    #[arg(long, value_name = "X,Y|NAME|BOARD", allow_hyphen_values = true, help_heading = "Map")]
    goal: Vec<String>,
    /// What the file holds, where that could be in doubt
    #[arg(long, help_heading = "Map")]
    pub kind: Option<FileKind>,
    /// A file with a graph's H: a name and a number on each line
    #[arg(long, value_name = "FILE", help_heading = "Map")]
    h_table: Option<PathBuf>,
    /// The edges of somebody else's graph run one way
    #[arg(long, conflicts_with = "undirected", help_heading = "Map")]
    directed: bool,
    /// They run both ways
    #[arg(long, help_heading = "Map")]
    undirected: bool,
    #[command(flatten)]
    legend: LegendFlag,
    /// Where MAP is a Moving AI scenario: which problem, from 1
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

/// A map as it was read, and the same with the flags applied.
pub struct LoadedMap {
    pub opened: Opened,
    pub file: AnyFile,
}

impl MapFlags {
    fn open(&self, name: &Path, can_ask: bool, lang: Lang) -> Result<Opened> {
        let hints = Hints {
            legend: self.legend.parse(lang)?,
            ends: self.end_texts().map(|text| Pos::parse(text?)),
            can_ask,
            kind: self.kind.map(ProblemKind::from),
            is_directed: (self.directed || self.undirected).then_some(self.directed),
        };
        disk::open(name, &hints, self.problem).map_err(|failure| {
            let is_bare_name = name.components().count() == 1 && name.extension().is_none();
            let could_be_lesson = is_bare_name && matches!(failure.error.fault, Fault::NotFound);
            anyhow!(
                lang.file_error(&failure)
                    + &if could_be_lesson { lang.see_lessons() } else { String::new() }
            )
        })
    }

    /// Loads a map for the lesson, which shows its notices and asks about its doubts.
    pub fn load(&self, name: &Path, lang: Lang) -> Result<LoadedMap> {
        let opened = self.open(name, true, lang)?;
        let mut file = opened.file.clone();
        if opened.ambiguity.is_some() {
            // Whether an end is on a wall depends on the answer.
            self.rules.apply(&mut file.rules, lang)?;
            self.cells(lang)?;
        } else {
            file = self.apply(file, name, lang)?;
        }
        Ok(LoadedMap { opened: opened.with_typos(&file), file })
    }

    /// Loads a map, and says on stderr how it was read.
    pub fn load_aloud(&self, name: &Path, lang: Lang) -> Result<LoadedMap> {
        let loaded = self.load_for_any_rules(name, lang)?;
        self.rules.tell_of_idle(&loaded.file.rules, lang);
        Ok(loaded)
    }

    /// The same, for a command that knows better which flags have no effect.
    pub fn load_for_any_rules(&self, name: &Path, lang: Lang) -> Result<LoadedMap> {
        let opened = self.open(name, false, lang)?;
        // How it was read may be the very reason why the flags do not fit it.
        let file = self.apply(opened.file.clone(), name, lang);
        let opened = if let Ok(file) = &file { opened.with_typos(file) } else { opened };
        if !opened.notices.is_empty() {
            tell(&lang.notices(&lang.file_name(name), &opened.notices));
        }
        let is_foreign = opened
            .notices
            .iter()
            .any(|notice| matches!(notice, Notice::Graph(GraphNotice::Foreign { .. })));
        if (self.directed || self.undirected) && file.is_ok() && !is_foreign {
            tell(&lang.own_directions());
        }
        Ok(LoadedMap { file: file?, opened })
    }

    /// A grid has one goal, which is the last that is given.
    fn end_texts(&self) -> [Option<&String>; 2] {
        [self.start.as_ref(), self.goal.last()]
    }

    fn cells(&self, lang: Lang) -> Result<[Option<Pos>; 2]> {
        let parse = |flag: &str, text: Option<&String>| {
            text.map(|text| {
                Pos::parse(text)
                    .ok_or_else(|| anyhow!(lang.bad_cell(flag, &truncate_for_message(text))))
            })
            .transpose()
        };
        let [start, goal] = self.end_texts();
        Ok([parse("start", start)?, parse("goal", goal)?])
    }

    /// The map and the rules for a command that searches.
    pub fn problem(&self, name: &Path, lang: Lang) -> Result<(Instance, Rules)> {
        let file = self.load_aloud(name, lang)?.file;
        Ok((instance_of(&file, name, lang)?, file.rules))
    }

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
        if let Some(flag) = self.graph_flag() {
            bail!(lang.only_for_graphs(flag));
        }
        for (end, pos) in [Endpoint::Start, Endpoint::Goal].into_iter().zip(self.cells(lang)?) {
            let Some(pos) = pos else { continue };
            draft
                .grid
                .check(end, pos)
                .map_err(|error| file_error(name, ReadError::of_end(error, &draft.grid), lang))?;
            *draft.endpoint(end) = Some(pos);
        }
        Ok(())
    }

    /// A flag that was given, and that only a graph takes.
    fn graph_flag(&self) -> Option<&'static str> {
        let flags = [
            ("h-table", self.h_table.is_some()),
            ("directed", self.directed),
            ("undirected", self.undirected),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    /// A start of another size takes the usual goal with it.
    fn apply_to_puzzle(
        &self,
        puzzle: &mut Puzzle,
        rules: &Rules,
        name: &Path,
        lang: Lang,
    ) -> Result<()> {
        if let Some(flag) = self.graph_flag().or(self.legend.legend.as_ref().map(|_| "legend")) {
            bail!(lang.not_for_puzzles(flag));
        }
        for (end, text) in [Endpoint::Start, Endpoint::Goal].into_iter().zip(self.end_texts()) {
            let Some(text) = text else { continue };
            let fits =
                |&(shape, _): &(Shape, Board)| end == Endpoint::Start || shape == puzzle.shape;
            let board = puzzle::parse(text)
                .and_then(|board| Some(board).filter(fits).ok_or(BoardError::Sizes));
            let (shape, board) =
                board.map_err(|why| anyhow!("--{end}: {}", lang.bad_board(&why)))?;
            *puzzle = puzzle.resized(shape).with(end, board);
        }
        puzzle_file::check_picks(*puzzle, rules).map_err(|fault| file_error(name, fault, lang))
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
            let text = disk::read(path).map_err(|error| anyhow!(lang.file_error(&error)))?.text;
            let (with_h, remarks) =
                h_table::apply(&text, graph).map_err(|error| file_error(path, error, lang))?;
            remarks.into_iter().for_each(|remark| {
                tell(&lang.notices(&lang.file_name(path), &[Notice::Graph(remark)]))
            });
            *graph = with_h;
        }
        let find = |typed: &String| {
            graph.find(typed).ok_or_else(|| {
                file_error(
                    name,
                    Fault::Graph(GraphError::NoSuchNode(truncate_for_message(typed))),
                    lang,
                )
            })
        };
        let (start, mut goals) = (
            self.start.as_ref().map(find).transpose()?,
            self.goal.iter().map(find).collect::<Result<Vec<_>>>()?,
        );
        let mut seen = HashSet::new();
        goals.retain(|&goal| seen.insert(goal));
        graph.start = start.or(graph.start);
        if !goals.is_empty() {
            graph.goals = goals;
        }
        graph_reader::check_picks(graph, rules).map_err(|fault| file_error(name, fault, lang))
    }
}

pub fn instance_of(file: &AnyFile, name: &Path, lang: Lang) -> Result<Instance> {
    file.to_instance().map_err(|error| {
        let advice = if file.graph().is_some() { lang.give_names() } else { lang.give_ends() };
        anyhow!("{}{advice}", file_error(name, Fault::Map(error), lang))
    })
}

pub fn file_error(name: &Path, error: impl Into<ReadError>, lang: Lang) -> anyhow::Error {
    anyhow!(lang.file_error(&FileError::new(name, error)))
}

/// Runs a file's search to its verdict.
pub fn finish(file: &AnyFile, name: &Path, lang: Lang) -> Result<Timeline> {
    let timeline = Timeline::finished(&instance_of(file, name, lang)?, file.rules.clone());
    tell_of_refused_pick(timeline.search(), lang);
    Ok(timeline)
}

pub fn tell_of_refused_pick(search: &AnySearch, lang: Lang) {
    let domain = search.problem().kind();
    search
        .refused_pick()
        .inspect(|(round, label)| tell(&lang.pick_refused(domain, *round, &named(domain, label))));
}
