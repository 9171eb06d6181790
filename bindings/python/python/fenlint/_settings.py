"""The parameters that every front end shares, checked once and turned into an engine."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias

from fenlint._native import Engine

Variant: TypeAlias = Literal["standard", "chess960"]
Convention: TypeAlias = Literal["standard", "xfen", "legal"]
Locale: TypeAlias = Literal["en", "ar"]
By: TypeAlias = Literal["record", "position", "board-and-side", "board"]
Lead: TypeAlias = Literal["from-position", "to-position", "each-alone"]
Rules: TypeAlias = str | Iterable[str]
"""Names of rules, names of groups, or `warnings` for every rule outside the `syntax` group."""

# Building an engine takes longer than checking a FEN, and a program uses few.
_engine = lru_cache(maxsize=64)(Engine)


def checking(
    variant: Variant | None,
    allow: Rules,
    deny: Rules,
    min_fields: int | None,
    play_moves: bool,
    locale: Locale,
    check_moves: bool = False,
    lead: Lead | None = None,
) -> Engine:
    """The engine for a `check`."""
    allowed = (allow,) if isinstance(allow, str) else tuple(allow)
    denied = (deny,) if isinstance(deny, str) else tuple(deny)
    return _engine(
        variant, allowed, denied, min_fields, None, False, play_moves, locale, check_moves=check_moves, lead=lead
    )


def checks_moves(moves: object, lead: Lead | None) -> bool:
    """Whether the parameter `moves` asks for any to be checked."""
    if lead is not None and isinstance(moves, bool):
        raise ValueError("lead says how the moves beside a FEN stand to it, so pass those as `moves`")
    return moves is not False


def fixing(
    en_passant: Convention | None,
    unsafe_fixes: bool,
    variant: Variant | None,
    min_fields: int | None,
    locale: Locale = "en",
) -> Engine:
    """The engine for a `fix`."""
    return _engine(variant, (), (), min_fields, en_passant, unsafe_fixes, False, locale)


def reading(
    play_moves: bool = False,
    variant: Variant | None = None,
    locale: Locale = "en",
    by: By = "position",
    mirrors: bool = False,
) -> Engine:
    """The engine for a `key`, a `state` or a `compare`, which no choice of rules changes."""
    return _engine(variant, (), (), None, None, False, play_moves, locale, by, mirrors)
