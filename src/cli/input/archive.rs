//! The members of a zip archive. They are read, and never written.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::decompress::{Stream, Unpacked};
use crate::cli::problem::{Problem, ZipProblem};
use crate::records::{Failure, FileFormat};

const MAGIC: &[u8] = b"PK\x03\x04";
/// The members by which Office and OpenDocument files are known.
const DOCUMENT_MARKS: [&str; 2] = ["[Content_Types].xml", "META-INF/manifest.xml"];
const METHODS_READ: [CompressionMethod; 2] = [CompressionMethod::STORE, CompressionMethod::DEFLATE];
const OTHER_METHODS: [(CompressionMethod, &str); 6] = [
    (CompressionMethod::BZIP2, "bzip2"),
    (CompressionMethod::LZMA, "LZMA"),
    (CompressionMethod::XZ, "xz"),
    (CompressionMethod::ZSTD, "zstd"),
    (CompressionMethod::DEFLATE64, "Deflate64"),
    (CompressionMethod::PPMD, "PPMd"),
];

pub(in crate::cli) fn is_archive(path: &Path) -> bool {
    let mut magic = [0; MAGIC.len()];
    path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == MAGIC
}

pub(super) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// The index and the name of each file in it.
    pub(super) members: Vec<(usize, String)>,
}

impl Archive {
    /// What would fail for member after member is found here, so that it gets one message.
    pub(super) fn open(path: &Path) -> Result<Archive, Problem> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path).map_err(Failure::Read)?)).map_err(problem_of)?;
        if DOCUMENT_MARKS.iter().any(|mark| zip.index_for_name(mark).is_some()) {
            return Err(Failure::NotText(FileFormat::Office).into());
        } else if zip.has_duplicate_names() {
            return Err(Problem::Zip(ZipProblem::RepeatedName));
        }
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let member = zip.by_index_raw(index).map_err(problem_of)?;
            // Many programs write UTF-8 without saying so. Any other name is in the format's own code page.
            let name = str::from_utf8(member.name_raw()).map_or_else(|_| member.name(), |name| Ok(name.into()));
            let (name, method) = (name.map_err(problem_of)?.into_owned(), member.compression());
            if member.is_dir() || name.starts_with("__MACOSX/") {
                continue;
            } else if member.encrypted() {
                return Err(Problem::Zip(ZipProblem::Encrypted));
            } else if !METHODS_READ.contains(&method) {
                let known = OTHER_METHODS.into_iter().find(|&(other, _)| other == method);
                return Err(Problem::Zip(ZipProblem::Method(known.map(|(_, name)| name))));
            } else if name.to_ascii_lowercase().ends_with(".zip") {
                return Err(Problem::Zip(ZipProblem::Nested));
            }
            members.push((index, name));
        }
        Ok(Archive { zip, members })
    }

    pub(super) fn member(&mut self, index: usize) -> Result<Stream<'_>, Problem> {
        Ok(Box::new(Unpacked::new(self.zip.by_index(index).map_err(problem_of)?)))
    }
}

fn problem_of(error: ZipError) -> Problem {
    match error {
        ZipError::Io(error) if error.raw_os_error().is_some() => Failure::Read(error).into(),
        ZipError::Io(_) | ZipError::InvalidArchive(_) => Problem::Zip(ZipProblem::Damaged),
        _ => Problem::Zip(ZipProblem::Method(None)),
    }
}
