//! Telling FENs from paths among the arguments.

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::Path;

use super::source::Input;
use crate::cli::problem::Usage;
use crate::cli::status::Stop;
use crate::grammar::{Escapes, Parsed};
use crate::packaging::{self, resemblance};
use crate::text::Span;

#[derive(clap::Args)]
pub(in crate::cli) struct Inputs {
    /// A FEN, a file, a directory, or `-` for standard input, which is the default
    #[arg(value_name = "INPUT", allow_negative_numbers = true, value_hint = clap::ValueHint::AnyPath)]
    pub(in crate::cli) given: Vec<OsString>,
    /// Take TEXT as a FEN, whatever it looks like
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(in crate::cli) fen: Vec<OsString>,
}

impl Inputs {
    pub(in crate::cli) fn text(fen: &str) -> Inputs {
        Inputs { given: Vec::new(), fen: vec![fen.into()] }
    }

    pub(in crate::cli) fn is_empty(&self) -> bool {
        self.given.is_empty() && self.fen.is_empty()
    }
}

pub(in crate::cli) fn resolve(inputs: &Inputs, stdin_name: Option<&Path>) -> Result<Vec<Input>, Stop> {
    if inputs.is_empty() {
        return standard_input(stdin_name);
    }
    let mut texts = 0;
    let mut numbered = |text: String| {
        texts += 1;
        Input::Text { text, number: texts }
    };
    let mut resolved = inputs.fen.iter().map(|text| utf8(text).map(&mut numbered)).collect::<Result<Vec<_>, _>>()?;
    let mut words = inputs.given.iter().cloned().peekable();
    while let Some(word) = words.next() {
        let is_command = word == "position" && words.peek().is_some_and(follows_position);
        if word == "-" {
            resolved.push(Input::Stdin(stdin_name.map(Path::to_owned)));
        } else if !is_command && (Path::new(&word).exists() || !is_fen(&word)) {
            resolved.push(Input::Named(word.into()));
        } else {
            // A FEN typed without quotes comes as a word for each field.
            let mut text = utf8(&word)?;
            let unquoted = !text.contains([' ', '_', '%']) && !text.is_empty();
            while let Some(field) = words.next_if(|next| is_command || unquoted && is_field(next, &text)) {
                text = format!("{text} {}", utf8(&field)?);
            }
            resolved.push(numbered(text));
        }
    }
    Ok(resolved)
}

/// The input where none is named.
pub(in crate::cli) fn standard_input(name: Option<&Path>) -> Result<Vec<Input>, Stop> {
    if io::stdin().is_terminal() {
        return Err(Stop::because(Usage::NoInput));
    }
    Ok(vec![Input::Stdin(name.map(Path::to_owned))])
}

fn utf8(word: &OsStr) -> Result<String, Stop> {
    let text = str::from_utf8(word.as_encoded_bytes());
    text.map(str::to_owned).map_err(|error| Stop::because(Usage::NotUtf8(error.valid_up_to() + 1)))
}

fn follows_position(word: &OsString) -> bool {
    word.eq_ignore_ascii_case("fen")
        || word == "startpos"
        || resemblance::board_slashes(word.as_encoded_bytes(), Escapes::None) == Some(7)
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
    packaged
        || words == 0
        || bytes.len() > Parsed::LONGEST
        || like_a_fen && !named_like_a_file
        || packaging::is_wrapped(bytes)
}

fn is_field(word: &OsString, so_far: &str) -> bool {
    let complete = so_far.split(' ').count() >= 6;
    let another_input = word.as_encoded_bytes().contains(&b'/')
        || (complete || word.len() > 4) && (word == "-" || Path::new(word).exists());
    !another_input
}
