"""Peak memory as the rows grow, on Linux: `python benches/memory.py`. It takes minutes, and 2 GB of disk."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROW_COUNTS = (1_000_000, 10_000_000)

# Each job runs in a process of its own, in a folder that holds `positions.parquet`.
JOBS = {
    "pyarrow, `columns.check` of each batch": """
import fenlint, pyarrow.parquet as pq
for batch in pq.ParquetFile("positions.parquet", pre_buffer=False).iter_batches():
    fenlint.columns.check(batch["fen"])
""",
    "Polars, `.fen.check()` from file to file": """
import fenlint.polars, polars as pl
pl.scan_parquet("positions.parquet").select(pl.col("fen").fen.check()).sink_parquet("out.parquet")
""",
    "DuckDB, `fen_check` from file to file": """
import duckdb, fenlint.duckdb
connection = duckdb.connect(config={"preserve_insertion_order": False})
fenlint.duckdb.register(connection)
connection.execute("COPY (SELECT fen_check(fen) FROM 'positions.parquet') TO 'out.parquet'")
""",
    "DuckDB, deduplicating with a `memory_limit` of 400 MB": """
import duckdb, fenlint.duckdb
config = {"memory_limit": "400MB", "temp_directory": "spill", "preserve_insertion_order": False}
connection = duckdb.connect(config=config)
fenlint.duckdb.register(connection)
connection.execute('''COPY (
    FROM (SELECT *, fen_key(fen) AS key FROM read_parquet('positions.parquet', file_row_number = true))
    QUALIFY key IS NULL OR row_number() OVER (PARTITION BY key ORDER BY file_row_number) = 1
) TO 'out.parquet' ''')
""",
}

_TO_PARQUET = """
import duckdb
duckdb.execute("COPY (FROM read_csv('positions.fen', names = ['fen'], header = false)) TO 'positions.parquet'")
"""
_PRINT_PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"


def _write_positions(folder: Path, rows: int) -> None:
    """Random boards, so that nearly all are distinct."""
    command = [
        sys.executable,
        "-m",
        "fenlint",
        "generate",
        "--kind",
        "well-formed",
        "--seed",
        "1",
        "--count",
        str(rows),
    ]
    with (folder / "positions.fen").open("w") as lines:
        subprocess.run(command, stdout=lines, check=True)
    _peak_megabytes(_TO_PARQUET, folder)


def _peak_megabytes(job: str, folder: Path) -> float:
    printed = subprocess.check_output([sys.executable, "-c", job + _PRINT_PEAK], cwd=folder, text=True)
    kibibytes = int(printed.split()[-1])
    return kibibytes * 1024 / 1e6


def _main() -> None:
    peaks: dict[str, list[float]] = {name: [] for name in JOBS}
    for rows in ROW_COUNTS:
        with tempfile.TemporaryDirectory() as folder:
            _write_positions(Path(folder), rows)
            for name, job in JOBS.items():
                peaks[name].append(_peak_megabytes(job, Path(folder)))

    print("| Work |", *(f"{rows:,} rows |" for rows in ROW_COUNTS))
    print("| --- |" + " --- |" * len(ROW_COUNTS))
    for name, megabytes in peaks.items():
        print(f"| {name} |", *(f"{peak:,.0f} MB |" for peak in megabytes))


if __name__ == "__main__":
    _main()
