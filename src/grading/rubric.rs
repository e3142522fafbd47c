//! The rubric: the parts of a worksheet, their weights, and the score that they add up to.
//!
//! A part's *share* is its right fields divided by its fields. The score is the weighted mean of
//! the shares of the parts that the sheet asks for.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::grid::to_halfwidth;
use crate::search::ProblemKind;
use crate::text::{Lang, Terms};

const MAX_WEIGHT: u32 = 1000;

/// A group of fields that has one weight in the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Picks,
    /// The F, G and H of each pick.
    Figures,
    /// The open list after each round but the last.
    Lists,
    /// The path and its cost.
    Path,
    /// Whether H is admissible, and whether it is consistent.
    Heuristic,
    /// The expansion order and the path of each other algorithm.
    Others,
}

impl Part {
    pub const ALL: [Self; 6] =
        [Self::Picks, Self::Figures, Self::Lists, Self::Path, Self::Heuristic, Self::Others];

    /// Its name in `--weights`, in JSON and in CSV.
    pub fn name(self) -> &'static str {
        match self {
            Self::Picks => "picks",
            Self::Figures => "figures",
            Self::Lists => "lists",
            Self::Path => "path",
            Self::Heuristic => "heuristic",
            Self::Others => "others",
        }
    }

    /// Sheets that have been handed out are marked with these, so they must never change.
    fn default_weight(self) -> u32 {
        match self {
            Self::Picks | Self::Figures | Self::Others => 20,
            Self::Lists => 30,
            Self::Path | Self::Heuristic => 15,
        }
    }
}

/// The weights that differ from the defaults. As text, they read like `lists=10,path=40`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Weights(BTreeMap<Part, u32>);

impl Weights {
    pub fn of(&self, part: Part) -> u32 {
        self.0.get(&part).copied().unwrap_or(part.default_weight())
    }

    pub fn changed_parts(&self) -> impl Iterator<Item = Part> {
        self.0.keys().copied()
    }
}

impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.chars().map(to_halfwidth).collect::<String>().to_lowercase();
        let mut weights = BTreeMap::new();
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let (name, number) = item.split_once('=').unwrap_or((item, ""));
            let Some(part) = Part::ALL.into_iter().find(|part| part.name() == name.trim()) else {
                let names = Part::ALL.map(Part::name).join(", ");
                return Err(format!("write PART=WEIGHT, where the parts are {names}"));
            };
            let weight = match number.trim().parse() {
                Ok(weight) if weight <= MAX_WEIGHT => weight,
                _ => return Err(format!("a weight is a whole number from 0 to {MAX_WEIGHT}")),
            };
            if weights.insert(part, weight).is_some() {
                return Err(format!("{} is given twice", part.name()));
            }
        }
        weights.retain(|part, weight| *weight != part.default_weight());
        Ok(Self(weights))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<String> =
            self.0.iter().map(|(part, weight)| format!("{}={weight}", part.name())).collect();
        f.write_str(&items.join(","))
    }
}

/// How one part of one answer went.
#[derive(Clone, Copy, Debug)]
pub struct PartScore {
    pub part: Part,
    pub weight: u32,
    pub right_fields: usize,
    /// At least 1, because a part with no fields is left out of the score.
    pub fields: usize,
}

impl PartScore {
    pub fn share(self) -> f64 {
        self.right_fields as f64 / self.fields as f64
    }
}

/// The weighted mean of the shares, from 0 to 1.
pub fn score(parts: &[PartScore]) -> f64 {
    let total_weight: u32 = parts.iter().map(|part| part.weight).sum();
    let earned: f64 = parts.iter().map(|part| f64::from(part.weight) * part.share()).sum();
    if total_weight == 0 { 0.0 } else { earned / f64::from(total_weight) }
}

impl Lang {
    pub fn part_name(self, kind: ProblemKind, part: Part) -> String {
        let Terms { nodes, H, open_list, .. } = self.terms(kind);
        match part {
            Part::Picks => say!(self, "picks", "选出的{nodes}"),
            Part::Figures => say!(self, "figures", "数值"),
            Part::Lists => say!(self, "open lists", "{open_list}"),
            Part::Path => say!(self, "path and cost", "路径与代价"),
            Part::Heuristic => say!(self, "questions on {H}", "关于 {H} 的问题"),
            Part::Others => say!(self, "other algorithms", "其他算法"),
        }
    }
}
