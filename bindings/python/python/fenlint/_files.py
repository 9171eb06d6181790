"""Checking a whole file."""

import os
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fenlint import _native

Shape: TypeAlias = Literal["fen", "epd", "csv", "json", "pgn", "text"]


@dataclass(frozen=True)
class LeftOut:
    """Text that was left out for one reason."""

    reason: str
    count: int
    """On how many lines."""
    first_line: int


@dataclass(frozen=True)
class FileSummary:
    """The counts of a file, and the account of what is no record."""

    shape: str
    records: int
    with_errors: int
    with_only_warnings: int
    unread: tuple[LeftOut, ...]
    """What may hold a position that nobody checked. Unless this is empty, a clean result does not cover the file."""
    passed_over: tuple[LeftOut, ...]
    """The boards and the moves that were left out on purpose."""


def check_file(
    path: str | os.PathLike[str], *, shape: Shape | None = None, column: str | None = None, moves: bool | str = False
) -> FileSummary:
    """Check every FEN of a file, plain or gzip, as the command does.

    Args:
        path: The file.
        shape: How it holds its FENs. By default that is told from its start.
        column: The only column or JSON key to read.
        moves: `True` also checks the moves that come with each FEN, as `--moves` does. A name takes them from that
            column or JSON key alone.

    Raises:
        OSError: The file cannot be read.
        ValueError: It is not text, or holds no FEN.
    """
    moves_column = moves if isinstance(moves, str) else None
    checks_moves = moves_column is not None or bool(moves)
    found, records, errors, warnings, *account = _native.check_file(path, shape, column, checks_moves, moves_column)
    unread, passed_over = (tuple(LeftOut(*entry) for entry in entries) for entries in account)
    return FileSummary(found, records, errors, warnings, unread, passed_over)
