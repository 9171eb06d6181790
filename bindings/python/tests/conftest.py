import csv
import io
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet
import pytest
from hypothesis import HealthCheck, settings

from support import run, untidy_fens

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


@dataclass
class Untidy:
    """A Parquet file of `id` and `fen`, and the ids that `fenlint dedupe --ignore-counters` keeps of it."""

    path: Path
    kept: list[int]


@pytest.fixture(scope="session")
def untidy(tmp_path_factory) -> Untidy:
    folder = tmp_path_factory.mktemp("untidy")
    fens = untidy_fens()
    table = pa.table({"id": range(len(fens)), "fen": fens})
    pyarrow.parquet.write_table(table, folder / "fens.parquet", row_group_size=1000)
    pyarrow.csv.write_csv(table, folder / "fens.csv")
    output = run("dedupe", "--ignore-counters", "--quiet", folder / "fens.csv").stdout
    kept = [int(row["id"]) for row in csv.DictReader(io.StringIO(output))]
    assert 1000 < len(kept) < len(fens) / 3
    return Untidy(folder / "fens.parquet", kept)


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    """A cluster of two worker processes, with a core each."""
    import pyspark
    from pyspark.sql import SparkSession

    os.environ.update(
        SPARK_HOME=str(Path(pyspark.__file__).parent),
        SPARK_LOCAL_IP="127.0.0.1",
        PYSPARK_PYTHON=sys.executable,
    )
    session = (
        SparkSession.builder.master("local-cluster[2,1,1024]")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .config("spark.sql.shuffle.partitions", "4")
        .config("spark.sql.warehouse.dir", str(tmp_path_factory.mktemp("warehouse")))
        # No job starts until both workers are there.
        .config("spark.cores.max", "2")
        .config("spark.scheduler.minRegisteredResourcesRatio", "1")
        .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "120s")
        .getOrCreate()
    )
    yield session
    session.stop()
