//! The folder in which the program keeps what it remembers between runs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;

/// This user's folder. It is `None` if the system has no place for one.
pub fn for_user() -> Option<PathBuf> {
    let user_folders = etcetera::choose_base_strategy().ok()?;
    let state_folder = user_folders.state_dir().unwrap_or_else(|| user_folders.data_dir());
    Some(state_folder.join("astar-lab"))
}

/// Creates a folder that only this user can read. It may hold an exam's map on a shared computer.
pub fn create(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;

        const OWNER_ONLY: u32 = 0o700;
        fs::set_permissions(folder, fs::Permissions::from_mode(OWNER_ONLY))?;
    }
    Ok(())
}
