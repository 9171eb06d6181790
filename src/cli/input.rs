//! Telling FENs from paths among the arguments, and opening each.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::Stop;
use super::args::Inputs;
use crate::grammar::{Parsed, resemblance};
use crate::packaging;
use crate::records::{Error, Reader, Settings, Shape};
use crate::text::Span;

pub(super) enum Input {
    Text(String),
    Path(PathBuf),
    Stdin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Compression {
    None,
    Gzip,
    Zstd,
}

pub(super) type Stream = Box<dyn Read + Send>;

pub(super) fn resolve(inputs: Inputs) -> Result<Vec<Input>, Stop> {
    if inputs.is_empty() && io::stdin().is_terminal() {
        return Err(Stop::Failed("no input: give a FEN or a file, or `-` to type into standard input".to_owned()));
    } else if inputs.is_empty() {
        return Ok(vec![Input::Stdin]);
    }
    let mut resolved = inputs.fen.iter().map(|text| utf8(text).map(Input::Text)).collect::<Result<Vec<_>, _>>()?;
    let mut words = inputs.given.into_iter().peekable();
    while let Some(word) = words.next() {
        let is_command = word == "position" && words.peek().is_some_and(|next| next == "fen");
        if word == "-" {
            resolved.push(Input::Stdin);
        } else if !is_command && (Path::new(&word).exists() || !is_fen(&word)) {
            resolved.push(Input::Path(word.into()));
        } else {
            // A FEN typed without quotes comes as a word for each field.
            let mut text = utf8(&word)?;
            let unquoted = !text.contains([' ', '_', '%']) && !text.is_empty();
            while let Some(field) = words.next_if(|next| is_command || unquoted && is_field(next, &text)) {
                text = format!("{text} {}", utf8(&field)?);
            }
            resolved.push(Input::Text(text));
        }
    }
    Ok(resolved)
}

fn utf8(word: &OsStr) -> Result<String, Stop> {
    let text = str::from_utf8(word.as_encoded_bytes());
    text.map(str::to_owned)
        .map_err(|error| Stop::Failed(format!("the FEN is not valid UTF-8 at byte {}", error.valid_up_to() + 1)))
}

fn is_fen(word: &OsStr) -> bool {
    let bytes = word.as_encoded_bytes();
    let (inner, escapes) = packaging::unwrap(bytes, Span::new(0, bytes.len()));
    let (text, packaged) = (inner.of(bytes), inner.len() < bytes.trim_ascii().len());
    let extension = Path::new(word).extension().map(OsStr::as_encoded_bytes);
    let named_like_a_file = extension
        .is_some_and(|it| it.first().is_some_and(u8::is_ascii_alphabetic) && it.iter().all(u8::is_ascii_alphanumeric));
    let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count();
    let like_a_fen = words >= 4 || resemblance::board_slashes(text, escapes).is_some();
    packaged || words == 0 || bytes.len() > Parsed::LONGEST || like_a_fen && !named_like_a_file
}

fn is_field(word: &OsString, so_far: &str) -> bool {
    let complete = so_far.split(' ').count() >= 6;
    let another_input = word.as_encoded_bytes().contains(&b'/')
        || (complete || word.len() > 4) && (word == "-" || Path::new(word).exists());
    !another_input
}

impl Input {
    pub(super) fn name(&self) -> String {
        match self {
            Input::Text(_) => "<argument>".to_owned(),
            Input::Path(path) => path.display().to_string(),
            Input::Stdin => "<stdin>".to_owned(),
        }
    }

    /// Opens this input. `number` stands for the line of a FEN among the arguments, and `progress` follows the bytes read.
    pub(super) fn open(
        &self,
        number: u64,
        settings: &Settings,
        progress: &ProgressBar,
    ) -> Result<(Reader<Stream>, Compression), Error> {
        let raw: Stream = match (self, settings.shape.unwrap_or(Shape::Fen)) {
            (Input::Text(text), shape @ (Shape::Fen | Shape::Epd)) => {
                return Ok((Reader::single(Box::new(io::empty()), text, number, shape), Compression::None));
            }
            (Input::Text(text), _) => Box::new(Cursor::new(format!("{text}\n"))),
            (Input::Path(path), _) => Box::new(open_file(path, progress)?),
            (Input::Stdin, _) => Box::new(io::stdin()),
        };
        let raw: Stream = if progress.is_finished() { raw } else { Box::new(progress.wrap_read(raw)) };
        let (stream, compression) = decompressed(raw).map_err(Error::Read)?;
        Ok((Reader::new(stream, settings)?, compression))
    }
}

fn open_file(path: &Path, progress: &ProgressBar) -> Result<File, Error> {
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::Refused("no such file (if this is meant as a FEN, put `--fen` before it)"),
        _ => Error::Read(error),
    })?;
    let metadata = file.metadata().map_err(Error::Read)?;
    if metadata.is_dir() {
        return Err(Error::Refused("this is a directory; name the files in it"));
    } else if metadata.is_file() {
        progress.set_length(metadata.len());
    }
    Ok(file)
}

fn decompressed(mut raw: Stream) -> io::Result<(Stream, Compression)> {
    let mut magic = Vec::new();
    raw.by_ref().take(4).read_to_end(&mut magic)?;
    let whole = Cursor::new(magic.clone()).chain(raw);
    Ok(match magic[..] {
        [0x1f, 0x8b, ..] => (Box::new(flate2::read::MultiGzDecoder::new(whole)), Compression::Gzip),
        // A frame, or the skippable frame that a parallel compressor starts with.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            (Box::new(zstd::Decoder::with_buffer(BufReader::with_capacity(1 << 17, whole))?), Compression::Zstd)
        }
        _ => (Box::new(whole), Compression::None),
    })
}
