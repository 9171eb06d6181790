//! Opening one input, or one member of an archive.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::Path;

use indicatif::ProgressBar;

use super::archive::{Archive, is_archive};
use super::decompress::{Compression, Stream, decompressed};
use super::source::Input;
use crate::cli::problem::Problem;
use crate::records::{Blocks, Failure, Settings, Shape};

/// What there is to read in an input: itself, or its members.
pub(in crate::cli) struct Contents<'a> {
    input: &'a Input,
    archive: Option<Archive>,
}

impl<'a> Contents<'a> {
    pub(in crate::cli) fn of(input: &'a Input) -> Result<Contents<'a>, Problem> {
        let archive = input.path().filter(|path| is_archive(path)).map(Archive::open).transpose()?;
        Ok(Contents { input, archive })
    }

    pub(in crate::cli) fn len(&self) -> usize {
        self.archive.as_ref().map_or(1, |archive| archive.members.len())
    }

    /// The one of this index.
    pub(in crate::cli) fn get(&mut self, index: usize) -> Handle<'_> {
        let Some(archive) = &mut self.archive else { return Handle::whole(self.input) };
        let (index, member) = &archive.members[index];
        Handle { name: format!("{}!{member}", self.input.name()), input: self.input, member: Some((*index, archive)) }
    }
}

/// Something that has a name and can be read.
pub(in crate::cli) struct Handle<'a> {
    pub(in crate::cli) name: String,
    pub(in crate::cli) input: &'a Input,
    /// Its index in the archive that `input` is.
    member: Option<(usize, &'a mut Archive)>,
}

pub(in crate::cli) struct Opened<'a> {
    pub(in crate::cli) blocks: Blocks<Stream<'a>>,
    pub(in crate::cli) compression: Compression,
}

impl<'a> Handle<'a> {
    pub(in crate::cli) fn whole(input: &'a Input) -> Handle<'a> {
        Handle { name: input.name(), input, member: None }
    }

    /// Whether the user named it, and not only its directory or its archive.
    pub(in crate::cli) fn is_named(&self) -> bool {
        self.member.is_none() && self.input.is_named()
    }

    /// Whether it can be read a second time, as a pipe cannot.
    pub(in crate::cli) fn can_reopen(&self) -> bool {
        self.input.path().is_some_and(Path::is_file)
    }

    /// `progress` follows the bytes read.
    pub(in crate::cli) fn open(&mut self, settings: &Settings, progress: &ProgressBar) -> Result<Opened<'_>, Problem> {
        let raw: Stream<'_> = match (&mut self.member, self.input) {
            (Some((index, archive)), _) => archive.member(*index)?,
            (None, Input::Text { text, number }) => match settings.shape.unwrap_or(Shape::Fen) {
                shape @ (Shape::Fen | Shape::Epd) => {
                    let blocks = Blocks::of_argument(Box::new(io::empty()) as Stream<'_>, text, *number, shape);
                    return Ok(Opened { blocks, compression: Compression::None });
                }
                _ => Box::new(Cursor::new(format!("{text}\n"))),
            },
            (None, Input::Stdin(_)) => Box::new(io::stdin()),
            (None, Input::Named(path) | Input::Found(path)) => Box::new(open_file(path, progress)?),
        };
        let raw: Stream<'_> = if progress.is_finished() { raw } else { Box::new(progress.wrap_read(raw)) };
        let (stream, compression) = decompressed(raw).map_err(Failure::of_reading)?;
        Ok(Opened { blocks: Blocks::open(&self.name, stream, settings)?, compression })
    }
}

fn open_file(path: &Path, progress: &ProgressBar) -> Result<File, Problem> {
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Problem::NoSuchFile,
        _ => Failure::Read(error).into(),
    })?;
    let metadata = file.metadata().map_err(Failure::Read)?;
    if metadata.is_dir() {
        return Err(Problem::FolderForOneFen);
    } else if metadata.is_file() {
        progress.set_length(metadata.len());
    }
    Ok(file)
}
