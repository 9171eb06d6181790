"""Every kind of column that fenlint takes."""

import pandas as pd
import polars as pl
import pyarrow as pa


class OnlyArray:
    """A column of a library that fenlint does not know."""

    def __init__(self, array):
        self.__arrow_c_array__ = array.__arrow_c_array__


class OnlyStream:
    def __init__(self, chunks):
        self.__arrow_c_stream__ = chunks.__arrow_c_stream__


KINDS = {
    "list": list,
    "plain": lambda values: pa.array(values, pa.string()),
    "large": lambda values: pa.array(values, pa.large_string()),
    "view": lambda values: pa.array(values, pa.string_view()),
    "dictionary": lambda values: pa.array(values, pa.dictionary(pa.int8(), pa.string())),
    "null in the dictionary": lambda values: pa.array(values, pa.string()).dictionary_encode("encode"),
    "sliced": lambda values: pa.array(["a", None, "b", *values, "c"])[3:-1],
    "sliced view": lambda values: pa.array(["a", None, "b", *values, "c"], pa.string_view())[3:-1],
    "chunked": lambda values: pa.chunked_array([values[:2], [], values[2:]], pa.string()),
    "polars": lambda values: pl.Series(values, dtype=pl.String),
    "polars chunks": lambda values: pl.Series(values[:2], dtype=pl.String).append(pl.Series(values[2:], dtype=str)),
    "polars categorical": lambda values: pl.Series(values, dtype=pl.Categorical),
    "pandas": lambda values: pd.Series(values, dtype="str"),
    "pandas object": lambda values: pd.Series(values, dtype=object),
    "pandas python string": lambda values: pd.Series(values, dtype="string[python]"),
    "pandas arrow": lambda values: pd.Series(values, dtype=pd.ArrowDtype(pa.string())),
    "pandas category": lambda values: pd.Series(values, dtype="category"),
}


def as_list(column):
    if isinstance(column, list):
        return column
    if isinstance(column, pl.Series):
        return column.to_list()
    return (column if isinstance(column, pa.ChunkedArray) else pa.array(column)).to_pylist()
