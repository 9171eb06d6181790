"""Handing each kind of column to the engine, and giving the result back as the same kind."""

import math
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Literal, TypeAlias

from fenlint._extras import extra
from fenlint._native import Engine

Operation: TypeAlias = Literal["key", "fix", "check", "state", "compare"]

_SURROGATE = re.compile("[\ud800-\udfff]")


def apply(engine: Engine, operation: Operation, column: object, second: object = None) -> Any:
    """The result of `operation` on each row of `column`. `second` is the other FENs of `compare`, or moves to check."""
    if _is_a(column, "pandas", "Series") and _is_a(second, "pandas", "Series"):
        _require_one_index(column, second)
    column, second = _listed(column), _listed(second)
    if second is not None or operation == "compare":
        second = _as_second(second, operation)
    if isinstance(column, list | tuple):
        return _on_list(engine, operation, column, second)
    if _is_a(column, "pandas", "Series"):
        return _on_pandas(engine, operation, column, second)
    if _is_a(column, "polars", "Series"):
        return _on_polars(engine, operation, column, second)
    if _is_a(column, "pyarrow", "Array") or _is_a(column, "pyarrow", "ChunkedArray"):
        return _on_pyarrow(engine, operation, column, second)
    if hasattr(column, "__arrow_c_array__"):
        return engine.map_array(operation, column, second)
    if hasattr(column, "__arrow_c_stream__"):
        return engine.map_stream(operation, column, second)
    raise _no_column(column, operation)


def moves_as_text(moves: object) -> str | None:
    """A string of moves as it is, a list of them joined, and `None` for a null. Junk in a list is kept."""
    if isinstance(moves, str):
        return moves
    if isinstance(moves, Iterable) and not isinstance(moves, bytes):
        return " ".join(map(str, moves))
    if _is_null(moves):
        return None
    raise TypeError(f"moves must be strings or lists of them, not {type(moves).__name__}")


def _listed(column: Any) -> Any:
    """The rows of a NumPy array, or of a pandas array or index. Any other column stays as it is."""
    kinds = [("numpy", "ndarray"), ("pandas", "Index"), ("pandas.api.extensions", "ExtensionArray")]
    return column.tolist() if any(_is_a(column, *kind) for kind in kinds) else column


def _no_column(value: object, operation: Operation) -> TypeError:
    for_one = "check" if operation == "state" else operation
    advice = f"; for one FEN, call fenlint.{for_one}" if isinstance(value, str) else ""
    return TypeError(
        f"a column must be a list, a series, or a NumPy or Arrow array, not {type(value).__name__}{advice}"
    )


def _as_second(column: Any, operation: Operation) -> object:
    """A list of strings, or something with Arrow's interface."""
    is_series = _is_a(column, "pandas", "Series")
    if isinstance(column, list | tuple) or (is_series and column.dtype == object):
        return _without_surrogates(map(moves_as_text, column) if operation == "check" else _texts(list(column)))
    if is_series:
        return _pandas_to_arrow(column)
    if hasattr(column, "__arrow_c_array__") or hasattr(column, "__arrow_c_stream__"):
        return column
    raise _no_column(column, operation)


def _require_one_index(first: Any, second: Any) -> None:
    if not first.index.equals(second.index):
        raise ValueError("the two series must have one index; pass `.tolist()` of the second to pair them in order")


def _is_a(value: object, package: str, class_name: str) -> bool:
    """`isinstance` that imports nothing. No value can be of a package that has not been imported."""
    return isinstance(value, getattr(sys.modules.get(package), class_name, ()))


def _is_null(value: object) -> bool:
    pandas_null = getattr(sys.modules.get("pandas"), "NA", None)
    return value is None or value is pandas_null or (isinstance(value, float) and math.isnan(value))


def _texts(values: Sequence[object]) -> list[str | None]:
    """The strings, and `None` for the rest. A stray number is a junk row, but numbers alone are the wrong column."""
    texts = [value if isinstance(value, str) else None for value in values]
    if all(text is None for text in texts):
        for value in values:
            if not _is_null(value):
                raise TypeError(f"a column of FENs must hold strings, not {type(value).__name__}")
    return texts


def _without_surrogates(texts: Iterable[str | None]) -> list[str | None]:
    return [text and _SURROGATE.sub("\ufffd", text) for text in texts]


def _on_list(engine: Engine, operation: Operation, values: Sequence[object], second: object) -> list[Any]:
    texts = _texts(values)
    if operation in ("check", "compare"):
        return engine.map_list(operation, texts, second)
    result_of = {"key": engine.key, "fix": engine.fix, "state": engine.state}[operation]
    return [None if text is None else result_of(text) for text in texts]


def _on_pyarrow(engine: Engine, operation: Operation, array: Any, second: object) -> Any:
    import pyarrow as pa

    if isinstance(array, pa.Array):
        return pa.array(engine.map_array(operation, array, second))
    return pa.chunked_array([pa.array(batch) for batch in engine.map_stream(operation, array, second).read_all()])


def _on_polars(engine: Engine, operation: Operation, series: Any, second: object) -> Any:
    import polars as pl

    if series.dtype == pl.Null:
        series = series.cast(pl.String)
    if series.dtype not in (pl.String, pl.Categorical, pl.Enum):
        raise TypeError(f"a column of FENs must hold strings, not {series.dtype}")
    batches = engine.map_stream(operation, series, second).read_all()
    return pl.concat([pl.Series(batch) for batch in batches], rechunk=False).alias(series.name)


def _on_pandas(engine: Engine, operation: Operation, series: Any, second: object) -> Any:
    import pandas as pd

    results = _on_pyarrow(engine, operation, _pandas_to_arrow(series), second)
    if operation in ("check", "compare") or isinstance(series.dtype, pd.ArrowDtype):
        dtype = pd.ArrowDtype(results.type)
    elif isinstance(series.dtype, pd.StringDtype):
        dtype = series.dtype
    else:
        dtype = pd.StringDtype("pyarrow")
    return pd.Series(dtype.__from_arrow__(results), index=series.index, name=series.name, copy=False)


def _pandas_to_arrow(series: Any) -> Any:
    with extra("pandas"):
        import pandas as pd
        import pyarrow as pa

    # pandas takes a column of empty cells for floats, or for categories of floats.
    if series.dtype in ("float64", "category") and series.isna().all():
        return pa.nulls(len(series))
    if series.dtype != object or pd.api.types.infer_dtype(series) == "string":
        with suppress(UnicodeError, pa.ArrowException):
            return pa.array(series, from_pandas=True)
    # Arrow can hold neither mixed types nor surrogates.
    texts = _texts(series.astype(object).where(series.notna(), None).tolist())
    return pa.array(_without_surrogates(texts), pa.large_string())
