"""Each engine gives the rows of `fenlint.columns`, and keeps the rows that `fenlint dedupe` keeps."""

import gc
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import fenlint.duckdb
import fenlint.polars
from support import (
    BOARDS,
    COLUMN,
    FIXED,
    FULLY_FIXED,
    GAMES,
    GUESSES,
    KEYS,
    LAST_KEYS,
    LAST_STATES,
    PAIRS,
    PUSHED,
    PUSHED_KEY,
    PUZZLE_RULES,
    PUZZLES,
    ROWS,
    SAME_OR_MIRRORED,
    SOLUTIONS,
    STALE,
    STATES,
    STRICT_STATUSES,
    TRUTHS,
)

EPD_LINES = [f"{PUSHED_KEY} bm Kd8;", f"{PUSHED_KEY} bm e5;"]
PUZZLE_TABLE = pa.table({"fen": PUZZLES, "line": SOLUTIONS, "list": [line and line.split() for line in SOLUTIONS]})
PAIR_TABLE = pa.table({"truth": TRUTHS, "guess": GUESSES})


def test_pandas_agrees_with_dedupe(untidy):
    frame = pd.read_parquet(untidy.path)
    key = fenlint.columns.key(frame["fen"])
    assert frame[key.isna() | ~key.duplicated()]["id"].tolist() == untidy.kept


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
def test_polars_expressions(engine):
    fen = pl.col("fen").fen
    query = pl.LazyFrame({"fen": COLUMN}).select(
        key=fen.key(),
        fixed=fen.fix(),
        fully_fixed=fen.fix(en_passant="legal", unsafe_fixes=True),
        row=fen.check(),
        strict=fen.check(deny=["warnings"]).struct.field("status"),
    )
    result = query.collect(engine=engine)
    assert [column.to_list() for column in result] == [KEYS, FIXED, FULLY_FIXED, ROWS, STRICT_STATUSES]
    assert result.schema == query.collect_schema()


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
def test_polars_agrees_with_dedupe(untidy, engine):
    keyed = pl.scan_parquet(untidy.path).with_columns(key=pl.col("fen").fen.key())
    kept = keyed.filter(pl.col("key").is_null() | pl.col("key").is_first_distinct())
    assert kept.collect(engine=engine)["id"].to_list() == untidy.kept


def test_polars_streams_in_batches(untidy, tmp_path, monkeypatch):
    sizes = []

    def measure(engine, operation, batch, apply=fenlint.polars.apply):
        sizes.append(len(batch))
        return apply(engine, operation, batch)

    monkeypatch.setattr(fenlint.polars, "apply", measure)
    pl.scan_parquet(untidy.path).select(pl.col("fen").fen.key()).sink_parquet(tmp_path / "keys.parquet")
    assert max(sizes) < sum(sizes) == pl.read_parquet(tmp_path / "keys.parquet").height


def test_polars_plays_moves():
    fen = pl.col("fen").fen
    result = pl.DataFrame({"fen": GAMES}).select(
        key=fen.key(play_moves=True), first=fen.state(), last=fen.state(play_moves=True)
    )
    assert [column.to_list() for column in result] == [LAST_KEYS, STATES, LAST_STATES]


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
def test_polars_takes_a_second_column(engine):
    def select(table, **expressions):
        query = pl.from_arrow(table).lazy().select(**expressions)
        result = query.collect(engine=engine)
        assert result.schema == query.collect_schema()
        return [column.to_list() for column in result]

    def rules(moves):
        return pl.col("fen").fen.check(moves=moves).struct.field("rules")

    assert select(PUZZLE_TABLE, line=rules("line"), list=rules(pl.col("list"))) == [PUZZLE_RULES] * 2
    assert select(pa.table({"fen": EPD_LINES}), own=rules(True)) == [[[], ["illegal-move"]]]
    truth, guess = pl.col("truth").fen, pl.col("guess").fen
    assert select(PAIR_TABLE, pairs=truth.compare("guess"), boards=guess.key(by="board")) == [PAIRS, BOARDS]
    same = guess.compare(pl.lit(PUSHED), by="position", mirrors=True).struct.field("same")
    assert select(PAIR_TABLE[:5], same=same) == [SAME_OR_MIRRORED[:5]]


