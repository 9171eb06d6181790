//! Where the moves that come with a record are written. Nothing here reads or plays them.

use super::characters::escapes::Escapes;
use crate::game::MoveNotation;
use crate::text::Span;

/// How some moves stand to the position beside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lead {
    /// They are played one after another from it, as a puzzle's solution is.
    FromPosition,
    /// They lead to it from the start of a game, as those of an opening table do.
    ToPosition,
    /// Each is played from it alone, as the best moves of a test are.
    EachAlone,
    /// They go on from where its other moves end, as an engine's ponder move does. With no others, they are not played.
    AfterOthers,
}

impl Lead {
    /// Whether such moves are one line with a start of its own, so that they can be replayed.
    pub(crate) fn is_whole_line(self) -> bool {
        matches!(self, Lead::FromPosition | Lead::ToPosition)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moves {
    pub(crate) span: Span,
    pub(crate) notation: MoveNotation,
    pub(crate) lead: Lead,
    /// The escapes of the cell, the string or the operand that holds them, if one does. It may spell them as a list.
    pub(crate) cell: Option<Escapes>,
}

impl Moves {
    /// Those of a game or of a command.
    pub(crate) fn of_game(span: Span, notation: MoveNotation) -> Moves {
        Moves { span, notation, lead: Lead::FromPosition, cell: None }
    }

    /// UCI spells a move in a way that PGN movetext may too, so a cell may hold either.
    pub(crate) fn in_cell(span: Span, lead: Lead, escapes: Escapes) -> Moves {
        Moves { span, notation: MoveNotation::Pgn, lead, cell: Some(escapes) }
    }

    pub(crate) fn shifted(self, by: usize) -> Moves {
        Moves { span: self.span.shifted(by), ..self }
    }
}
