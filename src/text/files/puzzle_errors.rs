//! The errors about a sliding puzzle's board, whether it was read from a file or typed.

use crate::puzzle::BoardError;
use crate::text::{Lang, strip_control_chars};

impl Lang {
    /// Says what is wrong with a board, without naming a file or a line.
    pub fn board_error(self, error: &BoardError) -> String {
        strip_control_chars(&self.choose(error.to_string(), board_error_in_chinese(error)))
    }
}

pub(super) fn board_error_in_chinese(error: &BoardError) -> String {
    let message = match *error {
        BoardError::NotATile(ref word) => {
            format!("“{word}”不是数码；棋局写法如 2 8 3/1 6 4/7 0 5 或 283164705")
        }
        BoardError::Shape => {
            "棋局须有 2 到 4 行，每行的数码一样多，2 到 4 个；写法如 2 8 3/1 6 4/7 0 5".to_owned()
        }
        BoardError::Doubled(tile, missing) => {
            format!("{}出现了两次{}", tile_name(tile), also_missing(missing))
        }
        BoardError::TooHigh(tile, missing) => {
            format!("这种尺寸的棋局没有数码 {tile}{}", also_missing(missing))
        }
        BoardError::Missing(tile) => format!("缺少{}", tile_name(tile)),
        BoardError::Sizes => "棋局的尺寸不一致".to_owned(),
        BoardError::NoStart => "没有给出初始棋局；写法如“start: 2 8 3/1 6 4/7 0 5”".to_owned(),
    };
    // A tile's name may end in a space, which is needed only if more text follows.
    message.trim_end().to_owned()
}

/// A tile's name in Chinese. Tile 0 is the blank.
fn tile_name(tile: u8) -> String {
    if tile == 0 { "空格（0）".to_owned() } else { format!("数码 {tile} ") }
}

/// A Chinese clause that names the missing tile, or nothing if none is missing.
fn also_missing(tile: Option<u8>) -> String {
    match tile {
        Some(tile) => format!("，还缺少{}", tile_name(tile)),
        None => String::new(),
    }
}
