"""The functions on single strings."""

import json
from collections.abc import Iterable
from typing import Literal

from fenlint._containers import moves_as_text
from fenlint._report import FenError, Report
from fenlint._results import Comparison, read_comparison
from fenlint._settings import By, Convention, Lead, Locale, Rules, Variant, checking, checks_moves, fixing, reading


def check(
    text: str,
    variant: Variant | None = None,
    allow: Rules = (),
    deny: Rules = (),
    min_fields: int | Literal["auto"] | None = "auto",
    *,
    moves: bool | str | Iterable[str] | None = False,
    lead: Lead | None = None,
    locale: Locale = "en",
) -> Report:
    """Check one FEN with every rule, and play any moves that follow it. Any string gets a report.

    Args:
        text: A FEN, bare or in quotes, a PGN tag, a UCI command, a game or a web address.
        variant: The game to hold the position to. A file letter among the castling rights means Chess960 in any case.
        allow: The rules or groups whose warnings are dropped.
        deny: The rules or groups whose warnings become errors.
        min_fields: How many fields must be written: 1 takes a board alone. `None` takes four fields or six, and EPD
            operations, as the other functions do. The default is 6, or `None` with `moves`.
        moves: `True` checks the moves of an EPD line, such as `bm` and `pv`. A string or a list of moves, in SAN or
            UCI, is checked beside the FEN.
        lead: Whether those moves are played from the FEN, lead to it from the start, or are each played from it alone.
            By default either of the first two is right.
        locale: The language of the sentences.
    """
    has_moves = checks_moves(moves, lead)
    if min_fields == "auto":
        min_fields = None if has_moves else 6
    engine = checking(variant, allow, deny, min_fields, True, locale, has_moves, lead)
    return Report(text, engine, None if isinstance(moves, bool) else moves_as_text(moves))


def fix(
    text: str,
    en_passant: Convention | None = None,
    unsafe_fixes: bool = False,
    *,
    variant: Variant | None = None,
    min_fields: int | None = None,
    locale: Locale = "en",
) -> str:
    """Make the safe fixes, and change nothing else. Four fields stay four.

    Args:
        text: A FEN of four fields or six.
        en_passant: The convention under which to respell the en-passant field, where the FEN settles that.
        unsafe_fixes: Whether to make the fixes that may change the position too, such as dropping a stale right.
        variant: The game to hold the position to.
        min_fields: How many fields must be written: 1 takes a board alone.
        locale: The language of a `FenError`.

    Raises:
        FenError: The fixes cannot make the text well formed.
    """
    engine = fixing(en_passant, unsafe_fixes, variant, min_fields, locale)
    fixed = engine.fix(text)
    if fixed is None:
        raise FenError(Report(text, engine))
    return fixed


def key(
    text: str,
    *,
    by: By = "position",
    mirrors: bool = False,
    play_moves: bool = False,
    variant: Variant | None = None,
    locale: Locale = "en",
) -> str:
    """The position as four fields, the same under every convention. It never changes between releases.

    For a legal position it is what python-chess's `epd()` gives.

    Args:
        text: A FEN of four fields or six.
        by: What the key holds: the `record` with its counters, the `position`, the `board-and-side` or the `board`.
            The last two need no further field.
        mirrors: Whether a position shares its key with its colour mirror.
        play_moves: Whether a UCI command or a game stands for the position after its moves, and not for its FEN.
        variant: The game by whose rules those moves are played.
        locale: The language of a `FenError`.

    Raises:
        FenError: The text has an error, even one that `fix` would mend.
    """
    engine = reading(play_moves, variant, locale, by, mirrors)
    position = engine.key(text)
    if position is None:
        raise FenError(Report(text, engine))
    return position


def compare(
    a: str,
    b: str,
    *,
    by: By | None = None,
    mirrors: bool = False,
    ignore_counters: bool = False,
    variant: Variant | None = None,
    locale: Locale = "en",
) -> Comparison:
    """Say how two FENs differ. A UCI command or a game stands for the position after its moves.

    Args:
        a: The first FEN.
        b: The second.
        by: What must agree for them to be the `same`, as in `key`. The default is the `record`.
        mirrors: Whether a position is the same as its colour mirror.
        ignore_counters: Another way to say `by="position"`.
        variant: The game by whose rules any moves are played.
        locale: The language of the sentences.

    Raises:
        FenError: One of them cannot be read with certainty, or has a move that cannot be played.
    """
    if ignore_counters and by not in (None, "position"):
        raise ValueError(f'ignore_counters means by="position", so it cannot go with by={by!r}')
    engine = reading(True, variant, locale, by or ("position" if ignore_counters else "record"), mirrors)
    comparison = engine.compare(a, b)
    if comparison is None:
        raise FenError(Report(a if engine.compare(a, a) is None else b, engine))
    return read_comparison(json.loads(comparison))
