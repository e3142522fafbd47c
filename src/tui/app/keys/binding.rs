//! One entry of the key table, and the builder methods that the files in `groups/` write it with.
//!
//! ```text
//! Binding::new(labels::PLAY, &[WATCH])                      its name, and where it is active
//!     .key(Char(' '), Action::Navigate(Navigation::Play))   Space plays or pauses,
//!     .alias(F(5))                                          and so does F5
//!     .footer_if(1, |app| app.player.is_playing())          rank 1 in the footer while playing,
//!     .footer(3)                                            and rank 3 otherwise
//! ```
//!
//! The footer is one line, so it seldom has room for every binding. It drops the binding with the
//! highest *rank* until the rest fit, which makes rank 0 the most important. A binding with no
//! footer rule still works, and is listed in the help.

use super::context::KeyContext;
use super::key::Key;
use crate::grid::Direction;
use crate::text::interface::keys::KeyLabel;
use crate::tui::app::App;
use crate::tui::app::action::Action;
use crate::tui::app::platform::Platform;

/// Returns a binding's rank in the footer, or `None` if the footer should not show it now.
type FooterRank = Box<dyn Fn(&App) -> Option<u8> + Send + Sync>;

/// One or more related keys that share a label, such as the two keys that zoom in and out.
pub struct Binding {
    /// What the footer and the help call it.
    pub label: KeyLabel,
    /// The contexts in which it is active.
    pub contexts: Vec<KeyContext>,
    pub keys: Vec<(Key, Action)>,
    /// Other keys for the same actions. The help lists them, but the footer does not.
    pub aliases: Vec<(Key, Action)>,
    pub footer_rank: FooterRank,
    /// Whether it is one of the few keys that a class needs, which the help lists first.
    pub is_essential: bool,
    /// Whether a touch screen has a button for it even when the footer has no hint for it.
    pub(super) always_has_button: bool,
}

impl Binding {
    /// A binding with no keys yet, which is active in every context of the given sets.
    pub(super) fn new(label: KeyLabel, context_sets: &[&[KeyContext]]) -> Self {
        Self {
            label,
            contexts: context_sets.concat(),
            keys: Vec::new(),
            aliases: Vec::new(),
            footer_rank: Box::new(|_| None),
            is_essential: false,
            always_has_button: true,
        }
    }

    /// Adds a key.
    pub(super) fn key(mut self, key: Key, action: Action) -> Self {
        self.keys.push((key, action));
        self
    }

    /// Adds all four arrow keys. `key` is `Key::Arrow` or `Key::Shift`.
    pub(super) fn arrows(
        mut self,
        key: fn(Direction) -> Key,
        action: fn(Direction) -> Action,
    ) -> Self {
        for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            self.keys.push((key(direction), action(direction)));
        }
        self
    }

    /// Adds an alias for the key that was added last.
    pub(super) fn alias(mut self, alias: Key) -> Self {
        if let Some(&(_, action)) = self.keys.last() {
            self.aliases.push((alias, action));
        }
        self
    }

    /// Lists the binding at the top of the help too.
    pub(super) fn essential(mut self) -> Self {
        self.is_essential = true;
        self
    }

    /// Shows the binding in the footer with this rank, unless an earlier footer rule applies.
    pub(super) fn footer(self, rank: u8) -> Self {
        self.footer_if(rank, |_| true)
    }

    /// Like `footer`, but only while the condition holds.
    pub(super) fn footer_if(
        mut self,
        rank: u8,
        condition: impl Fn(&App) -> bool + Send + Sync + 'static,
    ) -> Self {
        let earlier_rules = self.footer_rank;
        self.footer_rank =
            Box::new(move |app| earlier_rules(app).or_else(|| condition(app).then_some(rank)));
        self
    }

    /// For a binding that works only while one of its footer rules applies.
    pub(super) fn no_button_without_footer(mut self) -> Self {
        self.always_has_button = false;
        self
    }

    pub fn is_offered_on(&self, platform: Platform) -> bool {
        self.keys.iter().all(|&(_, action)| platform.offers(action))
    }

    /// The action of this key, if it is one of the binding's keys or aliases.
    pub fn action_for(&self, key: Key) -> Option<Action> {
        let mut keys_and_aliases = self.keys.iter().chain(&self.aliases);
        keys_and_aliases.find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    /// Whether the footer shows this key now, given enough room.
    pub(super) fn shows_in_footer(&self, key: Key, app: &App) -> bool {
        (self.footer_rank)(app).is_some() && self.keys.iter().any(|&(shown, _)| shown == key)
    }
}
