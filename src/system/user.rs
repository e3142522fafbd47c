//! Defaults that come from the user's system: the language, and a random seed.

use std::hash::{BuildHasher, RandomState};

use crate::text::Lang;

/// The first supported language that the user's locale settings ask for, or else English.
pub fn language() -> Lang {
    // As in gettext, LANGUAGE is a list of preferences that only the plain C locale overrules.
    let is_c_locale = matches!(nonempty_variable("LC_ALL").as_deref(), Some("C" | "POSIX"));
    if !is_c_locale
        && let Some(preferences) = nonempty_variable("LANGUAGE")
        && let Some(language) = preferences.split(':').find_map(Lang::of_locale)
    {
        return language;
    }

    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(nonempty_variable);
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    Lang::of_locale(&locale).unwrap_or(Lang::En)
}

/// The value of an environment variable, unless it is unset or empty.
fn nonempty_variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// A random seed of at most six digits, which is short enough to copy from a printed worksheet.
pub fn random_seed() -> u64 {
    // The standard library gives each `RandomState` random keys, so any hash from it is random.
    RandomState::new().hash_one(()) % 1_000_000
}
