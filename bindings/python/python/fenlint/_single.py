"""The functions on single strings."""

import json

from fenlint._report import FenError, Report
from fenlint._results import Comparison, read_comparison
from fenlint._settings import Convention, Locale, Rules, Variant, checking, fixing, reading


def check(
    text: str,
    variant: Variant | None = None,
    allow: Rules = (),
    deny: Rules = (),
    min_fields: int | None = 6,
    *,
    locale: Locale = "en",
) -> Report:
    """Check one FEN with every rule, and play any moves that follow it. Any string gets a report.

    Args:
        text: A FEN, bare or in quotes, a PGN tag, a UCI command, a game or a web address.
        variant: The game to hold the position to. A file letter among the castling rights means Chess960 in any case.
        allow: The rules or groups whose warnings are dropped.
        deny: The rules or groups whose warnings become errors.
        min_fields: How many fields must be written: 1 takes a board alone. `None` takes four fields or six, and EPD
            operations, as the other functions do.
        locale: The language of the sentences.
    """
    return Report(text, checking(variant, allow, deny, min_fields, play_moves=True, locale=locale))


def fix(
    text: str,
    en_passant: Convention | None = None,
    unsafe_fixes: bool = False,
    *,
    variant: Variant | None = None,
    locale: Locale = "en",
) -> str:
    """Make the safe fixes, and change nothing else. Four fields stay four.

    Args:
        text: A FEN of four fields or six.
        en_passant: The convention under which to respell the en-passant field, where the FEN settles that.
        unsafe_fixes: Whether to make the fixes that may change the position too, such as dropping a stale right.
        variant: The game to hold the position to.
        locale: The language of a `FenError`.

    Raises:
        FenError: The fixes cannot make the text well formed.
    """
    engine = fixing(en_passant, unsafe_fixes, variant, locale)
    fixed = engine.fix(text)
    if fixed is None:
        raise FenError(Report(text, engine))
    return fixed


def key(text: str, *, play_moves: bool = False, variant: Variant | None = None, locale: Locale = "en") -> str:
    """The position as four fields, the same under every convention. It never changes between releases.

    For a legal position it is what python-chess's `epd()` gives.

    Args:
        text: A FEN of four fields or six.
        play_moves: Whether a UCI command or a game stands for the position after its moves, and not for its FEN.
        variant: The game by whose rules those moves are played.
        locale: The language of a `FenError`.

    Raises:
        FenError: The text has an error, even one that `fix` would mend.
    """
    engine = reading(play_moves, variant, locale)
    position = engine.key(text)
    if position is None:
        raise FenError(Report(text, engine))
    return position


def compare(a: str, b: str, *, ignore_counters: bool = False, locale: Locale = "en") -> Comparison:
    """Say how two FENs differ. With `ignore_counters`, one position with other counters is the `same` too.

    A UCI command or a game stands for the position after its moves.

    Raises:
        FenError: One of them cannot be read with certainty, or has a move that cannot be played.
    """
    a, b, engine = _after_any_moves(a, locale), _after_any_moves(b, locale), reading(locale=locale)
    comparison = engine.compare(a, b, ignore_counters)
    if comparison is None:
        first = Report(a, engine)
        raise FenError(first if first.fen is None else Report(b, engine))
    return read_comparison(json.loads(comparison))


def _after_any_moves(text: str, locale: Locale) -> str:
    report = Report(text, reading(play_moves=True, locale=locale))
    if any(found.group == "moves" for found in report.diagnostics):
        raise FenError(report)
    return report.after_moves.fen if report.after_moves else text
