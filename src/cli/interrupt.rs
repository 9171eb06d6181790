//! Removing the temporary file when the program is interrupted.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// Files are replaced one at a time.
static TEMPORARY: Mutex<Option<PathBuf>> = Mutex::new(None);

fn temporary() -> MutexGuard<'static, Option<PathBuf>> {
    TEMPORARY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, an interrupt removes the file. That holds on Unix only.
pub(super) struct RemovedOnInterrupt(());

impl RemovedOnInterrupt {
    pub(super) fn create(
        create: impl FnOnce() -> io::Result<NamedTempFile>,
    ) -> io::Result<(NamedTempFile, RemovedOnInterrupt)> {
        #[cfg(unix)]
        {
            static WATCHING: std::sync::Once = std::sync::Once::new();
            // If no signal can be watched, the only cost is a file left behind.
            WATCHING.call_once(|| _ = watch_signals());
        }
        // Under the lock, so that no interrupt comes between creating the file and noting it.
        let mut noted = temporary();
        let file = create()?;
        *noted = Some(file.path().to_owned());
        Ok((file, RemovedOnInterrupt(())))
    }
}

impl Drop for RemovedOnInterrupt {
    fn drop(&mut self) {
        *temporary() = None;
    }
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` takes standard error off the terminal, and wants a hang-up to stay ignored.
    let hang_up = io::stderr().is_terminal().then_some(SIGHUP);
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    let wait = move || {
        if let Some(signal) = signals.forever().next() {
            // The lock is held until the process ends, so that no further file is created.
            let noted = temporary();
            _ = noted.as_ref().map(std::fs::remove_file);
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}
