"""Checks chess FENs, puts a caret on each mistake, and names the en-passant convention.

`check`, `fix`, `key` and `compare` take strings, and `fenlint.columns` takes whole columns. `fenlint.polars`,
`fenlint.duckdb`, `fenlint.spark` and `fenlint.strategies` each need the package that they serve.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from fenlint import columns
from fenlint._files import FileSummary, LeftOut, check_file
from fenlint._native import __version__
from fenlint._report import FenError, Report
from fenlint._results import (
    AfterMoves,
    Attempt,
    Cause,
    Comparison,
    Diagnostic,
    Difference,
    EnPassant,
    Fix,
    Hint,
    Related,
    Spellings,
    State,
    Status,
)
from fenlint._settings import By, Convention, Lead, Locale, Variant
from fenlint._single import check, compare, fix, key

__all__ = [
    "AfterMoves",
    "Attempt",
    "By",
    "Cause",
    "Comparison",
    "Convention",
    "Diagnostic",
    "Difference",
    "EnPassant",
    "FenError",
    "FileSummary",
    "Fix",
    "Hint",
    "Lead",
    "LeftOut",
    "Locale",
    "Related",
    "Report",
    "Spellings",
    "State",
    "Status",
    "Variant",
    "__version__",
    "check",
    "check_file",
    "columns",
    "compare",
    "fix",
    "key",
]

if TYPE_CHECKING:
    from fenlint import duckdb as duckdb
    from fenlint import polars as polars
    from fenlint import spark as spark
    from fenlint import strategies as strategies
else:

    def __getattr__(name: str) -> ModuleType:
        """Import a module that needs another package only when it is first used."""
        if name in ("duckdb", "polars", "spark", "strategies"):
            return importlib.import_module(f"fenlint.{name}")
        raise AttributeError(f"module 'fenlint' has no attribute {name!r}")
