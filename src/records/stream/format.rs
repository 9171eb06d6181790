//! Files that are not text, told by their first bytes.

use std::ops::Range;

/// What a file is, if it is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum FileFormat {
    Image,
    Pdf,
    EmptyZip,
    Zip,
    Gzip,
    Zstd,
    Xz,
    Bzip2,
    Lz4,
    SevenZip,
    Rar,
    Tar,
    Parquet,
    Arrow,
    Sqlite,
    Office,
    Utf32,
    /// Anything else that is not text.
    Binary,
}

const SIGNATURES: [(&[u8], FileFormat); 19] = [
    (b"\x89PNG\r\n", FileFormat::Image),
    (b"\xff\xd8\xff", FileFormat::Image),
    (b"GIF87a", FileFormat::Image),
    (b"GIF89a", FileFormat::Image),
    (b"%PDF-", FileFormat::Pdf),
    (b"PK\x03\x04", FileFormat::Zip),
    (b"PK\x05\x06", FileFormat::EmptyZip),
    (b"\x1f\x8b", FileFormat::Gzip),
    (b"\x28\xb5\x2f\xfd", FileFormat::Zstd),
    (b"\xfd7zXZ\0", FileFormat::Xz),
    (b"\x04\x22\x4d\x18", FileFormat::Lz4),
    (b"7z\xbc\xaf\x27\x1c", FileFormat::SevenZip),
    (b"Rar!\x1a\x07", FileFormat::Rar),
    (b"PAR1", FileFormat::Parquet),
    (b"ARROW1", FileFormat::Arrow),
    (b"SQLite format 3\0", FileFormat::Sqlite),
    (b"\xd0\xcf\x11\xe0", FileFormat::Office),
    (b"\xff\xfe\0\0", FileFormat::Utf32),
    (b"\0\0\xfe\xff", FileFormat::Utf32),
];

/// Where a tar archive has its signature.
const TAR_MAGIC: Range<usize> = 257..262;

impl FileFormat {
    /// Each format, with its name in JSON.
    #[cfg(feature = "javascript")]
    pub(crate) const NAMES: [(FileFormat, &str); 18] = [
        (FileFormat::Image, "image"),
        (FileFormat::Pdf, "pdf"),
        (FileFormat::EmptyZip, "empty-zip"),
        (FileFormat::Zip, "zip"),
        (FileFormat::Gzip, "gzip"),
        (FileFormat::Zstd, "zstd"),
        (FileFormat::Xz, "xz"),
        (FileFormat::Bzip2, "bzip2"),
        (FileFormat::Lz4, "lz4"),
        (FileFormat::SevenZip, "seven-zip"),
        (FileFormat::Rar, "rar"),
        (FileFormat::Tar, "tar"),
        (FileFormat::Parquet, "parquet"),
        (FileFormat::Arrow, "arrow"),
        (FileFormat::Sqlite, "sqlite"),
        (FileFormat::Office, "office"),
        (FileFormat::Utf32, "utf32"),
        (FileFormat::Binary, "binary"),
    ];

    /// The format whose signature `head` starts with.
    pub(super) fn of(head: &[u8]) -> Option<FileFormat> {
        match head {
            [b'B', b'Z', b'h', b'1'..=b'9', block @ ..]
                if block.starts_with(b"1AY&SY") || block.starts_with(b"\x17rE8P\x90") =>
            {
                Some(FileFormat::Bzip2)
            }
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(FileFormat::Image),
            // With no byte-order mark.
            [b' '..=b'~', 0, 0, 0, b' '..=b'~', 0, 0, 0, b' '..=b'~', 0, 0, 0, ..]
            | [0, 0, 0, b' '..=b'~', 0, 0, 0, b' '..=b'~', 0, 0, 0, b' '..=b'~', ..] => Some(FileFormat::Utf32),
            _ if head.get(TAR_MAGIC) == Some(b"ustar") => Some(FileFormat::Tar),
            _ => SIGNATURES.iter().find(|(magic, _)| head.starts_with(magic)).map(|&(_, format)| format),
        }
    }

    /// Whether books and data sets are kept in it, so that leaving it out may leave out positions.
    pub(crate) fn may_hold_positions(self) -> bool {
        !matches!(self, FileFormat::Image | FileFormat::Pdf | FileFormat::EmptyZip | FileFormat::Binary)
    }

    /// What it is, and what to do.
    pub(crate) const fn english(self) -> &'static str {
        match self {
            FileFormat::Image => "this is an image, and only text is read; give the position's FEN",
            FileFormat::Pdf => "this is a PDF; save it as text first",
            FileFormat::EmptyZip => "this is an empty zip archive; give a text file",
            FileFormat::Zip => "this is a zip archive or a spreadsheet; unzip it, or save it as CSV",
            FileFormat::Gzip => "this is gzip data; decompress it first",
            FileFormat::Zstd => "this is zstd data; decompress it first",
            FileFormat::Xz => "this is xz data; decompress it with `xz -dc`",
            FileFormat::Bzip2 => "this is bzip2 data; decompress it with `bzip2 -dc`",
            FileFormat::Lz4 => "this is LZ4 data; decompress it with `lz4 -dc`",
            FileFormat::SevenZip => "this is a 7z archive; extract the file from it first",
            FileFormat::Rar => "this is a RAR archive; extract the file from it first",
            FileFormat::Tar => "this is a tar archive; extract the file from it first",
            FileFormat::Parquet => {
                "this is a Parquet file; export its FEN column as CSV first, or use fenlint's Python package"
            }
            FileFormat::Arrow => {
                "this is an Arrow file; export its FEN column as CSV first, or use fenlint's Python package"
            }
            FileFormat::Sqlite => "this is an SQLite database; export its FEN column as CSV first",
            FileFormat::Office => "this is a spreadsheet or another Office document; save it as CSV or text first",
            FileFormat::Utf32 => "this is UTF-32 text; save it as UTF-8 first",
            FileFormat::Binary => "this is binary data, not text; export its FENs as text first",
        }
    }
}
