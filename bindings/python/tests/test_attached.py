"""The moves that come with a position: beside one FEN, in a column and in a file."""

import pickle
import random

import chess
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import fenlint
from fenlint import columns
from kinds import KINDS, as_list
from support import AFTER_E4, FOOLS_MATE, PUZZLE_RULES, PUZZLES, SOLUTIONS, START, played_boards

WRONG_SIDE = f"{AFTER_E4} bm d4;"
LISTS = [line and line.split() for line in SOLUTIONS]


def rules_of(checked):
    return [row["rules"] for row in as_list(checked)]


def test_the_moves_of_an_epd_line_are_checked_when_asked_for():
    assert fenlint.check(WRONG_SIDE, min_fields=None).status == "ok"
    report = fenlint.check(WRONG_SIDE, moves=True)
    [found] = report.diagnostics
    assert (found.rule, WRONG_SIDE[found.start : found.end]) == ("illegal-move", "d4")
    assert [hint.message for hint in report.hints] == ["it may be White's move"]
    assert rules_of(columns.check([WRONG_SIDE])) == [[]]
    assert rules_of(columns.check([WRONG_SIDE], moves=True)) == [["illegal-move"]]


@pytest.mark.parametrize("moves", ["c5 Ke3", ["c5", "Ke3"], ("c7c5", "Ke3"), "1... c5 {é😀} 2. Ke3"])
def test_a_report_points_at_the_move_beside_the_fen(moves):
    report = fenlint.check(AFTER_E4, moves=moves)
    [found] = report.diagnostics
    assert (report.status, found.rule, report.text[found.start : found.end]) == ("error", "illegal-move", "Ke3")
    assert "Ke3" in str(report)
    assert "Ke3" in report.explain()
    assert "Ke3" in report._repr_html_()
    assert pickle.loads(pickle.dumps(report)).diagnostics == [found]
    assert report != fenlint.check(AFTER_E4, moves="c5")


@pytest.mark.parametrize(
    ("moves", "lead", "rules"),
    [
        ("e4", None, []),
        ("e4", "to-position", []),
        ("e4", "from-position", ["illegal-move"]),
        ("c5 e5", "each-alone", []),
        ("c5 e5 e6", "to-position", ["illegal-move"]),
        ("c5 d5", "from-position", ["illegal-move"]),
        ("e3", "to-position", ["moves-disagree"]),
    ],
)
def test_the_lead_says_how_the_moves_stand_to_the_fen(moves, lead, rules):
    assert [found.rule for found in fenlint.check(AFTER_E4, moves=moves, lead=lead).diagnostics] == rules
    assert rules_of(columns.check([AFTER_E4], moves=[moves], lead=lead)) == [rules]


def test_six_fields_can_still_be_demanded():
    assert [found.rule for found in fenlint.check(AFTER_E4, min_fields=6, moves="c5").diagnostics] == ["missing-field"]
    assert rules_of(columns.check([AFTER_E4, START], min_fields=6, moves=["c5", "c5"])) == [
        ["missing-field"],
        ["illegal-move"],
    ]


@pytest.mark.parametrize("make", KINDS.values(), ids=KINDS)
def test_either_column_may_be_of_any_kind(make):
    assert rules_of(columns.check(make(PUZZLES), moves=make(SOLUTIONS))) == PUZZLE_RULES
    assert rules_of(columns.check(make(PUZZLES), moves=SOLUTIONS)) == PUZZLE_RULES
    assert rules_of(columns.check(PUZZLES, moves=make(SOLUTIONS))) == PUZZLE_RULES


@pytest.mark.parametrize("make", [list, pa.array, pl.Series, pd.Series, lambda lists: pa.array(lists).to_pandas()])
def test_a_row_of_moves_may_be_a_list(make):
    assert rules_of(columns.check(PUZZLES, moves=make(LISTS))) == PUZZLE_RULES


