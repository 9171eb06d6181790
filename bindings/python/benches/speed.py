"""Nanoseconds a FEN on one thread, beside python-chess: `python benches/speed.py`."""

import random
import subprocess
import sys
import time
from collections.abc import Callable

import chess
import pandas as pd
import polars as pl
import pyarrow as pa

import fenlint

COLUMN_ROWS = 200_000
SINGLE_ROWS = 20_000
PEER_ROWS = 2_000
ROUNDS = 9


def _positions() -> list[str]:
    """The last positions of seeded random games, so that no row resembles the one before."""
    command = [sys.executable, "-m", "fenlint", "generate", "--seed", "1", "--count", str(SINGLE_ROWS)]
    fens = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return random.Random(1).choices(fens, k=COLUMN_ROWS)


def _python_chess(fen: str) -> object:
    board = chess.Board(fen)
    return board.status(), board.epd()


def _each(function: Callable[[str], object], fens: list[str]) -> tuple[int, Callable[[], object]]:
    def loop() -> None:
        for fen in fens:
            function(fen)

    return len(fens), loop


def _main() -> None:
    fens = _positions()
    arrow, polars, pandas = pa.array(fens), pl.Series(fens), pd.Series(fens)
    cases = {
        "python-chess: parse, `status()`, `epd()`": _each(_python_chess, fens[:PEER_ROWS]),
        "`check`, one string": _each(fenlint.check, fens[:SINGLE_ROWS]),
        "`key`, one string": _each(fenlint.key, fens[:SINGLE_ROWS]),
        "`columns.key`, pyarrow": (len(fens), lambda: fenlint.columns.key(arrow)),
        "`columns.fix`, pyarrow": (len(fens), lambda: fenlint.columns.fix(arrow, en_passant="legal")),
        "`columns.check`, pyarrow": (len(fens), lambda: fenlint.columns.check(arrow)),
        "`columns.key`, Polars": (len(fens), lambda: fenlint.columns.key(polars)),
        "`columns.key`, pandas": (len(fens), lambda: fenlint.columns.key(pandas)),
        "`columns.key`, list": (len(fens), lambda: fenlint.columns.key(fens)),
    }
    # The cases take turns, so that a busy spell of the machine falls on them all.
    best = dict.fromkeys(cases, float("inf"))
    for _ in range(ROUNDS):
        for name, (rows, work) in cases.items():
            started = time.perf_counter_ns()
            work()
            best[name] = min(best[name], (time.perf_counter_ns() - started) / rows)

    peer = next(iter(best.values()))
    print("| Work | ns a FEN | Ratio |\n| --- | --- | --- |")
    for name, nanoseconds in best.items():
        print(f"| {name} | {nanoseconds:,.0f} | {peer / nanoseconds:.0f}x |")


if __name__ == "__main__":
    _main()
