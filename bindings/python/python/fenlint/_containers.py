"""Handing each kind of column to the engine, and giving the result back as the same kind."""

import math
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, TypeAlias

from fenlint._extras import extra
from fenlint._native import Engine

Operation: TypeAlias = Literal["key", "fix", "check", "state"]

_SURROGATE = re.compile("[\ud800-\udfff]")


def apply(engine: Engine, operation: Operation, column: object) -> Any:
    """The result of `operation` on each row of `column`."""
    if isinstance(column, list | tuple):
        return _on_list(engine, operation, column)
    if _is_a(column, "pandas", "Series"):
        return _on_pandas(engine, operation, column)
    if _is_a(column, "polars", "Series"):
        return _on_polars(engine, operation, column)
    if _is_a(column, "pyarrow", "Array") or _is_a(column, "pyarrow", "ChunkedArray"):
        return _on_pyarrow(engine, operation, column)
    if hasattr(column, "__arrow_c_array__"):
        return engine.map_array(operation, column)
    if hasattr(column, "__arrow_c_stream__"):
        return engine.map_stream(operation, column)
    for_one = "check" if operation == "state" else operation
    advice = f"; for one FEN, call fenlint.{for_one}" if isinstance(column, str) else ""
    raise TypeError(f"a column must be a list, a series or an Arrow array, not {type(column).__name__}{advice}")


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


def _on_list(engine: Engine, operation: Operation, values: Sequence[object]) -> list[Any]:
    texts = _texts(values)
    if operation == "check":
        return [engine.row(text) for text in texts]
    result_of = {"key": engine.key, "fix": engine.fix, "state": engine.state}[operation]
    return [None if text is None else result_of(text) for text in texts]


def _on_pyarrow(engine: Engine, operation: Operation, array: Any) -> Any:
    import pyarrow as pa

    if isinstance(array, pa.Array):
        return pa.array(engine.map_array(operation, array))
    return pa.chunked_array([pa.array(batch) for batch in engine.map_stream(operation, array).read_all()])


def _on_polars(engine: Engine, operation: Operation, series: Any) -> Any:
    import polars as pl

    if series.dtype == pl.Null:
        series = series.cast(pl.String)
    if series.dtype not in (pl.String, pl.Categorical, pl.Enum):
        raise TypeError(f"a column of FENs must hold strings, not {series.dtype}")
    batches = engine.map_stream(operation, series).read_all()
    return pl.concat([pl.Series(batch) for batch in batches], rechunk=False).alias(series.name)


def _on_pandas(engine: Engine, operation: Operation, series: Any) -> Any:
    import pandas as pd

    results = _on_pyarrow(engine, operation, _pandas_to_arrow(series))
    if operation == "check" or isinstance(series.dtype, pd.ArrowDtype):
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
    return pa.array([text and _SURROGATE.sub("\ufffd", text) for text in texts], pa.large_string())