def test_polars_names_a_wrong_type():
    with pytest.raises(TypeError, match="not Int64"):
        pl.DataFrame({"fen": [1]}).select(pl.col("fen").fen.key())


def test_duckdb_functions():
    connection = duckdb.connect()
    connection.register("fens", pa.table({"fen": COLUMN}))

    def select(expression):
        return [value for (value,) in connection.sql(f"SELECT {expression} FROM fens").fetchall()]

    fenlint.duckdb.register(connection)
    assert [select("fen_key(fen)"), select("fen_fix(fen)"), select("fen_check(fen)")] == [KEYS, FIXED, ROWS]
    assert select("fen_check(NULL).status") == ["error"] * len(COLUMN)
    fenlint.duckdb.register(connection, deny="warnings", en_passant="legal", unsafe_fixes=True)
    assert [select("fen_fix(fen)"), select("fen_check(fen).status")] == [FULLY_FIXED, STRICT_STATUSES]
    with pytest.raises(duckdb.BinderException, match="INTEGER"):
        select("fen_key(length(fen)::INTEGER)")


def status_of_stale(connection):
    return connection.execute("SELECT fen_check(?).status", [STALE]).fetchone()[0]


def test_a_duckdb_cursor_has_its_connections_functions_until_it_registers_its_own():
    connection = duckdb.connect()
    fenlint.duckdb.register(connection)
    cursor = connection.cursor()
    assert status_of_stale(cursor) == "warning"
    cursor.begin()
    for settings, wanted in [({"deny": "warnings"}, "error"), ({"allow": "warnings"}, "ok"), ({}, "warning")]:
        fenlint.duckdb.register(cursor, **settings)
        assert (status_of_stale(cursor), status_of_stale(connection)) == (wanted, "warning")
    cursor.commit()
    fenlint.duckdb.register(connection, deny="warnings")
    assert (status_of_stale(cursor), status_of_stale(connection)) == ("warning", "error")


def test_duckdb_functions_outlive_the_cursor_that_made_them():
    connection = duckdb.connect()
    for _ in range(3):
        with connection.cursor() as cursor:
            fenlint.duckdb.register(cursor, deny="warnings")
            assert status_of_stale(cursor) == "error"
        gc.collect()
    assert status_of_stale(connection) == "error"


def test_duckdb_cursors_register_from_several_threads(tmp_path):
    duckdb.connect(tmp_path / "games.db").close()
    connection = duckdb.connect(tmp_path / "games.db", read_only=True)

    def work(deny):
        with connection.cursor() as cursor:
            fenlint.duckdb.register(cursor, deny=deny)
            return status_of_stale(cursor)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, ["warnings", ()] * 4)) == ["error", "warning"] * 4


def test_duckdb_plays_moves():
    connection = duckdb.connect()
    connection.register("games", pa.table({"fen": GAMES}))
    fenlint.duckdb.register(connection, play_moves=True)
    rows = connection.sql("SELECT fen_key(fen), fen_state(fen) FROM games").fetchall()
    assert rows == list(zip(LAST_KEYS, LAST_STATES, strict=True))


