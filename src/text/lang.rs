//! The two languages, and the helpers that choose between their texts and punctuation.

use super::sanitize::strip_control_chars;
use crate::mapfile::Bilingual;
use crate::mapfile::decode::EncodingHint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Lang {
    /// English
    En,
    /// 简体中文
    Zh,
}

impl Lang {
    /// The language of a locale name such as `zh_CN.UTF-8`, if it is a supported one.
    pub fn of_locale(locale: &str) -> Option<Self> {
        match locale.get(..2)?.to_lowercase().as_str() {
            "zh" => Some(Self::Zh),
            "en" => Some(Self::En),
            _ => None,
        }
    }

    /// The legacy encodings that a speaker of this language most likely has files in.
    pub fn encoding_hint(self) -> EncodingHint {
        self.choose(EncodingHint::None, EncodingHint::Chinese)
    }

    /// The language that is not this one.
    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Zh,
            Self::Zh => Self::En,
        }
    }

    /// Returns `en` in English and `zh` in Chinese.
    pub fn choose<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }

    /// The text in this language, or in the other if this one is empty. The text may come from a
    /// user's file, so its control characters are removed.
    pub fn localize(self, text: &Bilingual) -> String {
        let preferred = self.choose(&text.en, &text.zh);
        let fallback = self.choose(&text.zh, &text.en);
        strip_control_chars(if preferred.is_empty() { fallback } else { preferred })
    }

    /// Joins sentences, skipping the empty ones. Chinese puts no space between sentences.
    pub fn join_sentences(self, sentences: &[String]) -> String {
        let non_empty: Vec<&str> =
            sentences.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        non_empty.join(self.choose(" ", ""))
    }

    /// The punctuation that ends a sentence.
    pub(super) fn period(self) -> &'static str {
        self.choose(".", "。")
    }

    /// The separator between short phrases, with any space that follows it.
    pub fn comma(self) -> &'static str {
        self.choose(", ", "，")
    }

    /// The separator between the items of a list. Chinese has a special comma for this.
    pub(super) fn list_comma(self) -> &'static str {
        self.choose(", ", "、")
    }

    /// The separator between clauses, with any space that follows it.
    pub(super) fn semicolon(self) -> &'static str {
        self.choose("; ", "；")
    }
}

/// Formats a message in both languages, so that it is still right if the user switches language.
pub fn in_both_languages(message: impl Fn(Lang) -> String) -> Bilingual {
    Bilingual { en: message(Lang::En), zh: message(Lang::Zh) }
}
