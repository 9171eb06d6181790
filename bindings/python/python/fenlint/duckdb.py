"""The SQL functions `fen_key`, `fen_fix`, `fen_check` and `fen_state` for DuckDB."""

from contextlib import suppress

from fenlint._containers import Operation, apply
from fenlint._extras import extra
from fenlint._native import Engine
from fenlint._settings import Convention, Locale, Rules, Variant, checking, fixing, reading

with extra("duckdb"):
    import duckdb
    import numpy  # noqa: F401 (DuckDB's Python functions need it)
    import pyarrow as pa
    from duckdb.func import FunctionNullHandling, PythonUDFType

__all__ = ["register"]

_ROW = "STRUCT(status VARCHAR, rules VARCHAR[], verdict VARCHAR, fen VARCHAR)"


def register(
    connection: duckdb.DuckDBPyConnection,
    *,
    variant: Variant | None = None,
    allow: Rules = (),
    deny: Rules = (),
    min_fields: int | None = None,
    en_passant: Convention | None = None,
    unsafe_fixes: bool = False,
    play_moves: bool = False,
    locale: Locale = "en",
) -> None:
    """Add `fen_key(x)`, `fen_fix(x)`, `fen_check(x)` and `fen_state(x)` to `connection`.

    They are those of `fenlint.columns`, and the keywords are their parameters. Call it again to change them.
    """
    checker = checking(variant, allow, deny, min_fields, play_moves, locale)
    fixer = fixing(en_passant, unsafe_fixes, variant)
    reader = reading(play_moves, variant)
    _create(connection, reader, "key")
    _create(connection, fixer, "fix")
    _create(connection, checker, "check")
    _create(connection, reader, "state")


def _create(connection: duckdb.DuckDBPyConnection, engine: Engine, operation: Operation) -> None:
    def function(column: pa.ChunkedArray) -> pa.ChunkedArray:
        return apply(engine, operation, column)

    name = f"fen_{operation}"
    # The error says that there is no earlier function to replace.
    with suppress(duckdb.InvalidInputException):
        connection.remove_function(name)
    connection.create_function(
        name,
        function,
        [duckdb.sqltype("VARCHAR")],
        duckdb.sqltype(_ROW if operation == "check" else "VARCHAR"),
        type=PythonUDFType.ARROW,
        # Nulls reach the function, and it may return them.
        null_handling=FunctionNullHandling.SPECIAL,
    )
