//! Nouns that agree with their number, and lists.

use std::fmt::Display;

use crate::text::grouped;

/// A noun in each form that a number can ask of it. Numbers have Western digits, as the FEN beside them has.
pub(crate) struct Noun {
    singular: &'static str,
    accusative: &'static str,
    dual: &'static str,
    oblique_dual: &'static str,
    plural: &'static str,
    is_feminine: bool,
}

impl Noun {
    /// From forms such as صف، صفًا، صفان، صفين، صفوف.
    pub(crate) const fn masculine([singular, accusative, dual, oblique_dual, plural]: [&'static str; 5]) -> Noun {
        Noun { singular, accusative, dual, oblique_dual, plural, is_feminine: false }
    }

    /// From forms such as نقلة، نقلتان، نقلتين، نقلات.
    pub(crate) const fn feminine([singular, dual, oblique_dual, plural]: [&'static str; 4]) -> Noun {
        Noun { singular, accusative: singular, dual, oblique_dual, plural, is_feminine: true }
    }

    /// So many of it, as the subject of a sentence or standing alone.
    pub(crate) fn subject(&self, count: impl Into<u64>) -> String {
        match count.into() {
            2 => self.dual.to_owned(),
            count => self.genitive(count),
        }
    }

    /// So many of it, as the object of a verb.
    pub(crate) fn object(&self, count: impl Into<u64>) -> String {
        match count.into() {
            1 if !self.is_feminine => format!("{} واحدًا", self.accusative),
            count => self.genitive(count),
        }
    }

    /// So many of it, after a preposition or another noun.
    pub(crate) fn genitive(&self, count: impl Into<u64>) -> String {
        let count = count.into();
        // A larger number agrees by its last two digits.
        let noun = match (count, count % 100) {
            (1, _) => return format!("{} {}", self.singular, if self.is_feminine { "واحدة" } else { "واحد" }),
            (2, _) => return self.oblique_dual.to_owned(),
            (_, 3..=10) => self.plural,
            (_, 11..) => self.accusative,
            (_, 0..=2) => self.singular,
        };
        format!("{} {noun}", grouped(count))
    }
}

/// Text that reads left to right, such as a FEN, a square or a file name.
pub(crate) fn code(text: impl Display) -> String {
    format!("`{text}`")
}

/// `a` and `b` and `c`.
pub(crate) fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, " و")
}

/// `a` or `b` or `c`.
pub(crate) fn any_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, " أو ")
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

#[cfg(test)]
mod tests {
    use crate::words::arabic::glossary::{MAN, SQUARE};

    #[test]
    fn a_noun_agrees_with_its_number_and_its_place_in_the_sentence() {
        let squares = [0u32, 1, 2, 7, 11, 100, 103, 1024].map(|count| SQUARE.subject(count));
        let expected =
            ["0 مربع", "مربع واحد", "مربعان", "7 مربعات", "11 مربعًا", "100 مربع", "103 مربعات", "1,024 مربعًا"];
        assert_eq!(squares, expected);
        assert_eq!([1u32, 2].map(|count| SQUARE.object(count)), ["مربعًا واحدًا", "مربعين"]);
        assert_eq!([1u32, 2, 16].map(|count| MAN.object(count)), ["قطعة واحدة", "قطعتين", "16 قطعة"]);
    }
}
