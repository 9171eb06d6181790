use std::collections::HashSet;

use fenlint::strategy::{broken, en_passant, reachable, well_formed};
use fenlint::{Fen, Group, Outcome, Role, Rule, Verdict, check, grammar};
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
    let cases = sample(broken(), 3000);
    for case in &cases {
        let report = check(&case.text);
        let found: Vec<_> =
            report.diagnostics().iter().filter(|it| is_about_text(it)).map(|it| (it.rule(), it.span())).collect();
        assert_eq!(found, [(case.rule, case.span.clone())], "{}", case.text);
        assert!(!grammar::fen(case.text.as_str()).is_ok_and(|(rest, _)| rest.is_empty()));
    }
    let textual = Rule::all().filter(|rule| matches!(rule.group(), Group::Syntax | Group::Spelling));
    assert_eq!(cases.iter().map(|case| case.rule).collect::<HashSet<_>>(), textual.collect());
}

#[test]
fn a_seed_gives_the_same_lines_everywhere() {
    let kinds = ["reachable", "well-formed", "en-passant", "broken"];
    let lines = |seed| {
        kinds
            .map(|kind| run(&["generate", "--kind", kind, "--count", "3", "--seed", seed, "--format", "json"]).out)
            .concat()
    };
    insta::assert_snapshot!(lines("7"));
    assert_ne!(lines("7"), lines("8"));
}
