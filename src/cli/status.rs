//! How the program ends.

use std::io;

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
    Failed(String),
}

impl Stop {
    pub(super) fn failed(why: impl Into<String>) -> Stop {
        Stop::Failed(why.into())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::PipeClosed(Status::Clean),
            _ => Stop::Failed(format!("cannot write: {error}")),
        }
    }
}
