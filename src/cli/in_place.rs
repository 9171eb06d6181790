//! Replacing a file all at once or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::write::GzEncoder;
use tempfile::TempPath;

use super::input::Compression;
use super::interrupt::RemovedOnInterrupt;
use crate::records::Error;

/// A temporary file beside the original. Dropping it leaves the original as it was.
pub(super) struct Replacement {
    target: PathBuf,
    original: Metadata,
    temporary: TempPath,
    encoder: Encoder,
    _registered: RemovedOnInterrupt,
}

enum Encoder {
    Plain(File),
    Gzip(GzEncoder<File>),
    Zstd(zstd::Encoder<'static, File>),
}

/// The file that replacing `path` would replace, if that can be done without surprise.
pub(super) fn target(path: &Path) -> Result<PathBuf, Error> {
    let target = fs::canonicalize(path).map_err(Error::Read)?;
    let metadata = fs::metadata(&target).map_err(Error::Read)?;
    #[cfg(unix)]
    let linked = std::os::unix::fs::MetadataExt::nlink(&metadata) > 1;
    #[cfg(not(unix))]
    let linked = false;
    if !metadata.is_file() {
        Err(Error::Refused("`--in-place` needs an ordinary file"))
    } else if linked {
        Err(Error::Refused("the file has other hard links, which `--in-place` would leave behind; write to a new file"))
    } else {
        Ok(target)
    }
}

impl Replacement {
    pub(super) fn new(target: PathBuf, compression: Compression) -> io::Result<Replacement> {
        // Renaming needs no right to write to the file itself, so that is tested here.
        let original = File::options().append(true).open(&target)?.metadata()?;
        let folder = target.parent().unwrap_or(Path::new("."));
        let create = || tempfile::Builder::new().prefix(".fenlint-").suffix(".tmp").tempfile_in(folder);
        let (created, _registered) = RemovedOnInterrupt::create(create)?;
        let (file, temporary) = created.into_parts();
        let encoder = match compression {
            Compression::None => Encoder::Plain(file),
            Compression::Gzip => Encoder::Gzip(GzEncoder::new(file, flate2::Compression::default())),
            Compression::Zstd => {
                let mut encoder = zstd::Encoder::new(file, zstd::DEFAULT_COMPRESSION_LEVEL)?;
                encoder.include_checksum(true)?;
                Encoder::Zstd(encoder)
            }
        };
        Ok(Replacement { target, original, temporary, encoder, _registered })
    }

    pub(super) fn writer(&mut self) -> &mut (dyn Write + Send) {
        match &mut self.encoder {
            Encoder::Plain(file) => file,
            Encoder::Gzip(encoder) => encoder,
            Encoder::Zstd(encoder) => encoder,
        }
    }

    /// Gives the new file the original's owner and permissions, waits until it is on disk, and renames it.
    pub(super) fn commit(self) -> io::Result<()> {
        let file = match self.encoder {
            Encoder::Plain(file) => file,
            Encoder::Gzip(encoder) => encoder.finish()?,
            Encoder::Zstd(encoder) => encoder.finish()?,
        };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&file, Some(self.original.uid()), Some(self.original.gid()))?;
        }
        file.set_permissions(self.original.permissions())?;
        file.sync_all()?;
        let now = fs::metadata(&self.target)?;
        if now.len() != self.original.len() || now.modified().ok() != self.original.modified().ok() {
            return Err(io::Error::other("another program changed the file meanwhile"));
        }
        Ok(self.temporary.persist(&self.target)?)
    }
}
