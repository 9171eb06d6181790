//! The shortcuts of `check` give what their plain twins give.

use std::collections::HashSet;

use super::*;
use crate::check::check_with;
use crate::chess::{Color, Square};
use crate::generate::Generator;
use crate::rules::{Group, Rule};

/// `fen` with one field changed, or one man moved, which may make it impossible.
fn disturbed(mut fen: Fen, rng: &mut fastrand::Rng) -> Fen {
    let square = Square::from_index(rng.u8(..64));
    match rng.u8(..6) {
        0 => fen.side = !fen.side,
        1 => fen.castling = rng.choice(["KQkq", "Kq", "Q", "Hb", "HG"]).unwrap().parse().unwrap(),
        2 => fen.en_passant = Some(Square::at(square.file(), rng.choice(Color::ALL).unwrap().rank(2))),
        3 => (fen.halfmove, fen.fullmove) = (rng.u32(..4), rng.u32(..3)),
        _ => {
            let (from, man) = rng.choice(fen.board.pieces().collect::<Vec<_>>()).unwrap();
            fen.board.set(from, None);
            fen.board.set(square, Some(man));
        }
    }
    fen
}

/// Reachable, impossible and nearly reachable positions, each with its variant.
fn positions() -> Vec<(String, Variant)> {
    let (mut rng, mut all) = (fastrand::Rng::with_seed(1), Vec::new());
    for variant in [Variant::Standard, Variant::Chess960] {
        let mut generator = Generator::from_seed(1).variant(variant);
        for _ in 0..1_500 {
            let reachable = generator.reachable();
            let near = [(); 8].map(|()| disturbed(reachable.clone(), &mut rng));
            let others = [reachable, generator.well_formed(), generator.impossible().fen];
            all.extend(near.iter().chain(&others).map(|fen| (fen.to_string(), variant)));
        }
    }
    all
}

#[test]
fn a_record_passes_the_screen_exactly_when_no_rule_fires() {
    let (mut passed, mut fired_alone) = (0, HashSet::new());
    for (text, variant) in positions() {
        let mut parsed = Parsed::default();
        parsed.read(text.as_bytes(), Span::new(0, text.len()), Form::default());
        let (values, places) = (&parsed.values, &parsed.places(text.as_bytes()));
        let variant = variant_of(values, parsed.form, &Options::new().variant(variant));
        let found = rules::lint(&Subject { values, places, variant, min_fields: 6 });
        assert_eq!(rules::passes_screen(values, variant), found.is_empty(), "{text}");
        match &found[..] {
            [] => passed += 1,
            [only] => _ = fired_alone.insert(only.rule()),
            _ => {}
        }
    }
    let is_screened = |rule: &Rule| matches!(rule.group(), Group::Position | Group::History | Group::Counters);
    assert_eq!(fired_alone, Rule::all().filter(is_screened).collect());
    assert!(passed > 5_000, "{passed}");
}

#[test]
fn a_bare_fen_gets_the_report_that_is_filled_step_by_step() {
    let unusual = Options::new().min_fields(2).play_moves(true).deny(Rule::NoLastMove);
    for (text, variant) in positions().into_iter().step_by(7) {
        for options in [Options::new(), unusual.clone().variant(variant)] {
            let (direct, plain) = (check_with(&text, &options), Report::of_any(text.as_bytes(), &options));
            assert_eq!(format!("{direct:?}"), format!("{plain:?}"), "{text}");
        }
    }
}
