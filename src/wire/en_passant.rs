use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::chess::{Outcome, Square};
use crate::fen::{Convention, Fen, FenText};
use crate::semantic::{self, Verdict};

/// The en-passant field, examined.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct EnPassant {
    /// Which convention wrote the field.
    pub verdict: Verdict,
    /// The square that it names.
    pub square: Option<Square>,
    /// For `-`, the squares that a writer of the standard convention might have named.
    pub candidates: Vec<Square>,
    /// The capture by each pawn that stands beside the pushed one.
    pub attempts: Vec<Attempt>,
    /// The record under each convention.
    pub spellings: Spellings,
}

impl EnPassant {
    pub(super) fn new(examined: &semantic::EnPassant) -> EnPassant {
        let attempts = examined.attempts().map(|attempt| Attempt {
            from: attempt.from(),
            outcome: attempt.outcome(),
            attacker: attempt.attacker(),
            king: attempt.king(),
        });
        EnPassant {
            verdict: examined.verdict(),
            square: examined.square(),
            candidates: examined.candidates().collect(),
            attempts: attempts.collect(),
            spellings: Spellings::new(examined),
        }
    }
}

/// One pawn's try at capturing en passant.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Attempt {
    /// Where the capturing pawn stands.
    pub from: Square,
    /// Whether the capture is legal and, if not, why.
    pub outcome: Outcome,
    /// The piece that makes it illegal.
    pub attacker: Option<Square>,
    /// The king that this piece reaches.
    pub king: Option<Square>,
}

/// A record under each [`Convention`], where the FEN settles that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Spellings {
    /// With the square after every double push.
    pub standard: Option<Fen>,
    /// With the square if an enemy pawn stands beside the pushed one.
    pub xfen: Option<Fen>,
    /// With the square if the capture is legal.
    pub legal: Option<Fen>,
}

impl Spellings {
    pub(crate) fn new(examined: &semantic::EnPassant) -> Spellings {
        Spellings {
            standard: examined.spelling(Convention::Standard),
            xfen: examined.spelling(Convention::Xfen),
            legal: examined.spelling(Convention::Legal),
        }
    }
}

impl Serialize for Spellings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The three are nearly always one FEN, whose text is then made once.
        let legal_text = self.legal.as_ref().map(Fen::text);
        let legal_text = legal_text.as_ref().map(FenText::as_str);
        let mut object = serializer.serialize_struct("Spellings", 3)?;
        for (name, fen) in [("standard", &self.standard), ("xfen", &self.xfen), ("legal", &self.legal)] {
            if *fen == self.legal {
                object.serialize_field(name, &legal_text)
            } else {
                object.serialize_field(name, fen)
            }?;
        }
        object.end()
    }
}
