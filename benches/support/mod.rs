//! The inputs that both benchmarks use.

use std::{env, fs};

use shakmaty::fen::Fen;
use shakmaty::{Chess, EnPassantMode, Position};

/// `count` positions of seeded random games, in the standard convention, shuffled so that no branch can be learnt.
pub fn shuffled_games(count: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut fens: Vec<String> = Vec::with_capacity(count);
    let mut game = Chess::default();
    while fens.len() < count {
        match rng.choice(game.legal_moves()).filter(|_| game.fullmoves().get() <= 80) {
            Some(step) => {
                game.play_unchecked(step);
                fens.push(format!("{}\n", Fen::from_position(&game, EnPassantMode::Always)));
            }
            None => game = Chess::default(),
        }
    }
    rng.shuffle(&mut fens);
    fens.concat()
}

/// A million game positions, and the file of FEN lines that `FENLINT_BENCH_BOOK` names, if it does.
pub fn inputs() -> Vec<(&'static str, String)> {
    let book =
        env::var_os("FENLINT_BENCH_BOOK").map(|path| ("book", fs::read_to_string(path).expect("a readable book")));
    [("games", shuffled_games(1_000_000))].into_iter().chain(book).collect()
}
