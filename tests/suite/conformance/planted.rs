//! Bugs are planted in shakmaty, and the built-in cases alone must find each.

use fenlint::conformance::{Answer, Check, Findings, Observed, Reaction, Suite, judge};
use fenlint::{Convention, Rule, Variant};
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, File, Move, Position, Role, Square};

const PLACEMENT: usize = 0;
const SIDE: usize = 1;
const CASTLING: usize = 2;
const EN_PASSANT: usize = 3;
const HALFMOVE: usize = 4;
const FULLMOVE: usize = 5;

/// The last move of a case, and the positions around it.
struct Played {
    before: Chess,
    last: Option<Move>,
    after: Chess,
}

impl Played {
    fn new(fen: &str, moves: &[&str], mode: CastlingMode) -> Option<Played> {
        let start: Chess = fen.parse::<Fen>().ok()?.into_position(mode).ok()?;
        let mut played = Played { before: start.clone(), last: None, after: start };
        for written in moves {
            let legal = written.parse::<UciMove>().ok()?.to_move(&played.after).ok()?;
            played = Played { before: played.after.clone(), last: Some(legal), after: played.after.play(legal).ok()? };
        }
        Some(played)
    }

    fn is(&self, kind: impl Fn(Move) -> bool) -> bool {
        self.last.is_some_and(kind)
    }

    fn is_by(&self, color: Color) -> bool {
        self.last.is_some() && self.before.turn() == color
    }

    fn fen(&self, mode: EnPassantMode) -> String {
        Fen::from_position(&self.after, mode).to_string()
    }

    fn right(&self, field: usize) -> String {
        field_of(&self.after, field, EnPassantMode::Legal)
    }

    /// The field as it was before the move.
    fn stale(&self, field: usize) -> String {
        field_of(&self.before, field, EnPassantMode::Legal)
    }

    /// The square of any double push.
    fn passed_over(&self) -> String {
        field_of(&self.after, EN_PASSANT, EnPassantMode::Always)
    }

    fn placement_with(&self, square: Square, piece: Option<shakmaty::Piece>) -> String {
        let mut board = self.after.board().clone();
        board.discard_piece_at(square);
        piece.into_iter().for_each(|piece| board.set_piece_at(square, piece));
        board.to_string()
    }
}

fn field_of(position: &Chess, field: usize, mode: EnPassantMode) -> String {
    Fen::from_position(position, mode).to_string().split(' ').nth(field).unwrap().to_owned()
}

fn with_field(fen: &str, field: usize, value: &str) -> String {
    let mut fields: Vec<&str> = fen.split(' ').collect();
    fields[field] = value;
    fields.join(" ")
}

fn built_in(mut answer: impl FnMut(&Played) -> Option<String>) -> Findings {
    Suite::new().count(0).run(|fen, moves| answer(&Played::new(fen, moves, CastlingMode::Standard)?))
}

fn legal(played: &Played) -> Option<String> {
    Some(played.fen(EnPassantMode::Legal))
}

fn checks(findings: &Findings) -> Vec<Check> {
    findings.failures.iter().map(|failure| failure.check).collect()
}

/// What a faulty program writes in one field, where it differs from a correct one.
type Bug = fn(&Played) -> Option<String>;

/// Each bug is planted once for each colour's moves. It must fail `check` alone, on one move and few men.
fn assert_found(check: Check, field: usize, bugs: &[(&str, Bug)]) {
    for (&(name, bug), color) in bugs.iter().flat_map(|bug| Color::ALL.map(|color| (bug, color))) {
        let findings = built_in(|played| {
            let wrong = played.is_by(color).then(|| bug(played)).flatten();
            Some(with_field(&legal(played)?, field, &wrong.unwrap_or_else(|| played.right(field))))
        });
        assert_eq!(checks(&findings), [check], "{name}, for {color}");
        let case = &findings.failures[0].case;
        assert!(case.moves().count() == 1 && case.start().board().pieces().count() <= 6, "{name}: {case}");
    }
}

