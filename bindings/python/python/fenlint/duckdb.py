"""The SQL functions `fen_key`, `fen_fix`, `fen_check`, `fen_compare` and `fen_state` for DuckDB."""

import pickle
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from fenlint._containers import Operation, apply
from fenlint._extras import extra
from fenlint._native import Engine
from fenlint._settings import By, Convention, Lead, Locale, Rules, Variant, checking, fixing, reading

with extra("duckdb"):
    import duckdb
    import numpy  # noqa: F401 (DuckDB's Python functions need it)
    import pyarrow as pa
    from duckdb.func import FunctionNullHandling, PythonUDFType

__all__ = ["register"]

_RESULTS = {
    "check": "STRUCT(status VARCHAR, rules VARCHAR[], verdict VARCHAR, fen VARCHAR)",
    "compare": "STRUCT(same BOOLEAN, relation VARCHAR, cause VARCHAR, fields VARCHAR[], squares VARCHAR[])",
}

_Function: TypeAlias = Callable[..., pa.ChunkedArray]
# One function and its name for each operation and settings. They are kept for good: DuckDB lets go of a function when
# the connection that made it is closed, and crashes if another connection then calls it.
_functions: dict[tuple[Operation, bytes], tuple[_Function, str]] = {}
_registering = threading.Lock()


def register(
    connection: duckdb.DuckDBPyConnection,
    *,
    variant: Variant | None = None,
    allow: Rules = (),
    deny: Rules = (),
    min_fields: int | None = None,
    en_passant: Convention | None = None,
    unsafe_fixes: bool = False,
    by: By | None = None,
    mirrors: bool = False,
    moves: bool = False,
    lead: Lead | None = None,
    play_moves: bool = False,
    locale: Locale = "en",
) -> None:
    """Add `fen_key(x)`, `fen_fix(x)`, `fen_check(x)`, `fen_check(x, moves)`, `fen_compare(a, b)` and `fen_state(x)`.

    They are those of `fenlint.columns`, and the keywords are their parameters. Call it again to change them.
    """
    engines: dict[Operation, Engine] = {
        "key": reading(play_moves, variant, "en", by or "position", mirrors),
        "fix": fixing(en_passant, unsafe_fixes, variant, min_fields),
        "check": checking(variant, allow, deny, min_fields, play_moves, locale, moves, lead),
        "compare": reading(play_moves, variant, "en", by or "record", mirrors),
        "state": reading(play_moves, variant),
    }
    with _registering:
        # A failed attempt to define a function would abort the caller's transaction, so ask which there are.
        taken = {name for (name,) in connection.execute("SELECT function_name FROM duckdb_functions()").fetchall()}
        for operation, engine in engines.items():
            _create(connection, engine, operation, taken)


def _create(connection: duckdb.DuckDBPyConnection, engine: Engine, operation: Operation, taken: set[str]) -> None:
    """Make `fen_OPERATION` on this connection call `engine`, whichever other connections have registered.

    A function belongs to the whole database, and only the connection that made it can remove it. Any other connection
    hides it behind a temporary macro, which calls a function with a name for these settings alone.
    """
    name = f"fen_{operation}"
    new = partial(_call, engine, operation), f"fenlint_{operation}_{len(_functions)}"
    function, own_name = _functions.setdefault((operation, pickle.dumps(engine)), new)
    # The error says that this connection has made no such function.
    with suppress(duckdb.InvalidInputException):
        connection.remove_function(name)
        taken.discard(name)
    if name not in taken:
        _define(connection, name, function, operation)
        return
    if own_name not in taken:
        _define(connection, own_name, function, operation)
    overloads = (f"({names}) AS {own_name}({names})" for names in map(", ".join, _signatures(operation)))
    connection.execute(f"CREATE OR REPLACE TEMPORARY MACRO {name}{', '.join(overloads)}")


def _signatures(operation: Operation) -> list[list[str]]:
    return {"check": [["fen"], ["fen", "moves"]], "compare": [["a", "b"]]}.get(operation, [["fen"]])


def _call(engine: Engine, operation: Operation, *columns: pa.ChunkedArray) -> pa.ChunkedArray:
    """DuckDB lets a Python function have one signature. This one's is a string and then anything, so it checks."""
    if len(columns) not in map(len, _signatures(operation)):
        usage = " or ".join(f"fen_{operation}({', '.join(names)})" for names in _signatures(operation))
        raise TypeError(f"write {usage}; other settings are keywords of fenlint.duckdb.register")
    return apply(engine, operation, *columns)


def _define(connection: duckdb.DuckDBPyConnection, name: str, function: _Function, operation: Operation) -> None:
    connection.create_function(
        name,
        function,
        [duckdb.sqltype("VARCHAR")],
        duckdb.sqltype(_RESULTS.get(operation, "VARCHAR")),
        type=PythonUDFType.ARROW,
        # Nulls reach the function, and it may return them.
        null_handling=FunctionNullHandling.SPECIAL,
    )
