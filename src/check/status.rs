use std::fmt;

/// The worst that a [`Report`](super::Report) holds. They are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    /// No rule fired.
    Ok,
    /// The FEN can be read, but is impossible or oddly spelled.
    Warning,
    /// The FEN cannot be read, or a denied rule fired.
    Error,
}

impl Status {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Status::Ok => "ok",
            Status::Warning => "warning",
            Status::Error => "error",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
