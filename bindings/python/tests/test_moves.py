"""Check and mate, and the moves of a UCI command or a game."""

import pickle

import chess
import pyarrow as pa
import pytest

import fenlint
from fenlint import columns
from support import FOOLS_MATE, GAMES, LAST_KEYS, LAST_STATES, STALEMATE, START, STATES, played_boards

START_KEY = START.removesuffix(" 0 1")


def state_of(board):
    if board.is_stalemate():
        return "stalemate"
    if board.is_checkmate():
        return "checkmate"
    return "check" if board.is_check() else None


@pytest.mark.parametrize(
    ("fen", "state"),
    [(START, None), ("4k3/8/8/8/8/8/8/K3R3 b - - 1 9", "check"), (FOOLS_MATE, "checkmate"), (STALEMATE, "stalemate")],
)
def test_a_fen_has_a_state_and_no_moves(fen, state):
    report = fenlint.check(fen)
    assert (report.status, report.state, report.after_moves) == ("ok", state, None)


@pytest.mark.parametrize("game", [GAMES[0], '[Event "?"]\n\n1. f3 e5 2. g4 {oops} Qh4# 0-1'])
def test_check_plays_the_moves_and_keeps_describing_the_start(game):
    report = fenlint.check(game)
    assert (report.status, report.fen, report.key, report.state) == ("ok", START, START_KEY, None)
    spellings = fenlint.Spellings(FOOLS_MATE, FOOLS_MATE, FOOLS_MATE)
    assert report.after_moves == fenlint.AfterMoves(FOOLS_MATE, spellings, 4, 1, 1, "checkmate")
    assert pickle.loads(pickle.dumps(report)).after_moves == report.after_moves
    assert "Checkmate" in report.explain()


def test_a_repetition_is_counted_by_position():
    after = fenlint.check("position startpos moves e2e4" + " g8f6 g1f3 f6g8 f3g1" * 2).after_moves
    assert (after.occurrences, after.occurrences_as_text) == (3, 2)


def test_an_illegal_move_is_an_error_at_that_move():
    game = '[Event "😀"]\n\n1. e4 e5 2. Ke3 Nc6 *'
    report = fenlint.check(game)
    [found] = report.diagnostics
    assert (report.status, found.rule, game[found.start : found.end]) == ("error", "illegal-move", "Ke3")
    assert report.after_moves.played == 2
    assert columns.check([game], play_moves=True)[0]["rules"] == ["illegal-move"]
    with pytest.raises(fenlint.FenError, match=r"cannot play the moves\n\[illegal-move\]"):
        fenlint.key(game, play_moves=True)


def test_a_key_is_of_the_written_fen_unless_the_moves_are_asked_for():
    command = GAMES[0].replace("startpos", f"fen {START}")
    assert fenlint.key(command) == START_KEY
    assert fenlint.key(command, play_moves=True) == LAST_KEYS[0]


@pytest.mark.parametrize("game", [GAMES[0], "1. f3 e5 2. g4 Qh4# 0-1"])
def test_a_game_with_no_fen_has_a_key_only_after_its_moves(game):
    assert fenlint.key(game, play_moves=True) == LAST_KEYS[0]
    assert (columns.key([game]), columns.check([game])[0]["status"]) == ([None], "error")
    assert columns.check([game], play_moves=True)[0]["status"] == "ok"
    with pytest.raises(fenlint.FenError, match="`play_moves=True`"):
        fenlint.key(game)


@pytest.mark.parametrize(("make", "as_list"), [(list, list), (pa.array, pa.Array.to_pylist)])
def test_a_column_of_games(make, as_list):
    assert as_list(columns.state(make(GAMES))) == STATES
    assert as_list(columns.state(make(GAMES), play_moves=True)) == LAST_STATES
    assert as_list(columns.key(make(GAMES), play_moves=True)) == LAST_KEYS


@pytest.mark.parametrize("variant", ["standard", "chess960"])
def test_seeded_games_end_as_in_python_chess(variant):
    commands, keys, states = [], [], []
    for board in played_boards(seed=2, games=30, chess960=variant == "chess960"):
        commands.append(f"position fen {board.root().fen()} moves {' '.join(map(chess.Move.uci, board.move_stack))}")
        keys.append(board.epd())
        states.append(state_of(board))
    assert "check" in states
    assert columns.key(commands, play_moves=True, variant=variant) == keys
    assert columns.state(commands, play_moves=True, variant=variant) == states
    assert columns.state(keys, variant=variant) == states
