/// One of the six fields of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FieldName {
    /// The men on the board, from rank 8 down.
    Placement,
    /// The side to move.
    Side,
    /// The castling rights.
    Castling,
    /// The square that a pawn has just passed over.
    EnPassant,
    /// The half-moves since the last capture or pawn move.
    Halfmove,
    /// The move number.
    Fullmove,
}

impl FieldName {
    /// The six, in the order that a FEN writes them.
    pub const ALL: [FieldName; 6] = [
        FieldName::Placement,
        FieldName::Side,
        FieldName::Castling,
        FieldName::EnPassant,
        FieldName::Halfmove,
        FieldName::Fullmove,
    ];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["placement", "side", "castling", "en_passant", "halfmove", "fullmove"][self as usize]
    }

    /// Its name in a sentence.
    pub(crate) const fn words(self) -> &'static str {
        ["placement", "side to move", "castling rights", "en-passant square", "half-move clock", "move number"]
            [self as usize]
    }
}
