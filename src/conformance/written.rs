//! A FEN as another program wrote it.
//!
//! Each field is read alone and strictly. Nothing is repaired, since the slip is what is being looked for.

use nom::IResult;

use crate::chess::{Board, Color, Square};
use crate::fen::Castling;
use crate::grammar;

/// The fields of an answer. One that the grammar refuses is `None`.
pub(super) struct Written {
    pub(super) board: Option<Board>,
    pub(super) side: Option<Color>,
    pub(super) castling: Option<Castling>,
    /// `Some(None)` is a dash.
    pub(super) en_passant: Option<Option<Square>>,
    /// Whether there are six fields, not four.
    pub(super) has_counters: bool,
    pub(super) halfmove: Option<u32>,
    pub(super) fullmove: Option<u32>,
}

impl Written {
    /// `None` unless `text` is four words or six, and the first is meant for a board.
    pub(super) fn read(text: &str) -> Option<Written> {
        let words: Vec<&str> = text.split_ascii_whitespace().collect();
        let (&[placement, side, castling, en_passant], counters) = words.split_first_chunk()?;
        let (halfmove, fullmove) = match *counters {
            [] => (None, None),
            [halfmove, fullmove] => (whole(grammar::halfmove(halfmove)), whole(grammar::fullmove(fullmove))),
            _ => return None,
        };
        is_board_like(placement).then(|| Written {
            board: whole(grammar::placement(placement)),
            side: whole(grammar::side(side)),
            castling: whole(grammar::castling(castling)),
            en_passant: whole(grammar::en_passant(en_passant)),
            has_counters: !counters.is_empty(),
            halfmove,
            fullmove,
        })
    }
}

fn whole<T>(parsed: IResult<&str, T>) -> Option<T> {
    parsed.ok().and_then(|(rest, value)| rest.is_empty().then_some(value))
}

/// Whether `word` is meant for a placement field, however wrong: it has most of the slashes, and most of what stands
/// between them is men and runs. The path of a file is not.
pub(crate) fn is_board_like(word: &str) -> bool {
    const FEWEST_RANKS: usize = 5;
    let is_rank_like = |rank: &&str| !rank.is_empty() && rank.chars().all(|c| "PNBRQKpnbrqk0123456789".contains(c));
    word.split('/').filter(is_rank_like).count() >= FEWEST_RANKS
}
