//! Cleaning up when the program is interrupted or its terminal hangs up.

use std::io;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// Has `clean_up` run before a signal ends the program. What it gives, such as a lock, is held until then.
pub(super) fn before_interrupt<Held: 'static>(clean_up: fn() -> Held) -> io::Result<()> {
    let hang_up = (!ignores_hang_up()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    let wait = move || {
        if let Some(signal) = signals.forever().next() {
            let _held = clean_up();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

/// Whether the program was started as by `nohup`, which a hang-up must not end.
#[allow(unsafe_code, reason = "no safe interface tells how a signal is handled")]
fn ignores_hang_up() -> bool {
    // SAFETY: `sigaction` is plain data, for which zeros are valid. With no new action the call changes nothing, and only
    // writes to `current`, which outlives it.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}
