"""What counts as the same: `by` and `mirrors`, on two FENs, on keys and on two columns."""

import json

import pandas as pd
import pyarrow as pa
import pytest

import fenlint
from fenlint import columns
from kinds import KINDS, OnlyStream, as_list
from support import (
    BAD_SIDE,
    BOARDS,
    FOOLS_MATE,
    GAMES,
    GUESSES,
    PAIRS,
    PUSHED,
    PUSHED_KEY,
    PUSHED_MIRRORED,
    SAME_OR_MIRRORED,
    TRUTHS,
    played_boards,
    run,
)

BOARD = PUSHED.split()[0]
LEVELS = ["record", "position", "board-and-side", "board"]
# Each is the same as PUSHED from its own level on.
LOOSER = [f"{PUSHED_KEY} 0 9", f"{PUSHED_KEY} 0 10", f"{BOARD} b K - 0 9", f"{BOARD} w - - 0 9"]


@pytest.mark.parametrize("by", LEVELS)
def test_compare_and_key_have_one_notion_of_the_same(by):
    wanted = [level <= LEVELS.index(by) for level in range(len(LEVELS))]
    assert [fenlint.compare(PUSHED, other, by=by).same for other in LOOSER] == wanted
    assert [fenlint.key(other, by=by) == fenlint.key(PUSHED, by=by) for other in LOOSER] == wanted
    assert [pair["same"] for pair in columns.compare([PUSHED] * len(LOOSER), LOOSER, by=by)] == wanted


def test_a_bare_board_is_compared_only_when_that_is_asked():
    comparison = fenlint.compare(PUSHED, BOARD, by="board")
    assert (comparison.same, comparison.a, comparison.b) == (True, PUSHED, BOARD)
    assert fenlint.compare(BOARD, "3K4/8/8/3P4/8/8/8/3k4", by="board").cause == "turned-round"
    assert (fenlint.key(BOARD, by="board"), fenlint.key(PUSHED, by="board-and-side")) == (BOARD, f"{BOARD} b")
    with pytest.raises(fenlint.FenError, match='with `by="board"`') as refusal:
        fenlint.compare(PUSHED, BOARD)
    assert refusal.value.report.text == BOARD


def test_a_board_with_a_slip_is_compared_and_has_a_key_once_it_is_fixed():
    spelled_out = [BOARD.replace("4k3", "1111k111")]
    assert [pair["same"] for pair in columns.compare(spelled_out, [BOARD], by="board")] == [True]
    assert (columns.key(spelled_out, by="board"), columns.fix(spelled_out)) == ([None], [None])
    assert columns.key(columns.fix(spelled_out, min_fields=1), by="board") == [BOARD]
    assert fenlint.fix(spelled_out[0], min_fields=1) == BOARD


@pytest.mark.parametrize("make", [pd.Series.to_numpy, lambda series: series.array, pd.Index])
def test_an_array_of_numpy_or_pandas_gives_a_list(make):
    assert columns.compare(make(pd.Series(TRUTHS)), make(pd.Series(GUESSES))) == PAIRS


def test_ignore_counters_is_by_position():
    comparison = fenlint.compare(PUSHED, LOOSER[1], ignore_counters=True)
    assert comparison == fenlint.compare(PUSHED, LOOSER[1], by="position")
    assert (comparison.same, comparison.a, comparison.b) == (True, PUSHED, LOOSER[1])
    with pytest.raises(ValueError, match="cannot go with by='board'"):
        fenlint.compare(PUSHED, PUSHED, by="board", ignore_counters=True)
    with pytest.raises(ValueError, match="by must be one of"):
        fenlint.compare(PUSHED, PUSHED, by="squares")


def test_a_mirror_is_python_chesss():
    assert not fenlint.compare(PUSHED, PUSHED_MIRRORED).same
    assert fenlint.compare(PUSHED, PUSHED_MIRRORED, mirrors=True).relation == "mirrored"
    boards = [(board.fen(), board.mirror().fen()) for board in played_boards(seed=6, games=10)]
    fens, mirrored = map(list, zip(*boards, strict=True))
    keys = columns.key(fens, mirrors=True)
    assert keys == columns.key(mirrored, mirrors=True)
    assert len(set(keys)) == len(set(columns.key(fens)))
    assert {pair["relation"] for pair in columns.compare(fens, mirrored, by="position", mirrors=True)} == {"mirrored"}


@pytest.mark.parametrize("make", KINDS.values(), ids=KINDS)
def test_either_column_may_be_of_any_kind(make):
    for a, b in [(make(TRUTHS), make(GUESSES)), (make(TRUTHS), GUESSES), (TRUTHS, make(GUESSES))]:
        assert as_list(columns.compare(a, b)) == PAIRS
    loosely = columns.compare(make(TRUTHS), make(GUESSES), by="position", mirrors=True)
    assert [pair["same"] for pair in as_list(loosely)] == SAME_OR_MIRRORED
    assert as_list(columns.key(make(GUESSES), by="board")) == BOARDS
    assert as_list(columns.compare(make([]), make([]))) == []


def test_the_batches_of_two_streams_need_not_end_together():
    rows = [PUSHED, BAD_SIDE, FOOLS_MATE] * 1500
    a, b = (pa.chunked_array([rows[:cut], rows[cut:]]) for cut in (1, 4400))
    pairs = pa.chunked_array(columns.compare(OnlyStream(a), OnlyStream(b))).to_pylist()
    assert [pair["relation"] for pair in pairs] == ["identical", "unreadable", "identical"] * 1500


@pytest.mark.parametrize("make", [list, pa.array, KINDS["chunked"], KINDS["polars"]])
def test_columns_of_unequal_length_are_refused(make):
    for a, b, longer in [(TRUTHS, GUESSES[1:], "first"), (TRUTHS[1:], GUESSES, "second")]:
        with pytest.raises(ValueError, match=f"one length, and the {longer} is longer"):
            columns.compare(make(a), make(b))


def test_two_series_are_never_paired_against_their_index():
    truths = pd.Series(TRUTHS, index=list("abcdef"), name="truth")
    pairs = columns.compare(truths, pd.Series(GUESSES, index=truths.index))
    assert (pairs.name, list(pairs.index)) == ("truth", list("abcdef"))
    with pytest.raises(ValueError, match="one index"):
        columns.compare(truths, truths[::-1])


def test_a_column_of_games_is_compared_after_its_moves_when_that_is_asked():
    ends = [FOOLS_MATE] * 2
    assert [pair["relation"] for pair in columns.compare(GAMES[:2], ends, play_moves=True)] == [
        "identical",
        "unreadable",
    ]
    assert [pair["same"] for pair in columns.compare(GAMES[:2], ends)] == [False, False]


def test_two_columns_differ_where_diff_says(tmp_path):
    pd.DataFrame({"truth": TRUTHS, "guess": GUESSES}).to_csv(tmp_path / "pairs.csv", index=False)
    printed = run("diff", "--format", "json", "--columns", "truth,guess", tmp_path / "pairs.csv").stdout
    theirs = [(pair["relation"], pair["cause"]) for pair in map(json.loads, printed.splitlines())]
    assert theirs == [(pair["relation"], pair["cause"]) for pair in PAIRS if not pair["same"]]
