//! No position of a legal game gets a warning, under any convention or castling notation.

use fenlint::{Options, Variant, check_with};
use shakmaty::fen::Fen;
use shakmaty::{Bitboard, CastlingMode, Chess, Color, EnPassantMode, Position, Rank, Role};

use crate::games;

fn with_shredder_rights(fen: &Fen) -> String {
    let rooks = fen.as_setup().castling_rights.into_iter();
    let letters: String = rooks
        .map(|rook| if rook.rank() == Rank::First { rook.file().upper_char() } else { rook.file().char() })
        .collect();
    let mut fields: Vec<String> = fen.to_string().split(' ').map(str::to_owned).collect();
    if !letters.is_empty() {
        fields[2] = letters;
    }
    fields.join(" ")
}

fn has_extra(game: &Chess, role: Role) -> bool {
    let at_the_start = if role == Role::Queen { 1 } else { 2 };
    Color::ALL.iter().any(|&color| game.board().by_piece(role.of(color)).count() > at_the_start)
}

fn no_false_alarm(seed: u64, mode: CastlingMode, count: usize) {
    let variant = if mode == CastlingMode::Standard { Variant::Standard } else { Variant::Chess960 };
    let options = Options::new().variant(variant);
    let mut met = [
        ("under-promotion", 0),
        ("castling with check", 0),
        ("en passant uncovering a check", 0),
        ("double check", 0),
        ("32 men and no pawn moved", 0),
        ("a promoted piece with at most 6 men lost", 0),
        ("an extra bishop with at most 6 men lost", 0),
        ("castling behind 8 unmoved pawns", 0),
        ("a queen's move behind 8 unmoved pawns", 0),
    ];
    games::positions(seed, mode, count, |game, last| {
        let mut spellings = Vec::new();
        for convention in [EnPassantMode::Always, EnPassantMode::PseudoLegal, EnPassantMode::Legal] {
            let fen = Fen::from_position(game, convention);
            spellings.push(fen.to_string());
            if variant == Variant::Chess960 {
                spellings.push(with_shredder_rights(&fen));
            }
            if game.maybe_ep_square().is_none() {
                break;
            }
        }
        for text in &spellings {
            let report = check_with(text, &options);
            assert_eq!(report.diagnostics(), [], "{text}");
            // The square that a dash hides is never ruled out.
            let (examined, passed) = (report.en_passant().unwrap(), game.maybe_ep_square());
            if let (None, Some(passed)) = (examined.square(), passed) {
                assert!(examined.candidates().any(|square| square.to_string() == passed.to_string()), "{text}");
            }
        }
        let board = spellings[0].split(' ').next().unwrap();
        assert_eq!(check_with(board, &options.clone().min_fields(1)).diagnostics(), [], "{board}");
        let Some(last) = last else { return };
        let few_lost = game.board().occupied().count() >= 26;
        let behind_pawns = game.their(Role::Pawn) == Bitboard::from((!game.turn()).relative_rank(Rank::Second));
        let events = [
            last.promotion().is_some_and(|role| role != Role::Queen),
            last.is_castle() && game.is_check(),
            last.is_en_passant() && (game.checkers() & !game.board().pawns()).any(),
            game.checkers().more_than_one(),
            game.halfmoves() > 8 && game.halfmoves() + 2 >= 2 * game.fullmoves().get(),
            few_lost && [Role::Queen, Role::Rook, Role::Knight, Role::Bishop].iter().any(|&role| has_extra(game, role)),
            few_lost && has_extra(game, Role::Bishop),
            behind_pawns && last.is_castle(),
            behind_pawns && last.role() == Role::Queen,
        ];
        met.iter_mut().zip(events).for_each(|((_, times), happened)| *times += u64::from(happened));
    });
    println!("{count} positions of {}: {met:?}", variant.name());
    assert!(met.iter().all(|(_, times)| *times > 0), "the games miss a hard case: {met:?}");
}

#[test]
fn standard_games_get_no_warning() {
    no_false_alarm(1, CastlingMode::Standard, 300_000);
}

#[test]
fn chess960_games_get_no_warning() {
    no_false_alarm(2, CastlingMode::Chess960, 200_000);
}

#[test]
#[ignore = "takes minutes"]
fn long_run() {
    no_false_alarm(3, CastlingMode::Standard, 20_000_000);
    no_false_alarm(4, CastlingMode::Chess960, 5_000_000);
}
