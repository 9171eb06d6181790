//! The inputs that only this benchmark uses.

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

/// Each line with a mistake: in a piece, a rank's length, the side, the counters, a separator or a dash, by turns.
pub fn all_broken(text: &str) -> String {
    let broken = |(number, line): (usize, &str)| match number % 6 {
        0 => line.replacen('K', "X", 1),
        1 => line.replacen('/', "p/", 1),
        2 => line.replace(" w ", " W ").replace(" b ", " x "),
        3 => line.rsplitn(3, ' ').last().unwrap_or_default().to_owned(),
        4 => line.replace(' ', "_"),
        _ => line.replacen(' ', "\u{a0}", 1),
    };
    text.lines().enumerate().map(|line| broken(line) + "\n").collect()
}

/// Seeded random games of up to 40 moves as PGN, with `half_moves` in all.
pub fn pgn_games(half_moves: usize) -> String {
    const TAGS: &str = "[Event \"Casual\"]\n[Site \"?\"]\n[Date \"2020.01.01\"]\n[Round \"1\"]\n\
                        [White \"A\"]\n[Black \"B\"]\n[Result \"*\"]\n\n";
    let (mut rng, mut game, mut pgn) = (fastrand::Rng::with_seed(1), Chess::default(), TAGS.to_owned());
    for _ in 0..half_moves {
        if game.fullmoves().get() > 40 || game.legal_moves().is_empty() {
            game = Chess::default();
            pgn += &format!("*\n\n{TAGS}");
        }
        if game.turn().is_white() {
            pgn += &format!("{}. ", game.fullmoves());
        }
        let step = rng.choice(game.legal_moves()).expect("a game that is not over");
        pgn += &format!("{} ", SanPlus::from_move_and_play_unchecked(&mut game, step));
    }
    pgn + "*\n"
}
