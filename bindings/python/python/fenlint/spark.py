"""The functions of `fenlint.columns` for Spark columns. Every worker needs fenlint installed."""

from fenlint._containers import Operation, apply
from fenlint._extras import extra
from fenlint._native import Engine
from fenlint._settings import By, Convention, Lead, Locale, Rules, Variant, checking, checks_moves, fixing, reading

with extra("spark"):
    from pyspark.sql import Column
    from pyspark.sql.pandas.functions import arrow_udf
    from pyspark.sql.types import ArrayType, BooleanType, StringType, StructType

    # isort: split
    import pyarrow as pa

__all__ = ["check", "compare", "fix", "key", "state"]

_TEXT = StringType()
_ROW = StructType().add("status", _TEXT).add("rules", ArrayType(_TEXT)).add("verdict", _TEXT).add("fen", _TEXT)
_PAIR = (
    StructType()
    .add("same", BooleanType())
    .add("relation", _TEXT)
    .add("cause", _TEXT)
    .add("fields", ArrayType(_TEXT))
    .add("squares", ArrayType(_TEXT))
)


def key(
    col: Column | str,
    *,
    by: By = "position",
    mirrors: bool = False,
    play_moves: bool = False,
    variant: Variant | None = None,
) -> Column:
    """The position, or null for a row that is null or has an error. `col` is a column or its name."""
    return _map(reading(play_moves, variant, "en", by, mirrors), "key", col)


def fix(
    col: Column | str,
    en_passant: Convention | None = None,
    unsafe_fixes: bool = False,
    *,
    variant: Variant | None = None,
    min_fields: int | None = None,
) -> Column:
    """The text after its fixes, or null for a row that is null or stays unreadable."""
    return _map(fixing(en_passant, unsafe_fixes, variant, min_fields), "fix", col)


def check(
    col: Column | str,
    variant: Variant | None = None,
    allow: Rules = (),
    deny: Rules = (),
    min_fields: int | None = None,
    *,
    moves: Column | str | bool = False,
    lead: Lead | None = None,
    play_moves: bool = False,
    locale: Locale = "en",
) -> Column:
    """A struct of `status`, `rules`, `verdict` and `fen`. `moves` is a column or its name, or `True` for EPD's."""
    engine = checking(variant, allow, deny, min_fields, play_moves, locale, checks_moves(moves, lead), lead)
    return _map(engine, "check", col) if isinstance(moves, bool) else _map(engine, "check", col, moves)


def compare(
    a: Column | str,
    b: Column | str,
    *,
    by: By = "record",
    mirrors: bool = False,
    play_moves: bool = False,
    variant: Variant | None = None,
) -> Column:
    """A struct of `same`, `relation`, `cause`, `fields` and `squares`."""
    return _map(reading(play_moves, variant, "en", by, mirrors), "compare", a, b)


def state(col: Column | str, *, play_moves: bool = False, variant: Variant | None = None) -> Column:
    """`check`, `checkmate` or `stalemate`, and null for every other row."""
    return _map(reading(play_moves, variant), "state", col)


def _map(engine: Engine, operation: Operation, *columns: Column | str) -> Column:
    def function(*batches: pa.Array) -> pa.Array:
        return apply(engine, operation, *batches)

    # Spark names the result after the function, as in `fen_key(fen)`.
    function.__name__ = f"fen_{operation}"
    # PySpark's stubs demand a third argument, which PySpark itself warns against.
    udf = arrow_udf(function, {"check": _ROW, "compare": _PAIR}.get(operation, _TEXT))  # type: ignore[call-overload]
    result: Column = udf(*columns)
    return result
