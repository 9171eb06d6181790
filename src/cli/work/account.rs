//! What became of each file of a run.

use std::collections::BTreeMap;

use crate::cli::input::LeftOut;

#[derive(Default)]
pub(in crate::cli) struct FileAccount {
    pub(in crate::cli) read: u64,
    /// Those of them that `--in-place` left as they were, for a record that cannot be read.
    pub(in crate::cli) withheld: u64,
    pub(in crate::cli) passed_over: BTreeMap<LeftOut, u64>,
    /// Those that may hold positions, and that nobody named.
    pub(in crate::cli) unread: u64,
    pub(in crate::cli) failed: u64,
}

impl FileAccount {
    pub(in crate::cli) fn pass_over(&mut self, why: LeftOut) {
        *self.passed_over.entry(why).or_default() += 1;
    }

    /// Whether the run met no FEN, and nothing has said why.
    pub(super) fn has_no_fen(&self) -> bool {
        self.read + self.failed == 0
            && ![LeftOut::CannotRewrite, LeftOut::Excluded].iter().any(|why| self.passed_over.contains_key(why))
    }
}
