"""`key`, `fix`, `check` and `state` for a whole column.

A column is a list, a pandas or Polars series, or any Arrow array or stream of strings: plain, large, view or
dictionary. The result is of the same kind. A null or unreadable row never raises; a column of another type is a
`TypeError`. No move of a UCI command or a game is played without `play_moves=True`.

Each row is read by itself, as a CSV cell is. Unlike in a file of lines, a loose EPD tail is an error, and Chess960 with
`KQkq` for its rights needs `variant="chess960"`.
"""

from typing import Any, TypedDict

from fenlint._containers import apply
from fenlint._results import Status, Verdict
from fenlint._settings import Convention, Locale, Rules, Variant, checking, fixing, reading

__all__ = ["Row", "check", "fix", "key", "state"]


class Row(TypedDict):
    """One row of the result of `check`. Outside a list it is a struct with these fields."""

    status: Status
    rules: list[str]
    verdict: Verdict | None
    fen: str | None


def key(column: object, *, play_moves: bool = False, variant: Variant | None = None) -> Any:
    """The `fenlint.key` of each row, or null for a row that is null or has an error."""
    return apply(reading(play_moves, variant), "key", column)


def fix(
    column: object, en_passant: Convention | None = None, unsafe_fixes: bool = False, *, variant: Variant | None = None
) -> Any:
    """The `fenlint.fix` of each row, or null for a row that is null or stays unreadable."""
    return apply(fixing(en_passant, unsafe_fixes, variant), "fix", column)


def check(
    column: object,
    variant: Variant | None = None,
    allow: Rules = (),
    deny: Rules = (),
    min_fields: int | None = None,
    *,
    play_moves: bool = False,
    locale: Locale = "en",
) -> Any:
    """A `Row` for each row, with the parameters of `fenlint.check`. A null has the status `error`, and no rule."""
    return apply(checking(variant, allow, deny, min_fields, play_moves, locale), "check", column)


def state(column: object, *, play_moves: bool = False, variant: Variant | None = None) -> Any:
    """`check`, `checkmate` or `stalemate` for the position that `key` gives, and null for every other row."""
    return apply(reading(play_moves, variant), "state", column)
