//! Where the app is running, and the few things that depend on that.

use super::action::{Action, DialogInput};
use crate::mapfile::Bilingual;
use crate::text::in_both_languages;

/// The largest grid in a browser has this many cells on each side. A phone ends a page that takes
/// a few hundred megabytes, as the search of a larger one would.
const MAX_BROWSER_GRID_SIDE: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Terminal,
    /// A browser with a keyboard and a mouse.
    Browser,
    /// A browser on a phone or a tablet.
    Touch,
}

impl Platform {
    pub fn is_browser(self) -> bool {
        self != Self::Terminal
    }

    pub fn is_touch(self) -> bool {
        self == Self::Touch
    }

    /// Whether an action makes sense here.
    pub fn offers(self, action: Action) -> bool {
        match action {
            Action::Quit
            | Action::Suspend
            | Action::Redraw
            | Action::Dialog(DialogInput::Complete) => !self.is_browser(),
            Action::CopyLink | Action::SaveAsPage => self.is_browser(),
            _ => true,
        }
    }

    /// Refuses a grid that is too large for a browser.
    pub fn check_grid_size(self, width: usize, height: usize) -> Result<(), Bilingual> {
        if self.is_browser() && width.max(height) > MAX_BROWSER_GRID_SIDE {
            return Err(in_both_languages(|lang| {
                lang.too_large_for_browser(width, height, MAX_BROWSER_GRID_SIDE)
            }));
        }
        Ok(())
    }
}

messages! {
    too_large_for_browser(width: usize, height: usize, max: usize) =>
        "A map of {width}x{height} is too large for a browser: the limit is {max} cells a side. The installed program takes larger ones.",
        "{width}x{height} 的地图对浏览器来说太大：上限是每边 {max} 格。安装版程序可以打开更大的地图。";
}
