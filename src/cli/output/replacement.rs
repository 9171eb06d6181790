//! Replacing a file all at once or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::write::GzEncoder;
use tempfile::TempPath;

use super::interrupt::RemovedOnInterrupt;
use crate::cli::input::Compression;
use crate::cli::problem::{InPlaceProblem, Problem};
use crate::records::Failure;

/// A temporary file beside its target. Dropping it leaves the target as it was.
pub(in crate::cli) struct Replacement {
    target: PathBuf,
    /// Unless the target is new.
    original: Option<Metadata>,
    temporary: TempPath,
    encoder: Encoder,
    _registered: RemovedOnInterrupt,
}

impl Replacement {
    pub(super) fn new(target: PathBuf, compression: Compression) -> io::Result<Replacement> {
        // Renaming needs no right to write to the file itself, so that is tested here.
        let original = target.exists().then(|| File::options().append(true).open(&target)?.metadata()).transpose()?;
        let folder = target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        // A new file gets the usual permissions, and the copy of an old one is private until it gets that one's.
        let mut builder = tempfile::Builder::new();
        builder.prefix(".fenlint-").suffix(".tmp");
        let create = || {
            if original.is_some() {
                builder.tempfile_in(folder)
            } else {
                builder.make_in(folder, |path| File::create_new(path))
            }
        };
        let (created, _registered) = RemovedOnInterrupt::create(create)?;
        let (file, temporary) = created.into_parts();
        Ok(Replacement { target, original, temporary, encoder: Encoder::new(file, compression)?, _registered })
    }

    pub(in crate::cli) fn writer(&mut self) -> &mut (dyn Write + Send) {
        self.encoder.writer()
    }

    /// Gives the new file the original's owner and permissions, waits until it is on disk, and renames it.
    pub(super) fn commit(self) -> Result<(), Problem> {
        let finish = || {
            let file = self.encoder.finish()?;
            if let Some(original) = &self.original {
                #[cfg(unix)]
                {
                    use std::os::unix::fs::{MetadataExt, fchown};
                    fchown(&file, Some(original.uid()), Some(original.gid()))?;
                }
                file.set_permissions(original.permissions())?;
            }
            file.sync_all()
        };
        finish().map_err(Failure::Write)?;
        let version = |file: &Metadata| (file.len(), file.modified().ok());
        if fs::metadata(&self.target).ok().as_ref().map(version) != self.original.as_ref().map(version) {
            return Err(InPlaceProblem::ChangedMeanwhile.into());
        }
        Ok(self.temporary.persist(&self.target).map_err(|failed| Failure::Write(failed.error))?)
    }
}

pub(in crate::cli) enum Encoder {
    Plain(File),
    Gzip(GzEncoder<File>),
    Zstd(zstd::Encoder<'static, File>),
}

impl Encoder {
    pub(super) fn new(file: File, compression: Compression) -> io::Result<Encoder> {
        Ok(match compression {
            Compression::None => Encoder::Plain(file),
            Compression::Gzip => Encoder::Gzip(GzEncoder::new(file, flate2::Compression::default())),
            Compression::Zstd => {
                let mut encoder = zstd::Encoder::new(file, zstd::DEFAULT_COMPRESSION_LEVEL)?;
                encoder.include_checksum(true)?;
                Encoder::Zstd(encoder)
            }
        })
    }

    pub(super) fn writer(&mut self) -> &mut (dyn Write + Send) {
        match self {
            Encoder::Plain(file) => file,
            Encoder::Gzip(encoder) => encoder,
            Encoder::Zstd(encoder) => encoder,
        }
    }

    pub(super) fn finish(self) -> io::Result<File> {
        match self {
            Encoder::Plain(file) => Ok(file),
            Encoder::Gzip(encoder) => encoder.finish(),
            Encoder::Zstd(encoder) => encoder.finish(),
        }
    }
}
