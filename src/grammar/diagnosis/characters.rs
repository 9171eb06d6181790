//! The characters that were read as others, or as absent.

use crate::grammar::characters::lookalike::is_figurine;
use crate::grammar::characters::normalized::{NormalizedText, OddCharacter};
use crate::rules::Diagnostic;
use crate::rules::syntax::{InvisibleCharacter, LookalikeCharacter};
use crate::text::Span;

/// A report on each of `characters`, but only one on a board of figurines. All spans are of the source.
///
/// In `doubtful_word` an invisible character may stand for a space, and so must not just be removed.
pub(super) fn diagnose(
    text: &NormalizedText<'_>,
    mut characters: Vec<OddCharacter>,
    doubtful_word: Option<Span>,
) -> Vec<Diagnostic> {
    let figurines = take_figurines(&mut characters);
    let each = characters.into_iter().map(|odd| one_character(odd, doubtful_word));
    board_of_figurines(text, &figurines).into_iter().chain(each).collect()
}

fn one_character(odd: OddCharacter, doubtful_word: Option<Span>) -> Diagnostic {
    let code_point = odd.written;
    let Some(stands_for) = odd.stands_for else {
        let invisible = Diagnostic::new(InvisibleCharacter::Invisible { code_point }, odd.span);
        let is_doubtful = doubtful_word.is_some_and(|word| word.overlaps(odd.span));
        return if is_doubtful { invisible } else { invisible.replaced_by("") };
    };
    Diagnostic::new(LookalikeCharacter::Lookalike { code_point, stands_for }, odd.span)
        .replaced_by(char::from(stands_for))
}

/// Removes the figurines, if there are several, with the invisible marks that ask for one to be drawn as an emoji or not.
fn take_figurines(characters: &mut Vec<OddCharacter>) -> Vec<OddCharacter> {
    let mut figurines: Vec<OddCharacter> = Vec::new();
    if characters.iter().filter(|odd| is_figurine(odd.written)).count() < 2 {
        return figurines;
    }
    characters.retain(|&odd| {
        let follows_one = figurines.last().is_some_and(|last| last.span.end == odd.span.start);
        let is_taken = is_figurine(odd.written) || follows_one && matches!(odd.written, '\u{fe0e}' | '\u{fe0f}');
        figurines.extend(is_taken.then_some(odd));
        !is_taken
    });
    figurines
}

/// One report at the first figurine, with a fix for them all.
fn board_of_figurines(text: &NormalizedText<'_>, figurines: &[OddCharacter]) -> Option<Diagnostic> {
    let first = figurines.first()?.span;
    let (mut letters, mut done) = (String::new(), first.start);
    for figurine in figurines {
        letters += &text.source_text(Span::new(done, figurine.span.start));
        letters.extend(figurine.stands_for.map(char::from));
        done = figurine.span.end;
    }
    Some(Diagnostic::new(LookalikeCharacter::Figurines {}, first).with_fix(Span::new(first.start, done), letters, true))
}
