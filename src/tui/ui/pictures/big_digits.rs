//! Writes a number three rows high, so that it can be read from the back of a classroom.
//!
//! ```text
//! █ █ ▀▀█
//! ▀▀█ █▀▀
//!   ▀ ▀▀▀
//! ```

pub const HEIGHT: u16 = 3;

/// The rows of each digit from 0 to 9, from the top down.
const DIGITS: [[&str; 3]; 10] = [
    ["█▀█", "█ █", "▀▀▀"],
    ["▄█ ", " █ ", "▀▀▀"],
    ["▀▀█", "█▀▀", "▀▀▀"],
    ["▀▀█", " ▀█", "▀▀▀"],
    ["█ █", "▀▀█", "  ▀"],
    ["█▀▀", "▀▀█", "▀▀▀"],
    ["█▀▀", "█▀█", "▀▀▀"],
    ["▀▀█", "  █", "  ▀"],
    ["█▀█", "█▀█", "▀▀▀"],
    ["█▀█", "▀▀█", "▀▀▀"],
];

/// The three rows of a number, with a space after each digit.
pub fn rows(number: u32) -> [String; 3] {
    let mut rows: [String; 3] = Default::default();
    for digit in number.to_string().bytes() {
        let digit_rows = DIGITS[usize::from(digit - b'0')];
        for (row, digit_row) in rows.iter_mut().zip(digit_rows) {
            row.push_str(digit_row);
            row.push(' ');
        }
    }
    rows
}
