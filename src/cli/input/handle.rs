//! Opening one input, or one member of an archive.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::Path;

use indicatif::ProgressBar;

use super::archive::Archive;
use super::decompress::{Compression, Stream, decompressed};
use super::source::Input;
use crate::records::{Blocks, Error, Settings, Shape};

/// Something that has a name and can be read.
pub(in crate::cli) enum Handle<'a> {
    /// `number` stands for the line of a FEN among the arguments.
    Whole {
        input: &'a Input,
        number: u64,
    },
    Member {
        archive: &'a mut Archive,
        index: usize,
        name: String,
    },
}

pub(in crate::cli) struct Opened<'a> {
    pub(in crate::cli) blocks: Blocks<Stream<'a>>,
    pub(in crate::cli) compression: Compression,
}

impl Handle<'_> {
    pub(in crate::cli) fn name(&self) -> String {
        match self {
            Handle::Whole { input, .. } => input.name(),
            Handle::Member { name, .. } => name.clone(),
        }
    }

    /// Whether the user named it, and not only its directory or its archive.
    pub(in crate::cli) fn is_named(&self) -> bool {
        !matches!(self, Handle::Member { .. } | Handle::Whole { input: Input::Found(_), .. })
    }

    /// Whether it can be read a second time, as a pipe cannot.
    pub(in crate::cli) fn can_reopen(&self) -> bool {
        match self {
            Handle::Whole { input, .. } => input.path().is_some_and(Path::is_file),
            Handle::Member { .. } => true,
        }
    }

    /// `progress` follows the bytes read.
    pub(in crate::cli) fn open(&mut self, settings: &Settings, progress: &ProgressBar) -> Result<Opened<'_>, Error> {
        let name = self.name();
        let raw: Stream<'_> = match self {
            Handle::Whole { input: Input::Text(text), number } => match settings.shape.unwrap_or(Shape::Fen) {
                shape @ (Shape::Fen | Shape::Epd) => {
                    let blocks = Blocks::single(Box::new(io::empty()) as Stream<'_>, text, *number, shape);
                    return Ok(Opened { blocks, compression: Compression::None });
                }
                _ => Box::new(Cursor::new(format!("{text}\n"))),
            },
            Handle::Whole { input: Input::Stdin, .. } => Box::new(io::stdin()),
            Handle::Whole { input: Input::Named(path) | Input::Found(path), .. } => {
                Box::new(open_file(path, progress)?)
            }
            Handle::Member { archive, index, .. } => archive.member(*index)?,
        };
        let raw: Stream<'_> = if progress.is_finished() { raw } else { Box::new(progress.wrap_read(raw)) };
        let (stream, compression) = decompressed(raw).map_err(Error::Read)?;
        Ok(Opened { blocks: Blocks::open(&name, stream, settings)?, compression })
    }
}

fn open_file(path: &Path, progress: &ProgressBar) -> Result<File, Error> {
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::Refused("no such file (if this is meant as a FEN, put `--fen` before it)"),
        _ => Error::Read(error),
    })?;
    let metadata = file.metadata().map_err(Error::Read)?;
    if metadata.is_dir() {
        return Err(Error::Refused("this is a directory, and one FEN is needed here"));
    } else if metadata.is_file() {
        progress.set_length(metadata.len());
    }
    Ok(file)
}
