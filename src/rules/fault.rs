//! The facts of each finding. Words are made from them only on demand, so a run that prints nothing formats nothing.

use super::Rule;
use crate::chess::Square;
pub(crate) use crate::chess::{Files, Squares};
use crate::fen::Fen;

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
        #[allow(clippy::enum_variant_names, reason = "the cases of one rule are about one thing")]
        pub(crate) enum $rule {
            $($variant { $($fact: $type),* },)*
        }

        impl $rule {
            /// Each case, with the names of its facts.
            pub(in crate::rules) const CASES: &[(&str, &[&str])] = &[$(($case, &[$(stringify!($fact)),*])),*];

            /// For each case, the Rust types of its facts as they are spelled here.
            #[cfg(feature = "typescript")]
            pub(in crate::rules) const FACT_TYPES: &[&[&str]] = &[$(&[$(stringify!($type)),*]),*];

            pub(in crate::rules) fn case(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $case,)*
                }
            }

            pub(in crate::rules) fn facts(&self) -> Vec<(&'static str, crate::rules::Fact)> {
                match self {
                    $(Self::$variant { $($fact),* } => vec![$((stringify!($fact), crate::rules::fact::ToFact::to_fact($fact))),*],)*
                }
            }
        }
    };
}
pub(super) use cases;
