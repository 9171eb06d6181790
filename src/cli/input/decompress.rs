//! gzip and zstd, told by their first bytes.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};
use std::path::Path;

use crate::records::{GZIP_MAGIC, Gunzip};

const BUFFER: usize = 128 << 10;
/// The largest window that `zstd --long` can write. It is allocated only for a file that asks for it.
const LARGEST_ZSTD_WINDOW_LOG: u32 = if usize::BITS > 32 { 31 } else { 30 };
/// The extensions that promise something other than text.
const NOT_WRITTEN: [&str; 16] = [
    "7z", "arrow", "br", "bz2", "lz", "lz4", "lzma", "ods", "parquet", "rar", "tar", "tgz", "xls", "xlsx", "xz", "zip",
];

pub(super) type Stream<'a> = Box<dyn Read + Send + 'a>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Compression {
    None,
    Gzip,
    Zstd,
}

impl Compression {
    /// The one that the extension of a new file asks for, or else that extension, if its format is not written.
    pub(in crate::cli) fn named_by(path: &Path) -> Result<Compression, &'static str> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("gz" | "gzip") => Ok(Compression::Gzip),
            Some("zst" | "zstd") => Ok(Compression::Zstd),
            _ => NOT_WRITTEN.into_iter().find(|&known| extension == known).map_or(Ok(Compression::None), Err),
        }
    }
}

pub(super) fn decompressed(mut raw: Stream<'_>) -> io::Result<(Stream<'_>, Compression)> {
    let mut magic = Vec::new();
    raw.by_ref().take(4).read_to_end(&mut magic)?;
    let whole = Cursor::new(magic.clone()).chain(raw);
    Ok(match magic[..] {
        _ if magic.starts_with(&GZIP_MAGIC) => {
            let members = Gunzip::new(BufReader::with_capacity(BUFFER, whole));
            (Box::new(Unpacked::new(members)), Compression::Gzip)
        }
        // A frame, or the skippable frame that a parallel compressor starts with.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            let mut decoder = zstd::Decoder::with_buffer(BufReader::with_capacity(BUFFER, whole))?;
            decoder.window_log_max(LARGEST_ZSTD_WINDOW_LOG)?;
            (Box::new(Unpacked::new(decoder)), Compression::Zstd)
        }
        _ => (Box::new(whole), Compression::None),
    })
}

/// A decoder that names its failures. It is always asked for the same amount, so that what comes before a failure does
/// not depend on the size of the blocks, and so not on the number of threads.
pub(super) struct Unpacked<D>(BufReader<D>);

impl<D: Read> Unpacked<D> {
    pub(super) fn new(decoder: D) -> Unpacked<D> {
        Unpacked(BufReader::with_capacity(BUFFER, decoder))
    }
}

impl<D: Read> Read for Unpacked<D> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = self.0.fill_buf().map_err(as_damage)?.read(out)?;
        self.0.consume(length);
        Ok(length)
    }
}

/// Decoders differ in the kinds of their errors. The library takes these two for data that is cut off or damaged.
fn as_damage(error: io::Error) -> io::Error {
    let is_known = error.raw_os_error().is_some() || error.kind() == ErrorKind::UnexpectedEof;
    if is_known { error } else { ErrorKind::InvalidInput.into() }
}
