//! From the arguments to streams of bytes.

mod archive;
mod arguments;
mod clash;
mod decompress;
mod handle;
mod outcome;
mod source;
mod walk;

pub(super) use archive::is_archive;
pub(super) use arguments::{Inputs, resolve, standard_input};
pub(super) use clash::Reserved;
pub(super) use decompress::Compression;
pub(super) use handle::{Contents, Handle, Opened};
pub(super) use outcome::{InputOutcome, LeftOut, survey};
pub(super) use source::Input;
pub(super) use walk::{Reach, Walk, has_directory};
