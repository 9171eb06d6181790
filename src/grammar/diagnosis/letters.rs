//! A placement that is right but for being written in another language's letters.

use crate::chess::{Board, Color, Role, Square};
use crate::grammar::recovery::placement::Placement;
use crate::grammar::recovery::rank::{Rank, Symbol};
use crate::rules::Diagnostic;
use crate::rules::syntax::InvalidPiece;
use crate::text::list;

struct Alphabet {
    /// `None` for English with the `S` of chess problems.
    language: Option<&'static str>,
    /// Pawn, knight, bishop, rook, queen, king.
    letters: &'static [u8; 6],
}

/// The languages' letters are those of the table in the PGN standard.
const ALPHABETS: [Alphabet; 5] = [
    Alphabet { language: None, letters: b"PSBRQK" },
    Alphabet { language: Some("German"), letters: b"BSLTDK" },
    Alphabet { language: Some("French"), letters: b"PCFTDR" },
    Alphabet { language: Some("Spanish"), letters: b"PCATDR" },
    Alphabet { language: Some("Dutch"), letters: b"OPLTDK" },
];

/// One report, at the first letter that is not English, if some alphabet makes a whole board of the placement.
pub(super) fn foreign_letters(placement: &Placement<'_>) -> Option<Diagnostic> {
    let covers_a_board = placement.ranks.len() == 8
        && placement.ranks.iter().all(Rank::adds_up_with_strays)
        && placement.ranks.iter().any(|rank| rank.strays > 0);
    if !covers_a_board {
        return None;
    }
    let (span, Symbol::Stray(first_stray)) = placement.symbols().find(|it| matches!(it.1, Symbol::Stray(_)))? else {
        return None;
    };
    let candidates = ALPHABETS.iter().filter(|alphabet| alphabet.letters.contains(&first_stray.to_ascii_uppercase()));
    let readings: Vec<(&Alphabet, Board)> =
        candidates.filter_map(|alphabet| Some((alphabet, alphabet.read(placement)?))).collect();
    let &(first, board) = readings.first()?;
    if readings.iter().any(|(_, other)| *other != board) {
        let names = readings.iter().map(|(alphabet, _)| alphabet.language.unwrap_or("English with S for the knight"));
        return Some(Diagnostic::new(InvalidPiece::AmbiguousLetters { languages: list(names, "or") }, span));
    }
    let fault = match first.language {
        None => InvalidPiece::ProblemKnight {},
        Some(_) => {
            let names = readings.iter().filter_map(|(alphabet, _)| alphabet.language);
            InvalidPiece::ForeignLetters { language: list(names, "or") }
        }
    };
    Some(Diagnostic::new(fault, span).with_fix(placement.span, board.to_string(), false))
}

impl Alphabet {
    /// The board, if every letter is one of these. Each rank of `placement` covers 8 squares.
    fn read(&self, placement: &Placement<'_>) -> Option<Board> {
        let mut board = Board::EMPTY;
        let mut squares_passed = 0;
        for (_, symbol) in placement.symbols() {
            let (letter, english) = match symbol {
                Symbol::Piece(piece) => (piece.letter() as u8, Some(piece.role)),
                Symbol::Stray(letter) => (letter, None),
                empty => {
                    squares_passed += empty.squares();
                    continue;
                }
            };
            let role = Role::ALL[self.letters.iter().position(|own| own.eq_ignore_ascii_case(&letter))?];
            let color = Color::of_letter(letter);
            board.put(Square::from_index(squares_passed).flipped(), role.of(color));
            squares_passed += 1;
            // A row of English pawns is not eight Dutch knights, nor are two rooks two French kings.
            let changes_meaning = english.is_some_and(|english| english != role);
            if changes_meaning && board.men(color, role).count_ones() > at_the_start(role) {
                return None;
            }
        }
        Some(board)
    }
}

fn at_the_start(role: Role) -> u32 {
    match role {
        Role::Pawn => 8,
        Role::Knight | Role::Bishop | Role::Rook => 2,
        Role::Queen | Role::King => 1,
    }
}
