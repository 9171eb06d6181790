"""The FENs that the tests share, and the installed command."""

import random
import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path

import chess

ROOT = Path(__file__).parents[3]
COMMAND = str(Path(sysconfig.get_path("scripts")) / "fenlint")

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
PUSHED = "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9"
PUSHED_KEY = "4k3/8/8/8/4P3/8/8/4K3 b - -"
PUSHED_LEGAL = "4k3/8/8/8/4P3/8/8/4K3 b - - 0 9"
MENDABLE = "4k3/8/8/44/8/8/8/4K3 W - - 0 9"
MENDED = "4k3/8/8/8/8/8/8/4K3 w - - 0 9"
STALE = "4k3/8/8/8/8/8/8/4K3 w K - 0 9"
BAD_SIDE = "4k3/8/8/8/8/8/8/4K3 x - - 0 9"
CHESS960 = "1rk3r1/8/2n5/8/8/2N5/8/1RK3R1 w KQkq - 0 40"

# One column, and what each function makes of it.
COLUMN = [PUSHED, None, MENDABLE, BAD_SIDE, STALE, PUSHED_KEY, ""]
KEYS = [PUSHED_KEY, None, None, None, "4k3/8/8/8/8/8/8/4K3 w K -", PUSHED_KEY, None]
FIXED = [PUSHED, None, MENDED, None, STALE, PUSHED_KEY, None]
FULLY_FIXED = [PUSHED_LEGAL, None, MENDED, None, MENDED, PUSHED_KEY, None]
ROWS = [
    {"status": "ok", "rules": [], "verdict": "standard", "fen": PUSHED},
    {"status": "error", "rules": [], "verdict": None, "fen": None},
    {"status": "error", "rules": ["adjacent-digits", "invalid-side"], "verdict": "unknown", "fen": MENDED},
    {"status": "error", "rules": ["invalid-side"], "verdict": None, "fen": None},
    {"status": "warning", "rules": ["castling-without-rook"], "verdict": "unknown", "fen": STALE},
    {"status": "ok", "rules": [], "verdict": "unknown", "fen": f"{PUSHED_KEY} 0 1"},
    {"status": "error", "rules": ["missing-field"], "verdict": None, "fen": None},
]
STRICT_STATUSES = ["ok", "error", "error", "error", "error", "ok", "error"]

# A column of games and ends of games, and the same for it.
FOOLS_MATE = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
STALEMATE = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 60"
GAMES = ["position startpos moves f2f3 e7e5 g2g4 d8h4", "position startpos moves e2e5", STALEMATE, BAD_SIDE, None]
STATES = [None, None, "stalemate", None, None]
LAST_STATES = ["checkmate", None, "stalemate", None, None]
LAST_KEYS = [FOOLS_MATE.removesuffix(" 1 3"), None, STALEMATE.removesuffix(" 0 60"), None, None]

# FENs, the moves beside them, and the rules that each row breaks.
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"
PUZZLES = [AFTER_E4, AFTER_E4, AFTER_E4, AFTER_E4, AFTER_E4, BAD_SIDE, None]
SOLUTIONS = ["c7c5 g1f3", "1. e4", "c5 Ke3", "1. e3", None, "Kd1", "e4"]
PUZZLE_RULES = [[], [], ["illegal-move"], ["moves-disagree"], [], ["invalid-side"], []]

# Two columns, and how their rows compare.
PUSHED_MIRRORED = "4k3/8/8/4p3/8/8/8/4K3 w - - 0 9"
TRUTHS = [PUSHED] * 5 + [None]
GUESSES = [PUSHED_LEGAL, f"{PUSHED_KEY} 0 10", PUSHED_MIRRORED, "3K4/8/8/3P4/8/8/8/3k4 b - - 0 9", BAD_SIDE, PUSHED]
_UNREADABLE = {"same": False, "relation": "unreadable", "cause": None, "fields": [], "squares": []}
PAIRS = [
    {**_UNREADABLE, "same": True, "relation": "same-record"},
    {**_UNREADABLE, "relation": "same-position", "fields": ["fullmove"]},
    {**_UNREADABLE, "relation": "different", "fields": ["placement", "side"], "squares": ["e4", "e5"]},
    {
        **_UNREADABLE,
        "relation": "different",
        "cause": "turned-round",
        "fields": ["placement"],
        "squares": ["d1", "e1", "e4", "d5", "d8", "e8"],
    },
    _UNREADABLE,
    _UNREADABLE,
]
SAME_OR_MIRRORED = [True, True, True, False, False, False]
BOARDS = [None if fen in (None, BAD_SIDE) else fen.split()[0] for fen in GUESSES]


def run(*arguments: object, **options) -> subprocess.CompletedProcess[str]:
    command = [COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False, **options)


def played_boards(seed: int, games: int, chess960: bool = False) -> Iterator[chess.Board]:
    """The board after each move of random games, which python-chess plays."""
    dice = random.Random(seed)
    for _ in range(games):
        board = chess.Board.from_chess960_pos(dice.randrange(960)) if chess960 else chess.Board()
        for _ in range(dice.randrange(120)):
            moves = list(board.legal_moves)
            if not moves:
                break
            board.push(dice.choice(moves))
            yield board


def untidy_fens() -> list[str | None]:
    """Positions that repeat under other spellings and counters, among repeated rows with errors."""
    fens: list[str | None] = []
    for board in played_boards(seed=3, games=30):
        fens += [board.fen(en_passant="fen"), board.shredder_fen(), board.epd(), f'{board.epd()} id "a";']
    fens += [*COLUMN, MENDED, "junk", f"{PUSHED_KEY} 0", f"{START} 1-0", f" {START} ", f"{PUSHED_KEY} 00 0"] * 5
    random.Random(3).shuffle(fens)
    return fens
