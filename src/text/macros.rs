//! The macros that keep a message's English and Chinese texts side by side.
//!
//! Both texts are `format!` strings, and capture the variables in scope by name. A message that
//! needs no logic is an entry in `messages!`. Any other is an ordinary method that calls `say!`.

/// Formats the English or the Chinese text, depending on the language.
///
/// ```text
/// say!(lang, "Round {round}", "第 {round} 轮")
/// ```
macro_rules! say {
    ($lang:expr, $en:literal, $zh:literal) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Zh => format!($zh),
        }
    };
}

/// Defines one method on `Lang` for each entry.
///
/// ```text
/// messages! {
///     saved(name: &str) => "Saved {name}.", "已保存 {name}。";
///     pick(round: Round) using {node} => "Round {round}: pick a {node}.", "第 {round} 轮：选{node}。";
/// }
/// ```
///
/// The first is called as `lang.saved(name)`. An entry that lists fields of `Terms` after `using`
/// also takes the kind of problem, so the second is called as `lang.pick(kind, round)`.
macro_rules! messages {
    ($(
        $name:ident($($argument:ident: $type:ty),*) $(using {$($term:ident),+})?
            => $en:literal, $zh:literal;
    )+) => {
        impl $crate::text::Lang {
            $(message!($name($($argument: $type),*) $(using {$($term),+})? => $en, $zh);)+
        }
    };
}

/// Defines the method for one entry of `messages!`.
macro_rules! message {
    ($name:ident($($argument:ident: $type:ty),*) => $en:literal, $zh:literal) => {
        pub fn $name(self, $($argument: $type),*) -> String {
            say!(self, $en, $zh)
        }
    };
    (
        $name:ident($($argument:ident: $type:ty),*) using {$($term:ident),+}
            => $en:literal, $zh:literal
    ) => {
        pub fn $name(self, kind: $crate::search::ProblemKind, $($argument: $type),*) -> String {
            let $crate::text::Terms { $($term),+, .. } = self.terms(kind);
            say!(self, $en, $zh)
        }
    };
}
