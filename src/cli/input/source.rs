use std::path::{Path, PathBuf};

/// Where bytes come from.
pub(in crate::cli) enum Input {
    Text(String),
    Stdin,
    /// A path among the arguments.
    Named(PathBuf),
    /// A file of a directory.
    Found(PathBuf),
}

impl Input {
    pub(in crate::cli) fn name(&self) -> String {
        match self {
            Input::Text(_) => "<argument>".to_owned(),
            Input::Stdin => "<stdin>".to_owned(),
            Input::Named(path) | Input::Found(path) => path.display().to_string(),
        }
    }

    pub(in crate::cli) fn path(&self) -> Option<&Path> {
        match self {
            Input::Named(path) | Input::Found(path) => Some(path),
            Input::Text(_) | Input::Stdin => None,
        }
    }
}