#[test]
fn a_correct_program_passes_and_its_convention_is_told() {
    let conventions = [
        (EnPassantMode::Always, Convention::Standard),
        (EnPassantMode::PseudoLegal, Convention::Xfen),
        (EnPassantMode::Legal, Convention::Legal),
    ];
    let variants = [(Variant::Standard, CastlingMode::Standard), (Variant::Chess960, CastlingMode::Chess960)];
    for ((writing, convention), (variant, castling)) in conventions.into_iter().flat_map(|c| variants.map(|v| (c, v))) {
        let findings =
            Suite::new().variant(variant).run(|fen, moves| Some(Played::new(fen, moves, castling)?.fen(writing)));
        assert_eq!(
            (findings.convention, &findings.failures[..], findings.skipped),
            (Observed::Follows(convention), &[][..], 0)
        );
    }
}

#[test]
fn each_misplaced_man_is_found() {
    assert_found(
        Check::Placement,
        PLACEMENT,
        &[
            ("the move is not played", |p| Some(p.stale(PLACEMENT))),
            ("runs are split", |p| Some(p.right(PLACEMENT).replace('8', "44"))),
            ("the pawn captured en passant on the a-file stays", |p| {
                let last = p.last.filter(|last| last.is_en_passant() && last.to().file() == File::A)?;
                let victim = Square::from_coords(File::A, last.from()?.rank());
                Some(p.placement_with(victim, p.before.board().piece_at(victim)))
            }),
            ("a piece captures en passant", |p| {
                let last =
                    p.last.filter(|last| p.before.legal_ep_square() == Some(last.to()) && last.role() != Role::Pawn)?;
                Some(p.placement_with(last.to().xor(Square::A2), None))
            }),
            ("a pawn that captures becomes a queen, not a bishop", |p| {
                let last = p.last.filter(|last| last.is_capture() && last.promotion() == Some(Role::Bishop))?;
                Some(p.placement_with(last.to(), Some(Role::Queen.of(p.before.turn()))))
            }),
            ("castling leaves a rook in the queen's corner", |p| {
                let rook = p.last.filter(|last| last.is_castle() && last.to().file() == File::A)?.to();
                Some(p.placement_with(rook, p.before.board().piece_at(rook)))
            }),
        ],
    );
}

#[test]
fn each_wrong_castling_right_is_found() {
    fn kept_when(played: &Played, kind: impl Fn(Move) -> bool) -> Option<String> {
        played.is(kind).then(|| played.stale(CASTLING))
    }
    assert_found(
        Check::Castling,
        CASTLING,
        &[
            ("kept after castling", |p| kept_when(p, Move::is_castle)),
            ("kept after a king's step", |p| kept_when(p, |m| m.role() == Role::King && !m.is_castle())),
            ("kept after the a-rook moves", |p| {
                kept_when(p, |m| m.role() == Role::Rook && m.from().unwrap().file() == File::A)
            }),
            ("kept after a rook takes a rook", |p| kept_when(p, |m| m.role() == Role::Rook && m.is_capture())),
            ("kept after a promotion takes the rook", |p| kept_when(p, Move::is_promotion)),
            ("kept after the king takes the rook", |p| {
                kept_when(p, |m| m.role() == Role::King && m.capture() == Some(Role::Rook))
            }),
            ("kept after a bishop takes the h-rook", |p| {
                kept_when(p, |m| m.role() == Role::Bishop && m.to().file() == File::H)
            }),
            ("lost by a check", |p| p.after.is_check().then(|| "-".into())),
            ("lost when any rook leaves the h-file", |p| {
                let is_off_home = |from: Square| from.file() == File::H && from.rank() != p.before.turn().backrank();
                p.is(|m| m.role() == Role::Rook && m.from().is_some_and(is_off_home)).then(|| "-".into())
            }),
            ("written backwards", |p| Some(p.right(CASTLING).chars().rev().collect())),
            ("one set is misread", |p| (p.right(CASTLING) == "Qk").then(|| "Kq".into())),
        ],
    );
}