@pytest.mark.parametrize("moves", [[["c5", None]], pa.array([["c5", None]]), ["\ud800"], ["c5 junk"]])
def test_junk_among_the_moves_is_reported(moves):
    assert rules_of(columns.check([AFTER_E4], moves=moves)) == [["illegal-move"]]


def test_a_wrong_column_of_moves_is_named():
    for numbers in ([1], pa.array([1]), pd.Series([1])):
        with pytest.raises(TypeError, match="moves must be strings or lists of them, not int"):
            columns.check([START], moves=numbers)
    with pytest.raises(TypeError, match="a column must be a list"):
        columns.check([START], moves="e4")
    with pytest.raises(ValueError, match="lead must be one of"):
        columns.check([START], moves=["e4"], lead="forwards")


def test_a_move_is_refused_just_when_python_chess_refuses_it():
    dice, fens, moves, wanted = random.Random(4), [], [], []
    for board in played_boards(seed=4, games=15):
        # The side's last move may well be playable again, or only nearly so.
        move = dice.choice([*board.pseudo_legal_moves, *board.move_stack[-2:] * 10])
        fens.append(board.fen())
        moves.append(move.uci())
        wanted.append([] if move in list(board.legal_moves) else ["illegal-move"])
    assert rules_of(columns.check(fens, moves=moves, lead="from-position")) == wanted
    assert 100 < wanted.count([]) < len(wanted) - 100


def test_an_opening_table_must_lead_to_its_fens():
    rows = [(board.epd(), chess.Board().variation_san(board.move_stack)) for board in played_boards(seed=5, games=3)]
    fens, lines = map(list, zip(*rows, strict=True))
    assert rules_of(columns.check(fens, moves=lines)) == [[]] * len(rows)
    shifted = columns.check(fens[1:], moves=lines[:-1], lead="to-position")
    assert rules_of(shifted) == [["moves-disagree"]] * (len(rows) - 1)


def test_a_files_moves_are_checked_when_asked_for(tmp_path):
    table = tmp_path / "puzzles.csv"
    rows = [f"{AFTER_E4},c7c5 g1f3,e7e5"] * 8 + [f"{AFTER_E4},c7c5 e1e3,e7e5"]
    table.write_text("\n".join(["fen,solution,reply", *rows]))
    errors = [fenlint.check_file(table, moves=moves).with_errors for moves in (False, True, "solution", "reply")]
    assert errors == [0, 1, 1, 0]
    with pytest.raises(ValueError, match="answer"):
        fenlint.check_file(table, moves="answer")


def test_a_bad_move_in_a_variation_is_reported_and_leaves_the_games_end():
    game = "1. f3 e5 (1... Qh4) 2. g4 Qh4"
    [found] = fenlint.check(game).diagnostics
    assert (found.rule, found.start) == ("illegal-move", game.index("Qh4"))
    assert fenlint.key(game, play_moves=True) == fenlint.key(FOOLS_MATE)
    assert columns.state([game], play_moves=True) == ["checkmate"]
    assert fenlint.compare(game, FOOLS_MATE).same


@pytest.mark.parametrize("moves", [False, True])
def test_a_lead_needs_moves_beside_the_fen(moves):
    with pytest.raises(ValueError, match="pass those as `moves`"):
        columns.check([START], moves=moves, lead="from-position")
    with pytest.raises(ValueError, match="pass those as `moves`"):
        fenlint.check(START, moves=moves, lead="from-position")


def test_a_file_whose_moves_all_fail_is_not_clean(tmp_path):
    def summary(name):
        (tmp_path / "table.csv").write_text(f"fen,{name}\n" + f"{AFTER_E4},g8g1 b2b4\n" * 10)
        return fenlint.check_file(tmp_path / "table.csv", moves=True)

    assert summary("moves").with_errors == 10
    assert [left_out.reason for left_out in summary("other").unread] == ["move-column"]
