//! An input, as the arguments name it.

use std::path::{Path, PathBuf};

use crate::cli::project::Patterns;

/// Where bytes come from.
pub(in crate::cli) enum Input {
    /// A FEN among the arguments. Its `number` among them stands for its line.
    Text { text: String, number: u64 },
    /// With the name that it was given, if any.
    Stdin(Option<PathBuf>),
    /// A path among the arguments.
    Named(PathBuf),
    /// A file of a directory.
    Found(PathBuf),
}

impl Input {
    pub(in crate::cli) fn name(&self) -> String {
        match self {
            Input::Text { .. } => "<argument>".to_owned(),
            Input::Stdin(None) => "<stdin>".to_owned(),
            Input::Stdin(Some(path)) | Input::Named(path) | Input::Found(path) => path.display().to_string(),
        }
    }

    pub(in crate::cli) fn path(&self) -> Option<&Path> {
        match self {
            Input::Named(path) | Input::Found(path) => Some(path),
            Input::Text { .. } | Input::Stdin(_) => None,
        }
    }

    /// The path that a settings file knows it by.
    pub(in crate::cli) fn known_path(&self) -> Option<&Path> {
        if let Input::Stdin(name) = self { name.as_deref() } else { self.path() }
    }

    pub(in crate::cli) fn is_among(&self, patterns: &Patterns) -> bool {
        self.known_path().is_some_and(|path| patterns.cover(path, path.is_dir()))
    }

    pub(in crate::cli) fn is_text(&self) -> bool {
        matches!(self, Input::Text { .. })
    }

    /// Whether the user named it, and not only its directory.
    pub(in crate::cli) fn is_named(&self) -> bool {
        !matches!(self, Input::Found(_))
    }
}
