//! The title shown for a map: the one in its file, or else a name based on where it came from.

use clap::ValueEnum;

use super::{Lang, strip_control_chars};
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::AnyFile;
use crate::mapfile::opened::Origin;

impl Lang {
    /// A map's title, or its file's name if it has no title.
    pub fn map_title(self, file: &AnyFile, origin: &Origin) -> String {
        let title = self.localize(&file.about.title);
        if title.is_empty() { self.origin_name(origin) } else { title }
    }

    /// The name of the file that a map came from.
    ///
    /// The program gives unsaved maps English names, because they become file names. They are
    /// translated here, for display only.
    fn origin_name(self, origin: &Origin) -> String {
        let name = strip_control_chars(&origin.name());
        match (self, origin) {
            (Self::En, _) | (Self::Zh, Origin::Native(..) | Origin::Imported(_)) => name,
            (Self::Zh, Origin::Unsaved(_)) => unsaved_name_in_chinese(&name).unwrap_or(name),
        }
    }
}

/// Translates a name such as `maze-42`. Returns `None` if the program did not choose the name.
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
