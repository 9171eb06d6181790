//! A bar that appears once an input has taken a while, and is cleared when dropped.

use std::time::Duration;

use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
const WIDTH: usize = 30;

/// A bar that is not `wanted` is finished from the start.
pub(super) fn bar(wanted: bool) -> ProgressBar {
    if !wanted {
        let none = ProgressBar::hidden();
        none.finish();
        return none;
    }
    let style = ProgressStyle::with_template("{line}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style.with_key("line", draw)).with_finish(ProgressFinish::AndClear)
}

fn draw(state: &ProgressState, line: &mut dyn std::fmt::Write) {
    if state.elapsed() < PATIENCE {
        return;
    }
    let (done, filled) = (HumanBytes(state.pos()), "=".repeat((WIDTH as f32 * state.fraction()) as usize));
    _ = match state.len().map(HumanBytes) {
        Some(total) => write!(line, "[{filled:<WIDTH$}] {done} of {total}"),
        None => write!(line, "{done} read"),
    };
}
