//! How the program ends.

use std::io;

use super::problem::{Complaint, Usage};
use crate::records::Failure;

/// In order of gravity. The number is the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Clean = 0,
    Found = 1,
    Failed = 2,
}

impl Status {
    pub(super) fn found_if(found: bool) -> Status {
        if found { Status::Found } else { Status::Clean }
    }
}

/// Why a run stopped early.
pub(super) enum Stop {
    /// Whoever read the output has gone, which is no fault.
    PipeClosed(Status),
    Because(Complaint),
}

impl Stop {
    pub(super) fn because(why: impl Into<Complaint>) -> Stop {
        Stop::Because(why.into())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::PipeClosed(Status::Clean),
            _ => Stop::because(Failure::Write(error)),
        }
    }
}

impl From<Usage> for Stop {
    fn from(usage: Usage) -> Stop {
        Stop::because(usage)
    }
}
