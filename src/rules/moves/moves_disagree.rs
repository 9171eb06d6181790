use crate::chess::Square;
use crate::chess::bitboard::set_of;
use crate::fen::{Convention, Fen, FieldName};
use crate::game::respell;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Squares};
use crate::text::{Span, list};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "moves-disagree",
    group: Group::Moves,
    summary: "moves that lead to another position than their FEN",
    explanation: "In an opening table the moves lead from the start to the row's FEN. Where they lead elsewhere, a move is \
                  mistyped or the FEN belongs to another row. The en-passant convention and the spelling of castling \
                  rights are no disagreement. Nor is a clock of 0 or a move number of 1, which a writer that does not \
                  count puts there.",
    fix: "None.",
    bad: "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1,1. d3",
    good: "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1,1. d4",
};

cases! {
    MovesDisagree {
        Elsewhere "elsewhere" { fields: Vec<FieldName>, squares: Squares, reached: String }
    }
}

/// The finding for the moves in `span`, if they have `reached` another record than the `written` one. `has_counter` says
/// which counters are written.
pub(crate) fn check(
    written: &Fen,
    has_counter: impl Fn(FieldName) -> bool,
    reached: &Fen,
    span: Span,
) -> Option<Diagnostic> {
    let differences = [
        (FieldName::Placement, written.board != reached.board),
        (FieldName::Side, written.side != reached.side),
        (FieldName::Castling, written.castling_rooks() != reached.castling_rooks()),
        (FieldName::EnPassant, written.capture_square() != reached.capture_square()),
        (FieldName::Halfmove, has_counter(FieldName::Halfmove) && ![0, reached.halfmove].contains(&written.halfmove)),
        (FieldName::Fullmove, has_counter(FieldName::Fullmove) && ![1, reached.fullmove].contains(&written.fullmove)),
    ];
    let fields: Vec<FieldName> =
        differences.into_iter().filter(|&(_, differs)| differs).map(|(field, _)| field).collect();
    fields.first()?;
    let all = (0..64).map(Square::from_index);
    let squares = set_of(all.filter(|&square| written.board.piece_at(square) != reached.board.piece_at(square)));
    let reached = respell(reached, Convention::Legal).to_string();
    Some(
        Diagnostic::new(MovesDisagree::Elsewhere { fields, squares: Squares(squares), reached }, span).marking(squares),
    )
}

impl MovesDisagree {
    /// More squares than this are another position altogether, and naming them would not help.
    pub(crate) const MOST_SQUARES_NAMED: u32 = 6;

    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let Self::Elsewhere { fields, squares, reached } = self;
        let name = |field: &FieldName| match field {
            FieldName::Placement if squares.0.count_ones() <= Self::MOST_SQUARES_NAMED => {
                format!("placement ({squares})")
            }
            _ => field.words().to_owned(),
        };
        let fields = list(fields.iter().map(name), "and");
        say!(
            "these moves do not lead to the FEN beside them: it differs in the {fields}",
            "they lead elsewhere",
            "correct the moves or the FEN; the moves lead to `{reached}`",
        )
    }
}
