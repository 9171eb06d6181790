//! What a file's name suggests of its shape.

use crate::records::Shape;

const SOURCE_AND_PROSE: &str = "c cc cpp cxx h hh hpp cs dart ex exs go hs java js jsx mjs cjs kt lua m mm php pl py rb rs \
                                scala sh sql svelte swift ts tsx vue zig htm html md rst";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extension {
    Of(Shape),
    /// Source code or prose.
    Source,
    Unknown,
}

impl Extension {
    pub(super) fn of(name: &str) -> Extension {
        let name = name.to_ascii_lowercase();
        let unpacked = name.strip_suffix(".gz").or(name.strip_suffix(".zst")).unwrap_or(&name);
        match unpacked.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "csv" | "tsv" => Extension::Of(Shape::Csv),
            "json" | "jsonl" | "ndjson" => Extension::Of(Shape::Json),
            "pgn" => Extension::Of(Shape::Pgn),
            other if SOURCE_AND_PROSE.split(' ').any(|known| known == other) => Extension::Source,
            _ => Extension::Unknown,
        }
    }

    pub(super) fn suggests(self, shape: Shape) -> bool {
        self == Extension::Of(shape)
    }
}
