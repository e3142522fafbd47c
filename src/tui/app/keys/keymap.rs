//! The key table: all of the bindings in `groups/`, in order.
//!
//! Key dispatch, the footer, the help and `docs/keys.md` are all derived from this table, so they
//! cannot disagree. Its order is the order in which they list the keys.

use std::sync::LazyLock;

pub use super::binding::Binding;
use super::groups::{analysis, dialogs, editing, files, practice, quiz, stepping, view};
use crate::text::Lang;

/// The bindings under one heading of the help.
pub struct Group {
    pub title: fn(Lang) -> String,
    pub bindings: Vec<Binding>,
}

/// The key table.
pub static GROUPS: LazyLock<[Group; 10]> = LazyLock::new(|| {
    [
        Group { title: Lang::keys_stepping, bindings: stepping::bindings() },
        Group { title: Lang::keys_editing, bindings: editing::common_and_grid_bindings() },
        Group { title: Lang::keys_editing_graph, bindings: editing::graph_bindings() },
        Group { title: Lang::keys_editing_puzzle, bindings: editing::puzzle_bindings() },
        Group { title: Lang::keys_inspecting, bindings: analysis::bindings() },
        Group { title: Lang::keys_viewing, bindings: view::bindings() },
        Group { title: Lang::keys_quiz, bindings: quiz::bindings() },
        Group { title: Lang::keys_practice, bindings: practice::bindings() },
        Group { title: Lang::keys_panels, bindings: dialogs::bindings() },
        Group { title: Lang::keys_files, bindings: files::bindings() },
    ]
});

/// Every binding of every group.
pub(super) fn all_bindings() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|group| &group.bindings)
}
