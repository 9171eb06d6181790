use std::collections::HashSet;

use fenlint::strategy::{broken_in, en_passant, impossible, impossible_in, reachable, reachable_in, well_formed};
use fenlint::{Fen, Group, Options, Outcome, Role, Rule, Variant, Verdict, check, check_with, grammar};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};
use shakmaty::{CastlingMode, Chess};

use crate::support::{is_about_text, run, seeded};

fn sample<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn shrunk(strategy: impl Strategy<Value = Fen>, fails: impl Fn(&Fen) -> bool) -> Fen {
    let result = TestRunner::new(seeded(256))
        .run(&strategy, |fen| if fails(&fen) { Err(TestCaseError::fail("found")) } else { Ok(()) });
    let Err(TestError::Fail(_, fen)) = result else { panic!("no failure was found") };
    assert!(fails(&fen));
    fen
}

fn assert_legal(fen: &Fen) {
    let text = fen.to_string();
    assert_eq!(check(&text).diagnostics(), [], "{text}");
    text.parse::<shakmaty::fen::Fen>().unwrap().into_position::<Chess>(CastlingMode::Standard).expect(&text);
}

#[test]
fn reachable_positions_are_legal_and_include_the_rare_ones() {
    let fens = sample(reachable(), 1500);
    fens.iter().for_each(assert_legal);
    let share = |test: &dyn Fn(&Fen) -> bool| fens.iter().filter(|fen| test(fen)).count();
    assert!(share(&|fen| check(&fen.to_string()).en_passant().unwrap().verdict() == Verdict::Either) > 100);
    assert!(share(&|fen| fen.board().to_string().ends_with("RK1")) > 30);
    assert!(share(&|fen| fen.board().pieces().filter(|(_, man)| man.role == Role::Knight).count() > 4) > 3);
    assert!(share(&|fen| fen.castling().to_string().len() == 3) > 100);
    assert_eq!(fens.iter().map(Fen::castling).collect::<HashSet<_>>().len(), 16);
}

#[test]
fn failures_shrink() {
    assert_eq!(shrunk(reachable(), |_| true).fullmove(), 1);
    let after_a_capture = shrunk(reachable(), |fen| fen.board().pieces().count() < 32);
    assert_legal(&after_a_capture);
    assert!(after_a_capture.fullmove() <= 5, "{after_a_capture}");
    assert_eq!(shrunk(well_formed(), |fen| fen.board().pieces().count() > 0).board().pieces().count(), 1);
}

#[test]
fn each_en_passant_position_has_its_outcome_and_no_warning() {
    for outcome in [Outcome::Legal, Outcome::InCheck, Outcome::Pinned, Outcome::Discovered] {
        let fens = sample(en_passant(outcome), 5000);
        for fen in &fens {
            assert_legal(fen);
            let examined = check(&fen.to_string()).en_passant().unwrap();
            assert_eq!(examined.attempts().map(|attempt| attempt.outcome()).collect::<Vec<_>>(), [outcome], "{fen}");
        }
        assert!(fens.iter().collect::<HashSet<_>>().len() > 4000);
    }
}

#[test]
fn each_broken_string_gets_its_rule_at_its_span_and_nothing_else() {
    let cases = [sample(broken_in(Variant::Standard), 3000), sample(broken_in(Variant::Chess960), 1000)].concat();
    for case in &cases {
        let report = check(&case.text);
        let found: Vec<_> =
            report.diagnostics().iter().filter(|it| is_about_text(it)).map(|it| (it.rule(), it.span())).collect();
        assert_eq!(found, [(case.rule, case.span.clone())], "{}", case.text);
        assert!(!grammar::fen(case.text.as_str()).is_ok_and(|(rest, _)| rest.is_empty()));
    }
    assert!(cases.iter().all(|case| case.group == case.rule.group()));
    assert_eq!(cases.iter().map(|case| case.rule).collect::<HashSet<_>>().len(), 18);
    assert_eq!(cases.iter().map(|case| case.group).collect::<HashSet<_>>(), [Group::Syntax, Group::Spelling].into());
}

#[test]
fn chess960_positions_are_legal_there_and_seldom_in_standard_chess() {
    let fens = sample(reachable_in(Variant::Chess960), 1000);
    for text in fens.iter().map(Fen::to_string) {
        assert_eq!(check_with(&text, &Options::new().variant(Variant::Chess960)).diagnostics(), [], "{text}");
        text.parse::<shakmaty::fen::Fen>().unwrap().into_position::<Chess>(CastlingMode::Chess960).expect(&text);
    }
    assert!(fens.iter().filter(|fen| !check(&fen.to_string()).diagnostics().is_empty()).count() > 200);
    assert_eq!(shrunk(reachable_in(Variant::Chess960), |_| true).fullmove(), 1);
}

#[test]
fn impossible_positions_cover_each_rule_and_break_no_other() {
    let only_standard = [Rule::StrandedPiece, Rule::WrongSideToMove];
    for (variant, left_out) in [(Variant::Standard, &[][..]), (Variant::Chess960, &only_standard)] {
        let cases = sample(impossible_in(variant), 500);
        for case in &cases {
            let text = case.fen.to_string();
            let report = check_with(&text, &Options::new().variant(variant));
            let found: HashSet<_> = report.diagnostics().iter().map(|it| (it.rule(), it.rule().group())).collect();
            assert_eq!(found, [(case.rule, case.group)].into(), "{text}");
        }
        let rules = Rule::all().filter(|rule| matches!(rule.group(), Group::Position | Group::History));
        let expected: HashSet<_> = rules.filter(|rule| !left_out.contains(rule)).collect();
        assert_eq!(cases.iter().map(|case| case.rule).collect::<HashSet<_>>(), expected);
        assert!(cases.iter().map(|case| &case.fen).collect::<HashSet<_>>().len() > 450);
    }
}

#[test]
fn an_impossible_position_shrinks_to_the_start_without_a_king() {
    let simplest = shrunk(impossible().prop_map(|case| case.fen), |_| true);
    assert_eq!((simplest.fullmove(), simplest.board().pieces().count()), (1, 31), "{simplest}");
}

#[test]
fn the_variant_changes_the_lines_or_the_program_says_that_it_does_not() {
    for (kind, differs) in
        [("reachable", true), ("broken", true), ("impossible", true), ("well-formed", false), ("en-passant", false)]
    {
        let standard = run(&["generate", "--kind", kind]);
        let chess960 = run(&["generate", "--kind", kind, "--variant", "chess960"]);
        assert_eq!((standard.out != chess960.out, chess960.code), (differs, 0), "{kind}");
        assert_eq!(chess960.err.contains("the same in both variants"), !differs, "{kind}");
    }
}

#[test]
fn a_seed_gives_the_same_lines_everywhere() {
    let kinds = ["reachable", "well-formed", "en-passant", "broken", "impossible"];
    let lines = |seed| {
        kinds
            .map(|kind| run(&["generate", "--kind", kind, "--count", "3", "--seed", seed, "--format", "json"]).out)
            .concat()
    };
    insta::assert_snapshot!(lines("7"));
    assert_ne!(lines("7"), lines("8"));
}
