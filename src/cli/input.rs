//! Reads the files that a command takes besides its map, such as answers and tables of H.

use std::path::Path;

use super::output::print_notice;
use crate::mapfile::decode::MAX_BYTES;
use crate::mapfile::opened::FileError;
use crate::system::disk;
use crate::text::Lang;

/// Reads the text of a file. If its encoding is a guess, a notice says so.
pub fn read_file(path: &Path, lang: Lang) -> Result<String, FileError> {
    read_file_at_most(path, MAX_BYTES, lang)
}

/// Like `read_file`, with a different limit on the size of the file.
pub fn read_file_at_most(path: &Path, max_bytes: u64, lang: Lang) -> Result<String, FileError> {
    let decoded = disk::read_at_most(path, max_bytes, lang.encoding_hint())?;
    if let Some(encoding) = decoded.guessed_encoding {
        print_notice(&lang.decoded_as(path, encoding));
    }
    Ok(decoded.text)
}
