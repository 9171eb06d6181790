//! No movetext or UCI command panics, and a game from the usual start gives only positions without a finding.
#![no_main]

use std::io::sink;

use fenlint::records::{self, Replay, Settings, Shape};
use fenlint::report::{Style, explain};
use fenlint::{Options, Rule, check_bytes};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let from_usual_start = !input.contains(&b'[') && !input.contains(&b'/');
    for shape in [Shape::Pgn, Shape::Text] {
        let settings = Settings::new().shape(shape).replay(Replay::All).variations(true);
        _ = records::check(input, &settings, |record| {
            let unexpected = record.report().diagnostics().iter().find(|found| found.rule() != Rule::IllegalMove);
            assert!(!from_usual_start || shape == Shape::Text || unexpected.is_none(), "{unexpected:?}");
        });
        _ = records::positions(input, sink(), &settings.replay(Replay::Final), |_| {});
    }
    // As a cell, a key and an operand beside a FEN.
    let fen = b"4k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6 0 9";
    for [before, between, after] in
        [["fen,moves\n", ",", "\n"], ["{\"fen\":\"", "\",\"moves\":", "}"], ["", " pv ", ";"]]
    {
        let row = [before.as_bytes(), fen, between.as_bytes(), input, after.as_bytes()].concat();
        _ = records::check(&row[..], &Settings::new().options(Options::new().check_moves(true)), |record| {
            assert!(explain(record.report(), Style::default().ascii(true)).is_ascii());
        });
    }
    let pasted = check_bytes(input, &Options::new().play_moves(true));
    assert!(explain(&pasted, Style::default().ascii(true)).is_ascii());
});
