//! The facts of each finding. Words are made from them only on demand, so a run that prints nothing formats nothing.

use std::fmt;

use super::Rule;
use crate::chess::{Bitboard, Square, bitboard};
use crate::fen::Fen;
use crate::text::list;

/// A set of squares that displays as `a2, a3 and b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squares(pub(crate) Bitboard);

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(bitboard::squares(self.0), "and"))
    }
}

/// A set of files that displays as `a, b and e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Files(pub(crate) u8);

impl Files {
    pub(super) fn letters(self) -> impl Iterator<Item = char> {
        bitboard::squares(self.0.into()).map(|square| char::from(square.file_letter()))
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(self.letters(), "and"))
    }
}

/// A move that was taken back, the position that this gave, and the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Earlier {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) fen: Fen,
    pub(crate) breaks: Rule,
}

/// Declares the ways in which one rule can fire: a variant, its `case` in JSON, and its facts, which are the `args`.
/// The case and the names of the facts are released.
macro_rules! cases {
    ($rule:ident { $($variant:ident $case:literal { $($fact:ident: $type:ty),* })* }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum $rule {
            $($variant { $($fact: $type),* },)*
        }

        impl $rule {
            /// Each case, with the names of its facts.
            pub(in crate::rules) const CASES: &[(&str, &[&str])] = &[$(($case, &[$(stringify!($fact)),*])),*];

            #[cfg(feature = "json")]
            pub(in crate::rules) fn args(&self) -> Vec<(&'static str, crate::rules::Arg)> {
                use crate::rules::arg::ToArg;
                match self {
                    $(Self::$variant { $($fact),* } => vec![("case", $case.arg()), $((stringify!($fact), $fact.arg())),*],)*
                }
            }
        }
    };
}
pub(super) use cases;
