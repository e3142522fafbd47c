//! The handling of input that needs the screen's layout, and that is the same in every host.

pub mod mouse;
pub mod window;
