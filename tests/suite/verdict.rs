//! The verdict against shakmaty, and the cases that shakmaty refuses.

use fenlint::{Convention, Outcome, Verdict, check};
use shakmaty::fen::Fen;
use shakmaty::{
    CastlingMode, Chess, Color, EnPassantMode, File, FromSetup, Position, PositionError, Rank, Role, Setup, Square,
};

use crate::games;
use crate::support::{E4_LEGAL, START};

/// Gives the outcomes met.
fn agree(game: &Chess) -> Vec<Outcome> {
    let spelled = |mode| Fen::from_position(game, mode).to_string();
    let text = spelled(EnPassantMode::Always);
    let examined = check(&text).en_passant().unwrap();
    if examined.verdict() == Verdict::Neither {
        let case = check(&text).diagnostics()[0].case();
        assert_eq!(
            case, "double-push",
            "{text}: only a check before the push rules out a square that the board allows"
        );
        return Vec::new();
    }
    let mut theirs: Vec<_> = game.en_passant_moves().iter().map(|step| step.from().unwrap().to_string()).collect();
    theirs.sort();
    let legal = examined.attempts().filter(|attempt| attempt.outcome() == Outcome::Legal);
    assert_eq!(legal.map(|attempt| attempt.from().to_string()).collect::<Vec<_>>(), theirs, "{text}");
    assert_eq!(examined.verdict(), if theirs.is_empty() { Verdict::Standard } else { Verdict::Either }, "{text}");
    assert_eq!(examined.spelling(Convention::Legal).unwrap().to_string(), spelled(EnPassantMode::Legal));
    assert_eq!(examined.spelling(Convention::Xfen).unwrap().to_string(), spelled(EnPassantMode::PseudoLegal));
    if theirs.is_empty() {
        let dash = spelled(EnPassantMode::Legal);
        let is_candidate =
            check(&dash).en_passant().unwrap().candidates().any(|square| Some(square) == examined.square());
        if check(&dash).diagnostics().is_empty() {
            assert_eq!(is_candidate, check(&text).diagnostics().is_empty(), "{text}");
        }
    }
    examined.attempts().map(|attempt| attempt.outcome()).collect()
}

#[test]
fn seeded_games_agree_with_shakmaty() {
    let mut tried = 0;
    games::positions(5, CastlingMode::Standard, 100_000, |game, _| {
        if game.maybe_ep_square().is_some() {
            tried += agree(game).len();
        }
    });
    assert!(tried > 100, "{tried}");
}

#[test]
fn sparse_boards_agree_with_shakmaty() {
    let (mut rng, mut met) = (fastrand::Rng::with_seed(6), std::collections::HashSet::new());
    for _ in 0..60_000 {
        let (turn, file) = (Color::from_white(rng.bool()), File::new(rng.u32(..8)));
        let at = |file, rank| Square::from_coords(file, turn.relative_rank(rank));
        let mut setup = Setup { turn, ep_square: Some(at(file, Rank::Sixth)), ..Setup::empty() };
        let others = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::King].map(|role| role.of(!turn));
        for piece in others.into_iter().chain([turn.king()]) {
            setup.board.set_piece_at(Square::new(rng.u32(..64)), piece);
        }
        setup.board.set_piece_at(at(file, Rank::Fifth), (!turn).pawn());
        for beside in [-1, 1].into_iter().filter_map(|step| file.offset(step)).filter(|_| rng.bool()) {
            setup.board.set_piece_at(at(beside, Rank::Fifth), turn.pawn());
        }
        if let Ok(game) =
            Chess::from_setup(setup, CastlingMode::Standard).or_else(PositionError::ignore_impossible_check)
        {
            met.extend(agree(&game));
        }
    }
    assert_eq!(met.len(), 4);
}

#[test]
fn each_failure_names_the_piece_that_stops_it() {
    for (position, expected) in [
        ("8/8/8/8/k2Pp2R/8/8/4K3 b - d3", "e4 discovered h4"),
        ("4k3/8/8/8/2pPp3/8/8/K3R3 b - d3", "c4 legal -, e4 pinned e1"),
        ("8/8/8/8/3Pp3/8/R6k/K7 b - d3", "e4 in-check a2"),
        ("8/8/8/2k5/3Pp3/8/8/K7 b - d3", "e4 legal -"),
        ("8/8/8/8/3Pp3/8/8/8 b - d3", "e4 legal -"),
        ("k3k3/8/8/8/3Pp3/8/8/K3R3 b - d3", "e4 pinned e1"),
    ] {
        let examined = check(&format!("{position} 0 40")).en_passant().unwrap();
        let described = examined.attempts().map(|attempt| {
            let attacker = attempt.attacker().map_or("-".to_owned(), |square| square.to_string());
            format!("{} {} {attacker}", attempt.from(), attempt.outcome().name())
        });
        assert_eq!(described.collect::<Vec<_>>().join(", "), expected);
    }
}

#[test]
fn a_dash_leaves_open_only_what_a_candidate_leaves_open() {
    let known = |text: &str| {
        let examined = check(text).en_passant().unwrap();
        [Convention::Standard, Convention::Xfen, Convention::Legal]
            .map(|convention| examined.spelling(convention).is_some())
    };
    assert_eq!(known(START), [true, true, true]);
    assert_eq!(known(E4_LEGAL), [false, true, true]);
    assert_eq!(known("8/8/8/8/k2Pp2R/8/8/4K3 b - - 0 40"), [false, false, true]);
    assert_eq!(known("8/8/8/8/k2Pp2R/8/8/4K3 b - - 1 40"), [true, true, true]);
    assert_eq!(known("4k3/8/8/8/8/8/8/4K3 b - e3 0 40"), [false, false, false]);
}

#[test]
fn a_square_that_would_earn_a_warning_is_no_candidate() {
    let open = |text: &str, variant| {
        let report = fenlint::check_with(text, &fenlint::Options::new().variant(variant));
        let examined = report.en_passant().unwrap();
        let by_fen = report.fen().unwrap().spelling(Convention::Standard).is_none();
        (examined.candidates().count(), examined.spelling(Convention::Standard).is_none(), by_fen)
    };
    let scholars_mate = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";
    assert_eq!(open(scholars_mate, fenlint::Variant::Standard), (0, false, false));
    // Before b2-b4 the bishop was shut in, which only Chess960 allows. A `Fen` cannot tell which game it is of.
    let shut_in = "4k3/8/8/8/1P6/8/8/B3K3 b - - 0 40";
    assert_eq!(open(shut_in, fenlint::Variant::Standard), (0, false, true));
    assert_eq!(open(shut_in, fenlint::Variant::Chess960), (1, true, true));
}
