//! Stepping back: any earlier moment of a search, worked out from its record.

pub mod moment;
mod open_list;
mod open_list_cache;
pub mod timeline;
pub mod view;
