//! From the arguments to streams of bytes.

mod archive;
mod arguments;
mod clash;
mod decompress;
mod handle;
mod source;
mod walk;

pub(super) use archive::Archive;
pub(super) use arguments::{resolve, standard_input};
pub(super) use clash::Reserved;
pub(super) use decompress::Compression;
pub(super) use handle::{Handle, Opened};
pub(super) use source::Input;
pub(super) use walk::{Walk, has_directory};
