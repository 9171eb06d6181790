//! Well-formed FENs that no game reaches.
//!
//! Each is a position of a legal game with one change that breaks its rule by construction. The change may break a
//! second rule by accident, so the result is checked, and kept only if it has no other warning.

mod history;
mod position;

use super::{Dice, Game};
use crate::check::{Options, check_with};
use crate::chess::{Bitboard, Square, Variant};
use crate::fen::Fen;
use crate::game::Playable;
use crate::rules::{Group, Rule};

/// A well-formed FEN, and the one `position` or `history` rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impossible {
    /// The FEN.
    pub fen: Fen,
    /// The rule of every warning that it gets, under the variant for which it was made.
    pub rule: Rule,
    /// The rule's group: engines refuse a `position` fault, and most can play on from a `history` one.
    pub group: Group,
}

/// Makes the change, or gives `None` where this position has no room for it.
type Change = fn(&mut Draft<'_>) -> Option<()>;

const IN_BOTH_VARIANTS: &[(Rule, Change)] = &[
    (Rule::MissingKing, position::remove_a_king),
    (Rule::ExtraKing, position::add_a_king),
    (Rule::BackRankPawn, position::put_a_pawn_on_a_back_rank),
    (Rule::TooMuchMaterial, position::add_too_many_men),
    (Rule::CastlingWithoutKing, position::give_a_moved_king_a_right),
    (Rule::CastlingWithoutRook, position::remove_a_castling_rook),
    (Rule::CastlingConflict, position::give_one_wing_two_rights),
    (Rule::OpponentInCheck, position::attack_the_waiting_king),
    (Rule::ImpossibleEnPassant, position::name_a_square_without_a_push),
    (Rule::ImpossibleCheck, history::check_with_two_short_range_men),
    (Rule::NoLastMove, history::push_a_pawn_into_a_check),
    (Rule::ImpossiblePawns, history::crowd_the_pawns),
];

/// These rules need to know where each piece started.
const IN_STANDARD_CHESS: &[(Rule, Change)] =
    &[(Rule::StrandedPiece, history::shut_in_a_bishop), (Rule::WrongSideToMove, history::lose_a_tempo_with_knights)];

pub(super) fn impossible(variant: Variant, dice: &mut Dice) -> Impossible {
    let (rule, change) = match variant {
        Variant::Standard => dice.pick(&[IN_BOTH_VARIANTS, IN_STANDARD_CHESS].concat()),
        Variant::Chess960 => dice.pick(IN_BOTH_VARIANTS),
    };
    let attempt = |dice: &mut Dice| {
        let fen = Game::random(variant, dice).end().clone();
        let mut draft = Draft { fen: Fen { en_passant: None, ..fen }, variant, dice };
        change(&mut draft)?;
        breaks_only(rule, &draft.fen, variant).then_some(draft.fen)
    };
    // A tape may have run out, and would then fail in the same way for ever. So later attempts draw from a seed.
    let mut seeded = Dice::Seeded(dice.any().into());
    let mut made = attempt(dice);
    loop {
        match made {
            Some(fen) => return Impossible { fen, rule, group: rule.group() },
            None => made = attempt(&mut seeded),
        }
    }
}

fn breaks_only(rule: Rule, fen: &Fen, variant: Variant) -> bool {
    let text = fen.to_string();
    let report = check_with(&text, &Options::new().variant(variant));
    !report.diagnostics().is_empty() && report.diagnostics().iter().all(|found| found.rule() == rule)
}

/// A position that is being changed.
struct Draft<'a> {
    fen: Fen,
    variant: Variant,
    dice: &'a mut Dice,
}

impl Draft<'_> {
    fn vacant_square(&mut self, among: Bitboard) -> Option<Square> {
        self.dice.square(among & !self.fen.board.occupied())
    }

    /// Moves one of `men` to a vacant square of `targets`, and gives that square.
    fn relocate(&mut self, men: Bitboard, targets: Bitboard) -> Option<Square> {
        let (from, to) = (self.dice.square(men)?, self.vacant_square(targets)?);
        self.fen.board.put(to, self.fen.board.piece_at(from)?);
        self.remove(from.bit());
        Some(to)
    }

    /// Takes `men` off the board, with the castling rights that they held.
    fn remove(&mut self, men: Bitboard) {
        self.fen.board.clear(men);
        self.fen.castling = Playable::new(&self.fen, self.variant).fen().castling;
    }
}
