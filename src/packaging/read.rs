//! Reading a record out of its packaging.

use super::package::{Content, Omission, Package};
use super::{game, label, layers, several};
use crate::game::MoveNotation;
use crate::grammar::{self, Bounds, Escapes, Form, Game, Moves, Parsed};
use crate::rules::syntax::{InvalidPiece, MissingField, TrailingText, UnsupportedVariant};
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Reads `span` of `source` into `parsed` as one record, after removing any packaging.
///
/// Where the packaging only implies the start position, `parsed` has all six values and no field.
#[inline]
pub(crate) fn read(parsed: &mut Parsed, source: &[u8], span: Span, form: Form) {
    if !parsed.read_clean(source, span, form) {
        read_package(parsed, source, span, form);
    } else if parsed.end == parsed.span.end {
        return;
    }
    if let Some(second) = several::after_lost_line_break(source, span, parsed) {
        parsed.read(source, Span::new(span.start, second.start), form);
        parsed.diagnostics.push(Diagnostic::new(TrailingText::LostLineBreak {}, second));
    } else if parsed.moves.is_none() {
        parsed.moves = parsed.moves_after_fields(source);
    }
}

/// Whether `text` is a command, a game, a list of moves or a forum's tag, as the name of a file is not.
pub(crate) fn is_wrapped(text: &[u8]) -> bool {
    let all = layers::trim(text, Span::new(0, text.len()));
    game::follows_prose(text) || game::is_move_list(text) || label::find(text, all).is_some()
}

#[cold]
fn read_package(parsed: &mut Parsed, source: &[u8], span: Span, form: Form) {
    let whole = layers::trim(source, span);
    let package = open(source, whole, form);
    let escapes = if package.escapes == Escapes::None { form.escapes } else { package.escapes };
    let is_bare = package.span == span && escapes == form.escapes && package.game.is_none();
    let form = Form { escapes, game: package.game.or(form.game), ..form };
    let error = |fault: Fault| Parsed::mistaken(whole, form, Diagnostic::new(fault, package.span));
    match (package.content, form.game) {
        (Content::Fen, _) if is_bare => parsed.read_with_mistakes(source, span, form),
        (Content::Fen, _) => parsed.read(source, package.span, form),
        (Content::SeveralFens(count), _) => *parsed = error(TrailingText::SeveralFens { count }.into()),
        (Content::SeveralGames(count), _) => *parsed = error(TrailingText::SeveralGames { count }.into()),
        (_, Some(Game::Other(game))) => *parsed = error(UnsupportedVariant::OtherGame { game: game.into() }.into()),
        (Content::MoveList, _) => *parsed = error(InvalidPiece::MoveList {}.into()),
        (Content::AddressWithoutFen, _) => *parsed = error(InvalidPiece::AddressWithoutFen {}.into()),
        (Content::TagsWithoutFen, _) => *parsed = error(MissingField::NoFenTag {}.into()),
        // A cell or a string that should hold a FEN and holds a game is a fault in the data.
        (Content::Start, _) if form.bounds == Bounds::Enclosed => parsed.read(source, whole, form),
        (Content::Start, _) => {
            *parsed = Parsed::unread(package.span, form);
            parsed.values = grammar::fen(START).map(|(_, start)| start.into()).unwrap_or_default();
        }
    }
    parsed.moves = package.moves;
    parsed.diagnostics.extend(package.omission.map(|omission| match omission {
        Omission::FenKeyword(span) => Diagnostic::new(InvalidPiece::NoFenKeyword {}, span),
        Omission::MovesKeyword(span) => Diagnostic::new(TrailingText::NoMovesKeyword {}, span),
        Omission::ClosingQuote(span) => Diagnostic::new(MissingField::UnclosedTag {}, span),
    }));
}

fn open(source: &[u8], span: Span, form: Form) -> Package {
    let mut package = layers::peel_pasted(source, span);
    let text = package.span.of(source);
    // Nearly every broken record starts with a rank and a slash, as no game does.
    let starts_with_rank = text.iter().find(|byte| !byte.is_ascii_alphanumeric()) == Some(&b'/');
    let may_be_a_game = package.content == Content::Fen && !starts_with_rank;
    if may_be_a_game && game::starts_game(text) {
        return game::open(source, package.span, form.escapes);
    }
    if may_be_a_game && game::is_move_list(text) {
        // In a cell that should hold a FEN, they are not played.
        let moves = (form.bounds != Bounds::Enclosed).then_some(Moves::of_game(package.span, MoveNotation::Pgn));
        return Package { moves, ..Package::new(Content::MoveList, package.span) };
    }
    // A paste may have more around it than a cell may.
    if may_be_a_game && form.bounds != Bounds::Enclosed {
        if let Some(inner) = label::find(source, package.span) {
            package = layers::peel_pasted(source, inner);
        } else if game::follows_prose(text) {
            return game::open(source, package.span, form.escapes);
        }
    }
    // The tail of an EPD line may hold anything, other FENs included.
    let is_epd_line = form.bounds == Bounds::EpdLine && package.span == span;
    let several = if is_epd_line { None } else { several::positions(source, span, form.escapes) };
    several.unwrap_or(package)
}
