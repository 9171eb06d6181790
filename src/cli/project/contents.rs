//! What a settings file says.

use std::path::Path;

use super::patterns::Patterns;
use crate::cli::reading::Reading;

#[derive(Clone, Default)]
pub(in crate::cli) struct Project {
    /// The file's, if there is one.
    pub(in crate::cli) name: Option<String>,
    pub(in crate::cli) exclude: Patterns,
    pub(super) everywhere: Reading,
    pub(super) sections: Vec<Section>,
}

/// A `[[files]]` table.
#[derive(Clone)]
pub(in crate::cli) struct Section {
    pub(in crate::cli) line: usize,
    pub(super) files: Patterns,
    pub(super) reading: Reading,
}

impl Project {
    pub(in crate::cli) fn sections_of(&self, path: Option<&Path>) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(move |section| path.is_some_and(|path| section.files.cover(path, false)))
    }

    /// What it says of the input at `path`, from the weakest layer to the strongest.
    pub(in crate::cli) fn layers_of(&self, path: Option<&Path>) -> impl Iterator<Item = &Reading> {
        [&self.everywhere].into_iter().chain(self.sections_of(path).map(|section| &section.reading))
    }
}
