//! What "the same" means. Every comparison, search, filter and index of the crate asks here.

use std::fmt;

use super::orientation::{colors_swapped, read_from_rank_1};
use crate::chess::{Color, Square};
use crate::fen::{Castling, Fen, FieldName, PositionKey, Values};

/// What two records must agree in, from the strictest to the loosest. Spelling never counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum By {
    /// The position and both counters.
    #[default]
    Record,
    /// The board, the side to move, the castling rooks and any legal en-passant capture.
    Position,
    /// The first two fields.
    BoardAndSide,
    /// The first field.
    Board,
}

impl By {
    /// Each of them, from the strictest.
    pub const ALL: &[By] = &[By::Record, By::Position, By::BoardAndSide, By::Board];

    /// Its name, as `--by` takes it.
    pub const fn name(self) -> &'static str {
        ["record", "position", "board-and-side", "board"][self as usize]
    }

    /// The one of this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<By> {
        By::ALL.iter().copied().find(|by| by.name() == name)
    }

    /// The fields that a record must have, and that a comparison tells of.
    pub(crate) fn fields(self) -> &'static [FieldName] {
        &FieldName::ALL[..[6, 6, 2, 1][self as usize]]
    }

    /// The record, if those fields are certain. Its other fields are those of `w - - 0 1`.
    #[inline]
    pub(crate) fn read(self, values: &Values) -> Option<Fen> {
        match self {
            By::Record | By::Position => values.fen(),
            By::BoardAndSide => Some(Fen::new(values.board?, values.side?)),
            By::Board => Some(Fen::new(values.board?, Color::White)),
        }
    }

    /// `fen` as [`read`](Self::read) gives it.
    #[inline]
    fn reduce(self, fen: &Fen) -> Fen {
        match self {
            By::Record | By::Position => fen.clone(),
            By::BoardAndSide => Fen::new(fen.board, fen.side),
            By::Board => Fen::new(fen.board, Color::White),
        }
    }

    /// The text of those fields of `fen`.
    pub(crate) fn text(self, fen: &Fen) -> String {
        fen.text().first_fields(self.fields().len()).to_owned()
    }
}

/// When two records count as the same. A [`By`] converts into one.
///
/// ```
/// use fenlint::{By, Fen, Sameness};
///
/// let white: Fen = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 9".parse()?;
/// let black: Fen = "r3k3/8/8/8/8/8/8/4K3 b q - 3 20".parse()?;
/// let sameness = Sameness::by(By::Position).mirrors(true);
/// assert_eq!(sameness.key(&white), sameness.key(&black));
/// assert_eq!(Sameness::by(By::BoardAndSide).key(&black).to_string(), "r3k3/8/8/8/8/8/8/4K3 b");
/// # Ok::<(), fenlint::ParseFenError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Sameness {
    pub(crate) by: By,
    pub(crate) mirrors: bool,
}

impl From<By> for Sameness {
    fn from(by: By) -> Sameness {
        Sameness::by(by)
    }
}

impl Sameness {
    /// Two records are the same if they agree in this.
    pub const fn by(by: By) -> Sameness {
        Sameness { by, mirrors: false }
    }

    /// Also takes a position for the same as its colour mirror: the ranks reversed, and the colours, the side to move
    /// and the rights swapped. The counters stay.
    pub const fn mirrors(self, mirrors: bool) -> Sameness {
        Sameness { mirrors, ..self }
    }

    /// What `fen` shares with the records that are the same as it, and with no other.
    #[inline]
    pub fn key(self, fen: &Fen) -> SamenessKey {
        let (fen, _) = self.representative(fen);
        let counters = if self.by == By::Record { [fen.halfmove, fen.fullmove] } else { [0, 1] };
        SamenessKey { position: fen.key(), counters, by: self.by }
    }

    /// The same, but no stricter than `by`.
    pub(crate) fn at_most(self, by: By) -> Sameness {
        Sameness { by: self.by.max(by), ..self }
    }

    /// Whether `a` and `b` are the same. The first two cases only save making the keys.
    #[inline]
    pub(crate) fn holds(self, a: &Fen, b: &Fen) -> bool {
        a == b || (self.mirrors || a.board == b.board) && self.key(a) == self.key(b)
    }

    /// Whether they have one position, or one board, only as mirrors.
    pub(crate) fn takes_for_mirrors(self, a: &Fen, b: &Fen) -> bool {
        let positions = self.at_most(By::Position);
        self.mirrors && !positions.mirrors(false).holds(a, b) && positions.holds(a, b)
    }

    /// The fields of [`Comparison::faults`](super::Comparison::faults), without the cost of its sentences.
    pub(crate) fn faulty_fields(self, a: &Fen, b: &Fen) -> impl Iterator<Item = FieldName> {
        let are_mirrors = self.takes_for_mirrors(a, b);
        self.by.fields().iter().copied().filter(move |field| match field {
            FieldName::Halfmove => self.by == By::Record && a.halfmove != b.halfmove,
            FieldName::Fullmove => self.by == By::Record && a.fullmove != b.fullmove,
            _ if are_mirrors => false,
            FieldName::Placement => a.board != b.board,
            FieldName::Side => a.side != b.side,
            FieldName::Castling => a.castling_rooks() != b.castling_rooks(),
            FieldName::EnPassant => a.capture_square() != b.capture_square(),
        })
    }

    /// The one of `fen` and its mirror that stands for both, and whether that is the mirror.
    #[inline]
    pub(crate) fn representative(self, fen: &Fen) -> (Fen, bool) {
        let fen = self.by.reduce(fen);
        let is_preferred = |mirror: &Fen| match self.by {
            By::Board => mirror.four_fields().as_bytes() < fen.four_fields().as_bytes(),
            _ => mirror.side == Color::White,
        };
        self.mirrors.then(|| self.mirror(&fen)).filter(is_preferred).map_or((fen, false), |mirror| (mirror, true))
    }

    /// The colour mirror of `fen`, in the fields that are compared.
    pub(crate) fn mirror(self, fen: &Fen) -> Fen {
        let rights_for =
            |color: Color| fen.castling.rights_of(!color).map(move |right| color.case(right.0.to_ascii_lowercase()));
        self.by.reduce(&Fen {
            board: colors_swapped(&read_from_rank_1(&fen.board)),
            side: !fen.side,
            castling: Castling::from_letters(Color::ALL.into_iter().flat_map(rights_for)),
            en_passant: fen.en_passant.map(Square::flipped),
            ..*fen
        })
    }
}

/// A record as a [`Sameness`] sees it, for maps and sets. Like a [`PositionKey`], it is no hash.
///
/// It displays as the first field, the first two or all four of the position's key, or as those and the counters. Of a
/// position and its mirror it shows the one with White to move, and of two boards the one that comes first in ASCII.
/// That text never changes between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SamenessKey {
    pub(crate) position: PositionKey,
    pub(crate) counters: [u32; 2],
    by: By,
}

impl fmt::Display for SamenessKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, [halfmove, fullmove]) = (self.position.text(), self.counters);
        match self.by {
            By::Record => write!(f, "{position} {halfmove} {fullmove}"),
            by => f.write_str(position.first_fields(by.fields().len())),
        }
    }
}
