//! Legal moves of standard chess. It favours plainness over speed: each move is played on a copy to test it.

use crate::chess::bitboard::{BACK_RANKS, squares};
use crate::chess::{Board, Color, Role, Square, Variant, Wing, attacks};
use crate::fen::{Castling, Fen};

/// Castling is the king's move of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) role: Role,
    pub(crate) from: Square,
    pub(crate) to: Square,
    /// What stands on `to` afterwards.
    pub(crate) becomes: Role,
}

impl Move {
    pub(crate) fn castles(self) -> bool {
        self.role == Role::King && self.from.file().abs_diff(self.to.file()) == 2
    }

    pub(crate) fn is_double_push(self) -> bool {
        self.role == Role::Pawn && self.from.rank().abs_diff(self.to.rank()) == 2
    }
}

pub(crate) fn start() -> Fen {
    let mut board = Board::EMPTY;
    let pieces =
        [Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King, Role::Bishop, Role::Knight, Role::Rook];
    for color in Color::ALL {
        for (file, role) in (0..8).zip(pieces) {
            board.put(Square::at(file, color.rank(0)), role.of(color));
            board.put(Square::at(file, color.rank(1)), Role::Pawn.of(color));
        }
    }
    Fen {
        board,
        side: Color::White,
        castling: Castling::from_letters(*b"KQkq"),
        en_passant: None,
        halfmove: 0,
        fullmove: 1,
    }
}

/// The moves that are legal but for leaving the king in check.
pub(crate) fn candidates(fen: &Fen) -> Vec<Move> {
    let Fen { board, side, .. } = fen;
    let (vacant, mut moves) = (!board.occupied(), Vec::with_capacity(64));
    for (from, piece) in board.pieces().filter(|(_, piece)| piece.color == *side) {
        let mut targets = attacks::of(piece, from, board.occupied()) & !board.color(*side);
        if piece.role == Role::Pawn {
            let single = side.forward(from.bit()) & vacant;
            targets &= !vacant | fen.en_passant.map_or(0, Square::bit);
            targets |= single | side.forward(single) & vacant & side.rank_mask(3);
        }
        for to in squares(targets) {
            let promotes = piece.role == Role::Pawn && to.bit() & BACK_RANKS != 0;
            let results = if promotes { &Role::ALL[1..5] } else { std::slice::from_ref(&piece.role) };
            moves.extend(results.iter().map(|&becomes| Move { role: piece.role, from, to, becomes }));
        }
    }
    let own = fen.castling.rights().filter(|right| right.color() == *side);
    for (king, rook) in own.filter_map(|right| right.holders(board, Variant::Standard).ok()) {
        if board.can_castle(*side, king, rook) {
            moves.push(Move {
                role: Role::King,
                from: king,
                to: Wing::of(king, rook).castled(*side).0,
                becomes: Role::King,
            });
        }
    }
    moves
}

/// The record after one of the [`candidates`], in the standard convention, if the move is legal.
pub(crate) fn play(fen: &Fen, step: Move) -> Option<Fen> {
    let (mut board, side) = (fen.board, fen.side);
    let resets_clock = step.role == Role::Pawn || board.occupied() & step.to.bit() != 0;
    board.clear(step.from.bit());
    board.put(step.to, step.becomes.of(side));
    if step.role == Role::Pawn && Some(step.to) == fen.en_passant {
        board.clear((!side).forward(step.to.bit()));
    } else if step.castles() {
        let wing = Wing::of(step.from, step.to);
        board.clear(wing.corner(side).bit());
        board.put(wing.castled(side).1, Role::Rook.of(side));
    }
    let kept = fen.castling.rights().filter(|right| right.holders(&board, Variant::Standard).is_ok());
    (board.checkers(side) == 0).then(|| Fen {
        board,
        side: !side,
        castling: Castling::from_letters(kept.map(|right| right.0)),
        en_passant: step.is_double_push().then(|| Square::at(step.to.file(), side.rank(2))),
        halfmove: if resets_clock { 0 } else { fen.halfmove + 1 },
        fullmove: fen.fullmove + side as u32,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn perft(fen: &Fen, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        candidates(fen).into_iter().filter_map(|step| play(fen, step)).map(|next| perft(&next, depth - 1)).sum()
    }

    /// The six positions of the Chess Programming Wiki's "Perft Results", with their published counts.
    #[test]
    fn perft_gives_the_published_counts() {
        assert_eq!(perft(&start(), 4), 197_281);
        for (fen, depth, nodes) in [
            ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
            ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
            ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
            ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
            ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89_890),
        ] {
            assert_eq!(perft(&fen.parse().unwrap(), depth), nodes, "{fen}");
        }
    }
}
