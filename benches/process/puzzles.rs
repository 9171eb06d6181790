//! A table of puzzles as Lichess writes it, and a plain program that checks their moves.

use std::fmt::Write;
use std::fs::File;
use std::hint::black_box;
use std::io::{self, BufRead, BufReader};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
const OTHER_CELLS: &str = "1500,75,94,3120,advantage middlegame short,https://example.org/abcdefgh/black#48,";

/// `rows` positions of seeded random games, shuffled, each with the 2, 4 or 6 half-moves that followed it.
pub fn table(rows: usize) -> String {
    let (mut rng, mut game, mut lines) = (fastrand::Rng::with_seed(1), Chess::default(), Vec::with_capacity(rows));
    while lines.len() < rows {
        let mut line = format!("{:05x},{},", lines.len(), Fen::from_position(&game, EnPassantMode::Legal));
        for _ in 0..2 * rng.usize(1..=3) {
            let Some(step) = rng.choice(game.legal_moves()) else { break };
            write!(line, "{} ", UciMove::from_standard(step)).expect("a string takes any text");
            game.play_unchecked(step);
        }
        lines.push(format!("{},{OTHER_CELLS}\n", line.trim_end()));
        if game.fullmoves().get() > 60 || game.legal_moves().is_empty() {
            game = Chess::default();
        }
    }
    rng.shuffle(&mut lines);
    HEADER.to_owned() + &lines.concat()
}

/// A buffered line loop that validates each FEN and plays its moves. It knows its columns, and no cell is quoted.
pub fn peer(path: &str) -> io::Result<()> {
    let (mut input, mut line) = (BufReader::with_capacity(1 << 16, File::open(path)?), Vec::new());
    input.skip_until(b'\n')?;
    while input.read_until(b'\n', &mut line)? > 0 {
        let mut cells = line.split(|&byte| byte == b',').skip(1);
        let (fen, moves) = cells.next().zip(cells.next()).ok_or(io::ErrorKind::InvalidData)?;
        let fen = Fen::from_ascii(fen).map_err(io::Error::other)?;
        let mut position: Chess = fen.into_position(CastlingMode::Standard).map_err(io::Error::other)?;
        for written in moves.split(|&byte| byte == b' ') {
            let step = UciMove::from_ascii(written).map_err(io::Error::other)?;
            position.play_unchecked(step.to_move(&position).map_err(io::Error::other)?);
        }
        black_box(position);
        line.clear();
    }
    Ok(())
}
