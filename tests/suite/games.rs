//! Legal games from shakmaty, steered to where a careless rule would break.

use fastrand::Rng;
use shakmaty::fen::Fen;
use shakmaty::{Bitboard, CastlingMode, Chess, Move, Position, Role};

#[derive(Clone, Copy)]
enum Style {
    Any,
    /// Races to promote, to any piece.
    Promoting,
    /// Gives check, above all by castling, promotion and en passant.
    Checking,
    /// Leaves most pawns at home and moves the pieces behind them.
    Shuffling,
    /// Captures only with pawns, so that the counts of captures are tight.
    Thrifty,
    /// Promotes early, after as few captures as can be, and ends once many men are lost.
    Hasty,
    /// Leaves the pawns at home, clears the back ranks with the knights, and shuffles and castles there.
    BackRank,
}

const STYLES: [Style; 7] =
    [Style::Any, Style::Promoting, Style::Checking, Style::Shuffling, Style::Thrifty, Style::Hasty, Style::BackRank];

/// A hasty game ends with fewer men than this, since no order of captures is searched for then.
const FEWEST_MEN_IN_HASTE: usize = 25;

fn chess960_rank(rng: &mut Rng) -> String {
    loop {
        let mut rank = *b"rnbqkbnr";
        rng.shuffle(&mut rank);
        let files = |letter| (0..8).filter(move |&file| rank[file] == letter).collect::<Vec<_>>();
        let (bishops, rooks, king) = (files(b'b'), files(b'r'), files(b'k')[0]);
        if (bishops[0] + bishops[1]) % 2 == 1 && rooks[0] < king && king < rooks[1] {
            return String::from_utf8(rank.to_vec()).unwrap();
        }
    }
}

fn start(rng: &mut Rng, mode: CastlingMode) -> Chess {
    if mode == CastlingMode::Standard {
        return Chess::default();
    }
    let black = chess960_rank(rng);
    let white = if rng.bool() { black.clone() } else { chess960_rank(rng) }.to_uppercase();
    format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1")
        .parse::<Fen>()
        .unwrap()
        .into_position(mode)
        .unwrap()
}

fn weight(game: &Chess, step: Move, style: Style, frozen: Bitboard) -> u32 {
    let pawn = step.role() == Role::Pawn;
    let special = step.is_castle() || step.is_en_passant() || step.is_promotion();
    let checkers = || game.clone().play(step).unwrap().checkers().count() as u32;
    let loses_rights = matches!(step.role(), Role::King | Role::Rook) && game.castles().has_color(game.turn());
    match style {
        Style::Any => 1,
        Style::Hasty => hasty_weight(game, step),
        Style::BackRank if pawn => u32::from(!frozen.contains(step.from().unwrap())),
        Style::BackRank => back_rank_weight(game, step),
        Style::Shuffling if frozen.contains(step.from().unwrap()) && pawn => 0,
        Style::Shuffling => {
            if step.is_capture() {
                1
            } else {
                10
            }
        }
        Style::Thrifty if step.is_capture() => match (pawn, step.capture()) {
            (true, Some(Role::Pawn)) => 200,
            (true, _) => 2,
            _ => 0,
        },
        Style::Promoting | Style::Thrifty => {
            if pawn {
                40
            } else {
                4
            }
        }
        Style::Checking if special => 10 + 5000 * checkers(),
        Style::Checking if loses_rights => 1,
        Style::Checking => (if pawn { 30 } else { 10 }) * (1 + checkers().pow(6)),
    }
}

fn hasty_weight(game: &Chess, step: Move) -> u32 {
    let has_promoted = (game.board().occupied() & !game.board().pawns()).count() > 16;
    let ahead = Bitboard::from_file(step.to().file()) & game.their(Role::Pawn);
    match (step.role(), step.capture()) {
        _ if step.is_promotion() => 2000,
        (Role::Pawn, None) if ahead.is_empty() => 400,
        (Role::Pawn, None) => 30,
        (Role::Pawn, Some(_)) if has_promoted => 30,
        (Role::Pawn, Some(_)) => 100,
        (_, Some(_)) => 1,
        (_, None) => 10,
    }
}

fn back_rank_weight(game: &Chess, step: Move) -> u32 {
    let targets = game.their(Role::Bishop) | game.their(Role::Queen);
    match (step.role(), step.capture()) {
        _ if step.is_castle() => 5000,
        (_, Some(Role::Bishop | Role::Queen)) => 2000,
        (_, Some(Role::Pawn)) => 0,
        (_, Some(_)) => 1,
        (Role::Knight, None) if (shakmaty::attacks::knight_attacks(step.to()) & targets).any() => 600,
        (Role::Knight, None) => 100,
        (Role::King | Role::Rook, None) if game.castles().has_color(game.turn()) => 5,
        (_, None) => 150,
    }
}

/// Shows `count` positions to `each`, with the move that led there.
pub fn positions(seed: u64, mode: CastlingMode, count: usize, mut each: impl FnMut(&Chess, Option<Move>)) {
    let (mut rng, mut left) = (Rng::with_seed(seed), count);
    for style in STYLES.into_iter().cycle() {
        let (mut game, mut last) = (start(&mut rng, mode), None);
        let frozen = Bitboard(if rng.bool() { !0 } else { rng.u64(..) | rng.u64(..) });
        for _ in 0..rng.usize(20..400) {
            each(&game, last);
            left -= 1;
            if left == 0 {
                return;
            }
            let is_over = matches!(style, Style::Hasty) && game.board().occupied().count() < FEWEST_MEN_IN_HASTE;
            let Some(step) = choose(&mut rng, &game, style, frozen).filter(|_| !is_over) else { break };
            game.play_unchecked(step);
            last = Some(step);
        }
    }
}

/// A legal move, each as likely as its weight says.
fn choose(rng: &mut Rng, game: &Chess, style: Style, frozen: Bitboard) -> Option<Move> {
    let moves = game.legal_moves();
    let weights: Vec<u32> = moves.iter().map(|&step| weight(game, step, style, frozen)).collect();
    let mut roll = rng.u32(0..weights.iter().sum::<u32>().max(1));
    for (step, weight) in moves.into_iter().zip(weights) {
        if roll < weight {
            return Some(step);
        }
        roll -= weight;
    }
    None
}
