//! Unicode characters that stand for a FEN character.

use super::compatible_forms::compatible_form;

const FIGURINES: &str = "♔♕♖♗♘♙♚♛♜♝♞♟";

/// Characters that NFKC leaves alone, each above the one that it stands for.
const TWINS: [(&str, &[u8]); 4] = [
    (FIGURINES, b"KQRBNPkqrbnp"),
    ("АВСЕКНРԚаЬьсԁеһкрԛԝ", b"ABCEKHPQabbcdehkpqw"), // Cyrillic
    ("ΑΒΕΗΚΝΡϹακρϲ", b"ABEHKNPCakpc"),               // Greek
    ("⁄∕⧸╱", b"////"),
];

/// The zeros of the Arabic-Indic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/// Hyphens, dashes and minus signs that NFKC does not turn into `-`, and the tatweel that an Arabic keyboard has for one.
const DASHES: &str = "\u{2010}\u{2011}\u{2012}\u{2013}\u{2014}\u{2015}\u{2212}\u{2043}\u{58a}\u{5be}\u{1400}\u{1806}\
                      \u{2e3a}\u{2e3b}\u{2e40}\u{2796}\u{fe31}\u{fe32}\u{fe58}\u{640}";

/// The FEN character that the non-ASCII `c` stands for.
pub(in crate::grammar) fn stands_for(c: char) -> Option<u8> {
    if c.is_whitespace() {
        Some(b' ')
    } else if DASHES.contains(c) {
        Some(b'-')
    } else {
        digit(c).or_else(|| twin(c)).or_else(|| compatible_form(c))
    }
}

pub(in crate::grammar) fn is_figurine(c: char) -> bool {
    FIGURINES.contains(c)
}

fn digit(c: char) -> Option<u8> {
    let value = ZEROS.iter().filter_map(|&zero| u32::from(c).checked_sub(zero)).find(|&value| value < 10)?;
    Some(b'0' + value as u8)
}

fn twin(c: char) -> Option<u8> {
    TWINS.iter().find_map(|(twins, plain)| twins.chars().position(|twin| twin == c).map(|at| plain[at]))
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;
    use crate::grammar::characters::alphabet::{is_castling_letter, is_placement_symbol};

    #[test]
    fn the_compatible_forms_are_those_of_nfkc() {
        let in_a_fen = |&byte: &u8| is_placement_symbol(byte) || is_castling_letter(byte) || b"09w- ".contains(&byte);
        for c in ('\u{80}'..=char::MAX).filter(|&c| !c.is_whitespace() && !DASHES.contains(c) && twin(c).is_none()) {
            let mut folded = c.nfkc();
            let expected = match (folded.next(), folded.next()) {
                (Some(only), None) if only.is_ascii() => Some(only as u8).filter(in_a_fen),
                (Some(only), None) if only != c => stands_for(only),
                _ => None,
            };
            assert_eq!(compatible_form(c), expected, "{c:?}");
        }
    }

    #[test]
    fn each_kind_of_lookalike_is_read() {
        for (twins, plain) in TWINS {
            assert_eq!(twins.chars().count(), plain.len());
        }
        let read: Vec<u8> = "\u{212a}ｗ８²𝐐—\u{3000}۴♞Ρ⁻／".chars().filter_map(stands_for).collect();
        assert_eq!(read, b"Kw82Q- 4nP-/");
        assert_eq!("é½ｘ😀".chars().filter_map(stands_for).count(), 0);
    }
}
