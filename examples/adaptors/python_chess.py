"""python-chess, for `fenlint conformance -- python3 python_chess.py [chess960]`."""

import sys

import chess


def play(line: str) -> str:
    """Give the FEN after the moves of `FEN` or `FEN moves e2e4 ...`."""
    fen, _, moves = line.partition(" moves ")
    board = chess.Board(fen, chess960="chess960" in sys.argv)
    for move in moves.split():
        board.push_uci(move)
    return board.fen()


for line in sys.stdin:
    try:
        print(play(line.strip()))
    except ValueError:
        print("error")
