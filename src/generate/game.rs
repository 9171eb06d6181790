//! Random legal games that lean towards the rare moves.

use super::Dice;
use crate::chess::Role;
use crate::chess::bitboard::beside;
use crate::fen::Fen;
use crate::game::moves::{self, Move};

const LONGEST: usize = 240;
/// The seventy-five-move rule ends a game at this clock.
const LAST_CLOCK: u32 = 150;

#[derive(Clone)]
pub(crate) struct Game {
    moves: Vec<Move>,
    pub(crate) end: Fen,
}

impl Game {
    pub(crate) fn random(dice: &mut Dice) -> Game {
        let longest = dice.pick(&[LONGEST / 6, LONGEST / 2, LONGEST]);
        Game::up_to(longest, dice)
    }

    fn up_to(longest: usize, dice: &mut Dice) -> Game {
        let mut game = Game { moves: Vec::new(), end: moves::start() };
        for _ in 0..dice.below(longest + 1) {
            let Some((step, next)) = choose(&game.end, dice).filter(|_| game.end.halfmove < LAST_CLOCK) else { break };
            game.moves.push(step);
            game.end = next;
            // A chance to capture en passant lasts one move, so few games would end on it by luck.
            if game.end.capture_square().is_some() && dice.below(8) == 0 {
                break;
            }
        }
        game
    }

    /// The shorter games to try in place of this one: each of its `beginnings`, it without a move of each side, and
    /// some new ones, since most moves cannot be taken out of a game.
    #[cfg(feature = "proptest")]
    pub(crate) fn shorter(&self, beginnings: bool) -> Box<dyn Iterator<Item = Game>> {
        const TRIES: usize = 64;
        let (all, len) = (self.moves.clone(), self.moves.len());
        let cuts = (0..if beginnings { len } else { 0 }).map(move |kept| (kept, [len; 2]));
        let pairs = (1..len).step_by(2).flat_map(move |gap| (0..len - gap).map(move |at| (len, [at, at + gap])));
        let parts = cuts.chain(pairs).filter_map(move |(kept, dropped)| {
            Game::replay((0..kept).filter(|at| !dropped.contains(at)).map(|at| all[at]).collect())
        });
        let mut dice = Dice::Seeded(len as u64);
        let others = (0..TRIES).filter_map(move |_| Some(Game::up_to(len.checked_sub(1)?, &mut dice)));
        Box::new(parts.take(len + TRIES).chain(others))
    }

    #[cfg(feature = "proptest")]
    fn replay(moves: Vec<Move>) -> Option<Game> {
        let end = moves.iter().try_fold(moves::start(), |fen, &step| {
            moves::play(&fen, step).filter(|_| fen.halfmove < LAST_CLOCK && moves::candidates(&fen).contains(&step))
        })?;
        Some(Game { moves, end })
    }
}

fn choose(fen: &Fen, dice: &mut Dice) -> Option<(Move, Fen)> {
    let mut options: Vec<(Move, usize)> =
        moves::candidates(fen).into_iter().map(|step| (step, weight(fen, step))).collect();
    loop {
        let mut roll = dice.below(options.iter().map(|(_, weight)| weight).sum());
        let at = options.iter().position(|&(_, weight)| roll.checked_sub(weight).map(|rest| roll = rest).is_none())?;
        let (step, _) = options.swap_remove(at);
        if let Some(next) = moves::play(fen, step) {
            return Some((step, next));
        }
    }
}

fn weight(fen: &Fen, step: Move) -> usize {
    let may_castle = fen.castling.rights().any(|right| right.color() == fen.side);
    match step.role {
        Role::King if step.castles() => 300,
        Role::King if may_castle => 1,
        Role::Pawn if Some(step.to) == fen.en_passant => 200,
        Role::Pawn if step.is_double_push() && beside(step.to.bit()) & fen.board.men(!fen.side, Role::Pawn) != 0 => 80,
        Role::Pawn if step.from.rank() == fen.side.rank(5) || step.becomes != Role::Pawn => 30,
        _ if may_castle && step.from.rank() == fen.side.rank(0) => 20,
        _ => 8,
    }
}
