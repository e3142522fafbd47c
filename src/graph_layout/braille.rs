//! Rasterizes a line into braille characters, which give a terminal 2 by 4 dots in each character.
//!
//! The points of a polyline go in, and the characters that it passes through come out. Each
//! straight piece is sampled at least once per dot, as in the DDA (digital differential analyzer)
//! line algorithm.

use super::vector::{Point, displacement};
use crate::grid::{Direction, Pos};

const DOTS_PER_COLUMN: u32 = 2;
const DOTS_PER_ROW: u32 = 4;
/// The bit for each dot in Unicode's braille patterns, indexed by the dot's x and then its y.
const DOT_BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];

/// The part of a line that falls in one character.
#[derive(Clone, Copy, Debug)]
pub struct RouteSegment {
    pub pos: Pos,
    /// The dots that the line passes through, as the bits of a braille pattern.
    pub dots: u8,
    /// The direction in which the line runs where it enters the character.
    pub heading: Direction,
}

/// Returns the characters along a polyline, in order.
pub fn rasterize(points: &[Point]) -> Vec<RouteSegment> {
    let mut segments: Vec<RouteSegment> = Vec::new();
    for dot in dots_along(points) {
        match segments.last_mut() {
            Some(last) if last.pos == dot.pos => last.dots |= dot.dots,
            _ => segments.push(dot),
        }
    }
    segments
}

/// The dots along a polyline, in order, each as a segment of its own.
pub fn dots_along(points: &[Point]) -> impl Iterator<Item = RouteSegment> {
    points.windows(2).flat_map(|piece| {
        let [start_x, start_y] = to_dots(piece[0]);
        let [dx, dy] = to_dots(displacement(piece[0], piece[1]));
        let step_count = dx.abs().max(dy.abs()).ceil().max(1.0);
        let heading = nearest_direction(dx, dy);

        (0..=step_count as u32).map(move |step| {
            let x = dot_index(start_x + dx * f64::from(step) / step_count);
            let y = dot_index(start_y + dy * f64::from(step) / step_count);
            let pos = Pos::new((x / DOTS_PER_COLUMN) as u16, (y / DOTS_PER_ROW) as u16);
            let dots = DOT_BITS[(x % DOTS_PER_COLUMN) as usize][(y % DOTS_PER_ROW) as usize];
            RouteSegment { pos, dots, heading }
        })
    })
}

/// Converts from columns and rows to dots.
fn to_dots([x, y]: Point) -> Point {
    [x * f64::from(DOTS_PER_COLUMN), y * f64::from(DOTS_PER_ROW)]
}

/// The index of the dot that contains a coordinate.
///
/// A negative coordinate wraps around to a huge index, which is outside every canvas.
fn dot_index(coordinate: f64) -> u32 {
    /// This puts a line that runs exactly between two rows in the upper one.
    const BIAS: f64 = 0.01;

    (coordinate - BIAS).floor() as i32 as u32
}

/// The one of the eight directions that is nearest to a vector.
fn nearest_direction(x: f64, y: f64) -> Direction {
    /// This is about tan(67.5 degrees), the slope halfway between a diagonal and an axis.
    const MAX_DIAGONAL_SLOPE: f64 = 2.4;

    let sign_or_zero = |component: f64, other_component: f64| {
        let is_negligible = component.abs() * MAX_DIAGONAL_SLOPE < other_component.abs();
        if is_negligible { 0 } else { component.signum() as i16 }
    };
    let offset = (sign_or_zero(x, y), sign_or_zero(y, x));
    let direction = Direction::ALL.into_iter().find(|direction| direction.offset() == offset);
    direction.unwrap_or(Direction::Right)
}
