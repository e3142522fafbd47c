//! The input of a picture or a page: a search, and the text and options that go with it.

use crate::lessons::notes::Notes;
use crate::scene::ViewOptions;
use crate::search::{Moment, Timeline};
use crate::text::Lang;

/// A finished search to export. `render.rs` turns it into the text of a file.
pub struct Export<'a> {
    pub timeline: &'a Timeline,
    pub lang: Lang,
    pub title: String,
    pub notes: Notes<'a>,
    /// The overlay and the hidden step of a picture. A page has every step, and so hides none.
    pub view_options: ViewOptions<'a>,
    /// Whether the search tree is asked for. It is drawn anyway when there is no map to draw.
    pub wants_tree: bool,
}

impl Export<'_> {
    /// The round and the phase, such as "Round 2 · expand", and any bound.
    pub(crate) fn caption(&self, moment: Moment) -> String {
        let round = self.lang.moment_name(moment);
        let mut parts = vec![round];
        parts.extend(moment.phase().map(|phase| self.lang.phase_name(phase)));
        // A picture that hides the first step of an iteration still shows the iteration before.
        let view = self.view_options.view(self.timeline, moment);
        parts.extend(self.lang.bound_label(&view));
        parts.join(" · ")
    }
}
