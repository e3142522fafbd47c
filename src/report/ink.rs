//! The colors of pictures. They are attributes and not a style sheet, which slide programs often ignore.

use crate::scene::{Role, Tint};

pub const SHORTER: &str = "#0077cc";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Color,
    /// For a printer with only black.
    Black,
}

impl Ink {
    pub fn fill(self, tint: Tint) -> &'static str {
        const ORDER: [&str; 6] = ["#5b9bd5", "#79b0e0", "#97c4ea", "#b3d6f2", "#cfe7f8", "#e9f5fd"];
        match tint {
            Tint::Role(Role::Path) if self == Self::Black => "#ccc",
            _ if self == Self::Black => "#fff",
            Tint::Role(Role::Open) => "#b5d3f2",
            Tint::Role(Role::Tied) => "#ffb870",
            Tint::Role(Role::Added) => "#b8f5f5",
            Tint::Role(Role::Improved) | Tint::Overestimate => "#f9c4f0",
            Tint::Role(Role::Current | Role::Path) => "#ffd633",
            Tint::Role(Role::Closed) => "#d4d4d4",
            Tint::Order(age) => ORDER[usize::from(age.min(5))],
            Tint::Shorter | Tint::BothPaths => "#8fd3ff",
        }
    }
}
