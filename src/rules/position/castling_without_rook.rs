use super::stale_rights::dropping;
use crate::chess::bitboard::{set_of, squares};
use crate::chess::{Bitboard, Board, Color, Role, Square, Variant, Wing};
use crate::fen::{Castling, Notation, Right, RightFault};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "castling-without-rook",
    group: Group::Position,
    summary: "a castling right whose rook is gone",
    explanation: "A rook that moves or is captured loses its right for good. In Chess960, `K` and `Q` mean the outermost \
                  rook on that side of the king, and a file letter the rook on that file.",
    fix: "Unsafe: drops the right. Where just one other field fits the board, the help offers that first.",
    bad: "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 40",
    good: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 40",
};

cases! {
    CastlingWithoutRook {
        RightWithoutRook "rook" { color: Color, letter: u8, square: Option<Square>, fits: Option<Castling> }
    }
}

#[cold]
pub(in crate::rules) fn check(
    subject: &Subject<'_>,
    board: &Board,
    castling: Castling,
    color: Color,
    found: &mut Vec<Diagnostic>,
) {
    for right in castling.rights_of(color) {
        if let Err(RightFault::NoRook(square)) = right.holders(board, subject.variant) {
            let fits = only_other_spelling(board, castling, subject.variant);
            let fault = CastlingWithoutRook::RightWithoutRook { color, letter: right.0, square, fits };
            let squares = square.map_or(board.men(color, Role::King), Square::bit);
            found.push(dropping(subject, fault, castling, &[right], squares));
        }
    }
}

/// The field that fits the board, gives each colour as many rights and keeps those that hold, if there is just one.
fn only_other_spelling(board: &Board, castling: Castling, variant: Variant) -> Option<Castling> {
    let white = only_rooks_that_fit(board, castling, Color::White, variant)?;
    let black = only_rooks_that_fit(board, castling, Color::Black, variant)?;
    let notation = if castling.names_a_file() { Notation::Shredder } else { Notation::Xfen };
    Some(Castling::spell(board, white | black, notation))
}

fn only_rooks_that_fit(board: &Board, castling: Castling, color: Color, variant: Variant) -> Option<Bitboard> {
    let holders_of = |letter: u8| Right(color.case(letter)).holders(board, variant).ok();
    let letters: &[u8] = if variant == Variant::Standard { b"kq" } else { b"abcdefgh" };
    let usable: Vec<(Square, Square)> = letters.iter().filter_map(|&letter| holders_of(letter)).collect();
    // For each side of the king: no right, or that of one rook there.
    let [kingside, queenside] = Wing::ALL.map(|wing| {
        let rooks = set_of(usable.iter().filter(|&&(king, rook)| Wing::of(king, rook) == wing).map(|&(_, rook)| rook));
        squares(rooks).map(Square::bit).chain([0]).collect::<Vec<Bitboard>>()
    });
    let choices = kingside.iter().flat_map(|first| queenside.iter().map(move |second| first | second));

    let wanted = castling.rights_of(color).count() as u32;
    let held = set_of(castling.rights_of(color).filter_map(|right| holders_of(right.0)).map(|(_, rook)| rook));
    let mut fitting = choices.filter(|rooks| rooks.count_ones() == wanted && rooks & held == held);
    let only = fitting.next()?;
    fitting.next().is_none().then_some(only)
}

impl CastlingWithoutRook {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let Self::RightWithoutRook { color, letter, square, fits } = *self;
        let letter = char::from(letter);
        let home = square.map_or("that side of the king".to_owned(), |square| square.to_string());
        let offer = fits
            .map_or(String::new(), |fits| format!("write `{fits}` for the castling rights, which fits the board, or "));
        say!(
            "{color} has the castling right `{letter}`, but no rook on {home}",
            "needs a rook on {home}",
            "{offer}remove `{letter}`: a rook that has moved or been captured cannot castle",
        )
    }
}
