"""`key`, `fix`, `check`, `compare` and `state` for whole columns.

A column is a list, a pandas or Polars series, or any Arrow array or stream of strings: plain, large, view or
dictionary. The result is of the kind of the first, but a NumPy array gives a list. A null or unreadable row never
raises; a column of another type is a `TypeError`. No move of a UCI command or a game is played without
`play_moves=True`.

Each row is read by itself, as a CSV cell is. Unlike in a file of lines, a loose EPD tail is an error, and Chess960 with
`KQkq` for its rights needs `variant="chess960"`.
"""

from typing import Any, TypedDict

from fenlint._containers import apply
from fenlint._results import Cause, Relation, Status, Verdict
from fenlint._settings import By, Convention, Lead, Locale, Rules, Variant, checking, checks_moves, fixing, reading

__all__ = ["Pair", "Row", "check", "compare", "fix", "key", "state"]


class Row(TypedDict):
    """One row of the result of `check`. Outside a list it is a struct with these fields."""

    status: Status
    rules: list[str]
    verdict: Verdict | None
    fen: str | None


class Pair(TypedDict):
    """One row of the result of `compare`. Outside a list it is a struct with these fields."""

    same: bool
    relation: Relation
    cause: Cause | None
    fields: list[str]
    """The fields that keep the two from being the same."""
    squares: list[str]
    """The squares on which the boards differ."""


def key(
    column: object,
    *,
    by: By = "position",
    mirrors: bool = False,
    play_moves: bool = False,
    variant: Variant | None = None,
) -> Any:
    """The `fenlint.key` of each row, or null for a row that is null or has an error."""
    return apply(reading(play_moves, variant, "en", by, mirrors), "key", column)


def fix(
    column: object,
    en_passant: Convention | None = None,
    unsafe_fixes: bool = False,
    *,
    variant: Variant | None = None,
    min_fields: int | None = None,
) -> Any:
    """The `fenlint.fix` of each row, or null for a row that is null or stays unreadable."""
    return apply(fixing(en_passant, unsafe_fixes, variant, min_fields), "fix", column)


def check(
    column: object,
    variant: Variant | None = None,
    allow: Rules = (),
    deny: Rules = (),
    min_fields: int | None = None,
    *,
    moves: object = False,
    lead: Lead | None = None,
    play_moves: bool = False,
    locale: Locale = "en",
) -> Any:
    """A `Row` for each row, with the parameters of `fenlint.check`. A null has the status `error`, and no rule.

    `moves` is a column of moves to check beside the FENs, as strings or as lists, or `True` for those of EPD lines.
    """
    engine = checking(variant, allow, deny, min_fields, play_moves, locale, checks_moves(moves, lead), lead)
    return apply(engine, "check", column, None if isinstance(moves, bool) else moves)


def compare(
    a: object,
    b: object,
    *,
    by: By = "record",
    mirrors: bool = False,
    play_moves: bool = False,
    variant: Variant | None = None,
) -> Any:
    """A `Pair` for each row of two columns, as `fenlint.compare` finds.

    A row is `unreadable` where that would raise, as for a bare board without `by="board"`, and where it has a null.
    """
    return apply(reading(play_moves, variant, "en", by, mirrors), "compare", a, b)


def state(column: object, *, play_moves: bool = False, variant: Variant | None = None) -> Any:
    """`check`, `checkmate` or `stalemate` for the position that `key` gives, and null for every other row."""
    return apply(reading(play_moves, variant), "state", column)
