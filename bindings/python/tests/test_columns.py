import sys
import threading

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from fenlint import columns
from kinds import KINDS, OnlyArray, OnlyStream, as_list
from support import COLUMN, FIXED, FULLY_FIXED, KEYS, PUSHED, PUSHED_KEY, ROWS, STRICT_STATUSES


def kind_of(column):
    return pa.Array if isinstance(column, pa.Array) else type(column)


@pytest.mark.parametrize("make", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("rows", [slice(None), slice(0), slice(1, 2)], ids=["mixed", "empty", "null"])
def test_each_kind_comes_back_as_itself(make, rows):
    column = make(COLUMN[rows])
    for result, wanted in [
        (columns.key(column), KEYS),
        (columns.fix(column), FIXED),
        (columns.fix(column, en_passant="legal", unsafe_fixes=True), FULLY_FIXED),
        (columns.check(column), ROWS),
    ]:
        assert kind_of(result) is kind_of(column)
        assert as_list(result) == wanted[rows]


def test_the_settings_of_check():
    assert [row["status"] for row in columns.check(COLUMN, deny="warnings")] == STRICT_STATUSES
    assert columns.check([PUSHED_KEY], min_fields=6)[0]["rules"] == ["missing-field"]
    assert columns.check([PUSHED.split()[0]], min_fields=1)[0]["status"] == "ok"


def test_a_rule_that_fires_twice_is_listed_once():
    assert columns.check(["4k3/44/44/8/8/8/8/4K3 w - - 0 9"])[0]["rules"] == ["adjacent-digits"]


def test_a_series_keeps_its_name_and_index():
    series = pd.Series([PUSHED, None, PUSHED], index=[7, 7, 2], name="start")
    for result in (columns.key(series), columns.check(series)):
        assert (list(result.index), result.name) == ([7, 7, 2], "start")
    assert columns.key(pl.Series("start", [PUSHED])).name == "start"


def test_another_librarys_column_comes_back_through_the_same_interface():
    assert pa.array(columns.key(OnlyArray(pa.array(COLUMN)))).to_pylist() == KEYS
    chunks = pa.chunked_array([COLUMN, COLUMN])
    assert pl.Series(columns.key(OnlyStream(chunks))).to_list() == KEYS * 2
    stream = columns.check(OnlyStream(chunks))
    assert pa.chunked_array(stream).to_pylist() == ROWS * 2
    with pytest.raises(ValueError, match="already been read"):
        pa.chunked_array(stream)


def test_a_stream_is_read_a_batch_at_a_time_and_lets_go_of_its_input():
    before = pa.total_allocated_bytes()
    stream = columns.check(OnlyStream(pa.chunked_array([COLUMN] * 100)))
    reader = pa.RecordBatchReader.from_stream(stream)
    assert reader.read_next_batch().to_pylist() == ROWS
    assert pa.total_allocated_bytes() > before
    del reader
    assert pa.total_allocated_bytes() <= before


@pytest.mark.parametrize("make", [list, lambda values: pd.Series(values, dtype=object)])
@pytest.mark.parametrize("junk", [7, float("nan"), pd.NA, b"8/8", [1], "\ud800", "8/" * 100_000], ids=type)
def test_a_junk_row_does_not_stop_the_job(make, junk):
    column = make([junk, PUSHED])
    assert as_list(columns.key(column)) == [None, PUSHED_KEY]
    assert as_list(columns.fix(column)) == [None, PUSHED]
    assert [row["status"] for row in as_list(columns.check(column))] == ["error", "ok"]


def test_a_string_that_is_not_utf8_is_a_junk_row():
    column = pa.array([b"\xff\xfe", PUSHED.encode()]).view(pa.string())
    assert columns.fix(column).to_pylist() == [None, PUSHED]
    assert columns.check(column).field("status").to_pylist() == ["error", "ok"]


@pytest.mark.parametrize("column", [pa.nulls(2), pl.Series([None, None]), pd.Series([float("nan")] * 2)], ids=type)
def test_a_column_of_nulls_needs_no_string_type(column):
    assert as_list(columns.key(column)) == [None, None]


@pytest.mark.parametrize(
    ("column", "named"),
    [
        ([1, None], "not int"),
        (pa.array([1]), "not int64"),
        (pa.array([b"8"]), "not binary"),
        (pa.chunked_array([], pa.float64()), "not float64"),
        (pa.array([1]).dictionary_encode(), "int64"),
        (pl.Series([True]), "not Boolean"),
        (pd.Series([1]), "not int64"),
        (pd.Series([1], dtype=object), "not int"),
        (pa.table({"fen": [PUSHED]}), 'not a table.*"fen"'),
        (PUSHED, "not str; for one FEN, call fenlint.key"),
        (None, "not NoneType"),
    ],
)
def test_a_column_of_the_wrong_type_is_named(column, named):
    with pytest.raises(TypeError, match=named):
        columns.key(column)


@pytest.mark.parametrize("chunked", [False, True])
def test_other_threads_run_meanwhile(chunked):
    # With no forced switch, this thread can only run again early if the worker gives up the lock.
    interval = sys.getswitchinterval()
    column = pa.repeat(PUSHED, 100_000)
    column = OnlyStream(pa.chunked_array([column])) if chunked else OnlyArray(column)
    results = []
    work = columns.key(column).read_all if chunked else lambda: columns.key(column)
    sys.setswitchinterval(1000)
    worker = threading.Thread(target=lambda: results.append(work()))
    worker.start()
    finished_first = bool(results)
    worker.join()
    sys.setswitchinterval(interval)
    assert (finished_first, len(results)) == (False, 1)
