//! The `syntax` rules, a file each.

pub(super) mod adjacent_digits;
pub(super) mod extra_field;
pub(super) mod field_order;
pub(super) mod invalid_castling;
pub(super) mod invalid_counter;
pub(super) mod invalid_en_passant;
pub(super) mod invalid_piece;
pub(super) mod invalid_separator;
pub(super) mod invalid_side;
pub(super) mod invisible_character;
pub(super) mod lookalike_character;
pub(super) mod missing_field;
pub(super) mod rank_count;
pub(super) mod rank_length;
pub(super) mod record_too_long;
pub(super) mod trailing_text;
pub(super) mod unsupported_variant;

pub(crate) use adjacent_digits::AdjacentDigits;
pub(crate) use extra_field::ExtraField;
pub(crate) use field_order::FieldOrder;
pub(crate) use invalid_castling::InvalidCastling;
pub(crate) use invalid_counter::InvalidCounter;
pub(crate) use invalid_en_passant::InvalidEnPassant;
pub(crate) use invalid_piece::InvalidPiece;
pub(crate) use invalid_separator::InvalidSeparator;
pub(crate) use invalid_side::InvalidSide;
pub(crate) use invisible_character::InvisibleCharacter;
pub(crate) use lookalike_character::LookalikeCharacter;
pub(crate) use missing_field::MissingField;
pub(crate) use rank_count::RankCount;
pub(crate) use rank_length::RankLength;
pub(crate) use record_too_long::RecordTooLong;
pub(crate) use trailing_text::TrailingText;
pub(crate) use unsupported_variant::UnsupportedVariant;

impl super::Diagnostic {
    /// Whether it is about the text around a record that can be read, where no fix reaches.
    pub(crate) fn is_about_packaging(&self) -> bool {
        use super::Fault;
        matches!(
            self.fault,
            Fault::InvalidPiece(InvalidPiece::NoFenKeyword {})
                | Fault::TrailingText(TrailingText::NoMovesKeyword {})
                | Fault::LookalikeCharacter(LookalikeCharacter::CurlyQuotes {})
                | Fault::IllegalMove(_)
        )
    }
}