@pytest.mark.parametrize("on_a_cursor", [False, True])
def test_duckdb_takes_a_second_column(on_a_cursor):
    connection = duckdb.connect()
    fenlint.duckdb.register(connection)
    if on_a_cursor:
        connection = connection.cursor()

    def select(expression, table, **settings):
        fenlint.duckdb.register(connection, **settings)
        connection.register("rows", table)
        return [value for (value,) in connection.sql(f"SELECT {expression} FROM rows").fetchall()]

    assert select("fen_check(fen, line).rules", PUZZLE_TABLE) == PUZZLE_RULES
    assert select("fen_check(fen, list).rules", PUZZLE_TABLE) == PUZZLE_RULES
    assert select("fen_check(fen, NULL).status", pa.table({"fen": [PUSHED]})) == ["ok"]
    assert select("fen_check(fen).rules", pa.table({"fen": EPD_LINES}), moves=True) == [[], ["illegal-move"]]
    assert select("fen_compare(truth, guess)", PAIR_TABLE) == PAIRS
    assert select("fen_compare(truth, guess).same", PAIR_TABLE, by="position", mirrors=True) == SAME_OR_MIRRORED
    assert select("fen_key(guess)", PAIR_TABLE, by="board") == BOARDS
    with pytest.raises(duckdb.Error, match=r"fen_compare\(a, b\)"):
        select("fen_compare(truth)", PAIR_TABLE)


def test_duckdb_agrees_with_dedupe(untidy):
    connection = duckdb.connect()
    fenlint.duckdb.register(connection)
    query = """
        SELECT id FROM (SELECT id, fen_key(fen) AS key FROM read_parquet(?))
        QUALIFY key IS NULL OR row_number() OVER (PARTITION BY key ORDER BY id) = 1
        ORDER BY id
    """
    assert [row for (row,) in connection.execute(query, [str(untidy.path)]).fetchall()] == untidy.kept


@pytest.mark.spark
def test_spark_functions(spark):
    frame = spark.createDataFrame([(fen,) for fen in COLUMN], "fen string")
    result = frame.select(
        fenlint.spark.key("fen"),
        fenlint.spark.fix(frame.fen),
        fenlint.spark.fix("fen", en_passant="legal", unsafe_fixes=True).alias("fully_fixed"),
        fenlint.spark.check("fen"),
        fenlint.spark.check("fen", deny="warnings")["status"],
    ).toArrow()
    assert [column.to_pylist() for column in result.columns] == [KEYS, FIXED, FULLY_FIXED, ROWS, STRICT_STATUSES]
    assert result.column_names[0] == "fen_key(fen)"


@pytest.mark.spark
def test_spark_plays_moves(spark):
    frame = spark.createDataFrame([(game,) for game in GAMES], "fen string")
    result = frame.select(fenlint.spark.key("fen", play_moves=True), fenlint.spark.state("fen", play_moves=True))
    assert [column.to_pylist() for column in result.toArrow().columns] == [LAST_KEYS, LAST_STATES]


@pytest.mark.spark
def test_spark_takes_a_second_column(spark):
    def select(table, *expressions):
        return [column.to_pylist() for column in spark.createDataFrame(table).select(*expressions).toArrow().columns]

    rules = [fenlint.spark.check("fen", moves=name)["rules"] for name in ("line", "list")]
    assert select(PUZZLE_TABLE, *rules) == [PUZZLE_RULES] * 2
    assert select(
        PAIR_TABLE,
        fenlint.spark.compare("truth", "guess"),
        fenlint.spark.compare("truth", "guess", by="position", mirrors=True)["same"],
        fenlint.spark.key("guess", by="board"),
    ) == [PAIRS, SAME_OR_MIRRORED, BOARDS]


@pytest.mark.spark
def test_spark_agrees_with_dedupe_on_two_worker_processes(spark, untidy):
    from pyspark.sql import Window
    from pyspark.sql import functions as sql

    # Each executor process has a working folder of its own.
    executor = sql.java_method(sql.lit("java.lang.System"), sql.lit("getProperty"), sql.lit("user.dir"))
    rows = spark.read.parquet(str(untidy.path)).repartition(8)
    keyed = rows.withColumn("key", fenlint.spark.key("fen")).withColumn("executor", executor)
    ranked = keyed.withColumn("rank", sql.row_number().over(Window.partitionBy("key").orderBy("id")))
    kept = ranked.where("key IS NULL OR rank = 1").collect()
    assert sorted(row.id for row in kept) == untidy.kept
    assert len({row.executor for row in kept}) == 2
