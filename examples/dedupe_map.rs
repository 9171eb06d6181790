//! A map that counts positions, whatever convention and castling notation spelled them.
//!
//! Run it with `cargo run --example dedupe_map`.

use std::collections::BTreeMap;

use fenlint::{Fen, ParseFenError, PositionKey};

fn main() -> Result<(), ParseFenError> {
    let book = [
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b HAha - 4 3",
        // The capture is legal here, so these two are different positions.
        "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3",
        "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3",
    ];
    let mut positions: BTreeMap<PositionKey, (Fen, u32)> = BTreeMap::new();
    for text in book {
        let fen: Fen = text.parse()?;
        positions.entry(fen.key()).or_insert((fen, 0)).1 += 1;
    }
    for (first, times) in positions.values() {
        println!("{times} x {first}");
    }
    Ok(())
}
