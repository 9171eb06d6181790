//! The facts of a finding, as a caller sees them.

use super::{Earlier, Files, Rule, Squares};
use crate::chess::{Color, Role, Square, bitboard};
use crate::fen::{Castling, Fen, FieldName};

/// One of the [`facts`](super::Diagnostic::facts) from which a finding is worded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// The fact does not apply to this finding.
    Absent,
    /// A yes or a no.
    Flag(bool),
    /// A count or a counter.
    Number(u32),
    /// Some text, often a piece of the input.
    Text(String),
    /// A character that is named by its code point.
    Character(char),
    /// White or Black.
    Color(Color),
    /// A kind of piece.
    Role(Role),
    /// A square.
    Square(Square),
    /// A field of the FEN.
    Field(FieldName),
    /// Several facts of one kind. Files are their letters, as text.
    List(Vec<Fact>),
    /// A move that was taken back.
    #[non_exhaustive]
    Earlier {
        /// Where the man came from.
        from: Square,
        /// Where it stands now.
        to: Square,
        /// The position before the move.
        fen: Fen,
        /// The rule that this position breaks.
        breaks: Rule,
    },
}

/// A type that a case may hold.
pub(super) trait ToFact {
    fn to_fact(&self) -> Fact;
}

macro_rules! to_fact {
    ($($type:ty: |$value:ident| $fact:expr;)*) => {$(
        impl ToFact for $type {
            fn to_fact(&self) -> Fact {
                let $value = self;
                $fact
            }
        }
    )*};
}

to_fact! {
    bool: |flag| Fact::Flag(*flag);
    u32: |number| Fact::Number(*number);
    &str: |text| Fact::Text((*text).to_owned());
    String: |text| Fact::Text(text.clone());
    u8: |letter| Fact::Text(char::from(*letter).into());
    char: |character| Fact::Character(*character);
    Castling: |castling| Fact::Text(castling.to_string());
    Color: |color| Fact::Color(*color);
    Role: |role| Fact::Role(*role);
    Square: |square| Fact::Square(*square);
    FieldName: |field| Fact::Field(*field);
    Squares: |set| Fact::List(bitboard::squares(set.0).map(Fact::Square).collect());
    Files: |files| Fact::List(files.letters().map(|letter| Fact::Text(letter.into())).collect());
    Earlier: |it| Fact::Earlier { from: it.from, to: it.to, fen: it.fen.clone(), breaks: it.breaks };
}

impl<T: ToFact> ToFact for Option<T> {
    fn to_fact(&self) -> Fact {
        self.as_ref().map_or(Fact::Absent, T::to_fact)
    }
}

impl<T: ToFact> ToFact for Box<T> {
    fn to_fact(&self) -> Fact {
        T::to_fact(self)
    }
}

impl<T: ToFact> ToFact for Vec<T> {
    fn to_fact(&self) -> Fact {
        Fact::List(self.iter().map(T::to_fact).collect())
    }
}
