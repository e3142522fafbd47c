//! Every sentence that a user reads, in English and in Simplified Chinese.
//!
//! Each message is a method on [`Lang`] with both texts side by side, so a missing translation
//! does not compile.

/// Formats the text for the language in use.
macro_rules! say {
    ($lang:expr, $en:literal, $zh:literal) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Zh => format!($zh),
        }
    };
}

/// Defines one method on `Lang` for each message.
///
/// A message that names [`Terms`] after `using` takes the kind of problem as its first argument.
/// So `no_tie(round: Round) using {node} => ...` is called as `lang.no_tie(kind, round)`.
macro_rules! messages {
    ($(
        $name:ident($($argument:ident: $type:ty),*) $(using {$($term:ident),+})?
            => $en:literal, $zh:literal;
    )+) => {
        impl $crate::text::Lang {
            $(message!($name($($argument: $type),*) $(using {$($term),+})? => $en, $zh);)+
        }
    };
}

/// Defines the method for one line of `messages!`.
macro_rules! message {
    ($name:ident($($argument:ident: $type:ty),*) => $en:literal, $zh:literal) => {
        pub fn $name(self, $($argument: $type),*) -> String {
            say!(self, $en, $zh)
        }
    };
    (
        $name:ident($($argument:ident: $type:ty),*) using {$($term:ident),+}
            => $en:literal, $zh:literal
    ) => {
        pub fn $name(self, kind: $crate::search::ProblemKind, $($argument: $type),*) -> String {
            let $crate::text::Terms { $($term),+, .. } = self.terms(kind);
            say!(self, $en, $zh)
        }
    };
}

mod commands;
mod files;
pub mod interface;
mod lines;
pub mod names;
pub mod narration;
mod rule_names;
mod rules;
mod terms;

use std::fmt::Display;

use clap::ValueEnum;

pub use interface::graph_editing::edge_name;
pub use lines::{pad, wrap};
pub use names::{
    mark_as_name, name, name_list, named, row_name, runs, separator, spelled_out, strip_name_marks,
};
pub use terms::{Symbols, Terms};

use crate::graph::NodeId;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::opened::Origin;
use crate::mapfile::{AnyFile, Bilingual};
use crate::search::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Lang {
    /// English
    En,
    /// 简体中文
    Zh,
}

impl Lang {
    pub fn other(self) -> Self {
        self.choose(Self::Zh, Self::En)
    }

    pub fn choose<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }

    /// The text in this language, or else in the other, made safe to show.
    pub fn of(self, text: &Bilingual) -> String {
        let (own, other) = self.choose((&text.en, &text.zh), (&text.zh, &text.en));
        strip_control_chars(if own.is_empty() { other } else { own })
    }

    /// A map's title, or else its file's name.
    pub fn title(self, file: &AnyFile, origin: &Origin) -> String {
        Some(self.of(&file.about.title))
            .filter(|title| !title.is_empty())
            .unwrap_or_else(|| self.name_of(origin))
    }

    /// The names that the program gives to unsaved maps are English, since they become files' names.
    fn name_of(self, origin: &Origin) -> String {
        let name = strip_control_chars(&origin.name());
        match (self, origin) {
            (Self::En, _) | (Self::Zh, Origin::Ours(..) | Origin::Foreign(_)) => name,
            (Self::Zh, Origin::Unsaved(_)) => unsaved_name_in_chinese(&name).unwrap_or(name),
        }
    }

    /// Sentences one after another. Chinese puts no space between them.
    pub fn join(self, sentences: &[String]) -> String {
        let filled: Vec<&str> =
            sentences.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        filled.join(self.choose(" ", ""))
    }

    pub fn count(self, number: impl Display, one: &str, many: &str, zh: &str) -> String {
        let number = number.to_string();
        format!("{number} {}", self.choose(if number == "1" { one } else { many }, zh))
    }
}

/// Translates a name such as `maze-42`. A name that is not one of the program's own gives `None`.
fn unsaved_name_in_chinese(name: &str) -> Option<String> {
    let (stem, seed) = name.split_once('-').unwrap_or((name, ""));
    let chinese = match stem {
        "map" => "新地图",
        "stdin" => "标准输入",
        "recovered" => "恢复的地图",
        _ => match GeneratorKind::from_str(stem, false).ok()? {
            GeneratorKind::Random => "随机障碍",
            GeneratorKind::Maze => "随机迷宫",
            GeneratorKind::Terrain => "随机地形",
            GeneratorKind::Exercise => "练习题",
            GeneratorKind::Graph => "图",
            GeneratorKind::Puzzle => "八数码",
            // These two keep their English names.
            GeneratorKind::Empty | GeneratorKind::Exam => return None,
        },
    };
    Some(format!("{chinese} {seed}").trim_end().to_owned())
}

/// A message in both languages, so that it follows a later switch.
pub fn in_both_languages(message: impl Fn(Lang) -> String) -> Bilingual {
    Bilingual { en: message(Lang::En), zh: message(Lang::Zh) }
}

/// What kind of thing a sentence says, which decides its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Plain,
    /// An introduction that can go where room is short.
    Heading,
    Current,
    Added,
    Improved,
    Note,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub tone: Tone,
    pub text: String,
    /// Ever shorter forms, for where room is short.
    pub shorter: Vec<String>,
    /// Whether it is one of several alike, which may stand in columns.
    pub is_item: bool,
}

impl Sentence {
    /// The form that is this many steps shorter, or else the shortest.
    pub fn form(&self, steps: usize) -> &str {
        self.shorter[..steps.min(self.shorter.len())].last().unwrap_or(&self.text)
    }

    /// A sentence about a run of nodes, whose shorter forms leave out more of the middle.
    fn about_nodes(problem: &Problem, nodes: &[NodeId], say: impl Fn(&str) -> String) -> Self {
        let mut mosts: Vec<usize> = [120, 90, 60, 45, 34, 28, 22, 18, 14, 12, 10, 9, 8, 7, 6, 5, 4]
            .map(|most| nodes.len().min(most))
            .into();
        mosts.dedup();
        let mut forms =
            mosts.into_iter().map(|most| say(&name_list(problem, nodes.iter().copied(), most)));
        Self {
            text: forms.next().unwrap_or_default(),
            shorter: forms.collect(),
            tone: Tone::Plain,
            is_item: false,
        }
    }
}

impl Tone {
    pub fn says(self, text: String) -> Sentence {
        Sentence { tone: self, text, shorter: Vec::new(), is_item: false }
    }
}

/// Text from a terminal without its color codes. A code that never ends takes only its own line.
pub fn strip_color_codes(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", anstream::adapter::strip_str(line))).collect()
}

/// A user's text without the characters that could command a terminal or reorder a line.
pub fn strip_control_chars(text: &str) -> String {
    let is_safe = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(is_safe).collect()
}
