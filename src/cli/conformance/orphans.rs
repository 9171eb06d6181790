//! The descendants of a program that have left its process group, as a daemon does. Linux can hand them to us.

use std::fs;
use std::sync::OnceLock;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid};

/// The children that this process had before it started any, as it has after `fenlint ... > >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// From now on, a descendant whose parent dies becomes a child of this process.
pub(super) fn adopt() {
    INHERITED.get_or_init(children);
    _ = set_child_subreaper(Some(getpid()));
}

/// Kills each child that was not inherited, and then the children that this brings, until there is none.
pub(super) fn kill_all() {
    let Some(inherited) = INHERITED.get() else { return };
    let kill = |&child: &Pid| kill_process(child, Signal::KILL).is_ok();
    loop {
        let killed: Vec<Pid> = children().into_iter().filter(|child| !inherited.contains(child)).filter(kill).collect();
        if killed.is_empty() {
            return;
        }
        killed.into_iter().for_each(|child| _ = waitpid(Some(child), WaitOptions::empty()));
    }
}

/// Those of the main thread, which starts the programs and is given the orphans.
fn children() -> Vec<Pid> {
    let listed = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id())).unwrap_or_default();
    listed.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}
