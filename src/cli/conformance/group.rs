//! A program runs in a process group of its own, so that its children can be killed with it.
//!
//! Ctrl+C does not reach such a group, so an interrupt kills it from here.

use std::io::{self, IsTerminal};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// The leader of the group. One program runs at a time.
static RUNNING: Mutex<Option<Pid>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Pid>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    static PREPARED: Once = Once::new();
    PREPARED.call_once(|| {
        // If no signal can be watched, an interrupt still closes the program's input, which ends most.
        _ = watch_signals();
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

fn watch_signals() -> io::Result<()> {
    // `nohup` takes standard error off the terminal, and wants a hang-up to stay ignored.
    let hang_up = io::stderr().is_terminal().then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    let wait = move || {
        let Some(signal) = signals.forever().next() else { return };
        // The lock is held until this process ends, so that the program is not started again.
        let running = running();
        _ = running.map(|leader| kill_process_group(leader, Signal::KILL));
        #[cfg(target_os = "linux")]
        super::orphans::kill_all();
        _ = signal_hook::low_level::emulate_default_handler(signal);
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}
