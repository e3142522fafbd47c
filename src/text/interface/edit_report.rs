//! Reports how an edit to the map or the rules changed the search: its rounds and its path's cost.

use crate::search::{Cost, Round};
use crate::text::Lang;

impl Lang {
    /// Says which rounds are the same as before the edit. `last_same` is 0 if none is.
    pub fn unchanged_rounds(self, last_same: Round, is_whole_search_same: bool) -> String {
        if is_whole_search_same {
            return say!(self, "The search is unchanged.", "搜索过程没有变化。");
        }
        match last_same {
            Round(0) => say!(self, "The search changes from round 1.", "搜索从第 1 轮起就变了。"),
            Round(1) => say!(self, "Round 1 is unchanged.", "第 1 轮没有变化。"),
            _ => say!(
                self,
                "Rounds 1 to {last_same} are unchanged.",
                "第 1 到 {last_same} 轮没有变化。"
            ),
        }
    }

    /// Compares the path's cost before and after the edit. A cost of `None` means there is no path.
    ///
    /// `old` has one more layer of `Option`, which is `None` if that search had not finished.
    pub fn cost_change(self, old: Option<Option<Cost>>, new: Option<Cost>) -> String {
        match (old, new) {
            (Some(None), None) => say!(self, "There is still no path.", "仍然没有路径。"),
            (_, None) => say!(self, "Now there is no path.", "现在没有路径了。"),
            (Some(Some(old)), Some(new)) if old == new => {
                say!(self, "The path still costs {new}.", "路径的代价仍是 {new}。")
            }
            (Some(Some(old)), Some(new)) => say!(
                self,
                "The path now costs {new}, not {old}.",
                "路径的代价现在是 {new}，原来是 {old}。"
            ),
            (Some(None), Some(new)) => say!(
                self,
                "Now there is a path, and it costs {new}.",
                "现在有路径了，代价是 {new}。"
            ),
            (None, Some(new)) => say!(self, "The path costs {new}.", "路径的代价是 {new}。"),
        }
    }
}
