//! The title shown for a map: the one in its file, or else a name based on where it came from.

use super::{Lang, strip_control_chars};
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
        "pasted" => "粘贴的地图",
        "link" => "链接中的地图",
        "random" => "随机障碍",
        "maze" => "随机迷宫",
        "terrain" => "随机地形",
        "exercise" => "练习题",
        "graph" => "图",
        "puzzle" => "八数码",
        _ => return None,
    };
    Some(format!("{chinese} {seed}").trim_end().to_owned())
}
