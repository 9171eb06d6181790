//! A program runs in a process group of its own, so that its children can be killed with it.
//!
//! Ctrl+C does not reach such a group, so an interrupt kills it from here.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::cli::signals::before_interrupt;

/// The leader of the group. One program runs at a time.
static RUNNING: Mutex<Option<Pid>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Pid>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    static PREPARED: Once = Once::new();
    PREPARED.call_once(|| {
        // If no signal can be watched, an interrupt still closes the program's input, which ends most.
        _ = before_interrupt(kill_running);
        #[cfg(target_os = "linux")]
        super::orphans::adopt();
    });
    // Under the lock, so that no interrupt comes between starting the program and noting it.
    let mut running = running();
    let child = command.process_group(0).spawn()?;
    *running = Some(Pid::from_child(&child));
    Ok(child)
}

pub(super) fn kill(child: &mut Child) {
    let mut running = running();
    _ = running.take().map(|leader| kill_process_group(leader, Signal::KILL));
    // It may have left its own group.
    _ = child.kill();
    _ = child.wait();
    #[cfg(target_os = "linux")]
    super::orphans::kill_all();
}

/// Gives the lock, so that the program is not started again.
fn kill_running() -> MutexGuard<'static, Option<Pid>> {
    let running = running();
    _ = running.map(|leader| kill_process_group(leader, Signal::KILL));
    #[cfg(target_os = "linux")]
    super::orphans::kill_all();
    running
}
