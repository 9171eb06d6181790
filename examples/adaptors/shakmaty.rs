//! shakmaty, for `fenlint conformance -- target/debug/examples/shakmaty_adaptor [chess960]`.
//!
//! Build it with `cargo build --example shakmaty_adaptor`.

use std::error::Error;
use std::{env, io};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

/// The FEN after the moves of `FEN` or `FEN moves e2e4 ...`.
fn play(line: &str, mode: CastlingMode) -> Result<Fen, Box<dyn Error>> {
    let (fen, moves) = line.split_once(" moves ").unwrap_or((line, ""));
    let mut position: Chess = fen.parse::<Fen>()?.into_position(mode)?;
    for written in moves.split_whitespace() {
        let legal = written.parse::<UciMove>()?.to_move(&position)?;
        position.play_unchecked(legal);
    }
    Ok(Fen::from_position(&position, EnPassantMode::Legal))
}

fn main() -> io::Result<()> {
    let mode = CastlingMode::from_chess960(env::args().any(|argument| argument == "chess960"));
    for line in io::stdin().lines() {
        match play(&line?, mode) {
            Ok(fen) => println!("{fen}"),
            Err(_) => println!("error"),
        }
    }
    Ok(())
}
