//! Fuzzes a small FEN reader with positions of legal games, finds its bug, and shrinks it to a short game.
//!
//! Run it with `cargo run --example fuzz_reader --features proptest`.

use std::process::ExitCode;

use fenlint::proptest::prop_assert_eq;
use fenlint::proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use fenlint::strategy::reachable;

/// The reader under test: whether White may castle queenside. It expects the `Q` in second place.
fn may_castle_long(fen: &str) -> bool {
    fen.split(' ').nth(2).is_some_and(|rights| rights.chars().nth(1) == Some('Q'))
}

fn main() -> ExitCode {
    let config = Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let result = TestRunner::new(config).run(&reachable(), |fen| {
        let expected = fen.castling().rooks(fen.board()).any(|rook| rook.to_string() == "a1");
        prop_assert_eq!(may_castle_long(&fen.to_string()), expected);
        Ok(())
    });
    if let Err(TestError::Fail(_, fen)) = result {
        println!("the reader is wrong about {fen}");
        return ExitCode::SUCCESS;
    }
    eprintln!("the bug was not found: {result:?}");
    ExitCode::FAILURE
}
