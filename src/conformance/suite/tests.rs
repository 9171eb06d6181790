//! What needs more than the public API: hangs, which a function cannot have, and the rule that a failure names.

use super::*;
use crate::chess::Square;
use crate::conformance::Observed;

/// A correct program, whose answer to each input `spoil` may change.
struct Spoiled<F> {
    spoil: F,
    hangs: usize,
}

impl<F: Fn(&str, String) -> Answer> Program for Spoiled<F> {
    fn answer(&mut self, inputs: &[String]) -> Vec<Answer> {
        let command = format!("position fen {}", inputs[0]);
        let report = crate::check_with(&command, &crate::Options::new().play_moves(true));
        let end = report.after_moves().map(|after| after.spelling(Convention::Legal)).or(report.fen());
        let answer = (self.spoil)(&inputs[0], end.map_or_else(String::new, |end| end.to_string()));
        self.hangs += usize::from(answer == Answer::Hang);
        vec![answer]
    }
}

/// The findings, and how many hangs were waited for.
fn hanging_on(hangs: fn(&str) -> bool) -> (Findings, usize) {
    let spoil = |input: &str, right| if hangs(input) { Answer::Hang } else { Answer::Text(right) };
    let mut program = Spoiled { spoil, hangs: 0 };
    (Suite::new().test(&mut program), program.hangs)
}

#[test]
fn a_hang_costs_only_its_kind_of_move() {
    let (findings, hangs) = hanging_on(|input| input.ends_with('n'));
    let [failure] = &findings.failures[..] else { panic!("{findings:?}") };
    assert_eq!((failure.check, failure.case.moves.len(), hangs), (Check::Hang, 1, 3));
    assert!(failure.case.start.board.pieces().count() <= 4, "{failure:?}");
    assert_eq!(findings.convention, Observed::Follows(Convention::Legal));
    assert!(findings.skipped > 0 && findings.skipped < findings.cases / 4, "{findings:?}");
}

#[test]
fn a_program_that_always_hangs_is_waited_for_only_a_few_times() {
    let (findings, hangs) = hanging_on(|_| true);
    assert_eq!((findings.cases, findings.malformed.len(), findings.convention), (3, 3, Observed::Unknown));
    assert!(hangs <= 8, "{hangs}");
}

#[test]
fn a_wrong_field_is_explained_by_the_rule_that_the_move_calls_for() {
    use Requirement::*;
    let at = |name: &str| name.parse::<Square>().unwrap();
    let [placement, side, castling, en_passant, halfmove, fullmove] = [0, 1, 2, 3, 4, 5];
    let rooks = "r3k2r/8/8/3n4/8/8/8/R3K2R w KQkq - 3 20 moves";
    let pawns = "4k3/8/8/8/1p6/8/P1P5/4K3 w - - 3 20 moves";
    let kings = "4k3/8/8/8/8/8/8/4K3";
    for (start, moves, field, wrong, broken) in [
        (rooks, "e1c1", placement, kings, CastlingMovesBoth { king: at("c1"), rook: at("d1") }),
        (rooks, "e1c1", placement, "r3k2r/8/8/3n4/8/8/8/R3K2R", PlaysTheMove),
        (rooks, "h1h2", placement, kings, MovesOneMan { from: at("h1"), to: at("h2") }),
        (pawns, "a2a4 b4a3", placement, kings, EnPassantRemovesPawn(at("a4"))),
        (rooks, "h1h2", side, "w", SidesAlternate),
        (rooks, "e1e2", castling, "Qkq", KingMoveEndsRights),
        (rooks, "h1g1", castling, "KQkq", RookMoveEndsRight(at("h1"))),
        (rooks, "h1h8", castling, "KQq", RookMoveEndsRight(at("h1"))),
        (rooks, "h1h8", castling, "Qkq", CaptureEndsRight(at("h8"))),
        (rooks, "h1h2", castling, "kq", RightStays(at("a1"))),
        (rooks, "e1e2 e8e7 e2e1", castling, "K", RightNeverReturns(at("h1"))),
        (rooks, "h1h2", castling, "kqQ", FieldIsWellFormed),
        (rooks, "h1h2", en_passant, "h3", SquareOnlyAfterDoublePush),
        (pawns, "a2a4", en_passant, "a6", SquareIsPassedOver(at("a3"))),
        (pawns, "a2a4", en_passant, "-", LegalCaptureIsNamed(at("a3"))),
        (pawns, "a2a4", halfmove, "4", PawnMoveResetsClock),
        (rooks, "h1h8", halfmove, "4", CaptureResetsClock),
        (rooks, "e1g1", halfmove, "0", OtherMoveRaisesClock),
        (rooks, "e1g1", fullmove, "21", WhiteKeepsNumber),
        (rooks, "e1g1 e8c8", fullmove, "20", BlackRaisesNumber),
    ] {
        let wanted = format!("{start} {moves}");
        let spoil = |input: &str, right: String| {
            let fields = right.split(' ').enumerate();
            let fields: Vec<_> =
                fields.map(|(at, right)| if at == field && input == wanted { wrong } else { right }).collect();
            Answer::Text(fields.join(" "))
        };
        let findings = Suite::new().count(0).test(&mut Spoiled { spoil, hangs: 0 });
        assert_eq!(findings.failures.iter().map(|failure| failure.broken).collect::<Vec<_>>(), [broken], "{wanted}");
    }
}
