//! Seeded games that shakmaty plays and writes, replayed here and compared at every position.

use fastrand::Rng;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

use super::{fen, replay};
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::game::{MoveNotation, Playable, State, chess960_array, respell, standard_start, start_from, state};

const CONVENTIONS: [(Convention, EnPassantMode); 3] = [
    (Convention::Standard, EnPassantMode::Always),
    (Convention::Xfen, EnPassantMode::PseudoLegal),
    (Convention::Legal, EnPassantMode::Legal),
];

#[derive(Default)]
struct TheirGame {
    san: String,
    uci: String,
    positions: Vec<Chess>,
    moves: Vec<shakmaty::Move>,
}

/// Takes half of the chances to castle or capture en passant, and leaves kings at home long enough for that.
fn their_game(start: &Fen, mode: CastlingMode, rng: &mut Rng) -> TheirGame {
    let mut position: Chess = start.to_string().parse::<shakmaty::fen::Fen>().unwrap().into_position(mode).unwrap();
    let mut game = TheirGame::default();
    for _ in 0..160 {
        let legal = position.legal_moves();
        let rare = legal.iter().find(|it| it.is_castle() || it.is_en_passant()).filter(|_| rng.bool());
        let not_the_king = rng.choice(&legal).filter(|it| it.role() != shakmaty::Role::King);
        let Some(&chosen) = rare.or(not_the_king).or_else(|| rng.choice(&legal)) else { break };
        let castling_spelling = if rng.bool() { mode } else { CastlingMode::Chess960 };
        game.uci += &format!("{} ", chosen.to_uci(castling_spelling));
        if position.turn().is_white() {
            game.san += &format!("{}. ", position.fullmoves());
        }
        game.san += &format!("{} ", SanPlus::from_move_and_play_unchecked(&mut position, chosen));
        game.positions.push(position.clone());
        game.moves.push(chosen);
    }
    game
}

fn their_state(position: &Chess) -> Option<State> {
    if position.is_checkmate() {
        Some(State::Checkmate)
    } else if position.is_stalemate() {
        Some(State::Stalemate)
    } else {
        position.is_check().then_some(State::Check)
    }
}

fn our_positions(start: &Fen, variant: Variant, notation: MoveNotation, text: &str) -> Vec<Fen> {
    let mut positions = Vec::new();
    let ending = replay(start, variant, notation, text.as_bytes(), |fen, _| positions.push(fen.clone()));
    assert_eq!(ending.bad_move, None, "{start} {text}");
    positions
}

fn compare(variant: Variant, mode: CastlingMode, start: impl Fn(&mut Rng) -> Fen) {
    let mut rng = Rng::with_seed(1);
    let mut moves = Vec::new();
    for _ in 0..200 {
        let start = start(&mut rng);
        let game = their_game(&start, mode, &mut rng);
        let positions = our_positions(&start, variant, MoveNotation::Pgn, &game.san);
        assert_eq!(positions, our_positions(&start, variant, MoveNotation::Uci, &game.uci));
        assert_eq!(positions.len(), game.positions.len());
        for (ours, theirs) in positions.iter().zip(&game.positions) {
            for (convention, mode) in CONVENTIONS {
                let expected = shakmaty::fen::Fen::from_position(theirs, mode).to_string();
                assert_eq!(respell(ours, convention), fen(&expected), "{start} {}", game.san);
            }
            assert_eq!(Playable::new(ours, variant).legal_moves().count(), theirs.legal_moves().len(), "{ours}");
            assert_eq!(state(ours, variant), their_state(theirs), "{ours}");
        }
        moves.extend(game.moves);
    }
    for is_rare in [shakmaty::Move::is_castle, shakmaty::Move::is_en_passant, shakmaty::Move::is_promotion] {
        assert!(moves.iter().filter(|&&played| is_rare(played)).count() >= 20);
    }
}

#[test]
fn standard_games_agree() {
    compare(Variant::Standard, CastlingMode::Standard, |_| standard_start());
}

#[test]
fn chess960_games_agree() {
    compare(Variant::Chess960, CastlingMode::Chess960, |rng| {
        let array = chess960_array(rng.usize(..960));
        start_from(array, array)
    });
}

#[test]
fn double_chess960_games_agree() {
    compare(Variant::Chess960, CastlingMode::Chess960, |rng| {
        start_from(chess960_array(rng.usize(..960)), chess960_array(rng.usize(..960)))
    });
}
