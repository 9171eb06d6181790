//! A project's settings, from its `fenlint.toml`.

mod contents;
mod mistake;
mod parse;
mod patterns;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub(super) use self::contents::Project;
pub(super) use self::mistake::{Fault, Mistake, Wanted};
pub(super) use self::patterns::Patterns;
use crate::records::Failure;

const FILE_NAME: &str = "fenlint.toml";

pub(super) enum Unusable {
    Unread(Failure),
    Mistake(Box<Mistake>),
}

impl Project {
    /// The settings file of the working directory, or the nearest above it, by its path from there.
    pub(super) fn find() -> Option<PathBuf> {
        let here = env::current_dir().ok()?;
        let levels_up = here.ancestors().position(|folder| folder.join(FILE_NAME).is_file())?;
        Some(std::iter::repeat_n("..", levels_up).chain([FILE_NAME]).collect())
    }

    pub(super) fn read(path: &Path) -> Result<Project, Unusable> {
        let unread = |error| Unusable::Unread(Failure::Read(error));
        let bytes = fs::read(path).map_err(unread)?;
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let name = path.display().to_string();
        match parse::project(&bytes, &fs::canonicalize(folder).map_err(unread)?) {
            Ok(project) => Ok(Project { name: Some(name), ..project }),
            Err((span, fault)) => Err(Unusable::Mistake(Box::new(Mistake { name, text: bytes, span, fault }))),
        }
    }
}
