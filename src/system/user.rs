//! What the system knows of the user, and chance.

use std::hash::{BuildHasher, RandomState};

use crate::text::Lang;

/// The language of the user's locale.
pub fn language() -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    // As in gettext, LANGUAGE is a list of wishes, which only a plain C locale overrules.
    let is_plain = matches!(variable("LC_ALL").as_deref(), Some("C" | "POSIX"));
    let wishes = variable("LANGUAGE").filter(|_| !is_plain).unwrap_or_default();
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    let spoken = |name: &str| match name.get(..2)?.to_lowercase().as_str() {
        "zh" => Some(Lang::Zh),
        "en" => Some(Lang::En),
        _ => None,
    };
    wishes.split(':').chain([locale.as_str()]).find_map(spoken).unwrap_or(Lang::En)
}

/// A seed that is short enough to copy from a printed sheet.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
