//! Random legal games that lean towards the rare moves.

use super::Dice;
use crate::chess::bitboard::beside;
use crate::chess::{Color, Role, Variant, Wing};
use crate::fen::Fen;
use crate::game::{Move, MoveKind, Playable, chess960_array, standard_start, start_from};

/// The most half-moves of a game.
const LONGEST: usize = 240;
/// The seventy-five-move rule ends a game at this clock.
const LAST_CLOCK: u32 = 150;
/// The number of the standard array among the 960.
const STANDARD_NUMBER: usize = 518;

/// A legal game, from a starting position.
#[derive(Clone, Debug)]
pub struct Game {
    variant: Variant,
    start: Playable,
    moves: Vec<Move>,
    end: Playable,
}

impl Game {
    /// The position before the first move.
    pub fn start(&self) -> &Fen {
        self.start.fen()
    }

    /// The position after the last move.
    pub fn end(&self) -> &Fen {
        self.end.fen()
    }

    /// The position after each move. Each names the square after every double push.
    pub fn positions(&self) -> impl Iterator<Item = Fen> {
        self.moves.iter().scan(self.start.clone(), |position, &played| {
            position.play(played);
            Some(position.fen().clone())
        })
    }

    /// The moves as UCI writes them: castling is `e1g1` in standard chess, and the king takes its rook in Chess960.
    pub fn uci_moves(&self) -> impl Iterator<Item = String> {
        self.moves.iter().map(|&played| uci_text(played, self.variant))
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn random(variant: Variant, dice: &mut Dice) -> Game {
        let start = match variant {
            Variant::Standard => standard_start(),
            Variant::Chess960 => {
                let array = chess960_array(STANDARD_NUMBER + dice.below(960));
                start_from(array, array)
            }
        };
        let start = Playable::new(&start, variant);
        let longest = dice.pick(&[LONGEST / 6, LONGEST / 2, LONGEST]);
        Game { variant, end: start.clone(), start, moves: Vec::new() }.continued(longest, dice)
    }

    /// This game with up to `most` more half-moves.
    fn continued(mut self, most: usize, dice: &mut Dice) -> Game {
        for _ in 0..dice.below(most + 1) {
            let Some(chosen) = random_move(&self.end, dice).filter(|_| !self.is_drawn()) else { break };
            self.play(chosen);
            // A chance to capture en passant lasts one move, so few games would end on it by luck.
            if self.end().capture_square().is_some() && dice.below(8) == 0 {
                break;
            }
        }
        self
    }

    fn play(&mut self, legal: Move) {
        self.moves.push(legal);
        self.end.play(legal);
    }

    fn is_drawn(&self) -> bool {
        self.end().halfmove >= LAST_CLOCK
    }
}

/// The games to try in place of one that fails a test. Each has the same start, and fewer moves.
#[cfg(feature = "proptest")]
impl Game {
    /// This game cut off after each of its moves, the shortest first.
    pub(crate) fn beginnings(self) -> impl Iterator<Item = Game> {
        (0..self.moves.len()).filter_map(move |kept| self.with_moves(&self.moves[..kept]))
    }

    /// This game without one move of each side, wherever the others stay legal. The closest pairs come first.
    pub(crate) fn without_a_pair(self) -> impl Iterator<Item = Game> {
        let length = self.moves.len();
        let odd_distances = (1..length).step_by(2);
        let pairs = odd_distances.flat_map(move |distance| (distance..length).map(move |at| (at - distance, at)));
        pairs.filter_map(move |(earlier, later)| {
            let mut moves = self.moves.clone();
            moves.remove(later);
            moves.remove(earlier);
            self.with_moves(&moves)
        })
    }

    /// New games without end, since most moves cannot be taken out of a game.
    pub(crate) fn shorter_games(self) -> impl Iterator<Item = Game> {
        let mut dice = Dice::Seeded(self.moves.len() as u64);
        std::iter::from_fn(move || Some(self.with_moves(&[])?.continued(self.moves.len().checked_sub(1)?, &mut dice)))
    }

    /// The game of these moves from the same start, if they are legal.
    fn with_moves(&self, moves: &[Move]) -> Option<Game> {
        let mut game = Game { moves: Vec::new(), end: self.start.clone(), start: self.start.clone(), ..*self };
        for &wanted in moves {
            let is_legal = game.end.candidates().any(|candidate| candidate == wanted) && game.end.is_legal(wanted);
            if !is_legal || game.is_drawn() {
                return None;
            }
            game.play(wanted);
        }
        Some(game)
    }
}

/// One of [`Game::uci_moves`].
pub(crate) fn uci_text(Move { from, to, kind, .. }: Move, variant: Variant) -> String {
    match kind {
        MoveKind::Promotion(role) => format!("{from}{to}{}", role.of(Color::Black).letter()),
        MoveKind::Castling if variant == Variant::Standard => {
            let mover = if from.rank() == Color::White.rank(0) { Color::White } else { Color::Black };
            let (king_to, _) = Wing::of(from, to).castled(mover);
            format!("{from}{king_to}")
        }
        _ => format!("{from}{to}"),
    }
}

/// Draws candidates by their weight until one is legal.
pub(crate) fn random_move(position: &Playable, dice: &mut Dice) -> Option<Move> {
    let mut candidates: Vec<Move> = position.candidates().collect();
    let mut weights: Vec<usize> = candidates.iter().map(|&candidate| weight(position.fen(), candidate)).collect();
    loop {
        let index = dice.weighted(&weights)?;
        weights.swap_remove(index);
        let candidate = candidates.swap_remove(index);
        if position.is_legal(candidate) {
            return Some(candidate);
        }
    }
}

/// How likely a move is to be chosen. The weights favour castling, en passant and promotion, and what leads to them.
fn weight(fen: &Fen, candidate: Move) -> usize {
    const CASTLES: usize = 300;
    const CAPTURES_EN_PASSANT: usize = 200;
    const OFFERS_EN_PASSANT: usize = 80;
    const NEARS_PROMOTION: usize = 30;
    const CLEARS_THE_HOME_RANK: usize = 20;
    const ORDINARY: usize = 8;
    const LOSES_BOTH_RIGHTS: usize = 1;

    let Move { role, from, to, kind } = candidate;
    let may_castle = fen.castling.rights().any(|right| right.color() == fen.side);
    let lands_beside_a_pawn = beside(to.bit()) & fen.board.men(!fen.side, Role::Pawn) != 0;
    match (role, kind) {
        (_, MoveKind::Castling) => CASTLES,
        (_, MoveKind::EnPassant) => CAPTURES_EN_PASSANT,
        (_, MoveKind::Promotion(_)) => NEARS_PROMOTION,
        (Role::Pawn, _) if to.rank() == fen.side.rank(6) => NEARS_PROMOTION,
        (Role::Pawn, _) if candidate.is_double_push() && lands_beside_a_pawn => OFFERS_EN_PASSANT,
        (Role::King, _) if may_castle => LOSES_BOTH_RIGHTS,
        _ if may_castle && from.rank() == fen.side.rank(0) => CLEARS_THE_HOME_RANK,
        _ => ORDINARY,
    }
}
