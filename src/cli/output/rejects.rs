//! The file of `--rejects`. What it held before stays until the run has succeeded.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::replacement::{Encoder, Replacement};
use crate::cli::input::Compression;
use crate::cli::problem::Problem;
use crate::records::Failure;

pub(in crate::cli) enum Rejects {
    /// A pipe or a name such as `/dev/stderr`, which is written as the rows come.
    Stream(Box<Encoder>),
    AtTheEnd(Box<Replacement>),
    /// With `--in-place`, each input's rows wait in `spool`, and are on disk before their only other copy goes.
    AfterEachInput {
        path: PathBuf,
        compression: Compression,
        spool: File,
    },
}

impl Rejects {
    pub(in crate::cli) fn is_stream(path: &Path) -> bool {
        path.metadata().is_ok_and(|file| !file.is_file()) || path.starts_with("/dev") && !path.starts_with("/dev/shm")
    }

    pub(in crate::cli) fn new(path: &Path, in_place: bool) -> Result<Rejects, Problem> {
        let compression = Compression::named_by(path).map_err(Problem::RejectsFormat)?;
        if Rejects::is_stream(path) {
            let encoder = File::create(path).and_then(|file| Encoder::new(file, compression));
            return Ok(Rejects::Stream(Box::new(encoder.map_err(Failure::Write)?)));
        }
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if !in_place {
            return Ok(Rejects::AtTheEnd(Box::new(Replacement::new(path, compression).map_err(Failure::Write)?)));
        } else if path.metadata().is_ok_and(|file| file.len() > 0) {
            return Err(Problem::RejectsMayBeTheOnlyCopy);
        }
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        Ok(Rejects::AfterEachInput { spool: tempfile::tempfile_in(folder).map_err(Failure::Write)?, path, compression })
    }

    pub(in crate::cli) fn writer(&mut self) -> &mut (dyn Write + Send) {
        match self {
            Rejects::Stream(encoder) => encoder.writer(),
            Rejects::AfterEachInput { spool, .. } => spool,
            Rejects::AtTheEnd(replacement) => replacement.writer(),
        }
    }

    /// Throws away what waits of an input that was left as it is, and says whether anything did.
    pub(in crate::cli) fn discard_input(&mut self) -> io::Result<bool> {
        let Rejects::AfterEachInput { spool, .. } = self else { return Ok(false) };
        let waited = spool.stream_position()? > 0;
        spool.set_len(0).and_then(|()| spool.rewind()).map(|()| waited)
    }

    /// Puts the rows of an input on disk.
    pub(super) fn keep_input(&mut self) -> io::Result<()> {
        let Rejects::AfterEachInput { path, compression, spool } = self else { return Ok(()) };
        let mut encoder = Encoder::new(File::options().append(true).create(true).open(path)?, *compression)?;
        spool.rewind()?;
        io::copy(spool, encoder.writer())?;
        encoder.finish()?.sync_all()?;
        self.discard_input().map(drop)
    }

    /// Ends a run that has succeeded.
    pub(in crate::cli) fn commit(self) -> Result<(), Problem> {
        match self {
            Rejects::Stream(encoder) => Ok(encoder.finish().map(drop).map_err(Failure::Write)?),
            Rejects::AtTheEnd(replacement) => replacement.commit(),
            Rejects::AfterEachInput { .. } => Ok(()),
        }
    }
}
