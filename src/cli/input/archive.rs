//! The members of a zip archive. They are read, and never written.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

use super::decompress::{Stream, Unpacked};
use crate::records::Error;

const MAGIC: &[u8] = b"PK\x03\x04";
/// The members by which Office and OpenDocument files are known.
const DOCUMENT_MARKS: [&str; 2] = ["[Content_Types].xml", "META-INF/manifest.xml"];

pub(in crate::cli) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// The index and the name of each file in it.
    pub(in crate::cli) members: Vec<(usize, String)>,
}

impl Archive {
    pub(in crate::cli) fn is_at(path: &Path) -> bool {
        let mut magic = [0; MAGIC.len()];
        path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == MAGIC
    }

    /// What would fail for member after member is found here, so that it gets one message.
    pub(in crate::cli) fn open(path: &Path) -> Result<Archive, Error> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path).map_err(Error::Read)?)).map_err(in_words)?;
        if DOCUMENT_MARKS.iter().any(|mark| zip.index_for_name(mark).is_some()) {
            return Err(Error::NotText("this is a spreadsheet or a document; save it as CSV or text first"));
        }
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let member = zip.by_index_raw(index).map_err(in_words)?;
            if member.encrypted() {
                return Err(Error::Refused("this zip archive is encrypted; unzip it first"));
            }
            let name = String::from_utf8_lossy(member.name_raw()).into_owned();
            if !member.is_dir() && !name.starts_with("__MACOSX/") {
                members.push((index, name));
            }
        }
        if members.iter().any(|(_, name)| name.to_ascii_lowercase().ends_with(".zip")) {
            return Err(Error::Refused(
                "this zip archive holds another, which is not opened; unzip the outer one first",
            ));
        }
        Ok(Archive { zip, members })
    }

    pub(super) fn member(&mut self, index: usize) -> Result<Stream<'_>, Error> {
        Ok(Box::new(Unpacked::new(self.zip.by_index(index).map_err(in_words)?)))
    }
}

fn in_words(failure: ZipError) -> Error {
    match failure {
        ZipError::Io(failure) if failure.raw_os_error().is_some() => Error::Read(failure),
        ZipError::Io(_) | ZipError::InvalidArchive(_) => {
            Error::Refused("this zip archive is cut off or damaged, so its list of files cannot be read")
        }
        _ => Error::Refused("this zip archive is packed in a way that is not read here; unzip it first"),
    }
}