#[test]
fn each_wrong_en_passant_field_is_found() {
    assert_found(
        Check::EnPassant,
        EN_PASSANT,
        &[
            ("never named", |_| Some("-".into())),
            ("never cleared", |p| (p.right(EN_PASSANT) == "-").then(|| p.stale(EN_PASSANT))),
            ("the pawn's own square", |p| Some(p.right(EN_PASSANT).replace('3', "4").replace('6', "5"))),
            ("not on the h-file", |p| p.right(EN_PASSANT).starts_with('h').then(|| "-".into())),
            ("a neighbour round the edge", |p| {
                let last = p.last.filter(|last| last.to().file() == File::A)?;
                p.after
                    .our(Role::Pawn)
                    .contains(Square::from_coords(File::H, last.to().rank()))
                    .then(|| p.passed_over())
            }),
            ("a check is overlooked", |p| {
                p.after.is_check().then(|| field_of(&p.after, EN_PASSANT, EnPassantMode::PseudoLegal))
            }),
            ("a checking pawn cannot be taken", |p| p.after.is_check().then(|| "-".into())),
            ("the rank of both pawns is overlooked", |p| {
                let king = p.after.board().king_of(p.after.turn())?;
                p.is(|m| m.to().rank() == king.rank())
                    .then(|| field_of(&p.after, EN_PASSANT, EnPassantMode::PseudoLegal))
            }),
        ],
    );
}

#[test]
fn each_wrong_counter_and_side_is_found() {
    fn raised_when(played: &Played, kind: impl Fn(Move) -> bool) -> Option<String> {
        played.is(kind).then(|| (played.before.halfmoves() + 1).to_string())
    }
    assert_found(
        Check::Halfmove,
        HALFMOVE,
        &[
            ("not reset by a promotion", |p| raised_when(p, Move::is_promotion)),
            ("not reset by en passant", |p| raised_when(p, Move::is_en_passant)),
            ("not reset by a king's capture", |p| raised_when(p, |m| m.role() == Role::King)),
            ("not reset by a pawn's step", |p| raised_when(p, |m| !m.is_capture())),
            ("reset by castling", |p| p.is(Move::is_castle).then(|| "0".into())),
            ("reset by a lost right", |p| (p.stale(CASTLING) != p.right(CASTLING)).then(|| "0".into())),
            ("stops at 100", |p| Some(p.after.halfmoves().min(100).to_string())),
            ("a signed byte", |p| Some((p.after.halfmoves() as i8).to_string())),
            ("a byte", |p| Some((p.after.halfmoves() as u8).to_string())),
        ],
    );
    assert_found(
        Check::Fullmove,
        FULLMOVE,
        &[
            ("raised by the wrong side", |p| {
                Some((p.before.fullmoves().get() + u32::from(p.is_by(Color::White))).to_string())
            }),
            ("a byte", |p| Some((p.after.fullmoves().get() as u8).to_string())),
            ("three digits", |p| Some((p.after.fullmoves().get() % 1000).to_string())),
        ],
    );
    assert_found(Check::Side, SIDE, &[("kept after castling", |p| p.is(Move::is_castle).then(|| p.stale(SIDE)))]);
}

#[test]
fn a_failure_of_a_random_game_is_shrunk_to_one_move_and_the_men_that_matter() {
    let findings = Suite::new().run(|fen, moves| {
        let played = Played::new(fen, moves, CastlingMode::Standard)?;
        let is_wrong = played.is(|m| m.role() == Role::Knight && m.capture() == Some(Role::Pawn));
        Some(if is_wrong { with_field(&legal(&played)?, HALFMOVE, "1") } else { legal(&played)? })
    });
    let [failure] = &findings.failures[..] else { panic!("{findings:?}") };
    assert_eq!(
        (failure.case.moves().count(), failure.case.start().board().pieces().count()),
        (1, 4),
        "{}",
        failure.case
    );
    assert_eq!(failure.got, Answer::Text(with_field(&failure.expected, HALFMOVE, "1")));
}

#[test]
fn a_bug_that_needs_several_moves_keeps_them() {
    let findings = Suite::new().count(0).run(|fen, moves| {
        let played = Played::new(fen, moves, CastlingMode::Standard)?;
        let start = Played::new(fen, &[], CastlingMode::Standard)?;
        let is_back_home = played.after.board().white() == start.after.board().white() && played.is_by(Color::White);
        Some(with_field(&legal(&played)?, CASTLING, &if is_back_home { start } else { played }.right(CASTLING)))
    });
    assert_eq!(checks(&findings), [Check::Castling]);
    assert_eq!(findings.failures[0].case.moves().count(), 3);
}

