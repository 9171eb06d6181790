//! Patterns of files, written as the lines of a `.gitignore` are.

use std::fs;
use std::path::{Component, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::mistake::Fault;

#[derive(Clone, Default)]
pub(in crate::cli) struct Patterns(Vec<Pattern>);

#[derive(Clone)]
struct Pattern {
    /// Where it starts from, with no link in it. Nothing outside matches.
    folder: PathBuf,
    glob: Gitignore,
}

impl Patterns {
    /// Adds `text`, which starts from `folder`. Unlike a line of a `.gitignore`, it may begin with `./` or `../`.
    pub(super) fn add(&mut self, text: &str, mut folder: &Path) -> Result<(), Fault> {
        let (negation, whole) = text.split_at(usize::from(text.starts_with('!')));
        let mut rest = whole.trim_start_matches("./");
        while let Some(below) = rest.strip_prefix("../") {
            (folder, rest) = (folder.parent().unwrap_or(folder), below);
        }
        if Path::new(rest).starts_with(folder) && folder.parent().is_some() {
            return Err(Fault::PatternFromElsewhere);
        }
        let anchor = if rest.len() < whole.len() { "/" } else { "" };
        let mut builder = GitignoreBuilder::new(".");
        let added = builder.allow_unclosed_class(false).add_line(None, &format!("{negation}{anchor}{rest}"));
        let glob = added.and_then(|builder| builder.build()).map_err(|error| match error {
            ignore::Error::Glob { err, .. } => Fault::NoPattern(err),
            other => Fault::NoPattern(other.to_string()),
        })?;
        self.0.push(Pattern { folder: folder.to_owned(), glob });
        Ok(())
    }

    /// Whether they name `path`, or a folder that it is in. Of the patterns that match one of those, the last decides.
    pub(in crate::cli) fn cover(&self, path: &Path, is_folder: bool) -> bool {
        let Some(first) = self.0.first() else { return false };
        // A link within the project goes by its own name, and one that leads to the project by its target.
        let written = absolute(path);
        let real = (!written.starts_with(&first.folder)).then(|| fs::canonicalize(path).ok()).flatten();
        real.unwrap_or(written).ancestors().enumerate().any(|(levels_up, path)| {
            let verdict = |pattern: &Pattern| pattern.verdict(path, is_folder || levels_up > 0);
            self.0.iter().rev().find_map(verdict).unwrap_or(false)
        })
    }
}

impl Pattern {
    /// If it matches, whether it is no exception (`!`).
    fn verdict(&self, path: &Path, is_folder: bool) -> Option<bool> {
        let within = path.strip_prefix(&self.folder).ok().filter(|within| *within != Path::new(""))?;
        self.glob.matched(within, is_folder).inner().map(|glob| !glob.is_whitelist())
    }
}

/// `path` from the root and without `..`. It need not exist.
fn absolute(path: &Path) -> PathBuf {
    // Only in this form does Windows' working directory start as the folder of a pattern does.
    let here = fs::canonicalize(".").unwrap_or_default();
    path.components().fold(here, |mut whole, part| {
        match part {
            Component::ParentDir => _ = whole.pop(),
            Component::CurDir => {}
            _ => whole.push(part),
        }
        whole
    })
}
