//! What is exported.

use crate::lessons::notes::Notes;
use crate::scene::ViewOptions;
use crate::search::{Moment, Timeline};
use crate::text::Lang;

/// A finished search, with the words that go with it.
pub struct Export<'a> {
    pub timeline: &'a Timeline,
    pub lang: Lang,
    pub title: String,
    pub notes: Notes<'a>,
    /// What a picture is seen through. A page has every step, and so hides none.
    pub view_options: ViewOptions<'a>,
    /// Whether the search tree is asked for. It is drawn anyway where there is no map.
    pub is_tree: bool,
}

impl Export<'_> {
    /// The round and the phase.
    pub(crate) fn caption(&self, moment: Moment) -> String {
        let phase = moment.phase().map(|phase| format!(" · {}", self.lang.phase(phase)));
        self.lang.moment(moment) + &phase.unwrap_or_default()
    }
}
