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


def check_file(path: str | os.PathLike[str], *, shape: Shape | None = None, column: str | None = None) -> FileSummary:
    """Check every FEN of a file, plain or gzip, as the command does.

    Args:
        path: The file.
        shape: How it holds its FENs. By default that is told from its start.
        column: The only column or JSON key to read.

    Raises:
        OSError: The file cannot be read.
        ValueError: It is not text, or holds no FEN.
    """
    found, records, errors, warnings, *account = _native.check_file(path, shape, column)
    unread, passed_over = (tuple(LeftOut(*entry) for entry in entries) for entries in account)
    return FileSummary(found, records, errors, warnings, unread, passed_over)