#[test]
fn what_follows_from_a_misplaced_man_is_not_reported() {
    let findings = Suite::new().run(|fen, moves| {
        let queened: Vec<String> = moves.iter().map(|written| written.replace('n', "q")).collect();
        legal(&Played::new(fen, &queened.iter().map(String::as_str).collect::<Vec<_>>(), CastlingMode::Standard)?)
    });
    assert_eq!(checks(&findings), [Check::Placement]);
}

#[test]
fn a_mixed_or_unexpected_convention_is_an_en_passant_failure() {
    let mixed =
        built_in(|p| Some(p.fen(if p.is_by(Color::White) { EnPassantMode::Always } else { EnPassantMode::Legal })));
    assert_eq!((mixed.convention, checks(&mixed)), (Observed::Mixed, vec![Check::EnPassant]));

    let suite = Suite::new().count(0).expect(Convention::Xfen);
    let other = suite.run(|fen, moves| legal(&Played::new(fen, moves, CastlingMode::Standard)?));
    assert_eq!((other.convention, checks(&other)), (Observed::Follows(Convention::Legal), vec![Check::EnPassant]));

    let mute = built_in(|p| legal(p).filter(|_| p.passed_over() == "-"));
    assert_eq!((mute.convention, checks(&mute)), (Observed::Unknown, vec![Check::Refused]));
}

#[test]
fn four_fields_are_right_unless_there_are_six_elsewhere() {
    let four = |played: &Played| Some(legal(played)?.split(' ').take(4).collect::<Vec<_>>().join(" "));
    let always = built_in(four);
    assert_eq!((always.has_counters, checks(&always)), (false, vec![]));
    let sometimes = built_in(|p| if p.after.halfmoves() == 0 { four(p) } else { legal(p) });
    assert_eq!((sometimes.has_counters, checks(&sometimes)), (true, vec![Check::Unreadable]));
}

#[test]
fn both_notations_of_rights_are_right_but_an_inner_rook_needs_its_file() {
    let cases = Suite::new().count(0).variant(Variant::Chess960).cases();
    let case = cases.iter().find(|case| case.to_string().ends_with("/1R2K1R1 w GB - 3 20 moves h2h1")).unwrap();
    let judged = |rights| judge(case, &format!("4k3/8/8/8/8/8/R7/1R2K1RR b {rights} - 4 20"), Convention::Legal);
    assert_eq!(["GQ", "GB", "BG", "KQ"].map(judged), [vec![], vec![], vec![], vec![Check::Castling]]);
}

#[test]
fn a_panic_is_a_crash_and_only_its_kind_of_move_is_left_out() {
    let findings = built_in(|played| {
        if played.is(Move::is_promotion) {
            std::panic::resume_unwind(Box::new("planted"));
        }
        Some(with_field(
            &legal(played)?,
            SIDE,
            &if played.is(Move::is_castle) { played.stale(SIDE) } else { played.right(SIDE) },
        ))
    });
    assert_eq!(checks(&findings), [Check::Side, Check::Crash]);
    assert_eq!(findings.failures[1].count, 5);
    assert_eq!(findings.cases + findings.skipped, Suite::new().count(0).cases().len());
    assert!((1..50).contains(&findings.skipped), "{}", findings.skipped);
}

#[test]
fn a_malformed_fen_is_listed_once_for_each_rule_and_outcome() {
    let findings = Suite::new().count(0).run(|fen, moves| match fenlint::check(fen).diagnostics() {
        [] => legal(&Played::new(fen, moves, CastlingMode::Standard)?),
        [found, ..] if found.rule() == Rule::InvalidCounter => Some(fen.to_owned()),
        [found, ..] if found.rule() == Rule::RankCount => std::panic::resume_unwind(Box::new("planted")),
        _ => Some("not a FEN".to_owned()),
    });
    let listed: Vec<_> = findings.malformed.iter().map(|found| (found.rule, found.outcome)).collect();
    assert_eq!(listed, [(Rule::RankCount, Reaction::Crash), (Rule::InvalidCounter, Reaction::Accepted)]);
    assert_eq!(findings.failures, []);
}

#[test]
fn a_seed_decides_the_cases() {
    let cases = |seed| Suite::new().count(40).seed(seed).cases();
    let (one, other) = (cases(1), cases(2));
    assert_eq!(one, cases(1));
    assert!(one.iter().filter(|case| !other.contains(case)).count() > 30);
    assert_eq!(one.len(), Suite::new().count(0).cases().len() + 40);
}
