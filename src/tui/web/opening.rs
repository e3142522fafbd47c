//! Opens a map from bytes, within a browser's limits.

use std::path::Path;

use crate::mapfile::decode::read_text;
use crate::mapfile::load::open_text;
use crate::mapfile::opened::{FileError, Opened, Origin};
use crate::mapfile::{Bilingual, Hints};
use crate::text::{Lang, in_both_languages};
use crate::tui::app::platform::Platform;

const MAX_MEGABYTES: usize = 4;
pub const MAX_FILE_BYTES: usize = MAX_MEGABYTES << 20;

/// Opens the contents of the file with this name.
pub fn open_file(name: &str, bytes: &[u8], lang: Lang) -> Result<Box<Opened>, Bilingual> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large(name));
    }
    let path = Path::new(name);
    if path.extension().is_some_and(|extension| extension == "html") {
        return Err(in_both_languages(|lang| lang.file_is_a_page(&lang.file_name(path))));
    }
    let hints = Hints { can_ask: true, encoding: lang.encoding_hint(), ..Hints::default() };
    let opened = read_text(bytes, MAX_FILE_BYTES as u64, hints.encoding)
        .map_err(|fault| FileError::new(path, fault))
        .and_then(|decoded| open_text(path, &decoded, &hints))
        .map_err(|error| in_both_languages(|lang| lang.file_error(&error)))?;

    if let Some(draft) = opened.file.draft() {
        Platform::Browser.check_grid_size(draft.grid.width().into(), draft.grid.height().into())?;
    }
    Ok(Box::new(opened.clone().with_typo_notices(&opened.file)))
}

/// Opens a map that is in no file. The name only says where it came from.
pub fn open_unsaved(name: &str, bytes: &[u8], lang: Lang) -> Result<Box<Opened>, Bilingual> {
    let mut opened = open_file(name, bytes, lang)?;
    opened.origin = Origin::Unsaved(name.to_owned());
    Ok(opened)
}

pub fn too_large(name: &str) -> Bilingual {
    let path = Path::new(name);
    in_both_languages(|lang| lang.file_too_large_for_browser(&lang.file_name(path), MAX_MEGABYTES))
}
