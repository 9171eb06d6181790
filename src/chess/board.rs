use super::bitboard::squares;
use super::{Bitboard, Color, Piece, Role, Square, Wing, attacks};

/// Any arrangement of men on the 64 squares, possible or not. It displays as a FEN's first field, and parses from one.
///
/// ```
/// use fenlint::{Board, Piece};
///
/// let mut board: Board = "4k3/8/8/8/8/8/8/4K3".parse()?;
/// board.set("e2".parse()?, Piece::from_letter('P'));
/// assert_eq!(board.to_string(), "4k3/8/8/8/8/8/4P3/4K3");
/// # Ok::<(), fenlint::InvalidValue>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
}

/// Of two men for one square, the later stays.
impl FromIterator<(Square, Piece)> for Board {
    fn from_iter<I: IntoIterator<Item = (Square, Piece)>>(men: I) -> Board {
        let mut board = Board::EMPTY;
        men.into_iter().for_each(|(square, piece)| board.put(square, piece));
        board
    }
}

impl Board {
    /// The board with no men.
    pub const EMPTY: Board = Board { by_role: [0; 6], by_color: [0; 2] };

    /// The man on `square`, if there is one.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        // A bit for each role, since a search for the right one ends where no processor can predict.
        let roles =
            Role::ALL.into_iter().fold(0, |bits, role| bits | (self.role(role) >> square.index() & 1) << role as u8);
        let role = *Role::ALL.get(roles.trailing_zeros() as usize)?;
        Some(role.of(if self.color(Color::White) & square.bit() != 0 { Color::White } else { Color::Black }))
    }

    /// Every man with its square, from a1, b1 and so on to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        squares(self.occupied()).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Puts `piece` on `square` in place of whatever stood there, or empties the square.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        match piece {
            Some(piece) => self.put(square, piece),
            None => self.clear(square.bit()),
        }
    }

    /// A man's four-bit code: 1 to 6 for its role, plus 8 if it is black. An empty square is 0.
    pub(crate) const fn code(piece: Piece) -> u8 {
        piece.role as u8 + 1 + 8 * piece.color as u8
    }

    /// The board whose squares have these bits of their [`code`](Board::code), lowest first.
    pub(crate) const fn from_planes([one, two, four, black]: [Bitboard; 4]) -> Board {
        Board {
            by_role: [one & !two & !four, two & !one & !four, one & two, four & !one & !two, four & one, four & two],
            by_color: [(one | two | four) & !black, black],
        }
    }

    pub(crate) const fn planes(&self) -> [Bitboard; 4] {
        let [pawn, knight, bishop, rook, queen, king] = self.by_role;
        [pawn | bishop | queen, knight | bishop | king, rook | queen | king, self.by_color[1]]
    }

    /// The squares on which `other` differs.
    pub(crate) fn differences(&self, other: &Board) -> Bitboard {
        self.planes().into_iter().zip(other.planes()).fold(0, |all, (own, others)| all | (own ^ others))
    }

    pub(crate) const fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    pub(crate) const fn color(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    pub(crate) const fn men(&self, color: Color, role: Role) -> Bitboard {
        self.color(color) & self.role(role)
    }

    pub(crate) const fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    pub(crate) fn clear(&mut self, set: Bitboard) {
        self.by_role.iter_mut().chain(&mut self.by_color).for_each(|men| *men &= !set);
    }

    /// Puts `piece` on `square`, in place of whatever stood there.
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.clear(square.bit());
        self.by_role[piece.role as usize] |= square.bit();
        self.by_color[piece.color as usize] |= square.bit();
    }

    /// The men of colour `by` that attack `square`.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: Square, by: Color) -> Bitboard {
        self.attackers_through(square, by, self.occupied())
    }

    /// The same, where only the squares of `occupied` block a line.
    #[inline(always)]
    pub(crate) fn attackers_through(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let queens = self.role(Role::Queen);
        self.color(by)
            & (attacks::rook(square, occupied) & (self.role(Role::Rook) | queens)
                | attacks::bishop(square, occupied) & (self.role(Role::Bishop) | queens)
                | attacks::knight(square) & self.role(Role::Knight)
                | attacks::king(square) & self.role(Role::King)
                | attacks::pawns(!by, square.bit()) & self.role(Role::Pawn))
    }

    /// Whether the way is clear for the king and the rook on these squares, and the king's way is not attacked.
    pub(crate) fn can_castle(&self, color: Color, king: Square, rook: Square) -> bool {
        let (king_to, rook_to) = Wing::of(king, rook).castled(color);
        let path = attacks::stretch(king, king_to);
        let others = self.occupied() & !king.bit() & !rook.bit();
        (path | attacks::stretch(rook, rook_to)) & others == 0
            && squares(path).all(|square| self.attackers(square, !color) == 0)
            && self.attackers_through(king_to, !color, others | rook_to.bit()) == 0
    }

    /// The men that attack any king of `color`.
    pub(crate) fn checkers(&self, color: Color) -> Bitboard {
        squares(self.men(color, Role::King)).fold(0, |all, king| all | self.attackers(king, !color))
    }
}
