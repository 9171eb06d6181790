use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Advice, Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "record-too-long",
    group: Group::Syntax,
    summary: "a FEN of more than 1,024 bytes",
    explanation: "No FEN is longer than 103 bytes. Text ten times that is something else, and is not examined.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/4P3/4K3{1024 spaces}w - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    RecordTooLong {
        TooLong "length" { limit: u32 }
    }
}

impl RecordTooLong {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::TooLong { limit } => say!(
                "the text is over {limit} bytes, too long for a FEN",
                "starts here",
                "put each FEN on a line of its own",
            )
            .advising(Advice::ReadAsText),
        }
    }
}
