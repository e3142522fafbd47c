//! Numbers three rows high, to be read from the back of the room.

pub const HEIGHT: u16 = 3;

#[rustfmt::skip]
const DIGITS: [[&str; 3]; 10] = [
    ["█▀█", "█ █", "▀▀▀"], ["▄█ ", " █ ", "▀▀▀"], ["▀▀█", "█▀▀", "▀▀▀"], ["▀▀█", " ▀█", "▀▀▀"], ["█ █", "▀▀█", "  ▀"],
    ["█▀▀", "▀▀█", "▀▀▀"], ["█▀▀", "█▀█", "▀▀▀"], ["▀▀█", "  █", "  ▀"], ["█▀█", "█▀█", "▀▀▀"], ["█▀█", "▀▀█", "▀▀▀"],
];

/// The rows of a number, each digit with a space after it.
pub fn rows(number: u32) -> [String; 3] {
    let digits = number.to_string();
    [0, 1, 2].map(|row| {
        digits.bytes().flat_map(|digit| [DIGITS[usize::from(digit - b'0')][row], " "]).collect()
    })
}
