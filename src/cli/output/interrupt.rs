//! Removing the temporary files when the program is interrupted.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

static TEMPORARY: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn temporary() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, an interrupt or a hang-up removes the file. That holds on Unix only.
pub(super) struct RemovedOnInterrupt(PathBuf);

impl RemovedOnInterrupt {
    pub(super) fn create(
        create: impl FnOnce() -> io::Result<NamedTempFile>,
    ) -> io::Result<(NamedTempFile, RemovedOnInterrupt)> {
        #[cfg(unix)]
        {
            static WATCHING: std::sync::Once = std::sync::Once::new();
            // If no signal can be watched, the only cost is a file left behind.
            WATCHING.call_once(|| _ = crate::cli::signals::before_interrupt(remove_all));
        }
        // Under the lock, so that no interrupt comes between creating the file and noting it.
        let mut noted = temporary();
        let file = create()?;
        let path = file.path().to_owned();
        noted.push(path.clone());
        Ok((file, RemovedOnInterrupt(path)))
    }
}

impl Drop for RemovedOnInterrupt {
    fn drop(&mut self) {
        temporary().retain(|path| *path != self.0);
    }
}

/// Gives the lock, so that no further file is created.
#[cfg(unix)]
fn remove_all() -> MutexGuard<'static, Vec<PathBuf>> {
    let noted = temporary();
    noted.iter().for_each(|path| _ = std::fs::remove_file(path));
    noted
}
