//! `--format github`: the workflow commands that GitHub Actions shows as annotations.

use crate::text::printable;

pub(in crate::cli) struct Annotation<'a> {
    /// `error`, `warning` or `notice`.
    pub(in crate::cli) level: &'a str,
    pub(in crate::cli) file: &'a str,
    pub(in crate::cli) line: u64,
    /// The first column and the last.
    pub(in crate::cli) columns: Option<(usize, usize)>,
    pub(in crate::cli) title: &'a str,
    /// Its lines.
    pub(in crate::cli) message: &'a [&'a str],
}

/// Text that can start no other command.
fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}

/// Text that can end no property either.
fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

impl Annotation<'_> {
    pub(in crate::cli) fn write(&self, out: &mut Vec<u8>) {
        let Annotation { level, line, .. } = self;
        let (file, title) = (property(self.file), property(self.title));
        let columns = self.columns.map(|(first, last)| format!(",col={first},endColumn={last}")).unwrap_or_default();
        let message = self.message.iter().map(|line| data(line)).collect::<Vec<_>>().join("%0A");
        out.extend(format!("::{level} file={file},line={line}{columns},title={title}::{message}\n").bytes());
    }
}
