//! Points and rectangles in a drawing's units. The origin is at the top left, and y grows downward.

use serde_json::{Value, json};

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy)]
pub struct Size<T> {
    pub width: T,
    pub height: T,
}

/// A rectangle, by its top left corner and its size.
#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// A point on the border counts as inside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.x + self.width).contains(&point.x)
            && (self.y..=self.y + self.height).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    pub fn with_margin(self, margin: f64) -> Self {
        let Self { x, y, width, height } = self;
        Self {
            x: x - margin,
            y: y - margin,
            width: width + 2.0 * margin,
            height: height + 2.0 * margin,
        }
    }

    /// The form in which a page's script reads a rectangle.
    pub fn json(self) -> Value {
        json!([self.x, self.y, self.width, self.height])
    }
}
