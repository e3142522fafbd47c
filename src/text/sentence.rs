//! A sentence of narration, with what a screen needs to color it and to fit it in a small panel.

use super::names::name_list;
use crate::graph::NodeId;
use crate::search::Problem;

/// How many nodes each form of a sentence may list, from the full form to the shortest.
const NODE_LIST_LIMITS: [usize; 17] =
    [120, 90, 60, 45, 34, 28, 22, 18, 14, 12, 10, 9, 8, 7, 6, 5, 4];

/// How far to follow a chain of parents before jumping to the start. A sentence omits the middle
/// of a long list anyway, so following all of it would be wasted work.
pub(super) const MAX_CHAIN_LENGTH: usize = 1000;

/// The role of a sentence, which decides its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Plain,
    /// An introduction, which may be left out when space is short.
    Heading,
    /// The main point, in the color of the current node.
    Current,
    /// In the color of a node that has just joined the open list.
    Added,
    /// In the color of a node that has just taken a new route.
    Improved,
    /// A side comment, such as a note from the lesson's author.
    Note,
    Warning,
}

impl Tone {
    /// Makes a sentence in this tone, with no shorter forms.
    pub fn sentence(self, text: String) -> Sentence {
        Sentence { tone: self, text, shorter_forms: Vec::new(), is_list_item: false }
    }
}

/// A sentence in one language, in its full form and in any shorter ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub tone: Tone,
    /// The full form.
    pub text: String,
    /// The forms to use when space is short, each shorter than the one before.
    pub shorter_forms: Vec<String>,
    /// Whether this is an item of a list. Consecutive items may be laid out in columns.
    pub is_list_item: bool,
}

impl Sentence {
    /// The text after shortening it `steps` times, or as many times as it can be shortened.
    pub fn shortened(&self, steps: usize) -> &str {
        match steps.min(self.shorter_forms.len()) {
            0 => &self.text,
            steps => &self.shorter_forms[steps - 1],
        }
    }

    /// Makes a sentence that lists nodes. Each shorter form omits more of the middle of the list.
    ///
    /// `format_sentence` takes the list of names and returns the whole sentence.
    pub(super) fn listing_nodes(
        problem: &Problem,
        nodes: &[NodeId],
        format_sentence: impl Fn(&str) -> String,
    ) -> Self {
        // All the limits above the length of the list would give the same form.
        let mut limits = NODE_LIST_LIMITS.map(|limit| limit.min(nodes.len())).to_vec();
        limits.dedup();

        let mut forms = limits
            .into_iter()
            .map(|limit| format_sentence(&name_list(problem, nodes.iter().copied(), limit)));
        let text = forms.next().unwrap_or_default();
        Self { tone: Tone::Plain, text, shorter_forms: forms.collect(), is_list_item: false }
    }
}
